"""Buildings as labels: adjacent modules share one, so modules with different labels are apart."""

from __future__ import annotations

from collections.abc import Mapping

from clinic_solver.model.base.build import ONE_A_ROUND
from clinic_solver.model.expressions.terms import Num, equal, high, total
from clinic_solver.model.state.board import Space

from .plot import Plot


class Buildings:
    """Two buildings may share a label, so `count` is at most the true number, and can always reach it."""

    def __init__(self, plot: Plot, treating: Mapping[Space, Num], hubless: int) -> None:
        """`treating` is 1 where patients are treated; `hubless` such modules could do without a hub."""
        self.plot, self.draft = plot, plot.draft
        self._hubs = [space for space, kind in plot.survey.modules.items() if kind.service]
        kinds = [kind for kind in plot.rules.tiles.values() if kind.service and plot.most(kind)]
        bought = min(sum(plot.most(k) - plot.free[k.name] for k in kinds), plot.rules.number(ONE_A_ROUND))
        self._new_hubs = bought + sum(plot.free[kind.name] for kind in kinds)
        self._names = range(max(len(self._hubs) + self._new_hubs + hubless, 1))
        self._labels = {space: self._label(space) for space in plot.spaces if high(plot.module(space)) > 0}
        self._neighbours_agree()
        self._one_hub_a_floor()
        counted = [self.draft.flag() for _ in self._names]
        for name, flag in zip(self._names, counted, strict=True):
            self.draft.require(flag <= total(self._both(treating[s], s, name) for s in self._labels))
        self.count = self.draft.define(total(counted), 0, len(counted))
        first = self.draft.flag()
        for flag in counted:
            self.draft.require(flag <= first)
        self.further = self.draft.define(self.count - first, 0, len(counted) - 1)  # beyond the first
        old = sum(any(hub in building for hub in self._hubs) for building in plot.survey.buildings)
        self.draft.require(self.count <= old + plot.everywhere(lambda kind: kind.service) + hubless)

    def _label(self, space: Space) -> list[Num]:
        latest = self._hubs.index(space) if space in self._hubs else len(self._names)  # names are arbitrary
        flags = [self.draft.flag() if name <= latest else 0 for name in self._names]
        self.draft.require(equal(total(flags), self.plot.module(space)))
        return flags

    def _both(self, flag: Num, space: Space, name: int) -> Num:
        both = self.draft.number(0, min(high(flag), 1))
        self.draft.require((both <= flag) & (both <= self._labels[space][name]))
        return both

    def _neighbours_agree(self) -> None:
        """A module has the label of each module adjacent to it."""
        for space, own in self._labels.items():
            for other in self.plot.survey.board.adjacent(space):
                for mine, theirs in zip(own, self._labels.get(other, ()), strict=False):
                    self.draft.require(mine + self.plot.module(other) - theirs <= 1)

    def _one_hub_a_floor(self) -> None:
        """No label has two hubs on one floor."""
        for floor in {space.floor for space in self._labels}:
            hubs = {s: self.plot.tile("hub", s) for s in self._labels if s.floor == floor}
            if self._new_hubs + sum(space.floor == floor for space in self._hubs) < 2:
                continue
            for name in self._names:
                holders = {space: self.draft.number(0, high(hub)) for space, hub in hubs.items()}
                for space, holder in holders.items():
                    self.draft.require(hubs[space] + self._labels[space][name] - holder <= 1)
                self.draft.require(total(holders.values()) <= 1)
