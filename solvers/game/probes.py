"""Learns what the rules do by trying them on scratch tables, so that a sketch need name no expansion.

Nothing here has to be exact: the referee plays every plan afterwards.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from clinic_solver.model.base.actions import act
from clinic_solver.model.base.admin import die
from clinic_solver.model.base.admit import ADMIT, SHIFTS
from clinic_solver.model.base.bags import PATIENTS
from clinic_solver.model.base.business import POPULARITY_PRICE, by_colour
from clinic_solver.model.base.care import needs
from clinic_solver.model.base.hire import HIRE
from clinic_solver.model.base.scoring import scored
from clinic_solver.model.base.treatments import medics
from clinic_solver.model.declarations.procedures import Care, Deed, Moment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import play_round
from clinic_solver.model.referee.table import Action, Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import RED, Car, Person
from clinic_solver.model.state.position import PRE_ADMISSIONS, Clinic, Position

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
PLENTY = 99
_SPARE_CARS = (Car((Space(0, 0),)),) * 9 + (Car((Space(0, 0),) * 2),)
_AFTER_CARE = (
    *(Moment.AFTER_CARE, Moment.AFTER_BUY, Moment.WORSEN, Moment.AFTER_WORSEN),
    *(Moment.LEVEL, Moment.RETURN),
)


class Lazy(dict[K, V], Generic[K, V]):
    """A table that fills itself in."""

    def __init__(self, find: Callable[[K], V]) -> None:
        self.find = find

    def __missing__(self, key: K) -> V:
        self[key] = found = self.find(key)
        return found


class Change(NamedTuple):
    """What something did to a table."""

    people: tuple[Person, ...] = ()  # who was there afterwards
    returned: tuple[Person, ...] = ()  # to the patient bag
    income: int = 0
    savings: int = 0
    popularity: int = 0
    counters: tuple[tuple[str, int], ...] = ()
    cars: int = 0  # that left


class Fate(NamedTuple):
    """What becomes of someone who ends Move in a place and takes no part in a treatment."""

    after: Person | None  # None: they die
    wage: int
    score: int  # if the game ended with them there
    change: Change | None  # None: nothing but `after`


class Offer(NamedTuple):
    """Someone to be had in a Hire or Admit action, beside graduates and the notepad's patients."""

    action: str
    decision: Decision
    person: Person
    place: str  # a zone, or a family of modules
    price: int
    tokens: tuple[str, ...]  # what it uses up of its action
    stock: int
    restocked: bool


def scratch(rules: Rules, clinic: Clinic, place: Place = "", crowd: Iterable[Person] = ()) -> Table:
    people = {place: Counter(crowd)} if place else {}
    return Table(rules, Position(1, "admin", 0, PLENTY, 0, clinic, people, _SPARE_CARS))


def _change(before: Table, after: Table) -> Change:
    def rise(account: str) -> int:
        return known(after.accounts[account] - before.accounts[account])

    income = known(after.tally.get("income", 0) - before.tally.get("income", 0))
    counters = ((name, known(n - before.counters.get(name, 0))) for name, n in after.counters.items())
    return Change(
        tuple(person for _, person, n in after.everyone() for _ in range(known(n))),
        tuple(filter(None, after.piles.get(PATIENTS.name, ()))),
        income,
        rise("money") - income,
        rise("popularity"),
        tuple((name, n) for name, n in counters if n and not name.startswith("round ")),
        sum(len(car.spots) for car in before.cars) - sum(len(car.spots) for car in after.cars),
    )


def aftermath(rules: Rules, clinic: Clinic, care: Care) -> Change:
    """All that a treatment does, its fee apart."""
    before = scratch(rules, clinic, care.space, needs(care).elements())
    after = before.copy()
    for person, medic in medics(after.survey, care.space, care.staff[: care.treatment.doctors]).items():
        if medic.spend:
            medic.spend(after, care.space, person, 1)
    care.treatment.outcome(after, care, 1)
    return _change(before, after)


def _rest_of_round(table: Table) -> Table:
    after = table.copy()
    with suppress(Illegal):
        for moment in _AFTER_CARE:
            after.fire(moment)
    return after


def fate(rules: Rules, clinic: Clinic, place: Place, person: Person) -> Fate:
    empty, table = scratch(rules, clinic), scratch(rules, clinic, place, [person])
    wage = by_colour(rules.people[person.kind].wage, person)
    worth = known(scored(table).accounts["score"] - scored(empty).accounts["score"])
    after = _rest_of_round(table)
    change = _change(_rest_of_round(empty), after)
    if known(after.tally.get("deaths", 0)):
        return Fate(None, 0, worth, None)
    plain = len(change.people) == 1 and not any(change[1:])
    becomes = change.people[0] if plain else person
    return Fate(becomes, rules.number(wage) if wage else 0, worth, None if plain else change)


def deaths(table: Table) -> list[Change]:
    """What the next death costs, and the next. The last stands for all the rest."""
    before, tolls = scratch(table.rules, table.clinic), []
    before.counters = dict(table.counters)
    for _ in range(6):
        after = before.copy()
        die(after, Person("patient", RED, "psychiatry"), PRE_ADMISSIONS, 1, "illness")
        tolls.append(_change(before, after))
        before = after
    return tolls


def standing_income(table: Table) -> Change:
    """What comes in each round with nobody in the clinic."""
    before = scratch(table.rules, table.clinic)
    zones = table.rules.zones
    before.people = {p: table.at(p) for p in table.people if isinstance(p, str) and not zones[p].own}
    return _change(before, _rest_of_round(before))


def _taken(table: Table, action: str, decision: Decision) -> Table | None:
    trial = table.copy()
    trial.action, trial.done, trial.cars, trial.accounts["money"] = Action(action), (action,), (), PLENTY
    try:
        act(trial, decision)
    except Illegal:
        return None
    return trial


def _census(table: Table) -> Counter[tuple[Place, Person]]:
    return Counter({(place, person): known(n) for place, person, n in table.everyone()})


def _next_round(table: Table) -> Table:
    """An idle round on. Only the shared boards matter, so the clinic is kept as it was."""
    after = table.copy()
    after.cars, after.action = _SPARE_CARS * 4, None
    with suppress(Illegal):
        play_round(after)
    after.clinic, after.round, after.step, after.done = table.clinic, table.round + 1, "actions", ()
    return after


def _offer(table: Table, deed: Deed, decision: Decision, restocks: dict[object, bool]) -> Offer | None:
    first = last = _taken(table, deed.action, decision)
    if first is None or last is None or not (came := _census(first) - _census(table)):
        return None
    stock = 1
    while stock < 4 and (more := _taken(last, deed.action, decision)):
        last, stock = more, stock + 1
    place, person = next(iter(came))
    if (deed, person.kind) not in restocks:
        later = _next_round(last)
        again = (d for d in deed.options(later) if d.who and d.who.kind == person.kind)
        restocks[deed, person.kind] = any(_taken(later, deed.action, d) for d in again)
    assert first.action is not None
    where = place if isinstance(place, str) else table.survey.kinds[place].family
    price = PLENTY - known(first.accounts["money"])
    tokens = first.action.used
    return Offer(deed.action, decision, person, where, price, tokens, stock, restocks[deed, person.kind])


def markets(table: Table, until: int) -> dict[int, tuple[dict[str, Offer], int]]:
    """For each round, what is on offer to a player who has done nothing, and the price of popularity."""
    deeds = [deed for deed in table.rules.all(Deed) if deed.action in ("hire", "admit")]
    deeds = [d for d in deeds if d.kinds or d.form not in (ADMIT, *SHIFTS.values())]
    found, restocks = {}, dict[object, bool]()
    while table.round <= until:
        options = [
            (deed, d) for deed in deeds for d in deed.options(table) if d.form is not HIRE or not d.number
        ]
        offers = (_offer(table, deed, decision, restocks) for deed, decision in options)
        named = {f"{o.action} {o.person}": o for o in offers if o}
        found[table.round] = named, known(table.scene()[POPULARITY_PRICE])
        table = _next_round(table)
    return found


def placed(offer: Offer, place: Place) -> Decision:
    return replace(offer.decision, place=place) if isinstance(place, Space) else offer.decision
