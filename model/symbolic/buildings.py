"""Which modules share a building, by one flag for each pair.

Buildings have no labels, so there are none to permute. Where every storey is a module, a stack
belongs to the building of its ground floor, and the pairs are of ground spaces only.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations

from clinic_solver.model.base.construction import ONE_HUB, SUPPORT, read_otherwise
from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.state.board import Space

from .clinic import SymbolicClinic, grounded, is_hub, is_storey
from .formula import Flag, may, no, sure


def all_stacked(clinic: SymbolicClinic) -> bool:
    """Whether each module above the ground stands on a module."""
    borne = grounded(clinic.survey) and SUPPORT not in clinic.excused
    return borne and all(kind.module for kind in clinic.kinds() if is_storey(kind))


class Buildings:
    def __init__(self, clinic: SymbolicClinic) -> None:
        self.clinic, self.formula, self.board = clinic, clinic.formula, clinic.board
        self.stacked = all_stacked(clinic)

    def belongs(self, kind: TileKind) -> bool:
        """Whether such a tile is part of the building that it touches."""
        return kind.module or read_otherwise(self.clinic.book, kind.joins)

    @cached_property
    def present(self) -> dict[Space, Flag]:
        """The nodes of the graph of modules, and whether each has one."""
        spaces = self.board.spaces() if self.stacked else self.clinic.spaces
        return {space: there for space in spaces if may(there := self.clinic.at(space, self.belongs))}

    def node(self, space: Space) -> Space:
        return space.on(0) if self.stacked else space

    def arcs(self) -> Iterator[tuple[Space, Space, Flag]]:
        for start in self.present:
            for end in self.board.adjacent(start):
                if end in self.present:
                    yield start, end, self.present[end]

    def gather(self, marks: Mapping[Space, Sequence[Flag]]) -> dict[Space, Flag]:
        """Whether each node has any of the marks of its spaces."""
        found: dict[Space, list[Flag]] = {node: [] for node in self.present}
        for space, flags in marks.items():
            found.get(self.node(space), []).extend(flags)
        return {node: self.formula.any(flags) for node, flags in found.items()}

    @cached_property
    def _joins(self) -> dict[Space, dict[Space, Flag]]:
        """A module is joined to whatever its neighbour is joined to."""
        joins = {node: {node: there} for node, there in self.present.items()}
        built = {space: building for building in self.clinic.survey.buildings for space in building}
        for one, other in combinations(self.present, 2):
            joins[one][other] = joins[other][one] = 1 if other in built.get(one, ()) else self.formula.flag()
        apart = {node: {other: no(flag) for other, flag in joined.items()} for node, joined in joins.items()}
        for start, end, there in self.arcs():
            absent = no(there)
            for node, joined in joins.items():
                if node != end and not sure(joined[end]):
                    self.formula.clause(apart[node][start], absent, joined[end])
        return joins

    def joined(self, one: Space, other: Space) -> Flag:
        """Set if modules here share a building. Nothing forces it to be clear, so only ever forbid it."""
        return self._joins.get(self.node(one), {}).get(self.node(other), 0)

    def one_hub_a_floor(self) -> None:
        """Two hubs on one floor are in different buildings."""
        clinic = self.clinic
        off = no(clinic.in_force(ONE_HUB, "each floor of a building has at most one hub"))
        hubs = {space: hub for space in clinic.spaces if may(hub := clinic.at(space, is_hub))}
        for a, b in combinations(hubs, 2):
            if a.floor == b.floor:
                self.formula.clause(off, no(hubs[a]), no(hubs[b]), no(self.joined(a, b)))

    @cached_property
    def _with_hub(self) -> dict[Space, Flag]:
        hubs = self.gather({space: [self.clinic.at(space, is_hub)] for space in self.clinic.spaces})
        return self.formula.reached(hubs, self.arcs())

    def has_hub(self, space: Space) -> Flag:
        return self._with_hub.get(self.node(space), 0)

    def marked(self, marks: Mapping[Space, Sequence[Flag]], exact: bool) -> list[Flag]:
        """One set flag for each building with a mark, at its first one. Unless `exact`, perhaps fewer."""
        formula, has = self.formula, self.gather(marks)
        leads = {node: formula.flag() if may(there) else 0 for node, there in has.items()}
        for node, there in has.items():
            formula.clause(no(leads[node]), there)
        for earlier, later in combinations(has, 2):
            formula.clause(no(leads[later]), no(has[earlier]), no(self.joined(earlier, later)))
        for node, led in formula.reached(leads, self.arcs()).items() if exact else ():
            formula.clause(no(has[node]), led)
        return list(leads.values())
