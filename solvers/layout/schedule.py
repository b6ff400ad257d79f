"""From a solved model to a play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ortools.sat.python import cp_model

from clinic_solver.model.base.actions import ACTION
from clinic_solver.model.base.build import BUILD
from clinic_solver.model.base.setup import PLACE
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.expressions.language import as_number, parse
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.state.board import Spot, Street
from clinic_solver.model.state.pieces import Car
from clinic_solver.solvers.cpsat.running import Best, Run, run

from . import savings
from .logic import Lit, tally
from .model import LayoutModel
from .presolve import Offer
from .request import Piece, Request

# Deterministic time for making a schedule that is already legal shorter or earlier.
_POLISH = 0.05
_OF_SCHEDULE = ("build_actions", *savings.NAMES)


@dataclass(frozen=True)
class Solution:
    model: LayoutModel
    run: Run

    def holds(self, literal: Lit) -> bool:
        return bool(self.run.value(tally([literal])))

    def pieces(self) -> list[Piece]:
        return [piece for piece, built in self.model.tiles.new.items() if self.holds(built)]

    def offers(self) -> list[Offer]:
        """The model's offers, narrowed to the pieces of this solution."""
        chosen = self.pieces()
        return [replace(o, places=tuple(p for p in o.places if p in chosen)) for o in self.model.tiles.offers]

    def free(self) -> dict[Piece, str]:
        places = self.model.tiles.free
        return {
            piece: name for name in places for piece, placed in places[name].items() if self.holds(placed)
        }


def timed(model: LayoutModel, best: Best, budget: Budget) -> Solution | None:
    """The same pieces with a timetable, short and early. None if the counts promised too much."""
    found = Solution(model, best.run)
    # Whatever the request reads of the schedule must come out as it was promised.
    promised = {n: best.value(as_number(model.name(n))) for n in _OF_SCHEDULE if model.leanings.names(n)}
    require = tuple(parse(f"{name} == {value}") for name, value in promised.items())
    request = Request(require, spending=model.request.spending, actions=model.request.actions)
    small = LayoutModel(model.plot, request, timed=True, only=found.offers())
    logic, table, free = small.logic, small.timetable, found.free()
    assert table is not None
    for piece in found.pieces():
        logic.clause(small.tiles.free[free[piece]][piece] if piece in free else small.tiles.bought[piece])
    small.demand()
    logic.model.add_decision_strategy([small.actions.used], cp_model.CHOOSE_FIRST, cp_model.SELECT_MIN_VALUE)
    logic.model.add_decision_strategy(table.opened, cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE)
    quick = {
        "linearization_level": 0,
        "cp_model_presolve": False,
        "symmetry_level": 0,
        "cp_model_probing_level": 0,
    }
    result = run(
        logic.model,
        budget,
        workers=1,
        search_branching=cp_model.FIXED_SEARCH,
        max_deterministic_time=_POLISH,
        **quick,
    )
    if not result.found:
        result = run(logic.model, budget, workers=1)
    return Solution(small, result) if result.found else None


def _namer(solution: Solution) -> Callable[[TileKind], str]:
    """Gives each bought piece one of the kinds that it stands for: the one that the clinic has least of."""
    plot = solution.model.plot
    offers = {offer.kind: offer for offer in solution.model.tiles.offers}
    used = Counter(solution.free().values())

    def name(stand_in: TileKind) -> str:
        left = offers[stand_in].left
        in_stock = [kind.name for kind in left if used[kind.name] < left[kind]] or [stand_in.name]
        chosen = min(in_stock, key=lambda name: used[name] + plot.survey.clinic.count(name))
        used[chosen] += 1
        return chosen

    return name


def play(solution: Solution) -> Iterator[Decision]:
    table, free, name = solution.model.timetable, solution.free(), _namer(solution)
    assert table is not None
    follower = {room: supply for (room, supply), pair in table.actions.pairs.items() if solution.holds(pair)}
    leading = [piece for piece in solution.pieces() if piece not in follower.values()]
    leading.sort(key=lambda piece: solution.run.value(table.when(piece)))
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
    cars, plot = solution.model.cars, solution.model.plot
    wide = [car for car, parked in cars.wide if solution.holds(parked)]
    room = Counter({spot: n for spot, n in cars.room.items() if solution.holds(cars.clear[spot])})
    room -= Counter(spot for car in wide for spot in car.spots)

    def nuisance(spot: Spot) -> int:
        return len(plot.board.along(spot)) if isinstance(spot, Street) else 0

    narrow = sorted(room.elements(), key=nuisance)[: plot.unparked[1]]
    return (*plot.position.cars, *wide, *(Car((spot,)) for spot in narrow))
