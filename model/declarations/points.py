"""How a number comes about: a named point, the facts it reads, and the modifiers that change it.

Nothing here needs a table. The referee reads facts off the position; the prover supplies them as
unknowns. Both then run the same `Scene.explain`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from math import inf
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast, overload

from clinic_solver.model.expressions.terms import Cond, Num, divide, either, maximum, minimum
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person

from .sources import Reading, Rule, Setting

if TYPE_CHECKING:
    from clinic_solver.model.referee.table import Table
    from clinic_solver.model.state.survey import Room, Survey

    from .rules import Rules

T = TypeVar("T")
_NOBODY = Person("nobody")


@dataclass(frozen=True, eq=False)
class Fact(Generic[T]):
    """One input of a rule: a number in `lo..hi`, a condition, or one of some words (never unknown)."""

    name: str
    default: T  # the neutral value, used when a rule is asked away from any table
    read: Callable[[Scene], T] | None = None  # None: whoever asks the point supplies it
    lo: float = 0
    hi: float = inf
    words: Callable[[Rules], Sequence[str]] | None = None
    counts: str | None = None  # it counts tiles of this kind, each on its own, whatever else is built


@dataclass(frozen=True, eq=False)
class Point:
    """A number that expansions may change, such as a fee or the time for one step."""

    name: str
    rule: Rule
    start: Callable[[Scene], Num]
    least: int | None = 0


class Verb(IntEnum):
    """In the order in which they apply unless a `Meeting` says otherwise."""

    SET = 0
    ADD = 1
    SCALE = 2
    CAP = 3


@dataclass(frozen=True, eq=False)
class Modifier:
    rule: Rule
    point: Point
    verb: Verb
    amount: Callable[[Scene], Num]
    when: Callable[[Scene], Cond]
    over: Callable[[Scene], Num] = lambda _: 1  # a scale is amount / over
    round_up: bool = False

    def applied(self, scene: Scene, value: Num) -> Num:
        amount = self.amount(scene)
        match self.verb:
            case Verb.SET:
                return amount
            case Verb.ADD:
                return value + amount
            case Verb.SCALE:
                sign = -1 if self.round_up else 1
                return sign * divide(sign * value * amount, self.over(scene))
            case Verb.CAP:
                return minimum(value, amount)


class Resolution(StrEnum):
    IN_ORDER = "in order"  # first, then second: of two sets, the second wins
    REVERSED = "reversed"
    BOTH = "both"  # the second set counts as its difference from the point's starting value


@dataclass(frozen=True, eq=False)
class Meeting:
    """What happens when the modifiers of two rules apply at once. `rule` says who decided that."""

    rule: Rule
    point: Point
    first: str  # rule ids, so that neither expansion need import the other
    second: str
    resolutions: tuple[Resolution, ...] = (Resolution.IN_ORDER,)  # one for each option of a Reading

    def resolution(self, rules: Rules) -> Resolution:
        if isinstance(self.rule, Reading):
            return self.resolutions[self.rule.options.index(rules.reading(self.rule))]
        rules.cite(self.rule)
        return self.resolutions[0]


class Scene:
    """What a rule is asked about: perhaps a person, perhaps a place, perhaps a whole table.

    Rules look things up by subscript: `x[setting]`, `x[reading]`, `x[fact]`, `x[point]`.
    """

    def __init__(
        self,
        rules: Rules,
        given: Mapping[Fact[Any], object] | None = None,
        *,
        survey: Survey | None = None,
        table: Table | None = None,
        person: Person | None = None,
        place: Place | None = None,
    ) -> None:
        self.rules = rules
        self.given = dict(given) if given else {}
        self._survey = survey
        self._table = table
        self.person = person or _NOBODY
        self.place = place

    @overload
    def __getitem__(self, name: Setting) -> int: ...
    @overload
    def __getitem__(self, name: Reading) -> str: ...
    @overload
    def __getitem__(self, name: Point) -> Num: ...
    @overload
    def __getitem__(self, name: Fact[T]) -> T: ...
    def __getitem__(self, name: Setting | Reading | Point | Fact[Any]) -> object:
        if isinstance(name, Fact):
            return self.fact(name)
        if isinstance(name, Point):
            return self.steps(name)[-1][1]
        return self.rules.number(name) if isinstance(name, Setting) else self.rules.reading(name)

    def fact(self, fact: Fact[T]) -> T:
        if fact not in self.given:
            self.given[fact] = fact.read(self) if fact.read and self._survey else fact.default
        return cast(T, self.given[fact])

    @property
    def survey(self) -> Survey:
        assert self._survey is not None, "only a Fact may look at the clinic"
        return self._survey

    @property
    def table(self) -> Table:
        assert self._table is not None, "only a Fact may look at the table"
        return self._table

    @property
    def room(self) -> Room | None:
        return self.survey.rooms.get(self.place) if isinstance(self.place, Space) else None

    def steps(self, point: Point) -> list[tuple[Rule, Num]]:
        """The value at the start and after each rule that changes it."""
        start = value = point.start(self)
        steps: list[tuple[Rule, Num]] = [(point.rule, start)]
        modifiers = self.rules.modifiers(point)
        guards = {m: holds for m in modifiers if (holds := m.when(self)) is not False} if modifiers else {}
        for modifier, as_difference in self.rules.in_order(point, list(guards)) if guards else ():
            changed = modifier.applied(self, value)
            if as_difference:
                changed = value + changed - start
            value = either(guards[modifier], changed, value)
            self.rules.cite(modifier.rule)
            steps.append((modifier.rule, value))
        if point.least is not None and not (isinstance(value, int) and value >= point.least):
            steps[-1] = (steps[-1][0], maximum(value, point.least))
        return steps

    def explain(self, point: Point) -> list[tuple[Rule, Num]]:
        """What each rule adds to the value."""
        if len(steps := self.steps(point)) == 1:
            return steps
        before: list[Num] = [0, *(value for _, value in steps)]
        return [(rule, value - last) for (rule, value), last in zip(steps, before, strict=False)]
