"""The quickest ways through an unknown clinic: the movement graph, with a condition on each edge."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import permutations
from typing import Any, NamedTuple, TypeVar

from clinic_solver.model.base.facts import PERSON, ROOM, fitted
from clinic_solver.model.base.movement import LEG, OPEN_GROUND, PASSABLE, RIDES, STEP, TO_ENTRANCE, TRIP, WALK
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.sources import Setting
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
    all_of,
    any_of,
    equal,
    high,
    implies,
    not_,
    variable,
)
from clinic_solver.model.state.board import Space

from .any_clinic import AnyClinic

T = TypeVar("T")


class Edge(NamedTuple):
    start: Space | None  # None: from where the traveller waits
    end: Space
    open: Cond
    how: str  # a leg, "ride", "start", or "gate" for the way to a helipad


class _Strict(Scene):
    """Refuses a rule that reads more of the clinic than it has been told: a default would prove too much."""

    def fact(self, fact: Fact[T]) -> T:
        if fact.read and fact not in self.given:
            cause = f"a claim over clinics cannot follow the {self[PERSON]}, whose way reads '{fact.name}'"
            raise ScenarioError(cause, "Use another traveller, or 'clinic route' on one clinic.")
        return super().fact(fact)


class AnyMap:
    """The clinic as one kind of traveller finds it. `added` gives a fitting that is there on top."""

    def __init__(self, clinic: AnyClinic, person: str, added: Mapping[tuple[Space, str], Cond]) -> None:
        self.clinic, self.rules, self.person, self.added = clinic, clinic.rules, person, added
        self.rules.cite(OPEN_GROUND)
        self._legs: dict[tuple[Space, str], Num] = {}
        indoors = clinic.where(
            lambda kind: kind.site is Site.STOREY and (kind.module or self._passable(kind))
        )
        blocked = clinic.where(lambda kind: not kind.crossable)
        self.indoors = indoors
        self.walkable = {s: indoors[s] | (not s.floor and not_(blocked[s])) for s in clinic.spaces}
        gates = clinic.where(lambda kind: kind.gate and self.rules.people[person].helipad)
        self.helipads = {s: gates[s] & clinic.module[s.below] for s in clinic.spaces if s.floor}

    def ask(self, point: Point, facts: Mapping[Fact[Any], object]) -> Num:
        return _Strict(self.rules, {PERSON: self.person, **facts})[point]

    def _passable(self, kind: TileKind) -> bool:
        return bool(self.ask(PASSABLE, {ROOM: kind.family}))

    def _fitted(self, space: Space, name: str) -> Cond:
        return self.clinic.fitted(space, name) | self.added.get((space, name), False)

    def _inside(self, space: Space) -> dict[Fact[Any], object]:
        names = (name for name, kind in self.rules.tiles.items() if kind.site is Site.FITTING)
        return {fitted(name): self._fitted(space, name) for name in names}

    def time(self, edge: Edge, zone: str | None) -> Num:
        """Asked for only when a claim is about time, so that others do not touch its readings."""
        assert isinstance(RIDES.rule, Setting)
        if edge.how in ("ride", "start"):
            return self.rules.number(RIDES.rule) if edge.how == "ride" else 0
        walk = self.ask(TO_ENTRANCE, {ROOM: zone}) if edge.start is None else 0
        if edge.how != "gate" and (edge.end, edge.how) not in self._legs:
            self._legs[edge.end, edge.how] = self.ask(STEP, {LEG: edge.how, **self._inside(edge.end)})
        return walk + self._legs.get((edge.end, edge.how), 0)

    def holds(self, space: Space) -> Cond:
        """Whether the traveller can be on the space at all."""
        return self.walkable[space] | self.helipads.get(space, False)

    @cached_property
    def edges(self) -> list[Edge]:
        """Steps, the way down from a helipad, and rides between conveyors in line."""
        clinic, edges = self.clinic, []
        for end in clinic.spaces:
            for start in clinic.around(end):
                usable = self.walkable if start.floor == end.floor else self.indoors
                edges.append(Edge(start, end, usable[start] & usable[end], "step"))
        edges += [Edge(space, space.below, pad, "helipad") for space, pad in self.helipads.items()]
        for name in (name for name, kind in self.rules.tiles.items() if kind.linked):
            stops = {space: self._fitted(space, name) for space in clinic.spaces}
            rides = {space: stops[space] & (self.ask(RIDES, self._inside(space)) > 0) for space in stops}
            lines = [(a, b) for a, b in permutations(stops, 2) if a.in_line_with(b)]
            edges += [Edge(a, b, rides[a] & stops[b], "ride") for a, b in lines]
        return edges

    def ways_in(self, zone: str) -> Iterator[Edge]:
        """From a zone by each entrance and helipad, if it is a gateway for this traveller."""
        found = self.rules.zones[zone]
        if found.gateway and (not found.holds or self.person in found.holds):
            for road, built in self.clinic.entrances.items():
                yield Edge(None, road.space, built > 0, "entrance")
            yield from (Edge(None, space, pad, "gate") for space, pad in self.helipads.items())


class Ways:
    """Where one traveller gets from one start, and how soon."""

    def __init__(self, map: AnyMap, first: list[Edge], zone: str | None) -> None:
        self.map, self.edges, self.zone = map, [*first, *map.edges], zone

    @cached_property
    def costs(self) -> list[Num]:
        return [self.map.time(edge, self.zone) for edge in self.edges]

    @cached_property
    def reached(self) -> dict[Space, Cond]:
        spaces = self.map.clinic.spaces
        sources = {s: any_of(e.open for e in self.edges if e.start is None and e.end == s) for s in spaces}
        return self.map.clinic.spread(sources, [(e.start, e.end, e.open) for e in self.edges if e.start])

    @cached_property
    def times(self) -> Mapping[Space, Num]:
        """No edge offers a quicker way, and some edge from a space of lower rank gives exactly this one."""
        clinic, reached = self.map.clinic, self.reached
        longest = len(clinic.spaces) * max(map(high, self.costs))  # no quickest way enters a space twice
        time = {space: variable("time", 0, longest) for space in clinic.spaces}
        rank = {space: variable("rank", 0) for space in clinic.spaces}
        exact: dict[Space, list[Cond]] = {space: [] for space in clinic.spaces}
        for (start, end, open_, _), cost in zip(self.edges, self.costs, strict=True):
            usable, arrival = (open_ & reached[start], time[start] + cost) if start else (open_, cost)
            clinic.facts.append(implies(usable, time[end] <= arrival))
            exact[end].append(usable & equal(time[end], arrival) & (not start or rank[start] < rank[end]))
        clinic.facts += [implies(reached[space], any_of(ways)) for space, ways in exact.items()]
        return time

    def trip(self, walk: Num) -> Num:
        return self.map.ask(TRIP, {WALK: walk})

    def no_slower_than(self, other: Ways) -> tuple[Cond, Cond]:
        """A premise and what follows from it by induction on paths, which z3 cannot do by itself.

        If every edge that the other can use is open here and no slower, then no space is further.
        """
        if [edge[:2] for edge in self.edges] != [edge[:2] for edge in other.edges]:
            return False, True
        couples = zip(self.edges, self.costs, other.edges, other.costs, strict=True)
        better = (implies(theirs.open, ours.open & (quick <= slow)) for ours, quick, theirs, slow in couples)
        sooner = (
            implies(other.reached[s], self.reached[s] & (self.times[s] <= other.times[s]))
            for s in self.reached
        )
        return all_of(better), all_of(sooner)
