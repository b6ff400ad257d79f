"""The seats of a room in which a gynecologist works, and of one that a birth has overfilled."""

import pytest
from support import checked

TABLE = """
expansions: [gynecologists]
step: {step}
clinic: {{A1: psychiatry hub, B1: treatment room, C1: supply room, B2: supply room}}
entrances: [B1 north]
people: {{B1: [{crowd}]}}
"""
BORN = "gynecologist, white patient, baby"


@pytest.mark.parametrize(
    ("crowd", "fits"),
    [
        ("gynecologist, white patient", True),
        ("2 gynecologist, white patient", False),
        ("gynecologist, 2 white patient", False),
        ("gynecologist, white patient, pregnant woman", False),
        ("2 baby, 2 nurse, 2 orderly", True),
        ("3 baby", False),
        ("2 baby, 3 nurse, orderly", False),
        ("2 baby, 3 orderly", False),
        (f"{BORN}, 2 nurse, 2 orderly", True),
        (f"{BORN}, baby", False),
        (f"{BORN}, white patient", False),
        (f"{BORN}, gynecologist", False),
        (f"{BORN}, 3 nurse", False),
        (f"{BORN}, 3 orderly", False),
        # The baby has been treated.
        ("gynecologist, white patient, 2 nurse, 2 orderly", True),
        ("gynecologist, white patient, 3 orderly", False),
        ("gynecologist, white patient, nurse", False),
    ],
)
def test_who_may_be_in_the_room(crowd, fits):
    assert (checked(TABLE.format(step="admin", crowd=crowd)).status == "legal") == fits


@pytest.mark.parametrize(
    ("crowd", "coming", "fits"),
    [
        (BORN, "nurse", True),
        (BORN, "orderly", True),
        ("gynecologist, white patient", "baby", False),
        ("gynecologist, baby", "white psychiatry patient", False),
        ("white patient, baby, orderly", "gynecologist", False),
        ("gynecologist, white patient", "orderly", False),
        ("gynecologist, white patient, orderly", "nurse", False),
    ],
)
def test_only_those_who_nurse_the_baby_may_join_an_overfilled_room(crowd, coming, fits):
    # The supply rooms are taken, so nobody could leave the one treatment room.
    others = f"], C1: [orderly], B2: [orderly], outside: [{coming}"
    text = TABLE.format(step="move", crowd=crowd + others) + f"play: [move {coming} from outside to B1]"
    assert (checked(text).status == "legal") == fits


def test_under_the_other_reading_a_room_still_has_one_gynecologist():
    mixed = "rules: {newborn-capacity: mix}\n"
    assert checked(TABLE.format(step="admin", crowd=f"{BORN}, 3 orderly") + mixed).status == "legal"
    assert checked(TABLE.format(step="admin", crowd=f"{BORN}, gynecologist") + mixed).status == "illegal"
