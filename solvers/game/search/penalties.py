"""The penalised objective: what the question asks for, less a penalty for each condition not yet met."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple, cast

from clinic_solver.model.base.actions import PER_ROUND
from clinic_solver.model.declarations.kinds import Counter
from clinic_solver.model.expressions.language import Expression, Value, parse
from clinic_solver.model.expressions.measures import MEASURES
from clinic_solver.model.expressions.quantities import (
    TALLIES,
    Quantities,
    components_called,
    count_arguments,
    identifier,
)
from clinic_solver.model.expressions.syntax import COMPARISONS, Call, Chain, Name, Syntax
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.symbolic.measures import card_shapes
from clinic_solver.model.text.names import Names

from ..problem import Problem, part, subtrees
from ..value.premises import Premises
from . import landmarks
from .card import Card
from .context import Context
from .landmarks import Landmark
from .nodes import Node

_OF_THE_CLINIC = {"card_met", "working_rooms", "layout_score", *MEASURES}
_FINE_GRAINED = {"money", "popularity", "time", "score", "income", "expenses", "cost", "layout_score"}
_HARDER, _HARDEST = 3, 40  # times the lure after each failure, up to so many points
_PAST_MENDING = 20  # steps
_CARD_LURE = 0.1  # of the usual, since the value network knows what a card costs
_CARD = parse("card_met")


def _unit(tree: Syntax) -> int:
    """How much of a quantity makes one step."""
    return 10 if any(isinstance(t, Name) and t.name in _FINE_GRAINED for t in subtrees(tree)) else 1


class Pressure(NamedTuple):
    """How hard a search is pushed towards the question. The planner tunes it from one search to the next."""

    lure: float = 4  # points for each step towards the conditions, at any time
    push: float = 12  # and for each step by which the line is behind its schedule
    due: float = 0.8  # the share of the game after which the schedule has them all met
    greed: float = 10  # points for each unit of an objective other than the score
    card: bool = False  # a card that is not required is pursued as if it were
    pace: float = 3.5  # components of a card that are left for each round to come

    def varied(self, chance: Random, harder: bool) -> Pressure:
        """Pressed `harder`, the score soon counts for little. Past that, it starts again from less."""

        def scaled(value: float, by: float = 1) -> float:
            return float(value * by * 2 ** chance.gauss(0, 0.3 if harder else 0.7))

        step = 1 if not harder else _HARDER if self.lure < _HARDEST else 1 / _HARDER**2
        due = min(max(self.due + chance.gauss(-0.1 * harder, 0.15), 0.4 if harder else 0.15), 1)
        pace = min(max(self.pace + chance.gauss(-0.3 * harder, 0.5), 2), 4.5)
        greed = scaled(scaled(self.greed))
        return Pressure(scaled(self.lure, step), scaled(self.push, step**0.5), due, greed, self.card, pace)


class Penalties:
    """Also the scope in which expressions read a game that is not over."""

    def __init__(self, context: Context, start: Table, problem: Problem) -> None:
        self.context, self.problem, self.names = context, problem, Names(context.rules)
        self.start, self.pressure = start, Pressure()
        self.table, self.premises, self.worth = start, context.atlas[start.clinic], 0.0
        self._counters = {identifier(counter.name): counter.name for counter in context.rules.all(Counter)}
        self._tallies = {identifier(name): name for name in TALLIES}
        self._counts: dict[object, Callable[[], Value]] = {}
        self.card = Card(context.rules, context.until) if card_shapes(context.rules) else None
        self._wanted: set[str] = set()
        others = [
            condition for condition in problem.require if not (self.card and condition.tree == _CARD.tree)
        ]
        self._card_required = len(others) < len(problem.require)
        self._shortfalls = [self._shortfall(condition, condition.tree) for condition in others]
        first = problem.objectives[0] if problem.objectives else None
        self.objective = (
            None if not first or (first.sign, first.expression.tree) == (1, Name("score")) else first
        )
        aim = self.objective
        self._towards = self._landmarks(aim.expression, aim.expression.tree) if aim and aim.sign > 0 else []
        self._unit = _unit(aim.expression.tree) if aim else 1
        self.optional_card = bool(self.card) and not any("card_met" in c.names for c in problem.require)
        self._at_first, self._actions = 0.0, context.rules.number(PER_ROUND) + 1

    @property
    def needed(self) -> bool:
        """Whether there is more to the question than the score."""
        return self.unforeseen or self._card_required

    @property
    def unforeseen(self) -> bool:
        """Whether there is more to it than the score and a required card, which the network knows."""
        return bool(self._shortfalls or self.objective or self.optional_card)

    def apply(self, pressure: Pressure) -> None:
        self.pressure, self.context.guide = pressure, self.merit
        self.context.wanted, self.context.seeking = frozenset(self._wanted), bool(self._shortfalls)
        pursued = self._card_required or (self.optional_card and pressure.card)
        self.context.pursue(self.card if pursued else None)
        self.context.pace = pressure.pace
        self.table, self.premises, self.worth = self.start, self.context.atlas[self.start.clinic], 0
        self._at_first = self.shortfall()

    def shortfall(self) -> float:
        return sum([shortfall() for shortfall in self._shortfalls])

    def missed(self, node: Node) -> float:
        self.table, self.premises, self.worth = node.table, self.context.atlas[node.table.clinic], node.worth
        card = self.context.card
        lag = card.lag(self.table, self.premises, self.pressure.pace) if card else ()
        return self.shortfall() + sum(lag)

    def merit(self, worth: float, table: Table, premises: Premises) -> float:
        self.table, self.premises, self.worth = table, premises, worth
        pressure, start = self.pressure, self.start
        merit = worth
        if self.objective:
            nearing = sum(mark.distance(table, premises) for mark in self._towards)
            gain = (known(self.objective.gain(self)) - 0.3 * nearing) / self._unit
            merit = 0.5 * worth + pressure.greed * gain
        if shortfall := self.shortfall():
            played = (table.round - start.round) * self._actions + len(table.done)
            share = (
                played / ((self.context.until + 1 - start.round) * self._actions)
                if table.step != "end"
                else 1
            )
            behind = max(shortfall - self._at_first * max(1 - share / pressure.due, 0), 0)
            merit -= pressure.lure * shortfall + pressure.push * behind
        if (card := self.context.card) and (lag := card.lag(table, premises, pressure.pace)).steps:
            merit -= _CARD_LURE * pressure.lure * lag.steps + pressure.push * lag.behind
        return merit

    def name(self, name: str) -> Value:
        table = self.table
        if name in ("money", "popularity", "time"):
            return table.accounts[name]
        if name == "score":
            return round(self.worth)
        if name in self._tallies:
            return table.tally.get(self._tallies[name], 0)
        if name in self._counters:
            return table.counters.get(self._counters[name], 0)
        if name in _OF_THE_CLINIC:
            return self._of_the_clinic(name, lambda clinic: clinic.name(name))
        return Quantities(table).name(name)

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        key = (name, *args, *keywords.items())
        if name != "count":
            return self._of_the_clinic(key, lambda clinic: clinic.call(name, args, keywords))
        if key not in self._counts:
            self._counts[key] = self._counter(*count_arguments(args, keywords))
        return self._counts[key]()

    def _of_the_clinic(self, key: object, read: Callable[[Quantities], Value]) -> Value:
        if key not in self.premises.memo:
            self.premises.memo[key] = read(Quantities(self.premises.table))
        return cast(Value, self.premises.memo[key])

    def _kinds(self, what: str) -> set[str] | None:
        return (
            None
            if what.strip().casefold().removesuffix("s") == "car"
            else components_called(self.names, what)
        )

    def _counter(self, what: str, floor: int | None, at: str | None) -> Callable[[], Value]:
        if self._kinds(what):
            return lambda: self._of_the_clinic(
                (what, floor, at), lambda clinic: clinic.count(what, floor, at)
            )
        last: list[tuple[Table, Value]] = []

        def count() -> Value:
            if not last or last[0][0] is not self.table:
                last[:] = [(self.table, Quantities(self.table).count(what, floor, at))]
            return last[0][1]

        return count

    def _landmarks(self, expression: Expression, tree: Syntax) -> list[Landmark]:
        found = [mark for leaf in subtrees(tree) for mark in self._before(expression, leaf)]
        self._wanted.update(name for mark in found for name in mark.names)
        return found

    def _before(self, expression: Expression, leaf: Syntax) -> Iterator[Landmark]:
        rules, until = self.context.rules, self.context.until
        if leaf == _CARD.tree and self.card:
            yield landmarks.for_shapes(rules, self.card.shapes)
        elif isinstance(leaf, Name) and leaf.name in self._counters:
            yield from landmarks.for_counter(self.start, self._counters[leaf.name], until)
        elif isinstance(leaf, Call) and leaf.name == "count":
            args = [part(expression, arg).value(self) for arg in leaf.args]
            what, floor, at = count_arguments(
                args, {k: part(expression, v).value(self) for k, v in leaf.keywords}
            )
            if kinds := self._kinds(what):
                place = self.names.place(at) if at else None
                tiles = [rules.tiles[name] for name in sorted(kinds)]
                yield landmarks.for_component(
                    rules, tiles, floor, place if isinstance(place, Space) else None
                )
            elif at is None and what.strip().casefold().removesuffix("s") != "car":
                yield from landmarks.for_person(self.start, self.names.people(what)[0], until)

    def _never_falls(self, tree: Syntax) -> bool:
        return isinstance(tree, Name) and tree.name in (*self._tallies, *self._counters, "time")

    def _shortfall(self, condition: Expression, tree: Syntax) -> Callable[[], float]:
        """0 if it holds, and more the further it is from holding."""
        whole = part(condition, tree)
        if isinstance(tree, Chain) and tree.rest[0][0] in ("and", "or"):
            parts = [self._shortfall(condition, t) for t in (tree.first, *(t for _, t in tree.rest))]
            join = sum if tree.rest[0][0] == "and" else min
            return lambda: join([shortfall() for shortfall in parts])
        compared = isinstance(tree, Chain) and tree.rest[0][0] in COMPARISONS
        sides = (
            [part(condition, t) for t in (tree.first, *(t for _, t in tree.rest))]
            if isinstance(tree, Chain) and compared
            else []
        )
        unit, lasting = _unit(tree), [self._never_falls(side.tree) for side in sides]
        marks = [self._landmarks(condition, side.tree) for side in sides or [whole]]

        def distance() -> float:
            if whole.condition(self):
                return 0
            values = [value if isinstance(value := side.value(self), int) else 0 for side in sides]
            lowest = values.index(min(values)) if values else 0  # only the side that must rise has landmarks
            gap = sum(abs(a - b) for a, b in pairwise(values)) / unit
            if values and lasting[values.index(max(values))] and gap:
                return _PAST_MENDING + gap
            return 0.5 + gap + sum([mark.distance(self.table, self.premises) for mark in marks[lowest]])

        return distance
