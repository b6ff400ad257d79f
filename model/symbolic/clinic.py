"""The variables: what stands today, and a flag for each piece that could be added."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from clinic_solver.model.base.components import ROOF_LIMIT, TOP_FLOOR
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.expressions.terms import Num
from clinic_solver.model.state.board import Space, Spot, Street
from clinic_solver.model.state.pieces import Tile
from clinic_solver.model.state.position import Clinic
from clinic_solver.model.state.survey import Survey, footprint

from . import probes
from .formula import Flag, Formula

Test: TypeAlias = Callable[[TileKind], object]
TILE_SITES = (Site.STOREY, Site.GROUND, Site.ROOF)


class Piece(NamedTuple):
    """A component in a place. `copy` tells apart two fittings of one kind in a module."""

    kind: TileKind
    place: Spot
    copy: int = 0

    @property
    def space(self) -> Space:
        return self.place if isinstance(self.place, Space) else self.place.space


def is_module(kind: TileKind) -> bool:
    return kind.module


def is_storey(kind: TileKind) -> bool:
    return kind.site is Site.STOREY


def is_hub(kind: TileKind) -> bool:
    return kind.service is not None


def is_supply(kind: TileKind) -> bool:
    return kind.name == "supply room"


def of_kind(wanted: TileKind) -> Test:
    return lambda kind: kind is wanted


def all_spaces(rules: Rules) -> list[Space]:
    return [space for floor in range(rules.ask(TOP_FLOOR) + 1) for space in rules.game.board.spaces(floor)]


def grounded(survey: Survey) -> bool:
    """Whether every tile stands on another. Only a fire leaves one that does not."""
    return all(not space.floor or space.below in survey.kinds for space in survey.kinds)


def sites(survey: Survey, kind: TileKind) -> Iterator[Piece]:
    """Every place for a component that the board, and what already stands, do not rule out."""
    board, standing = survey.board, survey.kinds
    if kind.site is Site.STREET:
        yield from (Piece(kind, road) for road in board.rim() if road not in survey.clinic.entrances)
        return
    most = probes.copies(survey.rules, kind) if kind.site is Site.FITTING else 1
    for space in all_spaces(survey.rules):
        there = standing.get(space)
        if kind.site is Site.FITTING:
            if not there or probes.hosts(kind, there):
                fitted = survey.clinic.tiles[space].fittings.count(kind.name) if there else 0
                yield from (Piece(kind, space, copy) for copy in range(fitted, most))
        elif kind.site is Site.UPGRADE:
            if not space.floor and (not there or there.name in kind.hosts):
                yield Piece(kind, space)
        elif all(board.holds(s) and s not in standing for s in footprint(kind, space)):
            level = {Site.GROUND: not space.floor, Site.ROOF: space.floor > 0}.get(kind.site, True)
            roofed = not is_storey(kind) and any(s.above in standing for s in footprint(kind, space))
            if level and space.floor >= kind.lowest_floor and not roofed:
                yield Piece(kind, space)


class SymbolicClinic:
    """Making one states no rule: `construction` does that. `book` remembers what an answer rests on.

    A kind in `alike` stands for several that nothing tells apart. The `excused` rules are not in force.
    """

    def __init__(
        self,
        formula: Formula,
        survey: Survey,
        added: Mapping[Piece, Flag],
        *,
        book: Rules | None = None,
        alike: Mapping[TileKind, Sequence[TileKind]] | None = None,
        excused: Collection[Rule] = (),
    ) -> None:
        self.formula, self.survey, self.added = formula, survey, added
        self.rules, self.book, self.board = survey.rules, book or survey.rules, survey.board
        self.alike, self.excused = alike or {}, excused
        self.spaces = all_spaces(self.rules)
        self.parts: dict[Spot, list[tuple[TileKind, Flag]]] = defaultdict(list)  # as `count` sees it
        self.covers: dict[Space, list[tuple[TileKind, Flag]]] = defaultdict(list)  # tiles, upgrades aside
        if any(piece.kind.site is Site.ROOF for piece in added):
            self.book.cite(ROOF_LIMIT)
        self._enter_standing()
        self._enter_added()

    def _enter_standing(self) -> None:
        survey, kinds = self.survey, self.rules.tiles
        for space, kind in survey.kinds.items():
            self.covers[space].append((kind, 1))
        for space, tile in survey.clinic.tiles.items():
            self.parts[space] += [(kinds[name], 1) for name in (tile.kind, *tile.fittings)]
        for road in sorted(survey.clinic.entrances):
            self.parts[road].append((kinds["entrance"], 1))

    def _enter_added(self) -> None:
        for piece, there in self.added.items():
            self.parts[piece.place].append((piece.kind, there))
            for space in footprint(piece.kind, piece.space) if piece.kind.site in TILE_SITES else ():
                self.covers[space].append((piece.kind, there))
        for piece, upgraded in self.of(lambda kind: kind.site is Site.UPGRADE).items():
            self.parts[piece.place] = [
                (kind, self.formula.all([there, 1 - upgraded]) if kind.name in piece.kind.hosts else there)
                for kind, there in self.parts[piece.place]
            ]

    def in_force(self, rule: Rule, words: str) -> Flag:
        """Whether a rule holds. `words` name it among the reasons why something is impossible."""
        return 0 if rule in self.excused else self.formula.switch(words)

    def of(self, test: Test) -> dict[Piece, Flag]:
        """The added pieces of some kinds."""
        return {piece: there for piece, there in self.added.items() if test(piece.kind)}

    def at(self, space: Space, test: Test) -> Flag:
        """Whether a tile of such a kind covers the space."""
        found = [there for kind, there in self.covers.get(space, ()) if test(kind)]
        return self.formula.any(found, exclusive=True)

    def holding(self, place: Spot, test: Test) -> list[Flag]:
        """A flag for each component of such a kind that may be in a place, fittings included."""
        return [there for kind, there in self.parts.get(place, ()) if test(kind)]

    def fitted(self, space: Space, name: str) -> Flag:
        """A second copy needs the first, so the first answers for both."""
        return next(iter(self.holding(space, lambda kind: kind.name == name)), 0)

    def components(self) -> Iterator[tuple[TileKind, Space, Flag]]:
        """Each that may be there. An entrance is on the space that it leads to."""
        for place, parts in self.parts.items():
            space = place.space if isinstance(place, Street) else place
            yield from ((kind, space, there) for kind, there in parts)

    def kinds(self) -> list[TileKind]:
        return list(dict.fromkeys(kind for kind, _, _ in self.components()))

    def solved(self, value: Callable[[Num], int]) -> Clinic:
        """The clinic in a solution."""
        clinic = self.survey.clinic
        pieces = [piece for piece, there in self.added.items() if value(there)]
        for kind, place, _ in sorted(pieces, key=lambda piece: piece.kind.site not in TILE_SITES):
            if isinstance(place, Street):
                clinic = clinic.with_entrance(place)
            else:
                fitting = kind.site is Site.FITTING
                tile = clinic.tiles[place].plus(kind.name) if fitting else Tile(kind.name)
                clinic = clinic.with_tile(place, tile)
        return clinic
