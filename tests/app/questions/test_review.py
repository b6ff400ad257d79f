"""A review finds the moves in a record, and blames the one that threw points away."""

from random import Random

import pytest
from support import clinic, scenario

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.questions.retracing import turns

# The red patient is admitted, and then left to die beside a red doctor.
BLUNDER = """
    round: 6
    step: actions
    done: [hire, build]
    money: 0
    clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
    entrances: [B1 north]
    people: {B1: [red doctor]}
    notepad: {psychiatry: [red]}
    """


def reviewed(play):
    return clinic_solver.review(scenario(f"{BLUNDER}play: {play}"), budget=Budget(1, repeatable=True))


@pytest.mark.parametrize("play", ["[admit red patient, next, next, next]", "[admit red patient]"])
def test_the_move_that_let_a_patient_die_is_the_one_mistake(play):
    rows = reviewed(play).decisions
    assert [(row.where, row.mistake) for row in rows] == [
        ("round 6, action 3", False),
        ("round 6, Move", True),
        ("round 6, Business", False),
    ]
    # A death costs 5, and her $32 less the wages would have bought as much again.
    assert rows[1].cost >= 10
    assert "treat red psychiatry patient" in rows[1].best.summary


def test_a_move_that_is_still_open_is_not_judged():
    rows = reviewed("[admit red patient, next, move red patient to B1]").decisions
    assert [(row.at, row.round) for row in rows] == [(0, 6)]


def test_an_illegal_record_is_refused_and_an_empty_one_has_nothing_to_review():
    assert reviewed("[hire red doctor]").status == "illegal"
    with pytest.raises(clinic_solver.ScenarioError, match="no finished move"):
        reviewed("[]")


@pytest.mark.parametrize("seed", range(4))
def test_retracing_a_random_game_passes_through_its_own_positions(seed):
    chance = Random(seed)
    source = {"step": "setup", "seed": seed, "rules": {"rounds": 2}, "expansions": ["events", "obstetrics"]}
    source |= {"draws": "typed"} if seed % 2 else {}
    source |= {"seats": ["Ann", "Ben"]} if seed > 1 else {}
    games = [clinic_solver.play(source)]
    while games[-1].turn:
        games.append(games[-1].after(chance.choice(games[-1].turn.options)))
    end = games[-1].state
    found = list(turns(end.opening, end.record))
    assert len(found) >= 11 * len(end.order)  # a set-up, and twice three actions, Move and Business
    for turn in (turn for turn in found if turn.before.run.table.step != "setup"):
        real = games[turn.at].state
        assert (real.seat, real.run.place) == (turn.before.seat, turn.before.run.place)
        assert real.began.table.accounts == turn.before.began.table.accounts


def test_the_command_lists_the_costly_move_with_a_better_one():
    text = BLUNDER.replace("\n    ", "\n") + "play: [admit red patient]\n"
    done = clinic("review", "-", "--time-limit", 1, "--repeatable", stdin=text)
    assert done.returncode == 0
    assert "3 decisions, 1 clearly worse" in done.stdout
    assert "Round 6, Move: cost" in done.stdout
    assert "move red psychiatry patient from pre-admissions to B1" in done.stdout
