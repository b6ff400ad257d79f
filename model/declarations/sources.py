"""Where a rule comes from, and the numbers and readings that a user may change."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

BOOKS = {"X1": "The Extension", "X2": "2nd Extension", "XP": "69th Pink Extension"}
YOUR_BOX = "your box"  # shown in place of a standing, once the user has given the value

SettingValue: TypeAlias = int | str | tuple[int, ...]
Settings: TypeAlias = Mapping[str, SettingValue]


class Standing(StrEnum):
    BOOK = "book"  # one of the three rulebooks states or plainly implies it
    REPORTED = "reported"  # a public description of the base game states it
    ASSUMED = "assumed"  # nothing we have states it: our default, model-labelled


@dataclass(frozen=True)
class Source:
    standing: Standing
    cite: str = ""

    def __str__(self) -> str:
        return f"{self.standing}: {self.cite}" if self.cite else str(self.standing)


def book(code: str, section: str) -> Source:
    return Source(Standing.BOOK, f"{BOOKS[code]}, {section}")


def reported(*keys: str) -> Source:
    """The keys are listed in docs/reference/sources.md."""
    return Source(Standing.REPORTED, ", ".join(keys))


def printed_on(component: str) -> Source:
    """An assumed value that the owner of the box can read off a component."""
    return Source(Standing.ASSUMED, f"see {component}")


ASSUMED = Source(Standing.ASSUMED)


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    text: str
    source: Source
    point: int | None = None  # the open point that this rule settles

    @property
    def standing(self) -> Standing:
        return self.source.standing


@dataclass(frozen=True, eq=False, kw_only=True)
class Setting(Rule):
    """A rule that is one number."""

    default: int
    least: int = 0
    most: int = 999
    rivals: tuple[int, ...] = ()  # the other values that the books could mean


@dataclass(frozen=True, eq=False, kw_only=True)
class Reading(Rule):
    """A rule that the text allows to be read in several ways. The first is the default."""

    options: tuple[str, ...]
    # Its other options change what solvers state for themselves: where tiles go, cars, or the draws.
    structural: bool = False
    # False: only the base rulebook can say, so a proof takes ours and lists it, as it does a number.
    varied: bool = True

    @property
    def default(self) -> str:
        return self.options[0]


@dataclass(frozen=True, eq=False)
class Refinement(Rule):
    """A setting with no default. Where the user gives it, it takes the place of a wider one."""

    replaces: Setting | None = field(default=None, kw_only=True)  # for good, not only for some components


def structural(id: str, point: int | None, options: str, text: str, cite: str) -> Reading:
    """A reading under whose other options a solver proves nothing, unless it states them itself."""
    source = Source(Standing.ASSUMED, cite)
    return Reading(id, text, source, point, options=tuple(options.split()), structural=True)


def alternatives(rule: Rule) -> tuple[int | str, ...]:
    """Every reading of an open rule, the default first; nothing if the rule is not open."""
    if isinstance(rule, Reading):
        return rule.options
    if isinstance(rule, Setting) and rule.rivals:
        return (rule.default, *rule.rivals)
    return ()
