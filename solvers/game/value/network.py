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

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.procedures import Moment, Start, Trigger
from clinic_solver.model.state.position import Game

from .features import general_names

Array: TypeAlias = NDArray[np.float32]
ANY_GAME, BASE_GAME = "any-game.npz", "base-game.npz"
_UNPROMPTED = (Moment.ROUND_START, Moment.BEFORE_MOVE, Moment.AFTER_BOARDS)
_AGREEMENT = 10  # points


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
def trained(name: str = ANY_GAME) -> Network:
    with (files(__package__) / name).open("rb") as file:
        return load(file)


class Ensemble(NamedTuple):
    """The mean of some networks, which err less together than alone."""

    members: Sequence[Network]

    def points(self, rows: Sequence[bytes]) -> list[float]:
        found: list[float] = np.mean([network.points(rows) for network in self.members], axis=0).tolist()
        return found


def intrudes(page: Expansion) -> bool:
    """Whether an expansion changes the game of a player who makes no use of it."""
    return bool(page.all(Start)) or any(trigger.moment in _UNPROMPTED for trigger in page.all(Trigger))


def suited_to(game: Game, start: bytes | None) -> Network | Ensemble:
    """For a search from a position with these features, or from set-up.

    One network knows well-played solo base games best, and guesses wildly at anything else.
    """
    general, special = trained(), trained(BASE_GAME)
    if game.players > 1 or any(map(intrudes, game.expansions)):
        return general
    if start and abs(general.points([start])[0] - special.points([start])[0]) > _AGREEMENT:
        return general
    return Ensemble((general, special)) if start or game.expansions or game.settings else special
