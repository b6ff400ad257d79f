"""Obstetrics and Pediatrics."""

import pytest
from tabletop import Tabletop

OBSTETRICS = Tabletop("obstetrics")
WAITING = OBSTETRICS.but(step="actions", university=["white", "pregnant woman"])
RUSH = "rush pregnant woman"
PEDIATRICS = Tabletop("pediatrics")
NURSERY = PEDIATRICS.but(tiles={"A3": "pediatric hub", "B3": "pediatric treatment room", "C3": "supply room"})
CHILD = "white pediatrics patient"


def test_set_up_puts_the_chosen_number_of_women_on_the_right_of_the_university():
    game = OBSTETRICS.new_game(deal={"doctors": ["white", "yellow"]})
    assert game.plays("start with 1 pregnant woman").popularity == -2
    assert game.plays().popularity == 0
    assert game.refuses("start with 3 pregnant women") == "university.extra-spaces"  # it has two spaces


def test_rushing_a_woman_in_is_free_earns_1_and_brings_a_car():
    played = WAITING.plays(RUSH, "move woman to B1", people={"B1": "white doctor, yellow doctor"})
    assert (played.popularity, played.money, played.time) == (1, 15 + 10 - 3 - 3, 2)
    assert (played.treated, len(played.cars)) == (1, 2)


def test_a_rush_takes_the_whole_hire_action():
    assert WAITING.refuses(RUSH, "hire nurse") == "hire.slots"
    assert WAITING.refuses("hire nurse", RUSH) == "hire.slots"
    assert WAITING.refuses(RUSH, "action hire", RUSH) == "obstetrics.rush"


@pytest.mark.parametrize(("rival", "popularity"), [(4, 5 - 4), (6, 5)])
def test_the_leader_loses_2_for_each_woman_left_in_the_university(rival, popularity):
    game = OBSTETRICS.but(players=2, popularity=5, university=["white", "2 pregnant women"])
    played = game.plays(rivals={"popularity": rival})
    assert (played.popularity, played.pile("university").count("pregnant woman")) == (popularity, 0)


@pytest.mark.parametrize(
    ("staff", "born"),
    [
        ("white doctor, yellow doctor", True),
        ("yellow doctor, 3 nurses", False),
        ("2 white doctors", False),
        ("2 white doctors, nurse", True),
        ("red doctor, white doctor, nurse", False),
        ("red doctor, white doctor, 2 nurses", True),
    ],
)
def test_a_birth_takes_a_white_and_a_yellow_doctor_and_she_goes_home_either_way(staff, born):
    played = OBSTETRICS.plays(people={"B1": f"pregnant woman, {staff}"})
    assert (played.income, played.popularity) == ((10, 0) if born else (0, -2))
    assert len(played.cars) == len(played.at("B1"))
    assert "pregnant woman" not in played.at("B1")


def test_a_woman_left_outside_costs_2_as_well():
    played = WAITING.plays(RUSH)
    assert (played.popularity, played.cars) == (1 - 2, [])


def test_a_birth_takes_the_usual_bonuses_and_only_a_treatment_room():
    game = OBSTETRICS.but("satellite tv", tiles={"B2": "garden", "B1.1": "dish", "A2": "operating room"})
    assert game.plays(people={"B1": "pregnant woman, white doctor, yellow doctor"}).income == 10 + 2 + 3
    assert game.refuses("move woman to A2", people={"outside": "pregnant woman"}) == "no-seat"


def test_in_admin_the_trailing_player_invites_women_before_doctors_are_drawn():
    game = OBSTETRICS.but(players=2, university=["white"], deal={"doctors": ["white"]})
    row = ["yellow doctor", "white doctor", "pregnant woman"]
    assert game.plays("invite 1 pregnant woman", rivals={"popularity": 3}).pile("university") == row
    ahead = game.but(popularity=9, rivals={"pregnant women": 1})
    assert ahead.plays().pile("university") == row
    assert ahead.refuses("invite 2 pregnant women") == "stock.pregnant-woman"


def test_the_best_popularity_delivers_the_baby_in_place_of_a_richer_cure():
    people = {"outside": "pregnant woman", "B1": "white doctor, yellow doctor, yellow patient"}
    best = OBSTETRICS.best("popularity", people=people)
    assert (best.income, best.popularity) == (10, 1)  # the cure would buy 2, and lose 2


def test_a_player_builds_one_pediatric_hub_and_one_pediatric_room():
    game = NURSERY.but(step="actions")
    assert game.refuses("build pediatric service hub at B1.1") == "pediatrics.tiles"
    assert game.refuses("build pediatric treatment room at A1.1") == "pediatrics.tiles"


def test_a_pediatric_room_brings_a_bonus_supply_room():
    played = PEDIATRICS.plays(
        "build pediatric hub at A3",
        "build pediatric treatment room at B3",
        "build supply room at B3.1",
        step="actions",
    )
    assert (played.cost, played.working_rooms) == (2 + 2 + 3, 1)


@pytest.mark.parametrize(
    "tiles", [{"C3": None}, {"A3": "cardiology hub"}, {"A3": None, "B3.1": "pediatric hub"}]
)
def test_the_room_needs_its_hub_beside_it_and_a_supply_room(tiles):
    assert NURSERY.refuses("move baby to B3", tiles=tiles, people={"outside": "baby"}) == "own-service"


def test_its_supply_room_may_be_above_under_either_reading():
    game = NURSERY.but(tiles={"C3": None, "B3.1": "supply room"}, rules={"supply-reach": "same-floor"})
    assert game.plays(people={"B3": "baby, orderly, nurse"}).income == 17


def test_a_drawn_baby_joins_its_own_row_and_uses_up_the_draw():
    deal = {"patients": ["baby", "red", "baby", "yellow"]}
    played = PEDIATRICS.plays(step="actions", deal=deal)
    assert (played.row("psychiatry"), played.row("cardiology"), played.row("pediatrics")) == (
        [],
        ["yellow"],
        ["baby"],
    )


def test_a_baby_who_finds_the_row_full_goes_back_in_the_bag():
    played = PEDIATRICS.plays(
        step="actions", deal={"patients": ["baby"]}, notepad={"pediatrics": ["4 babies"]}
    )
    assert (played.row("pediatrics"), played.pile("patients")) == (["baby"] * 3, ["baby"] * 2)


def test_an_admitted_baby_waits_outside_with_a_car_and_then_becomes_a_white_patient():
    played = PEDIATRICS.plays(
        "admit baby", step="actions", notepad={"pediatrics": ["baby"]}, bag={"white": 0}
    )
    assert (played.at("outside"), len(played.cars), played.pile("patients")) == ([CHILD], 1, ["baby"])
    assert played.score == 2 - 1


@pytest.mark.parametrize("who", ["baby", CHILD])
def test_pediatrics_has_no_pre_admissions(who):
    assert PEDIATRICS.refuses(people={"pre-admissions": who}) == "pediatrics.row"


def test_nobody_is_shifted_into_the_pediatrics_row():
    assert (
        PEDIATRICS.refuses("shift cardiology 4 down", step="actions", notepad={"cardiology": ["white"]})
        == "pediatrics.shifts"
    )


@pytest.mark.parametrize(
    ("crowd", "rule"),
    [
        ("2 babies", "capacity.pediatric-treatment-room.baby"),
        ("2 orderlies", "capacity.pediatric-treatment-room.orderly"),
        ("white doctor", "no-seat"),
        ("white psychiatry patient", "no-seat"),
    ],
)
def test_the_room_holds_a_baby_an_orderly_and_nurses(crowd, rule):
    assert NURSERY.refuses(people={"B3": crowd}) == rule


def test_a_baby_goes_to_no_ordinary_room():
    assert NURSERY.refuses("move baby to B1", people={"outside": "baby"}) == "no-seat"


@pytest.mark.parametrize(("staff", "income"), [("orderly, nurse", 17), ("orderly", 0), ("2 nurses", 0)])
def test_an_orderly_and_a_nurse_treat_a_baby_for_17(staff, income):
    assert NURSERY.plays(people={"B3": f"baby, {staff}"}).income == income


def test_a_cure_takes_bonuses_returns_the_baby_to_the_bag_and_saves_no_upkeep():
    game = NURSERY.but("satellite tv", tiles={"B2": "garden", "B3.1": "dish"}, bag={"white": 0})
    played = game.plays(people={"B3": "baby, orderly, nurse"})
    assert (played.income, played.expenses, len(played.cars)) == (17 + 2 + 3, 2 + 7, 2)
    assert (played.pile("patients"), played.babies_treated) == (["baby"], 1)


@pytest.mark.parametrize(
    ("module", "space"),
    [("treatment room", "B1"), ("operating room", "B1"), ("psychiatry hub, scanner", "A1")],
)
def test_a_grown_baby_can_be_treated_under_any_service(module, space):
    game = NURSERY.but("medical scanner", tiles={space: module}, people={"B3": CHILD, space: "white doctor"})
    assert game.plays(f"move patient to {space}").income == 8


def test_but_not_in_a_plain_hub():
    assert NURSERY.but("medical scanner").refuses("move patient to A1", people={"B3": CHILD}) == "no-seat"


def test_an_untreatable_grown_baby_cannot_use_the_emergency_room_either():
    game = NURSERY.but(
        "new special modules", tiles={"D2": "emergency room"}, rules={"grown-baby": "untreatable"}
    )
    people = {"B3": CHILD, "D2": "nurse", "B1": "white doctor"}
    assert game.refuses("move patient to D2", people=people) == "grown-baby"
    assert game.refuses(people={"D2": CHILD}) == "grown-baby"
    assert game.best("income", people=people).income == 0


def test_the_best_play_takes_the_orderly_from_the_supply_room():
    best = NURSERY.best("money", "-time", people={"outside": "baby", "C3": "orderly", "A3": "nurse"})
    assert (best.money, best.time) == (15 + 17 - 2 - 6, 4 + 1 + 1)


def test_the_order_of_the_two_doctors_makes_no_difference():
    for nurses, income in ((2, 0), (3, 10)):  # orange stands in for white, or for yellow
        assert OBSTETRICS.plays(people={"B1": f"woman, 2 orange doctors, {nurses} nurses"}).income == income
    assert OBSTETRICS.plays(people={"B1": "woman, orange doctor, white doctor, nurse"}).income == 10


def test_a_player_level_with_the_rival_both_takes_the_bad_publicity_and_invites():
    game = OBSTETRICS.but(players=2, rivals={"popularity": 0})
    assert game.plays(university=["pregnant woman"]).popularity == -2
    assert game.plays("invite 2 pregnant women").pile("university").count("pregnant woman") == 2
