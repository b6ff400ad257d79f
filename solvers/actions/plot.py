"""What could be built this round, as unknowns, and the construction rules on them.

A rule that is left out here only loosens the model: the referee has the last word on every order of builds.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from itertools import pairwise

from clinic_solver.model.base.build import BONUS_BUILDS, BOUGHT, COMPONENTS, ONE_A_ROUND
from clinic_solver.model.base.components import FITTINGS, PRICE, TILE, TOP_FLOOR, stock_of
from clinic_solver.model.base.construction import held
from clinic_solver.model.base.parking import free_spots, spots, streets_taken
from clinic_solver.model.base.setup import FIRST_MODULES
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.procedures import Start
from clinic_solver.model.expressions.terms import Num, any_of, equal, high, implies, known, total, within
from clinic_solver.model.state.board import Space, Spot, Street
from clinic_solver.model.state.survey import footprint

from .draft import Draft
from .openings import Opening

SUPPLY = "supply room"
_ON_A_SPACE = (Site.STOREY, Site.GROUND, Site.ROOF)


class Plot:
    """Stage 0 is set-up, and each further stage is one Build action."""

    def __init__(self, opening: Opening, builds: int) -> None:
        self.table, self.free, self.builds = opening.table, Counter(opening.free), builds
        self.rules, self.survey = self.table.rules, self.table.survey
        self.draft = Draft()
        self.money = known(self.table.accounts["money"])
        self.taken = [self.draft.flag() for _ in range(builds)]  # whether each Build action is
        self._parked = opening.listed
        self.so_far: dict[tuple[TileKind, Spot], list[Num]] = {}  # how many are built by each stage
        self.new: dict[Spot, list[TileKind]] = {}
        self.tile = cache(self._tile)
        self.module = cache(self._module)
        self._offer()
        self.spaces = sorted({*self.survey.kinds, *(s for s in self.new if isinstance(s, Space))})
        self.kinds = list({kind: 0 for kind, _ in self.so_far})
        self.counts = {kind: self._counted(kind) for kind in self.kinds}
        self._one_tile_a_space()
        self._supported()
        self._colours_apart()
        self._in_line()
        self._in_stock()
        self._components_suffice()
        self._sound_start()
        self.cost = self.draft.define(total(map(self._paid_for, self.kinds)), 0, max(self.money, 0))

    def _counted(self, kind: TileKind) -> list[Num]:
        places = [by for (other, _), by in self.so_far.items() if other is kind]
        return [
            self.draft.define(total(by[stage] for by in places), self.free[kind.name], self.most(kind))
            for stage in range(self.builds + 1)
        ]

    def _paid_for(self, kind: TileKind) -> Num:
        bought = {spot: by[-1] - by[0] for (other, spot), by in self.so_far.items() if other is kind}
        prices = {spot: self.price(kind, spot) for spot in bought}
        least = min(prices.values())
        extra = total((prices[spot] - least) * n for spot, n in bought.items())
        return least * (self.counts[kind][-1] - self.counts[kind][0]) + self.draft.define(
            extra, 0, self.money
        )

    def price(self, kind: TileKind, spot: Spot) -> int:
        return known(
            self.table.scene(None, spot if isinstance(spot, Space) else None, {TILE: kind.name})[PRICE]
        )

    def in_stock(self, kind: TileKind) -> int:
        spare = stock_of(self.rules, kind.name) - held(self.survey, kind.name)
        return max(spare, 0) if kind.site is not Site.UPGRADE else self.builds * self.rules.number(COMPONENTS)

    def most(self, kind: TileKind) -> int:
        """How many of a kind could be added."""
        bought = 0
        if kind.price:
            bought = self.builds * min(self.rules.number(COMPONENTS), kind.per_action)
            if kind.bonus == "always":
                bought = self.builds * min(kind.per_action, 99)
            bought += bool(kind.bonus and self.builds)
            if kind.once_a_round:
                spent = known(self.table[BOUGHT[kind.once_a_round]])
                bought = min(bought, max(self.rules.number(ONE_A_ROUND) - spent, 0))
            if cheapest := self.price(kind, Space(0, 0, kind.lowest_floor)):
                bought = min(bought, max(self.money, 0) // cheapest)
        return min(bought + self.free[kind.name], self.in_stock(kind))

    def _offer(self) -> None:
        """Makes unknowns for each component wherever it could stand, and the player could pay for it."""
        kinds = [kind for kind in self.rules.tiles.values() if self.most(kind)]
        survey, board = self.survey, self.survey.board
        outlay: dict[Space, int] = dict.fromkeys(survey.kinds, 0)  # the least that puts a tile there
        for floor in range(self.rules.ask(TOP_FLOOR) + 1):
            for space in board.spaces(floor):
                for kind in sorted(kinds, key=lambda kind: kind.site not in _ON_A_SPACE):
                    first = self._rests_on(kind, space)
                    if first is None or first in outlay:
                        price = self._add(kind, space, outlay[first] if first else 0)
                        if price is not None and kind.site in _ON_A_SPACE:
                            outlay[space] = min(outlay.get(space, price), price)
        for road in board.rim():
            beside = survey.kinds.get(road.space)
            for kind in (
                kinds if road not in survey.clinic.entrances and (not beside or beside.crossable) else ()
            ):
                if kind.site is Site.STREET:
                    self._add(kind, road, 0)

    def _rests_on(self, kind: TileKind, space: Space) -> Space | None:
        return space if kind.site not in _ON_A_SPACE else space.below if space.floor else None

    def _room_for(self, kind: TileKind, spot: Spot) -> int:
        """How many fit there, as far as what stands today can tell."""
        survey = self.survey
        if isinstance(spot, Street):
            return int(not any(spot in car.spots for car in self._parked))
        if kind.site not in _ON_A_SPACE:
            if kind.site is Site.STREET or not high(self._host(kind, spot)):
                return 0
            if any(person.kind in kind.not_with for person in self.table.at(spot)):
                return 0
            there = survey.clinic.tiles[spot].fittings.count(kind.name) if spot in survey.clinic.tiles else 0
            return (
                known(survey.scene(None, spot, {TILE: kind.name})[FITTINGS]) - there
                if kind.site is Site.FITTING
                else 1
            )
        blocked = any(road in car.spots for road in streets_taken(kind, spot) for car in self._parked)
        clear = all(survey.board.holds(s) and s not in survey.kinds for s in footprint(kind, spot))
        floors = {Site.GROUND: spot.floor == 0, Site.ROOF: spot.floor > 0}.get(kind.site, True)
        borne = not spot.floor or high(self._bears(kind, spot.below)) > 0
        return int(clear and floors and borne and not blocked and spot.floor >= kind.lowest_floor)

    def _add(self, kind: TileKind, spot: Spot, before: int) -> int | None:
        """Gives the least that it would take in all to have it there."""
        if (room := self._room_for(kind, spot)) <= 0:
            return None
        free = bool(self.free[kind.name]) and (isinstance(spot, Street) or spot.floor == 0)
        price = before + (0 if free else self.price(kind, spot))
        bought = self.most(kind) > self.free[kind.name]
        if price > max(self.money, 0) or not (free or bought):
            return None
        by = [self.draft.flag() if free else 0]
        by += [self.draft.number(0, room) if bought else by[0] for _ in range(self.builds)]
        for earlier, later in pairwise(by):
            self.draft.require(earlier <= later)
        self.so_far[kind, spot] = by
        self.new.setdefault(spot, []).append(kind)
        return price

    def built(self, wanted: Callable[[TileKind], object], spot: Spot, stage: int = -1) -> Num:
        return total(self.so_far[kind, spot][stage] for kind in self.new.get(spot, ()) if wanted(kind))

    def everywhere(self, wanted: Callable[[TileKind], object], stage: int = -1) -> Num:
        return total(by[stage] for kind, by in self.counts.items() if wanted(kind))

    def stands(self, wanted: Callable[[TileKind], object], space: Space, stage: int = -1) -> Num:
        """1 if such a tile, old or new, is on the space."""
        if space in self.survey.kinds:
            return int(bool(wanted(self.survey.kinds[space])))
        return within(self.built(lambda kind: kind.site in _ON_A_SPACE and wanted(kind), space, stage), 0, 1)

    def _tile(self, family: str, space: Space) -> Num:
        return self.draft.define(total([self.stands(lambda kind: kind.family == family, space)]))

    def _module(self, space: Space) -> Num:
        return self.draft.define(self.stands(lambda kind: kind.module, space))

    def fitted(self, name: str, space: Space, stage: int = -1) -> Num:
        tile = self.survey.clinic.tiles.get(space)
        return (tile.fittings.count(name) if tile else 0) + self.built(lambda k: k.name == name, space, stage)

    def entrance(self, road: Street) -> Num:
        return 1 if road in self.survey.clinic.entrances else self.built(bool, road)

    def _bears(self, kind: TileKind, below: Space, stage: int = -1) -> Num:
        return self.stands(
            lambda k: k.module if kind.site is Site.ROOF else k.site is Site.STOREY, below, stage
        )

    def _host(self, kind: TileKind, space: Space, stage: int = -1) -> Num:
        return self.stands(lambda k: k.family in kind.hosts if kind.hosts else k.module, space, stage)

    def _placed(self) -> Iterator[tuple[TileKind, Space, list[Num]]]:
        return ((kind, spot, by) for (kind, spot), by in self.so_far.items() if isinstance(spot, Space))

    def _at_most_one(self, flags: Iterable[Num]) -> None:
        self.draft.require(total(flags) <= 1)

    def _one_tile_a_space(self) -> None:
        """A space takes one tile."""
        covering: dict[Space, list[Num]] = {}
        for kind, space, by in self._placed():
            for covered in footprint(kind, space) if kind.site in _ON_A_SPACE else ():
                covering.setdefault(covered, []).append(by[-1])
        for flags in covering.values():
            self._at_most_one(flags)

    def _supported(self) -> None:
        """What a component stands on, or goes in, is there by the same action."""
        for stage in range(self.builds + 1):
            for kind, space, by in self._placed():
                if kind.site not in _ON_A_SPACE:
                    self.draft.require(by[stage] <= int(high(by[stage])) * self._host(kind, space, stage))
            for space in self.spaces:
                if space.floor and space not in self.survey.kinds:
                    above = self.built(lambda kind: kind.site in _ON_A_SPACE, space, stage)
                    self.draft.require(
                        above <= self.stands(lambda k: k.site is Site.STOREY, space.below, stage)
                    )
                    roofs = self.built(lambda kind: kind.site is Site.ROOF, space, stage)
                    self.draft.require(roofs <= self.stands(lambda kind: kind.module, space.below, stage))

    def _colours_apart(self) -> None:
        """Two modules of one colour are never adjacent, and some kinds come one to a floor."""
        for colour in sorted({kind.colour for kind, _ in self.so_far if kind.colour}):
            here = {s: self.stands(lambda kind: kind.colour == colour, s) for s in self.spaces}  # noqa: B023
            for space in self.spaces:
                for other in self.survey.board.adjacent(space):
                    if other > space and not isinstance(pair := here[space] + here.get(other, 0), int):
                        self._at_most_one([pair])
        for kind in (kind for kind in self.kinds if kind.one_per_floor):
            for floor in {space.floor for space in self.spaces}:
                self._at_most_one(self.tile(kind.family, s) for s in self.spaces if s.floor == floor)

    def _in_line(self) -> None:
        """Unless it is the only one, a conveyor is in line with another."""
        for kind in (kind for kind in self.kinds if kind.linked):
            for stage in range(1, self.builds + 1):
                stops = {space: self.fitted(kind.name, space, stage) for space in self.spaces}
                count = self.draft.define(total(stops.values()), 0, 999)
                for space in (s for s in self.spaces if (kind, s) in self.so_far):
                    in_line = total(n for other, n in stops.items() if other.in_line_with(space))
                    self.draft.require(
                        implies((self.so_far[kind, space][stage] > 0) & (count > 1), in_line > 1)
                    )

    def _in_stock(self) -> None:
        """Nothing runs out, and a hub or special module is bought once in a round."""
        for kind, by in self.counts.items():
            self.draft.require(equal(by[0], self.free[kind.name]))
            for earlier, later in pairwise(by):
                self.draft.require((earlier <= later) & (later - earlier <= kind.per_action))
        for group in sorted({kind.once_a_round for kind in self.kinds if kind.once_a_round}):
            bought = total(by[-1] - by[0] for kind, by in self.counts.items() if kind.once_a_round == group)
            self.draft.require(
                bought <= max(self.rules.number(ONE_A_ROUND) - known(self.table[BOUGHT[group]]), 0)
            )

    def _during(self, wanted: Callable[[TileKind], object], stage: int, spot: Spot | None = None) -> Num:
        if spot is None:
            return self.everywhere(wanted, stage) - self.everywhere(wanted, stage - 1)
        return self.built(wanted, spot, stage) - self.built(wanted, spot, stage - 1)

    def _supply_bonuses(self, stage: int) -> Num:
        """How many supply rooms each follow a room of their own, which cannot stand on them."""
        board, draft = self.survey.board, self.draft
        rooms = {s: draft.flag() for s in self.spaces if any(k.earns_supply for k in self.new.get(s, ()))}
        stores = {s: draft.flag() for s in self.spaces if any(k.name == SUPPLY for k in self.new.get(s, ()))}
        for space, flag in rooms.items():
            draft.require(flag <= self._during(lambda kind: kind.earns_supply, stage, space))
            draft.require(flag <= total(stores.get(s, 0) for s in (*board.beside(space), space.above)))
        for space, flag in stores.items():
            draft.require(flag <= self._during(lambda kind: kind.name == SUPPLY, stage, space))
            draft.require(flag <= total(rooms.get(s, 0) for s in (*board.beside(space), space.below)))
        bonuses = draft.define(total(stores.values()), 0, len(rooms))
        draft.require(equal(total(rooms.values()), bonuses))
        draft.require(bonuses <= self._during(lambda kind: kind.earns_supply, stage))
        draft.require(bonuses <= self._during(lambda kind: kind.name == SUPPLY, stage))
        return bonuses

    def _components_suffice(self) -> None:
        """Each Build action keeps to its components, beside the bonus builds."""
        each, spare = self.rules.number(COMPONENTS), int(not known(self.table[BONUS_BUILDS]))
        bonuses = []
        for stage, taken in enumerate(self.taken, 1):
            eligible = self._during(lambda kind: kind.bonus == "once a round", stage)
            bonuses.append(bonus := self.draft.number(0, min(spare, max(high(eligible), 0))))
            self.draft.require((bonus <= eligible) & (bonus <= taken))
            counted = self._during(lambda kind: kind.bonus != "always", stage)
            self.draft.require(counted - self._supply_bonuses(stage) - bonus <= each * taken)
            self.draft.require(implies(taken <= 0, self._during(bool, stage) <= 0))
        self._at_most_one(bonuses)

    def _sound_start(self) -> None:
        """The starting room works, and the entrance and any tile that must, touch a starting module."""
        if not any(self.free[name] for name in (*FIRST_MODULES, "entrance")):
            return
        board, ground = self.survey.board, list(self.survey.board.spaces())

        def placed(names: Iterable[str], spaces: Iterable[Space]) -> Num:
            return total(self.stands(lambda kind: kind.name in names, space, 0) for space in spaces)

        hub, room, supply = ([name] for name in FIRST_MODULES)
        if self.free[room[0]]:
            for space in ground:
                for needed in (hub, supply) if not self.survey.clinic.tiles else ():
                    self.draft.require(placed(room, [space]) <= placed(needed, board.beside(space)))
        for road in board.rim():
            self.draft.require(self.built(bool, road, 0) <= placed(FIRST_MODULES, [road.space]))
        for start in self.rules.all(Start):
            if start.touching:
                self.draft.require(
                    any_of(
                        (placed(start.tiles, [s]) > 0) & (placed(FIRST_MODULES, board.beside(s)) > 0)
                        for s in ground
                    )
                )

    @cached_property
    def parking(self) -> list[Num]:
        """For each stage, the spots that exist by then, that no listed car takes and no build will."""
        takers: dict[Spot, dict[Spot, list[Num]]] = {}
        for (kind, spot), by in self.so_far.items():
            roads = [spot] if isinstance(spot, Street) else streets_taken(kind, spot)
            for road in roads if kind.site not in (Site.FITTING, Site.UPGRADE) else ():
                takers.setdefault(road, {}).setdefault(spot, []).append(by[-1])
        kept: list[Num] = []
        for spot, room in free_spots(self.survey, self._parked).items():
            kept.append(self.draft.flag() if spot in takers else room)
            for flags in takers.get(spot, {}).values():
                self._at_most_one([kept[-1], *flags])
        lots = [(kind, spot, by) for kind, spot, by in self._placed() if kind.cars]
        return [
            self.draft.define(
                total(kept) + total(self._more_spots(k, s) * by[stage] for k, s, by in lots), 0, 999
            )
            for stage in range(self.builds + 1)
        ]

    def _more_spots(self, kind: TileKind, space: Space) -> int:
        under = self.rules.tiles[kind.hosts[0]].cars if kind.site is Site.UPGRADE else None
        before = spots(self.survey).get(space, self.rules.number(under) if under else 0)
        return (self.rules.number(kind.cars) if kind.cars else 0) - before
