"""What a restatement learns of a game and a question, and what is left of its proofs."""

import pytest

from clinic_solver.model.base.components import PRICE, TILE
from clinic_solver.model.base.facts import FLOOR
from clinic_solver.model.base.treatments import FEE
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.points import Fact
from clinic_solver.model.declarations.procedures import Goal, Moment, Trigger
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.coverage import Coverage, Loosened, conditions_due, named, weakened
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.terms import Condition, Number
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import Game, Position
from clinic_solver.solvers.plan import Plan

page = Expansion("House", "House rules")
OFF = page.number("off", 2, "Build", "Off each room, once there is a garden.")
GARDEN = Fact("has garden", False, lambda x: x.survey.clinic.count("garden") > 0)
page.adds(PRICE, -2, OFF, when=lambda x: x[TILE] == "supply room" and x[GARDEN])
page.adds(FEE, OFF, OFF, when=lambda x: x.person.service == "cardiology")
page.on(Moment.SCORE, OFF)(lambda table: table.post("score", 1, OFF, "a point"))
page.declare(Goal("tidy", "Tidy", OFF, 'upkeep <= 3 or works("A1")'))
RULES = rules_for(Game((page,), goal="tidy"))


def test_a_question_names_what_its_goal_reads_and_no_function_of_the_rules_alone():
    assert named(RULES, [parse("goal_met and money > fee(red)")]) == ({"money", "upkeep"}, {"works"})


@pytest.mark.parametrize(
    ("until", "asked", "due"), [(6, "money > 0", True), (5, "goal_met", True), (5, "money > 0", False)]
)
def test_the_goal_is_due_at_the_end_of_the_game_or_when_it_is_asked_for(until, asked, due):
    assert (
        any("upkeep" in condition.names for condition in conditions_due(RULES, [parse(asked)], until)) is due
    )


def test_whatever_a_question_names_is_a_gap_unless_covered():
    gaps = Coverage(quantities={"money"}).gaps(RULES, [parse("money > 0 and goal_met")])
    assert gaps == ("the quantity upkeep", "the function works")


def test_a_modifier_is_a_gap_if_any_branch_reads_a_fact_that_is_not_supplied():
    assert Coverage(points={PRICE: {TILE, FLOOR}}).gaps(RULES) == ("the rule off, which reads 'has garden'",)
    assert not Coverage(points={PRICE: {TILE, GARDEN}}).gaps(RULES)


def test_a_rule_never_gets_a_made_up_person():
    assert any("looks at the person" in gap for gap in Coverage(points={FEE: ()}).gaps(RULES))


def test_a_trigger_that_is_neither_run_nor_restated_is_a_gap():
    base = [trigger.rule for trigger in RULES.pages[0].all(Trigger)]
    assert Coverage(moments={Moment.SCORE}, restates=base).gaps(RULES) == ("the rule off",)


def test_an_uncovered_name_is_an_unknown_of_its_sort_and_a_misspelt_one_is_refused():
    table = Table(RULES, Position(money=7))
    scope = Loosened(Quantities(table), Coverage(quantities={"money"}), table)
    assert scope.name("money") == 7
    assert isinstance(scope.name("upkeep"), Number)
    assert isinstance(parse('works("A1")').value(scope), Condition)
    assert scope.gaps == ["the quantity upkeep", "the function works"]
    with pytest.raises(ScenarioError, match="unknown quantity"):
        scope.name("mony")


def test_a_gap_leaves_no_proof():
    statuses = ("optimal", "impossible", "proved", "refuted")
    assert [weakened(s, ["x"]) for s in statuses] == ["feasible", "unknown", "unknown", "refuted"]
    plan = Plan("impossible", bound=3, reasons=("no",)).hedged("The search", ["the rule off"])
    assert (plan.status, plan.bound, plan.reasons) == ("unknown", None, ())
    assert "the rule off" in plan.notes[0]
