"""Fits the forecast of the beam search by self-play, on solo base games with freshly shuffled bags.

Narrow beams play games. Each sketch that they kept is then taught the score that its best line reached.
It goes on from the bundled weights and rewrites them. If the rows of an `Outlook` change, give `--afresh`.
"""

from __future__ import annotations

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each process has one core

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import repeat
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np
from fitting import Learner

import clinic_solver
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.solvers.game.annealing import Annealer
from clinic_solver.solvers.game.beam import Beam, Node, varied
from clinic_solver.solvers.game.forecast import WEIGHTS, Array, Forecast, trained
from clinic_solver.solvers.game.openings import Progress
from clinic_solver.solvers.game.plot_outlook import Row
from clinic_solver.solvers.game.problem import Brief
from clinic_solver.solvers.game.scouting import starts

SAVED = Path(__file__).parents[1] / "solvers" / "game" / WEIGHTS
WIDTH = 6
SECONDS_PER_BATCH = 10
REMEMBERED = 200_000  # examples
TRUST = 0.85  # in what happened next, against what was forecast
WHIMS = ("laboratory", "laboratory", "operating room", "entrance", "conveyor", "treatment room", "garden")


@cache
def _game() -> tuple[Annealer, list[Node]]:
    game = clinic_solver.load({"step": "setup", "until": "end", "seed": 1000})
    annealer = Annealer(Progress.at(game.rules(), game.position), Brief((), BEST_SCORE, 6), 0, frozenset())
    return annealer, starts(annealer, 500)


def _dealt(chance: Random) -> list[Node]:
    """Some openings, all with one new order of the bags."""
    openings = chance.sample(_game()[1], 40)
    first = openings[0].sketch
    patients = [*first.rows[0], *first.rows[1], *first.bag]
    doctors = [*filter(None, first.university), *first.doctors]
    chance.shuffle(patients)
    chance.shuffle(doctors)
    nodes = [Node(opening.sketch.copy(), None, opening.choice) for opening in openings]
    for sketch in (node.sketch for node in nodes):
        sketch.rows, sketch.bag, sketch.doctors = [patients[:1], patients[1:2]], patients[2:], doctors[2:]
        sketch.university = [*sorted(doctors[:2], key=lambda doctor: -doctor.level)]
    return nodes


def _lessons(beam: Beam, chance: Random) -> tuple[list[tuple[Row, float]], float]:
    """Plays one game. Most begin with a whim for some tile, or else one way to play would be all it knew."""
    whim, liking = chance.choice(WHIMS), chance.choice((0, 0, 0, -3, 4, 8, 12))
    kept: dict[Node, None] = {}
    favourite: dict[Node | None, Node] = {}  # the child with the best forecast

    def fancied(node: Node) -> float:
        early = node.sketch.round <= 2
        return node.worth + early * liking * min(node.sketch.plot.counts.get(whim, 0), 3)

    def select(nodes: list[Node]) -> list[Node]:
        for node in nodes:
            favourite.setdefault(node.before, node)
        best = varied(sorted(nodes, key=fancied, reverse=True), 200, 200)
        others = sorted(best[WIDTH // 2 :], key=lambda node: -fancied(node) - chance.gauss(0, 2))
        kept.update(dict.fromkeys(chosen := best[: WIDTH // 2] + others[: WIDTH // 2]))
        return chosen

    score = beam.search(_dealt(chance), select)[0].worth
    lessons, reached = [], dict[Node | None, float]()
    for node in reversed(kept):
        worth = node.worth
        if child := favourite.get(node):
            target = reached.get(node, child.worth)
            target = target if child in kept else max(target, child.worth)
            lessons.append((node.row, target - beam.outlook.banked(node.sketch)))
            worth += TRUST * (target - worth)
        reached[node.before] = max(reached.get(node.before, worth), worth)
    return lessons, score


def _play(forecast: Forecast, seed: int, seconds: float) -> tuple[Array, Array, list[float]]:
    chance, until = Random(seed), time.monotonic() + seconds
    beam, games = Beam(_game()[0].lore, forecast, chance), []
    while not games or time.monotonic() < until:
        games.append(_lessons(beam, chance))
    rows, points = zip(*(lesson for lessons, _ in games for lesson in lessons), strict=True)
    return np.array(rows, np.float32), np.array(points, np.float32), [score for _, score in games]


def _blank() -> Forecast:
    annealer, openings = _game()
    row = Beam(annealer.lore, Forecast((), ()), Random()).outlook.row(openings[0].sketch, False)
    return Forecast([np.zeros((len(row), 1), np.float32)], [np.zeros(1, np.float32)])


def train(minutes: float, rate: float, afresh: bool, saved: Path) -> None:
    forecast, learner = _blank() if afresh else trained(), None
    until, chance, cores = time.monotonic() + 60 * minutes, Random(), os.cpu_count() or 1
    rows, points = list[Array](), list[Array]()
    with ProcessPoolExecutor(cores) as pool:
        while (left := until - time.monotonic()) > 0:
            seeds = [chance.getrandbits(60) for _ in range(cores)]
            batches = list(pool.map(_play, repeat(forecast), seeds, repeat(min(SECONDS_PER_BATCH, left))))
            rows = [np.concatenate([*rows, *(batch[0] for batch in batches)])[-REMEMBERED:]]
            points = [np.concatenate([*points, *(batch[1] for batch in batches)])[-REMEMBERED:]]
            learner = learner or Learner(rows[0], None if afresh else forecast)
            error = learner.fit(rows[0], points[0], rate * max(left / 60 / minutes, 0.2))
            forecast = learner.forecast()
            np.savez_compressed(saved, *forecast.weights, *forecast.biases)
            score = mean(score for batch in batches for score in batch[2])
            print(f"mean score {score:.1f}, mean error {error:.2f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=float, nargs="?", default=20)
    parser.add_argument("--rate", type=float, default=0.001, help="of learning, at first")
    parser.add_argument("--afresh", action="store_true", help="forget the bundled weights")
    parser.add_argument("--save", type=Path, default=SAVED)
    given = parser.parse_args()
    train(given.minutes, given.rate, given.afresh, given.save)
