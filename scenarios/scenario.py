"""A scenario as read from its file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from clinic_solver.model.base.actions import NEXT
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.record import SOLO, Opening, Said
from clinic_solver.model.state.card import Card
from clinic_solver.model.state.position import Game, Position

from .reading.document import Node


@dataclass(frozen=True)
class Seat:
    position: Position  # with the shared boards
    card: Card | None = None
    expect: tuple[Expression, ...] = ()
    nodes: Mapping[str, Node] = field(default_factory=dict)  # its own keys, as they were typed
    engine: bool = False  # `clinic play` makes its decisions


@dataclass(frozen=True)
class Scenario:
    game: Game
    position: Position
    title: str = ""
    file: str = "<scenario>"
    play: tuple[Decision, ...] = ()
    expect: tuple[Expression, ...] = ()
    require: tuple[Expression, ...] = ()
    objectives: tuple[Objective, ...] = ()  # empty: the command's default
    until: int | None = None  # the last round that a search covers
    nodes: Mapping[str, Node] = field(default_factory=dict)  # every key as it was typed
    lines: Mapping[str, int] = field(default_factory=dict)  # where each place, and each key, was typed
    notes: tuple[str, ...] = ()  # what was taken for keys left out
    rules_file: str | None = None
    text: str = field(default="", repr=False, compare=False)  # the file as it was typed
    typed: bool = False  # `draws: typed`
    seats: Mapping[str, Seat] = field(default_factory=dict)  # a whole table, in turn order
    said: tuple[Said, ...] = field(default=(), compare=False)  # `play`, with who says each sentence
    sold: tuple[str, ...] = ()  # at a table: the hubs and special modules bought so far this round

    def rules(self) -> Rules:
        """Fresh rules, which have not yet recorded any assumption. They are one player's."""
        if self.seats:
            advice = "Use 'check', 'play' or 'show'; or 'solve' or 'layout' with --seat NAME."
            cause = "this question is about one clinic, and the file is a whole table"
            raise ScenarioError(cause, advice, file=self.file, line=self.lines.get("seats"))
        return rules_for(self.game)

    @property
    def stepped(self) -> bool:
        """Whether this is a game in progress or a whole table, which only the stepped referee can read."""
        return bool(self.seats) or self.typed or any(decision.form is NEXT for decision in self.play)

    def opening(self) -> Opening:
        """Where the play starts, under fresh rules."""
        positions = {name: seat.position for name, seat in self.seats.items()} or {SOLO: self.position}
        first = self.position.step == "setup" and self.game.players == 1 and "specials" not in self.nodes
        cards = {name: seat.card for name, seat in self.seats.items() if seat.card}
        return Opening(rules_for(self.game), positions, self.typed, self.typed and first, cards, self.sold)

    def record(self) -> tuple[Said, ...]:
        if self.seats or tuple(said.decision for said in self.said) == self.play:
            return self.said
        return tuple(Said(SOLO, decision) for decision in self.play)
