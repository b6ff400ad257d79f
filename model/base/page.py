"""The page that every module of the base game writes its declarations on."""

from ..expansion import Expansion
from ..rules import MODIFIER_ORDER

BASE = Expansion("Base game", "base box")
BASE.declare(MODIFIER_ORDER)
