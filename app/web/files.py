"""The two files that the page holds: a scenario and the user's box. Both arrive as text, never as a path."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from clinic_solver.model.declarations.sources import Settings
from clinic_solver.scenarios import editing
from clinic_solver.scenarios.reading import game
from clinic_solver.scenarios.reading.scenario import read_scenario

from ..model.errors import ScenarioError
from ..scenarios.library import BOX_FILE
from ..scenarios.saving import dump
from ..scenarios.scenario import Scenario

FILE = "your file"
Box = Settings


def read_box(text: str) -> Box:
    return game.read_box(text, BOX_FILE)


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


def changed(text: str, changes: Mapping[str, object]) -> str:
    """The text with these keys set, or removed where the value is empty. Other lines stay as typed."""
    try:
        return editing.edited(text, {k: None if v in ("", [], {}) else v for k, v in changes.items()}, FILE)
    except (TypeError, RecursionError):
        raise ScenarioError("a key cannot take this value", "Use text or whole numbers.") from None
