"""The movement graph. networkx finds the way; what each edge costs is a rule."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

import networkx as nx

from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.sources import ASSUMED, Rule, Setting, Source, Standing, book
from clinic_solver.model.expressions.terms import Num, known
from clinic_solver.model.state.board import Place, Space, Street
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.survey import Survey

from .page import BASE

Node: TypeAlias = Place | Street
Parts: TypeAlias = tuple[tuple[Rule, int], ...]

_EXAMPLE = book("X2", "Stretcher Bearers: Move")
_TO_ENTRANCE = BASE.declare(
    Setting(
        "time.to-entrance",
        "Time from pre-admissions or outside to an entrance or helipad. Hospice hints at 1.",
        Source(Standing.ASSUMED, "2nd Extension, Stretcher Bearers; GG"),
        point=2,
        default=0,
        rivals=(1,),
    )
)
LEG_TIMES = {
    "step": BASE.number(
        "time.step", 1, _EXAMPLE, "Time for a step to an adjacent space, up and down included."
    ),
    "entrance": BASE.number("time.from-entrance", 1, _EXAMPLE, "Time from an entrance to its space."),
    "helipad": BASE.number("time.from-helipad", 1, ASSUMED, "Time from a helipad to the module under it."),
}
RIDE_TIME = BASE.number(
    "time.conveyor", 0, book("XP", "Obesity Institute: Move"), "Time between conveyors in line."
)
OPEN_GROUND = BASE.rule(
    "open-ground",
    ASSUMED,
    "Any ground space can be crossed and a module entered from any side; higher up, only modules.",
)

LEG: Fact[str] = Fact("leg", "step", words=lambda _: list(LEG_TIMES))
WALK: Fact[Num] = Fact("walk", 0)
TO_ENTRANCE = Point("time to an entrance", _TO_ENTRANCE, lambda x: x[_TO_ENTRANCE])
STEP = Point("time for a step", LEG_TIMES["step"], lambda x: x[LEG_TIMES[x[LEG]]])
TRIP = Point("time for a trip", LEG_TIMES["step"], lambda x: x[WALK])
RIDES = Point("may ride from a conveyor", RIDE_TIME, lambda _: 1)
PASSABLE = Point("passable like a module", OPEN_GROUND, lambda _: 0)


@dataclass(frozen=True)
class Leg:
    start: Node
    end: Node
    how: str  # "to entrance", "entrance", "helipad", "step" or "conveyor"
    parts: Parts

    @property
    def time(self) -> int:
        return sum(time for _, time in self.parts)


@dataclass(frozen=True)
class Route:
    legs: tuple[Leg, ...]
    adjustments: Parts = ()  # to the trip as a whole, such as a stretcher's

    @property
    def parts(self) -> Parts:
        """The time by the rule behind it."""
        times: dict[Rule, int] = {}
        for rule, time in (*(part for leg in self.legs for part in leg.parts), *self.adjustments):
            times[rule] = times.get(rule, 0) + time
        return tuple(times.items())

    @property
    def time(self) -> int:
        return sum(leg.time for leg in self.legs) + sum(time for _, time in self.adjustments)


def _parts(scene: Scene, point: Point, first: Rule) -> Parts:
    return tuple((rule if i else first, known(time)) for i, (rule, time) in enumerate(scene.explain(point)))


class Map:
    """The clinic as one kind of traveller finds it, going at the pace of `bearer` if carried."""

    def __init__(self, survey: Survey, kind: str, bearer: str | None) -> None:
        self.survey = survey
        self.pace = Person(bearer or kind)
        self.graph: nx.DiGraph[Node] = nx.DiGraph()
        self._paths: dict[Node, dict[Node, list[Node]]] = {}
        self._costs: dict[tuple[Space, str], Parts] = {}
        self._add_floors()
        self._add_gates(survey.rules.people[kind].helipad)
        self._add_conveyors()

    def _link(self, start: Node, end: Node, how: str, parts: Parts) -> None:
        leg = Leg(start, end, how, parts)
        if not self.graph.has_edge(start, end) or leg.time < self.graph[start][end]["leg"].time:
            # Among equally quick ways, the one with the fewest legs.
            self.graph.add_edge(start, end, leg=leg, weight=1000 * leg.time + 1)

    def _enter(self, start: Node, space: Space, how: str) -> None:
        if (space, how) not in self._costs:
            self._costs[space, how] = _parts(
                self.survey.scene(self.pace, space, {LEG: how}), STEP, LEG_TIMES[how]
            )
        self._link(start, space, how, self._costs[space, how])

    def _add_floors(self) -> None:
        survey = self.survey
        storeys = (space for space, kind in survey.kinds.items() if kind.site is Site.STOREY)
        indoors = {s for s in storeys if s in survey.modules or known(survey.scene(self.pace, s)[PASSABLE])}
        ground = {s for s in survey.board.spaces() if s not in survey.kinds or survey.kinds[s].crossable}
        walkable = indoors | ground
        self.graph.add_nodes_from(sorted(walkable))
        for space in sorted(walkable):
            for other in survey.board.adjacent(space):
                if other in walkable and (other.floor == space.floor or {space, other} <= indoors):
                    self._enter(space, other, "step")

    def _add_gates(self, by_helipad: bool) -> None:
        survey = self.survey
        gates: list[Node] = []
        for road in sorted(survey.clinic.entrances):
            gates.append(road)
            self._enter(road, road.space, "entrance")
        for space, kind in survey.kinds.items():
            if kind.gate and by_helipad and space.below in survey.modules:
                gates.append(space)
                self._enter(space, space.below, "helipad")
        for zone in survey.rules.zones.values():
            if zone.gateway and (not zone.holds or self.pace.kind in zone.holds or not self._walks()):
                parts = _parts(survey.scene(self.pace, zone.name), TO_ENTRANCE, _TO_ENTRANCE)
                for gate in gates:
                    self._link(zone.name, gate, "to entrance", parts)

    def _walks(self) -> bool:
        return self.survey.rules.people[self.pace.kind].walks

    def _add_conveyors(self) -> None:
        survey = self.survey
        for kind in survey.rules.tiles.values():
            stops = survey.fitted(kind.name) if kind.linked else []
            for start in stops:
                if known(survey.scene(self.pace, start)[RIDES]):
                    for end in stops:
                        if end != start and start.in_line_with(end):
                            self._link(start, end, kind.name, ((RIDE_TIME, survey.rules.number(RIDE_TIME)),))

    def route(self, stops: Sequence[Node]) -> Route | None:
        """The quickest way through these places in order, if there is one."""
        legs: list[Leg] = []
        for start, end in pairwise(stops):
            if start not in self._paths:
                reached = nx.single_source_dijkstra_path(self.graph, start) if start in self.graph else {}
                self._paths[start] = reached
            if end not in self._paths[start]:
                return None
            legs += [self.graph[a][b]["leg"] for a, b in pairwise(self._paths[start][end])]
        walk = sum(leg.time for leg in legs)
        return Route(
            tuple(legs), _parts(self.survey.scene(self.pace, None, {WALK: walk}), TRIP, TRIP.rule)[1:]
        )


def find_route(survey: Survey, kind: str, stops: Sequence[Node], bearer: str | None = None) -> Route | None:
    def find() -> Route | None:
        return survey.remember(("map", kind, bearer), lambda: Map(survey, kind, bearer)).route(stops)

    return survey.remember(("route", kind, bearer, tuple(stops)), find)


def cite_route(survey: Survey, route: Route) -> None:
    """Notes what a route that is really taken relies on, beyond its times."""
    if any(leg.how in ("step", "entrance") and leg.end not in survey.modules for leg in route.legs):
        survey.rules.cite(OPEN_GROUND)
    for obstacle in (kind for kind in survey.kinds.values() if not kind.crossable):
        survey.rules.cite(obstacle.rule)
