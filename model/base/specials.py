"""The four special modules of the base box."""

from __future__ import annotations

from clinic_solver.model.declarations.kinds import ANY, Needs
from clinic_solver.model.declarations.procedures import Moment, Shortcut
from clinic_solver.model.declarations.sources import book, printed_on, reported
from clinic_solver.model.expressions.terms import high, minimum, total
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import RED
from clinic_solver.model.state.position import PRE_ADMISSIONS

from .accounts import ROUND_TIME, gain, spend_time
from .admin import NEXT_LEVEL
from .components import special
from .facts import COLOUR, ROOM, in_rooms, own_service, working
from .page import BASE
from .treatments import CARE, FEE, NURSES, treatment

_TILE = printed_on("the special module's tile")

OPERATING = BASE.rule(
    "operating-room", _TILE, "An operating room works, for its service, with a hub beside it."
)
BUILT_IN = BASE.number("operating-room.nurses", 1, book("X2", "Surgeon: Business"), "Nurses built into it.")
special(BASE, "operating room", OPERATING, needs=Needs(hub="beside"), aliases=("or",))
BASE.holds("operating room", {"doctor": 1, "patient": 1, "nurse": ANY}, _TILE, when={"patient": own_service})
treatment(BASE, "operating room", OPERATING)
BASE.adds(NURSES, lambda x: -x[BUILT_IN], BUILT_IN, when=lambda x: x[CARE] == "operating room")

OUTPATIENTS = BASE.rule(
    "outpatient-services",
    _TILE,
    "In a building with a hub, any doctor there treats any patient, with no nurses.",
)
STRAIGHT_IN = BASE.rule(
    "outpatient-services.move", reported("GG"), "Its patient comes from pre-admissions in no time."
)
SHARE = BASE.number(
    "outpatient-services.divisor", 2, _TILE, "Its income, gardens included, is divided by this.", 1
)
special(BASE, "outpatient services", OUTPATIENTS, needs=Needs(hub="building"), aliases=("outpatient",))
BASE.holds("outpatient services", {"doctor": 1, "patient": 1}, _TILE, when={"patient": working})
BASE.declare(
    Shortcut(
        STRAIGHT_IN,
        "outpatient services",
        serves=lambda x: x.person.kind == "patient",
        start=lambda x: x.place == PRE_ADMISSIONS,
    )
)
treatment(BASE, "outpatient services", OUTPATIENTS, nurses=lambda _: 0)
BASE.scales(FEE, 1, SHARE, SHARE, when=lambda x: x[CARE] == "outpatient services")

LABORATORY = BASE.rule(
    "laboratory", reported("TIS"), "In Admin the laboratory's doctor rises in place of dropping a level."
)
RESEARCH = BASE.number(
    "laboratory.levels", 2, _TILE, "Levels that its doctor rises in Admin, in place of dropping."
)
RENOWN = BASE.number("laboratory.popularity", 1, reported("TIS"), "Popularity for its doctor in each Admin.")
ALREADY_RED = BASE.reading(
    "laboratory.red-doctor",
    None,
    "earns earns-nothing",
    "Whether a doctor who is already red, and so cannot rise, earns the laboratory's popularity.",
    _TILE.cite,
    varied=False,
)
special(BASE, "laboratory", LABORATORY, aliases=("lab",))
BASE.holds("laboratory", {"doctor": 1}, reported("TIS"))
BASE.sets(NEXT_LEVEL, lambda x: x[COLOUR] + x[RESEARCH], RESEARCH, when=lambda x: x[ROOM] == "laboratory")


@BASE.on(Moment.LEVEL, RENOWN)
def _publish(table: Table) -> None:
    if high(doctors := in_rooms(table, "doctor", "laboratory")) > 0:
        table.rules.cite(LABORATORY)
        modules = table.survey.modules.items()
        crowds = (table.began.get(space, {}) for space, kind in modules if kind.name == "laboratory")
        red = total(n for crowd in crowds for who, n in crowd.items() if who[:2] == ("doctor", RED))
        if high(red) > 0 and table.rules.reading(ALREADY_RED) == "earns-nothing":
            doctors -= red
        gain(table, doctors * table.rules.number(RENOWN), RENOWN, "research in the laboratory")


TRIAGE = BASE.number("triage.time", 2, _TILE, "Time that each triage takes off the round's, down to 0.")
special(BASE, "triage", TRIAGE)


@BASE.on(Moment.ROUND_END, TRIAGE)
def _triage(table: Table) -> None:
    if tiles := table.clinic.count("triage"):
        spend_time(table, -minimum(table[ROUND_TIME], tiles * table.rules.number(TRIAGE)), TRIAGE, "triage")
