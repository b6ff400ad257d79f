"""Fire extinguishers, from the base box: a higher fee next door, and a slower way through."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.points import Fact, Scene
from clinic_solver.model.declarations.sources import ASSUMED, book, printed_on, reported
from clinic_solver.model.expressions.terms import Num
from clinic_solver.model.state.board import Space

from ..base.components import shared
from ..base.facts import fitted
from ..base.movement import STEP
from ..base.specials import SHARE
from ..base.treatments import FEE, bonus

page = Expansion("Fire Extinguishers", "base box", aliases=["extinguishers"])
NAME = "fire extinguisher"

PRICE = page.number(
    "price.fire-extinguisher", 2, reported("NOTE"), "It costs this, plus $1 for each floor up."
)
STOCK = page.number("stock.fire-extinguisher", 12, printed_on("the base box"), "Extinguishers in the game.")
EXTRA = page.number(
    "fee.extinguisher", 3, book("X1", "Hospice: Patient Care"), "Added for each one adjacent to the room."
)
DELAY = page.number("extinguisher.step", 1, reported("NOTE"), "More time to step into its module.")
OWN_ROOM = page.reading(
    "extinguisher-reach",
    60,
    "adjacent own-room-too",
    "Whether one in the room itself adds to the fee.",
    "The Extension, Hospice",
)
LAST = page.rule(
    "extinguisher.last", ASSUMED, "Its delay comes on top of a slow step or a coffeemaker's free one."
)

page.declare(
    TileKind(
        NAME, PRICE, Site.FITTING, price=PRICE, per_floor=True, stock=shared(STOCK), aliases=("extinguisher",)
    )
)


def _in_reach(x: Scene) -> int:
    assert isinstance(x.place, Space)
    stands = x.survey.fitted(NAME)
    return sum(x.place.touches(space) for space in stands) + (
        x.place in stands and x[OWN_ROOM] == "own-room-too"
    )


NEAR: Fact[Num] = Fact("extinguishers", 0, _in_reach, hi=7, counts=NAME)
page.adds(FEE, lambda x: x[EXTRA] * x[NEAR], EXTRA, when=bonus(lambda x: x[NEAR] > 0))
page.adds(STEP, DELAY, DELAY, when=lambda x: x[fitted(NAME)])
for _pace in ("coffeemaker.step", "hospice.step", "obesity.step"):
    page.orders(STEP, _pace, DELAY.id, LAST)
page.declare(Argument("fee", "extinguishers", NEAR, 4))
page.declare(Argument("step_time", "extinguisher", fitted(NAME), 2))

HALVED = page.rule(
    "outpatient-services.bonuses",
    ASSUMED,
    "Outpatient services halve an extinguisher's bonus too, as they do a garden's.",
)
page.orders(FEE, EXTRA.id, SHARE.id, HALVED)
