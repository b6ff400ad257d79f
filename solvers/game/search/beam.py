"""Beam search through a game, one action or one round's end at a time."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController

from clinic_solver.model.base.actions import ACTION, PER_ROUND, act, finish_actions
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import Clinic

from .actions import Stem, admits, hires
from .builds import builds, stop_building
from .context import Context
from .nodes import Node, Steering
from .openings import openings
from .rounds import Rest, round_starts

_QUICKEST_FIRST = ("hire", "admit", "build")  # a search out of time takes the first child, which is to pass
_BUILDS = 3  # that the referee tries for each node
_ADMITS = 8
_SET_UPS_FOR_A_CARD, _MOST_SET_UPS = 2, 20
_LONGEST_BUILD = 8  # components
_VARIATIONS = {
    "setup": (3, 2),
    "event": (),
    "actions": (3,),
    "move": (2, 2, 1),
}  # of each node that is kept, in turns


_threads = cache(ThreadpoolController)


@contextmanager
def undisturbed() -> Iterator[None]:
    """Looking for cycles among so many young objects would take a third of the time.

    And numpy's threads would take the prover's core, to multiply matrices too small to share out.
    """
    collecting = gc.isenabled()
    gc.disable()
    try:
        with _threads().limit(limits=1):
            yield
    finally:
        if collecting:
            gc.enable()


def fittest(nodes: Iterable[Node], width: int) -> list[Node]:
    """The best that the features can tell apart, and not too many with one clinic."""
    kept: dict[bytes, Node] = {}
    spare: dict[bytes, Node] = {}
    clinics: dict[Clinic, int] = {}
    for node in sorted(nodes, key=lambda node: -node.merit):
        if node.row not in kept:
            alike = clinics[node.table.clinic] = clinics.get(node.table.clinic, 0) + 1
            (kept if alike <= 2 + width // 4 else spare).setdefault(node.row, node)
            if len(kept) == width:
                break
    return list({**kept, **{row: node for row, node in spare.items() if row not in kept}}.values())[:width]


def phase_of(table: Table) -> str:
    if table.step == "actions" and not (table.done or table.started):
        return "event"
    if table.step == "actions" and (table.action or len(table.done) < table.rules.number(PER_ROUND)):
        return "actions"
    return "setup" if table.step == "setup" else "move"


def stages_left(context: Context, table: Table) -> int:
    each = context.rules.number(PER_ROUND) + 1
    now = {
        "setup": each + 1,
        "event": each,
        "actions": each - len(table.done) + bool(table.action),
        "move": 1,
    }
    return (context.until - table.round) * each + now[phase_of(table)]


class Beam:
    """`width` is asked before each stage, and `hurried` between nodes. `watch` is shown every valued node."""

    def __init__(
        self,
        context: Context,
        width: Callable[[int], int],
        hurried: Callable[[], bool] = bool,
        watch: Callable[[list[Node]], object] = bool,
    ) -> None:
        self.context, self.width, self.hurried, self.watch = context, width, hurried, watch

    def search(self, beam: list[Node], stages: int | None = None) -> list[Node]:
        """The finished games, best first, or the beam after so many stages. Empty if no line could go on."""
        with undisturbed():
            while beam and not self.context.over(beam[0]) and stages != 0:
                beam = self.stage(beam, self.width(stages_left(self.context, beam[0].table)))
                stages = stages and stages - 1
        return beam

    def stage(self, beam: list[Node], width: int, names: Iterable[str] = _QUICKEST_FIRST) -> list[Node]:
        """One step on. `names` are the actions that may be taken."""
        phase = phase_of(beam[0].table)
        if phase == "setup" and self.context.card:  # only the first builds show which set-ups suit a card
            width = min(_SET_UPS_FOR_A_CARD * width, width + _MOST_SET_UPS)
        beam = fittest(self._expanded(beam, lambda node: self._children(node, phase, width, names)), width)
        for many in _VARIATIONS[phase]:
            siblings = self._expanded(beam, lambda node, n=many: (node.vary() for _ in range(n) if node.vary))  # type: ignore[misc]
            beam = fittest([*beam, *siblings], width)
        for turn in range(_LONGEST_BUILD + 1):
            if not (building := [node for node in beam if node.table.action]):
                break
            more = self._expanded(
                building, self._built_on if turn < _LONGEST_BUILD else lambda n: [stop_building(n)]
            )
            beam = fittest([*(node for node in beam if not node.table.action), *more], width)
        return beam

    def _expanded(self, nodes: list[Node], children: Callable[[Node], Iterable[Node | None]]) -> list[Node]:
        found: list[Node] = []
        for node in nodes:
            for child in filter(None, children(node)):
                found.append(child)
                if self.hurried():
                    break
            if found and self.hurried():
                break
        self.context.value(found)
        self.watch(found)
        return found

    def _built_on(self, node: Node) -> Iterator[Node | None]:
        yield stop_building(node)
        yield from builds(self.context, node, node.trial(), _BUILDS)

    def _children(self, node: Node, phase: str, width: int, names: Iterable[str]) -> Iterator[Node | None]:
        context = self.context
        if phase == "setup":
            yield from openings(context, node, 6 + 2 * width)
        elif phase == "event":
            yield from round_starts(node)
        elif phase == "move":
            yield from Rest(context, node).children()
        elif node.table.action:
            stem = Stem(node, node.trial())
            yield from self._action(stem) if node.table.action.name != "build" else self._built_on(node)
            yield stem.close()
        else:
            stems = list(filter(None, (self._opened(node, name) for name in names)))
            for stem in stems:
                yield from self._action(stem)
            yield stems[0].close() if stems and all(s.table.done[-1] != "hire" for s in stems) else None
            if not stems:  # every action has been taken as often as it may be
                yield self._passed(node)

    def _opened(self, node: Node, name: str) -> Stem | None:
        steering = Steering(node.purchases)
        steering.taken.append(ACTION(word=name))
        try:
            act(table := node.trial(steering), ACTION(word=name))
        except Illegal:
            return None
        return Stem(node, table)

    def _passed(self, node: Node) -> Node:
        finish_actions(table := node.trial())
        return node.child(table)

    def _action(self, stem: Stem) -> Iterator[Node | None]:
        match stem.table.done[-1]:
            case "build":
                return builds(self.context, stem.node, stem.table, _BUILDS)
            case "hire":
                return hires(self.context, stem)
        return admits(self.context, stem, _ADMITS)
