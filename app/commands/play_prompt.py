"""The prompt of `clinic play`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from clinic_solver.model.text.words import plain

from ..model.errors import ScenarioError
from ..questions.play import Game, IllegalPlay, play
from ..questions.records import result_at
from ..report import Page
from ..results import Result
from ..text import printable
from . import play_report as report
from .advice import describe_hint
from .play_talk import Hinting, engine_moves, say

COMMANDS = {
    "next": "close the action or step, taking the defaults; also 'n' and 'pass'",
    "drew w r": "what you drew, by first letters",
    "table": "draw the clinics and the shared boards",
    "options": "every legal sentence, or those with some words: 'options garden'",
    "hint": "advice, from what you can know",
    "try hire nurse": "value your own move beside the hint, without playing it",
    "accept": "play the hint",
    "undo": "take back a sentence, or several: 'undo 3'",
    "score": "the score if the game ended now",
    "help": "this list",
    "quit": "leave; the game is already saved",
}


def matching(options: tuple[str, ...], typed: str) -> list[str]:
    """The options in which the typed words begin words, in the same order: 'b tr b2'."""

    def fits(option: str) -> bool:
        words = iter(option.casefold().split())
        return all(any(word.startswith(start) for word in words) for start in typed.casefold().split())

    found = [option for option in options if fits(option)]
    return sorted(found, key=lambda option: not option.casefold().startswith(typed.casefold()))


class Prompt(Completer):
    def __init__(self, game: Game, file: str, rules: str | None, hint: Hinting) -> None:
        self.game, self.file, self.rules, self._search = game, file, rules, hint
        self._saved = self._on_disk()
        self._noted: set[str] = set()
        self._hinted: tuple[Game, Result] | None = None

    def _on_disk(self) -> bytes | None:
        try:
            return Path(self.file).read_bytes()
        except OSError:
            return None

    def _options(self) -> tuple[str, ...]:
        return (
            tuple(option.rpartition(": ")[2] for option in self.game.turn.options) if self.game.turn else ()
        )

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        commands = tuple(name for name in COMMANDS if " " not in name and name != "next")
        for option in matching((*self._options(), *commands), typed):
            yield Completion(option, -len(typed))

    def hint(self, game: Game, move: str = "") -> Result:
        """So that 'accept' plays the hint that was shown last."""
        if move or not (self._hinted and self._hinted[0] is game):
            self._hinted = game, self._search(game, move=move) if move else self._search(game)
        return self._hinted[1]

    def _go(self, game: Game) -> None:
        game.save(self.file)
        self.game, self._saved = game, self._on_disk()

    def _engine(self, page: Page) -> None:
        for game in engine_moves(self.game, self.hint):
            for line in report.sentences(game, len(self.game.state.record)):
                page.paragraph(line)
            report.happened(page, self.game.state, game.state)
            self._go(game)

    def _undo(self, page: Page, count: int) -> None:
        game = self.game.undo(count)
        while game.engine_to_move and game.state.record:
            game = game.undo()
        for line in report.sentences(self.game, len(game.state.record)):
            page.paragraph(f"taken back: {line}")
        self._go(game)
        self._engine(page)  # if the first turn is the engine's

    def _play(self, page: Page, line: str) -> bool:
        """Whether the line was played."""
        before = self.game
        try:
            game, echo = say(before, line, self.hint), "accept" in line.casefold()
        except IllegalPlay as error:
            meant = [] if error.result else matching(self._options(), line)
            if not meant:
                raise
            if meant[1:]:
                page.line("Which of these?", 1)
                report.options(page, meant)
                return False
            game, echo = before.after(*meant), True  # an abbreviation that only one option fits
        self._go(game)
        if echo:
            page.paragraph("; ".join(report.sentences(game, len(before.state.record))))
        report.happened(page, before.state, self.game.state)
        self._engine(page)
        was, now = before.state.began.place, self.game.state.began.place
        if now != was and (now[2] == "choose" or (was[2], now[2]) == ("boards", "clinics")):
            report.boards(page, self.game)
        return True

    def _advise(self, page: Page, move: str = "") -> None:
        """A note that every hint has is shown once."""
        from ..questions.hints import OTHER_SEATS, SEES_THE_DRAWS  # the search is slow to load

        found = self.hint(self.game, move)
        if not found.play:
            page.line(found.notes[-1], 1)
            return
        describe_hint(page, replace(found, notes=tuple(n for n in found.notes if n not in self._noted)))
        self._noted |= {*self.game.scenario.notes, SEES_THE_DRAWS, OTHER_SEATS}

    def obey(self, page: Page, line: str) -> None:
        word, _, rest = plain(line).casefold().partition(" ")
        if self._on_disk() not in (self._saved, None):
            self.game, self._saved = play(self.file, rules=self.rules), self._on_disk()
            page.paragraph(
                "The file was changed outside this prompt and has been read again. Nothing was played."
            )
        elif word in ("help", "?"):
            page.paragraph("Type a sentence, or press Tab for the legal ones. Each is saved at once.")
            page.table(COMMANDS.items())
        elif word == "options":
            report.options(page, matching(self._options(), rest), most=None)
        elif word == "score":
            report.standings(page, result_at(self.game.scenario, self.game.state))
        elif word == "hint":
            self._advise(page)
        elif word == "try" and rest:
            self._advise(page, line.strip()[len(word) :])
        else:
            if word == "table":
                report.whole_table(page, self.game)
            elif word == "undo" and (not rest or (rest.isdecimal() and len(rest) < 6)):
                self._undo(page, int(rest or 1))
            elif word and not self._play(page, line):
                return
            report.what_next(page, self.game, brief=True)

    def _answer(self, line: str | None) -> None:
        """None opens the game."""
        page = Page()
        try:
            if line is None:
                self._engine(page)
                report.whole_table(page, self.game)
                report.what_next(page, self.game, brief=True)
                page.line("Tab completes a sentence; 'help' lists the rest.", "dim")
            else:
                self.obey(page, line)
        except ScenarioError as error:
            page.line(f"{error.cause[:1].upper()}{error.cause[1:]}.", 1)
            unknown = error.cause.startswith("cannot read") and error.suggestion.startswith("Use one of")
            page.paragraph("Tab lists the legal ones, and 'help' the rest." if unknown else error.suggestion)
        except KeyboardInterrupt:
            page.line("Stopped.")
        except Exception as bug:  # the game is saved, and can go on
            page.line(f"clinic-solver has a bug: {bug!r}. Please report it with the file.", 1)
        page.print()

    def run(self) -> None:
        asking: PromptSession[str] = PromptSession(completer=self, complete_while_typing=False)
        self._answer(None)
        while True:
            try:
                seat = self.game.turn.seat if self.game.turn else None
                line = asking.prompt(printable(f"{seat or ''}> "))
            except (EOFError, KeyboardInterrupt):
                return
            if line.strip().casefold() in ("quit", "exit", "q"):
                return
            self._answer(line)
