"""A plan over several rounds, as a player follows it."""

import pytest
from support import scenario

import clinic_solver
from clinic_solver.commands.plan_report import describe_plan
from clinic_solver.model.budget import Budget
from clinic_solver.model.referee.playing import referee
from clinic_solver.questions.plans import followable
from clinic_solver.report import show
from clinic_solver.solvers.plan import Plan

WARD = "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}\nentrances: [B1 north]\n"
# The red patient is never treated, and dies in round 5. The white one pays $8.
TWO_ROUNDS = (
    WARD
    + """
expansions: [events]
events: [cheap popularity, cheap popularity, costly popularity, costly popularity, emergency staffing, arson]
round: 5
step: actions
done: [hire]
money: 10
people: {B1: [white doctor], pre-admissions: [red cardiology patient]}
notepad: {psychiatry: [white], cardiology: [white, white, white, yellow]}
university: [orange, white]
deal: {patients: [orange, red], doctors: [yellow]}
require: [treated >= 1]
play:
  - admit white psychiatry patient
  - build garden at B2
  - move white psychiatry patient to B1
  - treat white psychiatry patient in B1
  - round 6
"""
)


@pytest.fixture(scope="module")
def told():
    asked = scenario(TWO_ROUNDS)
    rules = asked.rules()
    return followable(asked, rules, Plan("feasible", referee(rules, asked.position, asked.play)))


def test_a_round_opens_with_its_event_the_boards_and_the_draws(told):
    first, last = told.rounds
    assert (first.event, last.event) == ("emergency staffing", "arson")
    assert [line.split() for line in first.boards[1:4]] == [
        ["psychiatry", ".", ".", ".", "white"],
        ["cardiology", "white", "white", "white", "yellow"],
        ["University:", "orange", "$4,", "white", "$3"],
    ]
    # Only the psychiatry row has room, so one patient is drawn after each action.
    assert [(draws.when, draws.pieces) for draws in first.drawn] == [
        ("after action 2", ("orange patient",)),
        ("after action 3", ("red patient",)),
    ]


def test_each_decision_is_under_its_action_or_step_with_the_cars_apart(told):
    first, last = told.rounds
    assert [step.name for step in first.steps] == ["2. Admit", "3. Build", "Move", "Business", "Admin"]
    assert (first.steps[0].play, len(first.steps[0].cars)) == (("admit white psychiatry patient",), 1)
    assert (last.steps[0].name, last.steps[0].play) == ("Round start", ("arson burns B1",))


def test_a_round_closes_with_its_totals_and_deaths(told):
    # $10, less $1 for the garden; $8 and $2 for it; $1 in wages and $4 in upkeep. The patient walked 1.
    first = told.rounds[0]
    assert (first.money, first.popularity, first.time, first.treated, first.deaths) == (14, -5, 1, 1, 1)
    assert told.rounds[1].deaths == 0


def test_the_summary_says_what_it_does_and_that_the_goal_is_met(told):
    assert told.summary[:2] == ("What you require is met: treated >= 1.", "It builds 1 garden, for $1.")


@pytest.mark.parametrize("details", [False, True])
def test_parking_and_the_ledger_come_on_request(told, details, capsys):
    show(told, lambda page, result: describe_plan(page, result, details))
    report = capsys.readouterr().out
    assert ("park car at" in report, "Ledger, round 5" in report) == (details, details)
    assert report.count("build garden at B2") == 1
    assert "Ends with $14, popularity -5, time 1; 1 death" in report


@pytest.mark.parametrize(("players", "notes"), [(1, 0), (3, 1)])
def test_a_plan_for_several_players_says_that_the_rivals_do_nothing(players, notes):
    asked = scenario(WARD + f"players: {players}\nround: 5\nstep: actions\nuntil: end\n")
    answer = clinic_solver.solve(asked, budget=Budget(0.2, repeatable=True)).to_json()
    assert [planned["round"] for planned in answer["rounds"]] == [5, 6]
    assert sum("your 2 rivals to do nothing" in note for note in answer["notes"]) == notes
