"""ICU: a special module whose patient improves two levels a round, and never worsens."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import ANY, Needs
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Care
from clinic_solver.model.declarations.sources import ASSUMED, structural
from clinic_solver.model.expressions.terms import Num
from clinic_solver.model.referee.table import Table

from ..base.admin import WORSENING
from ..base.components import special
from ..base.facts import COLOUR, ROOM, own_service
from ..base.treatments import cure, fee_for, treatment

page = Expansion("ICU", "X1", aliases=["intensive care", "intensive care unit", "icu: intensive care unit"])

CARE = page.rule(
    "icu.care", "Patient Care", "With a hub beside it and the right staff, the ICU must treat its patient."
)
LEVELS = page.number(
    "icu.levels", 2, "Patient Care", "Levels that its patient improves; past white they go home.", 1, 4
)
STABLE = page.rule("icu.stable", "Administration", "Patients worsen in Admin, but not those in the ICU.")
FEES = page.reading("icu-fee", 8, "full difference", "What a patient who stays on pays.")
APART = page.declare(
    structural(
        "icu.neighbours",
        76,
        "barred if-built-second",
        "Whether the ICU, whose page has no such ban, may be built next to another special module.",
        "The Extension, ICU",
    )
)
page.rule(
    "icu.stray-example", ASSUMED, "The ICU's example of a birth is a misprint: it holds one doctor.", 85
)

special(
    page,
    "icu",
    CARE,
    needs=Needs(hub="beside"),
    assumes=(APART,),
    may_touch=APART,
    aliases=("intensive care unit", "intensive care"),
)
page.holds("icu", {"doctor": 1, "patient": 1, "nurse": ANY}, "Module Capacity", when={"patient": own_service})
page.sets(WORSENING, 0, STABLE, when=lambda x: x[ROOM] == "icu")


def _fee(x: Scene) -> Num:
    stays = x[COLOUR] >= x[LEVELS]
    later = fee_for(x, x[COLOUR] - x[LEVELS]) if stays is not False and x[FEES] == "difference" else 0
    return fee_for(x, x[COLOUR]) - later


def _improve(table: Table, care: Care, n: Num) -> None:
    colour = care.patient.level - table.rules.number(LEVELS)
    if colour < 0:
        cure(table, care, n)
    else:
        table.take(care.patient, care.space, n)
        table.put(care.patient._replace(colour=colour), care.space, n)


treatment(page, "icu", CARE, fee=_fee, outcome=_improve, compulsory=True, special=True)


page.declare(Effect((_improve,), recolours=("patient",), removes=("patient",)))
