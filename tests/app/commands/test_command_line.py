"""Exit codes, JSON, saving and the user's own box, as a shell sees them."""

import json
import os
import subprocess
import sys

import pytest
from support import clinic, clinic_json
from typer.testing import CliRunner

import clinic_solver
from clinic_solver.cli import COMMANDS, application
from clinic_solver.model.catalogue import banned_pair, find_expansion

ROOM = """\
clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
entrances: [A1 west]
people: {B1: [white doctor, white patient]}
"""


def run(*arguments, stdin=None):
    """In this process, which is quicker."""
    return CliRunner().invoke(application(arguments[0]), list(map(str, arguments)), input=stdin)


@pytest.mark.parametrize(
    ("command", "more", "code", "status"),
    [
        ("check", "", 0, "legal"),
        ("check", "expect: {income: 9}", 1, "mismatch"),
        ("check", "play: [buy 9 popularity]", 1, "illegal"),
        ("check", "mony: 3", 2, "error"),
        ("solve", "", 0, "optimal"),
        ("solve", "require: [income >= 9]", 1, "impossible"),
        ("solve", "expect: {income: 9}", 1, "mismatch"),
        ("solve", "maximize: incom", 2, "error"),
    ],
)
def test_each_status_has_its_exit_code_and_the_fixed_fields(command, more, code, status):
    done = run(command, "-", "--json", stdin=ROOM + more)
    answer = json.loads(done.stdout)
    assert (done.exit_code, answer["status"]) == (code, status)
    assert {"values", "play", "ledger", "assumptions"} <= set(answer)


def test_no_time_means_unknown():
    code, answer = clinic_json("solve", "best-round", "--time-limit", 0)
    assert (code, answer["status"]) == (3, "unknown")


def test_an_illegal_play_names_rule_place_and_line():
    broken = json.loads(run("check", "-", "--json", stdin=ROOM + "play:\n  - move white doctor to B2").stdout)
    assert [broken["violation"][name] for name in ("rule", "place", "line")] == ["no-seat", "B2", 5]


def test_unreadable_input_is_one_message(tmp_path):
    (tmp_path / "typo.yaml").write_text(ROOM + "mony: 3\n")
    done = clinic("check", "typo.yaml", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "error: typo.yaml:4: unknown key 'mony'. Did you mean 'money'?\n"


def test_several_files_give_a_line_each_and_the_gravest_code():
    done = run("check", "two-patients", "no-such-file", "stretcher-example", "--json")
    assert [json.loads(line)["status"] for line in done.stdout.splitlines()] == ["legal", "error", "legal"]
    assert done.exit_code == 2


def test_a_bug_of_ours_is_one_message_and_the_next_file_is_still_answered(monkeypatch):
    faults = [KeyError("planted")]

    def failing_once(*arguments, **options):
        if faults:
            raise faults.pop()
        return clinic_solver.check(*arguments, **options)

    monkeypatch.setattr("clinic_solver.commands.check.check", failing_once)
    first, second = map(json.loads, run("check", "two-patients", "starter", "--json").stdout.splitlines())
    assert (first["status"], second["status"]) == ("error", "legal")
    assert "has a bug: KeyError('planted')" in first["message"]


def test_a_saved_answer_replays(tmp_path):
    assert run("solve", "best-round", "--save", tmp_path / "best.yaml").exit_code == 0
    replayed = clinic_solver.check(tmp_path / "best.yaml")
    assert (replayed.status, replayed.values["income"], replayed.values["time"]) == ("legal", 44, 9)
    assert os.listdir(tmp_path) == ["best.yaml"]


def test_an_answer_that_cannot_be_saved_is_still_shown(tmp_path):
    done = run("solve", "best-round", "--save", tmp_path / "missing" / "best.yaml")
    assert done.exit_code == 2
    assert "income=44" in done.stdout


def test_no_answer_leaves_an_earlier_file_alone(tmp_path):
    (kept := tmp_path / "kept.yaml").write_text("title: mine\n")
    assert run("solve", "-", "--save", kept, stdin=ROOM + "require: [income >= 9]").exit_code == 1
    assert kept.read_text() == "title: mine\n"


def test_the_saved_position_is_the_next_rounds(tmp_path):
    run("check", "-", "--save-position", tmp_path / "next.yaml", stdin=ROOM)
    position = clinic_solver.load(tmp_path / "next.yaml").position
    assert (position.round, position.step, position.money) == (2, "actions", 19)  # 15 + 8 - 1 - 3


def test_the_users_box_is_read_named_and_no_longer_assumed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "wage.white-doctor" in clinic_solver.check(ROOM).assumptions
    (tmp_path / "clinic-rules.yaml").write_text("wage.white-doctor: 2\n")
    (tmp_path / "other.yaml").write_text("wage.white-doctor: 5\n")
    result = clinic_solver.check(ROOM)
    assert (result.values["expenses"], result.rules_file) == (5, "clinic-rules.yaml")
    assert "wage.white-doctor" not in result.assumptions
    assert "expenses=8" in run("check", "-", "--rules", "other.yaml", stdin=ROOM).stdout
    assert clinic_solver.check(ROOM + "rules: {wage.white-doctor: 0}\n").values["expenses"] == 3


def test_a_title_cannot_steer_the_terminal():
    shown = run("check", "-", stdin=ROOM + 'title: "\\e[2J[red]x[/red]"\n').stdout
    assert shown.startswith("\\x1b[2J[red]x[/red]\n")


def test_repeatable_mode_gives_the_same_play_in_any_process(monkeypatch):
    answers = []
    for hashing in "12":
        monkeypatch.setenv("PYTHONHASHSEED", hashing)
        answers.append(clinic_json("solve", "best-round", "--repeatable"))
    assert answers[0] == answers[1]


def test_new_writes_a_file_that_plays_and_never_overwrites(tmp_path):
    assert run("new", tmp_path / "mine.yaml").exit_code == 0
    assert clinic_solver.solve(tmp_path / "mine.yaml").values["income"] == 8
    (tmp_path / "mine.yaml").write_text("title: edited\n")
    assert run("new", tmp_path / "mine.yaml").exit_code == 2
    assert (tmp_path / "mine.yaml").read_text() == "title: edited\n"


def hand(*options):
    return json.loads(run("randomize", "--json", *options).stdout)["expansions"]


def test_the_randomizer_is_seeded_and_obeys_the_bans():
    assert hand("--seed", 7) == hand("--seed", 7) != hand("--seed", 8)
    assert len(hand("--seed", 7)) == 4
    for seed in range(20):
        drawn = hand("--seed", seed, "--count", 35)
        assert len(drawn) > 25
        assert not banned_pair(map(find_expansion, drawn))
        assert "inside the clinic" not in drawn
    assert "inside the clinic" in hand("--seed", 1, "--count", 35, "--adult")


def test_help_lists_every_command():
    listed = clinic("--help").stdout
    assert all(f"\n  {name} " in listed for name in COMMANDS)


@pytest.mark.parametrize(
    ("typed", "offered"), [("clinic ran", "randomize"), ("clinic check two-pat", "two-patients")]
)
def test_shell_completion(typed, offered):
    asking = {"_CLINIC_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    command = [sys.executable, "-m", "clinic_solver"]
    done = subprocess.run(command, env=os.environ | asking, capture_output=True, encoding="utf-8")
    assert offered in done.stdout.split()


def test_the_demo_gives_a_ruling_a_round_a_proof_a_layout_and_a_game():
    code, tour = clinic_json("demo")
    answers = tour["tour"]
    assert [answer["status"] for answer in answers] == ["legal", "optimal", "refuted", "optimal", "feasible"]
    assert answers[4]["play"] == answers[4]["advice"][0]["play"]
    assert (answers[1]["values"]["income"], answers[3]["values"]["cost"], code) == (44, 19, 0)


def test_readings_own_up_to_an_open_point_that_is_fixed():
    result = clinic_solver.check(
        "expansions: [pharmacy]\nstep: admin\ncapsule bag: {white: 0}\n", readings=True
    )
    assert any(note.startswith("Open point 82 ") for note in result.notes)


def test_check_says_that_it_did_not_test_a_claim():
    assert any("clinic prove" in note for note in clinic_solver.check("orderly-claim").notes)
