"""Workaholic doctors, from the base box: one treats a roomful of one colour, then leaves."""

from collections.abc import Callable, Mapping

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import ANY, Mark, PersonKind, Seat
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Care, Moment
from clinic_solver.model.declarations.reach import Settlement
from clinic_solver.model.declarations.sources import ASSUMED, book, printed_on, reported
from clinic_solver.model.expressions.terms import Num, high, total
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import COLOURS, Person

from ..base.bags import pool_from
from ..base.facts import PERSON, own_service
from ..base.hire import HIRE_PRICE, rare_graduate
from ..base.parking import depart
from ..base.seating import uses
from ..base.treatments import treatment
from .beds import open_to_workaholics

page = Expansion("Workaholic Doctors", "base box", aliases=["workaholics"])
NAME = "workaholic doctor"
FRESH, SPENT = Person(NAME), Person(NAME, mark=page.declare(Mark("spent")).name)

PRICE = page.number(
    "price.workaholic-doctor", 8, book("X2", "Surgeon: Hire"), "Price, on any space of the university."
)
WAGE = page.number(
    "wage.workaholic-doctor", 0, printed_on("the base rulebook"), "Wage of each workaholic doctor."
)
LOADS = page.by_colour(
    "workaholic.{}", (4, 3, 2, 1), reported("NOTE"), "Patients that one treats at once, if all {}."
)
LEAVES = page.rule(
    "workaholic.leaves", reported("NOTE"), "A workaholic leaves at the end of the round of their treatment."
)
ROUNDS = page.rule(
    "workaholic.rooms", ASSUMED, "One needs no nurse, treats only in a treatment room, and may wait in a hub."
)
OVERFLOW = page.rule(
    "workaholic.overflow", ASSUMED, "A room holds extra patients only if its workaholic treats them."
)

page.declare(
    PersonKind(
        NAME,
        ROUNDS,
        doctor=True,
        wage=WAGE,
        aliases=("workaholic", "purple doctor", "purple workaholic doctor", "purple"),
    )
)
page.sets(HIRE_PRICE, PRICE, PRICE, when=lambda x: x[PERSON] == NAME)
pool_from(page, "workaholic.bag", {NAME: (1, 2, 3, 4)}, book("X2", "Surgeon: Setup"))
rare_graduate(page, NAME)


def _coloured(colour: int) -> Callable[[Scene], bool]:
    return lambda x: x.person.colour == colour


for _room in ("treatment room", "hub"):
    page.declare(Seat(ROUNDS, _room, "doctor", (NAME,), who=open_to_workaholics))
for _colour, _load in enumerate(LOADS):
    _use = f"{COLOURS[_colour]} ward"
    page.declare(
        Seat(
            ROUNDS,
            "treatment room",
            "workaholic",
            (NAME,),
            1,
            _use,
            open_to_workaholics,
            least=1,
            moving_only=True,
        )
    )
    page.declare(
        Seat(_load, "treatment room", "patient", ("patient",), _load, _use, _coloured(_colour), own_service)
    )
    page.declare(Seat(ROUNDS, "treatment room", "nurse", ("nurse",), ANY, _use))


def _work(table: Table, space: Space, chosen: Mapping[Care, Num]) -> None:
    busy: Num = 0
    for colour, load in enumerate(LOADS):
        own = (n for care, n in chosen.items() if care.treatment is SHIFT and care.patient.colour == colour)
        if high(patients := total(own)) > 0:
            each = max(table.rules.number(load), 1)
            busy += (patients + each - 1) // each
    table.require(
        busy <= table.at(space)[FRESH],
        ROUNDS,
        f"that is more than the workaholics at {space} can treat",
        space,
    )
    beds = uses(table.survey, space)[0].sitting(Person("patient", 0, table.survey.rooms[space].service))
    left = table.count("patient", place=space) - total(
        n for care, n in chosen.items() if care.patient.kind == "patient"
    )
    if beds and high(table.count("patient", place=space)) > beds.limit:
        table.rules.cite(OVERFLOW)
    table.require(
        left <= (beds.limit if beds else 0), OVERFLOW, f"too many patients would stay at {space}", space
    )
    if high(busy) > 0:
        table.rules.cite(LEAVES)
    table.take(FRESH, space, busy)
    table.put(SPENT, space, busy)


SHIFT = treatment(
    page,
    NAME,
    ROUNDS,
    rooms=("treatment room",),
    doctors=0,
    staff=(NAME,),
    shared=True,
    nurses=lambda _: 0,
    limit=_work,
)


@page.on(Moment.RETURN, LEAVES)
def _leave(table: Table) -> None:
    for place, doctor, n in table.everyone(NAME):
        if doctor == SPENT:
            depart(table, doctor, place, n)


page.declare(Effect((_leave,), removes=(NAME,)))

LAST = page.rule(
    "workaholic.leaves-last",
    ASSUMED,
    "A spent workaholic keeps their place until those in restrooms have gone back.",
)
page.declare(Settlement(LAST, ("inside.return", "workaholic.leaves")))
