"""The actions and orders that are worth a look in a sketch."""

from __future__ import annotations

from itertools import product
from random import Random

from clinic_solver.model.state.pieces import RED
from clinic_solver.model.state.position import PRE_ADMISSIONS

from .agenda import EVERYONE, Action, Graduate, Orders, Shift, Step, Take
from .sketch import Sketch

_SHIFTED_ADMITS = 7
_ORDERS = 7


def hires(sketch: Sketch) -> list[Action]:
    spaces = {doctor: space for space, doctor in enumerate(sketch.university) if doctor}
    doctors: list[tuple[Step, ...]] = [(), *((Graduate(space),) for space in spaces.values())]
    others: list[tuple[Step, ...]] = [(), ("hire nurse",), ("hire orderly",)]
    return [Action("hire", doctor + other) for doctor, other in product(doctors, others)]


def _takes(sketch: Sketch, lengths: list[int], points: int, slack: int) -> list[tuple[Step, ...]]:
    """Ways to admit from the heads of the top two rows, at most `slack` short of the fullest."""
    lore, waiting = sketch.lore, [who.service for place, who in sketch.people if place == PRE_ADMISSIONS]
    first, second = (max(min(lengths[r], lore.waiting - waiting.count(lore.rows[r])), 0) for r in (0, 1))
    most = min(max(points, 0), first + second)
    pairs = product(range(first + 1), range(second + 1))
    return [(Take(0),) * a + (Take(1),) * b for a, b in pairs if most - slack <= a + b <= most]


def admits(sketch: Sketch, chance: Random) -> list[Action]:
    """The fullest, and a few that shift someone first."""
    points, lengths = sketch.lore.points[sketch.plot.gates], [len(row) for row in sketch.rows]
    shifts = [Shift(row, rank, 0) for row in (0, 1) for rank in range(lengths[row] - 1)]
    shifts += [Shift(0, rank, 1) for rank in range(lengths[0])]
    shifts += [Shift(1, rank, -1) for rank in range(lengths[0], lengths[1])]  # a swap is listed once
    found = _takes(sketch, lengths, points, 1)
    for _ in range(_SHIFTED_ADMITS if shifts else 0):
        chosen, after = chance.choices(shifts, k=1 + (chance.random() < 0.25)), lengths[:]
        for row, rank, down in chosen:
            if down and after[row + down] <= rank < after[row]:
                after[row], after[row + down] = after[row] - 1, after[row + down] + 1
        found.append((*chosen, *chance.choice(_takes(sketch, after, points - len(chosen), 0))))
    return [Action("admit", steps) for steps in dict.fromkeys(found)]


def orders(sketch: Sketch, chance: Random) -> list[Orders]:
    """Red patients are always treated if they can be. The others mostly wait until they are red too."""
    ill = [sum(p.kind == "patient" and p.colour == colour for _, p in sketch.people) for colour in range(RED)]
    colours = sorted({p.level for _, p in sketch.people if p.kind == "doctor"}) if sketch.plot.posts else []
    last = sketch.round == sketch.lore.until
    found = [Orders((0, 0, 0, 0) if last else (*ill, 0))]
    for _ in range(_ORDERS):
        left = ill[:]
        for _ in range(chance.choice((0, 0, 1, 1, 2))):
            if any(left):
                left[chance.choice([colour for colour, n in enumerate(left) if n])] -= 1
        found.append(
            Orders(
                (0, 0, 0, 0) if last else (*left, 0),
                ((chance.choice(colours), 0),) if colours and chance.random() < 0.5 else (),
                0 if last else chance.choice((0, 0, 1, 2, EVERYONE)),
                chance.choice((0, 4, 4, 12)),
            )
        )
    return list(dict.fromkeys(found))
