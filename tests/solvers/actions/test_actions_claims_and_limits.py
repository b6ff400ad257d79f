"""A search from Actions reads each quantity as the referee does, and keeps to its budget."""

import pytest
from support import scenario

import clinic_solver
from clinic_solver.model.base.components import fitting
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import register, unregister
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.procedures import Moment, Quantity
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.solvers.actions.benders import ActionSearch
from clinic_solver.solvers.actions.best import best_actions
from clinic_solver.solvers.actions.master import Question
from clinic_solver.solvers.plan import gains

HOME = """
clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
entrances: [A1 west]
step: actions
"""
ONE_ACTION = HOME + "board: 3x2\nround: 5\ndone: [hire, hire]\nmoney: 2\n"
CURABLE = "people: {B1: [white doctor], pre-admissions: [white psychiatry patient]}\n"


@pytest.mark.parametrize(
    ("objective", "best", "cost"),
    [
        ("upkeep", 3 + 2, 2),  # two gardens
        ("-walking", -1, 1),  # an entrance at B1
        ("fee_bonus", 2, 1),  # a garden at C1
        ("parking_spots", 7 + 4 - 1, 2),  # free streets, two parking tiles, and the doctor's car
        ('working_rooms("psychiatry")', 2, 2),  # a room at A2
        ('works("A2")', 1, 2),
        ('-travel_time("outside", "B2")', -1, 1),  # an entrance at B2
        ('can_reach("A1.1") + reachable', 1, 0),  # a module up there costs $3
    ],
)
def test_the_master_problem_reads_the_finished_clinic(objective, best, cost, monkeypatch):
    monkeypatch.setattr(ActionSearch, "_try_everything", None)
    puzzle = scenario(f"{ONE_ACTION}{CURABLE}maximize: ['{objective}', -cost]\n")
    plan = best_actions(puzzle.rules(), puzzle.position, (), puzzle.objectives, Budget(workers=1))
    assert (plan.status, gains(plan.outcome, puzzle.objectives)) == ("optimal", (best, -cost))


@pytest.fixture
def house():
    page = Expansion("House", "House rules")
    yield page
    unregister(page)


def under(page, text):
    register(page)
    return clinic_solver.solve(scenario(f"{ONE_ACTION}expansions: [house]\n{text}"), budget=Budget(workers=1))


def test_an_outside_quantity_does_not_count_rooms_that_only_could_be(house):
    house.declare(Quantity("modules", "Modules.", lambda table: len(table.survey.rooms)))
    result = under(house, "require: [modules == 4]\nmaximize: -cost\n")
    assert (result.status, result.values["cost"]) == ("optimal", 2)


def test_an_outside_reward_for_building_is_not_proved_away(house):
    fame = house.number("fame", 5, "Build", "For each build, once there is a statue.")
    fitting(house, "statue", fame, 1)
    house.on(Moment.BUILT, fame)(lambda t: t.post("popularity", 5 * t.clinic.count("statue"), fame, "fame"))
    assert under(house, "require: [popularity >= 5]\nmaximize: -cost\n").play


HUGE = {
    "pharmacy": "players: 4\nexpansions: [pharmacy]\nstep: setup\n",
    "many hires": f"""{HOME}players: 4
expansions: [secretaries, janitors, stretcher bearers, pharmacy, ambulance]
money: 40
university: [white, yellow, orange, red, white]
pharmacy: [white, yellow, orange, red]
ambulances: [white, yellow, white, yellow, white]
""",
    "six actions": f"""{HOME}players: 4
rules: {{actions.per-round: 6, actions.repeats: 6}}
university: [white, yellow, orange, red, white]
money: 99
""",
}


@pytest.mark.parametrize("name", HUGE)
def test_a_round_too_large_to_model_ends_within_its_allowance_with_a_play_and_no_proof(name):
    puzzle = scenario(HUGE[name])
    search = ActionSearch(puzzle.rules(), puzzle.position, Question((), BEST_SCORE))
    found = search.next(Budget(1, repeatable=True))
    assert found.status == "feasible"
    assert any("no time to model" in note or "too many" in note for note in found.notes)
