"""The table just before the first open action: after set-up, and after the round's event."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from clinic_solver.model.base.parking import PARK, REMOVE
from clinic_solver.model.base.setup import PLACE, TAKE_BONUS, owed
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.procedures import Bonus, Moment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import Num, known
from clinic_solver.model.referee.decisions import Answers, Choice, Chooser, Decision
from clinic_solver.model.referee.playing import play_step, take_up
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Car
from clinic_solver.model.state.position import Position
from clinic_solver.model.symbolic.formula import keep_to


@dataclass(frozen=True)
class Opening:
    table: Table
    play: tuple[Decision, ...]  # what was decided on the way
    listed: tuple[Car, ...]  # the cars that stay put; the others may be parked wherever suits
    free: tuple[str, ...] = ()  # starting tiles that the search has yet to place
    bonus: Decision | None = None  # a bonus tile that is the last of those, and so lacks its place
    whole: bool = True  # False if it stands for only some of the ways to get here


class _Branch(Exception):
    def __init__(self, ways: int) -> None:
        self.ways = ways


class _Turns(Chooser):
    """Takes the given turn at each fork, and stops at the first fork beyond them."""

    def __init__(self, turns: Sequence[int], bonus: Decision | None, listed: Sequence[Car]) -> None:
        self.turns, self.bonus, self.listed = list(turns), bonus, listed
        self.taken: list[Decision] = []

    def _turn(self, ways: int) -> int:
        if ways > 1 and not self.turns:
            raise _Branch(ways)
        return self.turns.pop(0) if ways > 1 else 0

    def next(self, table: Table, step: str) -> Decision | None:
        bonus, self.bonus = self.bonus, None
        return bonus

    def pick(self, table: Table, options: Sequence[Decision]) -> Decision:
        if options[0].form in (PARK, PLACE):
            return options[0]
        if options[0].form is REMOVE:  # to free a spot of our choosing is never worse than any other
            options = [option for option in options if Car(option.spots) in self.listed] or options[:1]
            if Car(options[0].spots) not in self.listed:
                return options[0]
        self.taken.append(options[self._turn(len(options))])
        return self.taken[-1]

    def choose(self, table: Table, choice: Choice) -> Answers:
        answers = {decision: self._turn(most + 1) for decision, most in choice.options.items()}
        self.taken += [decision for decision, n in answers.items() for _ in range(n)]
        return {decision: n for decision, n in answers.items() if n}


def _every_way(
    table: Table,
    run: Callable[[Table], None],
    listed: Sequence[Car],
    budget: Budget | None,
    bonus: Decision | None = None,
) -> Iterator[tuple[Table, tuple[Decision, ...]]]:
    todo: list[tuple[int, ...]] = [()]
    while todo:
        keep_to(budget)
        turns = todo.pop()
        chooser = _Turns(turns, bonus, listed)
        trial = table.copy(chooser)
        try:
            run(trial)
        except _Branch as branch:
            todo += [(*turns, way) for way in reversed(range(branch.ways))]
        except Illegal:
            continue
        else:
            yield trial.copy(), tuple(chooser.taken)


def _set_ups(table: Table, listed: tuple[Car, ...], budget: Budget | None) -> Iterator[Opening]:
    """One for each bonus tile. The referee places the tiles somewhere, to see who moves in."""
    tiles = tuple(owed(table))
    for bonus in (None, *table.rules.all(Bonus)):
        places = list(table.game.board.spaces()) if bonus and bonus.placed else [None]
        for place in places:
            taken = TAKE_BONUS(word=bonus.name, place=place) if bonus else None
            ways = list(_every_way(table, play_step, listed, budget, taken))
            for after, play in ways:
                if taken and place:
                    yield Opening(after, play, listed, (*tiles, after.clinic.tiles[place].kind), taken)
                else:
                    yield Opening(after, (*play, *filter(None, [taken])), listed, tiles)
            if ways:
                break


def _round_start(table: Table) -> None:
    if not table.done:
        table.fire(Moment.ROUND_START)


def state(table: Table, ignored: Sequence[str] = ()) -> Hashable:
    """What later rules can see of a table, but for its clinic, its cars and the ignored piles."""
    return (
        frozenset((place, who, n) for place, crowd in table.people.items() for who, n in crowd.items()),
        frozenset(table.accounts.items()),
        frozenset(item for item in table.counters.items() if item[1]),
        frozenset(item for item in table.tally.items() if item[1] and item[0] not in ignored),
        frozenset(item for item in table.piles.items() if item[1] and item[0] not in ignored),
        frozenset(table.tracks.items()),
    )


def _pieces(table: Table) -> Counter[str]:
    return Counter({name: table.clinic.count(name) for name in table.rules.tiles})


def alike(openings: Sequence[Opening]) -> list[list[Opening]]:
    """Groups that one model can serve, the richest first: set-ups that differ only in money and people."""
    groups: dict[Hashable, list[Opening]] = {}
    for index, opening in enumerate(sorted(openings, key=lambda o: -known(o.table.accounts["money"]))):
        table = opening.table
        indoors = any(isinstance(place, Space) for place in table.people)
        mark = (opening.free, opening.listed, opening.whole, table.clinic, frozenset(table.piles.items()))
        groups.setdefault(mark if opening.free and not (indoors or opening.bonus) else index, []).append(
            opening
        )
    return list(groups.values())


def openings(
    rules: Rules, position: Position, tally: Mapping[str, Num] | None = None, budget: Budget | None = None
) -> list[Opening]:
    """Every different opening. Raises `Illegal` if the position is, or `OutOfTime`."""
    start = take_up(rules, position)
    start.tally.update(tally or {})
    firsts = list(_set_ups(start, position.cars, budget)) if start.step == "setup" else []
    if start.step == "setup" and not firsts:
        play_step(start.copy())  # to hear why not
    found: dict[Hashable, Opening] = {}
    for first in firsts or [Opening(start, (), position.cars)]:
        for table, play in _every_way(first.table, _round_start, first.listed, budget):
            listed = tuple((Counter(first.listed) & Counter(table.cars)).elements())
            whole = True
            if first.free:  # take the starting tiles up again
                whole = _pieces(table) == _pieces(start) + Counter(first.free)
                table.clinic = start.clinic
            opening = Opening(table, (*first.play, *play), listed, first.free, first.bonus, whole)
            found.setdefault((state(table), table.clinic, listed, first.free), opening)
    return list(found.values())
