"""The best round from its actions on.

The relaxation in `master` proposes actions, and says that nothing else could do better. The referee
takes them, and the exact model of a round finds what they are really worth. If that is less, they
are struck out and the relaxation proposes again, until it has nothing better left.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf, isfinite

from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.language import Expression, parse
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.terms import Num, not_
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.state.position import Position
from clinic_solver.solvers.round.best import Found, RoundSearch, unmet

from ..game import upper_bound
from ..plan import Plan
from .admissions import TooMany
from .draft import Fork, Opaque
from .exhaustive import every_play
from .master import Master, Prospects, Question
from .openings import alike, openings, state
from .proposals import ANYTHING, NOTHING, Ceiling, Proposer, ceiling_of
from .sketch import Untold
from .staffing import notepad_piles
from .writing import at_move, written

_PATIENCE = 8  # proposals that may disappoint before trying every play is considered
_SECONDS_FOR_A_REASON = 5
_SECONDS_FOR_A_BOUND = 2.0
_NO_BEARING = ("hire actions", "admit actions", "draws")


@dataclass
class _Line:
    """Some actions, and the best rest of the round after them that has not been given yet."""

    actions: tuple[Decision, ...]
    search: RoundSearch
    found: Found
    likeness: Hashable


class ActionSearch:
    """The plays from set-up or Actions to the end of the round, best first."""

    def __init__(
        self,
        rules: Rules,
        position: Position,
        question: Question,
        tally: Mapping[str, Num] | None = None,
        floor: Ceiling = NOTHING,
    ) -> None:
        """`tally` holds the totals of earlier rounds. Only plays that beat `floor` count."""
        self.tally, self.floor = dict(tally or {}), floor
        self.rules, self.position = rules, position
        self.question = Question(question.require, question.objectives or [Objective(parse("0"))])
        self.openings = openings(rules, position, self.tally)
        self.proposers: list[Proposer] | None = None
        self.gaps: list[str] = []  # while there are any, the proposers prove nothing
        self.doubts: list[Ceiling] = []  # what was struck out without being settled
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

    def _floor(self) -> Ceiling:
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
        for group in alike(self.openings):
            if budget.spent:
                self.gaps.append("what there was no time to model")
                break
            try:
                shared = Prospects(group, self.question, budget)
            except (Fork, Opaque, Untold):
                self.gaps.append("a room's use depends on the whole clinic")
                continue
            masters += shared.cases()
            self.gaps += shared.gaps
        self.gaps += [gap for master in masters for gap in master.gaps]
        return [Proposer(master, regime) for master in masters for regime in master.regimes()]

    def _hear(self, proposer: Proposer, budget: Budget, share: float) -> None:
        master, best = proposer.master, proposer.propose(self._floor(), budget.share(share))
        if best is None:
            return
        actions, arrivals = written(master, best.value), master.arrivals.spells(best.value)
        struck = master.same_builds(best.value, staged=actions is None)
        try:
            if actions is not None:
                struck &= arrivals
                self._follow(actions, budget)
        except Illegal:  # the model's parking is looser than the referee's
            self.doubts.append(proposer.ceiling)
        master.lowering.require(not_(struck))
        self._disappointments += self._floor() < proposer.ceiling

    def _try_everything(self, budget: Budget) -> None:
        """If the plays are few, settles them one by one, after which no proposer is needed."""
        self._enumerated, listing = True, budget.share(0.15, seconds=10)
        try:
            plays = [play for opening in self.openings for play in every_play(opening, listing)]
        except TooMany:
            return
        wide = any(kind.spots > 1 for kind in self.rules.people.values())
        doubts: list[Ceiling] = []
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
            hopeful = [proposer for proposer in self.proposers if proposer.ceiling > self._floor()]
            stuck = self._disappointments > _PATIENCE + len(self.proposers)
            unproved = self.gaps or max(self.doubts, default=NOTHING) > self._floor()
            if not self._enumerated and (stuck or (unproved and not hopeful)):
                self._try_everything(budget)
            elif not hopeful or (stuck and self.gaps):
                return
            else:
                proposer = min(hopeful, key=lambda proposer: proposer.stalls)
                self._hear(proposer, budget, 0.85 if len(hopeful) == 1 else 0.7 if len(hopeful) <= 4 else 0.4)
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
            ceilings = [*self.doubts, *(ceiling_of(line.found) for line in self._lines)]
            ceilings += (
                [ANYTHING] if self.gaps or self.proposers is None else [p.ceiling for p in self.proposers]
            )
            ceiling = max(ceilings, default=NOTHING)
            bound = int(ceiling[0]) if isfinite(ceiling[0]) else None
            notes = dict.fromkeys(note for line in self._lines for note in line.found.notes)
            if self.gaps:
                notes[f"The exact model of the actions leaves out: {self.gaps[0]}."] = None
            if top is None or top.found.play is None:
                return Found(
                    "impossible" if ceiling <= self.floor else "unknown", bound=bound, notes=tuple(notes)
                )
            rest, self._spent = top.found.play, top
            status = "optimal" if ceiling <= floor else "feasible"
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


def _by_counts(found: Found, search: ActionSearch, budget: Budget) -> Found:
    """Falls back on the looser relaxation that whole games use, which counts pieces and knows no places."""
    require, objectives = search.question.require, search.question.objectives
    ceiling = upper_bound(search.rules, search.position, require, objectives, search.position.round, budget)
    if found.play is None and ceiling.reasons:
        return Found("impossible")
    if ceiling.bound is None:
        return found
    bound = min(objectives[0].sign * ceiling.bound, inf if found.bound is None else found.bound)

    met = found.play is not None and found.gains in (ceiling.best, (bound,))
    return replace(found, status="optimal" if met else found.status, bound=int(bound))


def action_plans(
    rules: Rules,
    position: Position,
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    budget: Budget,
) -> Iterator[Plan]:
    """The plays, best first, and then one plan without a play: `impossible` if there are no more."""
    search = ActionSearch(rules, position, Question(require, objectives))
    found = search.next(budget.share(max(0.8, 1 - _SECONDS_FOR_A_BOUND / max(budget.left(), 1))))
    if found.status in ("feasible", "unknown") and (found.bound is None or budget.left() > 0.7):
        found = _by_counts(found, search, budget.share(seconds=_SECONDS_FOR_A_REASON))
    if found.status == "impossible":
        yield Plan(found.status, reasons=search.reasons(budget))
        return
    while found.play is not None:
        yield found.plan(rules, position, require, objectives)
        found = search.next(budget)
    yield found.plan(rules, position, require, objectives)


def best_actions(
    rules: Rules,
    position: Position,
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    budget: Budget,
) -> Plan:
    """Raises `Illegal` if the position is."""
    return next(action_plans(rules, position, require, objectives, budget))
