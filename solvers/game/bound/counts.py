"""What the parts of the relaxation share: the start, the actions, and the uses of expansions' procedures."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from clinic_solver.model.base.actions import NAMES, PER_ROUND, REPEATS
from clinic_solver.model.base.components import stock_of
from clinic_solver.model.base.setup import bonus_options
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.procedures import MOMENTS, Bonus, Deed, Hire, Rescue, Treatment, Trigger
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import Cond, Num, equal, high, known, low, total, variable
from clinic_solver.model.referee.playing import play_step, take_up
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import STEPS, Position

from .covered import Procedure, amount, check_covered, declared_effects
from .intervals import MOST

_BETWEEN_CHECKS = 50
_SECONDS_PER_UNKNOWN = 0.00005  # what a repeatable budget is charged


class Usage(NamedTuple):
    procedure: Procedure
    effect: Effect
    uses: dict[int, Num]  # by round

    def before(self, step: str) -> bool:
        """Whether it can be used before that step of a round begins."""
        if isinstance(self.procedure, Trigger):
            later = STEPS[STEPS.index(step) :]
            return not any(self.procedure.moment in MOMENTS.get(name, ()) for name in later)
        return isinstance(self.procedure, Deed | Hire) or step == "admin"


def _with_bonuses(table: Table) -> Iterator[Table]:
    """The table after each bonus tile. Where one is placed makes no difference to a count."""
    for bonus in table.rules.all(Bonus):
        for option in (option for option in bonus_options(table) if option.word == bonus.name):
            trial = table.copy()
            trial.cars = ()
            with suppress(Illegal):
                bonus.run(trial, option)
                yield trial
                break


class Counts:
    def __init__(self, rules: Rules, position: Position, until: int, any_deal: bool, budget: Budget) -> None:
        check_covered(rules)
        self.rules, self.any_deal, self.budget = rules, any_deal, budget
        self._made = 0
        self.constraints: list[Cond] = []
        self.typed, self.declared = position.piles, rules.all(Effect)
        self.table = table = take_up(rules, position)
        self.from_setup = table.step == "setup"
        if self.from_setup:
            play_step(table)
        tables = [table, *(_with_bonuses(table) if self.from_setup else ())]
        self._starts = [(start, self.new(1) if tables[1:] else 1) for start in tables]
        self.require(equal(total(chosen for _, chosen in self._starts), 1))
        self.rounds = range(table.round, table.round if table.step == "end" else until + 1)
        self.most_tiles = {
            n: max(stock_of(rules, n) * bool(k.price), *(t.clinic.count(n) for t in tables))
            for n, k in rules.tiles.items()
        }
        self.families = {
            kind.family for name, kind in rules.tiles.items() if kind.module and self.most_tiles[name]
        }
        self.actions = {now: self._actions(now) for now in self.rounds}
        self.usages = [
            Usage(procedure, effect, {now: self.new(MOST) for now in self.rounds})
            for procedure, effects in declared_effects(rules).items()
            if not isinstance(procedure, Treatment) or self.families & set(procedure.rooms)
            for effect in effects
        ]
        self.razes = any(usage.effect.razes for usage in self.usages)

    def new(self, most: Num | float, least: int = 0) -> Num:
        """An unknown, which is required to be at most `most`."""
        self._made += 1
        if not self._made % _BETWEEN_CHECKS:
            self.budget.charge(_BETWEEN_CHECKS * _SECONDS_PER_UNKNOWN)
            self.budget.check()
        top = int(most if isinstance(most, float) else high(most))
        unknown = variable("", least, top) if top > least else least
        if not isinstance(most, int | float):
            self.require(unknown <= most)
        return unknown

    def switches(self, n: Num, most: int) -> list[Num]:
        """Whether `n` is at least 1, 2 and so on. A product with these stays linear."""
        found = [self.new(1, int(index < low(n))) for index in range(most)]
        self.require(total(found) <= n)
        for earlier, later in pairwise(found):
            self.require(later <= earlier)
        return found

    def require(self, holds: Cond) -> None:
        if holds is not True:
            self.constraints.append(holds)

    def at_start(self, read: Callable[[Table], Num]) -> Num:
        """A number that may depend on the bonus tile."""
        plain = known(read(self.table))
        return plain + total(chosen * (known(read(start)) - plain) for start, chosen in self._starts)

    def actions_left(self, now: int) -> int:
        most = self.rules.number(PER_ROUND)
        if now > self.table.round:
            return most
        return max(most - len(self.table.done), 0) if self.table.step == "actions" else 0

    def _actions(self, now: int) -> dict[str, Num]:
        """Three actions a round, each sort at most twice."""
        most = min(self.rules.number(REPEATS), self.actions_left(now))
        taken = {name: self.new(most) for name in NAMES}
        self.require(total(taken.values()) <= self.actions_left(now))
        return taken

    def uses(self, test: Callable[[Effect], object], last: int, first: int = 0) -> Num:
        """Uses, in these rounds, of the procedures with such an effect."""
        chosen = (usage.uses for usage in self.usages if test(usage.effect))
        return total(n for uses in chosen for now, n in uses.items() if first <= now <= last)

    def gifts(self, now: int, account: str, before: str | None = None) -> Num:
        """The most that procedures add to an account in a round, or before one step of it."""
        early = any(
            usage.effect.razes or (usage.effect.removes and usage.before("move")) for usage in self.usages
        )
        return total(
            usage.uses[now] * amount(self.rules, getattr(usage.effect, account))
            for usage in self.usages
            if before is None or (early if isinstance(usage.procedure, Rescue) else usage.before(before))
        )

    def tie(self, procedure: Procedure, now: int, most: Num, exactly: bool = False) -> None:
        """A procedure is used at most so often in a round."""
        for usage in self.usages:
            if usage.procedure is procedure:
                self.require(equal(usage.uses[now], most) if exactly else usage.uses[now] <= most)

    def effects(self, procedure: Procedure) -> list[Effect]:
        return [usage.effect for usage in self.usages if usage.procedure is procedure]

    def stirred(self, bag: str) -> bool:
        return any(bag in usage.effect.stirs for usage in self.usages)

    def shuffled(self, bag: str) -> bool:
        return self.any_deal or self.stirred(bag)
