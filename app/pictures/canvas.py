"""SVG as a tree of elements, so that no text can ever become markup."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias
from xml.etree.ElementTree import Element, SubElement

from ..text import printable
from .art import INK, Token

Point: TypeAlias = tuple[float, float]
_NOT_XML = dict.fromkeys((0xFFFE, 0xFFFF), "\ufffd")


def _value(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)


def outline(points: Iterable[Point]) -> str:
    return " ".join(f"{_value(x)},{_value(y)}" for x, y in points)


class Canvas:
    def __init__(self, element: Element) -> None:
        self.element = element

    def add(self, tag: str, text: str | None = None, **attributes: object) -> Canvas:
        named = {name.replace("_", "-"): _value(v) for name, v in attributes.items() if v is not None}
        child = SubElement(self.element, tag, named)
        child.text = None if text is None else printable(text).translate(_NOT_XML)
        return Canvas(child)

    def group(self, x: float = 0, y: float = 0, **attributes: object) -> Canvas:
        shift = f"translate({_value(x)} {_value(y)})" if x or y else None
        return self.add("g", None, transform=shift, **attributes)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 12,
        *,
        fill: str = INK,
        bold: bool = False,
        anchor: str | None = None,
    ) -> None:
        weight = "bold" if bold else None
        self.add("text", text, x=x, y=y, font_size=size, fill=fill, font_weight=weight, text_anchor=anchor)

    def icon(self, x: float, y: float, path: str, colour: str = INK, scale: float = 1.0) -> None:
        """Centred on the point."""
        place = f"translate({_value(x)} {_value(y)}) scale({_value(scale)}) translate(-8 -8)"
        self.add("path", d=path, transform=place, fill="none", stroke=colour, stroke_width=1.6)

    def token(self, x: float, y: float, token: Token, title: str = "") -> None:
        piece = self.group(x, y)
        piece.add("title", title or token.name)
        piece.add("path", d=token.shape, fill=token.fill, stroke=INK, stroke_width=1.2)
        small = len(token.letters) > 1
        baseline = 7.5 if token.shape.startswith("M-9") else 4.5 if small else 5.5
        piece.text(
            0, baseline, token.letters, 9.5 if small else 11, fill=token.ink, bold=True, anchor="middle"
        )

    def badge(self, x: float, y: float, text: str, colour: str) -> None:
        """White letters on a pill, centred on the point."""
        half = max(8.0, 3.3 * len(text) + 4)
        self.add("rect", x=x - half, y=y - 8, width=2 * half, height=16, rx=8, fill=colour, stroke="#fff")
        self.text(x, y + 3.6, text, 10, fill="#fff", bold=True, anchor="middle")

    def car(self, x: float, y: float, angle: float = 0) -> None:
        car = self.add("g", transform=f"translate({_value(x)} {_value(y)}) rotate({_value(angle)})")
        car.add("title", "car")
        car.add("rect", x=-12, y=-5.5, width=24, height=11, rx=4, fill="#3d4f5d", stroke="#fff")
        car.add("path", d="M3-3.5l3 .8v5.4l-3 .8zM-5-3.5l-2.5 .8v5.4l2.5 .8z", fill="#d5e6f2")
