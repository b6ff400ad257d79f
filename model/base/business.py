"""Expenses, and buying popularity."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.declarations.sources import ASSUMED, Rule, Setting, book
from clinic_solver.model.declarations.tariffs import Rate
from clinic_solver.model.expressions.terms import Num, high, low, maximum, minimum, total
from clinic_solver.model.referee.decisions import Choice, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.words import counted

from .accounts import PURSE, gain
from .components import UPKEEPS
from .facts import in_rooms
from .page import BASE

_BILLS = book("X2", "Pediatrics: Facility Upkeep")
SAVING = BASE.number("discount.orderly", 3, _BILLS, "Taken off for each orderly in a supply room.")
ORDERLY_DISCOUNT = BASE.reading(
    "orderly-discount",
    1,
    "upkeep all-expenses",
    "What orderlies reduce: upkeep, as the 2nd Extension has it, or all expenses, as The Extension does.",
    "2nd Extension, Pediatrics; The Extension, Amenities",
)
DEBT = BASE.number("penalty.debt", 1, ASSUMED, "Popularity lost for each $1 of expenses that cannot be paid.")
INCOME_FIRST = BASE.rule("expenses", ASSUMED, "Expenses come out of this round's income first, then savings.")
_PRICE = BASE.number(
    "price.popularity",
    3,
    book("X2", "Finance"),
    "Price of 1 popularity, from this round's income only.",
    least=1,
)
COMPETING_PRICES = BASE.reading(
    "competing-popularity-prices",
    34,
    "own-rate-wins event-wins add",
    "An event's price for popularity against Finance or a star's rate: which wins, or do the changes add up.",
    "2nd Extension, Events and Finance; 69th Pink Extension, Cosmetic Surgery",
)


def by_colour(amounts: Setting | Sequence[Setting] | None, person: Person) -> Setting | None:
    return amounts[person.level] if isinstance(amounts, Sequence) else amounts


def wage_bill(table: Table) -> list[tuple[Rule, Num, str]]:
    staff: dict[Person, Num] = {}
    for _, person, n in table.everyone():
        staff[person] = staff.get(person, 0) + n
    wages = {
        person: by_colour(table.rules.people[person.kind].wage, person) for person in sorted(staff, key=str)
    }
    return [
        (
            wage,
            staff[p] * table.rules.number(wage),
            "" if table.symbolic else f"wages of {counted(staff[p], str(p))}",
        )
        for p, wage in wages.items()
        if wage
    ]


def upkeep_bill(survey: Survey) -> list[tuple[Rule, Num, str]]:
    return survey.remember("upkeep", lambda: _upkeep_bill(survey))


def _upkeep_bill(survey: Survey) -> list[tuple[Rule, Num, str]]:
    rules, kept = survey.rules, Counter[tuple[str, int, Rate]]()
    for kind, space in survey.components():
        if rate := UPKEEPS.rate(rules, kind):
            name = kind.family if rate.rule is kind.upkeep else kind.name
            kept[name, space.floor if isinstance(rate.amount, tuple) else 0, rate] += 1
    return [
        (
            rate.rule,
            n * rate.on(rules, floor),
            f"upkeep of {counted(n, name)}{f' on floor {floor}' * (floor > 0)}",
        )
        for (name, floor, rate), n in sorted(kept.items(), key=lambda item: item[0][:2])
    ]


WAGES: Fact[Num] = Fact("wages", 0, lambda x: total(due for _, due, _ in wage_bill(x.table)))
TILE_UPKEEP: Fact[Num] = Fact("upkeep", 0, lambda x: total(due for _, due, _ in upkeep_bill(x.survey)))
ORDERLIES: Fact[Num] = Fact("orderlies", 0, lambda x: in_rooms(x.table, "orderly", "supply room"))


def _discount(x: Scene) -> Num:
    if high(x[ORDERLIES]) <= 0:
        return 0
    rest = x[WAGES] + x[OTHER_COSTS] if x[ORDERLY_DISCOUNT] == "all-expenses" else 0
    return minimum(x[SAVING] * x[ORDERLIES], x[UPKEEP] + rest)


UPKEEP = Point(
    "upkeep", BASE.rule("upkeep", _BILLS, "Facilities cost upkeep each round."), lambda x: x[TILE_UPKEEP]
)
OTHER_COSTS = Point("other running costs", INCOME_FIRST, lambda _: 0)
DISCOUNT = Point("orderly discount", SAVING, _discount)
POPULARITY_PRICE = Point("price of popularity", _PRICE, lambda x: x[_PRICE], least=1)
BUY = BASE.declare(Form("buy|gain {count} popularity|pop", _PRICE, "business"))


@BASE.on(Moment.EXPENSES, INCOME_FIRST)
def _pay_expenses(table: Table) -> None:
    x = table.scene()
    table.rules.cite(UPKEEP.rule)
    bill = [*wage_bill(table), *upkeep_bill(table.survey)]
    bill += [(rule, due, "upkeep") for rule, due in x.explain(UPKEEP)[1:]]
    bill += [(rule, due, "running costs") for rule, due in x.explain(OTHER_COSTS)[1:]]
    bill += [(rule, -saved, "orderlies in supply rooms") for rule, saved in x.explain(DISCOUNT)]
    for rule, due, text in bill:
        table.post("money", -due, rule, text)
    expenses = total(due for _, due, _ in bill)
    table.record("expenses", expenses)
    table[PURSE] = maximum(table[PURSE] - expenses, 0)
    if high(unpaid := maximum(-table.accounts["money"], 0)) > 0:
        table.post("money", unpaid, DEBT, "expenses left unpaid")
        gain(table, -unpaid * table.rules.number(DEBT), DEBT, "expenses left unpaid")


@BASE.on(Moment.BUY, _PRICE)
def _buy_popularity(table: Table) -> None:
    steps = table.scene().steps(POPULARITY_PRICE)
    rule, price = steps[-1]
    money = table.accounts["money"]  # less than the purse only if income from before Business has been spent
    most = int(min(high(table[PURSE]), high(money)) // low(price))
    bought = table.choose(Choice((BUY,), {BUY(): most})).get(BUY(), 0)
    if high(bought) > 0:
        table.rules.cite(INCOME_FIRST)
        cost = bought * price
        reason = (
            ""
            if table.symbolic
            else f"that costs ${cost}, and ${table[PURSE]} of this round's income is left"
        )
        table.require(cost <= table[PURSE], rule, reason)
        table.require(cost <= money, rule, lambda: f"that costs ${cost}, and the player has ${money}")
        text = "" if table.symbolic else f"{bought} popularity at ${price}"
        table.post("money", -cost, rule, text)
        table.post("popularity", bought, rule, text)
