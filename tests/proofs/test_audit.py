"""The audit of the bundled expansions."""

from itertools import combinations

import pytest
from support import clinic, clinic_json

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import banned_pair, expansions, rules_for
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.state.position import Game
from clinic_solver.proofs.audit.unknown_round import samples


def test_the_whole_audit():
    """One test, so that parallel runs do not each repeat the audit."""
    everything = clinic_solver.audit()
    assert [(f.expansions, f.text) for f in everything.findings if f.ruling is None] == []
    assert everything.status == "legal"
    every_pair_has_a_status(everything)
    the_known_conflicts_are_rediscovered(everything)
    every_witness_shows_a_difference(everything)


def every_pair_has_a_status(result):
    names = sorted(page.name for page in expansions() if page.box != "base box")
    pairs = {pair.expansions: pair for pair in result.pairs}
    wanted = [pairs[couple] for couple in combinations(names, 2)]
    assert len(wanted) == 528
    assert {p.expansions for p in wanted if p.status == "banned"} == {
        ("gynecologists", "obstetrics"),
        ("gynecologists", "pediatrics"),
    }
    assert sum(not pair.not_analysed for pair in wanted) >= 0.95 * 528


def the_known_conflicts_are_rediscovered(result):
    found = {(f.open_point, f.kind, *f.expansions) for f in result.findings}
    assert found >= {
        (28, "clash", "coffeemaker", "hospice"),
        (28, "clash", "coffeemaker", "obesity institute"),
        (29, "gap", "hospice", "stretcher bearers"),
        (31, "clash", "icu", "the virus"),
        (32, "gap", "new special modules", "the virus"),
        (34, "clash", "events", "new special modules"),
        (34, "clash", "cosmetic surgery", "events"),
        (45, "invariant", "gynecologists"),
        (52, "dead rule", "cosmetic surgery", "surgeon"),
        (59, "order", "ceo", "inside the clinic"),
        (63, "clash", "greater demand", "round vii"),
        (63, "clash", "round vii", "surgeon"),
        (None, "clash", "medical scanner", "obesity institute"),
    }


def every_witness_shows_a_difference(result):
    for finding in result.findings:
        first, second = finding.outcomes
        assert finding.replayed and first.outcome != second.outcome, finding
        refused = any(outcome.outcome.startswith("illegal") for outcome in finding.outcomes)
        assert clinic_solver.check(finding.scenario).status in ("legal", *["illegal"] * refused), finding


def test_a_witness_has_the_values_that_the_two_rules_give():
    (finding,) = clinic_solver.audit(["coffee", "hospice"]).findings
    outcomes = {outcome.resolution: outcome.outcome for outcome in finding.outcomes}
    # An elder takes 2 to the entrance, and then one step: 2 at her own pace, or 0 for the coffee.
    assert outcomes["hospice.step wins"].startswith("time = 4")
    assert outcomes["coffeemaker.step wins"].startswith("time = 2")
    assert clinic_solver.check(finding.scenario, readings=True).status == "depends"


@pytest.mark.parametrize(
    ("names", "status", "pair"),
    [
        (["floor", "4", "beds"], "proved", "independent"),
        (["beds,", "medical scanner"], "proved", "compatible"),
        (["events", "beds"], "legal", "not analysed"),
        (["pediatrics", "gynecologists"], "illegal", "banned"),
    ],
)
def test_the_status_of_a_pair_without_findings(names, status, pair):
    result = clinic_solver.audit(names)
    assert (result.status, [found.status for found in result.pairs], result.findings) == (status, [pair], ())
    assert any("three expansions" in note for note in result.notes)


def test_the_sample_clinics_hold_every_module_and_fitting_of_each_pair():
    for pages in combinations([page for page in expansions() if page.all(TileKind)], 2):
        if not banned_pair(pages):
            clinics = [position.clinic for position, _ in samples(rules_for(Game(pages, 2)))]
            kinds = [kind for page in pages for kind in page.all(TileKind)]
            inside = [k.name for k in kinds if k.module or (k.site is Site.FITTING and k.price)]
            assert [name for name in inside if not any(c.count(name) for c in clinics)] == [], pages


def test_without_time_no_pair_is_called_compatible():
    result = clinic_solver.audit(["icu", "virus", "beds"], time_limit=0)
    assert (result.status, {pair.status for pair in result.pairs}) == ("unknown", {"not analysed"})


def test_a_time_limit_stops_the_audit_in_the_middle_of_a_pair():
    budget = Budget(0.01, repeatable=True)  # twenty looks at the budget
    result = clinic_solver.audit(["inside the clinic", "gynecologists"], budget=budget)
    assert (result.status, result.pairs[0].not_analysed) == ("unknown", ("time ran out",))


def test_the_scanner_hub_that_holds_four_patients_is_found():
    (finding,) = clinic_solver.audit(["scanner", "obesity"]).findings
    assert (finding.rules, finding.ruling) == (
        ("capacity.scanner.patient", "obesity.waiting"),
        "obese-at-a-scanner",
    )
    assert "[3 obese patients, white psychiatry patient]" in finding.scenario
    assert clinic_solver.check(finding.scenario, readings=True).status == "depends"


def test_the_command_line():
    code, answer = clinic_json("audit", "the", "virus", "icu")
    (finding,) = answer["findings"]
    assert (code, finding["expansions"], finding["kind"]) == (0, ["icu", "the virus"], "clash")
    assert clinic("check", "-", stdin=finding["scenario"]).returncode == 0
    assert "Settled by our ruling virus-in-icu" in clinic("audit", "virus", "icu").stdout
    done = clinic("audit", "hospic")
    assert (done.returncode, "Did you mean 'hospice'?" in done.stderr) == (2, True)
