"""What a search is asked for: conditions to meet and objectives in order of priority."""

from __future__ import annotations

from dataclasses import dataclass

from .language import Expression, Scope, parse
from .terms import Num


@dataclass(frozen=True)
class Objective:
    expression: Expression
    sign: int = 1  # -1 to minimize

    def __str__(self) -> str:
        return f"{'maximize' if self.sign > 0 else 'minimize'} {self.expression}"

    def gain(self, scope: Scope) -> Num:
        """The value, turned so that more is better."""
        return self.sign * self.expression.number(scope)


BEST_SCORE = tuple(Objective(parse(text)) for text in ("score", "money", "-time"))
