"""What the audit finds, and the pair of expansions that it is looking at."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from clinic_solver.model.base import BASE
from clinic_solver.model.budget import Budget, OutOfTime
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.reach import Settlement
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Rule, Settings
from clinic_solver.model.expressions.terms import Cond, Num, Variable
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.state.position import Game, Position

from ..smt import Prover, Verdict

D = TypeVar("D")
PLAYERS = (2, 1, 3, 4)  # two first: every special module is then on offer


@dataclass(frozen=True)
class Witness:
    """A position on which a finding shows, and what the referee makes of it under each resolution."""

    game: Game
    position: Position
    play: tuple[Decision, ...]
    outcomes: tuple[tuple[str, str], ...]  # resolution, outcome
    expect: tuple[str, ...] = ()  # under our own ruling
    replayed: bool = True  # False: no position was found, and the outcomes are the bare numbers


@dataclass(frozen=True)
class Finding:
    kind: str  # clash, order, gap, dead rule or invariant
    rules: tuple[Rule, Rule]
    text: str
    witness: Witness
    ruling: Rule | None


@dataclass
class Pair:
    """Two pages under audit, one of which may be the base game. It keeps what has been learnt of them."""

    one: Expansion
    other: Expansion
    settings: Settings
    budget: Budget
    learnt: dict[object, Any] = field(default_factory=dict)  # of single pages, for the pairs to share
    questions: int = 0
    unread: list[str] = field(default_factory=list)  # why the analysis is incomplete
    findings: list[Finding] = field(default_factory=list)

    @cached_property
    def _prover(self) -> Prover:
        return Prover(self.budget)

    @property
    def pages(self) -> tuple[Expansion, ...]:
        return tuple(sorted({self.one, self.other} - {BASE}, key=lambda page: page.name))

    @property
    def both_ways(self) -> tuple[tuple[Expansion, Expansion], ...]:
        return (self.one, self.other), (self.other, self.one)

    def all(self, sort: type[D]) -> list[D]:
        return [found for page in self.pages for found in page.all(sort)]

    def rules(self, players: int = PLAYERS[0], only: Expansion | None = None) -> Rules:
        pages = tuple(page for page in self.pages if only in (None, page))
        return Rules(Game(pages, players, settings=self.settings), BASE)

    def in_time(self, items: Iterable[D]) -> Iterator[D]:
        """The items, for as long as the budget lasts."""
        for item in items:
            self.budget.check()
            yield item

    def settlement(self, one: Rule, other: Rule) -> Rule | None:
        declared = (*BASE.all(Settlement), *self.all(Settlement))
        return next((s.rule for s in declared if set(s.between) == {one.id, other.id}), None)

    def example(
        self, test: Cond, least: Sequence[Variable] = (), size: Num = 0
    ) -> dict[Variable, int] | None:
        """Values that make the test hold, or None once z3 has proved that there are none.

        They are the smallest in `size`, and then in each of `least`.
        """
        self.budget.check()
        if isinstance(test, bool):
            return {unknown: int(unknown.lo) for unknown in least} if test else None
        witness = self._prover.smallest([test], least, size)
        if witness.verdict is Verdict.UNKNOWN:
            raise OutOfTime
        return witness.values if witness.verdict is Verdict.SAT else None
