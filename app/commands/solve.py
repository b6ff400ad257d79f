"""clinic solve"""

from __future__ import annotations

from ..results import Result
from .running import File, Json, Repeatable, RulesFile, Save, TimeLimit, respond, searching


def command(
    file: File,
    time_limit: TimeLimit = None,
    save: Save = None,
    repeatable: Repeatable = False,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """The best play from this position: one round, a puzzle, or the rest of the game."""

    def ask() -> Result:
        from ..questions.solve import solve

        with searching(time_limit, repeatable) as budget:
            return solve(file, rules=rules, budget=budget)

    respond([ask], as_json, save)
