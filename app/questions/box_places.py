"""Where in the box a player can look a value up."""

from __future__ import annotations

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import Reading, Rule

from ..model.base import BASE

RULEBOOK = "the base rulebook"
# Scoring counts in every answer, upkeep and wages in every round, and prices in every action.
WEIGHTIEST = ("the final scoring table", "the player board", "the main board", "the university", RULEBOOK)
# A reported value cites its reporter, so these say where it is printed. The first name that fits counts.
_REPORTED_ON = {
    "price.university": "the university",
    "price.": "the main board",
    "notepad.": "the main board",
    "stock.": "the rulebook's list of components",
    "laboratory.": "the special module's tile",
    "capacity.laboratory": "the special module's tile",
}


def where_printed(rule: Rule, page: Expansion) -> str:
    """Such as 'the final scoring table'. For an open point it is the passage that can be read two ways."""
    cite = rule.source.cite
    if cite.startswith("see "):
        return cite.removeprefix("see ") + f" ({page.title})" * (page is not BASE)
    if page is BASE and not (rule.point and isinstance(rule, Reading)):
        return next((place for start, place in _REPORTED_ON.items() if rule.id.startswith(start)), RULEBOOK)
    return cite if isinstance(rule, Reading) else f"the rules and pieces of {page.title}"
