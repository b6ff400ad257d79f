"""Files that release 0.1.0 wrote or accepted still open, whole, and replay to the values that it gave.

The files and `values.json` are a record of that release. Never write them again with a later one.
"""

import json
from pathlib import Path

import pytest

from clinic_solver import check, load

FOLDER = Path(__file__).with_name("released")
RECORD = json.loads((FOLDER / "values.json").read_text("utf-8"))


@pytest.mark.parametrize("name", [name for name in RECORD if "values" in RECORD[name]])
def test_a_scenario_replays_to_the_same_values(name):
    then, scenario = RECORD[name], load(FOLDER / name)
    now = check(scenario)
    assert (now.status, now.title, len(scenario.play)) == ("legal", then["title"], then["sentences"])
    assert {quantity: now.values[quantity] for quantity in then["values"]} == then["values"]


@pytest.mark.parametrize("name", [name for name in RECORD if "settings" in RECORD[name]])
def test_a_box_gives_the_same_settings(name):
    assert load(FOLDER / "starter.yaml", rules=FOLDER / name).game.settings == RECORD[name]["settings"]
