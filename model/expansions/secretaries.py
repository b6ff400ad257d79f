"""Secretaries: extra queue points for rearranging the row of the hub that they sit in."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import PersonKind
from clinic_solver.model.declarations.points import Fact, Scene
from clinic_solver.model.declarations.sources import printed_on
from clinic_solver.model.expressions.terms import Num, total

from ..base.admit import ROW_POINTS
from ..base.facts import SERVICE
from ..base.hire import staff_for_hire
from ..base.setup import staff_bonus

page = Expansion("Secretaries", "X2")

POINTS = page.number(
    "secretary.points", 2, "Admit Patients", "Queue points for shifts in, into or out of the hub's row."
)
WAGE = page.number("wage.secretary", 1, "Expenses", "Wage of each secretary.")
WORTH = page.number("score.secretary", 2, "End of the Game", "Final score for each secretary.")

page.declare(PersonKind("secretary", POINTS, wage=WAGE, score=WORTH))
page.holds("hub", {"secretary": 1}, "Module Capacity")
staff_for_hire(page, "secretary", "nurse", 2, "side B of the Nurse and Orderly overlay")
staff_bonus(
    page, "secretary", page.rule("secretary.bonus", printed_on("its bonus tile"), "The bonus tile gives one.")
)


def _at_their_desks(x: Scene) -> Num:
    hubs = [hub.space for hub in x.survey.working("hub") if hub.service == x[SERVICE]]
    return total(x.table.count("secretary", place=hub) for hub in hubs)


AT_DESKS: Fact[Num] = Fact("secretaries", 0, _at_their_desks)
page.adds(ROW_POINTS, lambda x: x[POINTS] * x[AT_DESKS], POINTS)
