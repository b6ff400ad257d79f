"""Which modules work, and in which patients are treated."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.declarations.sources import Reading
from clinic_solver.model.expressions.measures import ROOM
from clinic_solver.model.state.board import Space

from . import probes
from .buildings import Buildings
from .logic import Lit
from .tiles import Tiles, is_hub, is_module, is_supply


def ways_to_treat(tiles: Tiles) -> list[tuple[TileKind, TileKind | None, bool]]:
    """Each kind of module that can treat, the fitting that it needs for that, and whether it must work."""
    kinds = tiles.kinds()
    ways = [
        (kind, *way) for kind in filter(is_module, kinds) for way in probes.equips(tiles.plot.rules, kind)
    ]
    return [way for way in ways if way[1] is None or way[1] in kinds]


def treats_alone(tiles: Tiles) -> bool:
    """Whether a single stack can be a building that treats."""
    return any(not (must_work and kind.needs.hub == "beside") for kind, _, must_work in ways_to_treat(tiles))


class Rooms:
    def __init__(self, buildings: Buildings) -> None:
        self.buildings, self.tiles = buildings, buildings.tiles
        self.logic, self.plot = buildings.logic, buildings.plot
        self._works: dict[tuple[TileKind, Space, str | None], Lit] = {}

    def working(self, service: str | None = None) -> dict[Space, Lit]:
        """The treatment rooms that work, for the service if one is named."""
        works = {space: self.works(self.plot.rules.tiles[ROOM], space, service) for space in self.plot.spaces}
        return {space: working for space, working in works.items() if working is not False}

    def works(self, kind: TileKind, space: Space, service: str | None = None) -> Lit:
        if (kind, space, service) not in self._works:
            there = self.tiles.at(space, {kind}.__contains__)
            needs = () if there is False else self._needs(kind, space, service or kind.needs.service)
            self._works[kind, space, service] = self.logic.all([there, *needs])
        return self._works[kind, space, service]

    def _needs(self, kind: TileKind, space: Space, service: str | None) -> Iterator[Lit]:
        tiles, board, needs = self.tiles, self.plot.board, kind.needs
        if needs.hub == "beside":
            serves = (lambda hub: hub.service == service) if service else is_hub
            yield self.logic.any(tiles.at(other, serves) for other in board.beside(space))
        elif needs.hub == "building":
            yield self.buildings.has_hub(space)
        if needs.supply:
            level = isinstance(needs.supply, Reading) and self.plot.book.reading(needs.supply) == "same-floor"
            near = board.beside(space) if level else board.adjacent(space)
            yield self.logic.any(tiles.at(other, is_supply) for other in near)

    @cached_property
    def treating(self) -> dict[Space, list[tuple[TileKind, Lit]]]:
        """For each space, whether each kind of module is there and treats."""
        found: dict[Space, list[tuple[TileKind, Lit]]] = {space: [] for space in self.plot.spaces}
        for kind, fitting, must_work in ways_to_treat(self.tiles):
            for space in self.plot.spaces:
                equipped = self.tiles.fitted(space, fitting) if fitting else True
                if equipped is not False:
                    ready = (
                        self.works(kind, space) if must_work else self.tiles.at(space, {kind}.__contains__)
                    )
                    found[space].append((kind, self.logic.all([ready, equipped])))
        return found

    def treats(self) -> dict[Space, list[Lit]]:
        return {space: [there for _, there in ways] for space, ways in self.treating.items()}
