"""The quantities and functions that expressions read from a clinic, as terms."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from functools import cache, cached_property, partial
from typing import TypeAlias

from clinic_solver.model.base.movement import OPEN_GROUND
from clinic_solver.model.base.treatments import FEE
from clinic_solver.model.declarations.kinds import Target, TileKind
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.clinic_functions import NO_WAY
from clinic_solver.model.expressions.coverage import outside_pages
from clinic_solver.model.expressions.measures import ROOM, UNREACHABLE
from clinic_solver.model.expressions.scenes import Uncovered
from clinic_solver.model.expressions.terms import Cond, Num, any_of, either, equal, high, total, weighted
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS

from . import probes
from .buildings import Buildings
from .clinic import is_module, is_storey
from .formula import Flag, identity, may, no
from .parking import Parking
from .rooms import Rooms
from .walking import Graph, Ways

Where: TypeAlias = Space | Mapping[Space, Flag]  # a space, or a flag for each that it may be


def _choices(where: Where) -> Mapping[Space, Flag]:
    return {where: 1} if isinstance(where, Space) else where


def _key(where: Where | str | None) -> Hashable:
    return tuple(map(identity, where.values())) if isinstance(where, Mapping) else where


def card_shapes(rules: Rules) -> list[frozenset[Space]]:
    """The ways to lay the card."""
    return [shape for target in rules.all(Target) for shape in target.shapes(rules)]


class Measures:
    """Each has the name and the meaning of the referee's own."""

    def __init__(self, buildings: Buildings) -> None:
        self.buildings, self.clinic, self.formula = buildings, buildings.clinic, buildings.formula
        self.rooms, self.parking = Rooms(buildings), Parking(self.clinic)
        self._score: Callable[[TileKind, int, bool], int] = cache(partial(probes.score, self.clinic.book))
        self._ways: dict[Hashable, Ways] = {}

    def count(self, names: Collection[str], floor: int | None = None, at: Where | str | None = None) -> Num:
        if isinstance(at, Mapping):
            return total(either(there > 0, self.count(names, floor, space)) for space, there in at.items())
        return total(
            there
            for kind, space, there in self.clinic.components()
            if kind.name in names and floor in (None, space.floor) and at in (None, space)
        )

    def working_rooms(self, service: str | None = None) -> Num:
        return total(self.rooms.working(service).values())

    def upkeep(self) -> Num:
        due = cache(partial(probes.upkeep, self.clinic.book))
        return weighted((there, due(kind, space.floor)) for kind, space, there in self.clinic.components())

    def fee_bonus(self, source: str | None = None) -> Num:
        """A component adds to the fee of rooms adjacent to it or in its stack, whatever else does."""
        clinic, parts = self.clinic, []
        for modifier in clinic.rules.modifiers(FEE):
            if any(modifier in page.declarations for page in outside_pages(clinic.rules)):
                raise Uncovered(f"what the rule {modifier.rule.id} adds to fee_bonus")
        for room, works in self.rooms.working().items():
            for space in (s for s in clinic.spaces if s.touches(room) or s.on(0) == room.on(0)):
                for kind, there in clinic.parts.get(space, ()):
                    named = kind.name == source if source else not is_storey(kind)
                    if named and (extra := probes.fee_added(clinic.rules, kind, space, room)):
                        parts.append((self.formula.all([works, there]), extra))
        return weighted(parts)

    def room_score(self, floor: int) -> int:
        """What a treatment room gains by working."""
        room = self.clinic.rules.tiles[ROOM]
        return self._score(room, floor, True) - self._score(room, floor, False)

    def other_scores(self) -> Iterator[tuple[Flag, int]]:
        """What the components score beside `room_score`, which is nothing unless the box says so."""
        for kind, space, there in self.clinic.components():
            yield there, (idle := self._score(kind, space.floor, False))
            if kind.module and kind.name != ROOM and (gain := self._score(kind, space.floor, True) - idle):
                yield self.rooms.works(kind, space), gain

    @cached_property
    def shapes(self) -> list[frozenset[Space]]:
        return card_shapes(self.clinic.book)

    def filled(self, space: Space) -> Flag:
        return self.clinic.at(space, is_storey)

    @cached_property
    def card_met(self) -> Flag:
        return self.formula.any(self.formula.all(map(self.filled, sorted(shape))) for shape in self.shapes)

    def card_score(self) -> Num:
        card = self.clinic.rules.game.card
        return card.missed + self.card_met * (card.met - card.missed) if card else 0

    def ways(
        self, start: Where | str, person: str = "patient", adding: str | None = None, at: Where | None = None
    ) -> Ways:
        if (key := (_key(start), person, adding, _key(at))) not in self._ways:
            self.clinic.rules.cite(OPEN_GROUND)
            spaces = _choices(at).items() if at is not None else ()
            extra = {(s, str(adding)): self.formula.all([f, self.clinic.at(s, is_module)]) for s, f in spaces}
            graph = Graph(self.clinic, person, extra)
            self._ways[key] = Ways(graph, start if isinstance(start, str) else _choices(start))
        return self._ways[key]

    def reachable(self) -> Cond:
        formula, reached = self.formula, self.ways(PRE_ADMISSIONS).reached
        rooms = self.rooms.working().items()
        return formula.any(formula.all([works, no(reached.get(space, 0))]) for space, works in rooms) <= 0

    def walks(self, exact: bool = True) -> dict[Space, Num]:
        """A patient's time to each room, or 0 if it does not work. Unless `exact` it may be more."""
        formula, ways, walks = self.formula, self.ways(PRE_ADMISSIONS), {}
        reached, times = (ways.reached, ways.times) if exact else ways.detours()
        for space, works in self.rooms.working().items():
            there, time = reached.get(space, 0), ways.graph.trip(times.get(space, 0))
            walks[space] = walk = formula.number(0, max(high(time), UNREACHABLE))
            formula.require(walk <= 0, no(works))
            formula.require(equal(walk, UNREACHABLE), works, no(there))
            formula.require(equal(walk, time), works, there)
        return walks

    def works(self, space: Where) -> Cond:
        return any_of(
            (there > 0) & (self.rooms.works(kind, s) > 0)
            for s, there in _choices(space).items()
            for kind, _ in self.clinic.covers.get(s, ())
            if kind.module
        )

    def floor_of(self, space: Where) -> Num:
        return weighted((there, s.floor) for s, there in _choices(space).items())

    def adjacent(self, one: Where, other: Where) -> Cond:
        ones, others = _choices(one).items(), _choices(other).items()
        return any_of((here > 0) & (there > 0) for a, here in ones for b, there in others if a.touches(b))

    def can_reach(self, end: Where, start: Where | str = OUTSIDE, person: str = "patient") -> Cond:
        reached = self.ways(start, person).reached
        return any_of((there > 0) & (reached.get(space, 0) > 0) for space, there in _choices(end).items())

    def travel_time(
        self,
        start: Where | str,
        end: Where,
        person: str = "patient",
        adding: str | None = None,
        at: Where | None = None,
    ) -> Num:
        ways = self.ways(start, person, adding, at)
        time: Num = NO_WAY
        for space, there in _choices(end).items():
            if may(reached := ways.reached.get(space, 0)):
                time = either((there > 0) & (reached > 0), ways.graph.trip(ways.times[space]), time)
        return time
