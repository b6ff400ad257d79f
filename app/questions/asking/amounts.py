"""How much and how many, as the referee works it out. A function returns None for what it cannot tell."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from clinic_solver.model.base.admit import GATES, QUEUE_POINTS
from clinic_solver.model.base.business import DISCOUNT, ORDERLIES, TILE_UPKEEP, WAGES, upkeep_bill, wage_bill
from clinic_solver.model.base.components import PRICE, TILE, stock_of
from clinic_solver.model.base.facts import FLOOR, LISTED, PERSON
from clinic_solver.model.base.hire import HIRE_PRICE
from clinic_solver.model.base.movement import LEG, STEP
from clinic_solver.model.base.scoring import scored
from clinic_solver.model.declarations.expansion import slug
from clinic_solver.model.declarations.kinds import Pile, Site, TileKind
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Hire
from clinic_solver.model.declarations.sources import Setting
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Board
from clinic_solver.model.state.pieces import COLOURS, Person, Tile
from clinic_solver.model.state.position import Clinic
from clinic_solver.model.text.words import counted, plural

from .grammar import Form, Mention
from .trial import HERE, Reply, Trial, a, listing, sentence, spoken, summed

_FLOORS = range(4)


def _colours(trial: Trial, person: Person) -> list[Person]:
    every = trial.rules.people[person.kind].coloured and person.colour is None
    return [person._replace(colour=colour) for colour in range(len(COLOURS))] if every else [person]


def _by_colour(trial: Trial, who: Mention, verb: str, unit: str, values: dict[Person, int]) -> Reply:
    count = who.count or 1
    if len(values) > 1 and len(set(values.values())) == 1:
        values = {Person(trial.name(who)): max(values.values())}
    if len(values) > 1:
        each = listing(f"{unit.format(n)} if {COLOURS[person.level]}" for person, n in values.items())
        return Reply(sentence(f"{a(trial.name(who))} {verb} {each}"), trial.cited(), any(values.values()))
    ((person, n),) = values.items()
    total = f", so {unit.format(n * count)} for {count}" * (count > 1)
    return Reply(
        sentence(f"{a(person)} {verb} {unit.format(n)}{total}"), trial.cited(), n != 0, abs(n) * count
    )


def _by_floor(trial: Trial, what: Mention, verb: str, unit: str, values: dict[int, int]) -> Reply:
    """Without a floor in the question, the number is that for the lowest floor that the tile can be on."""
    floor, count = trial.question.floor, what.count or 1
    n = values[min(values)] if floor is None else values[floor]
    said = unit.format(n) + f" on floor {floor}" * (floor is not None)
    if floor is None and len(set(values.values())) > 1:
        said = listing(
            f"{unit.format(n)} on {f'floor {f}' if f else 'the ground floor'}" for f, n in values.items()
        )
    total = f", so {unit.format(n * count)} for {count}" * (count > 1)
    holds = (
        values[max(values)] > values[min(values)]
        if {"extra", "upstairs"} <= {*trial.question.terms}
        else n != 0
    )
    return Reply(sentence(f"{a(trial.called(what))} {verb} {said}{total}"), trial.cited(), holds, n * count)


def _floors(trial: Trial, kind: TileKind) -> list[int]:
    if (floor := trial.question.floor) is not None:
        return [floor] if floor <= len(_FLOORS) else []
    grounded = kind.site in (Site.GROUND, Site.UPGRADE, Site.STREET)
    return [0] if grounded else list(_FLOORS[max(kind.lowest_floor, kind.site is Site.ROOF) :])


def tile_price(trial: Trial, name: str, floor: int) -> int:
    return known(Scene(trial.rules, {TILE: name, FLOOR: floor})[PRICE])


def _about_price(trial: Trial) -> bool:
    """'How much is a helipad?' needs no word for it, but 'helipad placement' is no such question."""
    question = trial.question
    return question.form is Form.AMOUNT or not {"cost", "pay", "money"}.isdisjoint(question.terms)


def build_price(trial: Trial, what: Mention) -> Reply | None:
    named = trial.of_class("TILE")
    if len({mention.term for mention in named}) == 1:
        return _build_price(trial, what)
    apart = {"in", "on", "above", "below", "floor", "bonus"}.isdisjoint(trial.question.terms)
    return (
        summed(trial, named, lambda each: _build_price(trial, each))
        if apart and trial.question.joined
        else None
    )


def _build_price(trial: Trial, what: Mention) -> Reply | None:
    kind = trial.tile(what)
    terms = set(trial.question.terms)
    if kind.price is None or "popularity" in terms or (terms >= {"floor", "each"} and "extra" in terms):
        return None
    if not _about_price(trial) or not (floors := _floors(trial, kind)):
        return None
    reply = _by_floor(trial, what, "costs", "${}", {f: tile_price(trial, kind.name, f) for f in floors})
    borrowed = not kind.module and slug(kind.name) not in kind.price.id
    return (
        replace(reply, text=f"{reply.text} {kind.rule.text}", rules=[*reply.rules, kind.rule.id])
        if borrowed
        else reply
    )


def hire_price(trial: Trial, who: Mention) -> Reply | None:
    if trial.question.joined and len(named := trial.of_class("STAFF")) > 1:
        return summed(trial, named, lambda each: _hire_price(trial, each))
    return _hire_price(trial, who)


def _hire_price(trial: Trial, who: Mention) -> Reply | None:
    rules, person = trial.rules, trial.person(who)
    if not _about_price(trial):
        return None
    if person.kind == "capsule":
        each = {p: rules.number(trial.settings[f"price.{slug(str(p))}"]) for p in _colours(trial, person)}
        return _by_colour(trial, who, "costs", "${}", each)
    offer = next((offer for offer in rules.all(Hire) if offer.kind == person.kind), None)
    if offer and rules.people[person.kind].doctor:
        return None  # a specialist's price depends on the university
    listed = offer.price(Scene(rules)) if offer else 0
    price = known(Scene(rules, {PERSON: person.kind, LISTED: listed})[HIRE_PRICE])
    return _by_colour(trial, who, "costs", "${} to hire", {person: price}) if offer or price else None


def wage(trial: Trial, who: Mention) -> Reply | None:
    def due(person: Person) -> int:
        if (kind := trial.rules.people[person.kind]).wage is None:
            trial.rules.cite(kind.rule)
        return sum(known(n) for _, n, _ in wage_bill(trial.table(people={"outside": {person: 1}})))

    def paid(each: Mention) -> Reply:
        values = {person: due(person) for person in _colours(trial, trial.person(each))}
        return _by_colour(trial, each, "is paid", "${}", values)

    reply = summed(trial, trial.of_class("STAFF"), paid)
    return (
        replace(reply, text=f"{reply.text} Wages are due every round, for idle staff too.")
        if reply and reply.holds
        else reply
    )


def _alone(kind: TileKind, floor: int) -> tuple[Clinic, Clinic]:
    """A clinic with only this component, and the same without it."""
    bare = Clinic({HERE.on(floor): Tile("supply room")} if kind.site is Site.FITTING else {})
    if kind.site is Site.STREET:
        return bare.with_entrance(min(Board().rim())), bare
    tile = Tile("supply room", (kind.name,)) if bare.tiles else Tile(kind.name)
    return bare.with_tile(HERE.on(floor), tile), bare


def upkeep(trial: Trial, what: Mention) -> Reply | None:
    orderlies = trial.question.count("orderly")
    named = [m for m in trial.of_class("TILE") if not (orderlies and m.term == "supply-room")]
    modules = [m for m in named if m.term in ("module", "room") and m.count]
    others = [m for m in named if m.term not in ("module", "room") and m.count != 0]
    if modules and any(trial.tile(m).module for m in others):
        return None  # it may be one of those modules, or another
    bill = summed(trial, [*modules, *others] or [what], lambda each: _upkeep(trial, each))
    if not orderlies:
        return bill
    if not (modules and bill and bill.number is not None and trial.question.form is Form.AMOUNT):
        return None
    given = {ORDERLIES: orderlies, TILE_UPKEEP: bill.number, WAGES: 0}
    left = bill.number - known(Scene(trial.rules, given)[DISCOUNT])
    text = f"{bill.text} With {a('orderly', orderlies)} on duty in a supply room, ${left} is left to pay."
    return Reply(text, [*bill.rules, *trial.cited()], left > 0, left)


def _upkeep(trial: Trial, what: Mention) -> Reply | None:
    kind = trial.tile(what)
    if kind.linked and "janitors" in (page.name for page in trial.pages):
        text = (
            "With Janitors, a clinic that has conveyors pays one maintenance fee for them all, every round."
        )
        return Reply(text, ["janitors.fee"], True) if trial.question.form is Form.WHETHER else None

    def due(floor: int) -> int:
        full, bare = (upkeep_bill(trial.rules.survey(clinic)) for clinic in _alone(kind, floor))
        trial.cited()
        lines = [line for line in full if line not in bare]
        for rule, _, _ in lines:
            trial.rules.cite(rule)
        return sum(known(n) for _, n, _ in lines)

    if not (floors := _floors(trial, kind)):
        return None
    reply = _by_floor(
        trial, what, "costs", "${} in upkeep each round", {floor: due(floor) for floor in floors}
    )
    return reply if reply.rules else replace(reply, rules=["upkeep", kind.rule.id])


def _final(trial: Trial, full: Table, bare: Table) -> int:
    """What the first table scores beyond the second. Only the rules behind the difference stay cited."""
    before = dict(trial.rules.used)
    one, other = scored(full), scored(bare)
    trial.rules.used = before | {line.rule.id: line.rule for line in one.ledger if line not in other.ledger}
    return known(one.accounts["score"] - other.accounts["score"])


def person_score(trial: Trial, who: Mention) -> Reply | None:
    slot = "STAFF" if "STAFF" in trial.words.classes[who.term] else "PATIENT"
    return summed(trial, trial.of_class(slot), lambda each: _person_score(trial, each))


def _person_score(trial: Trial, who: Mention) -> Reply:
    person = trial.person(who)
    kind, place = trial.rules.people[person.kind], trial.waits(person)
    each = {
        p: _final(trial, trial.table(people={place: {p: 1}}), trial.table()) for p in _colours(trial, person)
    }
    verb = "left untreated scores" if person.kind == "patient" else "scores"
    verb = f"still in the {place} scores" if place not in ("outside", "pre-admissions") else verb
    reply = _by_colour(trial, who, verb, "{}", each)
    own = [kind.score.id] if isinstance(kind.score, Setting) else [kind.rule.id]
    return replace(
        reply,
        text=f"At the end of the game, {reply.text[0].lower()}{reply.text[1:]}",
        rules=reply.rules or own,
    )


def tile_score(trial: Trial, what: Mention) -> Reply | None:
    kind = trial.tile(what)
    if trial.of_class("STAFF"):
        return None
    if what.term == "module" or kind.name == "restroom" or not (floors := _floors(trial, kind)):
        return None
    if "popularity" in trial.question.terms and not {"end", "worth"} & set(trial.question.terms):
        return None  # some modules earn it during the game

    def worth(floor: int) -> int:
        full, bare = _alone(kind, floor)
        if kind.needs.hub:
            full = trial.clinic(kind, floor=floor)
            bare = full.without(HERE.on(floor))
        return _final(trial, trial.table(full), trial.table(bare))

    verb = "that works scores" if kind.needs.hub else "scores"
    reply = _by_floor(trial, what, verb, "{}", {floor: worth(floor) for floor in floors})
    text = f"At the end of the game, {reply.text[0].lower()}{reply.text[1:]}"
    return replace(reply, text=text, rules=reply.rules or ["score.popularity", "score.treatment-room"])


def time_penalty(trial: Trial) -> Reply:
    def lost(time: int) -> int:
        return -_final(trial, trial.table(time=time), trial.table())

    times = [n for n in trial.question.given if n != 1]
    if times:
        text = f"{times[0]} time costs {lost(times[0])} popularity at the end of the game."
        return Reply(text, trial.cited(), True, lost(times[0]))
    losses = [lost(time) for time in range(16)]
    marks = [time for time in range(1, 16) if losses[time] > losses[time - 1]]
    even = bool(marks) and "time-track" not in trial.box
    rate = (
        f"for every full {marks[0]} time" if even else f"at each mark: {', '.join(map(str, marks))} and so on"
    )
    text = f"Moving people spends time, which adds up over the game. At the end you lose 1 popularity {rate}."
    return Reply(text, trial.cited(), True, marks[0] if even else None)


def step_time(trial: Trial, who: Mention | None = None) -> Reply | None:
    question, person = trial.question, trial.person(who) if who else Person("doctor")
    if not trial.rules.people[person.kind].walks:
        return None
    fittings = tuple(sorted({trial.name(m) for m in question.named("coffeemaker", "fire-extinguisher")}))
    survey = trial.rules.survey(Clinic({HERE: Tile("supply room", fittings)}))
    time = known(survey.scene(person, HERE, {LEG: "step"})[STEP])
    steps = 1 if fittings else next((n for n in question.given if n != 1), 1)
    where = (
        f"into a module with {listing(map(a, fittings))}"
        if fittings
        else "to an adjacent space, up and down included,"
    )
    text = f"a step {where} takes {a(person) if who else 'a person'} {time} time"
    text += f", so {steps} steps take {steps * time}" * (steps > 1)
    return Reply(sentence(text), trial.cited(), time != 0, steps * time)


def queue_points(trial: Trial) -> Reply:
    gates = sum(trial.question.count(name) for name in ("entrance", "helipad"))
    given = any(m.count is not None for m in trial.question.named("entrance", "helipad"))
    base, points = (known(Scene(trial.rules, {GATES: n})[QUEUE_POINTS]) for n in (0, gates))
    text = f"An Admit action gives {base} queue point, plus 1 for each entrance and each helipad"
    if "start" in trial.question.terms and not given and not trial.question.named("helipad"):
        return Reply(f"{text}: {base + 1} in the starting clinic.", trial.cited(), True, base + 1)
    given |= len(trial.question.named("entrance", "helipad")) == 2 and "each" not in trial.question.terms
    return Reply(text + f": {points} here" * given + ".", trial.cited(), True, points if given else None)


def _per_players(trial: Trial, counts: list[int], what: str, rules: list[str]) -> Reply:
    players = trial.question.players
    if len(set(counts)) == 1:
        return Reply(sentence(what.format(counts[0])), rules, counts[0] > 0, counts[0])
    if players in (1, 2, 3, 4):
        n = counts[players - 1]
        return Reply(sentence(f"with {counted(players, 'player')}, {what.format(n)}"), rules, n > 0, n)
    each = (
        counts[0]
        if counts == [counts[0] * p for p in (1, 2, 3, 4)] and "player" in trial.question.terms
        else None
    )
    return Reply(
        sentence(f"{what.format(listing(map(str, counts), 'or'))}, for 1 to 4 players"), rules, True, each
    )


def stock(trial: Trial, what: Mention) -> Reply | None:
    name = trial.name(what)
    setting = trial.settings.get(f"stock.{slug(name)}")
    if setting is None or what.term in ("hub", "module", "room") or name == "nurse":
        return None
    if name in trial.rules.tiles:
        each = stock_of(trial.with_players(2), name) > stock_of(trial.with_players(1), name)
    else:
        each = trial.rules.people[name].role == "staff"
    counts = [trial.rules.number(setting) * (players if each else 1) for players in (1, 2, 3, 4)]
    return _per_players(trial, counts, f"the game has {{}} {plural(spoken(name))}", [setting.id])


def bag(trial: Trial, who: Mention) -> Reply | None:
    wanted, used = trial.person(who), list[str]()
    drawn = {"bag", "round-vii", "greater-demand"}.intersection(trial.question.terms)
    if wanted.kind in ("nurse", "orderly") or not (
        drawn or wanted.kind in ("patient", "baby", "capsule") or who.colour is not None
    ):
        return None

    def counts() -> Iterator[int]:
        for players in (1, 2, 3, 4):
            rules = trial.with_players(players)
            bags = (pile.contents(Scene(rules)) for pile in rules.all(Pile) if pile.contents)
            yield sum(piece.answers_to(wanted) for pieces in bags for piece in pieces)
            if players == (trial.question.players or 1):
                own = (f"{slug(str(wanted))}.{players}p", "bag", "babies")
                used.extend(id for id in rules.used if id.endswith(own))

    return _per_players(trial, list(counts()), f"the bag starts with {{}} {plural(str(wanted))}", used)
