"""Gradient descent (Adam) for the forecast. It is too small to be worth a machine-learning library."""

from __future__ import annotations

from itertools import pairwise

import numpy as np

from clinic_solver.solvers.game.forecast import Array, Forecast

HIDDEN = (96, 48)
UNIT = 20  # points; the network learns on inputs and targets of about 1
BATCH, MOST_STEPS = 256, 2000
CLIP, DECAY = 0.2, 0.05


class Learner:
    def __init__(self, rows: Array, start: Forecast | None) -> None:
        self.chance = np.random.default_rng()
        self.middle, self.spread = rows.mean(0), np.maximum(rows.std(0), 0.5)
        if start:
            (first, *weights, last), (bias, *biases, end) = start
            weights = [first * self.spread[:, None], *weights, last / UNIT]
            biases = [bias + self.middle @ first, *biases, end / UNIT]
        else:
            sizes = list(pairwise((rows.shape[1], *HIDDEN, 1)))
            weights = [self.chance.standard_normal(size) / size[0] ** 0.5 for size in sizes]
            biases = [np.zeros(size[1]) for size in sizes]
        self.net = Forecast(*([np.array(part, np.float32) for part in parts] for parts in (weights, biases)))
        self.parts = [*self.net.weights, *self.net.biases]
        self.moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self.parts]
        self.steps = 0

    def forecast(self) -> Forecast:
        """For rows as they are, and in points."""
        (first, *weights, last), (bias, *biases, end) = self.net
        first = first / self.spread[:, None]
        return Forecast([first, *weights, last * UNIT], [bias - self.middle @ first, *biases, end * UNIT])

    def fit(self, rows: Array, points: Array, rate: float) -> float:
        """Newer examples are drawn more often. Gives the mean error, in points."""
        errors, steps = [], min(3 * len(rows) // BATCH + 1, MOST_STEPS)
        for step in range(steps):
            drawn = (len(rows) * np.sqrt(self.chance.random(BATCH))).astype(int)
            layers = self.net.layers((rows[drawn] - self.middle) / self.spread)
            error = layers[-1] - points[drawn, None] / UNIT
            errors.append(np.abs(error).mean())
            self._descend(self._gradients(layers, error), rate * (1 - 0.9 * step / steps))
        return UNIT * float(np.mean(errors))

    def _gradients(self, layers: list[Array], error: Array) -> list[Array]:
        slope, weights, biases = np.clip(error, -CLIP, CLIP) / BATCH, list[Array](), list[Array]()
        for below, weight in zip(layers[-2::-1], self.net.weights[::-1], strict=True):
            weights.insert(0, below.T @ slope)
            biases.insert(0, slope.sum(0))
            slope = (slope @ weight.T) * (below > 0)
        return weights + biases

    def _descend(self, gradients: list[Array], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for part, gradient, (mean, square) in zip(self.parts, gradients, self.moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square) + 1e-20  # never a denormal, which is slow
            part -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * part)
