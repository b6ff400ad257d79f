"""The referee: a position and a play go in; the position after it and a ledger come out, or a refusal."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from clinic_solver.model.base.actions import NEXT, act, finish_actions
from clinic_solver.model.base.admin import ROUNDS, moments
from clinic_solver.model.base.setup import set_up
from clinic_solver.model.declarations.kinds import Counter
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.state.position import STEPS, Position

from .decisions import Chooser, Decision
from .inspection import inspect
from .script import ROUND, Script, Taken
from .table import Entry, Table


def take_up(rules: Rules, position: Position, chooser: Chooser | None = None) -> Table:
    """A table for a position that has passed inspection."""
    table = Table(rules, position, chooser)
    rounds = rules.ask(ROUNDS)
    table.require(table.round <= rounds, ROUNDS.rule, f"the game has {rounds} rounds", "round")
    inspect(table)
    return table


def play_step(table: Table) -> None:
    """Plays the table's step with its chooser, and goes on to the next."""
    table.began = {place: dict(crowd) for place, crowd in table.people.items()}
    if table.step == "setup":
        set_up(table)
    elif table.step == "actions":
        while decision := table.chooser.next(table, "actions"):
            act(table, decision)
        finish_actions(table)
    else:
        for moment in moments(table):
            table.fire(moment)
    table.step = STEPS[STEPS.index(table.step) + 1]


def next_round(table: Table) -> None:
    """After Admin: on to the next round's Actions, unless that was the last."""
    for counter in table.rules.all(Counter):
        if counter.each_round:
            table.counters.pop(counter.name, None)
    table.done, table.started, table.moved = (), False, {}
    if table.round < table.rules.ask(ROUNDS):
        table.round, table.step = table.round + 1, "actions"


def play_round(table: Table) -> None:
    """Plays from the table's step to the end of the round."""
    if table.step != "end":
        while table.step != "end":
            play_step(table)
        next_round(table)


@dataclass(frozen=True)
class Outcome:
    start: Position  # as inspected, every car parked
    table: Table
    taken: tuple[Taken, ...]  # written and default decisions alike
    last_round: int

    @cached_property
    def quantities(self) -> Quantities:
        return Quantities(self.table)

    @property
    def position(self) -> Position:
        return self.table.position()

    @property
    def ledger(self) -> list[Entry]:
        """Every change, then the final score if the game ended here."""
        return [*self.table.ledger, *self.quantities.final.ledger]

    @property
    def play(self) -> list[Decision]:
        """The whole play, with nothing left to a default. Replayed from `start`, it ends the same."""
        rounds = range(self.start.round, self.last_round + 1)
        marks = {n: [ROUND(number=n)] if len(rounds) > 1 else [] for n in rounds}
        return [d for n in rounds for d in (*marks[n], *(t.decision for t in self.taken if t.round == n))]


def referee(rules: Rules, position: Position, play: Iterable[Decision] = (), until: int = 0) -> Outcome:
    """Plays to the end of the round, or of the last round that the play names, or of round `until`.

    A play with a `next` in it stops where it stops.
    """
    play = tuple(play)
    if any(decision.form is NEXT or decision.form.chance for decision in play):
        from .state import replayed  # which is built on this module

        return replayed(rules, position, (*play, *[ROUND(number=until)] * (until > position.round)))
    script = Script(play, position.round)
    table = take_up(rules, position, script)
    start, last = table.position(), max(script.last_round, until)
    if last > (rounds := rules.ask(ROUNDS)):
        raise Illegal(ROUNDS.rule, f"the game ends after round {rounds}", "play")
    try:
        _follow(table, script, last)
    except Illegal as fault:
        fault.line = fault.line or script.blame(table, fault)
        rules.cite(fault.rule)
        raise
    return Outcome(start, table, tuple(script.taken), last)


def _follow(table: Table, script: Script, last: int) -> None:
    for written in script.pending[table.round]:
        if written.form.step in STEPS[: STEPS.index(table.step)]:
            reason = f"play resumes at {table.step}, after {written.form.step} (see 'step')"
            raise Illegal(written.form.rule, reason, written.place, written.line)
    while table.step != "end" and table.round <= last:
        while table.step != "end":
            play_step(table)
            script.check_spent(table, round_over=table.step == "end")
        next_round(table)
