"""With one action left, the best play uses what an expansion adds to Build, Hire or Admit."""

import pytest
from tabletop import Tabletop

LAST = {"build": ["hire", "hire"], "hire": ["build", "build"], "admit": ["build", "build"]}
WHITES = {"A1": "3 white doctors", "pre-admissions": "3 white psychiatry patients"}
CURE = {"B1": "white doctor, white patient"}
CASES = {
    # With $1, a third cure beats a garden's $2 for each of two.
    "beds": ("build", {"money": 1, "people": WHITES}, "income", 24, "build bed at B1"),
    # With no operating room on offer, only a scanner makes up for the missing nurse.
    "medical scanner": (
        "build",
        {"money": 4, "specials": ["triage"], "people": {"B1": "orange doctor, red patient"}},
        "income",
        32,
        "build medical scanner at A1",
    ),
    # A garden for $1 and a dish for $5.
    "satellite tv": ("build", {"money": 6, "people": CURE}, "income", 13, "build satellite dish at B1.1"),
    # Two extinguishers add $6, where one and a garden add $5.
    "fire extinguishers": (
        "build",
        {"money": 4, "people": CURE},
        "income",
        14,
        "build fire extinguisher at C1",
    ),
    "pharmacy": (
        "hire",
        {"pharmacy": ["red"], "people": {"B1": "red patient"}},
        *("income", 32, "buy red capsule for A1"),
    ),
    "surgeon": (
        "hire",
        {"university": ["surgeon"], "tiles": {"A2": "operating room"}, "people": {"B1": "red patient"}},
        *("income", 32, "hire surgeon from space 1"),
    ),
    "obstetrics": (
        "hire",
        {"university": [".", "pregnant woman"], "people": {"B1": "white doctor, yellow doctor"}},
        *("income", 10, "rush pregnant woman"),
    ),
    "ambulance": (
        "admit",
        {"ambulances": ["yellow"], "people": {"B1": "yellow doctor"}},
        *("income", 12, "admit yellow psychiatry patient by ambulance"),
    ),
    "gynecologists": (
        "admit",
        {"tiles": {"B2": "supply room"}, "people": {"B1": "gynecologist"}},
        *("popularity", 3, "admit pregnant woman"),
    ),
    "cosmetic surgery": (
        "admit",
        {
            "tiles": {"A2": "operating room"},
            "people": {"A2": "plastic surgeon", "vip": "red star, white star"},
            "deal": {"patients": ["3 red"]},  # two are drawn for the notepad first
            "bag": None,
        },
        *("popularity", 5, "admit red pop star"),
    ),
    "obesity institute": (
        "admit",
        {"notepad": {"psychiatry": ["obese"]}},
        "popularity",
        3,
        "admit psychiatry obese patient",
    ),
    # Three shifts and the admission take the two usual points and the secretary's two.
    "secretaries": (
        "admit",
        {"notepad": {"psychiatry": ["red", "3 white"]}, "people": {"A1": "secretary", "B1": "red doctor"}},
        *("income", 32, "admit red psychiatry patient"),
    ),
}


@pytest.mark.parametrize("expansion", CASES)
def test_the_last_action(expansion):
    action, keys, quantity, value, sentence = CASES[expansion]
    best = Tabletop(expansion, step="actions", done=LAST[action], bag={"white": 0}).best(quantity, **keys)
    assert (getattr(best, quantity), sentence in best.play) == (value, True), best.play
