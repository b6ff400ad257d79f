"""A game on the page's board, in headless Chromium."""

import json
from functools import partial

import pytest
from page_clicks import (
    HOSTILE,
    answer_to,
    by_id,
    click,
    open_file,
    reload,
    saved,
    settled,
    the_file,
    the_text,
)
from playwright.sync_api import expect

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.web import searches

# The last round's Move. Treating the red patient pays $32; left alone, they die.
LAST_MOVE = """\
round: 6
draws: typed
clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
entrances: [A1 west]
people: {A1: [red doctor], pre-admissions: [red psychiatry patient]}
"""


@pytest.fixture(autouse=True)
def steady_searches(monkeypatch):
    """An allowance of work in place of the clock, so that a busy machine gives the same advice."""
    monkeypatch.setattr(searches, "Budget", partial(Budget, workers=1, repeatable=True))


def totals(page):
    return [page.inner_text(f"#player-0 .{name} b") for name in ("money", "popularity", "time")]


def heading(page):
    return page.inner_text("#turn-heading")


def draw_what_comes(page):
    while page.locator("#choices .draw").count():
        page.locator("#choices .draw").first.click(force=True)
        settled(page)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settled(page)


def quick_hints(page):
    page.click("#setting summary")
    page.select_option("#thinking-time", "1")


def test_a_whole_game_by_clicks(tab, tmp_path):
    click(tab, "begin", "draw-operating room tile", "draw-laboratory tile")
    assert "9 of 19" in by_id(tab, "draw-white patient").inner_text()  # the solo bag is 9, 6, 3 and 1
    click(tab, "draw-white patient", "draw-red patient", "draw-white doctor", "draw-orange doctor")
    assert tab.locator('[data-board="notepad"] .piece').count() == 2
    click(tab, "piece-place psychiatry hub", "to-A1", "piece-place treatment room")
    assert {lit.get_attribute("id") for lit in tab.locator(".target").all()} == {"to-A2", "to-B1"}
    click(tab, "to-B1", "piece-place supply room", "to-B2", "piece-place entrance", "to-A1 west", "done")

    click(tab, "action-build", "piece-build supply room")
    assert [by_id(tab, f"to-{space}").inner_text() for space in ("C1", "A1.1")] == ["$2", "$3"]
    click(tab, "piece-build garden", "to-C1", "done")
    draw_what_comes(tab)
    click(tab, "action-hire", "say-hire nurse", "done")
    draw_what_comes(tab)
    click(tab, "action-admit", "say-admit white psychiatry patient")
    assert tab.inner_text("#queue-points") == "1 of 2 queue points left."  # one, and one for the entrance
    click(tab, "done")
    draw_what_comes(tab)
    click(tab, "take-white doctor, outside")
    assert [by_id(tab, f"to-{space}").inner_text() for space in ("A1", "B1")] == ["1 time", "2 time"]
    click(tab, "to-B1", "take-white psychiatry patient, pre-admissions", "to-B1")
    assert "nurse from outside to A1" in tab.inner_text("#if-closed")
    click(tab, "done", "say-buy 1 popularity", "done")
    # $15, less $3 for the garden and the nurse, plus a fee of $10, less $6 of bills and $3 for popularity.
    assert (heading(tab), totals(tab)) == ("Round 2, action 1", ["$13", "1", "5"])
    assert "By default: move nurse from outside to A1" in tab.inner_text("#moves")
    assert "price.nurse, assumed" in tab.text_content("#game-ledger")

    while heading(tab) != "The game is over":
        draw_what_comes(tab)
        click(tab, "done")
    # Five more bills of $6 leave $17 unpaid: -16 popularity, 3 for the staff, 2 for the room, -1 for time.
    assert tab.inner_text("#final-score td") == "\u221212"
    assert tab.locator("#score-graph circle").count() == 6
    result = clinic_solver.check(saved(tab, "save", tmp_path))
    assert (result.status, result.values["score"]) == ("legal", -12)


def test_the_keyboard_plays_steps_back_and_branches(tab):
    open_file(tab, LAST_MOVE)
    by_id(tab, "take-red doctor, A1").focus()
    press(tab, "Enter", "Tab")
    assert tab.evaluate("document.activeElement.id") == "to-B1"
    press(tab, "Enter", "n", "ArrowLeft", "ArrowLeft")
    assert (heading(tab), totals(tab)[2]) == ("Round 6, Move", "0")
    assert "move red doctor" in the_text(tab)  # looking back changes nothing
    press(tab, "n")
    assert "move red doctor" not in the_text(tab)
    reload(tab)
    click(tab, "branch-0")
    assert "move red doctor" in the_text(tab) and "Or: done" in tab.inner_text("#moves")
    press(tab, "End")
    assert (heading(tab), totals(tab)[2]) == ("Round 6, Business", "1")


def test_a_hint_the_move_beside_the_best_and_the_review(tab):
    open_file(tab, LAST_MOVE)
    quick_hints(tab)
    click(tab, "hint")
    expect(tab.locator("#option-0")).to_contain_text("Red psychiatry patient: pre-admissions \u2192 B1")
    assert tab.locator("#arrows path").count() == 2  # the doctor's and the patient's
    click(tab, "done", "compare")
    expect(tab.locator("#yours")).to_contain_text("behind")
    while heading(tab) != "The game is over":
        click(tab, "done")
        draw_what_comes(tab)
    click(tab, "begin-review", "mistake-0")
    assert heading(tab) == "Round 6, Move" and "a patient dies" in tab.inner_text("#yours")
    click(tab, "accept-0")
    assert clinic_solver.check(the_text(tab)).values["treated"] == 1
    assert tab.locator(".branch").count() == 1


def test_the_board_follows_the_turn_and_the_engine_takes_its_own(tab):
    click(tab, "players-3")
    tab.fill("#name-0", "<b>Ann</b>")
    tab.select_option("#engine-2", "person")
    tab.select_option("#draws", "seeded")
    click(tab, "begin")
    quick_hints(tab)
    assert heading(tab) == "Set-up: P3"  # set-up goes in reverse turn order
    click(tab, "done")
    expect(tab.locator("#turn-heading")).to_have_text("Set-up: <b>Ann</b>")
    assert tab.get_attribute("#player-0", "aria-pressed") == "true"
    click(tab, "done", "action-hire")
    expect(tab.locator("#turn-heading")).to_have_text("Round 1, action 1: P3")
    assert tab.locator("#moves .line").last.inner_text().count("has chosen") == 2  # in secret
    assert [name for name, seat in the_file(tab).seats.items() if seat.engine] == ["P2"]
    assert tab.locator("#play strong b, #moves span b").count() == 0


def test_a_game_starts_with_its_utility_work_and_each_seat_enters_its_card(tab):
    tab.set_viewport_size({"width": 320, "height": 640})
    tab.click("#new-expansions summary")
    click(tab, "with-urban design", "with-underground utility work", "works-D3", "players-2")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 320
    tab.select_option("#engine-1", "person")
    tab.select_option("#draws", "seeded")
    tab.set_viewport_size({"width": 1200, "height": 800})
    click(tab, "begin", "enter-card", "height-A1", "tab-play")
    first, second = the_file(tab).seats.values()  # set-up begins with the second
    assert (first.card, set(map(str, second.card.spaces))) == (None, {"A1"})
    assert [seat.position.clinic.count("utility work") for seat in (first, second)] == [1, 1]
    assert tab.locator("#enter-card").count() == 0


def test_a_game_for_a_goal_names_its_expansion_and_ends_by_judging_it(tab):
    tab.select_option("#new-goal", "specials")
    reload(tab)
    assert "cannot be met unless" in tab.inner_text("#new-caveat")  # a solo display holds two
    tab.select_option("#new-goal", "morgue")
    tab.select_option("#draws", "seeded")
    assert tab.inner_text("#new-expansions-summary") == "Morgue" and tab.is_hidden("#new-caveat")
    click(tab, "begin")
    quick_hints(tab)
    click(tab, "hint")
    expect(tab.locator(".ghost", has_text="Morgue")).to_have_count(4)  # the tile is two spaces by two
    click(tab, "done")
    for key, action in zip("123", ("build", "hire", "admit"), strict=True):
        press(tab, key)
        assert tab.get_attribute(f"#action-{action}", "aria-pressed") == "true"
    open_file(tab, "goal: helipads\n" + LAST_MOVE)
    while heading(tab) != "The game is over":
        click(tab, "done")
        draw_what_comes(tab)
    assert tab.inner_text("#choices .aim") == "Three helipads: missed."


def test_a_card_in_a_live_game_gets_a_next_move_and_a_finished_clinic(tab):
    card = "expansions: [urban design]\ncard: {heights: '2', met: 9}\n"
    open_file(tab, f"{LAST_MOVE}{card}step: actions\ndone: [hire, hire]\nmoney: 3\nplay: [action build]\n")
    click(tab, "tab-card")
    tab.select_option("#seconds", "10")
    assert answer_to(tab, "layout") == "feasible"
    assert "at A1.1" in tab.inner_text("#next-moves") and "The card: met" in tab.inner_text("#step")
    click(tab, "go-on-0")
    assert "The card: met" in tab.inner_text("#floorplan")


def test_the_example_of_a_whole_table_is_shown_without_closing_the_game(tab):
    open_file(tab, LAST_MOVE + "play: [next]\n")
    before = the_text(tab)
    click(tab, "tab-rulings")
    tab.fill("#words", "who goes first next round")
    expect(tab.locator("#ruled")).to_contain_text("the turn order is then P2, P1")  # P2 is less popular
    tab.locator('#ruled [id^="picture-"]').click()
    expect(tab.locator("#step-1")).to_have_text("P2")
    assert the_text(tab) == before
    tab.locator('#ruled [id^="open-"]').click()
    expect(tab.locator("#told")).to_contain_text("kept under New")


def test_a_puzzle_hides_its_answer_and_grades_the_play(tab):
    click(tab, "start-puzzle", "puzzle-easy-a-short-walk")
    assert not the_file(tab).play and not the_file(tab).expect
    while heading(tab) != "The end of the puzzle":
        click(tab, "done")
    expect(tab.locator("#grade")).to_contain_text("against the best")
    click(tab, "first", "hint")
    expect(tab.locator("#solution li")).to_have_count(1)


def test_a_title_stays_text_on_the_board_and_the_shelf(tab):
    open_file(tab, f"title: {json.dumps(HOSTILE)}\n{LAST_MOVE}")
    assert tab.title().startswith(HOSTILE)
    click(tab, "new", "start-table", "new")
    assert "<img src=x" in tab.inner_text("#shelf-0") and tab.locator("main img[src=x]").count() == 0
