"""The referee's part before a sketch takes over: set-up, or the end of a round that is past Move."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from clinic_solver.model.base.business import BUY
from clinic_solver.model.base.setup import PLACE, bonus_options, owed
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.referee.decisions import Answers, Choice, Decision
from clinic_solver.model.referee.playing import next_round, play_step, take_up
from clinic_solver.model.referee.script import ROUND, Script, Taken
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space, Street
from clinic_solver.model.state.position import Position

from .plots import Estate, Plot


class Foresight(Script):
    """Parks out of the way of builds in later rounds, and buys no more popularity than it can."""

    def __init__(self, play: Iterable[Decision], now: int, builds: Sequence[Decision]) -> None:
        super().__init__(play, now)
        self.builds = builds

    def upcoming(self) -> Sequence[Decision]:
        return self.builds

    def choose(self, table: Table, choice: Choice) -> Answers:
        if BUY in choice.forms:
            most, pending = choice.options[BUY()], self.pending[table.round]
            pending[:] = [replace(d, count=min(d.count, most)) if d.form is BUY else d for d in pending]
            pending[:] = [decision for decision in pending if decision.count]
        return super().choose(table, choice)


@dataclass(frozen=True)
class Progress:
    """A game so far, as the referee has played it."""

    start: Position
    table: Table
    taken: tuple[Taken, ...] = ()

    @classmethod
    def at(cls, rules: Rules, position: Position, builds: Sequence[Decision] = ()) -> Progress:
        table = take_up(rules, position, Foresight((), position.round, builds))
        return cls(table.position(), table)

    @property
    def play(self) -> list[Decision]:
        rounds = range(self.start.round, self.table.round + 1)
        marked = ([ROUND(number=n), *(t.decision for t in self.taken if t.round == n)] for n in rounds)
        return [decision for decisions in marked if decisions[1:] for decision in decisions]

    def trial(self, written: Iterable[Decision], builds: Sequence[Decision] = ()) -> Table:
        return self.table.copy(Foresight(written, self.table.round, builds))

    def after(self, trial: Table) -> Progress:
        assert isinstance(trial.chooser, Script)
        return Progress(self.start, trial, (*self.taken, *trial.chooser.taken))

    def step(self, written: Iterable[Decision] = (), builds: Sequence[Decision] = ()) -> Progress:
        """One step on; after Admin, at the next round. Raises `Illegal`."""
        trial = self.trial(written, builds)
        play_step(trial)
        if trial.step == "end":
            next_round(trial)
        return self.after(trial)

    def opened(self, opening: Sequence[Decision], builds: Sequence[Decision] = ()) -> Progress:
        progress = self
        while progress.table.step in ("setup", "business", "admin"):
            progress = progress.step([d for d in opening if d.form.step == progress.table.step], builds)
        return progress


def _likely_places(plot: Plot, kind: TileKind) -> Sequence[Space | Street]:
    """An entrance goes at a room or another module, and a module next to the others."""
    board, span = plot.estate.board, range(kind.size)
    if kind.site is Site.STREET:
        return [
            road
            for spaces in (plot.modules, plot.rooms, plot.rooms)
            for road in board.rim()
            if road.space in spaces
        ]
    covers = {
        s: [Space(s.column + east, s.row + south) for east in span for south in span] for s in board.spaces()
    }
    free = [
        s for s, covered in covers.items() if all(board.holds(c) and c not in plot.kinds for c in covered)
    ]
    return [s for s in free if kind.module and any(s.touches(other) for other in plot.modules)] or free


def random_opening(table: Table, estate: Estate, chance: Random) -> tuple[Decision, ...]:
    """Likely to be legal, but not sure to be."""
    if table.step != "setup":
        return (BUY(count=chance.choice((999, chance.randint(1, 12)))),) * (table.step == "business")
    first, kinds = estate.plot(table.clinic), [table.rules.tiles[name] for name in owed(table)]
    for _ in range(60):
        plot, placed = first, []
        for kind in kinds:
            places = _likely_places(plot, kind)
            if not places or not plot.landing(kind, place := chance.choice(places)):
                break
            plot = plot.plus(kind, place)
            placed.append(PLACE(thing=kind.name, place=place))
        if len(placed) == len(kinds) and plot.rooms:
            return with_bonus(table, tuple(placed), chance)
    return ()


def with_bonus(table: Table, opening: tuple[Decision, ...], chance: Random) -> tuple[Decision, ...]:
    options: dict[str | None, list[Decision]] = {}
    for option in bonus_options(table):
        options.setdefault(option.word, []).append(option)
    return (*(d for d in opening if d.form is PLACE), chance.choice(chance.choice(list(options.values()))))
