"""The working copy of a position while rules run on it.

Counts, money, popularity and time are `Num`s. With a script as chooser they stay plain numbers and
a broken rule raises `Illegal`. With the optimiser as chooser they become terms, and each rule that
might break becomes a constraint.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from math import inf
from typing import Any, NamedTuple

from clinic_solver.model.declarations.kinds import Counter
from clinic_solver.model.declarations.points import Fact, Scene
from clinic_solver.model.declarations.procedures import BOARD_MOMENTS, Moment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import Cond, Num, high, known, total, within
from clinic_solver.model.state.board import Place
from clinic_solver.model.state.pieces import Person, name_of
from clinic_solver.model.state.position import Position
from clinic_solver.model.state.survey import Survey

from .decisions import Answers, Choice, Chooser, Decision


class Entry(NamedTuple):
    """One line of the ledger."""

    round: int
    step: str
    account: str  # money, popularity, time or score
    amount: int
    rule: Rule
    text: str


@dataclass(frozen=True)
class Action:
    """The action in progress, and what has been done and used up in it."""

    name: str
    decisions: tuple[Decision, ...] = ()
    used: tuple[str, ...] = ()


@cache
def _order(place: Place, person: Person) -> tuple[str, str]:
    return str(place), str(person)


class Table:
    def __init__(self, rules: Rules, position: Position, chooser: Chooser | None = None) -> None:
        self.rules = rules
        self.game = rules.game
        self.chooser = chooser or Chooser()
        self.round = position.round
        self.step = position.step
        self.clinic = position.clinic
        self.accounts: dict[str, Num] = {
            "money": position.money,
            "popularity": position.popularity,
            "time": position.time,
        }
        self.people: dict[Place, dict[Person, Num]] = {p: dict(who) for p, who in position.people.items()}
        self.cars = position.cars
        self.piles = dict(position.piles)
        self.tracks = dict(position.tracks)
        self.counters: dict[str, Num] = dict(position.counters)
        self.done = position.done
        self.started = False  # what happens before the round's first action has happened
        self.action: Action | None = None
        self.began: dict[Place, Mapping[Person, Num]] = dict(
            position.people
        )  # where everyone was when this step began
        self.moved: Answers = {}  # this round's moves
        self.tally: dict[str, Num] = {}  # totals over the play, such as income
        self.ledger: list[Entry] = []
        self.notes: list[str] = []
        self.constraints: list[Cond] = []

    def copy(self, chooser: Chooser | None = None) -> Table:
        """A table to try something on. It takes every default unless given a chooser."""
        other = object.__new__(type(self))
        other.__dict__ = fields = self.__dict__.copy()
        for name in ("accounts", "piles", "tracks", "counters", "tally", "ledger", "notes", "constraints"):
            fields[name] = fields[name].copy()
        other.people = {place: who.copy() for place, who in self.people.items()}
        other.chooser = chooser or Chooser()
        return other

    def position(self) -> Position:
        people = {place: {p: known(n) for p, n in who.items()} for place, who in self.people.items() if who}
        money, popularity, time = (known(self.accounts[name]) for name in ("money", "popularity", "time"))
        return Position(
            *(self.round, self.step, money, popularity, time, self.clinic, people),
            cars=tuple(sorted(self.cars, key=str)),
            piles={name: pile for name, pile in self.piles.items() if any(pile)},
            tracks={name: track for name, track in self.tracks.items() if any(track)},
            counters={name: known(n) for name, n in self.counters.items() if known(n)},
            done=self.done,
        )

    @property
    def symbolic(self) -> bool:
        return self.chooser.symbolic

    @property
    def survey(self) -> Survey:
        return self.rules.survey(self.clinic)

    def scene(
        self,
        person: Person | None = None,
        place: Place | None = None,
        given: dict[Fact[Any], object] | None = None,
    ) -> Scene:
        return Scene(self.rules, given, survey=self.survey, table=self, person=person, place=place)

    def fire(self, moment: Moment) -> None:
        if not (self.chooser.symbolic and moment in BOARD_MOMENTS):
            for trigger in self.rules.triggers(moment):
                trigger.run(self)

    def require(self, holds: Cond, rule: Rule, reason: str | Callable[[], str], place: object = None) -> None:
        if holds is False:
            raise Illegal(self.rules.cite(rule), reason if isinstance(reason, str) else reason(), place)
        if holds is not True:
            self.constraints.append(holds)

    def settle(self, test: Cond) -> bool:
        """Whether a test holds, for a rule that cannot go on without knowing. A search may try both."""
        assert isinstance(test, bool)
        return test

    def choose(self, choice: Choice) -> Answers:
        return self.chooser.choose(self, choice)

    def post(self, account: str, amount: Num, rule: Rule, text: str) -> None:
        """Changes money, popularity, time or score, and says why."""
        if isinstance(amount, int) and amount == 0:
            return
        self.accounts[account] = self.accounts.get(account, 0) + amount
        self.rules.cite(rule)
        if not self.symbolic:
            self.ledger.append(Entry(self.round, self.step, account, known(amount), rule, text))

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def record(self, name: str, amount: Num) -> None:
        self.tally[name] = self.tally.get(name, 0) + amount

    def __getitem__(self, counter: Counter) -> Num:
        return self.counters.get(counter.name, 0)

    def __setitem__(self, counter: Counter, value: Num) -> None:
        self.counters[counter.name] = value

    def at(self, place: Place) -> dict[Person, Num]:
        """Who may be there, in order of name."""
        who = self.people.get(place, {})
        return who.copy() if len(who) < 2 else {person: who[person] for person in sorted(who, key=name_of)}

    def everyone(self, *kinds: str) -> Iterator[tuple[Place, Person, Num]]:
        """The player's people, of these kinds if any are named. Safe to change the table meanwhile."""
        found = [
            (place, person, n)
            for place, crowd in self.people.items()
            if not isinstance(place, str) or self.rules.zones[place].own
            for person, n in crowd.items()
            if not kinds or person.kind in kinds
        ]
        return iter(sorted(found, key=lambda group: _order(group[0], group[1])))

    def count(self, *kinds: str, place: Place | None = None) -> Num:
        if place is None:
            return total(n for _, _, n in self.everyone(*kinds))
        return total(n for person, n in self.people.get(place, {}).items() if person.kind in kinds)

    def put(self, person: Person, place: Place, n: Num = 1) -> None:
        if high(n) > 0:
            who = self.people.setdefault(place, {})
            who[person] = who.get(person, 0) + within(n, 0, inf)

    def take(self, person: Person, place: Place, n: Num = 1) -> None:
        """Removes people whom the caller has made sure are there."""
        if high(n) > 0:
            who = self.people[place]
            who[person] = within(who[person] - n, 0, high(who[person]))
            if high(who[person]) <= 0:
                del who[person]
