import pytest
from tabletop import Tabletop

GAME = Tabletop(step="actions", bag={"white": 0}, university=["yellow", "white"])
ROWS = {"psychiatry": ["white", "orange", "yellow"], "cardiology": ["orange", "white"]}
QUEUE = GAME.but(notepad=ROWS, rules={"admin.worsening": 0})


def admitted(played):
    return [who.removesuffix(" patient") for who in played.at("pre-admissions")]


def test_a_hire_action_takes_a_doctor_and_a_nurse_or_orderly():
    played = GAME.plays("hire white doctor", "hire nurse")
    assert (played.at("A1"), played.time, played.by("price.nurse")) == (["nurse", "white doctor"], 2, -2)
    assert GAME.refuses("hire white doctor", "hire yellow doctor") == "hire.slots"
    assert GAME.refuses("hire nurse", "hire orderly") == "hire.slots"


@pytest.mark.parametrize(("space", "price"), [(1, 4), (2, 3), (3, 2), (4, 1), (5, 0)])
def test_university_prices_fall_from_the_left(space, price):
    played = GAME.plays(f"hire white doctor from space {space}", players=4, university=["5 white"])
    assert played.money == 15 - price - 3 - 1


def test_the_cheapest_doctor_of_the_colour_is_meant_and_prices_hold_until_admin():
    game = GAME.but(players=2, university=["yellow", "white", "white"])
    assert game.plays("hire white doctor").money == 15 - 2 - 4
    assert game.plays("hire yellow doctor", "action hire", "hire white doctor").money == 15 - 4 - 2 - 6


def test_only_a_doctor_who_is_there_can_be_hired():
    assert GAME.refuses("hire orange doctor") == "hire.slots"
    assert GAME.refuses("hire white doctor", "action hire", "hire white doctor") == "hire.slots"
    assert GAME.refuses("hire yellow doctor", money=3) == "payment"


def test_one_nurse_a_round_for_each_player():
    twice = ["hire nurse", "action hire", "hire nurse"]
    assert GAME.refuses(*twice) == "stock.nurse"
    assert len(GAME.plays(*twice, players=2).at("A1")) == 2
    assert GAME.refuses(*twice, players=2, rivals={"hired nurse": 1}) == "stock.nurse"
    assert len(GAME.plays("hire nurse", "round 2", "hire nurse").at("A1")) == 2


def test_two_orderlies_a_game_for_each_player_at_1():
    assert GAME.plays("hire orderly", people={"C1": "orderly"}).by("price.orderly") == -1
    assert GAME.refuses("hire orderly", people={"C1": "orderly", "outside": "orderly"}) == "stock.orderly"


def test_set_up_draws_one_patient_a_row_and_a_doctor_more_than_there_are_players():
    deal = {"patients": ["red", "white", "yellow"], "doctors": ["white", "orange", "yellow"]}
    new = Tabletop(deal=deal).new_game()
    played = new.plays("admit cardiology patient", "hire orange doctor")
    assert (played.at("pre-admissions"), played.by("price.university-1")) == (
        ["yellow cardiology patient"],
        -4,
    )
    assert new.refuses("hire yellow doctor") == "hire.slots"


def test_a_row_has_four_spaces():
    assert GAME.refuses(notepad={"psychiatry": ["5 white"]}) == "notepad.spaces"


@pytest.mark.parametrize(
    ("gates", "points"),
    [
        ({"entrances": []}, 1),
        ({}, 2),
        ({"entrances": ["A1 west", "D3 east"]}, 3),
        ({"tiles": {"A1.1": "helipad"}}, 3),
    ],
)
def test_admit_gives_1_point_and_1_for_each_entrance_and_helipad(gates, points):
    game = GAME.but(notepad={"psychiatry": ["4 white"]}, **gates)
    assert len(game.plays(f"admit {points} psychiatry patients").cars) == points
    assert game.refuses(f"admit {points + 1} psychiatry patients") == "admit.points"


def test_only_the_rightmost_patient_is_admitted_and_the_gap_closes_at_once():
    assert admitted(QUEUE.plays("admit yellow patient", "admit orange psychiatry patient")) == [
        "orange psychiatry",
        "yellow psychiatry",
    ]
    assert QUEUE.refuses("admit orange psychiatry patient") == "admit.point-each"


@pytest.mark.parametrize(
    ("shift", "psychiatry", "cardiology"),
    [
        ("psychiatry 3 right", "orange", "white"),
        ("psychiatry 4 left", "orange", "white"),
        ("psychiatry 4 down", "white", "yellow"),
        ("cardiology 4 up", "white", "yellow"),
    ],
)
def test_a_point_swaps_a_patient_with_a_neighbour_along_or_across_rows(shift, psychiatry, cardiology):
    played = QUEUE.plays(
        f"shift {shift}", "admit psychiatry patient", "action admit", "admit cardiology patient"
    )
    assert admitted(played) == sorted([f"{psychiatry} psychiatry", f"{cardiology} cardiology"])
    assert (
        QUEUE.refuses(f"shift {shift}", "admit psychiatry patient", "admit cardiology patient")
        == "admit.points"
    )


def test_a_patient_shifted_into_an_empty_row_slides_to_its_end():
    played = QUEUE.plays(
        "shift psychiatry 2 down", "admit cardiology patient", notepad={"psychiatry": ROWS["psychiatry"]}
    )
    assert admitted(played) == ["white cardiology"]


@pytest.mark.parametrize(
    "shift", ["psychiatry 1 right", "psychiatry 4 right", "psychiatry 4 up", "cardiology 4 down"]
)
def test_nobody_is_shifted_from_an_empty_space_or_off_the_notepad(shift):
    assert QUEUE.refuses(f"shift {shift}") == "admit.point-each"


def test_after_each_action_each_row_with_room_draws_top_first():
    deal = {"patients": ["red", "orange", "yellow", "white", "white"]}
    played = Tabletop(step="actions", deal=deal).plays(notepad={"psychiatry": ["3 white"]})
    # Psychiatry draws once and is full. Cardiology draws three times. Admin takes each rightmost.
    assert (played.row("psychiatry"), played.row("cardiology")) == (
        ["red", "white", "white"],
        ["white", "yellow"],
    )
    assert played.pile("patients") == ["white patient", "white patient", "orange patient"]


def test_a_patient_drawn_after_one_action_can_be_admitted_in_the_next():
    game = Tabletop(step="actions", deal={"patients": ["white"]})
    assert game.refuses("admit psychiatry patient") == "admit.point-each"
    assert len(game.plays("action build", "admit psychiatry patient").cars) == 1


def test_pre_admissions_holds_four_for_each_service():
    people = {"pre-admissions": "4 white psychiatry patients, 3 white cardiology patients"}
    assert len(QUEUE.plays("admit cardiology patient", people=people).cars) == 8
    assert QUEUE.refuses("admit psychiatry patient", people=people) == "capacity.pre-admissions"
    assert (
        QUEUE.refuses(people={"pre-admissions": "5 white psychiatry patients"}) == "capacity.pre-admissions"
    )


def test_nobody_is_shifted_off_the_left_end_of_a_row():
    full = {"psychiatry": ["red", "3 white"]}
    assert QUEUE.refuses("shift psychiatry 1 left", notepad=full) == "admit.point-each"
    assert QUEUE.plays("shift psychiatry 2 left", notepad=full).row("psychiatry") == ["white", "red", "white"]
