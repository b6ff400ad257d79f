"""The answer to any question, as Python sees it and as JSON."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .model.errors import ScenarioError

if TYPE_CHECKING:
    from .model.referee.playing import Outcome
    from .scenarios.scenario import Scenario

EXIT_CODES = {
    **dict.fromkeys(("legal", "optimal", "feasible", "proved"), 0),
    **dict.fromkeys(("illegal", "mismatch", "impossible", "refuted", "depends", "vacuous"), 1),
    "error": 2,
    "unknown": 3,
}


@dataclass(frozen=True)
class LedgerLine:
    round: int
    step: str
    account: str  # money, popularity, time or score
    amount: int
    text: str
    rule: str
    standing: str
    source: str


@dataclass(frozen=True)
class Assumption:
    name: str
    value: int | str | None  # None for a rule that is not a setting
    text: str
    alternatives: tuple[int | str, ...] = ()
    fixed: bool = False  # no file can change it


@dataclass(frozen=True)
class Trial:
    """What another value for an assumption does to an answer."""

    value: int | str
    changes: str  # legality, best play or values
    effect: str
    play: tuple[str, ...] = ()  # the best play found with that value, if it is another


@dataclass(frozen=True)
class Matter:
    """An assumption that changes an answer."""

    name: str
    changes: str  # the gravest among its trials
    where: str  # to look in the box
    text: str
    value: int | str
    trials: tuple[Trial, ...]


@dataclass(frozen=True)
class Violation:
    rule: str
    reason: str
    place: str | None
    line: int | None
    text: str
    standing: str
    source: str


@dataclass(frozen=True, kw_only=True)
class Result:
    status: str
    title: str = ""
    file: str = ""
    values: Mapping[str, int] = field(default_factory=dict)
    play: tuple[str, ...] = ()
    defaults: tuple[str, ...] = ()  # the sentences of `play` that the file left to a default
    ledger: tuple[LedgerLine, ...] = ()
    assumptions: tuple[str, ...] = ()
    assumed: tuple[Assumption, ...] = ()  # the same, with their values
    notes: tuple[str, ...] = ()
    bound: int | None = None
    loose_bound: bool = False  # too far from the answer to tell a player anything, so reports leave it out
    reasons: tuple[str, ...] = ()  # why it is illegal, impossible or a mismatch
    violation: Violation | None = None
    rules_file: str | None = None
    # Only when they are asked for: the assumptions that change it, and those for which time ran out.
    matters: tuple[Matter, ...] | None = None
    untried: tuple[str, ...] | None = None
    # Fields that begin with _ stay out of the JSON and out of the public surface.
    _saved: str | Callable[[], str] | None = field(default=None, repr=False, compare=False)
    _outcome: Outcome | None = field(default=None, repr=False, compare=False)
    _asked: Scenario | None = field(default=None, repr=False, compare=False)  # with its defaults filled in

    @cached_property
    def _text(self) -> str | None:
        """The scenario that `save` writes. Most answers are never saved, so it may be left until now."""
        return self._saved() if callable(self._saved) else self._saved

    @property
    def exit_code(self) -> int:
        return EXIT_CODES[self.status]

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = plain_data(self)
        if self.matters is None:
            del data["matters"], data["untried"]
        return data

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a scenario with the play found, which `check` accepts. Its own file keeps its comments."""
        from .scenarios.library import source_of
        from .scenarios.reading.decoding import text_of
        from .scenarios.saving import write_atomically
        from .scenarios.writing import saved_over

        if self._text is None:
            raise ScenarioError(
                f"an answer that is '{self.status}' holds nothing to save", file=os.fspath(path)
            )
        text = self._text
        if os.path.isfile(path) and os.path.isfile(self.file) and os.path.samefile(path, self.file):
            text = saved_over(text_of(*source_of(self.file)), text, self.file)
        write_atomically(path, text)


def plain_data(value: object) -> Any:
    if is_dataclass(value):
        return {
            f.name: plain_data(getattr(value, f.name)) for f in fields(value) if not f.name.startswith("_")
        }
    if isinstance(value, Mapping):
        return {str(name): plain_data(item) for name, item in value.items()}
    return [plain_data(item) for item in value] if isinstance(value, list | tuple) else value
