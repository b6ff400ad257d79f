"""The Hire action and the university."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion, slug
from clinic_solver.model.declarations.kinds import Counter, Limit, Pile
from clinic_solver.model.declarations.points import Point, Scene
from clinic_solver.model.declarations.procedures import Deed, Hire, Moment
from clinic_solver.model.declarations.sources import Rule, Setting, book, printed_on, reported
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import COLOURS, RED, Person
from clinic_solver.model.state.position import OUTSIDE
from clinic_solver.model.text.words import plural

from ..errors import Illegal
from .accounts import pay
from .actions import use
from .bags import DOCTORS, PIECE, POOL, draw, put_back
from .components import MAIN_BOARD
from .facts import LISTED, PERSON
from .page import BASE
from .parking import arrive

RARE_PIECES = 4  # surgeons in the box, and workaholics
_HIRING = book("X2", "Stretcher Bearers: Hire")
SLOTS = BASE.number("hire.slots", 2, _HIRING, "Hires in one action, each from a different line of options.")
SLOTS_USED = Point("hiring slots taken", SLOTS, lambda x: x[LISTED])
HIRE_PRICE = Point("hire price", SLOTS, lambda x: x[LISTED])
SPECIALIST_SLOT = BASE.reading(
    "specialist-slot",
    27,
    "doctor extra",
    "Whether a gynecologist or bariatric surgeon takes the doctor's Hire option, or comes on top.",
    "69th Pink Extension, Gynecologists and Obesity Institute",
)
HIRE = BASE.declare(Form("hire {who} [from space {number}]", SLOTS, "actions", bare="doctor"))

_LEVELS = BASE.rule(
    "university",
    book("X2", "Surgeon: Setup and Admin"),
    "In Admin its doctors rise a level; it is refilled, best first.",
)
STUDY = Point("levels gained in the university", _LEVELS, lambda _: 1)
UNIVERSITY = BASE.declare(Pile("university", _LEVELS, "doctor", gaps=True, also=("pregnant woman",)))
_OVERLAY = printed_on("the university")
EXTRA_SPACES = BASE.number("university.extra-spaces", 1, _OVERLAY, "Its spaces beyond one a player.", most=5)
SPACE_PRICES = [
    BASE.number(
        f"price.university-{n}", 5 - n, _OVERLAY if n > 1 else reported("NOTE"), f"The doctor on space {n}."
    )
    for n in range(1, 6)
]


def take_slot(table: Table, slot: str, person: Person, slots: int = 1) -> None:
    """Uses up a line of hiring options; or, with `slots` other than 1, none or the whole action."""
    slots = known(table.scene(person, None, {LISTED: slots})[SLOTS_USED])
    used = use(table, *[slot, *["whole action"] * slots][:slots])
    table.require(used.count(slot) <= 1, SLOTS, f"this Hire action has already used its {slot} option")
    most = table.rules.number(SLOTS)
    table.require(len(used) <= most, SLOTS, f"this Hire action has no option left for the {person}")


def pay_for(table: Table, person: Person, listed: int, rule: Rule) -> None:
    pay(table, table.scene(person, None, {LISTED: listed}), HIRE_PRICE, rule, str(person))


def university(table: Table) -> list[Person | None]:
    row = list(table.piles.get(UNIVERSITY.name, ()))
    return row + [None] * (table.game.players + table.rules.number(EXTRA_SPACES) - len(row))


def set_university(table: Table, row: list[Person | None]) -> None:
    while row and row[-1] is None:
        row = row[:-1]
    table.piles[UNIVERSITY.name] = tuple(row)


def space_price(index: int) -> Setting:
    return SPACE_PRICES[min(index, len(SPACE_PRICES) - 1)]


def dearest(table: Table, colour: int) -> int | None:
    """The price of the most expensive doctor of a colour in the university."""
    row = enumerate(university(table))
    return max(
        (table.rules.number(space_price(i)) for i, p in row if p == Person("doctor", colour)), default=None
    )


def _hire_graduate(table: Table, decision: Decision) -> None:
    row = university(table)
    found = {
        i: p
        for i, p in enumerate(row)
        if p and p.answers_to(decision.person) and decision.number in (None, i + 1)
    }
    if not found or not table.rules.people[decision.person.kind].doctor:
        offer = ", ".join(str(p) for p in row if p) or "nobody (list its doctors under 'university')"
        raise Illegal(SLOTS, f"no {decision.person} is for hire; the university has {offer}")
    index = min(found, key=lambda i: (table.rules.number(space_price(i)), -i))
    take_slot(table, "doctor", found[index])
    pay_for(table, found[index], table.rules.number(space_price(index)), space_price(index))
    set_university(table, [None if i == index else p for i, p in enumerate(row)])
    arrive(table, found[index], OUTSIDE)


def _hire(table: Table, decision: Decision) -> None:
    offer = next((offer for offer in table.rules.all(Hire) if offer.kind == decision.person.kind), None)
    if offer is None:
        _hire_graduate(table, decision)
        return
    person = Person(offer.kind)
    if lack := offer.lack(table):
        fault = lack if isinstance(lack, Illegal) else Illegal(offer.rule, lack)
        table.rules.cite(fault.rule)
        raise fault
    take_slot(table, offer.slot, person)
    pay_for(table, person, offer.price(table.scene(person)), offer.rule)
    if offer.counter:
        table[offer.counter] += 1
    arrive(table, person, OUTSIDE)


def _options(table: Table) -> Iterator[Decision]:
    yield from (HIRE(who=Person(offer.kind)) for offer in table.rules.all(Hire))
    for index, person in enumerate(university(table)):
        if person and table.rules.people[person.kind].doctor:
            yield HIRE(who=person, number=index + 1)


BASE.declare(Deed(HIRE, "hire", _hire, _options))


def while_stocks_last(
    kind: str, each: Setting, gone: Counter | None = None, gifts: Counter | None = None
) -> Callable[[Table], Illegal | None]:
    """For staff of whom the game offers so many for each player. Those counted by `gifts` came on top."""

    def lack(table: Table) -> Illegal | None:
        hired = table.count(kind) + (table[gone] if gone else 0) - (table[gifts] if gifts else 0)
        if known(hired) + table.rules.rivals(f"hired {kind}") < table.rules.number(each) * table.game.players:
            return None
        return Illegal(each, f"no {plural(kind)} are left")

    return lack


def staff_for_hire(
    page: Expansion,
    kind: str,
    slot: str,
    price: int,
    board: str,
    pieces: int | None = None,
    gifts: Counter | None = None,
    lack: Callable[[Table], Illegal | None] = lambda _: None,
) -> None:
    """Offers staff whose price and number are printed only on their board. The box holds `pieces`."""
    cost = page.number(f"price.{slug(kind)}", price, printed_on(board), f"Price of a {kind}.")
    stock = page.number(f"stock.{slug(kind)}", 2, printed_on(board), f"Pieces for each player: {kind}.")

    def ever(x: Scene) -> int:
        return x[stock] * x.rules.game.players + (gifts is not None)

    page.declare(Effect((cost,), ever=ever))
    if pieces is not None:
        box = page.rule(f"pieces.{slug(kind)}", "Components", f"The box holds {pieces} {plural(kind)}.")
        page.declare(
            Limit(
                box,
                Person(kind),
                lambda x: max(pieces, ever(x)) if stock.id in x.rules.game.settings else pieces,
            )
        )
    sold_out = while_stocks_last(kind, stock, gifts=gifts)
    page.declare(Hire(cost, kind, slot, lambda x: x[cost], lambda table: lack(table) or sold_out(table)))


def rare_graduate(page: Expansion, kind: str) -> None:
    """A doctor of whom the bag has one for each player, and the university never two."""

    def most(x: Scene) -> int:
        more = any(".bag." in id for id in x.rules.game.settings)  # the user's own bag may hold more
        return max(RARE_PIECES, known(Scene(x.rules, {PIECE: kind})[POOL]) if more else 0)

    source = book("X2", "Surgeon: Setup")
    pieces = page.rule(f"pieces.{slug(kind)}", source, f"The game has {RARE_PIECES} {plural(kind)}.")
    page.declare(Limit(pieces, Person(kind), most))
    text = f"The university never has more than one {kind}."
    rule = page.rule(f"university.one-{slug(kind)}", source, text)
    page.declare(Limit(rule, Person(kind), lambda _: 1, UNIVERSITY.name))


def specialist_for_hire(page: Expansion, kind: str, colour: int) -> None:
    """Offers the one specialist whom a clinic may have, priced by a doctor in the university."""
    text = f"The {kind} costs this many times the university's dearest {COLOURS[colour]} doctor."
    times = page.number(f"price.{slug(kind)}.times", 2, "Hire", text)
    one = page.rule(f"one-{slug(kind)}", "Hire", f"A clinic has one {kind} at most.")
    page.declare(Limit(one, Person(kind), lambda _: 1))

    def lack(table: Table) -> Illegal | str | None:
        if known(table.count(kind)):
            return Illegal(one, f"the clinic already has a {kind}")
        return f"the university has no {COLOURS[colour]} doctor" if dearest(table, colour) is None else None

    page.declare(Hire(times, kind, "doctor", lambda x: x[times] * (dearest(x.table, colour) or 0), lack))
    page.sets(
        SLOTS_USED, 0, SPECIALIST_SLOT, when=lambda x: x[PERSON] == kind and x[SPECIALIST_SLOT] == "extra"
    )


def _nurses_left(table: Table) -> Illegal | None:
    taken = known(table[NURSES_HIRED]) + table.rules.rivals("hired nurse")
    return (
        None
        if taken < table.rules.number(NURSES) * table.game.players
        else Illegal(NURSES, "this round's nurses are all hired")
    )


NURSES = BASE.number("stock.nurse", 1, MAIN_BOARD, "Nurses on offer each round, for each player.")
NURSES_HIRED = BASE.declare(Counter("nurses hired", "Nurses hired this round.", each_round=True))
NURSE_PRICE = BASE.number("price.nurse", 2, MAIN_BOARD, "Price of a nurse.")
BASE.declare(Hire(NURSE_PRICE, "nurse", "nurse", lambda x: x[NURSE_PRICE], _nurses_left, NURSES_HIRED))

ORDERLIES = BASE.number("stock.orderly", 2, reported("PIX"), "Orderlies in the game, for each player.")
ORDERLIES_GONE = BASE.declare(Counter("orderlies gone", "Orderlies who have left the game."))
ORDERLY_PRICE = BASE.number("price.orderly", 1, MAIN_BOARD, "Price of an orderly.")
_ORDERLIES_LEFT = while_stocks_last("orderly", ORDERLIES, ORDERLIES_GONE)
BASE.declare(Hire(ORDERLY_PRICE, "orderly", "nurse", lambda x: x[ORDERLY_PRICE], _ORDERLIES_LEFT))

REDRAW = BASE.reading(
    "university.redraw",
    75,
    "redraw leave-a-gap",
    "Whether another doctor is drawn in place of a second surgeon or workaholic, who goes back to the bag.",
    "2nd Extension, Surgeon",
)


def _refill(table: Table) -> None:
    table.rules.cite(_LEVELS)
    row = university(table)
    guests = {i: p for i, p in enumerate(row) if p and not table.rules.people[p.kind].doctor}
    doctors = [p for i, p in enumerate(row) if p and i not in guests]
    surplus, gaps = [], 0
    while len(doctors) + len(guests) + gaps < len(row) and (drawn := draw(table, DOCTORS)):
        if drawn.colour is None and drawn in doctors:
            gaps += table.rules.reading(REDRAW) == "leave-a-gap"
            surplus.append(drawn)
        else:
            doctors.append(drawn)
    for piece in surplus:
        put_back(table, DOCTORS, piece)
    ranked = iter(sorted(doctors, key=lambda p: (p.colour is not None, -p.level, p.kind)))
    set_university(table, [guests.get(i) or next(ranked, None) for i in range(len(row))])


@BASE.on(Moment.NEW_GAME, _LEVELS)
def _first_doctors(table: Table) -> None:
    if not any(p and table.rules.people[p.kind].doctor for p in university(table)):
        _refill(table)


@BASE.on(Moment.BOARDS, _LEVELS)
def _study(table: Table) -> None:
    row = university(table)
    for index, piece in enumerate(row):
        if piece and piece.colour is not None:
            row[index] = piece._replace(colour=min(piece.level + table.rules.ask(STUDY), RED))
    set_university(table, row)
    _refill(table)
