"""A rough, fast copy of a game in progress, on which a search can try thousands of agendas.

It knows the base game's round. What expansions add, it has from `probes` or misses. Popularity is
bought with all income at first, and given back when a later round turns out to need the cash.
"""

from __future__ import annotations

from collections.abc import Iterable

from clinic_solver.model.base import actions as action_rules
from clinic_solver.model.base.accounts import POPULARITY_FLOOR
from clinic_solver.model.base.admit import GATES, QUEUE_POINTS
from clinic_solver.model.base.bags import DOCTORS, PATIENTS
from clinic_solver.model.base.build import BOUGHT, COMPONENTS, ONE_A_ROUND
from clinic_solver.model.base.business import DEBT, ORDERLY_DISCOUNT, SAVING
from clinic_solver.model.base.care import NURSE
from clinic_solver.model.base.facts import LISTED, PERSON, SERVICE
from clinic_solver.model.base.hire import HIRE_PRICE, SLOTS, space_price, university
from clinic_solver.model.base.notepad import RETURNS, pile_name, row_length, rows
from clinic_solver.model.base.people import WAITING
from clinic_solver.model.base.scoring import TIME_PER_POINT
from clinic_solver.model.base.specials import TRIAGE
from clinic_solver.model.declarations.kinds import PersonKind
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space, Street
from clinic_solver.model.state.pieces import RED, Person
from clinic_solver.model.state.position import PRE_ADMISSIONS

from .agenda import Orders
from .plots import Estate
from .probes import Change, Fate, Lazy, deaths, fate, markets, standing_income
from .staffing import Staffing


class Lore:
    """The numbers of one game, as a sketch needs them."""

    def __init__(self, table: Table, until: int, estate: Estate) -> None:
        self.rules = rules = table.rules
        self.estate, self.until = estate, until
        self.uses: Lazy[Person, tuple[float, float]] = Lazy(lambda who: _use(rules.people[who.kind], who))
        self.markets = markets(table, until)
        self.deaths = deaths(table)
        self.standing = standing_income(table)
        self.zones: Lazy[tuple[str, Person], Fate] = Lazy(lambda key: fate(rules, table.clinic, *key))
        self.staff = {kind: known(table.count(kind)) for kind in rules.people}
        self.spaces = len(university(table))
        self.prices = [rules.number(space_price(index)) for index in range(self.spaces)]
        self.rows = rows(rules)
        self.lengths = [row_length(rules, name) for name in self.rows]
        self.returns = [bool(Scene(rules, {SERVICE: name})[RETURNS]) for name in self.rows]
        self.takes = [rules.services[name].takes for name in self.rows]
        self.admitted: Lazy[tuple[Person, int], Person] = Lazy(
            lambda key: key[0] if self.takes[key[1]] else key[0]._replace(service=self.rows[key[1]])
        )
        self.points: Lazy[int, int] = Lazy(lambda gates: known(Scene(rules, {GATES: gates})[QUEUE_POINTS]))
        self.tuition: Lazy[tuple[str, int], int] = Lazy(
            lambda key: known(Scene(rules, {PERSON: key[0], LISTED: self.prices[key[1]]})[HIRE_PRICE])
        )
        number = rules.number
        self.actions, self.repeats = number(action_rules.PER_ROUND), number(action_rules.REPEATS)
        self.components, self.one_a_round, self.slots = number(COMPONENTS), number(ONE_A_ROUND), number(SLOTS)
        self.waiting, self.saving, self.debt = number(WAITING), number(SAVING), number(DEBT)
        self.triage, self.time_per_point = number(TRIAGE), number(TIME_PER_POINT)
        self.discount_all = rules.reading(ORDERLY_DISCOUNT) == "all-expenses"
        self.floored = rules.reading(POPULARITY_FLOOR) == "zero"


def _use(kind: PersonKind, person: Person) -> tuple[float, float]:
    """Points that someone is likely to bring in: once, and in each round. A rough guess."""
    if kind.role == "patient":
        return 2 + 2 * person.level, 0
    return 0, 0.85 if kind.doctor else 0.7 * (person == NURSE)


def _pieces(table: Table, pile: str) -> list[Person]:
    return [piece for piece in table.piles.get(pile, ()) if piece]


class Sketch:
    def __init__(self, lore: Lore, table: Table) -> None:
        """`table` stands at Actions or at Move."""
        self.lore = lore
        self.round = table.round
        self.plot = lore.estate.plot(table.clinic)
        self.money, self.popularity, self.time = (
            known(table.accounts[n]) for n in ("money", "popularity", "time")
        )
        self.people = [(place, person) for place, person, n in table.everyone() for _ in range(known(n))]
        self.rows = [_pieces(table, pile_name(name))[::-1] for name in lore.rows]  # from the head
        self.bag, self.doctors = _pieces(table, PATIENTS.name), _pieces(table, DOCTORS.name)
        self.university = [p if p and lore.rules.people[p.kind].doctor else None for p in university(table)]
        spots = [spot for car in table.cars for spot in car.spots]
        self.kerbside = sum(isinstance(spot, Street) for spot in spots)
        self.in_lots = len(spots) - self.kerbside
        self.pinned = frozenset(spot for spot in spots if isinstance(spot, Street))  # parked before we began
        self.driven_off = 0
        self.tally = {name: known(n) for name, n in (*table.tally.items(), *table.counters.items())}
        self.dead = 0
        offers = lore.markets[self.round][0] if self.round in lore.markets else {}
        self.taken = {  # of offers that are not restocked
            name: max(known(table.count(offer.person.kind)) - lore.staff[offer.person.kind], 0)
            for name, offer in offers.items()
        }
        self.this_round = {group: known(table[counter]) for group, counter in BOUGHT.items()}
        self.bought: tuple[tuple[int, int], ...] = ()  # popularity and its price, by round
        self.done = table.done if table.step == "actions" else ("pass",) * lore.actions
        self.readiness = 0.0  # toward what the question counts
        self.promise = 0.0

    def copy(self) -> Sketch:
        other = object.__new__(Sketch)
        other.__dict__.update(self.__dict__)
        other.people, other.rows = self.people[:], [row[:] for row in self.rows]
        other.bag, other.university = self.bag[:], self.university[:]
        other.tally, other.taken, other.this_round = {**self.tally}, {**self.taken}, {**self.this_round}
        return other

    def same_as(self, other: Sketch) -> bool:
        return self.time == other.time and self.money == other.money and self.__dict__ == other.__dict__

    def record(self, name: str, amount: int) -> None:
        self.tally[name] = self.tally.get(name, 0) + amount

    def afford(self, price: int) -> bool:
        """Whether there is that much cash, once enough popularity has been given back."""
        if self.money < price <= self.money + sum(n * each for n, each in self.bought):
            while self.money < price:
                self.give_back()
        return self.money >= price

    def give_back(self) -> None:
        for at in reversed(range(len(self.bought))):
            n, each = self.bought[at]
            if n:
                self.bought = (*self.bought[:at], (n - 1, each), *self.bought[at + 1 :])
                self.money, self.popularity = self.money + each, self.popularity - 1
                return

    def can_park(self, person: Person) -> bool:
        room = len(self.plot.streets) + self.plot.lots - self.kerbside - self.in_lots
        return room >= self.lore.rules.people[person.kind].spots

    def arrive(self, person: Person, place: Place) -> None:
        width = self.lore.rules.people[person.kind].spots
        off_street = min(width, self.plot.lots - self.in_lots)
        self.in_lots, self.kerbside = self.in_lots + off_street, self.kerbside + width - off_street
        self.people.append((place, person))

    def has_room_for(self, patient: Person) -> bool:
        queue = [p for place, p in self.people if place == PRE_ADMISSIONS and p.service == patient.service]
        return len(queue) < self.lore.waiting

    def make_appointments(self) -> None:
        lore = self.lore
        for index, row in enumerate(self.rows):
            if self.bag and len(row) < lore.lengths[index] and not lore.takes[index]:
                drawn = self.bag.pop(0)
                own = lore.takes.index(drawn.kind) if drawn.kind in lore.takes else index
                (self.rows[own] if len(self.rows[own]) < lore.lengths[own] else self.bag).append(drawn)

    def fate(self, place: Place, person: Person) -> Fate:
        if isinstance(place, str):
            return self.lore.zones[place, person]
        return self.plot.wards[place].furniture.fates[person]

    def finish_round(self, orders: Orders) -> Staffing:
        """Move, Business and Admin."""
        lore, staffing = self.lore, Staffing(self.plot, self.people, orders)
        self.time += max(staffing.time - lore.triage * self.plot.counts.get("triage", 0), 0)
        present, income = staffing.waiting[:], self._undergo(lore.standing)
        for space, _, way in staffing.cares:
            income += way.fee + self._undergo(way.change)
            present += [(space, person) for person in way.change.people]
        self.record("treated", sum(way.counted for _, _, way in staffing.cares))
        self.people, wages, dying = [], 0, 0
        for place, person in present:
            after, wage, _, change = self.fate(place, person)
            wages += wage
            if after is None:
                dying += 1
            elif change is None:
                self.people.append((place, after))
            else:
                income += self._undergo(change)
                self.people += [(place, other) for other in change.people]
        self._do_business(income, wages, present)
        for _ in range(dying):
            self._undergo(lore.deaths[min(self.dead, len(lore.deaths) - 1)])
            self.dead += 1
            self.record("deaths", 1)
        if lore.floored:
            self.popularity = max(self.popularity, 0)
        self._tidy_boards()
        self.round, self.done, self.this_round = self.round + 1, (), {}
        self.promise = self._promise()
        return staffing

    def _undergo(self, change: Change) -> int:
        """Gives the income."""
        _, returned, income, savings, popularity, counters, cars = change
        self.bag += returned
        self.money += savings
        self.popularity += popularity
        for name, n in counters:
            self.record(name, n)
        if cars:
            from_street = min(cars, self.kerbside)
            self.kerbside, self.in_lots = self.kerbside - from_street, self.in_lots - cars + from_street
            self.driven_off += cars
        return income

    def _do_business(self, income: int, wages: int, present: Iterable[tuple[Place, Person]]) -> None:
        lore, plot = self.lore, self.plot
        inside = [(place, person.kind) for place, person in present if isinstance(place, Space)]
        orderlies = sum(
            plot.tiles[place].kind == "supply room" for place, kind in inside if kind == "orderly"
        )
        expenses = wages + plot.upkeep - min(lore.saving * orderlies, plot.upkeep + wages * lore.discount_all)
        self.record("income", income)
        self.record("expenses", expenses)
        if expenses > income:
            self.afford(min(expenses - income, self.money + sum(n * each for n, each in self.bought)))
        self.money += income - expenses
        if self.money < 0:
            self.popularity, self.money = self.popularity + self.money * lore.debt, 0
        price = lore.markets[self.round][1]
        for space in plot.posts:
            bargain = plot.wards[space].furniture.bargain
            if bargain and inside.count((space, "doctor")) >= bargain[0]:
                price = bargain[1]
        bought = max(income - expenses, 0) // price
        self.bought += ((bought, price),)
        self.money, self.popularity = self.money - bought * price, self.popularity + bought

    def _tidy_boards(self) -> None:
        for row, returns in zip(self.rows, self.lore.returns, strict=True):
            if row and returns:
                self.bag.append(row.pop(0))
        spaces = len(self.university)
        stayed = [p if p.colour in (None, RED) else Person(p.kind, p.level + 1) for p in self.university if p]
        gaps = spaces - len(stayed)
        doctors, self.doctors = stayed + self.doctors[:gaps], self.doctors[gaps:]
        doctors.sort(key=lambda p: (p.colour is not None, -p.level, p.kind))
        self.university = [*doctors, *[None] * (spaces - len(doctors))]

    def _promise(self) -> float:
        """A guess at the final score, good only for comparing two sketches of one round."""
        lore, left = self.lore, self.lore.until + 1 - self.round
        people = sum(
            [now + each_round * left for _, who in self.people for now, each_round in [lore.uses[who]]]
        )
        cash = self.money / self.bought[-1][1]
        return self.popularity + cash + people + self.plot.score - self.time / lore.time_per_point

    def score(self) -> int:
        people = sum(self.fate(place, person).score for place, person in self.people)
        return self.popularity + people + self.plot.score - self.time // self.lore.time_per_point
