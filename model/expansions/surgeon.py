"""Surgeon: a red doctor and a nurse in one, for the operating room only."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Counter, PersonKind, Seat
from clinic_solver.model.declarations.points import Resolution
from clinic_solver.model.declarations.procedures import Medic, Moment
from clinic_solver.model.declarations.sources import ASSUMED
from clinic_solver.model.expressions.terms import Num
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import RED, Person

from ..base.accounts import gain
from ..base.bags import POOL, POOL_TABLES, pool_from
from ..base.facts import PERSON, ROOM, on_duty
from ..base.hire import HIRE_PRICE, rare_graduate
from ..base.treatments import MEDIC, NURSES

page = Expansion("Surgeon", "X2")

PRICE = page.number("price.surgeon", 8, "Hire", "Price of a surgeon, on any space of the university.")
PLACES = page.rule("surgeon.places", "Move", "A surgeon goes to an operating room, or waits in a hub.")
HELP = page.number(
    "surgeon.nurses", 1, "Patient Care", "Nurses that a surgeon counts as, beside a red doctor."
)
WAGE = page.number("wage.surgeon", 6, "Expenses", "Wage of each surgeon.")
FAME = page.number("surgeon.popularity", 2, "Gain Popularity", "Popularity for each surgeon, every round.")
WORTH = page.number("score.surgeon", 6, "End of the Game", "Final score for each surgeon.")
UNLABELLED = page.rule("surgeon.table-row", ASSUMED, "The unlabelled row of its doctor table is orange.", 87)

_NAMES = ("blue doctor", "blue surgeon", "blue")
page.declare(PersonKind("surgeon", PLACES, doctor=True, wage=WAGE, score=WORTH, aliases=_NAMES))
for _room in ("operating room", "hub"):
    page.declare(Seat(PLACES, _room, "doctor", ("surgeon",)))
page.sets(HIRE_PRICE, PRICE, PRICE, when=lambda x: x[PERSON] == "surgeon")
rare_graduate(page, "surgeon")

TABLE = pool_from(
    page,
    "surgeon.bag",
    {
        "surgeon": (1, 2, 3, 4),
        "orange doctor": (1, 2, 3, 4),
        "yellow doctor": (2, 3, 4, 6),
        "white doctor": (3, 5, 8, 10),
    },
    assumes=UNLABELLED,
)
page.orders(POOL, "round-vii.bag", TABLE.id, POOL_TABLES, Resolution.BOTH, Resolution.IN_ORDER)

OPERATIONS = page.declare(Counter("surgeon treatments", "Patients whom a surgeon has treated."))


def _operate(table: Table, _space: Space, _surgeon: Person, n: Num) -> None:
    table[OPERATIONS] += n


page.declare(Medic(HELP, "surgeon", lambda x: x[ROOM] == "operating room", colour=RED, spend=_operate))
page.adds(NURSES, lambda x: -x[HELP], HELP, when=lambda x: x[MEDIC] == "surgeon")


@page.on(Moment.AFTER_BUY, FAME)
def _fame(table: Table) -> None:
    gain(table, on_duty(table, "surgeon") * table.rules.number(FAME), FAME, "surgeons")


page.declare(Effect((_operate,), counts=(OPERATIONS,)))
page.declare(Effect((FAME,), popularity=FAME, per=("surgeon",)))
