"""What a layout search is asked for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.state.board import Space, Street


class Pin(NamedTuple):
    """One of these kinds must be in a place or, if not `wanted`, none of them may be added there."""

    place: Space | Street
    kinds: frozenset[str]
    wanted: bool
    words: str


class Unlike(NamedTuple):
    """At most so many of these tiles, each a space and a colour (None for a storey without one)."""

    tiles: frozenset[tuple[Space, str | None]]
    most: int


@dataclass(frozen=True)
class Request:
    require: tuple[Expression, ...] = ()
    objectives: tuple[Objective, ...] = ()
    pins: tuple[Pin, ...] = ()
    spending: Mapping[int, int] = field(default_factory=dict)  # the most to pay, by round
    actions: Mapping[int, int] = field(default_factory=dict)  # the most Build actions, by round
    unlike: tuple[Unlike, ...] = ()
    lenient: bool = False  # come as near to the conditions as can be, where they cannot all be met
    # Two relaxations, which only ever check a proof: see `any_play`.
    cars_leave: bool = False
    any_play: bool = False
