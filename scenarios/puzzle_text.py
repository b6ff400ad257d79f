"""A puzzle as plain text for a forum: the position and the task, and nothing of the answer."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from clinic_solver.model.base.bags import DOCTORS, PATIENTS
from clinic_solver.model.base.notepad import rows
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.question import BEST_SCORE, Objective
from clinic_solver.model.state.position import Position
from clinic_solver.model.text.words import counted

from .scenario import Scenario
from .writing import position_data

_TOLD_APART = ("format", "players", "board", "round", "step", "money", "popularity", "time", "seed", "deal")
_DRAWS_A_ROUND = 3  # for each row of the notepad


def aims(scenario: Scenario) -> tuple[Objective, ...]:
    """A puzzle with conditions and no objective is solved by any play that meets them."""
    return scenario.objectives or (() if scenario.require else BEST_SCORE)


def _listed(value: object) -> str:
    if isinstance(value, Mapping):
        return "; ".join(f"{name}: {_listed(item)}" for name, item in value.items())
    return ", ".join(map(_listed, value)) if isinstance(value, list | tuple) else str(value)


def _draws(rules: Rules, start: Position, last: int) -> Iterator[str]:
    rounds = last - start.round + (start.step in ("setup", "actions"))
    wanted = {
        PATIENTS: rounds * _DRAWS_A_ROUND * len(rows(rules)),
        DOCTORS: (last - start.round) * (rules.game.players + 1),
    }
    for bag, count in wanted.items():
        first = len(rows(rules)) + rules.game.players if start.step == "setup" else 0
        names = [str(piece).removesuffix(f" {bag.kind}") for piece in start.piles.get(bag.name, ())]
        if top := names[: count + first]:
            yield f"Bag of {bag.name}, from the top: {', '.join(top)}"


def _task(scenario: Scenario, last: int) -> Iterator[str]:
    start = scenario.position
    yield f"Play from {start.step.capitalize()} to the end of round {last}."
    if scenario.require:
        yield f"Required: {'; '.join(map(str, scenario.require))}."
    if objectives := aims(scenario):
        yield f"Goal: {', then '.join(map(str, objectives)).replace('maximize -', 'minimize ')}."


def puzzle_text(scenario: Scenario, rules: Rules, start: Position) -> str:
    """`start` has its cars parked. They are shown only if the file lists them."""
    game, last = rules.game, max(scenario.until or 0, start.round)
    lines = [" ".join(scenario.title.split()) or "A Clinic puzzle", ""]
    lines.append(
        f"{counted(game.players, 'player')}, a {game.board} board, round {start.round}. "
        f"${start.money}, {start.popularity} popularity, {start.time} time."
    )
    for name, value in position_data(rules, start).items():
        if name in _TOLD_APART or (name == "cars" and not scenario.position.cars):
            continue
        heading = {"notepad": "Notepad, left to right", "done": "Actions taken"}.get(name, name.capitalize())
        if isinstance(value, Mapping):
            lines += [f"{heading}:", *(f"  {place}: {_listed(item)}" for place, item in value.items())]
        else:
            lines.append(f"{heading}: {_listed(value)}")
    legend = "Columns run from A in the west, rows from 1 in the north; B2.1 is the first floor over B2."
    defaults = "Prices, wages and scores are clinic-solver's defaults, which may differ from your box."
    return "\n".join(
        [*lines, *_draws(rules, start, last), "", *_task(scenario, last), "", legend, defaults, ""]
    )
