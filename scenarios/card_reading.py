"""Reads and writes an Urban Design card: a height for each space, or a drawing for each floor."""

from __future__ import annotations

from clinic_solver.model.board import Board, Space
from clinic_solver.model.card import Card
from clinic_solver.model.words import plain

from .document import Node

FLOORS = 5
_EMPTY = ".-_0"


def _grid(node: Node, board: Board, marks: str, hint: str) -> dict[Space, str]:
    text = "\n".join(item.text() for item in node.items())
    lines = [plain(line).replace(" ", "").replace(",", "") for line in text.replace("/", "\n").splitlines()]
    rows = [line.lower() for line in lines if line]
    if len(rows) > board.rows or any(len(row) > board.columns for row in rows):
        raise node.error(
            f"the drawing does not fit the {board} board", f"Give {board.rows} lines of {board.columns}."
        )
    for mark in "".join(rows):
        if mark not in marks + _EMPTY:
            raise node.error(f"'{mark}' cannot be read in a card", hint)
    return {
        Space(c, r): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark not in _EMPTY
    }


def read_card(node: Node, board: Board, notes: list[str]) -> Card:
    fields = node.fields(["heights", "floors", "met", "missed"])
    if ("heights" in fields) == ("floors" in fields):
        raise node.error(
            "a card needs either 'heights' or 'floors'", "Give a height for each space, with '.' for none."
        )
    if "heights" in fields:
        heights = _grid(
            fields["heights"], board, "12345", f"Use a height from 1 to {FLOORS}, or '.' for none."
        )
        spaces = {space.on(floor) for space, height in heights.items() for floor in range(int(height))}
    else:
        drawn = fields["floors"]
        floors = (
            [(f.integer(0, FLOORS - 1), d) for f, d in drawn.pairs()]
            if drawn.is_mapping
            else enumerate(drawn.items())
        )
        hint = "Use X for a space to fill, and '.' for none."
        spaces = {
            space.on(floor) for floor, drawing in floors for space in _grid(drawing, board, "x#o1*", hint)
        }
    points = {name: fields[name].integer(-99, 99) if name in fields else 0 for name in ("met", "missed")}
    notes += [f"The card's '{name}' was left out: taken as 0." for name in points if name not in fields]
    if points["missed"] > 0:
        notes.append(f"The card's 'missed' is a loss: taken as {-points['missed']}.")
    return Card(frozenset(spaces), points["met"], -abs(points["missed"]))


def card_data(card: Card, board: Board) -> dict[str, object]:
    def drawing(marks: dict[Space, str]) -> str:
        rows = ((marks.get(Space(c, r), ".") for c in range(board.columns)) for r in range(board.rows))
        return "".join(" ".join(row) + "\n" for row in rows)

    shape: dict[str, object]
    if all(space.floor == 0 or space.below in card.spaces for space in card.spaces):
        shape = {"heights": drawing({space.on(0): str(space.floor + 1) for space in sorted(card.spaces)})}
    else:
        floors = range(max(space.floor for space in card.spaces) + 1)
        shape = {"floors": [drawing({s.on(0): "X" for s in card.spaces if s.floor == f}) for f in floors]}
    return {**shape, "met": card.met, "missed": card.missed}
