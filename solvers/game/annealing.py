"""Simulated annealing over agendas, each played on a sketch from the first round in which it differs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf, log
from random import Random
from typing import NamedTuple

from clinic_solver.model.budget import Budget
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.decisions import Decision

from .agenda import Agenda
from .changes import Changes
from .deeds import Log, take_actions
from .judging import Judge, Verdict
from .openings import Progress
from .plots import Estate
from .probes import Lazy
from .problem import Problem
from .sketch import Lore, Sketch

_SECONDS_PER_TRY = 0.001  # what a repeatable budget is charged
_BATCH = 25
_TRIES_PER_CHAIN = 3000
_STARTS_PER_CHAIN = 4  # further ones, of which the best is kept
# In points of score; `Annealer.scale` fits them to another objective.
_HOT, _COLD = 1.7, 0.4
_ZEAL = 2.5
_HOPELESS = 4.5  # a changed game this far behind after some round is not played on


class Draft(NamedTuple):
    agenda: Agenda
    sketches: tuple[Sketch, ...]  # as each round begins, and at the end
    at_move: tuple[Sketch, ...]
    verdict: Verdict

    def worth(self, zeal: float) -> float:
        """With `zeal` for each patient treated, since a small clinic is an easy trap."""
        return self.verdict.merit + zeal * self.sketches[-1].tally.get("treated", 0)

    @property
    def standing(self) -> tuple[object, ...]:
        rank = self.verdict.rank
        return (True, rank) if rank[0] == 0 else (False, self.verdict.merit)


class Annealer:
    """Plans on from `origin`. Of the cars there, only those in `listed` are fixed."""

    def __init__(
        self,
        origin: Progress,
        brief: Problem,
        seed: int,
        listed: frozenset[object] | None = None,
        estate: Estate | None = None,
    ) -> None:
        self.origin, self.brief, self.listed = origin, brief, listed
        self.chance = Random(seed)
        table = origin.opened(()).table
        self.judge = Judge(table, brief)
        self.lore = Lore(table, brief.until, estate or Estate(table.rules, self.judge.wanted))
        self.first = table.round
        self.rounds = 0 if table.step == "end" else brief.until + 1 - table.round
        self.openings: Lazy[tuple[Decision, ...], Sketch | None] = Lazy(self._open)
        self.judge.meet(Sketch(self.lore, table))
        self.changes = Changes(self.lore, self.judge, origin.table, self.first, self.chance)
        self.best = self.fresh()
        self.tries = 0
        self.pace = _SECONDS_PER_TRY  # as last measured, since a slow machine can afford fewer chains

    def _open(self, opening: tuple[Decision, ...]) -> Sketch | None:
        try:
            sketch = Sketch(self.lore, self.origin.opened(opening).table)
        except Illegal:
            return None
        sketch.pinned &= sketch.pinned if self.listed is None else self.listed
        return sketch

    def fresh(self) -> Draft:
        agenda = self.changes.plain(self.rounds)
        draft = self.draft(agenda) or self.draft(agenda._replace(opening=()))
        assert draft is not None, "the default opening is legal"
        for index in range(self.rounds if self.lore.actions > 1 else 0):
            plots = [sketch.plot for sketch in draft.sketches]
            trials = [self.draft(self.changes.furnished(draft.agenda, index, plots), draft) for _ in range(8)]
            draft = max(filter(None, trials), key=lambda trial: trial.worth(_ZEAL), default=draft)
        return draft

    def draft(
        self, agenda: Agenda, like: Draft | None = None, log: Log = None, lag: float = inf
    ) -> Draft | None:
        """Plays an agenda, from the first round in which it differs from `like`.

        Gives None if it comes to the same as `like`, or falls more than `lag` behind it.
        """
        changed = self._changed_rounds(agenda, like)
        first = min(changed, default=self.rounds)
        if like and like.agenda.opening is agenda.opening:
            sketches, at_move = list(like.sketches[: first + 1]), list(like.at_move[:first])
        elif opened := self.openings[agenda.opening]:
            sketches, at_move = [opened], []
        else:
            return None
        rounds = list(agenda.rounds)
        one_change = like and len(changed) == 1 and agenda._replace(rounds=like.agenda.rounds) == like.agenda
        for index in range(first, self.rounds):
            (actions, orders), alone = rounds[index], like if one_change and index == first else None
            if like and sketches[-1] is like.sketches[index] and actions == like.agenda.rounds[index].actions:
                acted = like.at_move[index]
            else:
                rounds[index] = take_actions(acted := sketches[-1].copy(), rounds[index], log)
                acted.readiness += self.judge.readiness(acted) if self.judge.people else 0
            if alone and orders == alone.agenda.rounds[index].orders and acted.same_as(alone.at_move[index]):
                return None
            (ended := acted.copy()).finish_round(orders)
            if alone and ended.same_as(alone.sketches[index + 1]):
                return None
            if like and index + 1 < self.rounds and ended.promise < like.sketches[index + 1].promise - lag:
                return None
            at_move.append(acted)
            sketches.append(ended)
        last, kept = settled(sketches[-1], agenda.kept)
        played = Agenda(agenda.opening, tuple(rounds), kept)
        return Draft(played, tuple(sketches), tuple(at_move), self.judge.verdict(last))

    def _changed_rounds(self, agenda: Agenda, like: Draft | None) -> list[int]:
        """After another opening, all of them."""
        old = like.agenda.rounds if like and like.agenda.opening is agenda.opening else None
        return [index for index in range(self.rounds) if not old or agenda.rounds[index] != old[index]]

    def consider(self, draft: Draft) -> None:
        if draft.standing > self.best.standing:
            self.best = draft

    @property
    def scale(self) -> float:
        """How large a step in the first objective is, if one in a good score is 1."""
        missed, *gains = self.best.verdict.rank
        return 1 if missed or not gains else min(max(abs(gains[0]) / 100, 0.15), 1)

    def walk(self, draft: Draft, heat: float, budget: Budget, zeal: float = 0, lateness: float = 1) -> Draft:
        """One batch of changes. A worse one is taken with a chance that grows with `heat`."""
        heat, zeal = heat * self.scale, zeal * self.scale
        for _ in range(_BATCH if self.rounds else 0):
            agenda = self.changes.changed(draft.agenda, [sketch.plot for sketch in draft.sketches], lateness)
            lag = _HOPELESS if self.judge.scored and draft.verdict.rank[0] == 0 else inf
            if agenda != draft.agenda and (new := self.draft(agenda, draft, lag=lag)):
                self.consider(new)
                if new.worth(zeal) >= draft.worth(zeal) + heat * log(1 - self.chance.random()):
                    draft = new
        self.tries += _BATCH
        budget.charge(_BATCH * _SECONDS_PER_TRY)
        return draft

    def anneal(
        self, budget: Budget, starts: Sequence[Draft] = (), pause: Callable[[], object] = bool
    ) -> None:
        """Cools several chains together, dropping the worst as it goes. `pause` is called between batches."""
        allowed, before = budget.left(), self.tries
        many = max(1, min(round(allowed / self.pace / _TRIES_PER_CHAIN), 24))
        chains = list(starts)
        while len(chains) < many and not budget.spent:
            tried = (self.fresh() for _ in range(_STARTS_PER_CHAIN) if budget.left() > 0.7 * allowed)
            chains.append(max([self.fresh(), *tried], key=lambda draft: draft.worth(_ZEAL)))
        while (left := budget.left()) > 0:
            done = 1 - left / allowed
            zeal = _ZEAL * max(1 - done / 0.8, 0)
            if len(chains) > max(1, round(many ** (1 - max(done - 0.15, 0) / 0.6))):
                chains.remove(min(chains, key=lambda draft: draft.worth(zeal * self.scale)))
            chains.append(self.walk(chains.pop(0), _HOT * (_COLD / _HOT) ** done, budget, zeal, done))
            pause()
        if self.tries > before:
            self.pace = allowed / (self.tries - before)

    def quench(
        self, budget: Budget, starts: Sequence[Draft] = (), pause: Callable[[], object] = bool
    ) -> None:
        """Makes the most of these drafts, dropping the worst as it goes; without any, of the best."""
        chains, allowed, many = list(starts) or [self.best], budget.left(), len(starts) or 1
        while (left := budget.left()) > 0:
            if len(chains) > max(1, many ** (left / allowed * 1.5 - 0.5)):
                chains.remove(min(chains, key=lambda draft: draft.standing))
            chains.append(self.walk(chains.pop(0), _COLD, budget))
            pause()


def settled(sketch: Sketch, kept: int) -> tuple[Sketch, int]:
    """The end of a game with some popularity given back, and how much that could be."""
    if kept := min(kept, sum(n for n, _ in sketch.bought)):
        sketch = sketch.copy()
        for _ in range(kept):
            sketch.give_back()
    return sketch, kept
