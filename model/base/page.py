"""The page that every module of the base game writes its declarations on."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.rules import MODIFIER_ORDER
from clinic_solver.model.declarations.sources import book

BASE = Expansion("Base game", "base box")
BASE.declare(MODIFIER_ORDER)

# These describe the game as a whole, so no one part of the referee applies them.
BASE.rule("phases", book("X2", "Playing the Game"), "A round is Actions and Move, then Business, then Admin.")
BASE.rule(
    "shared-boards", book("X2", "Setup"), "The notepad, university, bags and stock are shared by all players."
)
BASE.rule(
    "popularity-order",
    book("XP", "Obesity Institute: Buy Popularity"),
    "Popularity is gained in reverse turn order.",
)
BASE.rule(
    "combining",
    book("XP", "Gynecologists"),
    "Expansions can be combined, except Gynecologists with Obstetrics or with Pediatrics.",
)
