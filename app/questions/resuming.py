"""Where a search takes up a game in progress or a whole table: one seat of it, as a scenario of its own."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from clinic_solver.model.base.actions import ACTION, allowed, candidates, close_action
from clinic_solver.model.expressions.quantities import TALLIES, identifier
from clinic_solver.model.expressions.terms import Num
from clinic_solver.model.referee.alone import alone, is_acting
from clinic_solver.model.referee.knowledge import as_seen
from clinic_solver.model.referee.record import SOLO
from clinic_solver.model.referee.seats import Seats
from clinic_solver.model.referee.state import State, stops_early
from clinic_solver.model.referee.table import Table

from ..answers import blaming, refused
from ..model.catalogue import rules_for
from ..model.errors import Illegal, ScenarioError
from ..results import Result
from ..scenarios.reading.keys import keys_of
from ..scenarios.scenario import Scenario
from .records import must_rest, seat_named, whereabouts

FROM_THE_SEED = "Draws still to come were taken from the seed; 'clinic play --hint' assumes none."


def _stopped(scenario: Scenario) -> State | None:
    """The game where its play stops, if the play says where."""
    if not (scenario.play and (scenario.typed or stops_early(scenario.play))):
        return None
    return State(scenario.opening(), scenario.record())


def _can_do_more(state: State, seat: str) -> bool:
    table = state.run.copy().seats.at(seat)
    deeds = (deed for deed in candidates(table) if deed.form is not ACTION)
    return is_acting(state, seat) and any(allowed(table, deed) for deed in deeds)


def _start(own: State) -> Table:
    return Table(own.opening.rules, own.run.starts[SOLO])


def _resumed(scenario: Scenario, state: State, seat: str, blind: bool, notes: list[str]) -> Table:
    if blind and is_acting(state, seat):  # all that can still be done could be done from there
        notes.append(f"The search starts from the start of {whereabouts(state, seat)}, where the play stops.")
        return as_seen(_start(alone(state, seat)))
    if state.run.stage == "deeds" and not _can_do_more(state, seat):
        if blind:
            cause = f"{seat or 'the player'} has no more to do in this action, and the notepad draws next"
            raise ScenarioError(cause, "Ask again once the action is over.", file=scenario.file)
        close_action(table := state.run.copy().seats.at(seat).copy())
        notes.append(f"The search starts after {whereabouts(state, seat)}, where the play stops.")
        return table
    if state.run.stage in ("deeds", "appointments"):
        must_rest(scenario, state)
    begins = "" if state.resting else "the start of "
    notes.append(f"The search starts from {begins}{whereabouts(state)}, where the play stops.")
    table = state.began.copy().seats.at(seat)
    return as_seen(table) if blind else table


def _own(
    scenario: Scenario,
    seat: str,
    table: Table,
    sold: tuple[str, ...],
    tally: Mapping[str, Num],
    notes: list[str],
) -> Scenario:
    """`tally` holds the totals of the play before that table."""
    if scenario.typed:
        notes.append(FROM_THE_SEED)
    if len(scenario.seats) > 1:
        notes.append(f"This is for {seat}. The other seats were taken to do nothing more.")
    if sold:
        notes.append(f"Sold this round, and so taken as sold out: {', '.join(sold)}.")
    own = scenario.seats.get(seat)
    asked = {
        name for e in (*scenario.require, *(o.expression for o in scenario.objectives)) for name in e.names
    }
    notes += [
        f"'{identifier(name)}' counts from here on, without the {n} of the play so far."
        for name, n in tally.items()
        if n and name in TALLIES and identifier(name) in asked
    ]
    shared = {name: node for name, node in scenario.nodes.items() if name not in keys_of("table")}
    return replace(
        scenario,
        game=table.game,
        position=table.position(),
        expect=own.expect if own else scenario.expect,
        notes=(*scenario.notes, *notes),
        nodes=shared | dict(own.nodes if own else {}),
        lines={**scenario.lines, **{k.removeprefix(f"{seat} "): n for k, n in scenario.lines.items()}},
        play=(),
        said=(),
        seats={},
        sold=(),
        typed=False,
        text="",
    )


def one_seat(scenario: Scenario, name: str | None, blind: bool = False) -> Scenario:
    """One clinic, with the others as `rivals`. May raise `Illegal`.

    If `blind`, a game in progress keeps nothing that lies face down.
    """
    seat, notes = seat_named(scenario, name), list[str]()
    with blaming(scenario):
        if state := _stopped(scenario):
            table, sold = _resumed(scenario, state, seat, blind, notes), state.settled.seats.sold
        else:
            State(scenario.opening())  # every clinic must pass inspection
            notes += ["The file's play was not used: the search starts afresh."] * bool(scenario.play)
            table, sold = Seats(scenario.opening()).at(seat), scenario.sold
    return _own(scenario, seat, table, sold, table.tally, notes)


def seated(scenario: Scenario, name: str | None, blind: bool = False) -> Scenario | Result:
    """What `solve` and `layout` search from; or the answer, if the file is illegal already."""
    try:
        return one_seat(scenario, name, blind)
    except Illegal as fault:
        return refused(scenario, rules_for(scenario.game), fault)


def in_an_action(scenario: Scenario, name: str | None) -> tuple[Scenario, State] | None:
    """If the play stops in an action to which the seat could add: where that began, and its game since."""
    seat, state = seat_named(scenario, name), None
    with blaming(scenario), suppress(Illegal):
        state = _stopped(scenario)
    if not (state and _can_do_more(state, seat)):
        return None
    own = alone(state, seat)
    since = own.run.table.tally
    before = {name: n - since.get(name, 0) for name, n in state.run.seats.tables[seat].tally.items()}
    notes = [f"The search goes on from inside {whereabouts(state, seat)}. The totals include that action."]
    return _own(scenario, seat, _start(own), state.run.seats.sold, before, notes), own
