"""The Hire and Admit actions, made up of whatever deeds the declarations offer."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property

from clinic_solver.model.base.actions import act, close_action
from clinic_solver.model.base.admit import ADMIT, SHIFTS
from clinic_solver.model.declarations.procedures import Deed, Moment
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.table import Table

from .context import Context
from .nodes import Node, Steering

_SHIFTS = frozenset(SHIFTS.values())
_HIRES = 12  # beyond so many, a sample is tried
_LONGEST = 24  # deeds in one action


class Stem:
    """An action in progress. Actions that begin alike share their stems."""

    def __init__(self, node: Node, table: Table) -> None:
        self.node, self.table = node, table
        self.previous: Stem | None = None
        self._next: dict[Decision, Stem | None] = {}
        self._closed = False

    def _trial(self) -> Table:
        assert isinstance(self.table.chooser, Steering)
        steering = Steering(self.node.purchases)
        steering.taken += self.table.chooser.taken
        return self.table.copy(steering)

    def options(self, shifts: bool = False) -> list[Decision]:
        table = self.table
        assert table.action is not None
        deeds = (
            d
            for d in table.rules.all(Deed)
            if d.action == table.action.name and (d.form in _SHIFTS) == shifts
        )
        return [option for deed in deeds for option in deed.options(table)]

    @cached_property
    def sources(self) -> dict[Hashable, Decision]:
        """The options other than shifts, by where they draw from: a row keeps its name as it empties."""
        return {(d.who.service if d.form is ADMIT and d.who else None) or d: d for d in self.options()}

    def then(self, decision: Decision) -> Stem | None:
        if decision not in self._next:
            table = self._trial()
            assert isinstance(table.chooser, Steering)
            table.chooser.taken.append(decision)
            try:
                act(table, decision)
                stem = self._next[decision] = Stem(self.node, table)
                stem.previous = self
            except Illegal:
                self._next[decision] = None
        return self._next[decision]

    def close(self) -> Node | None:
        """The action ended here, the first time that it is asked for."""
        if self._closed:
            return None
        self._closed, table = True, self._trial()
        close_action(table)
        return self.node.child(table)


def hires(context: Context, stem: Stem) -> Iterator[Node | None]:
    """Nobody, each hire, and each two or three. Of like doctors only the last, and cheapest, is tried."""
    chance = context.chance
    options = list({(d.form, d.who, d.place): d for d in stem.options()}.values())
    singles = [(index, one) for index, option in enumerate(options) if (one := stem.then(option))]
    pairs = [(one, options[j]) for i, one in singles for j, _ in singles if i < j]
    chance.shuffle(pairs)
    yield stem.close()
    yield from (one.close() for _, one in singles)
    legal = filter(None, (one.then(option) for one, option in pairs))
    for _, two in zip(range(_HIRES), legal, strict=False):
        yield two.close()
        if len(singles) > 4 and (three := two.then(options[chance.choice(singles)[0]])):
            yield three.close()


def _filled(stem: Stem, quotas: dict[Hashable, int], fine: Callable[[Stem | None], object]) -> Stem:
    """Takes each source's quota, then whatever else the queue points allow from those with one."""
    for source, quota in quotas.items():
        for _ in range(quota):
            longer = stem.then(stem.sources[source]) if source in stem.sources else None
            stem = longer if longer and fine(longer) else stem
    for _ in range(_LONGEST):
        options = [d for source, d in stem.sources.items() if quotas.get(source, -1) >= 0]
        if (last := next(filter(fine, map(stem.then, reversed(options))), None)) is None:
            break
        stem = last
    return stem


def _admitted(context: Context, stem: Stem, shifts: int) -> Node | None:
    """A random Admit action with about so many shifts."""
    chance, start = context.chance, stem
    openers = [d for d in stem.sources.values() if d.form is not ADMIT]
    if openers and chance.random() < 0.8:
        stem = stem.then(chance.choice(openers)) or stem
    for _ in range(shifts):
        options = stem.options(shifts=True)
        shifted = filter(None, map(stem.then, chance.sample(options, min(len(options), 6))))
        stem = next((s for s in shifted if s.table.piles != stem.table.piles), stem)
    sources = [source for source, option in stem.sources.items() if option not in openers]
    shares = (0, 1, 2, 3, 4) if len(sources) <= 2 else (-1, 0, 1, 1, 2, 3)
    order = sources if len(sources) <= 2 else chance.sample(sources, len(sources))
    quotas = {source: chance.choice(shares) for source in order}
    wary = bool(context.rules.triggers(Moment.BEFORE_MOVE)) and chance.random() < 0.8
    census = context.features.census

    def fine(longer: Stem | None) -> bool:
        return longer is not None and not (wary and census(longer.table).threat > census(start.table).threat)

    end = _filled(stem, quotas, fine)
    while end is not stem and end.previous and chance.random() < 0.25:
        end = end.previous
    node = None if end is start and start.table.action and not start.table.action.decisions else end.close()
    if node:
        node.vary = lambda: _admitted(context, start, chance.choice((0, 1, 1, 1, 1, 2, 2, 3)))
    return node


def admits(context: Context, stem: Stem, many: int) -> Iterator[Node | None]:
    return (_admitted(context, stem, shifts=int(index % 4 == 3)) for index in range(many))
