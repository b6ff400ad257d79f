"""The facts about a person and a place that rules all over the game read."""

from __future__ import annotations

from functools import cache

from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import ASSUMED
from clinic_solver.model.expressions.terms import Cond, Num, total
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import RED

from .page import BASE


def _place_name(x: Scene) -> str:
    if isinstance(x.place, Space):
        return x.survey.kinds[x.place].family if x.place in x.survey.kinds else "open ground"
    return x.place or "nowhere"


def _place_names(rules: Rules) -> list[str]:
    return [*dict.fromkeys(kind.family for kind in rules.tiles.values() if kind.module), *rules.zones]


PERSON: Fact[str] = Fact("person", "patient", lambda x: x.person.kind, words=lambda rules: list(rules.people))
COLOUR: Fact[Num] = Fact("colour", 0, lambda x: x.person.level, hi=RED)
ROOM: Fact[str] = Fact("room", "treatment room", _place_name, words=_place_names)
WORKS: Fact[Cond] = Fact("works", True, lambda x: x.room is not None and x.room.works)
FLOOR: Fact[Num] = Fact("floor", 0, lambda x: x.place.floor if isinstance(x.place, Space) else 0, hi=4)
SERVICE: Fact[str] = Fact("service", "psychiatry", words=lambda rules: list(rules.services))
LISTED: Fact[Num] = Fact("listed", 0)  # the printed price or limit, before any modifier
ESCORT: Fact[str] = Fact("escort", "nobody", words=lambda rules: ["nobody", *rules.people])

ON_DUTY = Point(
    "on duty",
    BASE.rule("on-duty", ASSUMED, "Staff whose effect needs no particular room have it wherever they are."),
    lambda _: 1,
)
AS_TREATMENT_ROOM = Point(
    "counts as a treatment room",
    BASE.rule("only-treatment-rooms", ASSUMED, "A rule that names treatment rooms means no other module."),
    lambda x: int(x[ROOM] == "treatment room"),
)


@cache
def fitted(fitting: str) -> Fact[Cond]:
    """Whether the module has this fitting in it."""
    return Fact(fitting, False, lambda x: x.room is not None and fitting in x.room.fittings)


@cache
def entered(fitting: str) -> Fact[Num]:
    """How many steps of a trip enter a module with this fitting."""
    return Fact(f"steps into a {fitting}", 0)


@cache
def employed(kind: str) -> Fact[Num]:
    """How many of these the player has on duty."""
    return Fact(f"{kind} on duty", 0, lambda x: on_duty(x.table, kind))


def on_duty(table: Table, kind: str) -> Num:
    if staff := list(table.everyone(kind)):
        table.rules.cite(ON_DUTY.rule)
    return total(n * table.scene(person, place)[ON_DUTY] for place, person, n in staff)


def in_rooms(table: Table, kind: str, family: str) -> Num:
    """How many of a kind are in modules of a family."""
    rooms = table.survey.rooms.values()
    return total(table.count(kind, place=room.space) for room in rooms if room.kind.family == family)


def with_role(rules: Rules, role: str) -> list[str]:
    return [name for name, kind in rules.people.items() if kind.role == role]


def working(x: Scene) -> bool:
    return x.room is not None and x.room.works


def own_service(x: Scene) -> bool:
    return x.room is not None and x.room.works and x.room.service == x.person.service


def like_treatment_room(x: Scene) -> bool:
    kind = x.rules.tiles.get(x[ROOM])
    if not (counts := bool(x[AS_TREATMENT_ROOM])) and kind and kind.colour == "special":
        x.rules.cite(AS_TREATMENT_ROOM.rule)
    return counts
