"""Round VII: a seventh round, with fuller bags."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.sources import ASSUMED

from ..base.admin import ROUNDS
from ..base.bags import pool_from

page = Expansion("Round VII", "X2", aliases=["round 7", "round seven"])

LAST = page.number("round-vii.rounds", 7, "End of the Game", "Rounds in the game.", least=1, most=12)
GAPS = page.rule(
    "round-vii.gaps", ASSUMED, "No event is dealt, and no CEO offered, for the seventh round.", 61
)
OVERLAY = page.rule(
    "round-vii.secretaries", ASSUMED, "With Secretaries, both are played: side B gains a seventh column.", 62
)
_OPEN_WITH = {"events": GAPS, "ceo": GAPS, "secretaries": OVERLAY}


def _rounds(x: Scene) -> int:
    for other in x.rules.pages:
        if other.name in _OPEN_WITH:
            x.rules.cite(_OPEN_WITH[other.name])
    return x[LAST]


page.sets(ROUNDS, _rounds, LAST)
pool_from(
    page,
    "round-vii.bag",
    {
        "white patient": (12, 24, 35, 46),
        "yellow patient": (8, 16, 24, 32),
        "orange patient": (4, 10, 15, 20),
        "red patient": (2, 4, 7, 10),
        "white doctor": (4, 6, 10, 12),
        "yellow doctor": (2, 4, 5, 7),
        "orange doctor": (1, 2, 3, 5),
    },
)
