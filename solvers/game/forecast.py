"""The points still to come in a solo game, as guessed by a small neural network.

It only chooses which plans are looked at: no score and no bound depends on it.
`benchmarks/training.py` fits its weights by self-play.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .plot_outlook import Row

Array: TypeAlias = NDArray[np.float32]
WEIGHTS = "forecast.npz"
_BATCH = 32  # rows; with more, numpy would take the prover's core as well


class Forecast(NamedTuple):
    weights: Sequence[Array]
    biases: Sequence[Array]

    def layers(self, rows: Array) -> list[Array]:
        """The input, each hidden layer, and the points."""
        found = [rows]
        for weight, bias in zip(self.weights, self.biases, strict=True):
            found.append(found[-1] @ weight + bias)
            if weight is not self.weights[-1]:
                np.maximum(found[-1], 0, out=found[-1])
        return found

    def points(self, rows: Sequence[Row]) -> list[float]:
        batches = (np.array(rows[at : at + _BATCH], np.float32) for at in range(0, len(rows), _BATCH))
        return [points for batch in batches for points in self.layers(batch)[-1][:, 0].tolist()]


@cache
def trained() -> Forecast:
    with (files(__package__) / WEIGHTS).open("rb") as file, np.load(file) as saved:
        arrays = [saved[name] for name in saved.files]
    return Forecast(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])
