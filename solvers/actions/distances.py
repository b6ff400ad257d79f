"""Lower bounds on the time of each walk, in a clinic that is not built yet.

A flag for each space and time says "can be reached by then", and needs a reason: a gate, a
neighbour that is reached sooner, or a conveyor. All conveyors are taken to be one network. This is a
time-indexed relaxation of the symbolic clinic's own movement graph, which CP-SAT propagates far better.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cache, cached_property, partial
from typing import NamedTuple

import networkx as nx

from clinic_solver.model.base.movement import LEG_TIMES, RIDE_TIME
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.expressions.terms import Cond, Num, all_of, any_of, high, implies, total
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.symbolic.clinic import is_module, is_storey
from clinic_solver.model.symbolic.formula import (
    identity,
    keep_to,
    may,
    one,
    sure,
)
from clinic_solver.model.symbolic.walking import Graph, open_ground

from .slots import Prospect
from .variables import Builds


class Origin(NamedTuple):
    graph: Graph
    space: Space | None  # None: off the board
    wait: int = 0  # to reach a gate
    by_helipad: bool = False


class Distances:
    def __init__(self, builds: Builds) -> None:
        self.builds, self.formula, self.rules = builds, builds.formula, builds.rules
        self.board, self.clinic = builds.survey.board, builds.clinic
        self.graph = cache(partial(Graph, self.clinic))
        self.walks: dict[tuple[Origin, Prospect], Num] = {}
        self._tied: set[Hashable] = set()
        self._ladders: dict[Origin, _Ladder] = {}
        self._alike: dict[Hashable, Graph] = {}
        self._shared = cache(self._shared_graph)
        self._links = [kind for kind in self.rules.tiles.values() if kind.linked]

    def _shared_graph(self, person: str) -> Graph:
        """One graph serves all who walk the same spaces at the same pace."""
        graph = self.graph(person)
        times = tuple(
            (identity(there), *((identity(case), *legs.values()) for case, legs in graph.entering(space)))
            for space, there in graph.walkable.items()
            if may(there)
        )
        return self._alike.setdefault(times, graph)

    def start(self, origin: Place, kind: str, bearer: str | None) -> Origin:
        graph = self._shared(bearer or kind)
        if isinstance(origin, Space):
            return Origin(graph, origin)
        return Origin(graph, None, self.graph(bearer or kind).wait(origin), self.rules.people[kind].helipad)

    def walk(self, start: Origin, room: Prospect) -> Num:
        """An unknown that `tie` keeps from being less than the quickest walk."""
        if (start, room) not in self.walks:
            ladder = self._ladders.setdefault(start, self._ladders.get(start) or _Ladder(self, start))
            self.walks[start, room] = self.formula.number(
                min(map(ladder.least, room.at)), max(map(ladder.enough, room.at))
            )
        return self.walks[start, room]

    def tie(self) -> None:
        """Each walk takes at least as long as the way to where its room stands."""
        for (start, room), walk in self.walks.items():
            if (start, room) not in self._tied:
                self._tied.add((start, room))
                for space, flag in room.at.items():
                    self.formula.require(implies(flag > 0, walk >= self._ladders[start].time(space)))

    def _parts(self, crossed: Callable[[Space], bool]) -> list[frozenset[Space]]:
        """The parts of the ground that may, or surely can, be walked between."""
        ground = list(filter(crossed, self.board.spaces()))
        graph: nx.Graph[Space] = nx.Graph()
        graph.add_nodes_from(ground)
        graph.add_edges_from((a, b) for a in ground for b in self.board.beside(a) if b in ground)
        return sorted(map(frozenset, nx.connected_components(graph)), key=min)

    @cached_property
    def _islands(self) -> list[frozenset[Space]]:
        """A pillar may bar the ground, and still bear a way over it."""
        return self._parts(lambda s: may(open_ground(self.clinic, s)) or may(self.clinic.at(s, is_storey)))

    @cached_property
    def _sure_islands(self) -> list[frozenset[Space]]:
        return self._parts(lambda space: sure(open_ground(self.clinic, space)))

    def entrances(self, space: Space) -> Num:
        roads = (road for road in self.board.rim() if road.space == space)
        return total(there for road in roads for there in self.clinic.holding(road, bool))

    def helipads(self, space: Space) -> Num:
        return self.clinic.at(space.above, lambda kind: kind.gate)

    def stops(self, space: Space) -> Num:
        return total(self.clinic.fitted(space, kind.name) for kind in self._links)

    def _over(self, island: frozenset[Space]) -> list[Space]:
        return [space for space in sorted({*self.builds.spaces, *island}) if space.on(0) in island]

    def may_reach(self, start: Origin, room: Prospect) -> Cond:
        """False only if there is no way at all."""

        def on_foot(island: frozenset[Space]) -> Cond:
            if start.space is not None:
                return start.space.on(0) in island
            return (
                total(self.entrances(s) + self.helipads(s) * start.by_helipad for s in self._over(island)) > 0
            )

        def linked(island: frozenset[Space]) -> Cond:
            return len(self._islands) > 1 and total(map(self.stops, self._over(island))) > 0

        if len(self._islands) == 1:
            return on_foot(self._islands[0])
        boarded = any_of(on_foot(island) & linked(island) for island in self._islands)
        return all_of(
            implies(self._on(room, island) > 0, on_foot(island) | (boarded & linked(island)))
            for island in self._islands
        )

    def _on(self, room: Prospect, island: frozenset[Space]) -> Num:
        return total(flag for space, flag in room.at.items() if space.on(0) in island)

    def sure_way_in(self, room: Prospect) -> Cond:
        """True only if the room exists, and staff outside can walk to it."""
        builds = self.builds
        stilts = any(kind.site is Site.STOREY and not kind.module for kind in builds.kinds)

        def climbable(space: Space) -> Cond:
            under = [space.on(floor) for floor in range(space.floor)]
            return all_of(
                self.clinic.at(s, is_module) > 0
                for s in under
                if stilts or s in builds.survey.kinds or s.above in builds.survey.kinds
            )

        return any_of(
            (total(map(self.entrances, sorted(island))) > 0)
            & (total(flag * one(climbable(s)) for s, flag in room.at.items() if s.on(0) in island) > 0)
            for island in self._sure_islands
        )


class _Ladder:
    """How soon each space can be reached from one start."""

    def __init__(self, distances: Distances, start: Origin) -> None:
        self.distances, self.start, self.builds = distances, start, distances.builds
        self.formula, self.board = distances.formula, distances.board
        self.time, self.open = cache(self._time), start.graph.walkable.__getitem__
        self._ride = self.builds.rules.number(RIDE_TIME)
        self._flags: dict[tuple[Space | None, int], Num] = {}
        self._todo: list[tuple[Space | None, int]] = []
        self._nodes = sorted(space for space, there in start.graph.walkable.items() if may(there))
        self._stops = [space for space in self._nodes if high(distances.stops(space)) > 0]
        self._mixes = start.graph.entering
        paces = [legs for space in self._nodes for _, legs in self._mixes(space)]
        self._slowest = max((cost for legs in paces for cost in legs.values()), default=0)
        self._free_steps = any(legs["step"] == 0 for legs in paces)
        self._soonest, self._latest = self._shortest(hopeful=True), self._shortest(hopeful=False)
        self._ranks: dict[Space | None, Num] = {}
        self._reasons: dict[tuple[Space | None, Space | None], Num] = {}

    def _gates(self, space: Space) -> dict[str, Num]:
        if self.start.space is not None:
            return {}
        pads = self.distances.helipads(space) if self.start.by_helipad else 0
        return {"entrance": self.distances.entrances(space), "helipad": pads}

    def _shortest(self, hopeful: bool) -> dict[Hashable, int]:
        """Times if all goes well, or else if nothing is built but the column under each space."""
        graph: nx.DiGraph[Hashable] = nx.DiGraph()
        graph.add_node(source := self.start.space or "gates")

        def there(count: Num) -> bool:
            return high(count) > 0 if hopeful else isinstance(count, int) and count > 0

        for space in self._nodes:
            costs = {
                leg: (min if hopeful else max)(c[leg] for _, c in self._mixes(space)) for leg in LEG_TIMES
            }
            for other in self.board.adjacent(space):
                if other == space.below or (other in self._nodes and there(self.open(other))):
                    graph.add_edge(other, space, weight=costs["step"])
            if ways := [costs[leg] for leg, gates in self._gates(space).items() if there(gates)]:
                graph.add_edge(source, space, weight=self.start.wait + min(ways))
            if hopeful and space in self._stops:
                graph.add_edge(space, "network", weight=0)
                graph.add_edge("network", space, weight=self._ride)
        return {
            node: int(time) for node, time in nx.single_source_dijkstra_path_length(graph, source).items()
        }

    def least(self, space: Space) -> int:
        return min(self._soonest.get(space, self.enough(space)), self.enough(space))

    def enough(self, space: Space) -> int:
        """No time beyond this is told apart. Any value is sound; one too small is only loose."""
        across = self.start.wait + self._slowest * (self.board.columns + self.board.rows + space.floor)
        return self._latest.get(space, across)

    def _time(self, space: Space) -> Num:
        least, enough = self.least(space), self.enough(space)
        time = self.formula.define(
            enough - total(self._by(space, t) for t in range(least, enough)), least, enough
        )
        while self._todo:
            keep_to(self.formula.budget)
            place, t = self._todo.pop()
            self._board_in_time(t) if place is None else self._has_a_reason(place, t)
        return time

    def _by(self, place: Space | None, t: int) -> Num:
        """Whether a space, or with None the conveyor network, is reached by then."""
        if t < self._soonest.get(place or "network", t + 1):
            return 0
        if place is not None and t >= self.enough(place):
            return self.open(place)
        if (place, t) not in self._flags:
            self._flags[place, t] = self.formula.flag()
            self._todo.append((place, t))
        return self._flags[place, t]

    def _comes_from(self, source: Space | None, place: Space | None) -> Num:
        """A flag for a leg that may take no time. Ranks keep such legs from going round in a circle."""
        if (source, place) not in self._reasons:
            flag = self._reasons[source, place] = self.formula.flag()
            if source is None or place is None:
                stop = source or place
                assert stop is not None
                self.formula.require(
                    (flag <= self.distances.stops(stop)) & (flag + self._reasons.get((place, source), 0) <= 1)
                )
            if self._free_steps:
                for end in (source, place):
                    self._ranks.setdefault(end, self.formula.number(0, len(self._nodes)))
                self.formula.require(implies(flag > 0, self._ranks[source] < self._ranks[place]))
        return self._reasons[source, place]

    def _board_in_time(self, t: int) -> None:
        """The network is reached by way of a conveyor that is."""
        flag = self._flags[None, t]
        boards = {stop: self._comes_from(stop, None) for stop in self._stops}
        self.formula.require(flag <= total(boards.values()))
        for stop, board in boards.items():
            self.formula.require(flag + board - self._by(stop, t) <= 1)
        self.formula.require(flag <= total(self._by(stop, t) for stop in self._stops))

    def _has_a_reason(self, space: Space, t: int) -> None:
        """A space is reached by a gate, a step or a ride."""
        flag, formula = self._flags[space, t], self.formula
        formula.require((flag <= self.open(space)) & (flag <= self._by(space, t + 1)))
        around = [other for other in self.board.adjacent(space) if other in self._nodes]
        ride = self._comes_from(None, space) if space in self._stops else 0
        formula.require(flag + ride - self._by(None, t - self._ride) <= 1)
        for holds, legs in self._mixes(space):
            gates = [n for leg, n in self._gates(space).items() if self.start.wait + legs[leg] <= t]
            steps = [self._by(other, t - legs["step"]) for other in around]
            if not legs["step"]:
                sources = [self._comes_from(other, space) for other in around]
                for source, reached in zip(sources, steps, strict=True):
                    formula.require(flag + source - reached <= 1)
                steps = sources
            formula.require(flag + holds - 1 <= total([*gates, *steps, ride]))
