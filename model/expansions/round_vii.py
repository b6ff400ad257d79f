"""Round VII: a seventh round, with fuller bags."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Reading

from ..base.admin import ROUNDS
from ..base.bags import pool_from

page = Expansion("Round VII", "X2", aliases=["round 7", "round seven"])

LAST = page.number("round-vii.rounds", 7, "End of the Game", "Rounds in the game.", least=1, most=12)
GAPS = page.reading(
    "round-vii.gaps", 61, "none extend", "Whether the seventh round gets an event, and a CEO on the desk."
)
OVERLAY = page.reading(
    "round-vii.secretaries",
    62,
    "both side-a-only",
    "Round VII and Secretaries need opposite sides of one overlay: play both, or hire no secretaries.",
)
_OPEN_WITH = {"events": GAPS, "ceo": GAPS, "secretaries": OVERLAY}


def read_otherwise(rules: Rules, reading: Reading) -> bool:
    """Whether Round VII is on, with one of its open points not at its default."""
    return any(other.name == page.name for other in rules.pages) and rules.reading(reading) != reading.default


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
