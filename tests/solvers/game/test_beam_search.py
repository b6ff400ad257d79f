"""The beam search: every line that it holds is one that the referee accepts, at the score that it saw."""

import json
from dataclasses import replace
from io import BytesIO
from random import Random

import numpy as np
import pytest
from generating import new_game, random_game, random_position
from support import scenario

from clinic_solver.model.base.components import fitting
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import register, rules_for, unregister
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.playing import referee
from clinic_solver.model.text.sentences import sentence
from clinic_solver.solvers.game.problem import Problem
from clinic_solver.solvers.game.search.beam import Beam
from clinic_solver.solvers.game.search.planner import Planner
from clinic_solver.solvers.game.value import network
from clinic_solver.solvers.game.value.features import general_names

WARD = "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}, entrances: [B1 north]"


def planner_for(text):
    asked = scenario(text)
    return Planner(asked.rules(), asked.position, Problem((), BEST_SCORE, asked.until or 6))


def ends(planner, width=2):
    return Beam(planner.context, lambda _: width).search([planner.root])


def replayed(planner, node):
    cars, play = node.line()
    return referee(planner.rules, replace(planner.position, cars=cars), play, planner.problem.until)


@pytest.mark.parametrize("seed", range(16))
def test_the_referee_gives_each_line_the_score_that_the_beam_saw(seed):
    chance = Random(seed)
    rules = rules_for(random_game(chance, players=chance.choice((1, 1, 3))))
    step = chance.choice(("setup", "setup", "actions", "move", "business", "admin"))
    position = new_game(rules) if step == "setup" else random_position(rules, chance, 5, 6, step)
    planner = Planner(rules, position, Problem((), BEST_SCORE, min(position.round + 2, 6)), seed)
    best, *_ = ends(planner)
    values = replayed(planner, best).quantities.values()
    assert (values["score"], values["money"]) == (best.worth, best.savings)


def test_the_network_plays_far_better_than_none():
    planner = planner_for("{step: setup, seed: 5}")
    taught = ends(planner)[0].worth
    known = planner.context.network
    planner.context.network = known._replace(weights=[0 * w for w in known.weights])
    assert taught > ends(planner)[0].worth + 40


def test_a_network_is_worked_out_layer_by_layer():
    layers = [np.array([[1, -1], [2, 1]], np.float32), np.array([[3], [5]], np.float32)]
    small = network.Network({}, layers, [np.array([0, -1], np.float32), np.array([7], np.float32)])
    # (1, 2) gives 5 and 0; (4, 1) gives 6 and -4, which is cut to 0; (0, 3) gives 6 and 2.
    rows = [np.array(row, np.float32).tobytes() for row in ((1, 2), (4, 1), (0, 3))]
    assert small.points(rows) == [22, 25, 35]


def test_weights_for_other_features_are_an_error():
    file = BytesIO()
    np.savez(
        file, json.dumps({"general": [*general_names(), "luck"], "named": {}}), np.ones((1, 1)), np.ones(1)
    )
    file.seek(0)
    with pytest.raises(network.StaleNetwork, match="luck"):
        network.load(file)


def test_an_outside_expansions_statue_gets_built():
    statues = Expansion("Planned Statues", "House rules")
    fame = statues.number("score.planned-statue", 5, "End", "Each statue.")
    fitting(statues, "statue", fame, 1)
    statues.on(Moment.SCORE, fame)(lambda t: t.post("score", 5 * t.clinic.count("statue"), fame, "statues"))
    register(statues)
    try:
        planner = planner_for(f"{{expansions: [planned statues], round: 5, step: actions, money: 9, {WARD}}}")
        assert replayed(planner, ends(planner, 3)[0]).position.clinic.count("statue") == 2  # the whole stock
    finally:
        unregister(statues)


def test_steps_that_change_nothing_are_dropped():
    planner = planner_for(
        f"{{round: 6, step: actions, money: 9, {WARD}, notepad: {{psychiatry: [white, red]}}, play: []}}"
    )
    idle = ["build conveyor at A1", "shift psychiatry 3 right", "shift psychiatry 3 right"]
    written = scenario(f"{{round: 6, step: actions, play: {idle}}}").play
    assert planner.offer(planner.position, written, Budget())
    planner.tidy(Budget())
    assert not [text for text in map(sentence, planner.best.play) if text.startswith(("build", "shift"))]
