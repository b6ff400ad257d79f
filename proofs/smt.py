"""The one adapter to z3. z3 has no type information, so its objects never leave this file."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from math import inf
from typing import Any, NoReturn, assert_never

import z3

from clinic_solver.model.budget import Budget
from clinic_solver.model.evaluation import Node, Term, evaluate, nodes
from clinic_solver.model.evaluation import variables as variables_of
from clinic_solver.model.terms import (
    All,
    AtMostZero,
    Cond,
    Either,
    IsZero,
    Largest,
    Not,
    Num,
    Product,
    Quotient,
    Sum,
    Variable,
    Within,
    equal,
    high,
    low,
)


class Verdict(Enum):
    SAT = "sat"
    UNSAT = "unsat"
    UNKNOWN = "unknown"

    def __bool__(self) -> NoReturn:
        raise TypeError("a verdict has no truth value: compare it with Verdict.SAT or Verdict.UNSAT")


@dataclass(frozen=True)
class Witness:
    """`values` is filled when the verdict is SAT; `least` is false if the shrinking was cut short."""

    verdict: Verdict
    values: dict[Variable, int]
    least: bool


def _switch(value: Num) -> Variable | None:
    """The one variable of 0..1 that a simple term depends on."""
    if isinstance(value, Sum) and len(value.terms) == 1:
        value = value.terms[0][0]
    return value if isinstance(value, Variable) and (value.lo, value.hi) == (0, 1) else None


class Prover:
    """Decides conditions over whole numbers. Every variable is held to its own bounds."""

    def __init__(self, budget: Budget | None = None) -> None:
        self.budget = Budget() if budget is None else budget
        self._context = z3.Context()  # its own, so that provers can run in different threads
        self._facts: list[Cond] = []
        self._lowered: dict[Term, Any] = {}
        self._values: dict[Variable, int] | None = None

    def add(self, test: Cond) -> None:
        """Assumes `test` in every later question."""
        self._facts.append(test)

    def check(self, *tests: Cond) -> Verdict:
        """Whether the tests can hold together with all that was added."""
        return self._check(tests, ())

    @property
    def values(self) -> dict[Variable, int]:
        """The model that the last `check` found."""
        if self._values is None:
            raise LookupError("the last check found no model")
        return self._values

    def smallest(
        self, tests: Iterable[Cond], variables: Sequence[Variable], size: Num = 0, shrink: bool = True
    ) -> Witness:
        """The model that is least in `size`, then in the first variable, the second, and so on.

        A variable with no lower limit is taken nearest to zero, and positive in a tie.
        """
        fixed = list(tests)
        wanted = [*variables, *variables_of(size)]
        verdict = self._check(fixed, wanted)
        if verdict is not Verdict.SAT:
            return Witness(verdict, {}, least=False)
        values, least = self.values, shrink
        for goal in (size, *variables):
            measures = [abs(goal), -goal] if low(goal) == -inf else [goal]
            for measure in measures:
                reached = evaluate(measure, values)
                # Once the distance from zero is fixed, only the sign is left to choose.
                floor = int(low(measure)) if measure is measures[0] else -abs(reached)
                probe = floor  # the least value is the likeliest, so try it before halving
                while least and floor < reached:
                    verdict = self._check([*fixed, measure <= probe], wanted)
                    if verdict is Verdict.SAT:
                        values = self.values
                        reached = evaluate(measure, values)
                    floor = probe + 1 if verdict is Verdict.UNSAT else floor
                    least = verdict is not Verdict.UNKNOWN
                    probe = (floor + reached - 1) // 2
                fixed.append(equal(measure, reached))
        return Witness(Verdict.SAT, values, least)

    def _check(self, tests: Iterable[Cond], wanted: Iterable[Variable]) -> Verdict:
        self._values = None
        facts = [*self._facts, *tests]
        if any(fact is False for fact in facts):
            return Verdict.UNSAT
        if self.budget.spent:
            return Verdict.UNKNOWN
        try:
            return self._decide(facts, wanted)
        except KeyboardInterrupt:
            self.budget.interrupt()
            return Verdict.UNKNOWN

    def _decide(self, facts: Sequence[Cond], wanted: Iterable[Variable]) -> Verdict:
        # A fresh solver each time: after push or a second check, z3 drops its nonlinear tactics.
        solver = z3.Solver(ctx=self._context)
        solver.set(ctrl_c=False)  # or z3 swallows the signal, and the next check carries on
        used: dict[Term, None] = {}
        for term in (*facts, *wanted):
            for node in nodes(term, used):
                used[node] = None
                if node not in self._lowered:
                    self._lowered[node] = self._lower(node)
        unknowns = [node for node in used if isinstance(node, Variable)]
        for variable in (variable for variable in unknowns if _switch(variable) is None):
            if variable.lo > -inf:
                solver.add(self._of(variable) >= int(variable.lo))
            if variable.hi < inf:
                solver.add(self._of(variable) <= int(variable.hi))
        solver.add([self._of(fact) for fact in facts if fact is not True])
        answer = self.budget.supervise(solver.check, solver.interrupt)
        if answer != z3.sat:
            return Verdict.UNSAT if answer == z3.unsat else Verdict.UNKNOWN
        model = solver.model()
        self._values = {v: model.eval(self._of(v), model_completion=True).as_long() for v in unknowns}
        return Verdict.SAT

    def _of(self, term: Num | Cond) -> Any:
        return z3.IntVal(int(term), self._context) if isinstance(term, int) else self._lowered[term]

    def _lower(self, node: Node) -> Any:
        of = self._of
        match node:
            case Variable(0, 1):  # as a Boolean, which z3 decides without arithmetic
                return z3.If(z3.Bool(len(self._lowered), self._context), of(1), of(0))
            case AtMostZero() | IsZero() if (switch := _switch(node.value)) is not None:
                on, off = (evaluate(node, {switch: value}) for value in (1, 0))
                boolean = of(switch).arg(0)
                return z3.BoolVal(on, self._context) if on == off else boolean if on else z3.Not(boolean)
            case Variable():
                return z3.Int(len(self._lowered), self._context)  # two variables may share a name
            case Sum():
                parts = [of(part) if weight == 1 else weight * of(part) for part, weight in node.terms]
                return z3.Sum([of(node.constant), *parts])
            case Product():
                return of(node.left) * of(node.right)
            case Quotient():
                return self._quotient(node)
            case Largest():
                return z3.If(of(node.left) >= of(node.right), of(node.left), of(node.right))
            case Either():
                return z3.If(of(node.test), of(node.then), of(node.otherwise))
            case Within():
                return of(node.inner)
            case AtMostZero():
                return of(node.value) <= 0
            case IsZero():
                return of(node.value) == 0
            case Not():
                return z3.Not(of(node.inner))
            case All():
                return z3.And([of(part) for part in node.parts])
            case _:
                assert_never(node)

    def _quotient(self, node: Quotient) -> Any:
        """z3 rounds down only for a positive divisor, and leaves division by zero open."""
        top, bottom = self._of(node.top), self._of(node.bottom)
        if low(node.bottom) > 0:
            return top / bottom
        if high(node.bottom) < 0:
            return -top / -bottom
        return z3.If(bottom > 0, top / bottom, z3.If(bottom < 0, -top / -bottom, self._of(0)))
