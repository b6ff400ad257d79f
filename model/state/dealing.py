"""What is in the bags when a position does not say, and the order in which it comes out."""

from __future__ import annotations

from collections import Counter
from random import Random

from clinic_solver.model.declarations.kinds import Pile
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.rules import Rules

from .pieces import Person
from .position import Position


def unseen(rules: Rules, bag: Pile, position: Position) -> Counter[Person]:
    """A full bag, less the pieces that lie on the table."""
    assert bag.contents is not None
    bags = {pile.name for pile in rules.all(Pile) if pile.contents}
    seen = [piece for name, pile in position.piles.items() if name not in bags for piece in pile if piece]
    if position.step != "setup":
        seen += [p for crowd in position.people.values() for p, n in crowd.items() for _ in range(n)]
    return Counter(bag.contents(Scene(rules))) - Counter(Person(piece.kind, piece.colour) for piece in seen)


def shuffled(pieces: Counter[Person], bag: str, seed: int) -> tuple[Person, ...]:
    """The same seed gives the same order on every machine and Python version."""
    chance = Random(f"{bag} {seed}")
    return tuple(sorted(sorted(pieces.elements(), key=str), key=lambda _: chance.random()))
