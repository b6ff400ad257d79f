"""The best play from a position."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..answers import Path, Source, blaming, load, refused, searched
from ..model.budget import Budget
from ..model.errors import Illegal
from ..model.expressions import Expression
from ..model.question import BEST_SCORE
from ..model.rules import Rules
from ..results import Result
from ..scenarios.scenario import Scenario
from ..solvers.plan import Plan

DEFAULT_SECONDS = 120
UNUSED_PLAY = "The file's play was not used: solve searches afresh. 'clinic puzzle --reply' grades a play."


def best_play(
    scenario: Scenario, rules: Rules, budget: Budget, require: Sequence[Expression] | None = None
) -> Plan:
    """Hands the question to the solver for its span. Each is imported only if it is needed."""
    position, until = scenario.position, scenario.until
    question = (rules, position, scenario.require if require is None else require)
    objectives = scenario.objectives or BEST_SCORE
    if until is not None and until > position.round and position.step != "end":
        from ..solvers.game import best_game

        return best_game(*question, objectives, until, budget)
    if budget.seconds is None:
        budget = budget.share(seconds=DEFAULT_SECONDS)
    if position.step in ("setup", "actions"):
        from ..solvers.actions.best import best_actions

        return best_actions(*question, objectives, budget)
    from ..solvers.round import best_round

    return best_round(*question, objectives, budget)


def solve(
    scenario: Source,
    *,
    time_limit: float | None = None,
    rules: Path | None = None,
    samples: int | None = None,
    budget: Budget | None = None,
) -> Result:
    """The best play to the end of the round, or of round `until`.

    With `samples`, the draws are unknown, and the answer is one next action for that many deals.
    """
    budget = budget or Budget(time_limit)
    scenario = load(scenario, rules)
    if samples is not None:
        from .samples import sampled

        return sampled(scenario, samples, budget)
    book = scenario.rules()
    with blaming(scenario):
        try:
            plan = best_play(scenario, book, budget)
        except Illegal as fault:
            return refused(scenario, book, fault)
        return searched(
            scenario, book, replace(plan, notes=(*plan.notes, *[UNUSED_PLAY] * bool(scenario.play)))
        )
