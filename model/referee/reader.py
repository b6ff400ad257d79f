"""One seat's part of a record as a chooser. Unlike a plain script it can stop, and wait for more.

The sentences up to a `next` are its window, and are read as loosely as any script's. A question that
they leave open takes its default for the time being, and is remembered. When the window has run dry
at the end of an action or step, or with a question open before a draw, the reader takes a `next` or stops.
"""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import takewhile

from clinic_solver.model.base.actions import ACTION, NEXT, PASS, deed_for
from clinic_solver.model.base.bags import DRAW
from clinic_solver.model.base.move import Moves
from clinic_solver.model.base.setup import PLACE, TAKE_BONUS
from clinic_solver.model.declarations.kinds import Pile
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.state.position import STEPS, Pieces
from clinic_solver.model.text.sentences import sentence

from .decisions import Answers, Choice, Decision
from .script import ROUND, Script, Taken
from .table import Table


@dataclass
class Stop(Exception):
    """The record ends here: a seat is to decide or, with `odds`, something is to be drawn."""

    seat: str
    odds: Mapping[Decision, int] | None = None
    what: str = ""  # is to be drawn
    closable: bool = True  # False in a Move that cannot end as it stands


@dataclass(frozen=True)
class OpenChoice:
    """A choice to which more could be added."""

    choice: Choice
    written: Mapping[Decision, int]
    declinable: bool


class Reader(Script):
    def __init__(self, seat: str, first_round: int, typed: bool, waits: bool) -> None:
        super().__init__((), first_round)
        self.seat = seat
        self.typed = typed
        self.waits = waits  # otherwise every default is taken, to the end of the round
        self.dealer = self  # whose sentences say what is drawn; at a table they are no seat's
        self.window: list[Decision] = []
        self.rest: list[Decision] = []
        self.closing = False  # a `next` has been taken, and its action or step is not yet over
        self.admin_only = False  # Business ended with `next`, so what is not Admin's is the next round's
        self.tentative = False  # something was done that a sentence still to come could change
        self.picks: list[Sequence[Decision]] = []
        self.choices: list[OpenChoice] = []
        self.placing: Table | None = None  # in set-up: the table that more tiles could be placed on
        self.drawn: list[Decision] = []  # every draw, typed or not
        self.firm = 0  # how many of `taken` were followed by a draw, and can no longer change

    def copy(self) -> Reader:
        other = copy.copy(self)
        for name in ("taken", "window", "rest", "picks", "choices", "drawn"):
            setattr(other, name, getattr(self, name).copy())
        other.dealer = other
        return other

    def add(self, play: Iterable[Decision], round: int) -> None:
        """Widens the window as far as it goes in this round."""
        self.rest += play
        while self.rest and (head := self.rest[0]).form is not NEXT:
            if head.form is not ROUND:
                if self.admin_only and head.form.step not in ("admin", "any"):
                    return
                self.window.append(head)
            elif (head.number or 0) > round:
                return
            elif (head.number or 0) < round:
                raise Illegal(ROUND.rule, f"round {head.number} is over by round {round}", line=head.line)
            del self.rest[0]

    def unplayed(self) -> list[Decision]:
        return [d for d in (*self.window, *self.rest) if not d.form.optional]

    def _window(self, table: Table) -> list[Decision]:
        return [] if self.closing else self._look()

    def _look(self) -> list[Decision]:
        self.tentative = self.tentative or not any(decision.form is NEXT for decision in self.rest)
        return self.window

    def upcoming(self) -> Sequence[Decision]:
        ahead = takewhile(lambda decision: decision.form is not NEXT, self.rest)
        return () if self.closing else (*self._look(), *ahead)

    def pick(self, table: Table, options: Sequence[Decision]) -> Decision:
        chosen = super().pick(table, options)
        if not self.taken[-1].default:
            self.picks = []
        elif chosen.form is not PLACE and not self.closing:
            self.picks.append(options)
        return chosen

    def choose(self, table: Table, choice: Choice) -> Answers:
        before = len(self.taken)
        answers = super().choose(table, choice)
        new = self.taken[before:]
        written: Counter[Decision] = Counter()
        for taken in new:
            if not taken.default and taken.decision.form in choice.forms:
                written[taken.decision.once()] += known(taken.decision.count)
        declinable = choice.decline is not None and any(taken.default for taken in new)
        more = isinstance(choice.options, Moves) or any(n > written[o] for o, n in choice.options.items())
        declined = any(taken.decision == choice.decline for taken in new)
        if (declinable or more) and not (declined or self.closing):
            self.choices.append(OpenChoice(choice, written, declinable))
        return answers

    def next(self, table: Table, step: str) -> Decision | None:
        if decision := super().next(table, step):
            self.picks, self.choices = [], []
        elif step == "setup" and not any(taken.decision.form is TAKE_BONUS for taken in self.taken):
            self.placing = table.copy()
        return decision

    def _due(self, table: Table) -> Decision | None:
        """The next sentence of the Actions step, unless a draw, which ends an action, stands before it."""
        for written in self._stream(table):
            if written.form.step == "actions" and not written.form.follows:
                before = takewhile(lambda decision: decision is not written, self.window)  # noqa: B023
                return None if any(decision.form.chance for decision in before) else written
        return None

    @contextmanager
    def opening(self, table: Table) -> Iterator[None]:
        """While a round starts. A script has read its first sentence by then, which a `park` may follow."""
        first = self._due(table)
        held = [self._pull(table, first)] if first and first.count == 1 else []
        yield
        self.window[:0] = held

    def action(self, table: Table) -> Decision:
        """The sentence that opens the seat's next action. With none written, the action is passed."""
        if not (written := self._due(table)):
            self.wait(table)
            return self._take(table, ACTION(word=PASS), default=not self.closing)
        self.picks, self.choices = [options for options in self.picks if options[0].form.follows], []
        if written.form is ACTION:
            return self._take(table, self._pull(table, written))
        return self._take(table, ACTION(word=deed_for(table.rules, written).action, line=written.line))

    def deed(self, table: Table) -> Decision | None:
        """The next sentence, if it belongs to the open action."""
        assert table.action is not None
        written = self._due(table)
        if (
            not written
            or written.form is ACTION
            or deed_for(table.rules, written).action != table.action.name
        ):
            return None
        self.picks, self.choices = [], []
        return self._take(table, self._pull(table, written, once=True))

    def has_more(self, table: Table) -> bool:
        """Whether the window holds a sentence for later. One that only declines must be for a later step."""
        later = STEPS[STEPS.index(table.step) + 1 :]
        return any(not d.form.optional or d.form.step in later for d in self._window(table))

    def wait(self, table: Table) -> None:
        """Goes on only if the record says to."""
        if self.closing or self.has_more(table):
            return
        if self.rest and self.rest[0].form is NEXT:
            del self.rest[0]
            self.closing, self.window = True, []
            self.picks, self.choices = [], []
        elif self.waits and not self.rest:
            raise Stop(self.seat)

    def close(self, table: Table) -> None:
        """The action or step is over."""
        self.window = [d for d in self.window if not (d.form.optional and d.form.step == table.step)]
        self.admin_only = table.step == "business" and self.closing
        self.closing, self.picks, self.choices, self.placing = False, [], [], None
        self.add((), table.round)

    def draw(self, table: Table, bag: Pile, pieces: Pieces, purpose: str) -> int:
        if not self.typed:
            self._draw_now(table)
            self.drawn.append(DRAW(who=pieces[0]))
            return 0
        odds = Counter(
            DRAW(who=piece) for piece in sorted(filter(None, pieces), key=lambda p: (p.kind, p.level))
        )
        what = f"a {bag.kind} from the {bag.name if ' ' in bag.name else 'bag'}"
        what += f" for {purpose}" * bool(purpose)
        return pieces.index(self.reveal(table, what, odds).who)

    def _draw_now(self, table: Table) -> None:
        """What was left open before a draw cannot be decided once the draw is seen."""
        if self.picks or self.choices:
            self.wait(table)
        self.picks, self.choices, self.firm = [], [], len(self.taken)

    def reveal(self, table: Table, what: str, odds: Mapping[Decision, int]) -> Decision:
        self._draw_now(table)
        some = next(iter(odds))
        for queue in (self.dealer.window, self.dealer.rest):
            for at, written in enumerate(queue):
                if written.form is some.form and _sort(table, written) == _sort(table, some):
                    queue[at : at + 1] = [replace(written, count=written.count - 1)] * (written.count > 1)
                    self.drawn.append(_drawn(written, what, odds))
                    self.taken.append(Taken(table.round, table.step, self.drawn[-1], False))
                    self.firm = len(self.taken)
                    return self.drawn[-1]
        early = [d for d in self.unplayed() if d.form not in (NEXT, ROUND)] if self.dealer is self else []
        if early:
            reason = f"{what} is drawn before '{sentence(early[0])}': say which, as in '{sentence(some)}'"
            raise Illegal(some.form.rule, reason, line=early[0].line)
        raise Stop(self.seat, odds, what)


def _sort(table: Table, draw: Decision) -> object:
    """What tells the draws from one bag from those from another."""
    kind = table.rules.people[draw.who.kind] if draw.who else None
    return kind and (kind.role, kind.doctor)


def _drawn(written: Decision, what: str, odds: Mapping[Decision, int]) -> Decision:
    found = [option for option in odds if written.describes(option)]
    if len(found) != 1 or not written.count:
        left = ", ".join(f"'{sentence(option)}'" for option in odds)
        reason = f"'{sentence(written)}' cannot be the draw of {what}; it could be {left}"
        raise Illegal(written.form.rule, reason, line=written.line)
    return found[0]
