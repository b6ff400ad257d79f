"""Draws the stacked floors of one frame."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from math import atan, atan2, degrees

from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.state.board import SIDES, Space, Spot, Street
from clinic_solver.model.state.pieces import Person

from . import art
from .canvas import Canvas, Point, outline
from .frames import Frame
from .stack import DEEP, LEAN, STREET, WIDE, Stack

HALF_WIDE, HALF_DEEP = (WIDE - STREET) / 2, (DEEP - STREET) / 2
THICK = 5
LANES = (0, 4, -4, 8, -8, 12)  # ways run side by side
LETTER = 7.6  # the width of a bold letter of size 12, in a wide font


def dashed(canvas: Canvas, points: list[Point], colour: str, width: float, dashes: str | None = None) -> None:
    canvas.add(
        "polyline",
        points=outline(points),
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_dasharray=dashes,
    )


def link(canvas: Canvas, points: list[Point]) -> None:
    dashed(canvas, points, art.LINK, 5)
    dashed(canvas, points, "#fff", 1.6, "1 6")


def fitting(canvas: Canvas, x: float, y: float, kind: TileKind) -> None:
    disc = canvas.group(x, y)
    disc.add("title", kind.name)
    disc.add("circle", r=9, fill=art.LINK if kind.linked else "#fff", stroke=art.LINK, stroke_width=1)
    disc.icon(0, 0, art.look(kind).icon, "#fff" if kind.linked else art.INK, 0.75)


def entrance(canvas: Canvas, x: float, y: float, angle: float = 0) -> None:
    gate = canvas.group(x, y)
    gate.add("title", "entrance")
    arrow = "M-10-6h8v-6l13 12-13 12v-6h-8z"
    gate.add("path", d=arrow, transform=f"rotate({angle:.0f})", fill=art.NEW, stroke="#fff")


class Floors:
    def __init__(self, canvas: Canvas, frame: Frame, stack: Stack) -> None:
        self.frame, self.stack, self.survey = frame, stack, frame.survey
        # Lines run over the tiles but under their words and people.
        self.ground, self.lines, self.words, self.top, self.numbers = (canvas.group() for _ in range(5))

    def draw(self) -> None:
        for floor in self.stack.floors:
            self._plate(floor)
        for space, tile in sorted(self.frame.position.clinic.tiles.items(), key=lambda t: t[0][::-1]):
            self._tile(space, self.frame.rules.tiles[tile.kind], tile.fittings)
        for space in sorted(self.frame.card):
            corners = self.stack.corners(space, grow=3.5)
            dashed(self.lines, [*corners, corners[0]], art.CARD, 2.2, "7 5")
        for one, other in self.frame.links():
            link(self.lines, [self._stop(one), self._stop(other)])
        self._streets()
        self._ways()
        for place, crowd in sorted(self.frame.position.people.items(), key=str):
            if isinstance(place, Space):
                self._crowd(place, crowd)
        self._marks()

    def _slab(self, corners: list[Point], top: str, side: str, thick: float = THICK) -> Canvas:
        _, north_east, south_east, south_west = corners
        edge = [north_east, south_east, south_west]
        slab = self.ground.group()
        slab.add("polygon", points=outline([*edge, *((x, y + thick) for x, y in edge[::-1])]), fill=side)
        slab.add("polygon", points=outline(corners), fill=top, stroke=side)
        return slab

    def _plate(self, floor: int) -> None:
        stack, rows, columns = self.stack, self.stack.rows[floor], self.stack.columns[floor]
        first, last = Space(columns[0], rows[0], floor), Space(columns[-1], rows[-1], floor)
        corners = stack.corners(first, last, 8 if floor else STREET)
        if floor:
            self.ground.add("polygon", points=outline(corners), fill="#e9eef2", fill_opacity=0.6)
        else:
            self._slab(corners, "#c9cfd4", "#98a2aa", 7)
        x, y = corners[0]
        name = f"Floor {floor}" if floor else "Ground"
        self.words.text(x, y - 5, name, 11, fill=art.FAINT, bold=True)
        for space in (Space(column, row, floor) for row in rows for column in columns):
            if not floor:
                self.ground.add("polygon", points=outline(stack.corners(space)), fill="#f1f0e8")
            if space not in self.survey.kinds and (not floor or space in self.frame.spaces):
                x, y = stack.within(space, 0, 4)
                self.words.text(x, y, str(space), 12, fill="#6f7a80", anchor="middle")

    def _tile(self, space: Space, kind: TileKind, fittings: tuple[str, ...]) -> None:
        look, room = art.look(kind), self.survey.rooms.get(space)
        last = Space(space.column + kind.size - 1, space.row + kind.size - 1, space.floor)
        corners = self.stack.corners(space, last)
        slab = self._slab(corners, look.top, look.side, THICK if kind.module else 2)
        slab.add("title", f"{space}: {', '.join((kind.name, *fittings))}")
        if space.floor and space.below in self.survey.kinds:
            for (x, y), (_, down) in zip(corners[2:], self.stack.corners(space.below)[2:], strict=True):
                posts = self.lines.group(opacity=0.55)
                dashed(posts, [(x, y + THICK), (x, down)], look.side, 1.2, "2 4")
        head, detail = art.label(kind, room)
        words = self.words.group(stroke=look.top, stroke_width=3, paint_order="stroke")
        x, y = self.stack.within(space, -HALF_WIDE + 12, -HALF_DEEP + 12)
        words.icon(x, y, look.icon, scale=0.9)
        words.text(x + 11, y + 4.5, head, min(12, 12 * 92 / LETTER / len(head)), bold=True)
        below = f"{detail} \u00b7 {space}" if detail else str(space)
        colour = art.FAULT if room and not room.works else art.INK
        words.text(x - 9, y + 19, below, min(10, 200 / len(below)), fill=colour)
        kinds = sorted((self.frame.rules.tiles[name] for name in fittings), key=lambda k: not k.linked)
        for i, fitted in enumerate(kinds):
            x, y = self._stop(space)
            fitting(self.top, x - 19 * i, y, fitted)

    def _stop(self, space: Space) -> Point:
        """Fittings sit on the front edge, so that conveyors run along the streets."""
        return self.stack.within(space, HALF_WIDE - 3, HALF_DEEP - 1)

    def _crowd(self, space: Space, crowd: Mapping[Person, int]) -> None:
        people = sorted(crowd.items(), key=str)
        singly = sum(crowd.values()) <= 5
        pieces = [(p, 1) for p, n in people for _ in range(n)] if singly else people
        pitch = min(21.0, 84 / max(len(pieces) - 1, 1))
        for i, (person, n) in enumerate(pieces):
            x, y = self.stack.within(space, -HALF_WIDE + 14 + pitch * i, HALF_DEEP - 15)
            self.top.token(x, y, art.token(self.frame.rules, person), str(person))
            if n > 1:
                self.top.badge(x, y + 17, f"\u00d7{n}", art.INK)

    def _streets(self) -> None:
        along = -90 + degrees(atan(LEAN))
        for road in sorted(self.frame.position.clinic.entrances):
            inward = {"west": 0, "east": 180, "south": along, "north": along + 180}[road.side]
            entrance(self.top, *self.stack.middle(road), inward)
        parked = Counter(spot for car in self.frame.position.cars for spot in car.spots)
        for spot, n in sorted(parked.items(), key=str):
            for i in range(n):
                if isinstance(spot, Street):
                    x, y = self.stack.middle(spot)
                    self.top.car(x + 6 * i, y + 1, along if SIDES[spot.side][0] else 0)
                elif spot.floor in self.stack.floors:
                    self.top.car(*self.stack.within(spot, -HALF_WIDE + 22 + min(30, 90 / n) * i, 19))

    def _ways(self) -> None:
        badges: Counter[object] = Counter()
        for number, way in enumerate(self.frame.ways):
            colour, lane = art.WAYS[number % len(art.WAYS)], LANES[number % len(LANES)]
            stops = [stop for stop in way.stops if not isinstance(stop, str)]
            points = [(x + lane, y + lane) for x, y in map(self._waypoint, stops)]
            if len(points) > 1:
                dashed(self.lines, points, colour, 2.2, "3 6" if way.time is None else None)
                (x0, y0), (x, y) = points[-2:]
                turn = f"translate({x:.1f} {y:.1f}) rotate({degrees(atan2(y - y0, x - x0)):.0f})"
                self.top.add("path", d="M5 0l-12-6.5v13z", transform=turn, fill=colour, stroke="#fff")
            if stops:  # the numbers of those who set out from one place stand in a line
                (x, y), nth = self._waypoint(stops[0]), badges[stops[0]]
                badges[stops[0]] += 1
                if not isinstance(stops[0], Street):
                    x -= 17 * nth
                elif SIDES[stops[0].side][0]:
                    x, y = x - 4 * nth - 3, y + 17 * nth + 13
                else:
                    x += 17 * nth
                self.numbers.badge(x, y, str(number + 1), colour)

    def _waypoint(self, spot: Spot) -> Point:
        """Clear of a tile's words, and level with its streets' waypoints, so that ways run straight."""
        if isinstance(spot, Space):
            return self.stack.within(spot, 38, 8)
        east, south = SIDES[spot.side]
        return self.stack.within(spot.space, east * WIDE / 2 or 38, south * DEEP / 2 or 8)

    def _marks(self) -> None:
        board = self.stack.board
        spots: list[Spot] = [*sorted(self.frame.spaces | set(board.spaces())), *board.streets()]
        for spot in spots:
            if isinstance(spot, Space):
                x, y = self.stack.within(spot, HALF_WIDE - 18, -HALF_DEEP - 3)
            else:
                x, y = self.stack.middle(spot)
                y -= 20
            if self.frame.at_fault(spot):
                if isinstance(spot, Space):
                    corners = self.stack.corners(spot, grow=1)
                    dashed(self.top, [*corners, corners[0]], art.FAULT, 3)
                self.top.badge(x, y, "illegal", art.FAULT)
            elif spot in self.frame.built:
                self.top.badge(x, y, "new", art.NEW)
