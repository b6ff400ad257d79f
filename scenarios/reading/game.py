"""Reads what stays the same for a whole game: players, board, expansions, settings, card and rivals."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from clinic_solver.model.base.components import SOLO_DISPLAY, display, stock_of
from clinic_solver.model.box import known_rules, overridden, setting_value
from clinic_solver.model.catalogue import find_expansion, rules_for
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Rival, Target
from clinic_solver.model.declarations.procedures import Goal
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Settings, SettingValue
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.state.board import Board
from clinic_solver.model.state.position import Clinic, Game
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import key, plain, suggest

from .card import read_card
from .document import Node, parse_document
from .keys import all_goals, number


def _flat(node: Node, prefix: str, joint: str) -> Iterator[tuple[str, Node]]:
    """`{price: {helipad: 4}}` says the same as `{price.helipad: 4}`."""
    for name, value in node.pairs():
        if value.is_mapping:
            yield from _flat(value, f"{prefix}{name.text()}{joint}", joint)
        else:
            yield prefix + name.text(), value


def read_settings(node: Node) -> dict[str, SettingValue]:
    known, settings = known_rules(), {}
    for name, value in _flat(node, "", "."):
        if not value.is_empty:  # a template leaves blank what its owner has not looked up
            with value.blame():
                typed = [item.text() for item in value.items()] if value.is_list else value.text()
                id, chosen = setting_value(name, typed, known)
            settings[id] = chosen
    return settings


def read_box(source: bytes | str, file: str) -> dict[str, SettingValue]:
    """The values in a `clinic-rules.yaml`, which may stand under `rules:`. There may be none."""
    root = parse_document(source, file).root
    inner = [value for name, value in root.pairs() if key(name.text()) == key("rules")]
    return read_settings(inner[0] if inner else root)


def _board(node: Node) -> Board:
    found = re.fullmatch(r"([1-4]) ?(?:x|\u00d7|\*|by) ?([1-3])", plain(node.text()).lower())
    if not found:
        raise node.error(f"'{node.text()[:40]}' is not a board", "Use 4x3 or 3x3: columns, then rows.")
    return Board(int(found[1]), int(found[2]))


def listed(node: Node, between: str = r"[,;&]| (?:and|with|\+) ") -> list[Node]:
    """The items of a list, which may also be typed without brackets: `a, b and c`, or `a with b`."""
    return [
        replace(item, scalar=part.strip())
        for item in node.items()
        for part in ([""] if item.is_empty else re.split(between, item.text(), flags=re.IGNORECASE))
        if part.strip() or item.is_empty
    ]


def _expansions(nodes: Mapping[str, Node]) -> list[Expansion]:
    pages = []
    for item in listed(nodes["expansions"]) if "expansions" in nodes else ():
        with item.blame():
            pages.append(find_expansion(item.text()))
    return pages


def _goal(node: Node, pages: list[Expansion], notes: list[str]) -> Goal:
    goals = {key(id): found for id, found in all_goals().items()}
    if key(node.text()) not in goals:
        raise node.error(f"unknown goal '{node.text()[:80]}'", suggest(node.text(), all_goals()))
    goal, page = goals[key(node.text())]
    if goal.condition is None:
        cause = f"the goal '{goal.id}' needs the rules of the 3rd Extension, which we do not have"
        raise node.error(cause, "'clinic solitaire' lists the goals that can be played.")
    needed = [find_expansion(name) for name in goal.expansions]
    notes += [f"{other.title} is on, because the goal needs it." for other in needed if other not in pages]
    notes += [goal.caveat] * bool(goal.caveat)
    pages += [page, *needed]
    return goal


def _specials(names: Names, node: Node) -> tuple[str, ...]:
    kinds = []
    for item in listed(node):
        with item.blame():
            kinds.append(names.tile(item.text()))
        if kinds[-1].colour != "special":
            specials = (kind.name for kind in names.rules.tiles.values() if kind.colour == "special")
            raise item.error(f"a {kinds[-1].name} is no special module", suggest("", specials))
    return tuple(dict.fromkeys(kind.name for kind in kinds))


def _rivals(names: Names, node: Node, notes: list[str]) -> dict[str, tuple[int, ...]]:
    rules = names.rules
    idle = {rival.name: page for page in names.switched_off() for rival in page.all(Rival)}
    own = [*(rival.name for rival in rules.all(Rival)), *idle]
    known = [
        *own,
        *(f"{name} {service}" for name in own if name in rules.zones for service in rules.services),
        *(f"tiles {name}" for name in rules.tiles),
        *(f"hired {name}" for name in rules.people),
    ]
    rivals = {}
    for name, value in _flat(node, "", " "):
        with value.blame():
            id = names.one_of(
                name, [found for found in known if found not in rules.zones], "number for rivals"
            )
        rivals[id] = tuple(item.integer(-999 if id == "popularity" else 0, 999) for item in value.items())
        if page := next((page for own, page in idle.items() if id.startswith(own)), None):
            notes.append(f"The rivals' {id} changes nothing: only {page.title} reads it, and that is off.")
    return rivals


def read_game(nodes: Mapping[str, Node], box: Settings, notes: list[str]) -> Game:
    pages = _expansions(nodes)
    goal = _goal(nodes["goal"], pages, notes) if "goal" in nodes else None
    settings, overrides = overridden(box, read_settings(nodes["rules"]) if "rules" in nodes else {})
    notes += overrides
    game = Game(
        tuple(sorted(set(pages), key=lambda page: page.name)),
        players=number(nodes, "players", 1),
        board=_board(nodes["board"]) if "board" in nodes else Board(),
        settings=settings,
        goal=goal.id if goal else None,
        seed=number(nodes, "seed", 0),
    )
    with (nodes.get("expansions") or Node("", 0, "bare")).blame():
        names = Names(rules_for(game))
    if "card" in nodes:
        with nodes["card"].blame():
            if not names.rules.all(Target):
                raise names.off("a card", next(page for page in names.switched_off() if page.all(Target)))
        game = replace(game, card=read_card(nodes["card"], game.board, notes))
    if "specials" in nodes:
        game = replace(game, specials=_specials(names, nodes["specials"]))
    return replace(game, rivals=_rivals(names, nodes["rivals"], notes)) if "rivals" in nodes else game


def with_display(rules: Rules, clinic: Clinic, play: Sequence[Decision], notes: list[str]) -> Game:
    """A solo file that names no specials has those that it builds, topped up from the default pair."""
    game = rules.game
    if game.specials is not None or game.players > 1:
        return game
    bare = rules_for(replace(game, specials=()))
    built = [*(tile.kind for tile in clinic.tiles.values()), *(d.thing for d in play if d.thing)]
    seen = [
        n
        for n in dict.fromkeys(built)
        if rules.tiles[n].colour == "special" and built.count(n) > stock_of(bare, n)
    ]
    if set(seen) <= set(display(rules)):
        return game
    size = max(len(seen), rules.number(SOLO_DISPLAY))
    specials = tuple(dict.fromkeys([*seen, *display(rules)]))[:size]
    notes.append(f"'specials' was left out: taken as {', '.join(specials)}.")
    return replace(game, specials=specials)
