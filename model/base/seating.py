"""Who fits in a module. A room is used in one way at a time, and each use has its own seats."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from clinic_solver.model.declarations.kinds import ANY, EVERY, USUAL, Seat
from clinic_solver.model.declarations.points import Fact, Point
from clinic_solver.model.declarations.sources import Rule, Setting, book, reported
from clinic_solver.model.expressions.terms import Cond, Num, all_of, any_of, equal, high, known, total
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.words import counted

from ..errors import Illegal
from .facts import LISTED, own_service, working
from .page import BASE
from .people import WHO_GOES_WHERE

OWN_SERVICE = BASE.rule(
    "own-service", reported("BGG"), "A patient ends only in a working room of their service."
)
SEAT: Fact[str] = Fact("seat", "patient", words=lambda rules: sorted({s.name for s in rules.all(Seat)}))
USE: Fact[str] = Fact("use", USUAL, words=lambda rules: sorted({s.use for s in rules.all(Seat)}))
CAPACITY = Point(
    "capacity",
    BASE.rule("capacity", book("X2", "Stretcher Bearers: Move"), "Capacity counts only once Move has ended."),
    lambda x: x[LISTED],
)

Crowd = Mapping[Person, Num]


class Sitting(NamedTuple):
    seat: Seat
    limit: int
    rule: Rule  # the one behind the limit
    fit: bool  # the room can take them in; if not, they can only have been stranded there

    @property
    def open(self) -> bool:
        return self.fit and self.seat.entry


@dataclass
class Use:
    """One way of using one room."""

    survey: Survey
    space: Space
    name: str
    seats: list[Seat]
    _sittings: dict[Person, Sitting | None] = field(default_factory=dict)
    _limits: dict[Seat, tuple[int, Rule]] = field(default_factory=dict)

    def sitting(self, person: Person) -> Sitting | None:
        if person not in self._sittings:
            x = self.survey.scene(person, self.space)
            seats = [seat for seat in self.seats if person.kind in seat.kinds and seat.who(x)]
            found = [Sitting(seat, *self._limit(seat), seat.when(x)) for seat in seats]
            usable = (sitting for sitting in found if sitting.limit)
            self._sittings[person] = max(usable, key=lambda s: (s.open, s.fit), default=None)
        return self._sittings[person]

    def _limit(self, seat: Seat) -> tuple[int, Rule]:
        if seat in self._limits:
            return self._limits[seat]
        rules = self.survey.rules
        owner = next((s for s in self.seats if s.name == seat.name and s.limit is not None), seat)
        listed = rules.number(owner.limit) if isinstance(owner.limit, Setting) else owner.limit or 0
        scene = self.survey.scene(None, self.space, {LISTED: listed, SEAT: seat.name, USE: self.name})
        steps = scene.steps(CAPACITY)
        self._limits[seat] = known(steps[-1][1]), steps[-1][0] if steps[1:] else owner.rule
        return self._limits[seat]

    def tests(self, crowd: Crowd, arrivals: Crowd) -> list[tuple[Cond, Person | Sitting | Seat]]:
        """What must hold for the crowd to fit, each with what to blame if it does not."""
        tests: list[tuple[Cond, Person | Sitting | Seat]] = []
        taken: dict[str, tuple[Sitting, list[Num]]] = {}
        for person, n in crowd.items():
            if (sitting := self.sitting(person)) is None:
                tests.append((n <= 0, person))
                continue
            if not sitting.open:
                tests.append((equal(arrivals.get(person, 0), 0), person))
            taken.setdefault(sitting.seat.name, (sitting, []))[1].append(n)
        tests += [
            (total(ns) <= sitting.limit, sitting) for sitting, ns in taken.values() if sitting.limit < ANY
        ]
        for seat in self.seats:
            if seat.least:
                tests.append((total(taken[seat.name][1] if seat.name in taken else []) >= seat.least, seat))
        return tests


def uses(survey: Survey, space: Space) -> list[Use]:
    """The usual one comes first. A space that is no module has none."""

    def find() -> list[Use]:
        if space not in survey.modules:
            return []
        seats = [seat for seat in survey.rules.all(Seat) if seat.room in (None, survey.modules[space].family)]
        names = [USUAL, *sorted({seat.use for seat in seats} - {USUAL, EVERY})]
        return [Use(survey, space, name, [s for s in seats if s.use in (name, EVERY)]) for name in names]

    return survey.remember(("uses", space), find)


def most(survey: Survey, space: Space, person: Person, entering: bool = False) -> int:
    """How many of them the room could ever hold or, if `entering`, take in."""
    sittings = (use.sitting(person) for use in uses(survey, space))
    return max((s.limit for s in sittings if s and (s.open or not entering)), default=0)


def _candidates(survey: Survey, space: Space, crowd: Crowd) -> list[Use]:
    """The uses worth trying: one that seats nobody here in its own right adds nothing to the usual."""
    present = [person for person, n in crowd.items() if high(n) > 0]
    return [
        use
        for use in uses(survey, space)
        if use.name == USUAL or any((s := use.sitting(p)) and s.seat.use != EVERY for p in present)
    ]


def fits(survey: Survey, space: Space, crowd: Crowd, arrivals: Crowd, moving: bool = True) -> Cond:
    return any_of(
        all_of(test for test, _ in use.tests(crowd, arrivals))
        for use in _candidates(survey, space, crowd)
        if moving or not any(seat.moving_only for seat in use.seats)
    )


def room_for(
    survey: Survey, space: Space, crowd: Crowd, arrivals: Crowd, person: Person, moving: bool
) -> Cond:
    """Whether one more would fit."""
    more = {**crowd, person: crowd.get(person, 0) + 1}
    return fits(survey, space, more, {**arrivals, person: 1}, moving)


def unwelcome(survey: Survey, space: Space, person: Person, entering: bool = False) -> Illegal:
    """Why a person cannot end on a space, whoever else is there."""
    name = survey.kinds[space].name if space in survey.kinds else "open ground"
    if unfit := [s.seat for use in uses(survey, space) if (s := use.sitting(person)) and not s.fit]:
        room = survey.rooms[space]
        if entering and room.works and unfit[0].when not in (own_service, working):  # needs of their own
            return Illegal(unfit[0].rule, f"the {name} at {space} lacks what the {person} needs", space)
        why = f"serves {room.service}" if room.works and room.service else "does not work"
        why = why if person.service or not room.works else "does not meet their needs"
        return Illegal(OWN_SERVICE, f"the {name} at {space} {why}, so it takes no {person}", space)
    return Illegal(WHO_GOES_WHERE, f"no {person} can end at {space} ({name})", space)


def overfull(survey: Survey, space: Space, crowd: Crowd, arrivals: Crowd) -> Illegal:
    """Why a known crowd does not fit, going by the use that comes closest."""
    for person in crowd:
        if not most(survey, space, person, entering=person in arrivals):
            return unwelcome(survey, space, person)
    faults = [
        [blame for test, blame in use.tests(crowd, arrivals) if test is False]
        for use in _candidates(survey, space, crowd)
    ]
    blame = min(faults, key=lambda found: (sum(not isinstance(b, Sitting) for b in found), len(found)))[0]
    where = f"the {survey.kinds[space].name} at {space}"
    listed = ", ".join(counted(n, str(person)) for person, n in crowd.items())
    if isinstance(blame, Sitting):
        return Illegal(
            blame.rule, f"{where} holds {counted(blame.limit, blame.seat.name)}, not {listed}", space
        )
    return Illegal(
        blame.rule if isinstance(blame, Seat) else CAPACITY.rule, f"{where} cannot hold {listed}", space
    )
