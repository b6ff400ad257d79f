import pytest
from tabletop import Tabletop

GAME = Tabletop(step="actions")
TWO = ["build garden at D3", "build garden at D2"]


def test_an_action_builds_two_components():
    assert GAME.refuses(*TWO, "build garden at C3") == "build.components"
    assert GAME.plays(*TWO, "action build", "build garden at C3").cost == 3


def test_a_treatment_room_may_be_followed_at_once_by_an_adjacent_supply_room():
    room, supply = "build treatment room at A2", "build supply room at A3"
    assert GAME.plays(TWO[0], room, supply).cost == 1 + 2 + 2
    assert GAME.plays(room, "build supply room at A2.1", TWO[0]).cost == 2 + 3 + 1
    assert GAME.refuses(room, TWO[0], supply) == "build.components"
    assert GAME.refuses(TWO[0], room, "build supply room at B3") == "build.components"
    assert GAME.refuses(TWO[0], "build laboratory at A2", supply) == "build.components"


@pytest.mark.parametrize(
    ("thing", "place", "price"),
    [
        ("treatment room", "D3", 2),
        ("cardiology hub", "B1.1", 3),
        ("laboratory", "C1.2", 4),
        ("entrance", "D3 south", 1),
        ("garden", "D3", 1),
        ("parking", "D3", 1),
        ("helipad", "C1.2", 5),
        ("conveyor", "C1.1", 2),
    ],
)
def test_prices(thing, place, price):
    game, build = GAME.but(tiles={"C1.1": "treatment room"}), f"build {thing} at {place}"
    assert game.plays(build, money=price).cost == price
    assert game.refuses(build, money=price - 1) == "payment"


@pytest.mark.parametrize(
    ("thing", "place"),
    [("cardiology hub", "A1.1"), ("treatment room", "B2"), ("supply room", "C1.1"), ("operating room", "C3")],
)
def test_two_modules_of_one_colour_are_never_adjacent(thing, place):
    assert GAME.refuses(f"build {thing} at {place}", tiles={"D3": "laboratory"}) == "same-colour"


def test_diagonal_neighbours_are_not_adjacent():
    assert GAME.plays("build treatment room at A2", "build treatment room at A1.1").cost == 5


def test_a_space_takes_one_tile():
    assert GAME.refuses("build garden at A1") == "board"


@pytest.mark.parametrize("under", [None, "garden", "parking"])
def test_above_the_ground_a_module_stands_on_a_module(under):
    assert GAME.refuses("build supply room at D3.1", tiles={"D3": under}) == "support"


def test_floor_3_is_the_top_for_roof_tiles_too():
    tower = GAME.but(tiles={"C1.1": "treatment room", "C1.2": "supply room"})
    assert tower.plays("build treatment room at C1.3").cost == 5
    assert tower.refuses("build treatment room at C1.3", "build helipad at C1.4") == "roof-limit"


def test_each_floor_of_a_building_has_one_hub():
    assert GAME.refuses("build cardiology hub at D1") == "one-hub"
    assert GAME.plays("build cardiology hub at D2").cost == 2
    assert GAME.plays("build cardiology hub at C1.1").cost == 3


def test_buildings_may_be_joined_if_the_hub_rule_still_holds():
    join = "build treatment room at D1"
    assert GAME.plays(join, tiles={"D2": "supply room"}).cost == 2
    assert GAME.refuses(join, tiles={"D2": "cardiology hub"}) == "one-hub"
    assert (
        GAME.refuses(join, tiles={"D2": "supply room"}, rules={"join-buildings": "forbidden"})
        == "join-buildings"
    )
    assert GAME.plays(join, rules={"join-buildings": "forbidden"}).cost == 2


@pytest.mark.parametrize(
    ("first", "second"), [("cardiology hub", "psychiatry hub"), ("laboratory", "operating room")]
)
def test_one_hub_and_one_special_module_a_round(first, second):
    play = f"build {first} at D3", f"build {second} at B3"
    assert GAME.refuses(play[0], "action build", play[1]) == "build.per-round"
    assert GAME.plays(play[0], "round 2", play[1]).cost == 4


def test_but_a_hub_and_a_special_go_together():
    assert GAME.plays("build cardiology hub at D3", "build laboratory at D2").cost == 4


@pytest.mark.parametrize(
    ("tiles", "works"),
    [
        ({}, 1),
        ({"C1": None}, 0),
        ({"A1": None}, 0),
        ({"C1": None, "B1.1": "supply room"}, 1),
        ({"A1": None, "B1.1": "psychiatry hub"}, 0),
        ({"C1": None, "A2": "supply room"}, 0),
        ({"A2": "treatment room", "B2": "supply room"}, 2),
    ],
)
def test_a_room_works_with_a_hub_beside_it_and_a_supply_room_adjacent(tiles, works):
    assert GAME.plays(tiles=tiles).working_rooms == works


def test_supply_can_be_kept_to_the_same_floor():
    game = GAME.but(rules={"supply-reach": "same-floor"})
    assert (
        game.plays().working_rooms,
        game.plays(tiles={"C1": None, "B1.1": "supply room"}).working_rooms,
    ) == (1, 0)


@pytest.mark.parametrize("thing", ["garden", "parking"])
def test_gardens_and_parking_stay_on_the_ground(thing):
    assert GAME.refuses(f"build {thing} at A1.1") == "ground-tiles"


def test_a_helipad_tops_a_module_and_bears_nothing():
    assert GAME.refuses("build helipad at D3") == "roof-tiles"
    assert GAME.refuses("build helipad at D3.1", tiles={"D3": "garden"}) == "support"
    assert GAME.refuses("build helipad at A1.1", "build supply room at A1.2") == "support"


def test_an_entrance_takes_a_free_street_on_the_rim():
    assert GAME.plays("build entrance at A1 north", "build entrance at D3 east").cost == 2
    assert GAME.refuses("build entrance at A1 south") == "entrance"
    assert GAME.refuses("build entrance at A1 west") == "entrance"
    assert GAME.refuses("build entrance at A1") == "entrance"
    assert GAME.refuses("build entrance at D3 east", people={"A1": "nurse"}, cars=["D3 east"]) == "build.cars"


def test_a_conveyor_goes_in_a_module_one_in_each():
    assert GAME.refuses("build conveyor in D3") == "conveyor-line"
    assert GAME.refuses("build conveyor in D3", tiles={"D3": "garden"}) == "conveyor-line"
    assert GAME.refuses("build conveyor in A1", "build conveyor in A1") == "one-fitting"


@pytest.mark.parametrize(
    ("space", "in_line"), [("C1", True), ("A3", True), ("A1.1", True), ("B1.1", False), ("D3", False)]
)
def test_each_later_conveyor_is_in_line_with_an_earlier_one(space, in_line):
    tiles = {"A1": "psychiatry hub, conveyor", "A3": "supply room", "D3": "treatment room"}
    game = GAME.but(tiles=tiles | {"A1.1": "treatment room", "B1.1": "supply room"})
    if in_line:
        assert game.plays(f"build conveyor in {space}").cost == 2
    else:
        assert game.refuses(f"build conveyor in {space}") == "conveyor-line"


def test_a_typed_clinic_obeys_the_same_rules():
    assert (
        GAME.refuses(tiles={"A1": "psychiatry hub, conveyor", "D3": "supply room, conveyor"})
        == "conveyor-line"
    )
    assert GAME.refuses(tiles={"B2": "treatment room"}) == "same-colour"
    assert GAME.refuses(tiles={"D3.1": "treatment room"}) == "support"
    assert GAME.refuses(entrances=["B2 east"]) == "entrance"


def test_only_a_module_joins_buildings():
    game = GAME.but(tiles={"D2": "supply room"}, rules={"join-buildings": "forbidden"})
    assert game.plays("build garden at D1").cost == 1
