"""Asks one case of the relaxation for something better than the best play so far."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf
from typing import TypeAlias

from ortools.sat.python.cp_model import Domain

from clinic_solver.model.budget import Budget
from clinic_solver.model.terms import Cond, Num, all_of, implies, variable

from ..round import Found
from ..search import Best, maximize
from .master import Master

Ceiling: TypeAlias = tuple[float, ...]  # gains that nothing beats, objective by objective
ANYTHING: Ceiling = (inf,)
NOTHING: Ceiling = (-inf,)
_SECONDS_TO_TIDY = 3
_SECONDS_ALONE = 30
KEEP_SUBTOTALS = {"presolve_substitution_level": 0}  # or presolve takes them out again
# The linear relaxation of a layout is weak and slow. Learning clauses over the subtotals does better.
CLAUSES_ONLY = {
    **KEEP_SUBTOTALS,
    "linearization_level": 0,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "max_presolve_iterations": 1,
}


def ceiling_of(found: Found) -> Ceiling:
    if found.status in ("optimal", "impossible"):
        return found.gains or NOTHING
    return ANYTHING if found.bound is None else (found.bound, inf)


def _beats(goals: Sequence[Num], floor: Ceiling) -> Cond:
    if not goals:
        return False
    return (goals[0] >= int(floor[0])) & ((goals[0] > int(floor[0])) | _beats(goals[1:], floor[1:]))


class Proposer:
    def __init__(self, master: Master) -> None:
        self.master, self.ceiling = master, ANYTHING
        self.stalls = 0  # how often it has run out of time

    @contextmanager
    def _supposing(self, test: Cond) -> Iterator[None]:
        lowering, switch = self.master.lowering, variable("supposed", 0, 1)
        lowering.require(implies(switch > 0, test))
        lowering.variable(switch).with_domain(Domain(1, 1))
        try:
            yield
        finally:
            lowering.variable(switch).with_domain(Domain(0, 0))

    def _best(self, goals: Sequence[Num], budget: Budget) -> Best:
        """One worker first. The portfolio comes only after that has run out of time, for its bound."""
        if self.stalls and budget.workers != 1:
            return maximize(self.master.lowering, goals, budget, **KEEP_SUBTOTALS)
        alone = budget.share(0.6, seconds=_SECONDS_ALONE)
        return maximize(
            self.master.lowering, goals, alone if not self.stalls else budget, workers=1, **CLAUSES_ONLY
        )

    def propose(self, floor: Ceiling, budget: Budget) -> Best | None:
        """The best solution that beats `floor`, if one is found. Lowers the ceiling to what was shown."""
        master = self.master
        with self._supposing(floor == NOTHING or _beats(master.goals, floor)):
            best = self._best(master.goals, budget)
        if best.status in ("optimal", "impossible"):
            self.ceiling = best.values or floor
        else:
            self.stalls += 1
            self.ceiling = min(self.ceiling, max(ceiling_of(Found(best.status, bound=best.bound)), floor))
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
