"""What a component costs and does, found by putting it in a tiny clinic and asking the referee."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from clinic_solver.model.base.business import upkeep_bill
from clinic_solver.model.base.components import FITTINGS, PRICE, TILE
from clinic_solver.model.base.construction import read_otherwise
from clinic_solver.model.base.facts import FLOOR
from clinic_solver.model.base.scoring import ROOM_SCORE
from clinic_solver.model.base.treatments import offered
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.points import Fact, Point
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.coverage import Coverage
from clinic_solver.model.expressions.measures import ROOM, fee_at
from clinic_solver.model.expressions.scenes import Detached, Uncovered
from clinic_solver.model.expressions.terms import known, total
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space, Street
from clinic_solver.model.state.pieces import Tile
from clinic_solver.model.state.position import Clinic, Position
from clinic_solver.model.state.survey import Survey

CORNER = Space(0, 0)


def gaps(rules: Rules, priced: bool = True) -> tuple[str, ...]:
    """The rules in play that bear on building, and that the symbolic clinic cannot state."""
    readings = (r for kind in rules.tiles.values() for r in (kind.may_touch, kind.one_an_action, kind.joins))
    points: dict[Point, set[Fact[Any]]] = {FITTINGS: {TILE}, **({PRICE: {TILE, FLOOR}} if priced else {})}
    return Coverage(points=points, restates=list(filter(None, readings))).gaps(rules)


def outside(procedure: Callable[..., object] | None) -> bool:
    """Whether it is the code of an outside expansion, which no test has held against the solvers."""
    ours = ("clinic_solver.model.", "clinic_solver.solvers.")  # the falsifier's house rules are outside too
    return procedure is not None and not getattr(procedure, "__module__", "").startswith(ours)


def _asked(rules: Rules, point: Point, kind: TileKind, floor: int) -> int:
    """Only a guess where a rule reads more than this, which `gaps` then reports as a gap."""
    scene = Detached(rules, {TILE: kind.name, FLOOR: floor})
    try:
        return known(scene[point])
    except Uncovered:
        return known(point.start(scene))


def price(rules: Rules, kind: TileKind, floor: int) -> int:
    return _asked(rules, PRICE, kind, floor)


def copies(rules: Rules, fitting: TileKind) -> int:
    """How many of a fitting one module takes."""
    return _asked(rules, FITTINGS, fitting, 0)


def per_action(rules: Rules, kind: TileKind) -> int:
    """How many of a kind one action builds."""
    return min(kind.per_action, 1) if read_otherwise(rules, kind.one_an_action) else kind.per_action


def hosts(fitting: TileKind, kind: TileKind) -> bool:
    return kind.module and (not fitting.hosts or kind.family in fitting.hosts)


def _alone(rules: Rules, space: Space, tile: Tile, works: bool = False) -> Survey:
    survey = Survey(rules, Clinic({space: tile}))
    if space in survey.modules:
        survey.rooms[space] = replace(survey.rooms[space], works=works)
    return survey


def _share(rules: Rules, kind: TileKind, floor: int, works: bool, read: Callable[[Survey], int]) -> int:
    """What one component adds to a number of the clinic."""
    space = CORNER.on(floor)
    if kind.site is Site.STREET:
        return read(Survey(rules, Clinic(entrances=frozenset([Street(CORNER, "north")]))))
    if kind.site is Site.FITTING:
        return read(_alone(rules, space, Tile(ROOM, (kind.name,)))) - read(_alone(rules, space, Tile(ROOM)))
    return read(_alone(rules, space, Tile(kind.name), works))


def upkeep(rules: Rules, kind: TileKind, floor: int) -> int:
    return _share(
        rules, kind, floor, False, lambda survey: known(total(d for _, d, _ in upkeep_bill(survey)))
    )


def upkeep_added(rules: Rules, kind: TileKind, floor: int) -> int:
    """Less that of the tile that it replaces, if any."""
    replaced = upkeep(rules, rules.tiles[kind.hosts[0]], floor) if kind.site is Site.UPGRADE else 0
    return upkeep(rules, kind, floor) - replaced


class _Showing(Table):
    shown: Survey

    @property
    def survey(self) -> Survey:
        return self.shown


def _clinic_score(survey: Survey) -> int:
    table = _Showing(survey.rules, Position(clinic=survey.clinic))
    table.shown = survey
    for trigger in survey.rules.triggers(Moment.SCORE):
        if trigger.rule is ROOM_SCORE:
            trigger.run(table)
    return known(table.accounts.get("score", 0))


def score(rules: Rules, kind: TileKind, floor: int, works: bool) -> int:
    """What a component scores at the end, its building aside."""
    return _share(rules, kind, floor, works, _clinic_score)


def equips(rules: Rules, kind: TileKind) -> list[tuple[TileKind | None, bool]]:
    """The ways for a module to treat: the fitting that it needs, if any, and whether it must work."""
    ways: list[tuple[TileKind | None, bool]] = []
    if not any(kind.family in treatment.rooms for treatment in rules.treatments.values()):
        return ways

    def treats(works: bool, *fittings: str) -> bool:
        return bool(offered(_alone(rules, CORNER, Tile(kind.name, fittings), works), CORNER))

    fittings = [f for f in rules.tiles.values() if f.site is Site.FITTING and hosts(f, kind)]
    for works in (False, True):
        if treats(works):
            return [*ways, (None, works)]
        ways += [(fitting, works) for fitting in fittings if treats(works, fitting.name)]
    return ways


def comes_with(rules: Rules, name: str) -> tuple[str, ...]:
    """The fittings that set-up puts in a starting tile."""
    table = Table(rules, Position(clinic=Clinic({CORNER: Tile(name)})))
    table.fire(Moment.PLACED)
    return table.clinic.tiles[CORNER].fittings


def fee_added(rules: Rules, kind: TileKind, place: Space, room: Space) -> int:
    """What a component in one place adds to the fee of a treatment room in another."""
    bare = {room: Tile(ROOM)}
    if kind.site is Site.FITTING:
        extra = Tile(ROOM if place == room else "supply room", (kind.name,))
    elif place == room:
        return 0
    else:
        extra = Tile(kind.name)
    with_it = Survey(rules, Clinic({**bare, place: extra}))
    return fee_at(with_it, room) - fee_at(rules.survey(Clinic(bare)), room)
