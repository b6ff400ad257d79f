"""The immutable state: what was agreed before the game, and what is on the table now."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from .board import Board, Place, Space, Street
from .card import Card
from .pieces import Car, Person, Tile

if TYPE_CHECKING:
    from clinic_solver.model.declarations.expansion import Expansion
    from clinic_solver.model.declarations.sources import Settings

STEPS = ("setup", "actions", "move", "business", "admin", "end")
OUTSIDE = "outside"
PRE_ADMISSIONS = "pre-admissions"

Pieces: TypeAlias = tuple[Person | None, ...]  # a row or a bag; None is an empty space


@dataclass(frozen=True)
class Game:
    """Everything that stays the same from set-up to final score."""

    expansions: tuple[Expansion, ...] = ()
    players: int = 1
    board: Board = field(default_factory=Board)
    specials: tuple[str, ...] | None = None  # None: the default display
    settings: Settings = field(default_factory=dict)
    card: Card | None = None
    goal: str | None = None
    rivals: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    seed: int = 0


@dataclass(frozen=True)
class Clinic:
    """What has been built. A tile that covers several spaces stands at its north-west one."""

    tiles: Mapping[Space, Tile] = field(default_factory=dict)
    entrances: frozenset[Street] = frozenset()

    @cached_property
    def _hash(self) -> int:
        return hash((frozenset(self.tiles.items()), self.entrances))

    def __hash__(self) -> int:
        return self._hash

    def with_tile(self, space: Space, tile: Tile) -> Clinic:
        return Clinic({**self.tiles, space: tile}, self.entrances)

    def without(self, space: Space) -> Clinic:
        return Clinic({s: tile for s, tile in self.tiles.items() if s != space}, self.entrances)

    def with_entrance(self, road: Street) -> Clinic:
        return Clinic(self.tiles, self.entrances | {road})

    def count(self, name: str) -> int:
        """Tiles, fittings or entrances of exactly this name."""
        if name == "entrance":
            return len(self.entrances)
        return self._names.count(name)

    @cached_property
    def _names(self) -> list[str]:
        return [name for tile in self.tiles.values() for name in (tile.kind, *tile.fittings)]


@dataclass(frozen=True)
class Position:
    """One player's table, between two steps or between two actions."""

    round: int = 1
    step: str = "move"
    money: int = 0
    popularity: int = 0
    time: int = 0
    clinic: Clinic = field(default_factory=Clinic)
    people: Mapping[Place, Mapping[Person, int]] = field(default_factory=dict)
    cars: tuple[Car, ...] = ()
    piles: Mapping[str, Pieces] = field(default_factory=dict)  # bags from the top, rows from the left
    tracks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    counters: Mapping[str, int] = field(default_factory=dict)
    done: tuple[str, ...] = ()  # this round's actions so far
