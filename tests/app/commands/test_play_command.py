"""clinic play, with sentences and at its prompt."""

import json
from functools import partial

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from typer.testing import CliRunner

import clinic_solver
from clinic_solver.cli import application
from clinic_solver.commands.play_prompt import Prompt
from clinic_solver.questions.play import Game
from clinic_solver.report import Page
from clinic_solver.results import Result

GAME = """\
round: 3   # Tuesday
step: actions
clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
entrances: [B1 north]
notepad: {psychiatry: [white, orange], cardiology: [yellow]}
"""


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "game.yaml").write_text(GAME + "draws: typed\n")
    return path


def run(*words):
    return CliRunner().invoke(application(), [*map(str, words)])


def said(file):
    return [str(sentence) for sentence in clinic_solver.load(file).said]


def test_sentences_are_added_and_taken_back(file):
    answer = json.loads(run("play", file, "hire nurse", "next", "--json").stdout)
    assert (answer["values"]["money"], answer["turn"]["kind"]) == (13, "draw")
    assert answer["turn"]["odds"]["draw red patient"] == 1
    assert "# Tuesday" in file.read_text() and said(file) == ["hire nurse", "next"]
    assert "hire orderly" not in run("play", file, "--undo", 1).stdout and said(file) == ["hire nurse"]
    assert run("play", file, "--undo", 2).exit_code == 2 and said(file) == ["hire nurse"]


@pytest.mark.parametrize(("sentence", "code"), [("hire nurse", 1), ("hire dragon", 2), ("drew w q", 2)])
def test_a_refused_sentence_leaves_the_file_as_it_was(file, sentence, code):
    before = file.read_bytes()
    assert run("play", file, "hire orderly", sentence).exit_code == code
    assert file.read_bytes() == before


def test_a_position_is_saved_after_one_action(file, tmp_path):
    file.write_text(GAME + "play: [action admit, admit orange psychiatry patient]\n")
    assert run("play", file, "--save-position", tmp_path / "one.yaml").exit_code == 0
    run("play", file, "next")
    assert run("check", file, "--save-position", tmp_path / "two.yaml").exit_code == 0
    for name in ("one.yaml", "two.yaml"):
        saved = clinic_solver.load(tmp_path / name).position
        assert (saved.round, saved.step, saved.done) == (3, "actions", ("admit",))
        assert [str(person) for person in saved.people["pre-admissions"]] == ["orange psychiatry patient"]
    run("play", file, "hire nurse")
    assert "inside round 3, action 2" in run("check", file, "--save-position", tmp_path / "no.yaml").stderr


def test_a_score_pad_shows_its_sums(file):
    file.write_text("step: end\nseats:\n  Ann: {popularity: 30, time: 7}\n  Ben: {popularity: 29}\n")
    lines = [line.split() for line in run("check", file).stdout.splitlines()]
    assert ["time", "-2", "0"] in lines and ["score", "28", "29"] in lines and ["Ben", "wins."] in lines


def prompt(file, *advice):
    return Prompt(clinic_solver.play(file), str(file), None, lambda _: Result(status="feasible", play=advice))


def test_the_prompt_saves_each_line_and_explains_a_refusal(file, capsys):
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("hire nurse\nhire orderly\ndrew w r\nundo\ndrew y\naccept\ntable\nscore\nhelp\nquit\n")
        prompt(file, "admit orange patient").run()
    assert said(file) == [
        "hire nurse",
        "next",
        "draw white patient",
        "draw yellow patient",
        "admit orange patient",
    ]
    assert "Rule hire.slots" in capsys.readouterr().out


def test_the_prompt_completes_legal_sentences(file):
    def completed(typed):
        return [completion.text for completion in prompt(file).get_completions(Document(typed), None)]

    assert completed("adm or") == ["admit orange psychiatry patient"]
    assert completed("b hel a1") == ["build helipad at A1.1"]
    prompt(file).obey(Page(), "b hel a1")
    assert said(file) == ["build helipad at A1.1"]


def test_the_prompt_does_not_overwrite_an_edit_made_meanwhile(file):
    talk = prompt(file)
    file.write_text(GAME + "money: 40\n")
    talk.obey(Page(), "hire nurse")
    talk.obey(Page(), "hire orderly")
    assert "money: 40" in file.read_text() and said(file) == ["hire orderly"]


def test_an_engine_seat_answers_and_undo_passes_over_it(file):
    file.write_text(GAME + "seats: [Me, Bot]\nengine: [Bot]\n")
    talk = prompt(file, "next")
    talk.obey(Page(), "hire")
    assert said(file) == ["Me: action hire", "Bot: next"]
    talk.obey(Page(), "undo")
    assert said(file) == []


def test_an_engines_choice_is_secret_until_all_have_chosen(file, capsys):
    file.write_text(GAME + "seats: [Bot, Me]\nengine: [Bot]\n")
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("Me: build\nquit\n")
        prompt(file, "action hire").run()
    secret, _, revealed = capsys.readouterr().out.partition("Revealed: ")
    assert "Bot: chooses in secret" in secret and "Bot: action" not in secret
    assert revealed.startswith("Bot hire, Me build")


def test_words_that_fit_several_sentences_list_them(file):
    talk, page = prompt(file), Page()
    talk.obey(page, "build helipad")
    assert page.lines[-1][0].strip() == "build helipad at A1.1, B1.1, C1.1" and said(file) == []


def test_try_values_a_move_without_playing_it(file):
    talk, page = Prompt(clinic_solver.play(file), str(file), None, partial(Game.hint, time_limit=0)), Page()
    talk.obey(page, "try hire nurse; next")
    shown = [text.strip() for text, _ in page.lines]
    assert "ours: expected score" in shown[shown.index("hire nurse") - 1]
    assert said(file) == []
