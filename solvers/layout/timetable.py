"""When each piece is built: its action, and its turn within that action.

Pieces with one time may come in any order, except that a bonus supply room shares the time of its
treatment room and follows it at once. Set-up counts as an action before the first.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from itertools import combinations, pairwise

from clinic_solver.model.base.build import BOUGHT, GARDEN_ENDS, JOINING, SUPPLY_FIRST
from clinic_solver.model.base.construction import read_otherwise
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.expressions.terms import Num, equal, total
from clinic_solver.model.state.board import Space
from clinic_solver.model.symbolic.buildings import Buildings
from clinic_solver.model.symbolic.clinic import (
    TILE_SITES,
    Piece,
    SymbolicClinic,
    Test,
    is_module,
    is_supply,
    of_kind,
)
from clinic_solver.model.symbolic.construction import may_touch
from clinic_solver.model.symbolic.formula import Flag, may, no

from .action_counts import ActionCounts

ORDER = "each piece is built after what it rests on, in the actions and rounds left"


def _slot(piece: Piece) -> Hashable:
    """Variables that compete for a space share its time."""
    return piece.place if piece.kind.site in TILE_SITES else piece


def _is_garden(kind: TileKind) -> bool:
    return kind.name == "garden"


def gardens_hinder(clinic: SymbolicClinic) -> bool:
    """Whether a garden could stop a building's growth. The timetable then misses some legal orders."""
    return any(map(_is_garden, clinic.kinds())) and read_otherwise(clinic.rules, GARDEN_ENDS)


class Timetable:
    def __init__(self, actions: ActionCounts, buildings: Buildings) -> None:
        self.actions, self.buildings = actions, buildings
        self.variables, self.formula, self.outset = (
            actions.variables,
            actions.formula,
            actions.variables.outset,
        )
        formula, variables = self.formula, self.variables
        self.rule = formula.switch(ORDER)
        self.rounds = [round for round in actions.rounds for _ in range(round.actions)]  # of each action
        self.opened = [formula.flag() for _ in self.rounds]
        self.during = {piece: [formula.flag() for _ in self.rounds] for piece in variables.bought}
        unlimited = len({piece.space.floor for piece in variables.bought if piece.kind.bonus == "always"})
        self.turns = max(actions.components + 1 + unlimited, self.outset.owed.total())
        end = self.turns * (len(self.rounds) + 1) - 1
        self.time: dict[Hashable, Num] = {
            slot: formula.number(0, end) for slot in dict.fromkeys(map(_slot, variables.added))
        }
        self.paired = defaultdict[tuple[Space, Space], list[Flag]](list)
        for (room, supply), pair in actions.pairs.items():
            self.paired[room.space, supply.space].append(pair)
        self._build_each_piece_once()
        self._fill_actions()
        self._ration_rounds()
        self._build_on_what_stands()
        self._extend_lines()
        self._touch_only_earlier_modules()
        if self.outset.book.reading(JOINING) == "forbidden":
            self._never_join_buildings()
        if read_otherwise(self.outset.rules, SUPPLY_FIRST):
            self._supply_rooms_first()
        if gardens_hinder(variables):
            self._gardens_last()

    def when(self, piece: Piece) -> Num:
        return self.time[_slot(piece)]

    def _in(self, action: int, test: Test) -> list[Flag]:
        return [during[action] for piece, during in self.during.items() if test(piece.kind)]

    def _build_each_piece_once(self) -> None:
        """A bought piece is in one open action, and its time lies in that action."""
        formula = self.formula
        for piece, during in self.during.items():
            formula.require(equal(total(during), self.variables.bought[piece]), self.rule)
            for action, then in enumerate(during):
                formula.clause(no(then), self.opened[action])
                first = self.turns * (action + 1)
                formula.require(self.when(piece) >= first, then)
                formula.require(self.when(piece) < first + self.turns, then)
        for places in self.variables.free.values():
            for piece, placed in places.items():
                formula.require(self.when(piece) < self.turns, placed)
        formula.require(equal(total(self.opened), self.actions.used), self.rule)
        for (one, earlier), (other, later) in pairwise(zip(self.rounds, self.opened, strict=True)):
            formula.clause(one is not other, earlier, no(later))

    def _fill_actions(self) -> None:
        """An action holds its components, and beyond them only bonus builds."""
        formula = self.formula
        follows: dict[Piece, list[Flag]] = defaultdict(list)
        for (room, supply), pair in self.actions.pairs.items():
            formula.require(equal(self.when(room), self.when(supply)), pair)
            follows[supply].append(pair)
        bonus = {supply: formula.any(pairs, exclusive=True) for supply, pairs in follows.items()}
        self.extras = [formula.flag() for _ in self.rounds]
        for action, extra in enumerate(self.extras):
            formula.clause(no(extra), *self._in(action, lambda kind: kind.bonus == "once a round"))
            components = [
                formula.all([during[action], no(bonus.get(piece, False))])
                for piece, during in self.during.items()
                if piece.kind.bonus != "always"
            ]
            formula.require(total(components) <= self.actions.components * self.opened[action] + extra)
            for kind, most in self.actions.limited.items():
                formula.require(total(self._in(action, of_kind(kind))) <= most)

    def _ration_rounds(self) -> None:
        """A round keeps to its one hub, one special module and one bonus."""
        formula = self.formula
        for round in self.actions.rounds:
            own = [action for action, other in enumerate(self.rounds) if other is round]
            formula.require(total(self.extras[action] for action in own) <= round.bonuses)
            built = [(piece, during[action]) for piece, during in self.during.items() for action in own]
            for group in BOUGHT:
                bought = total(then for piece, then in built if piece.kind.once_a_round == group)
                formula.require(
                    bought <= round.purchases[group], formula.switch(f"one {group} is bought in a round")
                )

    def _after(self, later: Piece | Space, earlier: Space, *when: Flag) -> None:
        """If the tile at `earlier` is new it comes first, if only as the room of a bonus supply room."""
        if earlier in self.time:
            time = self.time[later]
            together = self.paired.get((earlier, later), []) if isinstance(later, Space) else []
            self.formula.require(self.time[earlier] < time, self.rule, *when, *map(no, together))

    def _build_on_what_stands(self) -> None:
        """Each tile follows the one under it, and each fitting or upgrade its host."""
        for piece, built in self.variables.added.items():
            if piece.kind.site in (Site.FITTING, Site.UPGRADE):
                self._after(piece, piece.space, built)
            elif piece.space.floor:
                self._after(piece.space, piece.space.below, built)

    def _extend_lines(self) -> None:
        """Each conveyor but the very first follows one that it is in line with."""
        formula = self.formula
        for kind in (candidate.kind for candidate in self.variables.candidates if candidate.kind.linked):
            stops, standing = self.variables.of(of_kind(kind)), self.outset.survey.fitted(kind.name)
            first = {piece: 0 if standing else formula.flag() for piece in stops}
            formula.at_most_one(list(first.values()))
            for piece, built in stops.items():
                if any(piece.space.in_line_with(space) for space in standing):
                    continue
                ways = {
                    other: formula.flag()
                    for other in stops
                    if other != piece and other.space.in_line_with(piece.space)
                }
                formula.clause(no(self.rule), no(built), first[piece], *ways.values())
                for other, way in ways.items():
                    formula.clause(no(way), stops[other])
                    formula.require(self.when(other) < self.when(piece), way)

    def _touch_only_earlier_modules(self) -> None:
        """A module that may be built next to one of its colour comes after that one."""
        variables, exempt = self.variables, may_touch(self.variables)
        for kind in (kind for kind in variables.kinds() if kind in exempt):
            others = {other for other in variables.kinds() if other.colour == kind.colour} - exempt
            for space in variables.spaces:
                for other in self.outset.board.adjacent(space):
                    both = variables.at(space, of_kind(kind)), variables.at(other, others.__contains__)
                    if space in self.time:
                        self._after(space, other, *both)
                    elif other in self.time:
                        self.formula.clause(no(self.rule), *map(no, both))

    def _supply_rooms_first(self) -> None:
        """Each treatment room that is bought touches a supply room that is already there."""
        formula, variables = self.formula, self.variables
        for piece, bought in variables.bought.items():
            if piece.kind.needs.supply:
                stores = {s: variables.at(s, is_supply) for s in self.outset.board.adjacent(piece.space)}
                ways = {space: formula.flag() for space, there in stores.items() if may(there)}
                rule = formula.switch("a treatment room touches a supply room when it is built")
                formula.clause(no(rule), no(bought), *ways.values())
                for space, way in ways.items():
                    formula.clause(no(way), stores[space])
                    if space in self.time:
                        formula.require(self.time[space] < self.when(piece), way)

    def _gardens_last(self) -> None:
        """Enough to keep a building beside a garden from growing, and more than the rule asks."""
        formula, variables, survey = self.formula, self.variables, self.outset.survey
        modules = {piece: bought for piece, bought in variables.bought.items() if piece.kind.module}
        for garden, planted in variables.of(_is_garden).items():
            for piece, bought in modules.items():
                formula.require(self.when(piece) < self.when(garden), planted, bought)
        beside = {s for at, kind in survey.kinds.items() if _is_garden(kind) for s in survey.board.beside(at)}
        for piece, bought in modules.items():
            for space in sorted(beside - {piece.space}):
                if may(there := variables.at(space, is_module)):
                    joined = space == piece.space.on(0) or self.buildings.joined(space, piece.space)
                    formula.clause(no(bought), no(there), no(joined))

    def _never_join_buildings(self) -> None:
        """Each building grows from one seed: every other module follows a neighbour."""
        formula, outset = self.formula, self.outset
        modules = {
            s: there for s in outset.spaces if may(there := self.variables.at(s, self.buildings.belongs))
        }
        seeds: dict[Space, Flag] = {min(building): True for building in outset.survey.buildings}
        for space in (space for space in modules if space in self.time):
            seeds[space] = formula.flag()
            ways = {other: formula.flag() for other in outset.board.adjacent(space) if other in modules}
            formula.clause(no(modules[space]), seeds[space], *ways.values())
            for other, way in ways.items():
                formula.clause(no(way), modules[other])
                self._after(space, other, way)
        rule = formula.switch("no module may join two buildings")
        for one, other in combinations(seeds, 2):
            formula.clause(no(rule), no(seeds[one]), no(seeds[other]), no(self.buildings.joined(one, other)))
