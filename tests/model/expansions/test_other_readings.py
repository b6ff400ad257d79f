"""The code that only a reading other than the default reaches."""

import pytest
from tabletop import Tabletop

FIRE = Tabletop("events", step="actions", events={1: "arson"})
MORGUE = Tabletop("morgue").but(tiles={"C2": "morgue"}, people={"B1": "2 red patients"})


@pytest.mark.parametrize(("patients", "deaths"), [("0 white patients", 0), ("2 white patients", 2)])
def test_a_flat_arson_penalty_is_5_however_many_die(patients, deaths):
    played = FIRE.plays(people={"B1": patients}, rules={"arson-penalty": "flat"})
    assert (played.popularity, played.deaths, played.cars) == (-5, deaths, [])


def test_a_collapse_takes_the_whole_stack_and_whoever_is_in_it():
    tiles = {"B1.1": "cardiology hub", "B1.2": "helipad"}
    played = FIRE.plays(tiles=tiles, people={"B1.1": "nurse"}, rules={"arson-above": "collapse"})
    assert ([played.tile(space) for space in tiles], played.at("A1")) == ([None, None], ["nurse"])


def test_with_no_street_free_emergency_staffing_brings_nobody():
    played = FIRE.plays(events={1: "emergency staffing"}, people={"A1": "21 nurses"})
    assert (len(played.at("A1")), "events.staffing-parking" in played.result.assumptions) == (21, True)


def test_an_optional_morgue_may_be_declined_to_free_a_car():
    game, decline = MORGUE.but(rules={"morgue-use": "optional"}), "keep red patient out of morgue"
    played = game.plays(decline)
    assert (played.bodies, played.popularity, len(played.cars)) == (1, -5, 1)
    assert game.refuses(decline, decline, decline) == "morgue-use"
    assert MORGUE.refuses(decline) == "morgue-use"


def test_a_morgue_for_any_death_takes_an_elder_who_leaves_no_car():
    game = MORGUE.but(
        "events", "hospice", step="actions", events={1: "arson"}, rules={"morgue-deaths": "any"}
    )
    played = game.plays(people={"B1": "elder, red patient", "hospice": "3 elders"})
    assert (played.bodies, played.popularity, len(played.cars)) == (2, 0, 1)
    assert played.score == -5  # two spaces are left for the three in the hospice


def test_an_elder_can_be_read_as_alone_once_the_roommate_is_cured():
    game = Tabletop("hospice", rules={"elder-roommate": "in-turn"})
    assert game.plays(people={"B1": "elder, nurse, white patient, white doctor"}).income == 18
    assert game.plays(people={"B1": "2 elders, 2 nurses"}).income == 0


def test_one_capsule_a_room_and_capsules_that_expire():
    game = Tabletop("pharmacy", rules={"capsules-in-a-room": "one", "unspent-capsule": "expires"})
    played = game.plays(people={"B1": "2 white capsules, 2 white patients, 2 nurses"})
    assert (played.income, played.at("B1")) == (8, ["nurse", "nurse", "yellow psychiatry patient"])


def test_an_obese_patient_can_be_read_as_earning_popularity_once():
    game = Tabletop("obesity institute", rules={"obese-popularity": "once"})
    played = game.plays("round 3", people={"A1": "obese patient"})
    assert (played.popularity, played.expenses) == (3, 3 * 4)


def test_a_pill_can_send_its_patient_home_and_the_penalty_can_count_the_shared_stock():
    game = Tabletop("gynecologists", players=2, rules={"pill-patient": "goes-home", "pill-penalty": "shared"})
    played = game.plays(
        tiles={"B2": "supply room"}, people={"B1": "gynecologist, red patient"}, rivals={"pills sold": 2}
    )
    assert (played.at("B1"), len(played.cars), played.score) == (["gynecologist"], 1, 2 - (8 - 2 - 1))


def test_an_admitted_star_can_be_read_as_costing_5_too():
    game = Tabletop("cosmetic surgery", rules={"star-left-inside": "penalty"})
    assert game.plays(people={"outside": "red star", "vip": "white star"}).score == 2 - 10


def test_a_baby_can_be_read_as_not_using_up_the_draw():
    game = Tabletop("pediatrics", rules={"baby-draw": "redraw"}, step="actions")
    played = game.plays("action build", "admit psychiatry patient", deal={"patients": ["baby", "white"]})
    assert played.at("pre-admissions") == ["yellow psychiatry patient"]
