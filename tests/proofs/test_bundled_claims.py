"""Each bundled claim opens with its verdict and the reasoning for it."""

import re

import pytest

import clinic_solver
from clinic_solver.scenarios.library import bundled

CLAIMS = bundled("claims")
HEADING = re.compile(r"# (proved|refuted|depends|vacuous)(?: (?:at|on) ([^:]+))?: \S")


def test_there_are_claims_of_every_verdict_under_names_of_their_own():
    verdicts = [HEADING.match(path.read_text())[1] for path in CLAIMS.values()]
    assert len(verdicts) >= 50
    assert set(verdicts) == {"proved", "refuted", "depends", "vacuous"}
    assert all(bundled()[name] == path for name, path in CLAIMS.items())


def test_every_rule_function_has_a_claim():
    from clinic_solver.model.expressions.clinic_functions import CLINIC_FUNCTIONS
    from clinic_solver.model.expressions.functions import rule_functions

    text = "".join(path.read_text() for path in CLAIMS.values())
    assert [
        f.name for f in rule_functions() if f.name not in CLINIC_FUNCTIONS and f"{f.name}(" not in text
    ] == []


@pytest.mark.parametrize("name", CLAIMS)
def test_a_claim_gets_its_stated_verdict(name):
    status, detail = HEADING.match(CLAIMS[name].read_text()).groups()
    result = clinic_solver.prove(name, time_limit=600)
    assert result.status == status
    assert not [note for note in result.notes if "switched on" in note or "counts as" in note]
    if status == "depends":
        assert result.depends_on == tuple(detail.split(", "))
    elif detail:
        stated = dict(part.split("=") for part in re.split(r", (?=\w+=)", detail))
        assert {variable: str(result.counterexample[variable]) for variable in stated} == stated
    if status in ("refuted", "depends"):
        assert clinic_solver.check(result._text).status == "legal"


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("stretcher-thirds", "stretcher.divisor: 2"),
        ("stretcher-short-trips", "stretcher.divisor: 2"),
        ("slow-walk", "hospice.step: 3"),
        ("coffee", "coffeemaker.step: 4"),
        ("operating-room", "operating-room.nurses: 2"),
        ("scanner", "scanner.nurses: 0"),
        ("fees-rise", "fee.orange: 12"),
        ("dish", "fee.dish: 2"),
        ("resuscitation-fee", "resuscitation.percent: 140"),
        ("ceo-break-even", "wage.ceo: 5"),
        ("first-janitor", "janitors.saving: 1"),
        ("finance", "finance.price: 4"),
        ("virus-orange", "virus.levels: 0"),
        ("bed", "beds.capacity: 2"),
        ("three-hires", "hire.slots: 3"),
        ("room-holds-two", "capacity.treatment-room.patient: 3"),
    ],
)
def test_changing_a_rule_breaks_its_proof(name, change):
    text = CLAIMS[f"{name}-claim"].read_text()
    assert text.startswith("# proved")
    assert clinic_solver.prove(f"{text}rules: {{{change}}}\n").status == "refuted"


def test_a_proof_follows_the_referees_code_and_not_a_copy(monkeypatch):
    from clinic_solver.model.declarations.points import Modifier, Verb
    from clinic_solver.model.expansions import stretcher_bearers

    page = stretcher_bearers.page
    scale = next(found for found in page.all(Modifier) if found.verb is Verb.SCALE)
    rounding_up = Modifier(scale.rule, scale.point, scale.verb, scale.amount, scale.when, scale.over, True)
    monkeypatch.setattr(page, "declarations", [rounding_up if d is scale else d for d in page.declarations])
    assert clinic_solver.prove("stretcher-short-trips-claim").counterexample == {"steps": 1}
