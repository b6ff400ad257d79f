"""Makes a puzzle from a seed: a position with one best play, which the greedy play misses."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from random import Random

from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.question import BEST_SCORE, Objective
from clinic_solver.model.expressions.terms import total
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.state.pieces import COLOURS
from clinic_solver.solvers.round.best import RoundSearch

from ..answers import Path, load
from ..model.base.care import TREAT
from ..model.budget import Budget
from ..model.errors import Illegal
from ..scenarios.puzzle_drafts import draft
from ..scenarios.scenario import Scenario
from ..scenarios.writing import scenario_text
from ..solvers.plan import gains
from .puzzle import PuzzleResult, is_unique, statement, steps_of
from .solve import plans

DEFAULT_SECONDS = 180
MOST_INCOME = tuple(Objective(parse(text)) for text in ("income", "-time", "money"))


def greedy(scenario: Scenario, budget: Budget) -> int | None:
    """The most that a greedy player can get of the first objective, if that is settled in time.

    For income, they treat the sickest patients that they can. For score, they take the most income.
    """
    rules, first = scenario.rules(), scenario.objectives[0]
    if scenario.objectives != MOST_INCOME:
        plan = next(plans(scenario, rules, [MOST_INCOME[0], first], budget))
        return gains(plan.outcome, [first])[0] if plan.outcome and plan.status == "optimal" else None
    search = RoundSearch(take_up(rules, scenario.position), scenario.require, [first])
    cares = [
        (decision.person, n) for decision, n in search.model.unknowns.variables() if decision.form is TREAT
    ]
    search.goals[:0] = [total(n for who, n in cares if who.level == c) for c in reversed(range(len(COLOURS)))]
    found = search.next(budget)
    return found.gains[-1] if found.status == "optimal" else None


def _as_file(scenario: Scenario, budget: Budget) -> str | None:
    """The scenario with its solution, if it is a puzzle."""
    rules, objectives = scenario.rules(), scenario.objectives
    found = plans(scenario, rules, objectives, budget)
    best = next(found)
    if best.outcome is None or best.status != "optimal":
        return None
    lesser = greedy(scenario, budget)
    if (
        lesser is None
        or lesser >= gains(best.outcome, objectives)[0]
        or not is_unique([best, next(found)], objectives)
    ):
        return None
    values = best.outcome.quantities.values()
    names = [name for objective in objectives for name in objective.expression.names]
    answer = {
        "maximize": [str(objective.expression) for objective in objectives],
        "play": list(steps_of(best.outcome)),
        "expect": {name: values[name] for name in names},
    }
    return scenario_text(scenario.rules(), scenario.position, (), scenario.title, answer)


def generated(
    seed: int,
    step: str = "move",
    expansions: Sequence[str] = (),
    budget: Budget | None = None,
    rules: Path | None = None,
) -> PuzzleResult:
    """Drafts positions until one is proved to be a puzzle, so a seed gives the same one on any machine."""
    budget = budget or Budget()
    budget = budget.share(seconds=DEFAULT_SECONDS) if budget.seconds is None else budget
    blank = load({"expansions": list(expansions), "seed": seed}, rules)
    for attempt in count():
        if budget.spent:
            break
        try:
            position = draft(blank.rules(), Random(f"puzzle {seed} {step} {attempt}"), step)
        except Illegal:
            continue
        aims = MOST_INCOME if step == "move" and seed % 2 else BEST_SCORE
        scenario = replace(blank, position=position, title=f"Puzzle {seed}", objectives=aims)
        budget.report(f"trying position {attempt + 1}")
        if text := _as_file(scenario, budget):
            return replace(statement(text), file="", unique=True, _saved=text)
    return PuzzleResult(status="unknown", notes=("No puzzle was found in the time. Try another seed.",))
