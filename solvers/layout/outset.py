"""Where the builder stands: what is already there, which tiles are still free, and the rounds left."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from clinic_solver.model.base.actions import PER_ROUND, REPEATS
from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.build import BONUS_BUILDS, BOUGHT, ONE_A_ROUND
from clinic_solver.model.base.components import TOP_FLOOR
from clinic_solver.model.base.parking import cars_due
from clinic_solver.model.base.setup import owed
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.declarations.procedures import Start
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.playing import play_round, take_up
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import Position
from clinic_solver.model.symbolic.clinic import all_spaces, grounded

from .request import Request

PLENTY = 9999  # the most money that a file can hold


@dataclass(frozen=True)
class Round:
    """What one round still allows."""

    number: int
    actions: int
    purchases: dict[str, int]  # of each group that is bought once a round
    bonuses: int
    spending: int | None


class Outset:
    """Raises `Illegal` if the position is. It has rules of its own, so that probing assumes nothing."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self.book = rules
        self.rules = rules_for(rules.game)
        self.table = take_up(self.rules, position)
        self.position = replace(self.table.position(), cars=position.cars)
        self.board = rules.game.board
        self.survey = self.table.survey
        self.grounded = grounded(self.survey)
        self.top = rules.ask(TOP_FLOOR)
        self.spaces = all_spaces(rules)
        self.owed = Counter(owed(self.table) if position.step == "setup" else ())
        self.idle = Quantities(self._peopled())  # the quantities if nothing were built or played
        due, listed = cars_due(self.idle.table), Counter(len(car.spots) for car in position.cars)
        # The cars, by width, that the file leaves us to park.
        self.unparked = due - listed if listed.total() < due.total() else Counter[int]()

    def _peopled(self) -> Table:
        table = self.table.copy()
        for start in self.rules.all(Start) if table.step == "setup" and not table.people else ():
            for person, place in start.people(table.scene()):
                table.put(person, place)
        return table

    @cached_property
    def idle_game(self) -> list[Table]:
        """The table after each round left, with nothing built or chosen and no lack of money."""
        tables = [take_up(self.rules, replace(self.position, money=PLENTY))]
        with suppress(Illegal):  # if set-up cannot be done, the model will say so
            while tables[-1].step != "end":
                play_round(after := tables[-1].copy())
                tables.append(after)
        return tables

    @cached_property
    def idle_rounds(self) -> dict[int, tuple[int, int]]:
        """For each of those rounds, the change in money and the expenses."""
        return {
            before.round: (
                known(after.accounts["money"] - before.accounts["money"]),
                known(after.tally.get("expenses", 0) - before.tally.get("expenses", 0)),
            )
            for before, after in pairwise(self.idle_game)
        }

    def rounds(self, request: Request) -> list[Round]:
        """Those that still have a Build action."""
        rules, table = self.book, self.table
        rounds = []
        for number in range(table.round, rules.ask(ROUNDS) + 1 if table.step != "end" else 0):
            now = number == table.round
            done = table.done if now else ()
            left = min(rules.number(PER_ROUND) - len(done), rules.number(REPEATS) - done.count("build"))
            left = min(left, request.actions.get(number, left))
            if left > 0 and (not now or table.step in ("setup", "actions")):
                purchases = {
                    group: max(rules.number(ONE_A_ROUND) - now * known(table[counter]), 0)
                    for group, counter in BOUGHT.items()
                }
                bonuses = int(not (now and known(table[BONUS_BUILDS])))
                rounds.append(Round(number, left, purchases, bonuses, request.spending.get(number)))
        return rounds

    def cars_can_leave(self, request: Request) -> bool:
        """Whether a Business or Admin, in which people leave with their cars, comes before some build."""
        return any(round.number > self.table.round for round in self.rounds(request))
