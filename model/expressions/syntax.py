"""The grammar of the user's expressions: text in, a syntax tree out. Precedence is Python's."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import TypeAlias

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.text.words import plain

MAX_LENGTH = 2000
MAX_DEPTH = 30
MAX_DIGITS = 9

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


@dataclass(frozen=True)
class Constant:
    value: int | bool | str


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Call:
    name: str
    args: tuple[Syntax, ...]
    keywords: tuple[tuple[str, Syntax], ...]


@dataclass(frozen=True)
class Prefixed:
    operator: str
    operand: Syntax


@dataclass(frozen=True)
class Chain:
    """Operators of one precedence in a row. Flat, so that a long sum is not a deep tree."""

    first: Syntax
    rest: tuple[tuple[str, Syntax], ...]


@dataclass(frozen=True)
class Choice:
    then: Syntax
    test: Syntax
    otherwise: Syntax


Syntax: TypeAlias = Constant | Name | Call | Prefixed | Chain | Choice

_TOKEN = re.compile(r""""[^"]*"|'[^']*'|\$?\.?[0-9][\w.]*|[^\W\d]\w*|//|\*\*|[<>=!]=|=[<>]|<>|\S""")
_SYMBOLS = str.maketrans({"\u2264": "<=", "\u2265": ">=", "\u2260": "!=", "\u00d7": "*"})
_RESERVED = {"and", "or", "not", "if", "else", "true", "false", "is", "in", "then"}
_END = ""
_ADVICE = {
    "/": "Use '//', which divides and rounds down.",
    "\u00f7": "Use '//', which divides and rounds down.",
    "%": "For a remainder, write a - a // b * b.",
    **dict.fromkeys(["=", "is"], "Use '==' to compare."),
    **dict.fromkeys(["**", "^"], "There are no powers: write x * x."),
    **dict.fromkeys(["if", "then", "?"], "Write a choice as: x if condition else y."),
    **dict.fromkeys("\"'", "Close the quotation marks."),
    **dict.fromkeys("[]{}", "Use round brackets."),
    "=>": "Use '>=' for at least; for 'a implies b' write: not a or b.",
    "=<": "Use '<='.",
    "<>": "Use '!='.",
    "&": "Use 'and'.",
    "|": "Use 'or'.",
    "!": "Use 'not'.",
    "in": "Write the range as: 1 <= x <= 3.",
    ",": "Join conditions with 'and', or list them one to a line; write numbers without commas.",
}


def tidy(text: str) -> str:
    """The text on one line, with plain quotes and signs."""
    if len(text) > MAX_LENGTH:
        raise ScenarioError(f"the expression is over {MAX_LENGTH} characters long", "Split it into several.")
    for char in text:
        if unicodedata.category(char) == "No":  # plain() would turn 2 squared into 22
            raise ScenarioError(f"cannot read '{char}' in an expression", "Use whole numbers, * and //.")
    return plain(text).translate(_SYMBOLS)


class Parser:
    """Recursive descent over tidy text, noting the names and functions that it meets."""

    def __init__(self, text: str) -> None:
        self.names: set[str] = set()
        self.calls: set[str] = set()
        self._text = text
        self._depth = 0
        tokens: list[str] = []
        for token in _TOKEN.findall(text):
            token = token if token[0] in "\"'" else token.lower()
            if tokens and _is_name(token) and _is_name(tokens[-1]):
                tokens[-1] += "_" + token  # "working rooms" is working_rooms
            else:
                tokens.append(token)
        self._tokens = [_END, _END, *reversed(tokens)]

    def parse(self) -> Syntax:
        if not self._text:
            raise ScenarioError("the expression is empty", "Write one, such as: money >= 10.")
        tree = self._choice()
        self._expect(_END, "Put an operator between two values, and check that the brackets pair up.")
        return tree

    def _take(self, wanted: Container[str]) -> str | None:
        return self._tokens.pop() if self._tokens[-1] in wanted else None

    def _expect(self, token: str, suggestion: str) -> None:
        if self._take([token]) is None:
            raise self._unexpected(suggestion)

    def _fault(self, cause: str, suggestion: str) -> ScenarioError:
        shown = self._text if len(self._text) <= 80 else self._text[:77] + "..."
        return ScenarioError(f"{cause} in {shown!r}", suggestion)

    def _unexpected(self, suggestion: str) -> ScenarioError:
        token = self._tokens[-1]
        found = "end" if token == _END else repr(token[:40])
        return self._fault(f"unexpected {found}", _ADVICE.get(token, suggestion))

    def _nested(self, part: Callable[[], Syntax]) -> Syntax:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise self._fault(f"more than {MAX_DEPTH} levels of nesting", "Write it more simply.")
        tree = part()
        self._depth -= 1
        return tree

    def _chain(self, operators: Container[str], operand: Callable[[], Syntax]) -> Syntax:
        first, rest = operand(), []
        while operator := self._take(operators):
            right = operand()
            if operator == "//" and right == Constant(0):
                raise self._fault("division by zero", "Divide by another number.")
            rest.append((operator, right))
        return Chain(first, tuple(rest)) if rest else first

    def _choice(self) -> Syntax:
        then = self._or()
        if not self._take(["if"]):
            return then
        test = self._or()
        self._expect("else", _ADVICE["if"])
        return Choice(then, test, self._nested(self._choice))

    def _or(self) -> Syntax:
        return self._chain(["or"], self._and)

    def _and(self) -> Syntax:
        return self._chain(["and"], self._not)

    def _not(self) -> Syntax:
        if self._take(["not"]):
            return Prefixed("not", self._nested(self._not))
        return self._chain(COMPARISONS, self._sum)

    def _sum(self) -> Syntax:
        return self._chain(["+", "-"], self._product)

    def _product(self) -> Syntax:
        return self._chain(["*", "//"], self._signed)

    def _signed(self) -> Syntax:
        if sign := self._take(["+", "-"]):
            operand = self._nested(self._signed)
            return Constant(0) if operand == Constant(0) else Prefixed(sign, operand)
        return self._atom()

    def _atom(self) -> Syntax:
        token = self._tokens[-1]
        if self._take(["("]):
            inner = self._nested(self._choice)
            self._expect(")", "Close the bracket.")
            return inner
        if self._take(["true", "false"]):
            return Constant(token == "true")
        if len(token) > 1 and token[0] in "\"'":
            return Constant(self._tokens.pop()[1:-1])
        if re.match(r"\$?\.?[0-9]", token):
            return self._number(self._tokens.pop())
        if not _is_name(token):
            raise self._unexpected("A number, a name or a bracket should come here.")
        self._tokens.pop()
        if self._take(["("]):
            self.calls.add(token)
            return self._call(token)
        self.names.add(token)
        return Name(token)

    def _number(self, token: str) -> Constant:
        digits = token.removeprefix("$")
        if re.fullmatch(r"[0-9]*\.[0-9]*", digits):
            raise self._fault(f"the decimal {token[:40]}", "Use whole numbers: for x * 1.5 write x * 3 // 2.")
        if not re.fullmatch(r"[0-9]+", digits):
            raise self._fault(f"cannot read {token[:40]!r}", "Write a number in digits, and 2x as 2 * x.")
        if len(digits) > MAX_DIGITS:
            raise self._fault("too large a number", f"Use at most {MAX_DIGITS} digits.")
        return Constant(int(digits))

    def _call(self, name: str) -> Call:
        args: list[Syntax] = []
        keywords: dict[str, Syntax] = {}
        while not self._take([")"]):
            if _is_name(self._tokens[-1]) and self._tokens[-2] == "=":
                keyword = self._tokens.pop()
                self._tokens.pop()
                if keyword in keywords:
                    raise self._fault(f"'{keyword}' is given twice", "Keep one.")
                keywords[keyword] = self._nested(self._choice)
            else:
                args.append(self._nested(self._choice))
                if keywords:
                    raise self._fault("an unnamed value follows a named one", "Write it as name=value.")
            if self._tokens[-1] != ")":
                self._expect(",", "Put commas between the values, and close the bracket.")
        return Call(name, tuple(args), tuple(keywords.items()))


def _is_name(token: str) -> bool:
    return (token[:1].isalpha() or token[:1] == "_") and token not in _RESERVED
