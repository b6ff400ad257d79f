"""Move as the referee has it, where counts, rooms and distances are unknown."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import inf
from typing import Any

from clinic_solver.model.base.accounts import spend_time
from clinic_solver.model.base.move import Moves
from clinic_solver.model.base.movement import TRIP, WALK, Route
from clinic_solver.model.base.seating import fits, most, room_for
from clinic_solver.model.base.trips import ONCE, Trip
from clinic_solver.model.declarations.kinds import ANY
from clinic_solver.model.expressions.terms import (
    Num,
    all_of,
    high,
    implies,
    low,
    not_,
    total,
    variable,
    within,
)
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE
from clinic_solver.model.symbolic.formula import (
    Formula,
    keep_to,
)

from .care_totals import seats_for
from .distances import Distances, Origin
from .opaque import Opaque
from .slot_survey import SlotSurvey
from .slots import Prospect


class SlotMove:
    def __init__(self, table: Table, survey: SlotSurvey, distances: Distances, formula: Formula) -> None:
        self.table, self.survey, self.distances, self.formula = table, survey, distances, formula
        self.rooms = survey.prospects.all
        fullest = table.copy(table.chooser)
        fullest.people = {
            p: {who: int(high(n)) for who, n in crowd.items()} for p, crowd in table.people.items()
        }
        self.survey.routes = self._route
        try:
            self.moves = Moves(fullest)
        finally:
            self.survey.routes = None

    def _route(self, _kind: str, _bearer: str | None, stops: Sequence[Place]) -> Route | None:
        """A way that takes no time for now."""
        keep_to(self.formula.budget)
        shut = any(isinstance(stop, str) and not self.table.rules.zones[stop].gateway for stop in stops)
        places = [self.rooms[stop].today or stop if isinstance(stop, Space) else stop for stop in stops]
        return None if shut or (len(stops) == 2 and places[0] == places[1]) else Route(())

    def run(self) -> None:
        table = self.table
        table.moved = {move: n for move, n in table.choose(self.moves.choice()).items() if high(n) > 0}
        leaving, arriving = self.moves.flows(table.moved)
        self._spend_time()
        for place, crowd in leaving.items():
            for person, n in crowd.items():
                table.require(n <= table.people[place][person], ONCE, "")
                table.take(person, place, n)
        for place, crowd in arriving.items():
            for person, n in crowd.items():
                table.put(person, place, n)
        for room in self.rooms.values():
            keep_to(self.formula.budget)
            self._within_capacity(room, arriving.get(room.slot, {}))
        self._nobody_lingers(arriving)

    def _within_capacity(self, room: Prospect, arrivals: Mapping[Person, Num]) -> None:
        """A room holds what its seats allow, and nobody unless it exists."""
        table, crowd = self.table, self.table.at(room.slot)
        table.require(not crowd or fits(self.survey, room.slot, crowd, arrivals), ONCE, "")
        for person, n in crowd.items():
            everywhere = sum(count for (_, who), count in self.moves.start.items() if who == person)
            limit = min(everywhere, most(self.survey, room.slot, person))
            table.require(n <= limit * room.exists, ONCE, "")
            table.people[room.slot][person] = within(n, 0, limit)
        kinds = table.rules.people
        for sort in {sort: 0 for person in crowd for sort in (person.kind, kinds[person.kind].role)}:
            alike = [person for person in crowd if sort in (person.kind, kinds[person.kind].role)]
            if (seats := seats_for(self.survey, room.slot, alike)) < ANY:
                table.require(total(crowd[person] for person in alike) <= seats * room.exists, ONCE, "")

    def _nobody_lingers(self, arriving: Mapping[Place, Mapping[Person, Num]]) -> None:
        """Staff stay outside only if no room that they can surely reach has a place."""
        table = self.table
        for person, n in table.at(OUTSIDE).items():
            keep_to(self.formula.budget)
            for slot in (trip.decision.space for trip in self.moves.ways_in(person)):
                room = room_for(self.survey, slot, table.at(slot), arriving.get(slot, {}), person, True)
                table.require(
                    implies(n > 0, not_(room & self.distances.sure_way_in(self.rooms[slot]))), ONCE, ""
                )

    def _legs(self, trip: Trip) -> tuple[tuple[Origin, Prospect], ...]:
        move, escort = trip.decision, trip.escort
        bearer = escort.kind if escort and not escort.fetched else None
        fetch = [move.source] if isinstance(move.source, Space) and self.rooms[move.source].today else []
        assert move.origin is not None
        stops = [move.origin, *fetch, move.space]
        return tuple(
            (self.distances.start(self._where(start), move.person.kind, bearer), self.rooms[end])
            for start, end in pairwise(stops)
            if isinstance(end, Space)
        )

    def _where(self, place: Place) -> Place:
        if isinstance(place, Space) and not self.rooms[place].today:
            raise Opaque
        return self.rooms[place].today or place if isinstance(place, Space) else place

    def _spend_time(self) -> None:
        """Trips that take the same way are counted together, so that each way is one product."""
        table, ways = self.table, dict[tuple[Any, ...], list[Num]]()
        for move, n in table.moved.items():
            keep_to(self.formula.budget)
            trip = self.moves.trips[move]
            for person, place in trip.riders()[1:]:
                table.require(implies(n > 0, table.people[place][person] > 0), ONCE, "")
            if trip.route is None:
                spend_time(table, n * trip.time, ONCE, "")
            else:
                pace = trip.escort.kind if trip.escort and not trip.escort.fetched else move.person.kind
                plain = table.scene(Person(pace), None, {WALK: _ANY_WALK})[TRIP] is _ANY_WALK
                ways.setdefault((self._legs(trip), None if plain else pace), []).append(n)
        times = []
        for (legs, pace), counts in ways.items():
            walk, taken = total(self.distances.walk(*leg) for leg in legs), total(counts)
            time = table.scene(Person(pace), None, {WALK: walk})[TRIP] if pace else walk
            taken = self.formula.define(taken, 0, min(high(taken), sum(self.moves.start.values())))
            table.require(
                implies(taken > 0, all_of(self.distances.may_reach(*leg) for leg in legs)), ONCE, ""
            )
            times.append(taken * int(low(time)) + taken * (time - int(low(time))))
        spend_time(table, self.formula.define(total(times), 0, inf), ONCE, "")


_ANY_WALK = variable("walk", 0)
