"""The least and the most that a rule can give, over everything that a count of pieces leaves open."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn, TypeVar, cast

from clinic_solver.model.base.facts import LISTED, ROOM
from clinic_solver.model.base.seating import CAPACITY, SEAT, USE
from clinic_solver.model.base.treatments import cure
from clinic_solver.model.declarations.effects import Effect, Most
from clinic_solver.model.declarations.kinds import EVERY, USUAL, Seat
from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.procedures import Deed, Hire, Medic, Rescue, Treatment, Trigger
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Rule, Setting
from clinic_solver.model.expressions.terms import Num, high, low, variable

T = TypeVar("T")
Given = Mapping[Fact[Any], object]
Facts = dict[Fact[Any], object]
Procedure = Trigger | Deed | Treatment | Medic | Rescue | Hire
MOST = 999  # of anything that a table holds


class Opaque(Exception):
    """A rule cannot be read without playing it, so there is no bound."""


class _Undecided(Exception):
    def __init__(self, fact: Fact[Any], options: Sequence[object]) -> None:
        self.fact, self.options = fact, options


class _Anywhere(Scene):
    """A number that is not given is an unknown. Any other fact is tried in each of its values."""

    def fact(self, fact: Fact[T]) -> T:
        if fact not in self.given:
            if fact.words or isinstance(fact.default, bool):
                raise _Undecided(fact, fact.words(self.rules) if fact.words else (False, True))
            self.given[fact] = variable(fact.name, max(fact.lo, -MOST), min(fact.hi, MOST))
        return cast(T, self.given[fact])

    @property
    def survey(self) -> NoReturn:
        raise Opaque("a rule looks at the clinic other than through a fact")

    @property
    def table(self) -> NoReturn:
        raise Opaque("a rule looks at the table other than through a fact")


def cases(rules: Rules, ask: Callable[[Scene], Num], given: Given) -> list[Num]:
    """The value for each way of filling in the facts that are no numbers."""
    try:
        return [ask(_Anywhere(rules, given))]
    except _Undecided as undecided:
        choices = ({**given, undecided.fact: option} for option in undecided.options)
        return [value for choice in choices for value in cases(rules, ask, choice)]
    except TypeError as error:
        raise Opaque("a rule cannot be read on unknown numbers") from error


def span(rules: Rules, point: Point, given: Given) -> range:
    values = cases(rules, lambda x: x[point], given)
    return range(int(min(map(low, values))), int(max(map(high, values))) + 1)


def least_price(rules: Rules, offer: Hire) -> int:
    try:
        return int(min(map(low, cases(rules, offer.price, {}))))
    except Opaque:
        return 0


def seats(rules: Rules, family: str, kinds: set[str]) -> int:
    """The most people of these kinds that one module of a family could hold."""
    own = [seat for seat in rules.all(Seat) if seat.room in (None, family)]

    def held(use: str) -> int:
        usable, limits = [seat for seat in own if seat.use in (use, EVERY)], []
        for name in {seat.name for seat in usable if kinds & set(seat.kinds)}:
            limit = next((s.limit for s in usable if s.name == name and s.limit is not None), 0)
            listed = rules.number(limit) if isinstance(limit, Setting) else limit
            limits.append(span(rules, CAPACITY, {LISTED: listed, SEAT: name, USE: use, ROOM: family})[-1])
        return sum(limits)

    return min(max(map(held, {USUAL, *(seat.use for seat in own)} - {EVERY})), MOST)


def amount(rules: Rules, most: Most) -> int:
    if isinstance(most, Setting):
        return rules.number(most)
    return most if isinstance(most, int) else most(Scene(rules))


def _code(procedure: Procedure) -> tuple[object, Rule]:
    """The Python behind a declaration, or None if it has none, and the rule that it cites."""
    match procedure:
        case Treatment():
            return (None if procedure.outcome is cure else procedure.outcome), procedure.rule
        case Medic():
            return procedure.spend, procedure.rule
        case Hire():
            return None, procedure.rule
        case Deed():
            return procedure.run, procedure.form.rule
        case _:
            return procedure.run, procedure.rule


def declared_effects(rules: Rules) -> dict[Procedure, list[Effect]]:
    """What each procedure may do. The base game's own are written into the relaxation."""
    found: dict[Procedure, list[Effect]] = {}
    for page in rules.pages[1:]:
        for procedure in (d for d in page.declarations if isinstance(d, Procedure)):
            code, rule = _code(procedure)
            if code is None and not isinstance(procedure, Hire):
                continue
            found[procedure] = [e for e in page.all(Effect) if any(it is code or it is rule for it in e.of)]
            if code is not None and not found[procedure]:
                raise Opaque(f"{page.title} does not declare the Effect of its rule '{rule.id}'")
    return found
