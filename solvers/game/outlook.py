"""A sketch as a row of numbers, from which `forecast` guesses the points that are still to come.

The forecast's weights fit these very numbers, in this order.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from clinic_solver.model.state.board import Place
from clinic_solver.model.state.pieces import COLOURS, RED, Person
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS

from .plot_outlook import SERVICES, Row, plot_row
from .plots import Plot
from .probes import Lazy
from .sketch import Lore, Sketch

_POINT = 3  # dollars, or time
_ROUNDS_AHEAD = 5

Pieces = tuple[Person | None, ...]


class Census(NamedTuple):
    doctors: tuple[int, ...]  # by colour
    nurses: int
    patients: tuple[int, ...]  # by service, then colour
    rest: Row


def _census(people: list[tuple[Place, Person]]) -> Census:
    doctors, patients, waiting = [0] * 4, [0] * 8, [0, 0]
    nurses = orderlies = outside = 0
    for place, (kind, colour, service, _) in people:
        if kind == "patient":
            second = service == SERVICES[1]
            patients[4 * second + (colour or 0)] += 1
            waiting[second] += place == PRE_ADMISSIONS
        else:
            doctors[colour or 0] += kind == "doctor"
            nurses += kind == "nurse"
            orderlies += kind == "orderly"
            outside += place == OUTSIDE
    return Census(tuple(doctors), nurses, tuple(patients), (*waiting, orderlies, outside))


@lru_cache(4096)
def _care(doctors: tuple[int, ...], nurses: int, patients: tuple[int, ...], seats: Row) -> Row:
    """How the staff and the seats compare with the red patients, and with those who soon will be."""
    gaps = [RED - level for level in range(RED, -1, -1) for _ in range(doctors[level])]
    help_ = nurses + int(seats[2] + seats[3])  # an operating room has a nurse built in
    able = sum(sum(gaps[: n + 1]) <= help_ for n in range(len(gaps)))
    (reds, seated), (oranges, seated_next) = (
        (first + second, min(first, seats[0]) + min(second, seats[1]))
        for first, second in (patients[RED::4], patients[RED - 1 :: 4])
    )
    treated = int(min(seated, able))
    idle_nurses = min(help_ - sum(gaps[:treated]), 4)
    return able, treated, reds - treated, idle_nurses, len(gaps) - treated, oranges - seated_next


def _colours(pieces: Pieces) -> Row:
    levels = [piece.colour for piece in pieces if piece]
    return tuple(levels.count(colour) for colour in range(len(COLOURS)))


def _first(pieces: Sequence[Person | None], many: int) -> Row:
    return (*(piece.level + 1 if piece else 0 for piece in pieces[:many]), *[0] * (many - len(pieces)))


def _queue(row: Pieces) -> Row:
    return (*_colours(row), *_first(row, 2))


def _bag(bag: Pieces) -> Row:
    return (*_colours(bag[:4]), *_colours(bag[4:10]), *_colours(bag[10:]))


def _graduates(key: tuple[Pieces, Pieces]) -> Row:
    university, bag = key
    return (*_first(university, 2), sum(map(bool, university)), *_first(bag, 3), len(bag))


def _clock(key: tuple[int, tuple[str, ...]]) -> Row:
    rounds_left, done = key
    return (
        *(rounds_left > n for n in range(_ROUNDS_AHEAD)),
        *(len(done) > n for n in range(3)),
        *(done.count(name) > 1 for name in ("build", "hire", "admit")),
    )


class Outlook:
    """Remembers the parts of rows, which many sketches share."""

    def __init__(self, lore: Lore) -> None:
        self.until = lore.until
        self._plots: Lazy[Plot, Row] = Lazy(plot_row)
        self._queues, self._bags = Lazy(_queue), Lazy(_bag)
        self._graduates, self._clocks = Lazy(_graduates), Lazy(_clock)

    def banked(self, sketch: Sketch) -> float:
        """The points that need no forecast."""
        return sketch.popularity + sketch.plot.score + (sketch.money - sketch.time) / _POINT

    def row(self, sketch: Sketch, building: bool) -> Row:
        """`building`: the last action may yet build a second component."""
        plot, quota = self._plots[sketch.plot], sketch.this_round
        doctors, nurses, patients, rest = _census(sketch.people)
        cash = sketch.money + sum([n * each for n, each in sketch.bought])
        kerb = len(sketch.plot.streets) - sketch.kerbside
        spots = kerb + sketch.plot.lots - sketch.in_lots
        return (
            *self._clocks[self.until - sketch.round, sketch.done],
            *(building, quota.get("hub", 0), quota.get("special", 0), quota.get("hire nurse", 0)),
            *(min(cash, 30), min(cash, 12), min(cash, 5), min(sketch.money, 15)),
            *(min(kerb, 8), spots, min(spots, 6), min(spots, 2)),
            *(*doctors, nurses, *patients, *rest),
            *_care(doctors, nurses, patients, plot[:4]),
            *self._queues[tuple(sketch.rows[0])],
            *self._queues[tuple(sketch.rows[1])],
            *self._bags[tuple(sketch.bag)],
            *self._graduates[tuple(sketch.university), tuple(sketch.doctors)],
            *plot,
        )
