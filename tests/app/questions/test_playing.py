"""A game of one seat, a sentence at a time."""

from collections import Counter
from dataclasses import replace

import pytest

import clinic_solver
from clinic_solver import IllegalPlay, check, play
from clinic_solver.model.budget import Budget
from clinic_solver.model.referee.knowledge import knowledge
from clinic_solver.model.state.pieces import Person

GAME = """\
# my evening
round: 3
step: actions   # after a break
clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
entrances: [B1 north]
people: {B1: [yellow doctor, nurse]}
notepad: {psychiatry: [white, orange], cardiology: [yellow]}
university: [red, white]
"""
TYPED = GAME + "draws: typed\n"


def position(game):
    return game.state.tables[""].position()


def test_next_closes_an_action_and_check_stops_there():
    game = play(GAME).after("hire nurse", "next")
    assert (position(game).done, game.result().values["money"]) == (("hire",), 15 - 2)
    assert game.turn.kind == "decision" and game.turn.seat is None
    assert check(GAME + "play: [hire nurse, next]\n").values == game.result().values
    assert check(game.text(), readings=True).values == game.result().values


def test_a_file_without_next_is_still_played_to_the_end_of_the_round():
    game = play(GAME).after("hire nurse")
    assert "hire red doctor from space 1" in game.turn.options
    assert game.result().values["expenses"] == 2 + 1 + 1 + 3  # a yellow doctor, two nurses, three modules


def test_next_parts_two_actions_of_one_sort_and_passes_an_unopened_one():
    assert position(play(GAME).after("hire nurse", "next", "hire orderly", "next")).done == ("hire", "hire")
    assert position(play(GAME).after("next", "hire nurse", "next")).done == ("pass", "hire")
    with pytest.raises(IllegalPlay, match="already used its nurse option"):
        play(GAME).after("hire nurse", "hire orderly")


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        (["hire orange doctor"], "no orange doctor is for hire"),
        (["dance"], "cannot read"),
        ([""], "empty"),
        (["draw white patient"], "draws: typed"),
        (["park at D3 east"], "nothing has just happened"),
        (["remove car from D3 east"], "nothing has just happened"),
        (["next", "next", "next", "hire nurse"], "actions step of round 3 is over"),
        (["next", "next", "next", "move nurse to C1"], "no nurse can end at C1"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(said, reason):
    game = play(GAME)
    with pytest.raises(IllegalPlay, match=reason):
        game.after(*said)
    assert game.text() == GAME


def test_a_typed_draw_waits_and_gives_the_odds():
    game = play(TYPED).after("next")
    # The solo bag holds 9, 6, 3 and 1; the notepad has a white, a yellow and an orange.
    assert game.turn.odds == {f"draw {c} patient": n for c, n in zip(COLOURS, (8, 5, 2, 1), strict=True)}
    assert (game.turn.kind, game.turn.options) == ("draw", tuple(game.turn.odds))
    for wrong in ("hire nurse", "next", "draw white doctor"):
        with pytest.raises(IllegalPlay):
            game.after(wrong)
    game = game.after("draw red patient")
    assert "draw red patient" not in game.turn.options
    game = game.after("draw white patient")
    assert [piece.colour for piece in position(game).piles["notepad psychiatry"]] == [3, 0, 2]
    with pytest.raises(IllegalPlay, match="nothing is to be drawn"):
        game.after("draw white patient")


COLOURS = ("white", "yellow", "orange", "red")


def test_check_draws_nothing_for_the_player():
    result = check(TYPED + "play: [hire nurse]\n")
    assert result.status == "legal" and result.values["money"] == 13
    assert any("is to be drawn" in note for note in result.notes)
    assert check(TYPED + "play: [hire nurse, action admit]\n").status == "illegal"


def test_set_up_asks_for_every_tile_event_capsule_and_cube():
    game = play({"step": "setup", "draws": "typed", "expansions": ["events", "pharmacy", "ambulance"]})
    drawn = Counter()
    while game.turn.kind == "draw":
        assert (
            game.turn.what != "the event of round 1" or "draw vicious rumors event" not in game.turn.options
        )
        drawn[game.turn.options[-1].split()[-1]] += 1
        game = game.after(game.turn.options[-1])
    assert drawn == {"tile": 2, "event": 2, "patient": 2 + 2, "doctor": 2, "capsule": 1}
    assert set(game.scenario.game.specials) == {"triage", "laboratory"}


def test_a_star_is_chosen_before_the_verdict_is_drawn_and_the_rate_after():
    game = play(
        "expansions: [cosmetic surgery]\ndraws: typed\nstep: business\nclinic: {A1: operating room}\n"
        "people: {A1: [plastic surgeon, red pop star]}\n"
    )
    assert set(game.turn.options) == {
        "treat red pop star in A1 with plastic surgeon",
        "treat nobody in A1",
        "next",
    }
    game = game.after("treat red pop star")
    assert game.turn.kind == "draw"
    assert "take star rate in A1" in game.after("draw red patient").turn.options
    assert game.after("draw red patient", "next").result().values["popularity"] == 5


def test_a_room_may_be_overfull_on_the_way_to_a_swap():
    people = "people: {B1: [2 white doctors], A1: [red doctor]}"
    game = play(GAME.replace("actions ", "move ").replace("people: {B1: [yellow doctor, nurse]}", people))
    game = game.after("move red doctor to B1")
    assert game.turn.options == ("move white doctor from B1 to A1",)
    with pytest.raises(IllegalPlay, match="holds 2 doctors"):
        game.after("next")
    assert "next" in game.after("move white doctor to A1").turn.options


def test_a_solved_round_can_be_played():
    best = clinic_solver.solve("best-round")
    assert play("best-round").after(*best.play).result().values == best.values


def test_a_finished_game_takes_no_more():
    game = play(GAME.replace("round: 3", "round: 6")).after(*["next"] * 5)
    assert game.turn is None and game.undo().turn.options == ("next",)
    with pytest.raises(IllegalPlay, match="over"):
        game.after("next")


def test_saving_keeps_comments_and_undo_gives_the_file_back(tmp_path):
    text = GAME + "play:\n  - hire nurse  # she was cheap\n"
    game = play(text).after("next", "admit orange patient")
    game.save(tmp_path / "game.yaml")
    assert (tmp_path / "game.yaml").read_text() == text + "  - next\n  - admit orange patient\n"
    assert play(tmp_path / "game.yaml").undo().undo().text() == text


def test_a_copy_holds_the_box_and_a_changed_scenario_is_saved_as_changed(tmp_path):
    (tmp_path / "box.yaml").write_text("price.nurse: 7\n")
    play(GAME, rules=tmp_path / "box.yaml").after("hire nurse", "next").save(tmp_path / "copy.yaml")
    assert check(tmp_path / "copy.yaml").values["money"] == 15 - 7
    scenario = clinic_solver.load(GAME)
    richer = replace(scenario, position=replace(scenario.position, money=40))
    assert check(play(richer).after("hire nurse", "next").text()).values["money"] == 38


def test_solve_starts_where_a_game_in_progress_stands():
    text = GAME + "play: [admit orange patient, next, next, next]\nmaximize: income\n"
    best = clinic_solver.solve(text)
    assert (best.status, best.values["income"]) == ("optimal", 20)


@pytest.mark.parametrize(
    ("said", "more", "status", "income"),
    [
        # The last action has two queue points, and one doctor treats one patient: $20 orange, $8 white.
        ("admit yellow patient", "", "optimal", 20),
        ("shift psychiatry 4 left", "", "optimal", 8),
        ("shift psychiatry 4 left", "require: [income >= 20]", "impossible", None),
        ("shift psychiatry 4 left, shift cardiology 4 left", "", "optimal", 0),
    ],
)
def test_solve_goes_on_from_inside_an_action(said, more, status, income):
    text = GAME + f"done: [build]\nbag: {{white: 0}}\nplay: [next, {said}]\nmaximize: income\n{more}"
    best = clinic_solver.solve(text)
    assert (best.status, best.values.get("income")) == (status, income)
    assert play(text).after(*best.play)


def test_solve_counts_the_open_action_and_plays_on_for_several_rounds():
    text = GAME.replace("round: 3", "round: 5") + "money: 2\nplay: [next, next, build garden at A2]\n"
    cheapest = clinic_solver.solve(text + 'minimize: cost\nrequire: [count("garden") >= 2]\n')
    assert (cheapest.status, cheapest.values["cost"]) == ("optimal", 1 + 1)
    plan = clinic_solver.solve(text + "until: end\n", budget=Budget(0.5, repeatable=True))
    assert "build garden at A2" not in plan.play
    assert play(text).after(*plan.play).state.tables[""].clinic.count("garden") >= 1


def known(deal, *said):
    seen = knowledge(play(GAME + "expansions: [events]\n" + deal).after(*said).state)
    return seen.table.position(), seen.rules.game, seen.decided, seen.drawn, seen.bags, seen.cards


def test_what_a_seat_knows_does_not_depend_on_the_hidden_order():
    deal = "seed: {}\ndeal: {{patients: [red, white, {}]}}\nevents: {{4: arson, 5: {}}}\n"
    one = known(deal.format(1, "white, orange", "arson"), "hire nurse", "next")
    assert one == known(deal.format(2, "orange, white", "heart attack"), "hire nurse", "next")
    assert one[4]["patients"] == {Person("patient", 0): 1, Person("patient", 2): 1}
    assert (one[5]["events"].rounds, one[5]["events"].deck["arson"]) == ((5, 6), 1)


def test_what_a_seat_knows_in_mid_step_is_the_step_and_its_sentences():
    seen = knowledge(play(GAME).after("next", "next", "next", "move nurse to A1").state)
    assert (seen.table.step, seen.table.count("nurse", place="A1")) == ("move", 0)
    assert [str(decision.place) for decision in seen.decided] == ["A1"]


def test_a_typed_draw_takes_one_piece_from_the_bag_wherever_it_lies():
    game = play(TYPED + "bag: {white: 2, yellow: 2, orange: 2, red: 2}\n").after("hire nurse", "next")
    for colour in ("white", "yellow", "orange", "red"):
        odds = game.after(f"drew {colour}").state.odds
        assert sorted(odds.values()) == [1, 2, 2, 2]


def test_no_position_stands_for_a_move_that_is_half_made():
    moving = play(GAME).after("next", "next", "next")
    assert moving.state.resting and not moving.after("move nurse to A1").state.resting
