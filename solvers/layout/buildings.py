"""Which modules work, and which share a building."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from clinic_solver.model.board import Space
from clinic_solver.model.kinds import TileKind
from clinic_solver.model.sources import Reading

from . import probes
from .logic import Lit, no, tally
from .tiles import Tiles, is_hub, is_module, is_storey


def _is_supply(kind: TileKind) -> bool:
    return kind.name == "supply room"


class Buildings:
    """Buildings have no labels to permute: there is one literal for each pair that may be joined.

    Where every storey is a module, a stack belongs to the building of its ground floor, and the
    pairs are of ground spaces only.
    """

    def __init__(self, tiles: Tiles) -> None:
        self.tiles, self.logic, self.plot = tiles, tiles.logic, tiles.plot
        standing = self.plot.survey.kinds
        self.stacked = all(kind.module for kind in tiles.kinds() if is_storey(kind)) and all(
            not space.floor or space.below in standing for space in standing
        )
        spaces = self.plot.board.spaces() if self.stacked else self.plot.spaces
        self.present = {s: there for s in spaces if (there := tiles.at(s, is_module)) is not False}
        self._joined: dict[Space, dict[Space, Lit]] = {}
        self._works: dict[tuple[TileKind, Space, str | None], Lit] = {}
        self._one_hub_a_floor()

    def node(self, space: Space) -> Space:
        return space.on(0) if self.stacked else space

    def arcs(self) -> Iterator[tuple[Space, Space, Lit]]:
        for start in self.present:
            for end in self.plot.board.adjacent(start):
                if end in self.present:
                    yield start, end, self.present[end]

    def joined(self, one: Space, other: Space) -> Lit:
        """True if modules here share a building. It is never forced to be false, so only forbid it."""
        one, other = sorted((self.node(one), self.node(other)))
        if one not in self.present or other not in self.present:
            return False
        if not self._joined:
            self._close_joins()
        return self._joined[one][other]

    def _close_joins(self) -> None:
        """A module is joined to whatever its neighbour is joined to."""
        self._joined = {node: {node: there} for node, there in self.present.items()}
        for one, other in combinations(self.present, 2):
            self._joined[one][other] = self._joined[other][one] = self.logic.flag()
        for start, end, there in self.arcs():
            for node, joins in self._joined.items():
                if node != end:
                    self.logic.clause(no(joins[start]), no(there), joins[end])

    def _one_hub_a_floor(self) -> None:
        """Two hubs on one floor are in different buildings."""
        rule = self.logic.rule("each floor of a building has at most one hub")
        for floor in range(self.plot.top + 1):
            hubs = {s: self.tiles.at(s, is_hub) for s in self.plot.board.spaces(floor)}
            for a, b in combinations([space for space, hub in hubs.items() if hub is not False], 2):
                self.logic.clause(no(rule), no(hubs[a]), no(hubs[b]), no(self.joined(a, b)))

    @cached_property
    def _with_hub(self) -> dict[Space, Lit]:
        hubs: dict[Space, list[Lit]] = {node: [] for node in self.present}
        for space in self.plot.spaces:
            hubs.get(self.node(space), []).append(self.tiles.at(space, is_hub))
        return self.logic.spread({node: self.logic.any(hubs[node]) for node in hubs}, self.arcs())

    def works(self, kind: TileKind, space: Space, service: str | None = None) -> Lit:
        """Whether a module of this kind is there and works, for the service if one is named."""
        if (kind, space, service) not in self._works:
            there = self.tiles.at(space, lambda other: other is kind)
            needs = () if there is False else self._needs(kind, space, service or kind.needs.service)
            self._works[kind, space, service] = self.logic.all([there, *needs])
        return self._works[kind, space, service]

    def _needs(self, kind: TileKind, space: Space, service: str | None) -> Iterator[Lit]:
        tiles, board, needs = self.tiles, self.plot.board, kind.needs
        if needs.hub == "beside":
            serves = (lambda hub: hub.service == service) if service else is_hub
            yield self.logic.any(tiles.at(other, serves) for other in board.beside(space))
        elif needs.hub == "building":
            yield self._with_hub.get(self.node(space), False)
        if needs.supply:
            level = isinstance(needs.supply, Reading) and self.plot.book.reading(needs.supply) == "same-floor"
            near = board.beside(space) if level else board.adjacent(space)
            yield self.logic.any(tiles.at(other, _is_supply) for other in near)

    def _treating(self) -> dict[Space, Lit]:
        """The nodes with a module in which patients are treated."""
        tiles = self.tiles
        ways: dict[Space, list[Lit]] = {node: [] for node in self.present}
        for kind in filter(is_module, tiles.kinds()):
            for fitting, must_work in probes.equips(self.plot.rules, kind):
                for space in self.plot.spaces:
                    equipped = tiles.fitted(space, fitting) if fitting else True
                    there = [built for other, built in tiles.covers[space] if other is kind]
                    if equipped is not False and there and self.node(space) in ways:
                        ready = self.works(kind, space) if must_work else there[0]
                        ways[self.node(space)].append(self.logic.all([ready, equipped]))
        return {node: self.logic.any(found) for node, found in ways.items()}

    def leaders(self, exact: bool) -> list[Lit]:
        """One true literal for each building that treats, at its first such node. Perhaps fewer, unless `exact`."""
        logic, treating = self.logic, self._treating()
        leads: dict[Space, Lit] = {n: treats is not False and logic.flag() for n, treats in treating.items()}
        for node, treats in treating.items():
            logic.clause(no(leads[node]), treats)
        for earlier, later in combinations(treating, 2):
            logic.clause(no(leads[later]), no(treating[earlier]), no(self.joined(earlier, later)))
        if exact:
            for node, led in logic.spread(leads, self.arcs()).items():
                logic.clause(no(treating[node]), led)
        self._cut(leads)
        return list(leads.values())

    def _cut(self, leads: dict[Space, Lit]) -> None:
        """Redundant: each of those buildings has a hub, or a module that treats without one."""
        rules = self.plot.rules

        def founds(kind: TileKind) -> bool:
            ways = probes.equips(rules, kind) if kind.module else []
            return is_hub(kind) or any(not (must_work and kind.needs.hub) for _, must_work in ways)

        founders = set(filter(founds, self.tiles.kinds()))
        there = [self.tiles.at(space, founders.__contains__) for space in self.plot.spaces]
        self.logic.require(tally(leads.values()) <= tally(there))
