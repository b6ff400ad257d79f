"""What a request does to a game in progress: step to a sentence, play on, or follow an answer."""

from __future__ import annotations

import re
import threading
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from clinic_solver.model.declarations.kinds import Pile
from clinic_solver.model.referee.record import Said
from clinic_solver.model.referee.script import ROUND
from clinic_solver.scenarios.reading.document import read_document

from ..model.base.parking import PARK, REMOVE
from ..model.errors import ScenarioError
from ..questions.play import Game, IllegalPlay, play
from ..questions.records import position_text
from ..scenarios.scenario import Scenario
from .files import FILE, Box, changed, read

KEPT = 8
_CARS = ("park ", "remove car ")
_AIM = ("require", "maximize", "minimize")


def opened(text: str, box: Box) -> Game:
    return play(read(text, box))


class RecentGames:
    """Reading a long play takes most of a click's time, and each request sends back the text of the last."""

    def __init__(self) -> None:
        self.lock = threading.Lock()  # a game's rules remember things, so one request has them at a time
        self._games: dict[tuple[str, str], Game] = {}

    def opened(self, text: str, box: Box) -> Game:
        return self._games.get((text, repr(box))) or self.keep(text, box, opened(text, box))

    def keep(self, text: str, box: Box, game: Game) -> Game:
        self._games = dict([*self._games.items(), ((text, repr(box)), game)][-KEPT:])
        return game


def stepped_to(line: Game, at: int, onward: bool = False) -> Game:
    """Some of a file's sentences hold only together, so a step may go further than it was asked to."""
    length = len(line.state.record)
    game = line.undo(length - at) if at < length else line
    if onward and len(game.state.record) < at < length:
        return stepped_to(line, at + 1, onward)
    return game


def played_on(line: Game, game: Game, sentences: Sequence[str]) -> tuple[Game, Game]:
    """The line and the position after these sentences. Playing what the line plays keeps its rest."""
    game = game.after(*sentences)
    said = [(s.seat, s.decision) for s in game.state.record]
    same = [(s.seat, s.decision) for s in line.state.record[: len(said)]] == said
    return line if same else game, game


def _one_move(game: Game, rest: Sequence[Said]) -> str:
    from ..questions.hints import offer_of, turn_is_over  # the search is slow to load

    said: list[str] = []
    ahead = game
    with suppress(ScenarioError):
        for words in map(str, rest):
            if game.state.seat is None or turn_is_over(game.state, ahead.state):
                break
            ahead = ahead.after(words)
            offer_of(game.state, ahead.state)
            said.append(words)
    return "; ".join(said)


def move_played(line: Game, game: Game) -> tuple[Game, str]:
    """Where the line's next move begins, and its sentences. A file may have left the move before open."""
    rest = [said for said in line.state.record[len(game.state.record) :] if said.decision.form is not ROUND]
    move = _one_move(game, rest)
    if rest and not move and game.state.seat is not None:
        with suppress(IllegalPlay):
            if move := _one_move(closed := game.after("next"), rest):
                return closed, move
    return game, move


def _has_own_draws(scenario: Scenario) -> bool:
    return "seed" in scenario.nodes or "deal" in scenario.nodes


def with_real_draws(text: str, box: Box) -> str:
    """A typed-in table has a real bag, unless the file says what comes out of it or its play has drawn."""
    scenario = read(text, box)
    if not (_has_own_draws(scenario) or "draws" in scenario.nodes):
        with suppress(ScenarioError):
            typed = changed(text, {"draws": "typed"})
            opened(typed, box)
            return typed
    return text


def _searched_from(text: str, box: Box) -> Game:
    """A search sets a finished play aside, and takes up a game in its action or where its step began."""
    if not read(text, box).stepped:
        return opened(with_real_draws(changed(text, {"play": None}), box), box)
    game = opened(text, box)
    while game.state.record and not (game.state.resting or game.state.run.stage == "deeds"):
        game = game.undo()
    return game


def followed(text: str, box: Box, sentences: Sequence[str], seat: str) -> tuple[Game, int]:
    """The game after an answer's play, as far as it needs no draw; and how many sentences that leaves."""
    game = _searched_from(text, box)
    scenario, last = game.scenario, game.state.run.table.round
    cars = (scenario.seats[seat].position if seat else scenario.position).cars
    guessed = scenario.typed and not cars  # the search parked them, and they may stand anywhere
    left = [words for words in sentences if not (guessed and words.startswith(_CARS))]

    def deciding() -> bool:
        return game.turn is not None and game.turn.kind == "decision" and (game.turn.seat or "") == seat

    while left and deciding():
        if later := re.fullmatch(r"round ([0-9]{1,2})", left[0]):
            last = int(later[1])
            if game.state.run.table.round < last:
                game = game.after("next")
                continue
        else:
            try:
                game = game.after(left[0])
            except IllegalPlay:
                return game.after("next") if game.state.run.stage == "deeds" else game, len(left)
        del left[0]
    while not left and deciding() and game.state.run.table.round <= last:
        game = game.after("next")
    return game, len(left)


def position_reached(game: Game) -> str:
    """A file without the play. It keeps the aim, and states no order of a real bag, nor a guessed car."""
    scenario, state = game.scenario, game.state
    text = position_text(scenario, state)
    written: Any = read_document(text, FILE).raw
    changes: dict[str, Any] = {name: node.raw for name, node in scenario.nodes.items() if name in _AIM}
    changes["rules"] = scenario.nodes["rules"].raw if "rules" in scenario.nodes else None  # not the box's
    changes["until"] = scenario.until if (scenario.until or 0) > state.run.table.round else None
    if scenario.typed:
        deal = dict(written.get("deal", {}))
        for bag in state.opening.rules.all(Pile):
            if bag.key and deal.get(bag.name):
                changes[bag.key] = dict(sorted(Counter(deal.pop(bag.name)).items()))
        changes["deal"] = deal
    parked = any(said.decision.form in (PARK, REMOVE) for said in state.record)
    if not (parked or any(position.cars for position in state.opening.positions.values())):
        changes["cars"] = None
        if seats := written.get("seats"):
            changes["seats"] = {n: {k: v for k, v in own.items() if k != "cars"} for n, own in seats.items()}
    return changed(text, changes)
