"""One position, typed in many ways; and what cannot be read."""

import json
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import clinic_solver
from clinic_solver import ScenarioError, check
from clinic_solver.model.catalogue import banned_pair, bundled, rules_for
from clinic_solver.model.referee.decisions import Form
from clinic_solver.model.state.position import Game
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.sentences import read_sentence
from clinic_solver.scenarios import library
from clinic_solver.scenarios.reading.document import read_document
from clinic_solver.scenarios.schema import schema

PLAIN = """\
title: "Café"
board: 4x3
expansions: [stretcher bearers, pediatrics, new special modules]
money: 15
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  A2: finance
entrances: [A1 west]
people:
  outside: [white doctor, stretcher team]
  pre-admissions: [2 yellow psychiatry patients]
  B1: [nurse]
play:
  - move yellow psychiatry patient from pre-admissions to B1 by stretcher
  - move white doctor from outside to B1
maximize: income
"""
# $12 for the patient; $3 of wages and $4 of upkeep; 2 // 3 for the stretcher and 2 for the doctor.
ANSWER = {"income": 12, "expenses": 7, "money": 20, "time": 2}
RETYPED = {
    "crlf": PLAIN.replace("\n", "\r\n"),
    "upper case": PLAIN.upper(),
    "title case": PLAIN.title(),
    "stray spaces": PLAIN.replace(": ", ":   ")
    .replace("\n", "  \n")
    .replace("white doctor", "white   doctor"),
    "non-breaking spaces": PLAIN.replace(" ", "\u00a0"),
    "curly quotes": PLAIN.replace("psychiatry hub", "\u201cpsychiatry hub\u201d"),
    "dollars": PLAIN.replace("15", "$15"),
    "times sign": PLAIN.replace("4x3", "4\u00d73"),
    "british": PLAIN.replace("pediatrics", "paediatrics").replace("maximize", "maximise"),
    "hyphens": PLAIN.replace("treatment room", "treatment-room").replace("pre-admissions", "pre admissions"),
    "service hub": PLAIN.replace("psychiatry hub", "Psychiatry Service Hub"),
    "bearer team": PLAIN.replace("stretcher team", "Stretcher Bearer Team"),
    "economic hub": PLAIN.replace("A2: finance", "A2: Economic Hub"),
    "people in their room": PLAIN.replace("  B1: [nurse]\n", "").replace(
        "treatment room", "treatment room, nurse"
    ),
    "code fence": f"```yaml\n{PLAIN}```\n",
    "json": json.dumps(read_document(PLAIN, "plain").raw),
}
SAVED = {name: text.encode() for name, text in RETYPED.items()} | {
    encoding: PLAIN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")
}


@pytest.mark.parametrize("way", SAVED)
def test_the_answer_is_the_same(way, tmp_path):
    (file := tmp_path / "typed.yaml").write_bytes(SAVED[way])
    result = check(file)
    assert {name: result.values[name] for name in ANSWER} == ANSWER
    assert result.title.lower() == "café"


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (PLAIN.replace("  B2", "\tB2"), 8, "tab"),
        (PLAIN.replace("money", "mony"), 4, "Did you mean 'money'"),
        (PLAIN.replace("supply room", "suply room"), 8, "Did you mean 'supply room'"),
        (PLAIN.replace("[nurse]", "[nurze]"), 14, "Did you mean 'nurse'"),
        (PLAIN.replace("[nurse]", "[elder]"), 14, "Hospice, which is off"),
        (PLAIN.replace("[nurse]", "[janitor]"), 14, "Janitors, which is off"),
        (PLAIN.replace("A2: finance", "A2: pillar"), 9, "Pillars, which is off"),
        (PLAIN.replace("pediatrics", "gynecologists, obstetrics"), 3, "cannot be combined"),
        (PLAIN.replace("A2:", "B1.0:"), 9, "given twice"),
        (PLAIN.replace("A2:", "E2:"), 9, "off the 4x3 board"),
        (PLAIN.replace("move white", "mvoe white"), 17, "Did you mean 'move'"),
        ("\n# nothing\n", 1, "empty"),
        ("format: 2\nhovercraft: 1\n", 1, "Upgrade"),
        ("a: &a [1]\nb: *a\n", 1, "aliases"),
        ("title: x\n" + "#" * 300_000, 1, "larger than 256 KB"),
        ("play: " + "[" * 5000 + "\n", 1, "nested"),
        ("people:\n  outside: [1000 nurses]\n", 2, "too many"),
        ("title: x\nexpect: " + "(" * 200 + "1" + ")" * 200 + "\n", 2, "levels of nesting"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_what_cannot_be_read_names_its_line_and_cause(text, line, said):
    with pytest.raises(ScenarioError, match=said) as caught:
        check(text)
    assert caught.value.line == line
    assert caught.value.suggestion


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("buy two popularity", "buy 2 popularity"),
        ("action admit patients", "action admit"),
        ("action: build", "action build"),
        ("admit psychiatry", "admit psychiatry patient"),
        ("hire yellow", "hire yellow doctor"),
        ("move doctor to B1 from A1", "move doctor from A1 to B1"),
        ("treat white patient with doctor in B1", "treat white patient in B1 with doctor"),
        ("install conveyor belt in B1", "build conveyor at B1"),
    ],
)
def test_other_ways_to_say_a_sentence(typed, meant):
    assert clinic_solver.load(f"play:\n- {typed}").play == clinic_solver.load(f"play:\n- {meant}").play


def test_treat_nobody_without_a_place_goes_for_every_room():
    rooms = {"A1": "psychiatry hub", "B2": "supply room"}
    rooms |= dict.fromkeys(("B1", "A2"), "treatment room, white doctor, white patient")
    assert check({"clinic": rooms}).values["income"] == 16
    assert check({"clinic": rooms, "play": "treat nobody in B1"}).values["income"] == 8
    assert check({"clinic": rooms, "play": "treat nobody"}).values["income"] == 0


def most_expansions():
    pages = []
    for page in bundled():
        pages += [] if banned_pair([*pages, page]) else [page]
    return Names(rules_for(Game(tuple(pages), players=4)))


NAMES = most_expansions()
TEMPLATES = [form.template.replace("[", "").replace("]", "") for form in NAMES.rules.all(Form)]
WORDS = st.sampled_from(
    [
        *NAMES.rules.people,
        *NAMES.rules.tiles,
        *NAMES.rules.zones,
        "A1",
        "B2.1",
        "A1 west",
        "red",
        "0",
        "2",
        "and",
        ",",
    ]
) | st.text(max_size=6)
FUZZ = settings(max_examples=300, derandomize=True, database=None, deadline=None)


@st.composite
def near_sentences(draw):
    words = draw(st.sampled_from(TEMPLATES)).split()
    return " ".join(
        " ".join(draw(st.lists(WORDS, max_size=2))) if "{" in w else w.split("|")[0] for w in words
    )


@FUZZ
@given(near_sentences() | st.text())
def test_a_sentence_is_read_or_refused_with_a_cause(text):
    try:
        assert isinstance(read_sentence(NAMES, text).form, Form)
    except ScenarioError as error:
        assert error.cause


@FUZZ
@given(st.lists(near_sentences(), min_size=1, max_size=2), st.sampled_from(["setup", "actions", "move"]))
def test_any_play_gets_a_verdict_or_a_message(play, step):
    table = {**read_document(PLAIN, "plain").raw, "step": step, "play": play}
    table["expansions"] = [page.name for page in NAMES.rules.game.expansions]
    try:
        assert check(table).status in ("legal", "illegal")
    except ScenarioError as error:
        assert error.cause


VALUES = st.recursive(
    WORDS | st.integers(-2, 9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)


@FUZZ
@given(st.sampled_from(list(schema()["properties"])), VALUES)
def test_any_value_under_any_key_gets_a_verdict_or_a_message(name, value):
    table = {**read_document(PLAIN, "plain").raw, name: value}
    try:
        assert check(json.dumps(table) + "\n").status in ("legal", "illegal", "mismatch")
    except ScenarioError as error:
        assert error.cause


def test_the_published_schema_is_current():
    """To renew it: clinic new --schema > docs/scenario.schema.json"""
    published = Path(__file__).parents[2] / "docs" / "scenario.schema.json"
    assert json.loads(published.read_text(encoding="utf-8")) == schema()


def test_the_schema_accepts_every_bundled_file_and_refuses_slips():
    validator = jsonschema.Draft7Validator(schema())
    validator.check_schema(schema())
    for name, path in library.bundled().items():
        assert not [e.message for e in validator.iter_errors(read_document(path.read_bytes(), name).raw)], (
            name
        )
    for slip in (
        {"mony": 3},
        {"players": 5},
        {"clinic": {"Z9": "garden"}},
        {"rules": {"orderly-discount": "x"}},
    ):
        assert not validator.is_valid(slip)


def test_a_mapping_and_a_loaded_scenario_are_sources_too():
    loaded = clinic_solver.load(read_document(PLAIN, "plain").raw)
    assert check(loaded).values["money"] == ANSWER["money"]
