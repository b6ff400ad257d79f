"""Pillars: something other than a module for modules to stand on."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.declarations.sources import structural

from ..base.components import shared
from ..base.facts import ROOM
from ..base.movement import PASSABLE

page = Expansion("Pillars", "X1")

PILLAR = page.rule(
    "pillars.build", "Build", "A pillar stands on free ground, a pillar or a module; one a round is a bonus."
)
PRICE = page.number("price.pillar", 2, "Build", "A pillar costs this, plus $1 for each floor up.")
STOCK = page.number("stock.pillar", 8, "Components", "Pillars in the game.")
WALKING = page.reading("walking-through-pillars", 68, "no yes", "Whether people can climb or cross a pillar.")
JOINS = page.declare(
    structural(
        "pillars-in-buildings",
        None,
        "split join",
        "Whether modules with only pillars between them are separate buildings, or one.",
        "The Extension, Pillars",
    )
)

page.declare(
    TileKind(
        "pillar", PILLAR, price=PRICE, per_floor=True, stock=shared(STOCK), bonus="once a round", joins=JOINS
    )
)
page.sets(PASSABLE, 1, WALKING, when=lambda x: x[ROOM] == "pillar" and x[WALKING] == "yes")
