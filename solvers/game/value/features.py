"""A position as a row of numbers.

The general features come from the declarations, so they mean the same under any expansion or box. The
named ones count pieces by name; a name that the network was not trained on is left out. A row is packed
as 32-bit floats, part by part, since most parts are shared with many other positions.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from clinic_solver.model.base.actions import PER_ROUND
from clinic_solver.model.base.bags import DOCTORS, PATIENTS
from clinic_solver.model.base.build import BOUGHT
from clinic_solver.model.base.business import POPULARITY_PRICE
from clinic_solver.model.base.components import display
from clinic_solver.model.base.hire import NURSES_HIRED, UNIVERSITY
from clinic_solver.model.base.notepad import pile_name
from clinic_solver.model.base.scoring import time_per_point
from clinic_solver.model.base.treatments import FEES
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Counter, PersonKind, TileKind, Track, Zone
from clinic_solver.model.declarations.procedures import Start, Treatment, Trigger
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import COLOURS, RED, Person
from clinic_solver.model.state.position import PRE_ADMISSIONS, Clinic, Pieces

from . import premises as clinic
from . import remainder
from .census import Counts, Registry, Roll
from .premises import SLOTS, Atlas, Premises
from .remainder import Remainder
from .wards import Ward

_ROUNDS_AHEAD = 6
_CASH_THAT_COUNTS = 15  # savings beyond this are seldom all spent
_UNSERVED = 5  # points, for a white patient whom no room is likely to take
_PARTS_KEPT = 100_000
_ACTIONS = ("build", "hire", "admit")
_TREATED = ("treated red", "treated orange", "treated mild", "doomed", "spare nurses", "spare doctors")

GENERAL: dict[str, Sequence[str]] = {
    "box": (
        *(f"fee {c}" for c in COLOURS),
        "price of popularity",
        "time per point",
        "doctor wages",
        "rivals",
    ),
    "clock": (
        *(f"over {n} rounds left" for n in range(_ROUNDS_AHEAD)),
        *(f"over {n} actions done" for n in range(3)),
        *(f"{name} {often}" for name in _ACTIONS for often in ("once", "twice")),
        *("building", "hub bought", "special bought", "nurses hired"),
    ),
    "purse": (
        *("cash to 30", "cash to 12", "cash to 5", "savings to 15", "savings to 90"),
        *("spots", "spots to 6", "spots to 2", "streets to 8"),
    ),
    "people": (
        *(f"{c} doctors" for c in COLOURS),
        *(f"{c} patients {slot}" for slot in range(SLOTS) for c in COLOURS),
        *(f"{what} {slot}" for slot in range(SLOTS) for what in ("waiting", "crowded")),
        *("nurses", "orderlies", "other staff", "other patients", "staff outside", "wages"),
    ),
    "care": (
        *_TREATED,
        *(f"next {name}" for name in _TREATED),
        *("fees within reach", "other fees within reach", "best other fee", "patients with no way"),
    ),
    "notepad": [
        f"row {slot} {what}" for slot in range(SLOTS) for what in (*COLOURS, "other", "head", "next")
    ],
    "bag": [f"{c} {when}" for when in ("next", "soon", "later") for c in (*COLOURS, "other")],
    "university": ("first", "second", "last", "on offer", "coming 1", "coming 2", "coming 3", "in the bag"),
    "clinic": clinic.FEATURES,
    "card": remainder.FEATURES,
}


def general_names() -> list[str]:
    return [f"{part}: {name}" for part, names in GENERAL.items() for name in names]


def vocabulary(pages: Sequence[Expansion], rules_with: Mapping[Expansion, Rules]) -> dict[str, list[str]]:
    """The named features of these expansions, by part."""

    def names(sort: type[TileKind | PersonKind | Zone | Counter | Treatment]) -> list[str]:
        return sorted({declared.name for page in pages for declared in page.all(sort)})

    words = {w for page in pages for t in page.all(Track) if t.by_round for w in t.words(rules_with[page])}
    return {
        "expansions": sorted(page.name for page in pages),
        "display": sorted({k.name for page in pages for k in page.all(TileKind) if k.colour == "special"}),
        "tiles": [*names(TileKind), *(f"offers {name}" for name in names(Treatment))],
        "pieces": [*(f"{n} {at}" for n in names(PersonKind) for at in ("in", "out")), *names(Zone)],
        "offers": names(PersonKind),
        "counters": names(Counter),
        "tracks": [f"{word} {when}" for word in sorted(words) for when in ("now", "next", "later")],
    }


def _packed(values: Iterable[float]) -> bytes:
    return array("f", values).tobytes()


_NO_CARD = _packed([0] * len(remainder.FEATURES))


def _colours(pieces: Pieces) -> list[int]:
    counts = [0] * (len(COLOURS) + 1)
    for piece in pieces:
        if piece:
            counts[-1 if piece.colour is None else piece.colour] += 1
    return counts


def _levels(pieces: Pieces, many: int) -> list[int]:
    levels = [0 if p is None else RED + 1 if p.colour is None else p.colour + 1 for p in pieces[:many]]
    return levels + [0] * (many - len(levels))


@lru_cache(_PARTS_KEPT)
def _treated(doctors: Counts, nurses: int, patients: Counts, seats: Counts) -> Counts:
    """A greedy guess at who could be treated, the most ill first."""
    free, room, done = list(doctors), list(seats), [0] * len(COLOURS)
    for colour in reversed(range(len(COLOURS))):
        for slot in sorted(range(SLOTS), key=lambda slot: patients[4 * slot + colour] - room[slot]):
            for _ in range(min(patients[4 * slot + colour], room[slot])):
                gap, level = min(((abs(c - colour), c) for c, n in enumerate(free) if n), default=(99, 0))
                if gap <= nurses:
                    free[level], nurses, room[slot] = free[level] - 1, nurses - gap, room[slot] - 1
                    done[colour] += 1
        if colour == RED:
            spare = min(nurses, 4), sum(free)
    return done[RED], done[RED - 1], done[0] + done[1], sum(patients[RED::4]) - done[RED], *spare


class Features:
    """`shapes` are the ways to lay a card that is being pursued."""

    def __init__(
        self,
        atlas: Atlas,
        until: int,
        named: Mapping[str, Sequence[str]],
        shapes: Sequence[frozenset[Space]] = (),
    ) -> None:
        self.atlas, self.rules, self.until, self.shapes = atlas, atlas.rules, until, shapes
        self._columns = {part: {name: i for i, name in enumerate(names)} for part, names in named.items()}
        rules, blank = self.rules, atlas.table(Clinic())
        self.price = known(blank.scene()[POPULARITY_PRICE])
        self.pace = time_per_point(rules)
        self._fees = [rules.number(fee) for fee in FEES]
        self.census = Registry(atlas)
        wages = sum(self.census.worth[Person("doctor", colour)][0] for colour in range(len(COLOURS)))
        self._game = _packed([*self._fees, self.price, self.pace, wages, rules.game.players - 1])
        unprompted = [page for page in rules.game.expansions if any([page.all(Trigger), page.all(Start)])]
        self._game += self._named("expansions", [(page.name, 1) for page in unprompted])
        self._game += self._named("display", [(name, 1) for name in display(rules)])
        self._piles = [pile_name(service) for service in atlas.rows]
        self._tracks = [track.name for track in rules.all(Track) if track.by_round]
        cached = lru_cache(_PARTS_KEPT)
        self._clock, self._purse, self._pieces = cached(self._time), cached(self._means), cached(self._named)
        self._people, self._notepad, self._bag = (
            cached(self._staffed),
            cached(self._rows),
            cached(self._draws),
        )
        self._university, self._other = cached(self._graduates), cached(self._other_fee)

    def _named(self, part: str, counts: Iterable[tuple[str, int]]) -> bytes:
        columns = self._columns[part]
        values = array("f", bytes(4 * len(columns)))
        for name, n in counts:
            if name in columns:
                values[columns[name]] += n
        return values.tobytes()

    def _staffed(self, roll: Roll, services: tuple[str, ...], seats: Counts, helpers: int) -> bytes:
        census, patients, waiting = self.census.count(roll), [0] * (4 * SLOTS), [0] * SLOTS
        for (zone, person), n in roll:
            if person.kind == "patient":
                slot = services.index(person.service) if person.service in services else SLOTS - 1
                patients[4 * slot + person.level] += n
            if zone == PRE_ADMISSIONS:
                waiting[services.index(person.service) if person.service in services else SLOTS - 1] += n
        doctors, nurses = census.doctors, census.nurses + helpers
        now = _treated(doctors, nurses, tuple(patients), seats)
        worse = tuple([patients[i - 1] if i % 4 else 0 for i in range(len(patients))])
        later = _treated((doctors[0] + doctors[1], *doctors[2:], 0), nurses, worse, seats)
        fees = now[0] * self._fees[RED] + now[1] * self._fees[RED - 1] + now[2] * self._fees[0]
        crowds = [value for n in waiting for value in (n, n > 2 * self.rules.game.players)]
        return _packed([*doctors, *patients, *crowds, *census.rest, *now, *later, fees])

    def _other_fee(self, wards: tuple[Ward, ...], present: frozenset[Person]) -> bytes:
        """The treatments that take more than a doctor and an ordinary patient."""
        fees, stuck = dict.fromkeys(wards, 0), 0
        for patient in present:
            if self.rules.people[patient.kind].role == "patient":
                ways = [
                    (ward, way)
                    for ward in wards
                    for way in ward.ways[patient]
                    if present.issuperset(way.party)
                ]
                stuck += patient.kind != "patient" and not ways
                for ward, way in ways:
                    if any(who.kind not in ("patient", "doctor", "nurse") for who in way.party):
                        fees[ward] = max(fees[ward], way.fee, 1)
        return _packed([sum(fees.values()), max(fees.values(), default=0), stuck])

    def _time(
        self,
        now: int,
        done: tuple[str, ...],
        building: bool,
        counters: tuple[tuple[str, int], ...],
        tracks: tuple[tuple[str, ...], ...],
    ) -> bytes:
        counts = dict(counters)
        general = [
            *(self.until - now > n for n in range(_ROUNDS_AHEAD)),
            *(len(done) > n for n in range(3)),
            *(done.count(name) > often for name in _ACTIONS for often in (0, 1)),
            building,
            *(counts.get(counter.name, 0) for counter in (BOUGHT["hub"], BOUGHT["special"], NURSES_HIRED)),
        ]
        coming = [
            (f"{word} {('now', 'next', 'later')[min(ahead, 2)]}", 1)
            for track in tracks
            for ahead, word in enumerate(track[now - 1 : self.until])
        ]
        return _packed(general) + self._named("counters", counters) + self._named("tracks", coming)

    def _means(self, cash: int, savings: int, spots: int, streets: int) -> bytes:
        money = min(cash, 30), min(cash, 12), min(cash, 5), min(savings, 15), min(savings, 90)
        return _packed([*money, spots, min(spots, 6), min(spots, 2), min(streets, 8)])

    def _rows(self, queues: tuple[Pieces, ...], services: tuple[str, ...]) -> bytes:
        by_service = {
            name: tuple(filter(None, row))[::-1] for name, row in zip(self.atlas.rows, queues, strict=True)
        }
        own = [by_service.pop(name) for name in services]
        rest = tuple(piece for queue in by_service.values() for piece in queue)
        return _packed(n for queue in (*own, rest) for n in (*_colours(queue), *_levels(queue, 2)))

    def _draws(self, bag: Pieces) -> bytes:
        bag = bag[
            : len(bag) // self.rules.game.players
        ]  # one player's share, as in the games it learnt most from
        return _packed([*_colours(bag[:4]), *_colours(bag[4:10]), *_colours(bag[10:24])])

    def _graduates(self, university: Pieces, bag: Pieces) -> bytes:
        offered = tuple(filter(None, university))
        general = [
            *_levels(university, 2),
            *_levels(offered[-1:], 1),
            min(len(offered), 2),
            *_levels(bag, 3),
            min(len(bag) // self.rules.game.players, 8),
        ]
        return _packed(general) + self._named("offers", [(piece.kind, 1) for piece in offered])

    def remainder(self, premises: Premises) -> Remainder:
        if not isinstance(found := premises.memo.get((self, Remainder)), Remainder):
            found = premises.memo[self, Remainder] = Remainder(premises, self.shapes)
        return found

    def _clinic(self, premises: Premises) -> bytes:
        names = [name for tile in premises.clinic.tiles.values() for name in (tile.kind, *tile.fittings)]
        names += [f"offers {name}" for ward in premises.surgeries.values() for name in ward.treatments]
        general = premises.features(self.remainder(premises).empty if self.shapes else frozenset())
        packed = premises.memo[self] = _packed(general) + self._named("tiles", [(n, 1) for n in names])
        return packed


class Observation:
    """One position, which can also be looked at with another clinic and less money, before any is built."""

    __slots__ = (
        "_cash",
        "_census",
        "_features",
        "_fixed",
        "_kerbside",
        "_parked",
        "_points",
        "_queues",
        "_rounds",
        "_savings",
    )

    def __init__(self, features: Features, table: Table, savings: int, building: bool) -> None:
        self._features, self._census, piles = features, features.census(table), table.piles
        self._cash, self._savings = known(table.accounts["money"]), savings
        counters = tuple([(name, known(n)) for name, n in table.counters.items() if n])
        tracks = tuple([table.tracks.get(name, ()) for name in features._tracks])
        self._fixed = b"".join(
            (
                features._game,
                features._clock(table.round, table.done, building, counters, tracks),
                features._bag(piles.get(PATIENTS.name, ())),
                features._university(piles.get(UNIVERSITY.name, ()), piles.get(DOCTORS.name, ())),
                features._pieces("pieces", self._census.named),
            )
        )
        actions = features.rules.number(PER_ROUND) if features.shapes else 1
        self._rounds = features.until + 1 - table.round - (len(table.done) - building / 2) / actions
        self._queues = tuple([piles.get(name, ()) for name in features._piles])
        taken = [spot for car in table.cars for spot in car.spots]
        self._parked, self._kerbside = len(taken), sum([len(spot) == 2 for spot in taken])
        popularity, time = known(table.accounts["popularity"]), known(table.accounts["time"])
        self._points = popularity + self._census.score - time / features.pace

    def points(self, premises: Premises) -> float:
        """Popularity, time, staff and tiles, as the final score would count them."""
        return self._points + premises.score

    def banked(self, premises: Premises, price: int = 0) -> float:
        """The part of the position's worth that is not left to the network."""
        savings = min(self._savings - price, _CASH_THAT_COUNTS)
        points = self._points + premises.score + savings / self._features.price - self._census.threat
        lost = premises.unserved
        if self._features.shapes:
            card = self._features.remainder(premises)
            points, lost = points + card.points(self._rounds), card.unserved
        if lost:
            points -= sum(
                (_UNSERVED + who.level) * n for (_, who), n in self._census.roll if who.service in lost
            )
        return points

    def can_park(self, premises: Premises) -> bool:
        return self._kerbside <= premises.streets

    def row(self, premises: Premises, price: int = 0) -> bytes:
        features, census, savings = self._features, self._census, self._savings - price
        savings = savings if savings >= 0 else savings % features.price
        spots, streets = premises.streets + premises.lots - self._parked, premises.streets - self._kerbside
        clinic = premises.memo.get(features) or features._clinic(premises)
        assert isinstance(clinic, bytes)
        card = _NO_CARD
        if features.shapes:
            card = _packed(features.remainder(premises).features(self._rounds, spots, self._cash - price))
        return b"".join(
            (
                self._fixed,
                features._purse(self._cash - price, savings, spots, streets),
                features._people(census.roll, premises.services, premises.seats, premises.helpers),
                features._other(tuple(premises.surgeries.values()) if census.present else (), census.present),
                features._notepad(self._queues, premises.services),
                clinic,
                card,
            )
        )
