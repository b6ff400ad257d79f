"""What `clinic show` draws, in the terminal and as SVG."""

import random
from pathlib import Path
from xml.etree import ElementTree

import pytest
from generating import new_game, random_expansions, random_game, random_play
from support import clinic, clinic_json, scenario

import clinic_solver
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.referee.playing import referee
from clinic_solver.model.state.pieces import Person
from clinic_solver.pictures import art
from clinic_solver.pictures.frames import still, story, story_of
from clinic_solver.pictures.showing import show_play, show_route
from clinic_solver.pictures.svg import svg
from clinic_solver.pictures.terminal import drawing, frame_lines

SVG = "{http://www.w3.org/2000/svg}"
SMALL = """
    board: 3x3
    clinic: {A1: psychiatry hub, B1: treatment room, A1.1: supply room, C3: parking}
    entrances: [A1 west]
    people: {A1: [2 nurses], outside: [red doctor]}
    cars: [C1 north, C2 east, C3]
"""
SCHEDULE = """
    step: setup
    play:
      - place psychiatry hub at A1
      - place treatment room at B1
      - place supply room at B2
      - place entrance at A1 west
      - action build
      - build garden at D3
      - round 2
      - action build
      - build treatment room at A2
"""


def texts(picture, tag="text"):
    return [element.text for element in ElementTree.fromstring(picture).iter(SVG + tag)]


def frames_of(text):
    return show_play(scenario(text))._frames


def test_the_terminal_drawing_of_a_position():
    small = scenario(SMALL)
    # The supply room is not adjacent to B1, so that room does not work.
    assert drawing(small.rules(), small.position) == [
        "Floor 1",
        "           A                 B                 C",
        "  +-----------------+-----------------+-----------------+",
        "1 | SUPPLY ROOM     |                 |                 |",
        "  +-----------------+-----------------+-----------------+",
        "Ground floor",
        "           A                 B                 C",
        "  +-----------------+-----------------+------[car]------+",
        "1 E PSYCHIATRY HUB  | TREATMENT ROOM  |                 |",
        "  | 2 nurses        | not working     |                 |",
        "  +-----------------+-----------------+-----------------+",
        "2 |                 |                 |                 c",
        "  +-----------------+-----------------+-----------------+",
        "3 |                 |                 | PARKING         |",
        "  |                 |                 | 1 car           |",
        "  +-----------------+-----------------+-----------------+",
        "Entrances (E): A1 west",
        "Cars (c): C1 north, C2 east, C3",
        "Outside: red doctor",
    ]


def test_the_svg_has_each_tile_person_and_car():
    titles = texts(svg(frames_of(SMALL)), "title")
    assert {"A1: psychiatry hub", "B1: treatment room", "A1.1: supply room", "C3: parking"} <= set(titles)
    # Each once more in the key.
    assert (titles.count("car"), titles.count("nurse"), titles.count("entrance")) == (3 + 1, 2 + 1, 1 + 1)


def test_a_frame_for_each_round_marks_what_was_built():
    first, second = frames_of(SCHEDULE)
    assert (first.round, second.round) == (1, 2)
    assert set(map(str, first.built)) == {"A1", "B1", "B2", "A1 west", "D3"}
    assert set(map(str, second.built)) == {"A2"}
    assert texts(svg([first, second])).count("new") == 6
    assert "build treatment room at A2" in second.sentences


def test_a_move_is_drawn_along_its_route():
    before, after = show_play(clinic_solver.load("stretcher-example"))._frames
    (way,) = after.ways
    assert not before.ways
    # In at B1, up, and two more steps: 4 // 3 by stretcher.
    assert [str(stop) for stop in (*way.stops[:3], way.stops[-1])] == [
        "pre-admissions",
        "B1 north",
        "B1",
        "A2.1",
    ]
    assert (len(way.stops), way.time) == (6, 1)


def test_a_route_is_drawn_for_someone_who_is_not_there():
    (frame,) = show_route(scenario(SMALL), "orderly", "outside", "A1.1")._frames
    assert [str(way) for way in frame.ways] == ["orderly: outside > A1 west > A1 > A1.1 (2 time)"]


def test_conveyors_are_linked_to_the_next_in_line_only():
    (frame,) = frames_of("""
        clinic:
          A1: supply room, conveyor
          B1: treatment room, conveyor
          D1: supply room, conveyor
          D1.1: treatment room, conveyor
    """)
    assert {f"{a}-{b}" for a, b in frame.links()} == {"A1-B1", "B1-D1", "D1-D1.1"}


def test_the_card_is_outlined_where_the_clinic_fills_it():
    text = "expansions: [urban design]\ncard: {heights: '2'}\nclinic: {C2: supply room}\n"
    assert set(map(str, frames_of(text)[0].card)) == {"A1", "A1.1"}
    (shifted,) = frames_of(text + "rules: {card-placement: shifted}")
    assert set(map(str, shifted.card)) == {"C2", "C2.1"}
    assert sum(line.count("# card") for line in frame_lines(shifted)) == 2
    assert "card's outline" in texts(svg([shifted]))


def test_an_illegal_clinic_is_drawn_with_every_fault_marked():
    shown = show_play(scenario("clinic: {A1.2: supply room, C1: treatment room, D1: treatment room}"))
    assert shown.status == "illegal"
    assert {fault.place for fault in shown._frames[0].faults} == {"A1.2", "C1", "D1"}
    assert texts(svg(shown._frames)).count("illegal") == 3


def test_a_refused_play_is_drawn_up_to_its_fault():
    frames = frames_of(SCHEDULE.replace("treatment room at A2", "treatment room at C1"))
    assert [bool(frame.faults) for frame in frames] == [False, True]
    assert frames[1].at_fault("C1")
    assert "C1: treatment room" in texts(svg(frames[1:]), "title")


def test_a_saved_counterexample_is_drawn(tmp_path):
    claim = 'for all: {clinic: legal clinic}\nclaim: working_rooms == count("treatment room")\n'
    clinic_solver.prove(claim).save(tmp_path / "why.yaml")
    lines = show_play(clinic_solver.load(tmp_path / "why.yaml")).drawing
    assert any("TREATMENT ROOM" in line for line in lines) and any("not working" in line for line in lines)


def test_a_title_stays_text():
    title = '</text><script>alert("&")</script>\x1b[31m\uffff'
    picture = svg(frames_of(SMALL), title)
    assert not list(ElementTree.fromstring(picture).iter(SVG + "script"))
    assert texts(picture, "title")[0] == '</text><script>alert("&")</script>\\x1b[31m\ufffd'


@pytest.mark.parametrize("seed", range(3))
def test_no_two_people_differ_by_colour_alone(seed):
    rng = random.Random(seed)
    rules = rules_for(random_game(rng, random_expansions(rng, 99)))
    people = [Person(k.name, c) for k in rules.people.values() for c in (range(4) if k.coloured else [None])]
    assert len({(token.shape, token.letters) for token in (art.token(rules, p) for p in people)}) == len(
        people
    )


@pytest.mark.parametrize("seed", range(8))
def test_random_games_are_drawn_as_the_referee_plays_them(seed):
    rng = random.Random(seed)
    game = random_game(rng)
    start = new_game(rules_for(game), money=60)
    play = random_play(rules_for(game), start, rng, until=3)
    outcome = referee(rules_for(game), start, play, until=3)
    frames = story_of(outcome)
    assert [frame.round for frame in frames] == [1, 2, 3]
    assert not any(frame.faults for frame in frames)
    assert f"${outcome.position.money}," in frames[-1].totals
    assert [f.position for f in story(rules_for(game), start, play, 3)] == [f.position for f in frames]
    for frame in [*frames, still(rules_for(game), outcome.position)]:
        lines = frame_lines(frame)
        assert max(map(len, lines)) < 80 and "".join(lines).isascii()
        titles = texts(svg([frame]), "title")
        assert all(f"{space}: {tile}" in titles for space, tile in frame.position.clinic.tiles.items())


def test_the_command_ignores_expect_and_writes_the_picture(tmp_path):
    code, answer = clinic_json("show", "best-round", "-o", tmp_path / "round.svg")
    assert (code, answer["status"], answer["picture"]) == (0, "legal", str(tmp_path / "round.svg"))
    assert any("UTILITY WORK" in line for line in answer["drawing"])
    assert "Utility work" in texts((tmp_path / "round.svg").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "game.yaml"], "written as SVG"),
        (["-o", "missing/game.svg"], "folder does not exist"),
        (["--round", "5"], "no round 5"),
    ],
)
def test_the_command_explains_what_it_cannot_do(arguments, cause, tmp_path):
    done = clinic("show", "two-patients", *arguments, cwd=tmp_path)
    assert done.returncode == 2 and cause in done.stderr
    assert not list(tmp_path.iterdir())


def test_the_readme_picture_is_current():
    example = clinic_solver.load("two-patients")
    kept = (Path(__file__).parents[3] / "docs" / "clinic.svg").read_text(encoding="utf-8")
    assert kept == svg(show_play(example)._frames, example.title), (
        "run: clinic show two-patients -o docs/clinic.svg"
    )
