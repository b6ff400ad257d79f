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

from clinic_solver.solvers.game.value.features import rounds_left_columns
from clinic_solver.solvers.game.value.network import WEIGHTS, Network, load

SAVED = Path(__file__).parents[1] / "solvers" / "game" / "value" / WEIGHTS
HIDDEN = (160, 64)
REMEMBERED = 300_000  # examples
BATCH = 256
REVIEWS = 8  # examples that are fitted for each new one
DECAY = 0.1  # of the first layer's weights
POINTS = 20  # the unit of the network's output


class Learner:
    """The network in PyTorch. `network` folds the scaling of its inputs into the first layer.

    Given `plain`, rows of the base game, only the inputs that never vary in them are learnt. That leaves
    the base game's play all but unchanged, which a short and noisy training would otherwise spoil.
    """

    def __init__(
        self, rows: np.ndarray, start: Network | None, named: dict, plain: np.ndarray | None
    ) -> None:
        sizes, self.named = (rows.shape[1], *HIDDEN, 1), named
        self.layers = [nn.Linear(*pair) for pair in pairwise(sizes)]
        self.model = nn.Sequential(*(part for layer in self.layers for part in (layer, nn.ReLU())))[:-1]
        data = torch.from_numpy(rows).float()
        self.centre, self.scale = data.mean(0), data.std(0).clamp(min=1)
        self.level = nn.Linear(sizes[0], 1)  # takes up the bias of each round, which no choice depends on
        self.clock = torch.zeros(sizes[0])
        learnt = list(self.model.parameters())
        if plain is not None:
            fixed = torch.from_numpy(plain.max(0) == plain.min(0))
            self.centre = torch.where(fixed, torch.from_numpy(plain[0]).float(), self.centre)
            self.clock[rounds_left_columns(named)] = 1
            self.layers[0].weight.register_hook(lambda gradient: gradient * fixed)
            self.model.requires_grad_(False)
            learnt = [self.layers[0].weight.requires_grad_(), *self.level.parameters()]
        with torch.no_grad():
            self.level.weight.zero_()
            self.level.bias.zero_()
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
        self.shrinks = DECAY * (torch.ones(sizes[0]) if plain is None else fixed)
        self.optimiser = torch.optim.Adam(learnt, fused=True)

    def fit(self, rows: np.ndarray, points: np.ndarray, stages: np.ndarray, steps: int, rate: float) -> float:
        """A beam compares the positions of one stage, so their differences count most."""
        errors = []
        for step in range(steps):
            self.optimiser.param_groups[0]["lr"] = rate * min(1, 2 - 2 * step / steps)
            first = (
                ((len(rows) - 1) * torch.rand(BATCH // 2) ** 0.6).long().numpy()
            )  # the newer, the likelier
            chosen, rivals = (
                np.concatenate([first, first + 1]),
                torch.from_numpy(stages[first] == stages[first + 1]),
            )
            inputs = (torch.from_numpy(rows[chosen]).float() - self.centre) / self.scale
            guess = (self.model(inputs) + self.level(inputs * self.clock))[:, 0]
            error = guess * POINTS - torch.from_numpy(points[chosen])
            gap = (error[: len(first)] - error[len(first) :]) * rivals
            loss = sum(
                w * nn.functional.huber_loss(e, 0 * e.detach(), delta=4) for w, e in ((1, error), (2, gap))
            )
            self.optimiser.zero_grad()
            loss.backward()
            self.optimiser.step()
            self.layers[0].weight.data *= 1 - rate * self.shrinks
            errors.append(error.abs().mean().item())
        return mean(errors[-20:])

    def network(self) -> Network:
        weights = [layer.weight.detach().numpy().T.copy() for layer in self.layers]
        biases = [layer.bias.detach().numpy().copy() for layer in self.layers]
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
    plain = None
    if asked.keep_base:
        plain = np.concatenate([play(network, f"plain {n}", 0).rows for n in range(4)])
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
            learner = learner or Learner(rows, start, dict(network.named), plain)
            steps = REVIEWS * sum(len(batch.points) for batch in new) // BATCH + 1
            error = learner.fit(rows, points, stages, steps, asked.rate * max(1 - share, 0.1))
            (network := learner.network()).save(asked.save)
            base, rest = (
                [s for batch in new if batch.plain is wanted for s in batch.scores] or [0]
                for wanted in (True, False)
            )
            print(
                f"{generation}: base game {mean(base):.0f}, others {mean(rest):.0f}, error {error:.2f}",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--boxes", type=int, default=8, help="sets of rules in each generation")
    parser.add_argument("--variety", type=float, default=0.8, help="the share of them with expansions")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.002, help="of learning, at first")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--resume", type=Path, help="go on from these weights")
    parser.add_argument("--keep-base", action="store_true", help="leave the base game as it is played")
    parser.add_argument("--save", type=Path, default=SAVED)
    train(parser.parse_args())
