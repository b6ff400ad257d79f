"""Asking a rule about a scene of which only some facts are known."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import inf
from typing import Any, NoReturn, TypeAlias, TypeVar, cast

from clinic_solver.model.declarations.points import Fact, Modifier, Scene
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import ScenarioError

from .terms import variable

T = TypeVar("T")
Given: TypeAlias = Mapping[Fact[Any], object]


class Uncovered(ScenarioError):
    """A rule or a question reads something that a restatement of the rules does not have.

    `what` names it. A solver catches this and claims less; if none does, the question is refused by name.
    """

    def __init__(self, what: str, suggestion: str = "") -> None:
        super().__init__(f"this command cannot model {what}", suggestion)
        self.what = what


class Detached(Scene):
    """A scene away from any table. It has no clinic, and no person or place unless it is given one."""

    def __init__(self, rules: Rules, given: Given | None = None, **about: Any) -> None:
        super().__init__(rules, given, **about)
        for name in ("person", "place"):
            if name not in about:
                delattr(self, name)

    def __getattr__(self, name: str) -> NoReturn:
        if name in ("person", "place"):
            raise Uncovered(f"a rule that looks at the {name} other than through a Fact")
        raise AttributeError(name)

    @property
    def survey(self) -> NoReturn:
        raise Uncovered("a rule that looks at the clinic other than through a Fact")

    @property
    def table(self) -> NoReturn:
        raise Uncovered("a rule that looks at the table other than through a Fact")


class _Undecided(Exception):
    def __init__(self, fact: Fact[Any], options: Sequence[object]) -> None:
        self.fact, self.options = fact, options


class _AnyScene(Detached):
    """A number that is not given is an unknown. Any other fact stops the rule, to be tried in each value."""

    widest = inf

    def fact(self, fact: Fact[T]) -> T:
        if fact not in self.given:
            if fact.words or isinstance(fact.default, bool):
                raise _Undecided(fact, fact.words(self.rules) if fact.words else (False, True))
            if not isinstance(fact.default, int):
                raise Uncovered(f"the fact '{fact.name}', which does not list its words")
            self.given[fact] = variable(fact.name, max(fact.lo, -self.widest), min(fact.hi, self.widest))
        return cast(T, self.given[fact])


def _branches(
    rules: Rules, ask: Callable[[Scene], T], given: Given, widest: float = inf
) -> Iterator[tuple[Scene, T]]:
    scene = _AnyScene(rules, given)
    scene.widest = widest
    try:
        value = ask(scene)
    except _Undecided as undecided:
        for option in undecided.options:
            yield from _branches(rules, ask, {**given, undecided.fact: option}, widest)
    except TypeError as error:
        raise Uncovered("a rule that needs to know a number, and cannot work on an unknown") from error
    else:
        yield scene, value


def cases(rules: Rules, ask: Callable[[Scene], T], given: Given, widest: float = inf) -> list[T]:
    """A rule's value for each way of filling in the other facts.

    Those that are numbers stay unknowns, within `widest` of zero.
    """
    return [value for _, value in _branches(rules, ask, given, widest)]


def facts_read(rules: Rules, modifier: Modifier) -> set[Fact[Any]]:
    """Every fact that a modifier could read, found by running each of its branches."""

    def ask(scene: Scene) -> object:
        return modifier.when(scene) is not False and modifier.applied(scene, variable("value"))

    return {
        fact for scene, _ in _branches(Rules(rules.game, rules.pages[0]), ask, {}) for fact in scene.given
    }
