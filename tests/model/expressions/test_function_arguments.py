"""The functions of expressions: their defaults, the ends of their ranges, and what they refuse."""

import pytest
from support import checked

from clinic_solver import ScenarioError
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.declarations.functions import typed
from clinic_solver.model.expressions.functions import caller
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.state.position import Game

# B1 is 2 from outside, and nothing leads to the tower's top at D3.2.
TABLE = """
expansions: [pillars]
clinic:
  A1: psychiatry hub
  B1: treatment room
  C1: supply room, conveyor
  B2: garden
  A3: treatment room
  D3: supply room
  D3.1: pillar
  D3.2: cardiology hub
entrances: [A1 west]
people: {A1: [2 nurse], D3.2: [red doctor], pre-admissions: [white psychiatry patient]}
notepad: {psychiatry: [red, white], cardiology: [red]}
"""


def expecting(expression, table=""):
    return checked(f"{table}expect:\n- |\n  {expression}\n")


@pytest.mark.parametrize(
    "expression",
    [
        "step_time() == 1 and step_time(coffee=true) == 0 and step_time(extinguisher=true) == 2",
        'entrance_time() == 0 and entrance_time("elder") == 2',
        "trip_time(3) == 3 and trip_time(3, slow=true) == 6 and trip_time(0) == 0",
        "trip_time(3, slow=true, stretcher=true) == 6",  # no stretcher takes an elder
        "fee(white) == 8 and fee(9) == 32 and fee(-1) == 8 and fee(red, extinguishers=1) == 35",
        'nurses_needed(white, red, "resuscitation") == 3',
        'nurses_needed(white, red, "resuscitation", second_doctor=orange) == 1',
        "running_costs(2, 3) == 5 and running_costs(2, 3, dirty_restrooms=1) == 10",
        'wage("doctor") == 1 and wage("doctor", red) == 4 and wage("yellow doctor", red) == 2',
        'wage("patient") == 0 and upkeep("entrance") == 0 and upkeep("hub") == 1',
        'price("hub") == 2 and price("hub", 3) == 5 and price("helipad", 3) == 5',
        'in_bag("patient") == 9 and in_bag("patient", red, players=9) == 6',
        'in_bag("patient", players=0) == 9',
        "popularity_price() == 3 and popularity_price(finance=true) == 2",
        "popularity_price(star_rate=1) == 1",
        'popularity_price(event="costly popularity") == 4',
        'worsening() == 1 and worsening(virus=true) == 2 and worsening("icu") == 0',
        'death_penalty() == 5 and death_penalty(room="pre-admissions", virus=true) == 5',
        'next_level(red) == orange and next_level(white) == white and next_level(red, "laboratory") == red',
        'next_level(yellow, "radiology") == white and next_level(yellow, "radiology", true) == red',
        'capacity("treatment room", "patient") == 2 and capacity("treatment room", "patient", bed=true) == 3',
        'capacity("operating room", "patient", bed=true) == 1 and capacity("bed", "doctor") == 3',
        'hires_fit("nurse", "doctor") and not hires_fit("nurse", "doctor", "stretcher team")',
        'hires_fit("capsule", "nurse") and not hires_fit("capsule", "doctor")',
        'hire_price("doctor") == 4 and hire_price("doctor", 4) == 1 and hire_price("doctor", 9) == 0',
        'hire_price("gynecologist", 2) == 6 and hire_price("nurse", event="staffing shortage") == 3',
        "queue_points(0) == 1 and queue_points(3) == 4 and conveyor_fee(0, 1) == 2",
    ],
)
def test_the_value_of_a_rule_function(expression):
    assert expecting(expression).status == "legal"


@pytest.mark.parametrize(
    "expression",
    [
        'works("B1") and not works("A3") and not works("B2") and not works("D1")',
        'floor_of("D3.2") == 2 and adjacent("A1", "A1.1") and not adjacent("A1", "B2")',
        'can_reach("B1") and not can_reach("D3.2") and can_reach("B1", start="C1")',
        'travel_time("outside", "C1") == 3 and travel_time("outside", "D3.2") == 999',
        'travel_time("outside", "C1", adding="conveyor", at="A1") == 1',
        'travel_time("outside", "C1", adding="conveyor", at="D1") == 3',  # no module there to take it
        "walking == 2 and reachable and upkeep == 7 and fee_bonus == 2 and not card_met",
        'fee_bonus("garden") == 2 and fee_bonus("conveyor") == 0',
        'working_rooms("psychiatry") == 1 and working_rooms("cardiology") == 0',
        'count("hub") == 2 and count("service hub", floor=2) == 1 and count("module", floor=1) == 0',
        'count("entrance", at="A1") == 1 and count("entrance", floor=1) == 0 and count("conveyor") == 1',
        'count("nurse", floor=0) == 2 and count("doctor", floor=0) == 0 and count("patient", floor=0) == 0',
        # Admin has sent the head of each row back to the bag.
        'count("red patient", at="notepad") == 1 and count("patient", at="notepad cardiology") == 0',
    ],
)
def test_the_value_of_a_function_of_the_clinic(expression):
    assert expecting(expression, TABLE).status == "legal"


def test_by_default_it_is_a_red_patient_who_dies_and_without_a_virus():
    free = "rules: {virus-deaths-waiting: free}\nexpansions: [the virus]\n"
    sooner = (
        'death_penalty(orange, "pre-admissions", true) == 0 and death_penalty(orange, "pre-admissions") == 5'
    )
    assert (
        expecting(f'{sooner} and death_penalty(room="pre-admissions", virus=true) == 5', free).status
        == "legal"
    )


def test_a_room_that_nobody_can_reach_counts_as_a_walk_of_99():
    sealed = "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}\n"
    assert expecting("walking == 99 and not reachable and parking_spots == 31 - 10", sealed).status == "legal"


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("fee()", "fee needs 'patient'"),
        ("queue_points(1, 2)", "too many values"),
        ("fee(red, patient=red)", "given 'patient' twice"),
        ("fee(red, gardns=1)", "no keyword 'gardns'. Did you mean 'gardens'"),
        ("fee(red, zzz=1)", r"no keyword 'zzz'. Write fee\(patient"),
        ('fee(red, "")', "'room' of fee is empty"),
        ("fee(red, 2)", "takes a name in quotes"),
        ('fee(red, dish="yes")', "takes true or false, not 'yes'"),
        ('fee(red, gardens="many")', "takes a number, not 'many'"),
        ('fee(red, "hub")', "no patient is treated in a hub. Use one of: treatment room"),
        ('fee(red, "supply room")', "no patient is treated in a supply room"),
        ('nurses_needed("nurse", red)', "a nurse does not treat by colour"),
        ('capacity("hub, bed", "doctor")', "cannot take a bed"),
        ('capacity("hub, garden", "doctor")', "cannot take a garden"),
        ('hires_fit("patient", "nurse")', "no patient is for hire"),
        ('hire_price("capsule")', "a capsule is not hired"),
        ('popularity_price(event="flood")', "unknown event"),
        ("works(3)", "'space' of works takes a space"),
        ('can_reach("A1", person=3)', "'person' of can_reach takes a name in quotes"),
        ('can_reach("A1", person="capsule")', "a capsule does not move alone"),
        ('travel_time("A1", "B1", adding="garden", at="A1")', "a garden is no fitting"),
        ('travel_time("A1", "B1", adding="conveyor")', "go together"),
        ('fee_bonus("treatment room")', r'fee_bonus\("garden"\)'),
        ('fee_bonus("garden", "garden")', "cannot be narrowed"),
        ('working_rooms("psychiatry", floor=0)', "cannot be narrowed"),
        ("count(3)", "count takes a name in quotes"),
        ('count("nurse", "A1")', "count takes a name in quotes"),
        ('count("nurse", near="A1")', "count takes a name in quotes"),
        ('count("nurse", at=1)', "count takes a name in quotes"),
        ('count("elder")', "Hospice, which is off"),
        ('count("helipod")', "Did you mean 'helipad'"),
        ("abs(x=1)", "one number"),
        ("abs(1, x=1)", "one number"),
        ("max(1, 2, x=3)", "two or more"),
    ],
)
def test_a_call_that_cannot_be_made(expression, said):
    with pytest.raises(ScenarioError, match=said):
        expecting(expression, "expansions: [pharmacy]\n")


@pytest.mark.parametrize(
    ("name", "keywords", "said"),
    [
        ("fee", {"patient": 4}, "cannot be 4. It runs from white to red"),
        ("stock", {"tile": "garden", "players": 0}, "cannot be 0. It runs from 1 to 4"),
        ("hire_price", {"person": "doctor", "space": 6}, "cannot be 6. It runs from 1 to 5"),
        ("queue_points", {"gates": -1}, "cannot be -1. It runs from 0 upward"),
    ],
)
def test_a_strict_caller_refuses_what_is_out_of_range(name, keywords, said):
    with pytest.raises(ScenarioError, match=said):
        caller(rules_for(Game()), strict=True).call(name, (), keywords)


@pytest.mark.parametrize("colour", [0, 3])
def test_a_strict_caller_takes_both_ends_of_a_range(colour):
    calling = caller(rules_for(Game()), strict=True)
    assert (calling.call("wage", ("doctor", colour), {}), calling.strays) == (colour + 1, [])


def test_a_value_is_written_as_an_expression_would_read_it():
    assert [typed(value) for value in ("icu", 'a "b"', True, 3)] == ['"icu"', "'a \"b\"'", "true", "3"]


@pytest.mark.parametrize(
    ("longest", "more"),
    [
        ("1" * 9, "1" * 10),
        ("(" * 30 + "1" + ")" * 30, "(" * 31 + "1" + ")" * 31),
        (" 1" + "+1" * 999, "1" + "+1" * 1000),
    ],
    ids=["digits", "brackets", "characters"],
)
def test_the_limits_of_an_expression(longest, more):
    assert parse(longest).text == longest.strip()
    with pytest.raises(ScenarioError):
        parse(more)
