"""A game as intentions. Whatever turns out to be impossible is left out, so any agenda can be played."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.state.board import Space, Street

EVERYONE = 9


class Build(NamedTuple):
    """A tile lands on top of the stack at a ground space; a fitting names its own module."""

    kind: str
    place: Space | Street


class Graduate(NamedTuple):
    """Hires from this space of the university or, if it is empty, from another."""

    space: int


class Take(NamedTuple):
    """Admits the first patient of a notepad row."""

    row: int


class Shift(NamedTuple):
    """Swaps a patient, counted from the head of the row, with one further back or in another row."""

    row: int
    rank: int
    down: int  # 0 stays in the row


Step: TypeAlias = Build | Graduate | Take | Shift | str  # a string names an `Offer`


class Action(NamedTuple):
    name: str
    steps: tuple[Step, ...] = ()
    more: int = 0  # patients to admit after the steps, from the longest rows
    anyone: bool = False  # even from a row whose service has no hub yet


class Orders(NamedTuple):
    """How to staff the rooms in one round."""

    ripening: tuple[int, ...] = (0, 0, 0, 0)  # patients of each colour who are left to worsen
    posts: tuple[tuple[int, int], ...] = ()  # a doctor's colour, and which module that treats nobody
    bedded: int = 0  # patients who leave pre-admissions to wait in a room
    thrift: int = 4  # what it is worth to spare a nurse, in dollars
    eager: bool = True  # treatments that the question counts go first
    mild_first: bool = False
    study: bool = True  # an idle doctor goes where they rise instead of tiring


class Round(NamedTuple):
    actions: tuple[Action, ...]
    orders: Orders = Orders()


class Agenda(NamedTuple):
    opening: tuple[Decision, ...]  # set-up, or the end of a round that is past Move
    rounds: tuple[Round, ...]
    kept: int = 0  # popularity left unbought for the sake of the money

    def with_round(self, index: int, changed: Round) -> Agenda:
        return self._replace(rounds=(*self.rounds[:index], changed, *self.rounds[index + 1 :]))
