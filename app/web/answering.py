"""An answer as the page shows it: the JSON of the command line, with a picture for each step."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..model.errors import Disagreement, ScenarioError
from ..pictures.frames import Frame, still, story_of
from ..pictures.showing import show_play
from ..pictures.svg import svg
from ..pictures.terminal import frame_lines
from ..results import Result
from ..scenarios.scenario import Scenario
from ..scenarios.writing import scenario_text
from .files import read


def complaint(error: ScenarioError | Disagreement) -> dict[str, Any]:
    if isinstance(error, Disagreement):
        advice = "Your file is not at fault; please report it with the file."
        error = ScenarioError(f"clinic-solver has a bug: {error}", advice)
    return {"file": error.file, "line": error.line, "cause": error.cause, "suggestion": error.suggestion}


def _steps(frames: Sequence[Frame]) -> list[dict[str, Any]]:
    return [
        {
            "heading": frame.heading,
            "totals": frame.totals,
            "round": frame.round,
            "sentences": frame.sentences,
            "picture": svg([frame], words=False, among=frames),
            "drawing": "\n".join(frame_lines(frame)),
        }
        for frame in frames
    ]


def presented(result: Result, frames: Sequence[Frame] = ()) -> dict[str, Any]:
    """The frames of an answer that has a play come from its own replay."""
    steps, after = list(frames), None
    if outcome := result._outcome:
        frames = story_of(outcome)
        rules = frames[0].rules
        end = replace(still(rules, outcome.position), heading=f"After round {frames[-1].round}")
        steps = [*frames, end] if frames[-1].round else frames
        after = scenario_text(rules, outcome.position, title=result.title)
    elif result._text and (example := read(result._text, {})).position.clinic.tiles:  # a counterexample
        steps = frames = [still(example.rules(), example.position)]
    return {
        "result": result.to_json(),
        "steps": _steps(steps),
        "picture": svg(frames, result.title) if frames else None,
        "text": result._text,
        "after": after,
    }


def as_it_stands(scenario: Scenario) -> dict[str, Any]:
    """The position, and the play if the file has one."""
    shown = show_play(scenario)
    return presented(replace(shown, drawing=()), shown._frames)
