"""The shapes that a key's value can have, as JSON Schema."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

Shape: TypeAlias = dict[str, Any]
TEXT: Shape = {"type": "string"}


def whole(least: int | None = None, most: int | None = None) -> Shape:
    limits = {"minimum": least, "maximum": most}
    return {"type": "integer"} | {name: limit for name, limit in limits.items() if limit is not None}


def one_of(words: Iterable[str]) -> Shape:
    return {"enum": list(words)}


def either(*shapes: Shape) -> Shape:
    return {"anyOf": list(shapes)}


def offering(words: Iterable[str]) -> Shape:
    """Editors offer these words, and accept other spellings."""
    return either(one_of(words), TEXT)


def some(item: Shape) -> Shape:
    """One item, or a list."""
    return either(item, {"type": "array", "items": item}, {"type": "null"})


def each(value: Shape) -> Shape:
    """A mapping from any names to such values."""
    return {"type": ["object", "null"], "additionalProperties": value}


TEXTS = some(TEXT)
EXPRESSIONS = some({"type": ["string", "integer", "boolean"]})
