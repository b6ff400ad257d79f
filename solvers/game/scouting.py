"""Beam searches for a high solo score, each as wide as the time allows."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from clinic_solver.model.budget import Budget

from .annealing import Annealer, Draft
from .beam import Beam, Node, varied
from .forecast import trained
from .openings import random_opening
from .plot_outlook import SERVICES

_NARROWEST, _WIDEST = 2, 120
_PER_CLINIC = 8
_FINALISTS = 2
_SECONDS_PER_NODE = 0.0001  # what a repeatable budget is charged


def _suits(annealer: Annealer) -> bool:
    """The forecast knows only the final score of a solo game."""
    solo = annealer.lore.rules.game.players == 1 and tuple(annealer.lore.rows[:2]) == SERVICES
    return solo and annealer.judge.scored and annealer.rounds > 0


def _select(width: int, budget: Budget, pause: Callable[[], object], nodes: list[Node]) -> list[Node]:
    """When the time is up, one sketch is played to the end."""
    budget.charge(len(nodes) * _SECONDS_PER_NODE)
    pause()
    return varied(nodes, 1 if budget.spent else width, _PER_CLINIC)


def starts(annealer: Annealer, many: int) -> list[Node]:
    table, estate = annealer.origin.table, annealer.lore.estate
    tried = dict.fromkeys([(), *(random_opening(table, estate, annealer.chance) for _ in range(many))])
    return [Node(sketch, None, opening) for opening in tried if (sketch := annealer.openings[opening])]


def scout(annealer: Annealer, budget: Budget, pause: Callable[[], object] = bool) -> Iterator[list[Draft]]:
    """The best few games of each search. The first searches are narrow, so that a plan comes soon."""
    width = _NARROWEST
    while _suits(annealer) and (left := budget.left()) > 0:
        beam = Beam(annealer.lore, trained(), annealer.chance)
        ends = beam.search(starts(annealer, 8 + 2 * width), partial(_select, width, budget, pause))
        yield [draft for node in ends[:_FINALISTS] if (draft := annealer.draft(node.agenda()))]
        affordable = int(width * budget.left() / max(left - budget.left(), 0.001))
        if affordable < max(width // 2, _NARROWEST):
            return
        width = min(affordable, _WIDEST, 6 * width)
