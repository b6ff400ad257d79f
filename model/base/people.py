"""The base game's people: their wages and scores, where they wait, and which rooms hold them."""

from __future__ import annotations

from clinic_solver.model.declarations.kinds import ANY, PersonKind, Zone
from clinic_solver.model.declarations.sources import ASSUMED, book, printed_on
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS

from .components import PLAYER_BOARD
from .facts import own_service
from .page import BASE

SCORING = printed_on("the final scoring table")
_STAFF = BASE.rule("staff", book("X1", "Janitors: Hire"), "A clinic hires doctors, nurses and orderlies.")

BASE.declare(
    PersonKind(
        "doctor",
        _STAFF,
        doctor=True,
        coloured=True,
        wage=BASE.by_colour("wage.{}-doctor", (1, 2, 3, 4), PLAYER_BOARD, "Wage of each {} doctor."),
        score=BASE.by_colour("score.{}-doctor", (2, 3, 4, 5), SCORING, "Final score for each {} doctor."),
    )
)
for _name in ("nurse", "orderly"):
    BASE.declare(
        PersonKind(
            _name,
            _STAFF,
            wage=BASE.number(f"wage.{_name}", 1, PLAYER_BOARD, f"Wage of each {_name}."),
            score=BASE.number(f"score.{_name}", 1, SCORING, f"Final score for each {_name}."),
        )
    )
BASE.declare(
    PersonKind(
        "patient",
        BASE.rule("patients", book("X1", "The Virus: Admin"), "Patients are white, yellow, orange or red."),
        role="patient",
        coloured=True,
        score=BASE.by_colour(
            "penalty.{}-patient", (1, 2, 4, 5), SCORING, "Final loss for each {} patient left."
        ),
    )
)

BASE.declare(
    Zone(
        OUTSIDE,
        BASE.rule("outside", book("X2", "Events: Emergency Staffing"), "New staff wait outside until Move."),
        gateway=True,
        aliases=("entrance", "the entrance"),
    )
)
WAITING = BASE.number(
    "capacity.pre-admissions", 4, PLAYER_BOARD, "Patients of one service in pre-admissions."
)
BASE.declare(
    Zone(PRE_ADMISSIONS, WAITING, roles=("patient",), limit=WAITING, gateway=True, aliases=("preadmissions",))
)

WHO_GOES_WHERE = BASE.rule("no-seat", ASSUMED, "Nobody ends a move anywhere that no rule lists for them.")
BASE.holds(
    "treatment room",
    {"doctor": 2, "patient": 2, "nurse": ANY},
    book("X2", "Beds: Module Capacity"),
    when={"patient": own_service},
)
BASE.holds("hub", {"doctor": ANY, "nurse": ANY}, book("X2", "Secretaries: Module Capacity"))
BASE.holds("supply room", {"orderly": 1}, book("X2", "CEO: Module Capacity"))
