"""clinic play"""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

import typer

from ..answers import HINT_SECONDS
from ..model.errors import ScenarioError
from ..questions.play import Game, IllegalPlay, play
from ..questions.records import common, position_text
from ..report import Page
from ..results import Result
from ..scenarios.saving import write_atomically
from . import play_report as report
from .advice import describe
from .play_talk import Hinting, engine_moves, say
from .running import File, Json, RulesFile, complain, respond

Sentences = Annotated[list[str] | None, typer.Argument(help="To add to the file's play.", show_default=False)]
Undo = Annotated[int, typer.Option(min=0, metavar="N", help="Take back the last N sentences first.")]
Hint = Annotated[bool, typer.Option("--hint", help="Advise the player whose turn it is.")]
Own = Annotated[str, typer.Option("--try", metavar="MOVE", help="Value your own move beside the hint.")]
Seconds = Annotated[float, typer.Option(min=0, metavar="SECONDS", help="For each hint or engine move.")]
Copy = Annotated[str | None, typer.Option(metavar="OUT.yaml", help="Write the game there, and leave FILE.")]
Position = Annotated[str | None, typer.Option(metavar="OUT.yaml", help="Write the position that is reached.")]


@dataclass(frozen=True, kw_only=True)
class WithTurn(Result):
    """Any result, whose JSON also says what comes next."""

    _whole: Result
    _turn: Mapping[str, object] | None

    def to_json(self) -> dict[str, object]:
        return {**self._whole.to_json(), "turn": self._turn}


def _with_turn(result: Result, game: Game) -> WithTurn:
    return WithTurn(**common(result), _whole=result, _turn=game.turn.to_json() if game.turn else None)


def _writable(file: str) -> None:
    if not os.path.isfile(file):
        advice = "Make a copy with --save OUT.yaml, and play in that."
        raise ScenarioError("a game is saved in its file, and this is none of yours", advice, file=file)


def _resting(game: Game) -> Game:
    """An action that is still open is taken as finished."""
    return game.after("next") if game.state.run.stage == "deeds" and not game.scenario.seats else game


def _said(game: Game, lines: Sequence[str], hint: Hinting) -> Game:
    """The engine's seats take their turns before, between and after the lines."""
    *_, game = game, *engine_moves(game, hint)
    for line in lines:
        game = say(game, line, hint)
        *_, game = game, *engine_moves(game, hint)
    return game


def _tell(before: Game, game: Game) -> None:
    page = Page()
    for line in report.sentences(game, len(before.state.record)):
        page.paragraph(line, "> ")
    report.happened(page, before.state, game.state)
    report.whole_table(page, game)
    report.what_next(page, game)
    page.print()


def command(
    file: File,
    sentences: Sentences = None,
    undo: Undo = 0,
    hint: Hint = False,
    own: Own = "",
    time_limit: Seconds = HINT_SECONDS,
    save: Copy = None,
    save_position: Position = None,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """Play a game a sentence at a time. With nothing to add, a terminal gets a prompt."""
    search = partial(Game.hint, time_limit=time_limit)
    hint = hint or bool(own)
    asked = bool(sentences or undo or hint or save or save_position or as_json)
    opened = None
    try:
        opened = play(file, rules=rules)
        if not asked and sys.stdin.isatty() and sys.stdout.isatty():
            from .play_prompt import Prompt

            _writable(file)
            Prompt(opened, file, rules, search).run()
            return
        before = opened.undo(undo) if undo else opened
        engine_may_move = not undo and (save or os.path.isfile(file))
        game = _said(before, sentences or (), search) if sentences or engine_may_move else before
        if save_position:
            rested = _resting(game)
            write_atomically(save_position, position_text(rested.scenario, rested.state))
        if save:
            game.save(save)
        elif game is not opened:
            _writable(file)
            game.save(file)
    except ScenarioError as error:
        if not (isinstance(error, IllegalPlay) and error.result):
            raise typer.Exit(complain(error, as_json)) from None
        refusal = replace(error.result, notes=("The file is as it was.",))
        respond([lambda: _with_turn(refusal, opened) if opened and as_json else refusal], as_json)
    except Exception as bug:
        report_it = ScenarioError(
            f"clinic-solver has a bug: {bug!r}", "The file is as it was; please report it."
        )
        raise typer.Exit(complain(report_it, as_json)) from None
    if as_json:
        respond([lambda: _with_turn(search(game, move=own) if hint else game.result(), game)], as_json)
    if hint:
        respond([lambda: search(game, move=own)], as_json, describe=describe)
    _tell(before, game)
