"""What a click does to the open file, and what the box adds to a saved copy."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from clinic_solver.scenarios.reading.document import read_document
from clinic_solver.scenarios.reading.game import read_settings
from clinic_solver.scenarios.reading.seats import OWN_KEYS

from ..model.catalogue import find_expansion, rules_for
from ..model.errors import ScenarioError
from ..scenarios.library import BOX_FILE
from ..scenarios.saving import dump
from ..scenarios.scenario import Scenario
from ..scenarios.writing import position_data
from .files import Box, changed, read, read_box

_TIDIED = ("clinic", "entrances", "people", "cars")


def seat_of(scenario: Scenario, name: str) -> str:
    """The seat that the page has chosen, if this file has it; else its first. A solo file has none."""
    return name if name in scenario.seats else next(iter(scenario.seats), "")


def _for_a_seat(scenario: Scenario, seat: str, changes: Mapping[str, object]) -> dict[str, object]:
    """At a whole table, a clinic's keys go under its seat."""
    own = {name: value for name, value in changes.items() if name in (*OWN_KEYS, "card")}
    if not (seat and own):
        return dict(changes)
    seats: Any = scenario.nodes["seats"].raw
    seats = seats if isinstance(seats, dict) else dict.fromkeys(scenario.seats)
    label = list(seats)[list(scenario.seats).index(seat)]
    typed = {name: node.raw for name, node in scenario.seats[seat].nodes.items()}
    seats[label] = {name: v for name, v in (typed | own).items() if v not in (None, "", [], {})}
    return {**{name: value for name, value in changes.items() if name not in own}, "seats": seats}


def _switched(before: Scenario, text: str, wanted: object, box: Box) -> Scenario:
    """The file after its expansions have changed. One that is still in use cannot be switched off."""
    kept = [find_expansion(str(name)) for name in wanted] if isinstance(wanted, list) else []
    off = " and ".join(page.title for page in before.game.expansions if page not in kept)
    try:
        after = read(text, box)
    except ScenarioError as error:
        if not (off and error.cause.endswith(", which is off")):
            raise
        cause = f"{off} is still in use: {error.cause.removesuffix(', which is off')}"
        raise ScenarioError(cause, "Remove that first.", file=error.file, line=error.line) from None
    if off and after.game.expansions == before.game.expansions and after.game.goal:
        raise ScenarioError(f"the file's goal needs {off}", "Remove the goal first.", file=after.file)
    return after


def edited(text: str, changes: Mapping[str, object], box: Box, seat: str = "") -> str:
    """The text with these keys set, in the words that a saved answer uses. It must stay readable."""
    try:
        before = read(text, box)
    except ScenarioError:  # the change may be what mends it
        before = read("format: 1\n", box)
    seat = seat_of(before, seat)
    text = changed(text, _for_a_seat(before, seat, changes))
    after = (
        _switched(before, text, changes["expansions"], box) if "expansions" in changes else read(text, box)
    )
    if "seats" in changes or not (names := [name for name in _TIDIED if name in changes]):
        return text
    seat = seat_of(after, seat)
    tidy = position_data(rules_for(after.game), after.seats[seat].position if seat else after.position)
    return changed(text, _for_a_seat(after, seat, {name: tidy.get(name) for name in names}))


def with_box(text: str, box: Box) -> tuple[str, int]:
    """A copy that gives the same answers without the box, and how many values that took."""
    scenario = read(text, box)
    own = read_settings(scenario.nodes["rules"]) if "rules" in scenario.nodes else {}
    added = {name: value for name, value in box.items() if name not in own}
    typed: Any = scenario.nodes["rules"].raw if own else {}
    return changed(text, {"rules": {**typed, **added}}) if added else text, len(added)


def salvaged(text: str) -> tuple[Box, list[str]]:
    """The values of a kept box that can still be read, and the lines that cannot."""
    values: dict[str, Any] = {}
    lost = []
    for name, value in read_document(text, BOX_FILE).pairs() if text.strip() else ():
        line = dump({name.text(): value.raw})
        try:
            values |= read_box(line)
        except ScenarioError:
            lost.append(line.strip())
    return values, lost
