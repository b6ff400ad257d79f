"""Coffeemaker: entering its module takes no time."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.points import Resolution

from ..base.components import fitting
from ..base.facts import fitted
from ..base.movement import STEP

page = Expansion("Coffeemaker", "X2", aliases=["coffee maker", "coffee"])

COFFEE = page.number("coffeemaker.step", 0, "Move", "Time to enter a module with a coffeemaker.")
SLOW = page.reading(
    "coffee-for-the-slow", 28, "free one-less no-effect", "What coffee does for an elder or obese patient."
)

fitting(page, "coffeemaker", COFFEE, 2, aliases=("coffee maker", "coffee machine", "coffee"))
page.sets(STEP, COFFEE, COFFEE, when=lambda x: x[fitted("coffeemaker")])
for _pace in ("hospice.step", "obesity.step"):
    page.orders(STEP, _pace, COFFEE.id, SLOW, Resolution.IN_ORDER, Resolution.BOTH, Resolution.REVERSED)
