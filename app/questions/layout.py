"""The best clinic for an Urban Design card or other requirements."""

from __future__ import annotations

from dataclasses import replace

from clinic_solver.model.declarations.rules import Rules
from clinic_solver.scenarios.reading.layout import LayoutKeys, read_layout_keys
from clinic_solver.solvers.layout.request import Request
from clinic_solver.solvers.layout.spreading import spread

from ..answers import Path, Source, blaming, fields_of, load, refused, searched
from ..model.budget import Budget
from ..model.errors import Illegal, ScenarioError
from ..scenarios.scenario import Scenario
from ..solvers.layout import comparing
from ..solvers.layout.any_play import layout_plan
from ..solvers.layout.outset import Outset
from ..solvers.plan import Plan
from . import layout_advice, layout_game
from . import layout_options as options
from .layout_asking import from_setup, prepared, request_for, with_defaults
from .layout_cash import BUILDING_ALONE, affordability, cash_by_round
from .layout_options import Comparison
from .layout_results import LayoutResult, measured, schedule
from .resuming import seated
from .solitaire import dealt_anew

DEFAULT_SECONDS = 120


def _result(scenario: Scenario, book: Rules, plan: Plan, comparison: Comparison) -> LayoutResult:
    outcome, notes = plan.outcome, [*plan.notes, *comparison.notes]
    measures = measured(outcome) if outcome else {}
    if outcome:
        outcome.table.tally.pop("draws", None)  # the replay deals the bags, but no layout rests on them
    if any("money" in e.names for e in (*scenario.require, *(o.expression for o in scenario.objectives))):
        notes.append(f"'money' is named, so ${scenario.position.money} pays for every piece and bill.")
    if outcome and outcome.start.money > scenario.position.money:
        notes.append(
            f"The replay, and a saved file, start with ${outcome.start.money} in place of "
            f"${scenario.position.money}: enough for every piece and bill with no income."
        )
    status = "feasible" if plan.status == "optimal" and not comparison.complete else plan.status
    result = searched(scenario, book, replace(plan, status=status, notes=tuple(notes)))
    builds, savings = tuple(schedule(outcome)) if outcome else (), scenario.position.money
    cash = tuple(cash_by_round(outcome, builds, savings)) if outcome else ()
    return LayoutResult(
        **{**fields_of(result), "values": {**result.values, **measures}},
        summary=(BUILDING_ALONE, *affordability(outcome, cash, savings)) if outcome else (),
        schedule=builds,
        cash=cash,
        options=tuple(comparison.options),
        verdict=comparison.verdict,
        _heading=comparison.heading,
        _card=layout_game.drawn_card(scenario),
    )


def _payable(outset: Outset, request: Request, plan: Plan) -> Plan:
    return replace(plan, outcome=spread(outset, request, plan.outcome)) if plan.outcome else plan


def _rank(scenario: Scenario, keys: LayoutKeys, budget: Budget) -> LayoutResult:
    """The answer for the best of several cards."""
    tried: dict[str, tuple[Scenario, Outset, Plan]] = {}
    worths = {}
    for done, (name, card) in enumerate(keys.cards.items()):
        own = with_defaults(replace(scenario, game=replace(scenario.game, card=card)))
        outset, request = Outset(own.rules(), own.position), request_for(own, keys)
        share = budget.share(1 / (len(keys.cards) - done))
        met = comparing.meeting_the_card(outset, request, share.share(0.6))
        tried[name] = own, outset, _payable(outset, request, met)
        worths[name] = options.worth(outset, request, tried[name][2], share)
    ranking = options.ranked(worths, comparing.popularity_price(outset))
    own, outset, plan = tried[ranking.options[0].label]
    if plan.outcome is None:
        plan = (
            Plan("impossible", reasons=("none of the cards can be met",))
            if ranking.complete
            else Plan("unknown", notes=plan.notes)
        )
    return _result(own, outset.book, plan, ranking)


def _answer(
    asked: Scenario, keys: LayoutKeys, budget: Budget, frontier: bool, top: int, worth: bool
) -> LayoutResult:
    scenario = with_defaults(asked)
    outset, request = Outset(scenario.rules(), scenario.position), request_for(scenario, keys)
    more = frontier or worth or top > 1
    plan = _payable(outset, request, layout_plan(outset, request, budget.share(0.4) if more else budget))
    if plan.status == "impossible" or plan.reasons:
        return _result(scenario, outset.book, *options.explained(outset, request, plan, budget))
    comparison = Comparison()
    if frontier:
        comparison = options.frontier(outset, request_for(asked, keys), budget)
    elif worth:
        meets = plan.outcome is None or plan.outcome.quantities.name("card_met") is True
        met = plan if meets else comparing.meeting_the_card(outset, request, budget.share(0.5))
        comparison = options.worth(outset, request, met, budget)
    elif top > 1 and plan.outcome:
        comparison = options.top(outset, request, plan, top, budget)
    return _result(scenario, outset.book, plan, comparison)


def _keys(scenario: Scenario, frontier: bool, top: int, worth: bool, game: bool) -> LayoutKeys:
    """The file's layout keys, once the question is seen to make sense."""
    keys = read_layout_keys(scenario)
    if top < 1:
        raise ScenarioError(f"--top {top} asks for no layout", "Give 1 or more.")
    if frontier + (top > 1) + (worth or bool(keys.cards)) > 1:
        raise ScenarioError(
            "one run makes one comparison", "Choose among --frontier, --top, --worth and 'dealt cards'."
        )
    if worth and not (scenario.game.card or keys.cards):
        raise ScenarioError("--worth needs a card", "Add 'card', and 'urban design' to expansions.")
    if game and (frontier or top > 1):
        raise ScenarioError("--frontier and --top compare clinics, not games", "Leave out --game, or those.")
    return keys


def layout(
    scenario: Source,
    *,
    frontier: bool = False,
    top: int = 1,
    worth: bool = False,
    game: bool = False,
    samples: int | None = None,
    time_limit: float | None = None,
    rules: Path | None = None,
    budget: Budget | None = None,
    seat: str | None = None,
    what_matters: bool = False,
) -> LayoutResult:
    """The best clinic and its schedule. `frontier`, `top` or `worth` adds other clinics, as `options`.

    With `game`, the answer is a whole game that meets the card, paid for with the player's own money.
    With `samples` too, or where draws are typed, it is the next action of such a game.
    """
    budget = budget or Budget(time_limit)
    scenario = asked = load(scenario, rules)
    if scenario.stepped or seat is not None:
        blind = samples is not None or (game and asked.typed)
        if not isinstance(found := seated(scenario, seat, blind), Scenario):
            return LayoutResult(**fields_of(found))
        scenario = found
    if samples is not None and not game:
        raise ScenarioError("--samples needs --game", "A layout that only builds draws nothing.")
    if game and samples is None and asked.typed:
        samples = layout_advice.LIVE_SAMPLES
    if what_matters and samples is not None:
        raise ScenarioError(
            "--what-matters needs a whole play, and unknown draws give one action", "Leave it out."
        )
    if game and not asked.stepped:
        scenario = from_setup(dealt_anew(scenario, None))
    if what_matters:
        from .matters import of_a_search

        def search(asked: Scenario, share: Budget) -> LayoutResult:
            return layout(asked, frontier=frontier, top=top, worth=worth, game=game, budget=share)

        return of_a_search(
            scenario, search, budget, lambda asked, share: layout(asked, game=game, budget=share), not game
        )
    with blaming(scenario):
        keys = _keys(scenario, frontier, top, worth, game)
        if budget.left() == float("inf"):
            usual = layout_game.SECONDS if samples is None else layout_advice.SECONDS
            usual += layout_game.SECONDS_TO_COMPARE * (worth or bool(keys.cards))
            budget = budget.share(seconds=usual if game else DEFAULT_SECONDS)
        scenario = scenario if game else prepared(scenario, keys)
        try:
            if samples is not None:
                return layout_advice.advised_layout(asked, scenario, keys, seat, worth, samples, budget)
            if game:
                return layout_game.game_layout(scenario, keys, worth, budget)
            if keys.cards:
                return _rank(scenario, keys, budget)
            return _answer(scenario, keys, budget, frontier, top, worth)
        except Illegal as fault:
            return LayoutResult(**fields_of(refused(scenario, scenario.rules(), fault)))
