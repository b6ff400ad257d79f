"""A scenario as read from its file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.state.position import Game, Position

from .reading.document import Node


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

    def rules(self) -> Rules:
        """Fresh rules, which have not yet recorded any assumption."""
        return rules_for(self.game)
