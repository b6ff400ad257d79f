"""A JSON Schema for editors. It describes the usual spelling; the reader is more forgiving."""

from __future__ import annotations

from .reading.keys import all_keys
from .reading.shapes import Shape


def schema() -> Shape:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A clinic-solver scenario or claim",
        "type": "object",
        "properties": {name: {"description": key.text, **key.schema()} for name, key in all_keys().items()},
        "additionalProperties": False,
    }
