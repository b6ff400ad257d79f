"""Where components may stand. The same checks judge a typed position and each new build."""

from __future__ import annotations

from collections.abc import Iterator

import networkx as nx

from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import ASSUMED, Reading, Rule, Standing, book, reported
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.state.board import Space, Street
from clinic_solver.model.state.survey import Survey, footprint
from clinic_solver.model.text.words import counted

from ..errors import Illegal
from .components import (
    ENTRANCE,
    FITTINGS,
    ROOF_LIMIT,
    SOLO_DISPLAY,
    STOCK,
    TILE,
    TOP_FLOOR,
    display,
    stock_of,
)
from .page import BASE

ON_BOARD = BASE.rule("board", reported("HOL"), "The board is 4x3 or 3x3 spaces, and a space takes one tile.")
SUPPORT = BASE.rule(
    "support", book("X1", "Pillars: Build"), "Above the ground, a module stands on a module or a pillar."
)
COLOURS_APART = BASE.rule(
    "same-colour",
    reported("FLASH"),
    "Two modules of one colour (hub, treatment, supply, special) are never adjacent, up and down included.",
)
COLOUR_GROUPS = BASE.rule("module-colours", ASSUMED, "All hubs share one colour, and so do all specials.")
ONE_HUB = BASE.rule("one-hub", reported("BGG"), "Each floor of a building has at most one hub.")

Fault = tuple[Rule, str]


def _site_faults(survey: Survey, space: Space, kind: TileKind) -> Iterator[Fault]:
    for covered in footprint(kind, space):
        if not survey.board.holds(covered):
            yield ON_BOARD, f"runs off the {survey.board} board"
        elif covered != space and (covered in survey.clinic.tiles or survey.kinds[covered] is not kind):
            yield ON_BOARD, f"overlaps the tile at {covered}"
    if space.floor > (top := survey.rules.ask(TOP_FLOOR)):
        on_the_top_floor = kind.site is Site.ROOF and space.floor == top + 1
        yield ROOF_LIMIT if on_the_top_floor else TOP_FLOOR.rule, f"is above the top floor, {top}"
    if space.floor < kind.lowest_floor:
        yield kind.rule, f"is below floor {kind.lowest_floor}"
    under = survey.kinds.get(space.below)
    if kind.site in (Site.GROUND, Site.UPGRADE) and space.floor:
        yield kind.rule, "is not on the ground"
    elif kind.site is Site.ROOF and not space.floor:
        yield kind.rule, "is not on top of a module"
    elif kind.site is Site.ROOF and not (under and under.module):
        yield SUPPORT, "is not on top of a module"
    elif kind.site is Site.STOREY and space.floor and not (under and under.site is Site.STOREY):
        yield SUPPORT, f"stands on {f'a {under.name}' if under else 'nothing'}"
    if kind.site is not Site.STOREY and any(s.above in survey.kinds for s in footprint(kind, space)):
        yield kind.rule, "has a tile above it"


def read_otherwise(rules: Rules, reading: Reading | None) -> bool:
    return reading is not None and rules.reading(reading) != reading.default


def kept_apart(rules: Rules, later: TileKind, earlier: TileKind) -> Rule | None:
    """The rule, if any, that forbids building one module next to another."""
    if later.colour != earlier.colour or read_otherwise(rules, later.may_touch):
        return None
    rule = later.may_touch or later.apart or earlier.apart or COLOURS_APART
    if rule is COLOURS_APART:
        rules.cite(COLOUR_GROUPS)
    return rule


def _neighbour_faults(survey: Survey, space: Space, kind: TileKind, newest: bool) -> Iterator[Fault]:
    for other in survey.board.adjacent(space):
        neighbour = survey.modules.get(other)
        rule = neighbour and kept_apart(survey.rules, kind, neighbour)
        # A typed position does not say which of the two came first.
        if neighbour and rule and (newest or kept_apart(survey.rules, neighbour, kind)):
            yield rule, f"is adjacent to the {neighbour.name} at {other}"
    if kind.one_per_floor and sum(k is kind and s.floor == space.floor for s, k in survey.kinds.items()) > 1:
        yield kind.rule, f"is not the only one on floor {space.floor}"
    yield from _hub_faults(survey, survey.building(space))


def _hub_faults(survey: Survey, building: frozenset[Space]) -> Iterator[Fault]:
    floors = [other.floor for other in building if survey.modules[other].service]
    for floor in sorted({floor for floor in floors if floors.count(floor) > 1}):
        yield ONE_HUB, f"is in a building with two hubs on floor {floor}"


def _fitting_faults(survey: Survey, space: Space, kind: TileKind) -> Iterator[Fault]:
    fittings = survey.clinic.tiles[space].fittings
    for name in sorted(set(fittings)):
        fitting = survey.rules.tiles[name]
        if not kind.module or (fitting.hosts and kind.family not in fitting.hosts):
            yield fitting.rule, f"cannot take a {name}"
        elif fittings.count(name) > known(survey.scene(None, space, {TILE: name})[FITTINGS]):
            yield fitting.apart or FITTINGS.rule, f"cannot take {counted(fittings.count(name), name)}"


def tile_faults(survey: Survey, space: Space, newest: bool = False) -> Iterator[Illegal]:
    kind = survey.rules.tiles[survey.clinic.tiles[space].kind]
    faults = [*_site_faults(survey, space, kind), *_fitting_faults(survey, space, kind)]
    if kind.module and survey.kinds[space] is kind:
        faults += _neighbour_faults(survey, space, kind, newest)
    for building in survey.buildings if kind.joins and newest else ():
        faults += _hub_faults(survey, building)
    return (Illegal(rule, f"the {kind.name} at {space} {why}", space) for rule, why in faults)


def entrance_faults(survey: Survey, road: Street) -> Iterator[Illegal]:
    if road not in survey.board.rim():
        yield Illegal(ENTRANCE, f"{road} is not on the rim of the board, so it takes no entrance", road)
    elif (kind := survey.kinds.get(road.space)) and not kind.crossable:
        yield Illegal(ENTRANCE, f"the entrance at {road} leads into {kind.name}", road)


def held(survey: Survey, name: str) -> int:
    """Tiles of a kind in the clinic. An upgrade is the same piece of card as the tile it replaced."""
    tiles = survey.rules.tiles
    base = tiles[name].hosts[0] if tiles[name].site is Site.UPGRADE else name
    sides = [
        base,
        *(kind.name for kind in tiles.values() if kind.site is Site.UPGRADE and base in kind.hosts),
    ]
    return sum(survey.clinic.count(side) for side in sides)


def _stock_rule(rules: Rules, kind: TileKind) -> Rule:
    """The count that a rulebook prints, if the stock rests on one."""

    def find() -> Rule:
        asked = Rules(rules.game, rules.pages[0])
        kind.stock(Scene(asked))
        return next((rule for rule in asked.used.values() if rule.standing is Standing.BOOK), STOCK.rule)

    return STOCK.rule if kind.colour == "special" else rules.remember(("stock rule", kind), find)


def stock_faults(survey: Survey, name: str, place: object = None) -> Iterator[Illegal]:
    rules, kind = survey.rules, survey.rules.tiles[name]
    if (count := held(survey, name)) and count > (stock := stock_of(rules, name)):
        rule, why = _stock_rule(rules, kind), f"the stock allows {counted(stock, name)}, not {count}"
        if kind.service and kind.service not in rules.services:
            rule, why = kind.rule, f"{kind.service} is not open with {counted(rules.game.players, 'player')}"
        elif kind.colour == "special" and name not in display(rules):
            why = f"the {name} is not among this game's special modules (list them under 'specials')"
        yield Illegal(rule, why, place)


def networks(survey: Survey, fitting: str) -> list[set[Space]]:
    """Groups of modules that their conveyors join."""
    stops = survey.fitted(fitting)
    graph: nx.Graph[Space] = nx.Graph()
    graph.add_edges_from((a, b) for a in stops for b in stops if a.in_line_with(b))
    return sorted(nx.connected_components(graph), key=min)


def clinic_faults(survey: Survey) -> Iterator[Illegal]:
    rules, tiles = survey.rules, survey.clinic.tiles
    named = rules.game.specials or ()
    if rules.game.players == 1 and len(named) > rules.number(SOLO_DISPLAY):
        size = rules.number(SOLO_DISPLAY)
        yield Illegal(
            SOLO_DISPLAY, f"a solo game has {size} types of special module, not {len(named)}", "specials"
        )
    for space in sorted(tiles, key=lambda s: (-s.floor, s)):
        yield from tile_faults(survey, space)
    for road in sorted(survey.clinic.entrances):
        yield from entrance_faults(survey, road)
    for name, kind in rules.tiles.items():
        spaces = [space for space, tile in tiles.items() if name in (tile.kind, *tile.fittings)]
        yield from stock_faults(survey, name, spaces[-1] if spaces else None)
        if kind.linked and len(groups := networks(survey, name)) > 1:
            stray = min(sorted(groups, key=len, reverse=True)[-1])
            yield Illegal(kind.rule, f"the {name} at {stray} is not in line with the others", stray)
