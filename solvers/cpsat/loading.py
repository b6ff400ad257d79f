"""A `Formula` in CP-SAT. Its clauses and linear constraints are many and plain, so they skip the lowering."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeVar

from ortools.sat.python import cp_model

from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.terms import AtMostZero, Cond, IsZero, Sum, Variable, implies
from clinic_solver.model.symbolic.formula import Flag, Formula, identity, keep_to, no

from .lowering import MAX_MAGNITUDE, Lowering

T = TypeVar("T")


def _within(budget: Budget | None, items: Iterable[T]) -> Iterator[T]:
    for count, item in enumerate(items):
        if count % 128 == 0:
            keep_to(budget)
        yield item


class Loader:
    """Raises `OutOfTime` once `budget` is spent."""

    def __init__(self, budget: Budget | None = None) -> None:
        self.lowering, self.budget = Lowering(), budget
        self._references: dict[int, int] = {}  # by `identity`
        self._loaded: list[Formula] = []  # keeps those identities from being used again

    def load(self, formula: Formula) -> None:
        self._loaded.append(formula)
        for variable in _within(self.budget, formula.variables):
            index = self.lowering.declare(variable)
            self._references[id(variable)], self._references[-id(variable)] = index, ~index
        add = self.lowering.model.proto.constraints.add
        for some, parts, exclusive in _within(self.budget, formula.unions):
            references = self._literals([no(some), *parts])
            if exclusive:
                add().exactly_one.literals.extend(references)
            else:
                add().bool_or.literals.extend(references)
                none = add()
                none.enforcement_literal.append(references[0])
                none.bool_and.literals.extend([~reference for reference in references[1:]])
        for flags in _within(self.budget, formula.clauses):
            references = self._literals(flags)
            add().bool_or.literals.extend(references)
        for flags, needed in formula.exclusions:
            references = self._literals(flags)
            (add().exactly_one if needed else add().at_most_one).literals.extend(references)
        for test, when in _within(self.budget, formula.constraints):
            if not self._linear(test, self._literals(when)):
                for flag in when:
                    test = implies(flag > 0, test)
                self.lowering.require(test)

    def require(self, tests: Iterable[Cond]) -> None:
        for test in _within(self.budget, tests):
            self.lowering.require(test)

    def _literals(self, flags: Iterable[Flag]) -> list[int]:
        known = self._references
        return [
            known[key] if (key := identity(flag)) in known else self.lowering.literal(flag > 0).index
            for flag in flags
        ]

    def _linear(self, test: Cond, when: list[int]) -> bool:
        """Writes a comparison of a plain sum of variables. False for anything else."""
        if not isinstance(test, AtMostZero | IsZero) or not isinstance(value := test.value, Sum):
            return False
        plain = all(isinstance(term, Variable) and id(term) in self._references for term, _ in value.terms)
        if not plain or max(-value.lo, value.hi) > MAX_MAGNITUDE:
            return False
        constraint = self.lowering.model.proto.constraints.add()
        constraint.enforcement_literal.extend(when)
        linear = constraint.linear
        linear.vars.extend([self._references[id(term)] for term, _ in value.terms])
        linear.coeffs.extend([weight for _, weight in value.terms])
        least = -value.constant if isinstance(test, IsZero) else cp_model.INT_MIN
        linear.domain.extend([least, -value.constant])
        return True


def lowered(formula: Formula) -> Lowering:
    loader = Loader(formula.budget)
    loader.load(formula)
    return loader.lowering
