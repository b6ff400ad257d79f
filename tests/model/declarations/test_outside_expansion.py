"""The example in docs/extending.md, installed as an entry point outside the package."""

import os
import re
from pathlib import Path

import pytest
from support import clinic_json

PAGE = (Path(__file__).parents[3] / "docs" / "extending.md").read_text(encoding="utf-8")
BLOCKS = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL))


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    (tmp_path / "aquariums.py").write_text(BLOCKS["python"])
    about = tmp_path / "aquariums-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: aquariums\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(
        BLOCKS["toml"].replace("project.entry-points.", "").replace('"', "")
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


def test_the_optimiser_uses_it():
    code, answer = clinic_json("solve", "-", stdin=BLOCKS["yaml"])
    assert (code, answer["status"], answer["values"]["income"]) == (0, "optimal", 12)
    assert {"fee.aquarium", "aquarium.step"} <= {line["rule"] for line in answer["ledger"]}


def test_its_numbers_are_settings():
    # Worth nothing, the aquarium is only in the way: $8 in the other room, for two trips of 2.
    _, answer = clinic_json("solve", "-", stdin=BLOCKS["yaml"] + "rules: {fee.aquarium: 0}\n")
    assert (answer["values"]["income"], answer["values"]["time"]) == (8, 4)


def test_the_layout_search_can_build_it():
    asked = 'expansions: [aquariums]\nrequire: [count("aquarium") >= 1]\nminimize: cost\n'
    _, answer = clinic_json("layout", "-", stdin=asked)
    assert (answer["status"], answer["values"]["cost"]) == ("optimal", 3)
