"""A claim: for all values of its variables, if what is given holds, so do its statements."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from math import inf

from clinic_solver.model.state.pieces import COLOURS

from .language import Expression


class Sort(StrEnum):
    NUMBER = "number"
    COLOUR = "colour"
    BOOL = "bool"
    LIST = "list"
    SPACE = "space"
    CLINIC = "clinic"  # every legal clinic on the board
    CROWD = "crowd"  # everything that one module can hold


@dataclass(frozen=True)
class Domain:
    """A variable. Its values are numbered `lo..hi`, in the order that makes a counterexample small."""

    name: str
    sort: Sort
    lo: float = 0
    hi: float = inf
    choices: tuple[int | str, ...] = ()  # a list's items; for a crowd, its module
    line: int | None = None

    def shown(self, number: int) -> int | str:
        """The value with this number, as a reader would write it."""
        if self.sort is Sort.COLOUR:
            return COLOURS[number]
        if self.sort is Sort.BOOL:
            return bool(number)
        return self.choices[number] if self.sort is Sort.LIST else number


@dataclass(frozen=True)
class Claim:
    domains: tuple[Domain, ...]
    given: tuple[Expression, ...]
    statements: tuple[Expression, ...]
