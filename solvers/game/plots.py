"""Clinics for the sketch: the referee's construction rules again, without reasons and many times faster."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from clinic_solver.model.base.build import JOINING
from clinic_solver.model.base.components import PRICE, TILE, TOP_FLOOR, stock_of
from clinic_solver.model.base.facts import FLOOR, PERSON
from clinic_solver.model.base.movement import STEP, TRIP, WALK
from clinic_solver.model.base.parking import streets_taken
from clinic_solver.model.base.scoring import BUILDING_SCORE, ROOM_SCORE
from clinic_solver.model.declarations.kinds import Site, Target, TileKind
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Escort
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Reading
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.state.board import Place, Space, Street
from clinic_solver.model.state.pieces import Person, Tile
from clinic_solver.model.state.position import Clinic
from clinic_solver.model.state.survey import footprint

from .agenda import Build
from .probes import Lazy
from .walking import Floorplan, Walks
from .wards import DOCTOR, Furniture, Ward

_REMEMBERED = 20_000


class Built(NamedTuple):
    plot: Plot
    place: Space | Street
    price: int


class Estate:
    """What all the plots of one game share."""

    def __init__(self, rules: Rules, wanted: frozenset[str]) -> None:
        self.rules, self.wanted, self.board = rules, wanted, rules.game.board
        self.top = rules.ask(TOP_FLOOR)
        self.stock = {name: stock_of(rules, name) for name in rules.tiles}
        self.for_sale = [kind for kind in rules.tiles.values() if kind.price and self.stock[kind.name] > 0]
        self.hubs = [kind for kind in self.for_sale if kind.service]
        self.ground, self.rim = list(self.board.spaces()), self.board.rim()
        self.rim_spaces = {road.space for road in self.rim}
        self.joining = rules.reading(JOINING) == "allowed"
        self.shapes = [shape for target in rules.all(Target) for shape in target.shapes(rules)]
        self.treating = {room for treatment in rules.treatments.values() for room in treatment.rooms}
        self.gateways = [zone.name for zone in rules.zones.values() if zone.gateway]
        self.adjacent: Lazy[Space, tuple[Space, ...]] = Lazy(self.board.adjacent)
        self.beside: Lazy[Space, tuple[Space, ...]] = Lazy(lambda space: tuple(self.board.beside(space)))
        self.prices: Lazy[tuple[str, int], int] = Lazy(
            lambda key: known(Scene(rules, {TILE: key[0], FLOOR: key[1]})[PRICE])
        )
        self.streets: Lazy[tuple[str, Space], frozenset[Street]] = Lazy(
            lambda key: frozenset(streets_taken(rules.tiles[key[0]], key[1]))
        )
        self.bearers = {Person(escort.kind): escort for escort in rules.all(Escort) if not escort.fetched}
        self.carried: Lazy[tuple[str, int], int] = Lazy(
            lambda key: known(Scene(rules, {PERSON: key[0], WALK: key[1]})[TRIP])
        )
        self.order: Lazy[tuple[Place, Person], str] = Lazy(str)  # ties must fall alike on a real table
        self.steps: dict[Tile, int] = {}
        self.furniture: dict[object, Furniture] = {}
        self.wards: dict[object, Ward] = {}
        self.linked = frozenset(name for name, kind in rules.tiles.items() if kind.linked)
        self.walks: Lazy[Floorplan, Walks] = Lazy(lambda plan: Walks(plan, self.gateways))
        self._plots: dict[object, Plot] = {}  # the same clinic, built in any order
        self._built: dict[tuple[Plot, Build], Built | None] = {}

    def plot(self, clinic: Clinic) -> Plot:
        plot = Plot(self)
        for space, tile in sorted(clinic.tiles.items()):
            for name in (tile.kind, *tile.fittings):
                plot = plot.plus(self.rules.tiles[name], space)
        for road in sorted(clinic.entrances):
            plot = plot.plus(self.rules.tiles["entrance"], road)
        return plot

    def build(self, plot: Plot, build: Build) -> Built | None:
        if (plot, build) not in self._built:
            if len(self._built) > _REMEMBERED:
                for memory in (self._built, self._plots, self.walks):
                    memory.clear()
            kind = self.rules.tiles[build.kind]
            place = plot.landing(kind, build.place)
            self._built[plot, build] = self._add(plot, kind, place) if place else None
        return self._built[plot, build]

    def _add(self, plot: Plot, kind: TileKind, place: Space | Street) -> Built:
        new = plot.plus(kind, place)
        new = self._plots.setdefault(frozenset([*new.tiles.items(), *new.entrances]), new)
        return Built(new, place, self.prices[kind.name, place.floor if isinstance(place, Space) else 0])


class Plot:
    """One clinic. It never changes once `plus` has made it."""

    def __init__(self, estate: Estate, old: Plot | None = None) -> None:
        self.estate = estate
        self.tiles: dict[Space, Tile] = dict(old.tiles) if old else {}
        self.kinds: dict[Space, TileKind] = dict(old.kinds) if old else {}  # every covered space
        self.modules: dict[Space, TileKind] = dict(old.modules) if old else {}
        self.counts: dict[str, int] = dict(old.counts) if old else {}
        self.entrances: tuple[Street, ...] = old.entrances if old else ()
        self.streets: frozenset[Street] = old.streets if old else frozenset(estate.board.streets())
        self.lots: int = old.lots if old else 0
        self.upkeep: int = old.upkeep if old else 0
        self.gates: int = old.gates if old else 0

    def plus(self, kind: TileKind, place: Space | Street) -> Plot:
        new, rules = Plot(self.estate, self), self.estate.rules
        new.counts[kind.name] = new.counts.get(kind.name, 0) + 1
        new.upkeep += rules.number(kind.upkeep) if kind.upkeep else 0
        new.lots += rules.number(kind.cars) if kind.cars else 0
        new.gates += kind.gate
        if isinstance(place, Street):
            new.entrances, new.streets = (*self.entrances, place), self.streets - {place}
        elif kind.site is Site.FITTING:
            new.tiles[place] = self.tiles[place].plus(kind.name)
        else:
            if (old := self.kinds.get(place)) and old.cars:
                new.lots -= rules.number(old.cars)
            new.tiles[place] = Tile(kind.name)
            new.kinds.update(dict.fromkeys(footprint(kind, place) if kind.size > 1 else [place], kind))
            new.streets = (
                self.streets if place.floor else self.streets - self.estate.streets[kind.name, place]
            )
            if kind.colour:
                new.modules[place] = kind
        return new

    def summit(self, space: Space) -> Space:
        """The lowest free space of a stack."""
        while space in self.kinds:
            space = Space(space[0], space[1], space[2] + 1)
        return space

    def in_stock(self, kind: TileKind) -> bool:
        return self.counts.get(kind.name, 0) < self.estate.stock[kind.name]

    def landing(self, kind: TileKind, place: Space | Street) -> Space | Street | None:
        """Where a component would go, if it may."""
        if not self.in_stock(kind):
            return None
        if isinstance(place, Street):
            behind = self.kinds.get(place.space)
            return None if place in self.entrances or (behind and not behind.crossable) else place
        if kind.site is Site.UPGRADE:
            return place if place in self.tiles and self.tiles[place].kind in kind.hosts else None
        if kind.site is Site.FITTING:
            return place if self._takes(place, kind) else None
        space = self.summit(place)
        if not kind.lowest_floor <= space.floor <= self.estate.top:
            return None
        under = self.kinds[space.below] if space.floor else None
        if kind.site is Site.ROOF:
            return space if under and under.colour else None
        if under and (kind.site is Site.GROUND or under.site is not Site.STOREY):
            return None
        return space if not kind.colour or self._neighbourly(kind, space) else None

    def _takes(self, space: Space, kind: TileKind) -> bool:
        if space not in self.modules or kind.name in self.tiles[space].fittings:
            return False
        stops = [s for s, tile in self.tiles.items() if kind.name in tile.fittings] if kind.linked else []
        in_line = not stops or any(space.in_line_with(stop) for stop in stops)
        return in_line and (not kind.hosts or self.modules[space].family in kind.hosts)

    def _neighbourly(self, kind: TileKind, space: Space) -> bool:
        modules = self.modules
        near = [other for other in self.estate.adjacent[space] if other in modules]
        if any(modules[other].colour == kind.colour for other in near):
            return False
        if kind.one_per_floor and any(k is kind and s.floor == space.floor for s, k in modules.items()):
            return False
        if len(near) > 1 and not self.estate.joining and not self.building(near[:1]).issuperset(near):
            return False
        if len(near) < 2 and not kind.service:
            return True
        floors = [s.floor for s in self.building(near) if modules[s].service] + [space.floor] * bool(
            kind.service
        )
        return len(floors) == len(set(floors))

    def building(self, seeds: list[Space]) -> set[Space]:
        found, todo = set(seeds), list(seeds)
        while todo:
            for other in self.estate.adjacent[todo.pop()]:
                if other in self.modules and other not in found:
                    found.add(other)
                    todo.append(other)
        return found

    def working(self, space: Space) -> tuple[bool, str | None]:
        """Whether a module works, and for which service."""
        kind, modules = self.modules[space], self.modules
        needs, service, works = kind.needs, kind.service, True
        near = [s for s in self.estate.adjacent[space] if s in modules] if needs.hub or needs.supply else []
        if needs.hub == "beside":
            hubs = (modules[s].service for s in near if s[2] == space[2])
            service = next((found for found in hubs if found and needs.service in (None, found)), None)
            works = service is not None
        elif needs.hub:
            works = any(modules[s].service for s in self.building([space]))
        if works and needs.supply:
            level = (
                isinstance(needs.supply, Reading) and self.estate.rules.reading(needs.supply) == "same-floor"
            )
            works = any(modules[s].name == "supply room" and (s[2] == space[2] or not level) for s in near)
        return works, service

    def _ward(self, space: Space) -> Ward:
        estate, tile = self.estate, self.tiles[space]
        inside = key = (tile, *self.working(space))
        if (
            inside[1]
            and self.modules[space].family in estate.treating
            and (inside[0][1] or not self.modules[space].service)
        ):
            key = (inside, self._surroundings(space))  # type: ignore[assignment]
        if key not in estate.wards:
            survey = estate.rules.survey(Clinic(self.tiles, frozenset(self.entrances)))
            if inside not in estate.furniture:
                estate.furniture[inside] = Furniture(survey, space)
                estate.steps[tile] = known(survey.scene(DOCTOR, space)[STEP])
            estate.wards[key] = Ward(survey, space, estate.furniture[inside], estate.wanted)
        return estate.wards[key]

    def _surroundings(self, space: Space) -> tuple[str, ...]:
        """What may bear on a fee: the roof, and what is next door."""
        found = []
        for other in self.estate.adjacent[space]:
            if tile := self.tiles.get(other):
                kind = self.kinds[other]
                if kind.name == "supply room" or (kind.site is Site.GROUND and not kind.cars):
                    found.append(kind.name)
                found += [name for name in tile.fittings if name not in self.estate.linked]
        roof = self.kinds[self.summit(space).below]
        return (*sorted(found), roof.name if roof.site is Site.ROOF and not roof.gate else "")

    @cached_property
    def wards(self) -> dict[Space, Ward]:
        return {space: self._ward(space) for space in sorted(self.modules)}

    @cached_property
    def surgeries(self) -> list[tuple[Space, Ward]]:
        return [(space, ward) for space, ward in self.wards.items() if ward.furniture.treats]

    @cached_property
    def services(self) -> set[str | None]:
        return {kind.service for kind in self.modules.values()}

    @cached_property
    def posts(self) -> list[Space]:
        return [space for space, ward in self.wards.items() if ward.furniture.post]

    @cached_property
    def times(self) -> Walks:
        estate, tiles, kinds = self.estate, self.tiles, self.kinds
        helipads = (space.below for space, kind in kinds.items() if kind.gate)
        plan = Floorplan(
            estate.board,
            frozenset([(space, estate.steps[tiles[space]]) for space in self.wards]),
            frozenset([s for s, tile in tiles.items() if not estate.linked.isdisjoint(tile.fittings)]),
            frozenset([space for space, kind in kinds.items() if not kind.crossable]),
            frozenset([*(road.space for road in self.entrances), *helipads]),
        )
        return estate.walks[plan]

    @cached_property
    def rooms(self) -> list[Space]:
        return [s for s, kind in self.modules.items() if kind.name == "treatment room" and self.working(s)[0]]

    @cached_property
    def unfilled(self) -> int:
        """Spaces of the card that lack a storey, where it fits best."""
        filled = {space for space, kind in self.kinds.items() if kind.site is Site.STOREY}
        return min((len(shape - filled) for shape in self.estate.shapes), default=1)

    @cached_property
    def score(self) -> int:
        rules, buildings = self.estate.rules, 0
        left = {space for space, _ in self.surgeries}
        while left:
            left -= self.building([left.pop()])
            buildings += 1
        card = rules.game.card if self.estate.shapes else None
        return (
            sum(rules.number(ROOM_SCORE) + room.floor for room in self.rooms)
            + rules.number(BUILDING_SCORE) * max(buildings - 1, 0)
            + ((card.missed if self.unfilled else card.met) if card else 0)
        )
