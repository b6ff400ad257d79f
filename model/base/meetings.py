"""Our rulings on rules that meet, where neither has a page that could hold the ruling.

The audit finds such meetings by itself, and a test fails while one has no ruling.
"""

from clinic_solver.model.declarations.reach import Settlement
from clinic_solver.model.declarations.sources import ASSUMED

from .page import BASE
from .specials import SHARE
from .treatments import FEE

BASE.orders(
    FEE,
    "fee.extinguisher",
    SHARE.id,
    BASE.rule(
        "outpatient-services.bonuses",
        ASSUMED,
        "Outpatient services halve an extinguisher's bonus too, as they do a garden's.",
    ),
)

BASE.declare(
    Settlement(
        BASE.rule(
            "workaholic.leaves-last",
            ASSUMED,
            "A spent workaholic keeps their place until those in restrooms have gone back.",
        ),
        ("inside.return", "workaholic.leaves"),
    )
)
