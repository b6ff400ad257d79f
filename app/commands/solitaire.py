"""clinic solitaire"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from .plan_report import Details, describe_plan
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


def describe(page: Page, result: SolitaireResult, details: bool) -> None:
    for playable, heading in (
        (True, "Goals to play: clinic solitaire ID --seed N"),
        (False, "Goals that need the rules of the 3rd Extension, which we do not have"),
    ):
        if goals := [goal for goal in result.goals if goal.supported is playable]:
            page.heading(heading)
            page.table((goal.id, goal.title) for goal in goals)
    describe_plan(page, result, details)


def command(
    goal: Goal = None,
    seed: Seed = None,
    expansions: Expansions = None,
    time_limit: TimeLimit = None,
    save: Save = None,
    repeatable: Repeatable = False,
    details: Details = False,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """A whole solo game that meets a goal. Without a goal, the list of goals."""

    def ask() -> SolitaireResult:
        from ..questions.solitaire import solitaire

        with searching(time_limit, repeatable) as budget:
            return solitaire(goal, seed=seed, expansions=expansions or (), rules=rules, budget=budget)

    respond([ask], as_json, save, partial(describe, details=details))
