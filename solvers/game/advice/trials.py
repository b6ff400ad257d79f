"""How one play fares on one deal: at a glance from the network, or with a narrow beam search after it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import Clinic

from ..problem import Problem
from ..search.beam import Beam
from ..search.context import Context
from ..search.nodes import Node, Steering, without_cars
from ..search.planner import best_ending
from ..search.rounds import take_stock
from .situation import Play, Situation

_WORK_OF_A_STEP = 6  # against that of an action
_TRUST = 0.6  # in where an unfinished search ends, against the glance: both are guesses, and they err apart


class Trial(NamedTuple):
    key: tuple[float, ...]  # summed over the deals, more is better
    value: float | None = None  # of the first objective, or the expected score; None if a condition is missed
    finished: bool = False
    lag: float = 0  # the penalty for conditions that are not yet met
    deaths: int = 0
    income: int | None = None  # in the rest of this round
    line: Play = ()  # what came after the play
    clinic: Clinic | None = None  # where that led


def standing(trials: Sequence[Trial]) -> tuple[float, ...]:
    """Of plays on the same deals, the best meets the conditions most often, and then gains most."""
    return tuple(map(sum, zip(*(trial.key for trial in trials), strict=True)))


def _since(start: Table, table: Table, name: str) -> int:
    return known(table.tally.get(name, 0) - start.tally.get(name, 0))


class Trials:
    def __init__(self, context: Context, situation: Situation, problem: Problem) -> None:
        self.context, self.situation, self.problem = context, situation, problem
        self._roots: dict[int, Node] = {}
        self._nothing = (0,) * len(problem.objectives)
        self.lost = Trial((-1, *self._nothing, 0))

    def root(self, deal: int) -> Node:
        if deal not in self._roots:
            table = self.situation.deal(deal)
            parked = frozenset(spot for car in table.cars for spot in car.spots)
            self._roots[deal] = take_stock(self.context, Node(table, pinned=parked))
        return self._roots[deal]

    def played(self, play: Play, deal: int) -> Node | None:
        """The valued position after it, as the start of a search. None if it is illegal on this deal."""
        context, root = self.context, self.root(deal)
        context.work += 1 if root.table.step == "actions" else _WORK_OF_A_STEP
        try:
            table, _ = self.situation.after(root.table, play, context.until)
        except Illegal:
            return None
        table.chooser = Steering(())
        node = root.child(table)
        node.pinned |= {spot for decision in play for spot in decision.spots}
        context.value([node if root.table.step == "actions" else take_stock(context, node)])
        return node

    def glance(self, play: Play, deal: int) -> Trial:
        node = self.played(play, deal)
        return self._trial(node, [node]) if node else self.lost

    def rollout(
        self, play: Play, deal: int, width: int, stages: int, late: Callable[[], bool]
    ) -> Trial | None:
        """None if it was still going when it was too `late`."""
        if not (node := self.played(play, deal)):
            return self.lost
        self.context.chance.seed(deal)  # so that every play meets the same luck in the search, too
        beam, nodes = Beam(self.context, lambda _: width), [node]
        for _ in range(stages):
            if not nodes or self.context.over(nodes[0]):
                break
            if late():
                return None
            nodes = beam.stage(nodes, width)
        return self._trial(node, nodes) if nodes else self.lost

    def _trial(self, first: Node, ends: Sequence[Node]) -> Trial:
        end, value = ends[0], None
        if finished := self.context.over(end):
            rank, end = max((best_ending(self.problem, node) for node in ends), key=lambda pair: pair[0])
            key = (1, *rank[1:], end.merit) if rank[0] == 0 else (0, *self._nothing, end.merit)
            value = float(self.problem.objectives[0].sign * rank[1]) if rank[0] == 0 else None
        else:
            key = (0, *self._nothing, first.merit + _TRUST * (end.merit - first.merit))
            value = first.worth + _TRUST * (end.worth - first.worth)
        start, *lineage = (node.table for node in end.lineage())
        closed = (table for table in lineage if table.round > start.round or table.step == "end")
        income = next((_since(start, table, "income") for table in closed), None)
        deaths = _since(start, end.table, "deaths")
        line = without_cars(end.line()[1])
        return Trial(key, value, finished, end.worth - end.merit, deaths, income, line, end.table.clinic)
