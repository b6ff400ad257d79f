"""Beds: room for one more doctor and one more patient in a treatment room."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import USUAL
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.sources import ASSUMED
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
USUAL_ONLY = page.rule(
    "beds.usual-use", ASSUMED, "A bed enlarges only a treatment room's ordinary capacity.", 65
)
GUEST = page.rule(
    "beds.workaholic", ASSUMED, "A workaholic doctor may enter a room that already has a bed.", 66
)


def _enlarged(x: Scene) -> Cond:
    if x[USE] != USUAL and x[fitted("bed")] is not False:
        x.rules.cite(GUEST if x[SEAT] == "workaholic" else USUAL_ONLY)
    return x[USE] == USUAL and x[SEAT] in ("doctor", "patient") and x[fitted("bed")]


fitting(page, "bed", BED, 1, hosts=("treatment room",), not_with=("workaholic doctor",))
page.adds(CAPACITY, EXTRA, EXTRA, when=lambda x: x[ROOM] == "treatment room" and _enlarged(x))
