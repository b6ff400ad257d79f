"""Calling a rule function from an expression: its arguments, and the expansions that they need.

A parameter's annotation says how it is read. Counts may stay unknown. Anything with a few values
(a colour, a switch, the players) is split into cases, so the rule sees what the referee would see.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any, cast

from clinic_solver.model.base.facts import fitted
from clinic_solver.model.base.treatments import CARE
from clinic_solver.model.catalogue import expansions, outside_pages, rules_for
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument, Piece, RuleFunction
from clinic_solver.model.declarations.kinds import PersonKind, TileKind, Zone
from clinic_solver.model.declarations.points import Fact, Modifier, Point, Scene
from clinic_solver.model.declarations.procedures import Treatment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.referee.decisions import Chooser
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import COLOURS, RED, Person, Tile
from clinic_solver.model.state.position import Clinic, Position
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import key, suggest

from .language import Value, as_condition, as_number
from .scenes import Detached, Given
from .terms import Cond, Condition, Num, any_of, either, equal, high, low, maximum, minimum

_RANGES = {"Count": (0, inf), "Colour": (0, RED), "Piece": (0, RED), "Players": (1, 4), "Slot": (1, 5)}


class _OnUnknowns(Chooser):
    """Takes every default, on a table whose counts may be unknowns."""

    symbolic = True


class _Asked(Detached):
    """A fact that the call does not give has its neutral value. The asker hears which points are read."""

    def __init__(self, asker: Asker, given: Given, **about: Any) -> None:
        super().__init__(asker.rules, given, **about)
        self._asker, self._supplied, self._about = asker, given, about

    def steps(self, point: Point) -> list[tuple[Rule, Num]]:
        self._asker.check(point, self._supplied, **self._about)
        return super().steps(point)


class Asker:
    """The rules for one call. Naming a piece of an expansion that is off switches it on for that call."""

    def __init__(self, rules: Rules, note: Callable[[str], None]) -> None:
        self.rules = rules
        self.note = note
        self.facts: dict[Fact[Any], object] = {}  # from the arguments that pages have added
        self.gaps: list[str] = []

    def _change(self, **changes: Any) -> None:
        used, self.rules = self.rules.used, rules_for(replace(self.rules.game, **changes))
        self.rules.used = used

    def needs(self, page: Expansion) -> None:
        if page not in self.rules.pages:
            self._change(expansions=(*self.rules.game.expansions, page))
            self.note(
                f"{page.title} is not under 'expansions': it was switched on where a function needs it."
            )

    def seat(self, players: int | None) -> None:
        if players is not None:
            self._change(players=players)

    def _look_for(self, text: str, sort: type[TileKind | PersonKind | Zone]) -> None:
        first, _, rest = key(text).partition(" ")
        wanted = {key(text), rest if first in COLOURS else ""}

        def declares(page: Expansion) -> bool:
            return any(key(name) in wanted for kind in page.all(sort) for name in (kind.name, *kind.aliases))

        if not any(map(declares, self.rules.pages)):
            pages = list(filter(declares, expansions()))
            if len(pages) > 1:
                titles = " and ".join(page.title for page in pages)
                raise ScenarioError(f"{titles} each have a {key(text)}", "Add one of them to expansions.")
            for page in pages:
                self.needs(page)

    def person(self, text: str, colour: int = 0) -> Person:
        self._look_for(text, PersonKind)
        person, _ = Names(self.rules).people(text)
        plain = person.colour is not None or not self.rules.people[person.kind].coloured
        return person if plain else person._replace(colour=colour)

    def piece(self, piece: Piece, kind: str) -> Person:
        return Person(kind, piece) if isinstance(piece, int) else self.person(piece)

    def component(self, text: str) -> TileKind:
        if key(text) == "hub":
            return next(kind for kind in self.rules.tiles.values() if kind.service)
        self._look_for(text, TileKind)
        return Names(self.rules).tile(text)

    def tile(self, text: str) -> Tile:
        """Reads 'treatment room, bed'. A fitting alone, such as 'scanner', is in its usual module."""
        first, *rest = [self.component(part) for part in text.split(",")]
        if first.site == "fitting":
            first, rest = self.component(next(iter(first.hosts), "treatment room")), [first, *rest]
        for fitting in rest:
            if fitting.site != "fitting" or (fitting.hosts and first.family not in fitting.hosts):
                raise ScenarioError(f"a {first.name} cannot take a {fitting.name}", "Leave it out.")
        return Tile(first.name, tuple(sorted(fitting.name for fitting in rest)))

    def place(self, text: str) -> str:
        """A zone, or the family of a module."""
        self._look_for(text, Zone)
        zones = {key(name): z.name for z in self.rules.zones.values() for name in (z.name, *z.aliases)}
        if key(text) in zones:
            return zones[key(text)]
        tile = self.tile(text)
        return self.rules.tiles[tile.kind].family

    def supply(self, page: Expansion, argument: Argument, value: Value) -> None:
        """Takes in an argument that a page has added to the function."""
        fact = argument.fact
        if isinstance(value, str):
            used = key(value) != fact.default
        else:
            used = value is not False and high(as_number(value)) > 0
        if used:
            self.needs(page)
        if used and isinstance(value, str) and fact.words:
            value = Names(self.rules).one_of(value, fact.words(self.rules), argument.name)
        if used or argument.means is None:
            self.facts[fact] = argument.means or (value if used else fact.default)

    def scene(self, given: Given | None = None, **about: Any) -> Scene:
        """A scene with these facts and those of the added arguments, and perhaps a `person` or `place`."""
        return _Asked(self, {**self.facts, **(given or {})}, **about)

    def table(self, clinic: Clinic | None = None) -> Table:
        """An empty table, on which a function may run its own page's procedure."""
        return Table(self.rules, Position(money=0, clinic=clinic or Clinic()), _OnUnknowns())

    def check(self, point: Point, given: Given, **about: Any) -> None:
        """Records a gap if an outside rule at this point reads a fact that the function cannot be told."""
        pages, probe = outside_pages(self.rules), Detached(self.rules, given, **about)
        for modifier in (m for page in pages for m in page.all(Modifier) if m.point is point):
            if modifier.when(probe) is not False:
                modifier.applied(probe, 0)
        if any(page.all(Treatment) for page in pages) and CARE in given:
            point.start(probe)
        absent = {fitted(name) for name in self.rules.tiles}  # a fitting that is not named is not there
        for fact in (fact for fact in probe.given if fact not in given and fact not in absent):
            self.gaps.append(f"an outside rule that makes the {point.name} depend on '{fact.name}'")


@dataclass
class Caller:
    """Calls rule functions under one set of rules, and remembers what a reader should be told.

    An argument outside its range counts as the nearest value inside; `strays` says when that happens.
    """

    rules: Rules
    functions: Mapping[str, tuple[Expansion | None, RuleFunction]]  # each with the page that declares it
    strict: bool = False  # a known argument outside its range is an error
    notes: dict[str, None] = field(default_factory=dict)
    strays: list[tuple[Cond, str]] = field(default_factory=list)
    gaps: list[str] = field(
        default_factory=list
    )  # what a result takes for granted, so that it proves nothing

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        _, function = self.functions[name]
        sorts = {word: parameter.sort for word, parameter in function.parameters.items()}
        given = bound(function, args, keywords)
        read = {word: self._read(function, word, sorts[word], value) for word, value in given.items()}
        return self._cases(function, read, [word for word in read if sorts[word] != "Count"])

    def _read(self, function: RuleFunction, word: str, sort: str, value: Value) -> Value:
        where = f"'{word}' of {function.name}"
        if isinstance(value, str) and not key(value):
            raise ScenarioError(f"{where} is empty", f"Write {function.signature}.")
        if sort == "str" or (sort == "Piece" and isinstance(value, str) and key(value) not in COLOURS):
            if not isinstance(value, str):
                raise ScenarioError(f"{where} takes a name in quotes", f"Write {function.signature}.")
            return value
        if isinstance(value, str) and sort in ("bool", "Count") and key(value) not in COLOURS:
            wanted = "true or false" if sort == "bool" else "a number"
            raise ScenarioError(f"{where} takes {wanted}, not '{value[:40]}'", f"Write {function.signature}.")
        if sort == "bool":
            return as_condition(value)
        number, (lo, hi) = as_number(value), _RANGES[sort]
        reach = "white to red" if hi == RED else f"{lo} to {hi}" if hi < inf else f"{lo} upward"
        if self.strict and isinstance(number, int) and not lo <= number <= hi:
            raise ScenarioError(f"{where} cannot be {number}", f"It runs from {reach}.")
        if low(number) < lo or high(number) > hi:
            outside = any_of([number < lo, hi < inf and number > int(hi)])
            self.strays.append((outside, f"{where} runs from {reach}; past an end it counts as that end."))
        return maximum(number if hi == inf else minimum(number, int(hi)), lo)

    def _run(self, function: RuleFunction, given: Mapping[str, Value]) -> Value:
        ask, own = Asker(self.rules, lambda text: self.notes.setdefault(text)), dict(given)
        if home := self.functions[function.name][0]:
            ask.needs(home)
        for added in function.arguments:
            page = next(page for page in (*self.rules.pages, *expansions()) if added in page.all(Argument))
            ask.supply(page, added, own.pop(added.name, cast(Value, added.parameter.default)))
        value: Value = function.run(ask, **own)
        self.gaps += [gap for gap in dict.fromkeys(ask.gaps) if gap not in self.gaps]
        return value

    def _cases(self, function: RuleFunction, given: Mapping[str, Value], finite: list[str]) -> Value:
        word = next((word for word in finite if not isinstance(given[word], int | str)), None)
        if word is None:
            return self._run(function, given)
        unknown = given[word]
        assert not isinstance(unknown, str)
        cases: list[tuple[Cond, int]]
        if isinstance(unknown, Condition):
            cases = [(True, False), (unknown, True)]
        else:
            cases = [(equal(unknown, n), n) for n in range(int(low(unknown)), int(high(unknown)) + 1)]
        result: Num = 0
        for index, (test, value) in enumerate(cases):
            found = as_number(self._cases(function, {**given, word: value}, finite))
            result = either(test, found, result) if index else found
        return result


def bound(function: RuleFunction, args: Sequence[Value], keywords: Mapping[str, Value]) -> dict[str, Value]:
    """Each argument under the name of its parameter."""
    usage = f"Write {function.signature}."
    if len(args) > len(function.keywords):
        raise ScenarioError(f"{function.name} is given too many values", usage)
    given = dict(zip(function.keywords, args, strict=False))
    spellings = {key(word): word for word in function.keywords}
    for written, value in keywords.items():
        if (word := spellings.get(key(written))) is None:
            near = suggest(written, function.keywords)
            raise ScenarioError(
                f"{function.name} has no keyword '{written}'", near if near.startswith("Did") else usage
            )
        if word in given:
            raise ScenarioError(f"{function.name} is given '{word}' twice", usage)
        given[word] = value
    for word, default in function.keywords.items():
        if default is None and word not in given:
            raise ScenarioError(f"{function.name} needs '{word}'", usage)
    return given
