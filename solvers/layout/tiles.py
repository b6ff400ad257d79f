"""The finished clinic as variables, and the construction rules that bind them.

Each rule here also holds for every part of a clinic that keeps it, so none needs checking build by
build. Those that do depend on the order are in `timetable`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from clinic_solver.model.base.components import stock_of
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.state.board import Space, Street
from clinic_solver.model.state.survey import footprint

from . import probes
from .logic import Lit, Logic, no, tally
from .plot import Plot
from .presolve import Offer
from .request import Piece, Pin, Unlike

Test = Callable[[TileKind], object]
TILE_SITES = (Site.STOREY, Site.GROUND, Site.ROOF)


def is_module(kind: TileKind) -> bool:
    return kind.module


def is_storey(kind: TileKind) -> bool:
    return kind.site is Site.STOREY


def is_hub(kind: TileKind) -> bool:
    return kind.service is not None


def is_supply(kind: TileKind) -> bool:
    return kind.name == "supply room"


class Tiles:
    """`new` says which pieces are added. Each is either `bought` or one of the `free` starting tiles."""

    def __init__(self, logic: Logic, plot: Plot, offers: Sequence[Offer]) -> None:
        self.logic, self.plot, self.offers = logic, plot, offers
        self.new: dict[Piece, Lit] = {}
        self.bought: dict[Piece, Lit] = {}
        self.free: dict[str, dict[Piece, Lit]] = {name: {} for name in plot.owed}
        self.parts: dict[Space | Street, list[tuple[TileKind, Lit]]] = defaultdict(list)  # as `count` sees it
        self.covers: dict[Space, list[tuple[TileKind, Lit]]] = defaultdict(list)  # tiles, upgrades aside
        self._found: dict[tuple[Space, tuple[TileKind, ...]], Lit] = {}
        self._enter_standing()
        for offer in offers:
            for piece in offer.places:
                self._enter_new(offer, piece)
        self._enter_upgrades_and_gifts()

    def _enter_standing(self) -> None:
        survey, kinds = self.plot.survey, self.plot.rules.tiles
        for space, kind in survey.kinds.items():
            self.covers[space].append((kind, True))
        for space, tile in survey.clinic.tiles.items():
            self.parts[space] += [(kinds[name], True) for name in (tile.kind, *tile.fittings)]
        for road in survey.clinic.entrances:
            self.parts[road].append((kinds["entrance"], True))

    def _enter_new(self, offer: Offer, piece: Piece) -> None:
        ways: list[Lit] = []
        for kind in offer.left:
            if kind.name in self.free and not piece.space.floor:
                ways.append(self.free[kind.name].setdefault(piece, self.logic.flag()))
        if offer.for_sale:
            ways.append(self.bought.setdefault(piece, self.logic.flag()))
        if ways:
            self.new[piece] = self.logic.one(ways)
            self.parts[piece.place].append((piece.kind, self.new[piece]))
            for space in footprint(piece.kind, piece.space) if piece.kind.site in TILE_SITES else ():
                self.covers[space].append((piece.kind, self.new[piece]))

    def _enter_upgrades_and_gifts(self) -> None:
        rules = self.plot.rules
        for piece, built in self.of(lambda kind: kind.site is Site.UPGRADE).items():
            self.parts[piece.place] = [
                (kind, self.logic.all([there, no(built)]) if kind.name in piece.kind.hosts else there)
                for kind, there in self.parts[piece.place]
            ]
        for name, places in self.free.items():
            for fitting in probes.comes_with(rules, name) if rules.tiles[name].module else ():
                for piece, placed in places.items():
                    self.parts[piece.place].append((rules.tiles[fitting], placed))

    def of(self, test: Test) -> dict[Piece, Lit]:
        """The new pieces of some kinds."""
        return {piece: built for piece, built in self.new.items() if test(piece.kind)}

    def at(self, space: Space, test: Test) -> Lit:
        """Whether a tile of such a kind covers the space in the end."""
        found = [(kind, there) for kind, there in self.covers.get(space, ()) if test(kind)]
        key = (space, tuple(kind for kind, _ in found))
        if key not in self._found:
            self._found[key] = self.logic.one(there for _, there in found)
        return self._found[key]

    def holding(self, place: Space | Street, test: Test) -> list[Lit]:
        """A literal for each component of such a kind that may end up in a place, fittings included."""
        return [there for kind, there in self.parts.get(place, ()) if test(kind)]

    def fitted(self, space: Space, fitting: TileKind) -> Lit:
        """A second copy needs the first, so the first answers for both."""
        return next(iter(self.holding(space, lambda kind: kind is fitting)), False)

    def kinds(self) -> list[TileKind]:
        return list(dict.fromkeys(kind for parts in self.parts.values() for kind, _ in parts))


def one_tile_a_space(tiles: Tiles) -> None:
    """No two tiles cover the same space."""
    for covers in tiles.covers.values():
        tiles.logic.at_most_one([there for _, there in covers])


def supported(tiles: Tiles) -> None:
    """A storey stands on a storey, a roof tile on a module, and a fitting or upgrade on its host."""
    logic = tiles.logic
    for space in tiles.plot.spaces:
        if space.floor and space not in tiles.plot.survey.kinds:
            rule = logic.rule("nothing is built in mid-air")
            logic.clause(no(rule), no(tiles.at(space, is_storey)), tiles.at(space.below, is_storey))
    for piece, built in tiles.new.items():
        kind, space = piece.kind, piece.space
        if kind.site is Site.ROOF:
            logic.clause(no(built), tiles.at(space.below, is_module))
        elif kind.site is Site.FITTING:
            logic.clause(no(built), tiles.at(space, lambda host, kind=kind: probes.hosts(kind, host)))  # type: ignore[misc]
            logic.clause(no(built), tiles.new.get(piece._replace(copy=piece.copy - 1), True))
        elif kind.site is Site.UPGRADE:
            logic.clause(
                no(built), *(there for host, there in tiles.covers[space] if host.name in kind.hosts)
            )


def coloured(colour: str | None) -> Test:
    return lambda kind: kind.colour == colour and kind.site is Site.STOREY


def colours_apart(tiles: Tiles) -> None:
    """Two modules of one colour are never adjacent."""
    logic, plot = tiles.logic, tiles.plot
    rule = logic.rule("two modules of one colour are never adjacent")
    for colour in dict.fromkeys(offer.kind.colour for offer in tiles.offers if offer.kind.module):
        there = {space: tiles.at(space, coloured(colour)) for space in plot.spaces}
        for space in plot.spaces:
            for other in plot.board.adjacent(space):
                if other > space:
                    logic.clause(no(rule), no(there[space]), no(there.get(other, False)))


def one_to_a_floor(tiles: Tiles) -> None:
    """Some kinds may stand only once on each floor."""
    for kind in (offer.kind for offer in tiles.offers if offer.kind.one_per_floor):
        for floor in range(tiles.plot.top + 1):
            spaces = tiles.plot.board.spaces(floor)
            there = [built for space in spaces for other, built in tiles.covers[space] if other is kind]
            tiles.logic.at_most_one(there, tiles.logic.rule(f"a floor takes one {kind.name}"))


def _stock_words(plot: Plot, offer: Offer) -> str:
    stocks = {kind.name: stock_of(plot.rules, kind.name) for kind in offer.left}
    if any(stocks.values()):
        return "the stock is limited: " + ", ".join(f"{name} {n}" for name, n in stocks.items() if n)
    see = " (see 'players')" if offer.kind.service else " (see 'specials')" * (offer.kind.colour == "special")
    return f"this game has no {' or '.join(stocks)} for sale{see}"


def in_stock(tiles: Tiles) -> None:
    """No more is added than the stock holds. An upgrade is the tile that it replaces, turned over."""
    logic = tiles.logic
    for offer in tiles.offers:
        if offer.kind.site is not Site.UPGRADE:
            rule = logic.rule(_stock_words(tiles.plot, offer))
            added = tally(tiles.new.get(piece, False) for piece in offer.places)
            logic.require(added <= sum(offer.left.values()), rule)
            logic.require(all(left >= tiles.plot.owed[kind.name] for kind, left in offer.left.items()), rule)


def in_line(tiles: Tiles) -> None:
    """Straight lines join each new conveyor to those that stand, or to the first."""
    logic = tiles.logic
    for kind in (offer.kind for offer in tiles.offers if offer.kind.linked):
        stops = {s: there for s in tiles.plot.spaces if (there := tiles.fitted(s, kind)) is not False}
        first: dict[Space, Lit] = {space: there is True for space, there in stops.items()}
        if not any(first.values()):
            first = {space: logic.flag() for space in stops}
            logic.at_most_one(list(first.values()))
        arcs = [(a, b, stops[a]) for a in stops for b in stops if a != b and a.in_line_with(b)]
        rule = logic.rule(f"each {kind.name} is in line with an earlier one")
        for space, joined in logic.spread(first, arcs).items():
            logic.clause(no(rule), no(stops[space]), joined)


def pinned(tiles: Tiles, pin: Pin) -> Lit:
    """Whether the clinic honours one of the user's pins or bans."""
    if pin.wanted:
        covering = tiles.covers.get(pin.place, ()) if isinstance(pin.place, Space) else ()
        large = [there for kind, there in covering if kind.size > 1 and kind.name in pin.kinds]
        return tiles.logic.any([*tiles.holding(pin.place, lambda kind: kind.name in pin.kinds), *large])
    return tiles.logic.all(
        no(built)
        for piece, built in tiles.of(lambda kind: kind.name in pin.kinds).items()
        if pin.place
        in (footprint(piece.kind, piece.place) if isinstance(piece.place, Space) else [piece.place])
    )


def different(tiles: Tiles, earlier: Iterable[Unlike]) -> None:
    """The clinic shares few enough tiles with each earlier answer."""
    for unlike in earlier:
        tiles.logic.require(tally(tiles.at(s, coloured(colour)) for s, colour in unlike.tiles) <= unlike.most)


CONSTRUCTION = (one_tile_a_space, supported, colours_apart, one_to_a_floor, in_stock, in_line)
