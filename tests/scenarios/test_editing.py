"""Changing a user's file leaves the rest of it as it was typed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinic_solver.scenarios.editing import edited
from clinic_solver.scenarios.library import bundled
from clinic_solver.scenarios.reading.document import parse_document

TEXT = """\
# Friday's game
Money:   $15     # after the loan
clinic:
    A1: psychiatry hub   # first
    B1: garden
play:
- hire nurse  # cheap
# a pause
- next

# For solve:
# maximize: income
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({"money": 9}, "Money:   $15", "Money: 9    "),
        ({"money": None}, "Money:   $15     # after", "# after"),
        ({"time": 2}, "- next\n", "- next\ntime: 2\n"),
        ({"clinic": {"A1": "psychiatry hub", "C1": "garden"}}, "B1", "C1"),
        ({"play": ["hire nurse", "next", "pass"]}, "- next\n", "- next\n- pass\n"),
        ({"play": ["hire nurse"]}, "- next\n", ""),
        ({}, "", ""),
    ],
)
def test_only_what_changes_is_written_again(changes, old, new, newline):
    assert edited(TEXT.replace("\n", newline), changes) == TEXT.replace(old, new).replace("\n", newline)


@pytest.mark.parametrize(
    "text",
    [
        "play: [round 2, hire nurse, pass]  # mine",
        "play:\n  2:  # mine\n    - hire nurse\n    - pass",
        "play: |  # mine\n  round 2\n  hire nurse\n  pass\nmoney: 3",
        "# mine\nplay:\n1. round 2\n2. hire nurse\n3. pass",
        '{"play": ["round 2", "hire nurse", "pass"]}  # mine',
        "```yaml\nplay:  # mine\n  - round 2\n  - hire nurse\n  - pass\n```",
    ],
)
def test_a_play_in_any_form_can_be_cut_and_continued(text):
    play = ["round 2", "hire nurse", "next", "P2: pass"]
    after = parse_document(edited(text, {"play": play}), "f")
    assert after.root.raw["play"] == play
    assert list(after.comments.values()) == ["# mine"]


def test_a_file_of_comments_takes_its_first_key():
    assert edited("# mine\n", {"wage.nurse": 2}) == "# mine\nwage.nurse: 2\n"


VALUES = st.sampled_from([None, 3, "a # b", "x\ny\n", [], ["a", "b"], {"A1": "garden"}, {"A1": ["a"], 2: {}}])


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([bundled()[name] for name in ("starter", "urban-design", "best-round")]),
    st.dictionaries(st.sampled_from(["title", "clinic", "card", "play", "people", "seed"]), VALUES),
)
def test_any_edit_gives_the_data_asked_for_and_keeps_every_comment(path, changes):
    text = path.read_text("utf-8")
    before, after = parse_document(text, "f"), parse_document(edited(text, changes), "f")
    wanted = {k: v for k, v in (before.root.raw | changes).items() if k not in changes or v is not None}
    assert after.root.raw == wanted
    assert list(after.comments.values()) == list(before.comments.values())
