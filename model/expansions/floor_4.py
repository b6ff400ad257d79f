"""Floor 4: one more floor to build on."""

from clinic_solver.model.declarations.expansion import Expansion

from ..base.components import TOP_FLOOR

page = Expansion("Floor 4", "X1", aliases=["floor four"])
TOP = page.number("floor-4.top-floor", 4, "Setup", "The highest floor with this expansion.", most=4)
page.sets(TOP_FLOOR, TOP, TOP)
