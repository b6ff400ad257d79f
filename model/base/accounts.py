"""Money, popularity and time going in and out."""

from __future__ import annotations

from clinic_solver.model.declarations.kinds import Counter
from clinic_solver.model.declarations.points import Point, Scene
from clinic_solver.model.declarations.sources import ASSUMED, Rule
from clinic_solver.model.expressions.terms import Num, known, low, maximum
from clinic_solver.model.referee.table import Table

from .page import BASE

PURSE = BASE.declare(Counter("round income", "This round's income that is not yet spent.", each_round=True))
ROUND_TIME = BASE.declare(Counter("round time", "Time spent this round.", each_round=True))

PAYMENT = BASE.rule("payment", ASSUMED, "Components and hires are paid for at once, from savings.")
POPULARITY_FLOOR = BASE.reading(
    "popularity-floor",
    None,
    "none zero",
    "Whether popularity can fall below 0.",
    cite="see the popularity track",
)


def earn(table: Table, amount: Num, rule: Rule, text: str) -> None:
    """Income, which may buy popularity this round."""
    table.post("money", amount, rule, text)
    table[PURSE] += amount
    table.record("income", amount)


def pay(table: Table, scene: Scene, price: Point, rule: Rule, text: str) -> int:
    """Pays the price at a point. `rule` is cited for the printed part of it."""
    parts = scene.explain(price)
    due, money = sum(known(part) for _, part in parts), known(table.accounts["money"])
    table.require(due <= money, PAYMENT, f"{text} costs ${due}, and the player has ${money}", scene.place)
    for index, (modifier, part) in enumerate(parts):
        table.post("money", -part, modifier if index else rule, text)
    return due


def gain(table: Table, amount: Num, rule: Rule, text: str) -> None:
    """Popularity won or, if negative, lost."""
    popularity = table.accounts["popularity"]
    if low(amount) < 0 and low(popularity + amount) < 0 and table.rules.reading(POPULARITY_FLOOR) == "zero":
        amount = maximum(amount, -maximum(popularity, 0))
    table.post("popularity", amount, rule, text)


def spend_time(table: Table, amount: Num, rule: Rule, text: str) -> None:
    table.post("time", amount, rule, text)
    table[ROUND_TIME] += amount
