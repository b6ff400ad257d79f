import os

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from clinic_solver.model.errors import ScenarioError
from clinic_solver.scenarios.reading.document import read_document
from clinic_solver.scenarios.saving import dump, write_atomically

TIDY = """\
title: 'Round 3: the best'
board: 4x3
expansions: [stretcher bearers, beds]
clinic:
  B1.1: supply room, conveyor
card:
  heights: |
    2 1 .
    3 . .
  met: 10
play:
  - hire nurse
expect: {income: 14, card_met: true}
"""


def test_a_tidy_file_is_written_back_unchanged():
    assert dump(read_document(TIDY, "f.yaml").raw) == TIDY


# Odd spaces are left out, since the reader makes them ordinary ones.
texts = st.text(st.characters(exclude_categories=["Zs", "Cf", "Cs", "Cn"]), max_size=8) | st.text(
    " \n\t:#-,()[]'\"\\|>?a1.\u201c\u201d\r\x85", max_size=8
)
values = st.recursive(
    texts | st.sampled_from([None, True, -7, "true", "null", "12", "~"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(texts, values, max_size=3))
@example({"k" * 2000: ["a(", "b)"], "events": {3: "arson"}})
def test_any_data_survives_a_round_trip(data):
    assert read_document(dump(data).encode(), "f.yaml").raw == data


def test_saving_replaces_the_file_and_keeps_its_mode(tmp_path):
    path = tmp_path / "plan.yaml"
    path.write_text("old")
    path.chmod(0o600)
    mode = path.stat().st_mode
    write_atomically(path, "caf\u00e9\n")
    assert (path.read_bytes(), path.stat().st_mode) == (b"caf\xc3\xa9\n", mode)
    assert list(tmp_path.iterdir()) == [path]


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def refuse(descriptor):
        raise PermissionError(13, "Permission denied")

    path = tmp_path / "plan.yaml"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(ScenarioError, match="permission denied"):
        write_atomically(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_bad_place_to_save_is_explained(tmp_path):
    with pytest.raises(ScenarioError, match="folder does not exist"):
        write_atomically(tmp_path / "missing" / "plan.yaml", "")
    with pytest.raises(ScenarioError, match="is a folder"):
        write_atomically(tmp_path, "")
