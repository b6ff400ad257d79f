"""Janitors: conveyors cost maintenance, which janitors reduce, and janitors can move them."""

from collections.abc import Iterator

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Count, RuleFunction
from clinic_solver.model.declarations.kinds import ANY, EVERY, PersonKind, Seat
from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.procedures import Deed, Excuse
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sources import ASSUMED
from clinic_solver.model.expressions.calling import Asker
from clinic_solver.model.expressions.terms import Cond, Num, known
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space

from ..base.build import put_up, take_component
from ..base.business import OTHER_COSTS, UPKEEP
from ..base.components import CONVEYOR_LINE
from ..base.facts import employed
from ..base.hire import staff_for_hire
from ..base.people import SCORING
from ..base.treatments import treating_buildings

page = Expansion("Janitors", "X1")

ANYWHERE = page.rule("janitors.anywhere", "Move", "A janitor may end in any module, and takes up no room.")
WAGE = page.number("wage.janitor", 1, "Expenses", "Wage of each janitor.")
WORTH = page.number("score.janitor", 0, SCORING, "Final score for each janitor; the book names none.")
page.declare(PersonKind("janitor", ANYWHERE, wage=WAGE, score=WORTH))
page.declare(Seat(ANYWHERE, None, "janitor", ("janitor",), ANY, EVERY))
staff_for_hire(page, "janitor", "doctor", 2, "the Maintenance Shop board", pieces=8)

BASE_FEE = page.number(
    "janitors.fee", 1, "Expenses", "Conveyors cost this, plus the top floor, plus the buildings."
)
SAVING = page.number("janitors.saving", 3, "Expenses", "Taken off the conveyor fee by each janitor.")
WHICH = page.reading(
    "conveyor-floor", 17, "working-buildings all-buildings", "Which buildings set the fee's top floor."
)
AS_UPKEEP = page.reading("conveyor-fee", 18, "separate upkeep", "Whether the conveyor fee is part of upkeep.")
ROOF = page.reading(
    "janitors.roof-counts",
    69,
    "any-tile modules-only",
    "Whether roof tiles and pillars count toward a building's top floor.",
)


def _top_floor(x: Scene) -> int:
    survey = x.survey

    def top(space: Space) -> int:
        if space.above not in survey.kinds or space.above in survey.modules:
            return space.floor
        return top(space.above) if x[ROOF] == "any-tile" else space.floor

    working = treating_buildings(survey)
    counted = working if working == survey.buildings or x[WHICH] == "working-buildings" else survey.buildings
    return max((top(space) for building in counted for space in building), default=0)


CONVEYORS: Fact[Cond] = Fact(
    "conveyors", False, lambda x: bool(x.survey.fitted("conveyor")), counts="conveyor"
)
TOP: Fact[Num] = Fact("top floor", 0, _top_floor, hi=4)
BUILDINGS: Fact[Num] = Fact("buildings", 1, lambda x: len(treating_buildings(x.survey)))
CONVEYOR_FEE = Point("conveyor fee", BASE_FEE, lambda x: x[TOP] + x[BUILDINGS] + x[BASE_FEE])
page.adds(CONVEYOR_FEE, lambda x: -x[SAVING] * x[employed("janitor")], SAVING)


def _due_as(account: str, x: Scene) -> Cond:
    return x[CONVEYORS] is not False and x[AS_UPKEEP] == account and x[CONVEYORS]


page.adds(OTHER_COSTS, lambda x: x[CONVEYOR_FEE], BASE_FEE, when=lambda x: _due_as("separate", x))
page.adds(UPKEEP, lambda x: x[CONVEYOR_FEE], BASE_FEE, when=lambda x: _due_as("upkeep", x))
page.orders(
    UPKEEP,
    BASE_FEE.id,
    "ceo.upkeep",
    page.rule("janitors.ceo", ASSUMED, "A CEO waives a fee that is upkeep."),
)

REFIT = page.rule(
    "janitors.refit", "Build", "As one component, a janitor moves their conveyor within its building."
)
MOVE_CONVEYOR = page.declare(
    Form(
        "move conveyor from {origin} to {place}",
        REFIT,
        "actions",
        also=("move|relocate conveyor [from|at|in] {origin} to {place}",),
    )
)
page.declare(Reach(("conveyor",)))
page.declare(Excuse(REFIT, (CONVEYOR_LINE,)))


def _options(table: Table) -> Iterator[Decision]:
    for origin in table.survey.fitted("conveyor"):
        if known(table.count("janitor", place=origin)):
            yield from (
                MOVE_CONVEYOR(origin=origin, place=s)
                for s in sorted(table.survey.building(origin) - {origin})
            )


def _move_conveyor(table: Table, decision: Decision) -> None:
    origin, reason = decision.origin, "a janitor must stand with the conveyor, and it stays in its building"
    table.require(decision in _options(table), REFIT, reason, origin)
    assert isinstance(origin, Space)
    take_component(table, origin)
    table.clinic = table.clinic.with_tile(origin, table.clinic.tiles[origin].minus("conveyor"))
    put_up(table, table.rules.tiles["conveyor"], decision.space)


page.declare(Deed(MOVE_CONVEYOR, "build", _move_conveyor, _options))


def conveyor_fee(ask: Asker, floor: Count, buildings: Count, janitors: Count = 0) -> Num:
    """Maintenance of the conveyors, before the janitors' wages."""
    return ask.scene({TOP: floor, BUILDINGS: buildings, employed("janitor"): janitors})[CONVEYOR_FEE]


page.declare(RuleFunction(conveyor_fee))
page.declare(Effect((_move_conveyor,)))
