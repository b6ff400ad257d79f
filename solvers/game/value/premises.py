"""A clinic as the search sizes it up: its wards, rough walking times, and where it could grow."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property

from clinic_solver.model.base.admit import QUEUE_POINTS
from clinic_solver.model.base.business import upkeep_bill
from clinic_solver.model.base.notepad import rows
from clinic_solver.model.base.parking import spots
from clinic_solver.model.base.scoring import scored
from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.position import OUTSIDE, Clinic, Position

from .wards import Memo, Ward, surroundings

FAR = 99
SLOTS = 3  # the first service, the best served of the others, and the rest
CLINICS_KEPT = 20_000
_LONG_WALK = 6

FEATURES = (
    *(f"seats {slot}" for slot in range(SLOTS)),
    *("seats for any service", "built-in nurses", "treating rooms", "fee bonuses", "mean fee bonus"),
    *("hub 0", "hub 1", "teaches", "queue points", *(f"queue points over {n}" for n in (2, 3, 4, 5))),
    *("upkeep", "streets", "lots", "open ground", "buildings", "top floor", "idle rooms"),
    *("idle hubs below", "idle hubs above", "best garden", "second garden", "third garden"),
    *("walk in", "seats at a gate", "walk across", "walk to study", "least walk to study"),
    *("walk in to study", "rooms that lack a gate"),
    *(
        f"site {slot} {what}"
        for slot in (0, 1)
        for what in ("on the ground", "greenery", "on the rim", "floor")
    ),
    *("site with supply", "wing site", "wing sites", "wing greenery", "roof sites"),
)


def _apart(one: Space, other: Space) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) + abs(one[2] - other[2])


class Atlas:
    """The clinics of one game that a search has met."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.rows = [name for name in rows(rules) if not rules.services[name].takes]
        self.rim = frozenset(road.space for road in rules.game.board.rim())
        self.wards: dict[Hashable, Ward] = {}
        self._blank = Table(rules, Position())
        self._premises: dict[Clinic, Premises] = {}

    def table(self, clinic: Clinic) -> Table:
        """The clinic with nobody in it."""
        table = self._blank.copy()
        table.clinic = clinic
        return table

    def __getitem__(self, clinic: Clinic) -> Premises:
        if (found := self._premises.get(clinic)) is None:
            if len(self._premises) > CLINICS_KEPT:
                self._premises.clear()
            found = self._premises[clinic] = Premises(self, self.table(clinic))
        return found


class Premises:
    def __init__(self, atlas: Atlas, table: Table) -> None:
        self.atlas, self.table, self.clinic = atlas, table, table.clinic
        self.survey = survey = table.survey
        self.memo: dict[Hashable, object] = {}  # for whatever else depends on the clinic alone
        self.wards: dict[Space, Ward] = {}
        for space, room in survey.rooms.items():
            if (ward := atlas.wards.get(key := surroundings(survey, room))) is None:
                ward = atlas.wards[key] = Ward(table, space)
            self.wards[space] = ward
        self._gates = [road.space for road in self.clinic.entrances]
        self._gates += [space.below for space, kind in survey.kinds.items() if kind.gate]
        linked = atlas.rules.tiles
        self._stops = [s for s, room in survey.rooms.items() if any(linked[f].linked for f in room.fittings)]
        self._cut_off = {
            space
            for building in survey.buildings
            if all(s.floor for s in building) and building.isdisjoint((*self._gates, *self._stops))
            for space in building
        }
        self.walks: Memo[tuple[Place, Space], int] = Memo(self._walk)
        self.surgeries = {s: w for s, w in self.wards.items() if w.treatments and s not in self._cut_off}
        seats = dict.fromkeys(atlas.rows, 0.0)
        for space, ward in self.surgeries.items():
            if (service := survey.rooms[space].service) in seats:
                seats[str(service)] += ward.seats
        self._hubs = {kind.service for kind in survey.modules.values()}
        others = sorted(atlas.rows[1:], key=lambda name: (-seats[name], name not in self._hubs))
        self.services = (atlas.rows[0], *others[:1])  # those with a slot of their own
        self.seats = (
            *(int(seats[name]) for name in self.services),
            int(sum(map(seats.__getitem__, others[1:]))),
        )
        self.helpers = sum(ward.helpers for ward in self.surgeries.values() if ward.helpers < 3)
        self.score = known(scored(table).accounts["score"])
        self.lots = sum(n for spot, n in spots(survey).items() if isinstance(spot, Space))
        self.streets = sum(spots(survey).values()) - self.lots

    def _walk(self, trip: tuple[Place, Space]) -> int:
        """A guess, as the crow flies. Only the referee's own time is ever charged."""
        start, end = trip
        if start == end:
            return 0
        if end in self._cut_off:
            return FAR
        if not isinstance(start, Space):
            if not self.atlas.rules.zones[start].gateway:
                return FAR
            return min(
                (1 + self.wards[g].delay if g == end else 1 + self.walks[g, end] for g in self._gates),
                default=FAR,
            )
        time = _apart(start, end) + self.wards[end].delay
        if len(self._stops) > 1:
            time = min(time, sum(min(_apart(space, stop) for stop in self._stops) for space in (start, end)))
        return time

    @cached_property
    def open_ground(self) -> list[Space]:
        return [space for space in self.survey.board.spaces() if space not in self.survey.kinds]

    def neighbours(self, space: Space) -> list[TileKind]:
        modules = self.survey.modules
        return [modules[other] for other in self.survey.board.adjacent(space) if other in modules]

    def beside_hubs(self) -> list[tuple[Space, str]]:
        """Empty spaces on which a room would have a hub, and join it to no other; and that hub's service."""
        survey, found = self.survey, []
        hubs = [space for space, kind in survey.modules.items() if kind.service]
        for hub in hubs:
            rivals = {
                s
                for other in hubs
                if other != hub and other.floor == hub.floor
                for s in survey.building(other)
            }
            for space in survey.board.beside(hub):
                stands = space not in survey.kinds and (not space.floor or space.below in survey.kinds)
                if stands and rivals.isdisjoint(survey.board.adjacent(space)):
                    found.append((space, str(survey.kinds[hub].service)))
        return found

    @cached_property
    def served(self) -> frozenset[str | None]:
        """The services that have a room. None stands for a room that takes any."""
        return frozenset(self.survey.rooms[space].service for space in self.surgeries)

    @cached_property
    def dead_ends(self) -> frozenset[str]:
        """Services whose hub stands with no room, and with no place for one."""
        served = self.served
        hopeful = {service for _, service in self.beside_hubs()}
        return frozenset(name for name in self._hubs - served - hopeful if name and None not in served)

    @cached_property
    def unserved(self) -> frozenset[str]:
        """The dead ends, and the services beyond the two best that have no room."""
        served = self.served
        return self.dead_ends | (
            frozenset(self.atlas.rows).difference(self.services, served) if None not in served else set()
        )

    def features(self, reserved: frozenset[Space]) -> list[float]:
        """Modules are yet to come on the `reserved` spaces, where no garden or separate building can go."""
        survey, beside = self.survey, self.survey.board.beside
        seats = {space: ward.seats for space, ward in self.surgeries.items() if ward.seats}
        many = sum(seats.values())
        bonus = sum(self.wards[space].bonus * n for space, n in seats.items())
        gardens: dict[Space, int] = {}  # the seats beside each empty space
        for room, n in seats.items():
            for space in () if room.floor else beside(room):
                if space not in survey.kinds and space not in reserved:
                    gardens[space] = gardens.get(space, 0) + n
        idle = [
            s for s, kind in survey.modules.items() if kind.service and seats.keys().isdisjoint(beside(s))
        ]
        points = known(self.table.scene()[QUEUE_POINTS])
        return [
            *(
                *self.seats,
                many - sum(self.seats),
                self.helpers,
                len(self.surgeries),
                bonus,
                bonus / (many or 1),
            ),
            *(
                *(name in self._hubs for name in self.services),
                max((w.teaches for w in self.wards.values()), default=0),
            ),
            *(points, points > 2, points > 3, points > 4, points > 5),
            sum(known(due) for _, due, _ in upkeep_bill(survey)),
            *(
                self.streets,
                self.lots,
                sum(s not in reserved for s in self.open_ground),
                len(survey.buildings),
            ),
            max((space.floor for space in survey.modules), default=0),
            sum(not room.works for room in survey.rooms.values()),
            *(sum(not hub.floor for hub in idle), sum(hub.floor > 0 for hub in idle)),
            *[*sorted(gardens.values(), reverse=True), 0, 0, 0][:3],
            *self._walking(seats, many or 1),
            *self._room_sites(gardens, reserved),
            *self._wing_sites(gardens, reserved),
        ]

    def _walking(self, seats: dict[Space, int], many: int) -> list[float]:
        def walk(start: Place, end: Space) -> int:
            return min(self.walks[start, end], _LONG_WALK)

        way_in = {room: walk(OUTSIDE, room) for room in seats}
        across = sum(walk(a, b) * seats[a] * seats[b] for a in seats for b in seats if a < b)
        schools = [space for space, ward in self.wards.items() if ward.teaches > 0][:1]
        study = {room: walk(school, room) for school in schools for room in seats}
        return [
            sum(seats[room] * time for room, time in way_in.items()) / many,
            sum(seats[room] for room, time in way_in.items() if time <= 1),
            2 * across / many**2,
            sum(seats[room] * time for room, time in study.items()) / many,
            min(study.values(), default=0),
            sum(walk(OUTSIDE, school) for school in schools),
            sum(room in self.atlas.rim and time > 1 for room, time in way_in.items()),
        ]

    def _room_sites(self, gardens: dict[Space, int], reserved: frozenset[Space]) -> list[float]:
        kinds, beside = self.survey.kinds, self.survey.board.beside
        sites = [
            (space, service, near)
            for space, service in self.beside_hubs()
            for near in [self.neighbours(space)]
            if not any(kind.earns_supply for kind in near)
        ]

        def green(space: Space) -> float:
            if space in kinds:
                return kinds[space].name == "garden"
            return 0 if space in reserved else 0.3 + 0.3 * (space in gardens)

        found: list[float] = []
        for service in self.services:
            own = [space for space, offered, _ in sites if offered == service]
            ground = [space for space in own if not space.floor]
            found += [bool(ground), max((sum(map(green, beside(space))) for space in ground), default=0)]
            found += [not self.atlas.rim.isdisjoint(ground), max((space.floor for space in own), default=0)]
        return [*found, any(kind.name == "supply room" for _, _, near in sites for kind in near)]

    def wing_sites(self, reserved: frozenset[Space] = frozenset()) -> list[Space]:
        """Where a hub and a room could stand on the ground, apart from the other modules."""
        beside, joined = self.survey.board.beside, [s for s in self.survey.modules if not s.floor]
        for space in joined if reserved else ():
            joined += [near for near in beside(space) if near in reserved and near not in joined]
        taken = {near for space in joined for near in (space, *beside(space))}
        apart = {space for space in self.open_ground if space not in taken}
        return [space for space in apart if not apart.isdisjoint(beside(space))]

    def _wing_sites(self, gardens: dict[Space, int], reserved: frozenset[Space]) -> list[float]:
        """Where a hub and a room could go: apart on the ground, or on the roofs."""
        survey, beside, sites = self.survey, self.survey.board.beside, self.wing_sites(reserved)
        shared = max((sum(gardens.get(s, 0) for s in beside(site)) for site in sites), default=0)
        roofs = {space.above for space in survey.modules if space.above not in survey.kinds}
        return [bool(sites), len(sites), shared, sum(not roofs.isdisjoint(beside(space)) for space in roofs)]
