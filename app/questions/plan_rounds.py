"""A plan round by round, as a player at the table meets it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from clinic_solver.model.base.actions import ACTION, deed_for
from clinic_solver.model.base.parking import PARK, REMOVE
from clinic_solver.model.declarations.kinds import Pile, Track
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome, next_round, play_step, take_up
from clinic_solver.model.referee.script import Script
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import Pieces
from clinic_solver.model.text.sentences import sentence

from ..pictures.boards import board_lines

SET_UP, ROUND_START = "Set-up", "Round start"


@dataclass(frozen=True)
class Step:
    name: str  # such as Set-up, "2. Hire" or Move
    play: tuple[str, ...]
    cars: tuple[str, ...]  # the sentences that park and remove them


@dataclass(frozen=True)
class Draws:
    when: str
    pieces: tuple[str, ...]  # in the order in which they leave their bags


@dataclass(frozen=True)
class PlannedRound:
    round: int
    money: int  # these three as it ends
    popularity: int
    time: int
    event: str | None = None
    boards: tuple[str, ...] = ()  # the notepad, the university and the like as it opens, after any set-up
    drawn: tuple[Draws, ...] = ()
    steps: tuple[Step, ...] = ()
    treated: int = 0
    deaths: int = 0


class _Recorder(Script):
    """Files each decision under its action or step, and each draw under its moment."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome.play, outcome.start.round)
        self.decided: dict[str | int, list[Decision]] = defaultdict(list)  # an action goes by its number
        self.drawn: dict[str, list[str]] = defaultdict(list)
        self._opening = False

    def next(self, table: Table, step: str) -> Decision | None:
        self._opening = step == "actions"
        decision, self._opening = super().next(table, step), False
        return decision

    def _take(self, table: Table, decision: Decision, default: bool = False) -> Decision:
        if table.step != "actions":
            self.decided[SET_UP if table.step == "setup" else table.step.title()].append(decision)
        elif decision.form is not ACTION:
            action = table.action and table.action.name
            opens = self._opening and deed_for(table.rules, decision).action != action
            self.decided[len(table.done) + opens or ROUND_START].append(decision)
        return super()._take(table, decision, default)

    def draw(self, table: Table, bag: Pile, pieces: Pieces, purpose: str) -> int:
        when = f"in {table.step.title()}"
        if table.step == "actions" and table.done:
            when = f"{'in' if table.action else 'after'} action {len(table.done)}"
        if table.step != "setup":  # what set-up draws is on the boards
            self.drawn[when].append(str(pieces[0]))
        return 0


def _steps(decided: dict[str | int, list[Decision]], actions: dict[int, str]) -> Iterator[Step]:
    order = dict.fromkeys([SET_UP, ROUND_START, *actions, *decided])
    for name in (name for name in order if name in decided or name in actions):
        decisions = decided.get(name, [])
        yield Step(
            f"{name}. {actions[name].title()}" if isinstance(name, int) else name,
            tuple(sentence(decision) for decision in decisions if decision.form not in (PARK, REMOVE)),
            tuple(sentence(decision) for decision in decisions if decision.form in (PARK, REMOVE)),
        )


def _event(table: Table) -> str | None:
    tracks = (table.tracks.get(track.name, ()) for track in table.rules.all(Track) if track.by_round)
    return (
        ", ".join(word for track in tracks for word in track[table.round - 1 : table.round] if word) or None
    )


def _played(table: Table, recorder: _Recorder) -> PlannedRound:
    recorder.decided.clear()
    recorder.drawn.clear()
    before = table.copy()
    if table.step == "setup":
        play_step(table)
    *boards, _bags = board_lines(table.rules, table.position())
    while table.step != "end":
        play_step(table)
    actions = dict(list(enumerate(table.done, 1))[len(before.done) :])
    money, popularity, time = (known(table.accounts[name]) for name in ("money", "popularity", "time"))
    treated, deaths = (known(table.tally.get(n, 0) - before.tally.get(n, 0)) for n in ("treated", "deaths"))
    return PlannedRound(
        *(table.round, money, popularity, time),
        event=_event(table),
        boards=tuple(boards),
        drawn=tuple(Draws(when, tuple(pieces)) for when, pieces in recorder.drawn.items()),
        steps=tuple(_steps(recorder.decided, actions)),
        treated=treated,
        deaths=deaths,
    )


def planned_rounds(outcome: Outcome) -> tuple[PlannedRound, ...]:
    rules = Rules(outcome.table.game, outcome.table.rules.pages[0])  # telling it adds no assumptions
    recorder, rounds = _Recorder(outcome), []
    table = take_up(rules, outcome.start, recorder)
    while table.step != "end" and table.round <= outcome.last_round:
        rounds.append(_played(table, recorder))
        next_round(table)
    return tuple(rounds)
