"""Greater Demand: more patients in the bag."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.points import Resolution
from clinic_solver.model.declarations.sources import ASSUMED

from ..base.bags import POOL, POOL_TABLES, pool_from

page = Expansion("Greater Demand", "X2", aliases=["variant 1: greater demand"])

SHARE = page.rule(
    "greater-demand.share", ASSUMED, "The table holds, though it adds 21% to 25% where the text says 20%.", 83
)
TABLE = pool_from(
    page,
    "greater-demand.bag",
    {
        "white patient": (10, 22, 32, 42),
        "yellow patient": (7, 15, 22, 30),
        "orange patient": (4, 10, 14, 20),
        "red patient": (2, 3, 5, 8),
    },
    assumes=SHARE,
)
page.orders(POOL, "round-vii.bag", TABLE.id, POOL_TABLES, Resolution.BOTH, Resolution.IN_ORDER)
