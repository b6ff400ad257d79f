"""Ambulance, Secretaries, New Appointments and The Virus."""

import pytest
from tabletop import Tabletop

NO_DRAWS = {"white": 0}
AMBULANCE = Tabletop("ambulance", step="actions", bag=NO_DRAWS, ambulances=["white", "yellow"])
RUSH = "admit yellow cardiology patient by ambulance"
FULL = {
    "psychiatry": ["white", "yellow", "orange", "white"],
    "cardiology": ["red", "orange", "yellow", "white"],
}
DESK = Tabletop("secretaries", step="actions", bag=NO_DRAWS, notepad=FULL, people={"A1": "secretary"})
ADMIT_TWO = ["admit psychiatry patient", "admit cardiology patient"]
VIRUS = Tabletop("the virus")
SICK = VIRUS.but(virus=["psychiatry"])


def test_an_ambulance_patient_comes_to_any_service_for_no_queue_point_and_parks():
    played = AMBULANCE.plays(RUSH, *ADMIT_TWO, notepad={"psychiatry": ["white"], "cardiology": ["white"]})
    assert (played.at("pre-admissions").count("orange cardiology patient"), len(played.cars)) == (1, 3)


def test_one_ambulance_an_action_and_only_before_any_queue_point():
    other = "admit white psychiatry patient by ambulance"
    assert AMBULANCE.refuses(RUSH, other) == "ambulance.admit"
    assert AMBULANCE.refuses("shift psychiatry 4 left", RUSH, notepad=FULL) == "ambulance.admit"
    assert len(AMBULANCE.plays(RUSH, "action admit", other).at("pre-admissions")) == 2


def test_the_patient_must_be_in_the_lot_and_pre_admissions_must_have_room():
    assert AMBULANCE.refuses(RUSH, ambulances=["white"]) == "ambulance.admit"
    assert (
        AMBULANCE.refuses(RUSH, people={"pre-admissions": "4 white cardiology patients"})
        == "capacity.pre-admissions"
    )


def test_admin_tops_the_lot_up_from_the_supply_and_not_from_the_bag():
    played = AMBULANCE.plays(RUSH, deal={"ambulance supply": ["white", "yellow"]})
    assert played.pile("ambulances") == ["white patient", "white patient"]


@pytest.mark.parametrize("players", [1, 4])
def test_set_up_fills_the_lot_with_white_and_yellow_only(players):
    lot = Tabletop("ambulance", players=players).new_game().plays().pile("ambulances")
    assert len(lot) == players + 1
    assert set(lot) <= {"white patient", "yellow patient"}


def test_a_secretary_takes_the_nurse_option_earns_1_and_scores_2():
    played = Tabletop("secretaries").plays("hire secretary", step="actions")
    assert (played.at("A1"), played.by("wage.secretary"), played.by("score.secretary", "score")) == (
        ["secretary"],
        -1,
        2,
    )


def test_a_hub_holds_one_secretary_and_no_other_module_any():
    assert DESK.refuses(people={"A1": "2 secretaries"}) == "capacity.hub.secretary"
    assert DESK.refuses("move secretary to B1") == "no-seat"
    assert DESK.plays("hire secretary").at("outside") == ["secretary"]


def test_the_bonus_tile_gives_a_secretary():
    played = Tabletop("secretaries").new_game().plays("take secretary bonus")
    assert (played.by("wage.secretary"), played.by("price.secretary")) == (-1, 0)


@pytest.mark.parametrize(
    "shift", ["shift psychiatry 1 right", "shift psychiatry 1 down", "shift cardiology 1 up"]
)
def test_a_secretary_pays_for_two_shifts_in_into_or_out_of_her_row(shift):
    assert len(DESK.plays(shift, shift, *ADMIT_TWO).cars) == 3
    assert DESK.refuses(shift, shift, shift, *ADMIT_TWO) == "admit.points"


def test_but_for_no_other_shift_and_no_admission():
    assert DESK.refuses("shift cardiology 1 right", *ADMIT_TWO) == "admit.points"
    assert DESK.refuses(*ADMIT_TWO, "admit psychiatry patient") == "admit.points"


def test_a_secretary_outside_gives_no_points():
    assert (
        DESK.refuses("shift psychiatry 1 right", *ADMIT_TWO, people={"outside": "secretary"})
        == "admit.points"
    )


def test_two_secretaries_share_the_shifts_between_their_rows():
    game = DESK.but(tiles={"D3": "cardiology hub"}, people={"A1": "secretary", "D3": "secretary"})
    shifts = ["shift psychiatry 1 down"] * 3 + ["shift psychiatry 1 right"]
    assert len(game.plays(*shifts, *ADMIT_TWO).cars) == 4
    assert game.refuses(*shifts, "shift cardiology 1 right", *ADMIT_TWO) == "admit.points"


def test_with_new_appointments_each_row_has_its_own_length():
    game = Tabletop(
        "new appointments", rules={"notepad.psychiatry.spaces": 2, "notepad.cardiology.spaces": 5}
    )
    assert game.refuses(notepad={"psychiatry": ["3 white"]}) == "notepad.spaces"
    assert game.refuses(notepad={"cardiology": ["6 white"]}) == "notepad.spaces"
    assert (
        len(
            game.plays(notepad={"cardiology": ["5 white"]}, rules={"notepad.cardiology.cross": 0}).row(
                "cardiology"
            )
        )
        == 5
    )


def test_only_a_row_with_a_red_cross_sends_its_patient_away():
    game = Tabletop("new appointments", rules={"notepad.psychiatry.cross": 0, "notepad.cardiology.cross": 1})
    played = game.plays(notepad={"psychiatry": ["white", "red"], "cardiology": ["white", "red"]})
    assert (played.row("psychiatry"), played.row("cardiology")) == (["white", "red"], ["white"])
    assert "notepad.psychiatry.spaces" in played.result.assumptions


@pytest.mark.parametrize(
    ("players", "own", "rivals", "colour"),
    [(1, 2, 0, "yellow"), (1, 3, 0, "orange"), (2, 3, 1, "yellow"), (2, 3, 2, "orange")],
)
def test_more_than_two_waiting_for_each_player_bring_a_virus(players, own, rivals, colour):
    people = {"pre-admissions": f"{own} white psychiatry patients, 2 white cardiology patients"}
    played = VIRUS.plays(players=players, people=people, rivals={"pre-admissions": {"psychiatry": rivals}})
    assert set(played.at("pre-admissions")) == {f"{colour} psychiatry patient", "yellow cardiology patient"}


def test_contagion_is_counted_before_move():
    played = VIRUS.plays("move 2 patients to B1", people={"pre-admissions": "3 white psychiatry patients"})
    assert played.at("B1") == ["orange psychiatry patient"] * 2


@pytest.mark.parametrize("place", ["B1", "A2", "pre-admissions"])
@pytest.mark.parametrize(
    ("before", "after"), [("white", "orange"), ("yellow", "red"), ("orange", None), ("red", None)]
)
def test_the_virus_makes_its_patients_two_levels_worse(place, before, after):
    played = SICK.plays(tiles={"A2": "operating room"}, people={place: f"{before} psychiatry patient"})
    expected = ([f"{after} psychiatry patient"], 0, 1) if after else ([], -5, 0)
    assert (played.at(place), played.popularity, len(played.cars)) == expected


def test_it_strikes_the_notepad_too_at_no_cost():
    played = SICK.plays(
        notepad={"psychiatry": ["white", "orange", "yellow", "white"], "cardiology": ["white", "red"]}
    )
    # The orange one dies, and the rightmost gives up as usual.
    assert (played.row("psychiatry"), played.row("cardiology"), played.popularity) == (
        ["orange", "red"],
        ["white"],
        0,
    )


def test_a_virus_lasts_one_round():
    assert SICK.plays("round 2", people={"B1": "white patient"}).at("B1") == ["red psychiatry patient"]


def test_the_best_play_saves_the_patient_whom_the_virus_would_kill():
    people = {
        "B1": "yellow doctor, nurse",
        "pre-admissions": "orange psychiatry patient, 2 white psychiatry patients",
    }
    best = VIRUS.best("-deaths", "-time", people=people)
    assert (best.deaths, best.time, best.at("pre-admissions")) == (0, 2, ["orange psychiatry patient"] * 2)


@pytest.mark.parametrize(("reading", "after"), [("hit", "orange"), ("immune", "yellow")])
def test_the_virus_in_a_module_that_its_list_leaves_out(reading, after):
    game = SICK.but(tiles={"A2": "outpatient services"}, rules={"virus-elsewhere": reading})
    played = game.plays(people={"A2": "white psychiatry patient", "B1": "white patient"})
    assert (played.at("A2"), played.at("B1")) == (
        [f"{after} psychiatry patient"],
        ["orange psychiatry patient"],
    )


def test_if_its_deaths_in_pre_admissions_are_free_other_deaths_still_cost():
    people = {
        "pre-admissions": "orange psychiatry patient, red psychiatry patient, red cardiology patient",
        "B1": "orange patient",
    }
    played = SICK.plays(people=people, rules={"virus-deaths-waiting": "free"})
    assert (played.deaths, played.popularity) == (4, -15)


def test_the_icu_keeps_the_virus_out():
    played = SICK.but("icu").plays(tiles={"A2": "icu"}, people={"A2": "orange patient"})
    assert played.at("A2") == ["orange psychiatry patient"]


def test_a_secretarys_two_points_are_shared_between_shifts_along_and_across():
    shifts = ["shift psychiatry 1 right", "shift psychiatry 1 down"]
    assert len(DESK.plays(*shifts, *ADMIT_TWO).cars) == 3
    assert DESK.refuses(*shifts, "shift cardiology 1 up", *ADMIT_TWO) == "admit.points"
