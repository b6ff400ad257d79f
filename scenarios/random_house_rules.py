"""Small random expansions, such as a player might write. No solver has been told about them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from random import Random

from clinic_solver.model.base import admin, admit, business, components, hire, movement, seating, treatments
from clinic_solver.model.base.accounts import ROUND_TIME, earn, gain
from clinic_solver.model.base.facts import COLOUR, FLOOR, ROOM, fitted
from clinic_solver.model.base.people import WHO_GOES_WHERE
from clinic_solver.model.base.scoring import score_layout
from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion, Guard
from clinic_solver.model.declarations.kinds import Counter, TileKind, always
from clinic_solver.model.declarations.points import Fact, Point
from clinic_solver.model.declarations.procedures import Excuse, Goal, Moment, Quantity
from clinic_solver.model.declarations.sources import Setting
from clinic_solver.model.expressions.terms import Cond, Num, either
from clinic_solver.model.referee.table import Table

TITLE = "Random House Rules"
GOALS = (
    "money >= 999 and treated >= 1 or deaths == 0",
    "not (money >= 20 and time >= 3)",
    "cost <= 9 and (popularity < 0 or working_rooms >= 1)",
)
_OF_A_PATIENT = (treatments.FEE, admin.WORSENING, admin.DEATH_PENALTY)
_POINTS = (
    *_OF_A_PATIENT,
    *(treatments.NURSES, components.PRICE, components.PRICE, hire.HIRE_PRICE, admit.QUEUE_POINTS),
    *(movement.STEP, movement.TO_ENTRANCE, movement.TRIP, admin.NEXT_LEVEL, seating.CAPACITY),
    *(business.UPKEEP, business.OTHER_COSTS, business.POPULARITY_PRICE),
)
_MOMENTS = (
    *(Moment.ROUND_START, Moment.BUILT, Moment.AFTER_ACTION, Moment.AFTER_MOVE, Moment.AFTER_CARE),
    *(Moment.AFTER_BUY, Moment.AFTER_BOARDS, Moment.ROUND_END, Moment.SCORE),
)


def _guard(rng: Random, point: Point) -> Guard:
    kind, some = rng.choice(("garden", "treatment room", "entrance")), rng.randint(1, 2)
    built: Fact[Cond] = Fact("built", False, lambda x: x.survey.clinic.count(kind) >= some)
    guards: list[Guard] = [
        always,
        lambda x: x[built],
        lambda x: x[built],
        lambda x: x[FLOOR] >= 1,
        lambda x: x[ROOM] == "treatment room",
    ]
    if point in _OF_A_PATIENT:
        guards += [lambda x: x.person.service == "psychiatry", lambda x: x[COLOUR] >= 1]
    return rng.choice(guards)


def _modifier(rng: Random, page: Expansion, amount: Setting) -> None:
    point, sign = rng.choice(_POINTS), rng.choice((1, -1))
    if rng.random() < 0.7:
        page.adds(point, lambda x: sign * x[amount], amount, _guard(rng, point))
    else:
        rng.choice((page.sets, page.caps))(point, amount, amount, _guard(rng, point))
    if point is seating.CAPACITY:  # a build may shrink a room, whose people then have until Move to leave
        page.declare(Excuse(amount, (amount, WHO_GOES_WHERE, seating.CAPACITY.rule)))


def _fitting(rng: Random, page: Expansion, amount: Setting) -> None:
    name = ("statue", "aquarium", "fern")[len(page.all(TileKind))]
    components.fitting(page, name, amount, rng.randint(0, 2))
    if rng.random() < 0.5:
        page.adds(rng.choice((treatments.FEE, movement.STEP)), amount, amount, lambda x: x[fitted(name)])
    else:

        @page.on(Moment.SCORE, amount)
        def score(table: Table) -> None:
            score_layout(table, table.clinic.count(name) * table.rules.number(amount), amount, name)

        page.declare(Effect((amount,), score=amount, per=(name,)))


def _trigger(rng: Random, page: Expansion, amount: Setting) -> None:
    """It gives or takes something, perhaps on a condition. Most declare their `Effect`, and truthfully."""
    moment = rng.choice(_MOMENTS)
    accounts = ("score",) if moment is Moment.SCORE else ("savings", "income", "popularity", "fine")
    account, uses = rng.choice(accounts), page.declare(Counter(f"uses {len(page.all(Counter))}", "So far."))
    tests: tuple[Callable[[Table], Cond], ...] = (
        always,
        lambda table: table[ROUND_TIME] >= 3,
        lambda table: table.accounts["money"] <= 2,
        lambda table: table.count("patient") >= 1,
        lambda table: table.clinic.count("garden") >= 1,
    )
    test = rng.choice(tests)

    @page.on(moment, amount)
    def run(table: Table) -> None:
        used: Num = either(test(table), 1)
        n = used * table.rules.number(amount)
        table[uses] += used
        if account == "income":
            earn(table, n, amount, "a house rule")
        elif account in ("popularity", "fine"):
            gain(table, n if account == "popularity" else -n, amount, "a house rule")
        else:
            table.post("money" if account == "savings" else account, n, amount, "a house rule")

    if rng.random() < 0.8:
        effect = Effect((amount,), counts=(uses,))
        page.declare(effect if account == "fine" else replace(effect, **{account: amount}))  # type: ignore[arg-type]


def _quantity(rng: Random, page: Expansion, amount: Setting) -> None:
    readers: tuple[Callable[[Table], Num], ...] = (
        lambda table: table.accounts["time"] - table.accounts["money"],
        lambda table: table.clinic.count("garden") - table.count("nurse"),
        lambda table: len(table.clinic.tiles),
    )
    page.declare(Quantity(f"measure {len(page.all(Quantity))}", "A house measure.", rng.choice(readers)))


def random_house_rules(rng: Random) -> Expansion:
    """One to three rules, and a goal."""
    page = Expansion(TITLE, "House rules")
    for index in range(rng.randint(1, 3)):
        amount = page.number(f"house.{index}", rng.randint(1, 5), "Rules", "The amount in a house rule.")
        rng.choice((_modifier, _modifier, _modifier, _trigger, _trigger, _fitting, _quantity))(
            rng, page, amount
        )
    page.declare(Goal("house", "House", page.rule("goal.house", "Goal", "A house goal."), rng.choice(GOALS)))
    return page
