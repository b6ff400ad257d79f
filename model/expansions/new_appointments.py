"""New Appointments: notepad rows of different lengths, some of which never send a patient away."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import ASSUMED, printed_on

from ..base.facts import SERVICE
from ..base.notepad import RETURNS, ROW_LENGTH

page = Expansion("New Appointments", "X2")
OVERLAY = printed_on("side B of the Appointments overlay")

SIDE_B = page.rule(
    "new-appointments", "Admin", "Each row has its own spaces; one without a red cross keeps its patients."
)
page.rule(
    "new-appointments.parts",
    ASSUMED,
    "The pediatric tiles in its parts list are used only with Pediatrics.",
    86,
)

# We have not seen the overlay: these rows are our own stand-in.
_ROWS = {
    "psychiatry": (4, 1),
    "cardiology": (5, 0),
    "ophthalmology": (4, 1),
    "orthopedics": (5, 1),
    "neurology": (4, 0),
    "pediatrics": (4, 1),
}
SPACES = {
    s: page.number(f"notepad.{s}.spaces", n, OVERLAY, f"Spaces in the {s} row.", 1, 9)
    for s, (n, _) in _ROWS.items()
}
CROSSES = {
    s: page.number(f"notepad.{s}.cross", n, OVERLAY, f"1 if the {s} row ends in a red cross.", most=1)
    for s, (_, n) in _ROWS.items()
}
page.sets(ROW_LENGTH, lambda x: x[SPACES[x[SERVICE]]], SIDE_B, when=lambda x: x[SERVICE] in _ROWS)
page.sets(RETURNS, lambda x: x[CROSSES[x[SERVICE]]], SIDE_B, when=lambda x: x[SERVICE] in _ROWS)
