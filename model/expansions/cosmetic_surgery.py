"""Cosmetic Surgery: pop stars for the starting operating room, whose verdict is a draw from the bag."""

from collections.abc import Iterator

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument, Count, RuleFunction
from clinic_solver.model.declarations.kinds import Counter, Limit, PersonKind, Rival, Site, TileKind, Zone
from clinic_solver.model.declarations.points import Fact, Resolution, Scene
from clinic_solver.model.declarations.procedures import Care, Deed, Moment, Start
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sharing import Own, Seen
from clinic_solver.model.declarations.sources import ASSUMED
from clinic_solver.model.expressions.calling import Asker
from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
    any_of,
    either,
    equal,
    high,
    maximum,
    minimum,
    total,
)
from clinic_solver.model.referee.decisions import Choice, Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import COLOURS, Person
from clinic_solver.model.state.position import OUTSIDE

from ..base.accounts import earn, gain
from ..base.admin import WORSENING
from ..base.admit import ADMIT, spend_point
from ..base.bags import PATIENTS, draw, put_back
from ..base.business import COMPETING_PRICES, POPULARITY_PRICE
from ..base.components import STOCK, TILE
from ..base.facts import PERSON, ROOM, fitted
from ..base.seating import CAPACITY, SEAT
from ..base.treatments import colour_fee, cure, treatment

page = Expansion("Cosmetic Surgery", "XP", aliases=["cosmetic"])
STAR, SURGEON, THEATRE = "pop star", "plastic surgeon", "operating room"

START = page.rule(
    "cosmetic.start", "Setup", "A player starts with an operating room, a plastic surgeon and four stars."
)
OWN_TILE = page.rule(
    "cosmetic.tile", ASSUMED, "The starting operating room is extra to the display, and needs no hub.", 84
)
DEDICATED = page.rule("cosmetic.room", "Move", "That room takes only a pop star and a plastic surgeon.")
FAME = page.number(
    "cosmetic.popularity", 5, "Patient Care", "Popularity won on a matching draw, or lost (to 0) on a miss."
)
HAPPY = page.number(
    "cosmetic.match-price", 4, "Patient Care", "The price of popularity that a match offers instead.", 1
)
SHAMED = page.number(
    "cosmetic.miss-price", 2, "Patient Care", "The price of popularity that a miss offers instead.", 1
)
RATE = page.rule(
    "cosmetic.price", "Buy Popularity", "A rate chosen after a star's treatment holds for the round."
)
CUBE = page.rule("cosmetic.cube", ASSUMED, "The drawn cube goes back in the bag, and an empty bag is a miss.")
NO_CAR = page.rule("cosmetic.no-car", ASSUMED, "A star's limousine stays in VIP parking, and takes no spot.")
LIMO = page.number(
    "cosmetic.limousine", 4, "Expenses", "Paid by each waiting limousine, shared among the players."
)
WAGE = page.number("wage.plastic-surgeon", 8, "Pay Your Employees", "Wage of the plastic surgeon.")
SNUBBED = page.number(
    "penalty.pop-star", 5, "End of the Game", "Final loss for each star still in VIP parking."
)
RATES = page.reading("star-rates", 4, "as-printed swapped", "Whether the two rates, which look swapped, are.")
STAR_FEE = page.reading("star-fee", 5, "none colour", "What a treated star pays.")
LIMOS = page.reading("limousines", 6, "all unadmitted admitted", "Whose limousines pay.")
LIMO_MONEY = page.reading("limousine-money", 7, "income savings", "Whether that money can buy popularity.")
RESERVED = page.reading(
    "cosmetic-rooms", 52, "starting-room all", "Which operating rooms are kept for stars."
)
AGEING = page.reading(
    "stars-worsen", 53, "never yes", "Whether admitted stars worsen; colourless patients never do."
)
ADMITTED = page.reading(
    "star-left-inside", 54, "no-penalty penalty", "An admitted, untreated star at the end."
)

VIP = page.declare(
    Zone("vip parking", START, (STAR,), own=False, aliases=("vip", "vip lot", "vip parking lot"))
)
DONE = page.declare(Counter("stars treated", "Stars treated this round.", each_round=True))
CHOSEN = page.declare(
    Counter("star price", "The price of popularity chosen after a star's treatment.", each_round=True)
)
TAKE_RATE = page.declare(Form("take star rate [in|at {place}]", RATE, "business"))
TAKE_FAME = page.declare(Form("take star popularity in|at {place}", FAME, "business", optional=True))
RIVALS = page.declare(Rival("limousines", "The other players' paying limousines, in all."))
ALIKE = page.rule(
    "cosmetic.rivals", ASSUMED, "Unless 'rivals' says otherwise, each has as many limousines as this player."
)
page.declare(PersonKind(STAR, START, role="patient", coloured=True, spots=0, aliases=("star", "popstar")))
page.declare(PersonKind(SURGEON, START, doctor=True, wage=WAGE, aliases=("cosmetic surgeon",)))
page.declare(Limit(START, Person(SURGEON), lambda _: 1))
page.declare(Limit(START, Person(STAR), lambda _: len(COLOURS)))
page.declare(TileKind("reserved", DEDICATED, Site.FITTING, hosts=(THEATRE,), stock=lambda _: 1))
_PEOPLE = [(Person(SURGEON), OUTSIDE), *((Person(STAR, colour), VIP.name) for colour in range(len(COLOURS)))]
page.declare(Reach((STAR, "reserved")))
page.declare(Start(START, (THEATRE,), lambda _: _PEOPLE))
page.adds(STOCK, 1, OWN_TILE, when=lambda x: x[TILE] == THEATRE)


@page.on(Moment.LOAD, DEDICATED)
@page.on(Moment.PLACED, DEDICATED)
def _reserve(table: Table) -> None:
    rooms = [space for space, tile in table.clinic.tiles.items() if tile.kind == THEATRE]

    def doubt(space: Space) -> tuple[bool, bool, int, bool, Space]:
        """Who is in a room, or is about to come, shows best which one the player started with."""
        coming = [d.person for d in table.chooser.upcoming() if d.who and d.place == space]
        kinds = {person.kind for person in (*table.at(space), *coming)}
        ordinary = kinds & {"doctor", "surgeon", "nurse", "patient"}
        return (
            not kinds & {STAR, SURGEON},
            bool(ordinary),
            space.floor,
            table.survey.rooms[space].works,
            space,
        )

    if rooms and not table.clinic.count("reserved"):
        first = min(rooms, key=doubt)
        table.clinic = table.clinic.with_tile(first, table.clinic.tiles[first].plus("reserved"))
        table.note(f"The operating room at {first} is the one reserved for stars.")


def _dedicated(x: Scene) -> Cond:
    return x[ROOM] == THEATRE and (
        x[fitted("reserved")] is True or x[fitted("reserved")] | (x[RESERVED] == "all")
    )


def _for_stars(x: Scene) -> bool:
    return _dedicated(x) is True


page.holds(
    THEATRE, {STAR: 1, SURGEON: 1}, "Move", use="cosmetic", when={STAR: _for_stars, SURGEON: _for_stars}
)
page.sets(CAPACITY, 0, DEDICATED, when=lambda x: x[SEAT] in ("doctor", "patient", "nurse") and _dedicated(x))
page.sets(WORSENING, 1, AGEING, when=lambda x: x[PERSON] == STAR and x[AGEING] == "yes")


def _stars(table: Table) -> Iterator[Decision]:
    return (ADMIT(who=star) for star in table.at(VIP.name))


def _admit(table: Table, decision: Decision) -> None:
    found = [option.person for option in _stars(table) if decision.describes(option)]
    table.require(len(found) == 1, START, "name the colour of a star in VIP parking", VIP.name)
    spend_point(table)
    table.rules.cite(NO_CAR)
    table.take(found[0], VIP.name)
    table.put(found[0], OUTSIDE)


page.declare(Deed(ADMIT, "admit", _admit, _stars, kinds=(STAR,)))


def _matches(table: Table, star: Person) -> Cond:
    table.rules.cite(CUBE)
    cube, bag = Person("patient", star.colour), table.piles.get(PATIENTS.name, ())
    if table.symbolic:  # the bag has not moved, so count down it
        draws = range(int(high(table[DONE])) + 1) if bag else ()
        return any_of(equal(table[DONE], n) for n in draws if bag[n % len(bag)] == cube)
    if drawn := draw(table, PATIENTS, "the pop star's verdict"):
        put_back(table, PATIENTS, drawn)
    return drawn == cube


def _verdict(table: Table, care: Care, n: Num) -> None:
    x, space = table.scene(), care.space
    match, rate = _matches(table, care.patient), TAKE_RATE(place=space)
    choice = Choice(
        (TAKE_RATE,),
        {rate: 1},
        covers=lambda written: written.place in (None, space),
        default=lambda written: {} if written or match else {rate: 1},
        decline=TAKE_FAME(place=space),
    )
    by_rate = table.choose(choice).get(rate, 0)
    table.require(by_rate <= n, RATE, "a star's rate is taken once", space)
    prices = (x[HAPPY], x[SHAMED]) if x[RATES] == "as-printed" else (x[SHAMED], x[HAPPY])
    table[CHOSEN] = either(by_rate > 0, either(match, *prices), table[CHOSEN])
    loss = minimum(x[FAME], maximum(table.accounts["popularity"], 0))
    gain(table, either(n > by_rate, either(match, x[FAME], -loss)), FAME, f"verdict of the {care.patient}")
    table[DONE] += n
    cure(table, care, n)


treatment(
    page,
    "cosmetic",
    FAME,
    rooms=(THEATRE,),
    where=_for_stars,
    patients=(STAR,),
    doctors=0,
    staff=(SURGEON,),
    nurses=lambda _: 0,
    fee=lambda x: colour_fee(x) if x[STAR_FEE] == "colour" else 0,
    bonuses=lambda x: x[STAR_FEE] == "colour",
    outcome=_verdict,
    stage=lambda _: -2,  # before any other room can put a piece in the bag
)

STAR_PRICE: Fact[Num] = Fact("star price", 0, lambda x: x.table[CHOSEN], hi=4)
page.sets(POPULARITY_PRICE, lambda x: x[STAR_PRICE], RATE, when=lambda x: x[STAR_PRICE] > 0)
page.orders(POPULARITY_PRICE, "events.price", RATE.id, COMPETING_PRICES, *Resolution)
page.orders(
    POPULARITY_PRICE,
    "finance.price",
    RATE.id,
    COMPETING_PRICES,
    Resolution.IN_ORDER,
    Resolution.IN_ORDER,
    Resolution.BOTH,
)


def _limousines(table: Table) -> Num:
    waiting, admitted = total(table.at(VIP.name).values()), table.count(STAR) + table[DONE]
    return {"all": waiting + admitted, "unadmitted": waiting, "admitted": admitted}[
        table.rules.reading(LIMOS)
    ]


@page.on(Moment.AFTER_CARE, LIMO)
def _charge_limousines(table: Table) -> None:
    rules, players, limos = table.rules, table.game.players, _limousines(table)
    if players > 1 and RIVALS.name not in table.game.rivals:
        rules.cite(ALIKE)
        table.note("Each rival was taken to have as many limousines as this player: see 'rivals'.")
        limos *= players
    limos += rules.rivals(RIVALS.name)
    if high(share := limos * rules.number(LIMO) // players) > 0 and rules.reading(LIMO_MONEY) == "income":
        earn(table, share, LIMO, "limousines")
    else:
        table.post("money", share, LIMO, "limousines")


@page.on(Moment.SCORE, SNUBBED)
def _count_stars(table: Table) -> None:
    stars = total(table.at(VIP.name).values())
    if high(table.count(STAR)) > 0 and table.rules.reading(ADMITTED) == "penalty":
        stars += table.count(STAR)
    table.post("score", -stars * table.rules.number(SNUBBED), SNUBBED, "pop stars left waiting")


def limousine_share(ask: Asker, waiting: Count, admitted: Count = 0) -> Num:
    """What the limousines pay this player in a round, at the file's `players` and `rivals`."""
    table = ask.table()
    table.put(Person(STAR, 0), VIP.name, waiting)
    table[DONE] = admitted
    _charge_limousines(table)
    for text in table.notes:
        ask.note(text)
    return table.accounts["money"]


page.declare(RuleFunction(limousine_share))
page.declare(
    Argument(
        "popularity_price",
        "star_rate",
        STAR_PRICE,
        2,
        text="`star_rate` is the rate chosen after a star's treatment, or 0.",
    )
)
page.declare(Effect((_verdict,), popularity=FAME, uses_up=True, stirs=(PATIENTS.name,)))
page.declare(Effect((LIMO,), income=LIMO, per=(STAR,)))
page.declare(Effect((LIMO,), income=lambda x: x[LIMO] * x.rules.rivals(RIVALS.name)))
page.declare(Effect((_admit, DEDICATED, SNUBBED)))
page.declare(Own(("reserved",)))
page.declare(Seen(lambda table: {RIVALS.name: _limousines(table)}))
