"""Declarations of what expressions may call: a page's own functions, and its arguments to those of others."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, NamedTuple, TypeAlias

from clinic_solver.model.expressions.terms import Num
from clinic_solver.model.state.pieces import COLOURS

from .points import Fact

# A parameter's annotation is one of these, `bool` or `str`.
Count: TypeAlias = Annotated[Num, "Count"]
Colour: TypeAlias = Annotated[int, "Colour"]
Piece: TypeAlias = Annotated[int | str, "Piece"]  # a colour, or the name of a piece
Players: TypeAlias = Annotated[int, "Players"]
Slot: TypeAlias = Annotated[int, "Slot"]  # a space of the university
REQUIRED = inspect.Parameter.empty


class Parameter(NamedTuple):
    sort: str
    default: object = REQUIRED


@dataclass(frozen=True, eq=False)
class Argument:
    """One more argument to a function, which supplies a fact. To use it is to switch its page on."""

    function: str
    name: str
    fact: Fact[Any]
    position: int = 99  # among the function's arguments, from 0; by default, last
    means: object = None  # if given, the argument is true or false, and this is the fact when it is true
    text: str = ""  # added to the function's description

    @property
    def parameter(self) -> Parameter:
        if self.means is not None or isinstance(self.fact.default, bool):
            return Parameter("bool", False)
        return Parameter("str" if self.fact.words else "Count", self.fact.default)


def _sort(annotation: Any) -> str:
    named = annotation if isinstance(annotation, str) else getattr(annotation, "__metadata__", [None])[0]
    return str(named or annotation.__name__).removesuffix(" | None")


@dataclass(frozen=True, eq=False)
class RuleFunction:
    """`run` takes an `Asker` and then its arguments. Its name and its docstring are the function's own."""

    run: Callable[..., Any]
    arguments: tuple[Argument, ...] = ()  # those that pages have added

    @property
    def name(self) -> str:
        return self.run.__name__

    @property
    def description(self) -> str:
        return " ".join(filter(None, [inspect.getdoc(self.run), *(added.text for added in self.arguments)]))

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        own = list(inspect.signature(self.run).parameters.values())[1:]
        listed = [(p.name, Parameter(_sort(p.annotation), p.default)) for p in own]
        for added in self.arguments:
            listed.insert(added.position, (added.name, added.parameter))
        return dict(listed)

    @property
    def keywords(self) -> dict[str, str | None]:
        """Each default as it would be typed; None if it must be given."""
        return {name: _typed_default(parameter) for name, parameter in self.parameters.items()}

    @property
    def signature(self) -> str:
        listed = (name if default is None else f"{name}={default}" for name, default in self.keywords.items())
        return f"{self.name}({', '.join(listed)})"

    def extended(self, arguments: list[Argument]) -> RuleFunction:
        own = (added for added in arguments if added.function == self.name)
        return replace(self, arguments=tuple(sorted(own, key=lambda added: added.position)))


def _typed_default(parameter: Parameter) -> str | None:
    if parameter.default is REQUIRED:
        return None
    if parameter.default is None:
        return "..."
    if parameter.sort == "Colour" and isinstance(parameter.default, int):
        return COLOURS[parameter.default]
    return typed(parameter.default)


def typed(value: object) -> str:
    """A known value as an expression writes it."""
    if isinstance(value, str):
        return f"'{value}'" if '"' in value else f'"{value}"'
    return str(value).lower()
