"""A layout request as one CP-SAT model, compiled from the declarations of the game's components."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, reduce

from clinic_solver.model.base.scoring import BUILDING_SCORE, ROOM_SCORE
from clinic_solver.model.base.setup import FIRST_MODULES
from clinic_solver.model.declarations.kinds import Site, Target
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.measures import ROOM
from clinic_solver.model.expressions.terms import (
    AtMostZero,
    Cond,
    IsZero,
    Num,
    either,
    high,
    low,
    maximum,
    total,
)
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import Clinic

from . import probes, savings
from .actions import Actions
from .buildings import Buildings, all_stacked
from .cars import Cars
from .logic import Lit, Logic, no, tally, weigh
from .plot import Plot
from .polarity import LESS, MORE, Leanings, Measure, Reader
from .presolve import Offer, always_reachable, offers
from .pruning import Floors, nothing_idle, wanted_for_themselves
from .request import Request
from .rooms import Rooms, treats_alone
from .rounds import Rounds
from .start import sound_start
from .tiles import CONSTRUCTION, Tiles, different, is_storey, pinned
from .timetable import Timetable
from .walking import Walking
from .zones import Zones, mirrors_of

# With fewer actions left than this, their limit is likely to decide the answer.
FEW_ACTIONS = 10
MEET_THE_CARD = "the card must be met"


def requiring(condition: Expression) -> str:
    return MEET_THE_CARD if condition.text.lower() == "card_met" else f"you require {condition}"


def _shortfall(condition: Cond) -> Num:
    if isinstance(condition, AtMostZero):
        return maximum(condition.value, 0)
    return abs(condition.value) if isinstance(condition, IsZero) else 0


class LayoutModel(Reader):
    """Every legal clinic, and the scope in which the request's expressions read it.

    Unless `timed`, the Build actions are only counted, so this is a relaxation. With `only`, it has
    just those pieces and no pruning.
    """

    def __init__(
        self,
        plot: Plot,
        request: Request,
        *,
        timed: bool = False,
        explaining: bool = False,
        only: Sequence[Offer] | None = None,
    ) -> None:
        super().__init__(plot.idle)
        self.plot, self.request = plot, request
        self.leanings = Leanings(plot.idle, request)
        self.logic = Logic(explaining)
        self.tiles = Tiles(
            self.logic, plot, offers(plot, request, self.leanings, explaining) if only is None else only
        )
        for family in (*CONSTRUCTION, sound_start):
            family(self.tiles)
        different(self.tiles, request.unlike)
        pruned = only is None and not explaining
        wanted = wanted_for_themselves(plot, request, self.leanings) if pruned else None
        self.buildings = self._zones(wanted) if pruned and self._zones_will_do() else Buildings(self.tiles)
        self.buildings.one_hub_a_floor()
        self.rooms = Rooms(self.buildings)
        self.cars = Cars(self.tiles)
        self._spend_actions(timed)
        counts_rooms = pruned and any(map(self.leanings.names, ("layout_score", "working_rooms")))
        self.floors = Floors(self) if counts_rooms else None
        if counts_rooms and wanted is not None:
            nothing_idle(self, wanted)

    def _spend_actions(self, timed: bool) -> None:
        """In as much detail as the request calls for: counts in all, counts by round, or a timetable."""
        rounds = self.plot.rounds(self.request)
        scarce = sum(round.actions for round in rounds) < FEW_ACTIONS or self.leanings.names("build_actions")
        by_round = bool(self.request.spending) or any(map(self.leanings.names, savings.NAMES))
        self.actions = Actions(self.tiles, rounds, paired=timed or scarce or by_round)
        self.timetable = Timetable(self.actions, self.buildings) if timed else None
        self.rounds = Rounds(self.actions, self.timetable) if by_round else None

    def _zones_will_do(self) -> bool:
        """Zones can count too few buildings, which only a request for a low score would exploit."""
        return all_stacked(self.tiles) and not self.leanings.leans("layout_score", LESS)

    def _zones(self, wanted: set[str] | None) -> Zones:
        """Without the zonings that only a useless lone stack, or a mirror image, would need."""
        plot, request = self.plot, self.request
        lone = {space.on(0) for shape in self.shapes for space in shape}
        hosting = any(kind.site in (Site.FITTING, Site.ROOF) for kind in self.tiles.kinds())
        stray = plot.owed.keys() - {*FIRST_MODULES, "entrance"} or (plot.owed and plot.survey.modules)
        if wanted != set() or hosting or stray or treats_alone(self.tiles):
            lone = set(plot.board.spaces())
        placed = plot.position.clinic != Clinic() or plot.position.cars or request.pins or request.unlike
        if placed or any(measure.at for measure in self.leanings.ways):
            return Zones(self.tiles, lone, [])
        return Zones(self.tiles, lone, mirrors_of(plot.board, self.shapes))

    def conditions(self) -> list[tuple[str, Cond]]:
        """What the user demands, each with its words."""
        pins = [(pin.words, self.logic.condition(pinned(self.tiles, pin))) for pin in self.request.pins]
        return [*pins, *((requiring(c), c.condition(self)) for c in self.request.require)]

    def demand(self) -> list[Num]:
        """Requires the user's conditions, and gives their objectives."""
        objectives = [objective.gain(self) for objective in self.request.objectives]
        if self.request.lenient:
            return [*self._nearness(), *objectives]
        for _, condition in self.conditions():
            self.logic.lowering.require(condition)
        return objectives

    def _nearness(self) -> list[Num]:
        """The card's spaces first, then how many other conditions hold, then by how little the rest fail."""
        conditions = dict(self.conditions())
        shapes = self.shapes if conditions.pop(MEET_THE_CARD, None) is not None else []
        filled = [self.logic.sum((self.filled(space), 1) for space in sorted(shape)) for shape in shapes]
        met = total(either(condition, 1) for condition in conditions.values())
        return [reduce(maximum, filled or [0]), met, -total(map(_shortfall, conditions.values()))]

    @cached_property
    def shapes(self) -> list[frozenset[Space]]:
        return [shape for target in self.plot.rules.all(Target) for shape in target.shapes(self.plot.book)]

    def filled(self, space: Space) -> Lit:
        return self.tiles.at(space, is_storey)

    @cached_property
    def card_met(self) -> Lit:
        return self.logic.any(self.logic.all(map(self.filled, sorted(shape))) for shape in self.shapes)

    @cached_property
    def _walking(self) -> Walking:
        return Walking(self.tiles)

    @cached_property
    def _savings(self) -> savings.Savings:
        assert self.rounds is not None
        return savings.Savings(self.rounds, limiting=self.leanings.names("money"))

    def measure(self, measure: Measure) -> Num | Cond:
        logic = self.logic
        match measure.name:
            case "cost":
                return logic.sum(self.actions.priced())
            case "build_actions":
                return logic.lowering.adopt(self.actions.used)
            case "money":
                return self._savings.money
            case "expenses":
                return self._savings.expenses
            case "card_met":
                return logic.condition(self.card_met)
            case "working_rooms":
                return logic.sum((works, 1) for works in self.rooms.working(*measure.about).values())
            case "layout_score":
                return self._layout_score()
            case "count":
                return self._count(measure)
            case "upkeep":
                parts = (part for parts in self.tiles.parts.values() for part in parts)
                return logic.sum((there, self.plot.book.number(k.upkeep)) for k, there in parts if k.upkeep)
            case "parking_spots":
                return self.cars.spots_left()
            case "fee_bonus":
                return self._fee_bonus(measure)
            case "walking":
                return self._walking.total(self.rooms.working(), exact=self.leanings.leans("walking", MORE))
            case "reachable":
                return always_reachable(self.plot) or self._reachable()
        raise AssertionError(measure)

    def _layout_score(self) -> Num:
        logic, book = self.logic, self.plot.book
        rooms = [(works, book.number(ROOM_SCORE) + s.floor) for s, works in self.rooms.working().items()]
        treating = self.buildings.marked(self.rooms.treats(), exact=self.leanings.leans("layout_score", LESS))
        certain = bool(self.plot.owed or self.plot.survey.working(ROOM))  # which keeps the score linear
        buildings = logic.number(tally(treating), int(certain), len(self.plot.spaces) // 2 + 1)
        beyond = book.number(BUILDING_SCORE) * maximum(buildings - 1, 0)
        if card := book.game.card:
            beyond += card.missed + logic.sum([(self.card_met, card.met - card.missed)])
        most = int(high(beyond)) + sum(worth for _, worth in rooms)
        score = logic.number(weigh(rooms) + logic.linear(beyond), int(low(beyond)), most)
        if self.floors:
            self.floors.bound_buildings(logic.linear(buildings))
            self.floors.bound_score(logic.linear(score), logic.linear(beyond))
        return score

    def _count(self, measure: Measure) -> Num:
        return self.logic.sum(
            (there, 1)
            for place, parts in self.tiles.parts.items()
            for space in [place if isinstance(place, Space) else place.space]
            if measure.floor in (None, space.floor) and measure.at in (None, space)
            for kind, there in parts
            if kind.name in measure.about
        )

    def _fee_bonus(self, measure: Measure) -> Num:
        """A component adds to the fee of rooms adjacent to it or in its stack, whatever else does."""
        parts = []
        for room, works in self.rooms.working().items():
            for space in (s for s in self.plot.spaces if s.touches(room) or s.on(0) == room.on(0)):
                for kind, there in self.tiles.parts.get(space, ()):
                    named = kind.name in measure.about if measure.about else kind.site is not Site.STOREY
                    if named and (extra := probes.fee_added(self.plot.rules, kind, space, room)):
                        parts.append((self.logic.all([works, there]), extra))
        return self.logic.sum(parts)

    def _reachable(self) -> Cond:
        logic, reached = self.logic, self._walking.reached()
        cut_off = (logic.all([works, no(reached.get(s, False))]) for s, works in self.rooms.working().items())
        return logic.condition(no(logic.any(cut_off)))
