"""Trips that do not take the quickest way. They matter only to a question that rewards spending time."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf

from clinic_solver.model.base.move import Moves
from clinic_solver.model.base.trips import Trip, routed
from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.coverage import POSITION_FUNCTIONS
from clinic_solver.model.expressions.evaluation import Node, Term, nodes
from clinic_solver.model.expressions.language import Expression, Value
from clinic_solver.model.expressions.quantities import TALLIES, Quantities, identifier
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.terms import (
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
    high,
    low,
    variable,
)
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Spot
from clinic_solver.model.state.survey import Survey

LONGEST_DETOUR = 10**7  # more steps than a scenario file has room to list
_MOST_STOPS = 16
_NEVER_NEGATIVE = {"money", "time", "count", "working_rooms", *map(identifier, TALLIES)}

Trend = frozenset[int]  # holds 1 if a value may rise as trips get longer, and -1 if it may fall
_FLAT, _EITHER_WAY = Trend(), Trend({1, -1})


class _AnyOutcome(Quantities):
    """Every quantity as an unknown of its own. Longer trips change only `time` and `score`."""

    def name(self, name: str) -> Value:
        value = super().name(name)
        if name == "goal_met":  # made of other names
            return value
        return _any(name) > 0 if isinstance(value, bool) else _any(name)

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        value = super().call(name, args, keywords)
        if name not in POSITION_FUNCTIONS:
            return value
        return _any(name) > 0 if isinstance(value, bool) else _any(name)


def _any(name: str) -> Variable:
    return variable(name, 0 if name in _NEVER_NEGATIVE else -inf)


def _times(trend: Trend, factor: Num) -> Trend:
    signs = [sign for sign, possible in ((1, high(factor) > 0), (-1, low(factor) < 0)) if possible]
    return Trend(way * sign for way in trend for sign in signs)


def _trend(term: Num | Cond) -> Trend:
    found: dict[Term, Trend] = {}

    def of(part: Num | Cond) -> Trend:
        return _FLAT if isinstance(part, int) else found[part]

    def step(node: Node) -> Trend:
        match node:
            case Variable():
                return {"time": Trend({1}), "score": Trend({-1})}.get(node.name, _FLAT)
            case Sum():
                return _FLAT.union(*(_times(of(part), weight) for part, weight in node.terms))
            case Product():
                return _times(of(node.left), node.right) | _times(of(node.right), node.left)
            case Quotient():
                return _EITHER_WAY if of(node.bottom) else _times(of(node.top), node.bottom)
            case Largest():
                return of(node.left) | of(node.right)
            case Either():
                return of(node.then) | of(node.otherwise) | _times(of(node.test), node.then - node.otherwise)
            case Within():
                return of(node.inner)
            case AtMostZero():
                return _times(of(node.value), -1)
            case IsZero():
                return _EITHER_WAY if of(node.value) else _FLAT
            case Not():
                return _times(of(node.inner), -1)
            case All():
                return _FLAT.union(*map(of, node.parts))

    for node in nodes(term):
        found[node] = step(node)
    return of(term)


def rises(terms: Iterable[Num | Cond]) -> bool:
    """Whether any of these may rise, or come to hold, as the variable called `time` grows."""
    return any(1 in _trend(term) for term in terms)


def rewards_time(table: Table, require: Sequence[Expression], objectives: Sequence[Objective]) -> bool:
    """Whether a longer trip could meet a condition, or raise an objective, where the quickest does not."""
    scope = _AnyOutcome(table)
    return rises([*(c.condition(scope) for c in require), *(o.gain(scope) for o in objectives)])


def _longer(survey: Survey, trip: Trip, extra: int, budget: Budget) -> Decision | None:
    """The same move by a way that takes exactly `extra` more time."""
    stops: list[Spot] = [*survey.board.spaces(), *survey.modules, *sorted(survey.clinic.entrances)]
    seen: set[tuple[Spot, int]] = set()
    ways: deque[tuple[Spot, ...]] = deque([()])
    while ways and not budget.spent and len(via := ways.popleft()) < _MOST_STOPS:
        for stop in stops:
            longer = routed(survey, replace(trip.decision, via=(*via, stop)), trip.escort)
            if longer is None or longer.route is None or longer.time > trip.time + extra:
                continue
            if longer.time == trip.time + extra:
                return longer.decision
            if (state := (stop, sum(leg.time for leg in longer.route.legs))) not in seen:
                seen.add(state)
                ways.append((*via, stop))
    return None


def with_detour(
    table: Table, play: Sequence[Decision], extra: int, budget: Budget
) -> Iterator[list[Decision]]:
    """The play with one of its trips, each in turn, lengthened by `extra` time."""
    trips = Moves(table).trips
    for index, decision in enumerate(play):
        trip = trips.get(decision.once())
        if trip and trip.route and (longer := _longer(table.survey, trip, extra, budget)):
            others = [replace(decision, count=decision.count - 1)] * (decision.count > 1)
            yield [*play[:index], *others, longer, *play[index + 1 :]]
