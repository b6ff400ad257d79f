"""A card that a player can afford: `layout` in a whole game, and what a plain layout says of money."""

import pytest
from support import scenario

import clinic_solver
from clinic_solver import ScenarioError
from clinic_solver.model.budget import Budget
from clinic_solver.questions.layout_ranking import lead, verdict, versus
from clinic_solver.solvers.layout.unsatisfiable import NOT_TRIMMED

WARD = "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}\nentrances: [B1 north]\n"
LATE = WARD + "step: actions\nround: 5\n"


def card(heights, met=6):
    return f"expansions: [urban design]\ncard: {{heights: '{heights}', met: {met}, missed: -3}}\n"


def in_a_game(text, seconds=1, **options):
    return clinic_solver.layout(scenario(text), game=True, budget=Budget(seconds, repeatable=True), **options)


def laid(text):
    return clinic_solver.layout(scenario(text), budget=Budget(workers=1))


def test_a_game_from_set_up_meets_the_card_with_the_starting_money():
    result = in_a_game(card("31/1"), 2)
    replayed = clinic_solver.check(result._text)
    assert (result.status, replayed.status, replayed.values["card_met"]) == ("feasible", "legal", True)
    assert clinic_solver.load(result._text).position.money == 15
    assert [row.round for row in result.cash] == [1, 2, 3, 4, 5, 6]
    assert all(row.builds <= row.cash for row in result.cash)
    assert sum(build.price for build in result.schedule) == result.values["cost"]


def test_a_card_that_savings_cannot_pay_for_waits_for_income_and_for_a_car_to_leave():
    # A2 is blocked until a cured patient takes a car away, and the fee pays for it.
    people = "people: {B1: [red doctor, red psychiatry patient]}\ncars: [D3 south, A2 south]\n"
    result = in_a_game(LATE + card("111/1") + people + "money: 0\n")
    assert result.values["card_met"]
    assert [build.round for build in result.schedule if build.place == "A2"] == [6]


def test_a_game_keeps_pins_and_bans():
    result = in_a_game(LATE + card("1111") + "money: 20\npin: {D1: laboratory}\nforbid: [B2]\n", 1)
    built = {build.place: build.component for build in result.schedule}
    assert (built["D1"], "B2" in built) == ("laboratory", False)


def test_no_game_meets_a_card_that_is_too_high_and_the_nearest_clinic_is_given():
    result = in_a_game(LATE + card("5"), 20)
    assert result.status == "impossible"
    assert result.reasons == ("the card is 5 storeys high, and without Floor 4 a clinic has 4 at most",)
    assert result.options[0].remark == "leaves the card's A1.4 empty"


def test_cards_are_ranked_by_final_score_with_the_penalty_among_them():
    # The ward meets the first two as it stands, so they differ by 40 points and the penalty by 3 more.
    cards = "{poor: {heights: '11', met: 0, missed: -3}, rich: {heights: '111', met: 40, missed: -9}, "
    cards += "spire: {heights: '5', met: 99, missed: -9}}"
    text = WARD + f"step: end\nround: 6\nexpansions: [urban design]\ndealt cards: {cards}\n"
    result = in_a_game(text, 8)
    assert [option.label for option in result.options] == ["rich", "poor", "miss", "spire"]
    rich, poor, miss, spire = result.options
    assert [rich.values["score"] - option.values["score"] for option in (poor, miss)] == [40, 43]
    assert (spire.status, result.values["score"]) == ("impossible", rich.values["score"])


def test_a_difference_is_held_against_the_noise():
    # The gaps are 10, 12 and 14: their deviation is 2, and t for three games is 4.3.
    assert lead([110, 92, 134, None], [100, 80, 120, 5]) == pytest.approx((12, 4.3 * 2 / 3**0.5))
    assert versus([110, 92, 134], [100, 80, 120], "it") == "12 more than it, beyond the noise of 5"
    assert "within the noise" in versus([110, 70, 134], [100, 80, 120], "it")


@pytest.mark.parametrize(
    ("scores", "words"),
    [
        ({"meet": [110, 92, 134], "miss": [100, 80, 120]}, "Meet the card: that scores 12 more"),
        ({"meet": [110, 70, 134], "miss": [100, 80, 120]}, "cannot tell"),
        ({"meet": [110, 91, None], "miss": [90, 70, 60]}, "no way was found in 1 of 3"),
        ({"meet": [None, None], "miss": [90, 70]}, "Too few games"),
        ({"miss": [110, 92, 134], "a": [100, 80, 120], "b": [9, 9, 9]}, "Keep 'b' and take its penalty"),
        ({"a": [110, 70, 134], "b": [100, 80, 120], "miss": [9, 9, 9]}, "'a' did best, but 'b' may be"),
    ],
)
def test_the_verdict_claims_no_more_than_the_games_show(scores, words):
    assert words in verdict(scores, mildest="b")


def test_a_game_compares_no_clinics():
    with pytest.raises(ScenarioError, match="not games"):
        in_a_game(card("2"), top=2)


def test_a_plain_schedule_that_savings_cannot_pay_for_is_spread():
    # Seven modules, three of them free: $3 + $4 + $5 for a tower, and $3 + $4 + $5 for another.
    result = laid(card("4.4") + "require: [card_met]\nminimize: cost\n")
    paid = [row.builds for row in result.cash]
    assert (result.values["cost"], sum(paid)) == (24, 24)
    assert paid[0] <= 15 / 2
    assert sum(map(bool, paid)) >= 3
    assert "building alone" in result.summary[0]
    assert "Your $15 does not pay for that" in result.summary[-1]


def test_a_plain_layout_says_when_the_cash_cannot_be_had():
    last = WARD + "step: actions\nround: 6\n" + card("2")
    assert laid(last + "money: 2\n").summary[-1].startswith("That cannot be had: round 6 takes $3")
    assert laid(last + "money: 3\n").summary[-1].startswith("Your $3 pays")


def test_a_card_larger_than_the_stock_is_refused_for_that():
    # Solo: 16 treatment rooms, 4 supply rooms, 7 hubs and 2 special modules.
    result = clinic_solver.layout(scenario(card("4444/4444/4444")), budget=Budget(3, repeatable=True))
    assert result.reasons == ("the card has 48 empty spaces, and the whole stock has tiles to fill only 29",)
    assert NOT_TRIMMED not in result.notes


def test_in_a_live_game_the_next_action_is_advised_with_one_way_to_finish():
    # With nobody to treat, this round's bills take the last of the money: A1.1 is built now or never.
    live = LATE + card("2") + "money: 3\ndraws: typed\nnotepad: {}\nbag: {white: 0}\nplay: [action build]\n"
    result = in_a_game(live + "done: [build, hire]\n", samples=2)
    assert result.play[0].startswith("build ")
    assert result.play[0].endswith(" at A1.1")
    assert (result.advice[0].reached, result.schedule[0].place, result.schedule[0].round) == (2, "A1.1", 5)
    assert not any("seed" in note for note in result.notes)
