"""The player's own money, round by round, for a request that names `money` or `expenses`.

Each piece is then paid for from the file's savings, and the rounds go by with nothing else played.
"""

from __future__ import annotations

from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.business import OTHER_COSTS, UPKEEP
from clinic_solver.model.expressions.terms import Num, either, maximum, total

from .logic import Linear, weigh
from .plot import PLENTY, Plot
from .rounds import Rounds

NAMES = ("money", "expenses")


def predictable(plot: Plot) -> bool:
    """Whether building changes a round's money by its prices and upkeep alone."""
    rules = plot.rules
    people = [rules.people[person.kind] for _, person, _ in plot.idle.table.everyone()]
    plain = all(kind.role == "staff" and kind.name != "orderly" for kind in people)
    return plain and not rules.modifiers(UPKEEP) and not rules.modifiers(OTHER_COSTS)


class Savings:
    """`money` and `expenses` when play stops, which is after the last round with a Build action."""

    def __init__(self, rounds: Rounds, limiting: bool) -> None:
        logic, plot = rounds.logic, rounds.tiles.plot
        money: Num = plot.position.money
        self.money: Num = money
        self.expenses: Num = 0
        rule = limiting and logic.rule(f"${money} in savings pays for each piece and bill, with no income")
        kept = {kind: plot.book.number(kind.upkeep) for kind, _ in rounds.sorts if kind.upkeep}
        upkeep: Linear = 0
        for number in range(plot.position.round, plot.rules.ask(ROUNDS) + 1):
            upkeep += sum(due * rounds.bought(number, {kind}.__contains__) for kind, due in kept.items())
            paid, added = logic.number(rounds.paid(number), 0, PLENTY), logic.number(upkeep, 0, PLENTY)
            logic.require(logic.linear(money - paid) >= 0, rule)
            gain, bills = plot.idle_rounds.get(number, (0, 0))
            money = maximum(money - paid + gain - added, 0)
            later = total(logic.lowering.adopt(n) for then, n in rounds.opened.items() if then >= number)
            played = number == plot.position.round or later > 0
            self.money = either(played, money, self.money)
            self.expenses += either(played, added + bills)
        earned = sum(max(gain, 0) for gain, _ in plot.idle_rounds.values())
        logic.require(weigh(rounds.actions.priced()) <= plot.position.money + earned, rule)  # redundant
