"""Polarity analysis: which quantities a request reads, and whether it would like more of each, or less.

The model is cut to fit. A component that nothing leans towards is left out, and a quantity that
leans one way need only be bounded from that side.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from clinic_solver.model.expressions import terms
from clinic_solver.model.expressions.evaluation import nodes
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.terms import Cond, Num, Variable, low, variable

from .outset import Outset
from .request import Request
from .scope import LayoutScope, Measure

MORE, LESS = 1, -1
EITHER = (MORE, LESS)
TESTS = ("card_met", "reachable", "works", "can_reach")


def _pulls(term: object) -> Iterator[tuple[Num | Cond, Sequence[int]]]:
    """The parts of a term, and the ways in which each may have to move for the term to grow."""
    match term:
        case terms.Sum():
            yield from ((part, [MORE if weight > 0 else LESS]) for part, weight in term.terms)
        case terms.AtMostZero():
            yield term.value, [LESS]
        case terms.IsZero():
            yield term.value, [LESS] if low(term.value) >= 0 else EITHER
        case terms.Not():
            yield term.inner, [LESS]
        case terms.Within():
            yield term.inner, [MORE]
        case terms.All():
            yield from ((part, [MORE]) for part in term.parts)
        case terms.Largest():
            yield from ((term.left, [MORE]), (term.right, [MORE]))
        case terms.Either():
            yield from ((term.then, [MORE]), (term.otherwise, [MORE]))
            yield term.test, [MORE] if low(term.then - term.otherwise) >= 0 else EITHER
        case terms.Product():
            yield from ((term.left, EITHER), (term.right, EITHER))
        case terms.Quotient():
            steady = isinstance(term.bottom, int) and term.bottom > 0
            yield from ((term.top, [MORE] if steady else EITHER), (term.bottom, EITHER))


class Polarity(LayoutScope):
    def __init__(self, outset: Outset, request: Request) -> None:
        super().__init__(outset, request.any_play)
        self._measures: dict[Variable, Measure] = {}
        self.ways: dict[Measure, set[int]] = {}
        self.deciding: dict[Measure, set[int]] = {}  # the same, up to the point where cost is settled
        for condition in request.require:
            self._lean(condition.condition(self), deciding=True)
        settled = False
        for objective in request.objectives:
            self._lean(objective.gain(self), deciding=not settled)
            settled = settled or self._is_least_cost(objective)

    def measure(self, measure: Measure) -> Num | Cond:
        stand_in = variable(measure.name, -(10**6) if measure.name == "layout_score" else 0, 10**6)
        self._measures[stand_in] = measure
        self.ways[measure] = set()
        return stand_in >= 1 if measure.name in TESTS else stand_in

    def _lean(self, root: Num | Cond, deciding: bool) -> None:
        ways: dict[object, set[int]] = defaultdict(set, {root: {MORE}})
        for term in reversed(list(nodes(root))):
            for part, pulls in _pulls(term):
                ways[part] |= {way * pull for way in ways[term] for pull in pulls}
            if isinstance(term, Variable) and term in self._measures:
                self.ways[self._measures[term]] |= ways[term]
                if deciding:
                    self.deciding.setdefault(self._measures[term], set()).update(ways[term])

    def _is_least_cost(self, objective: Objective) -> bool:
        return objective.expression.names == {"cost"} and -objective.gain(self) is self.name("cost")

    def names(self, name: str) -> bool:
        return any(measure.name == name for measure in self.ways)

    def leans(self, name: str, way: int) -> bool:
        return any(measure.name == name and way in ways for measure, ways in self.ways.items())
