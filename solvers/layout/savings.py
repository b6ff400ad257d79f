"""The player's own money, round by round, for a request that names `money` or `expenses`.

Each piece is then paid for from the file's savings, and the rounds go by with nothing else played.
"""

from __future__ import annotations

from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.business import OTHER_COSTS, UPKEEP
from clinic_solver.model.expressions.terms import Num, either, maximum, total, weighted
from clinic_solver.model.symbolic import probes

from .outset import PLENTY, Outset
from .round_counts import RoundCounts

NAMES = ("money", "expenses")


def predictable(outset: Outset) -> bool:
    """Whether building changes a round's money by its prices and upkeep alone."""
    rules = outset.rules
    people = [rules.people[person.kind] for _, person, _ in outset.idle.table.everyone()]
    plain = all(kind.role == "staff" and kind.name != "orderly" for kind in people)
    return plain and not rules.modifiers(UPKEEP) and not rules.modifiers(OTHER_COSTS)


class Savings:
    """`money` and `expenses` when play stops, which is after the last round with a Build action."""

    def __init__(self, rounds: RoundCounts, limiting: bool) -> None:
        formula, outset = rounds.formula, rounds.variables.outset
        money: Num = outset.position.money
        self.money: Num = money
        self.expenses: Num = 0
        rule = limiting and formula.switch(
            f"${money} in savings pays for each piece and bill, with no income"
        )
        kept = {sort: probes.upkeep_added(outset.book, *sort) for sort in rounds.sorts}
        upkeep: Num = 0
        for number in range(outset.position.round, outset.rules.ask(ROUNDS) + 1):
            upkeep += weighted((n, kept[sort]) for sort, n in rounds.counts.get(number, {}).items())
            paid, added = formula.define(rounds.paid(number), 0, PLENTY), formula.define(upkeep)
            formula.require(money >= paid, rule)
            gain, bills = outset.idle_rounds.get(number, (0, 0))
            money = maximum(money - paid + gain - added, 0)
            later = total(n for then, n in rounds.opened.items() if then >= number)
            played = number == outset.position.round or later > 0
            self.money = either(played, money, self.money)
            self.expenses += either(played, added + bills)
        earned = sum(max(gain, 0) for gain, _ in outset.idle_rounds.values())
        formula.require(rounds.actions.cost() <= outset.position.money + earned, rule)  # redundant
