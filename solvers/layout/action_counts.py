"""What the Build actions left can hold, in counts. Every schedule keeps to these; few layouts need more."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from clinic_solver.model.base.build import BOUGHT, COMPONENTS
from clinic_solver.model.declarations.kinds import ANY
from clinic_solver.model.expressions.terms import Num, equal, total, weighted
from clinic_solver.model.symbolic import probes
from clinic_solver.model.symbolic.clinic import (
    Piece,
    Test,
    is_supply,
    of_kind,
)
from clinic_solver.model.symbolic.formula import Flag, no
from clinic_solver.model.text.words import counted

from .outset import Round
from .variables import Variables

MOST_ACTIONS = 99  # stands for "any number" while the limit is switched off


class ActionCounts:
    """With `paired`, each bonus supply room is matched to its treatment room; otherwise they are counted."""

    def __init__(self, variables: Variables, rounds: Sequence[Round], paired: bool) -> None:
        self.variables, self.formula, self.rounds = variables, variables.formula, rounds
        rules = variables.outset.rules
        kinds = {piece.kind for piece in variables.bought}
        floors = range(variables.outset.top + 1)
        prices = {(kind, floor): probes.price(rules, kind, floor) for kind in kinds for floor in floors}
        self.prices = {piece: prices[piece.kind, piece.space.floor] for piece in variables.bought}
        most = {c.kind: probes.per_action(variables.book, c.kind) for c in variables.candidates}
        self.limited = {kind: n for kind, n in most.items() if n < ANY}  # in one action
        self.left = sum(round.actions for round in rounds)
        self.used = self.formula.number(0, MOST_ACTIONS if self.formula.explaining else self.left)
        self.pairs: dict[tuple[Piece, Piece], Flag] = {}
        self.components = variables.outset.book.number(COMPONENTS)
        self.limit = self.formula.switch(
            f"{counted(self.left, 'Build action')} of {self.components} components left"
        )
        self.formula.require(self.used <= self.left, self.limit)
        self.supply_bonuses = self._count_supply_rooms()
        if paired:
            self.formula.require(equal(self.supply_bonuses, self._pair_supply_rooms()))
        self._hold_the_components()
        self._ration_purchases()

    def bought(self, test: Test) -> Num:
        return total(built for piece, built in self.variables.bought.items() if test(piece.kind))

    def _count_supply_rooms(self) -> Num:
        """Each bonus supply room needs a treatment room of its own."""
        bonuses = self.formula.number(0, len(self.variables.outset.spaces))
        self.formula.require(bonuses <= self.bought(lambda kind: kind.earns_supply))
        self.formula.require(bonuses <= self.bought(is_supply))
        return bonuses

    def _pair_supply_rooms(self) -> Num:
        """That room is adjacent, and does not stand on the supply room."""
        bought, board = self.variables.bought, self.variables.outset.board
        supplies = {piece.place: piece for piece in bought if is_supply(piece.kind)}
        partners: dict[Piece, list[Flag]] = defaultdict(list)
        for room in (piece for piece in bought if piece.kind.earns_supply):
            for space in (*board.beside(room.space), room.space.above):
                if space in supplies:
                    pair = self.pairs[room, supplies[space]] = self.formula.flag()
                    partners[room].append(pair)
                    partners[supplies[space]].append(pair)
        for piece, pairs in partners.items():
            self.formula.at_most_one([*pairs, no(bought[piece])])
        return total(self.pairs.values())

    def _hold_the_components(self) -> None:
        """The actions used have room for everything that is no bonus build."""
        formula = self.formula
        extras = formula.number(0, sum(round.bonuses for round in self.rounds))
        formula.require(extras <= self.bought(lambda kind: kind.bonus == "once a round"))
        formula.require(extras <= self.used)
        components = self.bought(lambda kind: kind.bonus != "always") - self.supply_bonuses - extras
        formula.require(components <= self.components * self.used)
        for piece, built in self.variables.bought.items():
            if piece.kind.bonus == "always":
                formula.require(self.used >= 1, built)
        for kind, most in self.limited.items():
            formula.require(self.bought(of_kind(kind)) <= most * self.used)

    def _ration_purchases(self) -> None:
        """Each hub, and each special module, takes a round in which there is a Build action."""
        for group in BOUGHT:
            allowed = [round.purchases[group] for round in self.rounds]
            bought = self.bought(lambda kind, group=group: kind.once_a_round == group)  # type: ignore[misc]
            rule = self.formula.switch(f"the rounds left allow {counted(sum(allowed), f'more {group}')}")
            self.formula.require(bought <= sum(allowed), rule)
            if any(allowed):
                self.formula.require(bought <= max(allowed) * self.used, rule)

    def cost(self) -> Num:
        return weighted((built, self.prices[piece]) for piece, built in self.variables.bought.items())
