"""The base game's rule functions, and how expressions call these and those of other pages.

None of them holds a rule. Each sets the facts of a scene, and asks the point that the referee asks.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar, cast

from clinic_solver.model.base import (
    admin,
    admit,
    bags,
    business,
    components,
    hire,
    movement,
    scoring,
    treatments,
)
from clinic_solver.model.base.facts import (
    COLOUR,
    ESCORT,
    FLOOR,
    LISTED,
    PERSON,
    ROOM,
    employed,
    entered,
    fitted,
)
from clinic_solver.model.base.seating import CAPACITY, SEAT, USE, most
from clinic_solver.model.catalogue import all_rules, expansions
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import (
    Argument,
    Colour,
    Count,
    Piece,
    Players,
    RuleFunction,
    Slot,
)
from clinic_solver.model.declarations.kinds import PersonKind, Seat
from clinic_solver.model.declarations.points import Fact
from clinic_solver.model.declarations.procedures import Escort, Hire, Medic, Treatment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Reading, Rule, Setting
from clinic_solver.model.errors import Illegal, ScenarioError
from clinic_solver.model.referee.table import Action, Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import RED, Person
from clinic_solver.model.state.position import PRE_ADMISSIONS, Clinic, Position
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.words import key, suggest

from .calling import Asker, Caller
from .clinic_functions import CLINIC_FUNCTIONS, call_on_clinic
from .language import Value
from .terms import Cond, Num, high, minimum

D = TypeVar("D")
F = TypeVar("F", bound=Callable[..., Value])
Facts = dict[Fact[Any], object]
_BASE: list[RuleFunction] = []


def rule_function(run: F) -> F:
    _BASE.append(RuleFunction(run))
    return run


def _declared(pages: tuple[Expansion, ...]) -> dict[str, tuple[Expansion | None, RuleFunction]]:
    added = [argument for page in pages for argument in page.all(Argument)]
    homes: list[tuple[Expansion | None, RuleFunction]] = [(None, function) for function in _BASE]
    homes += [(page, function) for page in pages for function in page.all(RuleFunction)]
    return {function.name: (page, function.extended(added)) for page, function in homes}


def caller(rules: Rules, strict: bool = False) -> Caller:
    """It knows the functions of every page, on or off."""
    return Caller(rules, _declared(tuple(dict.fromkeys([*expansions(), *rules.pages[1:]]))), strict)


def rule_functions() -> list[RuleFunction]:
    """Each has a `name`, `keywords` with their defaults, a `signature` and a one-line `description`."""
    return [*(function for _, function in _declared(expansions()).values()), *CLINIC_FUNCTIONS.values()]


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
    calling = caller(rules)
    if name not in calling.functions:
        known = ["count", *calling.functions, *(CLINIC_FUNCTIONS if survey else ())]
        raise ScenarioError(f"unknown function '{name}'", suggest(name, known))
    value = calling.call(name, args, keywords)
    for text in (*calling.notes, *(text for strayed, text in calling.strays if strayed is True)):
        note(text)
    for gap in calling.gaps:
        note(f"{name}() cannot be told about {gap}, so that fact has its default.")
    return value


@rule_function
def setting(ask: Asker, name: str) -> int | str:
    """Any number or reading that `rules:` can set, by its name. A reading is a word in quotes."""
    known = {rule.id: rule for rule in (*all_rules().values(), *ask.rules.all(Rule))}
    settable = {id: rule for id, rule in known.items() if isinstance(rule, Setting | Reading)}
    rule = settable.get(name) or next((r for r in settable.values() if key(r.id) == key(name)), None)
    if rule is None:
        raise ScenarioError(f"unknown setting '{name[:80]}'", suggest(name, settable))
    return ask.rules.number(rule) if isinstance(rule, Setting) else ask.rules.reading(rule)


def _first_with(ask: Asker, sort: type[D], test: Callable[[D], bool]) -> D:
    """Such a declaration, from a page that is on or else from one that is switched on for it."""
    page = next(page for page in (*ask.rules.pages, *expansions()) if any(map(test, page.all(sort))))
    ask.needs(page)
    return next(filter(test, page.all(sort)))


def _traveller(ask: Asker, slow: bool) -> str:
    """Whose pace a patient goes at. One whom the escort may not take walks."""
    kind = _first_with(ask, PersonKind, lambda kind: kind.slow).name if slow else "patient"
    home = next((zone.name for zone in ask.rules.zones.values() if kind in zone.holds), PRE_ADMISSIONS)
    for escort in (escort for escort in ask.rules.all(Escort) if escort.kind == ask.facts.get(ESCORT)):
        if escort.start(ask.scene({PERSON: kind}, person=Person(kind), place=home)):
            return escort.kind
    return kind


@rule_function
def trip_time(ask: Asker, steps: Count, slow: bool = False) -> Num:
    """Time for so many paid steps."""
    step: Facts = {PERSON: _traveller(ask, slow), movement.LEG: "step"}
    walk: Num = 0
    for name in (name for name in ask.rules.tiles if entered(name) in ask.facts):
        some = minimum(cast(Num, ask.facts[entered(name)]), steps)
        if high(some) > 0:
            walk, steps = walk + some * ask.scene(step | {fitted(name): True})[movement.STEP], steps - some
    walk += steps * ask.scene(step)[movement.STEP]
    return ask.scene({PERSON: step[PERSON], movement.WALK: walk})[movement.TRIP]


@rule_function
def step_time(ask: Asker, person: str = "patient") -> Num:
    """Time for one step into a module with these fittings."""
    facts: Facts = {PERSON: ask.person(person).kind, movement.LEG: "step"}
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


def _about(ask: Asker, patient: Piece) -> dict[str, Person]:
    """The patient for a scene, if the call names all of them. Nobody gets a made-up service."""
    person = ask.piece(patient, "patient")
    return {"person": person} if person.service or person.kind != "patient" else {}


@rule_function
def nurses_needed(
    ask: Asker,
    doctor: Piece,
    patient: Piece,
    room: str = "treatment room",
    second_doctor: Colour | None = None,
) -> Num:
    """Nurses for one treatment. The doctor is a colour, or a piece such as "surgeon"."""
    piece = ask.piece(doctor, str(ask.facts.get(treatments.MEDIC, "doctor")))
    facts = _care(ask, patient, room)
    medic = next((medic for medic in ask.rules.all(Medic) if medic.kind == piece.kind), None)
    if medic is None:
        raise ScenarioError(f"a {piece.kind} does not treat by colour", 'Use a colour, or "surgeon".')
    colour = piece.level if medic.colour is None else medic.colour
    second = colour if second_doctor is None else second_doctor
    facts |= {treatments.MEDIC: piece.kind, treatments.DOCTOR: colour, treatments.SECOND_DOCTOR: second}
    x = ask.scene(facts, **_about(ask, patient))
    if not medic.where(x):
        ask.note(f"No {piece.kind} may treat in a {x[ROOM]}: nurses_needed counts as if one could.")
    return x[treatments.NURSES] + medic.nurses


@rule_function
def fee(ask: Asker, patient: Piece, room: str = "treatment room", gardens: Count = 0) -> Num:
    """Income for one treatment. The patient is a colour, or a piece such as "elder"."""
    facts = _care(ask, patient, room) | {treatments.GARDENS: gardens}
    return ask.scene(facts, **_about(ask, patient))[treatments.FEE]


@rule_function
def running_costs(ask: Asker, wages: Count, upkeep: Count, orderlies: Count = 0) -> Num:
    """Expenses after discounts. The orderlies' own wages belong in `wages`."""
    for kind in ask.rules.people:
        if (staff := ask.facts.get(employed(kind))) and isinstance(staff, int):
            wages += staff * wage(ask, kind)
    x = ask.scene({business.WAGES: wages, business.TILE_UPKEEP: upkeep, business.ORDERLIES: orderlies})
    return wages + x[business.UPKEEP] + x[business.OTHER_COSTS] - x[business.DISCOUNT]


@rule_function
def wage(ask: Asker, person: str, colour: Colour = 0) -> Num:
    """What one person is paid each round."""
    who = ask.person(person, colour)
    setting = business.by_colour(ask.rules.people[who.kind].wage, who)
    return ask.rules.number(setting) if setting else 0


@rule_function
def upkeep(ask: Asker, tile: str, floor: Count = 0) -> Num:
    """What one component costs each round."""
    kind = ask.component(tile)
    return components.UPKEEPS.of(ask.rules, kind, floor)


@rule_function
def component_score(ask: Asker, tile: str, floor: Count = 0) -> Num:
    """What one component scores at the end, if it works."""
    kind = ask.component(tile)
    return scoring.SCORES.of(ask.rules, kind, floor)


@rule_function
def time_penalty(ask: Asker, time: Count) -> Num:
    """The final score that so much time costs."""
    return scoring.time_penalty(ask.rules, time)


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
def popularity_price(ask: Asker) -> Num:
    """The price of 1 popularity."""
    return ask.scene()[business.POPULARITY_PRICE]


@rule_function
def worsening(ask: Asker, room: str = "treatment room", patient: str = "patient") -> Num:
    """Levels that an untreated patient worsens in Admin. Past red they die."""
    facts: Facts = {ROOM: ask.place(room), PERSON: ask.person(patient).kind}
    return ask.scene(facts)[admin.WORSENING]


@rule_function
def death_penalty(ask: Asker, patient: Colour = 3, room: str = "treatment room") -> Num:
    """Popularity lost when a patient dies of illness, and nothing spares the player."""
    facts: Facts = {ROOM: ask.place(room), PERSON: "patient", COLOUR: patient, admin.CAUSE: "illness"}
    return ask.scene(facts)[admin.DEATH_PENALTY]


@rule_function
def next_level(ask: Asker, doctor: Colour, room: str = "hub") -> Num:
    """A doctor's colour after Admin."""
    facts: Facts = {PERSON: "doctor", COLOUR: doctor, ROOM: ask.place(room)}
    return minimum(ask.scene(facts)[admin.NEXT_LEVEL], RED)


@rule_function
def capacity(ask: Asker, room: str, person: str, colour: Colour = 0) -> Num:
    """The most of them that a module can hold; 999 is any number. Fittings follow commas: "hub, scanner"."""
    tile, who, space = ask.tile(room), ask.person(person, colour), Space(0, 0)
    family = ask.rules.tiles[tile.kind].family
    for name, kind in ask.rules.tiles.items():
        if ask.facts.get(fitted(name)) and name not in tile.fittings and family in (kind.hosts or [family]):
            tile = tile.plus(name)
    for seat in ask.rules.all(Seat):  # the module stands alone here, and an outside rule may look around it
        given: Facts = {ROOM: family, SEAT: seat.name, USE: seat.use, LISTED: 0}
        ask.check(CAPACITY, given | {fitted(name): True for name in tile.fittings})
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
    for person in people:
        ask.check(hire.SLOTS_USED, {PERSON: person.kind, LISTED: 1})
    table = Table(ask.rules, Position(step="actions"))
    table.action = Action("hire")
    try:
        for person, slot in zip(people, slots, strict=True):
            hire.take_slot(table, slot, person)
    except Illegal:
        return False
    return True


@rule_function
def hire_price(ask: Asker, person: str, space: Slot = 1) -> Num:
    """The price of staff. `space` is the university space of the doctor, or of the one who sets the price."""
    who = ask.person(person)
    if ask.rules.people[who.kind].role != "staff":
        raise ScenarioError(f"a {who.kind} is not hired", "Name a doctor or other staff.")
    if offer := _offer(ask, who):
        rows = [(*[None] * (space - 1), Person("doctor", colour)) for colour in range(RED + 1)]
        tables = [Table(ask.rules, Position(piles={hire.UNIVERSITY.name: row})) for row in rows]
        listed = max(offer.price(table.scene(who)) for table in tables)
    else:
        listed = ask.rules.number(hire.space_price(space - 1))
    return ask.scene({PERSON: who.kind, LISTED: listed})[hire.HIRE_PRICE]


@rule_function
def queue_points(ask: Asker, gates: Count) -> Num:
    """Queue points in an Admit action, for so many entrances and helipads."""
    return ask.scene({admit.GATES: gates})[admit.QUEUE_POINTS]
