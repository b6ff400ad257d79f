"""What the names in a question mean to the master problem: the end of the round, in the finished clinic."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from clinic_solver.model.base.parking import CARS_LEFT_BEHIND, cars_due
from clinic_solver.model.declarations.procedures import Quantity
from clinic_solver.model.expressions.clinic_functions import CLINIC_FUNCTIONS, clinic_arguments
from clinic_solver.model.expressions.language import Value
from clinic_solver.model.expressions.measures import MEASURES, NARROWED, subject
from clinic_solver.model.expressions.quantities import (
    Quantities,
    components_called,
    identifier,
    off_the_board,
)
from clinic_solver.model.expressions.terms import Num, either, total
from clinic_solver.model.state.board import Space
from clinic_solver.model.text.names import Names

from .master_table import MasterTable
from .opaque import Opaque


class MasterQuantities(Quantities):
    """Raises `Uncovered` for what it cannot state, which the master problem then leaves free."""

    table: MasterTable

    def __init__(self, table: MasterTable) -> None:
        super().__init__(table)
        self.measures = table.slot_survey.builds.measures
        self.names_a_place = False

    def _parking_spots(self) -> Num:
        table, start = self.table, self.table.slot_survey.builds.table
        spare = sum(len(car.spots) for car in start.cars) - sum(w * n for w, n in cars_due(start).items())
        cars = total(n * table.rules.people[person.kind].spots for _, person, n in table.everyone())
        cars += table.scene()[CARS_LEFT_BEHIND] + spare
        return self.measures.parking.streets() + self.measures.parking.lots() - cars

    def name(self, name: str) -> Value:
        measures = self.measures
        own: dict[str, Callable[[], Value]] = {
            "working_rooms": self.table.clinic_score.working_rooms,
            "card_met": lambda: measures.card_met > 0,
            "walking": lambda: total(measures.walks().values()),
            "reachable": measures.reachable,
            "upkeep": measures.upkeep,
            "parking_spots": self._parking_spots,
            "fee_bonus": measures.fee_bonus,
        }
        if name in own:
            return own[name]()
        if name in MEASURES:
            raise Opaque
        for quantity in (q for q in self.table.rules.all(Quantity) if identifier(q.name) == name):
            try:
                with self.table.guarding(quantity.read):
                    return super().name(name)
            except TypeError:  # it needs a known number
                raise Opaque from None
        return super().name(name)

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        rules = self.table.rules
        if name in NARROWED:
            narrowed = (
                self.table.clinic_score.working_rooms if name == "working_rooms" else self.measures.fee_bonus
            )
            return narrowed(subject(rules, name, args, keywords))
        if name in CLINIC_FUNCTIONS:
            self.names_a_place = True
            read: Callable[..., Value] = getattr(self.measures, name)
            return read(**clinic_arguments(rules, name, args, keywords))
        return super().call(name, args, keywords)

    def count(self, what: str, floor: int | None = None, at: str | None = None) -> Num:
        table, names = self.table, Names(self.table.rules)
        if off_the_board(table.rules, what, at):
            raise Opaque
        kinds, where = components_called(names, what), None if at is None else names.place(at)
        self.names_a_place |= isinstance(where, Space)
        if kinds is not None:
            return self.measures.count(kinds, floor, where)
        if floor is None and not isinstance(where, Space):
            return super().count(what, floor, at)
        person, _ = names.people(what)
        return total(
            either(
                total(f for s, f in room.at.items() if floor in (None, s.floor) and where in (None, s)) > 0,
                total(n for who, n in table.at(slot).items() if who.answers_to(person)),
            )
            for slot, room in table.slot_survey.prospects.all.items()
        )
