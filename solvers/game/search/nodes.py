"""A position that the referee has reached, and the line of play that led to it.

Two kinds of decision are put off until they matter, since each would multiply the search. Popularity is
bought on approval: the table keeps the money, and a point goes back if that money is spent. And a car in
the way of a build trades streets with an empty one, all through the line.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from clinic_solver.model.base.business import BUY, POPULARITY_PRICE
from clinic_solver.model.base.care import TREAT
from clinic_solver.model.base.parking import PARK, REMOVE, spots
from clinic_solver.model.base.trips import MOVE
from clinic_solver.model.expressions.terms import Num, known
from clinic_solver.model.referee.decisions import Answers, Choice, Chooser, Decision
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Spot
from clinic_solver.model.state.pieces import Car

from .card import kerbs_needed


class Trade(NamedTuple):
    """In the line so far, each of these streets stands for the other."""

    one: Spot
    other: Spot


class Purchase(NamedTuple):
    price: int
    round: int
    count: int  # type: ignore[assignment]


def owed(purchases: Sequence[Purchase]) -> int:
    return sum([price * count for price, _, count in purchases])


def returned(table: Table, purchases: tuple[Purchase, ...], money: int) -> tuple[Purchase, ...]:
    """Gives popularity back, the dearest first, until `money` pays for the rest."""
    while (short := owed(purchases) - money) > 0 and purchases:
        *rest, last = purchases
        back = min(-(-short // last.price), last.count)
        table.accounts["popularity"] -= back
        purchases = (*rest, last._replace(count=last.count - back)) if back < last.count else tuple(rest)
    return purchases


def without_cars(play: Iterable[Decision]) -> tuple[Decision, ...]:
    """The referee then parks them itself, out of the way of the play's builds."""
    return tuple(decision for decision in play if decision.form not in (PARK, REMOVE))


class Steering(Chooser):
    """Takes the decisions that it is given and otherwise the defaults, and notes what else was on offer."""

    def __init__(
        self,
        purchases: tuple[Purchase, ...],
        deviations: Sequence[Decision] = (),
        moves: Mapping[Decision, int] | None = None,
        cares: Mapping[Decision, int] | None = None,
        sentences: Iterable[Decision] = (),
    ) -> None:
        self.purchases, self.deviations, self.moves, self.cares = purchases, deviations, moves, cares
        self.sentences = iter(sentences)
        self.taken: list[Decision | Trade] = []
        self.others: list[Decision] = []

    def next(self, table: Table, step: str) -> Decision | None:
        if decision := next(self.sentences, None):
            self.taken.append(decision)
        return decision

    def pick(self, table: Table, options: Sequence[Decision]) -> Decision:
        chosen = options[0]
        if chosen.form is not PARK and chosen.form is not REMOVE:
            chosen = next((option for option in options if option in self.deviations), chosen)
            self.others += [option for option in options if option != chosen]
        elif kerbs := kerbs_needed(table.rules):
            parking = chosen.form is PARK
            chosen = next((option for option in options if kerbs.isdisjoint(option.spots) == parking), chosen)
        self.taken.append(chosen)
        return chosen

    def choose(self, table: Table, choice: Choice) -> Answers:
        answers: dict[Decision, Num]
        if BUY in choice.forms:
            self._buy(table, choice.options[BUY()])
            return {}
        if MOVE in choice.forms:
            answers = {move: n for move, n in (self.moves or {}).items() if move in choice.options}
        elif TREAT in choice.forms and self.cares is not None:
            answers = {care: n for care, n in self.cares.items() if care in choice.options}
        else:
            answers = {d: min(n, choice.options[d]) for d, n in self._wished() if choice.options.get(d)}
            self.others += [d for d, most in choice.options.items() if most]
            self.others += [choice.decline] if choice.decline else []
        planned = TREAT in choice.forms and self.cares is not None
        if choice.default and not planned and choice.decline not in self.deviations:
            for decision, n in choice.default(answers).items():
                answers[decision] = answers.get(decision, 0) + n
        self.taken += [d if n == 1 else replace(d, count=known(n)) for d, n in answers.items()]
        if choice.decline and not answers:
            self.taken.append(choice.decline)
        return answers

    def _wished(self) -> Iterator[tuple[Decision, int]]:
        return ((decision, self.deviations.count(decision)) for decision in self.deviations)

    def _buy(self, table: Table, most: int) -> None:
        self.purchases = returned(table, self.purchases, known(table.accounts["money"]))
        if most:
            bought = Purchase(known(table.scene()[POPULARITY_PRICE]), table.round, most)
            self.purchases = tuple(sorted((*self.purchases, bought)))
            table.accounts["popularity"] += most


@dataclass(slots=True, eq=False)
class Node:
    table: Table
    before: Node | None = None
    taken: Sequence[Decision | Trade] = ()
    purchases: tuple[Purchase, ...] = ()
    pinned: frozenset[Spot] = frozenset()  # streets that are never traded
    unseen: float = 0  # what expansions would add to the final score, as of the last round's end
    vary: Callable[[], Node | None] | None = None  # makes a sibling that is a little different
    row: bytes = b""
    banked: float = 0
    worth: float = 0  # the final score that is expected
    merit: float = 0  # the same, with the question's conditions and objective weighed in

    def trial(self, steering: Steering | None = None) -> Table:
        return self.table.copy(steering or Steering(self.purchases))

    def child(self, table: Table) -> Node:
        """The node for a trial that has been played."""
        steering = table.chooser
        assert isinstance(steering, Steering)
        table.ledger = []
        purchases = returned(table, steering.purchases, known(table.accounts["money"]))
        fixed = [spot for car in table.cars if len(car.spots) > 1 for spot in car.spots]
        if len(table.clinic.tiles) < len(self.table.clinic.tiles):  # no earlier car could have stood there
            fixed += spots(table.survey).keys() - spots(self.table.survey).keys()
        pinned = self.pinned.union(fixed) if fixed else self.pinned
        return Node(table, self, steering.taken, purchases, pinned, self.unseen)

    @property
    def cash(self) -> int:
        return known(self.table.accounts["money"])

    def keeping(self, money: int) -> Node:
        """The same node, with popularity given back until so much money is saved."""
        table = self.table.copy()
        return replace(
            self, table=table, purchases=returned(table, self.purchases, max(self.cash - money, 0))
        )

    def paid(self) -> Table:
        """The table as it would be if the popularity were paid for."""
        table = self.table.copy()
        table.accounts["money"] = self.savings
        return table

    @property
    def savings(self) -> int:
        """The money that is not set aside for popularity."""
        return self.cash - owed(self.purchases)

    def lineage(self) -> list[Node]:
        """From the start of the search to this node."""
        nodes = [self]
        while before := nodes[-1].before:
            nodes.append(before)
        return nodes[::-1]

    def line(self) -> tuple[tuple[Car, ...], list[Decision]]:
        """Where the cars stood at the start, and the whole play."""
        names: dict[Spot, Spot] = {}
        play: list[Decision] = []
        lineage = self.lineage()
        bought = {number: BUY(count=count) for _, number, count in self.purchases}
        for node in reversed(lineage):
            for step in reversed(node.taken):
                if isinstance(step, Trade):
                    one, other = step
                    names[one], names[other] = names.get(other, other), names.get(one, one)
                    continue
                if step.form is ROUND and step.number in bought:
                    play.append(bought.pop(step.number or 0))
                play.append(
                    replace(step, spots=tuple(names.get(s, s) for s in step.spots)) if step.spots else step
                )
        cars = (Car(tuple(names.get(s, s) for s in car.spots)) for car in lineage[0].table.cars)
        return tuple(cars), [*bought.values(), *reversed(play)]
