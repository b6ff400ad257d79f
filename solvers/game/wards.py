"""What a module is good for, read once from the rules and then looked up."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from clinic_solver.model.base.business import POPULARITY_PRICE
from clinic_solver.model.base.care import NURSE
from clinic_solver.model.base.seating import Use, uses
from clinic_solver.model.base.treatments import FEE, care_scene, medics, offered, ways_to_treat
from clinic_solver.model.declarations.procedures import Care, Shortcut
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import COLOURS, Person
from clinic_solver.model.state.position import OUTSIDE
from clinic_solver.model.state.survey import Survey

from .probes import Change, Fate, Lazy, aftermath, fate, scratch
from .walking import FAR

DOCTOR = Person("doctor", 0)


class Seat(NamedTuple):
    name: str
    limit: int
    open: bool  # to newcomers


Seating = Lazy[Person, Seat | None]


class Way(NamedTuple):
    """One way to treat one patient in a ward."""

    staff: tuple[Person, ...]
    nurses: int
    fee: int
    seating: Seating
    change: Change
    wanted: bool  # it raises a counter that the question reads
    counted: bool


def pieces(rules: Rules, *roles: str) -> list[Person]:
    kinds = [kind for kind in rules.people.values() if kind.role in roles]
    return [Person(k.name, c) for k in kinds for c in (range(len(COLOURS)) if k.coloured else [None])]


class Furniture:
    """The seats of a module and the fates of those in it: whatever does not depend on its neighbours."""

    def __init__(self, survey: Survey, space: Space) -> None:
        self.survey, self.space = survey, space
        self.seatings: Lazy[tuple[str, bool, bool], Seating] = Lazy(lambda key: self._seating(*key))
        self.usual = self.seatings[uses(survey, space)[0].name, False, False]
        self.fates: Lazy[Person, Fate] = Lazy(lambda who: fate(survey.rules, survey.clinic, space, who))
        self.shortcuts: Lazy[Person, Lazy[Place, int] | None] = Lazy(self._shortcut)
        self.lessons: Lazy[Person, int] = Lazy(self._lesson)
        self.changes: dict[tuple[object, ...], Change] = {}
        self.treats = bool(offered(survey, space))
        seat = self.usual[DOCTOR]
        self.post = seat is not None and survey.modules[space].service is None and not self.treats
        self.post = self.post and not survey.modules[space].earns_supply
        self.bargain = self._bargain(seat.limit) if self.post and seat else None

    def _shortcut(self, person: Person) -> Lazy[Place, int] | None:
        """The time from each place, if this person can only come by a shortcut."""
        survey, family = self.survey, self.survey.modules[self.space].family
        way = next(
            (w for w in survey.rules.all(Shortcut) if w.to == family and w.serves(survey.scene(person))), None
        )

        def time(start: Place) -> int:
            scene = scratch(survey.rules, survey.clinic).scene(person, start)
            return way.time(scene) if way and way.start(scene) else FAR

        return Lazy(time) if way else None

    def _lesson(self, person: Person) -> int:
        """The levels and popularity that someone gains by spending Admin here, not outside."""

        def standing(end: Fate) -> int:
            people = end.change.people if end.change else filter(None, [end.after])
            return sum(who.level for who in people) + (end.change.popularity if end.change else 0)

        if not self.survey.rules.people[person.kind].doctor or self.usual[person] is None:
            return 0
        outside = fate(self.survey.rules, self.survey.clinic, OUTSIDE, person)
        return max(standing(self.fates[person]) - standing(outside), 0)

    def _bargain(self, doctors: int) -> tuple[int, int] | None:
        """The doctors who fill it and the price of popularity then, if that is lower."""
        tables = (
            scratch(self.survey.rules, self.survey.clinic, self.space, [DOCTOR] * n) for n in (0, doctors)
        )
        usual, price = (known(table.scene()[POPULARITY_PRICE]) for table in tables)
        return (doctors, price) if price < usual else None

    def _seating(self, name: str, no_doctors: bool, alone: bool) -> Seating:
        use = next(use for use in uses(self.survey, self.space) if use.name == name)

        def seat(person: Person) -> Seat | None:
            kind, sitting = self.survey.rules.people[person.kind], use.sitting(person)
            if (
                sitting is None
                or (no_doctors and kind.doctor)
                or (self.shortcuts[person] is not None and not self.treats)
            ):
                return None
            return Seat(
                sitting.seat.name, 1 if alone and kind.role == "patient" else sitting.limit, sitting.open
            )

        return Lazy(seat)


class Ward:
    """A module among its neighbours. Equal ones are shared by every clinic that a search looks at."""

    def __init__(self, survey: Survey, space: Space, furniture: Furniture, wanted: frozenset[str]) -> None:
        self.survey, self.space, self.furniture, self.wanted = survey, space, furniture, wanted
        self.ways: Lazy[Person, Sequence[Way]] = Lazy(self._ways)
        self._useful: bool | None = None

    @property
    def useful(self) -> bool:
        """Whether it offers a treatment that the question counts."""
        if self._useful is None:
            service = self.survey.rooms[self.space].service
            patients = product(pieces(self.survey.rules, "patient"), (None, service))
            self._useful = any(w.wanted for p, s in patients for w in self.ways[p._replace(service=s)])
        return self._useful

    def _ways(self, patient: Person) -> list[Way]:
        present = [patient, *pieces(self.survey.rules, "staff", "item")]
        seats = [use for use in uses(self.survey, self.space) if (s := use.sitting(patient)) and s.open]
        cares = ways_to_treat(self.survey, self.space, present) if seats else ()
        return [way for care in cares if (way := self._way(care, seats))]

    def _way(self, care: Care, seats: Sequence[Use]) -> Way | None:
        survey, treatment = self.survey, care.treatment
        crowd = [*care.staff, *[NURSE] * min(care.nurses, 1)]
        use = next((use for use in seats if all((s := use.sitting(p)) and s.open for p in crowd)), None)
        if use is None or treatment.shared or treatment.stage(survey.scene(None, self.space)):
            return None  # left to the exact search of the last round
        key = (treatment, *care[2:])
        if key not in self.furniture.changes:
            self.furniture.changes[key] = aftermath(survey.rules, survey.clinic, care)
        change = self.furniture.changes[key]
        limited = any(medic.limit for medic in medics(survey, self.space, care.staff).values())
        return Way(
            care.staff,
            care.nurses,
            known(care_scene(survey, care)[FEE]),
            self.furniture.seatings[use.name, limited, treatment.limit is not None],
            change,
            any(name in self.wanted for name, _ in change.counters),
            treatment.counted,
        )
