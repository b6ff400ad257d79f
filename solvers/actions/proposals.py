"""Asks one case of the master problem for something better than the best play so far."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import inf, prod
from typing import Any, TypeAlias

from ortools.sat.python.cp_model import Domain

from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.terms import Cond, Num, all_of, high, implies, low, variable, weighted
from clinic_solver.solvers.cpsat.running import Best, maximize
from clinic_solver.solvers.round.best import Found

from .master import Master

DualBound: TypeAlias = tuple[float, ...]  # gains that nothing beats, objective by objective
ANYTHING: DualBound = (inf,)
NOTHING: DualBound = (-inf,)
_SECONDS_TO_TIDY = 3
_SECONDS_TO_SPARE = 20  # with less, a first try does without the relaxation, which is slow to find plays
_MOST_FOLDED = 10**11
# Money needs the linear relaxation and the layout needs learnt clauses; cuts help neither.
_SETTINGS: dict[str, Any] = {
    "presolve_substitution_level": 0,  # or presolve takes the subtotals out again
    "max_presolve_iterations": 1,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "cut_level": 0,
}


def dual_bound(found: Found) -> DualBound:
    if found.status in ("optimal", "impossible"):
        return found.gains or NOTHING
    return ANYTHING if found.bound is None else (found.bound, inf)


def _beats(goals: Sequence[Num], floor: DualBound) -> Cond:
    if not goals:
        return False
    return (goals[0] >= int(floor[0])) & ((goals[0] > int(floor[0])) | _beats(goals[1:], floor[1:]))


class Proposer:
    def __init__(self, master: Master, regime: Cond) -> None:
        self.master, self.regime = master, regime
        self._unmirrored = master.unmirrored()
        self.bound: DualBound = (high(master.goals[0]), inf)
        self._asked = False
        self.stalls = 0  # how often it has run out of time

    def admit_mirror_images(self) -> None:
        """They are as good as the best play, so they matter only once that has been given."""
        if self._unmirrored is not True:
            self._unmirrored, self.bound = True, (self.bound[0], inf)

    @contextmanager
    def _supposing(self, test: Cond) -> Iterator[None]:
        lowering, switch = self.master.lowered(), variable("supposed", 0, 1)
        lowering.require(implies(switch > 0, test & self.regime & self._unmirrored))
        lowering.variable(switch).with_domain(Domain(1, 1))
        try:
            yield
        finally:
            lowering.variable(switch).with_domain(Domain(0, 0))

    def _best(self, goals: Sequence[Num], budget: Budget, confirm: bool = False, lp: int = 1) -> Best:
        """Where their ranges allow, the objectives are weighed into one, so that nothing is learnt twice."""
        weights = [
            prod(int(high(goal) - low(goal)) + 1 for goal in goals[at:]) for at in range(len(goals) + 1)
        ]
        settings = {**_SETTINGS, "workers": 1, "confirm": confirm, "linearization_level": lp}
        quiet = budget.quiet()
        if weights[0] > _MOST_FOLDED:
            return maximize(self.master.lowered(), goals, quiet, **settings)
        folded = weighted(
            (goal - int(low(goal)), weight) for goal, weight in zip(goals, weights[1:], strict=True)
        )
        best = maximize(self.master.lowered(), [folded], quiet, **settings)
        bound = None if best.bound is None else int(low(goals[0])) + best.bound // weights[1]
        return replace(best, values=tuple(map(best.value, goals)) if best.found else (), bound=bound)

    def propose(self, floor: DualBound, budget: Budget) -> Best | None:
        """The best solution that beats `floor`, if one is found. Lowers the dual bound to what was shown."""
        master = self.master
        master.lowered(budget)
        hurried, self._asked = not self._asked and budget.left() < _SECONDS_TO_SPARE, True
        with self._supposing(floor == NOTHING or _beats(master.goals, floor)):
            best = self._best(
                master.goals, budget.share(0.5 if hurried else 1), floor == NOTHING, int(not hurried)
            )
        if best.status in ("optimal", "impossible"):
            self.bound = best.values or floor
        else:
            self.stalls += not hurried
            self.bound = min(self.bound, max(dual_bound(Found(best.status, bound=best.bound)), floor))
        return self._tidied(best, budget) if best.found else None

    def _tidied(self, best: Best, budget: Budget) -> Best:
        """Where money is no object, a solution as good that builds and hires nothing idly."""
        master = self.master
        if master.shared.question.reads("money", "cost"):
            return best
        as_good = all_of(goal >= reached for goal, reached in zip(master.goals, best.values, strict=True))
        with self._supposing(as_good):
            plain = self._best([-master.fuss], budget.share(0.3, seconds=_SECONDS_TO_TIDY))
        return plain if plain.found and plain.value(master.fuss) < best.value(master.fuss) else best
