"""Fits the weights by which a rules question's possible answers are weighed, on the development questions.

Each question counts twice: as it is, and with its closest phrasing hidden, as if it were a new question.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from clinic_solver.questions.asking.answering import Option, matches, options, senses
from clinic_solver.questions.asking.evidence import WEIGHTS, Features

Case = tuple[Sequence[Features], Sequence[float]]  # the options' features; their worth, and last that of none
SILENCE = 0.4  # what no answer is worth, where a right one is worth 1 and a wrong one 0
RAREST = 4  # the fewest cases in which a feature must occur
PENALTY, PER_TERM = 0.7, 1.5  # ridge penalties: on a general feature, and on one that names a term


def weighed(question: str) -> list[Option]:
    words, questions = senses(question)
    return list(options(words, questions, matches(questions, ()), (), {}))


def _worth(option: Option, marks: tuple[bool, bool, bool]) -> float:
    met, right, wrong = marks
    return 0 if wrong else SILENCE if not option.settles else 1 if right else SILENCE if met else SILENCE / 4


def cases(
    label: Mapping[str, Any], found: Sequence[Option], marks: Sequence[tuple[bool, bool, bool]]
) -> Iterator[Case]:
    worths = [*map(_worth, found, marks), 1 if "none" in label else SILENCE]
    for hidden in (0, 1):
        if rest := found[hidden:]:
            best = max(option.features["score"] for option in rest)
            yield [{**o.features, "score": o.features["score"] - best} for o in rest], worths[hidden:]


def fit(data: Sequence[Case], steps: int = 300) -> dict[str, float]:
    """Maximises the log of the expected worth, by Adam."""
    seen = Counter(name for each, _ in data for name in {name for features in each for name in features})
    names = sorted(name for name, count in seen.items() if count >= RAREST)
    column = {name: at for at, name in enumerate(names)}
    flat = [features for each, _ in data for features in (*each, {})]
    cells = [
        (row, column[n], v) for row, each in enumerate(flat) for n, v in each.items() if v and n in column
    ]
    rows, columns, values = (np.array(each) for each in zip(*cells, strict=True))
    case = np.repeat(np.arange(len(data)), [len(worths) for _, worths in data])
    worth = np.maximum([each for _, worths in data for each in worths], 1e-4)
    penalty = np.array([PER_TERM if "=" in name else PENALTY for name in names])
    weights, mean, square = np.zeros((3, len(names)))
    for step in range(steps):
        odds = np.exp(np.bincount(rows, values * weights[columns], len(flat)))
        pull = odds * worth / np.bincount(case, odds * worth)[case] - odds / np.bincount(case, odds)[case]
        slope = np.bincount(columns, values * pull[rows], len(names)) - penalty * weights
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        weights = weights + 0.15 * (1 - step / steps) * mean / (
            np.sqrt(square / (1 - 0.99 ** (step + 1))) + 1e-8
        )
    return dict(zip(names, weights.tolist(), strict=True))


def save(weights: Mapping[str, float]) -> None:
    lines = [f"{name}: {round(100 * weight)}" for name, weight in weights.items() if abs(weight) >= 0.1]
    head = "# In hundredths. Written by `python benchmarks/asking.py --fit`."
    WEIGHTS.write_text("\n".join([head, *lines, ""]), "utf-8")
