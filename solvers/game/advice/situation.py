"""What a player knows as a decision falls due, and one way to make it, played on a deal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from clinic_solver.model.base.actions import act, close_action, start_round
from clinic_solver.model.base.business import BUY
from clinic_solver.model.base.setup import open_clinic
from clinic_solver.model.referee.decisions import Answers, Choice, Decision
from clinic_solver.model.referee.knowledge import knowledge
from clinic_solver.model.referee.playing import next_round, play_step
from clinic_solver.model.referee.script import Script, Taken
from clinic_solver.model.referee.state import State
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import Person

from ..search.beam import phase_of
from .sampling import redealt

Play: TypeAlias = tuple[Decision, ...]  # a set-up, one action, or the rest of a round from Move


class Offer(NamedTuple):
    """The player's own move. The search finishes what it leaves open."""

    play: Play
    open_from: str  # the first step that it does not close


def plainest(decision: Decision) -> Decision:
    return replace(decision, count=1, via=(), without=())


def beyond(play: Iterable[Decision], said: Iterable[Decision]) -> Play:
    """What a play adds to these decisions."""
    spare = Counter(plainest(decision) for decision in said for _ in range(decision.count))
    added = []
    for decision in play:
        shared = min(spare[plainest(decision)], decision.count)
        spare[plainest(decision)] -= shared
        added += [replace(decision, count=decision.count - shared)] * (shared < decision.count)
    return tuple(added)


class _Following(Script):
    """Parks out of the way of the `intended` builds, and buys less popularity where a draw leaves less."""

    def __init__(self, play: Play, round: int, intended: Sequence[Decision]) -> None:
        super().__init__(play, round)
        self.intended = intended

    def upcoming(self) -> Sequence[Decision]:
        return [*super().upcoming(), *self.intended]

    def choose(self, table: Table, choice: Choice) -> Answers:
        if BUY in choice.forms:
            window = self._window(table)
            count = min(sum(d.count for d in window if d.form is BUY), choice.options[BUY()])
            window[:] = [d for d in window if d.form is not BUY] + [BUY(count=count)] * (count > 0)
        return super().choose(table, choice)


def act_out(table: Table) -> None:
    """Plays the chooser's sentences of the Actions step, and leaves their action open."""
    start_round(table)
    while decision := table.chooser.next(table, "actions"):
        act(table, decision)


@dataclass(frozen=True)
class Situation:
    table: Table  # the order of its bags means nothing
    decided: Play = ()  # since that table
    on_top: Mapping[str, Sequence[Person]] = field(default_factory=dict)  # drawn since, from each bag
    laid_out: bool = False  # in set-up: the shared boards are filled

    @property
    def step(self) -> str:
        return "move" if self.table.step == "actions" and phase_of(self.table) == "move" else self.table.step

    def deal(self, number: int) -> Table:
        table = redealt(self.table, number, self.on_top)
        table.step, table.ledger = self.step, []
        return table

    def after(
        self, deal: Table, play: Play, until: int, intended: Sequence[Decision] = ()
    ) -> tuple[Table, list[Taken]]:
        """A deal at the decision after this one, and all that led there. May raise `Illegal`."""
        table = deal.copy(script := _Following(play, deal.round, intended))
        if table.step == "actions":
            act_out(table)
            close_action(table)
            return table, script.taken
        if table.step == "setup":
            (open_clinic if self.laid_out else play_step)(table)
            table.step = "actions"
        else:
            while table.step != "end":
                play_step(table)
            next_round(table)
        taken = list(script.taken)
        if table.step != "end" and table.round <= until:
            start_round(table)
        return table, taken


def situation_of(state: State, seat: str) -> Situation:
    """It holds nothing that the seat has not seen."""
    known = knowledge(state, seat)
    held = {name: Counter(known.table.piles[name]) for name in known.bags}
    on_top: dict[str, list[Person]] = {}
    for piece in (draw.who for draw in known.drawn if draw.who):
        shrunk = {name: bag[piece] - known.bags[name][piece] for name, bag in held.items() if bag[piece]}
        if shrunk:
            name = max(shrunk, key=shrunk.__getitem__)
            held[name][piece] -= 1
            on_top.setdefault(name, []).append(piece)
    return Situation(known.table, known.decided, on_top, state.run.stage == "clinics")
