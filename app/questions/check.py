"""Is this position and play legal, and what happens?"""

from __future__ import annotations

from clinic_solver.model.referee.playing import referee
from clinic_solver.model.text.sentences import sentence

from ..answers import Path, Source, blaming, load, played, refused
from ..model.errors import Illegal
from ..results import Result

_UNTESTED = {
    "claim": "The file's claim was not tested: use 'clinic prove'.",
    "require": "'require' is for searches; 'clinic check' tests only 'expect'.",
}


def check(
    scenario: Source, *, readings: bool = False, rules: Path | None = None, what_matters: bool = False
) -> Result:
    """With `readings`, also replays it under each other reading that it touches.

    With `what_matters`, also ranks its assumptions by what they do to it.
    """
    scenario = load(scenario, rules)
    if what_matters:
        from .matters import of_a_check

        return of_a_check(scenario, check(scenario, readings=readings))
    if readings:
        from .readings import under_each_reading

        return under_each_reading(scenario, check(scenario))
    if scenario.stepped:
        from .records import check_record

        return check_record(scenario)
    book = scenario.rules()
    with blaming(scenario):
        try:
            outcome = referee(book, scenario.position, scenario.play)
        except Illegal as fault:
            return refused(scenario, book, fault)
        defaults = tuple(sentence(taken.decision) for taken in outcome.taken if taken.default)
        untested = [note for name, note in _UNTESTED.items() if name in scenario.nodes]
        if set(map(str, scenario.require)) <= set(map(str, scenario.expect)):
            untested = [note for note in untested if note != _UNTESTED["require"]]
        return played("legal", scenario, book, outcome, untested, defaults=defaults)
