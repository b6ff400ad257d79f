"""A card in a real game: played to the end, and paid for with the player's own money."""

from __future__ import annotations

from dataclasses import replace

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.expressions.language import Expression, parse
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.state.board import Street
from clinic_solver.model.state.card import Card
from clinic_solver.scenarios.reading.card import card_drawing
from clinic_solver.scenarios.reading.layout import LayoutKeys, Wish

from ..answers import fields_of
from ..model.base.admin import ROUNDS
from ..model.budget import Budget
from ..model.errors import ScenarioError
from ..scenarios.scenario import Scenario
from ..solvers.game import best_game
from ..solvers.layout.any_play import ruled_out
from ..solvers.layout.outset import Outset
from ..solvers.layout.request import Request
from ..solvers.plan import Plan
from . import layout_options as options
from .layout_cash import cash_by_round
from .layout_options import Comparison
from .layout_ranking import MEET, MISS, CardChoice, ranked
from .layout_results import LayoutResult, Option, measured, schedule
from .plans import followable
from .solve import UNUSED_PLAY

SECONDS, SECONDS_TO_COMPARE = 20, 60
_FOR_A_PROOF = (0.3, 10)  # of the time, and seconds at most
_FOR_COMPARING = 0.7
_CARD = parse("card_met")
_BY_ROUND = (
    "A game is paid for with real money, so it does not keep to 'budget' by round or to 'build actions'."
)


def _wished(scenario: Scenario, wish: Wish) -> Expression:
    """A pin or a ban, as a condition on the end of the game."""
    rules = scenario.rules()
    if isinstance(wish.place, Street):
        raise ScenarioError(
            f"{wish.words}, and a game cannot be asked for that", "With --game, pin or forbid only spaces."
        )
    kinds = sorted(name for name in wish.kinds if rules.tiles[name].site is not Site.STREET)
    there = " + ".join(f'count("{name}", at="{wish.place}")' for name in kinds)
    now = parse(there).number(Quantities(take_up(rules, scenario.position)))
    return parse(f"{there} >= 1" if wish.wanted else f"{there} <= {now}")


def as_a_game(scenario: Scenario, keys: LayoutKeys, card: Card | None) -> Scenario:
    """The question for the planner. Whatever the file asks first, the score breaks ties."""
    game = replace(scenario.game, card=card)
    others = [c for c in (*scenario.require, *keys.require) if c.tree != _CARD.tree]
    wishes = [_wished(scenario, wish) for wish in keys.wishes]
    scored = any(o.expression.tree == BEST_SCORE[0].expression.tree for o in scenario.objectives)
    notes = [*keys.notes, *[_BY_ROUND] * bool(keys.spending or "build actions" in scenario.nodes)]
    return replace(
        scenario,
        game=game,
        require=(*[_CARD] * bool(card), *others, *wishes),
        objectives=scenario.objectives if scored else (*scenario.objectives, *BEST_SCORE),
        until=scenario.until or scenario.rules().ask(ROUNDS),
        notes=(*scenario.notes, *notes, *[UNUSED_PLAY] * bool(scenario.play)),
    )


def _request(scenario: Scenario) -> Request:
    late = range((scenario.until or 0) + 1, scenario.rules().ask(ROUNDS) + 1)
    return Request((_CARD,), actions=dict.fromkeys(late, 0))


def _disproof(scenario: Scenario, budget: Budget) -> tuple[Outset, Plan] | None:
    """The layout model's proof that no play meets the card. It knows nothing of a room that burns down."""
    rules = scenario.rules()
    if scenario.game.card is None or any(effect.razes for effect in rules.all(Effect)):
        return None
    outset = Outset(rules, scenario.position)
    plan = ruled_out(outset, _request(scenario), budget.share(_FOR_A_PROOF[0], seconds=_FOR_A_PROOF[1]))
    return (outset, plan) if plan.status == "impossible" else None


def with_options(result: LayoutResult, comparison: Comparison) -> LayoutResult:
    nearest = tuple(found for found in result.options if found._outcome)  # if no card can be met
    return replace(
        result,
        options=(*comparison.options, *nearest),
        verdict=comparison.verdict,
        notes=(*result.notes, *comparison.notes),
        _heading=comparison.heading,
    )


def drawn_card(scenario: Scenario) -> tuple[str, ...]:
    return tuple(card_drawing(card, scenario.game.board)) if (card := scenario.game.card) else ()


def refutation(scenario: Scenario, budget: Budget) -> LayoutResult | None:
    """The answer, with the nearest clinic, if no game can meet the card."""
    if not (found := _disproof(scenario, budget)):
        return None
    outset, plan = found
    plan, nearest = options.explained(outset, _request(scenario), plan, budget)
    result = LayoutResult(**fields_of(followable(scenario, outset.book, plan)), _card=drawn_card(scenario))
    return with_options(result, nearest)


def played(scenario: Scenario, budget: Budget, known: Plan | None = None) -> LayoutResult:
    assert scenario.until is not None
    book = scenario.rules()
    start = known.outcome if known else None
    plan = best_game(
        book, scenario.position, scenario.require, scenario.objectives, scenario.until, budget, start
    )
    result = LayoutResult(**fields_of(followable(scenario, book, plan)), _card=drawn_card(scenario))
    if (outcome := plan.outcome) is None:
        return result
    builds = tuple(schedule(outcome))
    cash = tuple(cash_by_round(outcome, builds, outcome.start.money))
    return replace(result, values={**result.values, **measured(outcome)}, schedule=builds, cash=cash)


def chosen(
    scenario: Scenario, keys: LayoutKeys, samples: int | None, budget: Budget
) -> tuple[Card, Comparison, Plan | None]:
    """The best of the cards, with the comparison and, if the deal is known, its best game so far."""
    cards = dict(keys.cards) or {MEET: scenario.game.card or Card(frozenset())}
    if MISS in cards:
        raise ScenarioError(f"'{MISS}' is the name for taking the penalty", "Give that card another name.")
    choices, lost = dict[str, CardChoice](), list[Option]()
    for name, card in cards.items():
        own = as_a_game(scenario, keys, card)
        if _disproof(own, budget.share(1 / len(cards))):
            lost.append(Option(name, "impossible", remark="no game can meet it"))
        else:
            choices[name] = CardChoice(own)
    if not choices:
        return next(iter(cards.values())), Comparison("The cards", lost), None
    mildest = max(cards, key=lambda name: cards[name].missed)
    choices[MISS] = CardChoice(as_a_game(scenario, keys, None), cards[mildest].missed, mildest)
    comparison, best, game = ranked(choices, samples, budget.share(_FOR_COMPARING))
    comparison = replace(comparison, options=[*comparison.options, *lost])
    return cards[best], comparison, None if samples else Plan("feasible", game)


def game_layout(scenario: Scenario, keys: LayoutKeys, worth: bool, budget: Budget) -> LayoutResult:
    card, comparison, known = scenario.game.card, None, None
    if worth or keys.cards:
        card, comparison, known = chosen(scenario, keys, None, budget)
    own = as_a_game(scenario, keys, card)
    result = (None if known else refutation(own, budget)) or played(own, budget, known)
    return with_options(result, comparison) if comparison else result
