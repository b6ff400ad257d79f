"""The ways in which writing the master problem can be interrupted."""

from __future__ import annotations

from typing import NoReturn

from clinic_solver.model.expressions.scenes import Uncovered
from clinic_solver.model.expressions.terms import Cond


class Opaque(Uncovered):
    """A rule has looked at something that the model cannot show it. No bound can be proved then."""

    def __init__(self) -> None:
        super().__init__("a rule that looks at the whole clinic")


class Fork(Exception):
    """A rule needs to know whether `test` holds. The search tries both answers."""

    def __init__(self, test: Cond) -> None:
        self.test = test


class TooMany(Exception):
    """There is more to list than time or memory allows."""


class Hidden:
    """Stands for something that no rule may look at."""

    def __getattr__(self, name: str) -> NoReturn:
        raise Opaque

    def __iter__(self) -> NoReturn:
        raise Opaque

    def __len__(self) -> int:
        raise Opaque
