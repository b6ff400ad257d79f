"""Stretcher Bearers: a team carries one patient in from pre-admissions in a third of the time."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument
from clinic_solver.model.declarations.kinds import ANY, EVERY, Bar, PersonKind, Seat
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Escort, Moment
from clinic_solver.model.referee.decisions import Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS

from ..base.facts import ESCORT, PERSON
from ..base.hire import staff_for_hire
from ..base.movement import TO_ENTRANCE, TRIP

page = Expansion("Stretcher Bearers", "X2", aliases=["stretcher"])
TEAM = "stretcher team"

CARRY = page.rule(
    "stretcher.carry", "Move", "A team waits outside, and comes in only with a patient from pre-admissions."
)
SPEED = page.number(
    "stretcher.divisor", 3, "Move", "A carried trip's time is divided by this, rounded down.", least=1
)
WAGE = page.number("wage.stretcher-team", 1, "Expenses", "Wage of each team.")
WORTH = page.number("score.stretcher-team", 2, "End of the Game", "Final score for each team.")
WHOM = page.reading(
    "stretcher-patients", 29, "pre-admissions anyone", "Whether elders, babies, stars and women ride."
)
TRIPS = page.reading(
    "stretcher-trips", 30, "one-a-round any-number", "How many patients one team carries in a round."
)

_NAMES = ("stretcher bearer team", "stretcher bearer", "stretcher", "team")
page.declare(PersonKind(TEAM, CARRY, wage=WAGE, score=WORTH, walks=False, aliases=_NAMES))
page.declare(Seat(CARRY, None, TEAM, (TEAM,), ANY, EVERY))
staff_for_hire(page, TEAM, "team", 2, "the Break Room board", pieces=8)


def _may_ride(x: Scene) -> bool:
    if x.rules.people[x.person.kind].role != "patient" or x.person.kind == "obese patient":
        return False
    usual = x.person.kind == "patient" and x.place == PRE_ADMISSIONS
    return usual or (isinstance(x.place, str) and x[WHOM] == "anyone")


def _left_to_walk(x: Scene) -> bool:
    """A patient who waits somewhere other than pre-admissions."""
    waits = isinstance(x.place, str) and x.place != PRE_ADMISSIONS
    return waits and x.rules.people[x.person.kind].role == "patient" and x[WHOM] == "pre-admissions"


page.declare(
    Bar(
        WHOM,
        "is not in pre-admissions, so no team fetches them",
        lambda x, _, by: by == TEAM and _left_to_walk(x),
    )
)
_BY = "by|on|with stretcher [bearer] [team]"
RIDE = page.declare(
    Form(
        "move {who} [from {origin}] to {place} by|on stretcher [via {via}] [without {without}]",
        CARRY,
        "move",
        also=(
            "move|carry {who} [from {origin}] to {place} [via {via}] " + _BY,
            "move|carry {who} " + _BY + " [from {origin}] to {place} [via {via}]",
            "carry|stretcher {who} [from {origin}] to {place} [via {via}]",
        ),
    )
)
page.declare(Escort(CARRY, RIDE, TEAM, _may_ride, returns=lambda x: x[TRIPS] == "any-number"))
page.sets(TO_ENTRANCE, 0, CARRY, when=lambda x: x[PERSON] == TEAM)
page.scales(TRIP, 1, SPEED, SPEED, when=lambda x: x[PERSON] == TEAM)
page.declare(Argument("trip_time", "stretcher", ESCORT, 2, means=TEAM))


@page.on(Moment.RETURN, CARRY)
def _back_outside(table: Table) -> None:
    for place, team, n in table.everyone(TEAM):
        if place != OUTSIDE:
            table.take(team, place, n)
            table.put(team, OUTSIDE, n)


page.declare(Effect((CARRY,)))
