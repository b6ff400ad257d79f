"""A game in progress: what comes next, and the game after it."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from operator import is_

from clinic_solver.model.base.whole_table import TOGETHER
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.referee.alone import alone
from clinic_solver.model.referee.record import SOLO, Said
from clinic_solver.model.referee.state import State
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import counted

from ..answers import HINT_SECONDS, Path, Source, load, refused
from ..model.budget import Budget
from ..model.catalogue import rules_for
from ..model.errors import Illegal, ScenarioError
from ..results import Result
from ..scenarios.editing import edited
from ..scenarios.reading.game import with_display
from ..scenarios.reading.play import parts_of, read_said
from ..scenarios.reading.scenario import read_scenario
from ..scenarios.records import record_text
from ..scenarios.saving import write_atomically
from ..scenarios.scenario import Scenario
from .check import check


class IllegalPlay(ScenarioError):
    """A sentence cannot be played. If it breaks a rule, `result` is the answer that names the rule."""

    result: Result | None = None


@contextmanager
def _judging(scenario: Scenario, in_file: bool = True) -> Iterator[None]:
    try:
        yield
    except Illegal as fault:
        if not in_file:  # a new sentence has no line, and no older one is to blame
            fault.line, scenario = None, replace(scenario, lines={})
        result = refused(scenario, rules_for(scenario.game), fault)
        assert result.violation is not None
        rule = f"Rule {fault.rule.id} ({fault.rule.source}): {fault.rule.text}"
        line = result.violation.line
        error = IllegalPlay(fault.reason, rule, file=scenario.file if line else None, line=line)
        error.result = result
        raise error from None
    except ScenarioError as unread:
        file = scenario.file if unread.line else None
        raise IllegalPlay(unread.cause, unread.suggestion, file=file, line=unread.line) from None


class Turn:
    """What the game waits for."""

    def __init__(self, state: State) -> None:
        assert state.stop is not None
        self._state = state
        self.kind = "draw" if state.stop.odds else "decision"
        self.seat = state.seat or None
        self.what = state.stop.what  # for a draw, such as 'a doctor from the bag'
        self.odds: Mapping[str, int] = {str(draw): n for draw, n in state.odds.items()}

    @cached_property
    def options(self) -> tuple[str, ...]:
        """Every legal next sentence."""
        return tuple(map(str, self._state.options))

    def to_json(self) -> dict[str, object]:
        return {"kind": self.kind, "seat": self.seat, "options": list(self.options), "odds": dict(self.odds)}

    def __repr__(self) -> str:
        return f"<Turn: a {self.kind}{f' by {self.seat}' if self.seat else ''}>"


class Game:
    """It never changes: `after` and `undo` give another."""

    def __init__(self, source: Scenario, state: State) -> None:
        self._source = source  # as it was opened
        self.state = state
        self.turn = Turn(state) if state.stop else None

    def __repr__(self) -> str:
        return f"<Game of {len(self.state.record)} sentences: {self.turn or 'over'}>"

    def _with(self, record: Sequence[Said]) -> Scenario:
        source, play = self._source, tuple(said.decision for said in record)
        game, notes = source.game, source.notes
        if "specials" not in source.nodes and game.players == 1 and source.text:
            added: list[str] = []  # a solo file that names no specials has those that it draws or builds
            game = with_display(self._open_display, source.position.clinic, play, added)
            notes = (*(note for note in notes if not note.startswith("'specials'")), *added)
        return replace(source, game=game, notes=notes, play=play, said=tuple(record))

    @cached_property
    def _open_display(self) -> Rules:
        return rules_for(replace(self._source.game, specials=None))

    @cached_property
    def scenario(self) -> Scenario:
        """The file that was opened, with the play so far."""
        return self._with(self.state.record)

    def _changes_display(self, sentences: Sequence[Said]) -> bool:
        tiles = self.state.opening.rules.tiles
        return any(s.decision.thing and tiles[s.decision.thing].colour == "special" for s in sentences)

    def _on_display(self, record: Sequence[Said], changed: Sequence[Said], state: State) -> State:
        """`state` again under the special modules that `record` implies, if those are others."""
        if self._changes_display(changed) and (now := self._with(record)).game != state.opening.rules.game:
            return State(now.opening(), state.record)
        return state

    def _read(self, texts: Sequence[str], state: State) -> list[Said]:
        source, rules = self._source, state.opening.rules
        names, turn = (
            rules.remember(Names, lambda: Names(rules)),
            state.seat or next(iter(source.seats), None),
        )
        return [
            said for text in texts for said in read_said(names, text, source.seats, source.typed, turn=turn)
        ]

    def after(self, *sentences: str) -> Game:
        """The game once these are said. At a table, a sentence without a name is for whose turn it is."""
        source, state = self._source, self.state
        texts = [
            part for text in sentences for line in text.splitlines() for part in parts_of(line, source.seats)
        ]
        with _judging(source, in_file=False):
            if not all(text.strip("; \r\n\t") for text in sentences):
                raise ScenarioError("a sentence is empty", "Say 'next' to take the defaults.")
            if source.seats and not all(":" in text for text in texts):  # each may be another seat's turn
                batches = [[text] for text in texts]
            else:
                batches = [texts]
            for batch in batches:
                said = self._read(batch, state)
                state = self._on_display([*state.record, *said], said, state).after(*said)
        return Game(self._source, state)

    def undo(self, count: int = 1) -> Game:
        """The game so many sentences back."""
        if not 0 <= count <= len(self.state.record):
            raise IllegalPlay(f"the play has {counted(len(self.state.record), 'sentence')} to undo")
        with _judging(self._source):
            state = self.state.undo(count)
            return Game(
                self._source, self._on_display(state.record, self.state.record[len(state.record) :], state)
            )

    def result(self) -> Result:
        """What `check` says of the play so far."""
        return check(self.scenario)

    def hint(
        self, time_limit: float | None = HINT_SECONDS, budget: Budget | None = None, move: str = ""
    ) -> Result:
        """The best that the seat to move can do, by what it can know. `after` takes the result's `play`.

        `move` is the player's own idea, as sentences between semicolons, to be valued beside it.
        With a draw due, or the game over, the play is empty.
        """
        budget = budget or Budget(time_limit)
        from .hints import hint, nothing_to_decide, offer_of  # the search is slow to load

        if self.state.seat is None:
            return nothing_to_decide(self.scenario, self.state)
        return hint(self.scenario, self.state, budget, offer_of(*self._trying(move)) if move else None)

    def _trying(self, move: str) -> tuple[State, State]:
        """Before and after a move. While a table chooses in secret, the seat tries it alone."""
        seat = self.state.seat
        if not (seat and self.state.run.stage == "choose"):
            return self.state, self.after(move).state
        with _judging(self._source, in_file=False):
            said = self._read(list(parts_of(move, self._source.seats)), self.state)
            if any(one.seat != seat for one in said):
                raise Illegal(TOGETHER, f"it is {seat}'s turn")
            own = alone(self.state, seat)
            return own, own.after(*(one._replace(seat=SOLO) for one in said))

    @property
    def engine_to_move(self) -> bool:
        """Whether the turn is that of a seat which the file leaves to the engine."""
        return bool(self.turn and self.turn.seat and self._source.seats[self.turn.seat].engine)

    def text(self) -> str:
        """The file that was opened, comments and all, with the play so far."""
        source, record = self._source, self.state.record
        if not source.text:
            return record_text(self.scenario.opening(), record, source.title)
        kept = sum(1 for _ in takewhile(bool, map(is_, record, source.said)))
        if kept == len(record) == len(source.said):
            return source.text
        node = source.nodes.get("play")
        flat = (
            node and node.is_list and [item.line for item in node.children] == [d.line for d in source.play]
        )
        same = (
            [item.raw for item in node.children[:kept]] if node and flat else []
        )  # their lines stay as typed
        return edited(source.text, {"play": [*same, *map(str, record[len(same) :])]}, source.file)

    def save(self, path: Path) -> None:
        """Writes a file that `check` and `play` read. Under another name it also holds the box's values."""
        source, text = self._source, self.text()
        in_place = os.path.realpath(path) == os.path.realpath(source.file)
        if source.rules_file and source.game.settings and not in_place:
            text = edited(text, {"rules": dict(source.game.settings)}, source.file)
        write_atomically(path, text)


def _as_typed(scenario: Scenario) -> bool:
    """A caller may have changed a scenario since it was read, and then its text is another game's."""
    with suppress(ScenarioError):
        read = read_scenario(scenario.text, scenario.file, scenario.game.settings)
        return (read.game, read.position, read.play) == (scenario.game, scenario.position, scenario.play)
    return False


def play(scenario: Source, *, rules: Path | None = None) -> Game:
    """The game where the scenario's play stops. Raises `IllegalPlay` if that play breaks a rule."""
    loaded = load(scenario, rules)
    if isinstance(scenario, Scenario) and not _as_typed(loaded):
        loaded = replace(loaded, text="")
    with _judging(loaded):
        return Game(loaded, State(loaded.opening(), loaded.record()))
