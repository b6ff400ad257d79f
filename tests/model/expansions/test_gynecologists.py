import pytest
from tabletop import Tabletop

PLAIN = Tabletop("gynecologists")
GAME = PLAIN.but(tiles={"B2": "supply room"})
SECOND_ROOM = {"A2": "treatment room"}  # with one supply room
HIRE = "price.gynecologist.times"
AFTER_BIRTH = "gynecologist, white patient, baby"


@pytest.mark.parametrize(
    ("university", "price"), [(["white", "white"], 8), (["yellow", "white"], 6), (["4 yellow", "white"], 0)]
)
def test_the_gynecologist_costs_double_the_dearest_white_doctor(university, price):
    played = GAME.plays("hire gynecologist", step="actions", players=4, university=university)
    assert (played.by(HIRE), played.by("wage.gynecologist"), len(played.cars)) == (-price, -1, 1)


def test_one_gynecologist_in_the_doctor_option_while_a_white_doctor_is_on_offer():
    game = GAME.but(step="actions", university=["white"])
    assert game.refuses("hire gynecologist", university=["yellow"]) == HIRE
    assert game.refuses("hire gynecologist", people={"B1": "gynecologist"}) == "one-gynecologist"
    assert game.refuses("hire gynecologist", "hire white doctor") == "hire.slots"


def test_a_queue_point_brings_a_woman_and_her_car_to_the_entrance():
    game = GAME.but(step="actions", players=2)
    played = game.plays("admit 2 pregnant women")
    assert (played.at("outside"), len(played.cars), played.popularity) == (["pregnant woman"] * 2, 2, 0)
    assert game.refuses("admit 3 pregnant women") == "admit.points"


def test_the_gynecologist_goes_only_to_a_room_with_two_supply_rooms():
    people = {"outside": "gynecologist"}
    assert PLAIN.plays(people=people).at("outside") == ["gynecologist"]
    assert PLAIN.refuses("move gynecologist to B1", people=people) == "gynecologists.alone"
    assert GAME.refuses("move gynecologist to A1", people=people) == "no-seat"
    assert PLAIN.plays(tiles={"B1.1": "supply room"}, people=people).at("B1") == ["gynecologist"]


@pytest.mark.parametrize(
    "others", ["2 white patients", "white patient, pregnant woman", "white doctor", "nurse"]
)
def test_she_shares_the_room_with_one_patient_or_woman(others):
    game = GAME.but(people={"outside": "gynecologist", "B1": others.replace(", pregnant woman", "")})
    play = ["move gynecologist to B1", *(["move woman to B1"] if "woman" in others else [])]
    people = game.keys["people"] | {"outside": "gynecologist, pregnant woman"}
    assert game.refuses(*play, people=people).startswith(("capacity", "gynecologists.alone"))


def test_a_woman_goes_only_to_the_gynecologist():
    assert GAME.refuses("move woman to B1", people={"outside": "pregnant woman"}) == "capacity"


def test_a_pill_pays_a_flat_12_and_the_patient_stays_to_worsen():
    game = GAME.but("satellite tv", tiles={"B1.1": "dish"})
    played = game.plays(people={"B1": "gynecologist, white patient"})
    assert (played.income, played.pills_sold, len(played.cars)) == (12, 1, 2)
    assert played.at("B1") == ["gynecologist", "prescribed yellow psychiatry patient"]
    assert game.plays(people={"B1": "gynecologist, red patient"}).popularity == -5


def test_one_pill_for_each_patient_while_they_last():
    game = GAME.but(people={"B1": "gynecologist, white patient"})
    assert game.plays("round 2").income == 12
    assert game.plays(so_far={"pills sold": 3}).income == 12
    assert game.refuses("treat patient in B1", so_far={"pills sold": 4}) == "gynecologists.pills"


def test_a_pop_star_can_be_sold_a_pill():
    assert (
        GAME.but("cosmetic surgery").plays(people={"B1": "gynecologist, red pop star"}).by("fee.pill") == 12
    )


def test_a_birth_pays_6_and_3_popularity_and_leaves_a_white_patient_and_a_baby_with_no_car():
    played = GAME.plays(people={"B1": "gynecologist, pregnant woman"})
    assert (played.income, played.popularity, len(played.cars)) == (6, 3, 2)
    assert played.at("B1") == ["baby", "gynecologist", "yellow psychiatry patient"]  # white until Admin


@pytest.mark.parametrize(
    ("room", "income"),
    [
        ("baby, nurse, orderly", 25),
        ("baby, 2 nurses", 0),
        ("baby, orderly", 0),
        ("2 babies, nurse, 2 orderlies", 25),
        ("2 babies, 2 nurses, orderly", 25),
        ("2 babies, 2 nurses, 2 orderlies", 50),
    ],
)
def test_a_nurse_and_an_orderly_treat_each_baby_for_25_and_no_car_leaves(room, income):
    played = PLAIN.plays(people={"B1": room})
    assert played.income == income
    assert len(played.cars) == len([who for who in played.at("B1") if who != "baby"])


def test_a_baby_takes_a_patient_place_and_a_nursery_has_its_own_limits():
    assert PLAIN.plays(people={"B1": "baby, white patient, 2 white doctors, 5 nurses"}).income == 8
    assert PLAIN.refuses(people={"B1": "baby, 2 white patients"}) == "capacity.treatment-room.patient"
    assert PLAIN.refuses(people={"B1": "baby, 3 nurses, orderly"}) == "capacity.treatment-room.nursery.nurse"
    assert PLAIN.refuses(people={"B1": "baby, 3 orderlies"}) == "capacity.treatment-room.nursery.orderly"


def test_with_nowhere_else_to_go_mother_and_gynecologist_stay_while_the_baby_is_nursed():
    best = GAME.best("income", people={"B1": AFTER_BIRTH, "A1": "nurse, white doctor", "C1": "orderly"})
    assert best.income == 25


def test_with_another_room_they_must_split_up_in_the_next_move():
    game = GAME.but(tiles=SECOND_ROOM, people={"B1": AFTER_BIRTH, "A1": "nurse", "C1": "orderly"})
    assert game.refuses() == "newborn-capacity"
    best = game.best("income", "-time")
    assert (best.income, best.time) == (25 + 12, 2 + 1 + 3)


@pytest.mark.parametrize(("sold", "penalty"), [(0, 4), (3, 1), (4, 0)])
def test_each_unsold_pill_counts_at_the_end(sold, penalty):
    assert PLAIN.plays(so_far={"pills sold": sold}).score == 2 - penalty


def test_the_best_play_chooses_between_a_pill_and_a_birth():
    people = {"outside": "gynecologist, pregnant woman", "pre-admissions": "white psychiatry patient"}
    assert GAME.best("income", people=people).income == 12
    assert GAME.best("popularity", people=people).popularity == 3  # the pill's $12 less $5 buys 2


def test_the_orderly_who_nursed_the_baby_beside_its_mother_leaves_at_the_next_move():
    game = PLAIN.but(people={"B1": "baby, white patient, nurse, orderly"})
    assert game.plays().at("B1") == ["nurse", "orderly", "yellow psychiatry patient"]
    assert game.refuses("round 2") == "newborn-capacity"
    assert game.plays("round 2", "move orderly to C1").income == 25
    assert PLAIN.refuses("move orderly to B1", people={"B1": "white patient", "C1": "orderly"}) == "capacity"


@pytest.mark.parametrize(
    ("tiles", "room"),
    [
        ({}, "white cardiology patient"),
        ({}, "gynecologist"),
        ({}, "gynecologist, baby"),
        ({"C1": None}, "baby"),
    ],
)
def test_the_leeway_after_a_birth_lets_nobody_into_a_room_that_is_not_theirs(tiles, room):
    assert PLAIN.refuses(tiles=tiles, people={"B1": room}) == "own-service"


def test_women_and_pills_are_shared_with_the_rivals():
    game = GAME.but(players=2, step="actions", so_far={"women admitted": 1, "pills sold": 3})
    assert len(game.plays("admit woman", rivals={"women admitted": 1}).at("outside")) == 1
    assert game.refuses("admit woman", rivals={"women admitted": 2}) == "gynecologists.women"
    visit = game.but(people={"B1": "gynecologist, white patient"})
    assert [visit.plays(rivals={"pills sold": sold}).income for sold in (4, 5)] == [12, 0]


def test_a_baby_and_its_mother_may_share_a_room_without_the_gynecologist():
    assert GAME.plays(tiles=SECOND_ROOM, people={"B1": "baby, white patient, white doctor"}).income == 8


def test_the_loss_for_an_unsold_pill_is_a_setting():
    assert PLAIN.plays(so_far={"pills sold": 1}, rules={"penalty.pill": 2}).score == 2 - 3 * 2
