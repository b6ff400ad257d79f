"""Constraints that lose no best answer, and only make the search for it shorter."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ortools.sat.python.cp_model import IntVar

from clinic_solver.model.base.build import JOINING
from clinic_solver.model.base.scoring import ROOM_SCORE
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.expressions.language import as_number
from clinic_solver.model.state.board import Space

from . import probes
from .logic import Linear, Lit, no, tally
from .plot import Plot
from .polarity import LESS, MORE, Leanings
from .presolve import always_reachable
from .request import Request
from .rooms import treats_alone, ways_to_treat
from .tiles import is_hub, is_storey, is_supply
from .zones import Zone, Zones

if TYPE_CHECKING:
    from .model import LayoutModel

_GAINED_BY_WASTE = {
    **dict.fromkeys(("cost", "upkeep", "expenses"), (MORE,)),
    **dict.fromkeys(("layout_score", "parking_spots", "money"), (LESS,)),
    "walking": (MORE, LESS),
}


def wanted_for_themselves(plot: Plot, request: Request, leanings: Leanings) -> set[str] | None:
    """The kinds that the request counts or pins. None if any idle storey at all might serve it."""
    rules = plot.rules
    priced = all(
        probes.price(rules, kind, 0) for kind in rules.tiles.values() if is_storey(kind) and kind.price
    )
    ways = leanings.deciding if priced else leanings.ways
    harmful = {**_GAINED_BY_WASTE, "reachable": () if always_reachable(plot) else (MORE, LESS)}
    if request.lenient or rules.reading(JOINING) == "forbidden":
        return None
    if any(way in harmful.get(measure.name, ()) for measure in ways for way in ways[measure]):
        return None
    counted = (measure.about for measure in ways if measure.name == "count" and MORE in ways[measure])
    return {
        name for names in (*counted, *(pin.kinds for pin in request.pins if pin.wanted)) for name in names
    }


def nothing_idle(model: LayoutModel, wanted: set[str]) -> None:
    """Each storey bought bears something, fills the card, treats, or serves a module that does."""
    tiles, logic, board = model.tiles, model.logic, model.plot.board
    active: Mapping[Space, list[Lit]] = {space: [works] for space, works in model.rooms.working().items()}
    remote: Lit = False  # some module draws on a hub anywhere in its building, so any module may be a link
    if model.leanings.names("layout_score"):
        active = model.rooms.treats()
        ways = (way for ways in model.rooms.treating.values() for way in ways)
        remote = logic.any(treats for kind, treats in ways if kind.needs.hub == "building")
    on_card = {space for shape in model.shapes for space in shape}
    for piece, bought in tiles.bought.items():
        kind, space = piece.kind, piece.space
        if is_storey(kind) and kind.name not in wanted:
            served = (
                board.beside(space) if is_hub(kind) else board.adjacent(space) if is_supply(kind) else [space]
            )
            logic.clause(
                *(no(bought), remote, tiles.at(space.above, bool), space in on_card and model.card_met),
                *tiles.holding(space, lambda other: other.site is Site.FITTING),
                *(treats for near in {space: 0, **dict.fromkeys(served)} for treats in active.get(near, ())),
            )


class Floors:
    """How many of each sort of storey each floor has. Conflicts over counts rule out many layouts at once."""

    def __init__(self, model: LayoutModel) -> None:
        self.model, self.logic, self.plot = model, model.logic, model.plot
        tiles, working = model.tiles, model.rooms.working()
        self.storeys = self._count(model.filled)
        self.hubs = self._count(lambda space: tiles.at(space, is_hub))
        self.supplies = self._count(lambda space: tiles.at(space, is_supply))
        self.rooms = self._count(lambda space: working.get(space, False))
        self.others = self._count(lambda s: self.logic.all([model.filled(s), no(working.get(s, False))]))
        self._fit_together()
        if isinstance(model.buildings, Zones):
            self._fit_the_zones(model.buildings)

    def _count(self, there: Callable[[Space], Lit]) -> list[IntVar]:
        counts = []
        for floor in range(self.plot.top + 1):
            spaces = list(self.plot.board.spaces(floor))
            counts.append(self.logic.integer(0, len(spaces)))
            self.logic.require(counts[-1] == tally(map(there, spaces)))
        return counts

    def _fit_together(self) -> None:
        """A hub serves four rooms at most; a supply room two of those, one above and one below."""
        require, supplies = self.logic.require, self.supplies
        for floor, rooms in enumerate(self.rooms):
            require(self.storeys[floor] == rooms + self.others[floor])
            require(self.others[floor] >= self.hubs[floor] + supplies[floor])
            require(rooms <= 4 * self.hubs[floor])
            require(rooms <= supplies[floor] + sum(supplies[max(floor - 1, 0) : floor + 2]))
            if floor and self.plot.grounded:
                require(self.storeys[floor] <= self.storeys[floor - 1])
                for sort in (self.rooms, self.hubs):
                    require(sort[floor] + sort[floor - 1] <= self.storeys[floor - 1])
        offer = next((offer for offer in self.model.tiles.offers if is_supply(offer.kind)), None)
        standing = sum(map(is_supply, self.plot.survey.kinds.values()))
        require(sum(supplies) <= standing + (sum(offer.left.values()) if offer else 0))

    def _fit_the_zones(self, zones: Zones) -> None:
        """Each floor of a zone has one hub, and no more rooms than can lie beside one space of it."""
        board = self.plot.board

        def sides(zone: Zone) -> int:
            return max(len(set(board.beside(space)).intersection(zone)) for space in zone)

        self.logic.require(self.storeys[0] <= zones.room_for(len))
        for rooms, hubs in zip(self.rooms, self.hubs, strict=True):
            self.logic.require(rooms <= zones.room_for(sides))
            self.logic.require(hubs <= zones.room_for(lambda _: 1))

    def bound_buildings(self, buildings: Linear) -> None:
        """A building that treats has a hub and a supply room, or a module that treats without."""
        rooms = self.model.rooms
        for needed, need in ((self.hubs, "hub"), (self.supplies, "supply")):
            without = {
                k
                for k, _, must_work in ways_to_treat(rooms.tiles)
                if not (must_work and getattr(k.needs, need))
            }
            others = [treats for ways in rooms.treating.values() for kind, treats in ways if kind in without]
            self.logic.require(buildings <= sum(needed) + tally(others))
        if isinstance(zones := self.model.buildings, Zones):
            least = 1 if treats_alone(rooms.tiles) else 2
            self.logic.require(buildings <= zones.room_for(lambda zone: len(zone) >= least))

    def bound_score(self, score: Linear, beyond_rooms: Linear) -> None:
        """A working room scores about its price, so cost less score bounds all the other storeys."""
        plot, logic = self.plot, self.logic
        kinds = [offer.kind for offer in self.model.tiles.offers if is_storey(offer.kind) and offer.for_sale]
        floors = range(plot.top + 1)
        price = [
            min((probes.price(plot.rules, kind, floor) for kind in kinds), default=0) for floor in floors
        ]
        worth = [plot.book.number(ROOM_SCORE) + floor for floor in floors]
        unpaid = sum(price[space.floor] for space, kind in plot.survey.kinds.items() if is_storey(kind))
        unpaid += price[0] * sum(n for name, n in plot.owed.items() if is_storey(plot.rules.tiles[name]))
        value = logic.linear(as_number(self.model.name("cost"))) + unpaid
        logic.require(score == sum(worth[f] * self.rooms[f] for f in floors) + beyond_rooms)
        logic.require(sum(price[f] * self.storeys[f] for f in floors) <= value)
        waste = sum(price[f] * self.others[f] + (price[f] - worth[f]) * self.rooms[f] for f in floors)
        logic.require(waste <= value - score + beyond_rooms)
