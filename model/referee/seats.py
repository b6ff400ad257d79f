"""The clinics around one table. Each seat has a `Table` of its own, on which the rules run as for one player.

The shared boards pass from seat to seat, and each reads the others through `rivals`, as a file could
have typed them in. A game of one seat is the same, with nothing to pass.
"""

from __future__ import annotations

import copy
from dataclasses import replace
from functools import lru_cache

from clinic_solver.model.base.components import stock_of
from clinic_solver.model.base.whole_table import SHARED_MOMENTS, by_popularity
from clinic_solver.model.declarations.kinds import Counter
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sharing import Once, Own, Seen
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.state.card import Card

from .record import SOLO, Opening
from .table import Table

Rivals = tuple[tuple[str, tuple[int, ...]], ...]


class Seats:
    def __init__(self, opening: Opening) -> None:
        self.opening = opening
        self.rules = opening.rules
        self.tables = {seat: Table(self.rules, position) for seat, position in opening.positions.items()}
        self.order = tuple(self.tables)
        self.sold = opening.sold
        self.last = self.order[0]  # who has the shared boards
        self._own = {name for own in self.rules.all(Own) for name in own.names}
        self._rules_for = lru_cache(maxsize=16)(self._make_rules)

    def copy(self) -> Seats:
        other = copy.copy(self)
        other.tables = {seat: table.copy() for seat, table in self.tables.items()}
        return other

    def _make_rules(self, card: Card | None, rivals: Rivals) -> Rules:
        rules = Rules(replace(self.rules.game, card=card, rivals=dict(rivals)), self.rules.pages[0])
        rules.used = self.rules.used
        return rules

    def _seen(self, table: Table) -> dict[str, int]:
        numbers: dict[str, int] = {}
        for sight in self.rules.all(Seen):
            for name, n in sight.read(table).items():
                numbers[name] = numbers.get(name, 0) + known(n)
        return numbers

    def _rivals(self, seat: str) -> Rivals:
        seen = [self._seen(table) for other, table in self.tables.items() if other != seat]
        names = {name for numbers in seen for name in numbers}
        rivals = {name: tuple(numbers.get(name, 0) for numbers in seen) for name in names}
        for name in self.sold:  # until the round ends, as if the others held all the rest
            rivals[f"tiles {name}"] = (stock_of(self.rules, name) - self.tables[seat].clinic.count(name),)
        return tuple(sorted(rivals.items()))

    def at(self, seat: str) -> Table:
        """A seat's table, with the shared boards and the other clinics as they are now."""
        table, holder = self.tables[seat], self.tables[self.last]
        if seat == SOLO:
            return table
        if holder is not table:
            own = {name: pile for name, pile in table.piles.items() if name in self._own}
            table.piles = {name: pile for name, pile in holder.piles.items() if name not in self._own} | own
            table.tracks = dict(holder.tracks)
            for counter in self.rules.all(Counter):
                if counter.on_boards:
                    table[counter] = holder[counter]
        table.rules = self._rules_for(self.opening.cards.get(seat, self.rules.game.card), self._rivals(seat))
        table.game, self.last = table.rules.game, seat
        return table

    def all(self) -> dict[str, Table]:
        """Every table, brought up to date, in turn order."""
        return {seat: self.at(seat) for seat in self.order}

    def in_order(self) -> dict[str, Table]:
        """The same, for what needs no more than each clinic."""
        return {seat: self.tables[seat] for seat in self.order}

    @property
    def keeper(self) -> str:
        """Who sees to the shared boards, and decides what is to be decided there: the least popular."""
        return by_popularity(self.in_order())[0]

    def fire(self, moment: Moment, seats: tuple[str, ...] | None = None) -> None:
        """Fires a moment once for the table or once for each seat, as its triggers need."""
        once = {found.run: found for found in self.rules.all(Once)} if len(self.order) > 1 else {}
        for trigger in self.rules.triggers(moment):
            due, run = seats or self.order, trigger.run
            if single := once.get(run):
                due, run = (self.order[single.seat(list(self.all().values()))],), single.instead
            elif moment in SHARED_MOMENTS:
                due = (self.keeper,)
            for seat in due:
                run(self.at(seat))
