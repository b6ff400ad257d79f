"""Verdicts, counterexamples, bad claims and the command line."""

import json
import textwrap

import pytest
from support import clinic, clinic_json

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.model.errors import Disagreement
from clinic_solver.proofs import statement

CUBES = "for all: {x: int, y: int, z: int}\nclaim: x * x * x + y * y * y + z * z * z != 33\n"
WAGES = "for all: {w: 0.., upkeep: 0.., orderlies: 0..}\nclaim: running_costs(w, upkeep, orderlies) >= w\n"


def proof(text, **options):
    return clinic_solver.prove(textwrap.dedent(text).strip("\n") + "\n", **options)


@pytest.mark.parametrize(
    ("variables", "smallest"),
    [
        ("{a: 0.., b: 0..}", {"a": 0, "b": 7}),
        ("{b: 0.., a: 0..}", {"b": 0, "a": 7}),
        ("{a: 2..4, b: 0..3}", {"a": 4, "b": 3}),
    ],
)
def test_the_smallest_counterexample_follows_the_order_of_declaration(variables, smallest):
    result = proof(f"for all: {variables}\nclaim: a + b < 7")
    assert list(result.counterexample.items()) == list(smallest.items())


def test_each_sort_of_variable_comes_back_as_it_is_written():
    result = proof("""
        for all: {Patient: Colors, dish: bool, room: [icu, treatment room], n: -5..}
        claim: fee(patient, room, dish=dish) + n * 0 != 15
        rules: {scanner-as-room: no}
    """)
    # Only a yellow patient under a dish pays 12 + 3.
    assert result.counterexample == {"patient": "yellow", "dish": True, "room": "treatment room", "n": -5}
    assert result.calls == {'fee(yellow, "treatment room", dish=true)': 15}


def test_variables_may_differ_by_a_plural_and_a_list_may_split_a_call():
    result = proof("for all: {floor: 0.., floors: 1..}\ngiven: [max(floor, floors) > 2]\nclaim: floor > 0")
    assert result.counterexample == {"floor": 0, "floors": 3}


def test_a_counterexample_far_out_is_found_without_a_limit():
    assert proof(
        "for all: {steps: 0..}\nclaim: trip_time(steps, stretcher=true) < 1000000"
    ).counterexample == {"steps": 3000000}


def test_depends_names_the_deciding_reading_and_no_other():
    result = proof("""
        expansions: [ceo, inside the clinic]
        claim: running_costs(0, 1, ceo=true, dirty_restrooms=1) == 6
    """)
    assert (result.status, result.depends_on) == ("depends", ("ceo-and-cleaning",))
    assert "dirty-restroom" in result.assumptions  # touched, but the fee is due or not under each


@pytest.mark.parametrize(("reading", "status"), [("upkeep", "proved"), ("all-expenses", "refuted")])
def test_a_fixed_reading_is_not_varied(reading, status, tmp_path):
    (box := tmp_path / "box.yaml").write_text(f"orderly-discount: {reading}\n")
    for result in (proof(WAGES + f"rules: {{orderly-discount: {reading}}}"), proof(WAGES, rules=box)):
        assert (result.status, result.readings) == (status, ())
        assert "orderly-discount" not in result.assumptions


def test_vacuous_means_under_every_reading():
    below = "for all: {w: 0..}\ngiven: ['running_costs(w, 0, 1) < w']\n"  # only if orderlies cut wages
    assert proof(below + "claim: w > 0").status == "proved"
    assert proof(below + "claim: w > 1").status == "depends"
    assert proof(below + "claim: w > 1\nrules: {orderly-discount: upkeep}").status == "vacuous"


def test_an_argument_past_its_range_is_noted_only_if_it_can_happen():
    claim = "for all: {p: colour}\nclaim: fee(p + 1) >= fee(p)\n"
    assert any("counts as that end" in note for note in proof(claim).notes)
    assert proof(claim + "given: p < red").notes == ()


@pytest.mark.parametrize(
    ("given", "claim"),
    [
        ("x > 0", "6 // x >= 0"),
        ("[6 // x > 0, x > 0]", "x <= 6"),
        ("true", "x == 0 or 6 // x >= 0"),
        ("true", "not (x > 0 and 6 // x < 0)"),
        ("true", "(6 // x if x else 0) >= 0"),
    ],
)
def test_a_division_that_is_shielded_from_zero_is_proved(given, claim):
    assert proof(f"for all: {{x: 0..9}}\ngiven: {given}\nclaim: {claim}").status == "proved"


def test_no_answer_from_z3_is_never_a_proof():
    result = proof(CUBES, time_limit=0.3)
    assert (result.status, result.exit_code, result.counterexample) == ("unknown", 3, None)


def test_a_proof_under_only_some_readings_is_no_proof():
    budget = Budget(progress=lambda _: budget.interrupt())  # Ctrl-C once the first reading is proved
    assert proof(WAGES, budget=budget).status == "unknown"


def test_a_counterexample_that_the_referee_rejects_is_reported_as_a_bug(monkeypatch):
    monkeypatch.setattr(statement.Statement, "shown", lambda self, model: {"n": 0})
    with pytest.raises(Disagreement):
        proof("for all: {n: 0..}\nclaim: n < 5")


@pytest.mark.parametrize(
    ("text", "cause", "suggestion"),
    [
        ("title: x\nmoney: 3", "no 'claim'", "Add one"),
        ("for all: {steps: 0..}\nclaim: trip_time(stepz) > 0", "unknown variable 'stepz'", "'steps'"),
        ("title: x\nclaim: trip_tim(1) > 0", "unknown function", "'trip_time'"),
        ("title: x\nclaim: trip_time(1, cofee=1) > 0", "no keyword 'cofee'", "'coffee'"),
        ("title: x\nclaim: conveyor_fee(1) > 0", "needs 'buildings'", "conveyor_fee(floor"),
        ("title: x\nclaim: fee(red, patient=red) > 0", "'patient' twice", "Write fee("),
        ("title: x\nclaim: wage(1, 2, 3) > 0", "too many", "Write wage("),
        ("title: x\nclaim: fee(7) > 0", "cannot be 7", "white to red"),
        ("title: x\nclaim: fee(red, 3) > 0", "name in quotes", "Write fee("),
        ("title: x\nclaim: fee(red, 'operating rom') > 0", "unknown component", "'operating room'"),
        ("title: x\nclaim: fee(red, 'garden') > 0", "no patient is treated", "treatment room"),
        ("title: x\nclaim: fee(red, 'hub') > 0", "no patient is treated", "treatment room"),
        ("title: x\nclaim: trip_time(1, slow='yes') > 0", "true or false", "Write trip_time("),
        ("title: x\nclaim: nurses_needed('nurse', red) > 0", "does not treat", "surgeon"),
        ("title: x\nclaim: capacity('hub, bed', 'nurse') > 0", "cannot take a bed", "Leave it out"),
        ("title: x\nclaim: works('A1')", "reads a clinic", "legal clinic"),
        ("for all: {x: 0..9}\nclaim: 6 // x >= 0", "divides by zero at x=0", "given"),
        ("for all: {x: 0..9}\ngiven: max(1, 6 // (x - 4)) > 1\nclaim: x > 0", "zero at x=4", "given"),
        ("for all: {n: 0..}\nclaim: 9 // conveyor_fee(1, 2, n) >= 0", "zero at n=2", "given"),
        ("claim: n > 0\nfor all: {n: 5..2}", "is empty", "2..5"),
        ("claim: n > 0\nfor all: {n: lots}", "no range", "0..12"),
        ("claim: n > 0\nfor all: {m: 0.., n: 0..m}", "fixed ends", "given"),
        ("claim: n > 0\nfor all: {2n: 0..}", "cannot be a variable", "word"),
        ("claim: 1 > 0\nfor all: {room: space}", "needs a clinic", "legal clinic"),
        ("claim: 1 > 0\nfor all: {a: legal clinic, b: crowd in hub}", "one clinic or one crowd", "Split"),
        ("claim: 1 > 0\nfor all: {crowd: crowd in garden}", "no module", "crowd in hub"),
        ("for all: {c: legal clinic, s: space}\nclaim: works(s + 1)", "takes a space", "Write works("),
        ("for all: {c: legal clinic}\nclaim: count('nurse') > 0", "not people", "crowd in"),
        (
            "{expansions: obesity, for all: {c: legal clinic},\nclaim: \"can_reach('A1', person='obese')\"}",
            "cannot follow the obese patient",
            "clinic route",
        ),
    ],
)
def test_a_bad_claim_gets_its_line_a_cause_and_a_suggestion(text, cause, suggestion):
    with pytest.raises(clinic_solver.ScenarioError) as caught:
        proof(text)
    error = caught.value
    assert (error.file, error.line) == ("<text>", 1 if cause == "no 'claim'" else 2)
    assert cause in error.cause and suggestion in error.suggestion


def test_several_files_give_a_line_each_and_the_gravest_code():
    done = clinic("prove", "stretcher-claim", "janitor-claim", "orderly-claim", "--json")
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, [a["status"] for a in answers]) == (1, ["proved", "refuted", "depends"])
    assert answers[1]["counterexample"] == {"floor": 0, "buildings": 1, "janitors": 1}
    assert answers[2]["depends_on"] == ["orderly-discount"]


def test_a_saved_counterexample_carries_its_reading_to_check(tmp_path):
    done = clinic("prove", "orderly-claim", "--save", saved := tmp_path / "out.yaml")
    assert "wages=1, upkeep=0, orderlies=1" in done.stdout
    assert "running_costs(wages=1, upkeep=0, orderlies=1) == 0" in saved.read_text()
    assert clinic_json("check", saved)[1]["status"] == "legal"


def test_an_entrance_leads_nowhere_if_its_ground_cannot_be_crossed():
    claim = {
        "board": "3x3",
        "rules": {"open-ground": "modules-only"},
        "for all": {"clinic": "legal clinic"},
        "claim": 'not can_reach("B3") or count("module", at="B3") == 1',
    }
    assert clinic_solver.prove(claim).status == "proved"


def test_spaces_that_are_adjacent_are_at_most_a_floor_apart():
    spaces = "for all: {clinic: legal clinic, a: space, b: space}\nboard: 3x3\n"
    assert proof(spaces + "claim: not adjacent(a, b) or floor_of(a) <= floor_of(b) + 1").status == "proved"
