"""The movement graph of a clinic that is not known yet, with a flag on each edge, and its quickest ways."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cached_property
from itertools import permutations
from typing import Any, NamedTuple, TypeAlias, TypeVar

import networkx as nx

from clinic_solver.model.base.facts import FLOOR, PERSON, ROOM, fitted
from clinic_solver.model.base.movement import (
    LEG,
    LEG_TIMES,
    PASSABLE,
    RIDE_TIME,
    RIDES,
    STEP,
    TO_ENTRANCE,
    TRIP,
    WALK,
    crosses_ground,
)
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.points import Fact, Point
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.scenes import Detached, Given, Uncovered
from clinic_solver.model.expressions.terms import Num, known, weighted
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person

from .clinic import SymbolicClinic, is_module, is_storey
from .formula import Flag, may, no

T = TypeVar("T")
Cases: TypeAlias = list[tuple[Flag, T]]  # exactly one flag is set


class _Unread(Uncovered):
    def __init__(self, person: str, fact: Fact[Any]) -> None:
        hint = "Use another traveller, or 'clinic route' on one clinic."
        super().__init__(f"the {person}, whose way reads '{fact.name}'", hint)
        self.fact = fact


class _Strict(Detached):
    """Refuses a rule that reads more of the clinic than it has been told: a default would prove too much."""

    def fact(self, fact: Fact[T]) -> T:
        if fact.read and fact not in self.given:
            raise _Unread(self.person.kind, fact)
        return super().fact(fact)


def _ask(rules: Rules, person: str, point: Point, facts: Given, **about: object) -> Num:
    return _Strict(rules, {PERSON: person, **facts}, person=Person(person), **about)[point]


def crossable(rules: Rules, kind: TileKind | None) -> bool:
    """Whether a ground space with this tile, or with none, can be walked over."""
    if crosses_ground(rules):
        return kind is None or kind.crossable
    return kind is not None and kind.module


def passable(rules: Rules, kind: TileKind, person: str = "patient") -> bool:
    """Whether a tile is walked through as a module is, up and down included."""
    return kind.module or (
        is_storey(kind) and bool(known(_ask(rules, person, PASSABLE, {ROOM: kind.family})))
    )


def open_ground(clinic: SymbolicClinic, space: Space) -> Flag:
    """Whether a ground space can be walked over."""
    if crossable(clinic.rules, None):
        return no(clinic.at(space, lambda kind: not crossable(clinic.rules, kind)))
    return clinic.at(space, lambda kind: crossable(clinic.rules, kind))


class Edge(NamedTuple):
    start: Space | None  # None: from where the traveller waits
    end: Space
    open: Flag
    how: str  # one of `LEG_TIMES`, "ride", "start", or "gate" for the way to a helipad


class Graph:
    """The clinic as one kind of traveller finds it. `extra` gives fittings that are there on top."""

    def __init__(
        self, clinic: SymbolicClinic, person: str, extra: Mapping[tuple[Space, str], Flag] | None = None
    ) -> None:
        self.clinic, self.formula, self.rules = clinic, clinic.formula, clinic.rules
        self.person, self.extra = person, extra or {}
        through = {kind for kind in clinic.kinds() if passable(self.rules, kind, person)}
        self.indoors = {space: clinic.at(space, through.__contains__) for space in clinic.spaces}
        self.walkable = {
            s: inside if s.floor else open_ground(clinic, s) for s, inside in self.indoors.items()
        }
        for kind in (kind for kind in through if not crossable(self.rules, kind)):
            raise Uncovered(f"the {kind.name}, which is passable and cannot be crossed")
        self._fittings = {fitted(k.name): k.name for k in self.rules.tiles.values() if k.site is Site.FITTING}
        self._entering: dict[Space, Cases[dict[str, int]]] = {}

    def fitted(self, space: Space, name: str) -> Flag:
        return self.formula.any([self.clinic.fitted(space, name), self.extra.get((space, name), 0)])

    def helipad(self, space: Space) -> Flag:
        """A roof tile always has a module under it, unless that has burnt down."""
        pad = self.clinic.at(space, lambda kind: kind.gate) if space.floor else 0
        return self.clinic.at(space.below, is_module) if may(pad) and isinstance(pad, int) else pad

    def entrance(self, space: Space) -> Flag:
        roads = (road for road in self.clinic.board.rim() if road.space == space)
        gate = self.formula.any(there for road in roads for there in self.clinic.holding(road, bool))
        return gate if crosses_ground(self.rules) else self.formula.all([gate, self.walkable[space]])

    def _values(self, fact: Fact[Any], space: Space) -> Cases[object] | None:
        clinic = self.clinic
        if fact in self._fittings:
            there = self.fitted(space, self._fittings[fact])
            return [(no(there), False), (there, True)]
        if fact is not ROOM:
            return None
        families = dict.fromkeys(kind.family for kind, _ in clinic.covers.get(space, ()))
        tiles: Cases[object] = [(clinic.at(space, lambda k: k.family == f), f) for f in families]  # noqa: B023
        return [*tiles, (no(clinic.at(space, bool)), "open ground")]

    def _cases(self, space: Space, read: Callable[[Given], T], facts: Given, *when: Flag) -> Cases[T]:
        """Asks the referee's rule once for each value of each fact of the space that it turns out to read."""
        try:
            return [(self.formula.all(when), read({FLOOR: space.floor, **facts}))]
        except _Unread as unread:
            if (values := self._values(unread.fact, space)) is None:
                raise
            branches = (({**facts, unread.fact: value}, flag) for flag, value in values if may(flag))
            return [case for more, flag in branches for case in self._cases(space, read, more, *when, flag)]

    def entering(self, space: Space) -> Cases[dict[str, int]]:
        """The time of each kind of leg into a space."""

        def read(facts: Given) -> dict[str, int]:
            legs = {leg: {**facts, LEG: leg} for leg in LEG_TIMES}
            return {leg: known(_ask(self.rules, self.person, STEP, legs[leg], place=space)) for leg in legs}

        if space not in self._entering:
            self._entering[space] = self._cases(space, read, {})
        return self._entering[space]

    def wait(self, zone: str) -> int:
        """The time from a zone to any entrance or helipad."""
        return known(_ask(self.rules, self.person, TO_ENTRANCE, {ROOM: zone}, place=zone))

    def trip(self, walk: Num) -> Num:
        return _ask(self.rules, self.person, TRIP, {WALK: walk}, place=None)

    def time(self, edge: Edge, zone: str | None) -> Cases[int]:
        wait = self.wait(zone) if zone and edge.start is None else 0
        if edge.how in LEG_TIMES:
            return [(case, wait + legs[edge.how]) for case, legs in self.entering(edge.end)]
        return [(1, self.rules.number(RIDE_TIME) if edge.how == "ride" else wait)]

    def _boards(self, space: Space, stop: Flag) -> Flag:
        """Whether the traveller can ride from a conveyor here."""
        cases = self._cases(space, lambda f: known(_ask(self.rules, self.person, RIDES, f, place=space)), {})
        return self.formula.all([stop, self.formula.any(case for case, allowed in cases if allowed)])

    @cached_property
    def _helipads(self) -> dict[Space, Flag]:
        spaces = self.clinic.spaces if self.rules.people[self.person].helipad else ()
        return {space: pad for space in spaces if may(pad := self.helipad(space))}

    @cached_property
    def nodes(self) -> dict[Space, Flag]:
        """Whether the traveller can be on each space at all."""
        on = {s: self.formula.any([self.walkable[s], self._helipads.get(s, 0)]) for s in self.clinic.spaces}
        return {space: there for space, there in on.items() if may(there)}

    @cached_property
    def edges(self) -> list[Edge]:
        """Steps, the way down from a helipad, and rides between conveyors in line."""
        formula, edges = self.formula, []
        for end in self.nodes:
            for start in filter(self.nodes.__contains__, self.clinic.board.adjacent(end)):
                usable = self.walkable if start.floor == end.floor else self.indoors
                edges.append(Edge(start, end, formula.all([usable[start], usable[end]]), "step"))
        edges += [Edge(space, space.below, pad, "helipad") for space, pad in self._helipads.items()]
        for name in (name for name, kind in self.rules.tiles.items() if kind.linked):
            stops = {space: there for space in self.nodes if may(there := self.fitted(space, name))}
            boards = {space: self._boards(space, stop) for space, stop in stops.items()}
            lines = ((a, b) for a, b in permutations(stops, 2) if a.in_line_with(b))
            edges += [Edge(a, b, formula.all([boards[a], stops[b]]), "ride") for a, b in lines]
        return [edge for edge in edges if may(edge.open) and edge.end in self.nodes]

    def ways_in(self, zone: str) -> Iterator[Edge]:
        """From a zone by each entrance and helipad, if it is a gateway for this traveller."""
        found = self.rules.zones[zone]
        if found.gateway and (not found.holds or self.person in found.holds):
            for space in self.nodes:
                if may(door := self.entrance(space)):
                    yield Edge(None, space, door, "entrance")
            yield from (Edge(None, space, pad, "gate") for space, pad in self._helipads.items())


class Ways:
    """Where one traveller gets from a zone, or from whichever space is set in `start`, and how soon."""

    def __init__(self, graph: Graph, start: str | Mapping[Space, Flag]) -> None:
        self.graph, self.formula = graph, graph.formula
        if isinstance(start, str):
            self.zone: str | None = start
            first = list(graph.ways_in(start))
        else:
            self.zone, nodes = None, graph.nodes
            first = [
                Edge(None, s, self.formula.all([start[s], nodes[s]]), "start") for s in start if s in nodes
            ]
        self.edges = [*first, *graph.edges]

    @cached_property
    def costs(self) -> list[Cases[int]]:
        return [self.graph.time(edge, self.zone) for edge in self.edges]

    @cached_property
    def reached(self) -> dict[Space, Flag]:
        first = [edge for edge in self.edges if edge.start is None]
        sources = {
            s: self.formula.any(edge.open for edge in first if edge.end == s) for s in self.graph.nodes
        }
        return self.formula.reached(sources, [(e.start, e.end, e.open) for e in self.edges if e.start])

    @cached_property
    def times(self) -> dict[Space, Num]:
        """The quickest time to each space that is reached."""
        return self._tree(self.reached, exact=True)

    def detours(self) -> tuple[dict[Space, Flag], dict[Space, Num]]:
        """Some spaces that are reached, and the time of some way to each: a smaller model, to minimise."""
        reached = {space: self.formula.flag() for space in self.graph.nodes}
        return reached, self._tree(reached, exact=False)

    def _soonest(self) -> dict[Hashable, int]:
        """The time to each space if every edge were open, and at its quickest."""
        hopeful: nx.MultiDiGraph[Hashable] = nx.MultiDiGraph()
        hopeful.add_node("start")
        for edge, cases in zip(self.edges, self.costs, strict=True):
            hopeful.add_edge(edge.start or "start", edge.end, weight=min(time for _, time in cases))
        return {node: int(t) for node, t in nx.single_source_dijkstra_path_length(hopeful, "start").items()}

    def _tree(self, reached: Mapping[Space, Flag], exact: bool) -> dict[Space, Num]:
        """A shortest-path tree: each space that is reached has an edge into it, and is that much further.

        An edge that may take no time must also climb in rank, which rules out loops.
        """
        formula = self.formula
        longest = max((time for cases in self.costs for _, time in cases), default=0)
        soonest = self._soonest()
        time = {space: formula.number(soonest.get(space, 0), longest * len(reached)) for space in reached}
        rank = {space: formula.number(0, len(reached)) for space in reached}
        ways: dict[Space, list[Flag]] = {space: [] for space in reached}
        for (start, end, is_open, _), cases in zip(self.edges, self.costs, strict=True):
            taken, set_out = formula.flag(), reached[start] if start else 1
            late = weighted([(time[end], 1), (time[start] if start else 0, -1), *((f, -t) for f, t in cases)])
            ways[end].append(taken)
            formula.clause(no(taken), is_open)
            formula.clause(no(taken), set_out)
            formula.require(late >= 0, taken)
            for case, cost in cases:
                if start and cost == 0:
                    formula.require(rank[end] > rank[start], taken, case)
            if exact:
                formula.require(late <= 0, is_open, set_out)
        for space, edges in ways.items():
            if exact:
                formula.clause(no(reached[space]), *edges)
            else:
                formula.exactly_one([no(reached[space]), *edges])
        return time
