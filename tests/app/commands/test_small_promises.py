"""Small things that a user relies on, and that no larger test would miss."""

import pytest
from support import checked, legal, scenario

import clinic_solver
from clinic_solver import ScenarioError
from clinic_solver.model.base.components import stock_of
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.state.board import Board
from clinic_solver.model.state.position import Game

CLINIC = "clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}\nentrances: [B1 north]\n"


def test_brackets_side_by_side_are_not_nesting():
    sum_of_ones = " + ".join(["(1)"] * 40)
    assert checked(f"require: ['{sum_of_ones} == 40']").status == "legal"


def test_cars_that_were_not_listed_are_noted_and_those_listed_can_be_counted():
    people = "people: {A1: [3 nurse]}\ncars: [D3 south]\n"
    result = legal(CLINIC + people + 'expect: {\'count("car", at="D3 south")\': 1, \'count("car")\': 3}')
    assert any("Cars not listed were parked at" in note for note in result.notes)


def test_nine_is_a_number():
    legal(CLINIC + "people: {A1: [nine nurses]}\nexpect: {'count(\"nurse\")': 9}")


def test_two_decisions_in_one_sentence_get_advice():
    with pytest.raises(ScenarioError, match="one sentence for each decision"):
        scenario(CLINIC + "step: actions\nplay: [action build and action hire]")


@pytest.mark.parametrize(
    ("tile", "in_the_box"),
    [
        ("treatment room", 16),
        ("entrance", 16),
        ("helipad", 8),
        ("parking", 24),
        ("garden", 12),
        ("conveyor", 20),
    ],
)
def test_a_solo_player_has_the_whole_stock(tile, in_the_box):
    assert stock_of(rules_for(Game(())), tile) == in_the_box


def test_a_failure_in_a_solvers_thread_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        Budget().supervise(lambda: 1 // 0, lambda: None)


def test_outpatient_services_hold_one_doctor():
    text = "specials: [outpatient services]\nclinic: {A1: psychiatry hub, B1: outpatient services}\n"
    legal(text + "people: {B1: [white doctor]}")
    assert checked(text + "people: {B1: [2 white doctor]}").status == "illegal"


def test_outpatient_services_hold_one_patient():
    text = "specials: [outpatient services]\nclinic: {A1: psychiatry hub, B1: outpatient services}\n"
    legal(text + "people: {B1: [white psychiatry patient]}")
    assert checked(text + "people: {B1: [2 white psychiatry patient]}").status == "illegal"


def test_bringing_staff_in_unasked_is_disclosed():
    assert "move.staff-come-in" in legal(CLINIC + "people: {outside: [nurse]}").assumptions


def test_a_clinic_of_two_modules_has_stairs():
    tower = "clinic: {A1: supply room, A1.1: cardiology hub}\nentrances: [A1 north]\n"
    # One step in, and one up.
    assert legal(tower + "people: {outside: [nurse]}").values["time"] == 2


def test_triage_takes_nothing_off_an_earlier_rounds_time():
    text = "specials: [triage]\nclinic: {A1: psychiatry hub, B1: triage}\nentrances: [A1 north]\nuntil: 2\n"
    # Five nurses walk in for 5, less 2. Nobody moves in round 2.
    assert legal(text + "people: {outside: [5 nurse]}\nplay: [round 2]").values["time"] == 3


def test_a_wide_car_does_not_fit_a_lots_last_spot():
    board = Board(3, 3)
    clinic = {str(space): "utility work" for space in board.spaces()} | {
        "A1": "psychiatry hub",
        "B2": "parking",
    }
    game = {"board": "3x3", "expansions": ["obesity institute", "underground utility work"], "clinic": clinic}
    waiting = {"pre-admissions": ["obese psychiatry patient"]}
    assert clinic_solver.check(game | {"people": waiting}).status == "legal"
    crowded = game | {"people": waiting | {"A1": ["nurse"]}, "cars": ["B2"]}
    assert "cannot all be parked" in clinic_solver.check(crowded).reasons[0]


def test_the_last_rounds_admin_is_disclosed():
    assert "last-admin" in legal(CLINIC + "round: 6\nuntil: end").assumptions
