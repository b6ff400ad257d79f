"""What a book says is cited to it, and what none says is listed as ours."""

import pytest
from source_cases import LISTED, REFUSED

import clinic_solver
from clinic_solver.model.catalogue import all_rules


@pytest.mark.parametrize(("rule", "standing", "game", "play"), REFUSED, ids=[case[0] for case in REFUSED])
def test_a_refusal_names_the_rule_that_really_forbids_it(rule, standing, game, play):
    result = clinic_solver.check(game.load(*play))
    assert (result.status, result.violation.rule) == ("illegal", rule), result.reasons
    assert (all_rules()[rule].standing, rule in result.assumptions) == (standing, standing == "assumed")


@pytest.mark.parametrize(("rule", "standing", "game", "play"), LISTED, ids=[case[0] for case in LISTED])
def test_a_legal_play_uses_the_rule_that_it_rests_on(rule, standing, game, play):
    result = game.plays(*play).result
    assert rule in result._outcome.table.rules.used
    assert (all_rules()[rule].standing, rule in result.assumptions) == (standing, standing == "assumed")


@pytest.mark.parametrize(("most", "status"), [(3, "refuted"), (4, "proved")])
def test_a_claim_about_any_crowd_knows_that_the_game_has_four_surgeons(most, status):
    claim = {"for all": {"crowd": "crowd in psychiatry hub"}, "claim": f'count("surgeon") <= {most}'}
    assert clinic_solver.prove({"expansions": ["surgeon"], **claim}).status == status
