"""What each name in a request means: a measure of the clinic, or something that only play changes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn, cast

from clinic_solver.model.base.parking import cars_due
from clinic_solver.model.base.scoring import ROOM_SCORE
from clinic_solver.model.declarations.kinds import Target
from clinic_solver.model.declarations.procedures import Moment, Quantity
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.clinic_functions import clinic_arguments
from clinic_solver.model.expressions.coverage import ENDLESS, goal_condition
from clinic_solver.model.expressions.language import Value, as_number
from clinic_solver.model.expressions.measures import MEASURES, NARROWED, subject
from clinic_solver.model.expressions.quantities import (
    Quantities,
    components_called,
    count_arguments,
    identifier,
)
from clinic_solver.model.expressions.scenes import Uncovered
from clinic_solver.model.expressions.terms import Cond, Num, variable
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place
from clinic_solver.model.symbolic import probes
from clinic_solver.model.text.names import Names

from .outset import Outset

OF_LAYOUT = ("cost", "build_actions", "layout_score", "working_rooms", "card_met", "money", "expenses")
OF_PLACES = ("works", "can_reach", "travel_time")


class Measure(NamedTuple):
    """A quantity of the layout, narrowed by the arguments of its call."""

    name: str
    about: frozenset[str] = frozenset()  # kinds of component, or a service
    floor: int | None = None
    at: Place | None = None
    arguments: tuple[tuple[str, Any], ...] = ()  # of a function in `OF_PLACES`


class _Unseen:
    """Stands for what building changes. Any use of it raises `Uncovered`, or `TypeError` from arithmetic."""

    def __getattr__(self, name: str) -> NoReturn:
        raise Uncovered("the clinic")

    def __bool__(self) -> NoReturn:
        raise Uncovered("the clinic")

    def __eq__(self, other: object) -> NoReturn:
        raise Uncovered("the clinic")


class _Counts(_Unseen):
    def __init__(self, scope: LayoutScope) -> None:
        self._scope = scope

    def count(self, name: str) -> Num:
        return as_number(self._scope.read(Measure("count", frozenset([name]))))


class _Counting(Table):
    """The people of a table in the finished clinic, of which a rule can see only the counts."""

    @property
    def symbolic(self) -> bool:
        return True

    @property
    def survey(self) -> Any:
        return _Unseen()


def _cars(table: Table) -> int:
    return sum(width * cars for width, cars in cars_due(table).items())


def _other_score(quantities: Quantities) -> Num:
    return as_number(quantities.name("score")) - as_number(quantities.name("layout_score"))


def _people(quantities: Quantities) -> int:
    """Changes whenever anything does that a rule may have read beside the counts of components."""
    table = quantities.table
    accounts = table.accounts["popularity"], table.accounts["time"]
    return hash((*accounts, *table.everyone(), *sorted(table.position().counters.items())))


class LayoutScope:
    """Turns names into measures. The idle table answers for whatever building leaves alone.

    With `any_play`, what play could change is a free unknown instead, which makes the model a relaxation.
    """

    def __init__(self, outset: Outset, any_play: bool) -> None:
        self.outset, self.idle, self.any_play = outset, outset.idle, any_play
        self.of_play: dict[str, Callable[[Quantities], Value]] = {}  # what was read that play may change
        self.gaps: list[str] = []  # what was read that building may change, in a way that is not modelled
        self._values: dict[object, Num | Cond] = {}

    def measure(self, measure: Measure) -> Num | Cond:
        raise NotImplementedError

    def read(self, measure: Measure) -> Num | Cond:
        if measure not in self._values:
            self._values[measure] = self.measure(measure)
        return self._values[measure]

    def _played(self, name: str, read: Callable[[Quantities], Value], value: Value | None = None) -> Value:
        self.of_play[name], value = read, read(self.idle) if value is None else value
        if not self.any_play:
            return value
        free = variable(name, 0, 1) > 0 if isinstance(value, bool) else variable(name, -ENDLESS, ENDLESS)
        return self._values.setdefault(name, free)

    def _counting(self) -> Table:
        table = _Counting.__new__(_Counting)
        vars(table).update(vars(self._final()), clinic=_Counts(self), cars=_Unseen())
        table.accounts["money"] = cast(Num, _Unseen())
        table.tally |= dict.fromkeys(("cost", "expenses", "build actions"), cast(Num, _Unseen()))
        return table

    def _final(self) -> Table:
        table = self.idle.table.copy()
        table.step, table.accounts["score"], table.tally["layout score"] = "end", 0, 0
        return table

    def _scored(self, name: str) -> Num:
        """What the final score has beside the rooms, buildings and card, for the pieces that are added."""
        rules, added = self.outset.rules, list[Num]()
        restated = [ROOM_SCORE, *(target.rule for target in rules.all(Target))]
        for trigger in (t for t in rules.triggers(Moment.SCORE) if t.rule not in restated):
            try:
                trigger.run(table := self._counting() if probes.outside(trigger.run) else self._final())
                added.append(table.accounts["score"] if name == "score" else table.tally["layout score"])
            except (Uncovered, TypeError):
                self.gaps.append(f"the rule {trigger.rule.id}")
        return sum(added)

    def _score(self, name: str) -> Num:
        if (name, "rest") not in self._values:
            rest = self._scored(name)
            if name == "score" and isinstance(rest, int):
                rest = as_number(self._played(name, _other_score, rest))
            elif (
                name == "score"
            ):  # an expansion scores components, so only the people are to stay as they are
                rest += as_number(self._played(name, _people, 0))
            self._values[name, "rest"] = rest
        return as_number(self.read(Measure("layout_score"))) + as_number(self._values[name, "rest"])

    def _declared(self, quantity: Quantity, name: str) -> Value:
        try:
            value = quantity.read(self._counting())
        except (Uncovered, TypeError):
            self.gaps.append(f"the quantity {name}")
            return self.idle.name(name)
        if isinstance(value, int):
            return self._played(name, lambda quantities: quantities.name(name))
        return self._played(name, _people, value)

    def name(self, name: str) -> Value:
        rules = self.outset.rules
        if name in ("score", "layout_score"):
            return self._score(name)
        if name in ("money", "expenses") and self.any_play:
            return self._played(name, lambda quantities: quantities.name(name))
        if name == "parking_spots":
            cars = self._played(name, lambda quantities: _cars(quantities.table))
            return as_number(self.read(Measure(name))) - abs(as_number(cars))
        if name in OF_LAYOUT or name in MEASURES:
            return self.read(Measure(name))
        self.idle.name(name)  # refuses an unknown one
        if name == "goal_met" and (goal := goal_condition(rules)):
            return goal.condition(self)
        for quantity in (q for q in rules.all(Quantity) if identifier(q.name) == name):
            return self._declared(quantity, name)
        return self._played(name, lambda quantities: quantities.name(name))

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        rules = self.outset.rules
        if name in NARROWED:
            return self.read(Measure(name, frozenset([subject(rules, name, args, keywords)])))
        value = self.idle.call(name, args, keywords)
        if name in OF_PLACES:
            arguments = clinic_arguments(rules, name, args, keywords)
            return self.read(Measure(name, arguments=tuple(sorted(arguments.items()))))
        if name != "count":
            return value
        what, floor, at = count_arguments(args, keywords)
        names = Names(rules)
        try:
            kinds = components_called(names, what)
        except ScenarioError:  # the referee has just counted it, so it is something else on the table
            kinds = None
        if kinds is None:
            where = f" at {at}" * (at is not None) + f" on floor {floor}" * (floor is not None)
            return self._played(f"the count of {what}{where}", lambda q: q.call(name, args, keywords))
        return self.read(Measure(name, frozenset(kinds), floor, None if at is None else names.place(at)))
