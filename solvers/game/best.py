"""The best play over several rounds."""

from __future__ import annotations

from collections.abc import Sequence

from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.expressions import Expression
from clinic_solver.model.position import Position
from clinic_solver.model.question import Objective
from clinic_solver.model.referee import take_up
from clinic_solver.model.rules import Rules

from ..plan import Plan, replay
from .brief import brief_for
from .openings import Progress
from .planning import Planner

DEFAULT_SECONDS = 20


def best_game(
    rules: Rules,
    position: Position,
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    until: int,
    budget: Budget,
) -> Plan:
    budget = budget.share(seconds=DEFAULT_SECONDS if budget.seconds is None else None)
    brief = brief_for(rules, require, objectives, until)
    take_up(rules, position)
    planner = Planner(Progress.at(rules_for(rules.game), position), brief, budget.seed, position)
    planner.search(budget.share(seconds=max(budget.left() - 0.3, 0)))
    if not planner.found:
        return Plan("unknown")
    last = planner.stages[-1]
    return Plan(
        "feasible", replay(rules, last.start, last.play, brief.require, objectives, planner.rank[1:], until)
    )
