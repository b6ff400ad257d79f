import pytest
from tabletop import Tabletop

GAME = Tabletop("obesity institute")
TOWER = {"A1.1": "supply room", "B1.1": "cardiology hub", "A1.2": "bariatric hub", "B1.2": "treatment room"}
WARD = GAME.but(tiles=TOWER | {"B1.3": "supply room"})  # B1.2 is 4 from outside
WAITING = {"pre-admissions": "morbidly obese patient"}
QUEUE = GAME.but(step="actions", bag={"white": 0}, rules={"obese-queue": "stay"})


def test_set_up_puts_one_on_the_leftmost_space_of_each_open_row():
    game = GAME.new_game(players=2, bag={"white": 0}, rules={"obese-queue": "stay"})
    played = game.plays()
    rows = [played.row(service) for service in ("psychiatry", "cardiology", "ophthalmology")]
    assert (rows, played.obese_patients_called) == ([["obese", None, None, None]] * 3, 3)


@pytest.mark.parametrize("space", ["D3", "C1.1"])
def test_the_bariatric_hub_is_not_built_on_floor_0_or_1(space):
    assert GAME.refuses(f"build bariatric service hub at {space}", step="actions") == "obesity.hub"


def test_a_player_builds_one_bariatric_hub():
    game = GAME.but(
        step="actions", tiles={"A1.1": "supply room", "D3": "supply room", "D3.1": "treatment room"}
    )
    assert game.plays("build obesity hub at A1.2").cost == 4
    assert game.refuses("build bariatric hub at D3.2", tiles={"A1.2": "bariatric hub"}) == "stock"


def test_the_surgeon_costs_double_the_dearest_yellow_doctor_who_stays():
    game = GAME.but(step="actions", players=2, university=["orange", "yellow", "yellow"])
    played = game.plays("hire bariatric doctor", "action hire", "hire yellow doctor from space 2")
    assert (played.by("price.bariatric-surgeon.times"), played.by("wage.bariatric-surgeon")) == (-6, -2)
    assert len(played.cars) == 2
    assert game.refuses("hire bariatric surgeon", "hire orange doctor") == "hire.slots"


def test_no_yellow_doctor_or_a_second_surgeon_no_hire():
    game, rule = GAME.but(step="actions"), "price.bariatric-surgeon.times"
    assert game.refuses("hire bariatric surgeon", university=["orange", "white"]) == rule
    assert (
        game.refuses("hire bariatric surgeon", university=["yellow"], people={"B1": "bariatric surgeon"})
        == "one-bariatric-surgeon"
    )


def test_newcomers_pass_an_obese_patient():
    played = QUEUE.plays(
        notepad={"psychiatry": ["obese", ".", ".", "."]}, deal={"patients": ["red"]}, bag=None
    )
    assert played.row("psychiatry") == ["obese", None, None, None]  # the red one passed, and gave up in Admin
    assert played.pile("patients") == ["red patient"]


def test_one_is_admitted_only_as_the_rightmost_patient():
    game = QUEUE.but(notepad={"psychiatry": [".", ".", "obese", "white"]})
    assert game.refuses("admit obese patient") == "admit.point-each"
    played = game.plays("shift psychiatry 3 right", "admit obese patient")
    assert played.at("pre-admissions") == ["psychiatry obese patient"]


def test_an_suv_takes_two_streets_that_meet_at_a_corner():
    game = QUEUE.but(notepad={"psychiatry": ["obese"]})
    assert game.plays("admit obese patient", "park at D3 east and D3 south").cars == ["D3 east and D3 south"]
    assert game.refuses("admit obese patient", "park at D3 east and D3 west") == "streets"
    assert game.refuses("admit obese patient", "park at D3 east") == "streets"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["obese", "white", "yellow", "red"], ["obese", "white", "yellow"]),
        (["obese", ".", ".", "."], ["obese", None, None]),
        (["white", "obese"], ["white", "obese"]),  # never sent away
    ],
)
def test_admin_moves_them_one_space_right(before, after):
    assert GAME.plays(notepad={"psychiatry": before}).row("psychiatry") == after


@pytest.mark.parametrize(("called", "rows"), [(2, 2), (3, 1), (4, 0)])
def test_admin_refills_the_rows_from_four_for_each_player(called, rows):
    played = GAME.plays(so_far={"obese patients called": called})
    assert [played.row(s) for s in ("psychiatry", "cardiology")].count(["obese", None, None, None]) == rows


def test_those_on_the_table_count_against_the_four():
    played = GAME.plays(people={"A1": "3 obese patients"})
    assert (played.row("psychiatry")[:1], played.row("cardiology")) == (["obese"], [])


def test_every_step_takes_2():
    assert WARD.plays("move obese patient to B1.2", people=WAITING).time == 8


@pytest.mark.parametrize(("stop", "time"), [("conveyor", 8), ("2 conveyors", 4)])
def test_one_double_conveyor_opens_the_whole_network(stop, time):
    tiles = {
        "B1": "treatment room, conveyor",
        "B1.2": "treatment room, conveyor",
        "C1": f"supply room, {stop}",
    }
    assert WARD.plays("move obese patient to B1.2", tiles=tiles, people=WAITING).time == time


def test_a_module_takes_two_conveyors_but_not_three():
    game = GAME.but(step="actions", tiles={"A1": "psychiatry hub, conveyor"})
    assert game.plays("build conveyor in A1").cost == 2
    assert game.refuses("build conveyor in A1", "build conveyor in A1") == "one-fitting"


def test_no_stretcher_takes_one():
    people = WAITING | {"outside": "stretcher team"}
    game = WARD.but("stretcher bearers", people=people, rules={"stretcher-patients": "anyone"})
    assert game.refuses("move obese patient to B1.2 by stretcher") == "stretcher.carry"


def test_they_wait_in_a_hub_only_until_a_bariatric_room_works():
    assert GAME.plays("move obese patient to A1", people=WAITING).time == 2
    assert WARD.refuses("move obese patient to A1", people=WAITING) == "no-seat"
    assert (
        WARD.refuses("move obese patient to B1", people=WAITING)
        == "capacity.treatment-room.bariatric.obese-patient"
    )


@pytest.mark.parametrize("crowd", ["2 obese patients", "obese patient, nurse", "obese patient, white doctor"])
def test_the_room_holds_one_obese_patient_and_the_surgeon_only(crowd):
    assert WARD.refuses(people={"B1.2": crowd}).startswith("capacity")


def test_the_surgeon_cures_one_for_20_and_the_suv_leaves():
    game = WARD.but(people={"B1.2": "obese patient, bariatric surgeon"})
    played = game.plays()
    assert (played.income, played.treated, played.popularity, played.expenses) == (20, 1, 0, 8 + 2)
    assert [" and " in car for car in played.cars] == [False]
    assert (
        game.but("satellite tv")
        .plays(tiles={"B1.4": "dish"}, expansions=["obesity", "satellite tv", "floor 4"])
        .income
        == 23
    )


def test_each_untreated_one_in_the_clinic_costs_1_and_earns_3_every_round():
    game = GAME.but(people={"A1": "2 obese patients"} | WAITING)
    played = game.plays()
    assert (played.expenses, played.popularity, played.score) == (3 + 2, 6, 6 + 2)
    assert game.plays("round 2").popularity == 12


def test_the_surgeon_can_be_sent_back_in_place_of_his_wage():
    played = WARD.plays("dismiss bariatric surgeon", people={"B1.2": "obese patient, bariatric surgeon"})
    assert (played.income, played.expenses, played.at("B1.2"), played.cars) == (20, 8, [], [])


def test_the_best_income_cures_and_the_best_popularity_does_not():
    game = WARD.but(people={"B1.2": "obese patient, bariatric surgeon"}, rules={"price.popularity": 6})
    assert game.best("income").income == 20
    assert game.best("popularity").popularity == 3  # a cure leaves $12 at most, which buys 2


def test_the_surgeon_may_wait_in_a_hub_and_does_not_tire():
    played = GAME.plays(people={"outside": "bariatric surgeon"})
    assert (played.at("A1"), played.time) == (["bariatric surgeon"], 1)


def test_he_treats_no_ordinary_patient():
    game = GAME.but("medical scanner", tiles={"A1": "psychiatry hub, scanner"})
    assert game.plays(people={"A1": "bariatric surgeon, white patient"}).income == 0
    assert game.refuses(people={"B1": "bariatric surgeon, white patient"}) == "capacity"


def test_those_whom_rivals_have_admitted_count_against_the_supply():
    played = GAME.plays(players=2, rivals={"obese patients called": 7})
    assert (played.row("psychiatry")[:1], played.row("cardiology")) == (["obese"], [])


def test_two_in_one_row_both_move_up():
    played = GAME.plays(notepad={"psychiatry": ["obese", "obese", ".", "."]})
    assert played.row("psychiatry") == ["obese", "obese", None]


def test_unlisted_suvs_are_fitted_in_wherever_they_can_be():
    # Modules take every street but the two on the rim at D3. With a lot there, two SUVs fit.
    full = {
        f"{c}{r}": ("supply room", "treatment room")[(i + r) % 2]
        for i, c in enumerate("ABCD")
        for r in (1, 2, 3)
    }
    game = GAME.but(players=4, clinic=full | {"A1": "psychiatry hub", "D3": "parking"}, entrances=[])
    assert game.plays(people={"A1": "2 obese patients"}).cars == ["D3 and D3", "D3 east and D3 south"]
    assert game.refuses(people={"A1": "3 obese patients"}) == "a-car-each"
