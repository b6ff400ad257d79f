"""Underground Utility Work: ground that takes no building, no walking and no parking alongside."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.sharing import Own

page = Expansion("Underground Utility Work", "X1", aliases=["utility work"])

WORKS = page.rule(
    "utility-work", "Playing the Game", "Nobody builds on, crosses or parks along utility work."
)
STOCK = page.number("stock.utility-work", 16, "Components", "Utility work tiles in the game.")
page.declare(
    TileKind(
        "utility work",
        WORKS,
        Site.GROUND,
        stock=lambda x: x[STOCK],
        blocks_streets=True,
        crossable=False,
        aliases=("underground utility work", "utility"),
    )
)
page.declare(Own(("utility work",)))
