"""An answer that rests on one of our rulings says so, and one that does not keeps quiet."""

import pytest

import clinic_solver

CLINIC = "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room%s}\nentrances: [B1 north]\n"


def assumed(scenario):
    return set(clinic_solver.check(scenario).assumptions)


@pytest.mark.parametrize(
    ("scenario", "rule"),
    [
        ("icu-beside-a-special", "icu.neighbours"),
        ("two-restrooms-in-one-action", "inside.restrooms-an-action"),
        ("taking-a-workaholics-place", "workaholic.leaves-last"),
        ("cured-obese-patients-return", "obesity.supply"),
    ],
)
def test_a_ruling_is_disclosed_by_its_own_example(scenario, rule):
    assert rule in assumed(scenario)


@pytest.mark.parametrize(
    ("rule", "without", "more"),
    [
        ("on-duty", "expansions: [ceo]\n" + CLINIC % "", "people: {C1: [ceo]}\n"),
        ("secretary.bonus", "expansions: [secretaries]\nstep: setup\n", "play: [take secretary bonus]\n"),
    ],
)
def test_a_ruling_is_disclosed_only_when_it_comes_up(rule, without, more):
    assert rule not in assumed(without)
    assert rule in assumed(without + more)


def test_a_dish_over_an_operating_room_discloses_that_it_is_no_treatment_room():
    tiles = ", A2: operating room, A2.1: satellite dish"
    people = "people: {A2: [white doctor, white psychiatry patient]}\n"
    assert "only-treatment-rooms" in assumed("expansions: [satellite tv]\n" + CLINIC % tiles + people)


def test_how_a_bag_was_filled_is_disclosed_once_something_is_drawn():
    assert {"surgeon.table-row", "pool-tables"} <= assumed("expansions: [surgeon, round vii]\nstep: setup\n")
    assert "surgeon.table-row" not in assumed("expansions: [surgeon]\nstep: move\n")
    assert "surgeon.table-row" not in assumed(
        "expansions: [surgeon]\nstep: setup\ndeal: {doctors: [white]}\n"
    )
