"""`check --readings`: only the readings that change the result are named."""

from support import checked, clinic, clinic_json

import clinic_solver
from clinic_solver.model.catalogue import all_rules
from clinic_solver.model.declarations.sources import alternatives
from clinic_solver.questions import readings
from clinic_solver.scenarios.reading.ruling import bundled_rulings

ELDER_IN_WARD = """
    expansions: [hospice, fire extinguishers]
    step: business
    clinic: {A1: psychiatry hub, B1: "treatment room, fire extinguisher", B2: supply room}
    people: {B1: [nurse, elder]}
"""


def named(result):
    return [dict(variant.readings) for variant in result.readings]


def test_a_reading_that_is_touched_but_changes_nothing_is_not_named():
    result = checked(ELDER_IN_WARD, readings=True)
    assert "elder-nurses" in result.assumptions  # a nurse is there, so it makes no difference
    assert (result.status, result.default_status) == ("depends", "legal")
    assert named(result) == [{"extinguisher-reach": "own-room-too"}]
    assert (result.values["income"], result.readings[0].values["income"]) == (10, 13)


def test_a_reading_that_the_file_fixes_is_left_alone():
    result = checked(ELDER_IN_WARD + "    rules: {extinguisher-reach: b}\n", readings=True)
    assert (result.status, result.readings, result.values["income"]) == ("legal", (), 13)


def test_a_reading_that_the_box_fixes_is_left_alone(tmp_path):
    (box := tmp_path / "box.yaml").write_text("virus-in-icu: immune\n")
    assert clinic_solver.check("virus-and-icu", readings=True, rules=box).status == "legal"


def test_an_illegal_play_depends_if_a_reading_allows_it():
    result = clinic_solver.check("elder-on-a-stretcher", readings=True)
    assert (result.status, result.default_status) == ("depends", "illegal")
    assert [(v.readings, v.status) for v in result.readings] == [({"stretcher-patients": "anyone"}, "legal")]


def test_a_play_that_no_reading_allows_stays_illegal():
    assert clinic_solver.check("obese-patient-on-a-stretcher", readings=True).status == "illegal"


def test_a_failed_expectation_stays_a_mismatch():
    assert checked("expect: {money: 1}", readings=True).status == "mismatch"


def test_a_change_on_the_table_counts_though_no_number_changes():
    text = """
        expansions: [pharmacy]
        step: admin
        clinic: {A1: psychiatry hub}
        people: {A1: [red capsule]}
    """
    (variant,) = checked(text, readings=True).readings
    assert variant.changes == ("A1: nothing, not 1 red capsule",)


def test_a_mark_that_only_the_referee_keeps_is_no_change():
    text = """
        expansions: [obesity institute]
        step: business
        clinic: {A1: psychiatry hub}
        people: {A1: [obese patient]}
    """
    assert {"obese-popularity": "once"} not in named(checked(text, readings=True))


def test_two_readings_that_only_matter_together():
    # It takes one reading to hire a doctor beside the gynecologist, and another to hire a CEO so early.
    text = """
        expansions: [gynecologists, ceo]
        round: 2
        step: actions
        money: 40
        clinic: {A1: psychiatry hub, C1: psychiatry hub, A3: cardiology hub}
        university: [white, white]
        play: [action hire, hire gynecologist, hire white doctor, hire ceo]
    """
    result = checked(text, readings=True)
    assert named(result) == [{"specialist-slot": "extra", "ceo-timing": "any-on-the-desk"}]


def test_it_says_when_pairs_were_left_untried(monkeypatch):
    monkeypatch.setattr(readings, "PAIR_ROUNDS", 0)
    text = ELDER_IN_WARD.replace("[nurse, elder]}", "[nurse, elder], outside: [white doctor], B2: [orderly]}")
    notes = checked(
        text + "    rules: {wage.white-doctor: 0, wage.nurse: 0, wage.orderly: 0}\n", readings=True
    ).notes
    assert any("not every pair" in note for note in notes)


def test_a_reading_that_fills_the_bag_is_replayed_from_the_file():
    other = readings.under(clinic_solver.load("round-seven-and-greater-demand"), {"pool-tables": "one-table"})
    assert len(other.position.piles["patients"]) == 100


def test_readings_that_a_play_does_not_touch_cannot_change_it():
    open_rules = [rule for rule in all_rules().values() if alternatives(rule)]
    for ruling in bundled_rulings():
        scenario = clinic_solver.load(ruling.text)
        default = readings.replay(scenario, {})
        flipped = {rule.id: alternatives(rule)[-1] for rule in open_rules if rule not in default.touched}
        assert readings.changes(default, readings.replay(scenario, flipped)) == (), ruling.name


def test_the_command():
    code, answer = clinic_json("check", "virus-and-icu", "--readings")
    assert (code, answer["status"]) == (1, "depends")
    assert [variant["readings"] for variant in answer["readings"]] == [{"virus-in-icu": "hit"}]
    report = clinic(
        "check", "virus-and-icu", "doctor-at-lunch", "ceo-and-scanner-upkeep", "--readings"
    ).stdout
    assert "popularity -5, not 0" in report
    assert "LEGAL" in report
