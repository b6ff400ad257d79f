"""clinic puzzle: texts, hints, grades, rankings, new puzzles and the bundled ones."""

import json

import pytest
from typer.testing import CliRunner

import clinic_solver
from clinic_solver.cli import application
from clinic_solver.model.budget import Budget
from clinic_solver.questions import puzzle
from clinic_solver.questions.puzzle_making import generated, greedy
from clinic_solver.scenarios.library import bundled

# One nurse lets a white doctor treat yellow ($12); the other doctor takes white ($8). Each walk is 2.
PUZZLE = """
title: One nurse
clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
entrances: [A1 west]
people:
  B1: [2 white doctors, nurse]
  pre-admissions: [2 yellow psychiatry patients, white psychiatry patient]
maximize: [income, -time, money]
"""
BOTH = "move white patient to B1; move yellow patient to B1"
NAMES = sorted(bundled("puzzles"))


def run(*arguments, stdin=PUZZLE):
    done = CliRunner().invoke(application("puzzle"), ["puzzle", *arguments], input=stdin)
    assert isinstance(done.exception, SystemExit | None), done.exception
    return done


def answer(*arguments, stdin=PUZZLE):
    return json.loads(run(*arguments, "--json", stdin=stdin).stdout)


def test_the_text_gives_the_task_and_not_the_answer():
    solved = PUZZLE + f"play: [{BOTH.replace(';', ',')}]\nexpect: {{income: 20}}\n"
    for shown in (run("-", stdin=solved).stdout, run("-", "--json", stdin=solved).stdout):
        assert "maximize income, then minimize time" in shown and "2 white doctors" in shown
        assert "move white" not in shown and "20" not in shown


def test_the_text_shows_the_draws_that_the_solution_may_use():
    assert (
        "Bag of patients, from the top: white, yellow, white, yellow\n"
        in run("hard-the-back-of-the-queue").stdout
    )


def test_the_best_plays_come_in_order_and_the_first_is_unique():
    # Expenses are $6, so the $14 left may buy popularity: the next best plays buy 1, then 2.
    result = answer("-", "--top", "3")
    assert result["unique"] is True
    assert [play["values"]["money"] for play in result["top"]] == [29, 26, 23]


def test_a_solution_is_not_unique_if_something_does_not_matter():
    assert (
        answer("-", "--top", "1", stdin=PUZZLE.replace("[income, -time, money]", "income"))["unique"] is False
    )


def test_a_hint_shows_no_more_than_was_asked():
    result = answer("-", "--hint", "1")
    assert (len(result["hints"]), result["steps"], result["play"], result["values"]) == (1, 4, [], {})
    assert answer("-", "--hint", "2")["hints"][0] == result["hints"][0]
    assert len(answer("-", "--hint", "9999")["hints"]) == 4


@pytest.mark.parametrize(
    ("reply", "status", "verdict"),
    [
        (BOTH, "legal", "legal, and as good as the best: income $20"),
        ("1. move yellow patient to B1", "legal", "legal, income $12 against the best $20"),
        (BOTH + " via A2, B2", "legal", "legal, income $20 like the best, but time 6 against the best 4"),
        (
            "move white patient to B2",
            "illegal",
            "illegal: no white psychiatry patient can end at B2 (supply room)",
        ),
    ],
)
def test_a_reply_is_graded(reply, status, verdict):
    result = answer("-", "--reply", reply)
    assert (result["status"], result["verdict"]) == (status, verdict)


def test_a_reply_must_meet_the_conditions(tmp_path):
    (tmp_path / "reply.txt").write_text("- move white patient to B1\n", encoding="utf-8")
    result = answer("-", "--reply", str(tmp_path / "reply.txt"), stdin=PUZZLE + "require: treated == 2\n")
    assert (result["status"], result["verdict"]) == (
        "mismatch",
        "legal, but the puzzle requires treated == 2",
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-", "--reply", "fly to the moon"], "<reply>:1"),
        (["-", "--reply", "round 2; buy 0 popularity"], "ends with round 1"),
        (["-", "--reply", "missing.txt"], "no such file"),
        (["-", "--top", "1", "--hint", "1"], "different questions"),
        (["--hint", "1"], "needs a puzzle"),
        (["-", "--seed", "1"], "make a new puzzle"),
        (["--seed", "1", "--expansion", "bedz"], "beds"),
    ],
)
def test_a_bad_request_gets_one_message(arguments, cause):
    done = run(*arguments)
    assert done.exit_code == 2 and cause in done.stderr


def test_a_new_puzzle_has_one_best_play_which_greed_misses():
    made = generated(12, budget=Budget(workers=1))
    solved = puzzle.solutions(made._text)
    assert (solved.status, solved.unique) == ("optimal", True)
    assert greedy(clinic_solver.load(made._text), Budget()) < solved.values["score"]
    assert generated(12)._text == made._text


def test_twenty_puzzles_are_listed_in_every_grade():
    listed = answer()["puzzles"]
    assert len(listed) == 20
    assert list(dict.fromkeys(entry["grade"] for entry in listed)) == list(puzzle.GRADES)


@pytest.mark.parametrize("name", NAMES)
def test_a_bundled_puzzle_replays_and_meets_its_conditions(name):
    result = clinic_solver.check(name)
    assert result.status == "legal", result.reasons
    assert all(c.condition(result._outcome.quantities) for c in clinic_solver.load(name).require)


@pytest.mark.parametrize("name", [name for name in NAMES if not name.startswith("expert")])
def test_a_bundled_puzzles_solution_is_the_one_best_play(name):
    solved = puzzle.solutions(name, budget=Budget(workers=1))
    assert (solved.status, solved.unique) == ("optimal", True)  # and its `expect` holds


TWO_ROUNDS = """
round: 5
step: actions
done: [build, build]
until: end
clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
entrances: [B1 north]
people: {pre-admissions: [red psychiatry patient]}
university: [red]
bag: {white: 0}
doctor bag: {white: 0}
maximize: income
"""


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("action hire; hire red doctor", "legal, and as good as the best"),
        ("action admit", "legal, income $0 against the best"),
        ("hire red doctor; move red doctor to B1", "legal, income $0 against the best"),
    ],
)
def test_a_reply_that_stops_early_is_played_on_and_never_altered(reply, verdict):
    # The one patient pays $32 if she is brought to a red doctor in this round, and otherwise dies.
    result = puzzle.graded(TWO_ROUNDS, reply, budget=Budget(1, repeatable=True))
    assert result.verdict.startswith(verdict)
    assert "round 6" in result.play
    assert result.values["income"] == (32 if "as good" in verdict else 0)
