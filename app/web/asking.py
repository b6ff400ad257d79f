"""Reads the page's requests, and turns each question into a call of one public function."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import clinic_solver
from clinic_solver.scenarios.reading.keys import all_goals, keys_of

from ..model.budget import Budget
from ..model.errors import ScenarioError
from ..results import Result
from ..scenarios.library import BOX_FILE
from ..scenarios.scenario import Scenario
from .files import Box, box_file, changed, read, read_box
from .searches import Ask

T = TypeVar("T")
LONGEST_SEARCH = 3600
_OF_THE_GAME = {"format", "title", "players", "board", "expansions", "specials", "rules", "rivals", "card"}
_OF_THE_QUESTION = {"require", "maximize", "minimize", "until", "seed", *keys_of("layout")}


@dataclass(frozen=True)
class Asked:
    fields: Mapping[str, object]

    def get(self, name: str, default: T) -> T:
        value = self.fields.get(name, default)
        if type(value) is not type(default):
            raise ScenarioError(f"the request's '{name}' has the wrong type", "Reload the page.")
        return value

    def number(self, name: str, default: int, least: int, most: int) -> int:
        value = self.fields.get(name, default)
        if type(value) is not int or not least <= value <= most:
            raise ScenarioError(f"'{name}' is out of range", f"Use a whole number from {least} to {most}.")
        return value

    @property
    def box(self) -> Box:
        return read_box(self.get("box", ""))

    @property
    def scenario(self) -> Scenario:
        return read(self.get("text", ""), self.box)


def _unexpected(scenario: Scenario) -> Scenario:
    """A click leaves the file's `expect` behind, so only Check holds an answer against it."""
    return replace(scenario, expect=(), play=())


def _check(asked: Asked) -> Ask:
    scenario, readings = asked.scenario, asked.get("readings", False)
    return lambda _: clinic_solver.check(scenario, readings=readings)


def _solve(asked: Asked) -> Ask:
    scenario = _unexpected(asked.scenario)
    return lambda budget: clinic_solver.solve(scenario, budget=budget)


def _prove(asked: Asked) -> Ask:
    scenario = asked.scenario
    return lambda budget: clinic_solver.prove(scenario, budget=budget)


def _layout(asked: Asked) -> Ask:
    """The file's card, on a new game unless `keep`, for the file's own aim or one of two usual ones."""
    changes: dict[str, Any] = {}
    if not asked.get("keep", False):
        changes = dict.fromkeys(set(asked.scenario.nodes) - _OF_THE_GAME - _OF_THE_QUESTION)
    if (aim := asked.get("aim", "file")) != "file":
        require = ["card_met", "reachable", f"working_rooms >= {asked.number('rooms', 1, 0, 99)}"]
        objectives = None if aim == "cheapest" else ["layout_score", "-cost"]  # cheapest is layout's default
        changes |= {"require": require, "maximize": objectives, "minimize": None, "dealt cards": None}
    scenario = _unexpected(read(changed(asked.get("text", ""), changes), asked.box))
    return lambda budget: clinic_solver.layout(scenario, budget=budget)


def _solitaire(asked: Asked) -> Ask:
    goal, seed, box = asked.get("goal", ""), asked.number("seed", 1, 0, 999_999_999), asked.box
    if goal not in all_goals():
        raise ScenarioError(f"unknown goal '{goal[:80]}'", "Choose one from the list.")
    more = [page.name for page in asked.scenario.game.expansions] if asked.get("expansions", False) else []

    def ask(budget: Budget) -> Result:
        with box_file(box) as path:
            result = clinic_solver.solitaire(goal, seed=seed, expansions=more, rules=path, budget=budget)
        return replace(result, rules_file=BOX_FILE if box else None)

    return ask


_QUESTIONS: dict[str, Callable[[Asked], Ask]] = {
    "check": _check,
    "solve": _solve,
    "prove": _prove,
    "layout": _layout,
    "solitaire": _solitaire,
}


def question(asked: Asked) -> Ask:
    if (name := asked.get("question", "")) not in _QUESTIONS:
        raise ScenarioError(f"unknown question '{name[:40]}'", f"Ask one of: {', '.join(_QUESTIONS)}.")
    return _QUESTIONS[name](asked)
