"""What a refusal says, and the edges of small rules."""

import pytest
from support import checked, legal, refusal, scenario, solved

import clinic_solver
from clinic_solver import ScenarioError
from clinic_solver.model.expressions.terms import divide, low, variable

ROOM = "A1: psychiatry hub, B1: treatment room, B2: supply room"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"clinic: {{{ROOM}}}\npeople: {{B1: [red cardiology patient]}}", "serves psychiatry"),
        ("clinic: {A1: triage}\nspecials: [laboratory]", "not among this game's special modules"),
        ("clinic: {A1: triage, C1: triage}\nspecials: [triage]", "the stock allows 1 triage"),
        (
            "clinic:\n A1: cardiology hub, conveyor\n B1: supply, conveyor\n D3: supply, conveyor",
            "the conveyor at D3 is not in line",
        ),
        ("round: 3\nplay: [round 2]", "round 2 is over"),
    ],
)
def test_a_refusal_gives_the_real_cause(text, said):
    assert said in checked(text).reasons[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("clinic: {A7: garden}", "A1 to D3"),
        ("expect: [bodies == 0]", "Morgue, which is off"),
        ("expect: [fea(red) == 32]", "Did you mean 'fee'"),
        ("expect: [working_rooms(1) == 0]", "cardiology"),
    ],
)
def test_an_error_says_what_to_write(text, said):
    with pytest.raises(ScenarioError, match=said):
        checked(text)


def test_a_search_cannot_count_cars():
    with pytest.raises(ScenarioError, match="cannot model a count of cars"):
        solved('maximize: count("car")')


def test_only_a_missing_morgue_gets_a_note():
    assert any("no morgue" in note for note in legal("expansions: [morgue]").notes)
    assert not any("no morgue" in note for note in legal("expansions: [morgue]\nclinic: {C2: morgue}").notes)


def test_an_arson_victim_in_the_morgue_leaves_the_car_behind():
    legal(f"""
        expansions: [events, morgue]
        rules: {{arson-penalty: flat, morgue-deaths: any}}
        events: {{1: arson}}
        step: actions
        clinic: {{{ROOM}, C2: morgue}}
        people: {{B1: [white patient]}}
        expect: [bodies == 1, count("car") == 1]
    """)


def test_an_obese_patient_is_slow_on_the_way_to_the_entrance_too():
    game = scenario(f"""
        expansions: [obesity institute]
        rules: {{time.to-entrance: 1}}
        clinic: {{{ROOM}}}
        entrances: [A1 west]
    """)
    assert clinic_solver.route(game, "obese patient", "outside", "A1").values["time"] == 4  # 2 * (1 + 1)


def test_a_wide_car_needs_two_spots():
    # The three rim streets of the one free space hold one wide car, with a spot to spare.
    text = "board: 2x1\nexpansions: [obesity institute]\nclinic: {A1: psychiatry hub}\npeople:\n  outside: "
    assert checked(text + "obese patient").status == "legal"
    assert refusal(text + "2 obese patients") == "a-car-each"
    assert refusal(text + "obese patient, nurse, orderly") == "a-car-each"


def test_university_spaces_past_the_fifth_are_free_and_the_rightmost_equal_is_hired():
    result = legal("""
        players: 4
        rules: {university.extra-spaces: 2}
        step: actions
        university: [red, orange, yellow, yellow, white, white]
        play: [hire white doctor, action hire, hire white doctor from space 5]
    """)
    assert [line.amount for line in result.ledger if line.step == "actions"] == []


def test_a_car_gives_way_first_to_the_build_that_comes_first():
    # Every street is wanted: the only car must stand by C1, which is built on last, and that build fails.
    result = checked("""
        board: 3x1
        step: actions
        clinic: {A1: psychiatry hub}
        people: {A1: [nurse]}
        play: [build treatment room at B1, build supply room at C1]
    """)
    assert (result.violation.rule, result.violation.place) == ("build.cars", "C1")


def test_a_rule_function_notes_only_an_argument_that_is_out_of_range():
    claim = 'claim: hire_price("doctor", space=n) >= 0\nfor all:\n  n: '
    assert not any("past an end" in n for n in clinic_solver.prove(scenario(claim + "1..5")).notes)
    assert any("past an end" in n for n in clinic_solver.prove(scenario(claim + "0..5")).notes)


def test_a_quotient_of_counts_is_never_negative():
    assert low(divide(variable("n", 0, 5), variable("d", 0, 3))) == 0
