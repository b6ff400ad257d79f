"""The beam search: its plans are real, and its forecast earns its place."""

import subprocess
import sys
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import pytest
from generating import new_game, random_game, random_position
from support import scenario

from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.solvers.game.beam import Beam, varied
from clinic_solver.solvers.game.forecast import Forecast, trained
from clinic_solver.solvers.game.openings import Progress
from clinic_solver.solvers.game.planning import Planner
from clinic_solver.solvers.game.problem import Brief, brief_for
from clinic_solver.solvers.game.scouting import scout, starts


def work(seconds):
    return Budget(600, repeatable=True).share(seconds=seconds)


def planner_for(text):
    asked = scenario(text)
    rules = asked.rules()
    brief = brief_for(rules, asked.require, asked.objectives or BEST_SCORE, asked.until)
    return Planner(Progress.at(rules, asked.position), brief, 0, asked.position)


def searched(planner, forecast):
    beam = Beam(planner.annealer.lore, forecast, Random(0))
    return beam.search(starts(planner.annealer, 20), lambda nodes: varied(nodes, 3, 3))[0]


@pytest.mark.parametrize("seed", range(3))
def test_the_referee_gives_a_base_game_the_score_that_the_beam_saw(seed):
    planner = planner_for(f"{{step: setup, until: end, seed: {seed}}}")
    end = searched(planner, trained())
    planner.play(planner.annealer.draft(end.agenda()), work(1))
    assert planner.rank[1] == end.worth


def test_the_forecast_plays_far_better_than_none():
    planner = planner_for("{step: setup, until: end, seed: 5}")
    blind = Forecast([0 * weight for weight in trained().weights], trained().biases)
    assert searched(planner, trained()).worth > searched(planner, blind).worth + 50


def test_a_forecast_is_worked_out_layer_by_layer():
    # (3, 1) gives the hidden (2, -2), of which the negative is cut to 0; then 2 * 10 + 5.
    weights = [np.array([[1, -1], [-1, 1]], np.float32), np.array([[10], [100]], np.float32)]
    forecast = Forecast(weights, [np.zeros(2, np.float32), np.array([5], np.float32)])
    assert forecast.points([(3, 1)] * 70 + [(1, 3)]) == [25] * 70 + [205]


@pytest.mark.parametrize("seed", range(12))
def test_any_solo_position_under_any_expansions_can_be_scouted(seed):
    chance = Random(seed)
    rules = rules_for(random_game(chance, readings=True, players=1))
    step = ("setup", "actions", "move", "business", "admin")[seed % 5]
    position = new_game(rules) if step == "setup" else random_position(rules, chance, 5, 6, step)
    until = min(position.round + 2, 6)
    planner = Planner(Progress.at(rules, position), Brief((), BEST_SCORE, until), 0, position)
    drafts = next(scout(planner.annealer, work(1)), [])
    assert bool(drafts) == bool(planner.annealer.rounds)
    for draft in drafts:
        assert len(draft.agenda.rounds) == planner.annealer.rounds


def test_a_round_is_taken_up_between_two_actions():
    planner = planner_for(
        """
        round: 6
        step: actions
        done: [build, build]
        until: end
        money: 3
        clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
        entrances: [B1 north]
        people: {B1: [red doctor]}
        notepad: {psychiatry: [red]}
        """
    )
    # The one action left must admit the patient, who pays $32.
    assert next(scout(planner.annealer, work(0.2)))[0].sketches[-1].tally["income"] == 32


@pytest.mark.parametrize("asked", ["players: 2", "maximize: money"])
def test_a_question_that_the_forecast_does_not_know_is_not_scouted(asked):
    assert not planner_for(f"{{step: setup, until: 2, {asked}}}").scout(work(1))


def test_scouting_stops_at_once_if_it_misses_a_condition():
    planner, budget = planner_for('{step: setup, until: 3, require: [count("helipad") >= 3]}'), work(5)
    assert not planner.scout(budget)
    assert budget.left() > 4


def test_searches_widen_while_there_is_time():
    planner, budget, left = planner_for("{step: setup, until: 2}"), work(5), [5]
    left += [budget.left() for _ in islice(scout(planner.annealer, budget), 2)]
    assert left[1] - left[2] > 3 * (left[0] - left[1])


def test_training_from_nothing_writes_weights_that_fit_an_outlook(tmp_path):
    script, saved = Path(__file__).parents[3] / "benchmarks" / "training.py", tmp_path / "weights.npz"
    subprocess.run([sys.executable, script, "0.01", "--afresh", "--save", saved], check=True)
    with np.load(saved) as arrays:
        shapes = [arrays[name].shape for name in arrays.files]
    assert shapes == [part.shape for parts in trained() for part in parts]
