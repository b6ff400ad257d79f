import pytest
from tabletop import Tabletop

GAME = Tabletop("pharmacy")
SHOP = GAME.but(step="actions", pharmacy=["yellow", "red"], university=["white"])
CARRY = "move nurse to B1 with yellow capsule"


@pytest.mark.parametrize(
    ("players", "counts"), [(1, (2, 1, 1, 1)), (2, (4, 3, 2, 1)), (3, (8, 4, 3, 2)), (4, (12, 6, 4, 3))]
)
def test_the_capsule_bag(players, counts):
    bag = GAME.bag("capsules", players=players)
    assert tuple(bag[f"{c} capsule"] for c in ("white", "yellow", "orange", "red")) == counts


def test_set_up_stocks_the_pharmacy_and_admin_replaces_what_is_unsold():
    game = GAME.new_game(deal={"capsules": ["red", "white", "yellow"]})
    assert game.plays().pile("pharmacy") == ["white capsule"]
    played = game.plays("buy red capsule for A1", clinic=GAME.keys["clinic"], entrances=["A1 west"])
    assert (played.at("A1").count("red capsule"), played.pile("capsules")) == (1, ["yellow capsule"])


def test_an_empty_bag_leaves_the_pharmacy_empty():
    assert SHOP.plays(capsule_bag={"white": 0}).pile("pharmacy") == []


def test_a_capsule_goes_to_a_hub_for_its_price_with_no_car_wage_or_score():
    played = SHOP.plays("buy yellow capsule for A1")
    assert (played.at("A1"), played.money, played.cars, played.score) == (
        ["yellow capsule"],
        15 - 2 - 3,
        [],
        2,
    )


def test_only_a_capsule_on_sale_and_only_for_a_hub():
    assert SHOP.refuses("buy white capsule for A1") == "pharmacy.buy"
    assert SHOP.refuses("buy yellow capsule for B1") == "pharmacy.buy"
    assert SHOP.refuses("buy red capsule for A1", "action hire", "buy red capsule for A1") == "pharmacy.buy"


def test_a_capsule_takes_the_doctor_option():
    assert SHOP.plays("buy red capsule for A1", "hire nurse").at("A1") == ["nurse", "red capsule"]
    assert SHOP.refuses("buy red capsule for A1", "hire white doctor") == "hire.slots"
    assert SHOP.refuses("buy red capsule for A1", "buy yellow capsule for A1") == "hire.slots"


def test_a_nurse_picks_a_capsule_up_on_the_way_for_nothing():
    played = GAME.plays(CARRY, people={"outside": "nurse", "A1": "yellow capsule"})
    assert (played.time, played.at("B1")) == (2, ["nurse", "yellow capsule"])


def test_a_detour_for_the_capsule_takes_its_time():
    assert GAME.plays(CARRY, people={"B1": "nurse", "A1": "yellow capsule"}).time == 2
    assert (
        GAME.plays(CARRY, entrances=["B1 north"], people={"outside": "nurse", "A1": "yellow capsule"}).time
        == 3
    )


def test_a_nurse_carries_one_capsule_and_a_capsule_is_carried_once():
    assert GAME.refuses(CARRY, CARRY, people={"A1": "nurse, 2 yellow capsules"}) == "move.once"
    assert GAME.refuses(CARRY, CARRY, people={"A1": "2 nurses, yellow capsule"}) == "move.once"


def test_only_a_nurse_carries_and_only_to_a_treatment_room():
    game = GAME.but(tiles={"A2": "operating room"}, people={"A1": "nurse, white doctor, yellow capsule"})
    assert game.refuses("move doctor to B1 with yellow capsule") == "pharmacy.carry"
    assert game.refuses("move nurse to A2 with yellow capsule") == "pharmacy.carry"
    assert game.refuses("move yellow capsule to B1") == "pharmacy.dose"


@pytest.mark.parametrize(
    ("room", "income"),
    [
        ("yellow capsule, yellow patient, nurse", 12),
        ("yellow capsule, yellow patient", 0),
        ("red capsule, white patient, 3 nurses", 0),
        ("red capsule, white patient, 4 nurses", 8),
        ("yellow capsule, yellow patient, nurse, red doctor", 0),  # he lacks a nurse, and bars the capsule
        ("2 white capsules, 2 white patients, 2 nurses", 16),
        ("2 white capsules, 2 white patients, nurse", 8),
        ("white capsule, 2 white patients, 2 nurses", 8),
    ],
)
def test_with_no_doctor_there_a_nurse_with_a_capsule_acts_as_one(room, income):
    assert GAME.plays(people={"B1": room}).income == income


def test_a_doctor_in_the_room_names_the_rule():
    people = {"B1": "yellow capsule, yellow patient, nurse, red doctor"}
    assert GAME.refuses("treat yellow patient in B1 with yellow capsule", people=people) == "pharmacy.dose"


def test_a_used_capsule_is_gone_and_an_unused_one_stays():
    played = GAME.plays(people={"B1": "yellow capsule, red capsule, yellow patient, nurse"})
    assert (played.at("B1"), played.yellow_capsules_used, played.red_capsules_used) == (
        ["nurse", "red capsule"],
        1,
        0,
    )


def test_capsules_can_deliver_a_baby():
    people = {"B1": "white capsule, yellow capsule, pregnant woman, 2 nurses"}
    assert GAME.but("obstetrics").plays(people=people).income == 10


def test_the_best_play_sends_the_doctor_away_and_fetches_the_capsule():
    people = {"A1": "red capsule", "B1": "white doctor, nurse, red patient"}
    best = GAME.best("income", "-time", people=people)
    assert (best.income, best.time, best.at("A1")) == (32, 1 + 2, ["white doctor"])


def test_with_no_hub_named_the_capsule_goes_to_the_first_and_the_report_says_so():
    played = SHOP.plays("buy red capsule", tiles={"D3": "cardiology hub"})
    assert played.at("A1") == ["red capsule"]
    assert any("No hub was named" in note for note in played.result.notes)
    assert SHOP.refuses("buy capsule") == "pharmacy.buy"


def test_an_empty_bag_is_owned_up_to():
    assert "pharmacy.empty-bag" in SHOP.plays(capsule_bag={"white": 0}).result.assumptions
    assert "pharmacy.empty-bag" not in SHOP.plays().result.assumptions
