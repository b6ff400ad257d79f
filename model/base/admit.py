"""The Admit action: queue points move patients on the notepad and bring them in."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.procedures import Deed
from clinic_solver.model.declarations.sources import ASSUMED, book
from clinic_solver.model.expressions.terms import Num, known
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS

from ..errors import Illegal
from .actions import use
from .facts import SERVICE
from .notepad import row, rows, set_row
from .page import BASE
from .parking import arrive
from .people import WAITING

_FREE = BASE.number(
    "admit.points",
    1,
    book("X2", "Secretaries: Admit"),
    "Queue points beyond one for each entrance and helipad.",
)
POINT_EACH = BASE.rule(
    "admit.point-each", ASSUMED, "One queue point shifts a patient one space, or admits one."
)


def _gates(x: Scene) -> int:
    kinds = [kind.name for kind in x.rules.tiles.values() if kind.gate and kind.site != Site.FITTING]
    return sum(map(x.survey.clinic.count, kinds))


GATES: Fact[Num] = Fact("gates", 1, _gates)
QUEUE_POINTS = Point("queue points", _FREE, lambda x: x[_FREE] + x[GATES])
ROW_POINTS = Point("queue points for shifts in one row", _FREE, lambda _: 0)
ADMIT = BASE.declare(Form("admit {who}", POINT_EACH, "actions", bare="patient"))
_DIRECTIONS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
SHIFTS = {
    way: BASE.declare(Form(f"shift {{word}} {{number}} {way}", POINT_EACH, "actions", words=rows))
    for way in _DIRECTIONS
}


def points_spent(table: Table) -> int:
    """A shift is marked with the rows it touches, whose own points pay for as many shifts as they can."""
    used = table.action.used if table.action else ()
    due, crossing = len(used), 0
    order = rows(table.rules) if table.rules.modifiers(ROW_POINTS) else []
    for service, below in zip(order, [*order[1:], ""], strict=False):
        spare = known(table.scene(None, None, {SERVICE: service})[ROW_POINTS])
        paid = min(spare, crossing + used.count(service))
        crossing = used.count(f"{service}/{below}")
        paid_down = min(spare - paid, crossing)
        due, crossing = due - paid - paid_down, crossing - paid_down
    return due


def spend_point(table: Table, token: str = "point") -> None:
    use(table, token)
    due, points = points_spent(table), known(table.scene()[QUEUE_POINTS])
    table.require(due <= points, _FREE, f"this Admit action has spent its {points} queue points")


def waiting(table: Table, service: str | None) -> int:
    return sum(known(n) for person, n in table.at(PRE_ADMISSIONS).items() if person.service == service)


def to_pre_admissions(table: Table, patient: Person) -> None:
    room = waiting(table, patient.service) < table.rules.number(WAITING)
    table.require(room, WAITING, f"{patient.service} pre-admissions is full", PRE_ADMISSIONS)
    arrive(table, patient, PRE_ADMISSIONS)


def _heads(table: Table) -> dict[Person, tuple[str, int]]:
    """The rightmost patient of each row, as they would be admitted."""
    heads = {}
    for service in rows(table.rules):
        if queue := [(index, piece) for index, piece in enumerate(row(table, service)) if piece]:
            index, piece = queue[-1]
            heads[piece if table.rules.services[service].takes else piece._replace(service=service)] = (
                service,
                index,
            )
    return heads


def _admit(table: Table, decision: Decision) -> None:
    heads = _heads(table)
    found = [patient for patient in heads if patient.answers_to(decision.person)]
    if len(found) != 1:
        problem = "names more than one of" if found else "is not among"
        listed = ", ".join(map(str, heads)) or "nobody (list them under 'notepad')"
        raise Illegal(
            POINT_EACH, f"'{decision.person}' {problem} the rightmost patients: {listed}", "notepad"
        )
    service, index = heads[found[0]]
    spend_point(table)
    set_row(table, service, [None if i == index else p for i, p in enumerate(row(table, service))])
    if table.rules.services[service].takes:
        arrive(table, found[0], OUTSIDE)
    else:
        to_pre_admissions(table, found[0])


def _shift(down: int, right: int, table: Table, decision: Decision) -> None:
    order, service = rows(table.rules), str(decision.word)
    start, index = row(table, service), (decision.number or 0) - 1
    occupied = 0 <= index < len(start) and start[index] is not None
    table.require(occupied, POINT_EACH, f"nobody is on space {index + 1} of the {service} row", "notepad")
    level = order.index(service) + down
    table.require(0 <= level < len(order), POINT_EACH, f"no open row lies that way from {service}", "notepad")
    other = order[level]
    for name in (service, other) if down else ():
        own = table.rules.services[name]
        table.require(
            own.takes is None,
            own.no_shifts or own.rule,
            f"nobody is shifted into or out of the {name} row",
            "notepad",
        )
    end = row(table, other) if down else start
    target = index + right + len(end) - len(start)  # rows of different lengths line up on the right
    table.require(0 <= target < len(end), POINT_EACH, f"that is off the end of the {other} row", "notepad")
    spend_point(table, "/".join(sorted({service, other}, key=order.index)))
    start[index], end[target] = end[target], start[index]
    set_row(table, service, start)
    set_row(table, other, end)


def _shifts(form: Form, table: Table) -> Iterator[Decision]:
    for service in rows(table.rules):
        yield from (form(word=service, number=i + 1) for i, piece in enumerate(row(table, service)) if piece)


BASE.declare(Deed(ADMIT, "admit", _admit, lambda table: [ADMIT(who=patient) for patient in _heads(table)]))
for _way, _form in SHIFTS.items():
    BASE.declare(Deed(_form, "admit", partial(_shift, *_DIRECTIONS[_way]), partial(_shifts, _form)))
