"""The best plays of a round from its actions on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.state.position import Position
from clinic_solver.solvers.round.best import Found

from ..game import upper_bound
from ..plan import Plan
from .benders import ActionSearch
from .master import Question

_SECONDS_FOR_A_BOUND = 2.0
_MOST_SECONDS_FOR_A_BOUND = 5


def _by_counts(found: Found, search: ActionSearch, budget: Budget) -> Found:
    """Falls back on the looser relaxation that whole games use, which counts pieces and knows no places."""
    require, objectives = search.question.require, search.question.objectives
    counted = upper_bound(search.rules, search.position, require, objectives, search.position.round, budget)
    if found.play is None and counted.reasons:
        return Found("impossible")
    if counted.bound is None:
        return found
    bound = min(objectives[0].sign * counted.bound, inf if found.bound is None else found.bound)

    met = found.play is not None and found.gains in (counted.best, (bound,))
    return replace(found, status="optimal" if met else found.status, bound=int(bound))


def action_plans(
    rules: Rules,
    position: Position,
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    budget: Budget,
) -> Iterator[Plan]:
    """The plays, best first, and then one plan without a play: `impossible` if there are no more."""
    search = ActionSearch(rules, position, Question(require, objectives))
    found = search.next(budget.share(max(0.8, 1 - _SECONDS_FOR_A_BOUND / max(budget.left(), 1))))
    if found.status in ("feasible", "unknown") and (found.bound is None or budget.left() > 0.7):
        found = _by_counts(found, search, budget.share(seconds=_MOST_SECONDS_FOR_A_BOUND))
    if found.status == "impossible":
        yield Plan(found.status, reasons=search.reasons(budget))
        return
    while found.play is not None:
        yield found.plan(rules, position, require, objectives)
        found = search.next(budget)
    yield found.plan(rules, position, require, objectives)


def best_actions(
    rules: Rules,
    position: Position,
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    budget: Budget,
) -> Plan:
    """Raises `Illegal` if the position is."""
    return next(action_plans(rules, position, require, objectives, budget))
