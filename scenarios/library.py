"""Finds a file: a path, standard input, or the name of a bundled scenario."""

from __future__ import annotations

import os
import sys
from dataclasses import replace
from pathlib import Path

from clinic_solver.model.declarations.sources import Settings
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.text.words import key, suggest

from .reading.decoding import MAX_BYTES
from .reading.game import read_box
from .reading.scenario import read_scenario
from .scenario import Scenario

BOX_FILE = "clinic-rules.yaml"
_HERE = Path(__file__).parent


def bundled(folder: str = "") -> dict[str, Path]:
    """The bundled files by name, of one folder or of all."""
    roots = (_HERE, _HERE.with_name("proofs"))
    return {path.stem: path for root in roots for path in sorted(root.glob(f"{folder or '*'}/*.yaml"))}


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ScenarioError(f"cannot be read: {error.strerror}", "Check the path.", file=str(path)) from None


def source_of(name: str | os.PathLike[str]) -> tuple[bytes, str]:
    """The bytes of a file, and the name to cite it by."""
    if name == "-":
        try:
            return sys.stdin.buffer.read(MAX_BYTES + 1), "<stdin>"
        except (AttributeError, OSError, ValueError):  # Python leaves a closed stream as None
            raise ScenarioError("standard input is closed", "Give a path in place of -.") from None
    name = os.fspath(name)
    if os.path.exists(name):
        return _read(Path(name)), name
    files = bundled()
    for stem, path in files.items():
        if key(stem) == key(name.removesuffix(".yaml")):
            return _read(path), stem
    near = suggest(Path(name).stem, files)
    hint = (
        near if near.startswith("Did") else "Give a path, - for standard input, or a bundled scenario's name."
    )
    raise ScenarioError("there is no such file", hint, file=name)


def box_values(path: str | os.PathLike[str] | None) -> tuple[Settings, str | None]:
    """The values in the user's own box, and the file that they came from."""
    if path is None and not os.path.isfile(BOX_FILE):
        return {}, None
    file = os.fspath(BOX_FILE if path is None else path)
    if not file:
        raise ScenarioError("the name of the rules file is empty", f"Give a path, such as {BOX_FILE}.")
    return read_box(_read(Path(file)), file), file


def load_scenario(name: str | os.PathLike[str], rules: str | os.PathLike[str] | None = None) -> Scenario:
    box, file = box_values(rules)
    return replace(read_scenario(*source_of(name), box), rules_file=file)
