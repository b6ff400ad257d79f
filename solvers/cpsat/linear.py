"""Linear forms over CP-SAT variables, in a canonical shape so that equal ones are found equal."""

from __future__ import annotations

from collections.abc import Iterable
from math import gcd
from typing import NamedTuple, TypeAlias

Terms: TypeAlias = tuple[tuple[int, int], ...]


class Form(NamedTuple):
    """A constant, plus (variable index, weight) pairs in order of index."""

    constant: int
    terms: Terms = ()


class Test(NamedTuple):
    """`terms == limit` if `exact`, else `terms <= limit`."""

    terms: Terms
    limit: int
    exact: bool


def single(index: int) -> Form:
    return Form(0, ((index, 1),))


def combine(parts: Iterable[tuple[Form, int]], constant: int = 0) -> Form:
    """The sum of each form times its weight."""
    weights: dict[int, int] = {}
    for form, weight in parts:
        constant += form.constant * weight
        for index, inner in form.terms:
            weights[index] = weights.get(index, 0) + inner * weight
    return Form(constant, tuple(sorted([item for item in weights.items() if item[1]])))


def minus(left: Form, right: Form) -> Form:
    return combine([(left, 1), (right, -1)])


def against_zero(form: Form, exact: bool) -> tuple[Test, bool] | bool:
    """`form == 0` or `form <= 0`, as a test in lowest terms and the outcome that it must have."""
    if not form.terms:
        return form.constant == 0 if exact else form.constant <= 0
    divisor = gcd(*[weight for _, weight in form.terms])
    limit, remainder = divmod(-form.constant, divisor)
    if exact and remainder:
        return False
    if form.terms[0][1] > 0:
        terms = form.terms if divisor == 1 else tuple([(i, w // divisor) for i, w in form.terms])
        return Test(terms, limit, exact), True
    terms = tuple([(i, -w // divisor) for i, w in form.terms])
    return (Test(terms, -limit, True), True) if exact else (Test(terms, -limit - 1, False), False)
