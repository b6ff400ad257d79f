"""The routes of a game in progress and of puzzles. As everywhere, the browser sends the file's text."""

from __future__ import annotations

from flask import Blueprint

from clinic_solver.model.text.words import counted

from ..model.base.admin import ROUNDS
from ..questions import puzzle
from ..questions.play import Game
from ..results import plain_data
from ..scenarios.puzzle_text import aims
from .asking import Asked, bundled_puzzle, this_request
from .clinics import Data
from .edits import edited
from .files import Box, changed, read
from .game_view import game_view
from .playing import (
    RecentGames,
    followed,
    move_played,
    opened,
    played_on,
    position_reached,
    stepped_to,
    with_real_draws,
)
from .wording import in_words

game_routes = Blueprint("game", __name__)
_recent = RecentGames()


def _at(asked: Asked, line: Game) -> Game:
    return stepped_to(line, asked.at, asked.get("onward", False))


def _written(line: Game, box: Box, notes: list[str]) -> str:
    """The file with a play that has changed."""
    text = line.text()
    if "expect" in line.scenario.nodes:
        notes.append("The file's 'expect' was removed, since its play has changed.")
        return changed(text, {"expect": None})
    _recent.keep(text, box, line)
    return text


@game_routes.post("/api/game")
def game() -> Data:
    """The game `at` so many sentences, after any `changes` to the file, and a `say` or `follow`."""
    asked = this_request()
    text, box, notes = asked.get("text", ""), asked.box, list[str]()
    if changes := asked.get("changes", dict[str, object]()):
        text = edited(text, changes, box)
    if asked.get("real_draws", False):
        text = with_real_draws(text, box)
    with _recent.lock:
        before = _recent.opened(text, box) if "follow" not in asked.fields else None
        if before is None:
            line, left = followed(text, box, asked.texts("follow"), asked.seat(read(text, box)) or "")
            shown = line
            rest = f"The last {counted(left, 'sentence')} of the answer must wait"
            notes += [f"{rest}: a draw or another player comes first."] * bool(left)
        elif sentences := asked.texts("say"):
            shown = _at(asked, before)
            shown = move_played(before, shown)[0] if asked.get("instead", False) else shown
            line, shown = played_on(before, shown, sentences)
        else:
            line, shown = before, _at(asked, before)
        text = text if line is before else _written(line, box, notes)
        return {"text": text, "game": game_view(line, shown), "notes": notes}


@game_routes.post("/api/game/position")
def position() -> Data:
    asked = this_request()
    line = opened(asked.get("text", ""), asked.box)
    return {"text": position_reached(_at(asked, line))}


@game_routes.get("/api/puzzles")
def puzzles() -> Data:
    return {"puzzles": plain_data(puzzle.catalogue().puzzles)}


@game_routes.get("/api/puzzles/<name>")
def posed(name: str) -> Data:
    """A puzzle without its answer."""
    scenario = bundled_puzzle(name, {})
    goal = ", then ".join(
        f"the {'most' if (aim.sign > 0) != str(aim.expression).startswith('-') else 'least'} "
        + in_words(str(aim.expression).removeprefix("-"))
        for aim in aims(scenario)
    )
    last = min(max(scenario.until or 0, scenario.position.round), scenario.rules().ask(ROUNDS))
    task = [f"Play to the end of round {last}{' for ' * bool(goal)}{goal}."]
    task += [f"Required: {in_words(str(condition))}." for condition in scenario.require]
    return {
        "text": changed(scenario.text, {"play": None, "expect": None}),
        "task": " ".join(task),
        "last": last,
        "draws": [line for line in puzzle.statement(scenario).text.splitlines() if line.startswith("Bag of")],
    }
