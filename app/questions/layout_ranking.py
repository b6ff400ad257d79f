"""Which card, and is it worth it: whole games on the same deals, compared by their final scores."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.model.text.words import counted

from ..model.budget import Budget
from ..scenarios.scenario import Scenario
from ..solvers.game.advice.sampling import dealt
from ..solvers.game.problem import problem_for
from ..solvers.game.search.planner import Planner
from ..solvers.plan import Plan
from .layout_options import Comparison
from .layout_results import Option, option
from .plans import listed

MEET, MISS = "meet", "miss"
SEARCHES = 3  # for each choice, when the one deal is known
_SECONDS_FOR_A_GAME = 1.6  # with less, a search runs out of time before its game is over
_STUDENT = (12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23)  # t at 95%, by degrees of freedom


class CardChoice(NamedTuple):
    """A card to meet; or no card, and the penalty."""

    scenario: Scenario
    penalty: int = 0
    kept: str = ""  # the card whose penalty that is


def _game(scenario: Scenario, deal: int | None, seed: int, budget: Budget) -> Outcome | None:
    assert scenario.until is not None
    rules, position = rules_for(scenario.game), scenario.position
    if deal is not None:
        rules, position = dealt(scenario.game, position, deal)
    planner = Planner(rules, position, problem_for(rules, scenario.require, BEST_SCORE, scenario.until), seed)
    planner.search(budget)
    return planner.best if planner.found else None


def _score(outcome: Outcome) -> int:
    return known(BEST_SCORE[0].gain(outcome.quantities))


def lead(one: Sequence[int | None], other: Sequence[int | None]) -> tuple[float, float] | None:
    """The mean difference over the games that both have, and the half-width of its 95% interval."""
    gaps = [a - b for a, b in zip(one, other, strict=True) if a is not None and b is not None]
    if len(gaps) < 2:
        return (gaps[0], float("inf")) if gaps else None
    return fmean(gaps), _STUDENT[min(len(gaps) - 2, len(_STUDENT) - 1)] * stdev(gaps) / sqrt(len(gaps))


def versus(one: Sequence[int | None], other: Sequence[int | None], name: str) -> str:
    if (found := lead(one, other)) is None:
        return ""
    gap, noise = found
    words = f"{abs(gap):.0f} {'more' if gap > 0 else 'less'} than" if round(gap) else "level with"
    if noise == float("inf"):
        return f"{words} {name}, in one game, which may be noise"
    return f"{words} {name}, {'within' if abs(gap) <= noise else 'beyond'} the noise of {noise:.0f}"


def _clear_lead(one: Sequence[int | None], other: Sequence[int | None]) -> int | None:
    """0 for a difference within the noise, and None if there is nothing to compare."""
    found = lead(one, other)
    return round(found[0]) * (abs(found[0]) > found[1]) if found else None


def verdict(scores: Mapping[str, Sequence[int | None]], mildest: str) -> str:
    """`scores` has the best card first among the cards. `mildest` is the one with the least penalty."""
    card, *others = (name for name in scores if name != MISS)
    own, called = scores[card], "the card" if card == MEET else f"'{card}'"
    if (gap := _clear_lead(own, scores[MISS])) is None:
        return "Too few games were found to compare them. More time may help."
    if gap < 0:
        instead = "Take the penalty" if card == MEET else f"Keep '{mildest}' and take its penalty"
        return f"{instead}: that scores {-gap} more than meeting {called}. The plan shown meets it anyway."
    if None in own:
        worth = f"Meeting {called} is a risk: no way was found in {own.count(None)} of {len(own)} games."
    elif gap:
        worth = f"Meet {called}: that scores {gap} more than taking the penalty."
    else:
        worth = f"These games cannot tell whether meeting {called} beats taking the penalty."
    close = [f"'{name}'" for name in others if _clear_lead(own, scores[name]) == 0]
    doubt = f", but {listed(close)} may be as good" if close else ""
    return f"Of the cards, {called} did best{doubt}. {worth}" if others else worth


def _standing(scores: Sequence[int | None]) -> tuple[int, float]:
    met = [score for score in scores if score is not None]
    return len(met), fmean(met) if met else 0


class Ranking(NamedTuple):
    comparison: Comparison
    card: str  # the best of the cards
    game: Outcome | None  # its best game


def ranked(choices: Mapping[str, CardChoice], samples: int | None, budget: Budget) -> Ranking:
    """Without `samples` the file's own deal is searched several times, so the noise is the search's alone."""
    wanted = samples or SEARCHES
    games: dict[str, list[Outcome | None]] = {name: [] for name in choices}
    heats = min(wanted, max(int(budget.left() / len(choices) / _SECONDS_FOR_A_GAME), 1))
    for heat in range(heats):
        if heat and budget.spent:
            break
        share = budget.share(1 / (heats - heat))
        for done, (name, choice) in enumerate(choices.items()):
            budget.report(f"{name}: game {heat + 1} of {heats}")
            own = share.share(1 / (len(choices) - done)).quiet()
            games[name].append(_game(choice.scenario, heat if samples else None, budget.seed + heat + 1, own))
    scores = {
        name: [_score(game) + choices[name].penalty if game else None for game in played]
        for name, played in games.items()
    }
    order = sorted(choices, key=lambda name: _standing(scores[name]), reverse=True)
    best = {name: max(filter(None, games[name]), key=_score, default=None) for name in order}
    card = next(name for name in order if name != MISS)

    def entry(name: str) -> Option:
        (met, mean), played = _standing(scores[name]), len(scores[name])
        remarks = [f"no game found in {played - met} of {played}"] * (met < played)
        remarks += [f"the penalty of {choices[name].penalty} is included"] * (name == MISS)
        remarks += [versus(scores[name], scores[card], card)] * (name not in (card, MISS))
        remarks += [versus(scores[name], scores[MISS], "taking the penalty")] * (name != MISS)
        plan = Plan("feasible" if met else "unknown", best[name])
        found = option(name, plan, "; ".join(filter(None, remarks)))
        values = {"score": round(mean), "card_met": name != MISS} if met else {}
        return replace(found, values=values, scores=tuple(scores[name]), _outcome=None)

    played = len(scores[card])
    how = (
        f"the same {counted(played, 'shuffled deal')}; each game sees its draws, which a player cannot"
        if samples
        else f"{counted(played, 'game')} on the one known deal, so the noise is that of the search alone"
    )
    notes = [f"Each choice's score is its mean over {how}. Short searches score less than a long one."]
    notes += [f"There was time for only {played} of {wanted} games for each choice."] * (played < wanted)
    heading = "The choices by final score, best first"
    advice = verdict({name: scores[name] for name in order}, choices[MISS].kept)
    return Ranking(Comparison(heading, [*map(entry, order)], tuple(notes), verdict=advice), card, best[card])
