"""Lays frames out on a sheet, with a title, captions and a key."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element, tostring

from clinic_solver.model.declarations.kinds import Site

from . import art, floors
from .canvas import Canvas
from .frames import Frame
from .stack import Stack
from .terminal import crowd_words

MARGIN = 14
LETTER = 0.58  # a letter's width over its size, in a wide font: no viewer's text overflows
MOST_ACROSS = 3
_DRAWN = ("move ", "park ", "remove car ")  # sentences that the picture itself tells


def _wrapped(text: str, width: float, size: float, most: int | None = None) -> list[str]:
    letter = 1.0 if any(east_asian_width(char) in "WF" for char in text) else LETTER
    return textwrap.wrap(text, int(width / size / letter), break_on_hyphens=False, max_lines=most)


def _paragraph(canvas: Canvas, x: float, y: float, text: str, width: float, fill: str = art.INK) -> float:
    """Returns the y below it, as the functions that follow do."""
    for line in _wrapped(text, width - x, 12):
        y += 17
        canvas.text(x, y, line, fill=fill)
    return y


def _zones(canvas: Canvas, frame: Frame, y: float, width: float) -> float:
    people = frame.position.people
    for zone in sorted(place for place in people if isinstance(place, str)):
        canvas.text(0, y + 18, zone.capitalize(), bold=True)
        x = left = 118.0
        for person, n in sorted(people[zone].items(), key=str):
            words = crowd_words({person: n})[0]
            wide = 34 + len(words) * 12 * LETTER
            if x > left and x + wide > width:
                x, y = left, y + 25
            canvas.token(x + 10, y + 13, art.token(frame.rules, person))
            canvas.text(x + 25, y + 18, words)
            x += wide
        y += 26
    return y


def _caption(canvas: Canvas, frame: Frame, y: float, width: float, sentences: bool) -> float:
    for fault in frame.faults:
        y = _paragraph(canvas, 0, y + 2, f"Illegal: {fault.reason}.", width, art.FAULT)
    for number, way in enumerate(frame.ways):
        canvas.badge(9, y + 15, str(number + 1), art.WAYS[number % len(art.WAYS)])
        y = _paragraph(canvas, 24, y + 2, str(way), width)
    told = [text for text in frame.sentences if sentences and not text.startswith(_DRAWN)]
    return _paragraph(canvas, 0, y + 4, "; ".join(told), width, art.FAINT)


def _frame(canvas: Canvas, frame: Frame, stack: Stack, words: bool) -> float:
    y = 0.0
    if words:
        canvas.text(0, 16, frame.heading, 14, bold=True)
        canvas.text(stack.width - 8, 16, frame.totals, fill=art.FAINT, anchor="end")
        floors.dashed(canvas, [(0, 24), (stack.width - 8, 24)], "#d8d6cc", 1)
        y = 24
    floors.Floors(canvas.group(0, y), frame, stack).draw()
    y = _zones(canvas, frame, y + stack.height, stack.width)
    return _caption(canvas, frame, y, stack.width, words)


def _symbols(canvas: Canvas, frames: Sequence[Frame]) -> dict[str, Callable[[float, float], None]]:
    """What the picture shows without naming it, and how to draw each."""
    found: dict[str, Callable[[float, float], None]] = {}
    for frame in frames:
        rules, position = frame.rules, frame.position
        for place, crowd in position.people.items():
            for token in (art.token(rules, person) for person in crowd if not isinstance(place, str)):
                found[token.name] = partial(canvas.token, token=token)
        for kind in rules.tiles.values():
            if kind.site is Site.FITTING and position.clinic.count(kind.name):
                found[kind.name] = partial(floors.fitting, canvas, kind=kind)
        if position.clinic.entrances:
            found["entrance"] = partial(floors.entrance, canvas)
        if position.cars:
            found["car"] = canvas.car
        if frame.card:
            found["card's outline"] = lambda x, y: floors.dashed(
                canvas, [(x - 11, y), (x + 11, y)], art.CARD, 2.2, "7 5"
            )
    return found


def _key(canvas: Canvas, frames: Sequence[Frame], y: float, width: float) -> float:
    symbols = _symbols(canvas, frames)
    if not symbols:
        return y
    floors.dashed(canvas, [(0, y + 12), (width - 8, y + 12)], "#d8d6cc", 1)
    x, y = 0.0, y + 32
    for name in sorted(symbols, key=lambda name: name.split()[::-1]):
        wide = 42 + len(name) * 11 * LETTER
        if x and x + wide > width:
            x, y = 0, y + 26
        symbols[name](x + 12, y)
        canvas.text(x + 29, y + 5, name, 11, fill=art.FAINT)
        x += wide
    return y + 10


def svg(frames: Sequence[Frame], title: str = "", *, words: bool = True, among: Sequence[Frame] = ()) -> str:
    """The frames side by side. Floors keep their places across them, and across those `among` which they are.

    Without `words`, the title, headings and sentences are left to whoever shows the picture.
    """
    stack = Stack(frames[0].rules.game.board, {s for frame in (*frames, *among) for s in frame.spaces})
    across = 2 if len(frames) == 4 else min(len(frames), MOST_ACROSS)
    width = across * (stack.width + MARGIN) - MARGIN
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "role": "img"})
    whole = Canvas(root)
    title = " ".join(title.split())
    whole.add("title", title or "A clinic")
    whole.add("rect", width="100%", height="100%", rx=10, fill=art.PAPER)
    font = "system-ui, Helvetica, Arial, sans-serif"
    sheet = whole.group(MARGIN, MARGIN, font_family=font, stroke_linejoin="round", stroke_linecap="round")
    y = 0.0
    for line in _wrapped(title, width, 20, most=4) if words else ():
        sheet.text(0, y + 18, line, 18, bold=True)
        y += 26
    for first in range(0, len(frames), across):
        y += 24 if first else 0
        y += max(
            _frame(sheet.group(i * (stack.width + MARGIN), y), frame, stack, words)
            for i, frame in enumerate(frames[first : first + across])
        )
    size = round(width + 2 * MARGIN), round(_key(sheet, frames, y, width) + 2 * MARGIN)
    root.attrib |= {"width": str(size[0]), "height": str(size[1]), "viewBox": f"0 0 {size[0]} {size[1]}"}
    return tostring(root, encoding="unicode") + "\n"
