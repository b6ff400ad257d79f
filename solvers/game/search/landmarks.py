"""Landmarks: what must be had before a quantity can rise, as far as the declarations tell.

They give the search a slope to climb towards a goal that nothing in one move would change.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from clinic_solver.model.base.bags import DOCTORS, PATIENTS
from clinic_solver.model.base.build import put_up, sites
from clinic_solver.model.base.care import NURSE
from clinic_solver.model.base.components import stock_of
from clinic_solver.model.base.hire import set_university, university
from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.procedures import Hire, Medic, Treatment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import RED, Person, Tile

from ..value.premises import Premises

_HOPELESS = 6.0
_A_PERSON = 0.6  # against 1 for a unit of the quantity itself
_PER_DRAW = {DOCTORS.name: 0.4, PATIENTS.name: 0.04}
_DRAWS_IN_A_GAME = 45


class Landmark(NamedTuple):
    names: tuple[str, ...]  # of the components, people and treatments that it is about
    distance: Callable[[Table, Premises], float]


def of_clinic(names: tuple[str, ...], distance: Callable[[Premises], float]) -> Landmark:
    def remembered(_: Table, premises: Premises) -> float:
        if (found := premises.memo.get(distance)) is None:
            found = premises.memo[distance] = distance(premises)
        assert isinstance(found, float | int)
        return found

    return Landmark(names, remembered)


def _absent(wanted: Person, table: Table, _: Premises) -> float:
    if any(person.answers_to(wanted) for _, person, _ in table.everyone(wanted.kind)):
        return 0
    if any(wanted in pile for name, pile in table.piles.items() if name not in _PER_DRAW):
        return _A_PERSON
    return _A_PERSON + _undrawn(wanted, table)


def _undrawn(wanted: Person, table: Table) -> float:
    """How deep in its bag it lies, less the draws that Admin will make anyway."""
    due = {DOCTORS.name: university(table).count(None)}
    bags = ((table.piles.get(name, ()), due.get(name, 0), each) for name, each in _PER_DRAW.items())
    depths = (each * max(1 + bag.index(wanted) - n, 0) for bag, n, each in bags if wanted in bag)
    return min(depths, default=0)


def _graduate_for(table: Table, offer: Hire) -> Iterator[Landmark]:
    """The doctor who must be in the university, if there is one colour that opens the offer."""

    def opens(doctor: Person) -> bool:
        set_university(trial := table.copy(), [doctor])
        return not offer.lack(trial)

    def distance(table: Table, _: Premises) -> float:
        return 0 if table.count(offer.kind) or not offer.lack(table) else _undrawn(doctors[0], table)

    if len(doctors := list(filter(opens, (Person("doctor", colour) for colour in range(RED + 1))))) == 1:
        yield Landmark((), distance)


def _lacking(family: list[str], need: int, premises: Premises) -> float:
    return 0.7 * max(need - sum(map(premises.clinic.count, family)), 0)


def _before_hiring(table: Table, offer: Hire, until: int) -> Iterator[Landmark]:
    """Tries more and more of each module on a scratch table, until the offer is open."""
    for kind in (kind for kind in table.rules.tiles.values() if kind.module):
        trial = table.copy()
        trial.round = max(until - 1, table.round)
        for space in [s for s in table.game.board.spaces() if s not in table.survey.kinds][:5]:
            if not offer.lack(trial):
                break
            trial.clinic = trial.clinic.with_tile(space, Tile(kind.name))
        if not offer.lack(trial):
            if trial.clinic != table.clinic:
                family = [k.name for k in table.rules.tiles.values() if k.family == kind.family]
                need = sum(map(trial.clinic.count, family))
                yield of_clinic(tuple(family), partial(_lacking, family, need))
            return


def for_person(table: Table, person: Person, until: int) -> Iterator[Landmark]:
    yield Landmark((person.kind,), partial(_absent, person))
    for offer in table.rules.all(Hire):
        if offer.kind == person.kind:
            yield from _before_hiring(table, offer, until)
            yield from _graduate_for(table, offer)


def _fits(premises: Premises, kind: TileKind, space: Space) -> bool:
    with suppress(Illegal):
        put_up(premises.table.copy(), kind, space)
        return True
    return False


def for_component(rules: Rules, kinds: list[TileKind], floor: int | None, at: Space | None) -> Landmark:
    """A legal place for one more, where it is wanted."""
    floor, stock = at.floor if at else floor, {kind: stock_of(rules, kind.name) for kind in kinds}

    def distance(premises: Premises) -> float:
        left = [kind for kind in kinds if premises.clinic.count(kind.name) < stock[kind]]
        places = [
            (kind, space)
            for kind in left
            for space in sites(premises.table, kind)
            if isinstance(space, Space) and (at is None or space.on(at.floor) == at)
        ]
        if any(k.site is Site.STREET for k in left) or any(
            floor in (None, space.floor) and _fits(premises, kind, space) for kind, space in places
        ):
            return 0
        if not left or (at and left[0].site is not Site.FITTING and at in premises.survey.kinds):
            return _HOPELESS
        climbs = (floor - space.floor for _, space in places if floor and space.floor < floor)
        return 0.7 * min(climbs, default=floor or 1)

    names = [name for kind in kinds for name in (kind.name, *kind.hosts)]
    hosts = [k.name for k in rules.tiles.values() if k.family in names or (floor and k.site is Site.STOREY)]
    return of_clinic((*names, *hosts), distance)


def _room_for(rules: Rules, way: Treatment) -> Landmark:
    kinds = [kind for kind in rules.tiles.values() if kind.family in way.rooms]
    hubs = [
        k.name for k in rules.tiles.values() if k.service and k.service in (r.needs.service for r in kinds)
    ]

    def distance(premises: Premises) -> float:
        if any(way.name in ward.treatments for ward in premises.surgeries.values()):
            return 0
        count, sited = premises.clinic.count, {service for _, service in premises.beside_hubs()}
        sited |= {room.service or "" for room in premises.survey.rooms.values() if room.kind in kinds}
        hub = any(kind.needs.service and kind.needs.service not in sited for kind in kinds)
        # A room that is built before its hub may be left with none beside it.
        rooms = premises.survey.rooms.values()
        begun = any(room.kind in kinds and (room.service or not room.kind.needs.service) for room in rooms)
        stray = not begun and any(count(kind.name) for kind in kinds)
        return 0.8 + 0.7 * (not begun) + 0.7 * hub + stray

    return of_clinic((way.name, "supply room", *hubs, *(kind.name for kind in kinds)), distance)


def _room_with(medic: Medic) -> Landmark:
    def distance(premises: Premises) -> float:
        rooms = premises.survey.rooms
        ways = (
            w
            for s, ward in premises.surgeries.items()
            for w in ward.ways[Person("patient", RED, rooms[s].service)]
        )
        return float(not any(person.kind == medic.kind for way in ways for person in way.care.staff))

    return of_clinic((medic.kind,), distance)


def _after(ready: list[Landmark], patient: Person) -> Landmark:
    """A patient is of no use before all else is ready, and may not keep."""

    def distance(table: Table, premises: Premises) -> float:
        away = _absent(patient, table, premises)
        return away or any(mark.distance(table, premises) for mark in ready) * _A_PERSON

    return Landmark((patient.kind,), distance)


def _bag_to_go_round(table: Table, _: Premises) -> float:
    """A piece that goes back to the bag comes again only if the notepad keeps drawing."""
    return 2 * _PER_DRAW[PATIENTS.name] * max(_DRAWS_IN_A_GAME - known(table.tally.get("draws", 0)), 0)


def for_counter(table: Table, name: str, until: int) -> Iterator[Landmark]:
    """The rooms and the people of the treatments that raise it."""
    rules = table.rules
    for effect in rules.all(Effect):
        for colour in (index for index, counter in enumerate(effect.counts) if counter.name == name):
            for way in (way for way in rules.treatments.values() if way.outcome in effect.of):
                staff = [*way.staff, *[NURSE.kind] * bool(known(way.nurses(table.scene())))]
                ready = [mark for kind in staff for mark in for_person(table, Person(kind), until)]
                ready.append(_room_for(rules, way))
                yield from ready
                yield from (_after(ready, Person(kind)) for kind in way.patients[:1])
                yield from [Landmark((), _bag_to_go_round)] * bool(effect.returns)
            for medic in (medic for medic in rules.all(Medic) if medic.spend in effect.of):
                yield _room_with(medic)
                yield from for_person(table, Person(medic.kind, colour if effect.counts[1:] else None), until)
                yield from for_person(table, NURSE, until) if medic.nurses else ()


def for_shapes(rules: Rules, shapes: list[frozenset[Space]]) -> Landmark:
    """The spaces of a card that are still to be filled."""

    def distance(premises: Premises) -> float:
        kinds = premises.survey.kinds
        unfilled = (
            sum(1 if s not in kinds else 0 if kinds[s].site is Site.STOREY else 2 * _HOPELESS for s in shape)
            for shape in shapes
        )
        return min(unfilled, default=_HOPELESS)

    return of_clinic(tuple(kind.name for kind in rules.tiles.values() if kind.site is Site.STOREY), distance)
