"""From a scenario to its frames, with the referee's verdict on what they show."""

from __future__ import annotations

from dataclasses import dataclass, field, fields, replace

from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import counted

from ..answers import answer, blaming, refused
from ..model.base.movement import Node
from ..model.errors import ScenarioError
from ..questions.check import check
from ..questions.route import route
from ..results import Result
from ..scenarios.scenario import Scenario
from .frames import Frame, Way, still, story
from .records import record_story
from .terminal import frame_lines


@dataclass(frozen=True, kw_only=True)
class Shown(Result):
    drawing: tuple[str, ...] = ()  # the lines that the terminal shows
    picture: str | None = None  # the SVG file that was written
    _frames: tuple[Frame, ...] = field(default=(), repr=False, compare=False)


def _lines(frames: list[Frame]) -> tuple[str, ...]:
    lines = []
    for frame in frames:
        heading = ": ".join(filter(None, (frame.heading, frame.totals)))
        lines += ["", f"== {heading} ==", *(f"  {text}" for text in frame.sentences), *frame_lines(frame)]
    return tuple(lines[1:])


def _shown(verdict: Result, frames: list[Frame]) -> Shown:
    common = {f.name: getattr(verdict, f.name) for f in fields(Result)}
    return Shown(**common, drawing=_lines(frames), _frames=tuple(frames))


def _plays(scenario: Scenario) -> bool:
    """A bare position is not played on by default. A ruling is, since the defaults may be its point."""
    return bool(scenario.play) or "ruling" in scenario.nodes


def _verdict(scenario: Scenario, frames: list[Frame]) -> Result:
    if _plays(scenario):
        return check(replace(scenario, expect=()))  # `expect` is for the commands that answer
    rules, faults = frames[0].rules, frames[0].faults
    return refused(scenario, rules, faults[0]) if faults else answer("legal", scenario, rules)


def _show_record(scenario: Scenario, only: int | None) -> Shown:
    """A game in progress, round by round. Of a whole table, each seat where the play stops."""
    seats = {name: replace(seat, expect=()) for name, seat in scenario.seats.items()}
    verdict = check(replace(scenario, expect=(), seats=seats))
    with blaming(scenario):
        rounds, last = record_story(scenario)
    if only is None:
        return _shown(verdict, last if seats else [*rounds, *last])
    frames = [frame for frame in rounds if frame.round == only]
    if not (frames := frames or [frame for frame in last if frame.position.round == only]):
        there = f"The play covers rounds {scenario.position.round} to {last[0].position.round}."
        raise ScenarioError(f"there is no round {only} to draw", there)
    return _shown(verdict, frames)


def show_play(scenario: Scenario, only: int | None = None) -> Shown:
    """The position and each round of its play, or `only` one round."""
    if scenario.stepped:
        return _show_record(scenario, only)
    with blaming(scenario):
        until = scenario.position.round if _plays(scenario) else 0
        frames = story(scenario.rules(), scenario.position, scenario.play, until)
        verdict = _verdict(scenario, frames)
        if only is None:
            return _shown(verdict, frames)
        rounds = {frame.round or frame.position.round: frame for frame in frames}
        if only not in rounds:
            there = f"It shows {counted(len(rounds), 'round')}: {', '.join(map(str, rounds))}."
            raise ScenarioError(f"there is no round {only} to draw", there)
        return _shown(verdict, [rounds[only]])


def show_route(scenario: Scenario, who: str, start: str, end: str, stretcher: bool = False) -> Shown:
    """The position, with the quickest way drawn on it."""
    found = route(scenario, who, start, end, stretcher=stretcher)
    frame = still(scenario.rules(), scenario.position)
    if found.legs:
        names = Names(frame.rules)

        def node(text: str) -> Node:
            return names.street(text) if " " in text and text not in frame.rules.zones else names.place(text)

        stops = map(node, (found.legs[0].start, *(leg.end for leg in found.legs)))
        traveller = f"{names.people(who)[0]}{' by stretcher' * stretcher}"
        frame = replace(frame, ways=(Way(traveller, tuple(stops), found.values["time"]),))
    return _shown(found, [frame])
