"""Reads what a question is matched against: the plain rules' entries, and the heads of the rulings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from clinic_solver.scenarios.library import bundled

from .ruling import FOLDER

_PLAIN = Path(__file__).parent.with_name(FOLDER) / "plain"
_FIELDS = ("text", "rules", "example", "takes", "changes")
ABOUT, YES, NO, OPEN = "about", "yes", "no", "open "


@dataclass(frozen=True)
class Entry:
    name: str
    text: str = ""  # empty if a function of this name computes the answer
    rules: tuple[str, ...] = ()
    expansions: tuple[str, ...] = ()  # beside those of its rules
    example: str | Mapping[str, Any] | None = None  # a ruling's name, or a scenario
    takes: tuple[str, ...] = ()  # terms that a question may add, and that the answer allows for
    asked: tuple[tuple[str, str], ...] = field(default=(), repr=False)  # each phrasing, and its answer
    changes: tuple[str, ...] = ()  # the entries whose answers its expansion changes

    @property
    def title(self) -> str:
        return next(spelt_out(self.asked[0][0]))


def _data(node: Any) -> Any:
    """Every value is text or a whole number, so `yes` and `no` stay words."""
    if isinstance(node, yaml.MappingNode):
        return {name.value: _data(value) for name, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_data(item) for item in node.value]
    return int(node.value) if node.value.removeprefix("-").isdigit() else node.value


def read_bundled(path: Path) -> Any:
    """Our own files need no messages about lines, and libyaml reads them much faster."""
    return _data(yaml.compose(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def spelt_out(phrasing: str) -> Iterator[str]:
    """'Can I (buy|build) it?' is two phrasings."""
    parts = [part.split("|") for part in re.split(r"[()]", phrasing)]
    return (" ".join("".join(choice).split()).removesuffix("?") + "?" for choice in product(*parts))


def _names(value: str | list[str]) -> tuple[str, ...]:
    return tuple(value) if isinstance(value, list) else tuple(filter(None, value.split(", ")))


def _entry(name: str, data: Mapping[Any, Any]) -> Entry:
    asked = tuple(
        (phrasing.strip(), answer)
        for answer, written in data.items()
        if answer not in _FIELDS
        for phrasing in written.split("?")[:-1]
    )
    rules, takes = _names(data.get("rules", "")), _names(data.get("takes", ""))
    changes = _names(data.get("changes", ""))
    return Entry(name, data.get("text", ""), rules, (), data.get("example"), takes, asked, changes)


def _head(name: str, data: Mapping[str, Any]) -> Entry:
    """A ruling is open if another reading changes its result."""
    ruling = data["ruling"]
    text = " ".join(str(ruling["answer"]).split())
    said = re.match(r"(Yes|No)[.,:]|(Not) ", text)
    default = "refused" if "refused" in ruling else data.get("expect")
    turns = any(result != default for result in ruling.get("otherwise", {}).values())
    answer = OPEN * turns + (YES if said[1] == "Yes" else NO) if said else ABOUT
    expansions = _names(data.get("expansions", ""))
    return Entry(
        name,
        text,
        _names(ruling["rules"]),
        expansions,
        name,
        (),
        ((re.sub("[()|]", "", data["title"]), answer),),
    )


@cache
def ruling_heads() -> tuple[Entry, ...]:
    return tuple(_head(name, read_bundled(path)) for name, path in bundled(FOLDER).items())


@cache
def bundled_entries() -> tuple[Entry, ...]:
    """An entry with a ruling's name adds phrasings to that ruling, and may word its answer anew."""
    rulings = {ruling.name: ruling for ruling in ruling_heads()}
    plain = []
    for path in sorted(_PLAIN.glob("*.yaml")):
        for name, data in read_bundled(path).items():
            entry = _entry(name, data)
            if ruling := rulings.pop(name, None):
                text, rules, asked = (
                    entry.text or ruling.text,
                    entry.rules or ruling.rules,
                    ruling.asked + entry.asked,
                )
                entry = replace(
                    ruling, text=text, rules=rules, takes=entry.takes, asked=asked, changes=entry.changes
                )
            plain.append(entry)
    return (*plain, *rulings.values())


@cache
def reading_words() -> Mapping[str, Mapping[str, str]]:
    """For each open rule, what each of its readings says."""
    words = read_bundled(_PLAIN.with_name("readings") / "words.yaml")
    return {id: dict(each) for id, each in words.items()}
