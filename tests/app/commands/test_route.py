"""clinic route: times are counted by hand in the comments."""

import pytest
from support import clinic_json, scenario

from clinic_solver import ScenarioError, route

TOWER = """
    expansions: [stretcher bearers, hospice, underground utility work]
    specials: [outpatient services, triage]
    clinic:
      A1: psychiatry hub
      B1: treatment room, conveyor
      B2: supply room
      B1.1: supply room
      B1.2: treatment room, conveyor
      B1.3: helipad
      A2: outpatient services
      C1: utility work
      D1: cardiology hub
    entrances: [A1 west]
"""


def time(*trip, **options):
    result = route(scenario(TOWER), *trip, **options)
    assert result.status == "optimal"
    assert sum(line.amount for line in result.ledger) == result.values["time"]
    return result.values["time"]


def test_the_helipad_and_a_conveyor_beat_the_entrance():
    # Helipad to B1.2 is 1 and the ride down is free; by the entrance it would be 2.
    result = route(scenario(TOWER), "patient", "pre-admissions", "B1")
    assert [(leg.how, leg.time) for leg in result.legs] == [
        ("to entrance", 0),
        ("helipad", 1),
        ("conveyor", 0),
    ]


def test_an_elder_is_slow_and_takes_no_helipad():
    assert time("elder", "hospice", "B1") == 6  # 2 to the entrance, 2 to A1, 2 to B1


def test_utility_work_is_walked_around():
    assert time("nurse", "B1", "D1") == 4  # B2, C2, D2, D1


def test_a_stretcher_divides_the_trip_and_rounds_down():
    assert time("patient", "pre-admissions", "D1") == 5
    assert time("patient", "pre-admissions", "D1", stretcher=True) == 1


def test_a_trip_may_start_at_an_entrance():
    assert time("doctor", "A1 west", "B2") == 3


def test_outpatients_come_straight_from_pre_admissions_and_from_nowhere_else():
    assert time("patient", "pre-admissions", "A2") == 0
    assert time("doctor", "outside", "A2") == 2
    assert route(scenario(TOWER), "patient", "B1", "A2").status == "impossible"


@pytest.mark.parametrize(("who", "start"), [("elder", "hospice"), ("nurse", "outside"), ("patient", "B1")])
def test_a_stretcher_only_brings_patients_in(who, start):
    result = route(scenario(TOWER), who, start, "B1.2", stretcher=True)
    assert (result.status, result.violation.rule) == ("illegal", "stretcher.carry")


@pytest.mark.parametrize("end", ["C1", "D3.2", "outside"])
def test_some_places_cannot_be_reached(end):
    assert route(scenario(TOWER), "nurse", "A1", end).status == "impossible"


def test_a_place_that_can_only_be_crossed_gets_a_note():
    assert "No patient can end a move at B2." in route(scenario(TOWER), "patient", "B1", "B2").notes
    assert not any("can end" in note for note in route(scenario(TOWER), "patient", "B2", "B1").notes)


@pytest.mark.parametrize(
    ("who", "options", "page"), [("elder", {}, "Hospice"), ("patient", {"stretcher": True}, "Stretcher")]
)
def test_a_piece_whose_expansion_is_off_says_so(who, options, page):
    with pytest.raises(ScenarioError, match=f"belongs to {page}.*which is off"):
        route("starter", who, "pre-admissions", "B1", **options)


def test_the_command_gives_the_printed_stretcher_example():
    code, answer = clinic_json(
        "route", "stretcher-example", "patient", "pre-admissions", "A2.1", "--stretcher"
    )
    assert (code, answer["values"]["time"], sum(leg["time"] for leg in answer["legs"])) == (0, 1, 4)
