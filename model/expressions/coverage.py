"""A proof fails closed: each restatement of the rules says what it covers, and claims less about the rest.

A gap is a phrase that names something uncovered, such as "the function travel_time". While there is
one, `optimal` becomes `feasible`, and `impossible` or `proved` becomes `unknown`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.catalogue import outside_pages as outside_pages
from clinic_solver.model.declarations.points import Fact, Point
from clinic_solver.model.declarations.procedures import Deed, Goal, Medic, Moment, Rescue, Treatment, Trigger
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Reading, Rule
from clinic_solver.model.referee.table import Table

from .clinic_functions import CLINIC_FUNCTIONS
from .language import Expression, Scope, Value, conjuncts, parse
from .measures import NARROWED
from .quantities import Quantities
from .scenes import Uncovered, facts_read
from .syntax import Name
from .terms import variable

POSITION_FUNCTIONS = frozenset({"count", *NARROWED, *CLINIC_FUNCTIONS})  # the others read only the rules
ENDLESS = 10**6  # stands for no limit
_PROCEDURES: tuple[type, ...] = (Trigger, Deed, Treatment, Medic, Rescue)
_WEAKER = {"optimal": "feasible", "impossible": "unknown", "proved": "unknown", "vacuous": "unknown"}


class Named(NamedTuple):
    quantities: frozenset[str]
    functions: frozenset[str]  # only those that read a position


def runs_outside_code(rules: Rules) -> bool:
    """Whether an outside page has a procedure, which may do anything to a table."""
    return any(page.all(sort) for page in outside_pages(rules) for sort in _PROCEDURES)


def goal_condition(rules: Rules) -> Expression | None:
    """What `goal_met` stands for in this game."""
    goal = next((goal for goal in rules.all(Goal) if goal.id == rules.game.goal), None)
    return parse(goal.condition) if goal and goal.condition else None


def conditions_due(rules: Rules, require: Sequence[Expression], until: int) -> tuple[Expression, ...]:
    """What must hold after round `until`. The game's goal is due at its end, and is spelt out in parts."""
    others = [condition for condition in require if condition.tree != Name("goal_met")]
    goal = goal_condition(rules)
    if goal is None or not (until == rules.ask(ROUNDS) or len(others) < len(require)):
        return tuple(dict.fromkeys(require))
    rules.cite(next(found.rule for found in rules.all(Goal) if found.id == rules.game.goal))
    return tuple(dict.fromkeys([*others, *conjuncts(goal)]))


def named(rules: Rules, expressions: Iterable[Expression]) -> Named:
    """What a question reads of a position, with `goal_met` spelt out."""
    asked = list(expressions)
    goal = goal_condition(rules) if any("goal_met" in e.names for e in asked) else None
    asked += [goal] if goal else []
    names = frozenset(name for e in asked for name in e.names if not (goal and name == "goal_met"))
    return Named(names, POSITION_FUNCTIONS.intersection(name for e in asked for name in e.calls))


def read_otherwise(rules: Rules) -> list[Reading]:
    """The structural readings that are not at their defaults."""
    chosen = rules.game.settings
    return [r for r in rules.all(Reading) if r.structural and chosen.get(r.id, r.default) != r.default]


@dataclass(frozen=True, kw_only=True)
class Coverage:
    """What a restatement shows. Whatever it runs of the referee's own code needs no mention."""

    quantities: Collection[str] = ()
    functions: Collection[str] = ()
    # The points that it works out for itself, each with the facts that it supplies there.
    points: Mapping[Point, Collection[Fact[Any]]] = field(default_factory=dict)
    moments: Collection[Moment] = ()  # whose triggers it does not run
    actions: Collection[str] = ()  # whose deeds it does not run
    restates: Collection[
        Rule
    ] = ()  # the triggers, deeds and structural readings that it states in its own way

    def gaps(self, rules: Rules, expressions: Iterable[Expression] = ()) -> tuple[str, ...]:
        """What is on in this game, or is named in these expressions, and is not covered."""
        asked = named(rules, expressions)
        procedures = [
            *(trigger.rule for trigger in rules.all(Trigger) if trigger.moment in self.moments),
            *(deed.form.rule for deed in rules.all(Deed) if deed.action in self.actions),
        ]
        found = [
            *(f"the quantity {name}" for name in sorted(asked.quantities.difference(self.quantities))),
            *(f"the function {name}" for name in sorted(asked.functions.difference(self.functions))),
            *(f"the rule {rule.id}" for rule in procedures if rule not in self.restates),
            *self._modifiers(rules),
            *(f"the reading {rule.id}" for rule in read_otherwise(rules) if rule not in self.restates),
        ]
        return tuple(dict.fromkeys(found))

    def _modifiers(self, rules: Rules) -> Iterator[str]:
        for point, supplied in self.points.items():
            for modifier in rules.modifiers(point):
                try:
                    lacking = sorted(fact.name for fact in facts_read(rules, modifier).difference(supplied))
                except Uncovered as gap:
                    yield f"{modifier.rule.id}, {gap.what}"
                else:
                    yield from (f"the rule {modifier.rule.id}, which reads '{name}'" for name in lacking)


class Loosened:
    """A restatement's scope, in which whatever it does not cover is an unknown that may take any value.

    The model is then a relaxation, so its bound and its `impossible` hold. But only the referee can say
    whether a solution meets the question. `gaps` names what was set free.
    """

    def __init__(self, scope: Scope, coverage: Coverage, start: Table) -> None:
        """`start` is a table without unknowns, on which the referee checks each name and its arguments."""
        self.scope, self.coverage, self.rules, self._referee = scope, coverage, start.rules, Quantities(start)
        self.gaps: list[str] = []
        self._free: dict[object, Value] = {}

    def name(self, name: str) -> Value:
        if name == "goal_met" and (goal := goal_condition(self.rules)):
            self._referee.name(name)  # cites the goal's rule
            return goal.condition(self)
        try:
            if name in self.coverage.quantities:
                return self.scope.name(name)
        except Uncovered:
            pass
        return self._unknown(name, self._referee.name(name), f"the quantity {name}")

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        if name not in POSITION_FUNCTIONS:
            return self._referee.call(name, args, keywords)
        gap = f"the function {name}"
        try:
            if name in self.coverage.functions:
                return self.scope.call(name, args, keywords)
        except Uncovered as part:
            gap = part.what
        today = self._referee.call(name, args, keywords)
        if name in ("floor_of", "adjacent"):  # no play changes the board
            return today
        return self._unknown((name, *args, *sorted(keywords.items())), today, gap)

    def _unknown(self, asked: object, like: Value, gap: str) -> Value:
        if asked not in self._free:
            self.gaps += [gap] * (gap not in self.gaps)
            number = variable(gap, -ENDLESS, ENDLESS)
            self._free[asked] = variable(gap, 0, 1) > 0 if isinstance(like, bool) else number
        return self._free[asked]


def weakened(status: str, gaps: Sequence[str]) -> str:
    """The status that is left of a proof with these gaps."""
    return _WEAKER.get(status, status) if gaps else status


def gap_notes(model: str, gaps: Sequence[str]) -> tuple[str, ...]:
    """The note that goes with a weakened status. `model` is, say, "The layout search"."""
    listed = "; ".join(dict.fromkeys(gaps))
    return (f"{model} does not cover {listed}. So it proves less than it otherwise would.",) * bool(gaps)
