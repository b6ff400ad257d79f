"""A short run of the falsifier, and that it can tell when a solver is wrong."""

import pytest

import clinic_solver
from clinic_solver.falsifier import Findings, trials
from clinic_solver.solvers.round import model


def run(seeds, **options):
    findings = Findings()
    for seed in seeds:
        findings.add(trials(seed, **options))
    return findings


@pytest.mark.parametrize("first", [0, 8, 16])
def test_neither_a_round_nor_the_bound_denies_a_legal_play(first):
    findings = run(range(first, first + 8), slow=0)
    assert findings
    assert findings.verdicts["round", "confirmed"] and findings.verdicts["bound", "confirmed"]


@pytest.mark.parametrize("solver", ["actions", "layout", "samples, one round"])
def test_nor_does_a_slower_search(solver):
    assert run(range(2), solvers=[solver], slow=1)


def test_a_model_that_reads_the_starting_position_is_caught_with_a_play_to_show_for_it(monkeypatch):
    monkeypatch.setattr(model, "_spots_due", lambda table: 0)
    found = (trial for seed in range(40) for trial in trials(seed, solvers=["round"]))
    denied = next(t for t in found if t.verdict == "denied" and "house rules" not in t.scenario)
    assert "parking_spots" in denied.scenario
    assert clinic_solver.check(denied.scenario).status == "legal"


def test_no_witnesses_are_no_evidence():
    assert not Findings()


def test_nobody_parks_on_a_tile_that_holds_no_car():
    clinic = {"A1": "psychiatry hub", "C3": "parking"}
    asked = {"rules": {"capacity.parking": 0}, "clinic": clinic, "step": "actions"}
    assert clinic_solver.check({**asked, "play": ["hire nurse", "park at C3"]}).status == "illegal"
