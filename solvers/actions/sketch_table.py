"""The referee's round from Move, run on a sketch. Only Move and the layout's score are stated anew."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf
from typing import Any

from clinic_solver.model.base.accounts import PURSE, spend_time
from clinic_solver.model.base.care import TREAT
from clinic_solver.model.base.move import Moves
from clinic_solver.model.base.movement import TRIP, WALK, Route
from clinic_solver.model.base.scoring import BUILDING_SCORE, ROOM_SCORE, score_layout
from clinic_solver.model.base.seating import fits, most, room_for
from clinic_solver.model.base.treatments import offered, treating_buildings
from clinic_solver.model.base.trips import ONCE, Trip
from clinic_solver.model.declarations.kinds import ANY, Counter, Site, Target
from clinic_solver.model.declarations.points import Fact, Scene
from clinic_solver.model.declarations.procedures import BOARD_MOMENTS, Moment, Trigger
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.expressions.language import Value
from clinic_solver.model.expressions.quantities import Quantities, components_called
from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
    all_of,
    any_of,
    either,
    high,
    implies,
    low,
    not_,
    total,
    variable,
    within,
)
from clinic_solver.model.referee.decisions import Answers, Choice
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE, Pieces
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.names import Names

from .buildings import Buildings
from .care_totals import CareTotals, seats_for
from .distances import Distances, Start
from .draft import Draft, Opaque
from .rooms import Prospect
from .sketch import Sketch, SketchScene, Untold
from .subtotals import Subtotals

ROOM = "treatment room"


class Differs(Exception):
    """A rule reads a pile that is not the same after every schedule."""

    def __init__(self, pile: str) -> None:
        self.pile = pile


class Piles(dict[str, Pieces]):
    """Bags and rows, some `unsettled` by the schedule. Those that admissions change are `guessed`."""

    def __init__(self, piles: Mapping[str, Pieces], unsettled: set[str], guessed: dict[str, bool]) -> None:
        super().__init__(piles)
        self.unsettled, self.guessed = unsettled, guessed  # with whether a rule has looked

    def _look(self, name: str) -> None:
        if name in self.guessed:
            self.guessed[name] = True
        if name in self.unsettled:
            raise Differs(name)

    def __getitem__(self, name: str) -> Pieces:
        self._look(name)
        return super().__getitem__(name)

    def get(self, name: str, default: Any = None) -> Any:
        self._look(name)
        return super().get(name, default)

    def pop(self, name: str, default: Any = None) -> Any:
        self._look(name)
        return super().pop(name, default)

    def copy(self) -> Piles:
        return Piles(self, self.unsettled, self.guessed)


class SketchTable(Table):
    sketch: Sketch
    distances: Distances
    buildings: Buildings
    draft: Draft
    subtotals: Subtotals
    care: CareTotals
    fired: Sequence[Trigger]  # those that each schedule has had already
    cared = False
    purse: Num = 0  # what is left of the income to buy popularity with
    unseen: list[Rule]  # the rules that could not be followed; shared with copies

    @property
    def survey(self) -> Survey:
        return self.sketch

    def scene(
        self,
        person: Person | None = None,
        place: Place | None = None,
        given: dict[Fact[Any], object] | None = None,
    ) -> Scene:
        return SketchScene(self.rules, given, survey=self.sketch, table=self, person=person, place=place)

    def post(self, account: str, amount: Num, rule: Rule, text: str) -> None:
        super().post(account, amount, rule, text)
        if self.cared and account in self.accounts:
            self.accounts[account] = self.subtotals.restated(self.accounts[account])

    def __setitem__(self, counter: Counter, value: Num) -> None:
        value = self.subtotals.restated(value) if self.cared else value
        if counter is PURSE:
            self.purse = value
        super().__setitem__(counter, value)

    def settle(self, test: Cond) -> bool:
        return self.sketch.settle(test)

    def choose(self, choice: Choice) -> Answers:
        if self.step != "move" and TREAT not in choice.forms:  # who is sent on must go where there is room
            for option in choice.options:
                if option.origin and isinstance(option.place, Space) and not self.sketch.exists(option.place):
                    raise Opaque
        answers = super().choose(choice)
        if TREAT in choice.forms:
            self.care.note(answers)
        return answers

    def fire(self, moment: Moment) -> None:
        for trigger in () if moment in BOARD_MOMENTS else self.rules.triggers(moment):
            try:
                if trigger not in self.fired:
                    self._stand_in(trigger)(self)
            except (Opaque, Untold, TypeError):  # the last from a rule that needs a known number
                self.unseen.append(trigger.rule)
        if moment is Moment.AFTER_MOVE:
            self.care = CareTotals(self)
        elif moment is Moment.CARE:
            self.care.restate()
            self.cared = True

    def _stand_in(self, trigger: Trigger) -> Callable[[SketchTable], None]:
        if (trigger.moment, trigger.rule) == (Moment.MOVE, ONCE):
            return lambda table: _SketchMove(table).run()
        if trigger.moment is Moment.SCORE and trigger.rule in [
            target.rule for target in self.rules.all(Target)
        ]:
            return lambda table: _score_card(table, trigger.rule)
        return _score_clinic if trigger.rule is ROOM_SCORE else trigger.run


class _SketchMove:
    """Move as the referee has it, where counts, rooms and distances are unknown."""

    def __init__(self, table: SketchTable) -> None:
        self.table, self.sketch, self.distances = table, table.sketch, table.distances
        self.rooms = table.sketch.prospects.all
        fullest = table.copy(table.chooser)
        fullest.people = {
            p: {who: int(high(n)) for who, n in crowd.items()} for p, crowd in table.people.items()
        }
        self.sketch.routes = self._route
        try:
            self.moves = Moves(fullest)
        finally:
            self.sketch.routes = None

    def _route(self, _kind: str, _bearer: str | None, stops: Sequence[Place]) -> Route | None:
        """A way that takes no time for now."""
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
            self._within_capacity(room, arriving.get(room.slot, {}))
        self._nobody_lingers(arriving)

    def _within_capacity(self, room: Prospect, arrivals: Mapping[Person, Num]) -> None:
        """A room holds what its seats allow, and nobody unless it exists."""
        table, crowd = self.table, self.table.at(room.slot)
        table.require(not crowd or fits(self.sketch, room.slot, crowd, arrivals), ONCE, "")
        for person, n in crowd.items():
            everywhere = sum(count for (_, who), count in self.moves.start.items() if who == person)
            limit = min(everywhere, most(self.sketch, room.slot, person))
            table.require(n <= limit * room.exists, ONCE, "")
            table.people[room.slot][person] = within(n, 0, limit)
        kinds = table.rules.people
        for sort in {sort: 0 for person in crowd for sort in (person.kind, kinds[person.kind].role)}:
            alike = [person for person in crowd if sort in (person.kind, kinds[person.kind].role)]
            if (seats := seats_for(self.sketch, room.slot, alike)) < ANY:
                table.require(total(crowd[person] for person in alike) <= seats * room.exists, ONCE, "")

    def _nobody_lingers(self, arriving: Mapping[Place, Mapping[Person, Num]]) -> None:
        """Staff stay outside only if no room that they can surely reach has a place."""
        table = self.table
        for person, n in table.at(OUTSIDE).items():
            for slot in (trip.decision.space for trip in self.moves.ways_in(person)):
                room = room_for(self.sketch, slot, table.at(slot), arriving.get(slot, {}), person, True)
                table.require(
                    implies(n > 0, not_(room & self.distances.sure_way_in(self.rooms[slot]))), ONCE, ""
                )

    def _legs(self, trip: Trip) -> tuple[tuple[Start, Prospect], ...]:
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
            taken = table.draft.define(taken, 0, min(high(taken), sum(self.moves.start.values())))
            table.require(
                implies(taken > 0, all_of(self.distances.may_reach(*leg) for leg in legs)), ONCE, ""
            )
            times.append(taken * int(low(time)) + taken * (time - int(low(time))))
        spend_time(table, table.draft.define(total(times), 0, inf), ONCE, "")


_ANY_WALK = variable("walk", 0)


def _working(sketch: Sketch) -> Iterator[tuple[Space, Num]]:
    for space, forms in sketch.prospects.forms.items():
        yield space, total(flag for form, flag in forms.items() if form.works and form.kind.family == ROOM)


def _working_rooms(sketch: Sketch) -> Num:
    rooms = sketch.prospects.all.values()
    return total(room.exists for room in rooms if room.form.works and room.form.kind.family == ROOM)


def _score_clinic(table: SketchTable) -> None:
    sketch, rules = table.sketch, table.rules
    floors = table.draft.define(total(flag * space.floor for space, flag in _working(sketch)), 0, inf)
    worth = _working_rooms(sketch) * rules.number(ROOM_SCORE) + floors
    score_layout(table, worth + table.buildings.further * rules.number(BUILDING_SCORE), ROOM_SCORE, "")


def buildings(sketch: Sketch) -> Buildings:
    rooms = sketch.prospects
    treats = {room.form: bool(offered(sketch, slot)) for slot, room in rooms.all.items()}
    treating = {
        s: total(flag for form, flag in forms.items() if treats[form]) for s, forms in rooms.forms.items()
    }
    apart = [r.form for r in rooms.all.values() if treats[r.form] and not r.form.kind.service]
    found = Buildings(rooms.plot, treating, sum(not (form.works and form.kind.needs.hub) for form in apart))
    rooms.draft.require(found.count <= total(room.exists for room in rooms.all.values() if treats[room.form]))
    for room in rooms.all.values():  # all this follows, but only by search
        rooms.draft.require(not treats[room.form] or found.further + room.exists <= found.count)
    today = len(treating_buildings(rooms.plot.survey))
    old = [room.space for room in rooms.plot.survey.rooms.values() if offered(rooms.plot.survey, room.space)]
    added = total(room.exists for room in rooms.all.values() if treats[room.form] and room.today not in old)
    rooms.draft.require(found.count <= today + added)
    return found


def _card_met(table: SketchTable) -> Cond:
    plot = table.sketch.plot
    shapes = [shape for target in table.rules.all(Target) for shape in target.shapes(table.rules)]
    return any_of(
        all_of(plot.stands(lambda k: k.site is Site.STOREY, s) > 0 for s in sorted(shape)) for shape in shapes
    )


def _score_card(table: SketchTable, rule: Rule) -> None:
    if card := table.game.card:
        score_layout(table, either(_card_met(table), card.met, card.missed), rule, "")


class SketchQuantities(Quantities):
    table: SketchTable

    def name(self, name: str) -> Value:
        if name == "working_rooms":
            return _working_rooms(self.table.sketch)
        return _card_met(self.table) if name == "card_met" else super().name(name)

    def count(self, what: str, floor: int | None = None, at: str | None = None) -> Num:
        table, names, plot = self.table, Names(self.table.rules), self.table.sketch.plot
        kinds, where = components_called(names, what), None if at is None else names.place(at)

        def wanted(space: Space) -> bool:
            return floor in (None, space.floor) and where in (None, space)

        if kinds is not None:
            return Quantities(plot.table).count(what, floor, at) + total(
                by[-1] * ((kind.name in kinds) - (kind.site is Site.UPGRADE and kind.hosts[0] in kinds))
                for (kind, spot), by in plot.so_far.items()
                if wanted(spot if isinstance(spot, Space) else spot.space)
            )
        if floor is None and not isinstance(where, Space):
            return super().count(what, floor, at)
        person, _ = names.people(what)
        return total(
            either(
                total(flag for space, flag in room.at.items() if wanted(space)) > 0,
                total(n for who, n in table.at(slot).items() if who.answers_to(person)),
            )
            for slot, room in table.sketch.prospects.all.items()
        )
