"""The values in the user's own box: which names can be set, and to what."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from .base import BASE
from .base.components import PRICES
from .base.scoring import TIME_TRACK
from .catalogue import all_rules, expansions, lacking
from .declarations.kinds import TileKind
from .declarations.procedures import Start
from .declarations.sources import Reading, Refinement, Rule, Setting, Settings, SettingValue
from .declarations.tariffs import Tariff
from .errors import ScenarioError
from .text.words import key, plain, suggest

FLOORS = 5
MOST = 999
MOST_MARKS = 200


def by_floor() -> dict[str, Rule]:
    """Each price, upkeep and score of a component or a group. Any of them may be a list by floor."""
    pages, declared = (BASE, *expansions()), all_rules()
    free = {name for page in pages for start in page.all(Start) for name in start.tiles}
    return {
        rule.id: rule
        for tariff in BASE.all(Tariff)
        for page in pages
        for kind in page.all(TileKind)
        if kind.price or (kind.name in free and tariff is not PRICES)
        for rule in tariff.settings(kind)
        if declared.get(rule.id, rule) is rule
    }


def known_rules() -> dict[str, Rule]:
    """Every rule by its id, with the settings for single components that have no default."""
    return all_rules() | by_floor()


def settable(rule: Rule) -> bool:
    return isinstance(rule, Setting | Reading | Refinement)


def is_loss(rule: Rule) -> bool:
    """Whether a box may print it with a minus sign."""
    return bool(re.search(r"^penalty\.|\blos[st]\b", f"{rule.id} {rule.text}"))


def as_written(value: SettingValue) -> str:
    return str(list(value) if isinstance(value, tuple) else value)


def _option(rule: Reading, value: str) -> str:
    options = dict(zip("abc", rule.options, strict=False)) | {key(option): option for option in rule.options}
    options |= {word: same for word, same in (("true", "yes"), ("false", "no")) if same in rule.options}
    if key(value) not in options:
        raise ScenarioError(
            f"'{plain(value)[:80]}' is no reading of {rule.id}", f"Use {' or '.join(rule.options)}."
        )
    return options[key(value)]


def _number(rule: Rule, value: str) -> int:
    least, most = (rule.least, rule.most) if isinstance(rule, Setting) else (int(rule is TIME_TRACK), MOST)
    digits = plain(value).replace("$", "").removeprefix("+")
    if is_loss(rule):
        digits = digits.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 9 and least <= int(digits) <= most):
        hint = f"Give a whole number from {least} to {most}"
        hint += f"; its default is {rule.default}." if isinstance(rule, Setting) else "."
        if re.search(r"[0-9][ ,/]+\$?[0-9]", digits) and (rule is TIME_TRACK or rule.id in by_floor()):
            hint += " Write a list in brackets: [1, 3, 6, 10]."
        raise ScenarioError(f"'{plain(value)[:80]}' is no value for {rule.id}", hint)
    return int(digits)


def _marks(values: Sequence[str]) -> tuple[int, ...]:
    hint = "List the times at which you lose another point, such as [2, 5, 9, 14]."
    if not 0 < len(values) <= MOST_MARKS:
        raise ScenarioError(f"{TIME_TRACK.id} takes 1 to {MOST_MARKS} marks, not {len(values)}", hint)
    marks = tuple(_number(TIME_TRACK, value) for value in values)
    for earlier, later in pairwise(marks):
        if later <= earlier:
            raise ScenarioError(
                f"the marks of {TIME_TRACK.id} must rise, and {later} follows {earlier}", hint
            )
    return marks


def _floors(rule: Rule, values: Sequence[str]) -> tuple[int, ...]:
    if rule.id not in by_floor():
        hint = "Only a component's price, upkeep or score may be a list by floor."
        hint = f"For an uneven track, use {TIME_TRACK.id}." if rule is TIME_TRACK.replaces else hint
        raise ScenarioError(f"{rule.id} takes one value, not a list", hint)
    if not 0 < len(values) <= FLOORS:
        hint = "Give the value on each floor, from the ground up, such as [1, 3, 6, 10]."
        raise ScenarioError(f"{rule.id} takes 1 to {FLOORS} values, not {len(values)}", hint)
    return tuple(_number(rule, value) for value in values)


def setting_value(
    name: str, value: str | Sequence[str], known: Mapping[str, Rule]
) -> tuple[str, SettingValue]:
    """Checks one line of `rules:`. A reading may be given by its letter: a, b or c."""
    rule = known.get(name) or next((r for r in known.values() if key(r.id) == key(name)), None)
    if rule is None:
        names = (r.id for r in known.values() if settable(r))
        raise lacking(name) or ScenarioError(f"unknown setting '{plain(name)[:80]}'", suggest(name, names))
    if not settable(rule):
        raise ScenarioError(f"{rule.id} is a fixed rule, not a setting", "'clinic rules' lists the settings.")
    if rule is TIME_TRACK:
        return rule.id, _marks([value] if isinstance(value, str) else value)
    if not isinstance(value, str):
        return rule.id, _floors(rule, value)
    return rule.id, _option(rule, value) if isinstance(rule, Reading) else _number(rule, value)


def overridden(box: Settings, own: Settings) -> tuple[dict[str, SettingValue], list[str]]:
    """The box's values with a file's own over them, and a note on each of the box's that lost."""
    merged = {**box, **own}
    lost = {id: id for id in own if box.get(id, own[id]) != own[id]}
    for narrow in BASE.all(Refinement):
        if narrow.replaces and narrow.replaces.id in own and narrow.id in box and narrow.id not in own:
            lost[narrow.id] = narrow.replaces.id
            del merged[narrow.id]
    return merged, [
        f"This file's 'rules:' overrides your box: it has {mine}: {as_written(own[mine])}, "
        f"and your box has {f'{id}: ' * (id != mine)}{as_written(box[id])}."
        for id, mine in lost.items()
    ]
