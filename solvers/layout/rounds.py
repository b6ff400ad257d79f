"""How many pieces of each kind and floor each round buys: enough to follow the money, at little cost."""

from __future__ import annotations

from collections import defaultdict

from clinic_solver.model.base.build import BOUGHT
from clinic_solver.model.declarations.kinds import TileKind

from .actions import Actions
from .logic import Linear, tally
from .plot import Round
from .request import Piece
from .tiles import Test, is_storey, is_supply
from .timetable import Timetable


class Rounds:
    """A relaxation of the timetable. Given one, it agrees with it."""

    def __init__(self, actions: Actions, timetable: Timetable | None) -> None:
        self.actions, self.logic, self.tiles = actions, actions.logic, actions.tiles
        logic = self.logic
        self.sorts: dict[tuple[TileKind, int], list[Piece]] = defaultdict(list)
        for piece in self.tiles.bought:
            self.sorts[piece.kind, piece.space.floor].append(piece)
        self.opened = {round.number: logic.integer(0, round.actions) for round in actions.rounds}
        self.counts = {
            number: {sort: logic.integer(0, len(pieces)) for sort, pieces in self.sorts.items()}
            for number in self.opened
        }
        logic.require(sum(self.opened.values()) == actions.used, actions.limit)
        for sort, pieces in self.sorts.items():
            bought = tally(self.tiles.bought[piece] for piece in pieces)
            logic.require(sum(counts[sort] for counts in self.counts.values()) == bought, actions.limit)
        supplies = [logic.integer(0, len(self.tiles.plot.spaces)) for _ in actions.rounds]  # bonus builds
        logic.require(sum(supplies) <= actions.supply_bonuses)
        for round, own in zip(actions.rounds, supplies, strict=True):
            self._fill(round, own)
            self._bear(round)
        self._keep_to_the_budget()
        if timetable:
            self._agree(timetable)

    def bought(self, number: int, test: Test) -> Linear:
        return sum(n for (kind, _), n in self.counts.get(number, {}).items() if test(kind))

    def paid(self, number: int) -> Linear:
        return sum(
            self.actions.prices[self.sorts[sort][0]] * n for sort, n in self.counts.get(number, {}).items()
        )

    def _fill(self, round: Round, supplies: Linear) -> None:
        """A round's actions have room for what it buys, with one hub and one special module."""
        logic, number, opened = self.logic, round.number, self.opened[round.number]
        extras = logic.integer(0, round.bonuses)
        logic.require(supplies <= self.bought(number, is_supply))
        logic.require(supplies <= self.bought(number, lambda kind: kind.earns_supply))
        logic.require(extras <= self.bought(number, lambda kind: kind.bonus == "once a round"))
        components = self.bought(number, lambda kind: kind.bonus != "always") - supplies - extras
        logic.require(components <= self.actions.components * opened)
        logic.require(self.bought(number, bool) <= len(self.tiles.bought) * opened)
        for group in BOUGHT:
            kinds = {kind for kind, _ in self.sorts if kind.once_a_round == group}
            rule = logic.rule(f"one {group} is bought in a round")
            logic.require(self.bought(number, kinds.__contains__) <= round.purchases[group], rule)

    def _bear(self, round: Round) -> None:
        """No floor has more storeys than the one under it when a round ends."""
        plot = self.tiles.plot
        storeys: list[Linear] = [0] * (plot.top + 1)
        storeys[0] += sum(n for name, n in plot.owed.items() if is_storey(plot.rules.tiles[name]))
        for space, kind in plot.survey.kinds.items():
            storeys[space.floor] += is_storey(kind)
        for counts in (counts for number, counts in self.counts.items() if number <= round.number):
            for (kind, floor), n in counts.items():
                storeys[floor] += n if is_storey(kind) else 0
        for floor in range(plot.top) if plot.grounded and not self.logic.explaining else ():
            self.logic.require(storeys[floor + 1] <= storeys[floor])

    def _keep_to_the_budget(self) -> None:
        """No round pays more than its budget."""
        limits = {round.number: round.spending for round in self.actions.rounds if round.spending is not None}
        words = ", ".join(f"${most} in round {number}" for number, most in limits.items())
        for number, most in limits.items():
            self.logic.require(self.paid(number) <= most, self.logic.rule(f"the budget allows {words}"))

    def _agree(self, timetable: Timetable) -> None:
        """The counts are those of the timetable."""
        for number, counts in self.counts.items():
            own = [action for action, round in enumerate(timetable.rounds) if round.number == number]
            self.logic.require(self.opened[number] == tally(timetable.opened[a] for a in own), timetable.rule)
            for sort, pieces in self.sorts.items():
                built = tally(timetable.during[piece][action] for piece in pieces for action in own)
                self.logic.require(counts[sort] == built, timetable.rule)
