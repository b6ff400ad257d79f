"""`clinic rules --setup`, and a template for some expansions."""

import pytest
from typer.testing import CliRunner

from clinic_solver.cli import application
from clinic_solver.scenarios.library import BOX_FILE, box_values


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rules(*flags, typed=()):
    done = CliRunner().invoke(application("rules"), ["rules", *flags], input="".join(f"{t}\n" for t in typed))
    assert done.exit_code == 0, done.output
    return done.stdout


def test_it_can_be_left_and_resumed():
    first = rules("--setup", typed=["1 3 6 10", "hubs 2", "", "", "2, 5, 9, 14", "quit"])
    assert "the final scoring table" in first
    assert box_values(None)[0] == {
        "score.treatment-room": (1, 3, 6, 10),
        "score.hub": 2,
        "score.building": 8,
        "time-track": (2, 5, 9, 14),
    }
    second = rules("--setup", typed=["7"])
    assert "score.building" not in second
    assert "time-per-popularity" not in second
    assert box_values(None)[0]["score.white-doctor"] == 7


def test_a_slip_is_asked_again_and_a_skipped_value_stays_ours():
    said = rules("--setup", typed=["skip", "eight", "80", "back", "9", "3 6", "back", "4"])
    assert "'eight' is no value" in said
    assert box_values(None)[0] == {"score.building": 9, "time-per-popularity": 4}


def test_going_back_and_confirming_keeps_what_was_typed():
    rules("--setup", typed=["1 3", "back", "", "", "9", "2 5", "back", "", "back", "back", "all"])
    kept = {"score.treatment-room": (1, 3), "score.building": 9, "time-track": (2, 5), "score.nurse": 1}
    assert box_values(None)[0].items() >= kept.items()


def test_it_asks_for_reported_values_and_only_for_the_expansions_named():
    assert "Nothing is left" in rules("--setup", "--expansion", "ceo", typed=["all"] * 20)
    box = box_values(None)[0]
    assert box.items() >= {
        ("start.money", 15),
        ("price.module", 2),
        ("price.ceo", 5),
        ("last-admin", "played"),
    }
    assert not box.keys() & {"price.janitor", "fee.white", "pool-tables"}


@pytest.mark.parametrize("lines", [["score.building:  # look"], ["rules:", "  score.building:  # look"]])
def test_the_users_own_lines_are_kept(tmp_path, lines):
    (tmp_path / "mine.yaml").write_text("\n".join(["# mine", *lines, ""]))
    rules("--setup", "--rules", "mine.yaml", typed=["skip", "6"])
    assert box_values("mine.yaml")[0] == {"score.building": 6}
    assert all(comment in (tmp_path / "mine.yaml").read_text() for comment in ("# mine", "# look"))


def test_a_narrowed_template_keeps_what_was_given(tmp_path):
    (tmp_path / BOX_FILE).write_text("price.janitor: 3\nprice.hub: [2, 4]\n")
    text = rules("--template", "--expansion", "ceo")
    names = {line.split(":")[0] for line in text.splitlines() if line[:1].isalpha()}
    assert names >= {"price.ceo", "price.garden"}
    assert "stock.janitor" not in names
    assert text.index("score.building") < text.index("wage.nurse") < text.index("capacity.parking")
    (tmp_path / "new.yaml").write_text(text)
    assert box_values("new.yaml")[0] == {"price.janitor": 3, "price.hub": (2, 4)}
    assert "price.ceo" not in rules("--template", "--expansion", "base")
