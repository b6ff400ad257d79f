"""CEO: an end to upkeep, and to orderlies if the player likes."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument
from clinic_solver.model.declarations.kinds import Counter, Limit, PersonKind, Zone
from clinic_solver.model.declarations.procedures import Hire, Moment, Shortcut
from clinic_solver.model.declarations.sources import printed_on
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import implies, known
from clinic_solver.model.referee.decisions import Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person

from ..base.business import UPKEEP
from ..base.facts import employed, in_rooms
from ..base.hire import ORDERLIES_GONE
from ..base.parking import depart
from . import round_vii

page = Expansion("CEO", "X2")

PRICE = page.number("price.ceo", 5, printed_on("the CEO's Desk board"), "Price of the CEO.")
HUBS = page.number("ceo.hubs", 3, "Hire", "Hubs that a clinic needs before it can hire its one CEO.")
FIRST = page.number("ceo.first-round", 3, "Setup", "The first round with a CEO on the desk.")
LAST = page.number("ceo.last-round", 6, "Setup", "The last round with a CEO on the desk.")
WAGE = page.number("wage.ceo", 6, "Expenses", "Wage of the CEO.")
WORTH = page.number("score.ceo", 9, "End of the Game", "Final score for the CEO.")
NO_UPKEEP = page.rule("ceo.upkeep", "Facility Upkeep", "With a CEO, upkeep is $0.")
FIRING = page.rule(
    "ceo.firing", "Move", "A CEO in a supply room may fire orderlies in the clinic, in no time."
)
TIMING = page.reading(
    "ceo-timing", 57, "this-round any-on-the-desk", "Which of the desk's CEOs can be hired."
)

ONE = page.rule("one-ceo", "Hire", "A clinic has one CEO at most.")

page.declare(Limit(ONE, Person("ceo"), lambda _: 1))
page.declare(PersonKind("ceo", HUBS, wage=WAGE, score=WORTH))
page.holds("supply room", {"ceo": 1}, "Module Capacity")
page.sets(UPKEEP, 0, NO_UPKEEP, when=lambda x: x[employed("ceo")] > 0)


def _lack(table: Table) -> Illegal | None:
    x = table.scene()
    if known(table.count("ceo")):
        return Illegal(ONE, "the clinic already has a CEO")
    if len(table.survey.working("hub")) < x[HUBS]:
        return Illegal(HUBS, f"a CEO needs a clinic with {x[HUBS]} hubs")
    missing = table.round < x[FIRST] or table.rules.rivals("hired ceo") > 0
    none = f"no CEO is on offer in round {table.round}"
    if table.round > x[LAST] + round_vii.read_otherwise(table.rules, round_vii.GAPS):
        return Illegal(round_vii.GAPS if table.round == LAST.default + 1 == x[LAST] + 1 else LAST, none)
    return Illegal(TIMING, none) if missing and x[TIMING] == "this-round" else None


HIRED = page.declare(Counter("ceos hired", "1 if this player has hired this round's CEO.", each_round=True))
page.declare(Hire(PRICE, "ceo", "team", lambda x: x[PRICE], _lack, HIRED))

# Firing is a move, since it frees a supply room for someone else in the same step.
FIRED = page.declare(Zone("the box", FIRING, ("orderly",), own=False))
page.declare(
    Shortcut(
        FIRING,
        FIRED.name,
        serves=lambda x: x.person.kind == "orderly",
        start=lambda x: isinstance(x.place, Space) and known(x.table.count("ceo")) > 0,
        form=page.declare(Form("fire {who} [in|at|from {origin}]", FIRING, "move")),
    )
)


@page.on(Moment.AFTER_MOVE, FIRING)
def _show_the_door(table: Table) -> None:
    earlier = table.began.get(FIRED.name, {})  # a file may list them, but they have left, cars and all
    for orderly, there in table.at(FIRED.name).items():
        n = there - earlier.get(orderly, 0)
        supply_rooms = [room.space for room in table.survey.working("supply room")]
        began = any(person.kind == "ceo" for space in supply_rooms for person in table.began.get(space, {}))
        at_work = began | (in_rooms(table, "ceo", "supply room") > 0)
        table.require(implies(n > 0, at_work), FIRING, "the CEO is not in a supply room")
        table[ORDERLIES_GONE] += n
        depart(table, orderly, FIRED.name, n)


page.declare(Argument("running_costs", "ceo", employed("ceo"), 3, means=1, text="`ceo` adds that wage."))
page.declare(Effect((PRICE,), ever=1))
page.declare(Effect((FIRING,), removes=("orderly",)))
