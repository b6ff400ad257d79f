"""What the relaxation covers of an expansion. With anything else on, there is no bound."""

from __future__ import annotations

from clinic_solver.model.base import admin, admit, business, components, hire, movement, seating, treatments
from clinic_solver.model.declarations.effects import Effect, Most
from clinic_solver.model.declarations.functions import Argument, RuleFunction
from clinic_solver.model.declarations.kinds import (
    Counter,
    Limit,
    Mark,
    PersonKind,
    Rival,
    Seat,
    Site,
    TileKind,
    Track,
)
from clinic_solver.model.declarations.points import Meeting, Modifier, Point, Scene
from clinic_solver.model.declarations.procedures import (
    Deed,
    Goal,
    Hire,
    Medic,
    Quantity,
    Rescue,
    Start,
    Treatment,
    Trigger,
)
from clinic_solver.model.declarations.reach import Reach, Settlement
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Rule, Setting
from clinic_solver.model.expressions.coverage import outside_pages, read_otherwise
from clinic_solver.model.expressions.scenes import Uncovered

Procedure = Trigger | Deed | Treatment | Medic | Rescue | Hire
# Read by interval analysis, or asked just as the referee asks them, so that any modifier will do.
_POINTS: tuple[Point, ...] = (
    *(treatments.FEE, treatments.NURSES, seating.CAPACITY, hire.HIRE_PRICE, admit.QUEUE_POINTS),
    *(components.PRICE, components.STOCK, components.TOP_FLOOR, movement.STEP, movement.TO_ENTRANCE),
    *(admin.ROUNDS, admin.WORSENING, admin.NEXT_LEVEL, admin.DEATH_PENALTY),
    *(business.UPKEEP, business.OTHER_COSTS, business.DISCOUNT, business.POPULARITY_PRICE),
)
_SORTS = (
    Argument,
    RuleFunction,
    Rule,
    Meeting,
    Effect,
    Reach,
    Settlement,
    Seat,
    Start,
    Counter,
    Quantity,
    Goal,
    Rival,
    Track,
    Mark,
    Limit,
)


def _covered(declaration: object) -> bool:
    match declaration:
        case Modifier():
            return declaration.point in _POINTS
        case TileKind():
            plain = declaration.site is Site.GROUND or declaration.size == 1
            return plain and declaration.site is not Site.UPGRADE and not declaration.service
        case PersonKind():
            return declaration.role == "staff" and not (declaration.doctor or declaration.coloured)
    return isinstance(declaration, (*_SORTS, Procedure))


def check_covered(rules: Rules) -> None:
    """The bundled pages use more sorts of declaration, but in ways that the relaxation was written for."""
    for reading in read_otherwise(rules):
        raise Uncovered(f"the other reading of {reading.id}")
    for page in outside_pages(rules):
        for declaration in page.declarations:
            if not _covered(declaration):
                name = getattr(getattr(declaration, "rule", None), "id", type(declaration).__name__)
                raise Uncovered(f"the rule {name} of {page.title}")


def amount(rules: Rules, most: Most) -> int:
    if isinstance(most, Setting):
        return rules.number(most)
    return most if isinstance(most, int) else most(Scene(rules))


def _code(procedure: Procedure) -> tuple[object, Rule]:
    """The Python behind a declaration, or None if it has none, and the rule that it cites."""
    match procedure:
        case Treatment():
            return (None if procedure.outcome is treatments.cure else procedure.outcome), procedure.rule
        case Medic():
            return procedure.spend, procedure.rule
        case Hire():
            return None, procedure.rule
        case Deed():
            return procedure.run, procedure.form.rule
        case _:
            return procedure.run, procedure.rule


def declared_effects(rules: Rules) -> dict[Procedure, list[Effect]]:
    """What each procedure may do. The base game's own are written into the relaxation."""
    found: dict[Procedure, list[Effect]] = {}
    for page in rules.pages[1:]:
        for procedure in (d for d in page.declarations if isinstance(d, Procedure)):
            code, rule = _code(procedure)
            if code is None and not isinstance(procedure, Hire):
                continue
            found[procedure] = [e for e in page.all(Effect) if any(it is code or it is rule for it in e.of)]
            if code is not None and not found[procedure]:
                raise Uncovered(f"the rule {rule.id} of {page.title}, which declares no Effect")
    return found
