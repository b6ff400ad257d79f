"""clinic puzzle"""

from __future__ import annotations

import os
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from clinic_solver.model.text.words import counted

from ..model.errors import ScenarioError
from .running import Json, RulesFile, Save, TimeLimit, complain, respond, searching

if TYPE_CHECKING:
    from ..questions.puzzle import PuzzleResult
    from ..report import Page

MOST_SEED = 999_999_999  # as in a file
_UNIQUENESS = {
    True: "The solution is unique, but for the order of its steps.",
    False: "The solution is not unique.",
    None: "Whether the solution is unique was not settled.",
}


class Step(StrEnum):
    MOVE = "move"
    ACTIONS = "actions"


def describe(page: Page, result: PuzzleResult) -> None:
    if result.verdict:
        page.heading(result.verdict[0].upper() + result.verdict[1:])
    if result.steps:
        page.heading(f"Hints: {len(result.hints)} of {counted(result.steps, 'step')}")
        page.table((f"{number}.", hint) for number, hint in enumerate(result.hints, 1))
    if result.top:
        page.heading(_UNIQUENESS[result.unique])
    for place, solution in enumerate(result.top, 1) if result.top[1:] else ():
        page.heading(f"{place}. {solution.summary}")
        page.paragraph("; ".join(solution.play) or "take every default")


def _reply(reply: str) -> tuple[str, str]:
    """Its text, and the name to cite it by."""
    from ..scenarios.library import source_of
    from ..scenarios.reading.decoding import decode

    if reply != "-" and not os.path.exists(reply) and " " in reply.strip():
        return reply, "<reply>"
    text, file = source_of(reply)
    return decode(text, file), file


def _print_plainly(result: PuzzleResult, save: str | None) -> None:
    """A list or a puzzle's text stands alone, to be pasted."""
    from ..report import Page

    page = Page()
    page.table((puzzle.name, puzzle.grade, puzzle.title) for puzzle in result.puzzles)
    for line in result.text.splitlines():
        page.line(line)
    page.print()
    if save:
        result.save(save)


def command(
    file: Annotated[str | None, typer.Argument(help="A puzzle: a path, - or a bundled name.")] = None,
    top: Annotated[int | None, typer.Option(min=1, metavar="N", help="Show the N best plays.")] = None,
    hint: Annotated[int | None, typer.Option(min=1, metavar="N", help="Show the first N steps.")] = None,
    reply: Annotated[
        str | None, typer.Option(metavar="PLAY", help="Grade a play: a file, -, or sentences between ';'.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=-MOST_SEED, max=MOST_SEED, metavar="N", help="Make a new puzzle.")
    ] = None,
    step: Annotated[Step | None, typer.Option(help="Where a new puzzle starts (default: move).")] = None,
    expansion: Annotated[list[str] | None, typer.Option(metavar="NAME", help="For a new puzzle.")] = None,
    time_limit: TimeLimit = None,
    save: Save = None,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """Pose, hint at, solve, grade or make a puzzle. Without FILE, the bundled ones."""

    def ask() -> PuzzleResult:
        from ..answers import load
        from ..questions import puzzle

        asked = [name for name, n in {"top": top, "hint": hint, "reply": reply}.items() if n is not None]
        if asked[1:]:
            raise ScenarioError(
                f"--{asked[0]} and --{asked[1]} are different questions", "Ask one at a time."
            )
        if top and top > sys.maxsize:
            raise ScenarioError("--top asks for more plays than can be listed", "Give a smaller number.")
        if asked and file is None:
            raise ScenarioError(f"--{asked[0]} needs a puzzle", "Name one; 'clinic puzzle' lists them.")
        if (seed is None and (step or expansion)) or (seed is not None and file):
            raise ScenarioError(
                "--seed, --step and --expansion make a new puzzle", "Give --seed N, and no file."
            )
        if file == reply == "-":
            raise ScenarioError(
                "the puzzle and the reply cannot both be standard input", "Put one in a file."
            )
        if not asked and seed is None:
            return puzzle.statement(load(file, rules)) if file else puzzle.catalogue()
        with searching(time_limit) as budget:
            if file is None:
                from ..questions.puzzle_making import generated

                return generated(seed or 0, str(step or Step.MOVE), expansion or (), budget, rules)
            if reply is not None:
                return puzzle.graded(load(file, rules), *_reply(reply), budget)
            if hint is not None:
                budget.workers = 1  # so that each run hints at the same solution
                return puzzle.hints(load(file, rules), hint, budget)
            return puzzle.solutions(load(file, rules), top or 1, budget)

    if as_json or top or hint or reply is not None or save == "":
        respond([ask], as_json, save, describe)
    try:
        result = ask()
        if not (result.text or result.puzzles):
            respond([lambda: result], as_json, save)
        _print_plainly(result, save)
    except ScenarioError as error:
        raise typer.Exit(complain(error, as_json)) from None
