"""A game in progress, after OpenSpiel's `State`: whose turn, the legal options, and the state after one.

A state never changes, so a copy is the state itself. It is a record, and the game as it stood when
the latest stage began that no further sentence could alter; `after` replays from there.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from clinic_solver.model.base.actions import ACTION, NEXT, PER_ROUND, deed_for
from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.setup import DRAW_TILE
from clinic_solver.model.base.whole_table import TOGETHER, winner
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.state.position import STEPS, Position
from clinic_solver.model.text.sentences import sentence

from .decisions import Chooser, Decision
from .options import decisions
from .playing import Outcome
from .reader import Stop
from .record import SOLO, Opening, Said
from .run import OVER, Run
from .script import ROUND
from .table import Table

_RESTING = (
    "boards",
    "clinics",
    "choose",
    "move",
    "business",
    "admin",
)  # a position can say where these begin


class Anchor(NamedTuple):
    run: Run
    heard: int  # how many sentences of the record it has been given


class State:
    """Raises `Illegal` if the record breaks a rule. Unless it `waits`, defaults finish its last round."""

    def __init__(
        self, opening: Opening, record: Sequence[Said] = (), waits: bool = True, since: Anchor | None = None
    ) -> None:
        self.opening = opening
        self.record = tuple(record)
        self.waits = waits
        self.stop: Stop | None = None
        self._since = since
        run = since.run.copy() if since else Run(opening, waits)
        run.add(self.record[since.heard if since else 0 :])
        self._anchor: Run = run.copy()
        self.began: Run = self._anchor  # the game as its stage began
        while run.stage != OVER:
            ends_round = run.stage == "admin"
            try:
                run.advance()
            except Stop as stop:
                self.stop = stop.with_traceback(None)
                break
            self.began = run.copy()
            if not run.tentative:
                self._anchor = self.began
            if ends_round and not waits and not run.unplayed():
                break
        if run.stage == OVER:
            run.check_over()
        self.run = run

    @property
    def anchor(self) -> Anchor:
        return Anchor(self._anchor, len(self.record))

    @property
    def over(self) -> bool:
        return self.run.stage == OVER

    @property
    def seat(self) -> str | None:
        """Who is to decide; None if something is to be drawn, or the game is over."""
        return self.stop.seat if self.stop and not self.stop.odds else None

    @property
    def odds(self) -> Mapping[Said, int]:
        """Each possible draw, with how many such pieces could come."""
        return {Said(SOLO, draw): n for draw, n in ((self.stop and self.stop.odds) or {}).items()}

    @cached_property
    def options(self) -> tuple[Said, ...]:
        if self.stop is None or self.stop.odds:
            return tuple(self.odds)
        return tuple(Said(self.stop.seat, d) for d in decisions(self.began, self.run, self.stop))

    def after(self, *sentences: Said) -> State:
        """The state once these are said. A sentence may skip what has a default, as it may in a file."""
        try:
            return self._in_turn(sentences)
        except Illegal as fault:
            if fault.rule is not TOGETHER or len(sentences) < 2:
                raise
            state = State(self.opening, (*self.record, *sentences), since=self.anchor)
            if state.run.unplayed():  # several seats' sentences may come in any order, if all can be played
                raise
            return state

    def _in_turn(self, sentences: Sequence[Said]) -> State:
        state, waiting = self, list(sentences)
        while waiting:
            alone = self.opening.typed or SOLO not in self.opening.positions
            ends = (at for at, said in enumerate(waiting, 1) if alone or said.decision.form is NEXT)
            count = next(ends, len(waiting))
            state._check_due(waiting[0])
            before, state = state, State(self.opening, (*state.record, *waiting[:count]), since=state.anchor)
            before._check_played(waiting[count - 1], state)
            del waiting[:count]
        return state

    def _check_due(self, said: Said) -> None:
        """A record may list sentences out of their order, but a game cannot go back, or skip a turn."""
        form, table, stop = said.decision.form, self.run.table, self.stop
        if stop is None:
            raise Illegal(ROUNDS.rule, "the game is over")
        if stop.odds and not form.chance:
            some = next(iter(stop.odds))
            raise Illegal(some.form.rule, f"{stop.what} is drawn first: say which, as in '{sentence(some)}'")
        if form.chance and not stop.odds:
            raise Illegal(form.rule, "nothing is to be drawn yet; 'next' closes an action or step")
        if not form.chance and said.seat != stop.seat and form is not ROUND:
            raise Illegal(TOGETHER, f"it is {stop.seat}'s turn")
        if form.step in STEPS[: STEPS.index(table.step)]:
            rule = PER_ROUND if form.step == "actions" else form.rule
            over = "set-up" if form.step == "setup" else f"the {form.step} step of round {table.round}"
            raise Illegal(rule, f"{over} is over")
        reader = self.run.readers[stop.seat]
        asked = {options[0].form for options in reader.picks}.union(*(c.choice.forms for c in reader.choices))
        unasked = form.follows or (form.step == "any" and table.step == "actions" and not form.chance)
        if unasked and form not in (*asked, NEXT, ROUND):
            raise Illegal(form.rule, f"nothing has just happened that '{said}' could belong to")

    def _check_played(self, said: Said, after: State) -> None:
        if not (said.seat and any(d is said.decision for d in after.run.readers[said.seat].unplayed())):
            return
        form, action = said.decision.form, self.run.seats.tables[said.seat].action
        if self.run.stage == "deeds" and action:
            reason = f"{said.seat} chose {action.name.title()}, and '{said.typed or said}' is no part of it"
            raise Illegal(TOGETHER, f"{reason}: say 'next' to end the action")
        acting = self.run.stage == "choose" and form.step == "actions" and form is not ACTION
        name = deed_for(self.opening.rules, said.decision).action if acting else ""
        first = f"all choose first, so say 'action {name}'" if acting else "say 'next' first"
        raise Illegal(TOGETHER, f"'{said}' must wait for the others: {first}")

    def undo(self, count: int = 1) -> State:
        """So many sentences back; or further, where a file's sentences hold only together."""
        record = self.record[: len(self.record) - count]
        while True:
            try:
                since = self._since if self._since and self._since.heard <= len(record) else None
                return State(self.opening, record, since=since)
            except Illegal:
                if not record:
                    raise
                record = record[:-1]

    @property
    def resting(self) -> bool:
        """Whether a position can say where the game stands: nothing has been said since its stage began."""
        return self.stop is None or (
            self.run.stage in _RESTING
            and all(
                len(reader.drawn) == len(self.began.readers[seat].drawn)
                and all(taken.default for taken in reader.taken[len(self.began.readers[seat].taken) :])
                and len(reader.rest) == len(self.began.readers[seat].rest)
                for seat, reader in self.run.readers.items()
            )
        )

    @cached_property
    def _shown(self) -> Run:
        return (self.began if self.resting else self.run).copy()

    @property
    def order(self) -> tuple[str, ...]:
        return self.run.seats.order

    @property
    def sold(self) -> tuple[str, ...]:
        return self._shown.seats.sold

    @cached_property
    def tables(self) -> dict[str, Table]:
        """Each seat's table, in turn order. In mid-step it is the table that `next` would leave."""
        return {seat: table.copy(Chooser()) for seat, table in self._shown.seats.all().items()}

    @property
    def settled(self) -> Run:
        """The game as far as no further sentence could change it, but for where a car parks."""
        return self.run if self.stop is None or self.run.stage in ("deeds", "appointments") else self.began

    @cached_property
    def now(self) -> dict[str, Table]:
        """The tables as their players see them: like `tables`, but with the round's event done."""
        return self.run.copy().seats.all() if self.run.stage == "choose" else self.tables

    @property
    def winner(self) -> str | None:
        return winner(self.tables) if self.over and SOLO not in self.tables else None

    def outcome(self, seat: str = SOLO) -> Outcome:
        start, taken = self.run.starts[seat], tuple(self._shown.readers[seat].taken)
        return Outcome(start, self.tables[seat], taken, max(start.round, *(t.round for t in taken), 0))


def stops_early(play: Sequence[Decision]) -> bool:
    """Whether a play says where it stops. Any other runs on to the end of its last round."""
    return any(decision.form is NEXT for decision in play)


def checked(opening: Opening, record: Sequence[Said]) -> State:
    """A record as `check` reads it. If a seat's sentences wait for another seat, that one takes defaults."""
    if stops_early([said.decision for said in record]):
        state = State(opening, record)
        if not state.run.unplayed() or state.over:
            return state
    return State(opening, record, waits=False)


def replayed(rules: Rules, position: Position, play: Sequence[Decision]) -> Outcome:
    """The play of one seat, which has a `next` or a draw in it."""
    draws = {decision.form for decision in play if decision.form.chance}
    opening = Opening(rules, {SOLO: position}, bool(draws), DRAW_TILE in draws)
    return checked(opening, [Said(SOLO, decision) for decision in play]).outcome()
