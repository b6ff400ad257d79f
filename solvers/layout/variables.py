"""The variables of a layout: for each piece, whether it is bought, or placed free at set-up."""

from __future__ import annotations

from collections.abc import Sequence

from clinic_solver.model.symbolic import probes
from clinic_solver.model.symbolic.clinic import Piece, SymbolicClinic
from clinic_solver.model.symbolic.formula import Flag, Formula

from .outset import Outset
from .presolve import Candidate


class Variables(SymbolicClinic):
    """The finished clinic. Each added piece is either `bought` or one of the `free` starting tiles."""

    def __init__(self, formula: Formula, outset: Outset, candidates: Sequence[Candidate]) -> None:
        self.outset, self.candidates = outset, candidates
        self.bought: dict[Piece, Flag] = {}
        self.free: dict[str, dict[Piece, Flag]] = {name: {} for name in outset.owed}
        added: dict[Piece, Flag] = {}
        for candidate in candidates:
            owed = [self.free[kind.name] for kind in candidate.left if kind.name in self.free]
            for piece in candidate.places:
                ways = [*(owed if not piece.space.floor else ()), *([self.bought] * candidate.for_sale)]
                if ways:
                    flags = [way.setdefault(piece, formula.flag()) for way in ways]
                    added[piece] = formula.any(flags, exclusive=True)
        alike = {candidate.kind: list(candidate.left) for candidate in candidates}
        super().__init__(formula, outset.survey, added, book=outset.book, alike=alike)
        for name, places in self.free.items():
            for fitting in probes.comes_with(self.rules, name) if self.rules.tiles[name].module else ():
                for piece, placed in places.items():
                    self.parts[piece.place].append((self.rules.tiles[fitting], placed))

    def after_set_up(self) -> SymbolicClinic:
        placed = {
            piece._replace(kind=self.rules.tiles[name]): there
            for name, places in self.free.items()
            for piece, there in places.items()
        }
        return SymbolicClinic(self.formula, self.survey, placed, book=self.book)
