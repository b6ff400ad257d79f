"""Has the referee play one position under two resolutions, and says how they differ."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from clinic_solver.model.declarations.kinds import Pile
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import referee
from clinic_solver.model.state.position import Position

from ..bench import dealt
from .findings import Witness

Trial: TypeAlias = tuple[Position, Sequence[Decision]]
SHOWN = 3


class Resolved(NamedTuple):
    name: str
    rules: Rules


def observed(rules: Rules, position: Position, play: Sequence[Decision]) -> Mapping[str, int] | Illegal:
    """Everything that can be told apart once play stops, under the expression that reads it."""
    try:
        outcome = referee(rules, dealt(rules, position), play)
    except Illegal as fault:
        return fault
    seen, end = Counter(outcome.quantities.values()), outcome.position
    for place, crowd in end.people.items():
        seen.update({f'count("{person}", at="{place}")': n for person, n in crowd.items()})
    for bag in rules.all(Pile) if position.step == "end" else ():
        seen.update(f'count("{piece}", at="{bag.name}")' for piece in end.piles.get(bag.name, ()))
    return seen


def _told(seen: Mapping[str, int] | Illegal, names: Sequence[str]) -> str:
    if isinstance(seen, Illegal):
        return f"illegal: {seen.reason}"
    return ", ".join(f"{name} = {int(seen[name])}" for name in names) or "legal"


def told_apart(rules: Rules, one: Resolved, other: Resolved, trials: Iterable[Trial]) -> Witness | None:
    """The first trial that ends differently; a legal one if there is any. `rules` are our own."""
    refused: Witness | None = None
    for position, play in trials:
        first, second = observed(one.rules, position, play), observed(other.rules, position, play)
        if isinstance(first, Illegal) or isinstance(second, Illegal):
            if refused is None and isinstance(first, Illegal) != isinstance(second, Illegal):
                outcomes = (one.name, _told(first, ())), (other.name, _told(second, ()))
                refused = Witness(rules.game, dealt(rules, position), tuple(play), outcomes)
        elif names := [name for name in {**first, **second} if first[name] != second[name]][:SHOWN]:
            ours = observed(rules, position, play)
            expect = () if isinstance(ours, Illegal) else tuple(f"{n} == {int(ours[n])}" for n in names)
            outcomes = (one.name, _told(first, names)), (other.name, _told(second, names))
            return Witness(rules.game, dealt(rules, position), tuple(play), outcomes, expect)
    return refused
