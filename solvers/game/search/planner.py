"""The search for a plan: beam searches of growing width, then last touches to the best game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile

from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal, ScenarioError
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome, referee, take_up
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.state.position import Position

from ..problem import Problem, Rank
from .beam import Beam
from .context import Context
from .nodes import Node, without_cars
from .pacing import Pacer
from .penalties import Penalties, Pressure
from .polishing import needless, solved_from
from .rounds import take_stock

_NARROW = 2
_FINALISTS = 6
_FOR_TUNING = 0.3  # of the search
_FOR_THE_WIDEST = 0.8  # of what is left after that
_FOR_LAST_TOUCHES = 0.07
_LAST_TOUCHES = (0.25, 2.0)  # seconds: with less, loading CP-SAT would take it all
_REPLAY = 0.02  # seconds that a repeatable budget is charged


def best_ending(problem: Problem, node: Node) -> tuple[Rank, Node]:
    """With all its popularity bought or, if the question is about money, with as much as is best."""
    thrifty = any({"money", "popularity"} & e.names for e in problem.expressions[: len(problem.require) + 1])
    savings = range(0, node.cash + 3 if thrifty else 1, max(node.cash // 60, 2))
    endings = ((problem.rank(Quantities(kept.paid())), kept) for kept in map(node.keeping, savings))
    return max(endings, key=lambda pair: pair[0])


class Planner:
    """`best` is always a game that the referee has replayed from the position."""

    def __init__(self, rules: Rules, position: Position, problem: Problem, seed: int = 0) -> None:
        self.rules, self.position, self.problem = rules, position, problem
        table = take_up(rules, position)
        fixed = (car for car in table.cars if car in position.cars or car.spots[1:])
        self.root = Node(table, pinned=frozenset(spot for car in fixed for spot in car.spots))
        self.context = Context(rules, problem.until, seed)
        self.context.start_from(take_stock(self.context, self.root))
        self.penalties, self.pacer = Penalties(self.context, table, problem), Pacer(self.context)
        self.best: Outcome | None = None
        self.rank: Rank | None = None
        self.line: Node | None = None  # the end of the best line that a beam has found
        self._pressure = Pressure()
        self._pressed: tuple[float, ...] = (float("-inf"),)  # how well the search did under it
        self._settled: Callable[[], bool] = bool

    @property
    def found(self) -> bool:
        return self.rank is not None and self.rank[0] == 0

    def offer(
        self, start: Position, play: Sequence[Decision] | None, budget: Budget, ties: bool = False
    ) -> bool:
        """Keeps a play if it is legal and better than the best so far."""
        budget.charge(_REPLAY)
        if play is None:
            return False
        try:
            outcome = referee(self.rules, start, play, self.problem.until)
        except (Illegal, ScenarioError):
            return False
        rank = self.problem.rank(outcome.quantities)
        if self.rank is not None and (rank < self.rank or (rank == self.rank and not ties)):
            return False
        better, self.best, self.rank = rank != self.rank, outcome, rank
        if better and self.found and self.problem.objectives:
            budget.report(f"best so far: {self.problem.objectives[0].sign * rank[1]}")
        return True

    def _run(self, budget: Budget, width: int | None, start: Node | None = None) -> tuple[float, ...]:
        """One beam search, as wide as the budget allows unless told. Gives how well it did."""
        self.pacer.begin(budget)
        beam = Beam(self.context, partial(self.pacer.width, fixed=width), self._hurried(budget))
        ends = beam.search([start or self.root])
        ranked = sorted(
            (best_ending(self.problem, node) for node in ends[: 4 * _FINALISTS]),
            key=lambda pair: pair[0],
            reverse=True,
        )
        for rank, node in ranked[:_FINALISTS]:
            cars, play = node.line()
            if (self.rank is not None and rank <= self.rank) or (budget.interrupted and self.found):
                break
            if self.offer(replace(self.position, cars=cars), play, budget) or self.offer(
                self.position, without_cars(play), budget
            ):
                self.line = node
                break
        if not ranked:
            return (float("-inf"),)
        rank, node = ranked[0]
        return (*rank,) if rank[0] == 0 else (-1, -self.penalties.missed(node))

    def _hurried(self, budget: Budget) -> Callable[[], bool]:
        def hurried() -> bool:
            if self._settled():
                budget.cancel()
            return self.pacer.spent()

        return hurried

    def _tune(self, budget: Budget) -> None:
        """Narrow searches under different pressures: until the conditions are met, and then a few more."""
        chance, penalties, enough = self.context.chance, self.penalties, budget.left()
        enough *= 1 - _FOR_TUNING * penalties.unforeseen
        pressure, tries = self._pressure._replace(card=penalties.optional_card), 0
        while not (budget.spent or self._settled()) and not (self.found and tries and budget.left() < enough):
            penalties.apply(pressure)
            did = self._run(budget, _NARROW + (0 if self.found else tries // 4))
            if did >= self._pressed or self._pressed[0] < 0:
                self._pressure, self._pressed = pressure, did
            tries += 1
            pressure = self._pressure.varied(chance, harder=self._pressed[0] < 0)
            if penalties.optional_card and tries % 3 == 1:
                pressure = pressure._replace(card=not pressure.card)

    def _widen(self, budget: Budget) -> None:
        """One search with most of the time, and then others from ever later in the best line."""
        chance, start = self.context.chance, self.root
        while not (budget.spent or self._settled()) and self.pacer.affords(budget, start, _NARROW):
            if self.penalties.needed:
                self.penalties.apply(self._pressure)
            share = budget.share(_FOR_THE_WIDEST if start is self.root else 0.6)
            if self._run(share, None, start)[0] < 0:
                self._pressure = self._pressure.varied(chance, harder=True)
            rounds = [
                n
                for n in (self.line.lineage() if self.line else ())
                if n.taken and any(getattr(s, "form", None) is ROUND for s in n.taken)
            ]
            rounds = [node for node in rounds if self.pacer.affords(budget, node, 4 * _NARROW)]
            start = chance.choice(rounds[1:3] or rounds[-1:] or [self.root])

    def polish(self, budget: Budget) -> None:
        if (plan := self.best) and not self.found and plan.start.round < (until := self.problem.until):
            # A limit, as on time, may be broken by a last hire, and the beam soon drops an idle line.
            earlier = takewhile(lambda decision: decision != ROUND(number=until), plan.play)
            with suppress(Illegal, ScenarioError):
                idle = referee(self.rules, plan.start, earlier, until)
                self.offer(plan.start, solved_from(idle, until, self.problem, budget.share(0.5)), budget)
        for first in dict.fromkeys((self.position.round, self.problem.until)[:: 1 if self.found else -1]):
            if self.best and not self._settled():
                self.offer(
                    self.best.start, solved_from(self.best, first, self.problem, budget.share(0.75)), budget
                )

    def tidy(self, budget: Budget) -> None:
        if (plan := self.best) is None or not self.found:
            return
        steps = list(plan.taken)
        for dropped in needless(plan):
            if budget.spent:
                return
            rest = [step for step in steps if all(step is not other for other in dropped)]
            rounds = range(plan.start.round, plan.last_round + 1)
            play = [d for n in rounds for d in (ROUND(number=n), *(t.decision for t in rest if t.round == n))]
            steps = rest if self.offer(plan.start, play, budget, ties=True) else steps

    def search(self, budget: Budget, settled: Callable[[], bool] = bool) -> None:
        """Uses the whole budget, unless `settled` says that there is no more to find."""
        self._settled = settled
        if self.best is None:
            self.offer(self.position, (), budget)
        touches = min(_FOR_LAST_TOUCHES * budget.left(), _LAST_TOUCHES[1])
        main = budget.share(seconds=budget.left() - touches)
        try:
            if self.root.table.step != "end" and not main.spent:
                self._tune(main) if self.penalties.needed else self._run(main, _NARROW)
                self._widen(main)
            if touches >= _LAST_TOUCHES[0] or (not self.found and not budget.spent):
                self.polish(budget.share(0.75))
            self.tidy(budget)
        except KeyboardInterrupt:
            budget.interrupt()
