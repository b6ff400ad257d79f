"""New Special Modules: Resuscitation, Emergency Room, Radiology and Finance."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument
from clinic_solver.model.declarations.kinds import ANY, Needs
from clinic_solver.model.declarations.points import Fact, Resolution, Scene
from clinic_solver.model.declarations.procedures import Care, Moment
from clinic_solver.model.declarations.sources import ASSUMED, structural
from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
    any_of,
    either,
    high,
    known,
    maximum,
    minimum,
    total,
)
from clinic_solver.model.referee.decisions import Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import RED, WHITE, Person

from ..base.accounts import PURSE, gain
from ..base.admin import NEXT_LEVEL
from ..base.bags import PATIENTS, put_back
from ..base.business import COMPETING_PRICES, POPULARITY_PRICE
from ..base.care import treat_in
from ..base.components import special
from ..base.facts import COLOUR, ROOM, own_service
from ..base.parking import drive_off
from ..base.seating import room_for
from ..base.transfers import transfer
from ..base.treatments import CARE, DOCTOR, FEE, SECOND_DOCTOR, fee_for, treatment
from .pediatrics import treatment_rooms

page = Expansion(
    "New Special Modules",
    "X2",
    aliases=["resuscitation", "emergency room", "radiology", "finance", "economic hub"],
)
page.rule(
    "finance.names", ASSUMED, "Finance and Economic Hub are one tile; other pieces have two names too.", 90
)
APART = page.rule(
    "specials.apart", "The Modules", "None of these four is built adjacent to another special module."
)

# Resuscitation
TWO_DOCTORS = page.rule(
    "resuscitation", "Resuscitation", "With a hub beside it, two doctors treat one patient."
)
CLOSER = page.rule(
    "resuscitation.nurses", ASSUMED, "Nurses are needed only for the doctor closer in colour.", 89
)
PERCENT = page.number(
    "resuscitation.percent", 150, "Resuscitation", "Its fee, bonuses included, as a percentage."
)
special(
    page,
    "resuscitation",
    TWO_DOCTORS,
    apart=APART,
    needs=Needs(hub="beside"),
    aliases=("resuscitation room",),
)
page.holds(
    "resuscitation", {"doctor": 2, "patient": 1, "nurse": ANY}, "Resuscitation", when={"patient": own_service}
)


def _closer_gap(x: Scene) -> Num:
    x.rules.cite(CLOSER)
    return minimum(abs(x[DOCTOR] - x[COLOUR]), abs(x[SECOND_DOCTOR] - x[COLOUR]))


treatment(page, "resuscitation", TWO_DOCTORS, doctors=2, nurses=_closer_gap)
page.scales(FEE, PERCENT, 100, PERCENT, when=lambda x: x[CARE] == "resuscitation")
for _bonus in ("fee.garden", "fee.extinguisher"):
    page.orders(FEE, _bonus, PERCENT.id, PERCENT)

# Emergency Room
ADVICE = page.rule(
    "emergency-room",
    "Emergency Room",
    "A nurse improves a patient one level for the difference in fees, and sends them on.",
)
TURNED_AWAY = page.number(
    "emergency-room.overflow", 1, "Emergency Room", "Popularity lost if no treatment room has space."
)
SAME_ROUND = page.reading(
    "after-the-er", 16, "same-round next-round", "When a patient sent on from it can be treated."
)
ADOPTED = page.rule(
    "emergency-room.service", ASSUMED, "The patient goes to a working room, and takes on its service."
)
CAR_GOES = page.declare(
    structural(
        "emergency-room.car",
        73,
        "leaves stays",
        "What becomes of the car of a patient who is turned away.",
        "2nd Extension, New Special Modules",
    )
)
SEND = page.declare(
    Form(
        "send {who} [from {origin}] to {place}",
        ADVICE,
        "business",
        also=("send|transfer {who} [on] [from {origin}] to {place}",),
    )
)
special(page, "emergency room", ADVICE, apart=APART, aliases=("er", "emergency"))
page.holds("emergency room", {"patient": 1, "nurse": ANY}, "Emergency Room")


def _best_first(table: Table, ends: dict[Space, Person]) -> dict[Space, Person]:
    """The default is the first room with space, so put first those where the patient would earn most."""

    def income(space: Space, patients: int) -> int:
        trial = table.copy()
        trial.put(ends[space], space, patients)
        treat_in(trial, space)
        return known(trial[PURSE])

    if table.symbolic or len(ends) < 2:
        return ends
    free = [space for space in ends if room_for(table.survey, space, table.at(space), {}, ends[space], False)]
    free.sort(key=lambda space: income(space, 0) - income(space, 1))
    return {space: ends[space] for space in (*free, *ends)}


def _send_on(table: Table, care: Care, n: Num) -> None:
    table.rules.cite(ADOPTED)
    services = table.rules.services
    better = care.patient._replace(colour=max(care.patient.level - 1, WHITE))
    rooms = table.survey.working("treatment room")
    if services[str(better.service)].takes:  # a child stays a child
        ends = {room.space: better for room in rooms}
    else:
        ends = {
            room.space: better._replace(service=room.service)
            for room in rooms
            if not services[str(room.service)].takes
        }
    for name in treatment_rooms(table)[1:]:
        ends |= {room.space: better for room in table.survey.working(name)}
    table.take(care.patient, care.space, n)
    if high(left := transfer(table, SEND, better, care.space, n, _best_first(table, ends))) > 0:
        gain(
            table,
            -left * table.rules.number(TURNED_AWAY),
            TURNED_AWAY,
            f"no room for the patient from {care.space}",
        )
        put_back(table, PATIENTS, better, left)
        if table.rules.reading(CAR_GOES) == "leaves":
            drive_off(table, better, left)


treatment(
    page,
    "emergency room",
    ADVICE,
    doctors=0,
    nurses=lambda _: 1,
    fee=lambda x: fee_for(x, x[COLOUR]) - fee_for(x, maximum(x[COLOUR] - 1, WHITE)),
    bonuses=lambda _: False,
    outcome=_send_on,
    counted=False,
    stage=lambda x: -1 if x[SAME_ROUND] == "same-round" else 1,
)

# Radiology
STUDY = page.number(
    "radiology.levels", 2, "Radiology", "Levels that a doctor with a patient there rises in Admin."
)
NOTED = page.number("radiology.popularity", 1, "Radiology", "Popularity for each use.")
THEN_TIRES = page.reading(
    "radiology-level", 14, "instead then-drops", "Whether the doctor also drops a level."
)
POPULAR = page.reading(
    "radiology-note", 15, "popularity nothing", "What the book's garbled note on popularity gives."
)
special(page, "radiology", STUDY, apart=APART, needs=Needs(hub="beside"), aliases=("radiology room",))
page.holds("radiology", {"doctor": 1, "patient": 1}, "Radiology", when={"patient": own_service})


def _began_with(table: Table, kind: str, place: Place | None) -> Cond:
    """As Admin began, so a patient who dies in it still counts."""
    return total(n for person, n in table.began.get(place or "", {}).items() if person.kind == kind) > 0


def _studied(x: Scene) -> Num:
    risen = minimum(x[COLOUR] + x[STUDY], RED)
    return risen if x[THEN_TIRES] == "instead" else risen - 1


PATIENT_THERE: Fact[Cond] = Fact("patient there", False, lambda x: _began_with(x.table, "patient", x.place))
page.sets(NEXT_LEVEL, _studied, STUDY, when=lambda x: x[ROOM] == "radiology" and x[PATIENT_THERE])


@page.on(Moment.LEVEL, NOTED)
def _publish(table: Table) -> None:
    for room in table.survey.working("radiology"):
        used = _began_with(table, "patient", room.space) & _began_with(table, "doctor", room.space)
        if used is not False and table.rules.reading(POPULAR) == "popularity":
            gain(table, either(used, table.rules.number(NOTED)), NOTED, f"radiology at {room.space}")


# Finance
BOARD = page.number("finance.doctors", 3, "Finance", "Doctors that it takes to lower the price.", least=1)
RATE = page.number("finance.price", 2, "Finance", "Price of 1 popularity with Finance staffed.", least=1)
special(page, "finance", RATE, apart=APART, aliases=("economic hub",))
page.holds("finance", {"doctor": 3}, "Finance")
STAFFED: Fact[Cond] = Fact(
    "finance",
    False,
    lambda x: any_of(
        x.table.count("doctor", place=room.space) >= x[BOARD] for room in x.survey.working("finance")
    ),
)
page.sets(POPULARITY_PRICE, RATE, RATE, when=lambda x: x[STAFFED])
page.orders(POPULARITY_PRICE, "events.price", RATE.id, COMPETING_PRICES, *Resolution)


page.declare(Argument("popularity_price", "finance", STAFFED, 0))
page.declare(Argument("next_level", "with_patient", PATIENT_THERE, 2))
page.declare(Effect((_send_on,), returns=("patient",), recolours=("patient",), removes=("patient",)))
page.declare(Effect((NOTED,), popularity=NOTED, per=("radiology",)))
