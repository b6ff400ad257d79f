import pytest
from tabletop import Tabletop

GAME = Tabletop("stretcher bearers")
WAITING = {"outside": "stretcher team", "pre-admissions": "2 white psychiatry patients"}
CARRY = "move white patient to B1 by stretcher"


@pytest.mark.parametrize(
    ("entrance", "walk", "carried"),
    [("A1 west", 2, 0), ("D1 east", 3, 1), ("D3 east", 5, 1)],
)
def test_a_carried_trip_takes_a_third_rounded_down(entrance, walk, carried):
    game = GAME.but(entrances=[entrance], people=WAITING)
    assert (game.plays("move white patient to B1").time, game.plays(CARRY).time) == (walk, carried)


def test_a_trip_of_six_takes_two():
    game = GAME.but(entrances=["D3 east"], people=WAITING)
    assert game.plays(f"{CARRY} via A1").time == 7 // 3  # 6 to A1, and 1 back
    assert game.plays(f"{CARRY} via A1", rules={"stretcher.divisor": 2}).time == 3


def test_each_trip_is_rounded_by_itself():
    people = WAITING | {"outside": "2 stretcher teams"}
    assert GAME.plays("move 2 white patients to B1 by stretcher", people=people).time == 0  # not 4 // 3


def test_a_team_carries_one_patient_a_round():
    assert GAME.refuses(CARRY, CARRY, people=WAITING) == "move.once"


def test_a_team_never_comes_in_alone():
    assert GAME.refuses("move stretcher team to A1", people=WAITING) == "stretcher.carry"
    assert GAME.plays(people=WAITING).play == []


def test_no_team_no_stretcher():
    assert GAME.refuses(CARRY, people={"pre-admissions": "white psychiatry patient"}) == "stretcher.carry"


def test_only_a_patient_from_pre_admissions_is_carried():
    game = GAME.but("hospice", tiles={"A2": "treatment room", "A3": "supply room"})
    people = {"outside": "stretcher team, nurse", "A2": "white patient", "hospice": "elder"}
    for who in ("white patient", "nurse", "elder"):
        assert game.refuses(f"move {who} to B1 by stretcher", people=people) in (
            "stretcher.carry",
            "stretcher-patients",
        )


def test_a_team_takes_up_no_room_and_is_back_outside_after_admin_for_free():
    people = WAITING | {"B1": "2 red doctors, white patient"}
    played = GAME.plays(CARRY, people=people)
    assert (played.at("outside"), played.time) == (["stretcher team"], 0)


def test_a_team_carries_again_next_round():
    assert (
        GAME.plays(
            CARRY, "round 2", "move yellow patient from pre-admissions to B1 by stretcher", people=WAITING
        ).time
        == 0
    )


def test_a_team_may_use_the_helipad_and_conveyors():
    tiles = {"B1": "treatment room, conveyor", "D1": "treatment room, conveyor", "D1.1": "helipad"}
    game = GAME.but(tiles=tiles, entrances=[], people=WAITING, rules={"stretcher.divisor": 1})
    assert game.plays(CARRY).time == 1


def test_a_team_has_one_car_a_wage_of_1_and_scores_2():
    played = GAME.plays("hire stretcher team", step="actions")
    assert (played.by("price.stretcher-team"), played.by("wage.stretcher-team")) == (-2, -1)
    assert (len(played.cars), played.by("score.stretcher-team", "score")) == (1, 2)


def test_there_are_two_teams_for_each_player():
    game = GAME.but(step="actions", people={"outside": "2 stretcher teams"})
    assert game.refuses("hire stretcher team") == "stock.stretcher-team"
    assert len(game.plays("hire stretcher team", players=2).at("outside")) == 3


def test_the_best_play_gives_the_stretcher_to_the_longer_trip():
    far = {
        "D3": "cardiology hub",
        "D2": "treatment room",
        "C2": "garden",
        "D1": "supply room",
        "C1": None,
        "B2": "supply room",
    }
    people = {
        "outside": "stretcher team",
        "pre-admissions": "white psychiatry patient, white cardiology patient",
        "B1": "white doctor",
        "D2": "white doctor",
    }
    best = GAME.best("income", "-time", tiles=far, people=people)
    # B1 is 2 away and D2 is 5: 2 + 5 // 3 beats 2 // 3 + 5. The garden adds $2 at D2.
    assert (best.income, best.time) == (18, 3)
    assert "move white cardiology patient from pre-admissions to D2 by stretcher" in best.play


def test_the_team_leaves_the_room_in_admin():
    assert GAME.plays(CARRY, people=WAITING).at("B1") == ["yellow psychiatry patient"]


def test_if_anyone_may_ride_that_is_an_elder_but_never_staff():
    game = GAME.but("hospice", rules={"stretcher-patients": "anyone"})
    people = {"outside": "stretcher team, nurse", "hospice": "elder"}
    assert game.plays("carry elder to B1", people=people).time == 2 // 3 + 1  # and the nurse comes in
    assert game.refuses("carry nurse to B1", people=people) == "stretcher.carry"


def test_a_team_that_is_already_inside_carries_nobody():
    assert GAME.refuses(CARRY, people=WAITING | {"outside": [], "A1": "stretcher team"}) == "stretcher.carry"
