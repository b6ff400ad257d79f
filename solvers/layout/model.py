"""A layout request as one model, over the symbolic clinic: its variables, constraints and objective."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, reduce

from clinic_solver.model.base.scoring import BUILDING_SCORE, earns_building
from clinic_solver.model.base.setup import FIRST_MODULES
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.expressions.language import Expression, as_number
from clinic_solver.model.expressions.measures import ROOM
from clinic_solver.model.expressions.terms import (
    AtMostZero,
    Cond,
    Condition,
    IsZero,
    Num,
    either,
    maximum,
    total,
    weighted,
)
from clinic_solver.model.state.position import Clinic
from clinic_solver.model.symbolic.buildings import Buildings, all_stacked
from clinic_solver.model.symbolic.construction import CONSTRUCTION
from clinic_solver.model.symbolic.formula import Formula
from clinic_solver.model.symbolic.measures import Measures, card_shapes

from . import savings
from .action_counts import ActionCounts
from .constraints import cars_stay, different, pinned, set_up
from .outset import Outset
from .polarity import LESS, MORE, Polarity
from .presolve import Candidate, always_reachable, candidates
from .pruning import Floors, bound_walks, nothing_idle, treats_alone, wanted_for_themselves
from .request import Request
from .round_counts import RoundCounts
from .scope import LayoutScope, Measure
from .timetable import Timetable
from .variables import Variables
from .zones import Zones, mirrors_of

# With fewer actions left than this, their limit is likely to decide the answer.
FEW_ACTIONS = 10
_MOST_ZONED = 16  # spaces; a larger board has too many zonings
MEET_THE_CARD = "the card must be met"


def requiring(condition: Expression) -> str:
    return MEET_THE_CARD if condition.text.lower() == "card_met" else f"you require {condition}"


def _shortfall(condition: Cond) -> Num:
    if isinstance(condition, AtMostZero):
        return maximum(condition.value, 0)
    return abs(condition.value) if isinstance(condition, IsZero) else 0


class LayoutModel(LayoutScope):
    """Every legal clinic, and the scope in which the request's expressions read it.

    Unless `timed`, the Build actions are only counted, so this is a relaxation. With `only`, it has
    just those pieces and no pruning.
    """

    def __init__(
        self,
        outset: Outset,
        request: Request,
        budget: Budget | None = None,
        *,
        timed: bool = False,
        explaining: bool = False,
        only: Sequence[Candidate] | None = None,
    ) -> None:
        super().__init__(outset, request.any_play)
        self.request, self.polarity = request, Polarity(outset, request)
        self.formula = Formula(budget, explaining)
        pieces = candidates(outset, request, self.polarity, explaining) if only is None else only
        self.variables = variables = Variables(self.formula, outset, pieces)
        for family in CONSTRUCTION:
            family(variables)
        set_up(variables)
        different(variables, request.unlike)
        pruned = only is None and not explaining
        wanted = wanted_for_themselves(outset, request, self.polarity) if pruned else None
        self.buildings = self._zones(wanted) if pruned and self._zones_will_do() else Buildings(variables)
        self.buildings.one_hub_a_floor()
        self.measures = Measures(self.buildings)
        leave = (request.any_play or request.cars_leave) and outset.cars_can_leave(request)
        self.wide_cars = [] if leave else cars_stay(self.measures.parking, outset)
        self._spend_actions(timed)
        counts_rooms = pruned and any(map(self.polarity.names, ("layout_score", "working_rooms")))
        self.floors = Floors(variables, self.measures) if counts_rooms else None
        if counts_rooms and wanted is not None:
            nothing_idle(variables, self.measures, wanted, self.polarity.names("layout_score"))

    def _spend_actions(self, timed: bool) -> None:
        """In as much detail as the request calls for: counts in all, counts by round, or a timetable."""
        rounds = self.outset.rounds(self.request)
        scarce = sum(round.actions for round in rounds) < FEW_ACTIONS or self.polarity.names("build_actions")
        by_round = bool(self.request.spending) or any(map(self.polarity.names, savings.NAMES))
        self.actions = ActionCounts(self.variables, rounds, paired=timed or scarce or by_round)
        self.timetable = Timetable(self.actions, self.buildings) if timed else None
        self.rounds = RoundCounts(self.actions, self.timetable) if by_round else None

    def _zones_will_do(self) -> bool:
        """Zones can count too few buildings, which only a request for a low score would exploit."""
        few = self.outset.board.columns * self.outset.board.rows <= _MOST_ZONED
        return few and all_stacked(self.variables) and not self.polarity.leans("layout_score", LESS)

    def _zones(self, wanted: set[str] | None) -> Zones:
        """Without the zonings that only a useless lone stack, or a mirror image, would need."""
        outset, request, shapes = self.outset, self.request, card_shapes(self.outset.book)
        lone = {space.on(0) for shape in shapes for space in shape}
        hosting = any(kind.site in (Site.FITTING, Site.ROOF) for kind in self.variables.kinds())
        stray = outset.owed.keys() - {*FIRST_MODULES, "entrance"} or (outset.owed and outset.survey.modules)
        if wanted != set() or hosting or stray or treats_alone(self.variables):
            lone = set(outset.board.spaces())
        placed = outset.position.clinic != Clinic() or outset.position.cars or request.pins or request.unlike
        if placed or any(measure.at or measure.arguments for measure in self.polarity.ways):
            return Zones(self.variables, lone, [])
        return Zones(self.variables, lone, mirrors_of(outset.board, shapes))

    def conditions(self) -> list[tuple[str, Cond]]:
        """What the user demands, each with its words."""
        pins = [(pin.words, pinned(self.variables, pin) > 0) for pin in self.request.pins]
        return [*pins, *((requiring(c), c.condition(self)) for c in self.request.require)]

    def demand(self) -> list[Num]:
        """Requires the user's conditions, and gives their objectives."""
        objectives = [objective.gain(self) for objective in self.request.objectives]
        if self.request.lenient:
            return [*self._nearness(), *objectives]
        for _, condition in self.conditions():
            self.formula.require(condition)
        return objectives

    def _nearness(self) -> list[Num]:
        """The card's spaces first, then how many other conditions hold, then by how little the rest fail."""
        conditions = dict(self.conditions())
        shapes = self.measures.shapes if conditions.pop(MEET_THE_CARD, None) is not None else []
        filled = [total(map(self.measures.filled, sorted(shape))) for shape in shapes]
        met = total(either(condition, 1) for condition in conditions.values())
        return [reduce(maximum, filled or [0]), met, -total(map(_shortfall, conditions.values()))]

    @cached_property
    def _savings(self) -> savings.Savings:
        assert self.rounds is not None
        return savings.Savings(self.rounds, limiting=self.polarity.names("money"))

    def measure(self, measure: Measure) -> Num | Cond:
        value = self._measured(measure)
        return value if isinstance(value, bool | Condition) else self.formula.define(value)

    def _measured(self, measure: Measure) -> Num | Cond:
        measures = self.measures
        match measure.name:
            case "cost":
                return self.actions.cost()
            case "build_actions":
                return self.actions.used
            case "money":
                return self._savings.money
            case "expenses":
                return self._savings.expenses
            case "card_met":
                return measures.card_met > 0
            case "layout_score":
                return self._layout_score()
            case "count":
                return measures.count(measure.about, measure.floor, measure.at)
            case "parking_spots":  # before any car
                return measures.parking.streets() + measures.parking.lots()
            case "walking":
                walks = measures.walks(exact=self.polarity.leans("walking", MORE))
                bound_walks(self.variables, measures, walks)
                return total(walks.values())
            case "reachable":
                return always_reachable(self.outset) or measures.reachable()
        read: Callable[..., Num | Cond] = getattr(measures, measure.name)
        return read(*measure.about, **dict(measure.arguments))

    def _layout_score(self) -> Num:
        formula, measures = self.formula, self.measures
        rooms = weighted(
            (works, measures.room_score(s.floor)) for s, works in measures.rooms.working().items()
        )
        exact = self.polarity.leans("layout_score", LESS)
        marks = {
            space: [treats for kind, treats in ways if earns_building(self.outset.book, kind)]
            for space, ways in measures.rooms.treating.items()
        }
        treating = total(self.buildings.marked(marks, exact))
        certain = bool(self.outset.owed or self.outset.survey.working(ROOM))  # which keeps the score linear
        buildings = formula.define(treating, int(certain), len(self.outset.spaces) // 2 + 1)
        beyond = self.outset.book.number(BUILDING_SCORE) * maximum(buildings - 1, 0)
        beyond += measures.card_score() + weighted(measures.other_scores())
        score = formula.define(rooms + beyond)
        if self.floors:
            self.floors.bound_buildings(buildings)
            self.floors.bound_score(score, beyond, as_number(self.name("cost")))
        return score
