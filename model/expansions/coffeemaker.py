"""Coffeemaker: entering its module takes no time."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument
from clinic_solver.model.declarations.points import Resolution

from ..base.components import fitting
from ..base.facts import entered, fitted
from ..base.movement import STEP

page = Expansion("Coffeemaker", "X2", aliases=["coffee maker", "coffee"])

BUILD = page.rule("coffeemaker.build", "Build", "A coffeemaker goes in any module, one in an action.")
COFFEE = page.number("coffeemaker.step", 0, "Move", "Time to enter a module with a coffeemaker.")
CHOICE = page.rule(
    "coffeemaker.choice", "Move", "Whoever enters may go without the coffee, at the usual time."
)
SLOW = page.reading(
    "coffee-for-the-slow", 28, "free one-less no-effect", "What coffee does for an elder or obese patient."
)

fitting(page, "coffeemaker", BUILD, 2, optional=CHOICE, aliases=("coffee maker", "coffee machine", "coffee"))
page.sets(STEP, COFFEE, COFFEE, when=lambda x: x[fitted("coffeemaker")])
for _pace in ("hospice.step", "obesity.step"):
    page.orders(STEP, _pace, COFFEE.id, SLOW, Resolution.IN_ORDER, Resolution.BOTH, Resolution.REVERSED)
page.declare(Argument("step_time", "coffee", fitted("coffeemaker"), 1))
page.declare(
    Argument(
        "trip_time",
        "coffee",
        entered("coffeemaker"),
        1,
        text="Of them, `coffee` enter a coffeemaker's module.",
    )
)
