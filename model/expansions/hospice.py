"""Hospice: four slow elders, who pay while they wait and whom nurses treat one to a room."""

from collections.abc import Mapping

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import USUAL, Limit, PersonKind, Seat, Zone
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Care, Moment, Start
from clinic_solver.model.declarations.sources import ASSUMED
from clinic_solver.model.expressions.terms import Num, high, implies, total
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import WHITE, Person

from ..base.accounts import earn
from ..base.admin import DEATH_PENALTY, rescued
from ..base.facts import PERSON, like_treatment_room, with_role, working
from ..base.movement import STEP, TO_ENTRANCE
from ..base.treatments import treatment

page = Expansion("Hospice", "X1")
ELDER = Person("elder")

BEDS = page.number("capacity.hospice", 4, "Setup", "Elders in the hospice at the start.", most=16)
PACE = page.number("hospice.step", 2, "Move", "Time for each step of an elder, who has no car.")
NO_FLYING = page.rule("hospice.no-helipad", "Move", "Elders cannot use a helipad.")
AS_PATIENT = page.rule(
    "hospice.capacity", "Module Capacity", "An elder takes a patient's place in any module."
)
NO_SERVICE = page.rule(
    "hospice.no-service",
    ASSUMED,
    "An elder has no service, so fits any working module's place for a patient. Radiology ignores elders.",
)
SETTING_OUT = page.number("hospice.to-entrance", 2, "Move", "Time for an elder to reach an entrance.")
ALONE = page.rule(
    "hospice.alone", "Patient Care", "Nurses treat an elder who is a treatment room's only patient."
)
FEE = page.number("fee.elder", 10, "Patient Care", "Income for treating an elder.")
RENT = page.number("hospice.rent", 2, "Expenses", "Income from each elder in the hospice.")
LAST_DAYS = page.rule("hospice.end", "End of the Game", "Elders still in the hospice at the end die.")
NURSED = page.reading("elder-nurses", 19, "at-least-one none", "How few nurses can treat an elder.")
INSIDE = page.reading(
    "elder-left-inside", 20, "no-penalty dies", "An untreated elder in the clinic at the end."
)
ROOMMATE = page.reading(
    "elder-roommate", 42, "at-start in-turn", "Whether an elder is alone once a roommate is cured."
)

page.declare(
    PersonKind(
        "elder",
        PACE,
        role="patient",
        spots=0,
        helipad=False,
        helipad_ban=NO_FLYING,
        slow=True,
        aliases=("elder patient", "elderly patient"),
    )
)
page.declare(Zone("hospice", BEDS, ("elder",), limit=BEDS, gateway=True))
page.declare(Start(BEDS, people=lambda x: [(ELDER, "hospice")] * x[BEDS]))
page.sets(STEP, PACE, PACE, when=lambda x: x[PERSON] == "elder")
page.sets(TO_ENTRANCE, SETTING_OUT, SETTING_OUT, when=lambda x: x[PERSON] == "elder")
page.declare(Limit(BEDS, ELDER, lambda x: x[BEDS]))


def _takes_patients(x: Scene) -> bool:
    """Whether an ordinary patient of the right service would have a place in this module."""
    if x.room is None:
        return False
    patient = x.survey.scene(Person("patient", WHITE, x.room.service), x.place)
    seats = (
        s for s in x.rules.all(Seat) if (s.room, s.name, s.use) == (x.room.kind.family, "patient", USUAL)
    )
    if (
        takes := any("patient" in s.kinds and s.who(patient) for s in seats)
    ) and x.room.kind.colour == "special":
        x.rules.cite(NO_SERVICE)
    return takes


page.declare(Seat(AS_PATIENT, None, "patient", ("elder",), who=_takes_patients, when=working))


def _alone(table: Table, space: Space, chosen: Mapping[Care, Num]) -> None:
    treated = total(n for care, n in chosen.items() if care.patient.kind == ELDER.kind)
    patients = table.count(*with_role(table.rules, "patient"), place=space)
    if high(treated) > 0 and high(patients) > 1 and table.rules.reading(ROOMMATE) == "in-turn":
        patients -= total(chosen.values()) - treated
    table.require(
        implies(treated > 0, patients <= 1), ALONE, f"the elder at {space} is not the only patient", space
    )


treatment(
    page,
    "elder",
    FEE,
    rooms=("treatment room", "hub"),
    where=lambda x: working(x) and like_treatment_room(x),
    patients=("elder",),
    doctors=0,
    nurses=lambda x: int(x[NURSED] == "at-least-one"),
    fee=lambda x: x[FEE],
    limit=_alone,
)


@page.on(Moment.AFTER_CARE, RENT)
def _collect_rent(table: Table) -> None:
    earn(
        table, table.count("elder", place="hospice") * table.rules.number(RENT), RENT, "elders in the hospice"
    )


@page.on(Moment.SCORE, LAST_DAYS)
def _last_days(table: Table) -> None:
    for place, elder, n in table.everyone("elder"):
        if place == "hospice" or table.rules.reading(INSIDE) == "dies":
            lost = n - rescued(table, elder, place, n, "end of game")
            table.post(
                "score",
                -lost * table.scene(elder, place)[DEATH_PENALTY],
                LAST_DAYS,
                f"elders left at {place}",
            )


page.declare(Effect((RENT,), income=RENT, per=("elder",)))
page.declare(Effect((LAST_DAYS,)))
