"""A card in a game whose draws are unknown: the next action, and one way in which the rest could go."""

from __future__ import annotations

from dataclasses import dataclass, replace

from clinic_solver.model.referee.state import State
from clinic_solver.model.state.position import Position
from clinic_solver.scenarios.reading.layout import LayoutKeys

from ..answers import fields_of
from ..model.budget import Budget
from ..model.errors import ScenarioError
from ..scenarios.scenario import Scenario
from .advice import AdvisedResult
from .layout_game import as_a_game, chosen, drawn_card, refutation, with_options
from .layout_results import LayoutResult, builds_of
from .resuming import FROM_THE_SEED
from .samples import MOST_SAMPLES, in_progress, sampled

LIVE_SAMPLES = 12
SECONDS = 60
ONE_WAY = "The clinic and its schedule are how one of the deals went on. Only the next action is advice."


@dataclass(frozen=True, kw_only=True)
class LayoutAdvice(LayoutResult, AdvisedResult):
    """The next action, with the clinic and schedule that one deal led to."""


def _advised(own: Scenario, state: State | None, samples: int, budget: Budget) -> LayoutAdvice:
    found = sampled(own, samples, budget, state)
    result = LayoutAdvice(**fields_of(found), _card=drawn_card(own))
    if not (result.advice and (clinic := result.advice[0]._clinic)):
        return result
    return replace(
        result,
        notes=(*result.notes, ONE_WAY),
        schedule=tuple(builds_of(own.rules(), own.position, result.advice[0]._line)),
        _finished=(own, Position(clinic=clinic)),
    )


def advised_layout(
    asked: Scenario,
    scenario: Scenario,
    keys: LayoutKeys,
    seat: str | None,
    worth: bool,
    samples: int,
    budget: Budget,
) -> LayoutResult:
    """`asked` is the file, and `scenario` the one clinic where its play stops."""
    if not 1 <= samples <= MOST_SAMPLES:
        raise ScenarioError(f"{samples} is no number of samples", f"Give 1 to {MOST_SAMPLES}.")
    live = in_progress(asked, seat) is not None
    notes = asked.notes if live else tuple(note for note in scenario.notes if note != FROM_THE_SEED)
    scenario = replace(scenario, notes=notes)
    card, comparison = scenario.game.card, None
    if worth or keys.cards:
        card, comparison, _ = chosen(scenario, keys, samples, budget)
    own = as_a_game(scenario, keys, card)
    state = in_progress(replace(asked, game=replace(asked.game, card=card)), seat)
    result = refutation(own, budget) or _advised(own, state, samples, budget)
    return with_options(result, comparison) if comparison else result
