"""The variables of the Build actions: a symbolic clinic after each, and the limits on one action."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property, partial
from itertools import pairwise

from clinic_solver.model.base.actions import PER_ROUND, REPEATS
from clinic_solver.model.base.build import BONUS_BUILDS, BOUGHT, COMPONENTS, ONE_A_ROUND
from clinic_solver.model.base.components import TOP_FLOOR
from clinic_solver.model.base.setup import FIRST_MODULES
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.expressions.terms import (
    Num,
    equal,
    high,
    implies,
    known,
    total,
    weighted,
)
from clinic_solver.model.state.board import Space, Spot
from clinic_solver.model.symbolic import probes
from clinic_solver.model.symbolic.buildings import Buildings
from clinic_solver.model.symbolic.clinic import (
    TILE_SITES,
    Piece,
    SymbolicClinic,
    Test,
    is_supply,
    of_kind,
    sites,
)
from clinic_solver.model.symbolic.construction import (
    CONSTRUCTION,
    in_line,
    one_network,
    rests_on,
    sound_start,
    stock_left,
    supported,
)
from clinic_solver.model.symbolic.formula import (
    Flag,
    Formula,
    may,
)
from clinic_solver.model.symbolic.measures import Measures
from clinic_solver.model.symbolic.parking import Parking, streets_needed

from .openings import Opening


class Builds:
    """Stage 0 is set-up, and each further stage is one Build action. `clinic` is the last stage."""

    def __init__(self, opening: Opening, budget: Budget) -> None:
        self.table, self.free, self._parked = opening.table, Counter(opening.free), opening.listed
        self.rules, self.survey, done = self.table.rules, self.table.survey, self.table.done
        left = self.rules.number(PER_ROUND) - len(done), self.rules.number(REPEATS) - done.count("build")
        self.actions = max(min(left), 0)
        self.formula = formula = Formula(budget)
        self.money = known(self.table.accounts["money"])
        self.taken = [formula.flag() for _ in range(self.actions)]  # whether each Build action is
        self.price: Callable[[TileKind, int], int] = cache(partial(probes.price, self.rules))
        self.most: Callable[[TileKind], int] = cache(self._most)
        self.so_far: dict[Piece, list[Flag]] = {}  # whether it is built by each stage
        self.new: dict[Spot, list[Piece]] = {}
        self._presolve()
        self.stages = [
            SymbolicClinic(
                formula, self.survey, {p: by[stage] for p, by in self.so_far.items() if may(by[stage])}
            )
            for stage in range(self.actions + 1)
        ]
        self.clinic = self.stages[-1]
        self.measures = Measures(Buildings(self.clinic))
        self.spaces = sorted({*self.survey.kinds, *(s for s in self.new if isinstance(s, Space))})
        self.kinds = list(dict.fromkeys(piece.kind for piece in self.so_far))
        self.counts = {kind: self._counted(kind) for kind in self.kinds}
        self._construction()
        self._rations()
        self._components_suffice()
        self.cost = formula.define(total(map(self._paid_for, self.kinds)), 0, max(self.money, 0))

    def _most(self, kind: TileKind) -> int:
        """How many of a kind could be added."""
        bought, components = 0, self.rules.number(COMPONENTS)
        if kind.price:
            bought = self.actions * min(
                99 if kind.bonus == "always" else components, probes.per_action(self.rules, kind)
            )
            bought += bool(kind.bonus and self.actions)
            if kind.once_a_round:
                spent = known(self.table[BOUGHT[kind.once_a_round]])
                bought = min(bought, max(self.rules.number(ONE_A_ROUND) - spent, 0))
            floors = range(kind.lowest_floor, max(self.rules.ask(TOP_FLOOR), kind.lowest_floor) + 1)
            if cheapest := min(self.price(kind, floor) for floor in floors):
                bought = min(bought, max(self.money, 0) // cheapest)
        left = bought + self.free[kind.name] if kind.site is Site.UPGRADE else stock_left(self.survey, kind)
        return min(bought + self.free[kind.name], left)

    def _presolve(self) -> None:
        """Makes variables only for the pieces that the player could pay for, with all that they rest on."""
        outlays = {space: {kind: 0} for space, kind in self.survey.kinds.items()}  # the least for each tile
        kinds = [kind for kind in self.rules.tiles.values() if self.most(kind)]
        pieces = [piece for kind in kinds for piece in sites(self.survey, kind) if not self._hindered(piece)]
        pieces.sort(
            key=lambda p: (p.kind.site is Site.STREET, p.space.floor, p.space, p.kind.site not in TILE_SITES)
        )
        for piece in pieces:
            before = [0]
            if under := rests_on(piece):
                before = [paid for kind, paid in outlays.get(under[0], {}).items() if under[1](kind)]
            free = bool(self.free[piece.kind.name]) and not piece.space.floor
            bought = self.most(piece.kind) > self.free[piece.kind.name]
            price = 0 if free else self.price(piece.kind, piece.space.floor)
            if before and min(before) + price <= max(self.money, 0) and (free or bought):
                self._add(piece, free, bought)
                if piece.kind.site in TILE_SITES:
                    outlays.setdefault(piece.space, {})[piece.kind] = min(before) + price

    def _hindered(self, piece: Piece) -> bool:
        """Whether a parked car, or someone in the module, keeps it from being built this round."""
        crowded = any(person.kind in piece.kind.not_with for person in self.table.at(piece.space))
        return crowded or any(road in car.spots for road in streets_needed(piece) for car in self._parked)

    def _add(self, piece: Piece, free: bool, bought: bool) -> None:
        by = [self.formula.flag() if free else 0]
        by += [self.formula.flag() if bought else by[0] for _ in range(self.actions)]
        for earlier, later in pairwise(by):
            self.formula.require(earlier <= later)
        self.so_far[piece] = by
        self.new.setdefault(piece.place, []).append(piece)

    def _counted(self, kind: TileKind) -> list[Num]:
        counts = (total(stage.of(of_kind(kind)).values()) for stage in self.stages)
        return [self.formula.define(count, self.free[kind.name], self.most(kind)) for count in counts]

    def _paid_for(self, kind: TileKind) -> Num:
        bought = [
            (by[-1] - by[0], self.price(kind, p.space.floor))
            for p, by in self.so_far.items()
            if p.kind is kind
        ]
        least = min(price for _, price in bought)
        extra = self.formula.define(
            weighted((n, price - least) for n, price in bought), 0, max(self.money, 0)
        )
        return least * (self.counts[kind][-1] - self.counts[kind][0]) + extra

    def built(self, wanted: Test, spot: Spot, stage: int = -1) -> Num:
        return total(self.so_far[piece][stage] for piece in self.new.get(spot, ()) if wanted(piece.kind))

    def everywhere(self, wanted: Test, stage: int = -1) -> Num:
        return total(by[stage] for kind, by in self.counts.items() if wanted(kind))

    def _construction(self) -> None:
        """The last stage is a legal clinic, and each piece has what it needs by its own stage."""
        for family in CONSTRUCTION:
            if family is not one_network:  # dear to state, and left to the referee, who orders the builds
                family(self.clinic)
        self.measures.buildings.one_hub_a_floor()
        for stage in self.stages[:-1]:
            supported(stage)
            in_line(stage)
        if self.free.keys() & {*FIRST_MODULES, "entrance"}:
            sound_start(self.stages[0], self.free)

    def _rations(self) -> None:
        """Set-up places the free tiles, and some kinds are bought only so often in an action or a round."""
        for kind, by in self.counts.items():
            self.formula.require(equal(by[0], self.free[kind.name]))
            for earlier, later in pairwise(by):
                self.formula.require(
                    (earlier <= later) & (later - earlier <= probes.per_action(self.rules, kind))
                )
        for group in sorted({kind.once_a_round for kind in self.kinds if kind.once_a_round}):
            bought = total(by[-1] - by[0] for kind, by in self.counts.items() if kind.once_a_round == group)
            left = self.rules.number(ONE_A_ROUND) - known(self.table[BOUGHT[group]])
            self.formula.require(bought <= max(left, 0))

    def _during(self, wanted: Test, stage: int, spot: Spot | None = None) -> Num:
        if spot is None:
            return self.everywhere(wanted, stage) - self.everywhere(wanted, stage - 1)
        return self.built(wanted, spot, stage) - self.built(wanted, spot, stage - 1)

    def _supply_bonuses(self, stage: int) -> Num:
        """How many supply rooms each follow a room of their own, which cannot stand on them."""
        board, formula = self.survey.board, self.formula
        rooms = {
            s: formula.flag() for s in self.spaces if any(p.kind.earns_supply for p in self.new.get(s, ()))
        }
        stores = {
            s: formula.flag() for s in self.spaces if any(is_supply(p.kind) for p in self.new.get(s, ()))
        }
        for space, flag in rooms.items():
            formula.require(flag <= self._during(lambda kind: kind.earns_supply, stage, space))
            formula.require(flag <= total(stores.get(s, 0) for s in (*board.beside(space), space.above)))
        for space, flag in stores.items():
            formula.require(flag <= self._during(is_supply, stage, space))
            formula.require(flag <= total(rooms.get(s, 0) for s in (*board.beside(space), space.below)))
        bonuses = formula.define(total(stores.values()), 0, len(rooms))
        formula.require(equal(total(rooms.values()), bonuses))
        formula.require(bonuses <= self._during(lambda kind: kind.earns_supply, stage))
        formula.require(bonuses <= self._during(is_supply, stage))
        return bonuses

    def _components_suffice(self) -> None:
        """Each Build action keeps to its components, beside the bonus builds."""
        each, spare = self.rules.number(COMPONENTS), int(not known(self.table[BONUS_BUILDS]))
        bonuses = []
        for stage, taken in enumerate(self.taken, 1):
            eligible = self._during(lambda kind: kind.bonus == "once a round", stage)
            bonuses.append(bonus := self.formula.number(0, min(spare, max(high(eligible), 0))))
            self.formula.require((bonus <= eligible) & (bonus <= taken))
            counted = self._during(lambda kind: kind.bonus != "always", stage)
            self.formula.require(counted - self._supply_bonuses(stage) - bonus <= each * taken)
            self.formula.require(implies(taken <= 0, self._during(bool, stage) <= 0))
        self.formula.at_most_one(bonuses)

    @cached_property
    def parking(self) -> list[Num]:
        """For each stage, the spots that exist by then, that no listed car takes and no build will."""
        streets = self.measures.parking.streets() - sum(len(car.spots) for car in self._parked)
        return [self.formula.define(streets + Parking(stage).lots(), 0) for stage in self.stages]
