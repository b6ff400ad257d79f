"""How typed words become pieces and places, and what is said when they cannot."""

import pytest

from clinic_solver import ScenarioError
from clinic_solver.model.box import setting_value
from clinic_solver.model.catalogue import all_rules, find_expansion, register, rules_for
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.state.board import Board, Space, Street
from clinic_solver.model.state.card import Card
from clinic_solver.model.state.pieces import Person, Tile
from clinic_solver.model.state.position import Game
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.sentences import read_sentence, sentence
from clinic_solver.model.text.words import counted, key, plural, suggest

NAMES = Names(rules_for(Game()))


def refusal(read, *arguments):
    with pytest.raises(ScenarioError) as caught:
        read(*arguments)
    return caught.value


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Babies", "baby"),
        ("flies", "fly"),
        ("ties", "tie"),
        ("dishes", "dish"),
        ("viruses", "virus"),
        ("hubs", "hub"),
        ("gas", "gas"),
        ("pass", "pass"),
        ("bonus", "bonus"),
    ],
)
def test_a_plural_is_read_as_its_singular(typed, meant):
    assert key(typed) == meant


@pytest.mark.parametrize(
    ("one", "many"),
    [("pregnant woman", "pregnant women"), ("baby", "babies"), ("day", "days"), ("dish", "dishes")],
)
def test_a_plural_is_written_as_in_english(one, many):
    assert (plural(one), counted(1, one), counted(2, one)) == (many, f"1 {one}", f"2 {many}")


def test_a_long_list_of_suggestions_is_cut_after_fourteen():
    words = list("abcdefghijklmno")
    assert suggest("zzz", words[:14]) == f"Use one of: {', '.join(words[:14])}."
    assert suggest("zzz", words) == f"Use one of: {', '.join(words[:14])}, ...."
    assert suggest("zzz", []) == ""


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        *zip(["one", "two", "three", "four", "five", "six", "seven", "eight"], range(1, 9), strict=True),
        *[("a", 1), ("an", 1), ("the", 1), ("double", 2), ("0", 0), ("99", 99), ("3x", 3)],
    ],
)
def test_a_count_before_a_piece(typed, count):
    assert NAMES.people(f"{typed} orderly") == (Person("orderly"), count)


def test_a_hundred_pieces_are_too_many():
    assert "too many" in refusal(NAMES.people, "100 nurses").cause


@pytest.mark.parametrize(
    ("read", "typed", "cause", "advice"),
    [
        (NAMES.people, "red white doctor", "more than one colour", "each piece by itself"),
        (NAMES.people, "red nurse", "does not describe a nurse", "just 'nurse'"),
        (NAMES.people, "psychiatry doctor", "does not describe a doctor", "just 'doctor'"),
        (NAMES.people, "yelow doctor", "unknown word 'yelow'", "Did you mean 'yellow'"),
        (NAMES.people, "red docter", "unknown person 'docter'", "Did you mean 'doctor'"),
        (NAMES.people, "red", "unknown person 'red'", "doctor"),
        (NAMES.people, "obese patient", "Obesity Institute, which is off", "Add 'obesity institute'"),
        (NAMES.space, "upstairs", "is not a space", "A1 to D3"),
        (NAMES.space, "A0", "off the 4x3 board", "A1 to D3"),
        (NAMES.street, "A1", "is not a street", "A1 west"),
        (NAMES.street, "B2.1 west", "not on the ground", "Use B2."),
        (NAMES.street, "A1 wets", "unknown side", "Did you mean 'west'"),
        (NAMES.place, "cafeteria", "Amenities, which is off", "Add 'amenities'"),
        (NAMES.place, "outsde", "unknown place", "Did you mean 'outside'"),
    ],
)
def test_a_name_that_cannot_be_read(read, typed, cause, advice):
    error = refusal(read, typed)
    assert cause in error.cause
    assert advice in error.suggestion


def test_one_street_has_one_name_from_either_side():
    assert NAMES.street("B2 west") == NAMES.street("A2 east") == Street(Space(0, 1), "east")
    assert NAMES.street("B2 north") == NAMES.street("B1 south") == Street(Space(1, 0), "south")
    assert NAMES.spot("b 2") == Space(1, 1)


def test_a_board_has_no_cellar():
    assert not Board().holds(Space(0, 0).below)
    assert Space(0, 0).below not in Board().adjacent(Space(0, 0))
    assert Space(0, 0).in_line_with(Space(0, 0, 3))


def test_taking_out_a_fitting_leaves_the_others():
    room = Tile("treatment room", ("bed", "coffeemaker", "conveyor", "conveyor"))
    assert room.minus("coffeemaker").fittings == ("bed", "conveyor", "conveyor")
    assert room.minus("conveyor").fittings == ("bed", "coffeemaker", "conveyor")


def test_a_card_is_turned_four_ways_and_never_mirrored():
    hook = Card(frozenset({Space(0, 0), Space(0, 1), Space(0, 2), Space(1, 2)}))
    # Two by three, it fits a 3x3 board in two places, whichever way it is turned.
    assert [len(hook.placements(Board(3, 3), how)) for how in ("fixed", "shifted", "turned")] == [1, 2, 8]
    mirrored = frozenset({Space(1, 0), Space(1, 1), Space(1, 2), Space(0, 2)})
    assert mirrored not in hook.placements(Board(3, 3), "turned")
    assert (hook.met, hook.missed) == (0, 0)


def test_a_doctor_named_by_colour_is_matched_before_one_who_is_not():
    vague, exact = (
        read_sentence(NAMES, f"treat patient in B1 with {team}")
        for team in ("doctor and white doctor", "white doctor and yellow doctor")
    )
    assert vague.describes(exact)


def test_a_sentence_may_have_300_characters():
    assert sentence(read_sentence(NAMES, "hire nurse".ljust(300))) == "hire nurse"
    assert "over 300 characters" in refusal(read_sentence, NAMES, "hire nurse".ljust(301)).cause


@pytest.mark.parametrize(
    ("typed", "cause", "advice"),
    [
        ("build garden", "cannot read the sentence", "Write it as: build {thing}"),
        ("", "cannot read the sentence", "Use one of"),
        ("arson burns B1", "Events, which is off", "Add 'events'"),
        ("move patient to B1 by stretcher", "Stretcher Bearers, which is off", "Add 'stretcher bearers'"),
        ("treat patient in B1 with doctor and nurze", "unknown person 'nurze'", "Did you mean 'nurse'"),
        ("move nurse to Z9", "off the 4x3 board", "A1 to D3"),
    ],
)
def test_a_sentence_that_cannot_be_read(typed, cause, advice):
    error = refusal(read_sentence, NAMES, typed, 7)
    assert (cause in error.cause, advice in error.suggestion, error.line) == (True, True, 7)


def test_an_error_begins_with_what_is_known_of_its_place():
    assert str(ScenarioError("no", "Yes.", file="a.yaml", line=3)) == "a.yaml:3: no. Yes."
    assert str(ScenarioError("no", line=3)) == "3: no."
    assert ScenarioError("no", "Yes.").args == ("no",)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("fee.purple", "3", "unknown setting"),
        ("a-car-each", "3", "a fixed rule"),
        ("orderly-discount", "c", "is no reading"),
        ("fee.red", "1000", "is no value"),
        ("fee.red", "-1", "is no value"),
        ("fee.red", "\u0663", "is no value"),
        ("fee.red", "0" * 9, "is no value"),
    ],
)
def test_a_setting_that_cannot_be_read(name, value, cause):
    assert cause in refusal(setting_value, name, value, all_rules()).cause


@pytest.mark.parametrize(("typed", "meant"), [("0", 0), ("+$999", 999), ("0" * 7 + "5", 5)])
def test_a_setting_runs_from_0_to_999(typed, meant):
    assert setting_value("Fee.Red", typed, all_rules()) == ("fee.red", meant)


def test_an_expansion_is_found_by_its_name_alone_and_no_name_is_taken_twice():
    assert "Did you mean 'morgue'" in refusal(find_expansion, "morge").suggestion
    with pytest.raises(ValueError, match="already exists"):
        register(Expansion("Morgues", "a house rule"))
