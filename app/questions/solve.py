"""The best play from a position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.question import BEST_SCORE, Objective

from ..answers import Path, Source, blaming, load, refused, searched
from ..model.budget import Budget
from ..model.errors import Illegal, ScenarioError
from ..results import Result
from ..scenarios.scenario import Scenario
from ..solvers.plan import Plan
from .plans import followable

DEFAULT_SECONDS = 60
UNUSED_PLAY = "The file's play was not used: solve searches afresh. 'clinic puzzle --reply' grades a play."


def _several_rounds(scenario: Scenario) -> bool:
    return (scenario.until or 0) > scenario.position.round and scenario.position.step != "end"


def plans(
    scenario: Scenario, rules: Rules, objectives: Sequence[Objective], budget: Budget
) -> Iterator[Plan]:
    """The plays, best first, from the solver for the question's span. Several rounds get only one."""
    position, until = scenario.position, scenario.until
    question = (rules, position, scenario.require, objectives)
    if until is not None and _several_rounds(scenario):
        from ..solvers.actions.rounds import best_rounds

        return iter([best_rounds(*question, until, budget)])
    if budget.seconds is None:
        budget = budget.share(seconds=DEFAULT_SECONDS)
    if position.step in ("setup", "actions"):
        from ..solvers.actions.best import action_plans

        return action_plans(*question, budget)
    from clinic_solver.solvers.round.best import round_plans

    return round_plans(*question, budget)


def best_play(scenario: Scenario, rules: Rules, budget: Budget) -> Plan:
    return next(plans(scenario, rules, scenario.objectives or BEST_SCORE, budget))


def _with_matters(scenario: Scenario, samples: int | None, budget: Budget) -> Result:
    from .matters import of_a_search

    if samples is not None:
        raise ScenarioError(
            "--what-matters needs a whole play, and --samples gives one action", "Choose one."
        )
    return of_a_search(scenario, lambda asked, share: solve(asked, budget=share), budget)


def solve(
    scenario: Source,
    *,
    time_limit: float | None = None,
    rules: Path | None = None,
    samples: int | None = None,
    budget: Budget | None = None,
    seat: str | None = None,
    what_matters: bool = False,
) -> Result:
    """The best play to the end of the round, or of round `until`.

    With `samples`, the draws are unknown, and the answer is one next action for that many deals.
    At a whole table the play is for one `seat`. `what_matters` also ranks the assumptions.
    """
    budget = budget or Budget(time_limit)
    scenario = load(scenario, rules)
    if samples is not None and not what_matters:
        from .samples import in_progress, sampled

        if state := in_progress(scenario, seat):
            return sampled(scenario, samples, budget, state)
    if scenario.stepped or seat is not None:
        from .resuming import in_an_action, seated

        if samples is None and not what_matters and (begun := in_an_action(scenario, seat)):
            from .open_action import from_open_action

            with blaming(scenario):
                return from_open_action(*begun, budget)
        if isinstance(found := seated(scenario, seat, blind=samples is not None), Result):
            return found
        scenario = found
    if what_matters:
        return _with_matters(scenario, samples, budget)
    if samples is not None:
        from .samples import sampled

        return sampled(scenario, samples, budget)
    book = scenario.rules()
    with blaming(scenario):
        try:
            plan = best_play(scenario, book, budget)
        except Illegal as fault:
            return refused(scenario, book, fault)
        notes = (*plan.notes, UNUSED_PLAY) if scenario.play else plan.notes
        told = followable if _several_rounds(scenario) else searched
        return told(scenario, book, replace(plan, notes=notes))
