"""Constraints that lose no best answer, and only make the search for it shorter."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from clinic_solver.model.base.build import JOINING, SUPPLY_FIRST
from clinic_solver.model.base.construction import read_otherwise
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.expressions.measures import ROOM, UNREACHABLE
from clinic_solver.model.expressions.terms import Num, equal, total
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import PRE_ADMISSIONS
from clinic_solver.model.symbolic import probes
from clinic_solver.model.symbolic.clinic import (
    SymbolicClinic,
    is_hub,
    is_storey,
    is_supply,
)
from clinic_solver.model.symbolic.formula import Flag, no
from clinic_solver.model.symbolic.measures import Measures
from clinic_solver.model.symbolic.rooms import ways_to_treat

from .outset import Outset
from .polarity import LESS, MORE, Polarity
from .presolve import always_reachable, by_floor, changes_pace, pace, scores, walks_are_plain
from .request import Request
from .scope import OF_PLACES
from .variables import Variables
from .zones import Zone, Zones

_GATES = ("entrance", "helipad")
_GAINED_BY_WASTE = {
    **dict.fromkeys(("cost", "upkeep", "expenses"), (MORE,)),
    **dict.fromkeys(("layout_score", "parking_spots", "money"), (LESS,)),
    **dict.fromkeys(("walking", *OF_PLACES), (MORE, LESS)),
}


def treats_alone(clinic: SymbolicClinic) -> bool:
    """Whether a single stack can be a building that treats."""
    return any(not (must_work and kind.needs.hub == "beside") for kind, _, must_work in ways_to_treat(clinic))


def wanted_for_themselves(outset: Outset, request: Request, polarity: Polarity) -> set[str] | None:
    """The kinds that the request counts or pins. None if any idle storey at all might serve it."""
    rules = outset.rules
    storeys = [kind for kind in rules.tiles.values() if is_storey(kind) and kind.price]
    priced = all(all(by_floor(outset, probes.price, kind)) for kind in storeys)
    scoring = (kind for kind in rules.tiles.values() if any(scores(outset, kind, kind.name != ROOM)))
    if polarity.names("layout_score") and any(scoring):
        return None
    ways = polarity.deciding if priced else polarity.ways
    harmful = {**_GAINED_BY_WASTE, "reachable": () if always_reachable(outset) else (MORE, LESS)}
    if request.lenient or rules.reading(JOINING) == "forbidden" or read_otherwise(rules, SUPPLY_FIRST):
        return None
    if any(way in harmful.get(measure.name, ()) for measure in ways for way in ways[measure]):
        return None
    counted = (measure.about for measure in ways if measure.name == "count" and MORE in ways[measure])
    return {
        name for names in (*counted, *(pin.kinds for pin in request.pins if pin.wanted)) for name in names
    }


def nothing_idle(variables: Variables, measures: Measures, wanted: set[str], scoring: bool) -> None:
    """Each storey bought bears something, fills the card, treats, or serves a module that does."""
    formula, board = variables.formula, variables.board
    active: Mapping[Space, list[Flag]] = {space: [works] for space, works in measures.rooms.working().items()}
    remote: Flag = False  # some module draws on a hub anywhere in its building, so any module may be a link
    if scoring:
        active = measures.rooms.treats()
        ways = (way for ways in measures.rooms.treating.values() for way in ways)
        remote = formula.any(treats for kind, treats in ways if kind.needs.hub == "building")
    on_card = {space for shape in measures.shapes for space in shape}
    for piece, bought in variables.bought.items():
        kind, space = piece.kind, piece.space
        if is_storey(kind) and kind.name not in wanted:
            served = (
                board.beside(space) if is_hub(kind) else board.adjacent(space) if is_supply(kind) else [space]
            )
            formula.clause(
                *(
                    no(bought),
                    remote,
                    variables.at(space.above, bool),
                    space in on_card and measures.card_met,
                ),
                *variables.holding(space, lambda other: other.site is Site.FITTING),
                *(treats for near in {space: 0, **dict.fromkeys(served)} for treats in active.get(near, ())),
            )


class Floors:
    """How many of each sort of storey each floor has. Conflicts over counts rule out many layouts at once."""

    def __init__(self, variables: Variables, measures: Measures) -> None:
        self.variables, self.measures = variables, measures
        self.formula, self.outset = variables.formula, variables.outset
        working = measures.rooms.working()
        self.storeys = self._count(measures.filled)
        self.hubs = self._count(lambda space: variables.at(space, is_hub))
        self.supplies = self._count(lambda space: variables.at(space, is_supply))
        self.rooms = self._count(lambda space: working.get(space, False))
        self.others = self._count(lambda s: self.formula.all([measures.filled(s), no(working.get(s, False))]))
        self._fit_together()
        if isinstance(measures.buildings, Zones):
            self._fit_the_zones(measures.buildings)

    def _count(self, there: Callable[[Space], Flag]) -> list[Num]:
        counts = []
        for floor in range(self.outset.top + 1):
            spaces = list(self.outset.board.spaces(floor))
            counts.append(self.formula.number(0, len(spaces)))
            self.formula.require(equal(counts[-1], total(map(there, spaces))))
        return counts

    def _fit_together(self) -> None:
        """A hub serves four rooms at most; a supply room two of those, one above and one below."""
        require, supplies = self.formula.require, self.supplies
        for floor, rooms in enumerate(self.rooms):
            require(equal(self.storeys[floor], rooms + self.others[floor]))
            require(self.others[floor] >= self.hubs[floor] + supplies[floor])
            require(rooms <= 4 * self.hubs[floor])
            require(rooms <= supplies[floor] + sum(supplies[max(floor - 1, 0) : floor + 2]))
            if floor and self.outset.grounded:
                require(self.storeys[floor] <= self.storeys[floor - 1])
                for sort in (self.rooms, self.hubs):
                    require(sort[floor] + sort[floor - 1] <= self.storeys[floor - 1])
        candidate = next(
            (candidate for candidate in self.variables.candidates if is_supply(candidate.kind)), None
        )
        standing = sum(map(is_supply, self.outset.survey.kinds.values()))
        require(sum(supplies) <= standing + (sum(candidate.left.values()) if candidate else 0))

    def _fit_the_zones(self, zones: Zones) -> None:
        """Each floor of a zone has one hub, and no more rooms than can lie beside one space of it."""
        board = self.outset.board

        def sides(zone: Zone) -> int:
            return max(len(set(board.beside(space)).intersection(zone)) for space in zone)

        self.formula.require(self.storeys[0] <= zones.room_for(len))
        for rooms, hubs in zip(self.rooms, self.hubs, strict=True):
            self.formula.require(rooms <= zones.room_for(sides))
            self.formula.require(hubs <= zones.room_for(lambda _: 1))

    def bound_buildings(self, buildings: Num) -> None:
        """A building that treats has a hub and a supply room, or a module that treats without."""
        rooms = self.measures.rooms
        for needed, need in ((self.hubs, "hub"), (self.supplies, "supply")):
            without = {
                k
                for k, _, must_work in ways_to_treat(rooms.clinic)
                if not (must_work and getattr(k.needs, need))
            }
            others = [treats for ways in rooms.treating.values() for kind, treats in ways if kind in without]
            self.formula.require(buildings <= sum(needed) + total(others))
        if isinstance(zones := self.measures.buildings, Zones):
            least = 1 if treats_alone(rooms.clinic) else 2
            self.formula.require(buildings <= zones.room_for(lambda zone: len(zone) >= least))

    def bound_score(self, score: Num, beyond_rooms: Num, cost: Num) -> None:
        """A working room scores about its price, so cost less score bounds all the other storeys."""
        outset, formula = self.outset, self.formula
        kinds = [
            candidate.kind
            for candidate in self.variables.candidates
            if is_storey(candidate.kind) and candidate.for_sale
        ]
        floors = range(outset.top + 1)
        price = [
            min((probes.price(outset.rules, kind, floor) for kind in kinds), default=0) for floor in floors
        ]
        worth = [self.measures.room_score(floor) for floor in floors]
        unpaid = sum(price[space.floor] for space, kind in outset.survey.kinds.items() if is_storey(kind))
        unpaid += price[0] * sum(n for name, n in outset.owed.items() if is_storey(outset.rules.tiles[name]))
        value = cost + unpaid
        formula.require(equal(score, sum(worth[f] * self.rooms[f] for f in floors) + beyond_rooms))
        formula.require(sum(price[f] * self.storeys[f] for f in floors) <= value)
        waste = sum(price[f] * self.others[f] + (price[f] - worth[f]) * self.rooms[f] for f in floors)
        formula.require(waste <= value - score + beyond_rooms)


def bound_walks(variables: Variables, measures: Measures, walks: Mapping[Space, Num]) -> None:
    """A room with no gate or helpful fitting is at least a step beyond the quickest gate."""
    outset, require, ways = variables.outset, variables.formula.require, measures.ways(PRE_ADMISSIONS)
    if not walks_are_plain(outset):
        return
    graph, plain = ways.graph, pace(outset)
    gates = [legs[how] for space in graph.nodes for _, legs in graph.entering(space) for how in _GATES]
    quickest = min(graph.wait(PRE_ADMISSIONS) + min(gates, default=0), UNREACHABLE)
    step = min(plain["step"], UNREACHABLE - quickest)
    unaided = min(quickest + step, *(plain[how] for how in _GATES))
    helpful = {kind for kind in variables.kinds() if kind.linked or changes_pace(outset, kind)}
    for room, works in measures.rooms.working().items():
        helps = total(variables.holding(room, helpful.__contains__))
        doors = graph.entrance(room) + graph.helipad(room.above)
        require(walks[room] >= works * quickest)
        require(walks[room] >= works * (quickest + step) - (helps + doors) * step)
        require(walks[room] >= (works - helps) * unaided)
