"""What a report says of an answer's assumptions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from .results import Assumption, Matter, Result

_HEADINGS = {
    "legality": "These decide whether it is legal",
    "best play": "These change the best play",
    "values": "These change only its figures",
}
_ADVICE = (
    "--what-matters ranks them (check, solve, layout), --json lists them, 'clinic rules --setup' sets yours."
)


def _named(assumption: Assumption) -> str:
    return f"{assumption.name} (fixed)" if assumption.fixed else f"{assumption.name}={assumption.value}"


def summary(result: Result, width: int) -> tuple[str, str]:
    """Two lines. The first names as many as fit: one that is broken, then those that moved most."""
    weight = Counter[str]()
    for line in result.ledger:
        weight[line.rule] += abs(line.amount)
    broken = result.violation and result.violation.rule
    ranked = sorted(
        result.assumed, key=lambda a: (a.name != broken, -weight[a.name], a.fixed, not a.alternatives)
    )

    def naming(count: int) -> str:
        rest, fixed = len(ranked) - count, sum(assumption.fixed for assumption in ranked[count:])
        more = f" and {rest} more" * bool(rest) + f" ({fixed} fixed)" * bool(fixed)
        return f"Assumed, not official: {', '.join(map(_named, ranked[:count]))}{more}."

    lines = [naming(count) for count in range(len(ranked), 0, -1)]
    return next((line for line in lines if len(line) <= width), lines[-1]), _ADVICE


def _matter(matter: Matter) -> Iterator[tuple[str, str]]:
    yield f"{matter.name}={matter.value}: {matter.text} See {matter.where}.", "  "
    for trial in matter.trials:
        yield f"at {trial.value}, {trial.effect}", "    - "


def ranking(result: Result, matters: Sequence[Matter]) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Headings, each with its paragraphs and their indents."""
    for changes, group in groupby(matters, lambda matter: matter.changes):
        yield f"Assumptions that matter. {_HEADINGS[changes]}", [line for m in group for line in _matter(m)]
    rest = [a for a in result.assumed if all(a.name != matter.name for matter in matters)]
    untried = result.untried or ()
    groups = {
        "They change nothing here": [_named(a) for a in rest if not (a.fixed or a.name in untried)],
        "Not fully tried": [_named(a) for a in rest if a.name in untried],
        "Fixed, so not tried": [a.name for a in rest if a.fixed],
    }
    lines = [(f"{title}: {', '.join(names)}.", "  ") for title, names in groups.items() if names]
    if lines or not matters:
        yield "Other assumptions" if matters else "Assumptions", lines or [("This answer makes none.", "  ")]
