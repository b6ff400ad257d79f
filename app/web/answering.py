"""An answer as the page shows it: the JSON of the command line, with a picture for each step."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from clinic_solver.model.referee.table import Table

from ..answers import bound_in_words
from ..model.errors import Disagreement, ScenarioError
from ..pictures.frames import Frame, still, story_of
from ..pictures.showing import show_play
from ..pictures.svg import svg
from ..pictures.terminal import frame_lines
from ..questions.layout_results import LayoutResult
from ..questions.records import TableResult
from ..results import Result
from ..scenarios.scenario import Scenario
from ..scenarios.writing import scenario_text
from .clinics import progress
from .files import read
from .wording import for_the_page, in_words, without_commands


def complaint(error: ScenarioError | Disagreement) -> dict[str, Any]:
    if isinstance(error, Disagreement):
        blameless = "Your file is not at fault; please report it with the file."
        error = ScenarioError(f"clinic-solver has a bug: {error}", blameless)
    advice = without_commands(error.suggestion)
    return {"file": error.file, "line": error.line, "cause": error.cause, "suggestion": advice}


def _steps(frames: Sequence[Frame]) -> list[dict[str, Any]]:
    return [
        {
            "heading": frame.heading,
            "totals": frame.totals,
            "round": frame.round,
            "progress": progress(Table(frame.rules, frame.position)),
            "sentences": frame.sentences,
            "picture": svg([frame], words=False, among=frames),
            "drawing": "\n".join(frame_lines(frame)),
        }
        for frame in frames
    ]


def _data(result: Result) -> dict[str, Any]:
    data = result.to_json()
    for trial in (trial for matter in data.get("matters", ()) for trial in matter["trials"]):
        trial["effect"] = in_words(trial["effect"])
    for option in data.get("options", ()):
        option["remark"] = in_words(option["remark"])
    if "conditions" in data:
        data["conditions"] = [in_words(condition) for condition in data["conditions"]]
    return data | {name: for_the_page(data[name]) for name in ("notes", "reasons", "summary") if name in data}


def _limit(result: Result) -> str | None:
    bound = bound_in_words(result)
    return f"It is proven that {in_words(bound)}." if bound and result.status == "feasible" else None


def _clinic_alone(result: Result) -> list[Frame]:
    """Of a layout with no play of its own: how one deal ended, or the nearest that is possible."""
    if not isinstance(result, LayoutResult) or result._outcome:
        return []
    if result._finished:
        scenario, position = result._finished
        return [Frame(scenario.rules(), position, "The finished clinic, on one of the deals")]
    near = (option._outcome for option in result.options if option._outcome)
    return [Frame(outcome.table.rules, outcome.position, "The nearest clinic") for outcome in near]


def presented(result: Result, frames: Sequence[Frame] = ()) -> dict[str, Any]:
    """The frames of an answer that has a play come from its own replay."""
    steps, after = list(frames), None
    if alone := _clinic_alone(result):
        steps = frames = alone
    elif isinstance(result, TableResult) and result._text:  # a game in progress
        steps = frames = list(show_play(read(result._text, {}))._frames)
    elif outcome := result._outcome:
        frames = story_of(outcome)
        rules = frames[0].rules
        end = replace(still(rules, outcome.position), heading=f"After round {frames[-1].round}")
        steps = [*frames, end] if frames[-1].round else frames
        after = scenario_text(rules, outcome.position, title=result.title)
    elif result._text and (example := read(result._text, {})).position.clinic.tiles:  # a counterexample
        steps = frames = [still(example.rules(), example.position)]
    return {
        "result": _data(result),
        "limit": _limit(result),
        "steps": _steps(steps),
        "picture": svg(frames, result.title) if frames else None,
        "text": result._text,
        "after": after,
    }


def as_it_stands(scenario: Scenario) -> dict[str, Any]:
    """The position, and the play if the file has one."""
    shown = show_play(scenario)
    bare = replace(shown, _outcome=None, _saved=None) if scenario.stepped else shown
    return presented(replace(bare, drawing=()), shown._frames) | {"seated": bool(scenario.seats)}
