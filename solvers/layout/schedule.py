"""From a solved model to a play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ortools.sat.python import cp_model

from clinic_solver.model.base.actions import ACTION
from clinic_solver.model.base.build import BUILD
from clinic_solver.model.base.parking import free_spots
from clinic_solver.model.base.setup import PLACE
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.expressions.language import as_number, parse
from clinic_solver.model.expressions.terms import Variable
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.state.board import Spot, Street
from clinic_solver.model.state.pieces import Car
from clinic_solver.model.symbolic.clinic import Piece
from clinic_solver.model.symbolic.formula import Flag
from clinic_solver.solvers.cpsat.loading import lowered
from clinic_solver.solvers.cpsat.running import Best, maximize

from . import savings
from .model import LayoutModel
from .presolve import Candidate
from .request import Request

# Deterministic time for making a schedule that is already legal shorter or earlier.
_POLISH = 0.05
_OF_SCHEDULE = ("build_actions", *savings.NAMES)


@dataclass(frozen=True)
class Solution:
    model: LayoutModel
    best: Best

    def holds(self, flag: Flag) -> bool:
        return bool(self.best.value(flag))

    @cached_property
    def pieces(self) -> list[Piece]:
        return [piece for piece, built in self.model.variables.added.items() if self.holds(built)]

    def candidates(self) -> list[Candidate]:
        """The model's candidates, narrowed to the pieces of this solution."""
        chosen = set(self.pieces)
        return [
            replace(o, places=tuple(p for p in o.places if p in chosen))
            for o in self.model.variables.candidates
        ]

    @cached_property
    def free(self) -> dict[Piece, str]:
        places = self.model.variables.free
        return {
            piece: name for name in places for piece, placed in places[name].items() if self.holds(placed)
        }


def timed(model: LayoutModel, best: Best, budget: Budget) -> Solution | None:
    """The same pieces with a timetable, short and early. None if the counts promised too much."""
    found = Solution(model, best)
    # Whatever the request reads of the schedule must come out as it was promised.
    promised = {n: best.value(as_number(model.name(n))) for n in _OF_SCHEDULE if model.polarity.names(n)}
    require = tuple(parse(f"{name} == {value}") for name, value in promised.items())
    request = Request(require, spending=model.request.spending, actions=model.request.actions)
    small = LayoutModel(model.outset, request, budget, timed=True, only=found.candidates())
    formula, table, free = small.formula, small.timetable, found.free
    assert table is not None
    for piece in found.pieces:
        formula.clause(
            small.variables.free[free[piece]][piece] if piece in free else small.variables.bought[piece]
        )
    small.demand()
    lowering = lowered(formula)
    for terms, first in (
        ([small.actions.used], cp_model.SELECT_MIN_VALUE),
        (table.opened, cp_model.SELECT_MAX_VALUE),
    ):
        unknowns = [lowering.variable(term) for term in terms if isinstance(term, Variable)]
        lowering.model.add_decision_strategy(unknowns, cp_model.CHOOSE_FIRST, first)
    quick: dict[str, Any] = {
        "linearization_level": 0,
        "cp_model_presolve": False,
        "symmetry_level": 0,
        "cp_model_probing_level": 0,
    }
    result = maximize(
        lowering,
        [],
        budget,
        workers=1,
        search_branching=cp_model.FIXED_SEARCH,
        max_deterministic_time=_POLISH,
        **quick,
    )
    if not result.found:
        result = maximize(lowering, [], budget, workers=1)
    return Solution(small, result) if result.found else None


def _namer(solution: Solution) -> Callable[[TileKind], str]:
    """Gives each bought piece one of the kinds that it stands for: the one that the clinic has least of."""
    outset = solution.model.outset
    candidates = {candidate.kind: candidate for candidate in solution.model.variables.candidates}
    used = Counter(solution.free.values())

    def name(stand_in: TileKind) -> str:
        left = candidates[stand_in].left
        in_stock = [kind.name for kind in left if used[kind.name] < left[kind]] or [stand_in.name]
        chosen = min(in_stock, key=lambda name: used[name] + outset.survey.clinic.count(name))
        used[chosen] += 1
        return chosen

    return name


def play(solution: Solution) -> Iterator[Decision]:
    table, free, name = solution.model.timetable, solution.free, _namer(solution)
    assert table is not None
    follower = {room: supply for (room, supply), pair in table.actions.pairs.items() if solution.holds(pair)}
    leading = [piece for piece in solution.pieces if piece not in follower.values()]
    leading.sort(key=lambda piece: solution.best.value(table.when(piece)))
    # The referee judges the entrance by the modules placed before it.
    for piece in sorted(
        (piece for piece in leading if piece in free), key=lambda p: isinstance(p.place, Street)
    ):
        yield PLACE(thing=free[piece], place=piece.place)
    for action, round in enumerate(table.rounds):
        pieces = [p for p in leading if p not in free and solution.holds(table.during[p][action])]
        if solution.holds(table.opened[action]):
            yield ROUND(number=round.number)
            yield ACTION(word="build")
        for first in pieces:
            for piece in filter(None, (first, follower.get(first))):
                yield BUILD(thing=name(piece.kind), place=piece.place)


def parked_cars(solution: Solution) -> tuple[Car, ...]:
    """The listed cars, then the others: in lots first, and then on the streets with least beside them."""
    outset, clear = solution.model.outset, solution.model.measures.parking.clear
    wide = [car for car, parked in solution.model.wide_cars if solution.holds(parked)]
    free = free_spots(outset.survey, outset.position.cars)
    room = Counter({spot: n for spot, n in free.items() if solution.holds(clear[spot])})
    room -= Counter(spot for car in wide for spot in car.spots)

    def nuisance(spot: Spot) -> int:
        return len(outset.board.along(spot)) if isinstance(spot, Street) else 0

    narrow = sorted(room.elements(), key=nuisance)[: outset.unparked[1]]
    return (*outset.position.cars, *wide, *(Car((spot,)) for spot in narrow))
