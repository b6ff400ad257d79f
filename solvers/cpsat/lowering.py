"""Terms as CP-SAT variables and constraints.

Inside, a number is a `Form` and a literal is CP-SAT's own reference: a variable's index, or
`~index` for its negation. Both hash, so equal terms that were built apart share one encoding.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import assert_never

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import IntVar, LinearExprT
from ortools.sat.python.cp_model_helper import Literal

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.evaluation import Node, Term, nodes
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
)

from .linear import Form, Test, against_zero, combine, minus, single

# CP-SAT reports objectives as doubles, which are exact only up to 2**53.
MAX_MAGNITUDE = 10**15


def too_large() -> ScenarioError:
    return ScenarioError(
        "a quantity here could grow too large for the optimiser",
        "Use smaller numbers, or multiply fewer quantities together.",
    )


class Lowering:
    def __init__(self, model: cp_model.CpModel | None = None) -> None:
        self.model = cp_model.CpModel() if model is None else model
        self._variables: dict[int, IntVar] = {}
        self._ranges: dict[int, tuple[int, int]] = {}
        self._adopted: dict[int, Variable] = {}
        self._forms: dict[Term, Form] = {}  # a condition's form is 1 where it holds, else 0
        self._shared: dict[Hashable, Form] = {}
        self._opened: set[All] = set()

    def number(self, value: Num) -> LinearExprT:
        return self._expression(self._form(value))

    def literal(self, test: Cond) -> Literal:
        """A literal that is true exactly when `test` holds."""
        return self._literal(self._reference(self._form(test)))

    def variable(self, variable: Variable) -> IntVar:
        return self._variables[self._form(variable).terms[0][0]]

    def declare(self, variable: Variable) -> int:
        """Adds a variable to the model unless it is there, and gives its index."""
        if variable not in self._forms:
            self._forms[variable] = self._new(variable.lo, variable.hi, variable.name)
        return self._forms[variable].terms[0][0]

    def index(self, variable: Variable) -> int | None:
        """Where a solution holds this variable, or None if the model has never met it."""
        return self._forms[variable].terms[0][0] if variable in self._forms else None

    def adopt(self, variable: IntVar) -> Variable:
        """The term for a variable that was made directly on the model."""
        index = variable.index
        if index not in self._adopted:
            lo, hi = variable.domain.min(), variable.domain.max()
            self._variables[index], self._ranges[index] = variable, (lo, hi)
            self._adopted[index] = Variable(lo, hi, variable.name)
            self._forms[self._adopted[index]] = single(index)
        return self._adopted[index]

    def require(self, test: Cond) -> None:
        """Makes `test` hold, with as few new literals as its shape allows."""
        todo: list[tuple[Cond, bool, list[int]]] = [(test, True, [])]
        while todo:
            part, wanted, when = todo.pop()
            if isinstance(part, Not):
                todo.append((part.inner, not wanted, when))
            elif isinstance(part, AtMostZero | IsZero) and part not in self._forms:
                self._compare(self._form(part.value), isinstance(part, IsZero), wanted, when)
            elif isinstance(part, All) and part not in self._forms and part not in self._opened:
                self._opened.add(part)  # a second use takes a literal, or sharing would multiply the work
                if wanted:
                    todo.extend([(inner, True, when) for inner in reversed(part.parts)])
                else:
                    todo.extend(self._refute_one(part.parts, when))
            else:
                self._compare(self._form(part), True, not wanted, when)

    def _refute_one(self, parts: Sequence[Condition], when: list[int]) -> list[tuple[Cond, bool, list[int]]]:
        """What remains to be required so that some part fails. One part needs no literal."""
        simple = [self._is_simple(part) for part in parts]
        hard = [part for part, easy in zip(parts, simple, strict=True) if not easy]
        held = [self._reference(self._form(part)) for part, easy in zip(parts, simple, strict=True) if easy]
        if not hard:
            self._clause([~reference for reference in when + held])
            return []
        switches = [self._reference(self._new(0, 1)) for _ in hard[:-1]]
        guards = [*([switch] for switch in switches), when + held + [~switch for switch in switches]]
        return [(part, False, guard) for part, guard in zip(hard, guards, strict=True)]

    def _is_simple(self, test: Condition) -> bool:
        """Whether its literal is free: made already, or a test of one variable, which CP-SAT has anyway."""
        test = test.inner if isinstance(test, Not) else test
        if test in self._forms:
            return True
        return isinstance(test, AtMostZero | IsZero) and len(self._form(test.value).terms) <= 1

    def _form(self, term: Num | Cond) -> Form:
        if isinstance(term, int):
            return Form(int(term))
        if term not in self._forms:
            for node in [term] if isinstance(term, Variable) else nodes(term, self._forms):
                self._forms[node] = self._lower(node)
        return self._forms[term]

    def _lower(self, node: Node) -> Form:
        form = self._form
        match node:
            case Variable():
                made = self._new(node.lo, node.hi, node.name)
                self._adopted[made.terms[0][0]] = node
                return made
            case Sum():
                return combine([(form(part), weight) for part, weight in node.terms], node.constant)
            case AtMostZero() | IsZero():
                return self._outcome(form(node.value), isinstance(node, IsZero))
            case Not():
                return combine([(form(node.inner), -1)], 1)
            case Within():
                return form(node.inner)
            case All():
                return self._conjunction([form(part) for part in node.parts])
            case Either():
                return self._choice(form(node.test), form(node.then), form(node.otherwise))
            case Product():
                return self._product(form(node.left), form(node.right))
            case Largest():
                return self._define(node, self._largest, *sorted([form(node.left), form(node.right)]))
            case Quotient():
                return self._define(node, self._quotient, form(node.top), form(node.bottom))
            case _:
                assert_never(node)

    def _define(
        self, node: Largest | Quotient, tie: Callable[[Form, Form, Form], None], left: Form, right: Form
    ) -> Form:
        key = (type(node).__name__, left, right)
        if key not in self._shared:
            self._shared[key] = self._new(node.lo, node.hi)
            tie(self._shared[key], left, right)
        return self._shared[key]

    def _largest(self, result: Form, left: Form, right: Form) -> None:
        self.model.add_max_equality(
            self._expression(result), [self._expression(left), self._expression(right)]
        )

    def _quotient(self, result: Form, top: Form, bottom: Form) -> None:
        """CP-SAT's own division rounds towards zero, so pin down the remainder instead."""
        remainder = minus(top, self._product(result, bottom))
        if not bottom.terms and bottom.constant:
            lo, hi = (0, bottom.constant - 1) if bottom.constant > 0 else (bottom.constant + 1, 0)
            self.model.add_linear_constraint(self._expression(remainder), lo, hi)
            return
        for sign in (1, -1):
            when = [self._reference(self._outcome(combine([(bottom, -sign)], 1), False))]
            self._compare(combine([(remainder, -sign)]), False, True, when)
            self._compare(combine([(remainder, sign), (bottom, -sign)], 1), False, True, when)
        self._compare(result, True, True, [self._reference(self._outcome(bottom, True))])

    def _product(self, left: Form, right: Form) -> Form:
        for factor, other in ((left, right), (right, left)):
            if not factor.terms:
                return combine([(other, factor.constant)])
            (index, weight), *more = factor.terms
            if not more and self._ranges[index] == (0, 1):
                switched = self._choice(single(index), other, Form(0))
                return combine([(other, factor.constant), (switched, weight)])
        key = (Product, *sorted([left, right]))
        if key not in self._shared:
            corners = [a * b for a in self._range(left) for b in self._range(right)]
            result = self._shared[key] = self._new(min(corners), max(corners))
            factors = [self._expression(self._affine(factor)) for factor in (left, right)]
            self.model.add_multiplication_equality(self._expression(result), factors)
        return self._shared[key]

    def _affine(self, form: Form) -> Form:
        """The same value on one variable, which a factor must be when presolve is off."""
        if len(form.terms) > 1 and form not in self._shared:
            self._shared[form] = self._new(*self._range(form))
            self._compare(minus(self._shared[form], form), True, True, [])
        return self._shared.get(form, form)

    def _choice(self, test: Form, then: Form, otherwise: Form) -> Form:
        if not test.terms:
            return then if test.constant else otherwise
        if then.terms == otherwise.terms:
            return combine([(otherwise, 1), (test, then.constant - otherwise.constant)])
        key = (Either, test, then, otherwise)
        if key not in self._shared:
            ends = self._range(then) + self._range(otherwise)
            result = self._shared[key] = self._new(min(ends), max(ends))
            self._compare(minus(result, then), True, True, [self._reference(test)])
            self._compare(minus(result, otherwise), True, True, [~self._reference(test)])
        return self._shared[key]

    def _conjunction(self, parts: Sequence[Form]) -> Form:
        if Form(0) in parts:
            return Form(0)
        open_parts = sorted({part for part in parts if part.terms})
        if len(open_parts) <= 1:
            return open_parts[0] if open_parts else Form(1)
        key = (All, *open_parts)
        if key not in self._shared:
            self._shared[key] = self._new(0, 1)
            result = self._reference(self._shared[key])
            references = [self._reference(part) for part in open_parts]
            together = self.model.add_bool_and([self._literal(part) for part in references])
            together.only_enforce_if(self._literal(result))
            self._clause([result, *(~part for part in references)])
        return self._shared[key]

    def _outcome(self, form: Form, exact: bool) -> Form:
        """1 where `form == 0` (if exact) or `form <= 0`, else 0."""
        found = self._test(form, exact)
        if isinstance(found, bool):
            return Form(int(found))
        test, wanted = found
        if self._is_flag(test):
            return single(test.terms[0][0]) if not wanted else Form(1, ((test.terms[0][0], -1),))
        if test not in self._shared:
            self._shared[test] = self._new(0, 1)
            reference = self._reference(self._shared[test])
            self._post(test, True, [reference])
            self._post(test, False, [~reference])
        return self._shared[test] if wanted else combine([(self._shared[test], -1)], 1)

    def _compare(self, form: Form, exact: bool, wanted: bool, when: list[int]) -> None:
        """Where all of `when` hold, `form == 0` (if exact) or `form <= 0` has the wanted outcome."""
        found = self._test(form, exact)
        if isinstance(found, bool):
            if found != wanted:
                self._clause([~reference for reference in when])
            return
        test, holds = found[0], found[1] == wanted
        if self._is_flag(test):
            index = test.terms[0][0]
            self._clause([~index if holds else index, *(~reference for reference in when)])
        else:
            self._post(test, holds, when)

    def _test(self, form: Form, exact: bool) -> tuple[Test, bool] | bool:
        """The canonical test, using the ranges: equality at either end is an inequality."""
        lo, hi = self._range(form)
        if lo > 0 or (exact and hi < 0):
            return False
        if exact and hi == 0:
            return lo == 0 or against_zero(combine([(form, -1)]), False)
        return hi <= 0 or against_zero(form, exact and lo < 0)

    def _is_flag(self, test: Test) -> bool:
        """Whether the test says that one 0/1 variable is 0, the only open test of such a variable."""
        return len(test.terms) == 1 and self._ranges[test.terms[0][0]] == (0, 1)

    def _post(self, test: Test, holds: bool, when: list[int]) -> None:
        """Straight into the proto, which takes half as long as the library's expressions."""
        self._check_size(Form(0, test.terms))
        limit = test.limit
        if holds:
            domain = [limit if test.exact else cp_model.INT_MIN, limit]
        else:
            domain = [cp_model.INT_MIN, limit - 1] * test.exact + [limit + 1, cp_model.INT_MAX]
        constraint = self.model.proto.constraints.add()
        constraint.enforcement_literal.extend(when)
        linear = constraint.linear
        linear.vars.extend([index for index, _ in test.terms])
        linear.coeffs.extend([weight for _, weight in test.terms])
        linear.domain.extend(domain)

    def _clause(self, references: Sequence[int]) -> None:
        self.model.add_bool_or([self._literal(reference) for reference in references])

    def _new(self, lo: float, hi: float, name: str = "") -> Form:
        if max(-lo, hi) > MAX_MAGNITUDE:
            raise too_large()
        variable = self.model.new_int_var(int(lo), int(hi), name)
        index = variable.index
        self._variables[index], self._ranges[index] = variable, (int(lo), int(hi))
        return single(index)

    def _range(self, form: Form) -> tuple[int, int]:
        lo = hi = form.constant
        for index, weight in form.terms:
            least, most = self._ranges[index]
            lo += weight * (least if weight > 0 else most)
            hi += weight * (most if weight > 0 else least)
        return lo, hi

    def _check_size(self, form: Form) -> None:
        weights = [weight for _, weight in form.terms]
        if max(map(abs, [*self._range(form), form.constant, *weights])) > MAX_MAGNITUDE:
            raise too_large()

    def _expression(self, form: Form) -> LinearExprT:
        self._check_size(form)
        weights = [weight for _, weight in form.terms]
        if not weights:
            return form.constant
        variables = [self._variables[index] for index, _ in form.terms]
        terms = variables[0] if weights == [1] else cp_model.LinearExpr.weighted_sum(variables, weights)
        return terms + form.constant if form.constant else terms

    def _reference(self, outcome: Form) -> int:
        """The literal of a condition's form, which is 0, 1, `x` or `1 - x`."""
        if outcome.terms:
            index, weight = outcome.terms[0]
            return index if weight > 0 else ~index
        if True not in self._shared:
            self._shared[True] = self._new(1, 1)
        index = self._shared[True].terms[0][0]
        return index if outcome.constant else ~index

    def _literal(self, reference: int) -> Literal:
        return self._variables[reference] if reference >= 0 else ~self._variables[~reference]
