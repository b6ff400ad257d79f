"""The page that every module of the base game writes its declarations on."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.rules import MODIFIER_ORDER

BASE = Expansion("Base game", "base box")
BASE.declare(MODIFIER_ORDER)
