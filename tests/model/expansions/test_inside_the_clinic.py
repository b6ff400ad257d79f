import pytest
from tabletop import Tabletop

PAGE = Tabletop("inside the clinic")
GAME = PAGE.but(tiles={"A2": "restroom"})  # 2 from outside, 3 from the supply room
TWO = GAME.but(tiles={"B1.1": "restroom"})
BUILDING = GAME.but(step="actions")
USED = "off-duty secretary, nurse"


def test_set_up_gives_30_a_restroom_and_four_unpaid_staff_with_cars():
    played = PAGE.new_game().plays()
    people = sorted(
        str(p) for crowd in played.position.people.values() for p, n in crowd.items() for _ in range(n)
    )
    assert people == [
        "off-duty doctor",
        "off-duty doctor",
        "off-duty nurse",
        "off-duty secretary",
        "white doctor",
    ]
    assert (played.money, len(played.cars), played.victory) == (30 - 4 - 1, 5, 1)


def test_the_starting_restroom_touches_a_starting_module():
    tiles = ["place psychiatry hub at A1", "place treatment room at B1", "place supply room at C1"]
    assert PAGE.new_game().refuses(*tiles, "place restroom at D3") == "inside.start"
    assert PAGE.new_game().plays(*tiles, "place restroom at D1").tile("D1") == "restroom"


def test_the_printed_names_are_understood():
    people = {"outside": "lustful doctor, lubricious nurse"}
    assert GAME.plays(people=people).at("A2") == ["off-duty doctor", "off-duty nurse"]


def test_a_restroom_is_a_bonus_build_for_1_plus_its_floor():
    played = BUILDING.plays(
        "build supply room at A1.1", "build garden at D3", "build restroom at B1.1", "build restroom at A1.2"
    )
    assert played.by("price.restroom") == -(2 + 3)


def test_one_restroom_a_floor_never_adjacent_and_four_in_all():
    assert BUILDING.refuses("build restroom at D3") == "inside.restroom"
    assert BUILDING.refuses("build restroom at A2.1") == "inside.restroom"
    tower = {"A1.1": "restroom", "A1.2": "supply room", "A1.3": "restroom", "B1.1": "cardiology hub"}
    tower |= {"B1.2": "restroom", "B1.3": "supply room"}
    assert BUILDING.but("floor 4").refuses("build restroom at B1.4", tiles=tower) == "stock.restroom"


def test_off_duty_staff_walk_to_a_restroom_two_to_each_and_the_rest_wait():
    people = {"outside": "2 off-duty doctors, off-duty nurse"}
    played = GAME.plays(people=people)
    assert (played.time, played.at("outside"), played.expenses) == (4, ["off-duty nurse"], 4)
    assert GAME.refuses("move off-duty nurse to A1", people=people) == "no-seat"
    assert GAME.refuses(people={"A2": "3 off-duty doctors"}) == "capacity.restroom.off-duty"


def test_a_restroom_holds_two_guests():
    assert GAME.refuses("move 3 nurses to A2", people={"A1": "3 nurses"}) == "capacity.restroom.guest"


def test_guests_come_only_from_inside_the_clinic():
    people = {"outside": "nurse", "pre-admissions": "white psychiatry patient"}
    assert GAME.refuses("move nurse to A2", people=people) == "capacity.restroom.guest"
    assert GAME.refuses("move patient to A2", people=people) == "capacity.restroom.guest"


@pytest.mark.parametrize(
    ("expansion", "who"),
    [("hospice", "elder"), ("gynecologists", "baby"), ("pediatrics", "white pediatrics patient")],
)
def test_the_list_of_guests_is_closed(expansion, who):
    game = GAME.but(expansion)
    assert game.refuses(f"move {who} to A2", people={"B1": who}) == "no-seat"
    assert game.refuses(people={"A2": who}) == "no-seat"


@pytest.mark.parametrize(
    ("hosts", "guests", "encounters"),
    [
        ("off-duty doctor", "white psychiatry patient", 1),
        ("off-duty doctor", "white doctor", 0),
        ("off-duty nurse", "white doctor", 1),
        ("off-duty nurse", "white psychiatry patient", 0),
        ("off-duty secretary", "orderly", 1),
        ("off-duty secretary", "red psychiatry patient", 1),
        ("off-duty secretary", "2 nurses", 1),
        ("off-duty secretary, off-duty nurse", "0 nurses", 0),
        ("off-duty secretary, off-duty nurse", "white doctor", 1),
        ("off-duty secretary, off-duty nurse", "white doctor, nurse", 2),
        ("off-duty doctor, off-duty nurse", "2 white doctors", 1),
    ],
)
def test_who_meets_whom_for_2_time_each(hosts, guests, encounters):
    played = GAME.plays(people={"A2": f"{hosts}, {guests}"})
    assert (played.encounters, played.time) == (encounters, 2 * encounters)


def test_a_guest_gets_there_in_no_time_does_no_work_and_is_still_paid():
    people = {"A2": "off-duty nurse", "B1": "yellow doctor, yellow patient"}
    played = GAME.plays("move yellow doctor to A2", people=people)
    assert (played.time, played.income, played.by("wage.yellow-doctor")) == (2, 0, -2)
    assert played.at("A1") == ["white doctor"]


def test_a_used_restroom_that_nobody_cleans_costs_6_in_place_of_1():
    assert TWO.plays(people={"A2": USED}).expenses == 1 + 3 + 1 + 6
    assert TWO.plays(people={"A2": USED, "B1.1": "off-duty nurse, white doctor"}).expenses == 2 + 3 + 12
    assert TWO.plays(people={"A2": "nurse"}).expenses == 1 + 5


def test_an_orderly_must_walk_there_clean_for_2_and_walk_back():
    played = GAME.plays(people={"A2": USED, "C1": "orderly"})
    assert (played.time, played.expenses, played.at("C1")) == (2 + 3 + 2 + 3, 2 + 4 - 3, ["orderly"])


def test_one_orderly_cleans_two_on_one_tour():
    played = TWO.plays(people={"A2": USED, "B1.1": "off-duty nurse, white doctor", "C1": "orderly"})
    assert played.time == 4 + 4 + (3 + 3 + 2)


def test_the_player_chooses_the_orderly():
    game = GAME.but(tiles={"A3": "supply room"}, people={"A2": USED, "C1": "orderly", "A3": "orderly"})
    assert (game.plays().time, game.plays("clean A2 from C1").time) == (4 + 2, 4 + 6)
    assert game.refuses("clean A2 from C1", "clean A2 from A3") == "time.cleaning"


def test_an_orderly_in_the_restroom_does_not_clean_it():
    played = GAME.plays("move orderly to A2", people={"A2": "off-duty secretary", "C1": "orderly"})
    assert (played.time, played.expenses) == (2, 1 + 3 + 6)


def test_a_restroom_stays_dirty_after_its_guest_has_gone_home():
    played = GAME.but("obstetrics").plays(people={"A2": "off-duty doctor, pregnant woman"})
    assert (played.expenses, played.popularity) == (3 + 6, -2)


def test_patients_worsen_there_and_only_those_with_a_partner_go_back():
    played = GAME.plays(people={"A2": "off-duty doctor, white psychiatry patient, nurse"})
    assert (played.at("B1"), played.at("A2")) == (["yellow psychiatry patient"], ["nurse", "off-duty doctor"])
    assert GAME.plays(people={"A2": "off-duty doctor, red psychiatry patient"}).popularity == -5


@pytest.mark.parametrize(("restrooms", "bonus"), [(1, 1), (2, 3), (3, 6), (4, 10)])
def test_restrooms_add_to_the_victory_track(restrooms, bonus):
    stacks = {"A1.1": "supply room", "A1.2": "treatment room", "B1.1": "cardiology hub"}
    rooms = dict.fromkeys(["A2", "C1.1", "B1.2", "A1.3"][:restrooms], "restroom")
    assert PAGE.plays(tiles=stacks | rooms, so_far={"encounters": 5}).victory == 5 + bonus


def test_the_best_play_for_the_victory_track_pairs_everyone():
    people = {
        "outside": "2 off-duty doctors, off-duty nurse, off-duty secretary",
        "B1": "2 white patients, white doctor, nurse",
    }
    best = TWO.best("victory", "-time", people=people)
    assert (best.victory, best.time) == (4 + 3, 2 * 2 + 2 * 3 + 4 * 2)


def test_a_guest_with_no_room_to_go_back_to_stays():
    played = GAME.plays(people={"A2": "off-duty doctor, white cardiology patient"})
    assert played.at("A2") == ["off-duty doctor", "yellow cardiology patient"]


def test_the_best_play_cleans_only_what_was_used_and_only_with_an_orderly_who_is_there():
    game = GAME.but(
        tiles={"A3": "supply room"}, people={"A2": "off-duty secretary", "A1": "nurse", "C1": "orderly"}
    )
    assert game.best("-time").time == 0
    # The orderly as the guest leaves nobody to clean: 2. Otherwise 2 + 8 from C1, or 4 + 2 + 4 by way of A3.
    assert game.best("encounters", "-time").time == 2
    assert game.best("encounters", "money", "-time").time == 10
