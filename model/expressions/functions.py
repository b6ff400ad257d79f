"""The rule functions that expressions may call.

None of them holds a rule. Each sets the facts of a scene, and asks the point that the referee asks.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from clinic_solver.model.base import admin, admit, bags, business, components, hire, movement, treatments
from clinic_solver.model.base.facts import COLOUR, FLOOR, LISTED, PERSON, ROOM, employed, fitted
from clinic_solver.model.base.seating import most
from clinic_solver.model.catalogue import expansions
from clinic_solver.model.declarations.points import Fact
from clinic_solver.model.declarations.procedures import Escort, Hire, Medic, Treatment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal, ScenarioError
from clinic_solver.model.expansions import (
    cosmetic_surgery,
    events,
    fire_extinguishers,
    hospice,
    inside_the_clinic,
    janitors,
    new_special_modules,
    satellite_tv,
    the_virus,
)
from clinic_solver.model.referee.table import Action, Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import RED, Person, Tile
from clinic_solver.model.state.position import PRE_ADMISSIONS, Clinic, Position
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import key, suggest

from .calling import Asker, Caller, Colour, Count, Piece, Players, RuleFunction, Slot
from .clinic_functions import CLINIC_FUNCTIONS, call_on_clinic
from .language import Value
from .terms import Cond, Num, high, minimum

F = TypeVar("F", bound=Callable[..., Num | Cond])
Facts = dict[Fact[Any], object]
FUNCTIONS: dict[str, RuleFunction] = {}


def rule_function(run: F) -> F:
    FUNCTIONS[run.__name__] = RuleFunction.of(run)
    return run


def rule_functions() -> list[RuleFunction]:
    """Each has a `name`, `keywords` with their defaults, a `signature` and a one-line `description`."""
    return [*FUNCTIONS.values(), *CLINIC_FUNCTIONS.values()]


def call_rule(
    rules: Rules,
    name: str,
    args: Sequence[Value],
    keywords: Mapping[str, Value],
    note: Callable[[str], None] = lambda _: None,
    survey: Survey | None = None,
) -> Value:
    if survey and name in CLINIC_FUNCTIONS:
        return call_on_clinic(survey, name, args, keywords)
    if name not in FUNCTIONS:
        known = ["count", *FUNCTIONS, *(CLINIC_FUNCTIONS if survey else ())]
        raise ScenarioError(f"unknown function '{name}'", suggest(name, known))
    caller = Caller(rules, FUNCTIONS)
    value = caller.call(name, args, keywords)
    for text in (*caller.notes, *(text for strayed, text in caller.strays if strayed is True)):
        note(text)
    return value


def _fittings(ask: Asker, **present: bool) -> Facts:
    return {fitted(ask.component(name).name): True for name, there in present.items() if there}


def _event(ask: Asker, event: str) -> Facts:
    if key(event) == "none":
        return {}
    ask.needs(events.page)
    return {events.EVENT: Names(ask.rules).one_of(event, events.NAMES, "event")}


def _traveller(ask: Asker, slow: bool, stretcher: bool) -> str:
    """Whose pace a patient goes at. One whom no stretcher may take walks."""
    if slow and not any(kind.slow for kind in ask.rules.people.values()):
        ask.needs(hospice.page)
    kind = next(name for name, kind in ask.rules.people.items() if kind.slow) if slow else "patient"
    if not stretcher:
        return kind
    team = ask.person("stretcher team").kind
    home = next((zone.name for zone in ask.rules.zones.values() if kind in zone.holds), PRE_ADMISSIONS)
    escort = next(escort for escort in ask.rules.all(Escort) if escort.kind == team)
    return team if escort.start(ask.scene({PERSON: kind}, person=Person(kind), place=home)) else kind


@rule_function
def trip_time(
    ask: Asker, steps: Count, coffee: Count = 0, stretcher: bool = False, slow: bool = False
) -> Num:
    """Time for so many paid steps, of which `coffee` enter a coffeemaker's module."""
    pace, free = _traveller(ask, slow, stretcher), minimum(coffee, steps)
    walk = (steps - free) * step_time(ask, pace) + free * step_time(ask, pace, coffee=high(free) > 0)
    return ask.scene({PERSON: pace, movement.WALK: walk})[movement.TRIP]


@rule_function
def step_time(ask: Asker, person: str = "patient", coffee: bool = False, extinguisher: bool = False) -> Num:
    """Time for one step into a module with these fittings."""
    facts = {PERSON: ask.person(person).kind, **_fittings(ask, coffeemaker=coffee, extinguisher=extinguisher)}
    return ask.scene(facts)[movement.STEP]


@rule_function
def entrance_time(ask: Asker, person: str = "patient") -> Num:
    """Time from where a person waits to an entrance."""
    facts: Facts = {PERSON: ask.person(person).kind}
    return ask.scene(facts)[movement.TO_ENTRANCE]


def _care(ask: Asker, patient: Piece, room: str) -> Facts:
    """The treatment that the room gives such a patient. `room` may also name the treatment itself."""
    person = ask.piece(patient, "patient")

    def named(way: Treatment) -> bool:
        return key(way.name) == key(room) and person.kind in way.patients

    pages = [page for page in (*ask.rules.pages, *expansions()) if any(map(named, page.all(Treatment)))]
    if pages:
        ask.needs(pages[0])
        way = next(filter(named, pages[0].all(Treatment)))
        family, fittings = way.rooms[0], [t.name for t in ask.rules.tiles.values() if way.name in t.aliases]
    else:
        tile = ask.tile(room)
        family, fittings = ask.rules.tiles[tile.kind].family, list(tile.fittings)
        ways = [w for w in ask.rules.treatments.values() if family in w.rooms and person.kind in w.patients]
        if not ways or (family == "hub" and not fittings):
            rooms = ", ".join(name for name, w in ask.rules.treatments.items() if "patient" in w.patients)
            raise ScenarioError(f"no {person.kind} is treated in a {family}", f"Use one of: {rooms}.")
        way = ways[0]
    facts: Facts = {treatments.CARE: way.name, ROOM: family, PERSON: person.kind, COLOUR: person.level}
    return facts | {fitted(name): True for name in fittings}


@rule_function
def nurses_needed(
    ask: Asker,
    doctor: Piece,
    patient: Piece,
    room: str = "treatment room",
    second_doctor: Colour | None = None,
    capsule: bool = False,
) -> Num:
    """Nurses for one treatment. The doctor is a colour or "surgeon", or with `capsule` a capsule's colour."""
    piece = ask.piece(doctor, ask.person("capsule").kind if capsule else "doctor")
    facts = _care(ask, patient, room)
    medic = next((medic for medic in ask.rules.all(Medic) if medic.kind == piece.kind), None)
    if medic is None:
        raise ScenarioError(f"a {piece.kind} does not treat by colour", 'Use a colour, or "surgeon".')
    colour = piece.level if medic.colour is None else medic.colour
    second = colour if second_doctor is None else second_doctor
    x = ask.scene(
        facts | {treatments.MEDIC: piece.kind, treatments.DOCTOR: colour, treatments.SECOND_DOCTOR: second}
    )
    if not medic.where(x):
        ask.note(f"No {piece.kind} may treat in a {x[ROOM]}: nurses_needed counts as if one could.")
    return x[treatments.NURSES] + medic.nurses


@rule_function
def fee(
    ask: Asker,
    patient: Piece,
    room: str = "treatment room",
    gardens: Count = 0,
    dish: bool = False,
    extinguishers: Count = 0,
) -> Num:
    """Income for one treatment. The patient is a colour, or a piece such as "elder"."""
    facts = _care(ask, patient, room)
    for page, wanted in ((satellite_tv.page, dish), (fire_extinguishers.page, high(extinguishers) > 0)):
        if wanted:
            ask.needs(page)
    facts |= {treatments.GARDENS: gardens, satellite_tv.UNDER_DISH: dish}
    return ask.scene(facts | {fire_extinguishers.NEAR: extinguishers})[treatments.FEE]


@rule_function
def running_costs(
    ask: Asker,
    wages: Count,
    upkeep: Count,
    orderlies: Count = 0,
    ceo: bool = False,
    dirty_restrooms: Count = 0,
) -> Num:
    """Expenses after discounts. `ceo` adds that wage; the orderlies' own wages belong in `wages`."""
    wages += wage(ask, "ceo") if ceo else 0
    if high(dirty_restrooms) > 0:
        ask.needs(inside_the_clinic.page)
    facts: Facts = {business.WAGES: wages, business.TILE_UPKEEP: upkeep, business.ORDERLIES: orderlies}
    x = ask.scene(facts | {employed("ceo"): int(ceo), inside_the_clinic.UNCLEANED: dirty_restrooms})
    return wages + x[business.UPKEEP] + x[business.OTHER_COSTS] - x[business.DISCOUNT]


def _conveyor_fee(ask: Asker, floor: Num, buildings: Num, staff: Num) -> Num:
    ask.needs(janitors.page)
    facts: Facts = {janitors.TOP: floor, janitors.BUILDINGS: buildings, employed("janitor"): staff}
    return ask.scene(facts)[janitors.CONVEYOR_FEE]


@rule_function
def conveyor_fee(ask: Asker, floor: Count, buildings: Count, janitors: Count = 0) -> Num:
    """Maintenance of the conveyors, before the janitors' wages."""
    return _conveyor_fee(ask, floor, buildings, janitors)


@rule_function
def wage(ask: Asker, person: str, colour: Colour = 0) -> Num:
    """What one person is paid each round."""
    who = ask.person(person, colour)
    setting = business.by_colour(ask.rules.people[who.kind].wage, who)
    return ask.rules.number(setting) if setting else 0


@rule_function
def upkeep(ask: Asker, tile: str) -> Num:
    """What one component costs each round."""
    setting = ask.component(tile).upkeep
    return ask.rules.number(setting) if setting else 0


@rule_function
def price(ask: Asker, tile: str, floor: Count = 0) -> Num:
    """What one component costs to build."""
    facts: Facts = {components.TILE: ask.component(tile).name, FLOOR: floor}
    return ask.scene(facts)[components.PRICE]


@rule_function
def stock(ask: Asker, tile: str, players: Players | None = None) -> Num:
    """How many of a component one player can hold; by default at the file's number of players."""
    ask.seat(players)
    name = ask.component(tile).name
    return components.stock_of(ask.rules, name)


@rule_function
def in_bag(ask: Asker, person: str, colour: Colour = 0, players: Players | None = None) -> Num:
    """How many such patients or doctors start in their bag."""
    ask.seat(players)
    facts: Facts = {bags.PIECE: str(ask.person(person, colour))}
    return ask.scene(facts)[bags.POOL]


@rule_function
def popularity_price(ask: Asker, finance: bool = False, event: str = "none", star_rate: Count = 0) -> Num:
    """The price of 1 popularity. `star_rate` is the rate chosen after a star's treatment, or 0."""
    for page, wanted in ((new_special_modules.page, finance), (cosmetic_surgery.page, high(star_rate) > 0)):
        if wanted:
            ask.needs(page)
    facts: Facts = _event(ask, event) | {
        new_special_modules.STAFFED: finance,
        cosmetic_surgery.STAR_PRICE: star_rate,
    }
    return ask.scene(facts)[business.POPULARITY_PRICE]


def _illness(ask: Asker, room: str, virus: bool) -> Facts:
    if virus:
        ask.needs(the_virus.page)
    return {ROOM: ask.place(room), the_virus.INFECTED: virus}


@rule_function
def worsening(ask: Asker, room: str = "treatment room", virus: bool = False, patient: str = "patient") -> Num:
    """Levels that an untreated patient worsens in Admin. Past red they die."""
    facts = _illness(ask, room, virus) | {PERSON: ask.person(patient).kind}
    return ask.scene(facts)[admin.WORSENING]


@rule_function
def death_penalty(ask: Asker, patient: Colour = 3, room: str = "treatment room", virus: bool = False) -> Num:
    """Popularity lost when a patient dies of illness, and no morgue takes them."""
    facts = _illness(ask, room, virus) | {COLOUR: patient}
    return ask.scene(facts)[admin.DEATH_PENALTY]


@rule_function
def next_level(ask: Asker, doctor: Colour, room: str = "hub", with_patient: bool = False) -> Num:
    """A doctor's colour after Admin."""
    facts: Facts = {PERSON: "doctor", COLOUR: doctor, ROOM: ask.place(room)}
    return minimum(
        ask.scene(facts | {new_special_modules.PATIENT_THERE: with_patient})[admin.NEXT_LEVEL], RED
    )


@rule_function
def capacity(ask: Asker, room: str, person: str, bed: bool = False, colour: Colour = 0) -> Num:
    """The most of them that a module can hold; 999 is any number. Fittings follow commas: "hub, scanner"."""
    tile, who, space = ask.tile(room), ask.person(person, colour), Space(0, 0)
    if bed and ask.rules.tiles[tile.kind].family in ask.component("bed").hosts:
        tile = Tile(tile.kind, tuple(sorted({*tile.fittings, "bed"})))
    return most(ask.rules.survey(Clinic({space: tile})), space, who)


def _offer(ask: Asker, person: Person) -> Hire | None:
    """None for a piece of the university or the pharmacy, which takes the doctor's option."""
    offer = next((offer for offer in ask.rules.all(Hire) if offer.kind == person.kind), None)
    kind = ask.rules.people[person.kind]
    if offer is None and not (kind.doctor or kind.role == "item"):
        raise ScenarioError(f"no {person.kind} is for hire", "Name a doctor or other staff.")
    return offer


@rule_function
def hires_fit(ask: Asker, first: str, second: str, third: str | None = None) -> Cond:
    """Whether one Hire action has options for all of these."""
    people = [ask.person(name) for name in (first, second, third) if name]
    slots = [offer.slot if (offer := _offer(ask, person)) else "doctor" for person in people]
    table = Table(ask.rules, Position(step="actions"))
    table.action = Action("hire")
    try:
        for person, slot in zip(people, slots, strict=True):
            hire.take_slot(table, slot, person)
    except Illegal:
        return False
    return True


@rule_function
def hire_price(ask: Asker, person: str, space: Slot = 1, event: str = "none") -> Num:
    """The price of staff. `space` is the university space of the doctor, or of the one who sets the price."""
    who, facts = ask.person(person), _event(ask, event)
    if ask.rules.people[who.kind].role != "staff":
        raise ScenarioError(f"a {who.kind} is not hired", "Name a doctor or other staff.")
    if offer := _offer(ask, who):
        rows = [(*[None] * (space - 1), Person("doctor", colour)) for colour in range(RED + 1)]
        tables = [Table(ask.rules, Position(piles={hire.UNIVERSITY.name: row})) for row in rows]
        listed = max(offer.price(table.scene(who)) for table in tables)
    else:
        listed = ask.rules.number(hire.space_price(space - 1))
    return ask.scene(facts | {PERSON: who.kind, LISTED: listed})[hire.HIRE_PRICE]


@rule_function
def queue_points(ask: Asker, gates: Count) -> Num:
    """Queue points in an Admit action, for so many entrances and helipads."""
    return ask.scene({admit.GATES: gates})[admit.QUEUE_POINTS]
