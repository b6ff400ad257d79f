"""Reads the page's requests, and turns each question into a call of one public function."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from flask import abort, request

import clinic_solver
from clinic_solver.scenarios.reading.keys import all_goals, keys_of

from ..model.budget import Budget
from ..model.errors import ScenarioError
from ..questions import puzzle
from ..results import Result
from ..scenarios.library import BOX_FILE, bundled
from ..scenarios.scenario import Scenario
from .edits import seat_of
from .files import Box, box_file, changed, read, read_box
from .playing import move_played, stepped_to
from .searches import Ask
from .view import about_layout

T = TypeVar("T")
LONGEST_SEARCH = 3600
LONGEST_PLAY = 99_999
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

    def texts(self, name: str) -> list[str]:
        return [str(item) for item in self.get(name, list[object]())]

    @property
    def box(self) -> Box:
        return read_box(self.get("box", ""))

    @property
    def scenario(self) -> Scenario:
        return read(self.get("text", ""), self.box)

    @property
    def at(self) -> int:
        """How many sentences of the play lead to the position on the board: by default, all."""
        return self.number("at", LONGEST_PLAY, 0, LONGEST_PLAY)

    def seat(self, scenario: Scenario) -> str | None:
        return seat_of(scenario, self.get("seat", "")) or None


def this_request() -> Asked:
    try:
        fields = request.get_json()
    except RecursionError:
        fields = None
    if not isinstance(fields, dict):
        abort(400, "the request is not a JSON object")
    return Asked(fields)


def _unexpected(scenario: Scenario) -> Scenario:
    """A click leaves the file's `expect` behind, so only Check holds an answer against it."""
    if scenario.stepped:
        seats = {name: replace(seat, expect=()) for name, seat in scenario.seats.items()}
        return replace(scenario, expect=(), seats=seats)
    return replace(scenario, expect=(), play=())


def _check(asked: Asked) -> Ask:
    scenario, readings = asked.scenario, asked.get("readings", False)
    if scenario.expect and not scenario.play and (scenario.objectives or scenario.require):
        note = "The file has no play, so what it expects is for a search to reach, and was not tested."
        scenario = replace(scenario, expect=(), notes=(*scenario.notes, note))
    matters = asked.get("matters", False)
    return lambda _: clinic_solver.check(scenario, readings=readings, what_matters=matters)


def _solve(asked: Asked) -> Ask:
    scenario = _unexpected(asked.scenario)
    seat, matters = asked.seat(scenario), asked.get("matters", False)
    return lambda budget: clinic_solver.solve(scenario, budget=budget, seat=seat, what_matters=matters)


def _prove(asked: Asked) -> Ask:
    scenario = asked.scenario
    return lambda budget: clinic_solver.prove(scenario, budget=budget)


def _new_game(asked: Asked, kept: Collection[str] = ()) -> dict[str, Any]:
    """The changes that leave only what was agreed before the game. A whole table becomes one seat's game."""
    scenario = asked.scenario
    changes: dict[str, Any] = dict.fromkeys(set(scenario.nodes) - _OF_THE_GAME - set(kept))
    if seat := asked.seat(scenario):
        changes["players"] = len(scenario.seats)
        if card := scenario.seats[seat].nodes.get("card"):
            changes["card"] = card.raw
    return changes


def _layout(asked: Asked) -> Ask:
    """The file's card, on a new game unless `keep`: a whole game, the file's own aim, or a usual one."""
    from ..questions.layout_advice import LIVE_SAMPLES  # the solvers are slow to load

    changes = {} if asked.get("keep", False) else _new_game(asked, _OF_THE_QUESTION)
    aim, matters = asked.get("aim", "file"), asked.get("matters", False)
    game = aim in ("game", "worth")
    if game:
        changes |= dict.fromkeys(("maximize", "minimize", "until"))
        changes |= {} if about_layout(asked.scenario) else {"require": None}  # that was for another search
    elif aim != "file":
        require = ["card_met", "reachable", f"working_rooms >= {asked.number('rooms', 1, 0, 99)}"]
        objectives = None if aim == "cheapest" else ["layout_score", "-cost"]  # cheapest is layout's default
        changes |= {"require": require, "maximize": objectives, "minimize": None}
    scenario = _unexpected(read(changed(asked.get("text", ""), changes), asked.box))
    seat = asked.seat(scenario)
    samples = LIVE_SAMPLES if game and scenario.stepped else None  # a game under way must not peek
    return lambda budget: clinic_solver.layout(
        scenario,
        game=game,
        worth=aim == "worth",
        samples=samples,
        budget=budget,
        seat=seat,
        what_matters=matters,
    )


def _solitaire(asked: Asked) -> Ask:
    goal, seed, box = asked.get("goal", ""), asked.number("seed", 1, 0, 999_999_999), asked.box
    if goal not in all_goals():
        raise ScenarioError(f"unknown goal '{goal[:80]}'", "Choose one from the list.")
    own = asked.get("expansions", False)  # the open file's game, card and all
    changes = _new_game(asked) if own else {}
    changes |= {"players": None, "rivals": None, "specials": None}
    changes |= {"title": all_goals()[goal][0].title, "goal": goal, "step": "setup", "seed": seed}
    scenario = read(changed(asked.get("text", "") if own else "format: 1\n", changes), box)
    scenario = replace(scenario, notes=tuple(note for note in scenario.notes if "goal" in note))
    return lambda budget: clinic_solver.solitaire(scenario, budget=budget)


def _audit(asked: Asked) -> Ask:
    names, box = asked.texts("expansions"), asked.box

    def ask(budget: Budget) -> Result:
        with box_file(box) as path:
            result = clinic_solver.audit(names, rules=path, budget=budget)
        return replace(result, rules_file=BOX_FILE if box else None)

    return ask


def bundled_puzzle(name: str, box: Box) -> Scenario:
    if (path := bundled("puzzles").get(name)) is None:
        raise ScenarioError(f"unknown puzzle '{name[:80]}'", "Choose one from the list.")
    return read(path.read_text(encoding="utf-8"), box)


def _puzzle(asked: Asked) -> Ask:
    """So many steps of the solution; or, with none asked for, the grade of the play on the board."""
    scenario, steps = bundled_puzzle(asked.get("puzzle", ""), asked.box), asked.number("steps", 0, 0, 999)
    if steps:
        return lambda budget: puzzle.hints(scenario, steps, budget)
    played = stepped_to(clinic_solver.play(asked.scenario), asked.at).result().play
    return lambda budget: puzzle.graded(scenario, "\n".join(played), budget=budget)


def _hint(asked: Asked) -> Ask:
    """If the play goes on from the position, its move is valued beside the best."""
    line = clinic_solver.play(replace(asked.scenario, notes=()))  # what the file left out is on the board
    game, move = move_played(line, stepped_to(line, asked.at))
    return lambda budget: game.hint(budget=budget, move=move)


def _review(asked: Asked) -> Ask:
    scenario = replace(asked.scenario, notes=())
    return lambda budget: clinic_solver.review(scenario, budget=budget)


_QUESTIONS: dict[str, Callable[[Asked], Ask]] = {
    "check": _check,
    "solve": _solve,
    "prove": _prove,
    "layout": _layout,
    "solitaire": _solitaire,
    "hint": _hint,
    "review": _review,
    "audit": _audit,
    "puzzle": _puzzle,
}


def question(asked: Asked) -> Ask:
    if (name := asked.get("question", "")) not in _QUESTIONS:
        raise ScenarioError(f"unknown question '{name[:40]}'", f"Ask one of: {', '.join(_QUESTIONS)}.")
    return _QUESTIONS[name](asked)
