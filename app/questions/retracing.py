"""A record as the moves that were made in it, one by one, however loosely it was written."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from clinic_solver.model.base.actions import ACTION, NEXT, PASS
from clinic_solver.model.base.setup import PLACE, TAKE_BONUS
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.record import Opening, Said
from clinic_solver.model.referee.state import State, checked
from clinic_solver.model.state.position import STEPS

from .hints import turn_is_over

When: TypeAlias = tuple[int, int, int]  # the round, the step, and in Actions the number of the action


class PastMove(NamedTuple):
    at: int  # how many sentences of the record come before it
    before: State
    after: State


def _when(state: State) -> When:
    table = state.run.table
    number = len(state.began.table.done) + (state.run.stage == "choose")
    return table.round, STEPS.index(table.step), number * (table.step == "actions")


def _decisions(end: State, seat: str) -> deque[tuple[When, Decision]]:
    """All that a seat decided, defaults too, in an order in which it can be said."""

    def order(entry: tuple[When, Decision]) -> tuple[When, int]:
        when, form = entry[0], entry[1].form
        rank = 0 if form.step == "any" else {PLACE: 1, TAKE_BONUS: 2}.get(form, 3)
        return when, rank * (STEPS[when[1]] == "setup")

    start = end.run.starts[seat]
    actions, found = {start.round: len(start.done)}, []
    for taken in end.run.readers[seat].taken:
        actions[taken.round] = actions.get(taken.round, 0) + (taken.decision.form is ACTION)
        number = max(actions[taken.round], 1) * (taken.step == "actions")
        passed = taken.decision == ACTION(word=PASS) and not taken.decision.line  # 'next' says it
        if not (taken.decision.form.chance or passed):
            found.append(((taken.round, STEPS.index(taken.step), number), taken.decision))
    return deque(sorted(found, key=order))


def turns(opening: Opening, record: Sequence[Said]) -> Iterator[PastMove]:
    """Each finished set-up, action, Move, Business and Admin. Raises `Illegal` if the record is."""
    numbered = [said._replace(decision=replace(said.decision, line=n)) for n, said in enumerate(record, 1)]
    end, state, at = checked(opening, numbered), State(opening), 0
    left = {seat: _decisions(end, seat) for seat in opening.positions}
    draws = [
        said.decision for said in numbered if said.decision.form.chance for _ in range(said.decision.count)
    ]
    closed = end.over or end.run.stage == "appointments" or bool(end.odds and end.run.stage != "choose")
    while (
        record
        and state.stop
        and (end.over or _when(state) < _when(end) or (closed and _when(state) == _when(end)))
    ):
        if state.seat is None:
            pairs = ((draw, said) for draw in draws for said in state.odds if draw.describes(said.decision))
            if not (drawn := next(pairs, None)):
                return
            draws.remove(drawn[0])
            state, at = state.after(drawn[1]), max(at, drawn[0].line or 0)
            continue
        start, seat, lines = state, state.seat, []
        while not turn_is_over(start, state) and _when(state) == _when(start):
            while left[seat] and left[seat][0][0] < _when(start):
                left[seat].popleft()
            if left[seat] and left[seat][0][0] == _when(start):
                decision = left[seat].popleft()[1]
                lines += [decision.line] if decision.line else []
            else:
                decision, last = NEXT(), max([at, *lines])
                lines += [last + 1] * (last < len(record) and record[last].decision.form is NEXT)
            state = state.after(Said(seat, decision))
        yield PastMove(min(lines, default=at + 1) - 1, start, state)
        at = max([at, *lines])
