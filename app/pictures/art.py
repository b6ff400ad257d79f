"""Our own simple art: a colour and a line drawing for each tile, and a token for each person.

A component or person that is not listed here, such as one from a plug-in, gets a plain one.
"""

from __future__ import annotations

import textwrap
from dataclasses import dataclass

from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.state.pieces import COLOURS, Person
from clinic_solver.model.state.survey import Room

INK, FAINT, PAPER = "#1d2b36", "#55636e", "#fbfaf6"
LINK, CARD, FAULT, NEW = "#0a7480", "#7239b3", "#b3202c", "#1c6b37"
WAYS = ("#c2410c", "#1d4ed8", "#a21caf", "#4d7c0f", "#92400e", "#be123c")

# The top and the side of a tile, by its colour or else its name.
_FILLS = {
    "hub": ("#cfe3f7", "#7fa8d1"),
    "treatment": ("#fbdcd5", "#d99a8c"),
    "supply": ("#f7ebc0", "#cdb566"),
    "special": ("#e3d9f5", "#a995d1"),
    "garden": ("#cfe9c4", "#8db87d"),
    "utility work": ("#fbd9a8", "#d19a4a"),
    "parking": ("#d9dee3", "#9aa5ae"),
    "parking garage": ("#cbd2d9", "#87939d"),
}
_OTHER_MODULE, _OTHER = ("#cdeeea", "#7fbdb6"), ("#eceae4", "#b0aca0")
_PIECES = ("#ffffff", "#ffdf4d", "#ff9d3c", "#c9252d")

# Strokes in a box of 16 by 16.
_ICONS = {
    "hub": "M8 5a3 3 0 1 0 .01 0M8 1v4M8 11v4M1 8h4M11 8h4",
    "treatment": "M6 2h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
    "supply": "M2 6h12v8h-12zM2 6l2-4h8l2 4M6 9h4",
    "special": "M8 1.5l2 4.3 4.6.5-3.4 3.2.9 4.6-4.1-2.3-4.1 2.3.9-4.6-3.4-3.2 4.6-.5z",
    "garden": "M8 1l5 9h-10zM8 10v5M5 15h6",
    "parking": "M5 14v-12h4a3.5 3.5 0 0 1 0 7h-4",
    "parking garage": "M1 6l7-5 7 5M6 15v-8h3a2.3 2.3 0 0 1 0 4.6h-3",
    "helipad": "M8 1a7 7 0 1 0 .01 0M5.5 5v6M10.5 5v6M5.5 8h5",
    "utility work": "M7 2h2l4 12h-10zM1 14h14M5 9h6",
    "pillar": "M3 2h10M3 14h10M5 2v12M8 2v12M11 2v12",
    "satellite dish": "M3 3a7 7 0 0 0 10 9zM8 7.5l4-4.5M6 12l-2 3h6",
    "entrance": "M4 14v-12h8v12M1 14h14M9.5 8v1",
    "conveyor": "M3 4l4 4-4 4M9 4l4 4-4 4",
    "bed": "M2 4v9M2 11h12v2M2 8h9a3 3 0 0 1 3 3M5 6.5v1",
    "coffeemaker": "M3 6h8v5a3 3 0 0 1-3 3h-2a3 3 0 0 1-3-3zM11 7h1a2 2 0 0 1 0 4h-1M6 2v2M9 2v2",
    "fire extinguisher": "M5 14v-7a3 3 0 0 1 6 0v7zM8 4v-2h5M5 9h6",
    "medical scanner": "M1 9h3l2-6 3 10 2-4h4",
    "reserved": "M4 2h8v12l-4-3-4 3z",
}
_PLAIN_ICON = "M3 3h10v10h-10z"

# Outlines around the origin, about 20 across.
_SHAPES = {
    "doctor": "M-9 10v-8q0-5 5.5-6.3a4.6 4.6 0 1 1 7 0q5.5 1.3 5.5 6.3v8z",
    "staff": "M0-9.5a10 10 0 1 0 .01 0z",
    "patient": "M-8.5-7h17v17h-17z",
    "item": "M0-10l11 10.5-11 10.5-11-10.5z",
}


@dataclass(frozen=True)
class Look:
    top: str
    side: str
    icon: str


@dataclass(frozen=True)
class Token:
    """The shape tells the sort of person and the letters tell the rest, so colour is never needed."""

    shape: str
    letters: str
    fill: str
    ink: str
    name: str


def look(kind: TileKind) -> Look:
    group = kind.colour or kind.name
    top, side = _FILLS.get(group, _OTHER_MODULE if kind.module else _OTHER)
    return Look(top, side, _ICONS.get(group, _PLAIN_ICON))


def label(kind: TileKind, room: Room | None = None) -> tuple[str, str]:
    """A name short enough for a tile, and a second line."""
    name = kind.name.upper() if len(kind.name) < 4 else kind.name.capitalize()
    head, *rest = (
        [kind.service.capitalize(), "hub"]
        if kind.service
        else textwrap.wrap(name, 13, break_long_words=False)
    )
    if room and not room.works:
        return head, "not working"
    return head, room.service if room and room.service and rest == ["room"] else " ".join(rest)


def _initials(rules: Rules, name: str) -> str:
    """Two letters that no earlier kind of person in this game has."""
    given: dict[str, str] = {}
    for kind in rules.people:
        letters = kind.replace(" ", "").replace("-", "")
        later = [word[0] for word in kind.split()[1:]] + list(letters[1:])
        options = [letters[0].upper() + letter for letter in later] or [letters.upper()]
        given[kind] = next((option for option in options if option not in given.values()), options[0])
    return given[name]


def token(rules: Rules, person: Person) -> Token:
    kind = rules.people[person.kind]
    shape = _SHAPES["doctor" if kind.doctor else kind.role if kind.role in _SHAPES else "item"]
    name, mark = str(person._replace(service=None)), "'" * bool(person.mark)
    if person.colour is None:
        fill, ink = ("#2f5d73", "#ffffff") if kind.role == "staff" else ("#e6d8ef", INK)
        return Token(shape, _initials(rules, kind.name) + mark, fill, ink, name)
    usual = person.kind in ("doctor", "patient") or kind.role == "item"
    letters = COLOURS[person.colour][0].upper() + ("" if usual else "*") + mark
    return Token(shape, letters, _PIECES[person.colour], "#ffffff" if person.colour == 3 else INK, name)
