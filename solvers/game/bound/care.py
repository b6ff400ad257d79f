"""The people in the clinic as counts by kind and colour: treated, worsening, tiring."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from clinic_solver.model.base.admin import NEXT_LEVEL, WORSENING, has_admin
from clinic_solver.model.base.care import NURSE
from clinic_solver.model.base.facts import COLOUR, PERSON, ROOM, with_role, working
from clinic_solver.model.base.people import WAITING
from clinic_solver.model.base.treatments import CARE, DOCTOR, FEE, GARDENS, MEDIC, NURSES, SECOND_DOCTOR, cure
from clinic_solver.model.declarations.procedures import Medic, Treatment
from clinic_solver.model.expressions.terms import Num, equal, high, known, total
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import RED, Person
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS

from .arrivals import CountedArrivals, Crowd, colours_of
from .counts import Counts
from .intervals import MOST, Facts, greatest, least, seats, values
from .tiles import SIDES, CountedTiles

LABORATORY = "laboratory"


class Pairing(NamedTuple):
    """A way to treat, with the fewest nurses that it could need and the most that it could pay."""

    way: Treatment
    family: str
    patient: Person
    team: tuple[tuple[Medic, Person], ...]
    nurses: int
    fee: int  # with no garden
    per_garden: int


def census(table: Table, piece: Person) -> int:
    crowds = table.people.values()
    return sum(known(n) for crowd in crowds for person, n in crowd.items() if person[:2] == piece[:2])


class CountedCare:
    def __init__(self, counts: Counts, tiles: CountedTiles, arrivals: CountedArrivals) -> None:
        self.counts, self.rules, self.tiles = counts, counts.rules, tiles
        self.seats = cache(lambda family, *kinds: seats(self.rules, family, set(kinds)))
        self._levels = cache(self._levels_at)
        pieces = [piece for kind in self.rules.people for piece in colours_of(self.rules, Person(kind))]
        self.crowd: Crowd = {p: counts.at_start(lambda table, p=p: census(table, p)) for p in pieces}  # type: ignore[misc]
        self.ever = dict(self.crowd)  # all who have been there
        self.pairings = [pairing for way in self.rules.treatments.values() for pairing in self._pairings(way)]
        self.at_care: dict[int, Crowd] = {}
        self.paid: dict[int, Crowd] = {}
        self.given: dict[int, dict[Pairing, Num]] = {}
        self.posted: dict[int, dict[str, Num]] = {}  # doctors in each place that changes how they tire
        # Doctors in a laboratory, of a colour that none leaves it with.
        self.novices: dict[int, Num] = defaultdict(int)
        self.deaths: dict[int, Num] = {}
        self.removed: dict[int, Num] = dict.fromkeys(counts.rounds, 0)
        self._recoloured: dict[str, Num] = defaultdict(int)
        for now in counts.rounds:
            for piece, n in arrivals.come[now].items():
                self.crowd[piece] += n
                self.ever[piece] += n
            self._play(now)

    def _play(self, now: int) -> None:
        self._disturb(now)
        self.crowd = {piece: self._named(n) for piece, n in self.crowd.items()}
        self.at_care[now] = dict(self.crowd)
        self._shelter(now)
        resting = self._treat(now)
        self._disturb(now)
        self.paid[now] = dict(self.crowd)
        if has_admin(self.rules, now):
            self._worsen(now)
            self._tire(now, resting)
        else:
            self.deaths[now], self.posted[now] = 0, {}
        self._disturb(now)

    def _named(self, n: Num) -> Num:
        """The same number as one unknown, which cannot be negative."""
        named = n if isinstance(n, int) else self.counts.new(min(int(high(n)), MOST))
        self.counts.require(equal(named, n))
        return named

    def _disturb(self, now: int) -> None:
        """What expansions may do at any moment: take people away, or change their colour."""
        counts = self.counts
        for name, kind in self.rules.people.items():
            pieces = colours_of(self.rules, Person(name))
            if any(
                name in u.effect.removes or (u.effect.razes and kind.role != "staff") for u in counts.usages
            ):
                for piece in pieces:
                    before, self.crowd[piece] = self.crowd[piece], counts.new(self.crowd[piece])
                    self.removed[now] += (before - self.crowd[piece]) * (kind.role == "patient")
            if any(name in usage.effect.recolours for usage in counts.usages):
                changed = [counts.new(self.crowd[piece]) for piece in pieces]
                new = [counts.new(total(changed)) for _ in pieces]
                counts.require(equal(total(new), total(changed)))
                for piece, out, back in zip(pieces, changed, new, strict=True):
                    self.crowd[piece] = self._named(self.crowd[piece] - out + back)
                self._recoloured[name] += total(changed)
                counts.require(self._recoloured[name] <= counts.uses(lambda e, k=name: k in e.recolours, now))  # type: ignore[misc]

    def _shelter(self, now: int) -> None:
        """Patients wait in pre-admissions or in a seat, unless an expansion can leave them elsewhere."""
        counts, rules = self.counts, self.rules
        strays = any(
            isinstance(p, str) and p != PRE_ADMISSIONS for p, _, _ in counts.table.everyone("patient")
        )
        if not (
            strays or counts.razes or any(p.kind == "patient" for u in counts.usages for p in u.effect.brings)
        ):
            patients = total(n for piece, n in self.crowd.items() if piece.kind == "patient")
            waiting = max(rules.number(WAITING), 1) * len(rules.services)
            # Newcomers wait until Move, so only the seats of the last round make room for them.
            seated = (
                self._patient_seats(now - 1) - self.cured(now - 1)
                if now - 1 in self.given
                else self._patient_seats(now)
            )
            counts.require(patients <= waiting + seated)

    def _patient_seats(self, now: int) -> Num:
        return total(n * self.seats(k.family, "patient") for k, n in self.tiles.held[now].items() if k.module)

    def cured(self, now: int) -> Num:
        given = self.given[now].items()
        return total(n for p, n in given if p.patient.kind == "patient" and self.uses_up(p.way))

    def _pairings(self, way: Treatment) -> Iterator[Pairing]:
        rules = self.rules
        for family in sorted(self.counts.families.intersection(way.rooms)):
            able = [m for m in rules.all(Medic) if self.seats(family, m.kind)]
            medics = [(medic, piece) for medic in able for piece in colours_of(rules, Person(medic.kind))]
            for patient in (
                p for kind in way.patients if kind in rules.people for p in colours_of(rules, Person(kind))
            ):
                for team in combinations_with_replacement(medics, way.doctors):
                    levels = [piece.level if medic.colour is None else medic.colour for medic, piece in team]
                    facts: Facts = {CARE: way.name, ROOM: family, PERSON: patient.kind, COLOUR: patient.level}
                    facts |= dict(zip((DOCTOR, SECOND_DOCTOR), levels, strict=False))
                    leads: list[Facts] = [{MEDIC: piece.kind} for _, piece in team] or [{MEDIC: "doctor"}]
                    nurses = min(least(rules, NURSES, facts | lead) for lead in leads)
                    fees = [greatest(rules, FEE, facts | {GARDENS: n}) for n in range(SIDES + 1)]
                    slope = max(-((fees[0] - fee) // n) for n, fee in enumerate(fees) if n)
                    extra = sum(medic.nurses for medic, _ in team)
                    yield Pairing(way, family, patient, team, nurses + extra, fees[0], max(slope, 0))

    def uses_up(self, procedure: Treatment | Medic) -> bool:
        plain = isinstance(procedure, Treatment) and procedure.outcome is cure
        return plain or any(effect.uses_up for effect in self.counts.effects(procedure))

    def _treat(self, now: int) -> Crowd:
        """Each treatment takes a seat, its staff and its patient. Gives the doctors who take no part."""
        counts, crowd = self.counts, self.crowd
        past = now == counts.table.round and counts.table.step == "admin"
        self.given[now] = given = {
            p: counts.new(min((int(high(crowd[piece])) for _, piece in p.team), default=MOST))
            for p in (() if past else self.pairings)
        }
        busy: Crowd = defaultdict(int)
        for (way, _, patient, team, nurses, _, _), n in given.items():
            busy[NURSE] += n * nurses
            for medic, piece in team:
                busy[piece] += n
                self.crowd = {**self.crowd, piece: self.crowd[piece] - n * self.uses_up(medic)}
            for kind in way.staff:
                busy[Person(kind)] += 0 if way.shared else n
                counts.require(n <= MOST * crowd[Person(kind)] if way.shared else True)
            busy[patient] += n * self.uses_up(way)
            self.crowd = {**self.crowd, patient: self.crowd[patient] - n * self.uses_up(way)}
        for piece, n in busy.items():
            counts.require(n <= crowd[piece])
        for way in self.rules.treatments.values():
            own = total(n for pairing, n in given.items() if pairing.way is way)
            counts.require(own <= total(n for piece, n in crowd.items() if piece.kind in way.patients))
            counts.tie(way, now, own, exactly=True)
        for medic in self.rules.all(Medic):
            counts.tie(
                medic, now, total(n for p, n in given.items() for m, _ in p.team if m is medic), exactly=True
            )
        self._fill_rooms(now)
        return {piece: crowd[piece] - busy[piece] for piece in colours_of(self.rules, Person("doctor"))}

    def caseload(self, family: str) -> int:
        """The most patients that one module of a family treats in a round."""
        kinds = {
            kind for pairing in self.pairings if pairing.family == family for kind in pairing.way.patients
        }
        return int(self.seats(family, *sorted(kinds)))

    def _fill_rooms(self, now: int) -> None:
        for family in sorted({pairing.family for pairing in self.given[now]}):
            given = {pairing: n for pairing, n in self.given[now].items() if pairing.family == family}
            rooms = self.tiles.count(now, lambda kind, family=family: kind.family == family)  # type: ignore[misc]
            self.counts.require(total(given.values()) <= self.caseload(family) * rooms)
            plain = total(n for pairing, n in given.items() if pairing.way.where is working)
            self.counts.require(plain <= self.caseload(family) * self.tiles.working(now, family))

    def _places(self, kind: str) -> list[str]:
        zones = [name for name, zone in self.rules.zones.items() if kind in zone.holds or not zone.holds]
        return [*zones, *(family for family in sorted(self.counts.families) if self.seats(family, kind))]

    def _levels_at(self, piece: Person, place: str) -> list[int]:
        """The colours that Admin could give a piece in a place; one past red is death."""
        facts: Facts = {PERSON: piece.kind, COLOUR: piece.level, ROOM: place}
        if piece.kind == "doctor":
            return list(values(self.rules, NEXT_LEVEL, facts, RED))
        if place in self.rules.zones and not self.rules.zones[place].own:
            return [piece.level]
        return sorted(
            {min(piece.level + worse, RED + 1) for worse in values(self.rules, WORSENING, facts, RED + 1)}
        )

    def _split(self, n: Num, ways: int) -> list[Num]:
        parts = [self.counts.new(int(high(n))) for _ in range(ways)] if ways > 1 else [n]
        self.counts.require(equal(total(parts), n))
        return parts

    def _worsen(self, now: int) -> None:
        """Every patient who is left worsens as they would in some place that could hold them."""
        ill = [p for p in self.crowd if p.colour is not None and p.kind in with_role(self.rules, "patient")]
        after: Crowd = defaultdict(int)
        for piece in ill:
            levels = sorted(
                {level for place in self._places(piece.kind) for level in self._levels(piece, place)}
            )
            for level, n in zip(levels, self._split(self.crowd[piece], len(levels)), strict=True):
                after[piece._replace(colour=level)] += n
        self.crowd |= {piece: after[piece] for piece in ill}
        self.deaths[now] = total(n for piece, n in after.items() if piece.level > RED)

    def _tire(self, now: int, resting: Crowd) -> None:
        """Doctors drop a level, but for as many as fit in places that change that."""
        counts, doctors = self.counts, list(resting)
        treating = {pairing.family for pairing in self.pairings}
        posts = [
            place
            for place in self._places("doctor")
            if place == LABORATORY or any(self._levels(d, place) != self._levels(d, OUTSIDE) for d in doctors)
        ]
        after: Crowd = defaultdict(int)
        posted: dict[str, Num] = dict.fromkeys(posts, 0)
        self.posted[now] = posted
        for doctor in doctors:
            ends = [(place, level) for place in (OUTSIDE, *posts) for level in self._levels(doctor, place)]
            parts = dict(zip(ends, self._split(self.crowd[doctor], len(ends)), strict=True))
            for (place, level), n in parts.items():
                after[doctor._replace(colour=level)] += n
                posted[place] = posted.get(place, 0) + n
                if place == LABORATORY and all(doctor.level not in self._levels(d, place) for d in doctors):
                    self.novices[now] += n
            idle = total(n for (place, _), n in parts.items() if place in posts and place not in treating)
            counts.require(idle <= resting[doctor])
        for family in sorted(counts.families.intersection(posts)):
            rooms = self.tiles.count(now, lambda kind, family=family: kind.family == family)  # type: ignore[misc]
            counts.require(posted[family] <= self.seats(family, "doctor") * rooms)
        self.crowd |= {doctor: after[doctor] for doctor in doctors}
