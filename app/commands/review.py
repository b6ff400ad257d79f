"""clinic review"""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinic_solver.model.text.words import counted

from .advice import give_or_take
from .running import File, Json, Repeatable, RulesFile, SeatName, TimeLimit, respond, searching

if TYPE_CHECKING:
    from ..questions.review import ReviewResult
    from ..report import Page

LISTED = 8  # mistakes


def describe(page: Page, result: ReviewResult) -> None:
    mistakes = sorted((row for row in result.decisions if row.mistake), key=lambda row: -row.cost)
    if result.decisions:
        verdict = f"{len(mistakes) or 'none'} clearly worse than the best move found"
        page.heading(f"{counted(len(result.decisions), 'decision')}, {verdict}")
    for row in mistakes[:LISTED]:
        where = f"{row.where[0].upper()}{row.where[1:]}{f', {row.seat}' * bool(row.seat)}"
        page.heading(
            f"{where}: {f'cost {give_or_take(row.cost, row.error)}' if row.cost else 'risked the goal'}"
        )
        page.table([("played", row.played.summary), ("", row.played.why)])
        page.table([("better", row.best.summary), ("", row.best.why)])
    if rest := mistakes[LISTED:]:
        page.heading(f"{len(rest)} more, which cost {rest[0].cost:g} or less, are in --json")


def command(
    file: File,
    time_limit: TimeLimit = None,
    seat: SeatName = None,
    repeatable: Repeatable = False,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """The decisions of a game that cost most, each with a better move."""

    def ask() -> ReviewResult:
        from ..questions.review import review

        with searching(time_limit, repeatable) as budget:
            return review(file, rules=rules, budget=budget, seat=seat)

    respond([ask], as_json, describe=describe)
