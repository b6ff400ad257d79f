"""How many pieces of each kind and floor each round buys: enough to follow the money, at little cost."""

from __future__ import annotations

from collections import defaultdict

from clinic_solver.model.base.build import BOUGHT
from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.expressions.terms import Num, equal, total
from clinic_solver.model.symbolic.clinic import (
    Piece,
    Test,
    is_storey,
    is_supply,
)

from .action_counts import ActionCounts
from .outset import Round
from .timetable import Timetable


class RoundCounts:
    """A relaxation of the timetable. Given one, it agrees with it."""

    def __init__(self, actions: ActionCounts, timetable: Timetable | None) -> None:
        self.actions, self.formula, self.variables = actions, actions.formula, actions.variables
        formula = self.formula
        self.sorts: dict[tuple[TileKind, int], list[Piece]] = defaultdict(list)
        for piece in self.variables.bought:
            self.sorts[piece.kind, piece.space.floor].append(piece)
        self.opened = {round.number: formula.number(0, round.actions) for round in actions.rounds}
        self.counts = {
            number: {sort: formula.number(0, len(pieces)) for sort, pieces in self.sorts.items()}
            for number in self.opened
        }
        formula.require(equal(total(self.opened.values()), actions.used), actions.limit)
        for sort, pieces in self.sorts.items():
            bought = total(self.variables.bought[piece] for piece in pieces)
            formula.require(
                equal(total(counts[sort] for counts in self.counts.values()), bought), actions.limit
            )
        supplies = [
            formula.number(0, len(self.variables.outset.spaces)) for _ in actions.rounds
        ]  # bonus builds
        formula.require(total(supplies) <= actions.supply_bonuses)
        for round, own in zip(actions.rounds, supplies, strict=True):
            self._fill(round, own)
            self._bear(round)
        self._keep_to_the_budget()
        if timetable:
            self._agree(timetable)

    def bought(self, number: int, test: Test) -> Num:
        return total(n for (kind, _), n in self.counts.get(number, {}).items() if test(kind))

    def paid(self, number: int) -> Num:
        return total(
            self.actions.prices[self.sorts[sort][0]] * n for sort, n in self.counts.get(number, {}).items()
        )

    def _fill(self, round: Round, supplies: Num) -> None:
        """A round's actions have room for what it buys, with one hub and one special module."""
        formula, number, opened = self.formula, round.number, self.opened[round.number]
        extras = formula.number(0, round.bonuses)
        formula.require(supplies <= self.bought(number, is_supply))
        formula.require(supplies <= self.bought(number, lambda kind: kind.earns_supply))
        formula.require(extras <= self.bought(number, lambda kind: kind.bonus == "once a round"))
        components = self.bought(number, lambda kind: kind.bonus != "always") - supplies - extras
        formula.require(components <= self.actions.components * opened)
        formula.require(self.bought(number, bool) <= len(self.variables.bought) * opened)
        for group in BOUGHT:
            kinds = {kind for kind, _ in self.sorts if kind.once_a_round == group}
            rule = formula.switch(f"one {group} is bought in a round")
            formula.require(self.bought(number, kinds.__contains__) <= round.purchases[group], rule)

    def _bear(self, round: Round) -> None:
        """No floor has more storeys than the one under it when a round ends."""
        outset = self.variables.outset
        storeys: list[Num] = [0] * (outset.top + 1)
        storeys[0] += sum(n for name, n in outset.owed.items() if is_storey(outset.rules.tiles[name]))
        for space, kind in outset.survey.kinds.items():
            storeys[space.floor] += is_storey(kind)
        for counts in (counts for number, counts in self.counts.items() if number <= round.number):
            for (kind, floor), n in counts.items():
                storeys[floor] += n if is_storey(kind) else 0
        for floor in range(outset.top) if outset.grounded and not self.formula.explaining else ():
            self.formula.require(storeys[floor + 1] <= storeys[floor])

    def _keep_to_the_budget(self) -> None:
        """No round pays more than its budget."""
        limits = {round.number: round.spending for round in self.actions.rounds if round.spending is not None}
        words = ", ".join(f"${most} in round {number}" for number, most in limits.items())
        for number, most in limits.items():
            self.formula.require(self.paid(number) <= most, self.formula.switch(f"the budget allows {words}"))

    def _agree(self, timetable: Timetable) -> None:
        """The counts are those of the timetable."""
        for number, counts in self.counts.items():
            own = [action for action, round in enumerate(timetable.rounds) if round.number == number]
            self.formula.require(
                equal(self.opened[number], total(timetable.opened[a] for a in own)), timetable.rule
            )
            for sort, pieces in self.sorts.items():
                built = total(timetable.during[piece][action] for piece in pieces for action in own)
                self.formula.require(equal(counts[sort], built), timetable.rule)
