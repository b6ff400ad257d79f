"""The three ways a question can fail to get a plain answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .declarations.sources import Rule


class ScenarioError(ValueError):
    """The input cannot be read. Whoever knows the file and line fills them in on the way up."""

    def __init__(
        self, cause: str, suggestion: str = "", *, file: str | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.suggestion = suggestion
        self.file = file
        self.line = line

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{where + ': ' if where else ''}{self.cause}. {self.suggestion}".strip()


class Illegal(Exception):
    """A position or a decision breaks a rule."""

    def __init__(self, rule: Rule, reason: str, place: object = None, line: int | None = None) -> None:
        super().__init__(reason)
        self.rule = rule
        self.reason = reason
        self.place = None if place is None else str(place)
        self.line = line
        self.about = "play"  # or the part of the position at fault: clinic, people or cars


class Disagreement(RuntimeError):
    """A solver and the referee differ. That is a bug in clinic-solver, never in the user's file."""
