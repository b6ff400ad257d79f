"""What a module is good for. The referee is asked once for all modules with like surroundings."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeAlias, TypeVar

from clinic_solver.model.base.admin import NEXT_LEVEL
from clinic_solver.model.base.care import NURSE
from clinic_solver.model.base.movement import STEP
from clinic_solver.model.base.seating import fits, most, uses
from clinic_solver.model.base.treatments import FEE, FEES, care_scene, medics, offered, ways_to_treat
from clinic_solver.model.declarations.procedures import Care, Shortcut
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import COLOURS, RED, WHITE, YELLOW, Person
from clinic_solver.model.state.survey import Room, Survey

K = TypeVar("K")
V = TypeVar("V")
Party: TypeAlias = tuple[Person, ...]


class Memo(dict[K, V]):
    """A dictionary that works out what it lacks."""

    def __init__(self, work: Callable[[K], V]) -> None:
        self.work = work

    def __missing__(self, key: K) -> V:
        found = self[key] = self.work(key)
        return found


class Way(NamedTuple):
    """One way to treat one patient."""

    care: Care
    fee: int
    party: Party  # everyone whom it needs in the room, the patient first
    private: bool  # a rule limits who else may be there


def all_staff(rules: Rules) -> list[Person]:
    kinds = (kind for kind in rules.people.values() if kind.role != "patient")
    return [Person(k.name, c) for k in kinds for c in (range(len(COLOURS)) if k.coloured else [None])]


def surroundings(survey: Survey, room: Room) -> Hashable:
    """What we take a module's seats and fees to depend on. If a rule looks further, the referee objects."""
    space, tiles = room.space, survey.clinic.tiles
    near = [
        (tile, other.floor == space.floor)
        for other in survey.board.adjacent(space)
        if (tile := tiles.get(other))
        and (tile.fittings or tile.kind == "supply room" or other not in survey.modules)
    ]
    top = space
    while top.above in tiles:
        top = top.above
    roof = None if top in survey.modules else tiles[top]
    served = room.kind.service and frozenset(r.service for r in survey.working("treatment room"))
    return tiles[space], room.works, room.service, tuple(sorted(near)), roof, served


class Ward:
    """Answers for one module of one clinic, which stands for all that are like it."""

    def __init__(self, table: Table, space: Space) -> None:
        self.table, self.survey, self.space = table, table.survey, space
        rules, room = table.rules, self.survey.rooms[space]
        self.treatments = frozenset(way.name for way in offered(self.survey, space))
        self.ways: Memo[Person, list[Way]] = Memo(self._ways)
        self.admits: Memo[Person, bool] = Memo(lambda who: most(self.survey, space, who, entering=True) > 0)
        self.shortcuts: Memo[Person, Shortcut | None] = Memo(self._shortcut)
        self._joined: dict[tuple[Party, Party, bool], Party | None] = {}
        self.delay = known(table.scene(NURSE, space)[STEP]) - known(table.scene(NURSE)[STEP])
        student = Person("doctor", YELLOW)
        levels = (known(table.scene(student, place)[NEXT_LEVEL]) for place in (space, None))
        self.teaches = (next(levels) - next(levels)) * self.admits[student]
        self.seats = self.bonus = self.helpers = 0  # for a doctor with an ordinary patient
        patient = Person("patient", RED, room.service or next(iter(rules.services)))
        for way in self.ways[patient]:
            if way.care.staff == (Person("doctor", WHITE),) * way.care.treatment.doctors and way.care.staff:
                sittings = [uses(self.survey, space)[0].sitting(who) for who in way.party[:2]]
                self.seats = min(sitting.limit if sitting else 0 for sitting in sittings)
                self.seats = min(self.seats, RED + 1)
                self.bonus, self.helpers = way.fee - rules.number(FEES[RED]), RED - way.care.nurses

    def _ways(self, patient: Person) -> list[Way]:
        if not (self.treatments and self.admits[patient]):
            return []
        found = []
        for care in ways_to_treat(self.survey, self.space, [patient, *all_staff(self.table.rules)]):
            party = (patient, *care.staff, *[NURSE] * care.nurses)
            if self.joined((), party):
                fee = known(care_scene(self.survey, care, self.table)[FEE])
                limits = [medic.limit for medic in medics(self.survey, self.space, care.staff).values()]
                found.append(Way(care, fee, party, any([care.treatment.limit, *limits])))
        return found

    def _shortcut(self, person: Person) -> Shortcut | None:
        family, scene = self.survey.modules[self.space].family, self.survey.scene(person)
        return next((w for w in self.table.rules.all(Shortcut) if w.to == family and w.serves(scene)), None)

    def joined(self, crowd: Party, party: Party, staying: bool = False) -> Party | None:
        """The crowd with these people added, or None if the room cannot hold them."""
        if (key := (crowd, party, staying)) not in self._joined:
            more = tuple(sorted((*crowd, *party), key=str))
            arrivals = {} if staying else dict.fromkeys(party, 1)
            holds = fits(self.survey, self.space, {who: more.count(who) for who in more}, arrivals)
            self._joined[key] = more if holds else None
        return self._joined[key]
