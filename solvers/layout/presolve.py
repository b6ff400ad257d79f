"""Presolve: the components worth modelling for one request, and where each could go.

Two reductions keep the model small, and neither loses an answer. A component that bears nothing
can be taken out of any legal clinic, so it is left out unless the request could gain by it. And
kinds that the request cannot tell apart, such as the hubs of two services, share their variables.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from clinic_solver.model.base.movement import STEP, TO_ENTRANCE, TRIP
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.points import Modifier
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.coverage import outside_pages
from clinic_solver.model.expressions.measures import ROOM
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Tile
from clinic_solver.model.state.position import Clinic
from clinic_solver.model.symbolic import probes
from clinic_solver.model.symbolic.clinic import Piece, SymbolicClinic, sites
from clinic_solver.model.symbolic.construction import stock_left
from clinic_solver.model.symbolic.formula import Formula
from clinic_solver.model.symbolic.walking import Graph, crossable, passable

from .outset import Outset
from .polarity import LESS, MORE, Polarity
from .request import Request
from .scope import OF_PLACES, Measure


@dataclass(frozen=True)
class Candidate:
    """Interchangeable kinds. The first stands for them all in the model."""

    left: Mapping[TileKind, int]  # in stock
    places: tuple[Piece, ...]
    for_sale: bool

    @property
    def kind(self) -> TileKind:
        return next(iter(self.left))


def always_reachable(outset: Outset) -> bool:
    """Whether every module of any clinic that can be built from here can be walked to."""
    rules = outset.rules
    kinds = [None, *outset.survey.kinds.values(), *(kind for kind in rules.tiles.values() if kind.price)]
    return (
        bool(outset.survey.clinic.entrances or outset.owed["entrance"])
        and all(passable(rules, kind) for kind in rules.tiles.values() if kind.site is Site.STOREY)
        and all(crossable(rules, kind) for kind in kinds)
        and outset.grounded
    )


def pace(outset: Outset, *fittings: str) -> dict[str, int]:
    """A patient's time for each leg into a room with these fittings."""
    survey = outset.rules.survey(Clinic({probes.CORNER: Tile(ROOM, fittings)}))
    return Graph(SymbolicClinic(Formula(), survey, {}), "patient").entering(probes.CORNER)[0][1]


def changes_pace(outset: Outset, kind: TileKind) -> bool:
    return kind.site is Site.FITTING and pace(outset, kind.name) != pace(outset)


def by_floor(outset: Outset, probe: Callable[[Rules, TileKind, int], int], kind: TileKind) -> tuple[int, ...]:
    return tuple(probe(outset.rules, kind, floor) for floor in range(outset.top + 1))


def scores(outset: Outset, kind: TileKind, works: bool) -> tuple[int, ...]:
    return by_floor(outset, partial(probes.score, works=works), kind)


def walks_are_plain(outset: Outset) -> bool:
    """Whether only gates, conveyors and fittings bear on a patient's way."""
    rules = outset.rules
    changed = (m.point for page in outside_pages(rules) for m in page.all(Modifier))
    return {STEP, TRIP, TO_ENTRANCE}.isdisjoint(changed) and all(
        crossable(rules, kind) for kind in (None, *(kind for kind in rules.tiles.values() if kind.price))
    )


def _moves(outset: Outset, kind: TileKind, measure: Measure, way: int) -> bool:
    """Whether adding this component could move a measure this way."""
    rules = outset.rules
    sides = [kind, *(rules.tiles[name] for name in kind.hosts if kind.site is Site.UPGRADE)]
    if measure.name in ("walking", "reachable", "can_reach", "travel_time") and not walks_are_plain(outset):
        return True
    match measure.name:
        case "cost" | "money":
            return (way == MORE) == (measure.name == "cost")
        case "count":
            replaced = kind.site is Site.UPGRADE and kind.hosts[0] in measure.about
            return kind.name in measure.about if way == MORE else replaced
        case "upkeep" | "expenses":
            return any(any(by_floor(outset, probes.upkeep, side)) for side in sides[way == LESS :])
        case "parking_spots":
            return kind.cars is not None or (way == LESS and kind.site is Site.STREET)
        case "layout_score":
            modules = (host for host in rules.tiles.values() if kind.site is Site.FITTING and host.module)
            equips = any(f is kind for host in modules for f, _ in probes.equips(rules, host))
            return (way == MORE and equips) or any(any(scores(outset, side, False)) for side in sides)
        case "reachable":
            return way == MORE and (kind.gate or kind.linked) and not always_reachable(outset)
        case "walking":
            return kind.gate or kind.linked or changes_pace(outset, kind)
        case "can_reach" | "travel_time":  # any traveller, whose pace any fitting may change
            return kind.gate or kind.site is Site.FITTING
        case "fee_bonus":
            near = (probes.CORNER, Space(1, 0), probes.CORNER.above)
            return kind.site is not Site.STREET and any(
                probes.fee_added(rules, kind, place, probes.CORNER) * way > 0 for place in near
            )
    return False  # nor does `build_actions` need any: an action may be spent on nothing


def _for_sale(outset: Outset, request: Request, polarity: Polarity) -> list[TileKind]:
    def wanted(kind: TileKind) -> bool:
        if kind.site is Site.STOREY or any(pin.wanted and kind.name in pin.kinds for pin in request.pins):
            return True
        # Once cost is at its least, a later objective can add only what is free.
        ways = polarity.deciding if all(by_floor(outset, probes.price, kind)) else polarity.ways
        return any(_moves(outset, kind, measure, way) for measure in ways for way in ways[measure])

    kinds = [kind for kind in outset.rules.tiles.values() if kind.price and wanted(kind)]
    upgraded = [outset.rules.tiles[kind.hosts[0]] for kind in kinds if kind.site is Site.UPGRADE]
    return list(dict.fromkeys([*kinds, *upgraded]))


def _likeness(
    outset: Outset, request: Request, polarity: Polarity, kind: TileKind, sold: list[TileKind]
) -> Hashable:
    """Equal for kinds that neither the rules in play nor the request tell apart."""
    if not kind.once_a_round or any(map(polarity.names, OF_PLACES)) or outside_pages(outset.rules):
        return kind
    rules = outset.rules
    singled_out = [
        *(measure.about for measure in polarity.ways),
        *(pin.kinds for pin in request.pins),
        *({other.needs.service} for other in rules.tiles.values()),
        *(other.hosts for other in sold),
    ]
    scoring = polarity.names("layout_score")
    return (
        *(kind.colour, kind.once_a_round, kind.lowest_floor, kind.site, kind.size, crossable(rules, kind)),
        *(by_floor(outset, probe, kind) for probe in (probes.price, probes.upkeep)),
        *(
            kind.one_per_floor,
            probes.per_action(rules, kind),
            kind.may_touch,
            kind.bonus,
            kind.earns_supply,
            kind.service is None,
        ),
        tuple(kind.name in names or (kind.service or kind.name) in names for names in singled_out),
        scoring and (ways := tuple(probes.equips(rules, kind))) and (ways, kind.needs),
        scoring
        and (any(works := scores(outset, kind, True)) and (works, kind.needs), scores(outset, kind, False)),
    )


def _places(outset: Outset, kind: TileKind, request: Request) -> Iterator[Piece]:
    for piece in sites(outset.survey, kind):
        if request.any_play or not any(
            person.kind in kind.not_with for person in outset.table.at(piece.space)
        ):
            yield piece


def candidates(outset: Outset, request: Request, polarity: Polarity, explaining: bool) -> list[Candidate]:
    rules = outset.rules
    sold = _for_sale(outset, request, polarity)
    asked = {name for measure in polarity.ways for name in measure.about}
    asked |= {name for pin in request.pins for name in pin.kinds}
    groups: dict[Hashable, dict[TileKind, int]] = {}
    for kind in dict.fromkeys([*(rules.tiles[name] for name in outset.owed), *sold]):
        left = stock_left(outset.survey, kind)
        # A kind that has run out stays only so that its stock can be named as a reason.
        if (
            left
            or kind.name in outset.owed
            or kind.site is Site.UPGRADE
            or (explaining and kind.name in asked)
        ):
            groups.setdefault(_likeness(outset, request, polarity, kind, sold), {})[kind] = left
    found = [Candidate(left, (), next(iter(left)) in sold) for left in groups.values()]
    return [replace(candidate, places=tuple(_places(outset, candidate.kind, request))) for candidate in found]
