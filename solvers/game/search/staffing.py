"""A greedy guess at a good Move: who is treated where and by whom, and where the others wait."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from clinic_solver.model.base.care import NURSE, TREAT
from clinic_solver.model.base.trips import MOVE
from clinic_solver.model.declarations.procedures import Escort, Shortcut
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import RED, Person
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS

from ..value.premises import FAR, Premises
from ..value.wards import Party, Way

# In dollars, which count the same as time.
_PER_LEVEL = 3
_PER_LOOKALIKE = 2  # so that those left to worsen are spread over the services


class Post(NamedTuple):
    person: Person
    place: Place
    first: bool = False  # before the treatments take their pick of the people


class Orders(NamedTuple):
    """All that the search decides about a round from Move."""

    held: Party = ()  # patients who are not treated
    posts: tuple[Post, ...] = ()
    bedded: int = 0  # patients who leave pre-admissions to wait in a room
    thrift: int = 4  # what a nurse is worth to a later patient
    favourite: str | None = None  # a treatment, or a kind of staff, that goes first
    choosy: bool = False  # even that is not for the patients who are held
    study: bool = True
    eager: bool = False  # each room gives the care that pays most, whatever was meant
    deviations: tuple[Decision, ...] = ()  # from the defaults of every other choice


class Walk(NamedTuple):
    person: Person
    start: Place
    end: Place
    shortcut: Shortcut | None


class Staffing:
    """Seats people one at a time and never goes back on it."""

    def __init__(self, table: Table, premises: Premises, orders: Orders) -> None:
        self.table, self.premises, self.orders, self.kinds = table, premises, orders, table.rules.people
        self.free: dict[Person, list[Place]] = {}
        for place, person, n in table.everyone():
            self.free.setdefault(person, []).extend([place] * known(n))
        self.crowds: dict[Space, Party] = dict.fromkeys(premises.wards, ())
        self.private: dict[Space, Way] = {}
        self.walks: list[Walk] = []
        self.cares: dict[Decision, int] = {}
        self._post(first=True)
        self._treat()
        self._post(first=False)
        if orders.study:
            self._study()
        self._settle()

    def _time(self, person: Person, start: Place, end: Space) -> int:
        if start == end:
            return 0
        if way := self.premises.wards[end].shortcuts[person]:
            scene = self.table.scene(person, start)
            return way.time(scene) if way.start(scene) else FAR
        return self.premises.walks[start, end] * (1 + self.kinds[person.kind].slow)

    def _nearest(self, person: Person, end: Space) -> list[tuple[int, int]]:
        """The time and the index of each such person who is free."""
        return sorted(
            [(self._time(person, start, end), i) for i, start in enumerate(self.free.get(person, ()))]
        )

    def _send(self, person: Person, index: int, end: Space) -> None:
        if (start := self.free[person].pop(index)) != end:
            self.walks.append(Walk(person, start, end, self.premises.wards[end].shortcuts[person]))

    def _seat(self, person: Person, index: int, end: Space) -> bool:
        staying = self.free[person][index] == end
        crowd = (
            None
            if end in self.private
            else self.premises.wards[end].joined(self.crowds[end], (person,), staying)
        )
        if crowd is None or self._time(person, self.free[person][index], end) >= FAR:
            return False
        self.crowds[end] = crowd
        self._send(person, index, end)
        return True

    def _post(self, first: bool) -> None:
        for person, place, early in self.orders.posts:
            if early != first or not self.free.get(person):
                continue
            if isinstance(place, Space):
                self._seat(person, self._nearest(person, place)[0][1], place)
                continue
            way = next(way for way in self.table.rules.all(Shortcut) if way.to == place)
            able = [s for s in self.free[person] if s != place and way.start(self.table.scene(person, s))]
            for start in able[:1]:
                self.free[person].remove(start)
                self.walks.append(Walk(person, start, place, way))

    def _treat(self) -> None:
        wanted = {p: len(starts) for p, starts in self.free.items() if self.kinds[p.kind].role == "patient"}
        for hold in (self.orders.choosy, not self.orders.choosy):
            for held in self.orders.held if hold else ():
                wanted[held] = max(wanted.get(held, 0) - 1, 0)
            while self.orders.favourite and not hold:
                if not (favoured := self._treat_one([p for p, n in wanted.items() if n], True)):
                    break
                wanted[favoured] -= 1
        for colour in (RED, RED - 1, None, 1, 0):
            while patient := self._treat_one([p for p, n in wanted.items() if n and p.colour == colour]):
                wanted[patient] -= 1

    def _needed(self, way: Way, space: Space) -> Party | None:
        """Who must still be seated for it, or None if it cannot be given there."""
        if (other := self.private.get(space)) and other.care.treatment.shared and other.party == way.party:
            return way.party[:1]
        return None if other or (way.private and self.crowds[space]) else way.party

    def _treat_one(self, patients: list[Person], favourite: bool = False) -> Person | None:
        orders, free, best, least = self.orders, self.free, None, FAR * 9
        for space, ward in self.premises.surgeries.items() if patients else ():
            times: dict[Person, list[tuple[int, int]]] = {}
            for patient in patients:
                crowding = _PER_LOOKALIKE * len(free[patient]) * (patient.colour != RED)
                for way in ward.ways[patient]:
                    care = way.care
                    if care.nurses > len(free.get(NURSE, ())) or not all(map(free.get, care.staff)):
                        continue
                    if favourite and orders.favourite not in (
                        care.treatment.name,
                        *(p.kind for p in care.staff),
                    ):
                        continue
                    if not (party := self._needed(way, space)):
                        continue
                    time, seen = 0, dict[Person, int]()
                    for person in party:
                        if person not in times:
                            times[person] = self._nearest(person, space)
                        nth = seen[person] = seen.get(person, -1) + 1
                        time += times[person][nth][0] if nth < len(times[person]) else FAR
                    cost = time + orders.thrift * care.nurses - way.fee - crowding
                    if cost < least and time < FAR and (crowd := ward.joined(self.crowds[space], party)):
                        best, least = (space, way, party, crowd), cost
        if best is None:
            return None
        space, way, party, self.crowds[space] = best
        for person in party:
            self._send(person, self._nearest(person, space)[0][1], space)
        if way.private:
            self.private[space] = way
        decision = TREAT(who=way.care.patient, place=space, others=way.care.staff)
        self.cares[decision] = self.cares.get(decision, 0) + 1
        return way.care.patient

    def _study(self) -> None:
        for space, ward in self.premises.wards.items():
            idle = (
                [p for p, starts in self.free.items() if starts and p.kind == "doctor"]
                if ward.teaches > 0
                else []
            )
            gains = {p: min(p.level - 1 + ward.teaches, RED) - max(p.level - 1, 0) for p in idle}
            worth = {p: _PER_LEVEL * gain - self._nearest(p, space)[0][0] for p, gain in gains.items()}
            if worth and worth[doctor := max(worth, key=worth.__getitem__)] > 0:
                self._seat(doctor, self._nearest(doctor, space)[0][1], space)

    def _settle(self) -> None:
        """Whoever can stay does. The others, and staff outside, take the nearest seat."""
        homeless: list[tuple[Person, Place]] = []
        for person, starts in self.free.items():
            kind = self.kinds[person.kind]
            for place in tuple(starts) if kind.walks else ():
                if isinstance(place, Space):
                    if not (place in self.crowds and self._seat(person, starts.index(place), place)):
                        homeless.append((person, place))
                elif place == OUTSIDE and kind.role == "staff":
                    homeless.append((person, place))
        queue = [(p, start) for p, starts in self.free.items() for start in starts if start == PRE_ADMISSIONS]
        for person, place in (
            *homeless,
            *sorted(queue, key=lambda item: -item[0].level)[: self.orders.bedded],
        ):
            ends = [space for space, ward in self.premises.wards.items() if ward.admits[person]]
            ends.sort(key=lambda end: (self._time(person, place, end), end not in self.premises.surgeries))
            any(self._seat(person, self.free[person].index(place), end) for end in ends)

    def moves(self) -> dict[Decision, int]:
        found: dict[Decision, int] = {}
        for move in self._escorted(list(self.walks)):
            found[move] = found.get(move, 0) + 1
        return found

    def _escorted(self, walks: list[Walk]) -> Iterator[Decision]:
        """A piece that cannot walk is fetched by a nurse, and bearers take the longest walks."""
        for escort in self.table.rules.all(Escort):
            if escort.fetched:
                for piece, source, end, _ in [walk for walk in walks if walk.person.kind == escort.kind]:
                    coming = next((w for w in walks if (w.person, w.end) == (NURSE, end)), None)
                    if coming:
                        walks.remove(coming)
                    origin = coming.start if coming else end
                    yield escort.form(who=NURSE, origin=origin, place=end, others=(piece,), source=source)
                continue
            bearers = [
                p for p, starts in self.free.items() if p.kind == escort.kind for s in starts if s == OUTSIDE
            ]
            able = [
                w
                for w in walks
                if bearers and not w.shortcut and escort.start(self.table.scene(w.person, w.start))
            ]
            able.sort(key=lambda w: -self._time(w.person, w.start, w.end) if isinstance(w.end, Space) else 0)
            for walk, bearer in zip(able, bearers, strict=False):
                walks.remove(walk)
                yield escort.form(who=walk.person, origin=walk.start, place=walk.end, others=(bearer,))
        for person, start, end, shortcut in walks:
            yield ((shortcut and shortcut.form) or MOVE)(who=person, origin=start, place=end)
