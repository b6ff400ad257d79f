"""What a player may type at `clinic play`: a sentence, or a short form of some."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from clinic_solver.model.base.actions import NAMES, PASS
from clinic_solver.model.state.pieces import COLOURS
from clinic_solver.model.text.words import plain

from ..questions.play import Game, IllegalPlay
from ..results import Result
from ..scenarios.reading.play import parts_of

Hinting = Callable[..., Result]  # `Game.hint`, with its time limit


def _draw(game: Game, word: str) -> str | None:
    """The one draw that starts with these letters. A colour goes before anything else."""
    options = game.turn.options if game.turn and game.turn.kind == "draw" else ()
    found = [option for option in options if option.removeprefix("draw ").startswith(word)]
    found = [option for option in found if option.split()[1] in COLOURS] or found
    return found[0] if len(found) == 1 else None


def _drew(game: Game, words: list[str]) -> Game:
    """'drew w r'. A draw at the end of an action says that the action is over."""
    if game.state.seat is not None and game.state.run.stage == "deeds":
        closed = game.after("next")
        game = closed if closed.state.odds else game
    ahead = game
    for word in words:
        if not (draw := _draw(ahead, word)):
            break
        ahead = ahead.after(draw)
    else:
        return ahead
    if len(word) == 1:  # the referee says why not
        return ahead.after(f"draw {next((colour for colour in COLOURS if colour.startswith(word)), word)}")
    return game.after(" ".join(["draw", *words]))


def _accepted(game: Game, hint: Hinting) -> Game:
    found = hint(game)
    if not found.play:
        raise IllegalPlay(found.notes[-1].rstrip("."))
    return game.after(*found.play)


def say(game: Game, line: str, hint: Hinting) -> Game:
    """The game after a line, whose sentences may be parted by semicolons."""
    parts = list(parts_of(line, game.scenario.seats))
    if len({part.rpartition(":")[0] for part in parts}) > 1:  # several seats' sentences, in any order
        return game.after(line)
    for part in parts or [line]:
        seat, colon, words = part.rpartition(":")
        first, *rest = plain(words).casefold().replace(",", " ").split() or [""]
        if first in ("drew", "draw", "d") and rest:
            game = _drew(game, rest)
        elif first == "accept" and not rest and seat in ("", game.state.seat):
            game = _accepted(game, hint)
        elif first in (*NAMES, "n", PASS) and not rest:
            game = game.after(seat + colon + (f"action {first}" if first in NAMES else "next"))
        else:
            game = game.after(part)
    return game


def engine_moves(game: Game, hint: Hinting) -> Iterator[Game]:
    """The game after each move of the seats that are left to the engine, until it is a person's turn."""
    while game.engine_to_move:
        game = game.after(*hint(game).play or ["next"])
        yield game
