"""A beam search through a game, one action at a time, that keeps the sketches with the best forecast."""

from __future__ import annotations

import gc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from clinic_solver.model.referee.decisions import Decision

from .agenda import Action, Agenda, Orders, Round
from .deeds import take_action
from .forecast import Forecast
from .options import admits, hires, orders
from .outlook import Outlook
from .plot_outlook import Row
from .plots import Plot
from .probes import Lazy
from .sites import Component, components
from .sketch import Lore, Sketch

Opening: TypeAlias = tuple[Decision, ...]


@dataclass(slots=True, eq=False)
class Node:
    sketch: Sketch
    before: Node | None
    choice: Opening | Action | Orders
    building: bool = False  # its Build action may take a second component
    row: Row = ()
    worth: float = 0  # the final score that is expected

    def agenda(self) -> Agenda:
        """The choices that lead here. The last round may be unfinished."""
        choice = self.choice
        if self.before is None:
            assert not isinstance(choice, Action | Orders)
            return Agenda(choice, (Round((Action("pass"),) * len(self.sketch.done)),))
        agenda, over = self.before.agenda(), self.sketch.round > self.sketch.lore.until
        *past, now = agenda.rounds
        if isinstance(choice, Orders):
            return agenda._replace(rounds=(*past, Round(now.actions, choice), *[Round(())] * (not over)))
        assert isinstance(choice, Action)
        return agenda._replace(rounds=(*past, Round((*now.actions[: len(self.sketch.done) - 1], choice))))


def varied(nodes: Iterable[Node], width: int, per_clinic: int) -> list[Node]:
    """The first that the forecast can tell apart, so that one clinic does not crowd out the others."""
    kept: dict[Row, Node] = {}
    clinics: Counter[Plot] = Counter()
    for node in nodes:
        if node.row not in kept and clinics[node.sketch.plot] < per_clinic:
            kept[node.row] = node
            clinics[node.sketch.plot] += 1
            if len(kept) == width:
                break
    return list(kept.values())


@contextmanager
def _uncollected() -> Iterator[None]:
    """Nodes form no cycles, and looking for some would take a third of the time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


class Beam:
    def __init__(self, lore: Lore, forecast: Forecast, chance: Random) -> None:
        self.lore, self.forecast, self.chance = lore, forecast, chance
        self.outlook = Outlook(lore)
        self.components: Lazy[Plot, list[Component]] = Lazy(components)

    def search(self, starts: list[Node], select: Callable[[list[Node]], list[Node]]) -> list[Node]:
        """The finished games. At each step `select` is given all candidates, best first."""
        with _uncollected():
            beam = select(self._ranked(starts))
            while beam[0].sketch.round <= self.lore.until:
                going = [node for node in beam if node.building] or beam
                waiting = [] if going is beam else [node for node in beam if not node.building]
                beam = select(self._ranked([child for n in going for child in self._children(n)], waiting))
        return beam

    def _ranked(self, nodes: list[Node], others: Iterable[Node] = ()) -> list[Node]:
        if nodes[0].sketch.round > self.lore.until:
            for node in nodes:
                node.worth = node.sketch.score()
                node.row = (node.worth,)
        else:
            rows = [self.outlook.row(node.sketch, node.building) for node in nodes]
            for node, row, to_come in zip(nodes, rows, self.forecast.points(rows), strict=True):
                node.row, node.worth = row, self.outlook.banked(node.sketch) + to_come
        return sorted([*others, *nodes], key=lambda node: -node.worth)

    def _children(self, node: Node) -> Iterator[Node]:
        sketch, lore = node.sketch, self.lore
        if node.building:
            assert node.before and isinstance(node.choice, Action)
            yield Node(sketch, node, node.choice)
            yield from self._builds(node, node.before.sketch, node.choice)
        elif len(sketch.done) < lore.actions:
            free = [name for name in ("build", "hire", "admit") if sketch.done.count(name) < lore.repeats]
            actions = [*(hires(sketch) if "hire" in free else ())]
            actions += admits(sketch, self.chance) if "admit" in free else ()
            for action in actions or [Action("build")]:
                take_action(after := sketch.copy(), action)
                yield Node(after, node, action)
            yield from self._builds(node, sketch, Action("build")) if "build" in free else ()
        else:
            for chosen in orders(sketch, self.chance):
                (after := sketch.copy()).finish_round(chosen)
                yield Node(after, node, chosen)

    def _builds(self, node: Node, sketch: Sketch, begun: Action) -> Iterator[Node]:
        for component in self.components[node.sketch.plot]:
            action = Action("build", begun.steps + component)
            if take_action(after := sketch.copy(), action) == action:
                yield Node(after, node, action, not begun.steps)
