import pytest
from tabletop import Tabletop

GAME = Tabletop("new special modules")
RESUSCITATION = GAME.but(tiles={"A2": "resuscitation"})
ER = GAME.but(tiles={"A2": "emergency room"})
RADIOLOGY = GAME.but(tiles={"A2": "radiology"})
FINANCE = GAME.but(tiles={"A2": "finance"})
CARDIOLOGY = {"B3": "cardiology hub", "C3": "treatment room", "D3": "supply room"}
NAMES = ["resuscitation", "emergency room", "radiology", "finance"]


@pytest.mark.parametrize("name", NAMES)
def test_each_is_a_special_module_that_touches_no_other(name):
    game = GAME.but(step="actions", tiles={"A2": "laboratory"})
    assert game.plays(f"build {name} at B1.1").cost == 3
    assert game.refuses(f"build {name} at A2.1") == "specials.apart"
    assert game.refuses(f"build {name} at D3", specials=["laboratory", "triage"]) == "stock"


def test_a_solo_game_still_has_two_special_modules():
    assert GAME.refuses(specials=NAMES[:3]) == "specials.solo-display"


def test_finance_is_also_the_economic_hub():
    assert GAME.plays(tiles={"A2": "Economic Hub"}).tile("A2") == "finance"


@pytest.mark.parametrize(
    ("room", "income"),
    [
        ("red doctor, white doctor, red patient", 48),
        ("red doctor, white doctor, white patient", 12),
        ("red doctor, red patient", 0),
        ("red doctor, white doctor, orange patient", 0),
        ("red doctor, white doctor, orange patient, nurse", 30),
        ("2 white doctors, orange patient, nurse", 0),
    ],
)
def test_resuscitation_takes_two_doctors_and_nurses_for_the_closer(room, income):
    assert RESUSCITATION.plays(people={"A2": room}).income == income


def test_resuscitation_adds_half_to_the_bonuses_too_rounded_down():
    game = RESUSCITATION.but(
        "fire extinguishers", tiles={"A3": "garden", "A1": "psychiatry hub, extinguisher"}
    )
    assert game.plays(people={"A2": "2 white doctors, white patient"}).income == (8 + 2 + 3) * 3 // 2 == 19


@pytest.mark.parametrize(
    ("module", "crowd", "seat"),
    [
        ("resuscitation", "3 white doctors", "doctor"),
        ("resuscitation", "2 white patients", "patient"),
        ("emergency room", "2 white psychiatry patients", "patient"),
        ("radiology", "2 white doctors", "doctor"),
        ("radiology", "2 white patients", "patient"),
        ("finance", "4 white doctors", "doctor"),
    ],
)
def test_capacities(module, crowd, seat):
    rule = f"capacity.{module.replace(' ', '-')}.{seat}"
    assert GAME.refuses(tiles={"A2": module}, people={"A2": crowd}) == rule


@pytest.mark.parametrize(
    ("module", "who"), [("emergency room", "white doctor"), ("radiology", "nurse"), ("finance", "nurse")]
)
def test_who_has_no_place(module, who):
    assert GAME.refuses(f"move {who} to A2", tiles={"A2": module}, people={"A1": who}) == "no-seat"


@pytest.mark.parametrize("module", ["resuscitation", "radiology"])
def test_two_need_a_hub_beside_them_and_take_only_its_patients(module):
    people = {"pre-admissions": "white psychiatry patient, red cardiology patient"}
    assert GAME.refuses("move white patient to A1.1", tiles={"A1.1": module}, people=people) == "own-service"
    assert GAME.refuses("move red patient to A2", tiles={"A2": module}, people=people) == "own-service"


def test_the_emergency_room_needs_no_hub_and_sends_its_patient_to_any_service_in_no_time():
    people = {"D3": "nurse", "pre-admissions": "red cardiology patient"}
    played = GAME.plays("move patient to D3", tiles={"D3": "emergency room"}, people=people)
    assert (played.income, played.time, played.treated) == (12, 6, 0)
    assert played.at("B1") == ["red psychiatry patient"]  # orange, and worse again in Admin


def test_no_nurse_no_advice():
    played = ER.plays(people={"A2": "yellow psychiatry patient"})
    assert (played.income, played.at("A2")) == (0, ["orange psychiatry patient"])


def test_advice_earns_no_garden_bonus_and_may_be_declined():
    game = ER.but(tiles={"A3": "garden"}, people={"A2": "nurse, yellow psychiatry patient"})
    assert game.plays().income == 4
    assert game.plays("treat nobody in A2").income == 0


def test_a_patient_who_is_sent_on_can_be_treated_at_once():
    played = ER.plays(people={"A2": "nurse, red psychiatry patient", "B1": "orange doctor"})
    assert (played.income, played.treated) == (12 + 20, 1)


def test_the_player_chooses_the_room_and_the_default_is_the_one_that_earns_most():
    game = ER.but(tiles=CARDIOLOGY, people={"A2": "nurse, red psychiatry patient", "C3": "orange doctor"})
    assert game.plays("send orange patient to B1").income == 12
    assert game.plays().income == 32


def test_with_every_treatment_room_full_the_patient_costs_1_and_returns_to_the_bag():
    people = {"A2": "nurse, red psychiatry patient", "B1": "2 white patients"}
    played = ER.plays(
        tiles={"B1.1": "cardiology hub", "C1.1": "operating room"}, people=people, bag={"red": 0}
    )
    assert (played.income, played.popularity, played.deaths) == (12, -1, 0)
    assert (played.pile("patients"), len(played.cars)) == (["orange patient"], 3)
    assert ER.plays(people=people, rules={"emergency-room.overflow": 3}).popularity == -3


def test_a_full_room_cannot_be_chosen():
    people = {"A2": "nurse, red psychiatry patient", "B1": "2 white patients"}
    assert (
        ER.refuses("send patient to B1", tiles=CARDIOLOGY, people=people) == "capacity.treatment-room.patient"
    )


def test_the_best_play_goes_through_the_emergency_room():
    # With one nurse the orange doctor could cure the red patient for $32, but not a cardiology patient.
    people = {"A1": "nurse", "B1": "orange doctor", "pre-admissions": "red cardiology patient"}
    best = ER.best("income", "-time", people=people)
    assert (best.income, best.time) == (12 + 20, 1 + 2)


@pytest.mark.parametrize(
    ("before", "after"), [("white", "orange"), ("yellow", "red"), ("orange", "red"), ("red", "red")]
)
def test_radiology_raises_its_doctor_two_levels_while_the_patient_worsens(before, after):
    played = RADIOLOGY.plays(people={"A2": f"{before} doctor, white patient"})
    assert played.at("A2") == [f"{after} doctor", "yellow psychiatry patient"]
    assert (played.income, played.popularity) == (0, 1)


def test_radiology_needs_both_a_doctor_and_a_patient():
    alone = RADIOLOGY.plays(people={"A2": "yellow doctor"})
    assert (alone.at("A2"), alone.popularity) == (["white doctor"], 0)
    assert RADIOLOGY.plays(people={"A2": "white patient"}).popularity == 0


def test_a_patient_who_dies_in_radiology_still_teaches_the_doctor():
    played = RADIOLOGY.plays(people={"A2": "white doctor, red patient"})
    assert (played.at("A2"), played.popularity) == (["orange doctor"], 1 - 5)


def test_the_best_score_uses_radiology():
    # The patient cannot be cured: -4 as orange either way. The doctor gains 2, with 1 popularity, for 3 time.
    best = RADIOLOGY.best(
        "score", people={"A1": "white doctor", "pre-admissions": "yellow psychiatry patient"}
    )
    assert best.score == 2 - 4 + 4 + 1 - 1


@pytest.mark.parametrize(("doctors", "price"), [(2, 3), (3, 2)])
def test_three_doctors_in_finance_make_popularity_cost_2(doctors, price):
    people = {"A2": f"{doctors} white doctors", "B1": "red doctor, red patient"}
    assert FINANCE.plays("buy 5 popularity", people=people).money == 15 + 32 - 8 - doctors - 5 * price


def test_the_best_play_staffs_finance():
    best = FINANCE.best(
        "popularity", "-time", people={"A1": "3 white doctors", "B1": "red doctor, red patient"}
    )
    assert (best.popularity, best.time) == ((32 - 7 - 4) // 2, 3)


def test_the_best_play_prefers_resuscitation():
    best = RESUSCITATION.best("income", "-time", people={"B1": "red doctor, white doctor, red patient"})
    assert (best.income, best.time) == (48, 6)
