"""Coffeemaker, Medical Scanner and fire extinguishers."""

import pytest
from tabletop import Tabletop

COFFEE = Tabletop("coffeemaker")
SCANNER = Tabletop("medical scanner")
SCANNING = SCANNER.but(tiles={"A1": "psychiatry hub, medical scanner"})
FIRE = Tabletop("fire extinguishers")
NURSE = {"outside": "nurse"}


def test_a_coffeemaker_costs_2_in_any_module_on_any_floor_and_no_upkeep():
    played = COFFEE.plays("build coffeemaker in A1.1", step="actions", tiles={"A1.1": "triage"})
    assert (played.cost, played.expenses) == (2, 4)


def test_one_coffeemaker_an_action_two_a_player_and_only_in_a_module():
    game = COFFEE.but(step="actions", tiles={"B2": "garden"})
    first, second = "build coffeemaker in A1", "build coffeemaker in B1"
    assert game.refuses(first, second) == "coffeemaker.build"
    assert game.refuses("build coffeemaker in B2") == "coffeemaker.build"
    assert (
        game.refuses(first, "action build", second, "round 2", "build coffeemaker in C1")
        == "stock.coffeemaker"
    )


def test_entering_its_module_is_free_from_any_side_but_leaving_is_not():
    game = COFFEE.but(tiles={"A1": "psychiatry hub, coffeemaker"})
    assert game.plays("move nurse to B1", people=NURSE).time == 1
    assert game.plays("move nurse to A1", people={"B1": "nurse"}).time == 0
    assert game.plays("move nurse to B1", people={"A1": "nurse"}).time == 1
    assert game.plays("move nurse to A1", tiles={"A1.1": "helipad"}, entrances=[], people=NURSE).time == 0


def test_coffee_frees_the_step_of_an_elder_and_comes_before_a_stretcher_divides():
    game = COFFEE.but("hospice", "stretcher bearers", tiles={"B1": "treatment room, coffeemaker"})
    assert game.plays("move elder to B1", people={"hospice": "elder"}).time == 2 + 2 + 0
    people = {"outside": "stretcher team", "pre-admissions": "white psychiatry patient"}
    assert game.plays("move patient to B1 by stretcher", entrances=["D1 east"], people=people).time == 2 // 3


def test_the_best_play_goes_to_the_room_with_coffee():
    tiles = {"A2": "treatment room, coffeemaker", "A3": "supply room"}
    best = COFFEE.best(
        "income",
        "-time",
        tiles=tiles,
        people={"A1": "white doctor", "pre-admissions": "white psychiatry patient"},
    )
    assert (best.income, best.time) == (8, 1)


def test_a_scanner_costs_4_and_2_upkeep_beside_its_hub():
    played = SCANNER.plays("build medical scanner in B1.1", step="actions", tiles={"B1.1": "cardiology hub"})
    assert (played.cost, played.expenses) == (4, 4 + 2)


def test_one_scanner_an_action_and_one_in_a_hub_and_in_no_other_module():
    game = SCANNER.but(step="actions", tiles={"D3": "cardiology hub"})
    assert game.refuses("build scanner in B1") == "scanner.build"
    assert game.refuses("build scanner in A1", "build scanner in D3") == "scanner.build"
    assert game.refuses("build scanner in A1", "action build", "build scanner in A1") == "scanner.build"


def test_its_hub_holds_one_doctor_and_one_patient_of_its_service():
    assert SCANNING.refuses(people={"A1": "2 white doctors"}) == "capacity.scanner.doctor"
    assert SCANNING.refuses(people={"A1": "2 white patients"}) == "capacity.scanner.patient"
    assert SCANNING.refuses(people={"A1": "white cardiology patient"}) == "own-service"
    assert SCANNER.refuses(people={"A1": "white patient"}) == "no-seat"


@pytest.mark.parametrize(
    ("hub", "income"),
    [
        ("white doctor, white patient", 8),
        ("white doctor, yellow patient", 12),
        ("white doctor, orange patient", 0),
        ("white patient, nurse", 0),
    ],
)
def test_it_stands_in_for_one_nurse_and_needs_no_supply_room(hub, income):
    assert SCANNING.plays(tiles={"B1": None, "C1": None}, people={"A1": hub}).income == income


def test_it_takes_a_garden_but_is_no_treatment_room():
    game = SCANNING.but("satellite tv", "hospice", tiles={"A2": "garden", "A1.1": "dish"})
    played = game.plays(people={"A1": "white doctor, white patient"})
    assert (played.income, played.working_rooms) == (10, 1)
    assert game.plays("move elder to A1", people={"hospice": "elder", "A1": "nurse"}).income == 0


def test_doctors_whom_a_new_scanner_crowds_out_must_move():
    game = SCANNER.but(step="actions", people={"A1": "3 white doctors"})
    assert game.refuses("build scanner in A1") == "capacity.scanner.doctor"
    assert game.plays("build scanner in A1", "move 2 doctors from A1 to B1").time == 2


def test_no_scanner_is_built_that_leaves_a_doctor_nowhere_to_go():
    game = SCANNER.but(step="actions", people={"A1": "4 white doctors"})
    assert game.refuses("build scanner in A1") == "scanner.room-to-go"
    moves = ["move 2 doctors from A1 to B1", "move doctor from A1 to A2"]
    assert game.plays("build treatment room at A2", "build scanner in A1", *moves).time == 3


def test_the_best_play_uses_the_scanner_for_want_of_a_nurse():
    best = SCANNING.best("income", "-time", people={"B1": "orange doctor, red patient"})
    assert (best.income, best.time) == (32, 2)


def test_an_extinguisher_costs_2_plus_its_floor_one_in_a_module():
    game = FIRE.but(step="actions", tiles={"A1.1": "supply room"})
    assert game.plays("build extinguisher in A1", "build fire extinguisher in A1.1").cost == 2 + 3
    assert game.refuses("build extinguisher in A1", "build extinguisher in A1") == "one-fitting"


@pytest.mark.parametrize(
    ("tiles", "extra"),
    [
        ({"C1": "supply room, extinguisher"}, 3),
        ({"C1": "supply room, extinguisher", "B1.1": "supply room, extinguisher"}, 6),
        ({"B1": "treatment room, extinguisher"}, 0),
        ({"A2": "supply room, extinguisher"}, 0),
    ],
)
def test_each_adjacent_extinguisher_adds_3_for_each_patient(tiles, extra):
    assert FIRE.plays(tiles=tiles, people={"B1": "2 white doctors, 2 white patients"}).income == 2 * (
        8 + extra
    )


def test_entering_its_module_takes_1_more():
    game = FIRE.but("hospice", "coffeemaker", tiles={"A1": "psychiatry hub, extinguisher"})
    assert game.plays("move nurse to B1", people=NURSE).time == 3
    assert game.plays("move elder to B1", people={"hospice": "elder"}).time == 2 + 3 + 2
    assert game.plays(tiles={"A1": "psychiatry hub, extinguisher, coffeemaker"}, people=NURSE).time == 1


@pytest.mark.parametrize(("reading", "where"), [("fits", "A1"), ("does-not-fit", "outside")])
def test_a_secretary_beside_a_scanner(reading, where):
    game = SCANNING.but("secretaries", rules={"scanner-secretary": reading})
    played = game.plays(people={"outside": "secretary", "A1": "white doctor, white patient"})
    assert ("secretary" in played.at(where), played.income) == (True, 8)
