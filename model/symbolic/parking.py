"""Where cars can stand: the streets that no added piece takes, and the parking tiles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from clinic_solver.model.base.build import CAR_IN_THE_WAY
from clinic_solver.model.base.parking import spots, streets_taken
from clinic_solver.model.expressions.terms import Num, total, weighted
from clinic_solver.model.state.board import Spot, Street
from clinic_solver.model.state.pieces import Car

from .clinic import TILE_SITES, Piece, SymbolicClinic
from .formula import Flag, no


def streets_needed(piece: Piece) -> list[Street]:
    """Those that must have no car for this piece to be built."""
    if isinstance(piece.place, Street):
        return [piece.place]
    return list(streets_taken(piece.kind, piece.place)) if piece.kind.site in TILE_SITES else []


class Parking:
    def __init__(self, clinic: SymbolicClinic) -> None:
        self.clinic, self.formula = clinic, clinic.formula

    @cached_property
    def clear(self) -> dict[Spot, Flag]:
        """For each spot of today, whether it is still one."""
        takers: dict[Spot, dict[Spot, list[Flag]]] = defaultdict(lambda: defaultdict(list))
        for piece, there in self.clinic.added.items():
            for road in streets_needed(piece):
                takers[road][piece.place].append(there)
        formula = self.formula
        return {
            spot: no(formula.any(formula.any(rivals, exclusive=True) for rivals in takers[spot].values()))
            for spot in spots(self.clinic.survey)
        }

    def streets(self) -> Num:
        return total(clear for spot, clear in self.clear.items() if isinstance(spot, Street))

    def lots(self) -> Num:
        """The spots on parking tiles."""
        book = self.clinic.book
        return weighted((there, book.number(k.cars)) for k, _, there in self.clinic.components() if k.cars)

    def keep_clear_of(self, cars: Iterable[Car]) -> None:
        """Nothing is built beside a parked car."""
        for car in cars:
            words = f"a car is parked at {car}, and nothing is built beside it"
            for spot in car.spots:
                self.formula.clause(no(self.clinic.in_force(CAR_IN_THE_WAY, words)), self.clear[spot])
