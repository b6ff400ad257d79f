"""Whether a half-typed Move can still end legally.

Capacity counts only once all have arrived, so a room may be overfull on the way to a swap. The search
repairs one such room at a time, as an augmenting path does in a matching. It asks the rules what fits.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping

from clinic_solver.model.base.move import Moves
from clinic_solver.model.base.seating import Sitting, fits, uses
from clinic_solver.model.declarations.kinds import PersonKind, Seat
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person

from .decisions import Decision
from .reader import OpenChoice

MOST_TRIES = 20_000  # of the thorough search, which a real clinic never nears
Riders = list[tuple[Person, Place]]


class Completions:
    def __init__(self, asked: OpenChoice) -> None:
        assert isinstance(asked.choice.options, Moves)
        self.choice, self.moves = asked.choice, asked.choice.options
        self.table = self.moves.table
        self.survey = self.table.survey
        self.answers: Counter[Decision] = Counter()
        self.unmoved: dict[Place, Counter[Person]] = defaultdict(Counter)
        self.arrived: dict[Place, Counter[Person]] = {}
        for (place, person), n in self.moves.start.items():
            self.unmoved[place][person] = n
        self._riders: dict[Decision, Riders] = {}
        self._fits: dict[Hashable, bool] = {}
        self._leaving: dict[tuple[Person, Place], list[Decision]] = {}
        for move, n in asked.written.items():
            self._make(move, n)
        self.crowded = frozenset(space for space in self.survey.modules if not self._holds(space))

    def exist(self) -> bool:
        enough = all(n >= 0 for crowd in self.unmoved.values() for n in crowd.values())
        return enough and any(self._finish(self.crowded, set(), thorough) for thorough in (False, True))

    def next_moves(self) -> list[Decision]:
        """Every further trip after which the Move can still end."""
        found = [move for move in self.moves if self._try(move, self.crowded, set(), False)]
        return found or [move for move in self.moves if self._try(move, self.crowded, set(), True)]

    def _takes(self, move: Decision) -> Riders:
        if move not in self._riders:
            leaving, _ = self.moves.flows({move: 1})
            self._riders[move] = [(person, place) for place, crowd in leaving.items() for person in crowd]
        return self._riders[move]

    def _make(self, move: Decision, n: int) -> None:
        assert isinstance(move.place, Space | str)
        self.answers[move] += n
        for person, place in self._takes(move):
            self.unmoved[place][person] -= n
            self.arrived.setdefault(move.place, Counter())[person] += n

    def _crowd(self, space: Space) -> tuple[dict[Person, int], dict[Person, int]]:
        """Who would be there, and who of them has come."""
        arrivals = {person: n for person, n in self.arrived.get(space, {}).items() if n}
        crowd = dict(arrivals)
        for person, n in self.unmoved[space].items():
            if n > 0:
                crowd[person] = crowd.get(person, 0) + n
        return crowd, arrivals

    def _holds(self, space: Space) -> bool:
        crowd, arrivals = self._crowd(space)
        key = (space, frozenset(crowd.items()), frozenset(arrivals))
        if key not in self._fits:
            self._fits[key] = not crowd or fits(self.survey, space, crowd, arrivals) is True
        return self._fits[key]

    def _try(self, move: Decision, crowded: frozenset[Space], seen: set[Hashable], thorough: bool) -> bool:
        riders = self._takes(move)
        if any(self.unmoved[place][person] <= 0 for person, place in riders):
            return False
        self._make(move, 1)
        touched = {p for p in (move.place, *(place for _, place in riders)) if isinstance(p, Space)}
        crowded = (crowded - touched) | {space for space in touched if not self._holds(space)}
        key = frozenset((+self.answers).items()) if thorough else (move, self.answers[move], crowded)
        fresh = key not in seen and len(seen) < MOST_TRIES
        seen.add(key)
        done = fresh and self._finish(crowded, seen, thorough)
        self._make(move, -1)
        return done

    def _finish(self, crowded: frozenset[Space], seen: set[Hashable], thorough: bool) -> bool:
        if crowded:
            repairs = self._thinning(min(crowded))
        elif fault := self._fault_after():
            repairs = self._mending(fault)
        else:
            return True
        return any(self._try(move, crowded, seen, thorough) for move in dict.fromkeys(repairs))

    def _away(self, person: Person, place: Place) -> list[Decision]:
        if not self._leaving:
            for move in self.moves:
                for rider in self._takes(move):
                    self._leaving.setdefault(rider, []).append(move)
        return self._leaving.get((person, place), []) if self.unmoved[place][person] else []

    def _thinning(self, space: Space) -> Iterator[Decision]:
        """For each way to use the room that could still be made to fit, the trips that would help first."""
        crowd, arrivals = self._crowd(space)
        for use in uses(self.survey, space):
            if any(
                test is False and not isinstance(why, Seat) for test, why in use.tests(arrivals, arrivals)
            ):
                continue
            helps = []
            for blame in (blame for test, blame in use.tests(crowd, arrivals) if test is False):
                if isinstance(blame, Seat):
                    helps.append([m for m in self.moves if m.place == space and m.person.kind in blame.kinds])
                    continue
                seated = [p for p in crowd if p == blame or _shares(use.sitting(p), blame)]
                helps.append([move for person in seated for move in self._away(person, space)])
            yield from min(helps, key=len, default=())

    def _fault_after(self) -> Illegal | None:
        """What the rules that look at a finished Move would say, where there are any."""
        if not self.table.rules.triggers(Moment.AFTER_MOVE):
            return None
        trial, answers = self.table.copy(), +self.answers
        assert self.choice.default is not None
        defaults = {move: known(n) for move, n in self.choice.default(answers).items()}
        moved: Mapping[Decision, int] = answers + Counter(defaults)
        for move, n in moved.items():
            assert isinstance(move.place, Space | str)
            for person, place in self._takes(move):
                trial.take(person, place, n)
                trial.put(person, move.place, n)
        trial.moved = moved
        try:
            trial.fire(Moment.AFTER_MOVE)
        except Illegal as fault:
            return fault
        return None

    def _mending(self, fault: Illegal) -> Iterator[Decision]:
        """Trips out of the room at fault or, if it names no place, of the people whom its page brings."""
        page = next(page for page in self.table.rules.pages if fault.rule in page.declarations)
        kinds = [kind.name for kind in page.all(PersonKind)]
        for place, person in self.moves.start:
            at_fault = isinstance(place, Space) and str(place) == fault.place
            if at_fault or (fault.place is None and person.kind in kinds):
                yield from self._away(person, place)


def _shares(sitting: Sitting | None, other: object) -> bool:
    return sitting is not None and isinstance(other, Sitting) and sitting.seat.name == other.seat.name
