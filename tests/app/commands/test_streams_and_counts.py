"""A stream that is closed or full, and an option that makes no sense, never pass for a verdict."""

import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from clinic_solver.cli import application

posix = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and pseudo-terminals")
CLINIC = [sys.executable, "-m", "clinic_solver"]


@posix
@pytest.mark.parametrize(
    "rest", ["two-patients >/dev/full", "two-patients --json >/dev/full", "two-patients >&-", "- <&-"]
)
def test_a_closed_or_full_stream_gives_one_line(rest):
    done = subprocess.run(["sh", "-c", f'"$@" check {rest}', "sh", *CLINIC], capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "bug" not in done.stderr


@posix
def test_a_reader_that_has_left_is_no_illegal_play():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*CLINIC, "check", "two-patients"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@posix
@pytest.mark.parametrize(
    ("setting", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)]
)
def test_a_terminal_gets_colour_unless_it_declines(setting, coloured):
    screen, terminal = os.openpty()
    subprocess.run(
        [*CLINIC, "check", "-"], input=b"step: end", stdout=terminal, env={"TERM": "xterm", **setting}
    )
    shown = os.read(screen, 4096)
    os.close(screen), os.close(terminal)
    assert (b"LEGAL" in shown, b"32m" in shown) == (True, coloured)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["puzzle", "easy-two-nurses", "--top", "1" + "0" * 21], "smaller number"),
        (["puzzle", "easy-two-nurses", "--save", ""], "is empty"),
        (["solve", "best-round", "--save", ""], "is empty"),
        (["solve", "best-round", "--time-limit", "nan"], "--time-limit"),
        (["check", "starter", "--save-position", ""], "is empty"),
        (["check", "starter", "--rules", ""], "is empty"),
        (["new", ""], "is empty"),
    ],
)
def test_an_option_that_makes_no_sense_is_refused(words, said):
    done = CliRunner().invoke(application(words[0]), words)
    assert (done.exit_code, said in done.output) == (2, True)
