"""`clinic solitaire` and `clinic solve --samples`, as a player uses them."""

import pytest
from support import clinic, clinic_json, scenario

import clinic_solver
from clinic_solver.model.budget import Budget


def work(seconds):
    return Budget(600, repeatable=True).share(seconds=seconds)


def test_seventeen_goals_are_listed_and_ten_can_be_played():
    code, answer = clinic_json("solitaire")
    assert code == 0
    assert len(answer["goals"]) == 17
    assert sum(goal["supported"] for goal in answer["goals"]) == 10
    assert all(goal["id"] and goal["title"] for goal in answer["goals"])


def test_a_goal_is_saved_as_a_game_that_check_accepts(tmp_path):
    result = clinic_solver.solitaire("helipads", seed=1, budget=work(2))
    assert sum("build helipad" in sentence for sentence in result.play) >= 3
    assert [totals.round for totals in result.rounds] == [1, 2, 3, 4, 5, 6]
    last = result.rounds[-1]
    assert (last.money, last.popularity, last.time) == tuple(
        result.values[n] for n in ("money", "popularity", "time")
    )
    result.save(tmp_path / "game.yaml")
    code, replayed = clinic_json("check", tmp_path / "game.yaml")
    assert (code, replayed["values"]["score"], replayed["values"]["goal_met"]) == (
        0,
        result.values["score"],
        True,
    )


def test_five_specials_cannot_come_from_a_display_of_two():
    done = clinic("solitaire", "specials", "--seed", 1)
    assert done.returncode == 1
    assert "at most 2" in done.stdout
    assert "specials.solo-display" in done.stdout


@pytest.mark.parametrize(
    ("goal", "complaint"),
    [("ghosts", "3rd Extension"), ("helipds", "helipads"), ("scor >= 3", "score"), ("score >=", "")],
)
def test_a_goal_that_cannot_be_read_is_refused_without_a_line_number(goal, complaint):
    with pytest.raises(clinic_solver.ScenarioError) as caught:
        clinic_solver.solitaire(goal)
    assert complaint in str(caught.value)
    assert caught.value.line is None


def test_a_condition_is_a_goal():
    result = clinic_solver.solitaire('count("bed") >= 1', expansions=["beds"], budget=work(1))
    assert any(sentence.startswith("build bed") for sentence in result.play)


def test_a_file_without_a_position_starts_at_set_up_with_the_seed_given():
    result = clinic_solver.solitaire({"require": ["treated >= 1"], "seed": 1}, seed=7, budget=work(0.5))
    assert result.play[1].startswith("place ")
    assert any("seed 7" in note for note in result.notes)


LAST_ACTION = """
    round: 6
    step: actions
    done: [hire, hire]
    clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
    entrances: [B1 north]
    people: {B1: [red doctor]}
    notepad: {psychiatry: [red]}
    """


def test_samples_recommend_the_one_action_that_meets_the_goal_in_every_deal():
    # Only admitting the red patient lets the red doctor treat anyone.
    asked = scenario(LAST_ACTION + "require: [treated >= 1]")
    result = clinic_solver.solve(
        asked, samples=3, budget=Budget(600, workers=3, repeatable=True).share(seconds=3)
    )
    assert result.status == "feasible"
    assert "admit red psychiatry patient" in result.play
    assert (result.samples, result.advice[0].reached) == (3, 3)
    assert any("sees the draws" in note for note in result.notes)


def test_samples_say_impossible_only_of_every_deal():
    # One Admit action with one entrance brings two patients at most.
    result = clinic_solver.solve(
        scenario(LAST_ACTION + "require: [treated >= 3]"), samples=2, budget=work(20)
    )
    assert result.status == "impossible"
