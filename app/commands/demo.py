"""clinic demo"""

from __future__ import annotations

import json
from collections.abc import Iterator

import typer

from ..model.budget import Budget
from ..model.errors import ScenarioError
from ..report import Page
from ..results import Result
from .running import Json, RulesFile, complain

_NEXT = (
    ("clinic new mine.yaml", "a starter file for your own clinic"),
    ("clinic serve", "the same in a web page, with clicks"),
    ("clinic --help", "every command"),
)
_FOR_THE_HINT = 0.7  # seconds
_MOVES = ("drew op lab", "drew y w", "drew y w", "next", "admit yellow patient", "drew w o")


def _verdict(page: Page, result: Result, *names: str) -> None:
    values = ", ".join(f"{name}={result.values[name]}" for name in names if name in result.values)
    page.line(result.title)
    page.line(f"{result.status.upper()}  {values}", result.exit_code)


def _tour(page: Page, rules: str | None) -> Iterator[Result]:
    """Writes each stop on the page, and then yields its answer."""
    from ..pictures.terminal import drawing
    from ..questions.layout import layout
    from ..questions.play import Game, play
    from ..questions.prove import prove
    from ..questions.rules import look_up
    from ..questions.solve import solve
    from .advice import describe as describe_advice
    from .play_report import what_next
    from .play_talk import say
    from .prove import describe
    from .rules_report import describe_answer

    page.heading("1. A ruling:  clinic rules virus icu")
    found = look_up("virus icu", rules=rules)
    describe_answer(page, found)
    yield found

    page.heading("2. The best round:  clinic solve best-round")
    best = solve("best-round", rules=rules)
    _verdict(page, best, "income", "time")
    for sentence in best.play:
        page.line(f"  {sentence}")
    yield best

    page.heading("3. A proof:  clinic prove janitor-claim")
    proof = prove("janitor-claim", rules=rules)
    _verdict(page, proof)
    describe(page, proof)
    yield proof

    page.heading("4. A layout:  clinic layout urban-design")
    plan = layout("urban-design", rules=rules)
    _verdict(page, plan, "cost", "build_actions", "working_rooms")
    for line in drawing(plan._outcome.table.rules, plan._outcome.position) if plan._outcome else ():
        page.line(line)
    yield plan

    page.heading("5. A game, a sentence at a time:  clinic play new-game --save game.yaml")
    game = play("new-game", rules=rules)
    for line in _MOVES:
        page.line(f"  > {line}")
        game = say(game, line, Game.hint)
    what_next(page, game, brief=True)
    page.line("  > hint")
    advice = game.hint(budget=Budget(_FOR_THE_HINT, repeatable=True))
    describe_advice(page, advice)
    yield advice


def command(as_json: Json = False, rules: RulesFile = None) -> None:
    """A short tour on bundled files: a ruling, a best round, a proof, a layout, a game with a hint."""
    page, answers = Page(), []
    page.line("clinic-solver is unofficial, and some base-game values are assumed.")
    try:
        for answer in _tour(page, rules):
            answers.append(answer)
            if answer.assumptions:
                page.line(
                    f"Rests on {len(answer.assumptions)} assumptions, which the command above lists.", "dim"
                )
            if not as_json:
                page.print()
                page.lines.clear()
    except ScenarioError as error:
        raise typer.Exit(complain(error, as_json)) from None
    if as_json:
        assumed = tuple(sorted({name for answer in answers for name in answer.assumptions}))
        whole = Result(status="legal", title="A short tour", assumptions=assumed)
        print(json.dumps({**whole.to_json(), "tour": [answer.to_json() for answer in answers]}))
        return
    page.heading("Next")
    page.table(_NEXT)
    page.print()
