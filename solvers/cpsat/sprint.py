"""A first try on one worker, which settles most small models before a portfolio has started."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.evaluation import nodes
from clinic_solver.model.expressions.terms import Num, Sum, Variable, Within, high, low

from .lowering import Lowering
from .running import Best, maximize

SECONDS = 3.0
MOST_FOLDED = 10**7  # larger weights slow the linear relaxation more than a second solve does
# The proof comes from the linear relaxation, which a lone worker barely uses unless told to.
ONE_WORKER: dict[str, Any] = {
    "linearization_level": 2,
    "add_lp_constraints_lazily": False,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "max_presolve_iterations": 1,
}
# A linear objective is mostly proved by the linear constraints as they stand, sooner than presolve would end.
_BARE: dict[str, Any] = {
    **ONE_WORKER,
    "linearization_level": 1,
    "cp_model_presolve": False,
    "use_sat_inprocessing": False,
    "add_mir_cuts": False,
    "add_zero_half_cuts": False,
    "max_deterministic_time": 0.04,
}


def _is_linear(objective: Num) -> bool:
    return all(isinstance(node, Sum | Variable | Within) for node in nodes(objective))


def _folded(objectives: Sequence[Num]) -> list[Num]:
    """The same order of solutions, with the last two objectives as one if their ranges allow."""
    if len(objectives) < 2:
        return list(objectives)
    *first, major, minor = objectives
    spans = [high(objective) - low(objective) + 1 for objective in (major, minor)]
    return [*first, major * int(spans[1]) + minor] if spans[0] * spans[1] <= MOST_FOLDED else list(objectives)


def sprint(lowering: Lowering, objectives: Sequence[Num], budget: Budget) -> Best:
    """As `maximize`, to which it falls back if one worker has no proof within a few seconds."""
    if budget.workers not in (None, 1):
        return maximize(lowering, objectives, budget)
    short, folded = budget.share(0.5, seconds=SECONDS).quiet(), _folded(objectives)
    tried: list[Best] = []
    for parameters in [_BARE] * all(map(_is_linear, folded)) + [ONE_WORKER]:
        best = maximize(lowering, folded, short, workers=1, **parameters)
        if best.found:
            tried.append(best := replace(best, values=tuple(map(best.value, objectives))))
        if best.status in ("optimal", "impossible"):
            return replace(best, bound=best.values[0] if best.values else None)
    alone = budget.repeatable or budget.workers == 1
    last = maximize(lowering, objectives, budget, workers=None, **(ONE_WORKER if alone else {}))
    first = max(tried, key=lambda best: best.values, default=None)
    if first and (not last.found or last.values < first.values):
        return replace(first, bound=last.bound)
    return last
