"""The Build action."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from clinic_solver.model.declarations.kinds import Counter, Site, TileKind
from clinic_solver.model.declarations.procedures import Deed, Moment
from clinic_solver.model.declarations.sources import book, reported
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space, Street
from clinic_solver.model.state.pieces import Tile
from clinic_solver.model.state.survey import Survey, footprint

from ..errors import Illegal
from .accounts import pay
from .actions import use
from .components import PRICE, TILE, TOP_FLOOR, price_rule
from .construction import ON_BOARD, entrance_faults, read_otherwise, stock_faults, tile_faults
from .page import BASE
from .parking import car_faults

COMPONENTS = BASE.number(
    "build.components", 2, book("X1", "Janitors: Build"), "Components in one Build action."
)
SUPPLY_BONUS = BASE.rule(
    "build.supply-bonus",
    reported("NERD"),
    "An adjacent supply room straight after a treatment room comes on top.",
)
ONE_A_ROUND = BASE.number(
    "build.per-round", 1, reported("GG"), "Hubs, and special modules, bought in a round."
)
CAR_IN_THE_WAY = BASE.rule(
    "build.cars", reported("TIS"), "Nothing is built where a parked car is in the way."
)
JOINING = BASE.reading(
    "join-buildings",
    None,
    "allowed forbidden",
    "Whether a new module may join two buildings.",
    "the base rulebook",
)
SUPPLY_FIRST = BASE.reading(
    "build.supply-first",
    None,
    "no yes",
    "Whether a treatment room must touch a supply room at the moment that it is built.",
    "see the base rulebook",
    varied=False,
)
GARDEN_ENDS = BASE.reading(
    "build.beside-gardens",
    None,
    "allowed forbidden",
    "Whether a building with a garden beside it may still grow.",
    "see the base rulebook",
    varied=False,
)
BOUGHT = {
    group: BASE.declare(Counter(f"{group}s bought", f"{group.title()}s bought this round.", each_round=True))
    for group in ("hub", "special")
}
BONUS_BUILDS = BASE.declare(Counter("bonus builds", "Once-a-round bonus builds used.", each_round=True))
BUILD = BASE.declare(
    Form(
        "build {thing} at|in|on {place}",
        COMPONENTS,
        "actions",
        also=("buy|add|install {thing} at|in|on {place}",),
    )
)


def put_up(table: Table, kind: TileKind, place: object) -> None:
    """Adds a component to the clinic if the construction rules allow it."""
    before = table.survey
    for rule in (kind.rule, *kind.assumes):
        table.rules.cite(rule)
    if kind.site is Site.STREET:
        table.require(
            isinstance(place, Street), kind.rule, f"an {kind.name} goes on a street, such as A1 west", place
        )
        assert isinstance(place, Street)
        table.require(
            place not in table.clinic.entrances, kind.rule, f"{place} already has an entrance", place
        )
        table.clinic = table.clinic.with_entrance(place)
        faults = entrance_faults(table.survey, place)
    else:
        table.require(isinstance(place, Space), ON_BOARD, f"a {kind.name} goes on a space, such as B2", place)
        assert isinstance(place, Space)
        table.clinic = table.clinic.with_tile(place, _tile(table, kind, place))
        newest = place not in before.clinic.tiles
        old = {f.reason for f in tile_faults(before, place)} if not newest else set()
        faults = (fault for fault in tile_faults(table.survey, place, newest) if fault.reason not in old)
        if len(table.survey.buildings) < len(before.buildings):
            table.require(
                table.rules.reading(JOINING) == "allowed", JOINING, f"{place} would join two buildings", place
            )
    for fault in chain(faults, stock_faults(table.survey, kind.name, place)):
        raise fault
    for fault in car_faults(table.survey, table.cars):
        raise Illegal(
            CAR_IN_THE_WAY, f"the car at {fault.place} is in the way of the {kind.name} at {place}", place
        )


def _tile(table: Table, kind: TileKind, space: Space) -> Tile:
    there = table.clinic.tiles.get(space)
    if kind.site is Site.FITTING:
        table.require(
            there is not None, kind.rule, f"there is no module at {space} to take a {kind.name}", space
        )
        assert there is not None
        return there.plus(kind.name)
    if kind.site is Site.UPGRADE:
        upgrades = there is not None and there.kind in kind.hosts
        table.require(upgrades, kind.rule, f"a {kind.name} needs {kind.hosts[0]} at {space} first", space)
        return Tile(kind.name)
    for covered in footprint(kind, space):
        if taken := table.survey.kinds.get(covered):
            raise Illegal(
                ON_BOARD if taken.price else taken.rule, f"{covered} is taken by {taken.name}", covered
            )
    return Tile(kind.name)


def take_component(table: Table, place: object = None) -> None:
    """Uses one of the action's components. A once-a-round bonus is spent only when it is needed."""
    used = use(table, "component")
    most = table.rules.number(COMPONENTS)
    if used.count("component") - used.count("bonus") > most:
        spare = "may be a bonus" in used and not known(table[BONUS_BUILDS])
        table.require(spare, COMPONENTS, f"this Build action has had its {most} components", place)
        table[BONUS_BUILDS] += 1
        use(table, "bonus")


def _follows_its_room(table: Table, decision: Decision) -> bool:
    assert table.action is not None
    if decision.thing != "supply room" or not table.action.decisions:
        return False
    last = table.action.decisions[-1]
    return (
        last.form is BUILD
        and table.rules.tiles[str(last.thing)].earns_supply
        and last.space.touches(decision.space)
    )


def _check_order(table: Table, before: Survey, kind: TileKind, space: Space) -> None:
    """Two readings under which it matters what was built first."""
    rules, survey = table.rules, table.survey
    if kind.needs.supply and not any(survey.near(space, "supply room")):
        reason = f"the {kind.name} at {space} touches no supply room yet"
        table.require(not read_otherwise(rules, SUPPLY_FIRST), SUPPLY_FIRST, reason, space)
    for garden in (s for s, there in before.kinds.items() if there.name == "garden"):
        if any(s != space and s in survey.building(space) for s in survey.board.beside(garden)):
            reason = f"the building beside the garden at {garden} can grow no more"
            table.require(not read_otherwise(rules, GARDEN_ENDS), GARDEN_ENDS, reason, space)
            break


def _build(table: Table, decision: Decision) -> None:
    rules, place = table.rules, decision.place
    kind = rules.tiles[str(decision.thing)]
    if kind.price is None:
        raise Illegal(kind.rule, f"{kind.name} is not for sale", place)
    for person in table.at(place) if isinstance(place, Space) else ():
        table.require(
            person.kind not in kind.not_with, kind.rule, f"no {kind.name} is built beside a {person}", place
        )
    before = table.survey
    stops = before.fitted(kind.name)
    put_up(table, kind, place)
    if kind.module:
        _check_order(table, before, kind, decision.space)
    if kind.linked and stops:
        in_line = any(decision.space.in_line_with(stop) for stop in stops)
        table.require(in_line, kind.rule, f"{place} is not in line with any {kind.name}", place)
    built = use(table, kind.name, *(["may be a bonus"] if kind.bonus == "once a round" else [])).count(
        kind.name
    )
    table.require(
        built <= kind.per_action, kind.rule, f"one action builds {kind.per_action} {kind.name}", place
    )
    if built > 1 and kind.one_an_action:
        several = not read_otherwise(rules, kind.one_an_action)
        table.require(several, kind.one_an_action, f"one action builds 1 {kind.name}", place)
    if kind.once_a_round:
        table[BOUGHT[kind.once_a_round]] += 1
        fresh = table[BOUGHT[kind.once_a_round]] <= rules.number(ONE_A_ROUND)
        table.require(fresh, ONE_A_ROUND, f"a {kind.once_a_round} has already been bought this round", place)
    if _follows_its_room(table, decision):
        rules.cite(SUPPLY_BONUS)
    elif kind.bonus != "always":
        take_component(table, place)
    scene = table.scene(None, place if isinstance(place, Space) else None, {TILE: kind.name})
    table.record("cost", pay(table, scene, PRICE, price_rule(rules, kind), f"{kind.name} at {place}"))
    table.fire(Moment.BUILT)


def sites(table: Table, kind: TileKind) -> list[Space | Street]:
    """The places worth trying for a component."""
    survey, board = table.survey, table.game.board
    if kind.site is Site.STREET:
        return list(board.rim())
    if kind.site in (Site.FITTING, Site.UPGRADE):
        return [
            s
            for s, host in survey.kinds.items()
            if (host.family in kind.hosts if kind.hosts else host.module)
        ]
    top = table.rules.ask(TOP_FLOOR)
    ground = [] if kind.site is Site.ROOF else list(board.spaces())
    bearing = [s.above for s, under in survey.kinds.items() if under.site is Site.STOREY and s.floor < top]
    return [s for s in ground + ([] if kind.site is Site.GROUND else bearing) if s not in survey.kinds]


def _options(table: Table) -> Iterator[Decision]:
    for kind in table.rules.tiles.values():
        if kind.price:
            yield from (BUILD(thing=kind.name, place=place) for place in sites(table, kind))


BASE.declare(Deed(BUILD, "build", _build, _options))
