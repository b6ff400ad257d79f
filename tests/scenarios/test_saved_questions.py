"""A saved answer keeps its question, so it can be checked and solved again."""

import pytest

from clinic_solver import check, layout, load, prove, solve
from clinic_solver.model.errors import ScenarioError

ROOM = """\
# Friday
round: 5   # the last but one
clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
entrances: [A1 west]
people: {B1: [white doctor], pre-admissions: [white psychiatry patient]}
"""


@pytest.mark.parametrize(
    "question",
    ["maximize: [-time]", "minimize: time\nmaximize: money", "require: treated == 1\nminimize: popularity"],
)
@pytest.mark.parametrize("name", ["asked.yaml", "answer.yaml"])
def test_it_is_solved_again_as_it_is(question, name, tmp_path):
    (asked := tmp_path / "asked.yaml").write_text(ROOM + question)
    before = load(asked)
    solve(asked).save(tmp_path / name)
    after = load(tmp_path / name)
    assert list(map(str, after.require + after.objectives)) == list(
        map(str, before.require + before.objectives)
    )
    assert (check(after).status, solve(after).status) == ("legal", "optimal")
    assert asked.read_text().startswith("# Friday\nround: 5   # the last but one\n")


def test_saving_over_a_file_keeps_the_keys_that_state_a_default(tmp_path):
    (asked := tmp_path / "asked.yaml").write_text(f"time: 0\nexpansions: []\n{ROOM}")
    solve(asked).save(asked)
    assert asked.read_text().startswith(f"time: 0\nexpansions: []\n{ROOM}")


def test_another_play_that_is_as_good_is_no_mismatch():
    # The file's play earns $8 and buys nothing; the answer earns as much, and buys popularity.
    own = "play: move patient to B1\nexpect: {income: 8, popularity: 0}"
    assert solve(f"{ROOM}maximize: [income, popularity]\n{own}").status == "optimal"


def test_a_play_that_is_expected_to_be_best_and_is_not_is_a_mismatch():
    assert solve(f"{ROOM}maximize: income\nplay: round 5\nexpect: {{income: 0}}").status == "mismatch"


def test_a_layout_keeps_its_pins_and_budget(tmp_path):
    text = "board: 3x3\nbudget: 9\npin: {B2: garden}\nminimize: cost\n"
    (first := layout(text)).save(saved := tmp_path / "plan.yaml")
    again = layout(saved)
    assert {"budget", "pin", "minimize"} <= set(load(saved).nodes)
    assert (check(saved).status, again.status, again.values["cost"]) == (
        "legal",
        "optimal",
        first.values["cost"],
    )


def test_a_claim_about_a_play_is_sent_to_solve():
    with pytest.raises(ScenarioError, match=r"clinic solve.*require"):
        prove("step: setup\nuntil: 1\nclaim: income <= 100\n")
