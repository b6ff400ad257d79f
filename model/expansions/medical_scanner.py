"""Medical Scanner: a hub that treats, with one nurse built in."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Seat
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Excuse, Moment
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sources import ASSUMED
from clinic_solver.model.expressions.terms import Cond, known
from clinic_solver.model.referee.table import Table

from ..base.components import fitting
from ..base.facts import AS_TREATMENT_ROOM, ROOM, fitted, own_service
from ..base.movement import find_route
from ..base.people import WHO_GOES_WHERE
from ..base.seating import CAPACITY, SEAT, fits, room_for
from ..base.treatments import CARE, NURSES, treatment

page = Expansion("Medical Scanner", "X2", aliases=["scanner"])
SCANNER = fitted("medical scanner")

BUILD = page.rule("scanner.build", "Build", "A scanner goes in a hub: one in each, and one in an action.")
SCAN = page.rule(
    "scanner.care", "Patient Care", "In a hub with a scanner, a doctor treats a patient of its service."
)
HELP = page.number("scanner.nurses", 1, "Patient Care", "Nurses that the scanner stands in for.")
DOCTORS = page.number("capacity.scanner.doctor", 1, "Module Capacity", "Doctors in a hub with a scanner.")
PATIENTS = page.number("capacity.scanner.patient", 1, "Module Capacity", "Patients in a hub with a scanner.")
UPKEEP = page.number(
    "upkeep.medical-scanner", 2, "Facility Upkeep", "Upkeep of each scanner, beside its hub's."
)
SECRETARY = page.reading(
    "scanner-secretary", 39, "fits does-not-fit", "Whether a hub with a scanner holds a secretary."
)
AS_ROOM = page.reading(
    "scanner-as-room",
    40,
    "no yes",
    "Whether it is a treatment room for dishes, capsules and treating elders.",
)
ROOM_TO_GO = page.rule(
    "scanner.room-to-go",
    ASSUMED,
    "A scanner is built only if the staff it crowds out have places to go.",
)


def _has_scanner(x: Scene) -> bool:
    return x[SCANNER] is True


def _scanning(x: Scene) -> Cond:
    return x[ROOM] == "hub" and x[SCANNER]


def _crowds_out(x: Scene) -> Cond:
    return (
        x[SEAT] == "secretary"
        and _scanning(x) is not False
        and x[SECRETARY] == "does-not-fit"
        and _scanning(x)
    )


fitting(page, "medical scanner", BUILD, 4, hosts=("hub",), apart=BUILD, upkeep=UPKEEP, aliases=("scanner",))
page.declare(Seat(PATIENTS, "hub", "patient", ("patient",), PATIENTS, who=_has_scanner, when=own_service))
page.sets(CAPACITY, DOCTORS, DOCTORS, when=lambda x: x[SEAT] == "doctor" and _scanning(x))
page.sets(CAPACITY, 0, SECRETARY, when=_crowds_out)
page.sets(
    AS_TREATMENT_ROOM,
    1,
    AS_ROOM,
    when=lambda x: _scanning(x) is not False and x[AS_ROOM] == "yes" and _scanning(x),
)


def _just_built(table: Table) -> bool:
    return "build" in table.done and table.step in ("actions", "move")


def _displaced_secretary(table: Table) -> bool:
    hubs = table.survey.fitted("medical scanner") if _just_built(table) else []
    there = any(known(table.count("secretary", place=hub)) for hub in hubs)
    return there and table.rules.reading(SECRETARY) == "does-not-fit"


# A scanner may go into a crowded hub; the crowd has until the end of Move to thin out.
page.declare(Excuse(SCAN, (DOCTORS, SECRETARY), _just_built))
page.declare(Excuse(SCAN, (WHO_GOES_WHERE,), _displaced_secretary))


@page.on(Moment.BUILT, ROOM_TO_GO)
def _leave_room_to_go(table: Table) -> None:
    """Or the round's Move would have no legal end."""
    survey = table.survey
    crowds = {space: table.at(space) for space in survey.modules}
    for hub in survey.fitted("medical scanner"):
        for person, n in table.at(hub).items():
            crowded_out = table.rules.people[person.kind].doctor or person.kind == "secretary"
            for _ in range(known(n) if crowded_out else 0):
                ends = (s for s in crowds if s != hub and room_for(survey, s, crowds[s], {}, person, True))
                ends = (s for s in ends if find_route(survey, person.kind, [hub, s]))
                if not fits(survey, hub, crowds[hub], {}) and (end := next(ends, None)):
                    table.rules.cite(ROOM_TO_GO)
                    crowds[hub][person] -= 1
                    crowds[end][person] = crowds[end].get(person, 0) + 1
        reason = f"a scanner at {hub} would leave some of its staff with nowhere to go"
        table.require(fits(survey, hub, crowds[hub], {}), ROOM_TO_GO, reason, hub)


treatment(page, "scanner", SCAN, rooms=("hub",), where=_has_scanner)
page.adds(NURSES, lambda x: -x[HELP], HELP, when=lambda x: x[CARE] == "scanner")
page.declare(Effect((_leave_room_to_go,)))
page.declare(Reach(()))
