"""The appointments notepad: a row of waiting patients for each open service."""

from __future__ import annotations

from collections.abc import Sequence

from clinic_solver.model.declarations.kinds import Service
from clinic_solver.model.declarations.points import Point, Scene
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import book, reported
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import Person

from .bags import PATIENTS, draw, put_back
from .facts import SERVICE
from .page import BASE

Row = list[Person | None]

_SPACES = BASE.number(
    "notepad.spaces", 4, reported("PIX"), "Spaces in each row of the notepad.", least=1, most=9
)
ROW_LENGTH = Point("spaces in a notepad row", _SPACES, lambda x: x[_SPACES], least=1)
RETURNS = Point(
    "row returns a patient",
    BASE.rule(
        "notepad.returns",
        book("X2", "Pediatrics: Admin"),
        "In Admin each row's last patient goes back to the bag.",
    ),
    lambda _: 1,
)
STANDS_STILL = Point(
    "stands still in the queue",
    BASE.rule("notepad.gaps", reported("GG"), "Gaps in a row close to the right at once, for free."),
    lambda _: 0,
)
DRAWS = BASE.rule(
    "notepad.draws", reported("PIX"), "After each action every row with room draws a patient, top first."
)


def rows(rules: Rules) -> list[str]:
    return [name for name, service in rules.services.items() if service.row]


def row_length(rules: Rules, service: str) -> int:
    return rules.remember((ROW_LENGTH, service), lambda: known(Scene(rules, {SERVICE: service})[ROW_LENGTH]))


def pile_name(service: str) -> str:
    return f"notepad {service}"


def stands_still(table: Table, piece: Person | None) -> bool:
    return bool(piece and table.rules.modifiers(STANDS_STILL) and table.scene(piece)[STANDS_STILL])


def row(table: Table, service: str) -> Row:
    """Its spaces from the left."""
    pieces = table.piles.get(pile_name(service), ())
    return [*[None] * (row_length(table.rules, service) - len(pieces)), *pieces]


def set_row(
    table: Table, service: str, pieces: Sequence[Person | None], joining: Person | None = None
) -> None:
    """Writes a row with its gaps closed, and perhaps a new patient at the back of the queue."""
    still = {p for p in {joining, *pieces} if stands_still(table, p)}
    queue = [p for p in (joining, *pieces) if p and p not in still]
    closed = [p if p in still else queue.pop() if queue else None for p in reversed(pieces)]
    if not joining and closed != list(reversed(pieces)):
        table.rules.cite(STANDS_STILL.rule)
    while closed and closed[-1] is None:
        closed.pop()
    table.piles[pile_name(service)] = tuple(reversed(closed))


def _draw_for(table: Table, service: Service) -> None:
    if drawn := draw(table, PATIENTS, service.name):
        table.rules.cite(DRAWS)
        own = next((other for other in table.rules.services.values() if other.takes == drawn.kind), service)
        if None not in row(table, own.name):
            put_back(table, PATIENTS, drawn)
            return
        set_row(table, own.name, row(table, own.name), joining=drawn)
        if own is not service and own.redraw(table.scene()):
            _draw_for(table, service)


def _full_rows_draw(table: Table) -> bool:
    """For the sake of a row that takes its own kind of patient, and has room."""
    own_rows = (s for s in table.rules.services.values() if s.takes and None in row(table, s.name))
    return any(service.full_rows_draw(table.scene()) for service in own_rows)


@BASE.on(Moment.AFTER_ACTION, DRAWS)
def _make_appointments(table: Table) -> None:
    for service in table.rules.services.values():
        if (
            service.row
            and service.takes is None
            and (None in row(table, service.name) or _full_rows_draw(table))
        ):
            _draw_for(table, service)


@BASE.on(Moment.NEW_GAME, DRAWS)
def _first_appointments(table: Table) -> None:
    if not any(
        p and not stands_still(table, p) for service in rows(table.rules) for p in row(table, service)
    ):
        _make_appointments(table)


@BASE.on(Moment.LOAD, STANDS_STILL.rule)
def _close_gaps(table: Table) -> None:
    for service in rows(table.rules):
        if pieces := table.piles.get(pile_name(service)):
            room = row_length(table.rules, service)
            table.require(len(pieces) <= room, _SPACES, f"the {service} row has {room} spaces", "notepad")
            set_row(table, service, row(table, service))


@BASE.on(Moment.BOARDS, RETURNS.rule)
def _give_up_waiting(table: Table) -> None:
    for service in rows(table.rules):
        *rest, last = table.piles.get(pile_name(service)) or (None,)
        if last and not stands_still(table, last) and known(Scene(table.rules, {SERVICE: service})[RETURNS]):
            table.rules.cite(RETURNS.rule)
            put_back(table, PATIENTS, last)
            set_row(table, service, [*rest, None])
