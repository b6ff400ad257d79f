"""Trains the value network by self-play, across random expansions, box values and player counts.

Narrow beams play games. Each position that they expanded is then taught the score of its best line, mixed
with the network's own guesses along that line (TD(lambda) with greedy backups). The same seed and the same
number of generations give the same games on one machine. It needs PyTorch: `pip install '.[training]'`.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, repeat
from pathlib import Path
from statistics import mean

import numpy as np
import torch
from self_play import Lessons, blank, play
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from clinic_solver.solvers.game.value.network import ANY_GAME, Network, load

SAVED = Path(__file__).parents[1] / "solvers" / "game" / "value" / ANY_GAME
HIDDEN = (160, 64)
REMEMBERED = 300_000  # examples
BATCH = 256
REVIEWS = 8  # examples that are fitted for each new one
SMOOTHING = 0.995  # the network that plays is a moving average, which is steadier than the last step
POINTS = 20  # the unit of the network's output


class Learner:
    """The network in PyTorch. `network` folds the scaling of its inputs into the first layer."""

    def __init__(self, rows: np.ndarray, start: Network | None, named: dict) -> None:
        sizes, self.named = (rows.shape[1], *HIDDEN, 1), named
        self.layers = [nn.Linear(*pair) for pair in pairwise(sizes)]
        self.model = nn.Sequential(*(part for layer in self.layers for part in (layer, nn.ReLU())))[:-1]
        data = torch.from_numpy(rows).float()
        self.centre, self.scale = data.mean(0), data.std(0).clamp(min=1)
        with torch.no_grad():
            if start:
                for layer, weight, bias in zip(self.layers, start.weights, start.biases, strict=True):
                    layer.weight.copy_(torch.from_numpy(weight.T))
                    layer.bias.copy_(torch.from_numpy(bias))
                self.layers[0].bias += self.layers[0].weight @ self.centre
                self.layers[0].weight *= self.scale
                self.layers[-1].weight /= POINTS
                self.layers[-1].bias /= POINTS
            else:  # so that a piece which is seldom seen starts with no effect
                self.layers[0].weight *= data.std(0).clamp(max=1)
        self.optimiser = torch.optim.AdamW(self.model.parameters(), weight_decay=0.03, fused=True)
        self.average = AveragedModel(self.model, multi_avg_fn=get_ema_multi_avg_fn(SMOOTHING))

    def fit(self, rows: np.ndarray, points: np.ndarray, stages: np.ndarray, steps: int, rate: float) -> float:
        """A beam compares the positions of one stage, so their differences count most."""
        errors = []
        for _ in range(steps):
            self.optimiser.param_groups[0]["lr"] = rate
            first = (
                ((len(rows) - 1) * torch.rand(BATCH // 2) ** 0.6).long().numpy()
            )  # the newer, the likelier
            chosen, rivals = (
                np.concatenate([first, first + 1]),
                torch.from_numpy(stages[first] == stages[first + 1]),
            )
            guess = self.model((torch.from_numpy(rows[chosen]).float() - self.centre) / self.scale)[:, 0]
            error = guess * POINTS - torch.from_numpy(points[chosen])
            gap = (error[: len(first)] - error[len(first) :]) * rivals
            loss = sum(
                w * nn.functional.huber_loss(e, 0 * e.detach(), delta=4) for w, e in ((1, error), (2, gap))
            )
            self.optimiser.zero_grad()
            loss.backward()
            self.optimiser.step()
            self.average.update_parameters(self.model)
            errors.append(error.abs().mean().item())
        return mean(errors[-20:])

    def network(self) -> Network:
        layers = self.average.module[::2]
        weights = [layer.weight.detach().numpy().T.copy() for layer in layers]
        biases = [layer.bias.detach().numpy().copy() for layer in layers]
        weights[0] /= self.scale.numpy()[:, None]
        biases[0] -= self.centre.numpy() @ weights[0]
        weights[-1] *= POINTS
        biases[-1] *= POINTS
        return Network(self.named, weights, biases)


def train(asked: argparse.Namespace) -> None:
    torch.manual_seed(asked.seed)
    torch.set_num_threads(1)
    start = None
    if asked.resume:
        with asked.resume.open("rb") as file:
            start = load(file)
    network, learner, kept = start or blank(), None, list[Lessons]()
    with ProcessPoolExecutor(asked.workers) as pool:
        for generation in range(asked.generations):
            share = generation / asked.generations
            seeds = [f"{asked.seed} {generation} {n}" for n in range(asked.boxes)]
            new = list(pool.map(play, repeat(network), seeds, repeat(asked.variety)))
            kept += new
            while sum(len(batch.points) for batch in kept) > min(
                REMEMBERED, 20_000 + 3000 * generation + 99_000 * bool(start)
            ):
                kept.pop(0)
            rows, points, stages = (np.concatenate(part) for part in list(zip(*kept, strict=True))[:3])
            learner = learner or Learner(rows, start, dict(network.named))
            steps = REVIEWS * sum(len(batch.points) for batch in new) // BATCH + 1
            error = learner.fit(rows, points, stages, steps, asked.rate * max(1 - share, 0.1))
            (network := learner.network()).save(asked.save)
            scores: dict[str, list[float]] = {}
            for batch in new:
                scores.setdefault(batch.sort, []).extend(batch.scores)
            means = (f"{sort} {mean(found):.0f}" for sort, found in sorted(scores.items()) if found)
            print(f"{generation}: {', '.join(means)}, error {error:.2f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--boxes", type=int, default=12, help="sets of rules in each generation")
    parser.add_argument("--variety", type=float, default=1, help="the share of them with expansions")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.0007, help="of learning, at first")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--resume", type=Path, help="go on from these weights")
    parser.add_argument("--save", type=Path, default=SAVED)
    train(parser.parse_args())
