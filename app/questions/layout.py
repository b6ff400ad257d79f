"""The best clinic for an Urban Design card or other requirements."""

from __future__ import annotations

from dataclasses import replace

from clinic_solver.model.declarations.rules import Rules
from clinic_solver.scenarios.reading.card import card_drawing
from clinic_solver.scenarios.reading.layout import LayoutKeys, read_layout_keys
from clinic_solver.solvers.layout.request import Request
from clinic_solver.solvers.layout.unsatisfiable import reasons

from ..answers import Path, Source, blaming, fields_of, load, refused, searched
from ..model.budget import Budget
from ..model.errors import Illegal, ScenarioError
from ..scenarios.scenario import Scenario
from ..solvers.layout import comparing
from ..solvers.layout.any_play import layout_plan
from ..solvers.layout.outset import Outset
from ..solvers.plan import Plan
from . import layout_options as options
from .layout_asking import prepared, request_for, with_defaults
from .layout_options import Comparison
from .layout_results import LayoutResult, measured, schedule
from .records import seated

DEFAULT_SECONDS = 120
_EXPLAINING_SECONDS = 20  # each for the reasons and for the nearest clinic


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
    card = scenario.game.card
    return LayoutResult(
        **{**fields_of(result), "values": {**result.values, **measures}},
        schedule=tuple(schedule(outcome)) if outcome else (),
        options=tuple(comparison.options),
        _heading=comparison.heading,
        _card=tuple(card_drawing(card, scenario.game.board)) if card else (),
    )


def _explained(
    scenario: Scenario, request: Request, outset: Outset, plan: Plan, budget: Budget
) -> LayoutResult:
    """For a request that building cannot meet: why not, and the nearest clinic."""
    if not plan.reasons:
        share = budget.share(0.6, seconds=_EXPLAINING_SECONDS)
        plan = replace(plan, reasons=reasons(outset, replace(request, any_play=True), share))
    nearest = options.nearest(outset, request, budget.share(seconds=_EXPLAINING_SECONDS))
    return _result(scenario, outset.book, plan, nearest)


def _rank(scenario: Scenario, keys: LayoutKeys, budget: Budget) -> LayoutResult:
    """The answer for the best of several cards."""
    tried: dict[str, tuple[Scenario, Outset, Plan]] = {}
    worths = {}
    for done, (name, card) in enumerate(keys.cards.items()):
        own = with_defaults(replace(scenario, game=replace(scenario.game, card=card)))
        outset, request = Outset(own.rules(), own.position), request_for(own, keys)
        share = budget.share(1 / (len(keys.cards) - done))
        tried[name] = own, outset, comparing.meeting_the_card(outset, request, share.share(0.6))
        worths[name] = options.worth(outset, request, tried[name][2], share)
    ranking = options.ranked(worths, comparing.popularity_price(outset))
    own, outset, plan = tried[ranking.options[0].label]
    if plan.outcome is None:
        status, why = (
            ("impossible", ("none of the cards can be met",)) if ranking.complete else ("unknown", ())
        )
        plan = Plan(status, reasons=why)
    return _result(own, outset.book, plan, ranking)


def _answer(
    asked: Scenario, keys: LayoutKeys, budget: Budget, frontier: bool, top: int, worth: bool
) -> LayoutResult:
    scenario = with_defaults(asked)
    outset, request = Outset(scenario.rules(), scenario.position), request_for(scenario, keys)
    more = frontier or worth or top > 1
    plan = layout_plan(outset, request, budget.share(0.4) if more else budget)
    if plan.status == "impossible" or plan.reasons:
        return _explained(scenario, request, outset, plan, budget)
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


def layout(
    scenario: Source,
    *,
    frontier: bool = False,
    top: int = 1,
    worth: bool = False,
    time_limit: float | None = None,
    rules: Path | None = None,
    budget: Budget | None = None,
    seat: str | None = None,
    what_matters: bool = False,
) -> LayoutResult:
    """The best clinic and its schedule. `frontier`, `top` or `worth` adds other clinics, as `options`."""
    budget = budget or Budget(time_limit)
    if budget.left() == float("inf") and not what_matters:
        budget = budget.share(seconds=DEFAULT_SECONDS)
    scenario = load(scenario, rules)
    if scenario.stepped or seat is not None:
        if not isinstance(found := seated(scenario, seat), Scenario):
            return LayoutResult(**fields_of(found))
        scenario = found
    if what_matters:
        from .matters import of_a_search

        def search(asked: Scenario, share: Budget) -> LayoutResult:
            return layout(asked, frontier=frontier, top=top, worth=worth, budget=share)

        return of_a_search(
            scenario, search, budget, lambda asked, share: layout(asked, budget=share), funded=True
        )
    with blaming(scenario):
        keys = read_layout_keys(scenario)
        if top < 1:
            raise ScenarioError(f"--top {top} asks for no layout", "Give 1 or more.")
        if frontier + (top > 1) + (worth or bool(keys.cards)) > 1:
            raise ScenarioError(
                "one run makes one comparison", "Choose among --frontier, --top, --worth and 'dealt cards'."
            )
        if worth and not (scenario.game.card or keys.cards):
            raise ScenarioError("--worth needs a card", "Add 'card', and 'urban design' to expansions.")
        scenario = prepared(scenario, keys)
        try:
            return (
                _rank(scenario, keys, budget)
                if keys.cards
                else _answer(scenario, keys, budget, frontier, top, worth)
            )
        except Illegal as fault:
            return LayoutResult(**fields_of(refused(scenario, scenario.rules(), fault)))
