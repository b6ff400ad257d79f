"""Lower bounds on the time of each walk, in a clinic that is not built yet.

A flag for each space and time says "can be reached by then", and needs a reason: a gate, a
neighbour that is reached sooner, or a conveyor. All conveyors are taken to be one network.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple

import networkx as nx

from clinic_solver.model.base.movement import LEG, LEG_TIMES, PASSABLE, RIDE_TIME, STEP, TO_ENTRANCE
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.expressions.terms import Cond, Num, all_of, any_of, high, implies, known, not_, total
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person, Tile
from clinic_solver.model.state.position import Clinic

from .draft import one
from .plot import Plot
from .rooms import Prospect

_SAMPLE = Space(0, 0)


class Pace(NamedTuple):
    """The least that each leg costs one traveller, by the fittings in the space entered."""

    fittings: tuple[str, ...]  # those that change it
    legs: tuple[tuple[tuple[str, ...], tuple[tuple[str, int], ...]], ...]
    passable: frozenset[str]  # tiles that are walked through as modules are


class Start(NamedTuple):
    pace: Pace
    space: Space | None  # None: off the board
    wait: int = 0  # to reach a gate
    by_helipad: bool = False


class Distances:
    def __init__(self, plot: Plot) -> None:
        self.plot, self.draft, self.rules = plot, plot.draft, plot.rules
        self.board = plot.survey.board
        self.pace = cache(self._pace)
        self.walks: dict[tuple[Start, Prospect], Num] = {}
        self._tied: set[Hashable] = set()
        self._ladders: dict[Start, _Ladder] = {}
        self._links = [kind for kind in self.rules.tiles.values() if kind.linked]

    def _scene(self, kind: str, tile: Tile | None, leg: str = "step") -> Scene:
        survey = self.rules.survey(Clinic({_SAMPLE: tile} if tile else {}))
        return survey.scene(Person(kind), _SAMPLE, {LEG: leg})

    def _pace(self, kind: str) -> Pace:
        plot, tiles = self.plot, self.rules.tiles.values()
        around = [k for k in tiles if plot.most(k) or plot.survey.clinic.count(k.name)]
        hosts = [k.name for k in around if k.site not in (Site.FITTING, Site.STREET)]

        def legs(*fittings: str) -> tuple[tuple[str, int], ...]:
            samples = [
                Tile(host, fittings) for host in hosts if not fittings or self.rules.tiles[host].module
            ]
            tried = samples if fittings and samples else [*samples, None]
            return tuple(
                (leg, min(known(self._scene(kind, t, leg)[STEP]) for t in tried)) for leg in LEG_TIMES
            )

        felt = tuple(k.name for k in around if k.site is Site.FITTING and legs(k.name) != legs())
        mixes = [mix for size in range(len(felt) + 1) for mix in combinations(felt, size)]
        passable = frozenset(name for name in hosts if known(self._scene(kind, Tile(name))[PASSABLE]))
        return Pace(felt, tuple((mix, legs(*mix)) for mix in mixes), passable)

    def start(self, origin: Place, kind: str, bearer: str | None) -> Start:
        pace = self.pace(bearer or kind)
        if isinstance(origin, Space):
            return Start(pace, origin)
        wait = known(self.plot.survey.scene(Person(bearer or kind), origin)[TO_ENTRANCE])
        return Start(pace, None, wait, self.rules.people[kind].helipad)

    def walk(self, start: Start, room: Prospect) -> Num:
        """An unknown that `tie` keeps from being less than the quickest walk."""
        if (start, room) not in self.walks:
            ladder = self._ladders.setdefault(start, self._ladders.get(start) or _Ladder(self, start))
            self.walks[start, room] = self.draft.number(
                min(map(ladder.least, room.at)), max(map(ladder.enough, room.at))
            )
        return self.walks[start, room]

    def tie(self) -> None:
        """Each walk takes at least as long as the way to where its room stands."""
        for (start, room), walk in self.walks.items():
            if (start, room) not in self._tied:
                self._tied.add((start, room))
                for space, flag in room.at.items():
                    self.draft.require(implies(flag > 0, walk >= self._ladders[start].time(space)))

    @cached_property
    def _islands(self) -> list[frozenset[Space]]:
        """The parts of the ground that can be walked between."""
        kinds = self.plot.survey.kinds
        ground = [space for space in self.board.spaces() if space not in kinds or kinds[space].crossable]
        graph: nx.Graph[Space] = nx.Graph()
        graph.add_nodes_from(ground)
        graph.add_edges_from((a, b) for a in ground for b in self.board.beside(a) if b in ground)
        return sorted(map(frozenset, nx.connected_components(graph)), key=min)

    def entrances(self, space: Space) -> Num:
        return total(self.plot.entrance(road) for road in self.board.rim() if road.space == space)

    def helipads(self, space: Space) -> Num:
        return self.plot.stands(lambda kind: kind.gate, space.above)

    def stops(self, space: Space) -> Num:
        return total(self.plot.fitted(kind.name, space) for kind in self._links)

    def _over(self, island: frozenset[Space]) -> list[Space]:
        return [space for space in sorted({*self.plot.spaces, *island}) if space.on(0) in island]

    def may_reach(self, start: Start, room: Prospect) -> Cond:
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
        plot = self.plot
        if any(not kind.crossable for kind, _ in plot.so_far):
            return False
        stilts = any(kind.site is Site.STOREY and not kind.module for kind, _ in plot.so_far)

        def climbable(space: Space) -> Cond:
            under = [space.on(floor) for floor in range(space.floor)]
            return all_of(
                plot.module(s) > 0
                for s in under
                if stilts or s in plot.survey.kinds or s.above in plot.survey.kinds
            )

        return any_of(
            (total(map(self.entrances, sorted(island))) > 0)
            & (total(flag * one(climbable(s)) for s, flag in room.at.items() if s.on(0) in island) > 0)
            for island in self._islands
        )


class _Ladder:
    """How soon each space can be reached from one start."""

    def __init__(self, distances: Distances, start: Start) -> None:
        self.distances, self.start, self.plot = distances, start, distances.plot
        self.draft, self.board = distances.draft, distances.board
        self.time, self.open = cache(self._time), cache(self._open)
        self._ride = self.plot.rules.number(RIDE_TIME)
        self._flags: dict[tuple[Space | None, int], Num] = {}
        self._todo: list[tuple[Space | None, int]] = []
        self._nodes = [s for s in sorted({*self.plot.spaces, *self.board.spaces()}) if high(self.open(s)) > 0]
        self._stops = [space for space in self._nodes if high(distances.stops(space)) > 0]
        self._soonest, self._latest = self._shortest(hopeful=True), self._shortest(hopeful=False)
        self._free_steps = any(dict(legs)["step"] == 0 for _, legs in start.pace.legs)
        self._ranks: dict[Space | None, Num] = {}
        self._reasons: dict[tuple[Space | None, Space | None], Num] = {}

    def _open(self, space: Space) -> Num:
        kinds = self.plot.survey.kinds
        if not space.floor:
            return int(space not in kinds or kinds[space].crossable)

        def indoors(kind: TileKind) -> bool:
            return kind.module or (kind.site is Site.STOREY and kind.name in self.start.pace.passable)

        return self.draft.define(self.plot.stands(indoors, space))

    def _mixes(self, space: Space) -> Iterator[tuple[Cond, dict[str, int]]]:
        for mix, legs in self.start.pace.legs:
            has = {name: self.plot.fitted(name, space) > 0 for name in self.start.pace.fittings}
            if (
                holds := all_of(test if name in mix else not_(test) for name, test in has.items())
            ) is not False:
                yield holds, dict(legs)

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
                if other == space.below or there(self.open(other)):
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
        slowest = max(cost for _, legs in self.start.pace.legs for _, cost in legs)
        across = self.start.wait + slowest * (self.board.columns + self.board.rows + space.floor)
        return self._latest.get(space, across)

    def _time(self, space: Space) -> Num:
        least, enough = self.least(space), self.enough(space)
        time = self.draft.define(
            enough - total(self._by(space, t) for t in range(least, enough)), least, enough
        )
        while self._todo:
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
            self._flags[place, t] = self.draft.flag()
            self._todo.append((place, t))
        return self._flags[place, t]

    def _comes_from(self, source: Space | None, place: Space | None) -> Num:
        """A flag for a leg that may take no time. Ranks keep such legs from going round in a circle."""
        if (source, place) not in self._reasons:
            flag = self._reasons[source, place] = self.draft.flag()
            if source is None or place is None:
                stop = source or place
                assert stop is not None
                self.draft.require(
                    (flag <= self.distances.stops(stop)) & (flag + self._reasons.get((place, source), 0) <= 1)
                )
            if self._free_steps:
                for end in (source, place):
                    self._ranks.setdefault(end, self.draft.number(0, len(self._nodes)))
                self.draft.require(implies(flag > 0, self._ranks[source] < self._ranks[place]))
        return self._reasons[source, place]

    def _board_in_time(self, t: int) -> None:
        """The network is reached by way of a conveyor that is."""
        flag = self._flags[None, t]
        boards = {stop: self._comes_from(stop, None) for stop in self._stops}
        self.draft.require(flag <= total(boards.values()))
        for stop, board in boards.items():
            self.draft.require(flag + board - self._by(stop, t) <= 1)
        self.draft.require(flag <= total(self._by(stop, t) for stop in self._stops))

    def _has_a_reason(self, space: Space, t: int) -> None:
        """A space is reached by a gate, a step or a ride."""
        flag, draft = self._flags[space, t], self.draft
        draft.require((flag <= self.open(space)) & (flag <= self._by(space, t + 1)))
        around = [other for other in self.board.adjacent(space) if other in self._nodes]
        ride = self._comes_from(None, space) if space in self._stops else 0
        draft.require(flag + ride - self._by(None, t - self._ride) <= 1)
        for holds, legs in self._mixes(space):
            gates = [n for leg, n in self._gates(space).items() if self.start.wait + legs[leg] <= t]
            steps = [self._by(other, t - legs["step"]) for other in around]
            if not legs["step"]:
                sources = [self._comes_from(other, space) for other in around]
                for source, reached in zip(sources, steps, strict=True):
                    draft.require(flag + source - reached <= 1)
                steps = sources
            draft.require(flag + one(holds) - 1 <= total([*gates, *steps, ride]))
