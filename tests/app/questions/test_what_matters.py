"""Which assumptions change an answer, and how an answer speaks of the user's own values."""

from dataclasses import replace

import pytest
from tabletop import Tabletop
from typer.testing import CliRunner

import clinic_solver
from clinic_solver.cli import application
from clinic_solver.questions.matters import _Answer

TABLE = Tabletop()


def changes(result):
    return {matter.name: matter.changes for matter in result.matters}


def test_legality_comes_before_figures():
    result = clinic_solver.check(TABLE.load("build garden at D3", step="actions", money=1), what_matters=True)
    first, *rest = result.matters
    assert (first.name, first.changes, first.where) == ("price.garden", "legality", "the main board")
    assert [(trial.value, trial.changes) for trial in first.trials] == [(2, "legality"), (0, "values")]
    assert {matter.changes for matter in rest} == {"values"}
    assert "stock.psychiatry-hub" in set(result.assumptions) - set(changes(result))
    assert result.to_json()["matters"][0]["name"] == "price.garden"


def test_a_value_that_would_make_it_legal_matters():
    poor = TABLE.load("build helipad at A1.1", step="actions", money=4)
    result = clinic_solver.check(poor, what_matters=True)
    assert (result.status, changes(result)) == ("illegal", {"price.helipad": "legality"})


def test_the_larger_effect_comes_first_and_the_users_own_values_are_left_alone():
    people = {"A1": ["3 nurses", "white doctor"]}
    result = clinic_solver.check(TABLE.load(people=people, rules={"wage.nurse": 1}), what_matters=True)
    assert result.matters[0].name == "score.nurse"
    assert "wage.nurse" not in changes(result)


def test_a_whole_table_is_tried_seat_by_seat():
    seats = {"P1": {}, "P2": {"people": {"outside": ["nurse"]}}}
    result = clinic_solver.check({"seats": seats}, what_matters=True)
    assert next(m for m in result.matters if m.name == "wage.nurse").trials[0].effect.startswith("P2: ")


def test_a_search_is_put_again():
    """The doctor's step makes the time 2, which is free at our rate. Treating gains no points here."""
    asked = TABLE.load(
        people={"A1": ["white doctor"], "B1": ["white patient"]},
        time=1,
        rules={"penalty.yellow-patient": 0, "price.popularity": 9},
        maximize=["score", "income"],
    )
    result = clinic_solver.solve(asked, what_matters=True)
    assert (result.status, result.values["treated"], result.untried) == ("optimal", 1, ())
    assert changes(result)["time-per-popularity"] == "best play"
    assert changes(result)["score.white-doctor"] == "values"


def test_a_layout_is_not_refused_for_want_of_the_money_that_it_was_given():
    asked = TABLE.load(
        step="actions", money=0, require='count("garden") + count("parking") >= 1', minimize="cost"
    )
    found = changes(clinic_solver.layout(asked, what_matters=True))
    assert (found["price.garden"], found["price.parking"]) == ("best play", "best play")
    assert "legality" not in found.values()


def test_what_there_was_no_time_for_is_said():
    result = clinic_solver.solve(TABLE.load(round=4, until="end"), time_limit=1, what_matters=True)
    assert result.untried
    assert any("there was time to" in note or "no assumption was tried" in note for note in result.notes)


def test_samples_cannot_be_ranked():
    with pytest.raises(clinic_solver.ScenarioError, match="whole play"):
        clinic_solver.solve(TABLE.load(), samples=2, what_matters=True)


def test_a_report_ends_with_two_lines_and_json_keeps_them_all():
    result = clinic_solver.check("two-patients")
    *_, gap, first, second = (
        CliRunner().invoke(application("check"), ["check", "two-patients"]).stdout.strip().splitlines()
    )
    assert (gap, first.split(",")[0], "--what-matters" in second) == ("", "Assumed", True)
    assert "matters" not in result.to_json()
    assert {a.name: a.fixed for a in result.assumed}.items() >= {("streets", True), ("care.optional", False)}


def test_the_users_values_are_labelled_and_an_override_is_said(tmp_path):
    (box := tmp_path / "box.yaml").write_text("upkeep.hub: 2\nupkeep.supply-room: 3\ntime-track: [1]\n")
    text = "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}\ntime: 4\n"
    text += "rules: {upkeep.hub: 4, upkeep.supply-room: 3, time-per-popularity: 2}\n"
    result = clinic_solver.check(text, rules=box)
    labels = {line.rule: (line.amount, line.standing) for line in result.ledger}
    assert labels["upkeep.hub"] == (-4, "your box")
    assert labels["upkeep.supply-room"] == (-3, "your box")
    assert labels["upkeep.module"] == (-1, "assumed")
    assert labels["time-per-popularity"] == (-2, "your box")
    overrides = [note for note in result.notes if "overrides your box" in note]
    assert len(overrides) == 2
    assert "upkeep.hub: 4, and your box has 2" in overrides[0]


def test_a_plan_is_replayed_with_the_cars_where_its_search_parked_them():
    """A fee of $8 less bills of $4 buys 1 popularity. With $2 more of upkeep it cannot."""
    start = "clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}\nentrances: [A1 west]\n"
    start += "people: {B1: [white doctor, white psychiatry patient]}\n"
    play = "cars: [D1 north, D2 east]\nplay: [remove car from D1 north, buy 1 popularity]\n"
    found = replace(clinic_solver.check(start + play), _asked=clinic_solver.load(start))
    dearer = _Answer(found, funded=False).replayed(found._outcome, {"upkeep.module": 2})
    assert "income" in dearer.reason
