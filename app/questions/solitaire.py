"""A whole solo game that meets a goal."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace

from clinic_solver.model.declarations.procedures import Goal
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.table import Table
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import key, suggest
from clinic_solver.scenarios.reading.document import read_document
from clinic_solver.scenarios.reading.keys import all_goals
from clinic_solver.scenarios.reading.position import PositionReader

from ..answers import Path, Source, blaming, fields_of, load, refused
from ..model.base.admin import ROUNDS
from ..model.budget import Budget
from ..model.errors import Illegal, ScenarioError
from ..scenarios.library import bundled
from ..scenarios.scenario import Scenario
from .plans import PlanResult, followable

_OPERATORS = "<>=(_"


@dataclass(frozen=True)
class GoalEntry:
    id: str
    title: str
    supported: bool
    condition: str | None
    expansions: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class SolitaireResult(PlanResult):
    goals: tuple[GoalEntry, ...] = ()  # only when no goal was asked for


def _listed() -> SolitaireResult:
    goals = (goal for goal, _ in all_goals().values())
    entries = (GoalEntry(g.id, g.title, g.condition is not None, g.condition, g.expansions) for g in goals)
    return SolitaireResult(status="legal", title="Solitaire goals", goals=tuple(entries))


def _printed_goal(text: str) -> Goal | None:
    goals = (goal for goal, _ in all_goals().values())
    return next((goal for goal in goals if key(text) in (key(goal.id), key(goal.title))), None)


def _is_scenario(goal: Source) -> bool:
    if not isinstance(goal, str):
        return True
    named = goal == "-" or goal.endswith((".yaml", ".yml", ".json")) or goal in bundled()
    return named or "\n" in goal or os.path.isfile(goal)


def _new_game(goal: str, expansions: Sequence[str]) -> dict[str, object]:
    """The scenario for a printed goal, or for a condition of the user's own."""
    game: dict[str, object] = {"step": "setup", "expansions": list(expansions)}
    if printed := _printed_goal(goal):
        return {**game, "title": printed.title, "goal": printed.id}
    if not any(sign in goal for sign in _OPERATORS):
        hint = f"{suggest(goal, all_goals())} A condition such as 'score >= 100' or a file will do too."
        raise ScenarioError(f"unknown goal '{goal[:80]}'", hint)
    return {**game, "title": goal, "require": [parse(goal).text]}


def dealt_anew(scenario: Scenario, seed: int | None) -> Scenario:
    """A file's game from set-up, unless it gives a position, and with the seed that was asked for."""
    nodes, notes = dict(scenario.nodes), list[str]()
    fresh = bool(nodes) and not {"step", "clinic"} & set(nodes)
    if not nodes or not (fresh or seed is not None):
        return scenario
    if fresh:
        nodes |= read_document("step: setup", scenario.file).fields(["step"])
    scenario = replace(
        scenario, game=replace(scenario.game, seed=scenario.game.seed if seed is None else seed)
    )
    position = PositionReader(Names(scenario.rules()), nodes, notes).position()
    return replace(scenario, position=position, nodes=nodes, notes=tuple(notes) if fresh else scenario.notes)


def _scenario(goal: Source, seed: int | None, expansions: Sequence[str], rules: Path | None) -> Scenario:
    if isinstance(goal, str) and (_printed_goal(goal) or not _is_scenario(goal)):
        try:
            scenario = load({**_new_game(goal, expansions), "seed": seed or 0}, rules)
            for condition in scenario.require:
                condition.condition(Quantities(Table(scenario.rules(), scenario.position)))
        except ScenarioError as error:
            if error.file == "<text>":  # the lines are those of a file that the user never saw
                error.file = error.line = None
            raise
        return replace(scenario, file="", notes=tuple(n for n in scenario.notes if "goal" in n))
    if expansions:
        raise ScenarioError("a file names its own expansions", "List them under 'expansions' in the file.")
    return dealt_anew(load(goal, rules), seed)


def solitaire(
    goal: Source | None = None,
    *,
    seed: int | None = None,
    expansions: Sequence[str] = (),
    time_limit: float | None = None,
    rules: Path | None = None,
    budget: Budget | None = None,
) -> SolitaireResult:
    """The best solo game found that meets a goal; without one, the list of goals.

    `goal` is a printed goal's id, a condition such as `score >= 100`, or a scenario with `require`.
    """
    if goal is None:
        return _listed()
    budget = budget or Budget(time_limit)
    scenario = _scenario(goal, seed, expansions, rules)
    book = scenario.rules()
    until, objectives = scenario.until or book.ask(ROUNDS), scenario.objectives or BEST_SCORE
    if scenario.game.goal and until == book.ask(ROUNDS):
        scenario = replace(scenario, require=(*scenario.require, parse("goal_met")))
    from ..solvers.game import best_game

    with blaming(scenario):
        try:
            plan = best_game(book, scenario.position, scenario.require, objectives, until, budget)
        except Illegal as fault:
            return SolitaireResult(**fields_of(refused(scenario, book, fault)))
        return SolitaireResult(**fields_of(followable(replace(scenario, until=until), book, plan)))
