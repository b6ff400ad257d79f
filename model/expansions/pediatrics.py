"""Pediatrics: babies have their own row, hub and room, and an orderly and a nurse treat them."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import ANY, Counter, Limit, Needs, PersonKind, Seat, Service
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Care, Moment
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sharing import Own
from clinic_solver.model.declarations.sources import ASSUMED, structural
from clinic_solver.model.expressions.terms import Num
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import WHITE, Person
from clinic_solver.model.state.position import PRE_ADMISSIONS

from ..base.bags import PATIENTS, PIECE, POOL, put_back
from ..base.components import hub, module
from ..base.facts import ROOM as ROOM_NAME
from ..base.facts import fitted, working
from ..base.treatments import cure, treatment

page = Expansion("Pediatrics", "X2")
ROOM = "pediatric treatment room"

ROW = page.rule(
    "pediatrics.row", "Admit Patients", "Babies queue in their own row, and wait outside once admitted."
)
BUILD = page.number(
    "pediatrics.tiles", 1, "Build", "Pediatric hubs, and pediatric rooms, that a player may build."
)
BABIES = page.number("pediatrics.babies", 3, "Setup", "Babies in the patient bag for each player.", most=20)
FEE = page.number("fee.baby", 17, "Patient Care", "Income when an orderly and a nurse treat a baby.")
GROWS = page.rule(
    "pediatrics.untreated", "Admin", "After patients worsen, each baby becomes a white patient."
)
CHILD = page.reading(
    "grown-baby", 43, "any-service untreatable", "Where a baby who became a white patient can go."
)
DRAWN = page.reading("baby-draw", 44, "uses-the-draw redraw", "Whether a row that draws a baby draws again.")
APART = page.reading(
    "pediatrics.room",
    64,
    "bonuses-only fully",
    "Where it is a treatment room: for bonuses to the fee, or also for Arson and the emergency room.",
)
COLOUR = page.rule(
    "pediatrics.room-colour", ASSUMED, "It has a treatment room's colour, so it is never adjacent to one."
)
NO_SHIFTS = page.rule("pediatrics.shifts", ASSUMED, "Nobody is shifted into or out of the babies' row.")
FULL_ROW = page.declare(
    structural(
        "full-row-draw",
        None,
        "none for-a-baby",
        "Whether a full notepad row still draws, keeping a baby for its row and putting others back.",
        "2nd Extension, Pediatrics",
    )
)

page.declare(
    Service(
        "pediatrics",
        ROW,
        5,
        takes="baby",
        redraw=lambda x: x[DRAWN] == "redraw",
        full_rows_draw=lambda x: x[FULL_ROW] == "for-a-baby",
        no_shifts=NO_SHIFTS,
    )
)
page.declare(Limit(BABIES, Person("baby"), lambda x: x[BABIES] * x.rules.game.players))
page.declare(PersonKind("baby", ROW, role="patient", aliases=("baby patient", "pink", "pink baby")))
page.adds(POOL, lambda x: x[BABIES] * x.rules.game.players, BABIES, when=lambda x: x[PIECE] == "baby")

page.declare(hub("pediatrics", BUILD, lambda x: x[BUILD]))
_NEEDS = Needs(hub="beside", service="pediatrics", supply=True)
page.declare(
    module(
        ROOM,
        BUILD,
        "treatment",
        needs=_NEEDS,
        stock=lambda x: x[BUILD],
        earns_supply=True,
        apart=COLOUR,
        aliases=("pediatric room",),
    )
)
page.holds(ROOM, {"baby": 1, "orderly": 1, "nurse": ANY}, "Module Capacity", when={"baby": working})
TREATED = page.declare(Counter("babies treated", "Babies treated so far."))


def _open(x: Scene) -> bool:
    """Whoever asks what the room offers is told that it is no ordinary treatment room."""
    x.rules.cite(APART)
    return working(x)


def treatment_rooms(table: Table) -> tuple[str, ...]:
    """The tiles that Arson and the emergency room take for treatment rooms, the ordinary one first."""
    counts = ROOM in table.rules.tiles and table.rules.reading(APART) == "fully"
    return ("treatment room", ROOM) if counts else ("treatment room",)


def _cure(table: Table, care: Care, n: Num) -> None:
    cure(table, care, n)
    put_back(table, PATIENTS, care.patient, n)
    table[TREATED] += n


treatment(
    page,
    ROOM,
    FEE,
    where=_open,
    patients=("baby",),
    doctors=0,
    staff=("orderly",),
    nurses=lambda _: 1,
    fee=lambda x: x[FEE],
    outcome=_cure,
)


def _is_child(x: Scene) -> bool:
    return x.person.service == "pediatrics"


def _picks_a_service(x: Scene) -> bool:
    takes_patients = x[ROOM_NAME] != "hub" or x[fitted("medical scanner")] is True
    return _is_child(x) and takes_patients and x[CHILD] == "any-service"


page.declare(Seat(GROWS, ROOM, "baby", ("patient",), who=_is_child, entry=False))
page.declare(Seat(GROWS, ROOM, "baby", ("patient",), who=lambda x: x[APART] == "fully", when=working))
page.declare(Seat(CHILD, None, "patient", ("patient",), who=_picks_a_service, when=working))


@page.on(Moment.LOAD, ROW)
def _no_pre_admissions(table: Table) -> None:
    for person in table.at(PRE_ADMISSIONS):
        adult = person.kind != "baby" and person.service != "pediatrics"
        table.require(adult, ROW, f"a {person} waits outside, not in pre-admissions", PRE_ADMISSIONS)


@page.on(Moment.LOAD, CHILD)
@page.on(Moment.AFTER_MOVE, CHILD)
def _keep_untreatable(table: Table) -> None:
    """Also out of modules that take a patient of any service."""
    for space, room in table.survey.rooms.items():
        for person, n in table.at(space).items() if room.kind.name != ROOM else ():
            if person.service == "pediatrics" and table.rules.reading(CHILD) == "untreatable":
                table.require(n <= 0, CHILD, f"no module but the {ROOM} holds a {person}", space)


@page.on(Moment.AFTER_WORSEN, GROWS)
def _grow(table: Table) -> None:
    for place, baby, n in table.everyone("baby"):
        table.rules.cite(GROWS)
        table.take(baby, place, n)
        table.put(Person("patient", WHITE, "pediatrics"), place, n)
        put_back(table, PATIENTS, baby, n)


page.declare(Effect((_no_pre_admissions, _keep_untreatable)))
page.declare(Effect((_cure,), uses_up=True, counts=(TREATED,), returns=("baby",)))
page.declare(
    Effect((_grow,), per=("baby",), brings=(Person("patient", WHITE),), returns=("baby",), removes=("baby",))
)
page.declare(Own(("pediatrics hub", ROOM)))
page.declare(Reach(()))
