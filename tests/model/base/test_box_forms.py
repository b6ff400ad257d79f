"""A box in any form, and the base game's other readings. The standard clinic's upkeep is $3."""

import pytest
from tabletop import Tabletop

import clinic_solver

TABLE = Tabletop()
BUILDING = TABLE.but(step="actions", money=50)
UPSTAIRS = {"A1.1": "treatment room", "A2": "supply room", "A2.1": "laboratory"}
TOWER = {"B2": "triage", "B2.1": "treatment room", "B1.1": "cardiology hub", "B2.2": "supply room"}


@pytest.mark.parametrize(
    ("rules", "build", "price"),
    [
        ({"price.supply-room": 1}, "supply room at A1.1", 2),
        ({"price.supply-room": 1}, "treatment room at A2", 2),
        ({"price.module": 9, "price.hub": 4}, "cardiology hub at B1.1", 5),
        ({"price.hub": 4, "price.cardiology-hub": 7}, "cardiology hub at D3", 7),
        ({"price.special": [5, 8]}, "laboratory at B1.1", 8),
        ({"price.module": [1, 3, 6, 10]}, "supply room at A1.1", 3),
        ({"price.module": [1, 3, 6, 10], "price.supply-room": 6}, "supply room at A1.1", 7),
        ({"price.module": [4]}, "supply room at A1.1", 4),
        ({"price.helipad": [0, 3, 7]}, "helipad at A1.1", 3),
        ({"price.conveyor": 3, "price.module": 9}, "conveyor at A1", 3),
    ],
)
def test_the_narrowest_price_counts(rules, build, price):
    assert BUILDING.plays(f"build {build}", rules=rules).cost == price


def test_a_dish_follows_the_helipad_unless_it_has_a_price():
    table, dish = BUILDING.but("satellite tv"), "build satellite dish at B1.1"
    assert table.plays(dish, rules={"price.helipad": 4}).cost == 4
    assert table.plays(dish, rules={"price.helipad": 4, "price.satellite-dish": 1}).cost == 1


@pytest.mark.parametrize(
    ("rules", "upkeep"),
    [
        ({"upkeep.module": 2}, 1 + 5 * 2),  # a hub has a setting of its own
        ({"upkeep.supply-room": 0}, 4),
        ({"upkeep.module": [1, 3]}, 1 + 3 + 2 * 3),
        ({"upkeep.special": 4, "upkeep.laboratory": 2}, 7),
        ({"upkeep.entrance": 2}, 8),
    ],
)
def test_upkeep_by_kind_and_floor(rules, upkeep):
    assert TABLE.plays(tiles=UPSTAIRS, rules=rules).expenses == upkeep


@pytest.mark.parametrize(
    ("rules", "score"),
    [
        ({}, 2 + 3),
        ({"score.treatment-room": [1, 6]}, 7),
        ({"score.hub": 2}, 5 + 2 * 2),
        ({"score.hub": [1, 5], "score.psychiatry-hub": 3}, 5 + 3 + 5),
        ({"score.module": 1}, 5 + 5),  # beside the two treatment rooms
        ({"score.entrance": 4}, 9),
    ],
)
def test_scores_by_kind_and_floor(rules, score):
    assert TABLE.plays(tiles=TOWER, rules=rules).layout_score == score


def test_a_module_scores_only_if_it_works():
    rules = {"score.operating-room": 6}
    assert TABLE.plays(tiles={"A2": "operating room"}, rules=rules).layout_score == 2 + 6
    assert TABLE.plays(tiles={"C2": "operating room"}, rules=rules).layout_score == 2


@pytest.mark.parametrize(
    ("time", "lost"), [(1, 0), (2, 1), (8, 2), (9, 3), (14, 4), (18, 4), (19, 5), (24, 6)]
)
def test_each_mark_of_the_time_track_costs_one(time, lost):
    played = TABLE.plays(time=time, rules={"time-track": [2, 5, 9, 14], "time-per-popularity": 1})
    assert played.by("time-track", "score") == -lost
    assert played.score == 2 - lost


def test_the_last_admin_may_be_skipped():
    table = TABLE.but(people={"A1": ["red doctor"], "pre-admissions": ["red psychiatry patient"]})
    skipped = {"last-admin": "skipped"}
    assert table.plays(round=6).score == 2 + 4 - 5  # an orange doctor, and a death
    last = table.plays(round=6, rules=skipped)
    assert (last.deaths, last.at("A1"), last.score) == (0, ["red doctor"], 2 + 5 - 5)
    assert table.plays(round=5, rules=skipped).deaths == 1
    assert table.but("round vii").plays(round=6, rules=skipped).deaths == 1
    assert table.plays("next", "next", round=6, rules=skipped).at("A1") == ["red doctor"]


def test_a_penalty_may_have_its_minus_sign():
    people = {"pre-admissions": ["white psychiatry patient"]}
    assert TABLE.plays(people=people, rules={"penalty.yellow-patient": -3}).score == 2 - 3


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({"price.module": -1}, "no value"),
        ({"price.module": "1, 3, 6"}, "in brackets"),
        ({"wage.nurse": [1, 2]}, "one value"),
        ({"time-per-popularity": [2, 5]}, "time-track"),
        ({"time-track": [2, 2]}, "must rise"),
        ({"time-track": [0, 3]}, "no value"),
        ({"score.hub": [1] * 6}, "1 to 5 values"),
        ({"price.suply-room": 1}, "'price.supply-room'"),
        ({"price.utility-work": 1}, "unknown setting"),
    ],
)
def test_what_is_no_value_is_refused(rules, said):
    assert said in TABLE.cannot_read(rules=rules)


def test_a_saved_file_keeps_its_lists(tmp_path):
    played = TABLE.plays(tiles=TOWER, time=6, rules={"score.treatment-room": [1, 6], "time-track": [2, 5]})
    played.result.save(tmp_path / "saved.yaml")
    assert clinic_solver.check(tmp_path / "saved.yaml").values["score"] == 7 - 2


def test_treating_may_be_compulsory():
    table = TABLE.but(step="business", rules={"care.optional": "no"})
    pairs = {"B1": ["2 white doctors", "2 white patients"]}
    assert table.refuses("treat nobody", people=pairs) == "care.optional"
    assert table.refuses("treat white patient in B1", people=pairs) == "care.optional"
    assert table.plays(people=pairs).treated == 2
    assert table.plays("treat nobody", people={"B1": ["white doctor", "red patient"]}).treated == 0
    assert table.best("-treated", people=pairs).treated == 2
    with_an_elder = {"B1": ["nurse", "elder", "red patient"]}  # who is treated only when alone
    assert table.but("hospice").plays(people=with_an_elder).treated == 0


def test_a_room_may_need_its_supply_room_first():
    table, room, supply = (
        BUILDING.but(rules={"build.supply-first": "yes"}),
        "treatment room at A2",
        "supply at A3",
    )
    assert table.refuses(f"build {room}", f"build {supply}") == "build.supply-first"
    assert table.plays(f"build {supply}", f"build {room}").working_rooms == 2


def test_a_garden_may_stop_a_building():
    table = BUILDING.but(tiles={"D1": "garden"}, rules={"build.beside-gardens": "forbidden"})
    assert table.refuses("build supply room at A1.1") == "build.beside-gardens"
    assert table.plays("build supply room at D2", "build conveyor at A1").cost == 4


def test_the_laboratory_may_pay_only_for_a_rise():
    table = TABLE.but(tiles={"A2": "laboratory"}, rules={"laboratory.red-doctor": "earns-nothing"})
    assert table.plays(people={"A2": ["red doctor"]}).popularity == 0
    assert table.plays(people={"A2": ["orange doctor"]}).popularity == 1


def test_a_building_may_need_a_treatment_room():
    table = TABLE.but(tiles={"A3": "cardiology hub", "B3": "operating room"})
    assert table.plays().layout_score == 2 + 8
    assert table.plays(rules={"building-needs": "treatment-room"}).layout_score == 2


def test_only_modules_may_be_crossable():
    table = TABLE.but(tiles={"A3": "cardiology hub"}, people={"A1": ["nurse"]})
    assert table.plays("move nurse to A3").time == 2
    assert table.refuses("move nurse to A3", rules={"open-ground": "modules-only"}) == "open-ground"
