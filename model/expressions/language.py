"""The user's expression language, for `expect`, `require`, `maximize` and claims.

An expression computes with terms, so the same text gives a plain value to the referee and a tree
to the solvers. Every branch is computed, so that a misspelt name is found whatever the values.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise
from typing import Protocol, TypeAlias, TypeVar, assert_never

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.text.words import key

from .syntax import COMPARISONS, Call, Chain, Choice, Constant, Name, Parser, Prefixed, Syntax, tidy
from .terms import Cond, Condition, Num, all_of, any_of, divide, either, equal, maximum, minimum, not_

MAX_RESULT_DIGITS = 60
COLOURS = ("white", "yellow", "orange", "red")
BUILT_IN = ("min", "max", "abs")

Value: TypeAlias = Num | Cond | str
_T = TypeVar("_T")


class Scope(Protocol):
    """What names mean. They arrive in lower case; an unknown one is a `ScenarioError`."""

    def name(self, name: str) -> Value: ...

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value: ...


@dataclass(frozen=True)
class Expression:
    """`names` and `calls` are what a scope must know, so they leave out colours and `BUILT_IN`."""

    text: str
    line: int | None
    file: str | None
    names: frozenset[str]
    calls: frozenset[str]
    tree: Syntax = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def value(self, scope: Scope) -> Value:
        return _located(lambda: _value(self.tree, scope), self.line, self.file)

    def number(self, scope: Scope) -> Num:
        return _located(lambda: as_number(_value(self.tree, scope)), self.line, self.file)

    def condition(self, scope: Scope) -> Cond:
        return _located(lambda: as_condition(_value(self.tree, scope)), self.line, self.file)


def parse(text: str, line: int | None = None, file: str | None = None) -> Expression:
    text = _located(lambda: tidy(text), line, file)
    parser = Parser(text)
    tree = _located(parser.parse, line, file)
    names, calls = frozenset(parser.names).difference(COLOURS), frozenset(parser.calls).difference(BUILT_IN)
    return Expression(text, line, file, names, calls, tree)


def conjuncts(expression: Expression) -> list[Expression]:
    """The parts of `a and b and c`. Anything else, such as `a and b or c`, is one part."""
    tree, texts = expression.tree, expression.text.split(" and ")
    if isinstance(tree, Chain) and tree.rest[0][0] == "and" and len(texts) == len(tree.rest) + 1:
        with suppress(ScenarioError):  # the word was inside brackets or quotation marks
            parts = [parse(text, expression.line, expression.file) for text in texts]
            if [part.tree for part in parts] == [tree.first, *(operand for _, operand in tree.rest)]:
                return parts
    return [expression]


def as_number(value: Value) -> Num:
    """A condition counts 1 or 0, and a colour 0 to 3."""
    if isinstance(value, str):
        if key(value) not in COLOURS:
            raise ScenarioError(
                f"the text {value[:40]!r} stands where a number or a condition is needed",
                f"Write a name without quotation marks, or use a colour: {', '.join(COLOURS)}.",
            )
        return COLOURS.index(key(value))
    return either(value, 1, 0) if isinstance(value, bool | Condition) else value


def as_condition(value: Value) -> Cond:
    """A number holds unless it is 0."""
    return value if isinstance(value, bool | Condition) else not_(equal(as_number(value), 0))


def _located(work: Callable[[], _T], line: int | None, file: str | None) -> _T:
    try:
        return work()
    except OverflowError:
        raise ScenarioError(
            f"a result has more than {MAX_RESULT_DIGITS} digits", "Use smaller numbers.", file=file, line=line
        ) from None
    except ScenarioError as error:
        error.file, error.line = error.file or file, error.line or line
        raise


def _value(tree: Syntax, scope: Scope) -> Value:
    match tree:
        case Constant(value):
            return value
        case Name(name):
            return _named(name, scope)
        case Call(name):
            args = [_value(arg, scope) for arg in tree.args]
            keywords = {keyword: _value(arg, scope) for keyword, arg in tree.keywords}
            return _built_in(name, args, keywords) if name in BUILT_IN else scope.call(name, args, keywords)
        case Prefixed(operator, operand):
            inner = _value(operand, scope)
            if operator == "not":
                return not_(as_condition(inner))
            return -as_number(inner) if operator == "-" else as_number(inner)
        case Chain(first, rest):
            values = [_value(first, scope), *[_value(operand, scope) for _, operand in rest]]
            return _chain([operator for operator, _ in rest], values)
        case Choice(then, test, otherwise):
            return _choose(as_condition(_value(test, scope)), _value(then, scope), _value(otherwise, scope))
        case _:
            assert_never(tree)


def _named(name: str, scope: Scope) -> Value:
    try:
        return scope.name(name)  # first, because a claim may call a variable `red`
    except ScenarioError:
        if name in COLOURS:
            return name
        raise


def _built_in(name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Num:
    numbers = [as_number(arg) for arg in args]
    if name == "abs":
        if keywords or len(numbers) != 1:
            raise ScenarioError("abs takes one number", "Write abs(x).")
        return abs(numbers[0])
    if keywords or len(numbers) < 2:
        raise ScenarioError(f"{name} takes two or more numbers", f"Write {name}(x, y).")
    return reduce(minimum if name == "min" else maximum, numbers)


def _chain(operators: Sequence[str], values: Sequence[Value]) -> Value:
    if operators[0] in ("and", "or"):
        return (all_of if operators[0] == "and" else any_of)([as_condition(value) for value in values])
    if operators[0] in COMPARISONS:
        return all_of([_compare(op, *pair) for op, pair in zip(operators, pairwise(values), strict=True)])
    result = as_number(values[0])
    for operator, value in zip(operators, values[1:], strict=True):
        result = _ARITHMETIC[operator](result, as_number(value))
        if isinstance(result, int) and abs(result) >= 10**MAX_RESULT_DIGITS:
            raise OverflowError
    return result


def _compare(operator: str, left: Value, right: Value) -> Cond:
    if isinstance(left, str) and isinstance(right, str) and operator in ("==", "!="):
        return (key(left) == key(right)) == (operator == "==")
    return _ORDER[operator](as_number(left), as_number(right))


def _choose(test: Cond, then: Value, otherwise: Value) -> Value:
    if isinstance(test, bool):
        return then if test else otherwise
    if isinstance(then, bool | Condition) and isinstance(otherwise, bool | Condition):
        return any_of([all_of([test, then]), all_of([not_(test), otherwise])])
    if any(isinstance(branch, str) and key(branch) not in COLOURS for branch in (then, otherwise)):
        raise ScenarioError(
            "a choice between texts cannot depend on an unknown",
            'Move the choice outside: f("a") if condition else f("b").',
        )
    return either(test, as_number(then), as_number(otherwise))


_ARITHMETIC: dict[str, Callable[[Num, Num], Num]] = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "//": divide,
}
_ORDER: dict[str, Callable[[Num, Num], Cond]] = {
    "<": lambda a, b: a < b,
    "<=": lambda a, b: a <= b,
    ">": lambda a, b: a > b,
    ">=": lambda a, b: a >= b,
    "==": equal,
    "!=": lambda a, b: not_(equal(a, b)),
}
