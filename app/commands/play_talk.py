"""What a player may type at `clinic play`: a sentence, or a short form of some."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from clinic_solver.model.base.actions import NAMES, PASS
from clinic_solver.model.state.pieces import COLOURS
from clinic_solver.model.text.words import plain

from ..questions.play import Game
from ..results import Result

Hinting = Callable[..., Result]  # `Game.hint`, with its time limit


def _draw(game: Game, word: str) -> str | None:
    """The one draw that starts with these letters. A colour goes before anything else."""
    options = game.turn.options if game.turn and game.turn.kind == "draw" else ()
    found = [option for option in options if option.removeprefix("draw ").startswith(word)]
    found = [option for option in found if option.split()[1] in COLOURS] or found
    return found[0] if len(found) == 1 else None


def _drew(game: Game, words: list[str], line: str) -> Game:
    """'drew w r'. A draw at the end of an action says that the action is over."""
    turn, state = game.turn, game.state
    if turn and turn.kind == "decision" and state.run.stage == "deeds":
        closed = game.after("next")
        game = closed if closed.turn and closed.turn.kind == "draw" else game
    ahead = game
    for word in words:
        if not (draw := _draw(ahead, word)):
            break
        ahead = ahead.after(draw)
    else:
        return ahead
    return game.after(line) if ahead is game or len(word) > 1 else ahead.after(f"draw {_spelt(word)}")


def _spelt(letter: str) -> str:
    return next((colour for colour in COLOURS if colour.startswith(letter)), letter)


def say(game: Game, line: str, hint: Hinting) -> Game:
    """The game after a line, whose sentences may be parted by semicolons."""
    if ":" in line:  # a seat's name holds for the whole line
        return game.after(line)
    for part in [part for part in line.split(";") if part.strip()] or [line]:
        first, *rest = plain(part).casefold().replace(",", " ").split() or [""]
        if first in ("drew", "draw", "d") and rest:
            game = _drew(game, rest, " ".join(["draw", *rest]))
        elif rest:
            game = game.after(part)
        elif first == "accept":
            game = game.after(*hint(game).play)
        elif first in NAMES:
            game = game.after(f"action {first}")
        else:
            game = game.after("next" if first in ("n", PASS) else part)
    return game


def engine_moves(game: Game, hint: Hinting) -> Iterator[Game]:
    """The game after each move of the seats that are left to the engine, until it is a person's turn."""
    while game.engine_to_move:
        game = game.after(*hint(game).play or ["next"])
        yield game
