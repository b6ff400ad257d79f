"""Nothing that a user made is lost or changed without a word, in headless Chromium."""

from pathlib import Path

from page_clicks import (
    ONE_ROOM,
    answer_to,
    by_id,
    click,
    enter,
    open_file,
    reload,
    saved,
    search_ends,
    settled,
    the_file,
    the_text,
    value,
)
from playwright.sync_api import expect

import clinic_solver

HELIPAD, GARDEN = '[id="setting-price.helipad"]', '[id="setting-price.garden"]'
OVERHANG = 'expansions: [urban design]\ncard:\n  floors: ["X . . .", "X X . ."]\n  met: 5\n'


def box_of(page):
    return [page.input_value(field) for field in (HELIPAD, GARDEN)]


def show_prices(page):
    click(page, "tab-box")
    page.fill("#box-filter", "price.")


def test_a_second_click_on_add_adds_a_second_person(tab):
    click(tab, "start-table", "tile-supply room")  # the verdict grows too, since no nurse may stand there
    by_id(tab, "add-nurse").scroll_into_view_if_needed()
    spot = by_id(tab, "add-nurse").bounding_box()
    for _ in range(2):
        tab.mouse.click(spot["x"] + 5, spot["y"] + 5)
        settled(tab)
    assert "A1: [2 nurses]" in the_text(tab)
    tab.evaluate("for (let i = 0; i < 3; i++) document.getElementById('add-nurse').click()")
    settled(tab)
    assert "A1: [5 nurses]" in the_text(tab)


def test_going_on_from_an_answer_keeps_the_aim_and_invents_nothing(tab):
    open_file(tab, ONE_ROOM)
    answer_to(tab, "solve")
    click(tab, "continue")
    assert the_text(tab).startswith(ONE_ROOM) and "car" not in the_text(tab)
    assert "Draw a doctor" in tab.inner_text("#choices")
    click(tab, "draw-orange doctor", "draw-white doctor", "tab-clinic", "edit-reached")
    after = the_file(tab)
    assert (after.position.round, after.position.step) == (2, "actions")
    assert after.nodes["maximize"].raw == ["income", "-time"]
    assert after.nodes["university"].raw == ["orange", "white"] and not {"cars", "deal"} & set(after.nodes)


def test_a_cards_overhang_outlasts_new_points_and_other_columns(tab):
    open_file(tab, OVERHANG)
    enter(tab, "#met", "9")
    click(tab, "height-D3")
    card = the_file(tab).game.card
    assert (set(map(str, card.spaces)), card.met) == ({"A1", "A1.1", "B1.1", "D3"}, 9)


def test_a_saved_file_holds_the_box_and_a_rules_file_adds_to_it(tab, tmp_path):
    open_file(tab, ONE_ROOM)
    show_prices(tab)
    enter(tab, HELIPAD, "4")
    open_file(tab, "price.garden: 3\n", field="#open-box-file")
    assert box_of(tab) == ["4", "3"]
    open_file(tab, "price.garden: 2\n", "clinic-rules.yaml")  # by the button for scenarios
    assert box_of(tab) == ["4", "2"] and "price.garden from 3 to 2" in tab.inner_text("#told")
    path = saved(tab, "save", tmp_path)
    assert clinic_solver.load(path).game.settings == {"price.helipad": 4, "price.garden": 2}
    assert "2 values from your box" in tab.inner_text("#told") and the_text(tab) == ONE_ROOM


def test_a_restart_keeps_the_box_and_the_file_before(tab):
    def restart(launch, **opened):
        tab.route(
            "**/api/start",
            lambda route: route.fulfill(json={**route.fetch().json(), "launch": launch, **opened}),
        )
        reload(tab)
        show_prices(tab)

    click(tab, "start-table", "tile-garden")
    show_prices(tab)
    enter(tab, GARDEN, "3")
    restart("second", text=ONE_ROOM, name="one.yaml", box="price.helipad: 4\n")
    assert (box_of(tab), the_file(tab).title) == (["4", "3"], "One room")
    enter(tab, HELIPAD, "6")
    restart("third", box="price.helipad: 4\n")  # the rules file has not changed
    assert box_of(tab) == ["6", "3"]
    click(tab, "new", "shelf-0")
    assert the_file(tab).position.clinic.count("garden") == 1


def test_a_click_in_a_second_tab_wipes_nothing(tab):
    other = tab.context.new_page()
    other.add_init_script(
        "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    )  # asleep
    other.goto(tab.url)
    settled(other)
    show_prices(tab)
    enter(tab, HELIPAD, "4")
    click(other, "start-table", "tile-garden")
    expect(tab.locator("#file-name")).to_have_text("clinic.yaml")
    reload(tab)
    show_prices(tab)
    assert (box_of(tab), the_file(tab).position.clinic.count("garden")) == (["4", ""], 1)


def test_a_refused_value_stays_with_its_reason(tab):
    show_prices(tab)
    enter(tab, HELIPAD, "lots")
    enter(tab, GARDEN, "3")
    reload(tab)
    assert box_of(tab) == ["lots", "3"] and "whole number" in tab.inner_text(".refusal")
    enter(tab, HELIPAD, "4")
    assert tab.locator(".refusal").count() == 0
    click(tab, "tab-clinic")
    tab.click("#game summary")
    enter(tab, "#key-money", "plenty")
    click(tab, "tile-garden")
    assert tab.input_value("#key-money") == "plenty" and "plenty" in tab.inner_text(".refusal")


def test_a_failed_poll_or_an_early_stop_keeps_the_search_and_the_answer(tab):
    def ends(**state):
        tab.route("**/api/searches/*", lambda route: route.fulfill(**state), times=1)
        click(tab, "solve")
        search_ends(tab)
        return tab.get_attribute("#status", "data-status"), value(tab, "treated")

    open_file(tab, ONE_ROOM)
    assert ends(status=502, body="") == ("optimal", "1")
    assert ends(status=404, json={"error": {"cause": "this search is gone"}}) == ("optimal", "1")
    assert "search is gone" in tab.inner_text("#trouble")
    nothing = {"running": False, "stopped": True, "answer": {"result": {"status": "unknown"}}}
    assert ends(json=nothing) == ("optimal", "1") and "last answer is kept" in tab.inner_text("#told")


def test_a_stale_answer_claims_nothing(tab):
    open_file(tab, ONE_ROOM)
    answer_to(tab, "solve")
    click(tab, "space-C1", "tile-garden", "show-answer")
    assert "Out of date" in tab.inner_text("#status") and "Proven" not in tab.inner_text("#answer")
    assert tab.locator("#answer .good, #continue").count() == 0
    assert (answer_to(tab, "ask-again"), value(tab, "income")) == ("optimal", "$10")  # the garden adds $2


def test_what_the_first_release_kept_opens_whole(tab):
    """The file is that release's storage, after a box value, a garden, a search and a seed were entered."""
    kept = Path(__file__).with_name("kept_by_the_first_release.json").read_text(encoding="utf-8")
    tab.evaluate("(kept) => localStorage.setItem('clinic-solver', kept)", kept)
    reload(tab)
    assert tab.is_visible("#seed") and tab.input_value("#seed") == "77"
    assert (tab.get_attribute("#status", "data-status"), value(tab, "income")) == ("optimal", "$10")
    assert tab.text_content("#file-name") == "mine.yaml" and "# the usual start" in the_text(tab)
    show_prices(tab)
    assert box_of(tab) == ["4", ""]
    click(tab, "undo")
    assert the_text(tab) == ONE_ROOM
