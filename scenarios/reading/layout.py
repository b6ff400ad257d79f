"""Reads the keys that only layout searches use."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.declarations.kinds import Site, Target
from clinic_solver.model.expressions.language import Expression, parse
from clinic_solver.model.expressions.quantities import components_called
from clinic_solver.model.state.board import Space, Street
from clinic_solver.model.state.card import Card
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import plain
from clinic_solver.scenarios.scenario import Scenario

from .card import read_card
from .document import Node
from .game import listed

MOST_CARDS = 24


@dataclass(frozen=True)
class Wish:
    """A pin, or if not `wanted` a ban."""

    place: Space | Street
    kinds: frozenset[str]
    wanted: bool
    words: str


@dataclass(frozen=True)
class LayoutKeys:
    require: tuple[Expression, ...]  # a budget for the whole layout
    spending: dict[int, int]
    actions: dict[int, int]
    wishes: tuple[Wish, ...]
    cards: dict[str, Card]
    notes: tuple[str, ...]


def _by_round(node: Node | None, last: int) -> dict[int, int]:
    if node is None:
        return {}
    if not node.is_mapping:
        return dict.fromkeys(range(1, last + 1), node.integer(0, 9999))
    return {number.round(1, last): most.integer(0, 9999) for number, most in node.pairs()}


def _place(names: Names, node: Node) -> Space | Street:
    with node.blame():
        return names.spot(node.text())


def _kinds(names: Names, place: Space | Street, node: Node) -> frozenset[str]:
    with node.blame():
        kinds = components_called(names, node.text())
    if kinds is None:
        raise node.error(f"'{plain(node.text())}' is no component", "Name a tile, a fitting or an entrance.")
    if any(names.rules.tiles[name].site is Site.STREET for name in kinds) != isinstance(place, Street):
        raise node.error(
            f"no {plain(node.text())} can be at {place}",
            "An entrance takes a street, such as A1 west; all else takes a space, such as B2.1.",
        )
    return frozenset(kinds)


def _wishes(names: Names, node: Node | None, wanted: bool) -> Iterator[Wish]:
    if node is None:
        return
    verb = "pin" if wanted else "forbid"
    if wanted or node.is_mapping:
        entries = [(where, listed(what)) for where, what in node.pairs()]
    else:
        entries = [(where, []) for where in listed(node)]
    for where, things in entries:
        place = _place(names, where)
        for thing in things:
            words = f"you {verb} {plain(thing.text()).lower()} at {place}"
            yield Wish(place, _kinds(names, place, thing), wanted, words)
        if wanted and not things:
            raise where.error(f"nothing is pinned at {place}", f"Write '{place}: treatment room'.")
        if not things:
            yield Wish(place, frozenset(names.rules.tiles), False, f"you forbid building at {place}")


def _cards(names: Names, node: Node | None, notes: list[str]) -> dict[str, Card]:
    if node is None:
        return {}
    if not names.rules.all(Target):
        with node.blame():
            raise names.off("a card", next(page for page in names.switched_off() if page.all(Target)))
    if node.is_mapping:
        named = [(name.text(), card) for name, card in node.pairs()]
    else:
        named = [(f"card {n}" if c.is_mapping else c.text(), c) for n, c in enumerate(node.items(), 1)]
    if len(named) > MOST_CARDS:
        raise node.error(f"{len(named)} cards are too many", f"List up to {MOST_CARDS}.")
    return {name: read_card(card, names.rules.game.board, notes) for name, card in named}


def read_layout_keys(scenario: Scenario) -> LayoutKeys:
    nodes, names = scenario.nodes, Names(scenario.rules())
    last = names.rules.ask(ROUNDS)
    if "dealt cards" in nodes and "card" in nodes:
        raise nodes["dealt cards"].error("the file has both 'card' and 'dealt cards'", "Keep one.")
    notes: list[str] = []
    budget, require = nodes.get("budget"), []
    if budget is not None and not budget.is_mapping:
        require = [parse(f"cost <= {budget.integer(0, 9999)}", budget.line, budget.file)]
    spending = {} if require else _by_round(budget, last)
    actions = _by_round(nodes.get("build actions"), last)
    actions |= dict.fromkeys(range((scenario.until or last) + 1, last + 1), 0)
    wishes = (*_wishes(names, nodes.get("pin"), True), *_wishes(names, nodes.get("forbid"), False))
    cards = _cards(names, nodes.get("dealt cards"), notes)
    return LayoutKeys(tuple(require), spending, actions, wishes, cards, tuple(notes))
