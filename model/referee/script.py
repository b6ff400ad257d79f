"""A written play as a chooser: it answers from its sentences, and takes the default where they are silent."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from clinic_solver.model.base import BASE
from clinic_solver.model.base.actions import ACTION
from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.build import BUILD
from clinic_solver.model.base.setup import PLACE, owed
from clinic_solver.model.declarations.procedures import Deed
from clinic_solver.model.errors import Illegal, ScenarioError
from clinic_solver.model.expressions.terms import Num, known
from clinic_solver.model.state.position import STEPS
from clinic_solver.model.text.sentences import sentence

from .decisions import Answers, Choice, Chooser, Decision, Form
from .table import Table

ROUND = BASE.declare(Form("round {number}", ROUNDS.rule, "any"))


@dataclass(frozen=True)
class Taken:
    round: int
    step: str
    decision: Decision
    default: bool


class Script(Chooser):
    def __init__(self, play: Iterable[Decision], first_round: int) -> None:
        self.pending: dict[int, list[Decision]] = {first_round: []}
        self.taken: list[Taken] = []
        current = first_round
        for decision in play:
            if decision.form is not ROUND:
                self.pending[current].append(decision)
            elif (decision.number or 0) < current:
                reason = f"round {decision.number} is over by round {current}"
                raise Illegal(ROUND.rule, reason, line=decision.line)
            else:
                current = decision.number or 0
                self.pending.setdefault(current, [])

    @property
    def last_round(self) -> int:
        return max(self.pending)

    def upcoming(self) -> Sequence[Decision]:
        return [decision for decisions in self.pending.values() for decision in decisions]

    def _window(self, table: Table) -> list[Decision]:
        """The sentences that may answer a question now."""
        return self.pending.get(table.round, [])

    def _take(self, table: Table, decision: Decision, default: bool = False) -> Decision:
        self.taken.append(Taken(table.round, table.step, decision, default))
        return decision

    def _pull(self, table: Table, written: Decision, once: bool = False) -> Decision:
        pending = self._window(table)
        at = next(index for index, decision in enumerate(pending) if decision is written)
        pending[at : at + 1] = (
            [replace(written, count=written.count - 1)] if once and written.count > 1 else []
        )
        return written.once() if once else written

    def _stream(self, table: Table) -> Iterator[Decision]:
        """The sentences whose order matters: those of set-up and Actions."""
        ordered = {ACTION, *(deed.form for deed in table.rules.all(Deed))}
        pending = self._window(table)
        return (d for d in pending if d.form in ordered or d.form.follows or d.form.step == "setup")

    def next(self, table: Table, step: str) -> Decision | None:
        for written in self._stream(table):
            if written.form.step == step and not written.form.follows:
                return self._take(table, self._pull(table, written, once=True))
            if step == "setup" and written.form is BUILD and written.thing in owed(table):
                table.note(f"'{sentence(written)}' before any action was read as a free starting tile.")
                return self._take(table, replace(self._pull(table, written), form=PLACE))
            if step == "setup" and not written.form.follows:
                break
        return None

    def pick(self, table: Table, options: Sequence[Decision]) -> Decision:
        form = options[0].form
        pending = islice(self._stream(table), 1) if form.follows else self._window(table)
        written = next((decision for decision in pending if decision.form is form), None)
        if written and form.follows and table.step == "actions" and not table.action:
            # An event's car comes before the first deed's, but cannot take the place of a wider one.
            written = written if len(written.spots) == len(options[0].spots) else None
        if written:
            return self._take(table, _resolve(self._pull(table, written, once=True), options))
        return self._take(table, options[0], default=True)

    def choose(self, table: Table, choice: Choice) -> Answers:
        answers: dict[Decision, Num] = {}
        declined = None
        for written in list(self._window(table)):
            if written.form in choice.forms and choice.covers(written):
                chosen = self._take(table, _resolve(self._pull(table, written), choice.options, choice))
                answers[chosen.once()] = answers.get(chosen.once(), 0) + chosen.count
            elif choice.decline and written.describes(choice.decline):
                declined = choice.decline
                if written == declined:  # one that names no place goes for every place
                    declined = self._pull(table, written)
        defaults = choice.default(answers) if choice.default else {}
        if declined and defaults:
            self._take(table, declined)
        for decision, n in () if declined else defaults.items():
            self._take(table, replace(decision, count=known(n)), default=True)
            answers[decision] = answers.get(decision, 0) + n
        return answers

    def check_spent(self, table: Table, round_over: bool = False) -> None:
        """No sentence may be left for a step that is over."""
        over = STEPS if round_over else STEPS[: STEPS.index(table.step)]
        for written in self._window(table):
            step = written.form.step
            if (step in over or round_over) and not written.form.optional:
                late = "" if step == "any" else f" in the {step} step"
                reason = f"round {table.round} offers no chance to '{sentence(written)}'{late}"
                raise Illegal(written.form.rule, reason, written.place, written.line)

    def blame(self, table: Table, fault: Illegal) -> int | None:
        """The line most to blame: the last of this step about the place, or else its last."""
        now = [
            t.decision
            for t in self.taken
            if (t.round, t.step) == (table.round, table.step) and t.decision.line
        ]
        there = [d for d in now if fault.place in (str(d.place), str(d.origin))]
        return (there or now)[-1].line if now else None


def _resolve(written: Decision, options: Iterable[Decision], choice: Choice | None = None) -> Decision:
    """The one option that a sentence means, with the sentence's own count, detour and line."""
    if not choice and written.spots and written in options:  # of many places to park, just this one
        return written
    found = choice.meanings(written) if choice else list(filter(written.describes, options))
    if len(found) > 1 and written.who:
        alike = [option for option in found if option.person.mark == written.who.mark]
        found = [option for option in alike if option.person == written.who] or alike or found
    if len(found) > 1:
        meant = "; ".join(f"'{sentence(option)}'" for option in found[:4])
        raise ScenarioError(
            f"'{sentence(written)}' could mean several things", f"Write one of: {meant}.", line=written.line
        )
    if found:
        return found[0].as_written(written)
    if choice and choice.refuse:
        fault = choice.refuse(written)
    else:
        instead = next((f"; '{sentence(option)}' is" for option in options), "")
        place = written.place or (written.spots[0] if written.spots else None)
        fault = Illegal(written.form.rule, f"'{sentence(written)}' is not possible here{instead}", place)
    fault.line = written.line
    raise fault
