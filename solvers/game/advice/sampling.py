"""Deals: the ways in which the bags and the face-down cards could lie."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.declarations.kinds import Pile
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sharing import FaceDown
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.dealing import shuffled
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import Game, Position


def redealt(table: Table, number: int, on_top: Mapping[str, Sequence[Person]] | None = None) -> Table:
    """A copy with its bags shuffled, and its face-down cards dealt, by the game's seed and the number."""
    table = table.copy()
    table.game = replace(table.game, seed=table.game.seed * 1_000_003 + number + 1)
    for bag in table.rules.all(Pile):
        if bag.contents and bag.name in table.piles:
            first = (on_top or {}).get(bag.name, ())
            rest = Counter(filter(None, table.piles[bag.name])) - Counter(first)
            table.piles[bag.name] = (*first, *shuffled(rest, bag.name, table.game.seed))
    for stack in table.rules.all(FaceDown):
        table.tracks[stack.track.name] = _cards(table, stack)
    return table


def dealt(game: Game, position: Position, number: int) -> tuple[Rules, Position]:
    """The same for a position, with the rules of that deal."""
    table = redealt(Table(rules_for(game), position), number)
    tracks = {name: cards for name, cards in table.tracks.items() if any(cards)}
    return rules_for(table.game), replace(position, piles=table.piles, tracks=tracks)


def _cards(table: Table, stack: FaceDown) -> tuple[str, ...]:
    """The cards that are listed, and one from the deck for each later round that has none."""
    listed = table.tracks.get(stack.track.name, ())
    if table.step == "setup" and not listed:  # set-up deals them all
        return ()
    deck = sorted(stack.deck(table).elements())
    Random(f"{stack.track.name} {table.game.seed}").shuffle(deck)
    cards = [*listed, *[""] * (stack.slots(table) - len(listed))]
    for later in range(table.round, min(stack.slots(table), len(cards))):
        cards[later] = cards[later] or (deck.pop() if deck else "")
    return tuple(cards)
