"""The best round from its actions on, by logic-based Benders decomposition.

The master problem proposes actions, and bounds what any others could gain. The subproblem is the exact
model of the rest of the round, which finds what they are really worth. A no-good cut then strikes them
out, and the master proposes again, until its bound is no better than the best play so far.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import isfinite

from clinic_solver.model.budget import Budget, OutOfTime
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.coverage import gap_notes
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.scenes import Uncovered
from clinic_solver.model.expressions.terms import Num, not_
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.state.position import Position
from clinic_solver.solvers.round.best import Found, RoundSearch, unmet
from clinic_solver.solvers.round.model import on_unknowns

from .exhaustive import every_play
from .master import Master, MasterCases, Question
from .opaque import Fork, TooMany
from .openings import Opening, alike, openings, state
from .proposals import ANYTHING, NOTHING, DualBound, Proposer, dual_bound
from .schedules import notepad_piles
from .slot_survey import Untold
from .writing import at_move, written

_PATIENCE = 8  # proposals that may disappoint before trying every play is considered
_SECONDS_FOR_A_REASON = 5
_LAST_SECONDS = 0.3  # a proposal is still put in order when time has run out
_NO_BEARING = ("hire actions", "admit actions", "draws")


@dataclass
class _Line:
    """Some actions, and the best rest of the round after them that has not been given yet."""

    actions: tuple[Decision, ...]
    search: RoundSearch
    found: Found
    likeness: Hashable


def _to_finish(budget: Budget) -> Budget:
    return budget if budget.left() > _LAST_SECONDS else Budget(_LAST_SECONDS)


class ActionSearch:
    """The plays from set-up or Actions to the end of the round, best first."""

    def __init__(
        self,
        rules: Rules,
        position: Position,
        question: Question,
        tally: Mapping[str, Num] | None = None,
        floor: DualBound = NOTHING,
    ) -> None:
        """`tally` holds the totals of earlier rounds. Only plays that beat `floor` count."""
        self.tally, self.floor = dict(tally or {}), floor
        self.rules, self.position = rules, position
        self.question = Question(question.require, question.objectives or [Objective(parse("0"))])
        take_up(rules, position)  # raises `Illegal` if the position is
        self.openings: list[Opening] = []
        self.proposers: list[Proposer] | None = None
        self.gaps: list[str] = []  # while there are any, the proposers prove nothing
        self.doubts: list[DualBound] = []  # what was struck out without being settled
        self._lines: list[_Line] = []
        self._tried: set[Hashable] = set()
        self._given: set[Hashable] = set()
        self._spent: _Line | None = None  # the line whose play was given last
        self._disappointments, self._enumerated = 0, False
        self._overhead = 0.0  # seconds that a proposal takes beyond its search

    def _top(self) -> _Line | None:
        lines = (
            line for line in self._lines if line.found.play is not None and line.found.gains > self.floor
        )
        return max(lines, key=lambda line: line.found.gains, default=None)

    def _floor(self) -> DualBound:
        return top.found.gains if (top := self._top()) else self.floor

    def _follow(self, actions: Sequence[Decision], budget: Budget) -> None:
        """Finds what some actions are worth. Raises `Illegal` if the referee refuses them."""
        table = at_move(self.rules, self.position, actions, self.tally)
        if (mark := (state(table, _NO_BEARING), table.clinic)) in self._tried:
            return
        self._tried.add(mark)
        try:
            search = RoundSearch(table.copy(), self.question.require, self.question.objectives)
        except Illegal:
            return
        likeness = state(table, (*_NO_BEARING, "build actions", *notepad_piles(self.rules))), table.clinic
        self._lines.append(_Line(tuple(actions), search, search.next(budget), likeness))

    def _model(self, budget: Budget) -> list[Proposer]:
        masters: list[Master] = []
        try:
            self.openings = openings(self.rules, self.position, self.tally, budget)
            for group in alike(self.openings):
                try:
                    with on_unknowns(self.rules):
                        shared = MasterCases(group, self.question, budget)
                except (Fork, Uncovered, Untold):
                    self.gaps.append("a room whose use depends on the whole clinic")
                    continue
                for master in shared.cases():
                    masters.append(master)  # one by one, as time may run out
                self.gaps += shared.gaps
        except (OutOfTime, TooMany):
            self.gaps.append("what there was no time to model")
        self.gaps += [gap for master in masters for gap in master.gaps]
        return [Proposer(master, regime) for master in masters for regime in master.regimes()]

    def _hear(self, proposer: Proposer, budget: Budget, share: float) -> None:
        master, best = proposer.master, proposer.propose(self._floor(), budget.share(share))
        if best is None:
            return
        actions, arrivals = (
            written(master, best.value, _to_finish(budget)),
            master.arrivals.spells(best.value),
        )
        no_good = master.same_builds(best.value, staged=actions is None)
        try:
            if actions is not None:
                no_good &= arrivals
                self._follow(actions, budget)
        except Illegal:  # the model's parking is looser than the referee's
            self.doubts.append(proposer.bound)
        master.lowered().require(not_(no_good))
        self._disappointments += self._floor() < proposer.bound

    def _try_everything(self, budget: Budget) -> None:
        """If the plays are few, settles them one by one, after which no proposer is needed."""
        self._enumerated, listing = True, budget.share(0.15, seconds=10)
        if not self.openings:
            return
        try:
            plays = [play for opening in self.openings for play in every_play(opening, listing)]
        except TooMany:
            return
        wide = any(kind.spots > 1 for kind in self.rules.people.values())
        doubts: list[DualBound] = []
        for play in plays:
            if budget.spent:
                return
            try:
                self._follow(play, budget)
            except Illegal:  # the referee parks narrow cars as well as they can be, but perhaps not wide ones
                doubts += [ANYTHING] * wide
        if not doubts:
            self.proposers, self.gaps, self.doubts = [], [], []

    def _search(self, budget: Budget) -> None:
        if self.proposers is None:
            with suppress(Illegal):  # doing nothing is an answer to fall back on
                self._follow((), budget.share(0.3))
            before = budget.left()
            self.proposers = self._model(budget.share(0.6))
            if isfinite(before):  # lowering a model takes about as long as writing it did
                self._overhead = min((before - budget.left()) / max(len(self.proposers), 1), 2) / 2
        while budget.left() > self._overhead:
            hopeful = [proposer for proposer in self.proposers if proposer.bound > self._floor()]
            stuck = self._disappointments > _PATIENCE + len(self.proposers)
            unproved = self.gaps or max(self.doubts, default=NOTHING) > self._floor()
            if not self._enumerated and (stuck or (unproved and not hopeful)):
                self._try_everything(budget)
            elif not hopeful or (stuck and self.gaps):
                return
            else:
                proposer = min(hopeful, key=lambda proposer: proposer.stalls)
                try:
                    self._hear(
                        proposer, budget, 0.85 if len(hopeful) == 1 else 0.7 if len(hopeful) <= 4 else 0.4
                    )
                except OutOfTime:
                    return
                budget.report(f"best so far: {self._floor()[0]}")

    def next(self, budget: Budget) -> Found:
        """The best play that has not been given yet."""
        while True:
            if self._spent:
                self._spent.found, self._spent = self._spent.search.next(budget), None
                for proposer in self.proposers or ():
                    proposer.admit_mirror_images()
            try:
                self._search(budget)
            except KeyboardInterrupt:  # between two of CP-SAT's runs, which hear it for themselves
                budget.interrupt()
            top, floor = self._top(), self._floor()
            bounds = [*self.doubts, *(dual_bound(line.found) for line in self._lines)]
            bounds += [ANYTHING] if self.gaps or self.proposers is None else [p.bound for p in self.proposers]
            dual = max(bounds, default=NOTHING)
            bound = int(dual[0]) if isfinite(dual[0]) else None
            notes = dict.fromkeys(note for line in self._lines for note in line.found.notes)
            notes |= dict.fromkeys(gap_notes("The model of the actions", self.gaps))
            if top is None or top.found.play is None:
                return Found(
                    "impossible" if dual <= self.floor else "unknown", bound=bound, notes=tuple(notes)
                )
            rest, self._spent = top.found.play, top
            status = "optimal" if dual <= floor else "feasible"
            if (mark := (top.likeness, frozenset(rest))) not in self._given:
                self._given.add(mark)
                return Found(status, (*top.actions, *rest), tuple(map(int, floor)), bound, tuple(notes))

    def reasons(self, budget: Budget) -> tuple[str, ...]:
        """Why no play meets the conditions: as few of them as can be shown to clash."""
        needed = list(self.question.require)
        for condition in list(needed) if len(needed) > 1 else ():
            fewer = Question([other for other in needed if other is not condition], ())
            trial = budget.share(0.3, seconds=_SECONDS_FOR_A_REASON)
            if ActionSearch(self.rules, self.position, fewer).next(trial).status == "impossible":
                needed = list(fewer.require)
        return unmet([str(condition) for condition in needed]) or ("no play through this round is legal",)
