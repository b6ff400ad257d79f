"""A first try on one worker, which settles most small models before a portfolio has started."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.terms import Num, high, low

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
    short = budget.share(0.5, seconds=SECONDS).quiet()
    first = maximize(lowering, _folded(objectives), short, workers=1, **ONE_WORKER)
    if first.found:
        first = replace(first, values=tuple(first.value(objective) for objective in objectives))
    if first.status in ("optimal", "impossible"):
        return replace(first, bound=first.values[0] if first.values else None)
    alone = budget.repeatable or budget.workers == 1
    second = maximize(lowering, objectives, budget, workers=None, **(ONE_WORKER if alone else {}))
    if first.found and (not second.found or second.values < first.values):
        return replace(first, bound=second.bound)
    return second
