"""What the parts of one search share, and how a position is valued."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.referee.table import Table

from ..value.features import Features, Observation
from ..value.network import Ensemble, Network, suited_to, trained
from ..value.premises import Atlas, Premises
from .card import Card
from .nodes import Node

# From the score that a position is expected to reach, to how much the search wants it.
Guide: TypeAlias = Callable[[float, Table, Premises], float]


def by_score(worth: float, _table: Table, _premises: Premises) -> float:
    return worth


class Context:
    """`network` takes the place of the bundled ones."""

    def __init__(self, rules: Rules, until: int, seed: int, network: Network | None = None) -> None:
        self.rules, self.until, self._general = rules, until, network or trained()
        self._suited: Network | Ensemble = self._general
        self.atlas = Atlas(rules)
        self._features: dict[Card | None, Features] = {}
        self.pursue(None)
        self.chance = Random(seed)
        self.guide: Guide = by_score
        self.wanted: frozenset[str] = frozenset()  # components, people and treatments that the question needs
        self.seeking = False  # whether it has conditions, which any place might serve
        self.pace = 0.0  # components of the card that are left for each round to come
        self.passed_over: Counter[tuple[TileKind, int]] = Counter()  # by round, since it was last tried
        self.work = 0  # positions played and clinics sized up

    def start_from(self, root: Node) -> None:
        """Chooses among the bundled networks."""
        table = root.table
        row = None if table.step == "setup" else self.observe(root).row(self.atlas[table.clinic])
        self._suited = suited_to(self.rules.game, row)
        self.pursue(self.card)

    def pursue(self, card: Card | None) -> None:
        """From now on, a position's worth takes it that this card will be met, and paid for."""
        self.card, self.network = card, self._general if card else self._suited
        if card not in self._features:
            shapes = card.shapes if card else ()
            self._features[card] = Features(self.atlas, self.until, self._general.named, shapes)
        self.features = self._features[card]

    def over(self, node: Node) -> bool:
        return node.table.step == "end" or node.table.round > self.until

    def observe(self, node: Node) -> Observation:
        return Observation(self.features, node.table, node.savings, node.table.action is not None)

    def value(self, nodes: Sequence[Node]) -> None:
        """Fills in each node's features, worth and merit. A finished game's worth is already known."""
        going = [node for node in nodes if not self.over(node)]
        for node in going:
            observation, premises = self.observe(node), self.atlas[node.table.clinic]
            node.row, node.banked = observation.row(premises), observation.banked(premises) + node.unseen
        for node, to_come in zip(going, self.network.points([node.row for node in going]), strict=True):
            node.worth = node.banked + to_come
        for node in nodes:
            node.merit = self.guide(node.worth, node.table, self.atlas[node.table.clinic])
        self.work += len(nodes)
