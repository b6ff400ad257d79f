"""When each piece is built: its action, and its turn within that action.

Pieces with one time may come in any order, except that a bonus supply room shares the time of its
treatment room and follows it at once. Set-up counts as an action before the first.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from itertools import combinations, pairwise

from ortools.sat.python.cp_model import IntVar

from clinic_solver.model.base.build import BOUGHT, JOINING
from clinic_solver.model.declarations.kinds import ANY, Site
from clinic_solver.model.state.board import Space

from .actions import Actions
from .buildings import Buildings
from .logic import Lit, no, tally
from .request import Piece
from .tiles import TILE_SITES, Test, is_module

ORDER = "each piece is built after what it rests on, in the actions and rounds left"


def _slot(piece: Piece) -> Hashable:
    """Tiles that compete for a space share its time."""
    return piece.place if piece.kind.site in TILE_SITES else piece


class Timetable:
    def __init__(self, actions: Actions, buildings: Buildings) -> None:
        self.actions, self.buildings = actions, buildings
        self.tiles, self.logic, self.plot = actions.tiles, actions.logic, actions.tiles.plot
        logic, tiles = self.logic, self.tiles
        self.rule = logic.rule(ORDER)
        self.rounds = [round for round in actions.rounds for _ in range(round.actions)]  # of each action
        self.opened = [logic.flag() for _ in self.rounds]
        self.during = {piece: [logic.flag() for _ in self.rounds] for piece in tiles.bought}
        unlimited = len({piece.space.floor for piece in tiles.bought if piece.kind.bonus == "always"})
        self.turns = max(actions.components + 1 + unlimited, self.plot.owed.total())
        end = self.turns * (len(self.rounds) + 1) - 1
        self.time: dict[Hashable, IntVar] = {
            slot: logic.integer(0, end) for slot in dict.fromkeys(map(_slot, tiles.new))
        }
        self.paired = defaultdict[tuple[Space, Space], list[Lit]](list)
        for (room, supply), pair in actions.pairs.items():
            self.paired[room.space, supply.space].append(pair)
        self._build_each_piece_once()
        self._fill_actions()
        self._ration_rounds()
        self._build_on_what_stands()
        self._extend_lines()
        if self.plot.book.reading(JOINING) == "forbidden":
            self._never_join_buildings()

    def when(self, piece: Piece) -> IntVar:
        return self.time[_slot(piece)]

    def _in(self, action: int, test: Test) -> list[Lit]:
        return [during[action] for piece, during in self.during.items() if test(piece.kind)]

    def _build_each_piece_once(self) -> None:
        """A bought piece is in one open action, and its time lies in that action."""
        logic = self.logic
        for piece, during in self.during.items():
            logic.require(tally(during) == tally([self.tiles.bought[piece]]), self.rule)
            for action, then in enumerate(during):
                logic.clause(~then, self.opened[action])
                first = self.turns * (action + 1)
                logic.model.add_linear_constraint(
                    self.when(piece), first, first + self.turns - 1
                ).only_enforce_if(then)
        for places in self.tiles.free.values():
            for piece, placed in places.items():
                logic.require(self.when(piece) < self.turns, placed)
        logic.require(tally(self.opened) == self.actions.used, self.rule)
        for (one, earlier), (other, later) in pairwise(zip(self.rounds, self.opened, strict=True)):
            logic.clause(one is not other, earlier, ~later)

    def _fill_actions(self) -> None:
        """An action holds its components, and beyond them only bonus builds."""
        logic = self.logic
        follows: dict[Piece, list[Lit]] = defaultdict(list)
        for (room, supply), pair in self.actions.pairs.items():
            logic.require(self.when(room) == self.when(supply), pair)
            follows[supply].append(pair)
        bonus = {supply: logic.one(pairs) for supply, pairs in follows.items()}
        self.extras = [logic.flag() for _ in self.rounds]
        for action, extra in enumerate(self.extras):
            logic.clause(~extra, *self._in(action, lambda kind: kind.bonus == "once a round"))
            components = [
                logic.all([during[action], no(bonus.get(piece, False))])
                for piece, during in self.during.items()
                if piece.kind.bonus != "always"
            ]
            logic.require(tally(components) <= self.actions.components * self.opened[action] + extra)
            for kind in (offer.kind for offer in self.tiles.offers if offer.kind.per_action < ANY):
                logic.require(tally(self._in(action, {kind}.__contains__)) <= kind.per_action)

    def _ration_rounds(self) -> None:
        """A round keeps to its one hub, one special module and one bonus."""
        logic = self.logic
        for round in self.actions.rounds:
            own = [action for action, other in enumerate(self.rounds) if other is round]
            logic.require(tally(self.extras[action] for action in own) <= round.bonuses)
            built = [(piece, during[action]) for piece, during in self.during.items() for action in own]
            for group in BOUGHT:
                bought = tally(then for piece, then in built if piece.kind.once_a_round == group)
                logic.require(
                    bought <= round.purchases[group], logic.rule(f"one {group} is bought in a round")
                )

    def _after(self, later: Piece | Space, earlier: Space, *when: Lit) -> None:
        """If the tile at `earlier` is new it comes first, if only as the room of a bonus supply room."""
        if earlier in self.time:
            time = self.time[later]
            together = self.paired.get((earlier, later), []) if isinstance(later, Space) else []
            self.logic.require(self.time[earlier] < time, self.rule, *when, *map(no, together))

    def _build_on_what_stands(self) -> None:
        """Each tile follows the one under it, and each fitting or upgrade its host."""
        for piece, built in self.tiles.new.items():
            if piece.kind.site in (Site.FITTING, Site.UPGRADE):
                self._after(piece, piece.space, built)
            elif piece.space.floor:
                self._after(piece.space, piece.space.below, built)

    def _extend_lines(self) -> None:
        """Each conveyor but the very first follows one that it is in line with."""
        logic = self.logic
        for kind in (offer.kind for offer in self.tiles.offers if offer.kind.linked):
            stops, standing = self.tiles.of({kind}.__contains__), self.plot.survey.fitted(kind.name)
            first = {piece: not standing and logic.flag() for piece in stops}
            logic.at_most_one(list(first.values()))
            for piece, built in stops.items():
                if any(piece.space.in_line_with(space) for space in standing):
                    continue
                ways = {
                    other: logic.flag()
                    for other in stops
                    if other != piece and other.space.in_line_with(piece.space)
                }
                logic.clause(no(self.rule), no(built), first[piece], *ways.values())
                for other, way in ways.items():
                    logic.clause(~way, stops[other])
                    logic.require(self.when(other) < self.when(piece), way)

    def _never_join_buildings(self) -> None:
        """Each building grows from one seed: every other module follows a neighbour."""
        logic, plot = self.logic, self.plot
        modules = {s: there for s in plot.spaces if (there := self.tiles.at(s, is_module)) is not False}
        seeds: dict[Space, Lit] = {min(building): True for building in plot.survey.buildings}
        for space in (space for space in modules if space in self.time):
            seeds[space] = logic.flag()
            ways = {other: logic.flag() for other in plot.board.adjacent(space) if other in modules}
            logic.clause(no(modules[space]), seeds[space], *ways.values())
            for other, way in ways.items():
                logic.clause(~way, modules[other])
                self._after(space, other, way)
        rule = logic.rule("no module may join two buildings")
        for one, other in combinations(seeds, 2):
            logic.clause(no(rule), no(seeds[one]), no(seeds[other]), no(self.buildings.joined(one, other)))
