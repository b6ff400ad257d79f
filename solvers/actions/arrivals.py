"""One schedule and one party from the notepad, chosen by unknowns, with the points and spots they need."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from clinic_solver.model.base.admit import GATES, QUEUE_POINTS, waiting
from clinic_solver.model.base.build import COMPONENTS
from clinic_solver.model.base.people import WAITING
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
    any_of,
    equal,
    implies,
    known,
    low,
    not_,
    total,
    within,
)
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import PRE_ADMISSIONS
from clinic_solver.model.symbolic.clinic import Piece
from clinic_solver.model.symbolic.formula import (
    Formula,
    keep_to,
)

from .admissions import Admissions, Party, Ticket
from .openings import Opening
from .schedules import Schedule
from .slots import Slots
from .variables import Builds


def gates(builds: Builds) -> list[Num]:
    """Entrances and helipads by each stage."""
    today = known(builds.table.scene()[GATES])
    kinds = [kind for kind in builds.rules.tiles.values() if kind.gate and kind.site is not Site.FITTING]
    free, most = (
        sum(count(kind) for kind in kinds) for count in (lambda k: builds.free[k.name], builds.most)
    )
    cheapest = min((builds.price(p.kind, p.space.floor) for p in builds.so_far if p.kind in kinds), default=0)
    most = min(most, free + max(builds.money, 0) // cheapest) if cheapest else most
    each = 99 if any(kind.bonus for kind in kinds) else builds.rules.number(COMPONENTS)
    return [
        today
        + within(builds.everywhere(lambda kind: kind in kinds, stage), free, min(most, free + each * stage))
        for stage in range(builds.actions + 1)
    ]


def queue_points(builds: Builds, count: Num) -> Num:
    return builds.table.scene(None, None, {GATES: count})[QUEUE_POINTS]


class Arrivals:
    def __init__(
        self, opening: Opening, rooms: Slots, schedules: Sequence[Schedule], admissions: Admissions
    ) -> None:
        self.opening, self.rooms, self.builds, self.admissions = opening, rooms, rooms.builds, admissions
        self.formula = formula = Formula(rooms.formula.budget)
        self.schedules = dict(zip(schedules, formula.choice(len(schedules)), strict=True))
        plans = {schedule.admits for schedule in schedules}
        held = {party: [t for t in own if t.actions in plans] for party, own in admissions.tickets.items()}
        self._held = {party: own for party, own in held.items() if (own or not party) and self._fits(party)}
        self.parties = dict(zip(self._held, formula.choice(len(self._held)), strict=True))
        tickets = dict.fromkeys(ticket for own in self._held.values() for ticket in own)
        self.tickets = {ticket: formula.flag() for ticket in tickets}
        self._members = {party: admissions.notepad.members(party) for party in self.parties}
        self._tickets_held()
        self._dear_parties_need_dear_tickets()
        self._builds_taken()
        self._points_suffice()
        self._cars_parked()

    def _fits(self, party: Party) -> bool:
        table, members = self.opening.table, self.admissions.notepad.members(party)
        services = Counter(who.service for place, who in members.elements() if place == PRE_ADMISSIONS)
        return all(waiting(table, s) + n <= table.rules.number(WAITING) for s, n in services.items())

    def by_schedule(self, read: Callable[[Schedule], int]) -> Num:
        return self.formula.chosen((flag, read(schedule)) for schedule, flag in self.schedules.items())

    def _any(self, wanted: Callable[[Schedule], object]) -> Num:
        return self.by_schedule(lambda schedule: int(bool(wanted(schedule))))

    def numbers(self, read: Callable[[Table], dict[str, Num]]) -> dict[str, Num]:
        """Accounts, counters or tallies once the actions are over, builds aside."""
        names = dict.fromkeys(name for schedule in self.schedules for name in read(schedule.table))
        return {name: self.by_schedule(lambda s: known(read(s.table).get(name, 0))) for name in names}  # noqa: B023

    def people(self) -> dict[tuple[Place, Person], Num]:
        """Who is where once the actions are over. Pre-admissions keeps within its capacity."""
        groups = {
            (place, who): 0
            for s in self.schedules
            for place, crowd in s.table.people.items()
            for who in crowd
        }
        found: dict[tuple[Place, Person], Num] = {}
        for place, who in {**groups, **{group: 0 for own in self._members.values() for group in own}}:
            staff = self.by_schedule(lambda s: known(s.table.people.get(place, {}).get(who, 0)))  # noqa: B023
            admitted = self.formula.chosen((f, self._members[p][place, who]) for p, f in self.parties.items())
            found[place, who] = staff + admitted
        table = self.opening.table
        for service in table.rules.services:
            queue = total(
                n for (place, who), n in found.items() if (place, who.service) == (PRE_ADMISSIONS, service)
            )
            self.formula.require(queue <= max(table.rules.number(WAITING), waiting(table, service)))
        return found

    def _tickets_held(self) -> None:
        """A party comes in on one of its tickets, whose Admits are the schedule's."""
        self.formula.require(equal(total(self.tickets.values()) + self.parties[0], 1))
        for party, flag in self.parties.items():
            keep_to(self.formula.budget)
            if party:
                self.formula.require(flag <= total(self.tickets[ticket] for ticket in self._held[party]))
        for plan in {ticket.actions: 0 for ticket in self.tickets}:
            used = total(flag for ticket, flag in self.tickets.items() if ticket.actions == plan)
            self.formula.require(used <= self._any(lambda schedule: schedule.admits == plan))  # noqa: B023

    def _dear_parties_need_dear_tickets(self) -> None:
        """What follows from the tickets held, summed so that the linear relaxation sees it."""
        prices: list[Callable[[Ticket], int]] = [lambda t: sum(t.points), lambda t: len(t.actions)]
        for price in prices:
            least = {party: min(map(price, own)) for party, own in self._held.items() if party}
            for level in sorted(set(least.values())):
                dear = total(self.parties[party] for party, paid in least.items() if paid >= level)
                self.formula.require(dear <= total(f for t, f in self.tickets.items() if price(t) >= level))

    def _builds_taken(self) -> None:
        """The schedule has the Build actions that are used, and the new rooms that its deeds rely on."""
        for stage, taken in enumerate(self.builds.taken, 1):
            self.formula.require(equal(taken, self._any(lambda s: len(s.builds) >= stage)))  # noqa: B023
        for need in sorted({need for schedule in self.schedules for need in schedule.needed}):
            slot, stage, stands = need
            room = self.rooms.all[slot]
            there = any_of(
                (at > 0) & (self.builds.so_far[Piece(room.variant.kind, s)][stage] > 0)
                for s, at in room.at.items()
            )
            relied_on = self._any(lambda schedule: need in schedule.needed)  # noqa: B023
            self.formula.require(implies(relied_on > 0, there if stands else not_(there)))

    def _points_suffice(self) -> None:
        """Each Admit spends no more queue points than the gates built before it give."""
        points = [queue_points(self.builds, count) for count in gates(self.builds)]
        for action in sorted({action for schedule in self.schedules for action in schedule.admits}):
            shifts = [
                (flag, t.points[t.actions.index(action)])
                for t, flag in self.tickets.items()
                if action in t.actions
            ]
            spent = self.formula.chosen([(0, 0), *shifts]) + self.by_schedule(lambda s: s.points[action])  # noqa: B023
            built = self.by_schedule(lambda schedule: schedule.stage(action))  # noqa: B023
            for stage, most in enumerate(points):
                self.formula.require(implies(built <= stage, spent <= most))
            idle = 1 - self._any(lambda schedule: action in schedule.admits)  # noqa: B023
            self.formula.require(
                spent + int(low(points[0])) * idle <= points[-1]
            )  # for the linear relaxation

    def _cars_parked(self) -> None:
        """Whoever comes before a Build action parks on a spot that is there by then, and stays there."""
        spots = self.builds.parking
        admitted = self.formula.chosen(
            (flag, self.admissions.spots(party)) for party, flag in self.parties.items()
        )
        self.formula.require(self.by_schedule(lambda schedule: schedule.cars) + admitted <= spots[-1])
        for stage, room in enumerate(spots[:-1]):
            early = self.by_schedule(lambda s: s.spots[s.builds[stage]] if s.builds[stage:] else 0)  # noqa: B023
            self.formula.require(early <= room)
            for plan in sorted({schedule.admits for schedule in self.schedules}):
                for over in range(1, len(plan) + 1):
                    before = self._any(lambda s: s.admits == plan and s.stage(plan[over - 1]) <= stage)  # noqa: B023
                    cars = [
                        (flag, sum(t.spots[:over])) for t, flag in self.tickets.items() if t.actions == plan
                    ]
                    came = admitted if over == len(plan) else self.formula.chosen([(0, 0), *cars])
                    self.formula.require(implies(before > 0, early + came <= room))

    def spells(self, value: Callable[[Num], int]) -> Cond:
        """The condition that the same people come, to the same effect, in whatever order."""
        effect: Hashable = self.chosen(value)[0].effect
        alike = total(flag for schedule, flag in self.schedules.items() if schedule.effect == effect)
        return (alike > 0) & (next(flag for flag in self.parties.values() if value(flag)) > 0)

    def chosen(self, value: Callable[[Num], int]) -> tuple[Schedule, dict[int, list[Decision]]]:
        """The schedule, and what each Admit does on the notepad."""
        schedule = next(schedule for schedule, flag in self.schedules.items() if value(flag))
        party = next(party for party, flag in self.parties.items() if value(flag))
        ticket: Ticket | None = next((t for t, flag in self.tickets.items() if value(flag)), None)
        if ticket is None:
            return schedule, {}
        return schedule, dict(zip(ticket.actions, self.admissions.decisions(party, ticket), strict=True))
