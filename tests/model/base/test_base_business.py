import pytest
from support import legal, refusal
from tabletop import Tabletop

GAME = Tabletop()
COLOURS = ("white", "yellow", "orange", "red")
RICH = GAME.but(people={"B1": "red doctor, red patient"})  # $32, less $7


@pytest.mark.parametrize("doctor", range(4))
@pytest.mark.parametrize(("patient", "fee"), list(enumerate((8, 12, 20, 32))))
def test_a_treatment_takes_a_nurse_for_each_level_between_doctor_and_patient(doctor, patient, fee):
    pair, gap = f"{COLOURS[doctor]} doctor, {COLOURS[patient]} patient", abs(doctor - patient)
    assert GAME.plays(people={"B1": f"{pair}, {gap} nurses"}).income == fee
    if gap:
        assert GAME.refuses("treat patient in B1", people={"B1": f"{pair}, {gap - 1} nurses"}) == "nurses"


@pytest.mark.parametrize(
    ("room", "income"),
    [
        ("white doctor, 2 white patients", 8),
        ("2 white doctors, 2 yellow patients, nurse", 12),
        ("2 white doctors, 2 yellow patients, 2 nurses", 24),
        ("white doctor, yellow doctor, yellow patient, orange patient, nurse", 20),
        ("white doctor, yellow doctor, yellow patient, orange patient, 2 nurses", 32),
    ],
)
def test_a_doctor_treats_one_and_a_nurse_helps_one_for_the_most_income(room, income):
    assert GAME.plays(people={"B1": room}).income == income


def test_a_nurse_next_door_is_no_help():
    assert GAME.plays(people={"B1": "white doctor, yellow patient", "A1": "nurse"}).income == 0


@pytest.mark.parametrize(("gardens", "extra"), [(["B2"], 2), (["B2", "C1"], 4), (["A2"], 0)])
def test_each_adjacent_garden_adds_2(gardens, extra):
    tiles = {"B1.1": "supply room"} | dict.fromkeys(gardens, "garden")
    assert RICH.plays(tiles=tiles).income == 32 + extra


def test_a_garden_does_not_reach_upstairs():
    tiles = {"A1.1": "treatment room", "B1.1": "cardiology hub", "A1.2": "supply room", "A2": "garden"}
    assert GAME.plays(tiles=tiles, people={"A1.1": "white doctor, white patient"}).income == 8


def test_treating_is_optional_and_a_cured_patient_leaves_with_a_car():
    cured = RICH.plays()
    assert (cured.treated, cured.at("B1"), len(cured.cars)) == (1, ["orange doctor"], 1)
    assert RICH.plays("treat nobody in B1").income == 0
    people = {"B1": "yellow doctor, white patient, yellow patient, nurse"}
    assert GAME.plays("treat white patient in B1", people=people).income == 8


@pytest.mark.parametrize(
    ("who", "wage"),
    [*((f"{colour} doctor", n + 1) for n, colour in enumerate(COLOURS)), ("nurse", 1), ("orderly", 1)],
)
def test_wages(who, wage):
    assert GAME.plays(entrances=[], people={"outside": f"2 {who}"}).expenses == 3 + 2 * wage


def test_upkeep_is_1_for_each_module_and_garden_and_nothing_else():
    tiles = {
        "A1": "psychiatry hub, conveyor",
        "A1.1": "helipad",
        "D3": "parking",
        "B2": "garden",
        "A2": "laboratory",
    }
    assert GAME.plays(tiles=tiles).expenses == 5


@pytest.mark.parametrize(("reading", "expenses"), [("upkeep", 6), ("all-expenses", 6 + 5 - 6)])
def test_each_orderly_in_a_supply_room_takes_3_off(reading, expenses):
    game = GAME.but(tiles={"D3": "supply room", "B2": "garden"}, rules={"orderly-discount": reading})
    assert game.plays(people={"C1": "orderly"}).expenses == 1 + 5 - 3
    assert game.plays(people={"C1": "orderly", "D3": "orderly", "A1": "red doctor"}).expenses == expenses


def test_expenses_never_fall_below_0():
    game = GAME.but(tiles={"A1": None, "B1": None}, rules={"orderly-discount": "all-expenses"})
    assert game.plays(people={"C1": "orderly"}).money == 15


@pytest.mark.parametrize(("money", "left", "popularity"), [(4, 1, 0), (3, 0, 0), (1, 0, -2)])
def test_savings_pay_what_income_does_not_and_each_unpaid_dollar_costs_1(money, left, popularity):
    played = GAME.plays(money=money)
    assert (played.money, played.popularity, played.expenses) == (left, popularity, 3)


def test_popularity_costs_3_from_what_is_left_of_income_and_the_rest_is_saved():
    played = RICH.plays("buy 8 popularity")
    assert (played.popularity, played.money, played.income) == (8, 15 + 1, 32)
    assert RICH.refuses("buy 9 popularity", money=99) == "price.popularity"
    assert (RICH.plays().popularity, RICH.plays().money) == (0, 15 + 25)


def test_last_rounds_income_buys_nothing():
    assert RICH.refuses("round 2", "buy 1 popularity") == "price.popularity"


@pytest.mark.parametrize(("reading", "popularity"), [("none", -6), ("zero", 0)])
def test_the_floor_under_popularity(reading, popularity):
    game = GAME.but(money=0, popularity=2, rules={"popularity-floor": reading})
    assert game.plays(people={"B1": "red patient"}).popularity == popularity


def test_the_best_play_buys_all_that_it_can():
    best = RICH.best()
    assert (best.popularity, best.money, best.score) == (8, 16, 8 + 2 + 4)


def test_a_huge_treatment_room_still_gets_its_best_care_by_default():
    rules = {
        "capacity.parking": 99,
        "capacity.treatment-room.patient": 99,
        "capacity.treatment-room.doctor": 99,
    }
    crowd = ", ".join(
        f"5 {colour} doctors, 6 {colour} patients" for colour in ("white", "yellow", "orange", "red")
    )
    played = GAME.plays(tiles={"D3": "parking"}, people={"B1": crowd + ", nurse"}, rules=rules)
    assert played.income == 5 * (8 + 12 + 20 + 32) + (
        32 - 20
    )  # the nurse lets an orange doctor see a red patient


def test_income_that_has_been_spent_buys_no_popularity():
    # $12 came in earlier in the round and $7 is left of it. Upkeep takes $3, so there is $4: enough for 1.
    spent = "step: business\nmoney: 7\nso far: {round income: 12}\nentrances: [B1 north]\n"
    spent += "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}\n"
    assert legal(spent + "play: [buy 1 popularity]").values["money"] == 1
    assert refusal(spent + "play: [buy 2 popularity]") == "price.popularity"
