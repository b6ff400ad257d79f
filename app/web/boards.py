"""The shared boards of a game in progress. Only what the players can see is sent."""

from __future__ import annotations

from collections import Counter

from clinic_solver.model.declarations.kinds import Pile, Track
from clinic_solver.model.declarations.sharing import FaceDown, Own
from clinic_solver.model.declarations.sources import Rule, Setting
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import Pieces

from ..model.base.admin import ROUNDS
from ..model.base.hire import UNIVERSITY, space_price, university
from ..model.base.notepad import row, rows
from .clinics import Data, token


def slot(board: str, number: int) -> str:
    """The name of a space of a notepad row or of the university, counting from 1."""
    return f"{board} {number}"


def _row(table: Table, name: str, pieces: Pieces) -> Data:
    spaces = [
        {"name": slot(name, number), "piece": piece and token(table.rules, piece)}
        for number, piece in enumerate(pieces, 1)
    ]
    return {"name": name, "spaces": spaces}


def _university(table: Table) -> Data:
    found = _row(table, UNIVERSITY.name, tuple(university(table)))
    for index, space in enumerate(found["spaces"]):
        space["price"] = table.rules.number(space_price(index))
    return found


def _meaning(table: Table, word: str) -> str | None:
    """The rule that bears an event's name. Looking it up makes it no assumption."""
    for rule in table.rules.all(Rule):
        if rule.text.casefold().startswith(f"{word}:"):
            if not isinstance(rule, Setting):
                return rule.text
            return f"{rule.text.removesuffix('.')} ({table.game.settings.get(rule.id, rule.default)})."
    return None


def _track(table: Table, track: Track) -> Data:
    words = table.tracks.get(track.name, ())
    if not track.by_round:
        return {"name": track.name, "words": [word for word in words if word]}
    stack = next((stack for stack in table.rules.all(FaceDown) if stack.track is track), None)
    seen = dict(enumerate(words[: table.round + stack.ahead] if stack else words, 1))
    last = min(stack.slots(table), table.rules.ask(ROUNDS)) if stack else len(words)
    rounds = [seen.get(number) or None for number in range(1, last + 1)]
    return {"name": track.name, "rounds": rounds, "meanings": [w and _meaning(table, w) for w in rounds]}


def _bag(table: Table, bag: Pile) -> Data:
    left = Counter(filter(None, table.piles.get(bag.name, ())))
    ranked = sorted(left, key=lambda piece: (piece.kind != bag.kind, piece.kind, piece.level))
    return {"name": bag.name, "pieces": [{**token(table.rules, p), "count": left[p]} for p in ranked]}


def shared_boards(table: Table) -> Data:
    rules = table.rules
    own = {UNIVERSITY.name, *(name for found in rules.all(Own) for name in found.names)}
    piles = [pile for pile in rules.all(Pile) if pile.name not in own]
    tracks = [_track(table, track) for track in rules.all(Track)]
    of_the_base = {track.name for track in rules.pages[0].all(Track)}
    return {
        "notepad": [_row(table, service, tuple(row(table, service))) for service in rows(rules)],
        "university": _university(table),
        "rows": [_row(table, p.name, table.piles.get(p.name, ())) for p in piles if not p.contents],
        "tracks": [track for track in tracks if track.get("words") or track["name"] not in of_the_base],
        "bags": [_bag(table, pile) for pile in piles if pile.contents],
    }
