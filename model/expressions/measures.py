"""Measures of a clinic's layout. Expressions may name them; they are worked out only when named."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from clinic_solver.model.base.business import upkeep_bill
from clinic_solver.model.base.movement import find_route
from clinic_solver.model.base.parking import free_spots
from clinic_solver.model.base.treatments import FEE
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import WHITE, Person, Tile
from clinic_solver.model.state.position import PRE_ADMISSIONS, Clinic
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.names import Names

from .language import Value
from .terms import known, total

ROOM = "treatment room"
UNREACHABLE = 99  # the walking time of a room that no patient can get to


def walks(survey: Survey) -> dict[Space, int | None]:
    """A patient's time from pre-admissions to each working room."""
    routes = {r.space: find_route(survey, "patient", [PRE_ADMISSIONS, r.space]) for r in survey.working(ROOM)}
    return {space: route.time if route else None for space, route in routes.items()}


def fee_at(survey: Survey, space: Space) -> int:
    return known(survey.scene(Person("patient", WHITE), space)[FEE])


def fee_bonus(survey: Survey, source: str | None = None) -> int:
    """What the fees of one patient in each working room would lose without `source`, or without any extra."""

    def kept(name: str) -> bool:
        return name != source if source else survey.rules.tiles[name].module

    tiles = {s: Tile(t.kind, tuple(filter(kept, t.fittings))) for s, t in survey.clinic.tiles.items()}
    bare = Survey(survey.rules, Clinic({s: tile for s, tile in tiles.items() if kept(tile.kind)}))
    return sum(fee_at(survey, room.space) - fee_at(bare, room.space) for room in survey.working(ROOM))


MEASURES: dict[str, Callable[[Table], int]] = {
    "walking": lambda t: sum(UNREACHABLE if time is None else time for time in walks(t.survey).values()),
    "reachable": lambda t: None not in walks(t.survey).values(),
    "upkeep": lambda t: known(total(due for _, due, _ in upkeep_bill(t.survey))),
    "parking_spots": lambda t: sum(free_spots(t.survey, t.cars).values()),
    "fee_bonus": lambda t: fee_bonus(t.survey),
}
NARROWED = ("working_rooms", "fee_bonus")  # these may also be called, with a service or a component


def subject(rules: Rules, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> str:
    """The service or component that a call narrows a measure to."""
    example = "cardiology" if name == "working_rooms" else "garden"
    if not keywords and len(args) == 1 and isinstance(args[0], str):
        if name == "working_rooms":
            return Names(rules).one_of(args[0], rules.services, "open service")
        if not (kind := Names(rules).tile(args[0])).module:
            return kind.name
    raise ScenarioError(f"{name} cannot be narrowed like that", f'Write {name} or {name}("{example}").')


def narrowed(table: Table, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> int:
    about = subject(table.rules, name, args, keywords)
    if name == "working_rooms":
        return sum(room.service == about for room in table.survey.working(ROOM))
    return fee_bonus(table.survey, about)
