"""The constraints: each construction rule of the referee, as one function over a symbolic clinic."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from clinic_solver.model.base.components import ENTRANCE, STOCK, stock_of
from clinic_solver.model.base.construction import COLOURS_APART, SUPPORT, held, kept_apart
from clinic_solver.model.base.setup import FIRST_MODULES, SOUND_START
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.procedures import Start
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.terms import total
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.survey import Survey

from . import probes
from .buildings import Buildings
from .clinic import Piece, SymbolicClinic, Test, is_module, is_storey, of_kind
from .formula import Flag, may, no, sure
from .rooms import Rooms


def _added_kinds(clinic: SymbolicClinic) -> list[TileKind]:
    return list(dict.fromkeys(piece.kind for piece in clinic.added))


def one_tile_a_space(clinic: SymbolicClinic) -> None:
    """No two tiles cover the same space."""
    for covers in clinic.covers.values():
        clinic.formula.at_most_one([there for _, there in covers])


def rests_on(piece: Piece) -> tuple[Space, Test] | None:
    """Where the tile is that bears or hosts a piece, and what it must be. None on the ground."""
    kind, space = piece.kind, piece.space
    if kind.site is Site.FITTING:
        return space, lambda host: probes.hosts(kind, host)
    if kind.site is Site.UPGRADE:
        return space, lambda host: host.name in kind.hosts
    return (space.below, is_storey if is_storey(kind) else is_module) if space.floor else None


def supported(clinic: SymbolicClinic) -> None:
    """A storey stands on a storey, a roof tile on a module, and a fitting or upgrade on its host."""
    formula, stated = clinic.formula, set[Space]()
    for piece, there in clinic.added.items():
        if (under := rests_on(piece)) is None:
            continue
        if not is_storey(piece.kind):
            formula.clause(no(there), clinic.at(*under))
            formula.clause(no(there), clinic.added.get(piece._replace(copy=piece.copy - 1), 1))
        elif piece.space not in stated:  # once for all the storeys that could be there
            stated.add(piece.space)
            rule = clinic.in_force(SUPPORT, "nothing is built in mid-air")
            formula.clause(no(rule), no(clinic.at(piece.space, is_storey)), clinic.at(*under))


def coloured(colour: str | None) -> Test:
    return lambda kind: kind.colour == colour and is_storey(kind)


def may_touch(clinic: SymbolicClinic) -> set[TileKind]:
    """The modules that a reading lets be built next to one of their own colour."""
    return {kind for kind in clinic.kinds() if kind.module and not kept_apart(clinic.book, kind, kind)}


def colours_apart(clinic: SymbolicClinic) -> None:
    """Two modules of one colour are never adjacent."""
    off = no(clinic.in_force(COLOURS_APART, "two modules of one colour are never adjacent"))
    bound = set(clinic.kinds()) - may_touch(clinic)
    for colour in dict.fromkeys(kind.colour for kind in _added_kinds(clinic) if kind.module):
        kinds = {kind for kind in bound if kind.colour == colour}
        absent = {space: no(clinic.at(space, kinds.__contains__)) for space in clinic.spaces}
        for space in clinic.spaces:
            for other in clinic.board.adjacent(space):
                if other > space:
                    clinic.formula.clause(off, absent[space], absent.get(other, 1))


def one_to_a_floor(clinic: SymbolicClinic) -> None:
    """Some kinds may stand only once on each floor."""
    for kind in (kind for kind in _added_kinds(clinic) if kind.one_per_floor):
        rule = clinic.in_force(kind.rule, f"a floor takes one {kind.name}")
        for floor in sorted({space.floor for space in clinic.spaces}):
            clinic.formula.at_most_one(
                [clinic.at(s, of_kind(kind)) for s in clinic.board.spaces(floor)], rule
            )


def entrances_lead_in(clinic: SymbolicClinic) -> None:
    """No entrance leads into a tile that cannot be crossed."""
    for piece, there in clinic.of(lambda kind: kind.site is Site.STREET).items():
        if may(blocked := clinic.at(piece.space, lambda kind: not kind.crossable)):
            rule = clinic.in_force(ENTRANCE, "no entrance leads into a tile that cannot be crossed")
            clinic.formula.clause(no(rule), no(there), no(blocked))


def stock_left(survey: Survey, kind: TileKind) -> int:
    return max(stock_of(survey.rules, kind.name) - held(survey, kind.name), 0)


def stock_words(rules: Rules, kinds: Sequence[TileKind]) -> str:
    stocks = {kind.name: stock_of(rules, kind.name) for kind in kinds}
    if any(stocks.values()):
        return "the stock is limited: " + ", ".join(f"{name} {n}" for name, n in stocks.items() if n)
    see = " (see 'players')" if kinds[0].service else " (see 'specials')" * (kinds[0].colour == "special")
    return f"this game has no {' or '.join(stocks)} for sale{see}"


def in_stock(clinic: SymbolicClinic) -> None:
    """No more is added than the stock holds. An upgrade is the tile that it replaces, turned over."""
    for kind in (kind for kind in _added_kinds(clinic) if kind.site is not Site.UPGRADE):
        kinds = clinic.alike.get(kind, [kind])
        left = sum(stock_left(clinic.survey, other) for other in kinds)
        rule = clinic.in_force(STOCK.rule, stock_words(clinic.rules, kinds))
        clinic.formula.require(total(clinic.of(of_kind(kind)).values()) <= left, rule)


def _lines(clinic: SymbolicClinic) -> Iterator[tuple[dict[Space, Flag], Flag]]:
    """For each kind of conveyor: whether each space has one, and whether their rule is in force."""
    for kind in (kind for kind in _added_kinds(clinic) if kind.linked and kind.rule not in clinic.excused):
        stops = {s: there for s in clinic.spaces if may(there := clinic.fitted(s, kind.name))}
        yield stops, clinic.in_force(kind.rule, f"each {kind.name} is in line with an earlier one")


def in_line(clinic: SymbolicClinic) -> None:
    """Unless it is the only one, an added conveyor is in line with another."""
    formula = clinic.formula
    for stops, rule in _lines(clinic):
        alone = formula.flag()
        formula.at_most_one(list(stops.values()), alone)
        for space in (space for space in stops if not sure(stops[space])):
            others = (there for other, there in stops.items() if other != space and other.in_line_with(space))
            formula.clause(no(rule), no(stops[space]), alone, *others)


def one_network(clinic: SymbolicClinic) -> None:
    """Those lines join every added conveyor to the ones that stand, or to the first."""
    formula = clinic.formula
    for stops, rule in _lines(clinic):
        first: dict[Space, Flag] = {space: int(sure(there)) for space, there in stops.items()}
        if not any(map(sure, first.values())):
            first = {space: formula.flag() for space in stops}
            formula.at_most_one(list(first.values()))
        arcs = [(a, b, stops[a]) for a in stops for b in stops if a != b and a.in_line_with(b)]
        for space, joined in formula.reached(first, arcs).items():
            formula.clause(no(rule), no(stops[space]), joined)


# A clinic that keeps these kept them at every stage of its building. The hub rule is in `buildings`.
CONSTRUCTION = (
    one_tile_a_space,
    supported,
    colours_apart,
    one_to_a_floor,
    entrances_lead_in,
    in_stock,
    in_line,
    one_network,
)


def sound_start(clinic: SymbolicClinic, owed: Mapping[str, int]) -> None:
    """In the clinic at the end of set-up, a room works and an entrance touches a starting module."""
    formula, ground = clinic.formula, list(clinic.board.spaces())

    def placed(names: Sequence[str], space: Space) -> Flag:
        return clinic.at(space, lambda kind: kind.name in names)

    def some(names: Sequence[str], options: Sequence[tuple[Flag, Flag]], rule: Flag) -> None:
        """One of these tiles is there and will do. If there is only one, each place for it must do."""
        if sum(owed.get(name, 0) + clinic.survey.clinic.count(name) for name in names) == 1:
            for there, will_do in options:
                formula.clause(no(rule), no(there), will_do)
        else:
            formula.clause(no(rule), *(formula.all(option) for option in options))

    rule = formula.switch("the starting room must work, and the entrance touch a starting module")
    clinic.book.cite(SOUND_START)
    rooms, room = Rooms(Buildings(clinic)), clinic.rules.tiles[FIRST_MODULES[1]]
    spaces = [space for space in clinic.spaces if may(placed([room.name], space))]
    some([room.name], [(placed([room.name], space), rooms.ready(room, space)) for space in spaces], rule)
    doors = [(there, road.space) for road in clinic.board.rim() for there in clinic.holding(road, bool)]
    some(["entrance"], [(there, placed(FIRST_MODULES, space)) for there, space in doors], rule)
    for start in (start for start in clinic.rules.all(Start) if start.touching):
        near = [
            formula.any(placed(FIRST_MODULES, s) for s in clinic.board.adjacent(space)) for space in ground
        ]
        options = [(placed(start.tiles, space), touches) for space, touches in zip(ground, near, strict=True)]
        some(start.tiles, options, formula.switch(f"the starting {start.tiles[0]} touches a starting module"))
