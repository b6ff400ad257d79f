"""Which quantities a request reads, and whether it would like more of each, less, or either.

The model is cut to fit. A component that nothing leans towards is left out, and a quantity that
leans one way need only be bounded from that side.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions import terms
from clinic_solver.model.expressions.evaluation import nodes
from clinic_solver.model.expressions.language import Value, as_number
from clinic_solver.model.expressions.measures import MEASURES, NARROWED, subject
from clinic_solver.model.expressions.quantities import Quantities, components_called, count_arguments
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.terms import Cond, Num, Variable, low, variable
from clinic_solver.model.state.board import Place
from clinic_solver.model.text.names import Names

from .request import Request

MORE, LESS = 1, -1
EITHER = (MORE, LESS)
TESTS = ("card_met", "reachable")
OF_LAYOUT = (
    "cost",
    "build_actions",
    "layout_score",
    "working_rooms",
    "card_met",
    "money",
    "expenses",
    *MEASURES,
)


class Measure(NamedTuple):
    """A quantity of the layout, narrowed by the arguments of its call."""

    name: str
    about: frozenset[str] = frozenset()  # kinds of component, or a service
    floor: int | None = None
    at: Place | None = None


def _other_score(quantities: Quantities) -> Num:
    return as_number(quantities.name("score")) - as_number(quantities.name("layout_score"))


class Reader:
    """A scope that turns names into measures. `idle` answers for whatever building leaves alone."""

    def __init__(self, idle: Quantities) -> None:
        self.idle = idle
        self.of_play: dict[str, Callable[[Quantities], Value]] = {}  # what was read that play may change
        self._values: dict[Measure, Num | Cond] = {}

    def measure(self, measure: Measure) -> Num | Cond:
        raise NotImplementedError

    def read(self, measure: Measure) -> Num | Cond:
        if measure not in self._values:
            self._values[measure] = self.measure(measure)
        return self._values[measure]

    def name(self, name: str) -> Value:
        if name in OF_LAYOUT:
            return self.read(Measure(name))
        value = self.idle.name(name)
        if name == "score":
            self.of_play[name] = _other_score
            return as_number(self.name("layout_score")) + _other_score(self.idle)
        self.of_play[name] = lambda quantities: quantities.name(name)
        return value

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        rules = self.idle.table.rules
        if name in NARROWED:
            return self.read(Measure(name, frozenset([subject(rules, name, args, keywords)])))
        value = self.idle.call(name, args, keywords)
        if name != "count":
            return value
        what, floor, at = count_arguments(args, keywords)
        names = Names(rules)
        try:
            kinds = components_called(names, what)
        except ScenarioError:  # the referee has just counted it, so it is something else on the table
            kinds = None
        if kinds is None:
            self.of_play[f"the count of {what}"] = lambda quantities: quantities.call(name, args, keywords)
            return value
        return self.read(Measure(name, frozenset(kinds), floor, None if at is None else names.place(at)))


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


class Leanings(Reader):
    def __init__(self, idle: Quantities, request: Request) -> None:
        super().__init__(idle)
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
            if isinstance(term, Variable):
                self.ways[self._measures[term]] |= ways[term]
                if deciding:
                    self.deciding.setdefault(self._measures[term], set()).update(ways[term])

    def _is_least_cost(self, objective: Objective) -> bool:
        return objective.expression.names == {"cost"} and -objective.gain(self) is self.name("cost")

    def names(self, name: str) -> bool:
        return any(measure.name == name for measure in self.ways)

    def leans(self, name: str, way: int) -> bool:
        return any(measure.name == name and way in ways for measure, ways in self.ways.items())
