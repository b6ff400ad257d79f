"""CEO, Surgeon, workaholic doctors and the ICU."""

import pytest
from tabletop import Tabletop

CEO = Tabletop("ceo")
BIG = CEO.but(step="actions", round=3, tiles={"B1.1": "psychiatry hub", "D3": "psychiatry hub"})
SURGEON = Tabletop("surgeon")
THEATRE = SURGEON.but(tiles={"A2": "operating room"})
WORKAHOLIC = Tabletop("workaholic doctors")
ICU = Tabletop("icu").but(tiles={"A2": "icu"})


@pytest.mark.parametrize("round", [3, 6])
def test_three_hubs_of_any_services_can_hire_a_ceo_in_rounds_3_to_6(round):
    played = BIG.plays("hire ceo", round=round)
    assert (played.by("price.ceo"), played.at("C1"), len(played.cars)) == (-5, ["ceo"], 1)


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"round": 2}, "ceo-timing"),
        ({"round": 7}, "round-vii.gaps"),
        ({"tiles": {"D3": None}}, "ceo.hubs"),
        ({"people": {"C1": "ceo"}}, "one-ceo"),
        ({"rivals": {"hired ceo": 1}}, "ceo-timing"),
    ],
    ids=str,
)
def test_otherwise_none_is_for_hire(change, rule):
    assert BIG.but("round vii").refuses("hire ceo", **change) == rule


def test_a_supply_room_holds_a_ceo_beside_an_orderly_and_no_other_module_does():
    assert CEO.plays(people={"outside": "ceo", "C1": "orderly"}).at("C1") == ["ceo", "orderly"]
    assert CEO.refuses("move ceo to A1", people={"outside": "ceo"}) == "no-seat"


def test_a_ceo_earns_6_ends_all_upkeep_and_scores_9():
    game = CEO.but("medical scanner", tiles={"A1": "psychiatry hub, scanner", "B2": "garden"})
    played = game.plays(people={"C1": "ceo, orderly"})
    assert (played.expenses, played.score) == (6 + 1, 2 + 9 + 1)


def test_a_ceo_who_reaches_a_supply_room_fires_orderlies_anywhere_in_no_time():
    people = {"outside": "ceo", "C1": "orderly", "D3": "orderly"}
    played = CEO.plays("fire orderly in C1", "fire orderly in D3", tiles={"D3": "supply room"}, people=people)
    assert (played.time, played.expenses, len(played.cars), played.orderlies_gone) == (3, 6, 1, 2)


def test_no_ceo_in_a_supply_room_no_firing():
    assert CEO.refuses("fire orderly", people={"C1": "orderly"}) == "ceo.firing"
    assert (
        CEO.refuses("fire orderly", entrances=[], people={"outside": "ceo", "C1": "orderly"}) == "ceo.firing"
    )
    assert CEO.refuses("fire nurse", people={"C1": "ceo", "A1": "nurse"}) == "ceo.firing"


def test_fired_orderlies_go_to_the_box_and_not_back_on_offer():
    game = CEO.but(tiles={"D3": "supply room"}, people={"C1": "ceo, orderly", "D3": "orderly"})
    assert game.refuses("fire orderly in C1", "round 2", "hire orderly") == "stock.orderly"


def test_an_orderly_who_is_already_in_the_box_takes_no_car_away_and_needs_no_ceo():
    game = CEO.but(people={"C1": "ceo, orderly", "the box": "orderly"})
    assert [len(game.plays(*play).cars) for play in ((), ("fire orderly in C1",))] == [2, 1]
    free = game.plays().result._outcome.quantities.name("parking_spots")
    assert game.best("parking_spots").result.bound == free + 1
    assert len(CEO.plays(people={"A1": "nurse", "the box": "orderly"}).cars) == 1


def test_the_most_money_fires_the_orderly_and_the_best_score_keeps_him():
    game = CEO.but(people={"C1": "ceo, orderly"})
    assert (game.best("money").money, game.best("score").score) == (15 - 6, 2 + 9 + 1)


@pytest.mark.parametrize(
    ("players", "counts"), [(1, (3, 2, 1)), (2, (5, 3, 2)), (3, (8, 4, 3)), (4, (10, 6, 4))]
)
def test_the_doctor_bag_has_a_surgeon_and_a_workaholic_for_each_player(players, counts):
    bag = SURGEON.but("workaholic doctors").bag("doctors", players=players)
    assert tuple(bag[f"{colour} doctor"] for colour in ("white", "yellow", "orange")) == counts
    assert (bag["surgeon"], bag["workaholic doctor"], bag.total()) == (
        players,
        players,
        sum(counts) + 2 * players,
    )


def test_the_university_sorts_blue_then_purple_and_holds_one_of_each():
    deal = {"doctors": ["purple", "blue", "purple", "white", "red"]}
    played = SURGEON.but("workaholic doctors").plays(players=3, university=["blue"], deal=deal)
    assert played.pile("university") == ["surgeon", "workaholic doctor", "red doctor", "white doctor"]
    assert played.pile("doctors") == ["surgeon", "workaholic doctor"]


@pytest.mark.parametrize("who", ["surgeon", "workaholic doctor"])
def test_each_costs_8_on_any_space(who):
    game = SURGEON.but("workaholic doctors", step="actions", university=["surgeon", "workaholic"])
    played = game.plays(f"hire {who}")
    assert 15 - played.expenses - played.money + played.by("penalty.debt") == 8


def test_a_surgeon_goes_to_an_operating_room_or_waits_in_a_hub():
    assert SURGEON.plays(people={"outside": "surgeon"}).at("A1") == ["surgeon"]
    assert SURGEON.refuses("move surgeon to B1", people={"outside": "surgeon"}) == "no-seat"
    assert THEATRE.refuses(people={"A2": "surgeon, white doctor"}) == "capacity.operating-room.doctor"


@pytest.mark.parametrize(("colour", "income"), [("red", 32), ("orange", 20), ("yellow", 12), ("white", 0)])
def test_a_surgeon_there_is_a_red_doctor_with_two_nurses(colour, income):
    played = THEATRE.plays(people={"A2": f"surgeon, {colour} patient"})
    assert (played.income, played.surgeon_treatments) == (income, int(income > 0))


def test_a_surgeon_treats_nobody_at_a_scanner():
    game = SURGEON.but("medical scanner", tiles={"A1": "psychiatry hub, scanner"})
    assert game.plays(people={"A1": "surgeon, red patient"}).income == 0


def test_each_surgeon_earns_6_brings_2_popularity_a_round_and_scores_6():
    played = SURGEON.plays("round 2", money=40, people={"A1": "2 surgeons"})
    assert (played.expenses, played.popularity, played.score) == (2 * 15, 8, 8 + 2 + 12)
    assert played.at("A1") == ["surgeon"] * 2


def test_the_best_play_brings_surgeon_and_patient_to_the_operating_room():
    best = THEATRE.best("income", "-time", people={"A1": "surgeon", "B1": "yellow patient"})
    assert (best.income, best.time) == (12, 1 + 2)


@pytest.mark.parametrize(
    ("patients", "income"), [("red", 32), ("2 orange", 40), ("3 yellow", 36), ("4 white", 32)]
)
def test_a_workaholic_treats_a_roomful_of_one_colour_and_leaves(patients, income):
    played = WORKAHOLIC.plays(people={"B1": f"workaholic, {patients} patients"})
    assert (played.income, played.at("B1"), played.cars) == (income, [], [])


@pytest.mark.parametrize(("patients", "income"), [("2 red patients", 32), ("red patient, white patient", 32)])
def test_but_no_more_and_no_mixture(patients, income):
    assert WORKAHOLIC.plays(people={"B1": f"workaholic, {patients}"}).income == income


def test_the_room_holds_no_more_than_he_treats():
    assert WORKAHOLIC.refuses(people={"B1": "workaholic, 5 white patients"}) in (
        "workaholic.white",
        "capacity.treatment-room.patient",
    )
    assert WORKAHOLIC.refuses(people={"B1": "3 white patients"}) == "capacity.treatment-room.patient"
    assert (
        WORKAHOLIC.refuses("treat nobody in B1", people={"B1": "workaholic, 3 white patients"})
        == "workaholic.overflow"
    )


def test_a_workaholic_who_treats_nobody_stays():
    assert WORKAHOLIC.plays(people={"outside": "workaholic"}).at("A1") == ["workaholic doctor"]


def test_the_best_play_gives_the_workaholic_the_richest_roomful():
    people = {"A1": "workaholic", "pre-admissions": "3 yellow psychiatry patients, red psychiatry patient"}
    assert WORKAHOLIC.best("income", people=people).income == 36


@pytest.mark.parametrize(
    ("colour", "income", "after"),
    [("white", 8, None), ("yellow", 12, None), ("orange", 20, "white"), ("red", 32, "yellow")],
)
def test_the_icu_pays_in_full_and_improves_its_patient_two_levels(colour, income, after):
    played = ICU.plays(people={"A2": f"{colour} doctor, {colour} patient"})
    stays = [f"{after} psychiatry patient"] if after else []
    assert (played.income, [who for who in played.at("A2") if "patient" in who]) == (income, stays)
    assert len(played.cars) == 1 + len(stays)


def test_it_takes_the_usual_nurses_and_an_untreated_patient_does_not_worsen():
    played = ICU.plays(people={"A2": "yellow doctor, nurse, red patient"})
    assert (played.income, played.deaths) == (0, 0)
    assert ICU.plays(people={"A2": "yellow doctor, 2 nurses, red patient"}).income == 32


def test_with_the_right_staff_the_patient_must_be_treated():
    assert ICU.refuses("treat nobody in A2", people={"A2": "white doctor, white patient"}) == "icu.care"


def test_it_holds_one_doctor_and_one_patient_of_the_hub_beside_it():
    assert ICU.refuses(people={"A2": "2 white doctors"}) == "capacity.icu.doctor"
    assert ICU.refuses(people={"A2": "2 white patients"}) == "capacity.icu.patient"
    assert ICU.refuses(people={"A2": "white cardiology patient"}) == "own-service"
    assert (
        ICU.refuses(tiles={"A2": None, "A1.1": "icu"}, people={"A1.1": "white psychiatry patient"})
        == "own-service"
    )


def test_a_red_patient_pays_twice():
    people = {"A2": "red doctor, nurse, red patient"}
    assert ICU.plays("round 2", people=people).income == 32 + 12


def test_the_best_play_parks_a_dying_patient_in_the_icu():
    best = ICU.best("score", people={"pre-admissions": "orange psychiatry patient"})
    assert (best.at("A2"), best.score) == (["orange psychiatry patient"], 2 - 4)


@pytest.mark.parametrize(("colour", "income"), [("yellow", 12), ("orange", 20 - 8), ("red", 32 - 12)])
def test_the_icu_can_be_read_as_paying_the_difference(colour, income):
    people = {"A2": f"{colour} doctor, {colour} patient"}
    assert ICU.plays(people=people, rules={"icu-fee": "difference"}).income == income


def test_three_surgeons_bring_6_popularity():
    assert SURGEON.plays(money=40, people={"A1": "3 surgeons"}).popularity == 6
