"""A quick guess at a good Move: who is treated where and by whom, and where the others wait."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from clinic_solver.model.base.care import NURSE
from clinic_solver.model.declarations.kinds import PersonKind
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import RED, Person
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS

from .agenda import Orders
from .plots import Plot
from .walking import FAR
from .wards import Seating, Way

# In dollars.
_WANTED = 30
_PER_LEVEL = 3
_PER_LOOKALIKE = 2  # so that those left to worsen are spread over the services


class Staffing:
    """Seats people one at a time and never goes back on it. Time and money count alike."""

    def __init__(self, plot: Plot, people: Iterable[tuple[Place, Person]], orders: Orders) -> None:
        self.plot, self.orders = plot, orders
        self.kinds: dict[str, PersonKind] = plot.estate.rules.people
        self.free: dict[Person, list[Place]] = {}
        self.waiting: list[tuple[Place, Person]] = []  # all who take no part in a treatment
        self.cares: list[tuple[Space, Person, Way]] = []
        self.walks: list[tuple[Person, Place, Space]] = []
        self.rides: list[tuple[Person, Person, Space]] = []  # a bearer, and whom they carry where
        self.time = 0
        self._seatings: dict[Space, Seating] = {}
        self._seated: dict[tuple[Space, str], int] = {}
        for place, person in sorted(people, key=plot.estate.order.__getitem__):
            if place in plot.modules or place in plot.estate.gateways:
                self.free.setdefault(person, []).append(place)
            else:
                self.waiting.append((place, person))
        patients = [person for person in self.free if self.kinds[person.kind].role == "patient"]
        self._bearers = [b for b in plot.estate.bearers for place in self.free.get(b, ()) if place == OUTSIDE]
        self._post()
        self._treat(patients)
        self._study()
        self._settle(patients)

    def _has_seat(self, space: Space, seating: Seating, person: Person, staying: bool = False) -> bool:
        seat = seating[person]
        if seat is None or not (seat.open or staying):
            return False
        return self._seated.get((space, seat.name), 0) < seat.limit

    def _times(self, person: Person, space: Space) -> Mapping[Place, int]:
        shortcut = self.plot.wards[space].furniture.shortcuts[person]
        return self.plot.times[space] if shortcut is None else shortcut

    def _seat(self, person: Person, space: Space, seating: Seating, start: Place | None = None) -> None:
        """Sends the nearest such person, unless one is named."""
        starts = self.free[person]
        if start is None:
            start = space if space in starts else min(starts, key=self._times(person, space).__getitem__)
        starts.remove(start)
        carried = self._bearers and start == PRE_ADMISSIONS and person.kind == "patient"
        if carried and self._times(person, space) is self.plot.times[space]:
            self.time += self.plot.estate.carried[self._bearers[-1].kind, self.plot.times[space][start]]
            self.rides.append((self._bearers.pop(), person, space))
        elif start != space:
            self.time += self._times(person, space)[start]
            self.walks.append((person, start, space))
        self._seatings[space] = seating
        if seat := seating[person]:
            self._seated[space, seat.name] = self._seated.get((space, seat.name), 0) + 1

    def _seating(self, space: Space) -> Seating:
        return self._seatings[space] if space in self._seatings else self.plot.wards[space].furniture.usual

    def _post(self) -> None:
        posts = self.plot.posts
        for colour, which in self.orders.posts if posts else ():
            doctor, space = Person("doctor", colour), posts[which % len(posts)]
            if self._nearest(doctor, space) < FAR and self._has_seat(space, self._seating(space), doctor):
                self._seat(doctor, space, self._seating(space))
                self.waiting.append((space, doctor))

    def _study(self) -> None:
        for space in self.plot.posts if self.orders.study else ():
            gains, seating = self.plot.wards[space].furniture.lessons, self._seating(space)
            worth = {
                doctor: _PER_LEVEL * gains[doctor] - self._nearest(doctor, space)
                for doctor, starts in self.free.items()
                if starts and gains[doctor] and self._has_seat(space, seating, doctor)
            }
            if worth and worth[doctor := max(worth, key=worth.__getitem__)] > 0:
                self._seat(doctor, space, seating)
                self.waiting.append((space, doctor))

    def _nearest(self, person: Person, space: Space) -> int:
        starts = self.free.get(person)
        return min(map(self.plot.times[space].__getitem__, starts)) if starts else FAR

    def _treat(self, patients: Sequence[Person]) -> None:
        orders = self.orders
        if orders.eager and self.plot.estate.wanted:
            while self._treat_one(patients, wanted_only=True):
                pass
        groups: dict[int | None, list[Person]] = {}
        for patient in patients:
            groups.setdefault(patient.colour, []).append(patient)
        for colour in (None, 0, 1, 2, 3) if orders.mild_first else (3, 2, 1, None, 0):
            if colour in groups:
                waiting = sum([len(self.free[patient]) for patient in groups[colour]])
                for _ in range(waiting - (0 if colour is None else orders.ripening[colour])):
                    if not self._treat_one(groups[colour]):
                        break

    def _treat_one(self, patients: Sequence[Person], wanted_only: bool = False) -> bool:
        free, best, least = self.free, None, 9 * FAR
        nurses, thrift = free.get(NURSE, ()), self.orders.thrift
        for patient in patients:
            crowding = _PER_LOOKALIKE * len(free[patient]) * (patient.colour != RED)
            for space, ward in self.plot.surgeries if free[patient] else ():
                ways, seating = ward.ways[patient], self._seatings.get(space)
                if not ways or (seating is not None and not self._has_seat(space, seating, patient)):
                    continue
                time_to = self.plot.times[space].__getitem__
                walk = min(map(self._times(patient, space).__getitem__, free[patient]), default=FAR)
                walk = 0 if space in free[patient] else walk
                for way in ways if walk < FAR else ():
                    staff, needed, fee, own, _, wanted, _ = way
                    if needed > len(nurses) or (wanted_only and not wanted):
                        continue
                    time = walk
                    for person in staff:
                        starts = free.get(person)
                        if not starts:
                            break
                        time += min(map(time_to, starts))
                    else:
                        time += sum(sorted(map(time_to, nurses))[:needed]) if needed else 0
                        cost = time + thrift * needed - fee - _WANTED * wanted - crowding
                        fits = cost < least and time < FAR and (seating is None or own is seating)
                        if fits and self._has_room(space, way):
                            best, least = (space, patient, way), cost
        if best:
            space, patient, way = best
            for person in (patient, *way.staff, *[NURSE] * way.nurses):
                self._seat(person, space, way.seating)
            self.cares.append(best)
        return best is not None

    def _has_room(self, space: Space, way: Way) -> bool:
        staff = way.staff
        if len(staff) > 1 and staff[0] == staff[1] and len(self.free[staff[0]]) < 2:
            return False
        return all(self._has_seat(space, way.seating, person) for person in staff)

    def _settle(self, patients: Sequence[Person]) -> None:
        """Whoever can stay does. The others, and staff outside, take the nearest seat."""
        homeless: list[tuple[Person, Place]] = []
        for person, starts in self.free.items():
            kind = self.kinds[person.kind]
            for place in tuple(starts):
                if isinstance(place, str):
                    if place == OUTSIDE and kind.role == "staff" and kind.walks:
                        homeless.append((person, place))
                elif self._has_seat(place, seating := self._seating(place), person, staying=True):
                    self._seat(person, place, seating, place)
                    self.waiting.append((place, person))
                else:
                    homeless.append((person, place))
        if self.orders.bedded:
            queue = [
                (p, PRE_ADMISSIONS) for p in patients for place in self.free[p] if place == PRE_ADMISSIONS
            ]
            homeless += sorted(queue, key=lambda item: -item[0].level)[: self.orders.bedded]
        for person, place in homeless:
            self._house(person, place)
        self.waiting += [(place, person) for person, starts in self.free.items() for place in starts]

    def _house(self, person: Person, place: Place) -> None:
        plot = self.plot
        rooms = [space for space in plot.wards if self._has_seat(space, self._seating(space), person)]
        if not rooms and isinstance(place, Space):
            self.time += FAR  # no Move like this is legal
        times = plot.times[place] if isinstance(place, Space) else None
        walks = {room: times[room] if times else plot.times[room][place] for room in rooms}
        walks |= {
            room: cut[place]
            for room in rooms
            if (cut := plot.wards[room].furniture.shortcuts[person]) is not None
        }
        if rooms and walks[room := min(rooms, key=walks.__getitem__)] < FAR:
            self._seat(person, room, self._seating(room), place)
            self.waiting.append((room, person))
