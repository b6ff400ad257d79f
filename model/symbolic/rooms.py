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
from .clinic import SymbolicClinic, is_hub, is_module, is_supply, of_kind
from .formula import Flag, may


def ways_to_treat(clinic: SymbolicClinic) -> list[tuple[TileKind, TileKind | None, bool]]:
    """Each kind of module that can treat, the fitting that it needs for that, and whether it must work."""
    kinds = clinic.kinds()
    ways = [(kind, *way) for kind in filter(is_module, kinds) for way in probes.equips(clinic.rules, kind)]
    return [way for way in ways if way[1] is None or way[1] in kinds]


class Rooms:
    def __init__(self, buildings: Buildings) -> None:
        self.buildings, self.clinic, self.formula = buildings, buildings.clinic, buildings.formula
        self._works: dict[tuple[TileKind, Space, str | None], Flag] = {}

    def _needs(self, kind: TileKind, space: Space, service: str | None) -> Iterator[Flag]:
        clinic, needs = self.clinic, kind.needs
        if needs.hub == "beside":
            service = service or needs.service
            serves = (lambda hub: hub.service == service) if service else is_hub
            yield self.formula.any(clinic.at(other, serves) for other in clinic.board.beside(space))
        elif needs.hub == "building":
            yield self.buildings.has_hub(space)
        if needs.supply:
            level = isinstance(needs.supply, Reading) and clinic.book.reading(needs.supply) == "same-floor"
            near = clinic.board.beside(space) if level else clinic.board.adjacent(space)
            yield self.formula.any(clinic.at(other, is_supply) for other in near)

    def ready(self, kind: TileKind, space: Space, service: str | None = None) -> Flag:
        """Whether a module of this kind on the space has all that it needs, for a service if one is named."""
        return self.formula.all(self._needs(kind, space, service))

    def works(self, kind: TileKind, space: Space, service: str | None = None) -> Flag:
        """Whether such a module is there, and ready."""
        if (kind, space, service) not in self._works:
            there = self.clinic.at(space, of_kind(kind))
            needs = self._needs(kind, space, service) if may(there) else ()
            self._works[kind, space, service] = self.formula.all([there, *needs])
        return self._works[kind, space, service]

    def working(self, service: str | None = None) -> dict[Space, Flag]:
        """The treatment rooms that may work, for the service if one is named."""
        room = self.clinic.rules.tiles[ROOM]
        return {
            space: works for space in self.clinic.spaces if may(works := self.works(room, space, service))
        }

    @cached_property
    def treating(self) -> dict[Space, list[tuple[TileKind, Flag]]]:
        """For each space, whether each kind of module is there and treats."""
        clinic = self.clinic
        found: dict[Space, list[tuple[TileKind, Flag]]] = {space: [] for space in clinic.spaces}
        for kind, fitting, must_work in ways_to_treat(clinic):
            for space in clinic.spaces:
                if may(equipped := clinic.fitted(space, fitting.name) if fitting else 1):
                    fit = self.works(kind, space) if must_work else clinic.at(space, of_kind(kind))
                    found[space].append((kind, self.formula.all([fit, equipped])))
        return found

    def treats(self) -> dict[Space, list[Flag]]:
        return {space: [there for _, there in ways] for space, ways in self.treating.items()}
