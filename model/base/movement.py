"""The movement graph. networkx finds the way; what each edge costs is a rule."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import networkx as nx

from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import ASSUMED, Rule, Setting, Source, Standing, book
from clinic_solver.model.expressions.terms import Num, known
from clinic_solver.model.state.board import Board, Place, Space, Street
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.survey import Survey

from .page import BASE

Node: TypeAlias = Place | Street
Parts: TypeAlias = tuple[tuple[Rule, int], ...]

MAPS_KEPT = 1024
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
OPEN_GROUND = BASE.reading(
    "open-ground",
    None,
    "crossed modules-only",
    "Whether open ground can be crossed, and a module entered from any side. Higher up, only modules can.",
    "see the base rulebook",
    varied=False,
)

LEG: Fact[str] = Fact("leg", "step", words=lambda _: list(LEG_TIMES))
WALK: Fact[Num] = Fact("walk", 0)
TO_ENTRANCE = Point("time to an entrance", _TO_ENTRANCE, lambda x: x[_TO_ENTRANCE])
STEP = Point("time for a step", LEG_TIMES["step"], lambda x: x[LEG_TIMES[x[LEG]]])
TRIP = Point("time for a trip", LEG_TIMES["step"], lambda x: x[WALK])
RIDES = Point("may ride from a conveyor", RIDE_TIME, lambda _: 1)
PASSABLE = Point("passable like a module", OPEN_GROUND, lambda _: 0)


class Leg(NamedTuple):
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

    @cached_property
    def parts(self) -> Parts:
        """The time by the rule behind it."""
        times: dict[Rule, int] = {}
        for rule, time in (*(part for leg in self.legs for part in leg.parts), *self.adjustments):
            times[rule] = times.get(rule, 0) + time
        return tuple(times.items())

    @cached_property
    def time(self) -> int:
        return sum(leg.time for leg in self.legs) + sum(time for _, time in self.adjustments)


def _parts(scene: Scene, point: Point, first: Rule) -> Parts:
    (_, time), *changes = scene.explain(point)
    return ((first, known(time)), *[(rule, known(change)) for rule, change in changes])


class Map(NamedTuple):
    """The clinic as one kind of traveller finds it. Most travellers, and many clinics, have the same one."""

    board: Board
    steps: tuple[tuple[Space, Parts], ...]  # each space that can be walked, and the time to step into it
    stairs: frozenset[Space]  # those that lead up and down
    links: tuple[Leg, ...]  # gates, the ways to them, and conveyors


def crosses_ground(rules: Rules) -> bool:
    """Whether people walk outside modules. Our default is cited by the routes that rest on it."""
    return OPEN_GROUND.id not in rules.game.settings or rules.reading(OPEN_GROUND) == "crossed"


def _map(survey: Survey, kind: str, bearer: str | None) -> Map:
    """Whoever is carried goes at the pace of the `bearer`."""
    rules, pace = survey.rules, Person(bearer or kind)

    costs: dict[tuple[Space | None, str], Parts] = {}

    def cost(space: Space, how: str) -> Parts:
        if (key := (space if rules.modifiers(STEP) else None, how)) not in costs:
            costs[key] = _parts(survey.scene(pace, space, {LEG: how}), STEP, LEG_TIMES[how])
        return costs[key]

    storeys = (space for space, tile in survey.kinds.items() if tile.site is Site.STOREY)
    indoors = {s for s in storeys if s in survey.modules or known(survey.scene(pace, s)[PASSABLE])}
    ground = {s for s in survey.board.spaces() if s not in survey.kinds or survey.kinds[s].crossable}
    ground = ground if crosses_ground(rules) else set()
    stairs = frozenset(s for s in indoors if s.above in indoors or s.below in indoors)
    steps = tuple((space, cost(space, "step")) for space in sorted(indoors | ground))
    gates = [
        Leg(road, road.space, "entrance", cost(road.space, "entrance"))
        for road in sorted(survey.clinic.entrances)
        if road.space in indoors or crosses_ground(rules)
    ]
    gates += [
        Leg(space, space.below, "helipad", cost(space.below, "helipad"))
        for space, tile in survey.kinds.items()
        if tile.gate and rules.people[kind].helipad and space.below in survey.modules
    ]
    return Map(survey.board, steps, stairs, (*gates, *_ways_in(survey, pace, gates), *_rides(survey, pace)))


def _ways_in(survey: Survey, pace: Person, gates: Sequence[Leg]) -> Iterator[Leg]:
    walks = survey.rules.people[pace.kind].walks
    for zone in survey.rules.zones.values():
        if zone.gateway and (not zone.holds or pace.kind in zone.holds or not walks):
            parts = _parts(survey.scene(pace, zone.name), TO_ENTRANCE, _TO_ENTRANCE)
            yield from (Leg(zone.name, gate.start, "to entrance", parts) for gate in gates)


def _rides(survey: Survey, pace: Person) -> Iterator[Leg]:
    for kind in survey.rules.tiles.values():
        stops = survey.fitted(kind.name) if kind.linked else []
        for start in stops:
            if known(survey.scene(pace, start)[RIDES]):
                for end in stops:
                    if end != start and start.in_line_with(end):
                        yield Leg(start, end, kind.name, ((RIDE_TIME, survey.rules.number(RIDE_TIME)),))


class Paths:
    """The shortest paths on a map, found as they are asked for."""

    def __init__(self, found: Map) -> None:
        self.graph: nx.DiGraph[Node] = nx.DiGraph()
        self._paths: dict[Node, dict[Node, list[Node]]] = {}
        steps = dict(found.steps)
        legs = [
            Leg(space, other, "step", steps[other])
            for space in steps
            for other in found.board.adjacent(space)
            if other in steps and (other.floor == space.floor or {space, other} <= found.stairs)
        ]
        self._legs: dict[tuple[Node, Node], Leg] = {}
        for leg in (*legs, *found.links):
            if (rival := self._legs.get(ends := (leg.start, leg.end))) is None or leg.time < rival.time:
                self._legs[ends] = leg
        self.graph.add_nodes_from(steps)
        # Among equally quick ways, the one with the fewest legs.
        self.graph.add_weighted_edges_from((*ends, 1000 * leg.time + 1) for ends, leg in self._legs.items())

    def legs(self, stops: Sequence[Node]) -> tuple[Leg, ...] | None:
        """The quickest way through these places in order, if there is one."""
        legs: list[Leg] = []
        for start, end in pairwise(stops):
            if start not in self._paths:
                reached = nx.single_source_dijkstra_path(self.graph, start) if start in self.graph else {}
                self._paths[start] = reached
            if end not in self._paths[start]:
                return None
            legs += [self._legs[ends] for ends in pairwise(self._paths[start][end])]
        return tuple(legs)


_paths_on = lru_cache(MAPS_KEPT)(Paths)


def find_route(survey: Survey, kind: str, stops: Sequence[Node], bearer: str | None = None) -> Route | None:
    def find() -> Route | None:
        paths = survey.remember(("paths", kind, bearer), lambda: _paths_on(_map(survey, kind, bearer)))
        if (legs := paths.legs(stops)) is None:
            return None
        whole = survey.scene(Person(bearer or kind), None, {WALK: sum(leg.time for leg in legs)})
        return Route(legs, _parts(whole, TRIP, TRIP.rule)[1:])

    return survey.remember(("route", kind, bearer, tuple(stops)), find)


def cite_route(survey: Survey, route: Route) -> None:
    """Notes what a route that is really taken relies on, beyond its times."""
    if any(leg.how in ("step", "entrance") and leg.end not in survey.modules for leg in route.legs):
        survey.rules.cite(OPEN_GROUND)
    for obstacle in (kind for kind in survey.kinds.values() if not kind.crossable):
        survey.rules.cite(obstacle.rule)
