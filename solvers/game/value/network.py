"""The value network: from a position's features, the points that are still to come."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import IO, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .features import general_names

Array: TypeAlias = NDArray[np.float32]
WEIGHTS = "weights.npz"


class StaleNetwork(ValueError):
    """The weights were fitted to other features than the code computes."""


class Network(NamedTuple):
    named: Mapping[str, Sequence[str]]  # the pieces that it knows by name
    weights: Sequence[Array]
    biases: Sequence[Array]

    def points(self, rows: Sequence[bytes]) -> list[float]:
        layer = np.frombuffer(b"".join(rows), np.float32).reshape(-1, len(self.weights[0]))
        for weight, bias in zip(self.weights[:-1], self.biases, strict=False):
            layer = np.maximum(layer @ weight + bias, 0)
        found: list[float] = (layer @ self.weights[-1] + self.biases[-1])[:, 0].tolist()
        return found

    def save(self, path: Path) -> None:
        features = json.dumps({"general": general_names(), "named": self.named})
        np.savez_compressed(path, features, *self.weights, *self.biases)


def load(file: IO[bytes]) -> Network:
    with np.load(file) as saved:
        header, *arrays = (saved[name] for name in saved.files)
    features = json.loads(str(header))
    if features["general"] != general_names():
        odd = sorted(set(features["general"]) ^ set(general_names())) or ["their order"]
        raise StaleNetwork(f"the value network was trained on other features ({odd[0]}): train it afresh")
    return Network(features["named"], arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])


@cache
def trained() -> Network:
    with (files(__package__) / WEIGHTS).open("rb") as file:
        return load(file)
