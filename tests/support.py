"""Small helpers that every folder of tests may import."""

import json
import subprocess
import sys
import textwrap

import clinic_solver


def scenario(text):
    """A scenario from indented YAML."""
    return clinic_solver.load(textwrap.dedent(text).strip("\n") + "\n")


def checked(text, **options):
    return clinic_solver.check(scenario(text), **options)


def legal(text):
    """The result of a play that must be accepted."""
    result = checked(text)
    assert result.status == "legal", result.reasons
    return result


def refusal(text):
    """The id of the rule that a position or play breaks."""
    result = checked(text)
    assert result.status == "illegal", (result.status, result.play)
    return result.violation.rule


def solved(text, **options):
    return clinic_solver.solve(scenario(text), **options)


def clinic(*arguments, stdin=None, cwd=None):
    """Runs the command line in a process of its own."""
    command = [sys.executable, "-m", "clinic_solver", *map(str, arguments)]
    return subprocess.run(command, input=stdin, cwd=cwd, capture_output=True, encoding="utf-8", timeout=300)


def clinic_json(*arguments, **options):
    """The exit code, and the one JSON object printed."""
    done = clinic(*arguments, "--json", **options)
    return done.returncode, json.loads(done.stdout)
