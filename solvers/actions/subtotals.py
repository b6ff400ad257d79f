"""Restates long sums by their subtotals.

Income is a sum over every room, patient and doctor. Stated that way, CP-SAT learns one fact about
each placing of the rooms. Stated by how many of each patient are treated, it learns one for all.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from statistics import mode

from clinic_solver.model.expressions.evaluation import Term, nodes
from clinic_solver.model.expressions.terms import (
    Cond,
    Largest,
    Num,
    Number,
    Product,
    Sum,
    Within,
    high,
    low,
    maximum,
    weighted,
    within,
)
from clinic_solver.model.symbolic.formula import (
    Formula,
    one,
)


def weights_of(value: Num) -> tuple[int, dict[Number, int]]:
    """A sum with its brackets multiplied out."""
    constant, weights, todo = 0, dict[Number, int](), [(value, 1)]
    while todo:
        part, weight = todo.pop()
        if isinstance(part, int):
            constant += part * weight
        elif isinstance(part, Sum):
            constant += part.constant * weight
            todo += [(term, inner * weight) for term, inner in part.terms]
        elif isinstance(part, Within):
            todo.append((part.inner, weight))
        else:
            weights[part] = weights.get(part, 0) + weight
    return constant, weights


class Subtotals:
    def __init__(self, formula: Formula) -> None:
        self.formula = formula
        self._seen: set[Term] = set()
        self._groups: list[tuple[list[Number], Num]] = []

    def straighten(self, term: Num | Cond) -> None:
        """States the linear bounds of each product and maximum, which a light relaxation leaves out."""
        for node in nodes(term, self._seen):
            self._seen.add(node)
            if isinstance(node, Product):
                for a, b in product((low, high), repeat=2):
                    x, y = int(a(node.left)), int(b(node.right))
                    plane = node.left * y + node.right * x - x * y
                    self.formula.require(node >= plane if a is b else node <= plane)
            elif isinstance(node, Largest):
                left, right = self.restated(node.left), self.restated(node.right)
                first = one(left >= right)
                self.formula.require(node <= left + int(high(right - left)) * (1 - first))
                self.formula.require(node <= right + int(high(left - right)) * first)

    def add(self, members: Sequence[Num], most: float) -> Num:
        """An unknown for their sum, which from now on stands in for them."""
        subtotal = self.formula.define(weighted((member, 1) for member in members), 0, most)
        self._groups.append(([member for member in members if not isinstance(member, int)], subtotal))
        return subtotal

    def restated(self, value: Num) -> Num:
        if isinstance(value, Largest):
            return maximum(self.restated(value.left), self.restated(value.right))
        constant, weights = weights_of(value)
        parts: list[tuple[Num, int]] = [(constant, 1)]
        for members, subtotal in self._groups:
            if weights.keys().isdisjoint(members):
                continue
            if weight := mode(weights.get(member, 0) for member in members):
                parts.append((subtotal, weight))
                for member in members:
                    weights[member] = weights.get(member, 0) - weight
        return within(weighted([*parts, *weights.items()]), low(value), high(value))
