"""Every schedule of the open actions, with its hires and all else but builds and the notepad.

The referee takes each deed, so an expansion's own deeds need nothing here. It does so on a table
with room for any number of cars and gates; the model then asks for as many as were used.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from itertools import product
from math import inf
from typing import Any, TypeVar, cast

from clinic_solver.model.base.actions import NAMES, PER_ROUND, REPEATS, act
from clinic_solver.model.base.admit import ADMIT, GATES, SHIFTS
from clinic_solver.model.base.bags import PATIENTS
from clinic_solver.model.base.build import ONE_A_ROUND
from clinic_solver.model.base.notepad import pile_name, rows
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import ANY, Needs
from clinic_solver.model.declarations.points import Fact, Scene
from clinic_solver.model.declarations.procedures import Deed, Moment, Trigger
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.decisions import Answers, Choice, Chooser, Decision
from clinic_solver.model.referee.table import Action, Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import PRE_ADMISSIONS, Clinic
from clinic_solver.model.state.survey import Room, Survey

from .opaque import Hidden, Opaque, TooMany
from .openings import Opening, state
from .slots import Slots

T = TypeVar("T")
Needed = frozenset[tuple[Space, int, bool]]  # a new room, a stage, and whether it stands by then
PASS = "pass"
_MOST_LISTED = 60_000  # schedules and tables, which keeps them well under a gigabyte


@dataclass(frozen=True, eq=False)
class Schedule:
    opening: Opening
    table: Table
    actions: tuple[str, ...] = ()
    deeds: tuple[tuple[Decision, ...], ...] = ()
    points: tuple[int, ...] = ()  # queue points that each action's deeds have spent
    spots: tuple[int, ...] = ()  # for the unlisted cars that are there by the end of each action
    needed: Needed = frozenset()

    @cached_property
    def effect(self) -> Hashable:
        return state(self.table)

    @property
    def cars(self) -> int:
        """The spots that unlisted cars take in the end."""
        return sum(len(car.spots) for car in self.table.cars)

    @property
    def builds(self) -> list[int]:
        return [index for index, name in enumerate(self.actions) if name == "build"]

    @property
    def admits(self) -> tuple[int, ...]:
        return tuple(index for index, name in enumerate(self.actions) if name == "admit")

    def stage(self, index: int) -> int:
        """How many Build actions come before an action."""
        return self.actions[:index].count("build")

    def covers(self, other: Schedule) -> bool:
        """Whether this one, to the same effect, leaves open all that the other does."""
        admits = self.admits[: len(other.admits)] == other.admits and all(
            self.stage(at) >= other.stage(at) and self.points[at] <= other.points[at] for at in other.admits
        )
        builds = len(self.builds) >= len(other.builds) and all(
            self.spots[mine] <= other.spots[theirs]
            for mine, theirs in zip(self.builds, other.builds, strict=False)
        )
        return admits and builds and self.needed <= other.needed


def open_actions(table: Table, budget: Budget) -> Iterator[tuple[str, ...]]:
    """Every legal order of the actions that are left, those with fewest passes first."""
    left, repeats = table.rules.number(PER_ROUND) - len(table.done), table.rules.number(REPEATS)
    for taken in reversed(range(max(left, 0) + 1)):
        for names in product(NAMES, repeat=taken) if taken <= repeats * len(NAMES) else ():
            if budget.spent:
                raise TooMany
            if all(table.done.count(name) + names.count(name) <= repeats for name in names):
                yield (*names, *[PASS] * (left - taken))


def notepad_piles(rules: Rules) -> list[str]:
    return [PATIENTS.name, *map(pile_name, rows(rules))]


class _Unsure(Exception):
    def __init__(self, slot: Space) -> None:
        self.slot = slot


class _SurveyAtStage(Survey):
    """The clinic as a deed sees it after some Build actions: only its rooms can be listed."""

    def __init__(self, rooms: Slots, stage: int, needed: Needed) -> None:
        self.rules, self._rooms, self._stage, self._needed = rooms.builds.rules, rooms, stage, needed

    def __getattr__(self, name: str) -> object:
        if self._stage or self._rooms.builds.free:
            raise Opaque
        return getattr(self._rooms.builds.survey, name)

    def remember(self, key: Hashable, work: Callable[[], T]) -> T:
        return cast(T, {Space(0, 0): ANY}) if key == "spots" else work()

    def working(self, family: str) -> list[Room]:
        builds = self._rooms.builds
        found = builds.survey.working(family)
        rooms = [room for room in self._rooms.all.values() if room.variant.kind.family == family]
        kinds = {room.variant.kind for room in rooms}
        if not (self._stage or builds.free):
            return found
        if any(kind.needs != Needs() for kind in kinds):
            raise Opaque
        most = len(found) + sum(builds.free[kind.name] for kind in kinds) + builds.rules.number(ONE_A_ROUND)
        for room in (room for room in rooms if not room.today):
            if (room.slot, self._stage, True) in self._needed:
                found.append(Room(room.slot, room.variant.kind, (), True, room.variant.service))
            elif (room.slot, self._stage, False) not in self._needed and not (
                len(found) >= most and all(kind.once_a_round for kind in kinds)
            ):
                raise _Unsure(room.slot)
        return found


class _NoChoice(Chooser):
    def choose(self, table: Table, choice: Choice) -> Answers:
        raise Opaque

    def pick(self, table: Table, options: Sequence[Decision]) -> Decision:
        raise Opaque


class _Forecourt(Table):
    at_stage: Survey
    gates: int

    @property
    def survey(self) -> Survey:
        return self.at_stage

    def scene(
        self,
        person: Person | None = None,
        place: Place | None = None,
        given: dict[Fact[Any], object] | None = None,
    ) -> Scene:
        return super().scene(person, place, {GATES: self.gates, **(given or {})})


def _start(opening: Opening) -> Schedule:
    table = _Forecourt.__new__(_Forecourt)
    unlisted = Counter(opening.table.cars) - Counter(opening.listed)
    vars(table).update(vars(opening.table.copy()), cars=tuple(unlisted.elements()))
    return Schedule(opening, table)


Step = tuple[Table, tuple[Decision, ...], Needed]


class Schedules:
    def __init__(
        self,
        openings: Sequence[Opening],
        rooms: Slots,
        gates: list[int],
        count_builds: bool,
        budget: Budget,
        most_deeds: float = inf,
    ) -> None:
        """`gates` is the most that there could be by each stage. Build actions may count for themselves.

        Raises `TooMany` if time or memory runs out. A limit on the deeds in one action shortens the list.
        """
        self._budget, self._most_deeds, self._listed = budget, most_deeds, 0
        self.rooms, self.gates, self.whole = rooms, gates, True
        opening = rooms.builds.table
        own = {ADMIT, *SHIFTS.values()}
        self._deeds = [deed for deed in opening.rules.all(Deed) if deed.kinds or deed.form not in own]
        self._ends: dict[Hashable, list[Step]] = {}
        self._after = cache(self._schedules)
        self._starts, self._count_builds = [_start(opening) for opening in openings], count_builds
        schedules = [schedule for names in open_actions(opening, budget) for schedule in self._after(names)]
        self.fired: list[Trigger] = []  # those before Move that need no unknowns
        for trigger in opening.rules.triggers(Moment.BEFORE_MOVE):
            try:
                schedules = [self._fired(schedule, trigger) for schedule in schedules]
            except (Opaque, _Unsure):
                break
            self.fired.append(trigger)
        best: dict[Hashable, list[Schedule]] = {}
        for schedule in schedules:
            self._count(0)
            rivals = best.setdefault(schedule.effect, [])
            if not any(rival.covers(schedule) for rival in rivals):
                rivals[:] = [*(rival for rival in rivals if not schedule.covers(rival)), schedule]
        self.schedules = [schedule for rivals in best.values() for schedule in rivals]

    def _count(self, listed: int) -> None:
        self._listed += listed
        if self._listed > _MOST_LISTED or self._budget.spent:
            raise TooMany

    def _fired(self, schedule: Schedule, trigger: Trigger) -> Schedule:
        """Raises `Opaque` if the trigger asks for a choice, or looks at pre-admissions or the clinic."""
        self._count(0)
        table = cast(_Forecourt, schedule.table.copy(_NoChoice()))
        table.step, table.done = "move", (*schedule.opening.table.done, *schedule.actions)
        table.at_stage, table.clinic = _SurveyAtStage(self.rooms, 1, frozenset()), cast(Clinic, Hidden())
        waiting = table.people.get(PRE_ADMISSIONS, {})
        table.people[PRE_ADMISSIONS] = cast(Any, Hidden())
        trigger.run(table)
        table.people[PRE_ADMISSIONS] = waiting
        return replace(schedule, table=table)

    def _schedules(self, names: tuple[str, ...]) -> list[Schedule]:
        if not names:
            return self._starts
        return [
            Schedule(
                before.opening,
                table,
                names,
                (*before.deeds, deeds),
                (*before.points, len(table.action.used) if table.action and names[-1] == "admit" else 0),
                (*before.spots, sum(len(car.spots) for car in table.cars)),
                before.needed | needed,
            )
            for before in self._after(names[:-1])
            for table, deeds, needed in self._action(before, names[-1])
        ]

    def _action(self, before: Schedule, name: str) -> list[Step]:
        """Every different end of one action."""
        stage = min(before.stage(len(before.actions)), self.rooms.builds.actions)
        if (key := (before.effect, name, stage)) not in self._ends:
            table = before.table.copy()
            table.action = Action(name)
            table.record("build actions", int(name == "build" and self._count_builds))
            ends: list[Step] = [(table, (), frozenset())]
            seen: set[Hashable] = set()
            for now, path, needed in ends if name in ("hire", "admit") else ():
                for after, decision, more in (
                    self._next(now, name, stage, needed) if len(path) < self._most_deeds else ()
                ):
                    self._count(0)
                    assert after.action is not None
                    if (
                        mark := (state(after), frozenset(Counter(after.action.used).items()), more)
                    ) not in seen:
                        self._count(1)
                        seen.add(mark)
                        ends.append((after, (*path, decision), more))
            self._ends[key] = ends
        self._count(len(self._ends[key]) // 4 + 1)
        return self._ends[key]

    def _next(
        self, table: Table, name: str, stage: int, needed: Needed
    ) -> Iterator[tuple[Table, Decision, Needed]]:
        def taken(decision: Decision, trial: Table) -> Table:
            act(trial, decision)
            return trial

        for deed in (deed for deed in self._deeds if deed.action == name):
            for options, listed in self._tried(table, stage, needed, lambda t: list(deed.options(t))):  # noqa: B023
                for decision in options:
                    for after, more in self._tried(table, stage, listed, partial(taken, decision)):
                        if any(after.piles.get(p) != table.piles.get(p) for p in notepad_piles(table.rules)):
                            self.whole = False
                        else:
                            yield after, decision, more

    def _tried(
        self, table: Table, stage: int, needed: Needed, run: Callable[[Table], T]
    ) -> Iterator[tuple[T, Needed]]:
        """Runs a rule under each answer to whatever it asks about new rooms."""
        trial = cast(_Forecourt, table.copy())
        trial.at_stage, trial.gates = _SurveyAtStage(self.rooms, stage, needed), self.gates[stage]
        try:
            result = run(trial)
        except _Unsure as unsure:
            for stands in (False, True):
                yield from self._tried(table, stage, needed | {(unsure.slot, stage, stands)}, run)
        except Opaque:
            self.whole = False
        except Illegal:
            return
        else:
            yield result, needed
