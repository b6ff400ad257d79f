"""Which modules share a building, by one literal for each pair. This is exact for any clinic.

Buildings have no labels, so there are none to permute. Where every storey is a module, a stack
belongs to the building of its ground floor, and the pairs are of ground spaces only.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import combinations

from clinic_solver.model.state.board import Space

from .logic import Lit, no
from .tiles import Tiles, is_hub, is_module, is_storey


def all_stacked(tiles: Tiles) -> bool:
    """Whether each module above the ground stands on a module."""
    return tiles.plot.grounded and all(kind.module for kind in tiles.kinds() if is_storey(kind))


class Buildings:
    def __init__(self, tiles: Tiles) -> None:
        self.tiles, self.logic, self.plot = tiles, tiles.logic, tiles.plot
        self.stacked = all_stacked(tiles)
        spaces = self.plot.board.spaces() if self.stacked else self.plot.spaces
        self.present = {s: there for s in spaces if (there := tiles.at(s, is_module)) is not False}

    def node(self, space: Space) -> Space:
        return space.on(0) if self.stacked else space

    def arcs(self) -> Iterator[tuple[Space, Space, Lit]]:
        for start in self.present:
            for end in self.plot.board.adjacent(start):
                if end in self.present:
                    yield start, end, self.present[end]

    def gather(self, marks: Mapping[Space, list[Lit]]) -> dict[Space, Lit]:
        """Whether each node has any of the marks of its spaces."""
        found: dict[Space, list[Lit]] = {node: [] for node in self.present}
        for space, literals in marks.items():
            found.get(self.node(space), []).extend(literals)
        return {node: self.logic.any(literals) for node, literals in found.items()}

    @cached_property
    def _joins(self) -> dict[Space, dict[Space, Lit]]:
        """A module is joined to whatever its neighbour is joined to."""
        joins: dict[Space, dict[Space, Lit]] = {node: {node: there} for node, there in self.present.items()}
        for one, other in combinations(self.present, 2):
            joins[one][other] = joins[other][one] = self.logic.flag()
        for start, end, there in self.arcs():
            for node, joined in joins.items():
                if node != end:
                    self.logic.clause(no(joined[start]), no(there), joined[end])
        return joins

    def joined(self, one: Space, other: Space) -> Lit:
        """True if modules here share a building. Nothing forces it to be false, so only ever forbid it."""
        return self._joins.get(self.node(one), {}).get(self.node(other), False)

    def one_hub_a_floor(self) -> None:
        """Two hubs on one floor are in different buildings."""
        rule = self.logic.rule("each floor of a building has at most one hub")
        for floor in range(self.plot.top + 1):
            hubs = {space: self.tiles.at(space, is_hub) for space in self.plot.board.spaces(floor)}
            for a, b in combinations([space for space, hub in hubs.items() if hub is not False], 2):
                self.logic.clause(no(rule), no(hubs[a]), no(hubs[b]), no(self.joined(a, b)))

    @cached_property
    def _with_hub(self) -> dict[Space, Lit]:
        hubs = self.gather({space: [self.tiles.at(space, is_hub)] for space in self.plot.spaces})
        return self.logic.spread(hubs, self.arcs())

    def has_hub(self, space: Space) -> Lit:
        return self._with_hub.get(self.node(space), False)

    def marked(self, marks: Mapping[Space, list[Lit]], exact: bool) -> list[Lit]:
        """A true literal for each building with a mark, at its first one. Unless `exact`, perhaps fewer."""
        logic, has = self.logic, self.gather(marks)
        leads: dict[Space, Lit] = {node: there is not False and logic.flag() for node, there in has.items()}
        for node, there in has.items():
            logic.clause(no(leads[node]), there)
        for earlier, later in combinations(has, 2):
            logic.clause(no(leads[later]), no(has[earlier]), no(self.joined(earlier, later)))
        for node, led in logic.spread(leads, self.arcs()).items() if exact else ():
            logic.clause(no(has[node]), led)
        return list(leads.values())
