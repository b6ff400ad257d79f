"""The shared boards in words: the notepad, the university, and what the expansions put beside them."""

from __future__ import annotations

from clinic_solver.model.base.hire import UNIVERSITY, space_price
from clinic_solver.model.base.notepad import pile_name, row_length, rows
from clinic_solver.model.base.setup import ON_OFFER
from clinic_solver.model.declarations.kinds import Pile, Track
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sharing import FaceDown, Own
from clinic_solver.model.state.pieces import COLOURS, Person
from clinic_solver.model.state.position import Position


def _piece(piece: Person | None, kind: str) -> str:
    return "." if piece is None else COLOURS[piece.level] if piece.kind == kind else str(piece)


def board_lines(rules: Rules, position: Position) -> list[str]:
    """Only what the players can see: of a bag, how many pieces it holds."""
    rules, piles = Rules(rules.game, rules.pages[0]), position.piles  # drawing adds no assumptions
    lines = ["Notepad (the rightmost is admitted first):"]
    for service in rows(rules):
        queue = piles.get(pile_name(service), ())
        spaces = [*[None] * (row_length(rules, service) - len(queue)), *queue]
        lines.append(f"  {service:<14}{' '.join(_piece(p, 'patient').ljust(6) for p in spaces)}".rstrip())
    graduates = (
        f"{_piece(piece, 'doctor')}{f' ${rules.number(space_price(at))}' * (piece.kind == 'doctor')}"
        for at, piece in enumerate(piles.get(UNIVERSITY.name, ()))
        if piece
    )
    lines.append(f"University: {', '.join(graduates) or 'nobody'}")
    skipped = {UNIVERSITY.name, *(name for own in rules.all(Own) for name in own.names)}
    for pile in rules.all(Pile):
        if not pile.contents and pile.name not in skipped and piles.get(pile.name):
            lines.append(
                f"{pile.name.capitalize()}: {', '.join(_piece(p, pile.kind) for p in piles[pile.name])}"
            )
    ahead = {stack.track: stack.ahead for stack in rules.all(FaceDown)}
    for track in rules.all(Track):
        if track is ON_OFFER and position.step != "setup":
            continue
        words = list(enumerate(position.tracks.get(track.name, ()), 1))
        if track.by_round:
            words = words[position.round - 1 : position.round + ahead[track] if track in ahead else None]
        if shown := [f"{word} in round {n}" if track.by_round else word for n, word in words if word]:
            lines.append(f"{track.name.capitalize()}: {', '.join(shown)}")
    bags = (f"{len(piles.get(pile.name, ()))} {pile.name}" for pile in rules.all(Pile) if pile.key)
    return [*lines, f"In the bags: {', '.join(bags)}"]
