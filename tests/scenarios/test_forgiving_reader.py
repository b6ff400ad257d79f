"""What people type, paste or leave out is read as they meant it, or refused for its true cause."""

import pytest

from clinic_solver import ScenarioError, check, load
from clinic_solver.model.catalogue import all_rules
from clinic_solver.model.text.words import suggest

ROOM = """\
expansions: [beds]
round: 3
clinic: {A1: psychiatry hub, B1: [treatment room, bed], B2: supply room}
entrances: [A1 west]
people: {outside: [white doctor, nurse], pre-admissions: [yellow psychiatry patient]}
"""
MOVES = ["round 3", "move doctor to B1", "move nurse to B1", "move patient to B1"]
MEANT = load(f"{ROOM}play: [{', '.join(MOVES)}]")


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Puzzle #3", "Puzzle #3"),
        ("Puzzle # 3", "Puzzle # 3"),
        ("#1 of the week", "#1 of the week"),
        ("Puzzle #3, again  # for Ann", "Puzzle #3, again"),
        ("Puzzle   # 3 players", "Puzzle"),
        ("'Puzzle' #3", "Puzzle"),
    ],
)
def test_a_number_in_a_title_is_no_comment(typed, title):
    assert load(f"title: {typed}\n").title == title


@pytest.mark.parametrize(
    "text",
    ["title: Friday #clinic", "play: hire doctor #2", "expansions: urban design\ncard:\n floors:\n - X # #"],
)
def test_a_value_that_a_hash_may_have_cut_gets_a_note(text):
    assert any("was taken as a comment" in note for note in load(text + "\n").notes)


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("round: 3", "round: III"),
        ("round 3", "Round iii"),
        ("[treatment room, bed]", "Treatment Room With a Bed"),
        ("[white doctor, nurse]", "white doctor and nurse"),
        ("[white doctor, nurse]", "[white doctor & a nurse]"),
        ("move doctor to B1, move nurse to B1", "move doctor and nurse to B1"),
        ("move doctor to B1, move nurse to B1", "move doctor to B1; move nurse to B1"),
    ],
)
def test_other_ways_to_say_it(plain, typed):
    scenario = load(f"{ROOM}play: [{', '.join(MOVES)}]".replace(plain, typed))
    assert (scenario.position, scenario.play) == (MEANT.position, MEANT.play)


@pytest.mark.parametrize("bullet", ["* ", "\u2022 ", "\u2022\t", "\u2013 ", "[*]", "{}. ", "{}) ", "- {}. "])
@pytest.mark.parametrize(("key", "margin"), [("play:", ""), ("play:", "  "), ("Play: |", "  ")])
def test_a_play_pasted_from_a_forum(bullet, key, margin):
    lines = "".join(f"{margin}{bullet.format(n)}{move}\n" for n, move in enumerate(MOVES, 8))
    scenario = load(f"{ROOM}{key}\n{lines}expect: {{income: 12}}\n")
    assert scenario.play == MEANT.play
    assert ([decision.line for decision in scenario.play], len(scenario.expect)) == ([7, 8, 9, 10], 1)


def test_a_forums_list_tags_are_no_sentences():
    lines = "".join(f"  [*]{move}\n" for move in MOVES)
    assert load(f"{ROOM}play: |\n  [LIST=1]\n{lines}  [/LIST]\n").play == MEANT.play


def test_a_heading_among_bullets_starts_a_round():
    lines = "".join(f"* {move}\n" for move in MOVES[1:])
    assert load(f"{ROOM}play:\nRound III:\n{lines}").play == MEANT.play


@pytest.mark.parametrize("text", ["", "# wage.nurse: 2\n", "rules:\n  # wage.nurse: 2\n"])
def test_a_box_with_no_values_leaves_the_defaults(text, tmp_path):
    (box := tmp_path / "box.yaml").write_text(text)
    assert check("two-patients", rules=box).values == check("two-patients").values


@pytest.mark.parametrize(
    "text",
    [
        "expansions: [Zombies]",
        "expansions: [zombie]",
        "expansions: the gift shop",
        "expansions: [covid 19]",
        "clinic: {A1: gift shop}",
        "people: {outside: [2 white zombies]}",
        "play: build gift shop at A1",
        "rules: {price.gift-shop: 3}",
        "zombies: 3",
    ],
)
def test_a_module_that_we_lack_is_refused_as_that(text):
    with pytest.raises(ScenarioError, match="we do not have its rules"):
        load(text + "\n")


@pytest.mark.parametrize(
    "name", ["upkeep.nurse", "wage.elder", "fee.blue", "price.doctor", "price.university-6", "score.dog"]
)
def test_a_suggestion_is_never_another_rule(name):
    assert name not in all_rules()
    assert suggest(name, all_rules()).startswith("Use one of")


@pytest.mark.parametrize("name", ["wage.nruse", "wgae.nurse", "nurse wage", "wagenurse"])
def test_a_slip_of_the_fingers_gets_its_suggestion(name):
    assert suggest(name, all_rules()) == "Did you mean 'wage.nurse'?"


def test_a_rivals_number_that_no_rule_reads_is_kept_with_a_note():
    scenario = load("players: 3\nexpansions: [events]\nrivals: {popularity: [9, 4]}")
    assert scenario.game.rivals == {"popularity": (9, 4)}
    assert any("Obstetrics" in note for note in scenario.notes)


def test_a_bag_is_counted_by_its_key():
    counts = 'count("red patient", at="bag") == 2, count("doctor", at="doctor bag") == 1'
    counts += ', count("red patient", at="the patient bag") == 2'
    text = f"step: end\nbag: {{red: 2, white: 1}}\ndoctor bag: [white]\nexpect: [{counts}]"
    assert check(text).status == "legal"
