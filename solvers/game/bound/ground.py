"""The ground floor as counts: parking, gardens and separate buildings all compete for it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from math import ceil, sqrt

from clinic_solver.model.base.facts import working
from clinic_solver.model.base.parking import spots
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.expressions.terms import Num, all_of, high, low, total
from clinic_solver.model.state.board import Board, Space, Street

from .counts import Counts
from .tiles import SIDES, CountedTiles


@cache
def most_pairs(board: Board) -> int:
    """How many buildings of two or more ground spaces fit on a board without touching."""

    def fit(free: frozenset[Space]) -> int:
        if not free:
            return 0
        first = min(free)
        pairs = [(first, other) for other in board.beside(first) if other in free]
        taken = [1 + fit(free.difference(*map(board.beside, pair))) for pair in pairs]
        return max([fit(free - {first}), *taken])

    return fit(frozenset(board.spaces()))


def fewest_streets(modules: int) -> int:
    """The streets that so many ground modules take if they stand as near a square as they can."""
    return 2 * modules + ceil(2 * sqrt(modules))


def thrice_the_shared(rooms: Num, hubs: Num) -> Num:
    """Gardens touch rooms this many more times than there are gardens, at most. A test tries every case."""
    return 4 * (rooms - 1) + 6 * (hubs - 1)


class CountedGround:
    def __init__(self, counts: Counts, tiles: CountedTiles) -> None:
        self.counts, self.rules, self.tiles = counts, counts.rules, tiles
        self.board, self.survey = self.rules.game.board, counts.table.survey
        self.held = self._modules()
        self.streets = {now: self._streets_taken(now) for now in counts.rounds}
        self.buildings = self._buildings()
        # By round and family: the rooms that see a first garden, a second, and so on.
        self.beside_gardens: dict[tuple[int, str], list[Num]] = {}

    def _modules(self) -> dict[int, dict[TileKind, Num]]:
        """Going back from the last round, the ground floor loses only what was built since."""
        counts, tiles = self.counts, self.tiles
        later = {kind: n for (kind, floor), n in tiles.on.items() if kind.module and not floor}
        if counts.razes:  # a module may be gone by the end of the round in which it was used
            return {now: {kind: tiles.held[now][kind] for kind in later} for now in counts.rounds}
        found = dict.fromkeys(counts.rounds, later)
        for now in reversed(counts.rounds[:-1]):
            found[now] = {}
            for kind, then in found[now + 1].items():
                found[now][kind] = n = counts.new(tiles.held[now][kind], int(low(then)))
                counts.require(n <= then)
                counts.require(then - n <= tiles.held[now + 1][kind] - tiles.held[now][kind])
        return found

    def _streets_taken(self, now: int) -> Num:
        counts, modules, streets = self.counts, total(self.held[now].values()), len(self.board.streets())
        if counts.razes:
            return 0
        free = streets if counts.from_setup else sum(isinstance(spot, Street) for spot in spots(self.survey))
        taken = counts.new(streets, streets - free)
        # One straight line under `fewest_streets`, whose slope on these boards is about 7/3.
        sizes = range(int(low(modules)), self.board.columns * self.board.rows + 1)
        counts.require(3 * taken >= 7 * modules + min(3 * fewest_streets(n) - 7 * n for n in sizes))
        return taken

    def spots(self, now: int) -> Num:
        """The most cars that can be parked, in a game in which no tile is razed."""
        counts, held, lots = self.counts, self.tiles.held[now], list[Num]()
        for kind, n in held.items():
            lots.append(n * self._cars(kind))
            if kind.site is Site.UPGRADE:  # the counts keep the tile that it replaced
                hosts = [self.rules.tiles[name] for name in kind.hosts]
                built = n - counts.table.clinic.count(kind.name)
                counts.require(built <= total(held.get(host, 0) for host in hosts))
                lots.append(-built * min(map(self._cars, hosts)))
        return len(self.board.streets()) - self.streets[now] + total(lots)

    def _cars(self, kind: TileKind) -> int:
        return self.rules.number(kind.cars) if kind.cars else 0

    def views(self, now: int, treated: Mapping[str, tuple[Num, int]], sides: int) -> Num:
        """Gardens seen by all the patients of a round, given each family's treatments and caseload."""
        counts, gardens = self.counts, self.tiles.count(now, lambda kind: kind.name == "garden")
        rooms = {f: total(n for kind, n in self.held[now].items() if kind.family == f) for f in treated}
        seen, beside = list[Num](), list[list[Num]]()
        for has in (enough := counts.switches(gardens, sides)):
            beside.append([counts.new(n) for n in rooms.values()])
            for n, (treatments, caseload) in zip(beside[-1], treated.values(), strict=True):
                counts.require(n <= int(high(n)) * has)
                seen.append(patients := counts.new(treatments))
                counts.require(patients <= caseload * n)
        for family, *layers in zip(treated, *beside, strict=True):
            self.beside_gardens[now, family] = layers
            counts.require(all_of(more <= fewer for fewer, more in pairwise(layers)))
        contacts = total(n for row in beside for n in row)
        counts.require(contacts <= SIDES * gardens)
        if sides < SIDES:  # with a hub on one side, a room that has gardens on the rest is off the rim
            inner = [space for space in self.board.spaces() if len(self.board.beside(space)) == SIDES]
            apart = (len(inner) + 1) // 2  # and two such are not neighbours
            counts.require(total(beside[-1]) <= apart * enough[-1])
            hubs, all_rooms = total(n for k, n in self.held[now].items() if k.service), total(rooms.values())
            if low(hubs) >= 1 and low(all_rooms) >= 1:
                counts.require(3 * (contacts - gardens) <= thrice_the_shared(all_rooms, hubs))
        return total(seen)

    def _buildings(self) -> Num:
        """Each building that treats has a room, and most rooms need a hub on the next space."""
        counts, tiles, ways = self.counts, self.tiles, self.rules.treatments.values()
        unread = {room for way in ways if way.where is not working for room in way.rooms}
        treating = {k: n for k, n in tiles.last.items() if any(k.family in way.rooms for way in ways)}
        hubless = total(
            n for k, n in treating.items() if not k.service and (k.family in unread or not k.needs.hub)
        )
        narrow = total(n for k, n in treating.items() if k.family in unread or k.needs.hub != "beside")
        others = total(n for k, n in treating.items() if k.family in unread or k.name != "treatment room")
        standing = bool(self.survey.working("treatment room")) and not counts.razes
        buildings = counts.new(total(treating.values()), int(standing))
        counts.require(buildings <= hubless + total(n for kind, n in tiles.last.items() if kind.service))
        counts.require(buildings <= others + total(tiles.rooms))
        counts.require(buildings <= others + tiles.last[self.rules.tiles["supply room"]])
        if counts.rounds and not counts.razes and all(k.module for k in tiles.kinds if k.site is Site.STOREY):
            self._keep_apart(buildings, narrow)
        return buildings

    def _keep_apart(self, buildings: Num, narrow: Num) -> None:
        """All but the `narrow` buildings stand on two spaces or more, with streets of their own."""
        counts, tiles = self.counts, self.tiles
        modules, hubs = tiles.on_floor(0, bool), tiles.on_floor(0, lambda kind: kind.service)
        counts.require(buildings <= most_pairs(self.board) + narrow)
        counts.require(2 * buildings <= modules + narrow)
        counts.require(2 * (buildings - hubs - narrow) <= modules - hubs - tiles.rooms[0])  # hubs upstairs
        widest = max((sum(not s.floor for s in building) for building in self.survey.buildings), default=0)
        counts.require(self.streets[counts.rounds[-1]] >= 2 * modules + 3 * buildings - narrow + (widest > 2))
