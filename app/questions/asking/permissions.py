"""What may go where and with what, as the referee finds it. None means that it cannot tell."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from clinic_solver.model.base.construction import tile_faults
from clinic_solver.model.base.hire import SLOTS, take_slot
from clinic_solver.model.base.movement import RIDES
from clinic_solver.model.base.seating import Sitting, fits, uses
from clinic_solver.model.catalogue import banned_pair
from clinic_solver.model.declarations.kinds import ANY, Site, TileKind
from clinic_solver.model.declarations.procedures import Escort, Hire, Shortcut
from clinic_solver.model.declarations.sources import Reading, Rule, Setting
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Action
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person, Tile
from clinic_solver.model.state.position import Clinic
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.words import counted, plural

from .grammar import Form, Mention, Mood
from .trial import HERE, Reply, Trial, a, listing, sentence, spoken


def _because(text: str, *rules: Rule) -> str:
    """Adds the words of those rules that are whole sentences, which a setting's are not."""
    told = (
        r.text for r in dict.fromkeys(rules) if type(r) is Rule and not r.id.startswith(("capacity", "staff"))
    )
    return " ".join([sentence(text), *told])


def _can(holds: bool) -> str:
    return "can" if holds else "cannot"


def _sitting(trial: Trial, survey: Survey, person: Person) -> Sitting | None:
    """Their seat in the usual use of the room, or else in the first use that has one."""
    sittings = (use.sitting(trial.seated(survey, person)) for use in uses(survey, HERE))
    return next((sitting for sitting in sittings if sitting and sitting.open), None)


def _places(limit: int, name: str) -> str:
    return f"any number of {plural(spoken(name))}" if limit >= ANY else counted(limit, spoken(name))


def _seats(trial: Trial, kind: TileKind) -> dict[str, Sitting]:
    seats: dict[str, Sitting] = {}
    for name in trial.rules.people:
        sitting = _sitting(trial, trial.survey(kind, [Person(name)]), Person(name))
        if sitting and sitting.seat.room and sitting.seat.name not in (s.seat.name for s in seats.values()):
            seats[name] = sitting
    return seats


def _held(seats: dict[str, Sitting]) -> str:
    return listing(_places(sitting.limit, name) for name, sitting in seats.items()) if seats else "nobody"


def room_holds(trial: Trial, room: Mention) -> Reply | None:
    kind = trial.tile(room)
    if kind.name == "restroom":
        return None
    seats = _seats(trial, kind)
    held = _held(seats)
    return Reply(
        sentence(f"{a(kind.name)} holds {held}"), [s.rule.id for s in seats.values()] or [kind.rule.id]
    )


def capacity(trial: Trial, who: Mention, room: Mention) -> Reply | None:
    """`holds` says whether there is a limit."""
    kind, person = trial.tile(room), trial.person(who)
    if not (sitting := _sitting(trial, trial.survey(kind, [person]), person)):
        refused = may_stay(trial, who, room) if room.term not in ("room", "module") else None
        return refused and Reply(refused.text, refused.rules, True, 0)
    where = a(kind.name) + " with a bed" * bool(trial.question.named("bed"))
    text = f"{where} holds {_places(sitting.limit, person.kind)}"
    limited = sitting.limit < ANY
    return Reply(
        _because(text, sitting.seat.rule), [sitting.rule.id], limited, sitting.limit if limited else None
    )


def may_stay(trial: Trial, who: Mention, room: Mention) -> Reply | None:
    kind, people = trial.tile(room), trial.of_class("PERSON")
    services = {term for term in trial.question.terms if "service" in trial.words.classes.get(term, ())}
    if not {"between", "from"}.isdisjoint(trial.question.terms) or (
        len(people) > 1 and trial.question.named("capsule")
    ):
        return None  # only where a move ends is tried
    if len(services) > 1 or "service" in trial.question.terms:
        return None  # everyone is tried in a room of their own service
    survey = trial.survey(kind, map(trial.person, people))
    crowd: Counter[Person] = Counter()
    for mention in people:
        person = trial.seated(survey, trial.person(mention))
        crowd[person] = max(crowd[person], mention.count or 1)
    holds = fits(survey, HERE, crowd, crowd) is True
    sittings = [_sitting(trial, survey, person) for person in crowd]
    rules = [rule for s in sittings if s for rule in (s.rule, s.seat.rule)]
    seats = _seats(trial, kind)
    strangers = [trial.rules.people[p.kind].rule for p, s in zip(crowd, sittings, strict=True) if not s]
    who_is = listing(a(person, n) for person, n in crowd.items())
    text = _because(
        f"{who_is} {_can(holds)} end a move in {a(kind.name)}", *rules, *strangers * (who.term != "patient")
    )
    if kind.name != "restroom" and (strangers or not holds or all(s and s.seat.room for s in sittings)):
        text += f" It holds {_held(seats)}."
    ids = [rule.id for rule in (*rules, *strangers) if rule.id not in ("staff", "patients")]
    return Reply(text, [*ids, *["no-seat", *(s.rule.id for s in seats.values())] * bool(strangers)], holds)


def where_to(trial: Trial, who: Mention) -> Reply | None:
    person = trial.person(who)
    kinds = {kind.family: kind for kind in reversed(trial.rules.tiles.values()) if kind.module}
    found = {
        name: s
        for name, k in reversed(kinds.items())
        if (s := _sitting(trial, trial.survey(k, [person]), person))
    }
    if not found:
        return None
    places = "any module" if len(found) == len(kinds) else listing(map(a, found), "or")
    rules = [sitting.seat.rule for sitting in found.values()]
    return Reply(_because(f"{a(person)} can end a move in {places}", *rules), [rule.id for rule in rules])


def may_visit(trial: Trial, who: Mention, place: Mention) -> Reply | None:
    person, zone = trial.person(who), trial.rules.zones[trial.name(place)]
    ways = [way for way in trial.rules.all(Shortcut) if way.to == zone.name]
    if not ways:
        return None
    trial.cited()
    holds = any(way.serves(trial.table().scene(person)) for way in ways)
    rules = [zone.rule.id, *trial.cited()]
    guests = [k for k in zone.holds if any(way.serves(trial.table().scene(Person(k))) for way in ways)]
    text = f"{a(person)} {_can(holds)} go to the {zone.name}, which is for {listing(map(plural, guests))}"
    return Reply(sentence(text), rules, holds)


def helipad(trial: Trial, who: Mention) -> Reply:
    kind = trial.rules.people[trial.name(who)]
    text = f"{a(kind.name)} {_can(kind.helipad)} come in by a helipad"
    rules = [kind.rule.id if kind.rule.id not in ("staff", "patients") else "time.to-entrance"]
    rules = ["hospice.no-helipad", *rules] if not kind.helipad and kind.name == "elder" else rules
    return Reply(
        sentence(text + (", as by an entrance" if kind.helipad else ", only by an entrance")),
        rules,
        kind.helipad,
    )


def conveyor(trial: Trial, who: Mention) -> Reply:
    person = trial.person(who)
    stops = [mention.count for mention in trial.question.named("conveyor") if mention.count] or [1]
    survey = trial.rules.survey(Clinic({HERE: Tile("supply room", ("conveyor",) * min(stops[0], 2))}))
    holds = bool(known(survey.scene(person, HERE)[RIDES]))
    text = f"{a(person)} can ride between conveyors in a straight line, like anyone"
    text = text if holds else f"{a(person)} cannot ride unless one module of the network has two conveyors"
    return Reply(sentence(text), [RIDES.rule.id, *trial.cited()], holds)


def carries(trial: Trial, one: Mention, other: Mention) -> Reply | None:
    people = [trial.person(one), trial.person(other)]
    for escort in trial.rules.all(Escort):
        rest = [person for person in people if person.kind != escort.kind]
        if len(rest) == 1:
            trial.cited()
            holds = escort.start(trial.table().scene(rest[0], trial.waits(rest[0])))
            carrier, load = (rest[0], escort.kind) if escort.fetched else (escort.kind, rest[0])
            own = trial.rules.people[rest[0].kind].rule.id
            rules = [*trial.cited(), escort.rule.id, *["obesity.step"] * (own == "obesity.patients")]
            text = f"{a(carrier)} {_can(holds)} carry {a(load)}"
            return Reply(_because(text, *[escort.rule] * (own != "obesity.patients")), rules, holds)
    text = "Nobody carries another, except that a stretcher team carries a patient, and a nurse a capsule."
    return Reply(text, ["move.once"], False)


def brings_car(trial: Trial, who: Mention) -> Reply | None:
    kind = trial.rules.people[trial.name(who)]
    if kind.name == "pop star":
        return None  # the limousine has its own lot
    text = f"comes with a car, which takes {counted(kind.spots, 'parking spot')} that must be free"
    rules = ["a-car-each", *[kind.rule.id] * (kind.rule.id not in ("staff", "patients"))]
    return Reply(
        sentence(f"{a(kind.name)} {text if kind.spots else 'brings no car'}"),
        rules,
        kind.spots > 0,
        kind.spots,
    )


def hired_together(trial: Trial, *_: Mention) -> Reply | None:
    mentions = trial.of_class("PERSON")
    people = [Person(trial.name(m)) for m in mentions for _ in range(min(m.count or 1, 4))]
    slots = {offer.kind: offer.slot for offer in trial.rules.all(Hire)}
    slots = {k.name: "doctor" for k in trial.rules.people.values() if k.doctor or k.role == "item"} | slots
    if "count" in trial.question.terms:
        return None  # 'Does he count as my doctor?' hires only one
    if "round" in trial.question.terms and "action" not in trial.question.terms:
        return None  # a round may have two Hire actions
    if len(people) < 2 or any(person.kind not in slots for person in people):
        return None
    table, holds = trial.table(), True
    table.action = Action("hire")
    try:
        for person in people:
            take_slot(table, slots[person.kind], person)
    except Illegal:
        holds = False
    lines = [
        listing((a(k) for k in slots if slots[k] == slot), "or") for slot in dict.fromkeys(slots.values())
    ]
    text = f"one Hire action {_can(holds)} take {listing(a(p, n) for p, n in Counter(people).items())}"
    options = f" It takes up to {trial.rules.number(SLOTS)} of these, each once: {'; '.join(lines)}."
    return Reply(sentence(text) + options, trial.cited(), holds)


def combined(trial: Trial, one: Mention, other: Mention) -> Reply | None:
    homes = [trial.words.homes[mention.term] for mention in (one, other)]
    if any(len(home) != 1 for home in homes) or homes[0] == homes[1]:
        return None
    titles = all(trial.words.classes[mention.term] == {"EXPANSION"} for mention in (one, other))
    said = {"combine", "play", "game", *["together", "use"] * titles}
    said |= {"together"} if "use" in trial.question.terms else set()
    if not (said & set(trial.question.terms) or (titles and trial.question.form is Form.WHETHER)):
        return None
    first, second = homes[0][0], homes[1][0]
    if pair := banned_pair([first, second]):
        text = f"{first.title} cannot be played with {second.title}: the {pair[0].box} forbids the pair"
        return Reply(sentence(text), ["combining"], False)
    text = f"{first.title} and {second.title} can be played together: no rulebook that we have forbids it"
    return Reply(sentence(text), ["combining"], True)


def _standing(
    trial: Trial, tiles: dict[Space, Tile], judged: Sequence[Space], text: str, usual: list[str]
) -> Reply:
    """`text` has a gap for can or cannot."""
    survey = trial.rules.survey(Clinic(tiles))
    faults = [fault.rule for space in judged for fault in tile_faults(survey, space)]
    ids = [*(rule.id for rule in faults), *usual]
    reason = [rule for rule in faults if not isinstance(rule, Setting | Reading)][:1]
    return Reply(_because(text.format(_can(not faults)), *reason), ids, not faults)


def _tower(trial: Trial, floor: int, at: Space = HERE) -> dict[Space, Tile]:
    """Something to stand on, of a colour that clashes with no tile that is asked about."""
    taken = {trial.tile(mention).colour for mention in trial.of_class("TILE")}
    names = [
        n for n in ("supply room", "laboratory", "treatment room") if trial.rules.tiles[n].colour not in taken
    ]
    return {at.on(below): Tile(names[0]) for below in range(floor)} if names else {}


def _placed(*kinds: TileKind) -> bool:
    return all(kind.site not in (Site.FITTING, Site.STREET) for kind in kinds)


def adjacent(trial: Trial, one: Mention, other: Mention | None = None) -> Reply | None:
    other = other or one
    kinds = trial.tile(one), trial.tile(other)
    if (
        not _placed(*kinds)
        or any(kind.size > 1 for kind in kinds)
        or {one.term, other.term} & {"module", "room"}
    ):
        return None
    if "garden" in (one.term, other.term) and trial.box.get("build.beside-gardens", "allowed") != "allowed":
        return None  # it then depends on which is built first
    floor = max(max(kind.lowest_floor, kind.site is Site.ROOF) for kind in kinds)
    beside = Space(HERE.column + 1, HERE.row, floor)
    tiles = {**_tower(trial, floor), **_tower(trial, floor, beside), HERE.on(floor): Tile(kinds[0].name)}
    text = f"{a(trial.called(one))} {{}} be built next to {a(trial.called(other))}"
    usual = ["same-colour", *(kind.rule.id for kind in kinds if not kind.module)]
    return _standing(trial, {**tiles, beside: Tile(kinds[1].name)}, [beside], text, usual)


def stacked(trial: Trial, one: Mention, other: Mention | None = None) -> Reply | None:
    other = other or one
    if not {"on", "above", "below", "stack", "support"} & set(trial.question.terms):
        return None
    if "below" in trial.question.terms[one.at : other.at]:
        one, other = other, one
    upper, lower = trial.tile(one), trial.tile(other)
    if upper.site is Site.FITTING:
        return fitted_in(trial, one, other)
    if not _placed(upper, lower):
        return None
    names = [upper.name, lower.name]
    if upper.colour and upper.colour == lower.colour and {one.term, other.term} & {"module", "room"}:
        names[one.term not in ("module", "room")] = "supply room"  # any module will do
    floor = max(lower.lowest_floor, lower.site is Site.ROOF, upper.lowest_floor - 1)
    tiles = {**_tower(trial, floor), HERE.on(floor): Tile(names[1]), HERE.on(floor + 1): Tile(names[0])}
    text = f"{a(trial.called(one))} {{}} stand on {a(trial.called(other))}"
    usual = ["support", *(kind.rule.id for kind in (upper, lower) if not kind.module)]
    return _standing(trial, tiles, [HERE.on(floor), HERE.on(floor + 1)], text, usual)


def on_floor(trial: Trial, what: Mention) -> Reply | None:
    kind, floor = trial.tile(what), trial.question.floor
    floor = max(kind.lowest_floor, 1) if floor is None else floor
    floor += trial.question.floor is not None and "above" in trial.question.terms
    if kind.site is Site.STREET or floor > 9 or (what.count or 1) > 1:
        return None
    tile = trial.clinic(kind).tiles[HERE]
    text = f"{a(trial.called(what))} {{}} be built on {f'floor {floor}' if floor else 'the ground floor'}"
    reply = _standing(
        trial,
        {**_tower(trial, floor), HERE.on(floor): tile},
        [HERE.on(floor)],
        text,
        [kind.rule.id, "support"][: 1 + kind.module] + ["floor-4.top-floor"] * (floor == 4),
    )
    return None if "top-floor" in reply.rules else reply


def fitted_in(trial: Trial, what: Mention, room: Mention) -> Reply | None:
    kind, host = trial.tile(what), trial.tile(room)
    if host.site in (Site.FITTING, Site.STREET) or trial.question.form is not Form.WHETHER:
        return None
    name = trial.clinic(kind).tiles[HERE].kind if room.term in ("module", "room") else host.name
    floor = max(host.lowest_floor, host.site is Site.ROOF)
    tiles = {**_tower(trial, floor), HERE.on(floor): Tile(name, (kind.name,) * min(what.count or 1, 4))}
    text = f"{a(kind.name, what.count)} {{}} go in {a(name)}"
    reply = _standing(trial, tiles, [HERE.on(floor)], text, [kind.rule.id])
    hosts = listing(map(a, kind.hosts), "or") if kind.hosts else "any module"
    return Reply(
        f"{reply.text.split('. ')[0].rstrip('.')}. One goes in {hosts}.",
        [*reply.rules, kind.rule.id],
        reply.holds,
    )


def is_module(trial: Trial, what: Mention) -> Reply | None:
    kind, special = trial.tile(what), "special" in trial.question.terms
    if what.term in ("module", "room", "special") or trial.question.mood is not Mood.DOES:
        return None
    holds = kind.colour == "special" if special else kind.module
    text = f"{a(kind.name)} is {'' if holds else 'not '}a {'special ' * special}module"
    return Reply(_because(text, kind.rule), [kind.rule.id, *["module-colours"] * kind.module], holds)


def needs(trial: Trial, room: Mention) -> Reply | None:
    """`holds` says whether it needs the hub or the supply room that the question names."""
    kind = trial.tile(room)
    if not kind.module or kind.service or room.term == "module":
        return None
    hub = f"{kind.needs.service} hub" if kind.needs.service else "hub"
    wants = {"beside": [f"{a(hub)} adjacent on its own floor"], "building": ["a hub in its building"]}
    wanted = wants.get(kind.needs.hub or "", []) + ["an adjacent supply room"] * bool(kind.needs.supply)
    text = f"to work, {a(kind.name)} needs {listing(wanted) if wanted else 'no hub and no supply room'}"
    text += ", and no supply room" * (bool(wanted) and not kind.needs.supply)
    terms = trial.question.terms
    beside = kind.needs.hub == "beside" or (bool(kind.needs.hub) and "adjacent" not in terms)
    return Reply(
        sentence(text), [kind.rule.id], bool(kind.needs.supply) if "supply-room" in terms else beside
    )
