"""The rule functions that expressions may call."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .errors import ScenarioError
from .expressions import Value
from .rules import Rules
from .words import suggest


def call_rule(rules: Rules, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
    raise ScenarioError(f"unknown function '{name}'", suggest(name, ["count"]))
