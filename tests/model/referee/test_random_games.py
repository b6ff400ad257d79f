"""Games played by choosing among the options at random, for one to four seats under random expansions."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest
from stocktaking import take_stock

import clinic_solver
from clinic_solver import IllegalPlay
from clinic_solver.model.base.parking import PARK, REMOVE
from clinic_solver.model.catalogue import banned_pair, bundled
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expansions.clinic_randomizer import deck
from clinic_solver.model.referee.playing import referee
from clinic_solver.model.referee.record import Said
from clinic_solver.model.referee.state import State
from clinic_solver.model.state.board import Board
from clinic_solver.questions.records import position_text
from clinic_solver.scenarios.random_games import random_play

SPECIALS = ["operating room", "laboratory"]


def start(seed, seats):
    chance = Random(seed)
    while banned_pair(pages := chance.sample(deck(bundled(), adult=True), 8 * bool(seed))):
        pass
    source = {"step": "setup", "seed": seed, "money": 60, "expansions": [page.name for page in pages]}
    source |= {"seats": [f"P{n + 1}" for n in range(seats)]} if seats > 1 else {"specials": SPECIALS}
    source |= {"rules": {"rounds": 7 - seats - (seats > 1)}}  # a long game at a full table is slow
    return clinic_solver.play(source | ({"draws": "typed"} if seed % 2 else {})), chance


def any_option(game, chance):
    """A verb first, or the many places to build and park would crowd out the rest."""
    verbs = {}
    for option in game.turn.options:
        verbs.setdefault(option.split(": ")[-1].split()[0], []).append(option)
    return chance.choice(chance.choice(list(verbs.values())))


def positions(game):
    return {seat: table.position() for seat, table in game.state.tables.items()}


@pytest.mark.parametrize(("seed", "seats"), [(0, 1), (0, 2), (1, 1), (2, 1), (3, 2), (4, 3), (5, 4)])
def test_a_random_game_ends_loses_no_piece_and_replays(seed, seats, tmp_path):
    game, chance = start(seed, seats)
    while game.turn:
        assert game.turn.options and len(set(game.turn.options)) == len(game.turn.options)
        before, game = game, game.after(any_option(game, chance))
        if chance.random() < 0.04:
            assert positions(game.undo()) == positions(before)
            assert game.undo().turn.options == before.turn.options
        if game.state.resting and game.state.run.table.step != "setup" and chance.random() < 0.05:
            assert positions(clinic_solver.play(position_text(game.scenario, game.state))) == positions(game)
    assert "doctor" in take_stock(game.scenario.opening(), game.state.record)
    game.save(tmp_path / "game.yaml")
    live, saved = game.result().to_json(), clinic_solver.check(tmp_path / "game.yaml").to_json()
    assert live["status"] == "legal" and live | {"file": ""} == saved | {"file": ""}
    assert positions(clinic_solver.play(tmp_path / "game.yaml")) == positions(game)
    if seats > 1:  # each seat's sentences together, and the draws last
        apart = sorted(game.state.record, key=lambda said: said.seat, reverse=True)
        replayed = State(game.scenario.opening(), apart)
        assert {seat: table.position() for seat, table in replayed.tables.items()} == positions(game)


SICK_WARD = {
    "step": "actions",
    "round": 5,
    "money": 60,
    "clinic": {
        "A1": "supply room",
        "B1": "treatment room",
        "C1": "supply room",
        "B2": "psychiatry hub",
        "A2": "icu",
        "C2": "emergency room",
    },
    "entrances": ["B1 north"],
    "events": {5: "emergency staffing", 6: "arson"},
    "virus": ["cardiology"],
    "notepad": {"cardiology": ["orange", "white", "red"]},
}
CARE = {
    "gynecologists": {"B1": ["gynecologist", "pregnant woman"], "A2": ["red doctor", "red patient"]},
    "pediatrics": {"outside": ["baby"], "C2": ["nurse", "yellow psychiatry patient"]},
    "workaholics": {"B1": ["workaholic", "2 white patients"], "A2": ["yellow doctor", "yellow patient"]},
    "pharmacy": {"B1": ["nurse", "white capsule", "red capsule", "white patient"]},
}


@pytest.mark.parametrize(
    ("page", "kind"),
    [
        ("gynecologists", "baby"),
        ("pediatrics", "patient"),
        ("workaholics", "workaholic doctor"),
        ("pharmacy", "capsule"),
    ],
)
def test_no_piece_is_lost_in_the_care_that_a_random_game_seldom_gives(page, kind):
    pages = [page, "icu", "new special modules", "events", "the virus"]
    game = clinic_solver.play(SICK_WARD | {"expansions": pages, "people": CARE[page]})
    while game.turn:
        game = game.after(game.turn.options[-1])
    assert kind in take_stock(game.scenario.opening(), game.state.record)


def every_sentence(table):
    """Far more than can be legal, listed without asking the rules."""
    spaces = [space.on(floor) for space in Board().spaces() for floor in (0, 1)]
    yield from (f"build {name} at {at}" for name in table.rules.tiles for at in (*spaces, *Board().rim()))
    yield from (f"hire {kind}" for kind in ("nurse", "orderly"))
    for colour in ("white", "yellow", "orange", "red"):
        yield from (f"hire {colour} doctor from space {n}" for n in (1, 2, 3))
        yield from (f"admit {colour} {service} patient" for service in ("psychiatry", "cardiology"))
    ways = product(("psychiatry", "cardiology"), (1, 2, 3, 4), ("left", "right", "up", "down"))
    yield from ("shift {} {} {}".format(*way) for way in ways)
    for place, person, _ in table.everyone():
        yield from (f"move {person} from {place} to {end}" for end in spaces)
    yield from (f"buy {n} popularity" for n in range(1, 9))


def test_every_option_is_legal_and_every_legal_sentence_is_an_option():
    game, chance = start(0, 1)
    seen = set()
    while game.turn and len(seen) < 5:
        run = game.state.run
        sort = run.table.action.name if run.stage == "deeds" else run.stage
        if (
            sort in ("build", "hire", "admit", "move", "business")
            and sort not in seen
            and run.table.round > 1
        ):
            seen.add(sort)
            for option in game.turn.options:
                game.after(option)
            for text in every_sentence(run.seats.tables[""] if sort != "move" else game.state.began.table):
                with suppress(IllegalPlay):
                    if game.after(text).state.run.place == run.place:
                        assert text in game.turn.options
        game = game.after(any_option(game, chance))
    assert len(seen) == 5


WARD = "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room, B2: %s}\nentrances: [A1 west]\n"
CROWDS = [
    WARD % "laboratory" + "people: {B1: [2 white doctors], B2: [red doctor], outside: [yellow doctor]}",
    WARD % "operating room, A2: treatment room, A3: supply room"
    + "people: {B1: [2 white patients], A2: [2 red patients], pre-admissions: [yellow psychiatry patient]}",
    WARD % "garden"
    + "expansions: [workaholics]\npeople: {A1: [workaholic], B1: [white doctor, 2 white patients], "
    + "pre-admissions: [2 white psychiatry patients]}",
    WARD % "garden" + "expansions: [ceo]\npeople: {outside: [ceo, orderly], C1: [orderly]}",
]


@pytest.mark.parametrize("text", CROWDS, ids=["doctors swap", "full rooms", "a ward", "firing"])
def test_the_options_in_move_are_the_parts_of_the_legal_moves(text):
    """Against the referee's verdict on every set of trips."""
    game = clinic_solver.play(text + "\n")
    moves = game.state.run.readers[""].choices[0].choice.options
    trips, people = list(moves), sum(moves.start.values())
    scenario, parts = game.scenario, set()
    rules = scenario.rules()
    for play in (p for size in range(people + 1) for p in combinations_with_replacement(trips, size)):
        with suppress(Illegal):
            referee(rules, scenario.position, play)
            parts |= {
                frozenset(Counter(p).items()) for n in range(len(play) + 1) for p in combinations(play, n)
            }
    reached, due = {frozenset()}, [game.state]
    while due:
        state = due.pop()
        assert state.options
        for said in (said for said in state.options if said.decision in trips):
            made = frozenset(Counter([*(s.decision for s in state.record), said.decision]).items())
            if made not in reached:
                reached.add(made)
                due.append(state.after(said))
    assert reached == parts and len(parts) > 5


@pytest.mark.parametrize("seed", range(6, 10))
def test_a_play_without_next_means_the_same_to_the_engine_and_the_script(seed):
    game, chance = start(2 * seed, 1)
    scenario = game.scenario
    play = random_play(scenario.rules(), scenario.position, chance, until=3)
    unparked = [decision for decision in play if decision.form not in (PARK, REMOVE)]
    with suppress(Illegal):  # cars that park by default, with an eye on later builds, usually leave it legal
        referee(scenario.rules(), scenario.position, unparked)
        play = unparked
    record = [Said("", decision) for decision in play]
    table = State(scenario.opening(), record, waits=False).tables[""]
    expected = referee(scenario.rules(), scenario.position, play).table
    assert (table.position(), table.ledger) == (expected.position(), expected.ledger)
    whole = clinic_solver.check(replace(scenario, play=tuple(play)))
    assert game.after(*whole.play).result().values == whole.values
