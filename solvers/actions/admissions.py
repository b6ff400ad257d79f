"""Who can be admitted from the notepad, and for how many queue points.

The notepad is a small sliding puzzle with far too many states to take each through the referee, so
its three moves are repeated here on tuples of numbers. A test holds the two against each other.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from operator import le
from typing import NamedTuple, TypeAlias

from clinic_solver.model.base.admit import ADMIT, ROW_POINTS, SHIFTS
from clinic_solver.model.base.facts import SERVICE
from clinic_solver.model.base.notepad import pile_name, row, rows, stands_still
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS

from .opaque import TooMany

Row: TypeAlias = tuple[int, ...]  # a number for each sort of piece; 0 is an empty space
Rows: TypeAlias = tuple[Row, ...]
Party: TypeAlias = int  # those admitted: a digit for each sort of patient, so that parties add up
Step: TypeAlias = tuple[int, int, str]  # a row, a space in it, and a direction or "admit"
_DIGIT = 64
_MOST_STATES = 400_000
_MOST_PARTIES = 4000
_MOST_KEPT = 6_000_000  # moves, parties and runs in all, which keeps them under a gigabyte


@dataclass(eq=False, slots=True)
class Pad:
    """One state of the notepad. There is one object for each, which keeps what is known about it."""

    rows: Rows
    spare: tuple[int, ...]  # each row's own points for shifts
    moves: list[Move] | None = None
    parties: dict[int, frozenset[Party]] = field(default_factory=dict)


Move: TypeAlias = tuple[Step, Pad, int, Party]  # with the notepad after it, its price, and whom it admits


class Notepad:
    def __init__(self, table: Table, budget: Budget) -> None:
        self.table, self.budget = table, budget
        self.services = rows(table.rules)
        self._apart = [table.rules.services[name].takes is not None for name in self.services]
        self._spare = tuple(known(table.scene(None, None, {SERVICE: s})[ROW_POINTS]) for s in self.services)
        self._pieces: list[Person | None] = [None]
        self._still = [False]
        self._sorts: dict[tuple[int, int], Party] = {}
        self._members: dict[Party, Counter[tuple[Place, Person]]] = {}
        self._swapped: dict[tuple[Row, int, int], Row] = {}
        self._pads: dict[tuple[Rows, tuple[int, ...]], Pad] = {}
        self._within: dict[Row, list[tuple[int, str, Row]]] = {}
        self._kept = self._checked = 0

    def keep(self, count: int) -> None:
        """Counts what has been remembered. Raises `TooMany` once time or memory has run out."""
        self._kept += count
        if self._kept > self._checked + 2000:
            self._checked = self._kept
            if self._kept > _MOST_KEPT or len(self._pads) > _MOST_STATES or self.budget.spent:
                raise TooMany

    def _pad(self, pieces: Rows, spare: tuple[int, ...]) -> Pad:
        if (pad := self._pads.get((pieces, spare))) is None:
            self.keep(4)
            pad = self._pads[pieces, spare] = Pad(pieces, spare)
        return pad

    def read(self, table: Table) -> Pad:
        return self._pad(
            tuple(tuple(map(self._number, row(table, name))) for name in self.services), self._spare
        )

    def write(self, table: Table, pad: Pad) -> None:
        for name, pieces in zip(self.services, pad.rows, strict=True):
            table.piles[pile_name(name)] = tuple(self._pieces[piece] for piece in pieces)

    def _number(self, piece: Person | None) -> int:
        if piece not in self._pieces:
            self._pieces.append(piece)
            self._still.append(stands_still(self.table, piece))
        return self._pieces.index(piece)

    def _patient(self, level: int, piece: int) -> tuple[Place, Person]:
        person = self._pieces[piece]
        assert person is not None
        if self._apart[level]:
            return OUTSIDE, person
        return PRE_ADMISSIONS, person._replace(service=self.services[level])

    def members(self, party: Party) -> Counter[tuple[Place, Person]]:
        if party not in self._members:
            counts = ((sort, party // unit % _DIGIT) for sort, unit in self._sorts.items())
            self._members[party] = Counter({self._patient(*sort): n for sort, n in counts if n})
        return self._members[party]

    def decision(self, pad: Pad, step: Step) -> Decision:
        level, index, way = step
        if way == "admit":
            return ADMIT(who=self._patient(level, pad.rows[level][index])[1])
        return SHIFTS[way](word=self.services[level], number=index + 1)

    def _closed(self, pieces: Sequence[int]) -> Row:
        queue = [piece for piece in pieces if piece and not self._still[piece]]
        return tuple(p if self._still[p] else queue.pop() if queue else 0 for p in reversed(pieces))[::-1]

    def _with(self, pieces: Row, index: int, piece: int) -> Row:
        key = (pieces, index, piece)
        if key not in self._swapped:
            self._swapped[key] = self._closed((*pieces[:index], piece, *pieces[index + 1 :]))
        return self._swapped[key]

    def _along(self, own: Row) -> list[tuple[int, str, Row]]:
        if own not in self._within:
            self._within[own] = [
                (
                    i + (not own[i]),
                    "right" if own[i] else "left",
                    self._closed((*own[:i], own[i + 1], own[i], *own[i + 2 :])),
                )
                for i in range(len(own) - 1)
                if own[i] != own[i + 1]
            ]
        return self._within[own]

    def _shifts(self, pad: Rows) -> Iterator[tuple[Step, Rows, tuple[int, ...]]]:
        """Each swap of two unlike neighbours, with the rows that it touches."""
        for level, own in enumerate(pad):
            for index, way, swapped in self._along(own):
                yield (level, index, way), (*pad[:level], swapped, *pad[level + 1 :]), (level,)
            if level + 1 == len(pad) or self._apart[level] or self._apart[level + 1]:
                continue
            below = pad[level + 1]
            offset = len(below) - len(own)
            for i in range(max(-offset, 0), len(own)):
                if own[i] != (other := below[i + offset]):
                    pair = self._with(own, i, other), self._with(below, i + offset, own[i])
                    step = (level, i, "down") if own[i] else (level + 1, i + offset, "up")
                    yield step, (*pad[:level], *pair, *pad[level + 2 :]), (level, level + 1)

    def _admits(self, pad: Pad) -> Iterator[Move]:
        for level, own in enumerate(pad.rows):
            if any(own):
                index = len(own) - 1 if own[-1] else max(i for i, piece in enumerate(own) if piece)
                party = self._sorts.setdefault((level, own[index]), _DIGIT ** len(self._sorts))
                after = (*pad.rows[:level], self._with(own, index, 0), *pad.rows[level + 1 :])
                yield (level, index, "admit"), self._pad(after, pad.spare), 1, party

    def moves(self, pad: Pad) -> list[Move]:
        if pad.moves is None:
            found = list(self._admits(pad))
            for step, after, touched in self._shifts(pad.rows):
                found.append((step, self._pad(after, pad.spare), 1, 0))
                for level in touched:
                    if pad.spare[level]:
                        spare = (*pad.spare[:level], pad.spare[level] - 1, *pad.spare[level + 1 :])
                        found.append((step, self._pad(after, spare), 0, 0))
            pad.moves = found
            self.keep(len(found))
        return pad.moves

    def _useful(self, pad: Pad, points: int) -> Sequence[Move]:
        """In the round's last Admit, the last point is no use for a shift."""
        if points == 1 and not any(pad.spare):
            return list(self._admits(pad))
        return self.moves(pad) if points else ()

    def parties(self, pad: Pad, points: int) -> frozenset[Party]:
        """Every party that so many points can admit."""
        if points not in pad.parties:
            found = {0}
            for _, after, price, party in self._useful(pad, points):
                rest = after.parties.get(points - price) or self.parties(after, points - price)
                found.update([party + others for others in rest] if party else rest)
            pad.parties[points] = frozenset(found)
            self.keep(2 + len(found) // 2)
        return pad.parties[points]

    def way_to(self, pad: Pad, points: int, wanted: Party) -> list[Decision]:
        """The decisions that admit one of the `parties`."""
        if not wanted:
            return []
        for step, after, price, party in self._useful(pad, points):
            if wanted - party in self.parties(after, points - price):
                return [self.decision(pad, step), *self.way_to(after, points - price, wanted - party)]
        raise AssertionError("no way to a party that was found before")

    def ends(self, pad: Pad, points: int) -> Iterator[tuple[Pad, Party, int, tuple[tuple[Pad, Step], ...]]]:
        """Every way to leave the notepad for a later Admit, each at its least price."""
        seen = {(pad, 0): 0}
        layers: list[list[tuple[Pad, Party, tuple[tuple[Pad, Step], ...]]]] = [[] for _ in range(points + 1)]
        layers[0].append((pad, 0, ()))
        for spent, layer in enumerate(layers):
            for now, admitted, path in layer:  # a free shift lengthens the layer
                self.keep(8)
                yield now, admitted, spent, path
                for step, after, price, party in self.moves(now) if spent < points or any(now.spare) else ():
                    if spent + price < seen.get((after, admitted + party), points + 1):
                        seen[after, admitted + party] = spent + price
                        layers[spent + price].append((after, admitted + party, (*path, (now, step))))


class Ticket(NamedTuple):
    """What it takes to admit a party: which of the open actions are Admits, and the points each spends."""

    actions: tuple[int, ...]
    points: tuple[int, ...]
    spots: tuple[int, ...]  # for the cars that come in each of them but the last


@dataclass(frozen=True)
class _Run:
    """The Admits so far."""

    table: Table
    pad: Pad
    party: Party
    ticket: Ticket
    paths: tuple[tuple[tuple[Pad, Step], ...], ...]


class Admissions:
    """Every party that the round can admit, with its cheapest tickets."""

    def __init__(self, table: Table, plans: dict[tuple[int, ...], tuple[int, ...]], budget: Budget) -> None:
        """`plans` gives, for each choice of actions to be Admits, the most points that each could have."""
        self.notepad = Notepad(table, budget)
        self.tickets: dict[Party, list[Ticket]] = {0: []}
        self._runs: dict[tuple[Ticket, Party], list[_Run]] = {}
        self._drawn: dict[tuple[Table, Rows, int], tuple[Table, Pad]] = {}
        start = _Run(table, self.notepad.read(table), 0, Ticket((), (), ()), ())
        for actions, limits in plans.items():
            runs = [self._after_draws(start, actions[0])]
            for action, later, points in zip(actions, actions[1:], limits, strict=False):
                runs = self._continued(runs, action, later, points)
            self._finish(runs, actions[-1], limits[-1])
            if len(self.tickets) > _MOST_PARTIES:
                raise TooMany

    def spots(self, party: Party) -> int:
        people = self.notepad.table.rules.people
        return sum(people[who.kind].spots * n for (_, who), n in self.notepad.members(party).items())

    def _after_draws(self, run: _Run, actions: int) -> _Run:
        key = (run.table, run.pad.rows, actions)
        if key not in self._drawn:
            self.notepad.keep(40)
            table = run.table.copy()
            self.notepad.write(table, run.pad)
            for _ in range(actions):
                table.fire(Moment.AFTER_ACTION)
            self._drawn[key] = table, self.notepad.read(table)
        return _Run(*self._drawn[key], run.party, run.ticket, run.paths)

    def _continued(self, runs: list[_Run], action: int, later: int, points: int) -> list[_Run]:
        found = []
        spots: dict[Party, int] = {}
        for run in runs:
            actions, prices, cars = run.ticket
            for pad, party, price, path in self.notepad.ends(run.pad, points):
                if party not in spots:
                    spots[party] = self.spots(party)
                ticket = Ticket((*actions, action), (*prices, price), (*cars, spots[party]))
                ended = _Run(run.table, pad, run.party + party, ticket, (*run.paths, path))
                found.append(self._after_draws(ended, later - action))
        return found

    def _finish(self, runs: list[_Run], action: int, points: int) -> None:
        groups: dict[tuple[Ticket, Party], list[_Run]] = {}
        for run in runs:
            groups.setdefault((run.ticket, run.party), []).append(run)
        for (earlier, before), group in sorted(groups.items(), key=lambda item: item[0]):
            cheaper = frozenset[Party]()
            for price in range(points + 1):
                ticket = Ticket((*earlier.actions, action), (*earlier.points, price), earlier.spots)
                self._runs[ticket, before] = group
                parties = cheaper.union(*(self.notepad.parties(run.pad, price) for run in group))
                new, cheaper = parties - cheaper, parties
                self.notepad.keep(len(group) + len(new))
                for party in new:
                    held = self.tickets.setdefault(before + party, [])
                    if before + party and not any(_covers(other, ticket) for other in held):
                        held.append(ticket)

    def decisions(self, party: Party, ticket: Ticket) -> list[list[Decision]]:
        """The decisions of each Admit."""
        notepad, price = self.notepad, ticket.points[-1]
        for (own, before), group in self._runs.items():
            for run in group if own == ticket else ():
                if party - before in notepad.parties(run.pad, price):
                    earlier = [[notepad.decision(pad, step) for pad, step in path] for path in run.paths]
                    return [*earlier, notepad.way_to(run.pad, price, party - before)]
        raise AssertionError("no run holds a ticket that was issued")


def _covers(one: Ticket, other: Ticket) -> bool:
    """Whether one ticket can be used wherever the other can."""
    return one.actions == other.actions and all(map(le, one.points + one.spots, other.points + other.spots))
