"""`clinic rules`, as a player in an argument types it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import checked, clinic, clinic_json

import clinic_solver
from clinic_solver.model.catalogue import all_rules
from clinic_solver.model.declarations.sources import Reading, Setting, Standing
from clinic_solver.model.expressions.functions import rule_functions
from clinic_solver.questions.rules import look_up, rule_entries
from clinic_solver.questions.rules_template import template
from clinic_solver.scenarios.library import box_values


@pytest.mark.parametrize(
    ("typed", "ruling"),
    [
        ("virus icu", "virus-and-icu"),
        ("VIURS Intensive Care Unit", "virus-and-icu"),
        ("31", "virus-and-icu"),
        ("open point 31", "virus-and-icu"),
        ("virus-in-icu", "virus-and-icu"),
        ("cofee eldr", "elder-and-coffee"),
        ("Can stretcher bearers carry the elderly?", "elder-on-a-stretcher"),
        ("economic hub costly", "finance-and-costly-popularity"),
        ("gynaecologist garden", "pill-with-garden-and-dish"),
        ("round 7 CEO", "ceo-in-round-seven"),
        ("ER garden", "garden-beside-the-emergency-room"),
        ("can the CEO fire orderlies", "ceo-fires-an-orderly"),
        ("paediatrics satelite", "baby-under-a-dish"),
        ("arson morg", "arson-and-the-morgue"),
    ],
)
def test_the_first_ruling_is_the_one_meant(typed, ruling):
    assert look_up(typed).rulings[0].name == ruling


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("price.helipad", "price.helipad"),
        ("how much does a helipad cost", "price.helipad"),
        ("nurse salary", "wage.nurse"),
        ("Orderly Discount", "orderly-discount"),
    ],
)
def test_the_first_rule_is_the_one_meant(typed, rule):
    assert look_up(typed).rules[0].id == rule


def test_the_results_are_the_referees_and_use_the_users_box(tmp_path):
    (box := tmp_path / "box.yaml").write_text("penalty.death: 7\nvirus-in-icu: hit\n")
    result = look_up("virus icu", rules=box)
    ruling = result.rulings[0]
    assert [case.values["popularity"] for case in ruling.cases] == [0, -7]
    assert (ruling.rules[0].yours, result.rules_file) == ("hit", str(box))


def test_a_ruling_names_other_readings_that_change_it():
    (ruling,) = look_up("pop-star-fee").rulings
    assert {"limousines": "unadmitted"} in [case.readings for case in ruling.also]


def test_a_ruling_names_the_assumed_numbers_behind_its_result():
    result = look_up("orderly-with-a-baby")  # its expenses are two wages and the upkeep of three modules
    assert {rule.id for rule in result.rulings[0].rests_on} == {"wage.nurse", "wage.orderly", "upkeep.module"}
    assert "wage.nurse" in result.assumptions


def test_every_ruling_is_found_by_its_name_and_listed():
    headings = look_up("rulings").more_rulings
    assert len(headings) >= 120
    assert all(look_up(heading.name).rulings[0].name == heading.name for heading in headings[::17])


def test_a_near_miss_says_so():
    result = look_up("virus pillars")
    assert result.rules
    assert "closest" in result.notes[0]


def test_without_words_everything_is_listed():
    result = look_up()
    assert {rule.id for rule in result.rules} == set(all_rules())
    assert [function.name for function in result.functions] == [f.name for f in rule_functions()]
    assert look_up("functions").functions and look_up("trip_time").functions[0].name == "trip_time"


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.text(max_size=60))
def test_any_text_is_a_search(text):
    assert look_up(text).to_json()["status"] == "legal"


def test_the_report_can_be_pasted():
    done = clinic("rules", "virus", "icu")
    lines = done.stdout.splitlines()
    assert done.returncode == 0
    assert "- if the virus spares a patient in the ICU (default): popularity 0, deaths 0" in lines
    assert "- if the virus reaches a patient in the ICU: popularity -5, deaths 1" in lines
    assert "model-labelled, not official" in done.stdout
    assert "The Extension, ICU: Administration" in done.stdout
    assert done.stdout.isascii() and not any(line.startswith(" ") for line in lines)


def test_sentences_are_listed():
    code, answer = clinic_json("rules", "sentences")
    assert code == 0
    assert {"Base game", "Stretcher Bearers"} <= {sentence["expansion"] for sentence in answer["sentences"]}


@pytest.mark.parametrize("typed", ["zzzz", "999"])
def test_finding_nothing_is_an_error_with_a_suggestion(typed):
    code, answer = clinic_json("rules", typed)
    assert (code, answer["status"]) == (2, "error")
    assert "clinic rules" in answer["suggestion"]


def assumed_values():
    settable = (rule for rule in all_rules().values() if isinstance(rule, Setting | Reading))
    return {rule.id: rule.default for rule in settable if rule.standing is Standing.ASSUMED}


def test_the_blank_template_loads_and_settles_nothing(tmp_path):
    (tmp_path / "clinic-rules.yaml").touch()  # as the shell leaves it for `clinic rules --template > ...`
    text = clinic("rules", "--template", cwd=tmp_path).stdout
    (box := tmp_path / "clinic-rules.yaml").write_text(text)
    assert {line.split(":")[0] for line in text.splitlines() if line[:1].isalpha()} == set(assumed_values())
    assert "# See the main board." in text
    assert "price.nurse" in checked("step: actions\nplay: [action hire, hire nurse]", rules=box).assumptions


def test_a_filled_template_keeps_its_values_and_ends_the_assumptions(tmp_path):
    values = {**assumed_values(), "price.helipad": 4, "fee.white": 9}
    (box := tmp_path / "box.yaml").write_text(template(rule_entries(values).values()))
    assert box_values(box)[0] == values
    assert not set(clinic_solver.check("elder-and-coffee", rules=box).assumptions) & set(values)
