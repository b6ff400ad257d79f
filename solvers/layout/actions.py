"""What the Build actions left can hold, in counts. Every schedule keeps to these; few layouts need more."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from clinic_solver.model.base.build import BOUGHT, COMPONENTS
from clinic_solver.model.declarations.kinds import ANY
from clinic_solver.model.text.words import counted

from . import probes
from .logic import Linear, Lit, no, tally
from .plot import Round
from .request import Piece
from .tiles import Test, Tiles, is_supply

MOST_ACTIONS = 99  # stands for "any number" while the limit is switched off


class Actions:
    """With `paired`, each bonus supply room is matched to its treatment room; otherwise they are counted."""

    def __init__(self, tiles: Tiles, rounds: Sequence[Round], paired: bool) -> None:
        self.tiles, self.logic, self.rounds = tiles, tiles.logic, rounds
        rules = tiles.plot.rules
        kinds = {piece.kind for piece in tiles.bought}
        floors = range(tiles.plot.top + 1)
        prices = {(kind, floor): probes.price(rules, kind, floor) for kind in kinds for floor in floors}
        self.prices = {piece: prices[piece.kind, piece.space.floor] for piece in tiles.bought}
        self.left = sum(round.actions for round in rounds)
        self.used = self.logic.integer(0, MOST_ACTIONS if self.logic.explaining else self.left)
        self.pairs: dict[tuple[Piece, Piece], Lit] = {}
        self.components = tiles.plot.book.number(COMPONENTS)
        self.limit = self.logic.rule(
            f"{counted(self.left, 'Build action')} of {self.components} components left"
        )
        self.logic.require(self.used <= self.left, self.limit)
        self.supply_bonuses = self._count_supply_rooms()
        if paired:
            self.logic.require(self.supply_bonuses == self._pair_supply_rooms())
        self._hold_the_components()
        self._ration_purchases()

    def bought(self, test: Test) -> Linear:
        return tally(built for piece, built in self.tiles.bought.items() if test(piece.kind))

    def _count_supply_rooms(self) -> Linear:
        """Each bonus supply room needs a treatment room of its own."""
        bonuses = self.logic.integer(0, len(self.tiles.plot.spaces))
        self.logic.require(bonuses <= self.bought(lambda kind: kind.earns_supply))
        self.logic.require(bonuses <= self.bought(is_supply))
        return bonuses

    def _pair_supply_rooms(self) -> Linear:
        """That room is adjacent, and does not stand on the supply room."""
        bought, board = self.tiles.bought, self.tiles.plot.board
        supplies = {piece.place: piece for piece in bought if is_supply(piece.kind)}
        partners: dict[Piece, list[Lit]] = defaultdict(list)
        for room in (piece for piece in bought if piece.kind.earns_supply):
            for space in (*board.beside(room.space), room.space.above):
                if space in supplies:
                    pair = self.pairs[room, supplies[space]] = self.logic.flag()
                    partners[room].append(pair)
                    partners[supplies[space]].append(pair)
        for piece, pairs in partners.items():
            self.logic.at_most_one([*pairs, no(bought[piece])])
        return tally(self.pairs.values())

    def _hold_the_components(self) -> None:
        """The actions used have room for everything that is no bonus build."""
        logic = self.logic
        extras = logic.integer(0, sum(round.bonuses for round in self.rounds))
        logic.require(extras <= self.bought(lambda kind: kind.bonus == "once a round"))
        logic.require(extras <= self.used)
        components = self.bought(lambda kind: kind.bonus != "always") - self.supply_bonuses - extras
        logic.require(components <= self.components * self.used)
        for piece, built in self.tiles.bought.items():
            if piece.kind.bonus == "always":
                logic.require(self.used >= 1, built)
        for kind in (offer.kind for offer in self.tiles.offers if offer.kind.per_action < ANY):
            logic.require(self.bought(lambda other, kind=kind: other is kind) <= kind.per_action * self.used)  # type: ignore[misc]

    def _ration_purchases(self) -> None:
        """Each hub, and each special module, takes a round in which there is a Build action."""
        for group in BOUGHT:
            allowed = [round.purchases[group] for round in self.rounds]
            bought = self.bought(lambda kind, group=group: kind.once_a_round == group)  # type: ignore[misc]
            rule = self.logic.rule(f"the rounds left allow {counted(sum(allowed), f'more {group}')}")
            self.logic.require(bought <= sum(allowed), rule)
            if any(allowed):
                self.logic.require(bought <= max(allowed) * self.used, rule)

    def priced(self) -> list[tuple[Lit, int]]:
        return [(built, self.prices[piece]) for piece, built in self.tiles.bought.items()]
