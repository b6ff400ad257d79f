"""Underground Utility Work, Floor 4, Pillars, Satellite TV and Urban Design."""

import pytest
from tabletop import Tabletop

WORKS = Tabletop("underground utility work").but(tiles={"B2": "utility work"})
PILLARS = Tabletop("pillars", step="actions", money=40)
TV = Tabletop("satellite tv")
TOWER = {"C1.1": "treatment room", "C1.2": "supply room", "C1.3": "treatment room"}
CARD = Tabletop("urban design", card={"heights": "2 1 . .\n. . . .\n. . . .\n", "met": 10, "missed": -5})
CURE = {"B1": "white doctor, white patient"}


@pytest.mark.parametrize("thing", ["garden", "parking", "supply room", "pillar"])
def test_nothing_is_built_on_utility_work(thing):
    assert WORKS.but("pillars").refuses(f"build {thing} at B2", step="actions") == "utility-work"


def test_utility_work_bears_nothing_and_is_not_for_sale():
    assert WORKS.refuses("build supply room at B2.1", step="actions") == "support"
    assert WORKS.refuses("build utility work at D3", step="actions") == "utility-work"


@pytest.mark.parametrize("street", ["B2 east", "B2 south", "A2 east"])
def test_no_car_parks_along_utility_work(street):
    assert WORKS.refuses(cars=[street], people={"A1": "nurse"}) == "streets"
    assert WORKS.refuses("hire nurse", f"park at {street}", step="actions") == "streets"


def test_a_street_that_only_meets_its_corner_is_free():
    assert WORKS.plays(cars=["C2 south"], people={"A1": "nurse"}).cars == ["C2 south"]


def test_no_entrance_leads_into_utility_work():
    assert WORKS.refuses(tiles={"B3": "utility work"}, entrances=["B3 south"]) == "entrance"


def test_people_walk_around_utility_work():
    south = WORKS.but(entrances=["B3 south"], people={"outside": "nurse"})
    assert south.plays("move nurse to B1", tiles={"B2": None}).time == 3
    assert south.plays("move nurse to B1").time == 5  # B3, A3, A2, A1, B1


def test_a_wall_of_utility_work_stops_walkers_but_not_a_conveyor():
    wall = dict.fromkeys(("A2", "C2", "D2"), "utility work") | {"B3": "cardiology hub, conveyor"}
    game = WORKS.but(tiles=wall, people={"B3": "nurse"})
    assert game.refuses("move nurse to B1") == "open-ground"
    assert game.plays("move nurse to B1", tiles={"B1": "treatment room, conveyor"}).time == 0


def test_utility_work_costs_no_upkeep_and_set_up_builds_around_it():
    played = WORKS.new_game(clinic={"A1": "utility work", "B2": "utility work"}).plays()
    assert (played.tile("A1"), played.working_rooms, played.expenses) == ("utility work", 1, 3 + 1)


def test_the_best_play_crosses_utility_work_by_conveyor():
    tiles = {"B1": "treatment room, conveyor", "B3": "cardiology hub, conveyor"}
    people = {"outside": "white doctor", "pre-admissions": "white psychiatry patient"}
    best = WORKS.best("income", "-time", tiles=tiles, entrances=["B3 south"], people=people)
    assert (best.income, best.time) == (8, 2)


@pytest.mark.parametrize(("thing", "cost"), [("supply room", 2 + 4), ("helipad", 5)])
def test_floor_4_needs_its_expansion(thing, cost):
    tower = Tabletop(step="actions").but(tiles=TOWER)
    assert tower.refuses(f"build {thing} at C1.4") == ("roof-limit" if thing == "helipad" else "top-floor")
    assert tower.but("floor 4").plays(f"build {thing} at C1.4").cost == cost


def test_there_is_no_floor_5():
    assert (
        Tabletop("floor 4").refuses(tiles=TOWER | {"C1.4": "supply room", "C1.5": "helipad"}) == "roof-limit"
    )


def test_a_room_on_floor_4_scores_6_and_is_four_steps_up():
    tiles = {"A1.1": "supply room", "A1.2": "treatment room", "A1.3": "supply room", "A1.4": "treatment room"}
    tiles |= {
        "B1.1": "cardiology hub",
        "B1.2": "supply room",
        "B1.3": "treatment room",
        "B1.4": "cardiology hub",
    }
    people = {"outside": "white doctor", "pre-admissions": "white cardiology patient"}
    best = Tabletop("floor 4").best("income", "-time", tiles=tiles, people=people)
    assert (best.income, best.time, best.layout_score) == (8, 2 * 5, 2 + 6)


@pytest.mark.parametrize(("space", "cost"), [("D3", 2), ("A1.1", 3), ("D1.2", 4)])
def test_a_pillar_stands_on_the_ground_a_module_or_a_pillar(space, cost):
    played = PILLARS.plays(f"build pillar at {space}", tiles={"D1": "pillar", "D1.1": "pillar"})
    assert (played.cost, played.expenses) == (cost, 3)


@pytest.mark.parametrize(
    ("space", "rule"), [("B2", "board"), ("B2.1", "support"), ("D3.1", "support"), ("A1.2", "support")]
)
def test_and_nowhere_else(space, rule):
    assert PILLARS.refuses(f"build pillar at {space}", tiles={"B2": "garden", "A1.1": "helipad"}) == rule


def test_a_pillar_may_have_cars_around_it():
    assert PILLARS.plays("build pillar at D3", people={"A1": "nurse"}, cars=["D3 south"]).cars == ["D3 south"]


def test_a_pillar_bears_a_module_but_no_roof_tile():
    assert PILLARS.plays("build supply room at D3.1", tiles={"D3": "pillar"}).cost == 3
    assert PILLARS.refuses("build helipad at D3.1", tiles={"D3": "pillar"}) == "support"


def test_one_pillar_a_round_is_a_bonus_build():
    first = ["build garden at A3", "build garden at B3", "build pillar at C3"]
    second = ["action build", "build garden at A2", "build garden at B2", "build pillar at C2"]
    assert PILLARS.refuses(*first, "build pillar at D3") == "build.components"
    assert PILLARS.refuses(*first, *second) == "build.components"
    assert PILLARS.plays(*first, "round 2", *second).cost == 8


def test_a_pillar_among_the_two_components_leaves_the_bonus_for_later():
    later = ["action build", "build garden at A2", "build garden at B2", "build pillar at C2"]
    assert PILLARS.plays("build pillar at D3", "build garden at A3", *later).cost == 7


def test_there_are_eight_pillars():
    eight = {f"{space}.{floor}": "pillar" for space in ("D2", "D3") for floor in range(4)}
    assert PILLARS.refuses("build pillar at A3", tiles=eight) == "stock.pillar"


def test_nobody_climbs_a_pillar_and_it_joins_no_buildings():
    game = PILLARS.but(
        step="move", tiles={"A1.1": "pillar", "A1.2": "cardiology hub"}, people={"A1": "nurse"}
    )
    assert game.refuses("move nurse to A1.2") == "open-ground"
    assert game.plays(tiles={"D1": "pillar", "D2": "cardiology hub"}).expenses == 5 + 1


def test_a_dish_is_built_and_priced_like_a_helipad():
    game = TV.but(step="actions")
    assert game.plays("build satellite dish at B1.1").cost == 5
    assert game.plays("build dish on B1.1", rules={"price.helipad": 4}).cost == 4
    assert game.refuses("build satellite dish at D3") == "satellite-tv.build"
    assert game.refuses("build dish at B1.1", "build supply room at B1.2") == "support"


@pytest.mark.parametrize(
    ("tiles", "income"),
    [
        ({"B1.1": "satellite dish"}, 11),
        ({"B1.1": "supply room", "B1.2": "satellite dish"}, 11),
        ({"B1.1": "satellite dish", "B2": "garden"}, 13),
        ({"A1.1": "satellite dish"}, 8),
    ],
)
def test_a_dish_adds_3_anywhere_straight_below(tiles, income):
    assert TV.plays(tiles=tiles, people=CURE).income == income


@pytest.mark.parametrize(("module", "income"), [("operating room", 8), ("outpatient services", 4)])
def test_a_dish_adds_nothing_outside_a_treatment_room(module, income):
    assert TV.plays(tiles={"A2": module, "A2.1": "dish"}, people={"A2": CURE["B1"]}).income == income


def test_a_dish_is_no_way_in_and_costs_no_upkeep():
    played = TV.plays("move nurse to B1", tiles={"B1.1": "dish"}, people={"outside": "nurse"})
    assert (played.time, played.expenses) == (2, 3 + 1)


def test_the_best_play_goes_to_the_room_under_the_dish():
    tiles = {"A2": "treatment room", "A3": "supply room", "A2.1": "satellite dish"}
    best = TV.best("income", "-time", tiles=tiles, people=CURE)
    assert (best.income, best.time) == (11, 4)


@pytest.mark.parametrize(
    ("top", "met"), [("supply room", True), ("pillar", True), ("helipad", False), (None, False)]
)
def test_modules_and_pillars_fill_a_card_and_extra_tiles_do_no_harm(top, met):
    played = CARD.but("pillars").plays(tiles={"A1.1": top})
    worth = 2 + (10 if met else -5)  # the working room scores 2
    assert (played.card_met, played.layout_score, played.score, played.popularity) == (met, worth, worth, 0)


def test_a_garden_fills_nothing_and_the_shape_is_not_moved():
    card = {"heights": ". . . .\n1 1 . .\n. . . .\n", "met": 10, "missed": -5}
    assert not CARD.plays(card=card, tiles={"A2": "garden", "B2": "supply room"}).card_met
