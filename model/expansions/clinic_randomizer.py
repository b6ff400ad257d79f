"""Clinic Randomizer: a random handful of expansions."""

from collections.abc import Iterable
from random import Random

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import ASSUMED

page = Expansion("Clinic Randomizer", "XP", aliases=["randomizer"])

CARDS = page.number(
    "randomizer.cards", 4, "Setup", "Expansions drawn; the book advises five at most.", least=1, most=35
)
DECK = page.rule(
    "randomizer.deck",
    ASSUMED,
    "We have not seen its cards: the deck is one card for each expansion that changes play.",
)


def deck(pages: Iterable[Expansion], adult: bool = False) -> list[Expansion]:
    skipped = (page.name, "new solitaire goals")
    return sorted(
        (p for p in pages if p.name not in skipped and (adult or not p.adult)), key=lambda p: p.name
    )


def deal(cards: list[Expansion], count: int, seed: int) -> list[Expansion]:
    """A card that the books ban beside an earlier one is discarded, so a huge hand may come up short."""
    hand: list[Expansion] = []
    for card in Random(f"randomizer {seed}").sample(cards, len(cards)):
        if len(hand) < count and not any(card.name in held.bans or held.name in card.bans for held in hand):
            hand.append(card)
    return hand
