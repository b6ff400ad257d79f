"""Open points whose numbers are about the best play, or about part of a round, which no ruling can state."""

from dataclasses import replace

import pytest
from support import legal

import clinic_solver
from clinic_solver.model.catalogue import all_rules
from clinic_solver.model.declarations.sources import alternatives
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.question import Objective
from clinic_solver.questions.readings import replay, under


def best(ruling, readings, objective, *require, sign=1):
    """The proven best value in a ruling's position, its own play set aside."""
    scenario = under(clinic_solver.load(ruling), readings)
    asked = replace(scenario, play=(), expect=(), objectives=(Objective(parse(objective), sign),))
    result = clinic_solver.solve(replace(asked, require=tuple(map(parse, require))))
    assert result.status == "optimal"
    return result.values[objective]


@pytest.mark.parametrize(("reading", "time"), [("per-person", 4), ("per-group", 2)])
def test_3_the_way_out_for_three_nurses(reading, time):
    ledger = replay(clinic_solver.load("time-for-a-break"), {"break-time": reading}).outcome.ledger
    assert sum(entry.amount for entry in ledger if (entry.account, entry.step) == ("time", "move")) == time


@pytest.mark.parametrize(
    ("ruling", "reading", "gain"),
    [
        ("pleased-star-rate", "as-printed", 17),  # 5, and $36 at $3
        ("displeased-star-rate", "as-printed", 18),  # $36 at $2
        ("pleased-star-rate", "swapped", 18),
        ("displeased-star-rate", "swapped", 9),  # $36 at $4 beats 12 - 5
    ],
)
def test_4_the_best_choice_with_36_dollars(ruling, reading, gain):
    star_too = "treated == 3"  # a player who knows the draw could otherwise leave the star waiting
    assert best(ruling, {"star-rates": reading}, "popularity", star_too) == 10 + gain


@pytest.mark.parametrize(("reading", "popularity"), [("income", 5), ("savings", 0)])
def test_7_what_limousines_can_buy(reading, popularity):
    assert best("limousine-money-buys-popularity", {"limousine-money": reading}, "popularity") == popularity


@pytest.mark.parametrize(("reading", "spaces"), [("advance", 2), ("stay", 0)])
def test_10_an_obese_patient_after_two_admins(reading, spaces):
    scenario = clinic_solver.load("obese-patients-in-the-queue")
    two_rounds = replace(scenario, play=(replace(scenario.play[0], number=2),))
    row = replay(two_rounds, {"obese-queue": reading}).outcome.position.piles["notepad psychiatry"]
    assert [bool(piece) for piece in row] == [True, *[False] * (3 - spaces)]  # from its first piece on


@pytest.mark.parametrize(("reading", "time"), [("one-a-round", 4), ("any-number", 2)])
def test_30_one_team_and_two_patients(reading, time):
    both_in = 'count("patient", at="B1") == 2'
    assert best("one-team-two-patients", {"stretcher-trips": reading}, "time", both_in, sign=-1) == time


@pytest.mark.parametrize(("reading", "popularity"), [("own-rate-wins", 6), ("event-wins", 3), ("add", 4)])
def test_34_what_12_dollars_buy(reading, popularity):
    readings = {"competing-popularity-prices": reading}
    assert best("finance-and-costly-popularity", readings, "popularity") == popularity


@pytest.mark.parametrize(("reading", "income"), [("split", 25), ("mix", 33)])
def test_45_the_most_that_one_room_earns_after_a_birth(reading, income):
    assert best("mother-and-newborn-in-one-room", {"newborn-capacity": reading}, "income") == income


def test_49_a_nurse_who_must_come_in_eats_every_other_round():
    result = legal("""
        expansions: [amenities]
        rules: {break-again: b}
        clinic: {A1: psychiatry hub}
        entrances: [A1 west]
        people: {A1: [nurse]}
        play: [move nurse to cafeteria, round 3, move nurse to cafeteria]
    """)
    assert sum(line.amount for line in result.ledger if line.rule == "amenities.meal") == 12


def test_61_seven_rounds_have_six_events():
    result = legal("""
        expansions: [round vii, events]
        step: setup
    """)
    assert len(result._outcome.position.tracks["events"]) == 6


def test_every_reading_can_be_chosen_by_its_letter():
    for rule in (rule for rule in all_rules().values() if rule.point):
        for letter, option in zip("abc", alternatives(rule), strict=False):
            typed = option if isinstance(option, int) else letter
            assert clinic_solver.load({"rules": {rule.id: typed}}).game.settings == {rule.id: option}
