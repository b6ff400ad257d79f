"""Several rounds as counts, with no restriction of ours: every legal game is one of its solutions.

It forgets where things stand and which service a patient needs. Gains are taken at
their most and costs at their least, so each quantity is known only on its favourable side.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, reduce

from clinic_solver.model.base import business
from clinic_solver.model.base.accounts import POPULARITY_FLOOR, PURSE
from clinic_solver.model.base.admin import DEATH_PENALTY
from clinic_solver.model.base.facts import employed, working
from clinic_solver.model.base.scoring import time_penalty
from clinic_solver.model.base.specials import RENOWN
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.kinds import Counter
from clinic_solver.model.declarations.procedures import Deed, Medic, Moment, Rescue, Trigger
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.coverage import ENDLESS, Coverage, Loosened, outside_pages
from clinic_solver.model.expressions.language import Value
from clinic_solver.model.expressions.quantities import (
    Quantities,
    components_called,
    count_arguments,
    identifier,
    off_the_board,
)
from clinic_solver.model.expressions.scenes import Uncovered, cases
from clinic_solver.model.expressions.terms import Num, high, implies, known, maximum, minimum, total
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import Position
from clinic_solver.model.text.names import Names

from .arrivals import CountedArrivals
from .care import LABORATORY, CountedCare, Pairing
from .counts import Counts
from .covered import amount
from .ground import CountedGround
from .intervals import MOST, least
from .tiles import SIDES, CountedTiles
from .time import CountedTime
from .wings import limit_wings

Readers = dict[str, Callable[[], Num]]
_QUANTITIES = (
    *("money", "popularity", "time", "score", "layout_score", "income", "expenses", "cost"),
    *("treated", "deaths", "working_rooms", "build_actions", "card_met"),
)


class Relaxation:
    """Expressions read it through `scope`. Raises `Uncovered` if there can be none, or `OutOfTime`."""

    def __init__(
        self,
        rules: Rules,
        position: Position,
        until: int,
        any_deal: bool = False,
        budget: Budget | None = None,
    ) -> None:
        self.rules = rules
        self.counts = counts = Counts(rules, position, until, any_deal, budget or Budget())
        self.tiles = CountedTiles(counts)
        self.ground = CountedGround(counts, self.tiles)
        self.arrivals = CountedArrivals(counts, self.tiles)
        self.care = CountedCare(counts, self.tiles, self.arrivals)
        self._read: dict[object, Value] = {}
        self._orderlies: list[Num] = []  # in supply rooms, in each round
        # An Effect need not mention losses, and those of an outside page may go below zero.
        self._any_loss = any(page.all(Effect) for page in outside_pages(rules))
        self._limit_procedures()
        self.money = counts.at_start(lambda table: table.accounts["money"])
        self.popularity = counts.at_start(lambda table: table.accounts["popularity"])
        self.income: Num = 0
        self.expenses: Num = 0
        if not counts.razes:
            self._park()
        for now in counts.rounds:
            self._do_business(now)
        limit_wings(counts, self.tiles, self.ground)
        counts.budget = Budget()  # what a question adds is little, and must not be cut short
        counters = (identifier(c.name) for c in rules.all(Counter) if not c.each_round)
        coverage = Coverage(quantities={*_QUANTITIES, *counters}, functions={"count"})
        self.scope = Loosened(self if counts.rounds else Quantities(counts.table), coverage, counts.table)

    def _limit_procedures(self) -> None:
        """An expansion's procedure is used no more often than its `Effect` says."""
        counts, care = self.counts, self.care
        for procedure, effect, uses in counts.usages:
            for now, n in uses.items():
                if isinstance(procedure, Rescue):
                    counts.require(n <= care.deaths[now] + care.removed[now])
                elif isinstance(procedure, Deed):
                    counts.require(n <= effect.times * counts.actions[now].get(procedure.action, 1))
                elif isinstance(procedure, Trigger):
                    people = total(m for piece, m in care.at_care[now].items() if piece.kind in effect.per)
                    tiles = total(m for kind, m in self.tiles.held[now].items() if kind.name in effect.per)
                    firings = {Moment.AFTER_ACTION: counts.actions_left(now), Moment.BUILT: MOST}
                    times = firings.get(procedure.moment, 1)
                    counts.require(
                        n <= (times * (people + tiles) if effect.per else max(times, effect.times))
                    )
            if effect.ever is not None:
                spent = sum(known(counts.table[counter]) for counter in effect.counts)
                counts.require(total(uses.values()) <= max(amount(self.rules, effect.ever) - spent, 0))

    def _garden_income(self, now: int) -> Num:
        given = {pairing: n for pairing, n in self.care.given[now].items() if pairing.per_garden}
        if not given:
            return 0

        def beside_hub(pairing: Pairing) -> bool:
            kinds = (kind for kind in self.tiles.kinds if kind.family == pairing.family)
            return pairing.way.where is working and all(kind.needs.hub == "beside" for kind in kinds)

        treated = {
            family: (total(n for p, n in given.items() if p.family == family), self.care.caseload(family))
            for family in sorted({pairing.family for pairing in given})
        }
        views = self.ground.views(now, treated, SIDES - all(map(beside_hub, given)))
        return views * max(pairing.per_garden for pairing in given)

    def _park(self) -> None:
        """At patient care everyone has a car, but someone whom an expansion brings may be yet to come."""
        counts, people, zones = self.counts, self.rules.people, self.rules.zones
        brought = {piece.kind for usage in counts.usages for piece in usage.effect.brings}
        elsewhere: dict[Person, int] = defaultdict(int)  # on a shared board, with no car yet
        for place, crowd in counts.table.people.items():
            for person, n in crowd.items() if isinstance(place, str) and not zones[place].own else ():
                elsewhere[Person(*person[:2])] += known(n)
        for now, present in self.care.at_care.items():
            cars = total(
                (n - elsewhere[piece]) * people[piece.kind].spots
                for piece, n in present.items()
                if piece.kind not in brought
            )
            counts.require(cars <= self.ground.spots(now))

    def _expenses(self, now: int) -> Num:
        """The referee's own bill, on the staff and tiles that the counts show."""
        rules, counts, staff = self.rules, self.counts, self.care.paid[now]
        if now == counts.table.round and counts.table.step == "admin":
            return 0
        wages = total(
            n * rules.number(w)
            for p, n in staff.items()
            if (w := business.by_colour(rules.people[p.kind].wage, p))
        )
        held, upkeep = self.tiles.held[now], self.tiles.upkeep(now)
        self._orderlies.append(orderlies := counts.new(staff[Person("orderly")]))
        supply_rooms = held.get(rules.tiles["supply room"], 0)
        counts.require(orderlies <= self.care.seats("supply room", "orderly") * supply_rooms)
        facts = {business.WAGES: wages, business.TILE_UPKEEP: upkeep, business.ORDERLIES: orderlies}
        facts |= {employed(kind): counts.new(n) for (kind, colour, *_), n in staff.items() if colour is None}
        bills = cases(
            rules,
            lambda x: x[business.UPKEEP] + x[business.OTHER_COSTS] - x[business.DISCOUNT],
            facts,
            ENDLESS,
        )
        return wages + reduce(minimum, bills)

    def _do_business(self, now: int) -> None:
        """Actions are paid from savings, and popularity from what is left of the round's income."""
        rules, counts, care = self.rules, self.counts, self.care
        income = total(n * pairing.fee for pairing, n in care.given[now].items())
        income += self._garden_income(now) + counts.gifts(now, "income")
        expenses = self._expenses(now)
        left = self.money - self.tiles.cost[now] - self.arrivals.paid[now]
        in_hand = counts.gifts(now, "savings", "move") + counts.gifts(now, "income", "move")
        counts.require(left + in_hand >= 0 if counts.actions_left(now) else True)
        saved = counts.gifts(now, "savings", "admin")  # perhaps in time to pay the expenses
        unspent = known(counts.table[PURSE]) * (now == counts.table.round)
        price = least(rules, business.POPULARITY_PRICE, {})
        purse, buys = unspent + income - expenses, counts.new(1)
        bought, unpaid = (
            counts.new(int(max(high(purse), 0)) // price),
            counts.new(int(max(high(expenses), 0))),
        )
        counts.require(implies(buys > 0, bought * price <= purse) & implies(buys <= 0, bought <= 0))
        left += saved + income - expenses + unpaid - bought * price
        counts.require(left >= -unspent)
        # A debt leaves nothing but the gifts, which may have come only after the expenses were due.
        counts.require(implies(unpaid > 0, left <= saved + counts.gifts(now, "income")))
        self.money = left + counts.gifts(now, "savings") - saved
        rescued = total(usage.uses[now] for usage in counts.usages if isinstance(usage.procedure, Rescue))
        penalty = least(rules, DEATH_PENALTY, {})
        lost = unpaid * rules.number(business.DEBT) + penalty * maximum(care.deaths[now] - rescued, 0)
        self.popularity += (
            bought + counts.gifts(now, "popularity") - lost * (rules.reading(POPULARITY_FLOOR) != "zero")
        )
        self.popularity += care.posted[now].get(LABORATORY, 0) * rules.number(RENOWN)
        self.income, self.expenses = self.income + income, self.expenses + expenses

    @cached_property
    def _time(self) -> Num:
        return CountedTime(self.care).lower_bound(self._orderlies)

    @cached_property
    def _layout_score(self) -> Num:
        counts = self.counts
        return self.tiles.score(self.ground.buildings) + total(
            counts.gifts(now, "score") for now in counts.rounds
        )

    def _score(self) -> Num:
        rules, people = self.rules, list[Num]()
        for piece, n in self.care.crowd.items():
            kind = rules.people[piece.kind]
            if worth := business.by_colour(kind.score, piece):
                people.append(n * rules.number(worth) * (-1 if kind.role == "patient" else 1))
        time = time_penalty(rules, maximum(self._time, 0))
        return self.popularity + total(people) + self._layout_score - time

    def _points_as_popularity(self) -> Num:
        """A trigger at final scoring may declare its points as popularity."""
        usages = (u for u in self.counts.usages if getattr(u.procedure, "moment", None) is Moment.SCORE)
        return total(n * amount(self.rules, u.effect.popularity) for u in usages for n in u.uses.values())

    def _slack(self) -> Num:
        return self.counts.new(ENDLESS)

    def _counter(self, counter: Counter) -> Num:
        counts, raised = self.counts, list[Num]()
        for procedure, effect, uses in (usage for usage in counts.usages if counter in usage.effect.counts):
            if isinstance(procedure, Medic) and effect.counts[1:]:
                team = (procedure, Person(procedure.kind, effect.counts.index(counter)))
                raised += [
                    n * p.team.count(team) for given in self.care.given.values() for p, n in given.items()
                ]
            else:
                raised += uses.values()
        declared = any(counter in e.counts for e in counts.declared)
        most = counts.table[counter] + counts.new(total(raised)) if declared else self._slack()
        return most - (self._slack() if self._any_loss else 0)

    def name(self, name: str) -> Value:
        if name not in self._read:
            self._read[name] = self._name(name)
        return self._read[name]

    def _name(self, name: str) -> Value:
        counts, care, tiles = self.counts, self.care, self.tiles
        at_most: Readers = {
            "money": lambda: self.money,
            "popularity": lambda: self.popularity,
            "score": self._score,
            "layout_score": lambda: self._layout_score + self._points_as_popularity(),
        }
        at_least: Readers = {
            "time": lambda: self._time,
            "expenses": lambda: self.expenses,
            "cost": lambda: total(tiles.cost.values()),
        }
        from_zero: Readers = {
            "income": lambda: self.income,
            "treated": lambda: total(
                n * p.way.counted for given in care.given.values() for p, n in given.items()
            ),
            "deaths": lambda: total([*care.deaths.values(), *care.removed.values()]),
            "working_rooms": lambda: total(tiles.rooms),
        }
        if name in at_most:
            solvent = name == "money" and not self._any_loss
            return counts.new(at_most[name]()) if solvent else at_most[name]() - self._slack()
        if name in at_least:
            return at_least[name]() + self._slack()
        if name in from_zero:
            return counts.new(from_zero[name]()) - (self._slack() if self._any_loss else 0)
        if name == "build_actions":
            return total(actions["build"] for actions in counts.actions.values())
        if name == "card_met":
            return tiles.card_met > 0
        return self._counter(next(c for c in self.rules.all(Counter) if identifier(c.name) == name))

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        if (asked := count_arguments(args, keywords)) not in self._read:
            self._read[asked] = self._count_at(*asked)
        return self._read[asked]

    def _count_at(self, what: str, floor: int | None, at: str | None) -> Num:
        names, counts, tiles = Names(self.rules), self.counts, self.tiles
        if off_the_board(self.rules, what, at):
            raise Uncovered("a count of cars, bags or rows")
        if (kinds := components_called(names, what)) is None:
            if isinstance(zone := at and names.place(at), str) and not self.rules.zones[zone].own:
                raise Uncovered(f"a count of those in {zone}")
            asked, _ = names.people(what)
            brought = counts.uses(
                lambda effect: any(p.kind == asked.kind for p in effect.brings), max(counts.rounds, default=0)
            )
            crowd = self.care.crowd.items()
            return counts.new(
                brought + total(n for piece, n in crowd if piece.answers_to(Person(*asked[:2])))
            )
        where = None if at is None else names.place(at)
        floor = where.floor if isinstance(where, Space) else floor
        stacked = {kind for kind, _ in tiles.on}
        return counts.new(
            total(
                tiles.on.get((kind, floor), 0) if floor is not None and kind in stacked else n
                for kind, n in tiles.last.items()
                if kind.name in kinds
            )
        )
