"""Beds: room for one more doctor and one more patient in a treatment room."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument
from clinic_solver.model.declarations.kinds import USUAL
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.expressions.terms import Cond

from ..base.components import fitting
from ..base.facts import ROOM, fitted
from ..base.seating import CAPACITY, SEAT, USE

page = Expansion("Beds", "X2")

BED = page.rule(
    "beds.build", "Build", "A treatment room takes one bed, but not while a workaholic doctor is in it."
)
EXTRA = page.number(
    "beds.capacity", 1, "Module Capacity", "More doctors, and more patients, in a room with a bed."
)
USUAL_ONLY = page.reading(
    "beds.usual-use",
    65,
    "ordinary-only every-use",
    "Whether a bed also adds a place in a room that is used for newborns or by a gynecologist.",
)
GUEST = page.reading(
    "beds.workaholic", 66, "may-enter barred", "Whether a workaholic doctor may enter a room that has a bed."
)


def _enlarged(x: Scene) -> Cond:
    if x[USE] == USUAL:
        return x[SEAT] in ("doctor", "patient") and x[fitted("bed")]
    grows = x[fitted("bed")] is not False and "ward" not in x[USE] and x[USUAL_ONLY] == "every-use"
    return grows and x[SEAT] in ("patient", "baby", "nurse", "orderly") and x[fitted("bed")]


def open_to_workaholics(x: Scene) -> bool:
    return not (x.room and "bed" in x.room.fittings) or x[GUEST] == "may-enter"


fitting(page, "bed", BED, 1, hosts=("treatment room",), apart=BED, not_with=("workaholic doctor",))
page.adds(CAPACITY, EXTRA, EXTRA, when=lambda x: x[ROOM] == "treatment room" and _enlarged(x))
page.declare(Argument("capacity", "bed", fitted("bed"), 2))
