"""Refusing a written sentence under the rule that really forbids it."""

from __future__ import annotations

from collections.abc import Callable

from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.referee.decisions import Choice, Decision, Form
from clinic_solver.model.referee.table import Table

from ..errors import Illegal


def forbid(table: Table, form: Form, covers: Callable[[Decision], bool], rule: Rule, reason: str) -> None:
    """For sentences that are never on offer, and would otherwise be blamed on the rule of their form."""
    table.choose(Choice((form,), {}, covers, refuse=lambda written: Illegal(rule, reason, written.place)))
