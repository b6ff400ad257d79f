"""Sentences of the rulebooks that are easy to miss, and the other readings of those that are open."""

import pytest
from tabletop import Tabletop

import clinic_solver

COFFEE = Tabletop("coffeemaker", people={"outside": "nurse"}).but(
    tiles={"A1": "psychiatry hub, coffeemaker", "B1": "treatment room, coffeemaker"}
)
RESTROOM = Tabletop("inside the clinic").but(tiles={"B2": "restroom"})
ONE_HOST = RESTROOM.but(people={"B2": "off-duty secretary, nurse, white doctor"})
STACK = {"A1.1": "pillar", "B1.1": "pillar", "A1.2": "cardiology hub", "B1.2": "operating room"}


@pytest.mark.parametrize(
    ("ending", "time"),
    [("", 0), (" without coffee", 2), (" without coffee at B1", 1), (" via A1 without coffee at A1", 1)],
)
def test_each_coffee_can_be_declined(ending, time):
    played = COFFEE.plays(f"move nurse to B1{ending}")
    assert played.time == COFFEE.plays(*played.play).time == time


def test_a_stretcher_team_that_declines_coffee_still_divides_the_whole_trip():
    people = {"outside": "stretcher team", "pre-admissions": "white psychiatry patient"}
    game = COFFEE.but("stretcher bearers", people=people, entrances=["D1 east"])
    assert game.plays("move patient to B1 by stretcher").time == 2 // 3
    assert game.plays("move patient to B1 by stretcher without coffee").time == 3 // 3


def test_an_extinguisher_cannot_be_declined():
    game = COFFEE.but("fire extinguishers", tiles={"A1": "psychiatry hub, extinguisher"})
    assert game.refuses("move nurse to A1 without extinguisher") == "price.fire-extinguisher"


def test_one_chart_serves_the_university_and_the_dormitory():
    game = Tabletop("amenities", step="admin", rules={"amenities.rest": 2}, university=["white", "white"])
    played = game.plays(people={"dormitory": "white doctor"})
    assert (played.pile("university"), played.at("dormitory")) == (["orange doctor"] * 2, ["orange doctor"])


def test_the_bonus_secretary_is_not_one_of_those_for_hire():
    game, play = Tabletop("secretaries").new_game(), ["take secretary bonus", "hire secretary", "action hire"]
    assert game.plays(*play, "hire secretary").by("wage.secretary") == -3
    assert game.refuses(*play, "hire secretary", "round 2", "hire secretary") == "stock.secretary"


@pytest.mark.parametrize(("goes", "stays"), [("nurse", "white doctor"), ("white doctor", "nurse")])
def test_of_two_guests_with_one_host_the_player_says_which_goes_back(goes, stays):
    played = ONE_HOST.plays(f"return {goes} to A1")
    assert (played.at("A1"), played.at("B2")) == ([goes], sorted([stays, "off-duty secretary"]))


def test_only_as_many_guests_go_back_as_had_an_encounter():
    assert ONE_HOST.refuses("return nurse to A1", "return doctor to A1") == "inside.return"
    assert len(ONE_HOST.plays().at("B2")) == 2
    twins = RESTROOM.but(people={"B2": "off-duty doctor, 2 white patients"})
    assert twins.refuses("return 2 patients to B1") == "inside.return"
    assert twins.plays().at("B1") == ["yellow psychiatry patient"]


def test_both_guests_go_back_when_each_had_a_host():
    played = RESTROOM.plays(people={"B2": "off-duty doctor, off-duty secretary, nurse, white patient"})
    assert played.at("B2") == ["off-duty doctor", "off-duty secretary"]


def test_the_search_gets_no_free_return_for_a_spare_guest():
    tiles = {"D3": "psychiatry hub", "D2": "treatment room", "D2.1": "supply room"}
    game = RESTROOM.but(tiles=tiles, people={"B2": "off-duty doctor", "B1": "2 white patients"})
    result = clinic_solver.solve(game.load(require=['count("patient", at="D2") == 2'], minimize="time"))
    assert (result.status, result.values["time"]) == ("optimal", 2 + 3)  # one encounter, and one walk


@pytest.mark.parametrize(("reading", "left"), [("before-returns", []), ("after-returns", ["orange"])])
def test_the_virus_strikes_the_notepad_before_or_after_it_returns_a_patient(reading, left):
    game = Tabletop("virus", step="admin", virus=["psychiatry"], notepad={"psychiatry": ["white", "orange"]})
    assert game.plays(rules={"virus-on-the-notepad": reading}).row("psychiatry") == left


@pytest.mark.parametrize(("reading", "babies"), [("none", []), ("for-a-baby", ["baby"])])
def test_a_full_row_can_be_read_as_drawing_for_a_baby(reading, babies):
    full = {"psychiatry": ["white"] * 4, "cardiology": ["white"] * 4}
    game = Tabletop("pediatrics", step="actions", done=["build", "build"], notepad=full)
    played = game.plays(deal={"patients": ["baby", "baby"]}, rules={"full-row-draw": reading})
    assert played.row("pediatrics") == babies  # of the two, Admin has sent one back


def test_women_can_be_read_as_displacing_the_rightmost_doctors():
    game = Tabletop(
        "obstetrics", step="admin", university=["yellow", "white"], rules={"spaces-for-women": "any"}
    )
    played = game.plays("invite 1 pregnant woman")
    assert played.pile("university") == ["orange doctor", "pregnant woman"]
    assert played.pile("doctors")[-1] == "white doctor"


@pytest.mark.parametrize(("reading", "points"), [("split", 8), ("join", 0)])
def test_modules_on_pillars_are_a_second_building_or_part_of_the_first(reading, points):
    played = Tabletop("pillars", step="end").plays(tiles=STACK, rules={"pillars-in-buildings": reading})
    assert played.by("score.building", "score") == points


def test_a_pillar_that_joins_buildings_may_not_bring_two_hubs_together():
    game = Tabletop("pillars", step="actions").but(tiles={"A3": "cardiology hub"})
    assert game.plays("build pillar at A2").tile("A2") == "pillar"
    assert game.refuses("build pillar at A2", rules={"pillars-in-buildings": "join"}) == "one-hub"


def test_an_obese_patient_can_be_read_as_the_scanners_one_patient():
    people = {"pre-admissions": "2 obese psychiatry patients, white psychiatry patient"}
    game = Tabletop("scanner", "obesity", people=people).but(tiles={"A1": "psychiatry hub, scanner"})
    play = ["move obese patient to A1", "move white patient to A1"]
    assert len(game.plays(*play).at("A1")) == 2
    counted = game.but(rules={"obese-at-a-scanner": "as-its-patient"})
    assert counted.plays(play[0]).popularity == 3
    assert counted.refuses(*play) == counted.refuses(play[0], play[0]) == "capacity.scanner.patient"


def test_an_icu_that_may_be_built_second_still_keeps_later_specials_away():
    game = Tabletop("icu", "new special modules", step="actions", rules={"icu.neighbours": "if-built-second"})
    assert game.refuses("build finance at A3", tiles={"A2": "icu"}) == "specials.apart"
    assert game.plays(tiles={"A2": "icu", "A3": "finance"}).tile("A2") == "icu"


def test_a_seventh_event_is_dealt_if_the_boards_are_extended():
    game = Tabletop("round vii", "events", rules={"round-vii.gaps": "extend"}).new_game()
    assert len(game.plays().position.tracks["events"]) == 7


def test_a_nurse_who_came_without_a_car_is_remembered():
    game = Tabletop("events", step="actions", rules={"events.staffing-parking": "comes-anyway"})
    played = game.plays(events={1: "emergency staffing"}, people={"A1": "21 nurses"})
    assert (len(played.at("A1")), len(played.cars)) == (22, 21)
    full = {"A1": "22 nurses"}  # the board has 21 free streets
    assert len(game.plays(people=full, so_far={"nurses without cars": 1}).cars) == 21
