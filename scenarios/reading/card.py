"""Reads and writes an Urban Design card: a height for each space, or a drawing for each floor."""

from __future__ import annotations

from pathlib import Path

from clinic_solver.model.state.board import Board, Space
from clinic_solver.model.state.card import Card
from clinic_solver.model.text.words import key, plain, suggest

from .document import Node, read_document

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


def _bundled(node: Node, board: Board, notes: list[str]) -> Card:
    paths = {path.stem: path for path in sorted(Path(__file__).parent.with_name("cards").glob("*.yaml"))}
    for name, path in paths.items():
        if key(name) == key(node.text()):
            fields = {k.text(): value for k, value in read_document(path.read_bytes(), name).pairs()}
            card = read_card(fields["card"], Board(), notes)
            if not all(map(board.holds, card.spaces)):
                raise node.error(f"the card '{name}' does not fit the {board} board", "Use the 4x3 board.")
            notes.append(f"The card '{name}' is our own example, not an official card.")
            return card
    advice = f"Give 'heights' or 'floors' under 'card', or one of our examples. {suggest(node.text(), paths)}"
    raise node.error(f"unknown card '{plain(node.text())[:40]}'", advice)


def read_card(node: Node, board: Board, notes: list[str]) -> Card:
    if not (node.is_mapping or node.is_list):
        return _bundled(node, board, notes)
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


def card_drawing(card: Card, board: Board) -> list[str]:
    """The card's floors side by side, so that a slip in typing shows."""
    floors = range(max((space.floor for space in card.spaces), default=0) + 1)
    letters = " ".join(str(Space(column, 0))[0] for column in range(board.columns))
    panels = [[f"  floor {floor}", f"  {letters}"] for floor in floors]
    for floor, panel in zip(floors, panels, strict=True):
        for row in range(board.rows):
            marks = (
                "#" if Space(column, row, floor) in card.spaces else "." for column in range(board.columns)
            )
            panel.append(f"{row + 1} {' '.join(marks)}")
    return ["   ".join(line.ljust(9) for line in lines).rstrip() for lines in zip(*panels, strict=True)]
