"""The Move step. Everyone moves at once, and capacity is judged when all have arrived."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from clinic_solver.model.declarations.procedures import Escort, Moment, Shortcut
from clinic_solver.model.declarations.sources import ASSUMED
from clinic_solver.model.expressions.terms import (
    Num,
    all_of,
    equal,
    high,
    implies,
    known,
    not_,
    total,
    within,
)
from clinic_solver.model.referee.decisions import Answers, Choice, Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE
from clinic_solver.model.text.words import counted

from .accounts import spend_time
from .movement import cite_route
from .page import BASE
from .seating import CAPACITY, fits, most, overfull, room_for, uses
from .trips import MOVE, ONCE, Trip, no_way, refusal, routed, trips_for

COME_IN = BASE.rule(
    "move.staff-come-in", ASSUMED, "Staff outside must come in if a place they can reach has room."
)

Crowds = dict[Place, dict[Person, Num]]


class Moves(Mapping[Decision, int]):
    """One Move step: the trips on offer, each with how many could make it, and where some of them would lead.

    A trip is worked out only when it is asked for, since a play makes few of those on offer.
    """

    def __init__(self, table: Table) -> None:
        self.table = table.copy(table.chooser)  # as Move began
        self.start = {(place, person): known(n) for place, person, n in table.everyone()}
        self._found: dict[tuple[Place, Person, object], list[Trip]] = {}
        self._ways_in: dict[Person, list[Trip]] = {}
        self._all = self.trips if table.symbolic else None  # a model has an unknown for every one

    def _from(self, origin: Place, person: Person, end: object = None) -> list[Trip]:
        if (key := (origin, person, end)) not in self._found:
            self._found[key] = trips_for(self.table, person, origin, end)
        return self._found[key]

    @cached_property
    def trips(self) -> dict[Decision, Trip]:
        return {trip.decision: trip for origin, person in self.start for trip in self._from(origin, person)}

    def __iter__(self) -> Iterator[Decision]:
        return iter(self.trips)

    def __len__(self) -> int:
        return len(self.trips)

    def __getitem__(self, decision: Decision) -> int:
        trip = self._offered(decision)
        limits = [self.start[place, person] for person, place in self._riders(trip)]
        room = [most(self.table.survey, trip.end, decision.person)] if isinstance(trip.end, Space) else []
        return min(limits + room)

    def _like(self, written: Decision) -> Iterator[Decision]:
        for origin, person in self.start:
            if written.origin in (None, origin) and person.answers_to(written.person):
                yield from (trip.decision for trip in self._from(origin, person, written.place))

    def choice(self) -> Choice:
        rules = self.table.rules
        forms: list[Form | None] = [
            MOVE,
            *(w.form for w in rules.all(Shortcut)),
            *(e.form for e in rules.all(Escort)),
        ]
        return Choice(
            tuple(form for form in forms if form),
            self,
            default=self._come_in,
            refuse=lambda written: refusal(self.table, written),
            narrow=self._like,
        )

    def _offered(self, decision: Decision) -> Trip:
        origin, person = decision.origin, decision.who
        if origin is not None and person and (origin, person) in self.start:
            if self._all is not None:
                return self._all[decision]
            for trip in self._from(origin, person, decision.place):
                if trip.decision == decision:
                    return trip
        raise KeyError(decision)

    def trip(self, decision: Decision) -> Trip:
        longer = decision.via or decision.without
        trip = self._offered(replace(decision, via=(), without=()) if longer else decision)
        if not longer or trip.route is None:
            return trip
        if detour := routed(self.table.survey, decision, trip.escort):
            return detour
        way = ", ".join(map(str, decision.via))
        stops = [trip.riders()[0][1], *decision.via, trip.end]
        reason = f"the {decision.person} has no way to {trip.end} via {way}"
        raise no_way(self.table.survey, decision.person, stops, reason)

    def _riders(self, trip: Trip) -> list[tuple[Person, Place]]:
        returns = trip.escort is not None and trip.escort.returns(self.table.scene())
        return trip.riders()[:1] if returns else trip.riders()

    def flows(self, answers: Answers) -> tuple[Crowds, Crowds]:
        """Who leaves each place, and who arrives."""
        flows: tuple[dict[Place, dict[Person, list[Num]]], ...] = (defaultdict(dict), defaultdict(dict))
        for decision, n in answers.items():
            trip = self.trip(decision)
            for person, place in self._riders(trip):
                flows[0][place].setdefault(person, []).append(n)
                flows[1][trip.end].setdefault(person, []).append(n)
        leaving, arriving = ({p: {who: total(ns) for who, ns in f[p].items()} for p in f} for f in flows)
        return leaving, arriving

    def ways_in(self, person: Person) -> list[Trip]:
        """Where waiting staff could walk, nearest first."""
        if self.table.rules.people[person.kind].role != "staff" or (OUTSIDE, person) not in self.start:
            return []
        if person not in self._ways_in:
            trips = [t for t in self._from(OUTSIDE, person) if t.route and not t.decision.others]
            self._ways_in[person] = sorted(trips, key=lambda trip: (trip.time, str(trip.end)))
        return self._ways_in[person]

    def _come_in(self, written: Answers) -> Answers:
        """The default: staff left outside take the nearest place with room."""
        added: dict[Decision, Num] = {}
        if not self.table.people.get(OUTSIDE):
            return added
        leaving, arriving = self.flows(written)
        while trip := self._next_in(leaving, arriving):
            self.table.rules.cite(COME_IN)
            move = trip.decision
            added[move] = added.get(move, 0) + 1
            for crowd in (leaving.setdefault(OUTSIDE, {}), arriving.setdefault(move.space, {})):
                crowd[move.person] = crowd.get(move.person, 0) + 1
        return added

    def _next_in(self, leaving: Crowds, arriving: Crowds) -> Trip | None:
        def crowd(place: Place) -> dict[Person, Num]:
            before, out, into = self.table.at(place), leaving.get(place, {}), arriving.get(place, {})
            counts = {p: before.get(p, 0) - out.get(p, 0) + into.get(p, 0) for p in (*before, *into)}
            return {person: n for person, n in counts.items() if known(n) > 0}

        for person in crowd(OUTSIDE):
            for trip in self.ways_in(person):
                space = trip.decision.space
                if room_for(self.table.survey, space, crowd(space), arriving.get(space, {}), person, True):
                    return trip
        return None


def _relocate(table: Table, moves: Moves, leaving: Crowds, arriving: Crowds) -> None:
    for place, crowd in leaving.items():
        for person, n in crowd.items():
            there = moves.start[place, person]
            table.require(
                n <= there, ONCE, f"{place} has {counted(there, str(person))} to move, too few", place
            )
            table.take(person, place, n)
    for place, crowd in arriving.items():
        for person, n in crowd.items():
            table.put(person, place, n)


def _check_capacity(table: Table, moves: Moves, space: Space, arrivals: Mapping[Person, Num]) -> None:
    survey, crowd = table.survey, table.at(space)
    holds = fits(survey, space, crowd, arrivals)
    if holds is False:
        raise overfull(survey, space, crowd, arrivals)
    table.require(holds, CAPACITY.rule, "")
    for person, n in crowd.items():
        if not isinstance(n, int):
            everywhere = sum(count for (_, who), count in moves.start.items() if who == person)
            table.people[space][person] = within(n, 0, min(everywhere, most(survey, space, person)))
        if person in arrivals:
            sittings = [sitting for use in uses(survey, space) if (sitting := use.sitting(person))]
            table.rules.cite(sittings[0].seat.rule)


def _check_nobody_lingers(table: Table, moves: Moves, arriving: Crowds) -> None:
    for person, n in table.at(OUTSIDE).items():
        if spaces := [trip.decision.space for trip in moves.ways_in(person)]:
            rooms = (
                room_for(table.survey, s, table.at(s), arriving.get(s, {}), person, True) for s in spaces
            )
            all_full = all_of(not_(room) for room in rooms)
            table.require(
                implies(not_(equal(n, 0)), all_full), table.rules.cite(COME_IN), f"the {person} must come in"
            )


@BASE.on(Moment.MOVE, ONCE)
def _move(table: Table) -> None:
    moves = Moves(table)
    table.moved = {decision: n for decision, n in table.choose(moves.choice()).items() if high(n) > 0}
    leaving, arriving = moves.flows(table.moved)
    _relocate(table, moves, leaving, arriving)
    for space in table.survey.modules:
        if table.people.get(space):
            _check_capacity(table, moves, space, arriving.get(space, {}))
    _check_nobody_lingers(table, moves, arriving)
    trips = [(moves.trip(decision), n) for decision, n in table.moved.items()]
    if table.symbolic:  # one sum, where the ledger wants a line for each rule of each trip
        spend_time(table, total(n * trip.time for trip, n in trips), ONCE, "")
        return
    for trip, n in trips:
        if trip.route:
            cite_route(table.survey, trip.route)
        who = str(trip.decision.person) if known(n) == 1 else counted(n, str(trip.decision.person))
        for rule, time in trip.parts:
            spend_time(
                table, n * time, table.rules.cite(rule), f"{who} from {trip.decision.origin} to {trip.end}"
            )
