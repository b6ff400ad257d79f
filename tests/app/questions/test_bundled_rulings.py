"""Every bundled ruling, under every reading. The expected numbers were worked out from the rulebooks."""

from collections import Counter

import pytest

import clinic_solver
from clinic_solver.model.catalogue import all_rules, bundled
from clinic_solver.model.declarations.sources import Standing, alternatives
from clinic_solver.questions.rules_verdicts import cases
from clinic_solver.scenarios import library
from clinic_solver.scenarios.reading.ruling import bundled_rulings, read_ruling

RULINGS = bundled_rulings()
POINTS = {rule.point: rule for rule in all_rules().values() if rule.point}


@pytest.mark.parametrize("ruling", RULINGS, ids=lambda ruling: ruling.name)
def test_the_referee_agrees_under_each_reading(ruling):
    default, *others = cases(ruling, clinic_solver.load(ruling.text))
    assert default.broken == (ruling.refused and ruling.refused.id), default.reason
    stated = [None if ruling.refused else ruling.expect, *ruling.otherwise.values()]
    assert [next(iter(case.readings.values())) for case in others] == list(ruling.otherwise)
    for case, expected in zip([default, *others], stated, strict=True):
        assert case.status == ("illegal" if expected is None else "legal"), (case.readings, case.reason)
        assert {name: case.values[name] for name in expected or ()} == (expected or {}), case.readings


def test_every_ruling_states_something():
    assert [r.name for r in RULINGS if not (r.expect or r.refused or r.otherwise)] == []


def test_there_are_120_and_most_combine_expansions():
    assert len(RULINGS) >= 120
    assert sum(len(ruling.expansions) >= 2 for ruling in RULINGS) > len(RULINGS) / 2


def test_every_expansion_that_changes_play_has_a_ruling():
    covered = {page for ruling in RULINGS for page in ruling.expansions}
    assert [page.name for page in bundled() if page not in covered] == ["clinic randomizer"]


def test_no_other_bundled_file_hides_a_ruling():
    everything = library.bundled()
    assert [name for name, path in library.bundled("rulings").items() if everything[name] != path] == []


def test_each_open_point_has_one_rule_which_is_ours():
    numbers = Counter(rule.point for rule in all_rules().values() if rule.point)
    assert numbers == Counter(range(1, 91))
    assert {rule.standing for rule in POINTS.values()} == {Standing.ASSUMED}


@pytest.mark.parametrize("point", range(1, 91))
def test_each_open_point_has_a_ruling_that_tells_its_readings_apart(point):
    rule = POINTS[point]
    assert any(rule in ruling.rules for ruling in RULINGS)
    assert alternatives(rule) or point > 60
    for option in alternatives(rule)[1:]:
        own = [ruling for ruling in RULINGS if ruling.rules[0] is rule]
        assert any(r.otherwise[option] != (None if r.refused else r.expect) for r in own), option


def test_a_ruling_is_an_ordinary_scenario():
    assert clinic_solver.check("virus-and-icu").status == "legal"
    assert clinic_solver.check("elder-on-a-stretcher").status == "illegal"


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("title: Why?\n", "this is no ruling", 1),
        ("title: Why?\nruling:\n  answer: So.\n  rules: [icu-fees-]\n", "unknown rule", 4),
        (
            "title: Why?\nruling:\n  answer: So.\n  rules: [icu-fee]\n  otherwise: {half: refused}\n",
            "no reading",
            5,
        ),
    ],
)
def test_a_faulty_ruling_is_explained(text, cause, line):
    with pytest.raises(clinic_solver.ScenarioError, match=cause) as caught:
        read_ruling(text, "faulty", all_rules())
    assert caught.value.line == line
