"""Walking times for the sketch: the movement graph again, on numbered spaces and without the routes."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from clinic_solver.model.state.board import Board, Place, Space

FAR = 99  # the time to a place with no way there


class Floorplan(NamedTuple):
    """All that bears on a walk. Clinics that differ only in gardens or parking share one."""

    board: Board
    modules: frozenset[tuple[Space, int]]  # each with the time to step into it
    conveyors: frozenset[Space]
    closed: frozenset[Space]  # ground that cannot be crossed
    doors: frozenset[Space]  # behind an entrance or under a helipad


@cache
def _ground(board: Board, closed: frozenset[Space]) -> tuple[dict[Space, int], list[list[int]]]:
    numbers = {space: n for n, space in enumerate(s for s in board.spaces() if s not in closed)}
    return numbers, [[numbers[s] for s in board.beside(space) if s in numbers] for space in numbers]


class Walks(dict[Space, dict[Place, int]]):
    """For a module, the time to reach it from each module and from the gateways. It fills itself in."""

    def __init__(self, plan: Floorplan, gateways: Sequence[str]) -> None:
        ground, beside = _ground(plan.board, plan.closed)
        self.gateways, modules = gateways, dict(plan.modules)
        upstairs = [space for space in modules if space.floor]
        numbers = ground | {space: n for n, space in enumerate(upstairs, len(ground))}
        self.modules = {space: numbers[space] for space in modules}
        self.steps = [modules.get(space, 1) for space in numbers]
        self.doors = [numbers[space] for space in plan.doors if space in numbers]
        self.adjacent = beside + [[] for _ in upstairs]
        for space in upstairs:
            here = numbers[space]
            for other in plan.board.adjacent(space):
                if other in modules:
                    self.adjacent[here].append(there := numbers[other])
                    if not other.floor:
                        self.adjacent[there] = [*self.adjacent[there], here]
        self.lines = {
            numbers[stop]: [numbers[other] for other in plan.conveyors if stop.in_line_with(other)]
            for stop in plan.conveyors
        }

    def __missing__(self, end: Space) -> dict[Place, int]:
        steps, adjacent, lines = self.steps, self.adjacent, self.lines
        times, todo = [FAR] * len(steps), deque([self.modules[end]])
        times[todo[0]] = 0
        while todo:
            space = todo.popleft()
            here = times[space]
            for other in lines.get(space, ()):
                if times[other] > here:
                    times[other] = here
                    todo.appendleft(other)
            there = here + steps[space]
            for other in adjacent[space]:
                if times[other] > there:
                    times[other] = there
                    todo.append(other)
        found: dict[Place, int] = {space: times[n] for space, n in self.modules.items()}
        found.update(dict.fromkeys(self.gateways, min([FAR, *[times[n] + steps[n] for n in self.doors]])))
        self[end] = found
        return found
