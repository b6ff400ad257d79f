"""The best play from a position."""

from __future__ import annotations

from ..answers import Path, Source, blaming, load, refused, searched
from ..model.budget import Budget
from ..model.errors import Illegal
from ..model.question import BEST_SCORE
from ..results import Result
from ..solvers.round import best_round


def solve(
    scenario: Source,
    *,
    time_limit: float | None = None,
    rules: Path | None = None,
    budget: Budget | None = None,
) -> Result:
    budget = budget or Budget(time_limit)
    scenario = load(scenario, rules)
    book = scenario.rules()
    with blaming(scenario):
        try:
            plan = best_round(
                book, scenario.position, scenario.require, scenario.objectives or BEST_SCORE, budget
            )
        except Illegal as fault:
            return refused(scenario, book, fault)
        return searched(scenario, book, plan)
