"""The components worth modelling for one request, and where each could go.

Two reductions keep the model small, and neither loses an answer. A component that bears nothing
can be taken out of any legal clinic, so it is left out unless the request could gain by it. And
kinds that the request cannot tell apart, such as the hubs of two services, share their variables.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, replace

from clinic_solver.model.base.components import stock_of
from clinic_solver.model.base.construction import held
from clinic_solver.model.base.movement import LEG_TIMES
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.survey import footprint

from . import probes
from .plot import Plot
from .polarity import LESS, MORE, Leanings, Measure
from .request import Piece, Request


@dataclass(frozen=True)
class Offer:
    """Interchangeable kinds. The first stands for them all in the model."""

    left: Mapping[TileKind, int]  # in stock
    places: tuple[Piece, ...]
    for_sale: bool

    @property
    def kind(self) -> TileKind:
        return next(iter(self.left))


def always_reachable(plot: Plot) -> bool:
    """Whether every module of any clinic on this plot can be walked to."""
    storeys = (kind for kind in plot.rules.tiles.values() if kind.site is Site.STOREY)
    return (
        bool(plot.survey.clinic.entrances or plot.owed["entrance"])
        and all(probes.passable(plot.rules, kind) for kind in storeys)
        and all(kind.crossable for kind in plot.survey.kinds.values())
        and plot.grounded
    )


def changes_pace(plot: Plot, kind: TileKind) -> bool:
    return kind.site is Site.FITTING and any(
        probes.step_time(plot.rules, leg, kind.name) != probes.step_time(plot.rules, leg) for leg in LEG_TIMES
    )


def _moves(plot: Plot, kind: TileKind, measure: Measure, way: int) -> bool:
    """Whether adding this component could move a measure this way."""
    rules = plot.rules
    match measure.name:
        case "cost" | "money":
            return (way == MORE) == (measure.name == "cost")
        case "count":
            replaced = kind.site is Site.UPGRADE and kind.hosts[0] in measure.about
            return kind.name in measure.about if way == MORE else replaced
        case "upkeep" | "expenses":
            return way == MORE and kind.upkeep is not None
        case "parking_spots":
            return kind.cars is not None or (way == LESS and kind.site is Site.STREET)
        case "layout_score":
            modules = (host for host in rules.tiles.values() if kind.site is Site.FITTING and host.module)
            return way == MORE and any(f is kind for host in modules for f, _ in probes.equips(rules, host))
        case "reachable":
            return way == MORE and (kind.gate or kind.linked) and not always_reachable(plot)
        case "walking":
            return kind.gate or kind.linked or changes_pace(plot, kind)
        case "fee_bonus":
            near = (probes.CORNER, Space(1, 0), probes.CORNER.above)
            return kind.site is not Site.STREET and any(
                probes.fee_added(rules, kind, place, probes.CORNER) * way > 0 for place in near
            )
    return False  # nor does `build_actions` need any: an action may be spent on nothing


def _for_sale(plot: Plot, request: Request, leanings: Leanings) -> list[TileKind]:
    def wanted(kind: TileKind) -> bool:
        if kind.site is Site.STOREY or any(pin.wanted and kind.name in pin.kinds for pin in request.pins):
            return True
        # Once cost is at its least, a later objective can add only what is free.
        ways = leanings.deciding if probes.price(plot.rules, kind, 0) else leanings.ways
        return any(_moves(plot, kind, measure, way) for measure in ways for way in ways[measure])

    kinds = [kind for kind in plot.rules.tiles.values() if kind.price and wanted(kind)]
    upgraded = [plot.rules.tiles[kind.hosts[0]] for kind in kinds if kind.site is Site.UPGRADE]
    return list(dict.fromkeys([*kinds, *upgraded]))


def _likeness(
    plot: Plot, request: Request, leanings: Leanings, kind: TileKind, sold: list[TileKind]
) -> Hashable:
    """Equal for kinds that neither the rules in play nor the request tell apart."""
    if not kind.once_a_round:
        return kind
    rules = plot.rules
    singled_out = [
        *(measure.about for measure in leanings.ways),
        *(pin.kinds for pin in request.pins),
        *({other.needs.service} for other in rules.tiles.values()),
        *(other.hosts for other in sold),
    ]
    scoring = leanings.names("layout_score")
    return (
        *(kind.colour, kind.once_a_round, kind.price, kind.upkeep, kind.per_floor, kind.lowest_floor),
        *(kind.one_per_floor, kind.per_action, kind.bonus, kind.earns_supply, kind.service is None),
        tuple(kind.name in names or (kind.service or kind.name) in names for names in singled_out),
        scoring and (ways := tuple(probes.equips(rules, kind))) and (ways, kind.needs),
    )


def _places(plot: Plot, kind: TileKind) -> Iterator[Piece]:
    """Every place that what already stands does not rule out."""
    survey, board = plot.survey, plot.board
    standing, tiles = survey.kinds, survey.clinic.tiles
    if kind.site is Site.STREET:
        for road in board.rim():
            if road not in survey.clinic.entrances and (
                road.space not in standing or standing[road.space].crossable
            ):
                yield Piece(kind, road)
        return
    for space in plot.spaces:
        there = standing.get(space)
        if kind.site is Site.FITTING:
            crowd = plot.table.at(space)
            if (not there or probes.hosts(kind, there)) and not any(p.kind in kind.not_with for p in crowd):
                fitted = tiles[space].fittings.count(kind.name) if there else 0
                yield from (Piece(kind, space, n) for n in range(fitted, probes.copies(plot.rules, kind)))
        elif kind.site is Site.UPGRADE:
            if not space.floor and (not there or there.name in kind.hosts):
                yield Piece(kind, space)
        elif all(board.holds(s) and s not in standing for s in footprint(kind, space)):
            floors = {Site.GROUND: [0], Site.ROOF: range(1, plot.top + 1)}.get(kind.site, range(plot.top + 1))
            roofed = kind.site is not Site.STOREY and any(s.above in standing for s in footprint(kind, space))
            if space.floor in floors and space.floor >= kind.lowest_floor and not roofed:
                yield Piece(kind, space)


def offers(plot: Plot, request: Request, leanings: Leanings, explaining: bool) -> list[Offer]:
    rules = plot.rules
    sold = _for_sale(plot, request, leanings)
    asked = {name for measure in leanings.ways for name in measure.about}
    asked |= {name for pin in request.pins for name in pin.kinds}
    groups: dict[Hashable, dict[TileKind, int]] = {}
    for kind in dict.fromkeys([*(rules.tiles[name] for name in plot.owed), *sold]):
        left = max(stock_of(rules, kind.name) - held(plot.survey, kind.name), 0)
        # A kind that has run out stays only so that its stock can be named as a reason.
        if left or kind.name in plot.owed or kind.site is Site.UPGRADE or (explaining and kind.name in asked):
            groups.setdefault(_likeness(plot, request, leanings, kind, sold), {})[kind] = left
    found = [Offer(left, (), next(iter(left)) in sold) for left in groups.values()]
    return [replace(offer, places=tuple(_places(plot, offer.kind))) for offer in found]
