"""The two files that the page holds: a scenario and the user's box. Both arrive as text, never as a path."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from clinic_solver.model.text.words import key
from clinic_solver.scenarios.reading.document import Node, read_document
from clinic_solver.scenarios.reading.game import read_settings
from clinic_solver.scenarios.reading.scenario import read_scenario

from ..model.errors import ScenarioError
from ..scenarios.library import BOX_FILE
from ..scenarios.saving import dump
from ..scenarios.scenario import Scenario
from ..scenarios.writing import position_data

FILE = "your file"
Box = Mapping[str, int | str]
_TIDIED = ("clinic", "entrances", "people", "cars")


def read_box(text: str) -> Box:
    if all(line.strip()[:1] in ("", "#") for line in text.splitlines()):
        return {}
    root = read_document(text, BOX_FILE)
    inner = [value for name, value in root.pairs() if key(name.text()) == key("rules")]
    return read_settings(inner[0] if inner else root)


def read(text: str, box: Box) -> Scenario:
    """Not `load`, which would take a single line for a path."""
    return replace(read_scenario(text, FILE, box), rules_file=BOX_FILE if box else None)


@contextmanager
def box_file(box: Box) -> Iterator[Path]:
    """For the functions that want the box as a file, and would otherwise read the current folder's."""
    with tempfile.TemporaryDirectory(prefix="clinic-") as folder:
        path = Path(folder, BOX_FILE)
        path.write_text(dump(box), encoding="utf-8")
        yield path


def _data(root: Node) -> dict[str, object]:
    return {key(name.text()): value.raw for name, value in root.pairs()}


def _spliced(text: str, root: Node, name: str, value: object) -> str:
    """Rewrites one key's lines, keeping the comment on the first and those before the next key."""
    lines = text.rstrip("\n").split("\n")
    new = [] if value is None else dump({name: value}).splitlines()
    starts = {key(found.text()): found.line - 1 for found, _ in root.pairs()}
    start = min(starts.get(key(name), len(lines)), len(lines))
    end = min((line for line in starts.values() if start < line < len(lines)), default=len(lines))
    while end > start + 1 and lines[end - 1][:1] in ("", "#"):
        end -= 1
    if new and start < end and "#" in lines[start]:
        before, _, comment = lines[start].partition("#")
        if not re.search("['\"]", before) and before.endswith(" "):
            new[0] = f"{new[0].ljust(len(before) - 1)} #{comment}"
    return "\n".join([*lines[:start], *new, *lines[end:]]) + "\n"


def _with_key(text: str, name: str, value: object) -> str:
    root = read_document(text, FILE)
    spelling = {key(found.text()): found.text() for found, _ in root.pairs()} | {key(name): name}
    data = {k: v for k, v in (_data(root) | {key(name): value}).items() if v is not None or k != key(name)}
    whole = dump({spelling[k]: v for k, v in data.items()})
    try:
        spliced = _spliced(text, root, name, value)
        if _data(read_document(spliced, FILE)) == _data(read_document(whole, FILE)):
            return spliced
    except ScenarioError:
        pass  # JSON, or some other layout in which a key has no lines of its own
    return whole


def changed(text: str, changes: Mapping[str, object]) -> str:
    """The text with these keys set, or removed where the value is empty. Other lines stay as typed."""
    for name, value in changes.items():
        try:
            text = _with_key(text, name, None if value in ("", [], {}) else value)
        except (TypeError, RecursionError):
            raise ScenarioError(
                f"'{name[:40]}' cannot take this value", "Use text or whole numbers."
            ) from None
    return text


def edited(text: str, changes: Mapping[str, object], box: Box) -> str:
    """As `changed`, in the words that `--save` uses. A change that leaves the file unreadable is refused."""
    text = changed(text, changes)
    scenario = read(text, box)
    tidy = position_data(scenario.rules(), scenario.position)
    return changed(text, {name: tidy.get(name) for name in _TIDIED if name in changes})
