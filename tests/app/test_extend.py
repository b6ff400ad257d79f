"""What an outside expansion can import, declare and check."""

from importlib import import_module

import pytest

import clinic_solver
from clinic_solver import extend
from clinic_solver.extend import (
    FEE,
    PRICE,
    Argument,
    Count,
    Effect,
    Expansion,
    Fact,
    Moment,
    RuleFunction,
    check_expansion,
    register,
    unregister,
)
from clinic_solver.model.catalogue import bundled

GARDEN = Fact("has garden", False, lambda x: x.survey.clinic.count("garden") > 0)


@pytest.fixture
def house():
    page = Expansion("House", "House rules")
    register(page)
    yield page, page.number("house", 10, "Business", "A house rule.")
    unregister(page)


def claimed(claim, **domains):
    return clinic_solver.prove({"expansions": ["house"], "for all": domains or {"n": "0..3"}, "claim": claim})


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("base.components", "fitting"),
        ("base.facts", "fitted"),
        ("base.movement", "STEP"),
        ("base.treatments", "FEE bonus"),
        ("catalogue", "register"),
        ("effects", "Effect"),
        ("expansion", "Expansion"),
        ("kinds", "TileKind PersonKind Seat Zone Pile Counter"),
        ("points", "Fact Point"),
        ("procedures", "Moment Goal Deed Medic Shortcut Escort"),
        ("terms", "either minimum"),
    ],
)
def test_the_released_imports_give_the_same_objects(module, names):
    old = import_module(f"clinic_solver.model.{module}")
    assert all(getattr(old, name) is getattr(extend, name) for name in names.split())


def test_an_outside_page_can_declare_whatever_one_of_ours_does():
    sorts = {type(item).__name__ for page in bundled() for item in page.declarations}
    made_by_the_page = {"Rule", "Setting", "Reading", "Modifier", "Meeting", "Trigger"}
    assert sorts - made_by_the_page <= set(extend.__all__)


def test_a_claim_gives_a_rule_the_patient_whom_it_names_and_no_other(house):
    page, extra = house
    page.adds(FEE, extra, extra, when=lambda x: x.person.service == "cardiology")
    assert claimed('fee("red cardiology patient") <= 32').status == "refuted"
    assert claimed('fee("red cardiology patient") == 42').status == "proved"
    assert claimed("fee(c) <= 32", c="colour").status == "unknown"


def test_a_claim_is_not_proved_on_a_facts_default_unless_it_could_have_named_the_fact(house):
    page, off = house
    page.adds(PRICE, -1, off, when=lambda x: x[GARDEN])
    result = claimed('price("supply room") == 2')
    assert result.status == "unknown"
    assert any("has garden" in note for note in result.notes)


def test_a_page_adds_arguments_and_functions(house):
    page, off = house

    def twice(ask, n: Count):
        """Twice the house rule, so many times."""
        return 2 * n * ask.rules.number(off)

    page.adds(PRICE, -1, off, when=lambda x: x[GARDEN])
    page.declare(Argument("price", "garden", GARDEN))
    page.declare(RuleFunction(twice))
    assert claimed('price("supply room", garden=g) == 2 - g', g="bool").status == "proved"
    assert claimed('twice(n) == 20 * n and setting("house") == 10').status == "proved"


def test_a_claim_reads_a_reading_by_name(house):
    assert claimed('setting("popularity-floor") == "none"').depends_on == ("popularity-floor",)
    with pytest.raises(clinic_solver.ScenarioError, match="unknown setting"):
        claimed('setting("popularity-flor") == 0')


@pytest.mark.parametrize(("declared", "conforms"), [(500, True), (1, False)])
def test_the_conformance_check_finds_an_effect_that_understates(house, declared, conforms):
    page, grant = house
    page.on(Moment.ROUND_END, grant)(lambda table: table.post("money", 500, grant, "a grant"))
    page.declare(Effect((grant,), savings=declared))
    findings = check_expansion(page, games=2)
    assert bool(findings) == conforms, findings
    assert all(clinic_solver.check(fault.scenario).status == "legal" for fault in findings.faults)
