"""From a position and a play to a file that reads back unchanged."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import groupby

from clinic_solver.model.base.notepad import pile_name, rows
from clinic_solver.model.declarations.kinds import Pile, Track
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.state.dealing import shuffled, unseen
from clinic_solver.model.state.pieces import COLOURS
from clinic_solver.model.state.position import Pieces, Position
from clinic_solver.model.text.sentences import sentence
from clinic_solver.model.text.words import counted

from .editing import edited
from .reading.card import card_data
from .reading.document import read_document
from .reading.keys import FORMAT, all_keys, keys_of
from .saving import dump
from .scenario import Scenario


def _pieces(pieces: Pieces, kind: str) -> list[str]:
    return ["empty" if p is None else COLOURS[p.level] if p.kind == kind else str(p) for p in pieces]


def _game_data(rules: Rules) -> dict[str, object]:
    game = rules.game
    return {
        "players": game.players,
        "board": str(game.board),
        "expansions": [page.name for page in game.expansions],
        "specials": list(game.specials or ()),
        "rules": dict(game.settings),
        "card": card_data(game.card, game.board) if game.card else None,
        "goal": game.goal,
        "rivals": {name: list(ns) if len(ns) != 1 else ns[0] for name, ns in game.rivals.items()},
        "seed": game.seed or None,
    }


def _board_data(rules: Rules, position: Position) -> dict[str, object]:
    piles, data = position.piles, dict[str, object]()
    data["notepad"] = {
        s: _pieces(piles[pile_name(s)], "patient") for s in rows(rules) if pile_name(s) in piles
    }
    deal = {}
    for pile in rules.all(Pile):
        pieces = piles.get(pile.name, ())
        if not pile.contents:
            data[pile.name] = _pieces(pieces, pile.kind)
        elif pieces != shuffled(unseen(rules, pile, position), pile.name, rules.game.seed):
            deal[pile.name] = _pieces(pieces, pile.kind)
    for track in rules.all(Track):
        words = position.tracks.get(track.name, ())
        data[track.name] = (
            {str(n): word for n, word in enumerate(words, 1) if word}
            if track.by_round
            else list(filter(None, words))
        )
    return {**data, "so far": dict(position.counters), "deal": deal}


def position_data(rules: Rules, position: Position) -> dict[str, object]:
    people = {
        str(place): [str(p) if n == 1 else counted(n, str(p)) for p, n in sorted(crowd.items(), key=str)]
        for place, crowd in sorted(position.people.items(), key=lambda item: str(item[0]))
    }
    tiles = sorted(position.clinic.tiles.items(), key=lambda item: (item[0].floor, item[0]))
    data = {
        **_game_data(rules),
        "round": position.round,
        "step": position.step,
        "done": list(position.done),
        "money": position.money,
        "popularity": position.popularity or None,
        "time": position.time or None,
        "clinic": {str(space): str(tile) for space, tile in tiles},
        "entrances": [str(road) for road in sorted(position.clinic.entrances)],
        "people": people,
        "cars": [str(car) for car in position.cars],
        **_board_data(rules, position),
    }
    return {name: value for name, value in data.items() if value or value == 0}


def question_data(scenario: Scenario) -> dict[str, object]:
    """The keys that make a search ask the same again. Of dealt cards, a saved file holds the chosen one."""
    data: dict[str, object] = {"require": list(dict.fromkeys(map(str, scenario.require)))}
    runs = [(sign, list(run)) for sign, run in groupby(scenario.objectives, lambda aim: aim.sign)]
    for sign, aims in runs:
        if len(runs) > 2:  # each key can stand only once
            data["maximize"] = [
                str(aim.expression) if aim.sign > 0 else f"-({aim.expression})" for aim in scenario.objectives
            ]
        else:
            data["maximize" if sign > 0 else "minimize"] = [str(aim.expression) for aim in aims]
    own = [name for name in keys_of("layout") if name in scenario.nodes and name != "dealt cards"]
    return {**data, "until": scenario.until, **{name: scenario.nodes[name].raw for name in own}}


def saved_over(typed: str, saved: str, file: str) -> str:
    """An answer written into the file that asked for it, which keeps its comments and its question."""
    old, new = (read_document(text, file).fields(all_keys()) for text in (typed, saved))
    asked = set(keys_of("search", "layout", "claim", "ruling")) - {"until", "dealt cards"}
    if {"maximize", "minimize"} & set(new):
        asked -= {"maximize", "minimize"}
    gone = dict.fromkeys(name for name, node in old.items() if name not in asked and node.raw)
    return edited(typed, gone | {name: node.raw for name, node in new.items()}, file)


def scenario_text(
    rules: Rules,
    position: Position,
    play: Iterable[Decision] = (),
    title: str = "",
    extra: Mapping[str, object] | None = None,
) -> str:
    """`extra` holds further keys as plain data, such as `expect`."""
    rest = {"play": [sentence(decision) for decision in play], **(extra or {})}
    head = {"format": FORMAT, **({"title": title} if title else {})}
    return dump(
        {
            **head,
            **position_data(rules, position),
            **{name: value for name, value in rest.items() if value or value == 0},
        }
    )
