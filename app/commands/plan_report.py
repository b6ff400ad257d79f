"""The part of a report that a plan over several rounds has."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from clinic_solver.model.text.words import counted

if TYPE_CHECKING:
    from ..questions.plan_rounds import PlannedRound
    from ..questions.plans import PlanResult
    from ..report import Page
    from ..results import Result

Details = Annotated[
    bool, typer.Option("--details", help="In a plan or a layout, also the cars and the ledger.")
]
_MORE = "Park clear of what the plan has yet to build. --details lists each car, and the ledger."


def summarise(page: Page, result: PlanResult) -> None:
    if result.summary:
        page.heading("In short")
    for line in result.summary:
        page.paragraph(line)


def _round(page: Page, planned: PlannedRound, details: bool) -> None:
    page.heading(f"Round {planned.round}" + (f": {planned.event}" if planned.event else ""))
    for line in planned.boards:
        page.line(f"  {line}")
    for draws in planned.drawn:
        page.paragraph(f"Drawn {draws.when}: {', '.join(draws.pieces)}")
    page.line()
    rows = []
    for step in planned.steps:
        sentences = [*step.play, *(step.cars if details else ())]
        if not sentences and step.name[0].isdigit():
            sentences = ["nothing"]
        rows += [("" if at else step.name, text) for at, text in enumerate(sentences)]
    page.table(rows)
    deaths = f"; {counted(planned.deaths, 'death')}" if planned.deaths else ""
    page.line(
        f"  Ends with ${planned.money}, popularity {planned.popularity}, time {planned.time}{deaths}", "bold"
    )


def tell(page: Page, result: PlanResult, details: bool) -> None:
    """Round by round, in place of the bare play."""
    for planned in result.rounds:
        _round(page, planned, details)
    if result.rounds:
        page.left_out = {"play"} if details else {"play", "ledger"}
    if result.rounds and not details:
        page.line()
        page.paragraph(_MORE, "", 0)


def describe_plan(page: Page, result: Result, details: bool) -> None:
    from ..questions.plans import PlanResult

    if isinstance(result, PlanResult):
        summarise(page, result)
        tell(page, result, details)
