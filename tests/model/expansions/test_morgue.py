import pytest
from tabletop import Tabletop

GAME = Tabletop("morgue").but(tiles={"C2": "morgue"})  # C2, D2, C3 and D3
DYING = {"B1": "2 red patients"}


def test_set_up_must_place_it():
    played = Tabletop("morgue").new_game().plays("place morgue at A1")
    assert (played.tile("A1"), played.cost, played.working_rooms) == ("morgue", 0, 1)
    assert any(s.startswith("place morgue") for s in Tabletop("morgue").new_game().plays().play)


@pytest.mark.parametrize("corner", ["D2", "C3", "B1"])
def test_it_needs_two_by_two_free_ground_spaces(corner):
    assert GAME.refuses(tiles={"C2": None, corner: "morgue"}) == "board"


def test_nothing_is_built_on_it_and_no_second_is_sold():
    game = GAME.but(step="actions")
    assert game.refuses("build garden at D3") == "morgue.tile"
    assert game.refuses("build supply room at D3.1") == "support"
    assert game.refuses("build helipad at C2.1") == "support"
    assert game.refuses("build morgue at A2") == "morgue.tile"


def test_cars_park_around_it_but_not_inside():
    nurse = {"A1": "nurse"}
    assert GAME.plays(cars=["D3 south"], people=nurse).cars == ["D3 south"]
    assert GAME.refuses(cars=["C2 east"], people=nurse) == "streets"


def test_it_takes_only_the_four_streets_that_it_covers():
    free = [
        game.plays().result._outcome.quantities.name("parking_spots") for game in (GAME, Tabletop("morgue"))
    ]
    assert free[0] == free[1] - 4


def test_it_is_no_module_so_costs_no_upkeep():
    assert GAME.plays().expenses == 3


def test_a_death_pays_32_into_savings_with_no_penalty_and_the_car_stays():
    played = GAME.plays(people=DYING | {"pre-admissions": "red cardiology patient"})
    assert (played.money, played.income, played.popularity, played.time) == (15 - 3 + 96, 0, 0, 0)
    assert (played.deaths, played.bodies, len(played.cars)) == (3, 3, 3)
    assert played.position.counters.get("bodies without cars", 0) == 0


@pytest.mark.parametrize(("bodies", "taken"), [(2, 2), (3, 1), (4, 0)])
def test_once_it_holds_four_deaths_are_as_usual(bodies, taken):
    played = GAME.plays(people=DYING, so_far={"bodies": bodies})
    assert (played.by("morgue.payment"), played.popularity) == (32 * taken, -5 * (2 - taken))
    assert (played.bodies, len(played.cars)) == (4, 4)


def test_a_position_cannot_hold_more_bodies_than_fit():
    assert GAME.refuses(so_far={"bodies": 5}) == "capacity.morgue"
    assert GAME.refuses(so_far={"bodies": 1, "bodies without cars": 2}) == "capacity.morgue"


def test_without_the_tile_deaths_are_as_usual_and_the_report_says_so():
    played = GAME.plays(tiles={"C2": None}, people=DYING)
    assert played.popularity == -10
    assert any("no morgue" in note for note in played.result.notes)


def test_virus_victims_go_there_but_not_those_of_arson_or_the_last_elders():
    assert GAME.but("virus").plays(virus=["psychiatry"], people={"B1": "orange patient"}).bodies == 1
    burnt = GAME.but("events").plays(step="actions", events={1: "arson"}, people=DYING)
    assert (burnt.bodies, burnt.popularity) == (0, -10)
    assert GAME.but("hospice").plays(people={"hospice": "elder"}).score == 2 - 5


def test_the_most_money_comes_from_curing_the_other_patient():
    # The doctor can cure either. The red one pays $32 dead too.
    best = GAME.best("money", people={"B1": "red doctor, nurse, red patient, orange patient"})
    assert (best.money, best.deaths) == (15 + 20 + 32 - 5 - 3, 1)
