"""Buildings as zones of the ground: a much stronger model, for clinics whose stacks are all modules.

Let each building spread over the empty ground until any further space would join it to another.
The result is a zoning. The 4x3 board has only 134, so the model simply picks one, and then knows at
once where the buildings are, how many there can be and how much room each has.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TypeAlias

from clinic_solver.model.expressions.terms import Num, weighted
from clinic_solver.model.state.board import Board, Space
from clinic_solver.model.symbolic.buildings import Buildings
from clinic_solver.model.symbolic.clinic import (
    SymbolicClinic,
    is_hub,
)
from clinic_solver.model.symbolic.formula import Flag, no, sure

Zone: TypeAlias = tuple[Space, ...]
Zoning: TypeAlias = tuple[Zone, ...]
Mirror: TypeAlias = Callable[[Space], Space]


@cache
def zonings(board: Board, ground: tuple[Space, ...]) -> list[Zoning]:
    """Every way to lay separate zones on this ground so that each space left over touches two of them."""
    near = {space: frozenset(board.beside(space)).intersection(ground) for space in ground}

    def grow(zones: list[frozenset[Space]], gaps: list[Space], at: int) -> Iterator[Zoning]:
        """Decides the spaces in order, and gives up on a gap once its neighbours are all decided."""
        for gap in gaps:
            if near[gap].isdisjoint(ground[at:]) and sum(not near[gap].isdisjoint(z) for z in zones) < 2:
                return
        if at == len(ground):
            yield tuple(sorted(tuple(sorted(zone)) for zone in zones))
            return
        space = ground[at]
        apart = [zone for zone in zones if near[space].isdisjoint(zone)]
        merged = frozenset([space]).union(*(zone for zone in zones if zone not in apart))
        yield from grow([*apart, merged], gaps, at + 1)
        yield from grow(zones, [*gaps, space], at + 1)

    return list(grow([], [], 0))


def _mirrored(zoning: Zoning, mirror: Mirror) -> Zoning:
    return tuple(sorted(tuple(sorted(map(mirror, zone))) for zone in zoning))


class Zones(Buildings):
    """`lone` says where a stack with no neighbour could be of use. Of mirror images, one is kept."""

    def __init__(self, clinic: SymbolicClinic, lone: Collection[Space], mirrors: Sequence[Mirror]) -> None:
        super().__init__(clinic)
        board, formula = self.board, self.formula
        standing = {space for space, there in self.present.items() if sure(there)}
        lone = {
            *lone,
            *standing,
            *(s for s in self.present if self.present.keys().isdisjoint(board.beside(s))),
        }
        self.chosen: dict[Zoning, Flag] = {
            zoning: formula.flag()
            for zoning in zonings(board, tuple(self.present))
            if standing <= {space for zone in zoning for space in zone}
            and all(len(zone) > 1 or zone[0] in lone for zone in zoning)
            and all(zoning <= _mirrored(zoning, mirror) for mirror in mirrors)
        }
        formula.exactly_one(list(self.chosen.values()))
        every = dict.fromkeys(zone for zoning in self.chosen for zone in zoning)
        self.zones = {
            zone: formula.any((on for z, on in self.chosen.items() if zone in z), exclusive=True)
            for zone in every
        }
        for space, there in self.present.items():
            formula.clause(no(there), *(on for zone, on in self.zones.items() if space in zone))

    def one_hub_a_floor(self) -> None:
        """Each floor of a zone has at most one hub."""
        for floor in sorted({space.floor for space in self.clinic.spaces}):
            hubs = {space: self.clinic.at(space.on(floor), is_hub) for space in self.present}
            for zone, on in self.zones.items():
                if len(zone) > 2:  # two spaces of a zone are adjacent, and the colour rule parts their hubs
                    self.formula.at_most_one([hubs[space] for space in zone], on)

    def marked(self, marks: Mapping[Space, Sequence[Flag]], exact: bool) -> list[Flag]:
        """A zone may hold several buildings, but some zoning gives each its own."""
        assert not exact
        has = self.gather(marks)
        return [
            self.formula.all([on, self.formula.any(has[space] for space in zone)])
            for zone, on in self.zones.items()
        ]

    def room_for(self, size: Callable[[Zone], int]) -> Num:
        """The sum of some size over the chosen zones."""
        return weighted((on, sum(map(size, zoning))) for zoning, on in self.chosen.items())


def mirrors_of(board: Board, shapes: Iterable[frozenset[Space]]) -> list[Mirror]:
    """The reflections of the board that leave a set of shapes as it is."""
    east, south, kept = board.columns - 1, board.rows - 1, set(shapes)
    mirrors: list[Mirror] = [
        lambda s: Space(east - s.column, s.row, s.floor),
        lambda s: Space(s.column, south - s.row, s.floor),
        lambda s: Space(east - s.column, south - s.row, s.floor),
    ]
    return [mirror for mirror in mirrors if {frozenset(map(mirror, shape)) for shape in kept} == kept]
