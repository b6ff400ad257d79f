"""A model while it is being written, and the ways in which writing it can be interrupted."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NoReturn

from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
    Variable,
    either,
    equal,
    high,
    low,
    total,
    variable,
    weighted,
)


class Opaque(Exception):
    """A rule has looked at something that the model cannot show it. No bound can be proved then."""


class Fork(Exception):
    """A rule needs to know whether `test` holds. The search tries both answers."""

    def __init__(self, test: Cond) -> None:
        self.test = test


class Hidden:
    """Stands for something that no rule may look at."""

    def __getattr__(self, name: str) -> NoReturn:
        raise Opaque

    def __iter__(self) -> NoReturn:
        raise Opaque

    def __len__(self) -> int:
        raise Opaque


def one(test: Cond) -> Num:
    return either(test, 1)


class Draft:
    """Unknowns and constraints, kept as terms so that several models can share them."""

    def __init__(self) -> None:
        self.constraints: list[Cond] = []
        self._made = 0

    def number(self, lo: float, hi: float) -> Num:
        self._made += 1
        return int(lo) if lo >= hi else variable(f"v{self._made}", lo, hi)

    def flag(self) -> Num:
        return self.number(0, 1)

    def require(self, test: Cond) -> None:
        if test is not True:
            self.constraints.append(test)

    def define(self, value: Num, lo: float = 0, hi: float = 1) -> Num:
        """One unknown that stands for a sum which lies in `lo..hi`."""
        lo, hi = max(lo, low(value)), min(hi, high(value))
        if isinstance(value, int | Variable) and (lo, hi) == (low(value), high(value)):
            return value
        made = self.number(lo, hi)
        self.require(equal(made, value))
        return made

    def one_of(self, count: int) -> list[Num]:
        flags = [self.flag() if count > 1 else 1 for _ in range(count)]
        self.require(equal(total(flags), 1))
        return flags

    def picked(self, options: Iterable[tuple[Num, int]]) -> Num:
        """The value beside the one flag that is set."""
        pairs = list(options)
        least, most = min(value for _, value in pairs), max(value for _, value in pairs)
        return self.define(least + weighted((flag, n - least) for flag, n in pairs if n > least), least, most)
