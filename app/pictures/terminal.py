"""Floors, people and cars in plain ASCII, which every terminal and code page can show."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping

from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.state.board import Space, Street, street
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import Position
from clinic_solver.model.text.words import counted

from .frames import Frame

WIDTH = 17  # four spaces fit in 80 columns


def crowd_words(crowd: Mapping[Person, int], service: str | None = None) -> list[str]:
    """Who is there. The room's own `service` goes without saying."""
    people = ((p._replace(service=None) if p.service == service else p, n) for p, n in crowd.items())
    return [str(person) if n == 1 else counted(n, str(person)) for person, n in sorted(people, key=str)]


def _cell(frame: Frame, space: Space, cars: Counter[object]) -> list[str]:
    kind, room = frame.survey.kinds.get(space), frame.survey.rooms.get(space)
    entries = [kind.name.upper()] if kind else []
    marks = {
        "!! illegal": frame.at_fault(space),
        "* new": space in frame.built,
        "not working": room is not None and not room.works,
        "# card": space in frame.card,
    }
    entries += [mark for mark, shown in marks.items() if shown]
    tile = frame.position.clinic.tiles.get(space)
    entries += [f"+ {fitting}" for fitting in (tile.fittings if tile else ())]
    entries += crowd_words(frame.position.people.get(space, {}), room.service if room else None)
    entries += [counted(cars[space], "car")] if cars[space] else []
    return [line for entry in entries for line in textwrap.wrap(entry, WIDTH - 1, subsequent_indent=" ")]


def _street(frame: Frame, space: Space, side: str, cars: Counter[object]) -> str:
    road: Street = street(space, side)
    if space.floor:
        return ""
    return "entrance" if road in frame.position.clinic.entrances else "car" if cars[road] else ""


def _floor(frame: Frame, floor: int, cars: Counter[object]) -> Iterator[str]:
    board = frame.rules.game.board
    used = [space.row for space in frame.spaces if space.floor == floor]
    rows = range(min(used), max(used) + 1) if floor else range(board.rows)

    def across(spaces: list[Space], side: str) -> str:
        marks = (_street(frame, space, side, cars) for space in spaces)
        return "  +" + "+".join((f"[{mark}]" if mark else "").center(WIDTH, "-") for mark in marks) + "+"

    def wall(space: Space, side: str, first: bool) -> str:
        return {"entrance": "E", "car": "c"}.get(_street(frame, space, side, cars) * first, "|")

    yield f"Floor {floor}" if floor else "Ground floor"
    yield "   " + " ".join(str(Space(column, 0))[0].center(WIDTH) for column in range(board.columns))
    for row in rows:
        spaces = [Space(column, row, floor) for column in range(board.columns)]
        cells = [_cell(frame, space, cars) for space in spaces]
        yield across(spaces, "north")
        for i in range(max(1, *map(len, cells))):
            inside = (f" {cell[i] if i < len(cell) else ''}".ljust(WIDTH) for cell in cells)
            line = "".join(wall(s, "west", not i) + text for s, text in zip(spaces, inside, strict=True))
            yield f"{'' if i else row + 1:<2}{line}{wall(spaces[-1], 'east', not i)}"
    yield across([Space(column, rows[-1], floor) for column in range(board.columns)], "south")


def _remarks(frame: Frame) -> Iterator[tuple[str, list[str]]]:
    position = frame.position
    yield "Entrances (E)", [str(road) for road in sorted(position.clinic.entrances)]
    yield "Cars (c)", [str(car) for car in position.cars]
    yield "Conveyors", [f"{one} = {other}" for one, other in frame.links()]
    for place in sorted(place for place in position.people if isinstance(place, str)):
        yield place.capitalize(), crowd_words(position.people[place])
    for number, way in enumerate(frame.ways, 1):
        yield f"Trip {number}", [str(way)]
    for fault in frame.faults:
        yield "!! Illegal", [fault.reason]


def frame_lines(frame: Frame) -> list[str]:
    """The floors from the top down, then what lies off the board."""
    cars = Counter[object](spot for car in frame.position.cars for spot in car.spots)
    floors = sorted({0, *(space.floor for space in frame.spaces)}, reverse=True)
    lines = [line for floor in floors for line in _floor(frame, floor, cars)]
    for name, items in _remarks(frame):
        if items:
            text = f"{name}: {', '.join(items)}"
            lines += textwrap.wrap(text, 78, subsequent_indent="  ", break_on_hyphens=False)
    return [line.rstrip() for line in lines]


def drawing(rules: Rules, position: Position) -> list[str]:
    """The lines that draw a position, each under 80 columns."""
    return frame_lines(Frame(Rules(rules.game, rules.pages[0]), position))
