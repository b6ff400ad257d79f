"""Where things lie in a picture of floors that are pulled apart and seen from the south."""

from __future__ import annotations

from collections.abc import Iterable

from clinic_solver.model.state.board import SIDES, Board, Space, Spot, Street

from .canvas import Point

WIDE, DEEP = 136, 84  # from one space to the next, street included
STREET = 18
LEAN = 0.22  # how far the north is pushed to the east
LEFT = 18  # room for the row numbers
GAP = 34  # between floors, with the floor's name


class Stack:
    """An upper floor takes only the rows that are in use, which keeps tall clinics short."""

    def __init__(self, board: Board, spaces: Iterable[Space]) -> None:
        self.board = board
        upper = [space for space in spaces if space.floor]
        self.rows = {0: range(board.rows)}
        self.columns = {0: range(board.columns)}
        for floor in {space.floor for space in upper}:
            columns, rows, _ = zip(*(space for space in upper if space.floor == floor), strict=True)
            self.rows[floor] = range(min(rows), max(rows) + 1)
            self.columns[floor] = range(min(columns), max(columns) + 1)
        self.floors = sorted(self.rows)
        self._north: dict[int, float] = {}
        y = 0.0
        for floor in reversed(self.floors):
            self._north[floor] = y + GAP - self.rows[floor][0] * DEEP
            y += GAP + len(self.rows[floor]) * DEEP + (0 if floor else STREET)
        self.height = y + 18
        self.width = LEFT + board.columns * WIDE + (board.rows * DEEP + STREET) * LEAN + STREET + 6

    def point(self, floor: int, east: float, south: float) -> Point:
        """From the middle of the street corner north-west of A1."""
        lean = (self.board.rows * DEEP + STREET / 2 - south) * LEAN
        return LEFT + STREET / 2 + east + lean, self._north[floor] + south

    def within(self, space: Space, east: float = 0, south: float = 0) -> Point:
        """From the middle of a space."""
        return self.point(space.floor, (space.column + 0.5) * WIDE + east, (space.row + 0.5) * DEEP + south)

    def middle(self, spot: Spot) -> Point:
        if isinstance(spot, Street):
            east, south = SIDES[spot.side]
            return self.within(spot.space, east * WIDE / 2, south * DEEP / 2)
        return self.within(spot)

    def corners(self, first: Space, last: Space | None = None, grow: float = 0) -> list[Point]:
        """Of the tiles from `first` to `last`, clockwise from the north-west."""
        east, south = (WIDE - STREET) / 2 + grow, (DEEP - STREET) / 2 + grow
        last = last or first
        return [
            self.within(first, -east, -south),
            self.within(first._replace(column=last.column), east, -south),
            self.within(last, east, south),
            self.within(last._replace(column=first.column), -east, south),
        ]
