"""The lists of legal decisions that the searches draw on."""

from collections import Counter

from tabletop import Tabletop

from clinic_solver.model.base.actions import ACTION, act, allowed, candidates
from clinic_solver.model.base.setup import bonus_options
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.text.sentences import sentence

GAME = Tabletop(step="actions", bag={"white": 0})


def table_of(game):
    scenario = game.load()
    return take_up(scenario.rules(), scenario.position)


def deeds(game, action):
    table = table_of(game)
    act(table, ACTION(word=action))
    return [
        decision for decision in candidates(table) if decision.form is not ACTION and allowed(table, decision)
    ]


def test_every_place_to_build():
    # 9 ground spaces and 3 roofs are free, and 13 of the 14 streets on the rim.
    assert Counter(decision.thing for decision in deeds(GAME, "build")) == {
        "treatment room": 12 - 2,  # not B2 or B1.1
        "supply room": 12 - 3,  # not C2, D1 or C1.1
        "psychiatry hub": 12 - 5,  # not A1.1, nor A2, B2, C2 or D1 in the ward's own floor
        "cardiology hub": 12 - 5,
        "operating room": 12,
        "laboratory": 12,
        "garden": 9,
        "parking": 9,
        "helipad": 3,
        "conveyor": 3,
        "entrance": 13,
    }


def test_everyone_for_hire_whom_the_player_can_afford():
    game = GAME.but(university=["yellow", "white"], money=3)
    assert sorted(map(sentence, deeds(game, "hire"))) == [
        "hire nurse",
        "hire orderly",
        "hire white doctor from space 2",
    ]


def test_every_use_of_a_queue_point():
    game = GAME.but(notepad={"psychiatry": ["white", "red"]})
    assert sorted(map(sentence, deeds(game, "admit"))) == [
        "admit red psychiatry patient",
        *(f"shift psychiatry {way}" for way in ("3 down", "3 left", "3 right", "4 down", "4 left")),
    ]


def test_every_bonus_tile():
    bonuses = Counter(decision.word for decision in bonus_options(table_of(GAME)))
    assert bonuses == {"money": 1, "doctor": 1, "nurse": 1, "orderly": 1, "parking": 9}
