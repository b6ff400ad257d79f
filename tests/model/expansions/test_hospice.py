import pytest
from tabletop import Tabletop

GAME = Tabletop("hospice")


def test_a_new_game_has_four_elders_and_no_cars_for_them():
    played = GAME.new_game().plays()
    assert (played.at("hospice"), len(played.cars)) == (["elder"] * 4, 1)


def test_only_the_elders_listed_exist():
    assert GAME.plays().income == 0


def test_the_hospice_holds_four_elders_and_nobody_else():
    assert GAME.refuses(people={"hospice": "5 elders"}) == "capacity.hospice"
    assert GAME.refuses(people={"hospice": "nurse"}) == "no-seat"


def test_an_elder_takes_2_to_the_entrance_and_2_a_step():
    assert GAME.plays("move elder to B1", people={"hospice": "elder"}).time == 2 + 2 * 2


def test_an_elder_rides_a_conveyor_in_no_time():
    tiles = {"A1": "psychiatry hub, conveyor", "B1": "treatment room, conveyor"}
    assert GAME.plays("move elder to B1", tiles=tiles, people={"hospice": "elder"}).time == 2 + 2


def test_an_elder_takes_no_helipad():
    game = GAME.but(tiles={"B1.1": "helipad"}, people={"hospice": "elder"})
    assert game.plays("move elder to B1").time == 6
    assert game.refuses("move elder to B1", entrances=[]) == "hospice.no-helipad"


def test_an_elder_never_goes_back():
    assert GAME.refuses("move elder to hospice", people={"B1": "elder"}) == "move.no-leaving"


def test_an_elder_takes_a_patient_place():
    people = {"hospice": "elder", "B1": "2 white patients"}
    assert GAME.refuses("move elder to B1", people=people) == "capacity.treatment-room.patient"


@pytest.mark.parametrize(
    ("room", "income"),
    [
        ("elder, nurse", 10),
        ("elder, 3 nurses", 10),
        ("elder, nurse, red doctor", 10),
        ("elder", 0),
        ("elder, white doctor", 0),
        ("2 elders, 2 nurses", 0),
        ("elder, nurse, red patient", 0),
        ("elder, nurse, white patient, white doctor", 8),  # the roommate was there when care began
    ],
)
def test_nurses_treat_an_elder_who_is_the_only_patient(room, income):
    assert GAME.plays(people={"B1": room}).income == income


def test_treating_an_elder_with_a_roommate_names_the_rule():
    assert GAME.refuses("treat elder in B1", people={"B1": "elder, nurse, red patient"}) == "hospice.alone"


def test_a_room_of_any_service_will_do_if_it_works():
    people = {"B1": "elder, nurse"}
    assert GAME.plays(tiles={"A1": "cardiology hub"}, people=people).income == 10
    assert GAME.refuses(tiles={"C1": None}, people=people) == "own-service"


@pytest.mark.parametrize(
    "module", ["operating room", "outpatient services", "icu", "resuscitation", "emergency room", "radiology"]
)
def test_an_elder_takes_a_patients_place_in_any_module_but_is_not_treated_there(module):
    game = GAME.but("icu", "new special modules", tiles={"A2": module}, specials=[module])
    played = game.plays("move elder to A2", people={"hospice": "elder"})
    assert (played.at("A2"), played.income) == (["elder"], 0)
    taken = game.refuses("move elder to A2", people={"hospice": "elder", "A2": "white patient"})
    assert taken == f"capacity.{module.replace(' ', '-')}.patient"


@pytest.mark.parametrize("space", ["A1", "C1", "A2"])
def test_a_module_without_a_place_for_a_patient_takes_no_elder(space):
    game = GAME.but("medical scanner", tiles={"A2": "laboratory"}, people={"hospice": "elder"})
    assert game.refuses(f"move elder to {space}") == "no-seat"


def test_gardens_extinguishers_and_a_dish_add_to_the_fee():
    tiles = {"B2": "garden", "C1": "supply room, fire extinguisher", "B1.1": "satellite dish"}
    game = GAME.but("fire extinguishers", "satellite tv", tiles=tiles)
    assert game.plays(people={"B1": "elder, nurse"}).income == 10 + 2 + 3 + 3


def test_a_treated_elder_leaves_without_a_car():
    played = GAME.plays(people={"B1": "elder, nurse"})
    assert (played.at("B1"), len(played.cars), played.treated) == (["nurse"], 1, 1)


def test_each_elder_in_the_hospice_pays_2_that_can_buy_popularity():
    played = GAME.plays("buy 1 popularity", people={"hospice": "3 elders", "B1": "elder"})
    assert (played.income, played.popularity, played.money) == (6, 1, 15)  # $6 - $3 upkeep - $3


def test_an_elder_does_not_worsen_and_only_those_in_the_hospice_cost_5_at_the_end():
    played = GAME.plays(people={"hospice": "2 elders", "B1": "elder"})
    assert (played.at("B1"), played.deaths, played.score) == (["elder"], 0, 2 - 10)


def test_the_best_play_treats_one_elder_in_the_one_room():
    best = GAME.best("income", "-time", people={"hospice": "4 elders", "A1": "2 nurses"})
    assert (best.income, best.time) == (10 + 3 * 2, 6 + 1)


def test_the_best_score_walks_two_elders_out_of_the_hospice():
    # Each saves 5 for 6 time, which costs 2. The room takes two.
    best = GAME.best("score", people={"hospice": "3 elders"})
    assert (best.at("B1"), best.score) == (["elder"] * 2, 2 - 5 - 12 // 3)
