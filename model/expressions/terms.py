"""Numbers and conditions that may be unknown.

Rules are written over `Num` and `Cond`. Given plain ints and bools they compute plain ints and
bools, which is how the referee runs them. Given variables they build a tree, which the optimiser
lowers to CP-SAT and the prover to z3. Division rounds down, and `x // 0` is 0.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import NoReturn, TypeAlias


class _Term:
    """Refuses the Python operators that would silently give a wrong answer on a tree."""

    def __bool__(self) -> NoReturn:
        raise TypeError("an unknown has no truth value: use either(), all_of() or any_of()")

    def __eq__(self, other: object) -> NoReturn:
        raise TypeError("compare unknowns with equal()")

    __hash__ = object.__hash__


@dataclass(frozen=True, eq=False)
class Number(_Term):
    """An unknown whole number that lies in `lo..hi`; either end may be infinite."""

    lo: float
    hi: float

    def __add__(self, other: Num) -> Num:
        return _plus(self, other)

    __radd__ = __add__

    def __sub__(self, other: Num) -> Num:
        return _plus(self, -other)

    def __rsub__(self, other: Num) -> Num:
        return other + _times(self, -1)

    def __neg__(self) -> Num:
        return _times(self, -1)

    def __mul__(self, other: Num) -> Num:
        return _times(self, other) if isinstance(other, int) else _product(self, other)

    __rmul__ = __mul__

    def __floordiv__(self, other: Num) -> Num:
        return divide(self, other)

    def __rfloordiv__(self, other: Num) -> Num:
        return divide(other, self)

    def __abs__(self) -> Num:
        return within(maximum(self, -self), 0, inf)

    def __le__(self, other: Num) -> Cond:
        return _at_most_zero(self - other)

    def __lt__(self, other: Num) -> Cond:
        return _at_most_zero(self - other + 1)

    def __ge__(self, other: Num) -> Cond:
        return _at_most_zero(other - self)

    def __gt__(self, other: Num) -> Cond:
        return _at_most_zero(other - self + 1)


class Condition(_Term):
    """An unknown truth value."""

    def __and__(self, other: Cond) -> Cond:
        return all_of([self, other])

    __rand__ = __and__

    def __or__(self, other: Cond) -> Cond:
        return any_of([self, other])

    __ror__ = __or__


Num: TypeAlias = int | Number
Cond: TypeAlias = bool | Condition


@dataclass(frozen=True, eq=False)
class Variable(Number):
    name: str


@dataclass(frozen=True, eq=False)
class Sum(Number):
    constant: int
    terms: tuple[tuple[Number, int], ...]


@dataclass(frozen=True, eq=False)
class Product(Number):
    left: Number
    right: Number


@dataclass(frozen=True, eq=False)
class Quotient(Number):
    top: Num
    bottom: Num


@dataclass(frozen=True, eq=False)
class Largest(Number):
    left: Num
    right: Num


@dataclass(frozen=True, eq=False)
class Either(Number):
    test: Condition
    then: Num
    otherwise: Num


@dataclass(frozen=True, eq=False)
class Within(Number):
    """The same value as `inner`, with tighter bounds than arithmetic could find."""

    inner: Number


@dataclass(frozen=True, eq=False)
class AtMostZero(Condition):
    value: Number


@dataclass(frozen=True, eq=False)
class IsZero(Condition):
    value: Number


@dataclass(frozen=True, eq=False)
class Not(Condition):
    inner: Condition


@dataclass(frozen=True, eq=False)
class All(Condition):
    parts: tuple[Condition, ...]


def variable(name: str, lo: float = -inf, hi: float = inf) -> Variable:
    return Variable(lo, hi, name)


def low(value: Num) -> float:
    return value if isinstance(value, int) else value.lo


def high(value: Num) -> float:
    return value if isinstance(value, int) else value.hi


def known(value: Num) -> int:
    """The value of a number that must not be an unknown."""
    if isinstance(value, int):
        return value
    raise TypeError("this rule needs a known number")


def weighted(parts: Iterable[tuple[Num, int]]) -> Num:
    """The sum of each value times its weight."""
    constant = 0
    weights: dict[Number, int] = {}
    for value, weight in parts:
        if isinstance(value, int):
            constant += value * weight
        elif isinstance(value, Sum):
            constant += value.constant * weight
            for term, inner in value.terms:
                weights[term] = weights.get(term, 0) + inner * weight
        else:
            weights[value] = weights.get(value, 0) + weight
    terms = tuple([item for item in weights.items() if item[1]])
    if not terms:
        return constant
    if constant == 0 and len(terms) == 1 and terms[0][1] == 1:
        return terms[0][0]
    lo: float = constant
    hi: float = constant
    for term, weight in terms:
        lo += weight * (term.lo if weight > 0 else term.hi)
        hi += weight * (term.hi if weight > 0 else term.lo)
    return Sum(lo, hi, constant, terms)


def _split(value: Num) -> tuple[int, tuple[tuple[Number, int], ...]]:
    if isinstance(value, int):
        return value, ()
    return (value.constant, value.terms) if isinstance(value, Sum) else (0, ((value, 1),))


def _plus(left: Number, right: Num) -> Num:
    """As `weighted`. A running total mostly gains new terms, and then its old ones need no second look."""
    (constant, terms), (more, others) = _split(left), _split(right)
    if not others and not more:
        return left
    joined, constant = terms + others, constant + more
    if (len(joined) == 1 and constant == 0) or (others and len(dict(joined)) < len(joined)):
        return weighted([(left, 1), (right, 1)])
    return Sum(left.lo + low(right), left.hi + high(right), constant, joined)


def _times(value: Number, factor: int) -> Num:
    if factor in (0, 1):
        return value if factor else 0
    if isinstance(value, Sum):
        return weighted([(value, factor)])
    lo, hi = value.lo * factor, value.hi * factor
    return Sum(min(lo, hi), max(lo, hi), 0, ((value, factor),))


def total(values: Iterable[Num]) -> Num:
    constant, unknowns = 0, []
    for value in values:
        if isinstance(value, int):
            constant += value
        else:
            unknowns.append((value, 1))
    return weighted([(constant, 1), *unknowns]) if unknowns else constant


def within(value: Num, lo: float, hi: float) -> Num:
    """`value`, which the caller has already required to lie in `lo..hi`."""
    if isinstance(value, int) or (lo <= value.lo and value.hi <= hi):
        return value
    lo, hi = max(lo, value.lo), min(hi, value.hi)
    return int(lo) if lo >= hi else Within(lo, hi, value)


def maximum(left: Num, right: Num) -> Num:
    if low(left) >= high(right):
        return left
    if low(right) >= high(left):
        return right
    return Largest(max(low(left), low(right)), max(high(left), high(right)), left, right)


def minimum(left: Num, right: Num) -> Num:
    return -maximum(-left, -right)


def divide(top: Num, bottom: Num) -> Num:
    if isinstance(bottom, int):
        if bottom in (0, 1):
            return top * bottom
        if isinstance(top, int):
            return top // bottom
        lo, hi = sorted(end * bottom if abs(end) == inf else end // bottom for end in (top.lo, top.hi))
        return int(lo) if lo == hi else Quotient(lo, hi, top, bottom)
    reach = max(abs(low(top)), abs(high(top)))
    return Quotient(0 if low(top) >= 0 and bottom.lo >= 0 else -reach, reach, top, bottom)


def either(test: Cond, then: Num, otherwise: Num = 0) -> Num:
    """`then if test else otherwise`."""
    if isinstance(test, bool):
        return then if test else otherwise
    gap = then - otherwise
    if isinstance(gap, int):  # stays linear, which CP-SAT's relaxation needs
        return otherwise + gap * Either(0, 1, test, 1, 0)
    return Either(min(low(then), low(otherwise)), max(high(then), high(otherwise)), test, then, otherwise)


def equal(left: Num, right: Num) -> Cond:
    gap = left - right
    if isinstance(gap, int):
        return gap == 0
    return IsZero(gap) if gap.lo <= 0 <= gap.hi else False


def not_(test: Cond) -> Cond:
    if isinstance(test, bool):
        return not test
    return test.inner if isinstance(test, Not) else Not(test)


def all_of(tests: Iterable[Cond]) -> Cond:
    parts: list[Condition] = []
    for test in tests:
        if isinstance(test, bool):
            if not test:
                return False
        else:
            parts.extend(test.parts if isinstance(test, All) else [test])
    if not parts:
        return True
    return parts[0] if len(parts) == 1 else All(tuple(parts))


def any_of(tests: Iterable[Cond]) -> Cond:
    return not_(all_of(not_(test) for test in tests))


def implies(test: Cond, then: Cond) -> Cond:
    return any_of([not_(test), then])


def _at_most_zero(value: Num) -> Cond:
    if isinstance(value, int):
        return value <= 0
    if value.hi <= 0:
        return True
    return AtMostZero(value) if value.lo <= 0 else False


def _product(left: Number, right: Number) -> Num:
    for switch, other in ((left, right), (right, left)):
        # A product with a switch is a choice, which both solvers handle far better.
        if not _is_small(switch):  # or each further factor would double the tree
            continue
        if isinstance(switch, Either):
            return either(switch.test, switch.then * other, switch.otherwise * other)
        if isinstance(switch, Sum) and all(isinstance(term, Either) for term, _ in switch.terms):
            return weighted([(other, switch.constant), *((term * other, w) for term, w in switch.terms)])
    corners = [a * b if a and b else 0 for a in (left.lo, left.hi) for b in (right.lo, right.hi)]
    return Product(min(corners), max(corners), left, right)


def _is_small(value: Number) -> bool:
    """Whether its sums and choices, written out in full, have few parts."""
    todo: list[Num] = [value]
    for _ in range(64):
        part = todo.pop()
        if isinstance(part, Either):
            todo += [part.then, part.otherwise]
        elif isinstance(part, Sum):
            todo += [term for term, _ in part.terms]
        if not todo:
            return True
    return False
