"""The Build action. Every useful component is valued on paper, and the referee builds only the best."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, cast

from clinic_solver.model.base.actions import act, close_action, use
from clinic_solver.model.base.build import (
    BONUS_BUILDS,
    BOUGHT,
    BUILD,
    COMPONENTS,
    ONE_A_ROUND,
    SUPPLY_FIRST,
    put_up,
    sites,
)
from clinic_solver.model.base.components import PRICE, STOCK, TILE, stock_of
from clinic_solver.model.base.construction import held, read_otherwise
from clinic_solver.model.base.parking import free_spots, spots
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.procedures import Deed
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space, Street
from clinic_solver.model.state.pieces import Car
from clinic_solver.model.state.position import OUTSIDE

from ..value.premises import Premises
from .context import Context
from .nodes import Node, Steering, Trade

_PATIENCE = 10  # Build actions in which a kind may be passed over, before it is tried less
_PLACES = 7  # tried for each kind of component, unless the question needs it


class Extension(NamedTuple):
    """One component, or two that belong together."""

    kind: TileKind
    decisions: tuple[Decision, ...]
    premises: Premises
    price: int
    second: TileKind | None = None  # if it takes two of the action's components


def _gates(premises: Premises) -> list[Street]:
    """One at each module that has none, or else one that takes no parking."""
    survey, built = premises.survey, premises.clinic.entrances
    roads = {road.space: road for road in survey.board.rim() if road not in built}
    wanted = [
        r for space, r in roads.items() if space in survey.modules and all(e.space != space for e in built)
    ]
    spare = [road for road in survey.board.rim() if road not in built]
    return wanted or sorted(spare, key=spots(survey).__contains__)[:1]


def _useful(
    premises: Premises, kind: TileKind, reserved: frozenset[Space] = frozenset()
) -> Sequence[Space | Street]:
    """Where a component could do some good, going by its declaration."""
    survey, rooms = premises.survey, premises.surgeries
    if kind.site is Site.STREET:
        return _gates(premises)
    free = [
        place for place in sites(premises.table, kind) if isinstance(place, Space) and place not in reserved
    ]
    near = [space for space in free if any(map(space.touches, rooms))]
    if kind.site is Site.UPGRADE:
        return free[:1]
    if kind.site is Site.FITTING:
        return [s for s in free if s in rooms or premises.wards[s].teaches or not kind.linked]
    if (
        kind.site is Site.ROOF and kind.gate
    ):  # where it shortens a walk, or a gate on the rim would take parking
        tight = all(road in spots(survey) for road in _gates(premises))
        far = [room for room in rooms if premises.walks[OUTSIDE, room] > 1 + (not room.floor and not tight)]
        return [space for space in free if space.below in far] or free[: int(tight)]
    if kind.site is Site.ROOF:
        return [space for space in free if any(space.on(room.floor) == room for room in rooms)] or free[:1]
    if kind.cars:
        sited = [*rooms, *(space for space, _ in premises.beside_hubs())]
        return sorted(
            free, key=lambda s: (s in sited or any(map(s.touches, sited)), not premises.neighbours(s))
        )[:2]
    if kind.site is Site.GROUND:
        return near or free[:1]
    if kind.needs.hub == "beside":
        return [space for space, service in premises.beside_hubs() if kind.needs.service in (None, service)]
    if kind.name == "supply room":
        idle = [s for s, room in survey.rooms.items() if room.kind.needs.supply and not room.works]
        return [space for space in free if any(map(space.touches, idle))] or near[:2]
    if kind.service:
        return free
    return near if kind.module else [space for space in free if space.floor][:3]


def _extended(premises: Premises, kind: TileKind, place: Space | Street) -> Extension | None:
    table = premises.table.copy()
    try:
        put_up(table, kind, place)
    except Illegal:
        return None
    price = known(table.scene(None, place if isinstance(place, Space) else None, {TILE: kind.name})[PRICE])
    return Extension(kind, (BUILD(thing=kind.name, place=place),), premises.atlas[table.clinic], price)


def _supplied(room: Extension, space: Space, within: frozenset[Space] | None = None) -> Iterator[Extension]:
    premises = room.premises
    kind = premises.atlas.rules.tiles["supply room"]
    for place in (p for p in sites(premises.table, kind) if within is None or p in within):
        if isinstance(place, Space) and place.touches(space) and (supply := _extended(premises, kind, place)):
            builds = room.decisions + supply.decisions
            order = -1 if read_otherwise(premises.atlas.rules, SUPPLY_FIRST) else 1
            yield Extension(room.kind, builds[::order], supply.premises, room.price + supply.price)


def _joined(first: Extension, then: Extension) -> Extension:
    decisions = first.decisions + then.decisions
    return Extension(first.kind, decisions, then.premises, first.price + then.price, then.kind)


def _linked(first: Extension, space: Space) -> Iterator[Extension]:
    for other in _useful(first.premises, first.kind):
        in_line = isinstance(other, Space) and other > space and other.in_line_with(space)
        if in_line and (second := _extended(first.premises, first.kind, other)):
            yield _joined(first, second)


def _at(premises: Premises, kind: TileKind, place: Space | Street, needed: bool) -> Iterator[Extension]:
    """A room comes with the supply room that it lacks, and a first conveyor with a second.

    Alone they do nothing, so they are offered alone only if they are `needed` for their own sake.
    """
    if built := _extended(premises, kind, place):
        survey = built.premises.survey
        idle = kind.earns_supply and isinstance(place, Space) and not survey.rooms[place].works
        idle = idle or kind.service in built.premises.dead_ends
        lone = kind.linked and survey.clinic.count(kind.name) == 1
        if needed or not (idle or lone):
            yield built
        if idle and kind.earns_supply and isinstance(place, Space) and any(survey.near(place, "hub", True)):
            yield from _supplied(built, place)
        if lone and isinstance(place, Space):
            yield from _linked(built, place)


def _wings(context: Context, premises: Premises, hub: TileKind) -> list[Extension]:
    """A second service's hub together with its room, where the usual wing has no place or a card to suit."""
    if (key := (_wings, hub, context.card)) not in premises.memo:
        found: list[Extension] = []
        served = premises.served
        if len(served) == 1 and hub.service not in served and (context.card or not premises.wing_sites()):
            rooms = [k for k in context.rules.tiles.values() if k.price and k.needs.hub == "beside"]
            for first in filter(None, (_extended(premises, hub, s) for s in sites(premises.table, hub))):
                spaces = [space for space, service in first.premises.beside_hubs() if service == hub.service]
                for kind, space in product([k for k in rooms if k.needs.service is None], spaces):
                    found += (_joined(first, room) for room in _at(first.premises, kind, space, False))
            context.work += 2 * len(found)
        premises.memo[key] = found
    return cast(list[Extension], premises.memo[key])


def _extensions(
    context: Context, premises: Premises, kind: TileKind, due: frozenset[Space]
) -> list[Extension]:
    wanted, to_fill = kind.name in context.wanted, due if kind.site is Site.STOREY else frozenset()
    reserved = context.card.needed if context.card and kind.site in (Site.GROUND, Site.ROOF) else frozenset()
    if (key := (kind, wanted, to_fill, reserved)) not in premises.memo:
        found: list[Extension] = []
        stock = context.rules.remember((STOCK, kind), lambda: stock_of(context.rules, kind.name))
        if held(premises.survey, kind.name) < stock + (kind.site is Site.UPGRADE):
            places = list(
                sites(premises.table, kind) if wanted else dict.fromkeys(_useful(premises, kind, reserved))
            )
            fillers = [place for place in sites(premises.table, kind) if place in to_fill] if to_fill else []
            places = [place for place in places if place not in fillers]
            if not wanted and len(places) > (many := max(_PLACES - len(fillers), 2)):
                places = context.chance.sample(places, many)
            for place in (*places, *fillers):
                found += _at(premises, kind, place, wanted or place in fillers)
            for room in [e for e in found if kind.earns_supply and not e.decisions[1:]] if fillers else ():
                # A bonus build fills a space for no action.
                taken = {extension.decisions for extension in found}
                found += (
                    e for e in _supplied(room, room.decisions[0].space, to_fill) if e.decisions not in taken
                )
            context.work += 2 * len(found)
        premises.memo[key] = found
    return cast(list[Extension], premises.memo[key])


def _on_offer(table: Table) -> list[TileKind]:
    """Leaves out what the open action would surely refuse."""
    assert table.action is not None
    rules, used = table.rules, table.action.used
    full = used.count("component") - used.count("bonus") >= rules.number(COMPONENTS)
    spare = "may be a bonus" in used and not known(table[BONUS_BUILDS])
    return [
        kind
        for kind in rules.tiles.values()
        if kind.price
        and (not full or spare or kind.bonus == "always" or (kind.bonus and not known(table[BONUS_BUILDS])))
        and not (kind.once_a_round and known(table[BOUGHT[kind.once_a_round]]) >= rules.number(ONE_A_ROUND))
    ]


def _worth_a_look(context: Context, kind: TileKind, round: int) -> bool:
    """The longer a kind has not been among the best builds of this round, the less often it is sized up."""
    if kind.name in context.wanted or kind.service:
        return True
    context.passed_over[kind, round] += 1
    return context.chance.random() * context.passed_over[kind, round] < _PATIENCE


def _make_way(node: Node, table: Table, after: Premises) -> None:
    """Trades each car that is in the way to a street that stays free."""
    assert isinstance(table.chooser, Steering)
    left = spots(after.survey)
    for index, car in enumerate(table.cars):
        if (spot := car.spots[0]) not in left and isinstance(spot, Street) and spot not in node.pinned:
            free = (s for s in free_spots(after.survey, table.cars) if isinstance(s, Street))
            if road := next((s for s in free if s not in node.pinned), None):
                table.cars = (*table.cars[:index], Car((road,)), *table.cars[index + 1 :])
                table.chooser.taken.append(Trade(spot, road))


def _built(
    node: Node, opened: Table, decisions: Sequence[Decision], after: Premises | None = None
) -> Node | None:
    assert isinstance(opened.chooser, Steering)
    steering = Steering(node.purchases)
    steering.taken += opened.chooser.taken
    table = opened.copy(steering)
    try:
        if after:
            _make_way(node, table, after)
        for decision in decisions:
            steering.taken.append(decision)
            act(table, decision)
        table.clinic = (
            after.clinic if after and after.clinic == table.clinic else table.clinic
        )  # found sooner
        if not (decisions and _on_offer(table)):
            close_action(table)
    except Illegal:
        return None
    return node.child(table)


def builds(context: Context, node: Node, opened: Table, many: int) -> Iterator[Node]:
    """The best next components of a Build action that is open on a trial of the node."""
    premises, cash = context.atlas[opened.clinic], known(opened.accounts["money"])
    observation = context.observe(Node(opened, purchases=node.purchases))
    due = context.card.due(opened, premises, context.pace) if context.card else frozenset()
    use(spent := opened.copy(), "component")
    kinds, after = _on_offer(opened), {None, *_on_offer(spent)}
    kinds = [kind for kind in kinds if due or _worth_a_look(context, kind, opened.round)]
    found = [extension for kind in kinds for extension in _extensions(context, premises, kind, due)]
    if hubs := [kind for kind in kinds if kind.service in context.atlas.rows[1:] and after - {None}]:
        found += _wings(context, premises, context.chance.choice(hubs))
    found = [e for e in found if e.price <= cash and e.second in after and observation.can_park(e.premises)]
    to_come = context.network.points([observation.row(e.premises, e.price) for e in found])
    merits = [
        context.guide(observation.banked(e.premises, e.price) + node.unseen + points, spent, e.premises)
        for e, points in zip(found, to_come, strict=True)
    ]
    context.work += len(found) // 8
    ranked = sorted(zip(merits, range(len(found)), strict=True), reverse=True)[: 3 * many]
    for _, index in ranked[:many]:
        context.passed_over[found[index].kind, opened.round] = 0
    tried = filter(None, (_built(node, opened, found[i].decisions, found[i].premises) for _, i in ranked))
    yield from (child for _, child in zip(range(many), tried, strict=False))
    for deed in context.rules.all(Deed):
        if deed.action == "build" and deed.form is not BUILD:
            options = list(deed.options(opened))
            chosen = context.chance.sample(options, min(len(options), many))
            yield from filter(None, (_built(node, opened, (option,)) for option in chosen))


def stop_building(node: Node) -> Node | None:
    return _built(node, node.trial(), ())
