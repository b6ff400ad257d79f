"""All that an expansion from outside the package needs. docs/extending.md explains it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .model.base.accounts import earn, gain, spend_time
from .model.base.admin import DEATH_PENALTY, NEXT_LEVEL, ROUNDS, WORSENING
from .model.base.admit import QUEUE_POINTS
from .model.base.bags import DOCTORS, PATIENTS, PIECE, POOL, draw, put_back
from .model.base.business import OTHER_COSTS, POPULARITY_PRICE, UPKEEP
from .model.base.components import PRICE, STOCK, TILE, TOP_FLOOR, fitting, module, special
from .model.base.facts import COLOUR, FLOOR, PERSON, ROOM, employed, fitted
from .model.base.hire import HIRE_PRICE, staff_for_hire
from .model.base.movement import STEP, TO_ENTRANCE, TRIP
from .model.base.parking import arrive, depart
from .model.base.scoring import score_layout
from .model.base.seating import CAPACITY, SEAT
from .model.base.setup import START_MONEY
from .model.base.treatments import CARE, FEE, GARDENS, MEDIC, NURSES, bonus, cure, treatment
from .model.catalogue import register, unregister
from .model.declarations.effects import Effect
from .model.declarations.expansion import Expansion
from .model.declarations.functions import Argument, Colour, Count, RuleFunction
from .model.declarations.kinds import (
    ANY,
    Bar,
    Counter,
    Limit,
    Mark,
    Needs,
    PersonKind,
    Pile,
    Rival,
    Seat,
    Service,
    Site,
    Target,
    TileKind,
    Track,
    Zone,
)
from .model.declarations.points import Fact, Point, Resolution, Scene
from .model.declarations.procedures import (
    Bonus,
    Care,
    Deed,
    Escort,
    Excuse,
    Goal,
    Hire,
    Medic,
    Moment,
    Quantity,
    Rescue,
    Shortcut,
    Start,
    Treatment,
)
from .model.declarations.reach import Reach, Settlement
from .model.declarations.sharing import FaceDown, Once, Own, Reordering, Seen, Victory
from .model.declarations.sources import ASSUMED
from .model.errors import Illegal
from .model.expressions.calling import Asker
from .model.expressions.terms import (
    Cond,
    Num,
    all_of,
    any_of,
    either,
    equal,
    high,
    implies,
    known,
    low,
    maximum,
    minimum,
    not_,
    total,
)
from .model.referee.decisions import Choice, Decision, Form
from .model.referee.table import Table
from .model.state.board import Space
from .model.state.pieces import ORANGE, RED, WHITE, YELLOW, Person, Tile
from .model.state.position import OUTSIDE, PRE_ADMISSIONS

if TYPE_CHECKING:
    from .falsifier import Findings

# fmt: off
__all__ = [  # noqa: RUF022
    # What a page declares
    "Expansion", "Effect", "Argument", "Colour", "Count", "RuleFunction", "ANY", "Counter", "Limit", "Mark",
    "Needs", "PersonKind", "Pile", "Rival", "Seat", "Service", "Site", "TileKind", "Track", "Zone", "Fact",
    "Point", "Resolution", "Scene", "Bonus", "Care", "Deed", "Escort", "Goal", "Hire", "Medic", "Moment",
    "Quantity", "Rescue", "Shortcut", "Start", "Treatment", "Reach", "ASSUMED", "Choice", "Decision",
    "Form", "Bar", "Excuse", "Settlement", "Target",
    # At a whole table
    "FaceDown", "Once", "Own", "Reordering", "Seen", "Victory",
    # Short ways to declare
    "fitting", "module", "special", "staff_for_hire", "bonus", "treatment", "register", "unregister",
    # Points
    "DEATH_PENALTY", "NEXT_LEVEL", "ROUNDS", "WORSENING", "QUEUE_POINTS", "POOL", "OTHER_COSTS",
    "POPULARITY_PRICE", "UPKEEP", "PRICE", "STOCK", "TOP_FLOOR", "HIRE_PRICE", "STEP", "TO_ENTRANCE",
    "TRIP", "CAPACITY", "START_MONEY", "FEE", "NURSES",
    # Facts
    "COLOUR", "FLOOR", "PERSON", "ROOM", "employed", "fitted", "PIECE", "TILE", "SEAT", "CARE", "GARDENS",
    "MEDIC",
    # What a procedure works with
    "Table", "Asker", "Illegal", "Space", "ORANGE", "RED", "WHITE", "YELLOW", "Person", "Tile", "OUTSIDE",
    "PRE_ADMISSIONS", "earn", "gain", "spend_time", "DOCTORS", "PATIENTS", "draw", "put_back", "arrive",
    "depart", "score_layout", "cure",
    # Numbers that may be unknown
    "Cond", "Num", "all_of", "any_of", "either", "equal", "high", "implies", "known", "low", "maximum",
    "minimum", "not_", "total",
    # Conformance
    "check_expansion",
]
# fmt: on


def check_expansion(page: Expansion, games: int = 30, seed: int = 0) -> Findings:
    """Runs the falsifier on so many random games with this expansion on. It need not be registered.

    The result is true if no solver denied a legal play or failed. Printed, it shows the first that did.
    """
    from .falsifier import Findings, trials  # the solvers are slow to load, and the referee needs none

    findings = Findings()
    for number in range(seed, seed + games):
        findings.add(trials(number, [page]))
    return findings
