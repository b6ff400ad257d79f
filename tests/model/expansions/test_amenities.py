import pytest
from tabletop import Tabletop

import clinic_solver

GAME = Tabletop("amenities")
LUNCH = "move nurse to cafeteria"


@pytest.mark.parametrize(("nurses", "out", "back"), [(1, 2, 1), (3, 4, 1), (4, 6, 2)])
def test_a_break_takes_1_each_and_1_a_group_of_three_each_way(nurses, out, back):
    played = GAME.plays(f"move {nurses} nurses to cafeteria", people={"B1": f"{nurses} nurses"})
    spent = [
        sum(e.amount for e in played.result.ledger if (e.account, e.step) == ("time", s))
        for s in ("move", "admin")
    ]
    assert (spent, played.at("outside")) == ([out, back], ["nurse"] * nurses)


def test_doctors_nurses_and_orderlies_share_a_group_but_not_across_amenities():
    people = {"A1": "white doctor, nurse", "C1": "orderly"}
    others = [LUNCH, "move orderly to cafeteria"]
    assert GAME.plays("move doctor to cafeteria", *others, people=people).time == 3 + 1 + 1
    assert GAME.plays("move doctor to dormitory", *others, people=people).time == 3 + 2 + 1


def test_patients_and_other_staff_take_no_break():
    game = GAME.but("secretaries", people={"A1": "secretary", "B1": "white patient"})
    assert game.refuses("move secretary to cafeteria") == "amenities.break"
    assert game.refuses("move patient to cafeteria") == "amenities.break"


def test_a_helipad_is_no_way_out():
    assert (
        GAME.refuses(LUNCH, tiles={"B1.1": "helipad"}, entrances=[], people={"B1": "nurse"})
        == "amenities.break"
    )


def test_a_new_hire_takes_no_break():
    assert GAME.refuses("hire nurse", LUNCH, step="actions") == "amenities.break"


def test_of_two_nurses_outside_only_the_old_hand_takes_a_break():
    game = GAME.but(step="actions", people={"outside": "nurse"})
    assert game.plays("hire nurse", LUNCH).by("amenities.meal") == 6
    assert game.refuses("hire nurse", LUNCH, LUNCH) == "amenities.break"


def test_staff_typed_outside_at_move_are_new_unless_the_file_shows_otherwise():
    game = GAME.but(people={"outside": "nurse"})
    assert game.refuses(LUNCH) == "amenities.break"
    assert any("not just hired" in note for note in game.plays().result.notes)
    assert game.refuses(LUNCH, done=["hire", "build", "admit"]) == "amenities.break"
    assert game.plays(LUNCH, not_just_hired=["nurse"]).by("amenities.meal") == 6
    assert game.plays(LUNCH, done=["build", "build", "admit"]).by("amenities.meal") == 6


def test_the_nurse_from_emergency_staffing_must_come_in():
    assert (
        GAME.but("events").refuses(LUNCH, step="actions", events={1: "emergency staffing"})
        == "amenities.break"
    )


def test_a_meal_pays_6_into_savings_and_wages_are_still_due():
    played = GAME.plays(LUNCH, people={"A1": "nurse"})
    assert (played.income, played.money) == (0, 15 - 3 - 1 + 6)
    assert GAME.refuses(LUNCH, "buy 1 popularity", people={"A1": "nurse"}) == "price.popularity"


def test_a_meal_comes_too_late_to_pay_expenses():
    played = GAME.plays(LUNCH, money=0, people={"A1": "nurse"})
    assert (played.popularity, played.money) == (-4, 6)


def test_an_orderly_on_a_break_saves_nothing():
    assert GAME.plays(people={"C1": "orderly"}).expenses == 1
    assert GAME.plays("move orderly to cafeteria", people={"C1": "orderly"}).expenses == 1 + 3


def test_a_doctor_keeps_their_level_in_the_cafeteria():
    assert GAME.plays("move doctor to cafeteria", people={"A1": "orange doctor"}).at("outside") == [
        "orange doctor"
    ]


@pytest.mark.parametrize(("before", "after"), [("white", "yellow"), ("orange", "red"), ("red", "red")])
def test_a_doctor_rises_in_the_dormitory_and_may_stay_there(before, after):
    played = GAME.plays("move doctor to dormitory", people={"A1": f"{before} doctor"})
    assert (played.at("dormitory"), played.by("amenities.meal")) == ([f"{after} doctor"], 0)


@pytest.mark.parametrize(("woken", "time"), [(1, 1), (3, 1), (4, 2)])
def test_doctors_leave_the_dormitory_in_groups_of_three(woken, time):
    played = GAME.plays(f"wake {woken} doctors", people={"dormitory": "4 white doctors"})
    assert (played.at("outside"), played.time) == (["yellow doctor"] * woken, time)


def test_sleepers_leave_only_in_admin():
    game = GAME.but(people={"dormitory": "white doctor"})
    assert game.refuses("move doctor to A1") == "open-ground"
    assert game.refuses("wake 2 doctors") == "amenities.break"


def test_only_doctors_go_to_the_dormitory():
    assert GAME.refuses("move nurse to dormitory", people={"A1": "nurse"}) == "dormitory"


def test_staff_back_from_a_break_come_in_or_go_again():
    game = GAME.but(people={"A1": "nurse"})
    assert game.plays(LUNCH, "round 2").at("A1") == ["nurse"]
    assert game.plays(LUNCH, "round 2", LUNCH, "round 3", LUNCH).by("amenities.meal") == 18


def test_the_best_play_sends_only_the_idle_to_lunch():
    people = {"B1": "yellow doctor, orange patient, 2 nurses", "C1": "orderly"}
    best = GAME.best("money", "-time", people=people)
    # One nurse treats. The other eats, and so does the orderly: $6 beats the $3 saved.
    assert (best.money, best.time) == (15 + 20 - 5 - 3 + 12, 2 + 1 + 1)


def test_the_best_score_rests_a_doctor():
    # Orange drops to yellow (3) in the clinic, or rises to red (5) in the dormitory for 2 time.
    best = GAME.best("score", people={"A1": "orange doctor"})
    assert (best.at("dormitory"), best.score) == (["red doctor"], 2 + 5)


def test_the_way_back_is_counted_for_the_cafeteria_alone():
    people = {"A1": "4 nurses"}
    played = GAME.plays("move 4 nurses to cafeteria", people=people, rules={"break-time": "per-group"})
    assert played.time == 2 * 2 + 2
    assert [e.text for e in played.result.ledger if e.account == "time"] == [
        "groups to the cafeteria",
        "groups back from the cafeteria",
    ]


def test_the_route_to_a_break_includes_its_group():
    scenario = GAME.load(people={"A1": "nurse"})
    assert clinic_solver.route(scenario, "nurse", "A1", "cafeteria").values["time"] == 2
