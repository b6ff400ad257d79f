"""Patient care, room by room."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from clinic_solver.model.declarations.procedures import Care, Moment
from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
    all_of,
    any_of,
    high,
    implies,
    known,
    not_,
    total,
    weighted,
)
from clinic_solver.model.referee.decisions import Answers, Choice, Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.text.words import counted

from ..errors import Illegal
from .accounts import PURSE, earn
from .facts import COLOUR
from .page import BASE
from .seating import uses
from .treatments import (
    FEE,
    FEES,
    ONE_NURSE_A_LEVEL,
    care_scene,
    colour_fee,
    cure,
    medics,
    offered,
    ways_to_treat,
)

OPTIONAL = BASE.reading(
    "care.optional",
    None,
    "yes no",
    "Whether a patient who can be treated may be left untreated. A cured patient leaves with a car.",
    "see the base rulebook",
    varied=False,
)
TREAT = BASE.declare(
    Form(
        "treat {who} in|at {place} [with|by {others}]",
        ONE_NURSE_A_LEVEL,
        "business",
        implied=("nurse",),
        also=(
            "treat {who} with|by {others} in|at {place}",
            "treat {who} [with|by {others}]",
            "advise|examine|deliver|operate [on] {who} in|at {place} [with|by {others}]",
        ),
    )
)
TREAT_NOBODY = BASE.declare(Form("treat nobody [in|at {place}]", OPTIONAL, "business", optional=True))
NURSE = Person("nurse")
T = TypeVar("T")
SMALL_CROWD = 8


def needs(care: Care) -> Counter[Person]:
    """The people whom one treatment keeps busy."""
    return Counter([care.patient, *([] if care.treatment.shared else care.staff), *[NURSE] * care.nurses])


def _within_limits(
    table: Table, space: Space, ways: Mapping[Decision, Care], chosen: Mapping[Care, Num]
) -> Cond:
    """Each limit is tried on a copy of its own, since it may also use pieces up."""
    holds = list[Cond]()
    for limit in _limits(table, space, ways, chosen):
        trial = table.copy(table.chooser)
        trial.constraints = []
        try:
            limit(trial)
        except Illegal:
            return False
        holds += trial.constraints
    return all_of(holds)


def _limits(
    table: Table, space: Space, ways: Mapping[Decision, Care], chosen: Mapping[Care, Num]
) -> Iterator[Callable[[Table], None]]:
    """What treatments and medics ask of a room's care as a whole."""
    for way in dict.fromkeys(care.treatment for care in ways.values()):
        if way.limit:
            yield partial(_apply, way.limit, space, chosen)
    for medic in dict.fromkeys(medics(table.survey, space, list(table.at(space))).values()):
        if medic.limit:
            used = (n for care, n in chosen.items() for person in care.staff if person.kind == medic.kind)
            yield partial(_apply, medic.limit, space, total(used))


def _apply(limit: Callable[[Table, Space, T], None], space: Space, amount: T, table: Table) -> None:
    limit(table, space, amount)


def _check_none_waits(
    table: Table, space: Space, ways: Mapping[Decision, Care], chosen: Mapping[Care, Num]
) -> None:
    """Where treating is compulsory, the people left over can give no further treatment."""
    free = table.at(space)
    for care, n in chosen.items():
        for person, each in needs(care).items():
            free[person] -= n * each
    for care in (care for care in ways.values() if care.treatment.counted):
        if (staffed := all_of(free.get(p, 0) >= k for p, k in needs(care).items())) is not False:
            allowed = _within_limits(table, space, ways, {**chosen, care: chosen.get(care, 0) + 1})
            reason = f"the {care.patient} at {space} can be treated, and so must be"
            table.require(not_(staffed & allowed), OPTIONAL, reason, space)


def _check(table: Table, space: Space, ways: Mapping[Decision, Care], chosen: Mapping[Care, Num]) -> None:
    crowd = table.at(space)
    needed = [(needs(care), n) for care, n in chosen.items()]
    for person in dict.fromkeys(person for each, _ in needed for person in each):
        busy, there = weighted([(n, each[person]) for each, n in needed]), crowd.get(person, 0)
        reason = (
            "" if table.symbolic else f"that care needs {counted(busy, str(person))}, and {space} has {there}"
        )
        table.require(busy <= there, ONE_NURSE_A_LEVEL, reason, space)
    for way in dict.fromkeys(care.treatment for care in ways.values()):
        if way.compulsory:
            own = [care for care in ways.values() if care.treatment is way]
            possible = any_of(all_of(crowd.get(p, 0) >= k for p, k in needs(care).items()) for care in own)
            given = total(chosen.get(care, 0) for care in own) > 0
            table.require(
                implies(possible, given), way.rule, f"the patient at {space} must be treated", space
            )
    if table.rules.reading(OPTIONAL) == "no":
        _check_none_waits(table, space, ways, chosen)
    for limit in list(_limits(table, space, ways, chosen)):
        limit(table)


def _carry_out(table: Table, space: Space, ways: Mapping[Decision, Care], answers: Answers) -> None:
    chosen = {ways[decision]: n for decision, n in answers.items() if high(n) > 0}
    _check(table, space, ways, chosen)
    for care, n in chosen.items():
        way, scene = care.treatment, care_scene(table.survey, care, table)
        listed = FEES[known(scene[COLOUR])] if way.fee is colour_fee else way.rule
        table.rules.cite(way.rule)
        for index, (rule, fee) in enumerate(scene.explain(FEE)):
            earn(table, n * fee, rule if index else listed, f"{care.patient} treated at {space}")
        table.record("treated", n * way.counted)
        able = medics(table.survey, space, care.staff[: way.doctors])
        for person in care.staff[: way.doctors]:
            if spend := able[person].spend:
                spend(table, space, person, n)
        way.outcome(table, care, n)


Ways = list[tuple[Decision, Care]]


def _plans(
    ways: Ways, free: Counter[Person], so_far: Counter[Decision], hopeless: Callable[..., bool]
) -> Iterator[Counter[Decision]]:
    """Every set of treatments that the free people could add at once, less the branches that are hopeless."""
    yield so_far
    ways = [(decision, care) for decision, care in ways if needs(care) <= free]
    for index, (decision, care) in enumerate(ways):
        if hopeless(ways[index:], free, so_far):
            return
        yield from _plans(ways[index:], free - needs(care), Counter([decision]) + so_far, hopeless)


def _at_best(fees: Mapping[Decision, int], ways: Ways, free: Counter[Person]) -> list[int]:
    """The fees if every patient got their dearest treatment, for as long as doctors and other staff last."""
    dearest: dict[Person, int] = {}
    for decision, care in ways:
        dearest[care.patient] = max(dearest.get(care.patient, 0), fees[decision])
    found = sorted((fee for patient, fee in dearest.items() for _ in range(free[patient])), reverse=True)
    if any(care.treatment.shared or not care.staff for _, care in ways):
        return found
    return found[: sum(free[person] for person in {care.staff[0] for _, care in ways})]


def _most_income(table: Table, space: Space, ways: Mapping[Decision, Care]) -> Answers:
    best: tuple[tuple[int, int], Answers] | None = None
    free = Counter({p: known(n) for p, n in table.at(space).items()})
    # A large room has too many plans to try. Where a treatment earns only its fee, most can be ruled out.
    bounded = free.total() > SMALL_CROWD and all(care.treatment.outcome is cure for care in ways.values())
    fees = {d: known(care_scene(table.survey, care, table)[FEE]) for d, care in ways.items() if bounded}

    def hopeless(rest: Ways, free: Counter[Person], so_far: Counter[Decision]) -> bool:
        if best is None or not bounded:
            return False
        earned = [*map(fees.__getitem__, so_far.elements()), *_at_best(fees, rest, free)]
        return (known(table[PURSE]) + sum(earned), len(earned)) <= best[0]

    for plan in _plans(list(ways.items()), free, Counter(), hopeless):
        trial = table.copy()
        try:
            _carry_out(trial, space, ways, plan)
        except Illegal:
            continue
        worth = known(trial[PURSE]), plan.total()
        if best is None or worth > best[0]:
            best = worth, plan
    return best[1] if best else {}


def _treatable(table: Table, care: Care) -> bool:
    """Not so a patient who is only stranded in a room that is not theirs."""
    return any((s := use.sitting(care.patient)) and s.fit for use in uses(table.survey, care.space))


def treat_in(table: Table, space: Space) -> None:
    if not (crowd := table.at(space)):
        return
    cares = [care for care in ways_to_treat(table.survey, space, list(crowd)) if _treatable(table, care)]
    ways = {TREAT(who=care.patient, place=space, others=care.staff): care for care in cares}
    if not ways:
        return
    table.rules.cite(OPTIONAL)
    options = {
        d: int(min(high(crowd.get(p, 0)) // k for p, k in needs(care).items())) for d, care in ways.items()
    }

    def refuse(written: Decision) -> Illegal:
        there = ", ".join(counted(n, str(person)) for person, n in crowd.items())
        return Illegal(
            ONE_NURSE_A_LEVEL, f"no such treatment can be given at {space}, which holds {there}", space
        )

    choice = Choice(
        (TREAT,),
        options,
        covers=lambda written: written.place == space or any(map(written.describes, ways)),
        default=lambda written: {} if written else _most_income(table, space, ways),
        decline=TREAT_NOBODY(place=space),
        refuse=refuse,
    )
    _carry_out(table, space, ways, table.choose(choice))


@BASE.on(Moment.CARE, ONE_NURSE_A_LEVEL)
def _care(table: Table) -> None:
    def stage(space: Space) -> int:
        ways = offered(table.survey, space) if table.at(space) else []
        return next((stage for way in ways if (stage := way.stage(table.scene(None, space)))), 0)

    for space in sorted(table.survey.modules, key=stage):
        treat_in(table, space)
