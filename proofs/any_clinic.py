"""Every legal clinic on a board, as unknowns and the conditions on them.

The referee inspects tiles that it knows, so this is a second statement of its construction rules,
from the same declarations. Tests hold the two against each other, both ways.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import combinations
from typing import TypeVar

from clinic_solver.model.base.components import ENTRANCE, FITTINGS, STOCK, TILE, TOP_FLOOR, stock_of
from clinic_solver.model.base.construction import COLOUR_GROUPS, COLOURS_APART, ON_BOARD, ONE_HUB, SUPPORT
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Excuse
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Reading, Rule
from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
    Variable,
    all_of,
    any_of,
    either,
    equal,
    implies,
    known,
    not_,
    total,
    variable,
)
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Tile
from clinic_solver.model.state.position import Clinic, Position
from clinic_solver.model.state.survey import footprint

N = TypeVar("N", bound=Hashable)
Family = Iterator[tuple[Rule, Cond]]


def tally(tests: Iterable[Cond]) -> Num:
    return total(either(test, 1) for test in tests)


def at_most_one(tests: Iterable[Cond]) -> Cond:
    earlier: Cond = False
    clauses = []
    for test in tests:
        clauses.append(not_(earlier & test))
        earlier = earlier | test
    return all_of(clauses)


class AnyClinic:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.board = rules, rules.game.board
        self.spaces = [
            s for floor in range(rules.ask(TOP_FLOOR) + 1) for s in sorted(self.board.spaces(floor))
        ]
        kinds = [kind for kind in rules.tiles.values() if stock_of(rules, kind.name) > 0]
        self.fitting_kinds = [kind for kind in kinds if kind.site is Site.FITTING]
        self.tiles = {
            s: {k: variable(f"{k.name} at {s}", 0, 1) for k in kinds if self._may_stand(k, s)}
            for s in self.spaces
        }
        self.fittings = {
            s: {
                k.name: [variable(f"{k.name} in {s}", 0, 1) for _ in range(self._most(k))]
                for k in self.fitting_kinds
            }
            for s in self.spaces
        }
        self.entrances = {road: variable(f"entrance at {road}", 0, 1) for road in self.board.rim()}
        self.covers: dict[Space, list[tuple[TileKind, Cond]]] = {space: [] for space in self.spaces}
        for corner, options in self.tiles.items():
            for kind, there in options.items():
                for space in footprint(kind, corner):
                    self.covers[space].append((kind, there > 0))
        self.module = self.where(lambda kind: kind.module)
        self.hub = self.where(lambda kind: kind.service is not None)
        self.facts: list[Cond] = []  # grows when `spread` or a route defines more unknowns
        table = Table(rules, Position())
        excused = {rule for excuse in rules.all(Excuse) if excuse.when(table) for rule in excuse.excuses}
        for family in (self._sites, self._neighbours, self._one_hub, self._fitted, self._gates, self._stock):
            self.facts += [test for rule, test in family() if rule not in excused]
        for kind in (kind for kind in self.fitting_kinds if kind.linked and kind.rule not in excused):
            self.facts.append(self._one_network(kind))

    def _may_stand(self, kind: TileKind, space: Space) -> bool:
        floors = {
            Site.STOREY: True,
            Site.GROUND: not space.floor,
            Site.UPGRADE: not space.floor,
            Site.ROOF: space.floor > 0,
        }
        on_board = all(self.board.holds(covered) for covered in footprint(kind, space))
        return floors.get(kind.site, False) and on_board and space.floor >= kind.lowest_floor

    def _most(self, fitting: TileKind) -> int:
        return known(Scene(self.rules, {TILE: fitting.name})[FITTINGS])

    def where(self, wanted: Callable[[TileKind], bool]) -> dict[Space, Cond]:
        """For each space, whether such a tile covers it."""
        return {s: any_of(there for kind, there in self.covers[s] if wanted(kind)) for s in self.spaces}

    def one_of(self, kinds: Collection[TileKind]) -> dict[Space, Cond]:
        return self.where(lambda kind: kind in kinds)

    def fitted(self, space: Space, name: str) -> Cond:
        return any_of(piece > 0 for piece in self.fittings[space].get(name, [])[:1])

    def around(self, space: Space) -> list[Space]:
        return [other for other in self.board.adjacent(space) if other in self.tiles]

    def spread(self, sources: Mapping[N, Cond], links: Iterable[tuple[N, N, Cond]]) -> dict[N, Cond]:
        """Exactly the nodes that links lead to from a source. Ranks keep a loop from feeding itself."""
        reached = {node: variable("reached", 0, 1) > 0 for node in sources}
        rank = {node: variable("rank", 0) for node in sources}
        reasons: dict[N, list[Cond]] = {node: [source] for node, source in sources.items()}
        for start, end, open_ in links:
            self.facts.append(implies(reached[start] & open_, reached[end]))
            reasons[end].append(reached[start] & open_ & (rank[start] < rank[end]))
        for node, source in sources.items():
            self.facts += [implies(source, reached[node]), implies(reached[node], any_of(reasons[node]))]
        return reached

    def _sites(self) -> Family:
        """A space takes one tile, and what is above the ground stands on something that bears it."""
        storey = self.where(lambda kind: kind.site is Site.STOREY)
        roof = self.where(lambda kind: kind.site is Site.ROOF)
        for space in self.spaces:
            yield ON_BOARD, at_most_one(there for _, there in self.covers[space])
            if space.floor:
                yield SUPPORT, implies(storey[space], storey[space.below])
                yield SUPPORT, implies(roof[space], self.module[space.below])

    def _neighbours(self) -> Family:
        """Modules of one colour are never adjacent, and some kinds come one to a floor."""
        self.rules.cite(COLOUR_GROUPS)
        for colour in sorted({kind.colour for kind in self.rules.tiles.values() if kind.colour}):
            coloured = self.one_of([kind for kind in self.rules.tiles.values() if kind.colour == colour])
            for space in self.spaces:
                yield (
                    COLOURS_APART,
                    implies(coloured[space], not_(any_of(coloured[o] for o in self.around(space)))),
                )
        for single in (kind for kind in self.rules.tiles.values() if kind.one_per_floor):
            for floor in {space.floor for space in self.spaces}:
                there = (self.tiles[s].get(single, 0) > 0 for s in self.board.spaces(floor))
                yield single.rule, at_most_one(there)

    def _one_hub(self) -> Family:
        """Adjacent modules share a building's label, and two hubs on one floor do not."""
        label = {space: variable("building", 0) for space in self.spaces}
        for one, other in combinations(self.spaces, 2):
            if one.touches(other):
                yield ONE_HUB, implies(self.module[one] & self.module[other], equal(label[one], label[other]))
            elif one.floor == other.floor:
                yield ONE_HUB, implies(self.hub[one] & self.hub[other], not_(equal(label[one], label[other])))

    def _fitted(self) -> Family:
        """A fitting is in a module that can host it."""
        for fitting in self.fitting_kinds:
            modules = (kind for kind in self.rules.tiles.values() if kind.module)
            host = self.one_of(
                [kind for kind in modules if not fitting.hosts or kind.family in fitting.hosts]
            )
            for space in self.spaces:
                pieces = [piece > 0 for piece in self.fittings[space][fitting.name]]
                yield fitting.rule, all_of(map(implies, pieces, [host[space], *pieces]))

    def _gates(self) -> Family:
        """No entrance leads into ground that cannot be crossed."""
        blocked = self.where(lambda kind: not kind.crossable)
        for road, built in self.entrances.items():
            yield ENTRANCE, implies(built > 0, not_(blocked[road.space]))

    def _stock(self) -> Family:
        """An upgrade is the same piece of card as the tile that it replaced."""
        tiles = self.rules.tiles
        for name, kind in tiles.items():
            sides = {name, *(k.name for k in tiles.values() if k.site is Site.UPGRADE and name in k.hosts)}
            if kind.site is not Site.UPGRADE:
                yield (
                    STOCK.rule,
                    total(self.count(sides, s) for s in self.spaces) <= max(stock_of(self.rules, name), 0),
                )

    def _one_network(self, kind: TileKind) -> Cond:
        """Every conveyor is joined, line by line, to the first."""
        stops = {space: self.fitted(space, kind.name) for space in self.spaces}
        first: dict[Space, Cond] = {}
        earlier: Cond = False
        for space, stop in stops.items():
            first[space], earlier = stop & not_(earlier), earlier | stop
        lines = [(a, b, stops[b]) for a in stops for b in stops if a != b and a.in_line_with(b)]
        joined = self.spread(first, lines)
        return all_of(implies(stop, joined[space]) for space, stop in stops.items())

    def count(self, names: Iterable[str], space: Space) -> Num:
        """Components of these names on a space; an entrance counts on the space that it leads to."""
        names = set(names)
        pieces = [there for kind, there in self.tiles[space].items() if kind.name in names]
        pieces += [piece for name, found in self.fittings[space].items() if name in names for piece in found]
        if any(self.rules.tiles[name].site is Site.STREET for name in names):
            pieces += [built for road, built in self.entrances.items() if road.space == space]
        return total(pieces)

    @cached_property
    def size(self) -> Num:
        return total(self.count(self.rules.tiles, space) for space in self.spaces)

    @cached_property
    def _with_a_hub(self) -> dict[Space, Cond]:
        return self.spread(self.hub, [(s, o, self.module[o]) for s in self.spaces for o in self.around(s)])

    def _served(self, kind: TileKind, space: Space) -> Cond:
        """Whether a module of this kind would work on the space."""
        needs, beside = kind.needs, self.board.beside(space)
        tests: list[Cond] = []
        if needs.hub == "beside":
            hubs = [(k, there) for s in beside for k, there in self.covers[s] if k.service]
            tests.append(any_of(there for hub, there in hubs if needs.service in (None, hub.service)))
        elif needs.hub == "building":
            tests.append(self._with_a_hub[space])
        if needs.supply:
            level = isinstance(needs.supply, Reading) and self.rules.reading(needs.supply) == "same-floor"
            near = beside if level else self.around(space)
            tests.append(
                any_of(there for s in near for k, there in self.covers[s] if k.family == "supply room")
            )
        return all_of(tests)

    def working(self, space: Space, family: str | None = None) -> Cond:
        kinds = [(k, there) for k, there in self.covers[space] if k.module and family in (None, k.family)]
        return any_of(there & self._served(kind, space) for kind, there in kinds)

    def clinic(self, model: Mapping[Variable, int]) -> Clinic:
        tiles = {}
        for space in self.spaces:
            inside = [name for name, found in self.fittings[space].items() for piece in found if model[piece]]
            for kind in (kind for kind, there in self.tiles[space].items() if model[there]):
                tiles[space] = Tile(kind.name, tuple(sorted(inside)))
        return Clinic(tiles, frozenset(road for road, built in self.entrances.items() if model[built]))
