"""The search for a plan: sketches propose, and only what the referee has played is kept."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import Position

from .agenda import Agenda, Round
from .annealing import Annealer, Draft
from .openings import Progress
from .playing import Better, builds_of, finish_exactly, play_out
from .plots import Estate
from .problem import Problem

_FIRST_LOOK = 1.0  # seconds
_BETWEEN_PLAYS = 1500  # tries
_FOR_SCOUTING = 0.9  # of the search, in a game without expansions, which is all that the forecast knows
_QUENCH_PER_BEAM = 0.6  # of its time
_FOR_POLISH = 2.0  # seconds
_WORTH_SOLVING = 0.4  # seconds; less would go on loading CP-SAT and building the model


class Planner:
    """`position`, if given, is the one that `origin` was taken up from, with its cars as they were typed."""

    def __init__(
        self,
        origin: Progress,
        brief: Problem,
        seed: int,
        position: Position | None = None,
        estate: Estate | None = None,
    ) -> None:
        self.origin, self.brief, self.position = origin, brief, position
        listed = frozenset(spot for car in position.cars for spot in car.spots) if position else None
        self.annealer = Annealer(origin, brief, seed, listed, estate)
        self.rank: tuple[int, ...] | None = None
        self.stages: list[Progress] = []  # of the best game played
        self.draft = self.annealer.best  # the one behind it
        self._played: Draft | None = None
        self._played_at = 0
        self._stop_if_settled: Callable[[], None] = lambda: None

    @property
    def found(self) -> bool:
        return self.rank is not None and self.rank[0] == 0

    def _offer(self, stages: list[Progress], budget: Budget) -> bool:
        rank = self.brief.rank(Quantities(stages[-1].table)) if stages else None
        if rank is None or (self.rank is not None and rank <= self.rank):
            return False
        self.rank, self.stages = rank, stages
        if self.found and self.brief.objectives:
            budget.report(f"best so far: {self.brief.objectives[0].sign * rank[1]}")
        return True

    def _play_out(self, draft: Draft, budget: Budget, better: Better | None = None) -> None:
        builds, origin = builds_of(self.annealer, draft), self.origin
        if self.position and origin.table.step != "setup":
            origin = Progress.at(origin.table.rules, self.position, builds)
        if self._offer(play_out(self.annealer, draft, origin, builds, budget, better), budget):
            self.draft = draft

    def play(self, draft: Draft, budget: Budget) -> None:
        if draft is not self._played:
            self._play_out(draft, budget)
            self._played, self._played_at = draft, self.annealer.tries

    def _now_and_then(self, budget: Budget) -> None:
        best, waited = self.annealer.best, self.annealer.tries - self._played_at
        if best.verdict.rank[0] == 0 and waited >= (_BETWEEN_PLAYS if self.found else _BETWEEN_PLAYS // 10):
            self.play(best, budget)
        self._stop_if_settled()

    def anneal(self, budget: Budget, *starts: Draft) -> None:
        self.annealer.anneal(budget, starts, lambda: self._now_and_then(budget))
        self.play(self.annealer.best, budget)

    def scout(self, budget: Budget) -> bool:
        """Runs beam searches, and quenches the best games of each. Whether any met the conditions."""
        from . import scouting  # numpy is slow to import

        useful, left = False, budget.left()
        for drafts in scouting.scout(self.annealer, budget, self._stop_if_settled):
            met = [draft for draft in drafts if draft.verdict.rank[0] == 0]
            if not (useful := useful or bool(met)):
                break
            for draft in met:
                self.annealer.consider(draft)
            short = budget.share(seconds=_QUENCH_PER_BEAM * (left - budget.left()))
            self.annealer.quench(short, met, self._stop_if_settled)
            self.play(self.annealer.best, budget)
            left = budget.left()
        return useful

    def revise(self, rounds: Sequence[Round], budget: Budget) -> None:
        """Searches on from an agenda that was made for a game like this one."""
        annealer = self.annealer
        tail = annealer.draft(Agenda((), tuple(rounds[len(rounds) - annealer.rounds :])))
        assert tail is not None, "the default opening is legal"
        annealer.consider(tail)
        self.anneal(budget, annealer.best if self.found else tail)

    @property
    def _misled(self) -> bool:
        """Whether the sketch promises much more than the referee has given."""
        missed, *gains = self.annealer.best.verdict.rank
        return self.rank is None or self.rank[:2] < (missed, *(0.97 * g if g > 0 else g for g in gains[:1]))

    def _replan(self, budget: Budget) -> None:
        """Takes the real table after each round as given, and plans the rest afresh."""
        agenda = self.draft.agenda
        for now in range(self.annealer.first + 1, self.brief.until + 1):
            before = [
                stage for stage in self.stages if (stage.table.round, stage.table.step) == (now, "actions")
            ]
            if budget.left() < _WORTH_SOLVING or not before:
                return
            rest = Planner(before[0], self.brief, budget.seed + now, estate=self.annealer.lore.estate)
            rest.revise(agenda.rounds, budget.share(1.5 / (self.brief.until + 2 - now)).quiet())
            head = self.stages[: next(i for i, stage in enumerate(self.stages) if stage is before[0])]
            if rest.stages and self._offer(head + rest.stages, budget):
                agenda = rest.draft.agenda

    def _find_any(self, budget: Budget) -> None:
        """Short searches from new starts, each longer than the last, until one meets the conditions."""
        seconds = _FIRST_LOOK
        while not budget.spent:
            self.anneal(budget.share(0.5 if seconds == _FIRST_LOOK else 1, seconds=seconds))
            if not self.found and self.annealer.best.verdict.rank[0] == 0:
                self._replan(budget.share(0.4, seconds=3 * seconds))
                self.annealer.best = self.annealer.best if self.found else self.annealer.fresh()
            if self.found:
                return
            seconds *= 1.2

    def polish(self, budget: Budget) -> None:
        """Solves rounds from Move exactly, with all that a sketch leaves out.

        First the last round alone; then every round, keeping to the plan; then every round for itself.
        """

        def to_plan(progress: Progress, like: Table) -> Progress | None:
            return finish_exactly(progress, self.brief, budget.share(0.3), like)

        def for_itself(progress: Progress, _: Table) -> Progress | None:
            return finish_exactly(progress, self.brief, budget.share(0.4))

        if self.stages[1:] and budget.left() > _WORTH_SOLVING:
            last = finish_exactly(self.stages[-2], self.brief, budget)
            self._offer([*self.stages[:-1], last] if last else [], budget)
        for better in (to_plan, for_itself):
            if self.annealer.rounds > 1 and budget.left() > _WORTH_SOLVING:
                self._play_out(self.draft, budget, better)

    def search(self, budget: Budget, settled: Callable[[], bool] = bool) -> None:
        """Uses the whole budget, unless `settled` says that there is no more to find."""
        self._stop_if_settled = lambda: budget.cancel() if settled() else None
        try:
            self.play(self.annealer.best, budget)
            if self.annealer.rounds:
                self._find_any(budget.share(0.8))
                ending = min(0.2 * budget.left(), _FOR_POLISH)
                main = budget.share(seconds=budget.left() - ending * (ending > _WORTH_SOLVING))
                foreseen = not self.origin.table.game.expansions
                scouted = self.scout(main.share(_FOR_SCOUTING if foreseen else _FOR_SCOUTING / 4))
                if not (scouted and foreseen):
                    self.anneal(main.share(0.5 if self._misled else 0.9), self.annealer.best)
                if self._misled:
                    self._replan(main)
                self.annealer.quench(main, (), lambda: self._now_and_then(main))
                self.play(self.annealer.best, budget)
            self.polish(budget)
        except KeyboardInterrupt:
            budget.interrupt()
            with suppress(KeyboardInterrupt):
                self.play(self.annealer.best, budget)
