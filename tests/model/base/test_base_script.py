"""How written sentences are matched to the choices of a round, and which line a refusal blames."""

import pytest
from support import checked, legal

from clinic_solver import ScenarioError

WARD = "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}\nentrances: [B1 north]\n"


def play(*sentences):
    return "play:\n" + "".join(f"- {sentence}\n" for sentence in sentences)


def test_a_count_repeats_a_sentence():
    result = legal(
        WARD
        + "step: actions\nplayers: 2\nnotepad: {psychiatry: [red, red, red]}\n"
        + play("admit 2 red patients")
    )
    assert sum(sentence.startswith("admit") for sentence in result.play) == 2


def test_only_what_was_not_written_is_called_a_default():
    people = "people: {B1: [white doctor, white patient], outside: [nurse]}\n"
    result = legal(WARD + people + play("move nurse to A1"))
    assert [sentence.split()[0] for sentence in result.defaults] == ["treat", "remove"]


def test_a_vague_sentence_lists_what_it_could_mean():
    people = "people: {A1: [white doctor, yellow doctor]}\n"
    with pytest.raises(
        ScenarioError, match="'move white doctor from A1 to B1'; 'move yellow doctor"
    ) as caught:
        checked(WARD + people + play("move doctor to B1"))
    assert caught.value.line == 5


@pytest.mark.parametrize(
    ("table", "sentences", "said", "line"),
    [
        (
            "",
            ["treat white patient in B1"],
            "no chance to 'treat white patient in B1' in the business step",
            5,
        ),
        ("", ["remove car from D3 south"], "no chance to 'remove car from D3 south'", 5),
        ("", ["hire nurse"], "play resumes at move, after actions", 5),
        ("", ["round 7"], "the game ends after round 6", None),
        ("round: 7", [], "the game has 6 rounds", None),
        ("step: actions", ["hire nurse", "park car at A1 west"], "is not possible here; 'park car at", 6),
        # The hub is not to blame, though it is named last.
        (
            "people: {outside: [3 white doctor, nurse]}",
            ["move 3 white doctors to B1", "move nurse to A1"],
            "holds 2 doctors, not 3 white doctors",
            5,
        ),
        ("people: {A1: [nurse]}", ["move 2 nurses to B1"], "A1 has 1 nurse to move, too few", 5),
        ("people: {A1: [nurse]}", ["move nurse to B1 via B1.2"], "has no way to B1 via B1.2", 5),
        ("people: {A1: [nurse]}", ["move orderly to C1"], "no orderly is in this clinic", 5),
        ("people: {A1: [nurse]}", ["move nurse from B1 to A1"], "no nurse is at B1", 5),
        ("people: {A1: [nurse]}", ["move nurse to D3"], "no nurse can end at D3 (open ground)", 5),
        (
            "people: {B1: [white doctor, red patient]}",
            ["treat red patient in B1"],
            "needs 3 nurses, and B1 has 0",
            5,
        ),
        ("people: {B1: [white doctor, white patient]}", ["buy 2 popularity"], "costs $6, and $4 of this", 5),
        ("step: actions\nmoney: 1", ["hire nurse"], "nurse costs $2, and the player has $1", 6),
        ("step: actions", ["build garden at A1 west"], "a garden goes on a space", 5),
        ("step: actions", ["build entrance at A2"], "an entrance goes on a street", 5),
        ("step: actions", ["build entrance at B1 north"], "already has an entrance", 5),
        ("step: actions", ["build conveyor at D3"], "no module at D3 to take a conveyor", 5),
        ("step: actions", ["build parking garage at D3"], "needs parking at D3 first", 5),
        ("step: actions", ["build helipad at D3.1"], "is not on top of a module", 5),
        ("step: actions", ["build supply room at D3.1"], "stands on nothing", 5),
        ("step: actions", ["build neurology hub at D3"], "neurology is not open with 1 player", 5),
        ("step: actions", ["hire red doctor"], "the university has nobody", 5),
        ("step: actions", ["admit red patient"], "is not among the rightmost patients: nobody", 5),
        (
            "step: actions\nnotepad: {psychiatry: [red], cardiology: [red]}",
            ["admit red patient"],
            "names more than one of the rightmost patients",
            6,
        ),
        (
            "step: actions\nnotepad: {psychiatry: [red]}",
            ["shift psychiatry 1 left"],
            "nobody is on space 1",
            6,
        ),
        (
            "step: actions\nnotepad: {psychiatry: [red]}",
            ["shift psychiatry 5 left"],
            "nobody is on space 5",
            6,
        ),
        ("step: actions\nnotepad: {psychiatry: [red]}", ["shift psychiatry 4 right"], "off the end", 6),
        (
            "step: actions\nnotepad: {psychiatry: [red]}",
            ["shift psychiatry 4 up"],
            "no open row lies that way",
            6,
        ),
        (
            "step: actions\nnotepad: {cardiology: [red]}",
            ["shift cardiology 4 down"],
            "no open row lies that",
            6,
        ),
    ],
)
def test_a_refusal_says_why_and_on_which_line(table, sentences, said, line):
    result = checked(f"{WARD}{table or 'title: x'}\n{play(*sentences) if sentences else ''}")
    assert said in result.reasons[0]
    assert line is None or result.violation.line == line


def parked(table, *sentences):
    result = legal(f"{table}step: actions\n{play('hire nurse', *sentences)}")
    return next(sentence for sentence in result.play if sentence.startswith("park")).removeprefix(
        "park car at "
    )


def test_a_car_goes_in_a_lot_before_a_street():
    assert parked("clinic: {A1: psychiatry hub, D3: parking}\n") == "D3"


def test_a_car_goes_where_nothing_can_be_built_before_where_something_could():
    assert parked("clinic: {A1: psychiatry hub, D3: garden}\n") in ("D3 east", "D3 south")


def test_a_car_keeps_off_the_spaces_beside_a_module_and_off_inner_streets():
    assert parked("board: 3x1\nclinic: {A1: psychiatry hub}\n") in ("C1 north", "C1 east", "C1 south")


def test_a_car_keeps_off_a_spot_that_a_later_sentence_needs():
    garden = "clinic: {A1: psychiatry hub, D3: garden}\n"
    assert parked(garden, "build entrance at D3 east") == "D3 south"
    assert parked(garden, "action hire", "hire orderly", "park car at D3 east") == "D3 south"


def test_the_car_that_leaves_is_the_one_most_in_the_way():
    table = "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room, D3: parking}\n"
    result = legal(table + "people: {B1: [white doctor, white patient]}\ncars: [D3, B2 south]")
    assert "remove car from B2 south" in result.play
