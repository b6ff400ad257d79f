"""What a component costs or scores, by its kind and floor, in whichever form the user's box prints it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from clinic_solver.model.expressions.terms import Num, either, high, total

from .expansion import slug
from .kinds import TileKind
from .sources import ASSUMED, Refinement, Rule, Setting, Source

if TYPE_CHECKING:
    from .rules import Rules

SHORT_LIST = Rule("short-list", "A floor above the end of your list by floor has its last value.", ASSUMED)
_GROUPS = {"hub": "hub", "special": "special module"}  # by colour


class Rate(NamedTuple):
    """The line of a tariff that holds for one kind of component."""

    rule: Rule
    amount: int | tuple[int, ...]  # a list gives the whole value on each floor
    adds_floor: bool

    def on(self, rules: Rules, floor: Num) -> Num:
        rules.cite(self.rule)
        if isinstance(listed := self.amount, int):
            return listed + floor if self.adds_floor else listed
        if high(floor) >= len(listed):
            rules.cite(SHORT_LIST)
        rises = (either(floor >= up, listed[up] - listed[up - 1]) for up in range(1, len(listed)))
        return listed[0] + total(rises)


@dataclass(frozen=True, eq=False)
class Tariff:
    """A family of settings, `NAME.KIND` or `NAME.GROUP`, of which the narrowest that has a value counts."""

    name: str
    text: str  # `{}` stands for the kind or group
    source: Source
    usual: Callable[[TileKind], Setting | None]  # the setting that has our default, if any
    adds_floor: Callable[[TileKind], bool]  # whether a plain number goes up by 1 with each floor
    _refinements: dict[str, Refinement] = field(default_factory=dict)

    def _refinement(self, name: str, words: str) -> Refinement:
        if name not in self._refinements:
            id = f"{self.name}.{slug(name)}"
            self._refinements[name] = Refinement(id, self.text.format(words), self.source)
        return self._refinements[name]

    def settings(self, kind: TileKind) -> Iterator[Rule]:
        """Those that bear on a kind, the narrowest first. None that is wider than its usual one does."""
        groups = {kind.colour: _GROUPS[kind.colour]} if kind.colour in _GROUPS else {}
        names = {kind.name: kind.name, **groups, **({"module": "module"} if kind.module else {})}
        chain = [self._refinement(name, words) for name, words in names.items()]
        if (usual := self.usual(kind)) is None:
            return iter(chain)
        narrower = next((at for at, rule in enumerate(chain) if rule.id == usual.id), 1)
        return iter([*chain[:narrower], usual])

    def rate(self, rules: Rules, kind: TileKind) -> Rate | None:
        return rules.remember((self, kind), lambda: self._rate(rules, kind))

    def _rate(self, rules: Rules, kind: TileKind) -> Rate | None:
        given = rules.game.settings
        for rule in self.settings(kind):
            if isinstance(rule, Setting):
                amount = given.get(rule.id, rule.default)
            elif rule.id in given and all(own.id != rule.id for own in rules.all(Rule)):
                amount = given[rule.id]  # unless an expansion has a rule of its own by that name
            else:
                continue
            assert not isinstance(amount, str)
            return Rate(rule, amount, self.adds_floor(kind))
        return None

    def of(self, rules: Rules, kind: TileKind, floor: Num = 0) -> Num:
        rate = self.rate(rules, kind)
        return rate.on(rules, floor) if rate else 0
