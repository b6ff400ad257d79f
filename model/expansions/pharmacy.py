"""Pharmacy: a nurse with a capsule stands in for a doctor of its colour."""

from collections.abc import Iterator

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument
from clinic_solver.model.declarations.kinds import ANY, EVERY, Counter, PersonKind, Pile, Seat
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Deed, Escort, Medic, Moment
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sources import ASSUMED, printed_on
from clinic_solver.model.expressions.terms import Num, high, implies
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import COLOURS, Person

from ..base.bags import PIECE, draw, pool_table
from ..base.facts import like_treatment_room
from ..base.hire import pay_for, take_slot
from ..base.treatments import MEDIC

page = Expansion("Pharmacy", "X1")
BOARD = printed_on("the Pharmacy board")

SALE = page.rule(
    "pharmacy.buy", "Hire", "In place of hiring a doctor, a player may buy one capsule for any hub."
)
CARRY = page.rule(
    "pharmacy.carry", "Move", "A nurse who passes a capsule may take it along, to a treatment room only."
)
DOSE = page.rule(
    "pharmacy.dose", "Patient Care", "With no doctor in the room, a nurse spends a capsule to act as one."
)
PRICES = page.by_colour("price.{}-capsule", (1, 2, 3, 4), BOARD, "Price of each {} capsule.")
DRAWS = page.number(
    "pharmacy.draws", 1, BOARD, "Capsules drawn each round for each player; an empty bag gives none."
)
SEVERAL = page.reading(
    "capsules-in-a-room", 50, "one-per-patient one", "How many capsules a room may use in a round."
)
UNSPENT = page.reading("unspent-capsule", 51, "stays expires", "What becomes of a bought capsule in Admin.")
TEAMS = page.reading("pharmacy.births", 67, "yes no", "Whether capsules may replace the doctors at a birth.")
SOLD_OUT = page.rule("pharmacy.empty-bag", ASSUMED, "Once the capsule bag is empty, nothing is drawn.", 82)

page.declare(PersonKind("capsule", DOSE, role="item", coloured=True, spots=0, walks=False))
for _room in ("hub", "treatment room"):
    page.declare(Seat(CARRY, _room, "capsule", ("capsule",), ANY, EVERY))

_IN_BAG = pool_table(
    page,
    "bag",
    "Setup",
    {
        "white capsule": (2, 4, 8, 12),
        "yellow capsule": (1, 3, 4, 6),
        "orange capsule": (1, 2, 3, 4),
        "red capsule": (1, 1, 2, 3),
    },
)


def _contents(x: Scene) -> list[Person]:
    capsules = [Person("capsule", colour) for colour in range(len(COLOURS))]
    return [capsule for capsule in capsules for _ in range(_IN_BAG(Scene(x.rules, {PIECE: str(capsule)})))]


BAG = page.declare(Pile("capsules", DRAWS, "capsule", _contents, "capsule bag"))
SHELF = page.declare(Pile("pharmacy", SALE, "capsule"))
USED = [page.declare(Counter(f"{c} capsules used", f"Treatments with a {c} capsule.")) for c in COLOURS]
BUY = page.declare(Form("buy {who} [for|at|in {place}]", SALE, "actions"))


def _options(table: Table) -> Iterator[Decision]:
    for capsule in dict.fromkeys(table.piles.get(SHELF.name, ())):
        yield from (BUY(who=capsule, place=hub.space) for hub in table.survey.working("hub"))


def _buy(table: Table, decision: Decision) -> None:
    found = [option for option in _options(table) if decision.describes(option)]
    named = len({option.person for option in found}) == 1
    table.require(named, SALE, "name the colour of a capsule in the pharmacy, and a hub", decision.place)
    capsule, hub, shelf = found[0].person, found[0].space, list(table.piles[SHELF.name])
    if len(found) > 1:
        table.note(f"No hub was named for the {capsule}, so it went to {hub}.")
    take_slot(table, "doctor", capsule)
    pay_for(table, capsule, table.rules.number(PRICES[capsule.level]), PRICES[capsule.level])
    shelf.remove(capsule)
    table.piles[SHELF.name] = tuple(shelf)
    table.put(capsule, hub)


def _limit(table: Table, space: Space, used: Num) -> None:
    doctors = table.count(*(name for name, kind in table.rules.people.items() if kind.doctor), place=space)
    table.require(
        implies(used > 0, doctors <= 0), DOSE, f"a doctor is at {space}, so no capsule can be used", space
    )
    if high(used) > 1 and table.rules.reading(SEVERAL) == "one":
        table.require(used <= 1, SEVERAL, f"{space} can use one capsule", space)


def _spend(table: Table, space: Space, capsule: Person, n: Num) -> None:
    table.rules.cite(DOSE)
    table.take(capsule, space, n)
    table[USED[capsule.level]] += n


page.declare(Deed(BUY, "hire", _buy, _options))
page.declare(Reach(("capsule",)))
CARRYING = page.declare(
    Form(
        "move {who} [from {origin}] to {place} with|carrying {others} [from {source}] [via {via}]"
        " [without {without}]",
        CARRY,
        "move",
        also=(
            "move {who} [from {origin}] to {place} via {via} with|carrying {others} [from {source}]",
            "move {who} with|carrying {others} [from {origin}] to {place} [via {via}]",
            "carry {others} [from {source}] to {place} with|by {who} [from {origin}]",
        ),
    )
)
page.declare(
    Escort(CARRY, CARRYING, "capsule", lambda x: x.person.kind == "nurse", like_treatment_room, fetched=True)
)
page.declare(Medic(DOSE, "capsule", like_treatment_room, nurses=1, limit=_limit, spend=_spend))


@page.on(Moment.BOARDS, DRAWS)
def _restock(table: Table) -> None:
    drawn = [draw(table, BAG) for _ in range(table.game.players * table.rules.number(DRAWS))]
    if None in drawn:
        table.rules.cite(SOLD_OUT)
    table.piles[SHELF.name] = tuple(filter(None, drawn))


@page.on(Moment.NEW_GAME, DRAWS)
def _open_shop(table: Table) -> None:
    if not table.piles.get(SHELF.name):
        _restock(table)


@page.on(Moment.RETURN, UNSPENT)
def _expire(table: Table) -> None:
    for place, capsule, n in table.everyone("capsule"):
        if table.rules.reading(UNSPENT) == "expires":
            table.take(capsule, place, n)


page.declare(
    Argument(
        "nurses_needed", "capsule", MEDIC, 4, means="capsule", text="With `capsule` it is a capsule's colour."
    )
)
page.declare(Effect((_buy,), brings=(Person("capsule"),)))
page.declare(Effect((_spend,), uses_up=True, counts=tuple(USED)))
page.declare(Effect((DRAWS, UNSPENT), removes=("capsule",)))
