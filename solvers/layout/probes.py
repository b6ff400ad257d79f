"""What a component does, found by putting it in a tiny clinic and asking the referee's own rules."""

from __future__ import annotations

from dataclasses import replace

from clinic_solver.model.base.components import FITTINGS, PRICE, TILE
from clinic_solver.model.base.movement import LEG, PASSABLE, STEP
from clinic_solver.model.base.treatments import offered
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.measures import ROOM, fee_at
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person, Tile
from clinic_solver.model.state.position import Clinic, Position
from clinic_solver.model.state.survey import Survey

CORNER = Space(0, 0)
PATIENT = Person("patient")


def _alone(rules: Rules, name: str, *fittings: str) -> Survey:
    return rules.survey(Clinic({CORNER: Tile(name, fittings)}))


def price(rules: Rules, kind: TileKind, floor: int) -> int:
    return known(rules.survey(Clinic()).scene(None, CORNER.on(floor), {TILE: kind.name})[PRICE])


def copies(rules: Rules, fitting: TileKind) -> int:
    """How many of a fitting one module takes."""
    return known(_alone(rules, ROOM).scene(None, CORNER, {TILE: fitting.name})[FITTINGS])


def hosts(fitting: TileKind, kind: TileKind) -> bool:
    return kind.module and (not fitting.hosts or kind.family in fitting.hosts)


def treats(rules: Rules, kind: TileKind, works: bool, *fittings: str) -> bool:
    """Whether patients can be treated in such a module, which makes its building score."""
    survey = Survey(rules, Clinic({CORNER: Tile(kind.name, fittings)}))
    survey.rooms[CORNER] = replace(survey.rooms[CORNER], works=works)
    return bool(offered(survey, CORNER))


def equips(rules: Rules, kind: TileKind) -> list[tuple[TileKind | None, bool]]:
    """The ways for a module to treat: the fitting that it needs, if any, and whether it must work."""
    ways: list[tuple[TileKind | None, bool]] = []
    if not any(kind.family in treatment.rooms for treatment in rules.treatments.values()):
        return ways
    fittings = [f for f in rules.tiles.values() if f.site is Site.FITTING and hosts(f, kind)]
    for works in (False, True):
        if treats(rules, kind, works):
            return [*ways, (None, works)]
        ways += [(fitting, works) for fitting in fittings if treats(rules, kind, works, fitting.name)]
    return ways


def comes_with(rules: Rules, name: str) -> tuple[str, ...]:
    """The fittings that set-up puts in a starting tile."""
    table = Table(rules, Position(clinic=Clinic({CORNER: Tile(name)})))
    table.fire(Moment.PLACED)
    return table.clinic.tiles[CORNER].fittings


def passable(rules: Rules, kind: TileKind) -> bool:
    """Whether people walk through it above the ground."""
    if kind.module or kind.site is not Site.STOREY:
        return kind.module
    return bool(known(_alone(rules, kind.name).scene(PATIENT, CORNER)[PASSABLE]))


def step_time(rules: Rules, leg: str, *fittings: str) -> int:
    """A patient's time to enter a module with these fittings."""
    return known(_alone(rules, ROOM, *fittings).scene(PATIENT, CORNER, {LEG: leg})[STEP])


def fee_added(rules: Rules, kind: TileKind, place: Space, room: Space) -> int:
    """What a component in one place adds to the fee of a treatment room in another."""
    bare = {room: Tile(ROOM)}
    if kind.site is Site.FITTING:
        extra = Tile(ROOM if place == room else "supply room", (kind.name,))
    elif place == room:
        return 0
    else:
        extra = Tile(kind.name)
    return fee_at(Survey(rules, Clinic({**bare, place: extra})), room) - fee_at(
        rules.survey(Clinic(bare)), room
    )
