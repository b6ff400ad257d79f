"""Every way of reading the open points that a question touches."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import TypeAlias, TypeVar

from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Reading, Rule, alternatives

T = TypeVar("T")
World: TypeAlias = Mapping[str, int | str]


def readings_of(rule: Rule) -> tuple[int | str, ...]:
    """Those under which a proof must hold, the default first."""
    return () if isinstance(rule, Reading) and not rule.varied else alternatives(rule)


def under(rules: Rules, world: World) -> Rules:
    """Fresh rules of the same game, with these readings."""
    return Rules(replace(rules.game, settings={**rules.game.settings, **world}), rules.pages[0])


def in_every_world(rules: Rules, work: Callable[[Rules], T]) -> Iterator[tuple[World, T]]:
    """Does the work under each combination of the readings that it looks at, our defaults first.

    One reading can bring another into play, so they are found as the work runs. The worlds do not
    overlap, and together cover every reading that the game leaves open. `rules` learns what was used.
    """
    pending: deque[dict[str, int | str]] = deque([{}])
    while pending:
        world = pending.popleft()
        trial = under(rules, world)
        result = work(trial)
        rules.used.update(trial.used)
        for id, rule in trial.used.items():
            if (options := readings_of(rule)) and id not in trial.game.settings:
                pending.extend({**world, id: option} for option in options[1:])
                world = {**world, id: options[0]}
        yield world, result


def deciding(outcomes: Sequence[tuple[World, object]]) -> list[str]:
    """The open points for which changing that one reading alone can change the outcome."""
    found = set()
    for (one, first), (other, second) in combinations(outcomes, 2):
        differing = [id for id in one if id in other and one[id] != other[id]]
        if first != second and len(differing) == 1:
            found.add(differing[0])
    return sorted(found)
