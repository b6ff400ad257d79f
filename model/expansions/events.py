"""Events: a card for each round. These are the nine of the twelve that the rulebook describes."""

from collections import Counter as Cards
from collections.abc import Callable, Collection
from random import Random

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument
from clinic_solver.model.declarations.kinds import Counter, Track
from clinic_solver.model.declarations.points import Fact
from clinic_solver.model.declarations.procedures import Excuse, Moment
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sharing import FaceDown, Reordering
from clinic_solver.model.declarations.sources import ASSUMED, structural
from clinic_solver.model.expressions.terms import Num, known
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import RED, WHITE, Person
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS

from ..base.accounts import gain
from ..base.admin import DEATH_PENALTY, ROUNDS, die, rescued
from ..base.admit import waiting
from ..base.business import POPULARITY_PRICE
from ..base.components import CONVEYOR_LINE
from ..base.construction import SUPPORT
from ..base.facts import PERSON, with_role
from ..base.hire import HIRE_PRICE
from ..base.parking import CARS_LEFT_BEHIND, arrive, can_park, drive_off
from ..base.people import WAITING
from ..base.seating import OWN_SERVICE
from . import round_vii
from .pediatrics import treatment_rooms

page = Expansion("Events", "X2")
CARDS = "Event Card Clarifications"

DEAL = page.number(
    "events.slots", 6, "Setup", "Rounds that get an event; Vicious Rumors is never the first.", most=12
)
DECK = page.rule(
    "events.deck", ASSUMED, "Events are dealt from two each of the nine described; three are unknown to us."
)
WHEN = page.reading("event-timing", 13, "own-round on-reveal", "When an Immediate event happens.")
HEART = page.rule("events.heart-attack", CARDS, "Heart Attack: one white patient turns red.")
LEARNING = page.number("events.convention", 2, CARDS, "Medical Convention: levels that one doctor rises.")
ARSON = page.rule(
    "events.arson", CARDS, "Arson: a treatment room burns with its fittings and patients; staff go outside."
)
TOLL = page.reading(
    "arson-penalty", 35, "per-death flat", "Whether Arson costs popularity for each death, or once."
)
ABOVE = page.reading("arson-above", 36, "stay collapse", "What becomes of the tiles over a burnt room.")
PANIC = page.number(
    "events.panic", 2, CARDS, "Patients Panic: patients who go back to pre-admissions, if it has room."
)
CALM = page.reading(
    "events.panic-exempt",
    78,
    "stay go-back",
    "Whether elders, babies, stars and women, who have no pre-admissions, go back where they came from.",
)
STAFFING = page.rule("events.staffing", CARDS, "Emergency Staffing: a free nurse waits outside.")
NO_SPOT = page.declare(
    structural(
        "events.staffing-parking",
        74,
        "no-nurse comes-anyway",
        "Whether the free nurse comes when there is nowhere to park.",
        "2nd Extension, Events",
    )
)
RUMORS = page.rule(
    "events.rumors", CARDS, "Vicious Rumors: the last player goes first, and the others one place later."
)
SHORTAGE = page.number(
    "events.shortage", 150, CARDS, "Staffing Shortage: nurse and orderly prices in percent, rounded up."
)
PRICE = page.rule(
    "events.price", CARDS, "Costly and Cheap Popularity set the price of popularity for the round."
)
PRICES = {
    "costly popularity": page.number("events.costly", 4, CARDS, "Costly Popularity: its price.", least=1),
    "cheap popularity": page.number("events.cheap", 2, CARDS, "Cheap Popularity: its price.", least=1),
}

STRIKE = page.declare(
    Form(
        "heart attack strikes {who} [in|at {origin}]",
        HEART,
        "actions",
        also=("heart attack [on|hits|for] {who} [in|at {origin}]",),
    )
)
ATTEND = page.declare(
    Form(
        "convention promotes {who} [in|at {origin}]",
        LEARNING,
        "actions",
        also=("[medical] convention [promotes|for] {who} [in|at {origin}]",),
    )
)
BURN = page.declare(
    Form(
        "arson burns {place}",
        ARSON,
        "actions",
        also=("arson [burns|destroys] [treatment room] [at|in|on] {place}", "burn|destroy {place}"),
    )
)
FLEE = page.declare(
    Form(
        "panic sends back {who} [from {origin}]",
        PANIC,
        "actions",
        also=("[patients] panic [returns] {who} [from|in|at {origin}]",),
    )
)


def _one_of(table: Table, options: list[Decision], change: Callable[[Person], Person]) -> None:
    if options:
        chosen = table.chooser.pick(table, options)
        assert chosen.origin is not None
        table.rules.cite(chosen.form.rule)
        table.take(chosen.person, chosen.origin)
        table.put(change(chosen.person), chosen.origin)


def _heart_attack(table: Table) -> None:
    options = [STRIKE(who=p, origin=place) for place, p, _ in table.everyone("patient") if p.colour == WHITE]
    _one_of(table, options, lambda patient: patient._replace(colour=RED))


def _convention(table: Table) -> None:
    options = [ATTEND(who=doctor, origin=place) for place, doctor, _ in table.everyone("doctor")]
    options.sort(key=lambda option: option.person.level)
    _one_of(
        table,
        options,
        lambda doctor: doctor._replace(colour=min(doctor.level + table.rules.number(LEARNING), RED)),
    )


def _refuge(table: Table, patient: Person) -> str | None:
    """Where a patient in a panic goes, if anywhere."""
    rules = table.rules
    if (service := rules.services.get(patient.service or "")) and service.row and not service.takes:
        return PRE_ADMISSIONS if waiting(table, service.name) < rules.number(WAITING) else None
    if rules.reading(CALM) == "stay":
        return None
    return next((zone.name for zone in rules.zones.values() if patient.kind in zone.holds), OUTSIDE)


def _panic(table: Table) -> None:
    for _ in range(table.rules.number(PANIC)):
        refuges = {
            FLEE(who=patient, origin=place): refuge
            for place, patient, _ in table.everyone(*with_role(table.rules, "patient"))
            if isinstance(place, Space) and (refuge := _refuge(table, patient))
        }
        if not refuges:
            return
        chosen = table.chooser.pick(table, list(refuges))
        assert chosen.origin is not None
        table.take(chosen.person, chosen.origin)
        table.put(chosen.person, refuges[chosen.once()])


ON_FOOT = page.declare(Counter("nurses without cars", "Free nurses who came though they could not park."))
UNPARKED: Fact[Num] = Fact("nurses without cars", 0, lambda x: x.table[ON_FOOT])
page.adds(CARS_LEFT_BEHIND, lambda x: -x[UNPARKED], NO_SPOT, when=lambda x: x[UNPARKED] > 0)


def _staffing(table: Table) -> None:
    if can_park(table):
        table.rules.cite(STAFFING)
        arrive(table, Person("nurse"), OUTSIDE)
    elif table.rules.reading(NO_SPOT) == "comes-anyway":
        table.put(Person("nurse"), OUTSIDE)
        table[ON_FOOT] += 1


def _burn(table: Table, space: Space) -> None:
    for person, n in table.people.pop(space, {}).items():
        role = table.rules.people[person.kind].role
        if role == "staff":
            table.put(person, OUTSIDE, n)
        elif role == "patient" and table.rules.reading(TOLL) == "per-death":
            die(table, person, space, n, "event")
        elif role == "patient":
            table.record("deaths", n)
            drive_off(table, person, n - rescued(table, person, space, n, "event"))
    table.clinic = table.clinic.without(space)
    if space.above in table.clinic.tiles and table.rules.reading(ABOVE) == "collapse":
        _burn(table, space.above)


def _arson(table: Table) -> None:
    names = treatment_rooms(table)
    rooms = [room for room in table.survey.rooms.values() if room.kind.name in names]
    rooms.sort(
        key=lambda room: (known(table.count("patient", place=room.space)), room.works, len(room.fittings))
    )
    if rooms:
        table.rules.cite(ARSON)
        _burn(table, table.chooser.pick(table, [BURN(place=room.space) for room in rooms]).space)
        if table.rules.reading(TOLL) == "flat":
            gain(table, -table.scene()[DEATH_PENALTY], TOLL, "arson")


IMMEDIATE = {
    "heart attack": _heart_attack,
    "medical convention": _convention,
    "arson": _arson,
    "patients panic": _panic,
    "emergency staffing": _staffing,
}
NAMES = (*IMMEDIATE, "staffing shortage", "vicious rumors", *PRICES)
UNKNOWN, UNKNOWN_CARDS = "unknown", 6  # two each of the three events that we have not seen
FACE_UP = 1  # the rounds ahead whose event can be seen
EVENTS = page.declare(Track("events", DEAL, lambda _: (*NAMES, UNKNOWN), by_round=True))
DRAW = page.declare(
    Form("draw|drew {word} event", DEAL, "any", EVENTS.words, also=("draw|drew [event] {word}",), chance=True)
)


def event(table: Table, rounds_ahead: int = 0) -> str:
    dealt = table.tracks.get(EVENTS.name, ())[table.round - 1 + rounds_ahead :]
    return dealt[0] if dealt and dealt[0] in NAMES else "none"


EVENT: Fact[str] = Fact("event", "none", lambda x: event(x.table), words=lambda _: ["none", *NAMES])
page.sets(POPULARITY_PRICE, lambda x: x[PRICES[x[EVENT]]], PRICE, when=lambda x: x[EVENT] in PRICES)
page.scales(
    HIRE_PRICE,
    SHORTAGE,
    100,
    SHORTAGE,
    when=lambda x: x[PERSON] in ("nurse", "orderly") and x[EVENT] == "staffing shortage",
    up=True,
)


def _has_burnt(table: Table) -> bool:
    dealt = table.tracks.get(EVENTS.name, ())
    return "arson" in dealt[: table.round] or (
        event(table, 1) == "arson" and table.rules.reading(WHEN) == "on-reveal"
    )


page.declare(Excuse(ARSON, (SUPPORT, CONVEYOR_LINE, OWN_SERVICE), _has_burnt))


def slots(rules: Rules) -> int:
    """How many rounds get an event."""
    return rules.number(DEAL) + round_vii.read_otherwise(rules, round_vii.GAPS)


def _undealt(table: Table) -> Cards[str]:
    return Cards(NAMES * 2) - Cards(table.tracks.get(EVENTS.name, ()))


def _turn_over(table: Table, first: int) -> None:
    """Where draws are typed, asks for each card that can be seen in that round."""
    for number in range(first, min(first + FACE_UP, slots(table.rules), table.rules.ask(ROUNDS)) + 1):
        dealt = list(table.tracks.get(EVENTS.name, ()))
        dealt += [""] * (number - len(dealt))
        if not dealt[number - 1]:
            deck = _undealt(table) + Cards({UNKNOWN: UNKNOWN_CARDS - dealt.count(UNKNOWN)})
            odds = {DRAW(word=name): n for name, n in deck.items() if (name, number) != ("vicious rumors", 1)}
            dealt[number - 1] = str(table.chooser.reveal(table, f"the event of round {number}", odds).word)
            table.tracks[EVENTS.name] = tuple(dealt)
        if dealt[number - 1] == UNKNOWN:
            table.note(f"We do not know the event of round {number}, so it is played as no event.")


@page.on(Moment.ROUND_END, DEAL)
def _reveal(table: Table) -> None:
    if table.chooser.typed:
        _turn_over(table, table.round + 1)


@page.on(Moment.NEW_GAME, DEAL)
def _deal(table: Table) -> None:
    if table.chooser.typed:
        _turn_over(table, table.round)
    elif not table.tracks.get(EVENTS.name):
        table.rules.cite(DECK)
        deck = Random(f"events {table.game.seed}").sample(NAMES * 2, 2 * len(NAMES))
        first = deck.pop(next(index for index, card in enumerate(deck) if card != "vicious rumors"))
        table.tracks[EVENTS.name] = (first, *deck)[: slots(table.rules)]
        table.record("draws", 1)


def _due(table: Table, names: Collection[str]) -> list[str]:
    """Those of these Immediate events that happen as this round starts."""
    now, coming = event(table), event(table, 1)
    due = [now]
    if {now, coming} & set(names) and table.rules.reading(WHEN) == "on-reveal":
        due = [now, coming] if table.round == 1 else [coming]
    return [name for name in due if name in names]


@page.on(Moment.ROUND_START, DEAL)
def _happen(table: Table) -> None:
    for name in _due(table, IMMEDIATE):
        table.note(f"Round {table.round}: {name}.")
        IMMEDIATE[name](table)


def _spread_rumors(table: Table, order: tuple[str, ...]) -> tuple[str, ...]:
    for _ in _due(table, ["vicious rumors"]):
        table.rules.cite(RUMORS)
        order = (order[-1], *order[:-1])
    return order


page.declare(Argument("popularity_price", "event", EVENT, 1))
page.declare(Argument("hire_price", "event", EVENT, 2))
page.declare(
    Effect((_happen,), times=2, brings=(Person("nurse"),), recolours=("patient", "doctor"), razes=True)
)
page.declare(Effect((_deal, _reveal)))
page.declare(Reach(("patient", "obese patient", "doctor", "treatment room")))
page.declare(Reordering(RUMORS, _spread_rumors))
page.declare(FaceDown(EVENTS, FACE_UP, lambda table: slots(table.rules), _undealt))
