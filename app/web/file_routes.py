"""The routes that read and edit the two files: the scenario and the user's box."""

from __future__ import annotations

from contextlib import suppress

from flask import Blueprint, request

from clinic_solver.scenarios.reading.decoding import decode
from clinic_solver.scenarios.reading.document import read_document
from clinic_solver.scenarios.reading.keys import all_keys

from ..model.base import BASE
from ..model.box import as_written, by_floor
from ..model.errors import ScenarioError
from ..questions.box_setup import components
from ..questions.rules import rule_entries
from ..questions.rules_template import template
from ..questions.rules_verdicts import entry
from ..results import plain_data
from ..scenarios.saving import dump
from .answering import as_it_stands, complaint
from .asking import this_request
from .clinics import Data
from .edits import edited, salvaged, with_box
from .files import FILE, changed, read, read_box
from .view import view

file_routes = Blueprint("files", __name__)


def _is_box(text: str) -> bool:
    """Whether it gives values and nothing else, so that opening it must not replace the scenario."""
    with suppress(ScenarioError):
        keys = {name.text().casefold() for name, _ in read_document(text, FILE).pairs()}
        return bool(read_box(text)) and not keys & (set(all_keys()) - {"rules", "format"})
    return False


@file_routes.post("/api/decode")
def decoded() -> Data:
    """The bytes of a file that the user opened, in any encoding that the command line reads."""
    text = decode(request.get_data(), FILE)
    return {"text": text, "is_box": _is_box(text)}


@file_routes.post("/api/view")
def viewed() -> Data:
    asked = this_request()
    text, box, seat = asked.get("text", ""), asked.box, asked.get("seat", "")
    if changes := asked.get("changes", dict[str, object]()):
        text = edited(text, changes, box, seat)
    scenario = read(text, box)
    try:
        now = as_it_stands(scenario)
    except ScenarioError as error:  # a sentence can be ambiguous on a board that can still be edited
        now = {"error": complaint(error)}
    return {"text": text, "view": view(scenario, seat), "now": now}


@file_routes.post("/api/saved")
def saved() -> Data:
    asked = this_request()
    text, added = with_box(asked.get("text", ""), asked.box)
    return {"text": text, "added": added}


@file_routes.post("/api/box")
def box() -> Data:
    """The box after some `changes`, and after what a rules file has to `add` to what it said `before`."""
    asked = this_request()
    old, lost = salvaged(asked.get("box", "")) if asked.get("salvage", False) else (asked.box, [])
    known, _ = salvaged(asked.get("before", ""))
    new = {name: value for name, value in read_box(asked.get("add", "")).items() if known.get(name) != value}
    values = read_box(changed(dump({**old, **new}), asked.get("changes", dict[str, object]())))
    entries = rule_entries(values)
    single = {name: entry(rule, BASE, values) for name, rule in by_floor().items() if name not in entries}
    replaced = (name for name in new if old.get(name, new[name]) != new[name])
    return {
        "box": dump(values) if values else "",
        "file": template(entries.values()),
        "printed": [[part.name, [rule.id for rule in part.rules]] for part in components((), {})],
        "settings": [plain_data(found) for found in (entries | single).values() if not found.fixed],
        "added": len(new.keys() - old.keys()),
        "replaced": [f"{name} from {as_written(old[name])} to {as_written(new[name])}" for name in replaced],
        "lost": lost,
    }
