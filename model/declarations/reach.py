"""Declarations that the audit needs, and that change no play."""

from __future__ import annotations

from dataclasses import dataclass

from .sources import Rule


@dataclass(frozen=True, eq=False)
class Reach:
    """What a page's deeds, and its triggers before Move, can do to rooms: these kinds, and no others.

    It lists the people whom they put in a module or change there, and the tiles that they add, move
    or remove. The audit cannot run such procedures on unknowns; without this they could do anything.
    It watches them on sample positions, and does not believe a page that it sees go further.
    """

    kinds: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Settlement:
    """Says that `rule` decides between the two rules with these ids, where no `Meeting` can."""

    rule: Rule
    between: tuple[str, str]
