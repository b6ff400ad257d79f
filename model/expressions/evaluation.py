"""Walking a term, and working out its value once its variables are known."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from typing import TypeAlias, assert_never, cast, overload

from .terms import (
    All,
    AtMostZero,
    Cond,
    Condition,
    Either,
    IsZero,
    Largest,
    Not,
    Num,
    Number,
    Product,
    Quotient,
    Sum,
    Variable,
    Within,
)

Term: TypeAlias = Number | Condition
# Every interpreter matches on this union, so mypy names the one that misses a new kind of node.
Node: TypeAlias = (
    Variable | Sum | Product | Quotient | Largest | Either | Within | AtMostZero | IsZero | Not | All
)


def nodes(term: Num | Cond, done: Container[Term] = ()) -> Iterator[Node]:
    """Each node not in `done`, once, after its parts. A loop, since terms can be very deep."""
    seen: set[Term] = set()
    stack: list[tuple[Term, bool]] = [] if isinstance(term, int) else [(term, False)]
    while stack:
        top, opened = stack.pop()
        node = cast("Node", top)
        if opened:
            yield node
        elif node not in seen and node not in done:
            seen.add(node)
            stack.append((node, True))
            parts = reversed(_parts(node))
            stack += [(part, False) for part in parts if not isinstance(part, int) and part not in done]


def variables(term: Num | Cond) -> list[Variable]:
    """The variables of a term, in the order in which they first appear."""
    return [node for node in nodes(term) if isinstance(node, Variable)]


@overload
def evaluate(term: Cond, values: Mapping[Variable, int]) -> bool: ...
@overload
def evaluate(term: Num, values: Mapping[Variable, int]) -> int: ...
def evaluate(term: Num | Cond, values: Mapping[Variable, int]) -> int | bool:
    """The value of a term, given a value for each of its variables."""
    results: dict[Term, int] = {}

    def of(part: Num | Cond) -> int:
        return part if isinstance(part, int) else results[part]

    for node in nodes(term):
        match node:
            case Variable():
                result = values[node]
            case Sum():
                result = node.constant + sum(of(part) * weight for part, weight in node.terms)
            case Product():
                result = of(node.left) * of(node.right)
            case Quotient():
                result = of(node.top) // of(node.bottom) if of(node.bottom) else 0
            case Largest():
                result = max(of(node.left), of(node.right))
            case Either():
                result = of(node.then if of(node.test) else node.otherwise)
            case Within():
                result = of(node.inner)
            case AtMostZero():
                result = of(node.value) <= 0
            case IsZero():
                result = of(node.value) == 0
            case Not():
                result = not of(node.inner)
            case All():
                result = all(of(part) for part in node.parts)
            case _:
                assert_never(node)
        results[node] = result
    return of(term)


def _parts(node: Node) -> tuple[Num | Cond, ...]:
    match node:
        case Variable():
            return ()
        case Sum():
            return tuple([part for part, _ in node.terms])
        case AtMostZero() | IsZero():
            return (node.value,)
        case Not() | Within():
            return (node.inner,)
        case All():
            return node.parts
        case Either():
            return node.test, node.then, node.otherwise
        case Product() | Largest():
            return node.left, node.right
        case Quotient():
            return node.top, node.bottom
        case _:
            assert_never(node)
