"""A patient's way from pre-admissions to each working room, on a movement graph that is not yet built."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeAlias

from clinic_solver.model.base.movement import LEG_TIMES, TO_ENTRANCE
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.sources import Setting
from clinic_solver.model.expressions.measures import UNREACHABLE
from clinic_solver.model.expressions.terms import Num, known
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import PRE_ADMISSIONS

from . import probes
from .logic import Linear, Lit, no, weigh
from .presolve import changes_pace
from .tiles import Tiles

Times: TypeAlias = dict[tuple[Space, str], list[tuple[Lit, int]]]
_GATES = ("entrance", "helipad")


class Leg(NamedTuple):
    start: Space | None  # None: from pre-admissions
    end: Space
    how: str
    open: Lit


class Walking:
    def __init__(self, tiles: Tiles) -> None:
        self.tiles, self.logic, self.plot = tiles, tiles.logic, tiles.plot
        rules = self.plot.rules
        passable = {kind for kind in tiles.kinds() if probes.passable(rules, kind)}
        self.indoors = {space: tiles.at(space, passable.__contains__) for space in self.plot.spaces}
        walkable = {
            s: inside if s.floor else no(tiles.at(s, lambda kind: not kind.crossable))
            for s, inside in self.indoors.items()
        }
        self.walkable = {space: is_open for space, is_open in walkable.items() if is_open is not False}
        self.legs = [leg for leg in (*self._gates(), *self._steps(), *self._rides()) if leg.open is not False]

    def _gates(self) -> Iterator[Leg]:
        tiles = self.tiles
        for space in self.walkable:
            roads = (road for road in self.plot.board.rim() if road.space == space)
            doors = [there for road in roads for there in tiles.holding(road, lambda kind: kind.gate)]
            yield Leg(None, space, "entrance", self.logic.any(doors))
            pad = tiles.at(space.above, lambda kind: kind.gate)
            if pad is not False:
                yield Leg(None, space, "helipad", self.logic.all([pad, tiles.at(space, lambda k: k.module)]))

    def _steps(self) -> Iterator[Leg]:
        for start, there in self.walkable.items():
            for end in self.plot.board.adjacent(start):
                if end > start and end in self.walkable:
                    level = start.floor == end.floor
                    ends = [there, self.walkable[end]] if level else [self.indoors[start], self.indoors[end]]
                    is_open = self.logic.all(ends)
                    yield from (Leg(start, end, "step", is_open), Leg(end, start, "step", is_open))

    def _rides(self) -> Iterator[Leg]:
        for kind in (kind for kind in self.tiles.kinds() if kind.linked):
            stops = {space: self.tiles.fitted(space, kind) for space in self.walkable}
            for start, end in product(stops, repeat=2):
                if end > start and start.in_line_with(end):
                    is_open = self.logic.all([stops[start], stops[end]])
                    yield from (Leg(start, end, "ride", is_open), Leg(end, start, "ride", is_open))

    def reached(self) -> dict[Space, Lit]:
        gates = {
            s: self.logic.any(g.open for g in self.legs if (g.start, g.end) == (None, s))
            for s in self.walkable
        }
        return self.logic.spread(gates, ((leg.start, leg.end, leg.open) for leg in self.legs if leg.start))

    def _entry_times(self) -> Times:
        """For each way into each space, its time under each set of fittings that may be there."""
        rules, logic = self.plot.rules, self.logic
        paced = [
            kind for kind in self.tiles.kinds() if kind.site is Site.FITTING and changes_pace(self.plot, kind)
        ]
        sets: list[tuple[TileKind, ...]] = [()]
        for kind in paced:
            sets += [(*others, kind) for others in sets]
        outside = known(self.plot.survey.scene(probes.PATIENT, PRE_ADMISSIONS)[TO_ENTRANCE])
        ride = next(setting for setting in rules.all(Setting) if setting.id == "time.conveyor")
        costs = {
            how: [
                probes.step_time(rules, how, *sorted(k.name for k in kinds)) + outside * (how != "step")
                for kinds in sets
            ]
            for how in LEG_TIMES
        }
        times: Times = {}
        for space in self.walkable:
            fitted = {kind: self.tiles.fitted(space, kind) for kind in paced}
            cases = [logic.all(has if k in kinds else no(has) for k, has in fitted.items()) for kinds in sets]
            times[space, "ride"] = [(True, rules.number(ride))]
            for how, row in costs.items():
                times[space, how] = [pair for pair in zip(cases, row, strict=True) if pair[0] is not False]
        return times

    def total(self, rooms: dict[Space, Lit], exact: bool) -> Num:
        """The sum of the times to these rooms. Unless `exact` it may take detours, and so be more.

        Each space that is reached has one leg that leads to it, and is that much further than the
        leg's start. A leg that may take no time must also climb in rank, which rules out loops.
        """
        logic, times = self.logic, self._entry_times()
        longest = max((time for cases in times.values() for _, time in cases), default=0)
        far = longest * len(self.walkable)
        reached = {space: logic.flag() for space in self.walkable}
        time = {space: logic.integer(0, far) for space in self.walkable}
        rank = {space: logic.integer(0, len(self.walkable)) for space in self.walkable}
        ways: dict[Space, list[Lit]] = {space: [] for space in self.walkable}
        for start, end, how, is_open in self.legs:
            taken, set_out = logic.flag(), reached[start] if start else True
            arrival = (time[start] if start else 0) + weigh(times[end, how])
            ways[end].append(taken)
            logic.clause(~taken, is_open)
            logic.clause(~taken, set_out)
            logic.require(time[end] >= arrival, taken)
            for case, cost in times[end, how]:
                if start and cost == 0:
                    logic.require(rank[end] > rank[start], taken, case)
            if exact:
                logic.clause(no(is_open), no(set_out), reached[end])
                logic.require(time[end] <= arrival, is_open, set_out)
        for space, legs in ways.items():
            logic.model.add_exactly_one([~reached[space], *legs])
        walks: Linear = 0
        most = max(far, UNREACHABLE)
        for space, works in rooms.items():
            walk = logic.integer(0, most)
            there = reached.get(space, False)
            logic.require(walk == 0, no(works))
            logic.require(walk == UNREACHABLE, works, no(there))
            logic.require(walk == time.get(space, 0), works, there)
            self._bound_walk(times, space, works, walk)
            walks += walk
        return logic.number(walks, 0, most * len(rooms))

    def _bound_walk(self, times: Times, room: Space, works: Lit, walk: Linear) -> None:
        """Redundant: a room with no gate or helpful fitting is a step beyond the quickest gate."""
        gates = [cost for (_, how), cases in times.items() if how in _GATES for _, cost in cases]
        quickest = min([*gates, UNREACHABLE])
        step = min(probes.step_time(self.plot.rules, "step"), UNREACHABLE - quickest)
        helps = self.tiles.holding(room, lambda kind: kind.linked or changes_pace(self.plot, kind))
        doors = [leg.open for leg in self.legs if (leg.start, leg.end) == (None, room)]
        self.logic.require(walk >= weigh([(works, quickest)]))
        self.logic.require(
            walk >= weigh([(works, quickest + step), *((there, -step) for there in helps + doors)])
        )
        plain = min(quickest + step, *(probes.step_time(self.plot.rules, how) for how in _GATES))
        self.logic.require(walk >= weigh([(works, plain), *((there, -plain) for there in helps)]))
