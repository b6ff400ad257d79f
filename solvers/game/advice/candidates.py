"""The plays worth comparing: what one stage of the beam search likes on a deal, after what has been said."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import takewhile

from clinic_solver.model.base.actions import ACTION, NAMES, PASS, allowed
from clinic_solver.model.base.move import Moves
from clinic_solver.model.base.setup import PLACE, TAKE_BONUS, place_tile
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import play_step
from clinic_solver.model.referee.script import ROUND, Script
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person

from ..search.beam import Beam, fittest, phase_of
from ..search.context import Context
from ..search.nodes import Node, Steering, without_cars
from ..search.rounds import Rest, take_stock
from ..search.staffing import Orders, Staffing
from ..value.premises import FAR, Premises
from ..value.wards import Party, Way
from .situation import Offer, Play, act_out, beyond, plainest

_WIDTH = 4
_TURNS = 4  # of small changes to the rest of a round
_DEVIATIONS = 12
_SAVINGS = range(0, 25, 3)  # dollars that are not spent on popularity
_PURCHASES = 3  # of those amounts, for each Move


class _Finishing(Staffing):
    """For a Move of which some trips are made: whoever has arrived stays."""

    def __init__(
        self, table: Table, premises: Premises, orders: Orders, made: Mapping[Decision, int]
    ) -> None:
        self.arrived: Counter[tuple[Person, Place]] = Counter()
        moves, table = Moves(table), table.copy()
        for move, n in made.items():
            leaving, arriving = moves.flows({move: 1})
            for place, person in ((place, who) for place, crowd in leaving.items() for who in crowd):
                table.take(person, place, n)
            for place, person in ((place, who) for place, crowd in arriving.items() for who in crowd):
                table.put(person, place, n)
                self.arrived[person, place] += n
        super().__init__(table, premises, orders)

    def _nearest(self, person: Person, end: Space) -> list[tuple[int, int]]:
        stuck, found = self.arrived.copy(), []
        for time, index in super()._nearest(person, end):
            start = self.free[person][index]
            stuck[person, start] -= 1
            found.append((FAR if start != end and stuck[person, start] >= 0 else time, index))
        return sorted(found)

    def _send(self, person: Person, index: int, end: Space) -> None:
        if self.free[person][index] == end and self.arrived[person, end]:
            self.arrived[person, end] -= 1
        super()._send(person, index, end)

    def _needed(self, way: Way, space: Space) -> Party | None:
        if not (party := super()._needed(way, space)):
            return None
        there = Counter({person: n for (person, place), n in self.arrived.items() if place == space})
        others = (there - Counter(party)).elements()
        return party if self.premises.wards[space].joined(self.crowds[space], (*party, *others)) else None


class _RestAfter(Rest):
    """The ways to finish a round that agree with what has been said."""

    def __init__(self, context: Context, node: Node, said: Play) -> None:
        super().__init__(context, node)
        trips = Moves(self.table).choice().forms if self.table.step == "move" else ()
        each = [plainest(decision) for decision in said for _ in range(decision.count)]
        self.made = Counter(decision for decision in each if decision.form in trips)
        self.wished = tuple(decision for decision in each if decision.form not in trips)

    def staffing(self, orders: Orders) -> Staffing:
        return (
            _Finishing(self.table, self.premises, orders, self.made)
            if self.made
            else super().staffing(orders)
        )

    def steering(self, orders: Orders | None) -> Steering:
        steering = super().steering(orders)
        steering.deviations = (*self.wished, *steering.deviations)
        steering.moves = Counter(steering.moves or {}) + self.made
        return steering


def _play_of(node: Node) -> Play:
    return without_cars(takewhile(lambda decision: decision.form is not ROUND, node.line()[1]))


def _valued(context: Context, nodes: Iterable[Node | None]) -> list[Node]:
    context.value(found := list(filter(None, nodes)))
    return found


def _set_ups(context: Context, root: Node, said: Play) -> Iterator[Play]:
    yield ()
    if all(decision.form is not TAKE_BONUS for decision in said):
        table = root.table.copy()
        for decision in said:
            if decision.form is PLACE:
                place_tile(table, decision)
        beam = Beam(context, lambda _: 2 * _WIDTH)
        yield from (beyond(_play_of(node), said) for node in beam.search([replace(root, table=table)], 1))


def _actions(context: Context, root: Node, said: Play) -> Iterator[Play]:
    beam, starts = Beam(context, lambda _: _WIDTH), [root]
    if said:
        act_out(table := root.table.copy(Script(said, root.table.round)))
        starts = [replace(root, table=table.copy())]
    elif phase_of(root.table) == "event":
        starts = beam.stage(starts, _WIDTH)
    if starts[0].table.action:
        yield ()
        yield from map(_play_of, beam.stage(starts, 2 * _WIDTH))
        return
    yield (*_play_of(starts[0]), ACTION(word=PASS))
    for name in NAMES:
        if allowed(starts[0].table, ACTION(word=name)):
            plays = map(_play_of, beam.stage(starts, _WIDTH, [name]))
            yield from (play for play in plays if play[-1].form is not ACTION)


def _purchases(context: Context, node: Node) -> list[Node]:
    """The search buys popularity on approval, and a player cannot: the best amounts to pay for outright."""
    paid: dict[Node, Node] = {}
    for kept in {kept.purchases: kept for kept in map(node.keeping, _SAVINGS)}.values():
        outright = replace(kept, table=kept.paid(), purchases=())
        paid[take_stock(context, outright) if context.over(outright) else outright] = kept
    return [paid[best] for best in sorted(_valued(context, paid), key=lambda n: -n.merit)[:_PURCHASES]]


def _rests(context: Context, root: Node, said: Play) -> Iterator[Play]:
    yield ()
    rest = _RestAfter(context, root, said)
    beam = _valued(context, rest.children())
    if beam and root.table.step != "move" and isinstance(steering := beam[0].table.chooser, Steering):
        beam += _valued(
            context, (rest.played(Orders(deviations=(d,))) for d in steering.others[:_DEVIATIONS])
        )
    for _ in range(_TURNS):
        siblings = _valued(context, (node.vary() for node in beam[:_WIDTH] for _ in range(2) if node.vary))
        beam = fittest([*beam, *siblings], _WIDTH)
    for node in beam:
        yield from (beyond(_play_of(kept), said) for kept in _purchases(context, node))


def candidates(context: Context, root: Node, begun: Offer) -> list[Play]:
    """Plays that begin so. Some may be illegal, since the search only steers by what has been said."""
    said, table = begun.play, root.table
    if table.step != begun.open_from:
        if table.step in ("setup", "actions") or begun.open_from == "end":
            return [said]
        table = table.copy(script := Script(said, table.round))
        while table.step != begun.open_from:
            play_step(table)
        root, said = replace(root, table=table.copy()), tuple(script.upcoming())
    finish = {"setup": _set_ups, "actions": _actions}.get(table.step, _rests)
    return [(*begun.play, *added) for added in finish(context, root, said)]
