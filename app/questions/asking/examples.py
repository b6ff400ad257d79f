"""The example that a written answer carries, as a ruling that the referee can replay."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from clinic_solver.model.catalogue import all_rules
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.scenarios.reading.ruling import REFUSED, Ruling, bundled_ruling, read_ruling
from clinic_solver.scenarios.reading.ruling_entries import Entry
from clinic_solver.scenarios.saving import dump

_STARTING = {"A1": "psychiatry hub", "B1": "treatment room", "B2": "supply room"}


def _started(position: Mapping[str, Any]) -> dict[str, Any]:
    own = {name: value for name, value in position.items() if name != "clinic"}
    return {"clinic": _STARTING | position.get("clinic", {}), "entrances": ["A1 west"], **own}


def example_of(entry: Entry, text: str, pages: Sequence[Expansion]) -> Ruling | None:
    """An entry's own example is played on a starting clinic, to which its tiles are added."""
    if not entry.example:
        return None
    if isinstance(entry.example, str):
        return bundled_ruling(entry.example)
    given = dict(entry.example)
    refusal = {REFUSED: given.pop(REFUSED)} if REFUSED in given else {}
    acts = any(sentence.startswith("action ") for sentence in given.get("play", ()))
    scenario = {
        "title": entry.title,
        **({"expansions": [page.name for page in pages]} if pages else {}),
        "ruling": {"answer": text, "rules": [id for id in entry.rules if id in all_rules()], **refusal},
        **({"step": "actions"} if acts else {}),
    }
    if given.get("step") != "setup":
        seats = {name: _started(seat) for name, seat in given.get("seats", {}).items()}
        given = given | {"seats": seats} if seats else _started(given)
    return read_ruling(dump(scenario | given), entry.name, all_rules())


def position_to_type(pages: Sequence[Expansion]) -> str:
    """A starting clinic with these expansions, for a case that no entry answers."""
    chosen = {"expansions": [page.name for page in dict.fromkeys(pages)]} if pages else {}
    people = {"outside": ["white doctor"], "pre-admissions": ["white psychiatry patient"]}
    play = ["move white doctor to B1", "move white patient to B1"]
    return dump({**chosen, "clinic": _STARTING, "entrances": ["A1 west"], "people": people, "play": play})
