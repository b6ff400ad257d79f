"""Hints: legal wherever a game stands, blind to hidden draws, and right where the best move is plain."""

from random import Random

import pytest
from support import scenario

import clinic_solver
from clinic_solver.commands.play_talk import engine_moves
from clinic_solver.model.budget import Budget

WARD = """
    clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
    entrances: [B1 north]
"""
# The red patient pays $32, which buys 8 popularity or more. Nothing else that one action does comes near.
LAST_ACTION = f"""{WARD}
    round: 6
    step: actions
    done: [hire, build]
    money: 0
    people: {{B1: [red doctor]}}
    notepad: {{psychiatry: [red]}}
"""
LAST_MOVE = f"""{WARD}
    round: 6
    step: move
    people:
      outside: [red doctor, nurse]
      pre-admissions: [red psychiatry patient, 2 orange psychiatry patients]
"""


def opened(text, *sentences):
    return clinic_solver.play(scenario(text)).after(*sentences)


def hint(game, move="", seconds=0.3):
    return game.hint(budget=Budget(seconds, repeatable=True), move=move)


def draws(game):
    return sum(len(reader.drawn) for reader in game.state.run.readers.values())


def test_a_hint_finds_the_one_action_that_pays_and_says_why():
    found = hint(opened(LAST_ACTION))
    best = found.advice[0]
    assert "admit red psychiatry patient" in found.play == best.play
    assert "$32" in best.earns
    assert best.intends == "treat 1 patient"
    assert all(other.behind > 0 for other in found.advice[1:] if "admit red" not in other.summary)
    assert "goal" not in str(found.to_json()["advice"]) + str(found.notes)


def test_it_says_pass_when_it_means_pass():
    # With no money and no doctor, a patient could only die.
    game = opened(LAST_ACTION.replace("people: {B1: [red doctor]}", "people: {B1: [nurse]}"))
    found = hint(game, "admit red patient; next")
    assert (found.advice[0].summary, found.play) == ("pass", ("next",))
    assert found.yours.risks == "a patient dies"
    assert found.yours.behind >= 5


def test_a_goal_is_spoken_of_when_there_is_one():
    found = hint(opened(LAST_ACTION + "    require: [treated >= 1]"), "next")
    assert (found.advice[0].reached, found.yours.reached) == (found.samples, 0)
    assert found.yours.risks == "the goal is missed"


def test_the_move_that_meets_the_goal_comes_before_a_higher_score():
    game = opened(LAST_ACTION.replace("money: 0", """require: ['count("garden") >= 1']"""))
    found = hint(game, "admit red patient; next")
    assert "build garden" in found.advice[0].summary
    assert (found.advice[0].reached, found.yours.reached) == (found.samples, 0)


def test_the_expected_score_of_a_last_move_is_the_referees():
    game = opened(LAST_MOVE)
    found = hint(game)
    end = game.after(*found.play)
    while end.turn:
        end = end.after("next")
    assert any(sentence.startswith("treat red psychiatry patient") for sentence in found.play)
    assert any(sentence.startswith("buy") for sentence in found.play)
    assert found.advice[0].mean == end.result().values["score"]


def test_a_half_typed_move_is_finished_around_those_who_have_arrived():
    # The two fill the room, so the red patient, who would pay more, cannot be treated.
    found = hint(opened(LAST_MOVE, "move 2 orange patients to B1"))
    assert "treat orange psychiatry patient in B1 with red doctor" in found.play
    assert not any(sentence.startswith("move orange") for sentence in found.play)


def test_popularity_that_is_bought_already_is_topped_up():
    game = opened(LAST_MOVE, "move red patient to B1", "move red doctor to B1", "next")
    whole, rest = (hint(g).play[-2] for g in (game, game.after("buy 2 popularity")))
    assert int(rest.split()[1]) == int(whole.split()[1]) - 2 > 0


def test_what_an_offered_move_leaves_open_is_finished_for_the_best():
    game = opened(LAST_ACTION)
    begun, closed = (hint(game, move).yours for move in ("action admit", "action admit; next"))
    assert "admit red psychiatry patient" in begun.play
    assert (begun.behind, closed.summary) == (0, "pass")
    assert closed.worse


@pytest.mark.parametrize("move", ["next; next", "action admit; action build", "hire red doctor"])
def test_an_offered_move_must_be_one_legal_move(move):
    with pytest.raises(clinic_solver.ScenarioError, match=r"more than one move|no red doctor"):
        hint(opened(WARD + "    step: actions"), move)


@pytest.mark.parametrize("said", [(), ("next", "next", "next")])
def test_a_hint_does_not_change_with_the_hidden_order(said):
    seen = {
        "round": 2,
        "step": "actions",
        "expansions": ["events"],
        "people": {"B1": ["yellow doctor"]},
        "clinic": {"A1": "psychiatry hub", "B1": "treatment room", "C1": "supply room"},
        "entrances": ["B1 north"],
        "notepad": {"psychiatry": ["white"] * 4, "cardiology": ["yellow"] * 4},  # full, so nothing is drawn
    }
    hidden = [
        (1, ["red", "orange", "white"], ["orange", "white"], "arson"),
        (2, ["white", "orange", "red"], ["white", "orange"], "cheap popularity"),
    ]
    answers = []
    for seed, patients, doctors, event in hidden:
        events = {2: "costly popularity", 3: "heart attack", 4: event}
        deal = {"patients": patients, "doctors": doctors}
        game = clinic_solver.play({**seen, "seed": seed, "deal": deal, "events": events}).after(*said)
        answers.append((game.state.run.table.piles["patients"], hint(game).to_json()))
    assert answers[0][0] != answers[1][0]
    assert answers[0][1] == answers[1][1]


@pytest.mark.parametrize(
    "game",
    [
        {"expansions": ["events", "cosmetic surgery", "obstetrics"], "draws": "typed"},
        {"expansions": ["amenities", "morgue", "stretcher bearers"], "seats": ["Ann", "Ben"]},
    ],
    ids=["typed", "table"],
)
def test_wherever_a_game_stands_a_hint_is_legal_and_stops_at_the_next_draw(game):
    chance = Random(3)
    game, stages = clinic_solver.play({**game, "step": "setup", "rules": {"rounds": 2}}), set()
    while game.turn:
        if game.turn.kind == "draw" or chance.random() < 0.5:
            game = game.after(chance.choice(game.turn.options))
            continue
        stages.add(game.state.run.stage)
        *first, last = hint(game, seconds=0).play
        ahead = game.after(*first)
        assert (draws(ahead), ahead.turn.kind, ahead.turn.seat) == (draws(game), "decision", game.turn.seat)
        game = ahead.after(last)
    assert stages >= {"clinics", "choose", "deeds", "move"}


def test_a_hint_is_empty_while_a_draw_is_due():
    game = clinic_solver.play({"step": "setup", "draws": "typed"})
    found = game.hint()
    assert "to be drawn first" in found.notes[0]
    assert game.after(*found.play).turn.options == game.turn.options


def test_a_hint_and_a_tried_move_do_not_change_with_what_another_seat_chose_in_secret():
    table = opened(LAST_ACTION.replace("[hire, build]", "[pass, pass]") + "    seats: [Ann, Ben]")
    first, *others = (
        hint(table.after(f"Ann: {choice}"), "admit red patient").to_json()
        for choice in ("action admit", "action hire", "next")
    )
    assert others == [first, first]
    assert first["play"] == first["yours"]["play"] == ["Ben: action admit"]
    assert "admit red" in first["yours"]["summary"]


@pytest.mark.parametrize("said", [["Ann: action hire"], ["Ann: action hire", "Ben: action build"]])
def test_samples_for_a_seat_that_is_not_on_turn_see_no_card_that_is_face_down(said):
    def advice(event):
        text = f"{WARD}\n    round: 4\n    step: actions\n    until: end\n    seats: [Ann, Ben]"
        text += "\n    expansions: [events]\n    done: [pass]\n    people: {B1: [red doctor]}"
        text += f"\n    events: {{4: costly popularity, 5: heart attack, 6: {event}}}"
        game = opened(text, "next", "next", *said)
        assert game.turn.seat == "Ben"
        return clinic_solver.solve(game.text(), samples=2, seat="Ann", budget=Budget(1, repeatable=True))

    one, other = advice("arson"), advice("cheap popularity")
    assert one.advice and one.to_json() == other.to_json()


def test_samples_go_on_from_the_middle_of_an_action():
    game = opened(LAST_ACTION.replace("[hire, build]", "[hire]"), "next", "action admit")
    found = clinic_solver.solve(game.text(), samples=3, budget=Budget(1, repeatable=True))
    assert (found.status, found.samples, found.play[0]) == ("feasible", 3, "admit red psychiatry patient")


def test_solve_says_that_a_total_leaves_out_the_play_so_far():
    text = LAST_ACTION.replace("money: 0", "require: [build_actions <= 1]")
    game = opened(text, "build garden at A2", "next")
    notes = clinic_solver.solve(game.text(), budget=Budget(2, repeatable=True)).notes
    assert "'build_actions' counts from here on, without the 1 of the play so far." in notes


def test_an_engine_seat_makes_its_own_moves():
    game = opened(LAST_ACTION + "    seats: [Bot, Me]\n    engine: [Bot]")
    *_, game = engine_moves(game, hint)
    *_, game = engine_moves(game.after("next"), hint)
    assert "Bot: admit red psychiatry patient" in map(str, game.state.record)
    assert game.turn.seat == "Me"
