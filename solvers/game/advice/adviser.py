"""Advice by determinisation: candidate plays race on the same sampled deals, by successive halving."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from math import ceil, log2
from typing import NamedTuple, TypeAlias

from clinic_solver.model.base.actions import ACTION
from clinic_solver.model.base.business import BUY
from clinic_solver.model.base.parking import PARK
from clinic_solver.model.budget import Budget
from clinic_solver.model.errors import Illegal, ScenarioError
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.referee.script import Taken
from clinic_solver.model.referee.table import Table

from ..problem import Problem
from ..search.beam import stages_left, undisturbed
from ..search.card import kerbs_needed
from ..search.context import Context
from ..search.nodes import without_cars
from ..search.pacing import Pacer
from ..search.penalties import Penalties, Pressure
from ..search.polishing import best_rest
from .candidates import candidates
from .situation import Offer, Play, Situation
from .trials import Trial, Trials, standing

Results: TypeAlias = dict[Play, list[Trial]]  # best first, each with a trial for the same deals
Measure: TypeAlias = Callable[[Sequence[Play], int, float], list[Trial] | None]

SHOWN = 3
_FOR_CANDIDATES, _FOR_GLANCES = 0.2, 0.2  # of the time that is left
_LONGEST_START = 3  # seconds for each of those
_PROPOSING = 12  # deals at most
_DEALS = 16  # for glances
_DEALS_TO_TELL = 2  # a good play from a poor one
_DEALS_A_SECOND, _MOST_DEALS = 2, 60
_FOR_CP_SAT = (0.35, 1.2)  # of the time that is left, if that is so many seconds
_FIELD = 8  # candidates at most that get searches after them
_STAGES_A_SECOND, _FEWEST_STAGES = 1.5, 4  # how far those look, for the time given
_WIDEST = 24
_PACE = 0.008  # seconds for one stage of a beam of one, until it has been measured
_PRESSURE = Pressure(lure=4, push=16, due=0.7, pace=3)


class Appraisal(NamedTuple):
    trials: Sequence[Trial]
    taken: Sequence[Taken]  # the play in full, with where its cars park
    table: Table  # after it on the first deal, with its ledger


class Counsel(NamedTuple):
    best: list[Appraisal]  # empty if no legal play was found
    own: Appraisal | None = None


def _sort(play: Play) -> Hashable:
    """The action or, in another step, all but the popularity bought."""
    action = next((decision for decision in play if decision.form is ACTION), None)
    return action or frozenset(decision for decision in play if decision.form is not BUY)


def _fittest(results: Results, many: int, own: Sequence[Play]) -> Results:
    """A third of the places go to the best of other sorts. The best of the player's `own` always stays."""
    ranked = list(results)
    if any(results.values()):
        ranked.sort(key=lambda play: (standing(results[play]), -len(play)), reverse=True)
    kept = ranked[: many - many // 3]
    for _ in range(many // 3):
        rest, sorts = [play for play in ranked if play not in kept], set(map(_sort, kept))
        kept += [play for play in rest if _sort(play) not in sorts][:1] or rest[:1]
    kept += [play for play in ranked if play in own][:1]
    return {play: results[play] for play in ranked if play in kept}


class Adviser:
    def __init__(self, situation: Situation, problem: Problem) -> None:
        table = situation.table
        problem.rank(Quantities(table))  # a misspelt name is refused before any search
        self.situation, self.problem = situation, problem
        self.context = Context(table.rules, problem.until, 0)
        self.trials, self.pacer = Trials(self.context, situation, problem), Pacer(self.context)
        self.context.start_from(self.trials.root(0))
        self.penalties = Penalties(self.context, table, problem)
        if self.penalties.needed:
            self.penalties.apply(_PRESSURE._replace(card=self.penalties.optional_card and self._card_pays()))
        self._pace = _PACE
        self._plays: dict[Hashable, Play] = {}  # by where they lead

    def _card_pays(self) -> bool:
        """Whether, at a glance, the game is worth more with the card met than with its penalty."""
        if self.situation.step == "setup":  # nothing shows yet, and a start that suits it costs little
            return True
        roots, merits = [self.trials.root(deal) for deal in range(_DEALS_TO_TELL)], []
        for card in (False, True):
            self.penalties.apply(_PRESSURE._replace(card=card))
            self.context.value(roots)
            merits.append(sum(root.merit for root in roots))
        return merits[1] > merits[0]

    def _distinct(self, plays: Iterable[Play]) -> list[Play]:
        """Those that are legal. One that leads where an earlier play does is taken for that play."""
        nodes = ((play, self.trials.played(play, 0)) for play in plays)
        return [self._plays.setdefault((n.row, n.banked, n.table.clinic), play) for play, n in nodes if n]

    def _proposed(self, begun: Offer, budget: Budget) -> list[Play]:
        """Each deal proposes its favourites, until two in a row have nothing new."""
        self.pacer.begin(budget)
        tried: set[Play] = set()
        found: dict[Play, None] = {}
        sizes = []
        for deal in range(_PROPOSING):
            with undisturbed(), suppress(Illegal):
                plays = candidates(self.context, self.trials.root(deal), begun)
                found |= dict.fromkeys(self._distinct(play for play in plays if play not in tried))
                tried.update(plays)
            self.pacer.charge()
            sizes.append(len(found))
            if budget.spent or sizes[-3:] == [len(found)] * 3:
                break
        return list(found)

    def _race(
        self,
        field: Sequence[Play],
        own: Sequence[Play],
        measure: Measure,
        finalists: int,
        deals: int,
        budget: Budget,
    ) -> Results:
        """Each heat has an equal share of the time and of the deals, and drops the worse half."""
        results: Results = {play: [] for play in field}
        heats, played = 1 + max(ceil(log2(max(len(field) - bool(own), 1) / finalists)), 0), 0
        for heat in range(heats):
            share, due = budget.share(1 / (heats - heat)), ceil(deals * (heat + 1) / heats)
            self.pacer.begin(share)
            try:
                while played < due and not (played and share.spent):
                    with undisturbed():
                        row = measure(list(results), played, share.left() / (due - played))
                    self.pacer.charge()
                    if row is None:
                        break
                    results = {p: [*results[p], trial] for p, trial in zip(results, row, strict=True)}
                    played += 1
                    budget.report(f"deal {played} of {deals}")
            except KeyboardInterrupt:
                budget.interrupt()
            results = _fittest(results, max(finalists, ceil(len(results) / 2)), own)
        return _fittest(results, finalists, own)

    def _glances(self, plays: Sequence[Play], deal: int, _seconds: float) -> list[Trial]:
        return [self.trials.glance(play, deal) for play in plays]

    def _rollouts(self, stages: int, budget: Budget) -> Measure:
        def late() -> bool:
            self.pacer.charge()
            return budget.left() <= 0

        def measure(plays: Sequence[Play], deal: int, seconds: float) -> list[Trial] | None:
            before, row = budget.left(), []
            width = min(max(int(seconds / (self._pace * stages * len(plays))), 1), _WIDEST)
            for play in plays:
                if (trial := self.trials.rollout(play, deal, width, stages, late)) is None:
                    return None
                row.append(trial)
            took = (before - budget.left()) / (width * stages * len(plays))
            self._pace = (self._pace + took) / 2
            if all(trial.finished and trial.value is None for trial in row):
                self.penalties.apply(self.penalties.pressure.varied(self.context.chance, harder=True))
            return row

        return measure

    def _appraisal(self, play: Play, trials: Sequence[Trial]) -> Appraisal:
        """Its cars keep clear of what the searches went on to build, the commonest first, and of a card."""
        builds = Counter(d for trial in trials for d in trial.line if d.thing and d.place)
        deal, until = self.trials.root(0).table, self.context.until
        kerbs = [PARK(spots=(street,)) for street in sorted(kerbs_needed(deal.rules), key=str)]
        intended = [*(build for build, _ in builds.most_common()), *kerbs]
        try:
            table, taken = self.situation.after(deal, play, until, intended)
        except Illegal:  # a later car of the same play no longer fits
            table, taken = self.situation.after(deal, play, until)
        return Appraisal(trials, taken, table)

    def _screened(self, begun: Offer, own: Sequence[Play], many: int, part: float, budget: Budget) -> Results:
        plays = self._proposed(begun, budget.share(part * _FOR_CANDIDATES, seconds=_LONGEST_START))
        field = list(dict.fromkeys([*plays, *own]))
        share = budget.share(part * _FOR_GLANCES, seconds=_LONGEST_START).quiet()
        return self._race(field, own, self._glances, many, _DEALS if field[1:] else 1, share)

    def _horizon(self, budget: Budget, samples: int | None) -> int:
        """How many stages the searches after a play go on for."""
        left = stages_left(self.context, self.trials.root(0).table) - 1
        reach = max(round(_STAGES_A_SECOND * budget.left()), _FEWEST_STAGES)
        reach *= 2 if self.problem.require and left < 2 * reach else 1  # to see whether they are met
        return max(left if samples or self.penalties.objective else min(left, reach), 1)

    def _polished(self, play: Play, budget: Budget) -> list[Play]:
        """CP-SAT's Move: the best of a last round, and otherwise the quickest that ends as well as this."""
        deal, situation = self.trials.root(0).table, self.situation
        if situation.step != "move" or situation.decided or budget.left() < _FOR_CP_SAT[1]:
            return []
        with suppress(Illegal, ScenarioError):  # a question that CP-SAT cannot be asked is one of these
            like, _ = situation.after(deal, play, deal.round)
            found = best_rest(deal, self.problem, budget.share(_FOR_CP_SAT[0]), like)
            return [] if found is None else self._distinct([without_cars(found)])
        return []

    def advise(self, budget: Budget, offer: Offer | None = None, samples: int | None = None) -> Counsel:
        """With `samples`, so many deals are played out. Otherwise the time decides how far it looks."""
        said, stages, own = self.situation.decided, self._horizon(budget, samples), list[Play]()
        if offer:
            own += self._screened(Offer((*said, *offer.play), offer.open_from), (), SHOWN, 0.4, budget)
        results = self._screened(Offer(said, self.situation.step), own, _FIELD, 1, budget)
        if results:
            polished = self._polished(next(iter(results)), budget)
            affordable = int(budget.left() / (self._pace * stages * (samples or _DEALS_TO_TELL)))
            finalists = 2 if samples else SHOWN
            entrants = _fittest(results, min(max(affordable, finalists), _FIELD), ())
            field = list(dict.fromkeys([*polished, *entrants, *own]))
            wanted = min(max(round(_DEALS_A_SECOND * budget.left()), _DEALS // 2), _MOST_DEALS)
            deals = samples or (wanted if field[1:] else _DEALS_TO_TELL)
            share = budget.share(1 if samples or field[1:] else 0.2)
            raced = self._race(field, own, self._rollouts(stages, budget), finalists, deals, share)
            results = raced if any(raced.values()) else _fittest(results, finalists, own)
        appraised = {play: self._appraisal(play, trials) for play, trials in results.items()}
        return Counsel(
            list(appraised.values())[:SHOWN], next((appraised[p] for p in results if p in own), None)
        )
