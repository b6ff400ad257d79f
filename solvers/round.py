"""The best play for the rest of a round, from Move on."""

from __future__ import annotations

from collections.abc import Sequence

from clinic_solver.model.budget import Budget
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions import Expression
from clinic_solver.model.position import Position
from clinic_solver.model.question import Objective
from clinic_solver.model.referee import take_up
from clinic_solver.model.rules import Rules

from .plan import Plan, replay
from .round_model import RoundModel
from .search import conflict, maximize


def _reasons(rules: Rules, start: Position, require: Sequence[Expression], budget: Budget) -> tuple[str, ...]:
    model = RoundModel(rules, start)
    clash = conflict(model.lowering, {str(c): c.condition(model.quantities) for c in require}, budget)
    if not clash:
        return ("no way of moving leaves every room within its capacity",)
    together = " together with the other conditions listed" if len(clash) > 1 else ""
    return tuple(f"no legal play gives {condition}{together}" for condition in clash)


def best_round(
    rules: Rules,
    position: Position,
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    budget: Budget,
) -> Plan:
    """Every trip takes its quickest way; all else is open. Raises `Illegal` if the position is."""
    start = take_up(rules, position).position()
    try:
        model = RoundModel(rules, start)
    except Illegal as fault:
        return Plan("impossible", reasons=(fault.reason,))
    for condition in require:
        model.lowering.require(condition.condition(model.quantities))
    best = maximize(model.lowering, [objective.gain(model.quantities) for objective in objectives], budget)
    if best.status == "impossible":
        return Plan(best.status, reasons=_reasons(rules, start, require, budget))
    if not best.found:
        return Plan(best.status)
    outcome = replay(rules, start, model.unknowns.play(best.value), require, objectives, best.values)
    return Plan(best.status, outcome, None if best.bound is None else objectives[0].sign * best.bound)
