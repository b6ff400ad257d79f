"""The geometry of a player board: spaces, floors and the streets between ground spaces."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class Space(NamedTuple):
    """Counted from 0: columns west to east, rows north to south, floors from the ground."""

    column: int
    row: int
    floor: int = 0

    def __str__(self) -> str:
        return _space_name(self)

    def on(self, floor: int) -> Space:
        return _on(self, floor)

    @property
    def above(self) -> Space:
        return _on(self, self.floor + 1)

    @property
    def below(self) -> Space:
        return _on(self, self.floor - 1)

    def toward(self, side: str) -> Space:
        east, south = SIDES[side]
        return Space(self.column + east, self.row + south, self.floor)

    def in_line_with(self, other: Space) -> bool:
        """In one row, column or vertical line."""
        return sum(a != b for a, b in zip(self, other, strict=True)) <= 1

    def touches(self, other: Space) -> bool:
        return (
            abs(self.column - other.column) + abs(self.row - other.row) + abs(self.floor - other.floor) == 1
        )


@cache
def _on(space: Space, floor: int) -> Space:
    return Space(space.column, space.row, floor)


@cache
def _space_name(space: Space) -> str:
    return f"{chr(ord('A') + space.column)}{space.row + 1}{f'.{space.floor}' if space.floor else ''}"


class Street(NamedTuple):
    """One side of a ground space. Make it with `street`, which gives each street one name."""

    space: Space
    side: str

    def __str__(self) -> str:
        return f"{self.space} {self.side}"


Spot: TypeAlias = Street | Space  # where a car can stand
Place: TypeAlias = Space | str  # where a person can be: a space, or a zone such as "outside"


def street(space: Space, side: str) -> Street:
    if side == "west" and space.column > 0:
        return Street(space.toward(side), "east")
    if side == "north" and space.row > 0:
        return Street(space.toward(side), "south")
    return Street(space, side)


@cache
def sides(space: Space) -> tuple[Street, ...]:
    """The four streets around a ground space, clockwise."""
    return tuple(street(space, side) for side in SIDES)


class Board(NamedTuple):
    columns: int = 4
    rows: int = 3

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    def holds(self, space: Space) -> bool:
        return 0 <= space.column < self.columns and 0 <= space.row < self.rows and space.floor >= 0

    def spaces(self, floor: int = 0) -> Iterator[Space]:
        return iter(_spaces(self, floor))

    def beside(self, space: Space) -> tuple[Space, ...]:
        """The spaces that share a side with it on its floor."""
        return _beside(self, space)

    def adjacent(self, space: Space) -> tuple[Space, ...]:
        """Beside, above or below."""
        return _adjacent(self, space)

    def streets(self) -> tuple[Street, ...]:
        return _streets(self)

    def along(self, road: Street) -> tuple[Space, ...]:
        """The one or two spaces that a street runs along."""
        return _along(self, road)

    def rim(self) -> tuple[Street, ...]:
        return _rim(self)


@cache
def _spaces(board: Board, floor: int) -> tuple[Space, ...]:
    return tuple(Space(column, row, floor) for column in range(board.columns) for row in range(board.rows))


@cache
def _adjacent(board: Board, space: Space) -> tuple[Space, ...]:
    return (*board.beside(space), space.above, *([space.below] if space.floor else []))


@cache
def _along(board: Board, road: Street) -> tuple[Space, ...]:
    across = road.space.toward(road.side)
    return (road.space, across) if board.holds(across) else (road.space,)


@cache
def _rim(board: Board) -> tuple[Street, ...]:
    return tuple(road for road in board.streets() if len(board.along(road)) == 1)


@cache
def _beside(board: Board, space: Space) -> tuple[Space, ...]:
    return tuple(other for side in SIDES if board.holds(other := space.toward(side)))


@cache
def _streets(board: Board) -> tuple[Street, ...]:
    return tuple(sorted({road for space in board.spaces() for road in sides(space)}))
