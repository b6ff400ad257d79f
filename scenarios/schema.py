"""A JSON Schema for editors. It describes the usual spelling; the reader is more forgiving."""

from __future__ import annotations

from typing import TypeAlias

from clinic_solver.model.catalogue import all_rules, bundled
from clinic_solver.model.declarations.sources import Reading, Rule, Setting
from clinic_solver.model.state.position import STEPS

from .reading.game import MOST_PLAYERS, all_goals
from .reading.keys import FORMAT, all_keys

Schema: TypeAlias = dict[str, object]
_TEXT: Schema = {"type": "string"}
_SPACE = r"^[A-Da-d][1-3](\.[0-9])?$"


def _whole(least: int, most: int | None = None) -> Schema:
    return {"type": "integer", "minimum": least} | ({} if most is None else {"maximum": most})


def _offering(words: list[str]) -> Schema:
    """Editors offer these words, and accept other spellings."""
    return {"anyOf": [{"enum": words}, _TEXT]}


def _some(item: Schema) -> Schema:
    """One item, or a list."""
    return {"anyOf": [item, {"type": "array", "items": item}, {"type": "null"}]}


def _setting(rule: Rule) -> Schema:
    if isinstance(rule, Reading):
        return {"enum": [*rule.options, *"abc"[: len(rule.options)]], "default": rule.default}
    assert isinstance(rule, Setting)
    return _whole(rule.least, rule.most) | {"default": rule.default}


def _shapes() -> dict[str, Schema]:
    settings = {
        rule.id: {"description": rule.text, **_setting(rule)}
        for rule in all_rules().values()
        if isinstance(rule, Setting | Reading)
    }
    expressions = _some({"type": ["string", "integer", "boolean"]})
    return {
        "format": _whole(1, FORMAT),
        "title": _TEXT,
        "players": _whole(1, MOST_PLAYERS),
        "board": _offering(["4x3", "3x3"]),
        "expansions": _some(_offering([page.name for page in bundled()])),
        "specials": _some(_TEXT),
        "rules": {"type": ["object", "null"], "properties": settings, "additionalProperties": False},
        "round": _whole(1),
        "step": {"enum": list(STEPS)},
        "done": _some({"enum": ["build", "hire", "admit", "pass"]}),
        "money": _whole(0),
        "popularity": {"type": "integer"},
        "time": _whole(0),
        "clinic": {
            "type": "object",
            "propertyNames": {"pattern": _SPACE},
            "additionalProperties": _some(_TEXT),
        },
        "entrances": _some(_TEXT),
        "people": {"type": "object", "additionalProperties": _some(_TEXT)},
        "cars": _some(_TEXT),
        "notepad": {"type": "object", "additionalProperties": _some(_TEXT)},
        "goal": _offering(list(all_goals())),
        "so far": {"type": "object", "additionalProperties": _whole(0)},
        "rivals": {"type": "object"},
        "seed": {"type": "integer"},
        "deal": {"type": "object", "additionalProperties": _some(_TEXT)},
        "require": expressions,
        "maximize": expressions,
        "minimize": expressions,
        "until": {"anyOf": [_whole(1), {"const": "end"}]},
    }


def schema() -> Schema:
    shapes = _shapes()
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A clinic-solver scenario or claim",
        "type": "object",
        "properties": {
            name: {"description": text, **shapes.get(name, {})} for name, text in all_keys().items()
        },
        "additionalProperties": False,
    }
