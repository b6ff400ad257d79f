"""The things on the table: people, tiles and cars."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from .board import Spot

COLOURS = ("white", "yellow", "orange", "red")
WHITE, YELLOW, ORANGE, RED = range(4)


class Person(NamedTuple):
    """A piece that moves. Equal pieces are counted, never told apart."""

    kind: str
    colour: int | None = None
    service: str | None = None
    mark: str | None = None  # what has happened to the piece, where a rule must remember it

    def __str__(self) -> str:
        return name_of(self)

    @property
    def level(self) -> int:
        """The colour as a number; 0 for a piece without one."""
        return self.colour or 0

    def answers_to(self, written: Person) -> bool:
        """Whether a description that may leave out colour, service or mark fits this piece."""
        kind, colour, service, mark = written
        return (
            kind in (None, self.kind)
            and colour in (None, self.colour)
            and service in (None, self.service)
            and mark in (None, self.mark)
        )


@cache  # people are sorted by name all the time
def name_of(person: Person) -> str:
    colour = None if person.colour is None else COLOURS[person.colour]
    return " ".join(word for word in (person.mark, colour, person.service, person.kind) if word)


class Tile(NamedTuple):
    """What stands on a space, with the fittings in it in order of name."""

    kind: str
    fittings: tuple[str, ...] = ()

    def __str__(self) -> str:
        return ", ".join((self.kind, *self.fittings))

    def plus(self, fitting: str) -> Tile:
        return Tile(self.kind, tuple(sorted((*self.fittings, fitting))))

    def minus(self, fitting: str) -> Tile:
        at = self.fittings.index(fitting)
        return Tile(self.kind, self.fittings[:at] + self.fittings[at + 1 :])


class Car(NamedTuple):
    """A parked car, by the one or two spots that it takes."""

    spots: tuple[Spot, ...]

    def __str__(self) -> str:
        return " and ".join(map(str, self.spots))
