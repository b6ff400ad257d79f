import pytest
from tabletop import Tabletop

GAME = Tabletop(step="admin")
END = Tabletop(step="end")
SECOND = {"A3": "cardiology hub", "B3": "treatment room", "C3": "supply room"}


def test_the_university_rises_a_level_is_refilled_and_sorted():
    deal = {"doctors": ["orange", "white", "yellow"]}
    played = GAME.plays(players=3, university=["red", ".", "white"], deal=deal)
    assert played.pile("university") == [
        f"{colour} doctor" for colour in ("red", "orange", "yellow", "white")
    ]
    assert played.pile("doctors") == ["yellow doctor"]


def test_an_empty_doctor_bag_leaves_gaps():
    assert GAME.plays(university=[".", "white"], doctor_bag={"white": 0}).pile("university") == [
        "yellow doctor"
    ]


def test_each_row_returns_its_rightmost_patient_top_first_and_the_rest_do_not_worsen():
    played = GAME.plays(
        notepad={"psychiatry": ["white", "red"], "cardiology": ["orange"]}, deal={"patients": ["yellow"]}
    )
    assert (played.row("psychiatry"), played.row("cardiology")) == (["white"], [])
    assert played.pile("patients") == ["yellow patient", "red patient", "orange patient"]


@pytest.mark.parametrize("place", ["B1", "pre-admissions"])
@pytest.mark.parametrize(("before", "after"), [("white", "yellow"), ("yellow", "orange"), ("orange", "red")])
def test_patients_worsen_a_level(place, before, after):
    assert GAME.plays(people={place: f"{before} psychiatry patient"}).at(place) == [
        f"{after} psychiatry patient"
    ]


@pytest.mark.parametrize("place", ["B1", "pre-admissions"])
def test_a_red_patient_dies_for_5_and_a_car_leaves(place):
    played = GAME.plays(people={place: "red psychiatry patient, orange psychiatry patient"})
    assert (played.at(place), played.popularity) == (["red psychiatry patient"], -5)
    assert (played.deaths, len(played.cars)) == (1, 1)


def test_doctors_drop_a_level_to_white_at_least():
    played = GAME.plays(people={"A1": "red doctor, orange doctor, yellow doctor, white doctor"})
    assert played.at("A1") == ["orange doctor", "white doctor", "white doctor", "yellow doctor"]


@pytest.mark.parametrize(
    ("who", "worth"),
    [
        *[("white doctor", 2), ("yellow doctor", 3), ("orange doctor", 4), ("red doctor", 5)],
        *[("nurse", 1), ("orderly", 1)],
    ],
)
def test_what_staff_score(who, worth):
    assert END.plays(popularity=10, people={"outside": f"2 {who}"}).score == 10 + 2 + 2 * worth


@pytest.mark.parametrize("place", ["B1", "pre-admissions"])
@pytest.mark.parametrize(("colour", "loss"), [("white", 1), ("yellow", 2), ("orange", 4), ("red", 5)])
def test_what_patients_left_cost(place, colour, loss):
    assert END.plays(people={place: f"2 {colour} psychiatry patients"}).score == 2 - 2 * loss


def test_a_working_room_scores_2_plus_its_floor_and_another_nothing():
    tiles = {
        "A1.1": "treatment room",
        "B1.1": "cardiology hub",
        "A1.2": "supply room",
        "D3": "treatment room",
    }
    assert END.plays(tiles=tiles).layout_score == 2 + 3


@pytest.mark.parametrize(
    ("tiles", "score"),
    [
        (SECOND, 2 + 2 + 8),
        (SECOND | {"C3": None}, 2),
        (SECOND | {"B3": "operating room"}, 2 + 8),
        (SECOND | {"B3": "outpatient services"}, 2 + 8),
        (SECOND | {"B3": "laboratory"}, 2),
        (SECOND | {"C1": None}, 2),  # it is the first that treats
        (
            SECOND
            | {
                "C1": None,
                "B1.1": "supply room",
                "C3": None,
                "B3.1": "supply room",
                "D2": "cardiology hub",
                "D1": "operating room",
            },
            4 + 16,
        ),
    ],
)
def test_each_further_building_that_treats_scores_8(tiles, score):
    assert END.plays(tiles=tiles).layout_score == score


@pytest.mark.parametrize(("time", "loss"), [(2, 0), (3, 1), (5, 1), (6, 2)])
def test_every_full_3_time_costs_1_and_money_is_worth_nothing(time, loss):
    assert END.plays(time=time, money=99).score == 2 - loss
