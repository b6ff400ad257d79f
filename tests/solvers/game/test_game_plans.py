"""Plans over several rounds: legal, as good as can be worked out by hand, and honest about what is proven."""

from dataclasses import replace
from random import Random

import pytest
from generating import new_game, random_game, random_position
from support import legal, scenario

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.expressions.coverage import read_otherwise
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.playing import referee
from clinic_solver.solvers.game import best_game
from clinic_solver.solvers.game.problem import Problem, problem_for
from clinic_solver.solvers.game.search.beam import Beam
from clinic_solver.solvers.game.search.planner import Planner

PLAYABLE = [
    "floor-4",
    "capsules",
    "pillars",
    "dishes",
    "specials",
    "babies",
    "scanners",
    "morgue",
    "surgeon",
    "helipads",
]
CLINIC = """
    clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
    entrances: [B1 north]
"""


def work(seconds):
    """The same amount of work on any machine, however loaded."""
    budget = Budget(seconds, repeatable=True)
    return Budget(600, repeatable=True).share(seconds=budget.seconds)


def solved(text, seconds=1):
    return clinic_solver.solve(scenario(text), budget=work(seconds))


def first_plan(text):
    asked = scenario(text)
    rules = asked.rules()
    problem = problem_for(rules, asked.require, BEST_SCORE, asked.until)
    planner = Planner(rules, asked.position, problem)
    planner.search(work(40), lambda: planner.found)
    assert planner.found
    return planner.best.quantities


@pytest.mark.parametrize("goal", PLAYABLE)
def test_each_playable_goal_is_met(goal):
    display = 5 if goal == "specials" else 2
    end = first_plan(
        f"{{step: setup, until: end, seed: 4, goal: {goal}, rules: {{specials.solo-display: {display}}}}}"
    )
    assert end.name("goal_met") is True
    assert (end.table.round, end.table.step) == (6, "end")


def test_doctors_are_hired_to_reach_a_surgeon_deep_in_the_bag():
    """At one hire a round from the second, he would come in round 5, too late for three patients."""
    end = first_plan("{step: setup, until: end, seed: 2, goal: surgeon}")
    assert end.name("surgeon_treatments") >= 3


@pytest.mark.parametrize(
    ("expansion", "condition"),
    [
        ("ceo", 'count("ceo") >= 1'),
        ("gynecologists", "pills_sold >= 3"),
        ("inside the clinic", "encounters >= 10"),
    ],
)
def test_an_expansions_own_choices_are_planned_for(expansion, condition):
    end = first_plan(
        f"{{step: setup, until: end, seed: 1, expansions: [{expansion}], require: ['{condition}']}}"
    )
    assert parse(condition).condition(end) is True


def test_a_card_is_a_goal_like_any_other():
    end = first_plan(
        """
        step: setup
        until: end
        expansions: [urban design]
        card: {heights: "2 1 . .\\n3 . . .\\n. . . .", met: 10, missed: -5}
        require: [card_met, working_rooms >= 2]
        """
    )
    assert end.name("card_met") is True
    assert end.name("working_rooms") >= 2


def test_a_patient_is_left_to_worsen_when_that_pays():
    # Nothing is left to draw. Treated now, the orange patient pays $20; red next round, $32.
    result = solved(
        CLINIC
        + """
    round: 5
    until: end
    deal: {patients: [], doctors: []}
    bag: {white: 0}
    people: {B1: [red doctor, nurse], pre-admissions: [orange psychiatry patient]}
    require: [cost == 0]
    maximize: income
    """,
        seconds=2,
    )
    assert result.values["income"] == 32


def test_a_stretcher_is_used_in_every_round():
    # From D3 south to B1 is 5 on foot and 1 by stretcher; the one team carries one patient a round.
    result = solved(
        """
        expansions: [stretcher bearers]
        round: 5
        until: end
        clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
        entrances: [D3 south]
        people:
          B1: [orange doctor, nurse]
          outside: [stretcher team]
          pre-admissions: [red psychiatry patient, yellow psychiatry patient]
        require: [treated >= 2, time <= 2, cost == 0]
        """,
        seconds=3,
    )
    assert sum("by stretcher" in sentence for sentence in result.play) == 2


def test_a_plan_that_meets_its_bound_is_optimal():
    # One nurse is on offer in each round, and the bonus tile gives a third.
    result = solved('{step: setup, until: 2, maximize: count("nurse")}', seconds=10)
    assert (result.status, result.bound) == ("optimal", 3)


def test_with_no_time_at_all_there_is_still_a_whole_game():
    result = clinic_solver.solve(scenario("{step: setup, until: end}"), time_limit=0)
    assert result.status == "feasible"
    assert "round 6" in result.play
    assert result.bound >= result.values["score"]


def test_an_interrupted_search_gives_its_best_so_far():
    def press_ctrl_c(text):
        reports.append(text)
        if len(reports) == 2:
            raise KeyboardInterrupt

    reports, rules = [], scenario("{step: setup}").rules()
    position = new_game(rules)
    planner = Planner(rules, position, Problem((), BEST_SCORE, 6))
    budget = Budget(600, progress=press_ctrl_c)
    planner.search(budget)
    assert budget.interrupted
    assert planner.rank[1] >= int(reports[1].split()[-1])


def test_progress_tells_only_of_plans_that_the_referee_has_played():
    told = []
    budget = Budget(600, repeatable=True, progress=told.append).share(seconds=4)
    result = clinic_solver.solve(scenario("{step: setup, until: 2}"), budget=budget)
    assert told[-1] == f"best so far: {result.values['score']}"
    assert all(int(line.removeprefix("best so far: ")) <= result.values["score"] for line in told)


def test_a_saved_plan_replays(tmp_path):
    result = solved("{step: setup, until: 3, seed: 2, expansions: [events, hospice, beds]}")
    result.save(tmp_path / "plan.yaml")
    assert legal((tmp_path / "plan.yaml").read_text()).values == result.values


def test_one_input_gives_one_answer():
    first, second = (solved("{step: setup, until: 2, seed: 3}", 0.7) for _ in range(2))
    assert first.play == second.play


def test_what_cannot_be_had_is_impossible():
    # Four supply rooms are all that a solo game has.
    result = solved('{step: setup, until: end, require: [count("supply room") >= 5]}')
    assert result.status == "impossible"
    assert "the stock allows 4 supply rooms" in result.reasons


def test_conditions_that_clash_are_named_and_the_innocent_are_not():
    # Two rounds build 8 components, and the start gives one entrance: 6 and 4 would take 9.
    result = solved(
        '{step: setup, until: 2, require: [count("entrance") >= 6, count("garden") >= 4, money >= 0]}', 20
    )
    assert result.status == "impossible"
    assert [reason.split()[4] for reason in result.reasons] == ['count("entrance")', 'count("garden")']


def test_a_misspelt_name_is_refused():
    with pytest.raises(clinic_solver.ScenarioError, match="unknown quantity"):
        solved("{step: setup, until: 2, require: [scor > 3]}")


@pytest.mark.parametrize("seed", range(10))
def test_any_position_under_any_expansions_gets_a_plan_within_its_bound(seed):
    chance = Random(seed)
    rules = rules_for(random_game(chance, readings=True))
    step = chance.choice(("setup", "actions", "move", "business", "admin"))
    position = new_game(rules) if step == "setup" else random_position(rules, chance, 5, 6, step)
    plan = best_game(rules, position, (), BEST_SCORE, min(position.round + 2, 6), work(0.4))
    assert plan.outcome.last_round == min(position.round + 2, 6)
    if read_otherwise(rules):  # which the relaxation does not cover
        assert plan.bound is None
    else:
        assert plan.bound >= plan.outcome.quantities.name("score")


@pytest.mark.parametrize("seed", (3, 4))
def test_no_earlier_car_is_moved_to_a_street_that_arson_frees(seed):
    game = scenario(f"expansions: [events]\nstep: setup\nseed: {seed}\nevents: {{2: arson, 4: arson}}")
    planner = Planner(rules := game.rules(), game.position, Problem((), BEST_SCORE, 6), seed)
    (end, *_) = Beam(planner.context, lambda _: 2).search([planner.root])
    cars, play = end.line()
    assert referee(rules, replace(game.position, cars=cars), play, 6).quantities.name("score") == end.worth
