"""What a player does in the page's editor, cards, rules and box, in headless Chromium."""

import json

import pytest
from page_clicks import (
    HOSTILE,
    ONE_ROOM,
    answer_to,
    click,
    enter,
    open_file,
    saved,
    settled,
    the_file,
    the_text,
    value,
)
from playwright.sync_api import expect

import clinic_solver


def test_a_clinic_is_clicked_together_and_its_faults_are_explained(tab):
    click(tab, "start-table", "tile-psychiatry hub", "entrance-west", "space-B1", "tile-treatment room")
    assert "not working" in tab.get_attribute("#space-B1", "aria-label")
    click(tab, "space-C1", "tile-treatment room")
    assert "treatment room at C1 is adjacent to the treatment room at B1" in tab.inner_text("#verdict")
    assert "illegal" in tab.inner_text("#space-C1")
    click(tab, "tile-supply room", "add-nurse")  # a supply room holds an orderly only
    assert "nurse" in tab.inner_text("#verdict") and "illegal" in tab.inner_text("#space-C1")
    click(tab, "remove-nurse", "add-orderly", "space-B1", "add-red doctor", "add-white patient")
    tab.click("#expansions summary")
    click(tab, "expansion-beds", "fitting-bed", "floor-1", "tile-helipad")
    assert "legal." in tab.inner_text("#verdict")

    position = the_file(tab).position
    assert {str(space): str(tile) for space, tile in position.clinic.tiles.items()} == {
        "A1": "psychiatry hub",
        "B1": "treatment room, bed",
        "C1": "supply room",
        "B1.1": "helipad",
    }
    crowds = {str(place): set(map(str, crowd)) for place, crowd in position.people.items()}
    assert crowds == {"B1": {"red doctor", "white psychiatry patient"}, "C1": {"orderly"}}

    click(tab, "expansion-beds")  # the bed would have no rules
    assert "Beds is still in use" in tab.inner_text("#trouble") and the_file(tab).position == position
    click(tab, "undo")
    assert the_file(tab).position.clinic.count("helipad") == 0


def test_the_best_round_is_stepped_through_and_saved(tab, tmp_path):
    open_file(tab, ONE_ROOM)
    assert answer_to(tab, "solve") == "optimal"
    assert (value(tab, "treated"), value(tab, "time")) == ("1", "4")
    assert "treat white psychiatry patient in B1" in tab.inner_text(".sentences")
    assert tab.evaluate("document.getElementById('picture').decode().then(() => true)")
    headings = []
    for button in ("previous", "next", "next"):
        click(tab, button)
        headings.append(tab.inner_text("#step-heading").splitlines()[0])
    assert headings == ["Round 1, before Move", "Round 1, after Move", "After round 1"]

    replayed = clinic_solver.check(saved(tab, "save-answer", tmp_path))
    assert (replayed.status, replayed.values["treated"]) == ("legal", 1)
    assert "One room" in saved(tab, "save-picture", tmp_path).read_text(encoding="utf-8")


def test_a_card_is_clicked_and_gets_a_layout_with_its_schedule(tab, tmp_path):
    click(tab, "start-card", "height-A1", "height-A1", "height-B1", "height-A2")
    assert "1 player, 4x3, Urban Design" in tab.inner_text("#plans-for summary")
    tab.select_option("#layout-aim", "cheapest")
    enter(tab, "#met", "10")
    assert answer_to(tab, "layout") == "optimal"
    # The three free modules fill the ground; one more on floor 1 costs $2 + $1.
    assert (value(tab, "cost"), value(tab, "card_met")) == ("$3", "yes")
    assert "at A1.1, $3" in tab.inner_text("#schedule")
    replayed = clinic_solver.check(saved(tab, "save-answer", tmp_path))
    assert (replayed.status, replayed.values["card_met"]) == ("legal", True)


def test_three_dealt_cards_are_ranked_and_the_default_is_a_whole_game(tab):
    click(tab, "start-card", "height-A1", "height-B1", "height-A2", "deal")
    assert tab.input_value("#layout-aim") == "game" and tab.is_disabled("#layout")
    for card, spaces in (("dealt-1", "A1 A1 B1 A2"), ("dealt-2", "A1 A1 B1 B1 A2")):
        click(tab, card, *(f"height-{space}" for space in spaces.split()))
    enter(tab, "#met", "20")
    tab.select_option("#layout-aim", "cheapest")
    answer_to(tab, "layout")
    assert (
        tab.locator("#ranking li").count() == 3 and "Card 3" in tab.locator("#ranking li").first.inner_text()
    )
    assert "_" not in tab.inner_text("#answer")


def test_a_solitaire_search_shows_progress_outlives_a_reload_and_keeps_its_best_when_stopped(tab, tmp_path):
    click(tab, "tab-card", "plan-solitaire")
    tab.select_option("#goal", label="Three helipads")
    tab.select_option("#seconds", "600")
    click(tab, "plan")
    tab.reload()
    expect(tab.locator("#progress-text")).to_contain_text("best so far", ignore_case=True)
    assert answer_to(tab, "stop") == "feasible" and "You stopped" in tab.inner_text("#status")
    built = []
    for number in range(1, 7):
        assert tab.inner_text("#step-heading").startswith(f"Round {number}")
        built += tab.locator("#round-plan li", has_text="build helipad").all_inner_texts()
        assert number > 1 or "After action 1:" in tab.inner_text("#round-plan")
        click(tab, "next")
    assert len(built) >= 3 and "Three helipads: met" in tab.inner_text(".progress")
    assert clinic_solver.check(saved(tab, "save-answer", tmp_path)).status == "legal"


def test_a_ruling_is_found_and_its_reading_flipped(tab):
    click(tab, "tab-rulings")
    tab.fill("#words", "virus icu")
    click(tab, "open-virus-and-icu")
    assert tab.locator("#value-deaths").count() == 0
    click(tab, "virus-and-icu-virus-in-icu-hit")  # an orange patient, two levels worse, dies
    assert value(tab, "deaths") == "1"
    expect(tab.locator("article .in-force").first).to_contain_text("If the virus reaches a patient")
    tab.fill("#words", "is it true that an elder can't use the helipad")
    expect(tab.locator("#ruled")).to_contain_text("Yes. An elder cannot")
    tab.fill("#words", "zzzqqq")
    expect(tab.locator("#found-count")).to_contain_text("Nothing found")


def test_the_values_from_a_box_change_the_answer_and_are_saved(tab, tmp_path):
    open_file(tab, ONE_ROOM + "play: [move white doctor to B1]\n")
    money = int(value(tab, "money").lstrip("$"))
    assert "wage.white-doctor" in tab.text_content("#assumed")
    tab.click("#assumed > summary")
    answer_to(tab, "what-matters")
    assert (
        "Changes the figures" in tab.locator("#assumed li", has_text="wage.white-doctor").first.inner_text()
    )
    enter(tab, '[id="assumed-wage.white-doctor"]', "4")  # ours is 1; it is corrected where it is listed
    click(tab, "show-now", "tab-box")
    tab.fill("#box-filter", "wage white doctor")
    wage = '[id="setting-wage.white-doctor"]'
    assert value(tab, "money") == f"${money - 3}"
    assert "wage.white-doctor" not in tab.text_content("#assumed")

    tab.fill("#box-filter", "price.supply-room")
    enter(tab, '[id="setting-price.supply-room"]', "1, 3 6")
    tab.fill("#box-filter", "wage white doctor")
    box = saved(tab, "save-box", tmp_path)
    assert clinic_solver.check(the_text(tab), rules=box).values["money"] == money - 3
    assert clinic_solver.load(ONE_ROOM, box).game.settings["price.supply-room"] == (1, 3, 6)
    open_file(tab, "wage.white-doctor: 2\n", field="#open-box-file")
    assert (value(tab, "money"), tab.input_value(wage)) == (f"${money - 1}", "2")


def test_a_file_is_saved_as_it_was_opened_and_a_reload_loses_nothing(tab, tmp_path):
    open_file(tab, ONE_ROOM.replace("One room", "Café").encode("utf-16"))
    tab.click("#game summary")
    enter(tab, "#key-money", "22")
    answer_to(tab, "solve")
    click(tab, "next", "tab-card", "plan-solitaire")
    tab.fill("#seed", "77")
    tab.reload()
    settled(tab)
    assert tab.input_value("#seed") == "77" and tab.is_visible("#seed")
    assert tab.inner_text("#step-heading").startswith("After round 1")
    path = saved(tab, "save", tmp_path)
    assert path.name == "mine.yaml"
    assert path.read_text(encoding="utf-8") == ONE_ROOM.replace("One room", "Café") + "money: 22\n"

    click(tab, "tab-file")
    tab.fill("#text", "title: Half typed\nclinik: {")
    tab.reload()  # at once, before the text has been anywhere
    settled(tab)
    assert tab.input_value("#text") == "title: Half typed\nclinik: {"
    assert "Line 2" in tab.inner_text("#unreadable")
    click(tab, "undo")
    assert the_file(tab).position.money == 22


def test_an_audit_is_asked_from_the_rules(tab):
    click(tab, "start-rule")
    tab.click("#audit-fold summary")
    click(tab, "audit-hospice", "audit-coffeemaker")
    answer_to(tab, "audit")
    assert "Our ruling" in tab.inner_text("#answer")
    click(tab, "witness-0")
    assert {page.name for page in the_file(tab).game.expansions} == {"hospice", "coffeemaker"}


def test_a_claim_is_proved(tab):
    claim = "for all: {steps: 0..3}\nclaim: trip_time(steps=steps) <= 2\n"
    open_file(tab, claim)
    assert answer_to(tab, "prove") == "refuted"
    assert "steps: 3" in tab.inner_text("#status")


def test_the_keyboard_alone_builds_a_clinic_and_a_card(tab):
    def tab_to(name, key="Tab"):
        for _ in range(120):
            if tab.evaluate("document.activeElement.id") == name:
                return
            tab.keyboard.press(key)
        pytest.fail(f"{key} never reaches {name}")

    def press(*keys):
        for key in keys:
            tab.keyboard.press(key)
            settled(tab)

    tab_to("start-table")
    press("Enter")
    tab_to("space-A1")
    press("ArrowRight", "ArrowDown")
    tab_to("tile-supply room")
    press("Space")
    assert tab.evaluate("document.activeElement.id") == "tile-supply room"  # though it was drawn afresh
    tab_to("space-B2", "Shift+Tab")
    press("PageUp")
    tab_to("tile-helipad")
    press("Enter")
    assert set(map(str, the_file(tab).position.clinic.tiles)) == {"B2", "B2.1"}
    tab_to("tab-clinic", "Shift+Tab")
    press("ArrowRight")
    tab_to("height-A1")
    press("ArrowDown", "2")
    assert set(map(str, the_file(tab).game.card.spaces)) == {"A2", "A2.1"}


def test_nothing_overflows_a_phone(tab):
    tab.set_viewport_size({"width": 320, "height": 640})
    tab.select_option("#examples", "best-round")
    settled(tab)
    answer_to(tab, "solve")
    expect(tab.locator("#status")).to_be_in_viewport()
    tabs = ("clinic", "card", "puzzles", "rulings", "box", "file", "play")
    for name in ("new", *(f"tab-{name}" for name in tabs)):
        click(tab, name)
        if name == "tab-rulings":
            tab.fill("#words", "virus icu")
            tab.wait_for_selector("article")
        tab.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true; })")
        assert tab.evaluate("document.documentElement.scrollWidth") <= 320, name


def test_what_a_user_typed_stays_text(tab):
    open_file(tab, ONE_ROOM.replace("One room", json.dumps(HOSTILE)), name="<b>.yaml")
    answer_to(tab, "solve")
    assert tab.text_content("#answer-title") == HOSTILE and tab.text_content("#file-name") == "<b>.yaml"
    open_file(tab, f"clinic: {{A1: {json.dumps(HOSTILE)}}}\n")
    assert "<img src=x" in tab.inner_text("#unreadable")
    assert tab.locator("main script, main img[src=x], main b:not(.tokens b)").count() == 0
