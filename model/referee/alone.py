"""One seat's action as a game of its own, for a search or a trial that no other seat has a part in."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from clinic_solver.model.base.actions import PASS
from clinic_solver.model.base.whole_table import acting_order
from clinic_solver.model.declarations.kinds import Counter
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.terms import known

from .reader import Stop
from .record import SOLO, Opening, Said
from .run import Run
from .state import State


def is_acting(state: State, seat: str) -> bool:
    """Whether the seat has chosen an action, all have been revealed, and it has yet to close its own."""
    if state.run.stage != "deeds" or state.stop is None:
        return False
    tables = state.run.seats.in_order()
    order, action = acting_order(tables), tables[seat].action
    return action is not None and action.name != PASS and order.index(seat) >= order.index(state.stop.seat)


def alone(state: State, seat: str) -> State:
    """For a seat that is to choose its action, or is acting. The others are its `rivals`, and do no more.

    The game opens where the action began, but with the shared boards as the seat found them.
    """
    run = Run(state.opening)
    run.add(state.record)
    before = run.copy()
    while run.place != state.began.place:
        before = run.copy()
        run.advance()
    if choosing := run.stage == "choose":
        before = run.copy()
    else:
        run.readers[seat].window, run.readers[seat].rest = [], []
        with suppress(Stop):
            run.advance()
    own, boards = before.seats.at(seat).position(), run.seats.at(seat)
    shared = {c.name: known(boards[c]) for c in boards.rules.all(Counter) if c.on_boards and boards[c]}
    position = replace(own, piles=boards.position().piles, counters={**own.counters, **shared})
    since = state.run.readers[seat].taken[len(before.readers[seat].taken) :]
    record = [Said(SOLO, taken.decision) for taken in since if not (choosing and taken.default)]
    return State(Opening(Rules(boards.game, boards.rules.pages[0]), {SOLO: position}), record)
