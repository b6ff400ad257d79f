"""The frames of a game in progress or a whole table."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from clinic_solver.model.referee.reader import Stop
from clinic_solver.model.referee.run import OVER, Run
from clinic_solver.model.referee.state import State, checked, stops_early
from clinic_solver.model.text.sentences import sentence

from ..model.errors import Illegal
from ..questions.records import whereabouts
from ..scenarios.scenario import Scenario
from .frames import Frame, newly_built, still, totals, ways_taken


def _titled(seat: str, text: str) -> str:
    return f"{seat}, {text}" if seat else f"{text[0].upper()}{text[1:]}"


def _after_move(opened: Run, before: Run, run: Run) -> list[Frame]:
    frames = []
    for seat, table in run.copy().seats.all().items():
        position = table.position()
        frames.append(
            Frame(
                table.rules,
                position,
                _titled(seat, f"round {table.round}, after Move"),
                totals(position),
                table.round,
                tuple(sentence(t.decision) for t in run.readers[seat].taken if t.round == table.round),
                newly_built(opened.seats.tables[seat].clinic, table.clinic),
                tuple(ways_taken(before.seats.at(seat), table)),
            )
        )
    return frames


def _standing(state: State) -> list[Frame]:
    where = "after the last round" if state.over else whereabouts(state)
    return [
        Frame(table.rules, position := table.position(), _titled(seat, where), totals(position))
        for seat, table in state.now.items()
    ]


def _refused(before: Run, fault: Illegal) -> list[Frame]:
    """Each seat as the stage began in which the referee refuses something."""
    frames = []
    for seat, table in before.seats.all().items():
        frame = still(table.rules, table.position())
        if before.stage != "load":
            frame = replace(frame, faults=(fault,) * fault.about.startswith(seat))
        frames.append(replace(frame, heading=_titled(seat, frame.heading[0].lower() + frame.heading[1:])))
    return frames


def record_story(scenario: Scenario) -> tuple[list[Frame], list[Frame]]:
    """Each seat after each round's Move, and each seat where the play stops."""
    record, state = scenario.record(), None
    with suppress(Illegal):  # the frames go as far as the referee does
        state = checked(scenario.opening(), record) if record else State(scenario.opening())
    run = Run(scenario.opening(), state.waits if state else stops_early(scenario.play))
    opened, before, rounds = run.copy(), run.copy(), list[Frame]()
    try:
        run.add(record)
        while run.stage != OVER and not (state and run.place == state.began.place):
            before = run.copy()
            run.advance()
            if before.stage == "move":
                rounds += _after_move(opened, before, run)
                opened = run.copy()
        if state is None:
            run.check_over()
    except Stop:
        pass
    except Illegal as fault:
        return rounds, _refused(before, fault)
    return rounds, _standing(state or State(scenario.opening()))
