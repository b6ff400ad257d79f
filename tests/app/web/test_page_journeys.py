"""What a player does in the page, in headless Chromium."""

import json

import pytest
from playwright.sync_api import expect

import clinic_solver

# A white doctor treats a white patient in B1; both come in by A1, 2 time each.
ONE_ROOM = """\
title: One room
clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}  # the usual start
entrances: [A1 west]
people: {outside: [white doctor], pre-admissions: [white psychiatry patient]}
maximize: [income, -time]
"""
HOSTILE = '<img src=x onerror=alert(1)></title></text><script>alert("2")</script>'


def settled(page):
    page.wait_for_selector("body[aria-busy=false]")


def click(page, *ids):
    for name in ids:
        page.click(f'[id="{name}"]')
        settled(page)


def enter(page, selector, text):
    page.fill(selector, text)
    page.press(selector, "Tab")
    settled(page)


def open_file(page, content, name="mine.yaml", field="#open-file"):
    data = content if isinstance(content, bytes) else content.encode()
    page.set_input_files(field, {"name": name, "mimeType": "text/plain", "buffer": data})
    settled(page)


def answer_to(page, button):
    click(page, button)
    expect(page.locator("#searching")).to_be_hidden()
    return page.get_attribute("#status", "data-status")


def value(page, name):
    return page.inner_text(f"#value-{name} dd")


def saved(page, button, folder):
    with page.expect_download() as coming:
        click(page, button)
    path = folder / coming.value.suggested_filename
    coming.value.save_as(path)
    return path


def the_file(page):
    return clinic_solver.load(page.input_value("#text") + "\n")


def test_a_clinic_is_clicked_together_and_its_faults_are_explained(tab):
    click(tab, "new", "tile-psychiatry hub", "entrance-west", "space-B1", "tile-treatment room")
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
    assert "Not changed" in tab.inner_text("#trouble") and the_file(tab).position == position
    click(tab, "undo")
    assert the_file(tab).position.clinic.count("helipad") == 0


def test_quick_clicks_all_count(tab):
    click(tab, "new", "tile-psychiatry hub")
    tab.evaluate("for (let i = 0; i < 3; i++) document.getElementById('add-nurse').click()")
    settled(tab)
    assert "A1: [3 nurses]" in tab.input_value("#text")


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
    click(tab, "continue")
    assert (the_file(tab).position.round, the_file(tab).position.step) == (2, "actions")


def test_a_card_is_clicked_and_gets_a_layout_with_its_schedule(tab, tmp_path):
    click(tab, "tab-card", "height-A1", "height-A1", "height-B1", "height-A2")
    enter(tab, "#met", "10")
    assert answer_to(tab, "layout") == "optimal"
    # The three free modules fill the ground; one more on floor 1 costs $2 + $1.
    assert (value(tab, "cost"), value(tab, "card_met")) == ("$3", "yes")
    assert "at A1.1, $3" in tab.inner_text("#schedule")
    replayed = clinic_solver.check(saved(tab, "save-answer", tmp_path))
    assert (replayed.status, replayed.values["card_met"]) == ("legal", True)


def test_a_solitaire_search_shows_progress_outlives_a_reload_and_keeps_its_best_when_stopped(tab, tmp_path):
    click(tab, "tab-solitaire")
    tab.select_option("#goal", label="Three helipads")
    tab.select_option("#seconds", "600")
    click(tab, "plan")
    tab.reload()
    expect(tab.locator("#progress-text")).to_contain_text("best so far", ignore_case=True)
    assert answer_to(tab, "stop") == "feasible" and "You stopped" in tab.inner_text("#status")
    built = []
    for number in range(1, 7):
        assert tab.inner_text("#step-heading").startswith(f"Round {number}")
        built += tab.locator(".sentences li", has_text="build helipad").all_inner_texts()
        click(tab, "next")
    assert len(built) >= 3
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
    click(tab, "tab-box")
    tab.fill("#box-filter", "wage white doctor")
    wage = '[id="setting-wage.white-doctor"]'
    enter(tab, wage, "lots")
    assert "whole number" in tab.inner_text("#trouble")
    enter(tab, wage, "4")  # ours is 1
    assert value(tab, "money") == f"${money - 3}"
    assert "wage.white-doctor" not in tab.text_content("#assumed")

    box = saved(tab, "save-box", tmp_path)
    assert clinic_solver.check(saved(tab, "save", tmp_path), rules=box).values["money"] == money - 3
    open_file(tab, "wage.white-doctor: 2\n", field="#open-box-file")
    assert (value(tab, "money"), tab.input_value(wage)) == (f"${money - 1}", "2")


def test_a_file_is_saved_as_it_was_opened_and_a_reload_loses_nothing(tab, tmp_path):
    open_file(tab, ONE_ROOM.replace("One room", "Café").encode("utf-16"))
    tab.click("#game summary")
    enter(tab, "[data-key=money]", "22")
    answer_to(tab, "solve")
    click(tab, "next", "tab-solitaire")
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


def test_the_servers_own_file_opens_once_and_undo_brings_back_the_kept_one(tab):
    def restarted(route):
        opened = {"launch": "another", "text": ONE_ROOM, "name": "one.yaml", "box": "price.helipad: 4\n"}
        route.fulfill(json={**route.fetch().json(), **opened})

    click(tab, "new")
    tab.route("**/api/start", restarted)
    tab.reload()
    settled(tab)
    click(tab, "space-D3", "tile-garden")
    tab.reload()
    settled(tab)
    click(tab, "tab-box")
    assert (the_file(tab).title, the_file(tab).position.clinic.count("garden")) == ("One room", 1)
    assert tab.input_value('[id="setting-price.helipad"]') == "4"
    click(tab, "undo", "undo")
    assert the_file(tab).title == "My clinic"


def test_a_claim_is_proved(tab):
    claim = "for all: {steps: 0..3}\nclaim: trip_time(steps=steps) <= 2\n"
    open_file(tab, claim)
    assert answer_to(tab, "prove") == "refuted"
    assert "steps = 3" in tab.inner_text("#status")


def test_the_keyboard_alone_builds_and_asks(tab):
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

    tab_to("new")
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
    tab_to("solve")
    press("Enter")
    expect(tab.locator("#status")).to_have_attribute("data-status", "optimal")
    press("ArrowRight")
    assert tab.inner_text("#step-heading").startswith("After round 1")
    tab_to("tab-clinic", "Shift+Tab")
    press("ArrowRight", "Tab", "ArrowDown", "2")
    assert set(map(str, the_file(tab).game.card.spaces)) == {"A2", "A2.1"}


def test_nothing_overflows_a_phone(tab):
    tab.set_viewport_size({"width": 320, "height": 640})
    answer_to(tab, "solve")
    expect(tab.locator("#status")).to_be_in_viewport()
    for name in ("clinic", "card", "solitaire", "rulings", "box", "file"):
        click(tab, f"tab-{name}")
        if name == "rulings":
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
