"""A game's record: where it starts, and what has been said since."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.state.card import Card
from clinic_solver.model.state.position import Position
from clinic_solver.model.text.sentences import sentence

from .decisions import Decision

SOLO = ""  # the name of the seat in a game of one


class Said(NamedTuple):
    """A sentence of a record. A draw, the start of a round and all of a solo game are no seat's."""

    seat: str
    decision: Decision
    typed: str = ""  # the player's own words, which may leave out more than a printed sentence can

    def __str__(self) -> str:
        words = self.typed or sentence(self.decision)
        return f"{self.seat}: {words}" if self.seat else words


def by_seat(notes: Mapping[str, Sequence[str]]) -> list[str]:
    """Each seat's notes under its name; one that all have is given once, without."""
    common = [note for note in next(iter(notes.values())) if all(note in own for own in notes.values())]
    return [
        *common,
        *(f"{seat}: {note}" for seat, own in notes.items() for note in own if note not in common),
    ]


@dataclass(frozen=True)
class Opening:
    """Where a record starts. Every position holds the shared boards; their order is the turn order."""

    rules: Rules
    positions: Mapping[str, Position]
    typed: bool = False
    draws_display: bool = False  # a solo game's special modules are still to be drawn
    cards: Mapping[str, Card] = field(default_factory=dict)
    sold: tuple[str, ...] = ()  # the hubs and special modules bought so far this round
