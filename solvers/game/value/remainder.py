"""What a card still asks of a clinic, as features."""

from __future__ import annotations

from collections.abc import Sequence

from clinic_solver.model.base.components import stock_of
from clinic_solver.model.base.parking import spots, streets_taken
from clinic_solver.model.base.setup import FIRST_MODULES
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.state.board import Space, Street

from .premises import Premises

FEATURES = (
    *("pursued", "spaces", "spaces over 3", "spaces over 7", "on the ground", "floors up", "streets to take"),
    *("free ground", "spots short for good", "supply rooms left", "hubs upstairs", "rooms upstairs"),
    "one service",
    *("spaces a round", "over 2 a round", "over 3 a round", "cars in the way", "cash short"),
)
_CARS, _CARS_A_SPACE = 14, 2  # that a busy clinic has, and that a free space could come to hold
_PER_SPACE, _PER_FLOOR, _PER_SPOT = 2, 0.3, 1.5  # a first guess at their cost in points
_PER_ROUND_ALONE = 2.5  # with rooms for one service only, since a card soon leaves no place for another
_PRICE = 2  # of a module on the ground, roughly


def kerbs(rules: Rules, spaces: frozenset[Space]) -> frozenset[Street]:
    """The streets that modules on these spaces would take."""
    return frozenset(road for space in spaces for road in streets_taken(rules.tiles[FIRST_MODULES[0]], space))


class Remainder:
    """For the nearest of the ways to lay the card."""

    def __init__(self, premises: Premises, shapes: Sequence[frozenset[Space]]) -> None:
        survey, rules = premises.survey, premises.atlas.rules
        storeys = {space for space, kind in survey.kinds.items() if kind.site is Site.STOREY}
        others = survey.kinds.keys() - storeys
        gaps = [shape - storeys for shape in shapes if others.isdisjoint(shape)]
        self.empty = empty = min(gaps or [shape - storeys for shape in shapes], key=len)
        self._kerbs = len(spots(survey).keys() & kerbs(rules, empty))
        free = sum(space not in empty for space in premises.open_ground)
        short = max(_CARS - premises.streets + self._kerbs - premises.lots - _CARS_A_SPACE * free, 0)
        many, floors = len(empty), sum(space.floor for space in empty)
        self._price = _PRICE * many + floors
        card = rules.game.card
        prize = card.met - card.missed if card and empty else 0
        served = premises.served
        self.unserved = frozenset(() if None in served else premises.atlas.rows).difference(served)
        self._one_service = len(served) < 2
        self._points = prize - _PER_SPACE * many - _PER_FLOOR * floors - _PER_SPOT * short
        self._fixed = (
            *(1, many, max(many - 3, 0), max(many - 7, 0), sum(not space.floor for space in empty), floors),
            *(self._kerbs, free, short, stock_of(rules, "supply room") - survey.clinic.count("supply room")),
            sum(bool(space.floor and kind.service) for space, kind in survey.modules.items()),
            sum(space.floor > 0 for space in premises.surgeries),
            self._one_service,
        )

    def points(self, rounds: float) -> float:
        """The card's points, as good as won, less what is still to be given up for them."""
        return self._points - _PER_ROUND_ALONE * rounds * self._one_service

    def features(self, rounds: float, free_spots: int, cash: int) -> tuple[float, ...]:
        """`rounds` are those left to build in."""
        many = len(self.empty)
        pace = min(many / (rounds + 0.3), 8), max(many - 2 * rounds, 0), max(many - 3 * rounds, 0)
        short = max(self._price - cash, 0) / (1 + 2 * rounds)
        return (*self._fixed, *pace, max(self._kerbs - free_spots, 0), short)
