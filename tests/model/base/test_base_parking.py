import pytest
from tabletop import Tabletop

GAME = Tabletop(step="actions", bag={"white": 0})
PARKED = GAME.but(people={"A1": "nurse"})
# A 4x3 board has 31 streets, and the three modules in a row take 10, the entrance's among them.
FREE = 21


def test_everyone_needs_a_free_street():
    assert len(GAME.plays(people={"A1": f"{FREE} nurses"}).cars) == FREE
    assert GAME.refuses(people={"A1": f"{FREE + 1} nurses"}) == "a-car-each"


@pytest.mark.parametrize("arrival", ["hire orderly", "hire white doctor", "admit white patient"])
def test_no_free_spot_no_person(arrival):
    game = GAME.but(university=["white"], notepad={"psychiatry": ["white"]})
    assert len(game.plays(arrival, people={"A1": f"{FREE - 1} nurses"}).cars) == FREE
    assert game.refuses(arrival, people={"A1": f"{FREE} nurses"}) == "a-car-each"


@pytest.mark.parametrize("street", ["A1 north", "A1 south", "D1 west", "D3 east"])
def test_no_car_beside_a_module_or_on_an_entrance(street):
    assert PARKED.refuses(cars=[street], entrances=["A1 west", "D3 east"]) == "streets"


def test_a_street_holds_one_car_under_either_of_its_names():
    assert PARKED.refuses("hire nurse", "park at D3 west", cars=["C3 east"]) == "streets"
    assert PARKED.plays("hire nurse", "park at D3 north", cars=["C3 east"]).cars == ["C3 east", "D2 south"]


def test_a_car_keeps_a_module_off_both_its_spaces_but_not_a_garden():
    game = PARKED.but(cars=["C3 east"])
    assert game.refuses("build supply room at C3") == "build.cars"
    assert game.refuses("build supply room at D3") == "build.cars"
    assert game.plays("build garden at C3", "build parking at D3").cars == ["C3 east"]


def test_a_car_that_is_not_listed_is_parked_out_of_the_way_of_the_play():
    assert (
        PARKED.plays(
            "build supply room at A3", "build treatment room at B3", "action build", "build supply room at D3"
        ).cost
        == 6
    )


@pytest.mark.parametrize(("tile", "cars"), [("parking", 2), ("parking garage", 3)])
def test_a_parking_tile_holds_2_and_a_garage_3(tile, cars):
    game = GAME.but(tiles={"D3": tile})
    assert len(game.plays(people={"A1": f"{FREE + cars} nurses"}).cars) == FREE + cars
    assert game.refuses(people={"A1": "4 nurses"}, cars=["D3"] * (cars + 1)) == "streets"


def test_a_garage_is_built_over_a_parking_tile_for_1():
    played = PARKED.plays("build parking garage at D3", tiles={"D3": "parking"}, cars=["D3"])
    assert (played.cost, played.tile("D3"), played.cars) == (1, "parking garage", ["D3"])
    assert GAME.refuses("build parking garage at D3") == "parking-garage"


def test_when_someone_leaves_any_one_car_goes():
    game = GAME.but(step="move", people={"B1": "white doctor, white patient"}, cars=["C3 east", "D3 east"])
    assert game.plays("remove car from C3 east").cars == ["D3 east"]
    assert game.plays("remove car from D3 east").cars == ["C3 east"]
    assert game.refuses("remove car from A3 west") == "any-car-leaves"
    assert game.refuses("remove car from C3 east", "remove car from D3 east") == "any-car-leaves"


def test_only_a_parking_tile_becomes_a_garage():
    assert GAME.refuses("build parking garage at D3", tiles={"D3": "garden"}) == "parking-garage"


def test_a_car_that_the_play_does_not_place_takes_a_parking_tile_before_a_street():
    assert GAME.plays("hire nurse", tiles={"D3": "parking"}).cars == ["D3"]
