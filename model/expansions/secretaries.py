"""Secretaries: extra queue points for rearranging the row of the hub that they sit in."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Counter, PersonKind
from clinic_solver.model.declarations.points import Fact, Scene
from clinic_solver.model.declarations.procedures import Bonus
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sharing import Seen
from clinic_solver.model.declarations.sources import printed_on
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import Num, total
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE

from ..base.admit import ROW_POINTS
from ..base.facts import SERVICE
from ..base.hire import staff_for_hire
from ..base.parking import arrive
from . import round_vii

page = Expansion("Secretaries", "X2")

POINTS = page.number(
    "secretary.points", 2, "Admit Patients", "Queue points for shifts in, into or out of the hub's row."
)
WAGE = page.number("wage.secretary", 1, "Expenses", "Wage of each secretary.")
WORTH = page.number("score.secretary", 2, "End of the Game", "Final score for each secretary.")

page.declare(PersonKind("secretary", POINTS, wage=WAGE, score=WORTH))
page.holds("hub", {"secretary": 1}, "Module Capacity")
GIFT = page.rule(
    "secretary.bonus", printed_on("its bonus tile"), "The bonus tile gives one, beside those for hire."
)
GIVEN = page.declare(Counter("bonus secretaries", "Secretaries who came with the bonus tile."))


def _give(table: Table, _: Decision) -> None:
    table[GIVEN] += 1
    arrive(table, Person("secretary"), OUTSIDE)


def _off_the_overlay(table: Table) -> Illegal | None:
    if round_vii.read_otherwise(table.rules, round_vii.OVERLAY):
        return Illegal(round_vii.OVERLAY, "the overlay lies on Round VII's side, which offers no secretaries")
    return None


page.declare(Bonus("secretary", GIFT, _give))
_OVERLAY = "side B of the Nurse and Orderly overlay"
staff_for_hire(page, "secretary", "nurse", 2, _OVERLAY, pieces=9, gifts=GIVEN, lack=_off_the_overlay)


def _at_their_desks(x: Scene) -> Num:
    hubs = [hub.space for hub in x.survey.working("hub") if hub.service == x[SERVICE]]
    return total(x.table.count("secretary", place=hub) for hub in hubs)


AT_DESKS: Fact[Num] = Fact("secretaries", 0, _at_their_desks)
page.adds(ROW_POINTS, lambda x: x[POINTS] * x[AT_DESKS], POINTS)
page.declare(Seen(lambda table: {"hired secretary": -table[GIVEN]}))
page.declare(Reach(()))
