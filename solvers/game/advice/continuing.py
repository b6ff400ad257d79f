"""The best game that begins with given moves, where the draws are known."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from clinic_solver.model.budget import Budget
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.model.referee.record import SOLO
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.referee.state import State
from clinic_solver.model.state.position import Position

from ..problem import Problem
from ..search.nodes import Node
from ..search.planner import Planner
from ..search.polishing import solved_from
from ..search.rounds import take_stock
from .situation import beyond


class Continuation(Planner):
    """Searches on from where a solo game stands in an action, or from the start of its step."""

    def __init__(self, state: State, problem: Problem, seed: int = 0) -> None:
        run = state.settled.copy()
        super().__init__(state.opening.rules, run.starts[SOLO], problem, seed)
        table, made = run.seats.tables[SOLO].copy(), list[Decision]()
        rounds = {n: list(taken) for n, taken in groupby(run.readers[SOLO].taken, lambda t: t.round)}
        for number in range(self.position.round, table.round + 1):
            made += [ROUND(number=number)] * (number > self.position.round)
            made += [taken.decision for taken in rounds.get(number, ())]
        # A street that has ever been named cannot be traded, since a trade runs all through the line.
        named = self.root.pinned.union(spot for decision in made for spot in decision.spots)
        self.made: Sequence[Decision] = made
        self.root = take_stock(self.context, Node(table, self.root, made, pinned=named))
        self.context.start_from(self.root)

    def offer(
        self, start: Position, play: Sequence[Decision] | None, budget: Budget, ties: bool = False
    ) -> bool:
        """Not a play that has parked the given cars anew."""
        return play is not None and not beyond(self.made, play) and super().offer(start, play, budget, ties)

    def polish(self, budget: Budget) -> None:
        last, now = self.problem.until, self.root.table
        if self.best and (now.round < last or now.step in ("actions", "move")):
            self.offer(self.best.start, solved_from(self.best, last, self.problem, budget), budget)

    def tidy(self, budget: Budget) -> None:
        """A step that changes nothing may be one of those given, so none is dropped."""

    def finished(self, budget: Budget, any_will_do: bool) -> Outcome:
        """The best game found, which may miss the conditions. `any_will_do` stops at one that meets them."""
        self.offer(self.position, self.made, budget)
        self.search(budget, lambda: any_will_do and self.found)
        assert self.best is not None
        return self.best
