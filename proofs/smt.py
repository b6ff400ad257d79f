"""The one adapter to z3. z3 has no type information, so its objects never leave this file."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from math import inf
from typing import Any, NoReturn, assert_never

import z3

from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.evaluation import Node, Term, evaluate, nodes
from clinic_solver.model.expressions.evaluation import variables as variables_of
from clinic_solver.model.expressions.terms import (
    All,
    AtMostZero,
    Cond,
    Condition,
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

_WORK_PER_SECOND = 1_000_000  # of z3's resource units, on a slow machine


class Verdict(Enum):
    SAT = "sat"
    UNSAT = "unsat"
    UNKNOWN = "unknown"

    def __bool__(self) -> NoReturn:
        raise TypeError("a verdict has no truth value: compare it with Verdict.SAT or Verdict.UNSAT")


@dataclass(frozen=True)
class Witness:
    """If the verdict is SAT, `values` has every variable; `least` is false if the shrinking was cut short."""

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
        self._work = 0
        self._facts: list[Cond] = []
        self._names: dict[Term, str] = {}
        self._lines: dict[Term, str] = {}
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
        used: dict[Term, None] = {}
        for term in (*facts, *wanted):
            for node in nodes(term, used):
                used[node] = None
                if node not in self._lines:
                    self._names.setdefault(node, f"t{len(self._names)}")  # two variables may share a name
                    self._lines[node] = self._define(node)
        asserted = [f"(assert {self._of(fact)})" for fact in facts if fact is not True]
        # A fresh solver each time: after push or a second check, z3 drops its nonlinear tactics.
        solver = z3.Solver(ctx=self._context)
        solver.set(ctrl_c=False)  # or z3 swallows the signal, and the next check carries on
        if self.budget.repeatable and self.budget.left() < inf:
            solver.set(rlimit=int(min(self.budget.left() * _WORK_PER_SECOND, 2**31)) + 1)
        solver.from_string("\n".join([*(self._lines[node] for node in used), *asserted]))
        answer = self.budget.supervise(solver.check, solver.interrupt)
        self._charge(solver.statistics())
        if answer != z3.sat:
            return Verdict.UNSAT if answer == z3.unsat else Verdict.UNKNOWN
        model = solver.model()
        self._values = {node: self._value(model, node) for node in used if isinstance(node, Variable)}
        return Verdict.SAT

    def _charge(self, statistics: Any) -> None:
        """z3 counts its work over the whole context."""
        before, self._work = self._work, dict(iter(statistics)).get("rlimit count", self._work)
        self.budget.charge((self._work - before) / _WORK_PER_SECOND)

    def _value(self, model: Any, variable: Variable) -> int:
        if _switch(variable) is not None:
            return int(z3.is_true(model.eval(z3.Bool(f"is-{self._of(variable)}", self._context))))
        return int(model.eval(z3.Int(self._of(variable), self._context), model_completion=True).as_long())

    def _of(self, term: Num | Cond) -> str:
        if isinstance(term, int):
            return str(int(term)) if term >= 0 else f"(- {-term})"
        return self._names[term]

    def _define(self, node: Node) -> str:
        """One node in SMT-LIB. z3 reads that several times faster than its Python interface builds it."""
        name = self._of(node)
        if not isinstance(node, Variable):
            sort = "Bool" if isinstance(node, Condition) else "Int"
            return f"(define-fun {name} () {sort} {self._body(node)})"
        if _switch(node) is not None:  # as a Boolean, which z3 decides without arithmetic
            return f"(declare-const is-{name} Bool) (define-fun {name} () Int (ite is-{name} 1 0))"
        ends = [(">=", node.lo), ("<=", node.hi)]
        bounds = (f" (assert ({side} {name} {self._of(int(end))}))" for side, end in ends if abs(end) < inf)
        return f"(declare-const {name} Int){''.join(bounds)}"

    def _body(self, node: Node) -> str:
        of = self._of
        match node:
            case AtMostZero() | IsZero() if (switch := _switch(node.value)) is not None:
                on, off = (str(evaluate(node, {switch: value})).lower() for value in (1, 0))
                return f"(ite is-{of(switch)} {on} {off})"
            case Variable():
                return of(node)
            case Sum():
                parts = [of(part) if n == 1 else f"(* {of(n)} {of(part)})" for part, n in node.terms]
                return f"(+ {of(node.constant)} {' '.join(parts)})"
            case Product():
                return f"(* {of(node.left)} {of(node.right)})"
            case Quotient():
                return self._quotient(node)
            case Largest():
                return f"(ite (>= {of(node.left)} {of(node.right)}) {of(node.left)} {of(node.right)})"
            case Either():
                return f"(ite {of(node.test)} {of(node.then)} {of(node.otherwise)})"
            case Within():
                return of(node.inner)
            case AtMostZero():
                return f"(<= {of(node.value)} 0)"
            case IsZero():
                return f"(= {of(node.value)} 0)"
            case Not():
                return f"(not {of(node.inner)})"
            case All():
                return f"(and {' '.join(map(of, node.parts))})"
            case _:
                assert_never(node)

    def _quotient(self, node: Quotient) -> str:
        """z3 rounds down only for a positive divisor, and leaves division by zero open."""
        top, bottom = self._of(node.top), self._of(node.bottom)
        plain, flipped = f"(div {top} {bottom})", f"(div (- {top}) (- {bottom}))"
        if low(node.bottom) > 0:
            return plain
        if high(node.bottom) < 0:
            return flipped
        return f"(ite (> {bottom} 0) {plain} (ite (< {bottom} 0) {flipped} 0))"
