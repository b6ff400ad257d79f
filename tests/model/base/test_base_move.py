import pytest
from tabletop import Tabletop

GAME = Tabletop()
WAITING = {"pre-admissions": "white psychiatry patient"}
COME = "move patient to B1"


def test_reaching_an_entrance_is_free_and_each_step_from_it_takes_1():
    assert GAME.plays(COME, people=WAITING).time == 2
    assert GAME.plays(COME, people=WAITING, rules={"time.to-entrance": 1}).time == 3
    assert GAME.plays(COME, people=WAITING, entrances=["A1 west", "B1 north"]).time == 1


def test_up_and_down_are_steps_and_full_rooms_can_be_crossed():
    game = GAME.but(tiles={"B1.1": "cardiology hub"}, entrances=["B1 north"])
    assert (
        game.plays(
            "move doctor from outside to B1.1", people={"outside": "red doctor", "B1": "2 white doctors"}
        ).time
        == 2
    )
    assert game.plays("move nurse to A1", people={"B1.1": "nurse"}).time == 2


def test_a_helipad_leads_only_to_the_module_under_it():
    tiles = {"A1.1": "helipad", "B1.1": "cardiology hub"}
    assert GAME.plays("move nurse to B1.1", tiles=tiles, entrances=[], people={"outside": "nurse"}).time == 3


@pytest.mark.parametrize("between", [None, "garden", "parking"])
def test_the_ground_can_be_crossed_between_buildings(between):
    played = GAME.plays(
        "move nurse to A3", tiles={"A2": between, "A3": "cardiology hub"}, people={"A1": "nurse"}
    )
    assert played.time == 2
    assert "open-ground" in played.result.assumptions


def test_above_the_ground_only_modules_can_be_crossed():
    tiles = {"A1.1": "treatment room", "C1.1": "cardiology hub"}
    assert GAME.plays("move nurse to C1.1", tiles=tiles, people={"A1.1": "nurse"}).time == 4
    assert (
        GAME.plays("move nurse to C1.1", tiles=tiles | {"B1.1": "helipad"}, people={"A1.1": "nurse"}).time
        == 4
    )
    assert (
        GAME.plays("move nurse to C1.1", tiles=tiles | {"B1.1": "supply room"}, people={"A1.1": "nurse"}).time
        == 2
    )


def test_conveyors_in_line_take_no_time_whatever_lies_between_and_can_be_chained():
    tiles = {
        "A1": "psychiatry hub, conveyor",
        "A3": "supply room, conveyor",
        "D3": "cardiology hub, conveyor",
    }
    assert GAME.plays("move nurse to D3", tiles=tiles, people={"B1": "nurse"}).time == 1
    assert (
        GAME.plays("move nurse to D3", tiles=tiles, people={"B1": "nurse"}, rules={"time.conveyor": 1}).time
        == 3
    )


def test_via_takes_the_longer_way():
    assert GAME.plays(f"{COME} via A2", people=WAITING).time == 4
    assert GAME.refuses(f"{COME} via D3.1", people=WAITING) == "open-ground"


@pytest.mark.parametrize("place", ["outside", "pre-admissions"])
def test_nobody_goes_back_out(place):
    assert GAME.refuses(f"move patient to {place}", people={"B1": "white patient"}) == "move.no-leaving"


def test_each_person_moves_once():
    people = {"outside": "nurse"}
    assert (
        GAME.refuses("move nurse from outside to A1", "move nurse from A1 to B1", people=people)
        == "move.once"
    )
    assert GAME.refuses("move 2 nurses to A1", people=people) == "move.once"


def test_staff_outside_take_the_nearest_place_with_room_and_patients_stay():
    played = GAME.plays(people={"outside": "nurse, 2 orderlies"} | WAITING)
    assert (played.at("A1"), played.at("C1"), played.at("outside"), played.time) == (
        ["nurse"],
        ["orderly"],
        ["orderly"],
        4,
    )
    assert len(played.at("pre-admissions")) == 1


def test_ties_go_by_name():
    assert GAME.plays(entrances=["B1 north", "A1 north"], people={"outside": "nurse"}).at("A1") == ["nurse"]


def test_even_the_best_play_brings_staff_in():
    assert GAME.best("-time", people={"outside": "nurse, orderly"}).time == 4


def test_staff_who_cannot_come_in_are_paid_score_and_tire():
    played = GAME.plays(entrances=[], people={"outside": "orange doctor"})
    assert (played.at("outside"), played.expenses, played.score) == (["yellow doctor"], 3 + 3, 2 + 3)


@pytest.mark.parametrize(
    ("place", "full", "one_more", "rule"),
    [
        ("B1", "2 red doctors, 2 white patients, 6 nurses", "white doctor", "capacity.treatment-room.doctor"),
        ("B1", "2 white patients", "white psychiatry patient", "capacity.treatment-room.patient"),
        ("C1", "orderly", "orderly", "capacity.supply-room.orderly"),
        ("A1", "6 white doctors, 6 nurses", "orderly", "no-seat"),
        ("A1", "nurse", "white psychiatry patient", "no-seat"),
        ("B1", "nurse", "orderly", "no-seat"),
        ("C1", "orderly", "nurse", "no-seat"),
        ("C1", "orderly", "white doctor", "no-seat"),
    ],
)
def test_capacity(place, full, one_more, rule):
    origin = "pre-admissions" if "patient" in one_more else "outside"
    assert GAME.plays(people={place: full}).time == 0
    assert (
        GAME.refuses(f"move {one_more} from {origin} to {place}", people={place: full, origin: one_more})
        == rule
    )


def test_capacity_counts_only_when_move_ends():
    people = {"B1": "2 white doctors", "A1": "red doctor"}
    assert GAME.plays("move red doctor to B1", "move white doctor to A1", people=people).time == 2


@pytest.mark.parametrize("space", ["B2", "D3", "A1.1"])
def test_nobody_ends_outside_a_module(space):
    game = GAME.but(tiles={"B2": "garden", "A1.1": "helipad"})
    assert game.refuses(f"move nurse to {space}", people={"A1": "nurse"}) == "no-seat"
    assert game.refuses(people={space: "nurse"}) == "no-seat"


def test_a_patient_ends_only_in_a_working_room_of_their_service_but_staff_may_wait_in_any():
    assert GAME.refuses(COME, people={"pre-admissions": "white cardiology patient"}) == "own-service"
    assert GAME.refuses(COME, tiles={"C1": None}, people=WAITING) == "own-service"
    assert GAME.plays("move nurse to B1", tiles={"C1": None}, people={"A1": "nurse"}).at("B1") == ["nurse"]


def test_only_patients_wait_in_pre_admissions():
    assert GAME.refuses(people={"pre-admissions": "nurse"}) == "no-seat"


def test_a_walk_through_modules_alone_assumes_nothing_about_open_ground():
    assert "open-ground" not in GAME.plays(COME, people=WAITING).result.assumptions
