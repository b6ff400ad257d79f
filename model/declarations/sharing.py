"""Declarations for a whole table of players. A game of one seat reads only `FaceDown`.

Unless a page says otherwise, its piles, tracks and stock are shared, and its triggers fire for each
seat, but once in a moment that belongs to the shared boards.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from clinic_solver.model.expressions.terms import Num

from .kinds import Track
from .sources import Rule

if TYPE_CHECKING:
    from clinic_solver.model.referee.table import Table


@dataclass(frozen=True, eq=False)
class Own:
    """Piles, and kinds of tile, of which each player has their own."""

    names: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Seen:
    """What the other seats see of a clinic: numbers under the names of `rivals:`, which add up."""

    read: Callable[[Table], Mapping[str, Num]]


@dataclass(frozen=True, eq=False)
class Once:
    """A trigger that fires for one seat only: the one that `seat` picks from the tables in turn order."""

    run: Callable[[Table], None]
    seat: Callable[[list[Table]], int]
    instead: Callable[[Table], None]  # what is run for that seat


@dataclass(frozen=True, eq=False)
class Reordering:
    """Changes the turn order as a round starts."""

    rule: Rule
    change: Callable[[Table, tuple[str, ...]], tuple[str, ...]]


@dataclass(frozen=True, eq=False)
class Victory:
    """Decides the winner ahead of the final score: the highest wins."""

    rule: Rule
    read: Callable[[Table], Num]


@dataclass(frozen=True, eq=False)
class FaceDown:
    """A track by round whose cards are turned over only so many rounds `ahead`."""

    track: Track
    ahead: int
    slots: Callable[[Table], int]  # the rounds that get a card
    deck: Callable[[Table], Counter[str]]  # the cards that are not on the track
