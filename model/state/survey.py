"""What follows from a clinic's tiles: its buildings, and which modules work for which service."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

import networkx as nx

from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.declarations.points import Fact, Scene
from clinic_solver.model.declarations.sources import Reading

from .board import Board, Place, Space
from .pieces import Person
from .position import Clinic

if TYPE_CHECKING:
    from clinic_solver.model.declarations.rules import Rules

T = TypeVar("T")


@dataclass(slots=True, unsafe_hash=True)
class Room:
    """A module in its place."""

    space: Space
    kind: TileKind
    fittings: tuple[str, ...]
    works: bool
    service: str | None


def footprint(kind: TileKind, corner: Space) -> list[Space]:
    if kind.size == 1:
        return [corner]
    span = range(kind.size)
    return [Space(corner.column + east, corner.row + south, corner.floor) for east in span for south in span]


@lru_cache(4096)
def _buildings(board: Board, modules: frozenset[Space]) -> list[frozenset[Space]]:
    graph: nx.Graph[Space] = nx.Graph()
    graph.add_nodes_from(modules)
    graph.add_edges_from((a, b) for a in modules for b in board.adjacent(a) if a < b and b in modules)
    return sorted((frozenset(part) for part in nx.connected_components(graph)), key=min)


class Survey:
    def __init__(self, rules: Rules, clinic: Clinic) -> None:
        self.rules = rules
        self.clinic = clinic
        self.board = rules.game.board
        self.kinds = {  # every covered space, so a large tile appears several times
            space: rules.tiles[tile.kind]
            for corner, tile in sorted(clinic.tiles.items())
            for space in footprint(rules.tiles[tile.kind], corner)
        }
        self.modules = {space: kind for space, kind in self.kinds.items() if kind.module}
        self._memo: dict[Hashable, Any] = {}

    def scene(
        self,
        person: Person | None = None,
        place: Place | None = None,
        given: dict[Fact[Any], object] | None = None,
    ) -> Scene:
        return Scene(self.rules, given, survey=self, person=person, place=place)

    def remember(self, key: Hashable, work: Callable[[], T]) -> T:
        """Keeps a result that depends on the clinic alone, such as a movement graph."""
        if key not in self._memo:
            self._memo[key] = work()
        found: T = self._memo[key]
        return found

    @cached_property
    def buildings(self) -> list[frozenset[Space]]:
        apart = _buildings(self.board, frozenset(self.modules))
        links = {space: kind.joins for space, kind in self.kinds.items() if kind.joins}
        if not links or len(apart) < 2 or self._linked(links) == apart:
            return apart
        return self._linked(
            space for space, joins in links.items() if self.rules.reading(joins) != joins.default
        )

    def _linked(self, links: Iterable[Space]) -> list[frozenset[Space]]:
        """The buildings, if these tiles join the modules that they touch."""
        parts = _buildings(self.board, frozenset([*self.modules, *links]))
        return sorted(filter(None, (part.intersection(self.modules) for part in parts)), key=min)

    def building(self, space: Space) -> frozenset[Space]:
        return next(building for building in self.buildings if space in building)

    def near(self, space: Space, family: str, same_floor: bool = False) -> Iterator[Space]:
        """Adjacent tiles of a family."""
        for other in self.board.beside(space) if same_floor else self.board.adjacent(space):
            if other in self.kinds and self.kinds[other].family == family:
                yield other

    def components(self) -> list[tuple[TileKind, Space]]:
        """Every tile and fitting with its space, and every entrance with the space that it leads to."""
        kinds, tiles = self.rules.tiles, self.clinic.tiles.items()
        inside = [(kinds[name], space) for space, tile in tiles for name in (tile.kind, *tile.fittings)]
        return inside + [(kinds["entrance"], road.space) for road in self.clinic.entrances]

    def fitted(self, fitting: str) -> list[Space]:
        return [space for space in self.modules if fitting in self.clinic.tiles[space].fittings]

    @cached_property
    def rooms(self) -> dict[Space, Room]:
        return {space: self._room(space, kind) for space, kind in self.modules.items()}

    def working(self, family: str) -> list[Room]:
        return [room for room in self.rooms.values() if room.works and room.kind.family == family]

    def _room(self, space: Space, kind: TileKind) -> Room:
        needs, service, works = kind.needs, kind.service, True
        if needs.hub == "beside":
            hubs = (self.kinds[hub].service for hub in self.near(space, "hub", same_floor=True))
            service = next((found for found in hubs if needs.service in (None, found)), None)
            works = service is not None
        elif needs.hub == "building":
            works = any(self.kinds[other].service for other in self.building(space))
        if works and needs.supply and not any(self.near(space, "supply room", same_floor=True)):
            works = any(self.near(space, "supply room")) and not (
                isinstance(needs.supply, Reading) and self.rules.reading(needs.supply) == "same-floor"
            )
        return Room(space, kind, self.clinic.tiles[space].fittings, works, service)
