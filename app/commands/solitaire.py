"""clinic solitaire"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from .running import Json, Repeatable, RulesFile, Save, TimeLimit, respond, searching

if TYPE_CHECKING:
    from ..questions.solitaire import SolitaireResult
    from ..report import Page

Goal = Annotated[
    str | None,
    typer.Argument(help="A goal's id, a condition such as 'score >= 100', or a file with 'require'."),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Shuffles the bags (default: 0).")]
Expansions = Annotated[
    list[str] | None,
    typer.Option("--expansion", metavar="NAME", help="Also play with this. May be repeated."),
]


def describe(page: Page, result: SolitaireResult) -> None:
    for playable, heading in (
        (True, "Goals to play: clinic solitaire ID --seed N"),
        (False, "Goals that need the rules of the 3rd Extension, which we do not have"),
    ):
        if goals := [goal for goal in result.goals if goal.supported is playable]:
            page.heading(heading)
            page.table((goal.id, goal.title) for goal in goals)
    if result.rounds:
        page.heading("Totals after each round")
        rows = [(r.round, f"${r.money}", r.popularity, r.time, "") for r in result.rounds]
        page.table([("round", "money", "popularity", "time", ""), *rows], right=range(4))


def command(
    goal: Goal = None,
    seed: Seed = None,
    expansions: Expansions = None,
    time_limit: TimeLimit = None,
    save: Save = None,
    repeatable: Repeatable = False,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """A whole solo game that meets a goal. Without a goal, the list of goals."""

    def ask() -> SolitaireResult:
        from ..questions.solitaire import solitaire

        with searching(time_limit, repeatable) as budget:
            return solitaire(goal, seed=seed, expansions=expansions or (), rules=rules, budget=budget)

    respond([ask], as_json, save, describe)
