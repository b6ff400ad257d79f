import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinic_solver.model.errors import ScenarioError
from clinic_solver.scenarios.reading.document import read_document

TEXT = """\
title: The caf\u00e9\u2019s \u201cbest\u201d round
money: $15   # to start
clinic:
  A1.10: no
  B1:

play:
  - hire nurse
"""
DATA = {
    "title": "The caf\u00e9\u2019s \u201cbest\u201d round",
    "money": "$15",
    "clinic": {"A1.10": "no", "B1": None},
    "play": ["hire nurse"],
}


def value(text):
    return read_document(f"a: {text}", "f.yaml").fields(["a"])["a"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(("space", "end"), [(" ", "\n"), ("\u00a0", "\r\n"), (" ", "\t\r")])
def test_every_way_of_saving_reads_the_same(encoding, space, end):
    document = read_document(TEXT.replace(" ", space).replace("\n", end).encode(encoding), "f.yaml")
    assert document.raw == DATA
    fields = document.fields(DATA)
    assert [node.line for pair in fields["clinic"].pairs() for node in pair] == [4, 4, 5, 5]
    assert fields["play"].items()[0].line == 8


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("title", ["Größe ÄÖÜ", "É", "ñ¿¡", "à é è", "Zoë™"])
def test_a_short_file_with_accents_is_not_taken_for_another_encoding(encoding, title):
    for text in (f"title: {title}\n", f"title: {title} \n"):
        assert read_document(text.encode(encoding), "f.yaml").raw == {"title": title}


def test_json_is_read_even_with_tabs_and_escaped_emoji():
    data = {"title": "\U0001f3e5", "money": -3, "rules": {"on": True, "list": [None, "3"]}}
    assert read_document(json.dumps(data, indent="\t"), "f.json").raw == data


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\u201cRound 3: #1\u201d  # note", "Round 3: #1"),
        ("\u2018Ann\u2019s: clinic\u2019", "Ann\u2019s: clinic"),
        ("\u201cBest\u201d of \u201call\u201d", "\u201cBest\u201d of \u201call\u201d"),
        ('"\u201cBest\u201d"', "\u201cBest\u201d"),
        ("[\u201ca, b\u201d, c]", ["a, b", "c"]),
        ("{\u201cb\u201d: \u201c1\u201d}", {"b": "1"}),
        ("{\u201cb\u201d:1,\u201cc\u201d:\u201cd\u201d}", {"b": 1, "c": "d"}),
        ('["a(", "b)"]', ["a(", "b)"]),
        ("|\n  \u201cb\u201d\n  2 . .\n", "\u201cb\u201d\n2 . .\n"),
        ("[no, 1:30, 010, 1.10, 2024-01-01, 0..]", ["no", "1:30", "010", "1.10", "2024-01-01", "0.."]),
        ('{count("b", floor=4): 1, c: 2}', {'count("b", floor=4)': 1, "c": 2}),
    ],
)
def test_scalars_are_as_typed(text, expected):
    assert value(text).raw == expected


def test_expressions_in_a_flow_list_keep_their_commas():
    node = value('[count("a", floor=4) > 0, fee(red, "icu") > max(1, min(2, 3)),\n  -time]')
    assert [(str(found), found.line) for found in node.expressions()] == [
        ('count("a", floor=4) > 0', 1),
        ('fee(red, "icu") > max(1, min(2, 3))', 1),
        ("-time", 2),
    ]


def test_accessors_are_lenient():
    assert [item.integer(-5, 15) for item in value("[$15, -$5, +10, '07']").items()] == [15, -5, 10, 7]
    assert [item.text() for item in value("true").items()] == ["true"]
    assert value("").items() == value("~").pairs() == []
    assert list(value("{For-All: 1, maximise: 2}").fields(["maximize", "for all"])) == ["for all", "maximize"]


@pytest.mark.parametrize(
    ("text", "read", "line", "words"),
    [
        ("1.5", lambda node: node.integer(0, 9), 1, "from 0 to 9"),
        ("10", lambda node: node.integer(0, 9), 1, "out of range"),
        ("9" * 5000, lambda node: node.integer(), 1, "digits"),
        ("\n\n", lambda node: node.integer(), 1, "found nothing"),
        ("[b]", lambda node: node.text(), 1, "found a list"),
        ("{b: c}", lambda node: node.items(), 1, "expected a list"),
        ("b", lambda node: node.pairs(), 1, "key: value"),
        ("\n  bed: 1\n  Beds: 2", lambda node: node.pairs(), 3, "line 2 and line 3"),
        ("\n  mony: 1", lambda node: node.fields(["money", "time"]), 2, "Did you mean 'money'"),
        ("\n - b\n - c / 2", lambda node: node.expressions(), 3, "'//'"),
    ],
    ids=range(10),
)
def test_accessors_point_at_the_fault(text, read, line, words):
    with pytest.raises(ScenarioError, match=words) as caught:
        read(value(text))
    assert (caught.value.file, caught.value.line) == ("f.yaml", line)


@pytest.mark.parametrize(("given_line", "line"), [(None, 2), (7, 7)])
def test_blame_fills_in_only_what_is_missing(given_line, line):
    with pytest.raises(ScenarioError) as caught, value("\n  b").blame():
        raise ScenarioError("wrong", line=given_line)
    assert (caught.value.file, caught.value.line) == ("f.yaml", line)


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("# nothing\n", 1, "empty"),
        ("a:\n\tb: 1", 2, "tab"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("- a", 1, "a list"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", 2, "binary"),
        ("a: 1\nb: !!python/name:os.system", 2, "tags"),
        ("a: 1\nb: &x [1]\nc: [*x, *x]", 2, "aliases"),
        ("a: 1\nb: 'open\nc: 2\n", 2, "never closed"),
        ("a: 1\nb: [1, 2\nc: 2\n", 2, "Close the bracket"),
        ("a: 1\ntitle: Round 3: best", 2, "in quotes"),
        ("money:15\nround: 3", 1, "no space"),
        ("round: 3\nmoney 15\ntime: 1", 2, "colon and a space"),
        ("a:\n    b: 1\n  c: 2", 3, "indentation"),
        ('a: "C:\\games"', 1, "backslash"),
        ('a: 1\nb: "\\UFFFFFFFF"', 2, "backslash"),
        ("%YAML 1.7\n---\na: 1", 1, "not valid YAML"),
        ("[a]: 1", 1, "as a key"),
        ("a: " + "[" * 100_000, 1, "nested"),
        ("a: [" + "1," * 100_000 + "]", 1, "10000 values"),
        ("#" * 300_000, 1, "256 KB"),
    ],
    ids=lambda part: ascii(part)[:24],
)
def test_an_unreadable_file_is_refused_quickly(source, line, words):
    start = time.process_time()
    with pytest.raises(ScenarioError, match=words) as caught:
        read_document(source, "f.yaml")
    assert (caught.value.file, caught.value.line) == ("f.yaml", line)
    assert time.process_time() - start < 2


PIECES = [
    *"[]{}(),:?-|>'\"#&*!%@\\\t\n\n  \u201c\u201d\u2019a1",
    "a: ",
    "\n  b: ",
    "\n- ",
    "---",
    "...",
    "\\U",
]


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=14).map(lambda pieces: "k: " + "".join(pieces))
    | st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
    | st.binary(max_size=30)
)
def test_any_input_gives_a_tree_or_a_scenario_error(source):
    try:
        document = read_document(source, "f.yaml")
        assert isinstance(document.raw, dict)
        for _, node in document.pairs():
            node.expressions()
    except ScenarioError as error:
        assert (error.file, error.line >= 1, bool(error.suggestion)) == ("f.yaml", True, True)
