"""Writes a game in progress: its record, or the position at which it stands."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from clinic_solver.model.declarations.kinds import Pile
from clinic_solver.model.declarations.sharing import Own
from clinic_solver.model.referee.record import SOLO, Opening, Said
from clinic_solver.model.state.pieces import COLOURS

from .reading.card import card_data
from .reading.keys import FORMAT
from .reading.seats import OWN_KEYS
from .saving import dump
from .writing import position_data


def _table_data(opening: Opening) -> dict[str, object]:
    rules = opening.rules
    own = {*OWN_KEYS, *(name for found in rules.all(Own) for name in found.names)}
    seats = {}
    for seat, position in opening.positions.items():
        seats[seat] = {name: value for name, value in position_data(rules, position).items() if name in own}
        if card := opening.cards.get(seat):
            seats[seat]["card"] = card_data(card, rules.game.board)
    first = next(iter(opening.positions.values()))
    shared = {name: v for name, v in position_data(rules, first).items() if name not in (*own, "players")}
    deal = {  # in full, since what a bag would hold by default depends on every clinic
        bag.name: [
            COLOURS[p.level] if p.kind == bag.kind else str(p) for p in first.piles.get(bag.name, ()) if p
        ]
        for bag in rules.all(Pile)
        if bag.contents
    }
    return {**shared, "deal": deal, **({"sold": list(opening.sold)} if opening.sold else {}), "seats": seats}


def record_text(
    opening: Opening, record: Iterable[Said] = (), title: str = "", extra: Mapping[str, object] | None = None
) -> str:
    """A file that reads back as this opening and record."""
    if opening.draws_display:
        rules = opening.rules
        opening = replace(opening, rules=type(rules)(replace(rules.game, specials=None), rules.pages[0]))
    solo = opening.positions.get(SOLO)
    data = position_data(opening.rules, solo) if solo else _table_data(opening)
    head = {"format": FORMAT, "title": title, "draws": "typed" * opening.typed}
    rest = {**(extra or {}), "play": [str(said) for said in record]}
    return dump({name: value for name, value in {**head, **data, **rest}.items() if value or name in data})
