"""The rest of a round in which a piece is drawn: what to decide before the draw, and what that is worth."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from clinic_solver.model.base.care import TREAT
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import Pile
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.coverage import runs_outside_code
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.terms import equal
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import play_round
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import Position

from .best import RoundSearch
from .model import Unknowns, on_unknowns


class _Watched(dict[str, tuple[Person | None, ...]]):
    """Piles that remember which of them a rule has looked at, on this table or on a copy."""

    def __init__(self, piles: Mapping[str, tuple[Person | None, ...]], seen: set[str]) -> None:
        super().__init__(piles)
        self.seen = seen

    def __getitem__(self, name: str) -> tuple[Person | None, ...]:
        self.seen.add(name)
        return super().__getitem__(name)

    def get(self, name: str, default: object = None) -> tuple[Person | None, ...]:
        self.seen.add(name)
        return super().get(name, default)  # type: ignore[arg-type]

    def copy(self) -> _Watched:
        return _Watched(self, self.seen)


def may_draw(rules: Rules, position: Position) -> bool:
    """Whether chance can touch any play from Move or later to the end of the round."""
    if position.step == "end":
        return False
    if runs_outside_code(rules):
        return True
    table, seen = Table(rules, position, Unknowns()), set[str]()
    table.piles = _Watched(table.piles, seen)
    try:
        with on_unknowns(rules):
            play_round(table)
    except Illegal:
        pass
    return any(pile.contents and pile.name in seen for pile in rules.all(Pile))


def _comes_first(step: str, decision: Decision) -> bool:
    """The moves or, if they are over, the treatments. The rest is decided once the piece is seen."""
    return decision.form.step == "move" if step == "move" else decision.form is TREAT


def first_decisions(
    table: Table, require: Sequence[Expression], objectives: Sequence[Objective], budget: Budget
) -> list[Decision] | None:
    """How the best play of this deal begins, or None if no play was found to meet the conditions."""
    try:
        play = RoundSearch(table, require, objectives).next(budget).play
    except Illegal:
        return None
    return None if play is None else [d for d in play if _comes_first(table.step, d)]


def gains_after(
    table: Table,
    options: Sequence[Sequence[Decision]],
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    budget: Budget,
) -> Iterator[tuple[int, ...] | None]:
    """For each option, the gains of the best play found that begins so and meets the conditions."""
    for index, option in enumerate(options):
        times: Counter[Decision] = Counter()
        for decision in option:
            times[replace(decision.once(), via=())] += decision.count
        try:
            search = RoundSearch(table, require, objectives)
        except Illegal:
            yield None
            continue
        for decision, n in search.model.unknowns.variables():
            if _comes_first(table.step, decision):
                search.model.lowering.require(equal(n, times[decision]))
        found = search.next(budget.share(1 / (len(options) - index)))
        yield None if found.play is None else found.gains
