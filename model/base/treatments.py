"""What a treatment needs and pays, and the ways that the people in a room could give one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement
from typing import Any

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.procedures import Care, Medic, Treatment
from clinic_solver.model.declarations.sources import ASSUMED, Rule, book
from clinic_solver.model.expressions.terms import Cond, Num, either, equal, known, total
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import COLOURS, RED, Person
from clinic_solver.model.state.survey import Survey

from .facts import COLOUR, ROOM, working
from .page import BASE
from .parking import depart

FEES = BASE.by_colour(
    "fee.{}", (8, 12, 20, 32), book("X2", "Emergency Room"), "Income for treating a {} patient."
)
GARDEN_BONUS = BASE.number(
    "fee.garden", 2, book("X1", "Hospice: Business"), "Added for each adjacent garden."
)
GARDEN_REACH = BASE.rule(
    "garden-reach", ASSUMED, "A garden is adjacent only to the four ground spaces around it."
)
SPECIAL_GARDENS = BASE.reading(
    "gardens-at-specials",
    41,
    "count ignored",
    "Whether gardens add to the fee in an operating room, an ICU or a scanner.",
    "2nd Extension, New Special Modules",
)
ONE_NURSE_A_LEVEL = BASE.rule(
    "nurses",
    book("X1", "ICU: Business"),
    "A doctor treats one patient, with a nurse for each level between them.",
)


def _gardens(x: Scene) -> int:
    assert isinstance(x.place, Space)
    if x.place.floor == 1 and any(x.survey.near(x.place.below, "garden", same_floor=True)):
        x.rules.cite(GARDEN_REACH)
    return len(list(x.survey.near(x.place, "garden", same_floor=True)))


CARE: Fact[str] = Fact("care", "treatment room", words=lambda rules: list(rules.treatments))
MEDIC: Fact[str] = Fact("medic", "doctor", words=lambda rules: [medic.kind for medic in rules.all(Medic)])
DOCTOR: Fact[Num] = Fact("doctor", 0, hi=RED)
SECOND_DOCTOR: Fact[Num] = Fact("second doctor", 0, hi=RED)
GARDENS: Fact[Num] = Fact("gardens", 0, _gardens, hi=4, counts="garden")

FEE = Point("fee", ONE_NURSE_A_LEVEL, lambda x: x.rules.treatments[x[CARE]].fee(x))
NURSES = Point("nurses needed", ONE_NURSE_A_LEVEL, lambda x: x.rules.treatments[x[CARE]].nurses(x))


def fee_for(x: Scene, colour: Num) -> Num:
    """The printed fee for a colour; 0 below white."""
    if isinstance(colour, int):
        return x[FEES[colour]] if colour >= 0 else 0
    return total(either(equal(colour, c), x[FEES[c]]) for c in range(len(COLOURS)))


def colour_fee(x: Scene) -> Num:
    return fee_for(x, x[COLOUR])


def colour_gap(x: Scene) -> Num:
    return abs(x[DOCTOR] - x[COLOUR])


def cure(table: Table, care: Care, n: Num) -> None:
    depart(table, care.patient, care.space, n)


def treatment(page: Expansion, name: str, rule: Rule, **fields: Any) -> Treatment:
    """Declares one. Unless told otherwise, a doctor cures a patient in the working module of that name."""
    usual = Treatment(name, rule, (name,), ("patient",), colour_fee, colour_gap, cure, working)
    return page.declare(replace(usual, **fields))


def bonus(has: Callable[[Scene], Cond]) -> Callable[[Scene], Cond]:
    """The guard of a bonus to the fee: `has`, in a treatment that takes bonuses."""
    return lambda x: (
        holds & x.rules.treatments[x[CARE]].bonuses(x) if (holds := has(x)) is not False else False
    )


def _gardens_count(x: Scene) -> Cond:
    near = x[GARDENS] > 0
    doubtful = near is not False and (
        x[ROOM] in ("operating room", "hub") or x.rules.treatments[x[CARE]].special
    )
    return near & (not doubtful or x[SPECIAL_GARDENS] == "count")


BASE.adds(FEE, lambda x: x[GARDEN_BONUS] * x[GARDENS], GARDEN_BONUS, when=bonus(_gardens_count))
BASE.declare(Medic(ONE_NURSE_A_LEVEL, "doctor"))
treatment(BASE, "treatment room", ONE_NURSE_A_LEVEL)


def offered(survey: Survey, space: Space) -> list[Treatment]:
    """The treatments that a module is equipped for."""
    family, x = survey.modules[space].family, survey.scene(None, space)
    return [t for t in survey.rules.treatments.values() if family in t.rooms and t.where(x)]


def treating_buildings(survey: Survey) -> list[frozenset[Space]]:
    return [building for building in survey.buildings if any(offered(survey, space) for space in building)]


def medics(survey: Survey, space: Space, present: Sequence[Person]) -> dict[Person, Medic]:
    able = survey.rules.all(Medic)
    return {p: m for p in present for m in able if m.kind == p.kind and m.where(survey.scene(p, space))}


def care_scene(survey: Survey, care: Care, table: Table | None = None) -> Scene:
    able = medics(survey, care.space, care.staff[: care.treatment.doctors])
    given: dict[Fact[Any], object] = {CARE: care.treatment.name}
    for fact, person in zip((DOCTOR, SECOND_DOCTOR), care.staff[: care.treatment.doctors], strict=False):
        given[fact] = person.level if able[person].colour is None else able[person].colour
        given.setdefault(MEDIC, person.kind)
    return (table or survey).scene(care.patient, care.space, given)


def ways_to_treat(survey: Survey, space: Space, present: Sequence[Person]) -> Iterator[Care]:
    """Every pairing of a patient with staff among those present. Whether enough are there is not asked."""
    patients = [person for person in present if survey.rules.people[person.kind].role == "patient"]
    for way in offered(survey, space) if patients else ():
        helpers = tuple(Person(kind) for kind in way.staff)
        cases = [patient for patient in patients if patient.kind in way.patients]
        cases = [patient for patient in cases if way.who(survey.scene(patient, space))]
        if not cases or any(helper not in present for helper in helpers):
            continue
        able = medics(survey, space, present) if way.doctors else {}
        for patient in cases:
            for team in combinations_with_replacement(able, way.doctors):
                care = Care(way, space, patient, (*team, *helpers), 0)
                nurses = known(care_scene(survey, care)[NURSES]) + sum(able[person].nurses for person in team)
                yield care._replace(nurses=nurses)
