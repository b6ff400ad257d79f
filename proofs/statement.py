"""A claim as conditions: over unknowns for z3, and over plain values for the referee."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import inf, prod
from typing import Protocol

from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.functions import typed
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.calling import Caller
from clinic_solver.model.expressions.claim import Claim, Domain, Sort
from clinic_solver.model.expressions.clinic_functions import CLINIC_FUNCTIONS
from clinic_solver.model.expressions.functions import caller
from clinic_solver.model.expressions.language import Expression, Value
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.terms import Cond, Num, Variable, all_of, any_of, equal, not_, variable
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import COLOURS
from clinic_solver.model.state.position import Position
from clinic_solver.model.text.words import key, suggest

from .division import divides_by_zero

MOST_CASES = 5000
WHOLES = (Sort.CLINIC, Sort.CROWD)  # read through functions, never by name


class Subject(Protocol):
    """What a claim is about beyond numbers: a whole clinic, or the people in a room."""

    functions: Sequence[str]
    names: Sequence[str]

    def name(self, name: str) -> Value: ...

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value: ...


@dataclass
class ClaimScope:
    """Gives an expression its variables and the rule functions, and lists the calls with known results."""

    values: Mapping[str, Value]
    caller: Caller
    subject: Subject | None = None
    calls: dict[str, int] = field(default_factory=dict)

    def name(self, name: str) -> Value:
        found = [own for own in self.values if own == name] or [v for v in self.values if key(v) == key(name)]
        if found and (found[0] == name or name not in COLOURS):
            return self.values[found[0]]
        if self.subject and name in self.subject.names:
            value = self.subject.name(name)
            self.calls |= {name: value} if isinstance(value, int) else {}
            return value
        if name in Quantities(Table(self.caller.rules, Position())).values():
            raise ScenarioError(
                f"'{name}' is the result of a play, and a claim is about the rules",
                "Ask 'clinic solve' to 'require' the opposite: if that is impossible, the claim holds. "
                f"For a free number of that name, write 'for all: {{{name}: 0..}}'.",
            )
        near = suggest(name, self.values)
        hint = f"Declare it: 'for all: {{{name}: 0..}}'; or, if it names a piece, put it in quotes."
        raise ScenarioError(f"unknown variable '{name}'", near if near.startswith("Did") else hint)

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        own = self.subject.functions if self.subject else ()
        if self.subject and name in own:
            value = self.subject.call(name, args, keywords)
        elif name in self.caller.functions:
            value = self.caller.call(name, args, keywords)
        elif name == "count" or name in CLINIC_FUNCTIONS:
            raise ScenarioError(f"{name} reads a clinic", "Declare one: 'for all: {clinic: legal clinic}'.")
        else:
            raise ScenarioError(f"unknown function '{name}'", suggest(name, [*own, *self.caller.functions]))
        if isinstance(value, int) and all(isinstance(v, int | str) for v in (*args, *keywords.values())):
            listed = [*map(written, args), *(f"{word}={written(v)}" for word, v in keywords.items())]
            self.calls[f"{name}({', '.join(listed)})"] = value
        return value


def written(value: object) -> str:
    return value if isinstance(value, str) and value in COLOURS else typed(value)


@dataclass(frozen=True)
class Example:
    """Values for which a claim fails, as the referee found it to."""

    values: Mapping[str, int | str]
    calls: Mapping[str, int]
    rules: Rules
    position: Position
    least: bool = True


def _judge(claim: Claim, scope: ClaimScope) -> tuple[Cond, Cond]:
    given = all_of([condition.condition(scope) for condition in claim.given])
    return given, all_of([statement.condition(scope) for statement in claim.statements])


def _divisions(claim: Claim, scope: ClaimScope) -> Iterator[tuple[Expression, Cond]]:
    """A division counts where everything else that is given holds, or itself divides by zero."""
    faults = {e: divides_by_zero(e, scope) for e in (*claim.given, *claim.statements)}
    for expression, fault in faults.items():
        if fault is not False:
            yield expression, fault & all_of(e.condition(scope) | faults[e] for e in claim.given)


def judged(
    rules: Rules,
    claim: Claim,
    values: Mapping[str, int | str],
    position: Position,
    subject: Subject | None = None,
    whole: str = "",
) -> tuple[Example, bool]:
    """The claim on known values, and whether they break it. `whole` describes the clinic or the crowd."""
    own = {d.name: values[d.name] for d in claim.domains if d.sort not in WHOLES}
    scope = ClaimScope(own, caller(rules), subject)
    given, holds = _judge(claim, scope)
    shown = {d.name: values.get(d.name, whole) for d in claim.domains}
    return Example(shown, scope.calls, rules, position), given is True and holds is False


class Statement:
    """A claim about numbers, under one reading of the rules."""

    def __init__(self, rules: Rules, claim: Claim) -> None:
        self.rules, self.claim = rules, claim
        self.domains = [d for d in claim.domains if d.sort not in WHOLES]
        self.unknowns = {d.name: self.unknown(d) for d in self.domains}
        self.caller = caller(rules, strict=True)
        self.facts: list[Cond] = []  # what makes the unknowns a legal clinic, or a crowd that fits
        self.lemmas: list[tuple[Cond, Cond]] = []  # theorems, as premise and conclusion
        self.divisions: dict[Expression, Cond] = {}  # when each would divide by zero
        self.size: Num = 0  # of that clinic or crowd: a counterexample is least in this first

    def unknown(self, domain: Domain) -> Variable:
        return variable(domain.name, domain.lo, domain.hi)

    def subject(self) -> Subject | None:
        return None

    def conditions(self, budget: Budget) -> tuple[Cond, Cond] | None:
        """That what is given holds; and that, even so, the claim fails. None if time runs out."""
        lists = [domain for domain in self.claim.domains if domain.sort is Sort.LIST]
        if prod(len(domain.choices) for domain in lists) > MOST_CASES:
            cause = f"the lists make more than {MOST_CASES} cases"
            raise ScenarioError(cause, "Use ranges, or split the claim.", line=lists[0].line)
        values: dict[str, Value] = {d.name: self.value(d, self.unknowns[d.name]) for d in self.domains}
        possible: list[Cond] = []
        failing: list[Cond] = []
        for picks in product(*(range(len(domain.choices)) for domain in lists)):
            if possible and budget.spent:
                return None
            chosen = dict(zip(lists, picks, strict=True))
            listed = {domain.name: domain.choices[pick] for domain, pick in chosen.items()}
            scope = ClaimScope(values | listed, self.caller, self.subject())
            given, holds = _judge(self.claim, scope)
            case = all_of(equal(self.unknowns[d.name], n) for d, n in chosen.items())
            for expression, fault in _divisions(self.claim, scope):
                self.divisions[expression] = self.divisions.get(expression, False) | (case & fault)
            possible.append(case & given)
            failing.append(all_of([possible[-1], not_(holds)]))
        return any_of(possible), any_of(failing)

    def value(self, domain: Domain, number: Num) -> Value:
        return number > 0 if domain.sort is Sort.BOOL else number

    def shown(self, model: Mapping[Variable, int]) -> dict[str, int | str]:
        return {d.name: d.shown(model[self.unknowns[d.name]]) for d in self.domains}

    def replay(self, model: Mapping[Variable, int]) -> tuple[Example, bool]:
        """What the referee makes of these values, and whether it agrees that they break the claim."""
        return judged(self.rules, self.claim, self.shown(model), Position())

    def scope(self) -> list[str]:
        """What the verdict covers, a line for each variable."""
        return [f"{domain.name}: {self.reach(domain)}" for domain in self.claim.domains]

    def reach(self, domain: Domain) -> str:
        if domain.sort is Sort.LIST:
            return ", ".join(str(choice).lower() for choice in domain.choices)
        if domain.sort is Sort.BOOL:
            return "false or true"
        lo, hi = (domain.shown(int(end)) if abs(end) < inf else None for end in (domain.lo, domain.hi))
        if lo is None:
            return "every whole number" + ("" if hi is None else f" up to {hi}")
        return f"every whole number from {lo}, with no limit" if hi is None else f"{lo} to {hi}"
