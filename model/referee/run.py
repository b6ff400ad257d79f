"""A game played from its record, a stage at a time, so that it can be taken up again where a stage began."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from contextlib import ExitStack

from clinic_solver.model.base.actions import NEXT, PER_ROUND, act, close_action
from clinic_solver.model.base.admin import ROUNDS, moments
from clinic_solver.model.base.build import BUILD
from clinic_solver.model.base.setup import draw_display, open_clinic
from clinic_solver.model.base.whole_table import (
    ONE_SOLD,
    REORDERING,
    TURN_ORDER,
    acting_order,
    by_popularity,
)
from clinic_solver.model.declarations.procedures import MOMENTS, Moment
from clinic_solver.model.declarations.sharing import Reordering
from clinic_solver.model.errors import Illegal
from clinic_solver.model.state.position import STEPS, Position

from .completing import Completions
from .decisions import Decision
from .playing import next_round, take_up
from .reader import Reader, Stop
from .record import SOLO, Opening, Said
from .script import ROUND
from .seats import Seats
from .table import Table

OVER = "end"


class Run:
    """The stages are load, boards, clinics, choose, deeds, appointments, move, business, admin and end."""

    def __init__(self, opening: Opening, waits: bool = True) -> None:
        self.seats = Seats(opening)
        self.stage = "load"
        self.starts: dict[str, Position] = {}  # as inspected, every car parked
        self.only: tuple[str, ...] | None = None  # for a trial: the one seat whose Business is played
        self.readers = {
            seat: Reader(seat, self.table.round, opening.typed, waits) for seat in (*opening.positions, SOLO)
        }
        self._seat_readers()

    def _seat_readers(self) -> None:
        for seat, table in self.seats.tables.items():
            table.chooser = self.readers[seat]
            self.readers[seat].dealer = self.readers[SOLO]

    def copy(self) -> Run:
        other = copy.copy(self)
        other.seats = self.seats.copy()
        other.readers = {seat: reader.copy() for seat, reader in self.readers.items()}
        other._seat_readers()
        return other

    @property
    def table(self) -> Table:
        """The one with the shared boards. All are in the same round and step."""
        return self.seats.tables[self.seats.last]

    @property
    def place(self) -> tuple[int, int, str]:
        """The round, the number of its actions begun, and the stage."""
        return self.table.round, len(self.table.done), self.stage

    @property
    def tentative(self) -> bool:
        return any(reader.tentative for reader in self.readers.values())

    def add(self, record: Iterable[Said]) -> None:
        for seat, decision, _ in record:
            everyone = seat == SOLO and decision.form is ROUND
            for name in self.seats.order if everyone else (seat,):
                self.readers[name].add((decision,), self.table.round)

    def unplayed(self) -> list[Said]:
        return [Said(seat, d) for seat, reader in self.readers.items() for d in reader.unplayed()]

    def advance(self) -> None:
        """Plays one stage. Raises `Stop` if the record ends in it."""
        try:
            getattr(self, f"_{self.stage}")()
        except Illegal as fault:
            seat = self.seats.last
            fault.line = fault.line or self.readers[seat].blame(self.table, fault)
            if seat:
                fault.reason, fault.about = f"{seat}: {fault.reason}", f"{seat} {fault.about}"
            self.seats.rules.cite(fault.rule)
            raise

    def _enter(self, step: str) -> None:
        for table in self.seats.tables.values():
            table.step = step
            table.began = {place: dict(crowd) for place, crowd in table.people.items()}
        self.stage = {"setup": "boards", "actions": "choose"}.get(step, step)
        if step == "actions" and len(self.table.done) >= self.table.rules.number(PER_ROUND):
            self._leave_step()

    def _leave_step(self) -> None:
        after = STEPS[STEPS.index(self.table.step) + 1]
        for seat in self.seats.order:
            reader, table = self.readers[seat], self.seats.tables[seat]
            if reader.window:
                ended = self.seats.at(seat).copy(reader)
                if table.step == "actions" and (extra := reader.next(table, "actions")):
                    act(table, extra)  # refused: the round has no action left
                ended.step = after
                reader.check_spent(ended, round_over=after == OVER and not reader.admin_only)
            reader.close(table)
        self._enter(after)

    def _load(self) -> None:
        for seat, position in self.seats.opening.positions.items():
            table = take_up(self.seats.at(seat).rules, position, self.readers[seat])
            self.seats.tables[seat] = table
            self.starts = {**self.starts, seat: table.position()}
            for written in self.readers[seat].window:
                if written.form.step in STEPS[: STEPS.index(table.step)]:
                    reason = f"play resumes at {table.step}, after {written.form.step} (see 'step')"
                    raise Illegal(written.form.rule, reason, written.place, written.line)
        self._enter(self.table.step)

    def _boards(self) -> None:
        if self.seats.opening.draws_display:
            draw_display(self.table)
        self.seats.fire(Moment.BEFORE_NEW_GAME)
        self.seats.fire(Moment.NEW_GAME)
        self.stage = "clinics"

    def _clinics(self) -> None:
        for seat in reversed(self.seats.order):
            open_clinic(table := self.seats.at(seat))
            self.readers[seat].wait(table)
        self._leave_step()

    def _choose(self) -> None:
        seats = self.seats
        if not self.table.done:
            for reordering in seats.rules.all(Reordering) if len(seats.order) > 1 else ():
                seats.order = reordering.change(self.table, seats.order)
            with ExitStack() as stack:
                for seat, table in seats.tables.items():
                    table.started = True
                    stack.enter_context(self.readers[seat].opening(table))
                seats.fire(Moment.ROUND_START)
        for seat in seats.order:
            act(table := seats.at(seat), self.readers[seat].action(table))
        self.stage = "deeds"

    def _deeds(self) -> None:
        for seat in acting_order(self.seats.in_order()):
            reader, table = self.readers[seat], self.seats.at(seat)
            while decision := reader.deed(table):
                self._do(seat, decision)
            reader.wait(table)
            reader.close(table)
        self.stage = "appointments"

    def _do(self, seat: str, decision: Decision) -> None:
        seats, table = self.seats, self.seats.tables[seat]
        kind = table.rules.tiles[str(decision.thing)] if decision.form is BUILD else None
        scarce = len(seats.order) > 1 and kind and kind.once_a_round
        if scarce:
            reason = f"this round's {decision.thing} has been sold"
            table.require(
                decision.thing not in seats.sold, table.rules.cite(ONE_SOLD), reason, decision.place
            )
        act(table, decision)
        if scarce:
            seats.sold = (*seats.sold, str(decision.thing))
            seats.at(seat)

    def _appointments(self) -> None:
        keeper = self.seats.keeper
        for seat in self.seats.order:
            if seat != keeper:
                self.seats.tables[seat].action = None
        close_action(self.seats.at(keeper))
        self._enter("actions")

    def _move(self) -> None:
        before, *later = MOMENTS["move"]
        self.seats.fire(before)
        for seat in self.seats.order:
            reader, table = self.readers[seat], self.seats.at(seat)
            unmoved = table.copy(reader)
            try:
                for moment in later:
                    table.fire(moment)
            except Illegal:
                ending = any(d.form.step != "any" for d in reader.window) or reader.rest or not reader.waits
                if ending or not (reader.choices and Completions(reader.choices[0]).exist()):
                    raise
                self.seats.tables[seat], reader.picks = unmoved, []
                raise Stop(seat, closable=False) from None
            reader.wait(table)
        self._leave_step()

    def _business(self) -> None:
        for moment in MOMENTS["business"]:
            self.seats.fire(moment, self.only)
        for seat in self.only or reversed(self.seats.order):  # popularity is gained in this order
            self.readers[seat].wait(self.seats.at(seat))
        self._leave_step()

    def _admin(self) -> None:
        seats = self.seats
        for moment in moments(self.table):
            seats.fire(moment)
        for seat in seats.order:
            reader = self.readers[seat]
            if reader.picks or reader.choices or not reader.admin_only:
                reader.wait(seats.at(seat))
        self._leave_step()
        if len(seats.order) > 1:
            seats.rules.cite(TURN_ORDER)
            seats.rules.cite(REORDERING)
        seats.order, seats.sold = by_popularity(seats.in_order()), ()
        for seat, table in seats.tables.items():
            next_round(table)
            self.readers[seat].add((), table.round)
        self._enter(self.table.step)

    def check_over(self) -> None:
        """A finished game can have no sentence left, but for a needless `next`."""
        for said in self.unplayed():
            if said.decision.form is not NEXT:
                reason = f"the game ends after round {self.table.round}, before '{said}'"
                raise Illegal(self.seats.rules.cite(ROUNDS.rule), reason, "play", said.decision.line)
