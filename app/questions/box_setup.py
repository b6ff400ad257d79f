"""The questions of `clinic rules --setup`, and the file that keeps their answers."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import Reading, Rule, Setting, Settings, SettingValue, Standing
from clinic_solver.model.text.words import key, plain, suggest

from ..model.base import BASE
from ..model.base.business import ORDERLY_DISCOUNT
from ..model.base.scoring import TIME_PER_POINT, TIME_TRACK
from ..model.box import by_floor, known_rules, setting_value
from ..model.errors import ScenarioError
from ..scenarios.editing import edited
from ..scenarios.library import source_of
from ..scenarios.reading.decoding import text_of
from ..scenarios.reading.document import parse_document
from ..scenarios.reading.game import read_box
from ..scenarios.saving import write_atomically
from .box_places import RULEBOOK, WEIGHTIEST, where_printed

_HEADER = "# The values in your own box. 'clinic rules --setup' asks for those that are missing.\n"
_FIRST = (
    *("score.treatment-room", "score.building", TIME_PER_POINT.id),
    *("upkeep.module", "price.module", "start.money", "last-admin"),
)
# After the value on the left, the box may have more to say about single components.
NARROWER = {
    "score.treatment-room": ("score", "Does any other component score?", "hub 2"),
    "upkeep.module": ("upkeep", "Has any component an upkeep of its own?", "helipad 1"),
    "price.module": ("price", "Has any module a price of its own?", "supply room 1"),
}


class Component(NamedTuple):
    """A part of the box, and the values that are printed on it."""

    name: str
    rules: tuple[Setting | Reading, ...]


def _in_the_box(rule: Rule, page: Expansion) -> bool:
    """Of the books' open points, the base rulebook settles only the one that is about the base game."""
    if isinstance(rule, Reading):
        return page is BASE and (rule.point is None or rule is ORDERLY_DISCOUNT)
    return isinstance(rule, Setting) and rule.standing is not Standing.BOOK


def _place(order: Sequence[str], name: str) -> int:
    return order.index(name) if name in order else len(order)


def components(pages: Sequence[Expansion], box: Settings) -> Iterator[Component]:
    """What the box has yet to give, for the base game and then for these expansions, the weightiest first."""
    given = {*box, *[TIME_PER_POINT.id] * (TIME_TRACK.id in box)}
    for page in dict.fromkeys((BASE, *pages)):
        found: dict[str, list[Setting | Reading]] = {}
        for rule in sorted(page.all(Rule), key=lambda rule: _place(_FIRST, rule.id)):
            if isinstance(rule, Setting | Reading) and _in_the_box(rule, page) and rule.id not in given:
                place = RULEBOOK if rule is ORDERLY_DISCOUNT else where_printed(rule, page)
                found.setdefault(place, []).append(rule)
        for name in sorted(found, key=lambda name: _place(WEIGHTIEST, name)):
            yield Component(name, tuple(found[name]))


def _value(name: str, typed: str) -> tuple[str, SettingValue]:
    parts = [part for part in re.split(r"[\s,;/\[\]]+", typed) if part]
    listed = len(parts) > 1 or "[" in typed
    if listed and name == TIME_PER_POINT.id:
        name = TIME_TRACK.id
    return setting_value(name, parts if listed else typed, known_rules())


def answered(rule: Setting | Reading, typed: str) -> tuple[str, SettingValue]:
    """Several numbers are a list by floor, or the time track's marks."""
    if not isinstance(rule, Reading):
        return _value(rule.id, plain(typed))
    return setting_value(rule.id, {"y": "yes", "n": "no"}.get(key(typed), plain(typed)), {rule.id: rule})


def narrower(tariff: str, typed: str) -> tuple[str, SettingValue]:
    """Reads a component and its value, such as 'supply room 1' or 'hub 2 3 5 8'."""
    found = re.fullmatch(r"([^\d\[$:]+?)[: ]+([-+\d\[$].*)", plain(typed))
    if not found:
        raise ScenarioError(f"'{plain(typed)[:80]}' is not a component and a value", "Type both: hub 2.")
    name = (
        key(found[1].removeprefix(f"{tariff}.")).removeprefix("service ").replace("special module", "special")
    )
    tiles = [id.split(".")[1].replace("-", " ") for id in by_floor() if id.startswith(f"{tariff}.")]
    if key(f"{tariff}.{name}") not in map(key, known_rules()):
        raise ScenarioError(f"no component is called '{name[:40]}'", suggest(name, tiles))
    return _value(f"{tariff}.{name.replace(' ', '-')}", found[2])


class BoxFile:
    """Each value is saved at once, and the file's other lines stay as they are."""

    def __init__(self, path: str) -> None:
        self.path = path

    def _text(self) -> str:
        return text_of(*source_of(self.path)) if os.path.exists(self.path) else _HEADER

    def values(self) -> Settings:
        return read_box(self._text(), self.path)

    def add(self, values: Settings) -> None:
        text = self._text()
        new: dict[str, object] = dict(values)
        if TIME_PER_POINT.id in values and TIME_TRACK.id in self.values():
            new[TIME_TRACK.id] = None  # or it would go on winning
        changes = new
        for name, inner in parse_document(text, self.path).root.pairs():
            if key(name.text()) == key("rules"):
                kept = {own.text(): value.raw for own, value in inner.pairs()}
                spelt = {key(own): own for own in kept}
                changes = {"rules": kept | {spelt.get(key(id), id): value for id, value in new.items()}}
        write_atomically(self.path, edited(text, changes, self.path))
