"""A `clinic-rules.yaml` to fill in: every assumed value, by where it is printed in the box."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import Standing

from ..model.base import BASE
from ..model.box import as_written
from .box_places import WEIGHTIEST
from .rules_verdicts import RuleEntry

_INTRODUCTION = """\
# The values in your own box. Keep this as clinic-rules.yaml where you run clinic, or pass it with --rules.
# Write a value after a colon once you have checked it, even if it is ours: it then stops being an assumption.
# A line left blank keeps our value. A penalty may be typed with its minus sign.
# Any component or group may have a line of its own, such as 'price.supply-room: 1' or 'score.hub: 2'.
# A price, upkeep or score may be a list by floor, from the ground up, such as [1, 3, 6, 10].
# For an uneven time track, add a line with its marks, such as 'time-track: [2, 5, 9, 14]'.
# Values that we have from reviews, such as price.module and start.money, may have a line too."""
_AGREEMENT = "Readings: the books allow more than one, so agree on them at your table"


def _where(rule: RuleEntry) -> str:
    base = rule.expansion == BASE.title
    if rule.source.startswith("see "):
        place = "S" + rule.source[1:]
    elif rule.options and rule.source:
        return _AGREEMENT
    else:
        place = "See the base rulebook" if base else "See its rules and pieces"
    return place if base else f"{rule.expansion}. {place}"


def _line(rule: RuleEntry) -> str:
    given = f"{rule.id}:{'' if rule.yours is None else f' {as_written(rule.yours)}'}"
    others = f" (or {', '.join(map(str, rule.options[1:]))})" if rule.options else ""
    ours = "" if rule.default is None else f"ours: {rule.default}{others}. "
    return f"{given:<38} # {ours}{rule.text}"


def template(rules: Iterable[RuleEntry], only: Sequence[Expansion] = ()) -> str:
    """For the base game and `only` these expansions, or else for all. Values already given are all kept."""
    titles = {page.title for page in (BASE, *only)}
    groups: dict[str, list[RuleEntry]] = defaultdict(list)
    for rule in rules:
        wanted = not only or rule.expansion in titles
        if wanted and rule.default is not None and rule.standing == Standing.ASSUMED:
            groups[_where(rule)].append(rule)
        elif rule.yours is not None:
            groups["Your other values"].append(rule)
    first = [f"See {place}" for place in WEIGHTIEST if f"See {place}" in groups]
    ordered = dict.fromkeys([*first, *sorted(groups, key=lambda where: where == _AGREEMENT)])
    sections = ("\n".join([f"# {where}.", *map(_line, groups[where])]) for where in ordered)
    return "\n\n".join([_INTRODUCTION, *sections]) + "\n"
