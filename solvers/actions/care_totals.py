"""Totals of patient care that follow from the rules, stated so that CP-SAT need not find them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from math import inf

from clinic_solver.model.base.accounts import PURSE
from clinic_solver.model.base.care import TREAT, needs
from clinic_solver.model.base.seating import uses
from clinic_solver.model.base.treatments import ways_to_treat
from clinic_solver.model.expressions.terms import Num, Number, Product, high, low, total, weighted
from clinic_solver.model.referee.decisions import Answers, Decision
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.survey import Survey

from .subtotals import Subtotals, weights_of


def seats_for(survey: Survey, space: Space, people: Iterable[Person]) -> int:
    """The most of these people that a room holds at once."""
    people = list(people)
    seats = [{s.seat.name: s.limit for p in people if (s := use.sitting(p))} for use in uses(survey, space)]
    return max((sum(limits.values()) for limits in seats), default=0)


class CareTotals:
    def __init__(self, table: Table, subtotals: Subtotals) -> None:
        """Made when Move is over."""
        self.table, self.subtotals, self.formula = table, subtotals, subtotals.formula
        self.moved = {place: dict(crowd) for place, crowd in table.people.items()}
        self._everywhere = {
            person: self.subtotals.restated(total(crowd.get(person, 0) for crowd in self.moved.values()))
            for person in {person: 0 for crowd in self.moved.values() for person in crowd}
        }
        self.given: dict[Decision, Num] = {}
        self.fresh = True  # nobody has been sent on, or changed, before their room's turn

    def note(self, answers: Answers) -> None:
        self.fresh &= self.given.keys().isdisjoint(answers)
        self.given.update(answers)
        for space in {decision.space: 0 for decision in answers}:
            now, before = self.table.people[space], self.moved.get(space, {})
            self.fresh &= all(n is before.get(person) for person, n in now.items())

    def _pairings(self) -> list[tuple[Counter[Person], Num]]:
        """How often each patient is treated with each team, in whichever room, and whom that keeps busy."""
        table, alike = self.table, dict[Hashable, tuple[Counter[Person], list[Num]]]()
        for space in {decision.space: 0 for decision in self.given}:
            cares = ways_to_treat(table.survey, space, list(self.moved[space]))
            for decision, care in {
                TREAT(who=c.patient, place=space, others=c.staff): c for c in cares
            }.items():
                if decision in self.given:
                    mark = care.patient, care.staff, care.nurses, care.treatment
                    alike.setdefault(mark, (needs(care), []))[1].append(self.given[decision])
        return [(busy, self.subtotals.add(cares, self._most(busy))) for busy, cares in alike.values()]

    def _most(self, busy: Counter[Person]) -> float:
        return min(high(self._everywhere.get(person, 0)) // n for person, n in busy.items() if n)

    def _add_up(self) -> None:
        """No more are treated than there are patients, doctors and nurses for."""
        table, pairings = self.table, self._pairings()
        rooms = {decision.space for decision in self.given}
        for person in {person: 0 for busy, _ in pairings for person in busy}:
            there = self._everywhere.get(person, 0)
            if table.rules.people[person.kind].role == "patient":
                used = self.subtotals.add([n for busy, n in pairings if busy[person]], high(there))
            else:
                used = self.formula.define(total(busy[person] * n for busy, n in pairings), 0, high(there))
            idle = [crowd.get(person, 0) for place, crowd in self.moved.items() if place not in rooms]
            self.formula.require(used + total(idle) <= there)

    def restate(self) -> None:
        """Makes income one unknown, which follows from the subtotals."""
        table = self.table
        if self.fresh:
            self._add_up()
        earned = table.tally.get("income", 0)
        income = self.formula.define(
            self.subtotals.restated(self._by_room(earned)), low(earned), high(earned)
        )
        table.tally["income"] = income
        for totals, name in ((table.accounts, "money"), (table.counters, PURSE.name)):
            totals[name] = self.subtotals.restated(totals.get(name, 0) - earned + income)

    def _by_room(self, income: Num) -> Num:
        """The same sum, with each room's treatments added up before they are multiplied by its bonus."""
        constant, weights = weights_of(income)
        rooms = {n: decision.space for decision, n in self.given.items() if not isinstance(n, int)}
        shares: dict[tuple[Space, Number, int], list[Num]] = {}
        parts: list[tuple[Num, int]] = [(constant, 1)]
        for term, weight in weights.items():
            if isinstance(term, Product) and term.left in rooms:
                plain, slopes = weights_of(term.right)
                parts.append((term.left, plain * weight))
                for bonus, slope in slopes.items():
                    shares.setdefault((rooms[term.left], bonus, slope * weight), []).append(term.left)
            else:
                parts.append((term, weight))
        for (space, bonus, slope), cares in shares.items():
            patients = [
                p for p in self.moved.get(space, ()) if self.table.rules.people[p.kind].role == "patient"
            ]
            most = seats_for(self.table.survey, space, patients) if self.fresh else inf
            treated = self.formula.define(total(cares), 0, most)
            parts.append((treated * bonus, slope))
        return weighted(parts)
