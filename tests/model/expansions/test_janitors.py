import pytest
from tabletop import Tabletop

GAME = Tabletop("janitors")
BELT = GAME.but(tiles={"A1": "psychiatry hub, conveyor"})
REFIT = BELT.but(step="actions", people={"A1": "janitor"})
SECOND = {"A3": "cardiology hub", "B3": "treatment room", "C3": "supply room"}


def test_a_janitor_takes_the_doctor_option_and_brings_a_car():
    game = GAME.but(step="actions", university=["white"])
    played = game.plays("hire janitor", "hire nurse")
    assert (played.by("price.janitor"), played.by("wage.janitor"), len(played.cars)) == (-2, -1, 2)
    assert game.refuses("hire janitor", "hire white doctor") == "hire.slots"


def test_there_are_two_janitors_for_each_player():
    assert GAME.refuses("hire janitor", step="actions", people={"A1": "2 janitors"}) == "stock.janitor"


@pytest.mark.parametrize("space", ["A1", "B1", "C1", "A2"])
def test_a_janitor_ends_in_any_module_however_full(space):
    people = {"outside": "janitor", "B1": "2 red doctors, 2 white patients", "C1": "orderly"}
    played = GAME.plays(f"move janitor to {space}", tiles={"A2": "triage"}, people=people)
    assert "janitor" in played.at(space)


def test_but_not_outdoors_or_on_a_break():
    game = GAME.but("amenities", tiles={"B2": "garden"}, people={"A1": "janitor"})
    assert game.refuses("move janitor to B2") == "no-seat"
    assert game.refuses("move janitor to cafeteria") == "amenities.break"


def test_no_conveyor_no_fee():
    assert GAME.plays().expenses == 3


@pytest.mark.parametrize(
    ("tiles", "fee"),
    [
        ({}, 0 + 1 + 1),
        ({"B1": "treatment room, conveyor"}, 2),  # one fee, however many conveyors
        ({"B1.1": "supply room"}, 1 + 1 + 1),
        ({"B1.1": "supply room", "B1.2": "helipad"}, 2 + 1 + 1),
        (SECOND, 0 + 2 + 1),
        ({"A3": "cardiology hub", "A3.1": "supply room"}, 2),  # it treats nobody, so it is ignored
        ({"A3": "cardiology hub", "B3": "operating room"}, 3),
        ({"C1": None}, 0 + 0 + 1),
    ],
)
def test_the_fee_is_top_floor_plus_working_buildings_plus_1(tiles, fee):
    assert BELT.plays(tiles=tiles).by("janitors.fee") == -fee


@pytest.mark.parametrize(("janitors", "fee"), [(0, 5), (1, 2), (2, 0)])
def test_each_janitor_takes_3_off_the_fee_and_nothing_else(janitors, fee):
    tiles = SECOND | {"B1.1": "supply room", "B1.2": "helipad"}  # 7 modules
    assert BELT.plays(tiles=tiles, people={"C1": f"{janitors} janitors"}).expenses == 7 + janitors + fee


def test_orderlies_do_not_reduce_the_fee():
    assert BELT.plays(tiles={"B1": None}, people={"C1": "orderly"}).expenses == 1 + 1  # wage and fee


def test_a_janitor_moves_a_conveyor_for_free_and_stays_behind():
    played = REFIT.plays("move conveyor from A1 to C1")
    assert (played.tile("A1"), played.tile("C1")) == ("psychiatry hub", "supply room, conveyor")
    assert (played.cost, played.build_actions, played.at("A1")) == (0, 1, ["janitor"])


def test_moving_a_conveyor_is_one_of_the_two_components():
    play = ["move conveyor from A1 to C1", "build garden at D3"]
    assert REFIT.plays(*play).cost == 1
    assert REFIT.refuses(*play, "build garden at D2") == "build.components"


def test_the_janitor_must_be_there_and_the_conveyor_stays_in_its_building():
    assert REFIT.refuses("move conveyor from A1 to C1", people={"B1": "janitor"}) == "janitors.refit"
    assert REFIT.refuses("move conveyor from A1 to A3", tiles=SECOND) == "janitors.refit"
    assert (
        REFIT.refuses("move conveyor from A1 to B1", tiles={"B1": "treatment room, conveyor"})
        == "one-fitting"
    )


def test_a_moved_conveyor_may_be_out_of_line_and_then_carries_nobody():
    tiles = {"C1": "supply room, conveyor", "A2": "treatment room"}
    people = {"A1": "janitor", "C1": "janitor"}
    played = REFIT.plays(
        "move conveyor from A1 to A2", "move janitor from C1 to A2", tiles=tiles, people=people
    )
    assert played.time == 3


def test_the_best_play_brings_a_new_janitor_to_the_nearest_module():
    best = BELT.best("money", "-time", entrances=["C1 north"], people={"outside": "janitor"})
    assert (best.money, best.time) == (15 - 3 - 1, 1)
