"""Questions that have a legal play, which no search may deny."""

import pytest

import clinic_solver
from clinic_solver.answers import searched
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import register, unregister
from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.procedures import Goal, Moment
from clinic_solver.model.expressions.language import conjuncts, parse
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.expressions.terms import either
from clinic_solver.report import show
from clinic_solver.solvers.game import upper_bound
from clinic_solver.solvers.game.advice.sampling import dealt
from clinic_solver.solvers.plan import Plan

HOME = {
    "round": 5,
    "clinic": {"A1": "psychiatry hub", "B1": "treatment room", "B2": "supply room"},
    "entrances": ["A1 west"],
}
WARD = {**HOME, "people": {"B1": ["white doctor"], "pre-admissions": ["white psychiatry patient"]}}
GAME = {**HOME, "step": "actions", "until": "end"}
STAR = {
    "expansions": ["cosmetic surgery"],
    "seed": 1,
    "clinic": {"A1": "operating room"},
    "people": {"A1": ["plastic surgeon", "white pop star"]},
    "require": ["popularity >= 5"],
}


def work(seconds):
    return Budget(seconds, repeatable=True)


def dual_bound(question):
    asked = clinic_solver.load(question)
    aims = asked.objectives or BEST_SCORE
    return upper_bound(asked.rules(), asked.position, asked.require, aims, asked.until, work(10))


@pytest.fixture
def house():
    page = Expansion("House", "House rules")
    register(page)
    yield page, page.rule("house", "Admin", "A house rule.")
    unregister(page)


def test_a_player_may_build_upstairs_and_then_run_out_of_money():
    # The room costs all $3, and both rounds' expenses then go unpaid.
    assert dual_bound({**GAME, "money": 3, "maximize": 'count("treatment room", at="A1.1")'}).bound >= 1


def test_and_the_search_finds_that_play():
    question = {**GAME, "money": 3, "maximize": 'count("treatment room", at="A1.1")'}
    assert "build treatment room at A1.1" in clinic_solver.solve(question, budget=work(2)).play


@pytest.mark.parametrize(
    "condition",
    [
        'works("A2")',
        'working_rooms("psychiatry") >= 2',
        "parking_spots < 15",
        'count("car") == 1',
        "upkeep == 4",
    ],
)
def test_the_bound_names_what_it_does_not_cover_and_denies_nothing(condition):
    found = dual_bound({**GAME, "require": [condition]})
    assert not found.reasons
    assert "does not cover" in found.notes[0]


def test_a_whole_game_judges_such_a_question_by_the_referee():
    result = clinic_solver.solve({**GAME, "require": ['works("B1")', 'count("car") < 20']}, budget=work(0.5))
    assert result.status in ("optimal", "feasible")


@pytest.mark.parametrize(("spots", "treated"), [(19, 0), (20, 1)])
def test_parking_spots_are_counted_when_the_round_ends(spots, treated):
    # Of 31 streets, three modules take 10. Two cars are parked, and a treated patient's leaves.
    result = clinic_solver.solve({**WARD, "require": [f"parking_spots == {spots}"]})
    assert (result.status, result.values["treated"]) == ("optimal", treated)


@pytest.mark.parametrize(
    ("text", "parts"),
    [("a and b and c", 3), ("a and b or c", 1), ("not (a and b)", 1), ('count("a and b") and c', 1)],
)
def test_only_a_conjunction_is_taken_apart(text, parts):
    assert len(conjuncts(parse(text))) == parts


def test_a_goal_with_an_or_is_met_by_either_side(house):
    page, rule = house
    page.declare(Goal("either", "Either", rule, "money >= 999 and treated >= 1 or deaths == 0"))
    question = {**GAME, "expansions": ["house"], "goal": "either", "round": 6}
    assert clinic_solver.solitaire(question, budget=work(0.5)).values["goal_met"]


def test_money_given_before_the_actions_can_be_spent_in_them(house):
    page, rule = house
    page.on(Moment.ROUND_START, rule)(lambda table: table.post("money", 2, rule, "a grant"))
    page.declare(Effect((rule,), savings=2))
    question = {**GAME, "expansions": ["house"], "round": 6, "money": 0, "maximize": 'count("module")'}
    assert dual_bound(question).bound >= 4


def test_a_house_rule_that_rewards_time_is_given_a_detour(house):
    page, rule = house
    page.on(Moment.SCORE, rule)(lambda t: t.post("score", either(t.accounts["time"] >= 4, 50), rule, "busy"))
    result = clinic_solver.solve({**WARD, "expansions": ["house"]})
    assert result.values["time"] >= 4


def test_a_house_rule_on_the_shared_boards_leaves_a_round_unproved(house):
    page, rule = house
    page.on(Moment.BOARDS, rule)(lambda table: table.post("money", 5, rule, "a grant"))
    result = clinic_solver.solve({**WARD, "expansions": ["house"]})
    assert (result.status, result.bound) == ("feasible", None)
    assert any("the rule house" in note for note in result.notes)


def test_a_house_rule_that_branches_on_an_unknown_is_refused_by_name(house):
    page, rule = house
    page.on(Moment.SCORE, rule)(lambda t: t.post("score", 5 if t.accounts["time"] > 1 else 0, rule, "busy"))
    with pytest.raises(clinic_solver.ScenarioError, match="House"):
        clinic_solver.solve({**WARD, "expansions": ["house"]})


def test_a_counterexample_shows_a_tile_that_could_have_been_upgraded():
    claim = {"board": "3x3", "for all": {"clinic": "legal clinic"}, "claim": 'count("parking", at="A1") == 0'}
    assert clinic_solver.prove(claim).counterexample == {"clinic": "A1: parking"}


def test_samples_draw_the_stars_cube():
    # Nine of the 19 cubes are white, so twelve deals all alike would be a chance of one in 1,700.
    result = clinic_solver.solve(STAR, samples=12, budget=work(10))
    assert result.status == "feasible"
    assert 0 < result.advice[0].reached < result.samples == 12


def test_each_deal_draws_the_events_that_are_face_down():
    listed = {4: "cheap popularity", 5: "cheap popularity"}
    asked = clinic_solver.load({**GAME, "round": 4, "expansions": ["events"], "events": listed})
    tracks = [dealt(asked.game, asked.position, n)[1].tracks["events"] for n in range(100)]
    assert {track[:5] for track in tracks} == {("", "", "", *listed.values())}
    # The deck has two each of nine events, and both of one sort are face up.
    assert len({track[5] for track in tracks} - {"cheap popularity", ""}) == len({t[5] for t in tracks}) == 8


def test_samples_have_a_ceiling():
    with pytest.raises(clinic_solver.ScenarioError, match="1 to 1000"):
        clinic_solver.solve(GAME, samples=10**12)


def test_a_bound_that_tells_nothing_stays_out_of_the_report(capsys):
    result = clinic_solver.solve({**GAME, "maximize": "time"}, budget=work(0.3))
    show(result)
    assert result.to_json()["bound"] > 100_000
    assert "cannot be" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("aim", "bound", "said"),
    [
        ({}, 9, "score cannot be more than 9"),
        ({"minimize": "cost"}, 4, "cost cannot be less than 4"),
        ({"maximize": "-time"}, -4, "time cannot be less than 4"),
        ({"minimize": "-money"}, -9, "money cannot be more than 9"),
        ({"maximize": "-time + money"}, 9, "-time + money cannot be more than 9"),
    ],
)
def test_the_report_names_what_is_bounded(capsys, aim, bound, said):
    asked = clinic_solver.load({**WARD, **aim})
    show(searched(asked, asked.rules(), Plan("unknown", bound=bound)))
    assert f"; {said}\n" in capsys.readouterr().out
