"""The base game's services and components, with their prices and stock."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from clinic_solver.model.declarations.expansion import Expansion, slug
from clinic_solver.model.declarations.kinds import Needs, Service, Site, TileKind
from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import (
    ASSUMED,
    Rule,
    Setting,
    Source,
    book,
    printed_on,
    reported,
)
from clinic_solver.model.declarations.tariffs import SHORT_LIST, Tariff
from clinic_solver.model.expressions.terms import Num

from .facts import FLOOR
from .page import BASE

MAIN_BOARD = printed_on("the main board")
PLAYER_BOARD = printed_on("the player board")

MODULE_PRICE = BASE.number(
    "price.module", 2, reported("SA3"), "A module costs this, plus $1 for each floor up."
)
MODULE_UPKEEP = BASE.number("upkeep.module", 1, PLAYER_BOARD, "Upkeep of each module other than a hub.")
HUB_UPKEEP = BASE.number("upkeep.hub", 1, book("X2", "Medical Scanner: Upkeep"), "Upkeep of each hub.")
SUPPLY_REACH = BASE.reading(
    "supply-reach",
    None,
    "any same-floor",
    "Whether a supply room above or below serves a treatment room.",
    "HIEW",
)
WORKING = BASE.rule(
    "working-room",
    reported("HIEW", "BGG"),
    "A treatment room works, for a hub's service, with that hub beside it and a supply room adjacent.",
)
SOLO_DISPLAY = BASE.number(
    "specials.solo-display",
    2,
    book("X2", "New Special Modules: Setup"),
    "Types of special module in a solo game.",
)
DEFAULT_SPECIALS = BASE.rule(
    "specials.default", ASSUMED, "Unless named, the solo display is an operating room and a laboratory."
)

TILE: Fact[str] = Fact("tile", "treatment room", words=lambda rules: list(rules.tiles))
BASE.declare(SHORT_LIST)
PRICES = BASE.declare(
    Tariff("price", "Price of each {}.", MAIN_BOARD, lambda kind: kind.price, lambda kind: kind.per_floor)
)
UPKEEPS = BASE.declare(
    Tariff("upkeep", "Upkeep of each {}.", PLAYER_BOARD, lambda kind: kind.upkeep, lambda _: False)
)


def _price(x: Scene) -> Num:
    kind = x.rules.tiles[x[TILE]]
    rate = PRICES.rate(x.rules, kind) if kind.price else None
    if rate is None:
        return 0
    return rate.on(x.rules, x[FLOOR] if rate.adds_floor or isinstance(rate.amount, tuple) else 0)


def price_rule(rules: Rules, kind: TileKind) -> Rule:
    """The setting that prices a component in this game."""
    rate = PRICES.rate(rules, kind)
    return rate.rule if rate else kind.rule


PRICE = Point("component price", MODULE_PRICE, _price)
STOCK = Point(
    "stock",
    BASE.rule("stock", reported("HOL", "RB"), "Nothing is built once its tiles have run out."),
    lambda x: x.rules.tiles[x[TILE]].stock(x) - x.rules.rivals(f"tiles {x[TILE]}"),
)
FITTINGS = Point(
    "fittings of a kind in one module",
    BASE.rule("one-fitting", reported("GG"), "A module takes one fitting of each kind."),
    lambda _: 1,
)
_TOP = BASE.number("top-floor", 3, book("X1", "Floor 4: Setup"), "The highest floor with modules.", most=4)
ROOF_LIMIT = BASE.rule("roof-limit", ASSUMED, "No roof tile goes above the top floor either.")
TOP_FLOOR = Point("top floor", _TOP, lambda x: x[_TOP])


def stock_of(rules: Rules, name: str) -> int:
    """How many of a component this player may hold."""
    value = Scene(rules, {TILE: name})[STOCK]
    assert isinstance(value, int)
    return value


def shared(count: Setting, starting: int = 0) -> Callable[[Scene], int]:
    """A common pile, less the tiles that each rival starts with."""
    return lambda x: x[count] - starting * (x.rules.game.players - 1)


def per_player(count: Setting, starting: int = 0) -> Callable[[Scene], int]:
    return lambda x: x[count] * x.rules.game.players - starting * (x.rules.game.players - 1)


def module(name: str, rule: Rule, colour: str, **fields: Any) -> TileKind:
    usual = TileKind(name, rule, colour=colour, price=MODULE_PRICE, per_floor=True, upkeep=MODULE_UPKEEP)
    return replace(usual, **fields)


def hub(service: str, rule: Rule, stock: Callable[[Scene], int], **fields: Any) -> TileKind:
    fields |= {"service": service, "upkeep": HUB_UPKEEP, "once_a_round": "hub"}
    return module(f"{service} hub", rule, "hub", stock=stock, **fields)


def display(rules: Rules) -> tuple[str, ...]:
    """The types of special module on offer in this game."""
    if rules.game.specials is not None:
        return rules.game.specials
    if rules.game.players > 1:
        return tuple(name for name, kind in rules.tiles.items() if kind.colour == "special")
    rules.cite(DEFAULT_SPECIALS)
    others = (name for name, kind in rules.tiles.items() if kind.colour == "special")
    return tuple(dict.fromkeys(["operating room", "laboratory", *others]))[: rules.number(SOLO_DISPLAY)]


def special(page: Expansion, name: str, rule: Rule, **fields: Any) -> TileKind:
    def stock(x: Scene) -> int:
        return max(x.rules.game.players - 1, 1) if name in display(x.rules) else 0

    return page.declare(module(name, rule, "special", stock=stock, once_a_round="special", **fields))


def _stock(name: str, count: int, source: Source, each: str = "in the game") -> Setting:
    return BASE.number(f"stock.{slug(name)}", count, source, f"Tiles {each}: {name}.")


def _service(name: str, order: int, players: int, source: Source, hubs: int, starting: int = 0) -> None:
    rule = BASE.rule(f"service.{name}", source, f"The {name} service is open from {players} player(s).")
    BASE.declare(Service(name, rule, order, players))
    pile = shared(_stock(f"{name} hub", hubs, printed_on("the hub tiles")), starting)
    BASE.declare(hub(name, rule, lambda x: pile(x) if name in x.rules.services else 0))


def _component(
    name: str, site: Site, price: int, stock: Callable[[Scene], int], rule: Rule, **fields: Any
) -> TileKind:
    cost = BASE.number(f"price.{slug(name)}", price, MAIN_BOARD, f"Price of each {name}.")
    return BASE.declare(TileKind(name, rule, site, price=cost, stock=stock, **fields))


_service("psychiatry", 0, 1, reported("EMG", "SA2"), 4, starting=1)
_service("cardiology", 1, 1, reported("EMG", "SA2"), 3)
_service("ophthalmology", 2, 2, reported("EMG", "SA2"), 3)
_service("orthopedics", 3, 3, ASSUMED, 3)
_service("neurology", 4, 4, ASSUMED, 3)

_BOX = reported("HOL", "RB")
BASE.declare(
    module(
        "treatment room",
        WORKING,
        "treatment",
        needs=Needs(hub="beside", supply=SUPPLY_REACH),
        stock=shared(_stock("treatment room", 16, _BOX), starting=1),
        earns_supply=True,
    )
)
BASE.declare(
    module(
        "supply room",
        WORKING,
        "supply",
        stock=per_player(_stock("supply room", 4, _BOX, "for each player"), starting=1),
        aliases=("supply",),
    )
)

ENTRANCE = BASE.rule(
    "entrance", ASSUMED, "An entrance takes a free street on the rim, not along utility work."
)
_component("entrance", Site.STREET, 1, shared(_stock("entrance", 16, _BOX), starting=1), ENTRANCE, gate=True)

_GROUND = BASE.rule("ground-tiles", book("X1", "Pillars: Build"), "Gardens and parking take a ground space.")
_component(
    "garden",
    Site.GROUND,
    1,
    shared(_stock("garden", 12, _BOX)),
    _GROUND,
    upkeep=BASE.number("upkeep.garden", 1, PLAYER_BOARD, "Upkeep of each garden."),
)
_PARKING = shared(_stock("parking", 24, _BOX))
_LOT = printed_on("the parking tiles")
_component(
    "parking",
    Site.GROUND,
    1,
    _PARKING,
    _GROUND,
    cars=BASE.number("capacity.parking", 2, _LOT, "Cars on a parking tile."),
    aliases=("parking lot", "parking tile", "car park"),
)
_component(
    "parking garage",
    Site.UPGRADE,
    1,
    _PARKING,
    BASE.rule("parking-garage", ASSUMED, "A parking tile becomes a parking garage as another component."),
    cars=BASE.number("capacity.parking-garage", 3, _LOT, "Cars in a parking garage."),
    hosts=("parking",),
    aliases=("garage",),
)
HELIPAD = _component(
    "helipad",
    Site.ROOF,
    5,
    shared(_stock("helipad", 8, _BOX)),
    BASE.rule(
        "roof-tiles", book("X1", "Satellite TV: Build"), "A helipad tops a module, with nothing over it."
    ),
    gate=True,
)
CONVEYOR_LINE = BASE.rule(
    "conveyor-line",
    reported("GG"),
    "Each conveyor after the first is in a straight line with an earlier one.",
)
_CONVEYORS = shared(_stock("conveyor", 20, _BOX))
_component("conveyor", Site.FITTING, 2, _CONVEYORS, CONVEYOR_LINE, linked=True, aliases=("conveyor belt",))


def fitting(page: Expansion, name: str, rule: Rule, price: int, **fields: Any) -> TileKind:
    """A fitting of the 2nd Extension's pattern: a fixed price, one in an action, two for each player."""
    cost = page.number(f"price.{slug(name)}", price, "Build", f"Price of a {name}.")
    stock = page.number(f"stock.{slug(name)}", 2, "Setup", f"Tiles for each player: {name}.")
    return page.declare(
        TileKind(name, rule, Site.FITTING, price=cost, stock=per_player(stock), per_action=1, **fields)
    )
