"""A target shape for the clinic, as drawn on an Urban Design card."""

from __future__ import annotations

from dataclasses import dataclass

from .board import Board, Space


@dataclass(frozen=True)
class Card:
    spaces: frozenset[Space]
    met: int = 0
    missed: int = 0

    def placements(self, board: Board, how: str) -> tuple[frozenset[Space], ...]:
        """Every way to lay the shape on the board: `fixed`, `shifted` or `turned` (and shifted)."""
        if how == "fixed" or not self.spaces:
            return (self.spaces,)
        found: dict[frozenset[Space], None] = {}
        shape = self.spaces
        for _ in range(4 if how == "turned" else 1):
            west, north = min(s.column for s in shape), min(s.row for s in shape)
            for corner in board.spaces():
                east, south = corner.column - west, corner.row - north
                moved = frozenset(Space(s.column + east, s.row + south, s.floor) for s in shape)
                if all(board.holds(space) for space in moved):
                    found[moved] = None
            shape = frozenset(Space(-s.row, s.column, s.floor) for s in shape)
        return tuple(found)
