"""What one seat can know of a game in progress. A hint that starts here cannot see a hidden draw."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from clinic_solver.model.declarations.kinds import Pile
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sharing import FaceDown
from clinic_solver.model.state.pieces import Person

from .decisions import Decision
from .record import SOLO
from .state import State
from .table import Table


@dataclass(frozen=True)
class Hidden:
    """Cards that lie face down: the rounds that they are for, and the deck that they came from."""

    rounds: tuple[int, ...]
    deck: Counter[str]


@dataclass(frozen=True)
class Knowledge:
    rules: Rules  # fresh, without the seed, and with the other seats as `rivals`
    table: Table  # between two sentences of an action, or as an action or step begins; its bags are sorted
    decided: tuple[Decision, ...]  # the seat's decisions since, with the defaults that a draw has made firm
    drawn: tuple[Decision, ...]  # the draws since, in order, as `draw` sentences
    bags: Mapping[str, Counter[Person]]  # what each bag holds now, after those draws
    cards: Mapping[str, Hidden]  # by track; the table has only the cards that are face up
    committed: str | None  # the action that the seat has chosen and not finished
    revealed: Mapping[str, str]  # the other seats' actions, once all have chosen


def as_seen(table: Table) -> Table:
    """A copy without the seed, the order of the bags or the face-down cards."""
    table = table.copy()
    table.rules = rules = Rules(replace(table.game, seed=0), table.rules.pages[0])
    table.game = rules.game
    for bag in (pile for pile in rules.all(Pile) if pile.contents):
        table.piles[bag.name] = tuple(sorted(table.piles.get(bag.name, ()), key=str))
    for stack in rules.all(FaceDown):
        if dealt := table.tracks.get(stack.track.name):
            table.tracks[stack.track.name] = dealt[: table.round + stack.ahead]
    return table


def knowledge(state: State, seat: str = SOLO) -> Knowledge:
    now, began = state.run.copy(), state.began.copy()
    reader, before = now.readers[seat], began.readers[seat]
    undecided = bool(reader.picks or reader.choices)
    source = now if now.stage == "deeds" or (now.stage == "choose" and not undecided) else began
    table = as_seen(source.seats.at(seat))
    rules, cards = table.rules, {}
    bags = [pile.name for pile in rules.all(Pile) if pile.contents]
    for stack in rules.all(FaceDown):
        if dealt := table.tracks.get(stack.track.name):
            rounds = range(max(len(dealt), table.round + stack.ahead) + 1, stack.slots(table) + 1)
            cards[stack.track.name] = Hidden(tuple(rounds), stack.deck(table))

    since = list(enumerate(reader.taken))[len(before.taken) :] if source is began else []
    firm = len(reader.taken) if reader.closing else reader.firm
    draws = (own.drawn[len(began.readers[name].drawn) :] for name, own in now.readers.items())
    actions = {name: own.action.name for name, own in now.seats.tables.items() if own.action}
    committed = actions.pop(seat, None)
    return Knowledge(
        rules,
        table,
        tuple(t.decision for at, t in since if (at < firm or not t.default) and not t.decision.form.chance),
        tuple(draw for own in draws for draw in own) if source is began else (),
        {name: Counter(filter(None, now.table.piles.get(name, ()))) for name in bags},
        cards,
        committed,
        actions if now.stage == "deeds" else {},
    )
