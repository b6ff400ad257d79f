"""One round from its actions on, as a CP-SAT relaxation: no legal play does better than it says."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from math import inf
from typing import cast

from clinic_solver.model.base.accounts import spend_time
from clinic_solver.model.base.build import BUILD
from clinic_solver.model.base.components import PRICE
from clinic_solver.model.base.notepad import DRAWS, rows
from clinic_solver.model.base.setup import FIRST_MODULES
from clinic_solver.model.base.trips import ONCE
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.procedures import Deed, Moment
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.terms import (
    Cond,
    Largest,
    Num,
    Within,
    all_of,
    equal,
    high,
    known,
    total,
    within,
)
from clinic_solver.model.referee.playing import play_round
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import Clinic
from clinic_solver.model.text.words import counted
from clinic_solver.solvers.cpsat.lowering import Lowering
from clinic_solver.solvers.round.detours import LONGEST_DETOUR, rewards_time
from clinic_solver.solvers.round.model import Unknowns

from .admissions import Admissions, TooMany
from .arrivals import Arrivals, gates, queue_points
from .distances import Distances
from .draft import Fork, Opaque
from .openings import Opening
from .plot import Plot
from .sketch import Sketch, Untold, sketched
from .sketch_table import Differs, Piles, SketchQuantities, SketchTable, buildings
from .staffing import Schedule, Staffing, notepad_piles, open_actions
from .subtotals import Subtotals

_MOST_CASES = 200
_FEW_ROWS = 2  # a notepad this small can nearly always be searched in full
_WORDS = re.compile(r"\w+")


@dataclass(frozen=True)
class Question:
    require: Sequence[Expression]
    objectives: Sequence[Objective]

    def reads(self, *names: str) -> bool:
        asked = [*self.require, *(objective.expression for objective in self.objectives)]
        return any(name in expression.names for expression in asked for name in (*names, "goal_met"))


def _pile(name: str, schedule: Schedule) -> Hashable:
    return schedule.table.piles.get(name, ())


class Prospects:
    """All that the cases of some like openings share. `gaps` says what the relaxation could not take in."""

    def __init__(self, openings: Sequence[Opening], question: Question, budget: Budget) -> None:
        opening = openings[0]
        self.opening, self.question, self.budget = opening, question, budget
        self.gaps: list[str] = [] if opening.whole else ["set-up changes the tiles that are placed"]
        builds = max(names.count("build") for names in open_actions(opening.table))
        self.rooms = sketched(lambda: Plot(opening, builds))
        self.plot = plot = self.rooms.plot
        self.distances = Distances(plot)
        self.buildings = buildings(Sketch(self.rooms))
        most = [int(high(count)) for count in gates(plot)]
        staffing = Staffing(openings, self.rooms, most, question.reads("build_actions"))
        self.schedules, self.fired = staffing.schedules, staffing.fired
        self.admissions = self._admissions([known(queue_points(plot, count)) for count in most])
        if not staffing.whole or any(known(s.table.accounts["money"]) > plot.money for s in self.schedules):
            self.gaps.append("a hire or admission depends on the builds")
        rules = plot.rules
        unknown = [t.rule for t in rules.triggers(Moment.AFTER_ACTION) if t.rule is not DRAWS]
        unknown += [modifier.rule for modifier in rules.modifiers(PRICE)]
        unknown += [deed.form.rule for deed in rules.all(Deed) if builds and self._may_be_offered(deed)]
        self.gaps += [f"rule {rule.id}" for rule in unknown]

    def _may_be_offered(self, deed: Deed) -> bool:
        """Whether the Build action could hold something other than builds, however the clinic is fitted."""
        if deed.action != "build" or deed.form is BUILD:
            return False
        table = self.opening.table.copy()
        for kind, spot in self.plot.so_far:
            if kind.site is Site.FITTING and isinstance(spot, Space) and spot in table.clinic.tiles:
                table.clinic = table.clinic.with_tile(spot, table.clinic.tiles[spot].plus(kind.name))
        return any(True for _ in deed.options(table))

    def _admissions(self, points: list[int]) -> Admissions:
        plans: dict[tuple[int, ...], tuple[int, ...]] = {}
        for schedule in (schedule for schedule in self.schedules if schedule.admits):
            left = [points[schedule.stage(at)] - schedule.points[at] for at in schedule.admits]
            plans[schedule.admits] = tuple(map(max, left, plans.get(schedule.admits, left)))
        table, most = self.opening.table, max(points)

        def listed(cap: int, budget: Budget) -> Admissions:
            return Admissions(
                table, {plan: tuple(min(n, cap) for n in ns) for plan, ns in plans.items()}, budget
            )

        if len(rows(table.rules)) <= _FEW_ROWS:
            with suppress(TooMany):
                return listed(most, self.budget.share(0.6))
        found = listed(0, Budget())
        for cap in range(1, most + 1):  # each point multiplies the work, so the early rounds cost little
            try:
                found = listed(cap, self.budget.share(0.4))
            except TooMany:
                self.gaps.append(f"spending more than {counted(cap - 1, 'queue point')} in one Admit")
                break
        return found

    def _split(
        self, schedules: Sequence[Schedule], read: Callable[[Schedule], Hashable]
    ) -> list[list[Schedule]]:
        groups: dict[Hashable, list[Schedule]] = {}
        for schedule in schedules:
            groups.setdefault(read(schedule), []).append(schedule)
        return list(groups.values())

    def cases(self) -> Iterator[Master]:
        """Models that between them cover every play. A rule that cannot leave something open splits one."""
        groups = self._split(self.schedules, lambda schedule: frozenset(schedule.table.tracks.items()))
        todo: list[tuple[list[Schedule], tuple[bool, ...]]] = [(group, ()) for group in groups]
        for _ in range(_MOST_CASES):
            if not todo or self.budget.spent:
                break
            schedules, answers = todo.pop()
            try:
                yield Master(self, schedules, answers)
            except Fork:
                todo += [(schedules, (*answers, answer)) for answer in (True, False)]
            except Differs as differs:
                parts = self._split(schedules, partial(_pile, differs.pile))
                todo += [(part, answers) for part in parts]
            except (Opaque, Untold):
                self.gaps.append("the question reads what the model cannot show")
            except Illegal:
                continue
        if todo:
            self.gaps.append("there are too many cases")


class Master:
    def __init__(self, shared: Prospects, schedules: Sequence[Schedule], answers: tuple[bool, ...]) -> None:
        self.shared, self.plot = shared, shared.plot
        self.arrivals = Arrivals(shared.opening, shared.rooms, schedules, shared.admissions)
        self.sketch = Sketch(shared.rooms, answers)
        self.table = table = self._after_actions(schedules)
        question = shared.question
        if rewards_time(shared.opening.table, question.require, question.objectives):
            spend_time(table, table.draft.number(0, LONGEST_DETOUR), ONCE, "")
        play_round(table)
        self.quantities = SketchQuantities(table)
        self.wanted = [condition.condition(self.quantities) for condition in question.require]
        self.goals = [objective.gain(self.quantities) for objective in question.objectives]
        self.gaps = [f"rule {rule.id}" for rule in table.unseen]
        self.gaps += ["how admissions change the draws"] * any(self._guessed.values())
        for term in (*self.goals, *self.wanted, *table.constraints, *table.draft.constraints):
            table.subtotals.straighten(term)
        self.goals = [table.draft.define(goal, -inf, inf) for goal in self.goals]
        if question.reads("time", "score"):
            shared.distances.tie()

    def _after_actions(self, schedules: Sequence[Schedule]) -> SketchTable:
        """The table at Move, in terms of the schedule, the party and the builds."""
        shared, arrivals, first = self.shared, self.arrivals, schedules[0].table
        table = SketchTable.__new__(SketchTable)
        vars(table).update(
            vars(shared.opening.table.copy(Unknowns())), step="move", tracks=dict(first.tracks)
        )
        table.sketch, table.distances, table.buildings = self.sketch, shared.distances, shared.buildings
        table.subtotals, table.fired = Subtotals(arrivals.draft), shared.fired
        table.draft, table.unseen, table.clinic = arrivals.draft, [], self.sketch.clinic
        unsettled = {
            n for s in schedules for n, pile in s.table.piles.items() if pile != first.piles.get(n, ())
        }
        idle = shared.opening.table.copy()
        for _ in schedules[0].actions:
            idle.fire(Moment.AFTER_ACTION)
        drawn = {name: idle.piles.get(name, ()) for name in notepad_piles(table.rules)}
        self._guessed = dict.fromkeys(drawn if any(schedule.admits for schedule in schedules) else (), False)
        table.piles = Piles({**first.piles, **drawn}, unsettled, self._guessed)
        table.accounts = arrivals.numbers(lambda after: after.accounts)
        table.counters = arrivals.numbers(lambda after: after.counters)
        table.tally = arrivals.numbers(lambda after: after.tally)
        savings = table.accounts["money"] - self.plot.cost
        table.accounts["money"] = table.draft.define(savings, min(self.plot.money, 0), self.plot.money)
        table.record("cost", within(self.plot.cost, 0, max(self.plot.money, 0)))
        table.people = {}
        for (place, person), n in arrivals.people().items():
            rooms = [room for room in shared.rooms.all.values() if room.today == place]
            for room in rooms:
                table.put(person, room.slot, n * room.exists)
            if not rooms:
                table.put(person, place, n)
        return table

    @cached_property
    def lowering(self) -> Lowering:
        lowering = Lowering()
        for _, times in cast(Unknowns, self.table.chooser).variables():
            lowering.variable(times)
        parts = (
            self.plot.draft.constraints,
            self.table.draft.constraints,
            self.table.constraints,
            self.sketch.assumed,
            self.wanted,
        )
        for constraints in parts:
            for constraint in constraints:
                lowering.require(constraint)
        return lowering

    def regimes(self) -> list[Cond]:
        """Income covers the expenses, or it does not. In either case alone, what is left is linear."""
        left = self.table.purse
        while isinstance(left, Within):
            left = left.inner
        if not isinstance(left, Largest):
            return [True]
        return [
            equal(left, left.left) & (left.left >= left.right),
            equal(left, left.right) & (left.left < left.right),
        ]

    def unmirrored(self) -> Cond:
        """On a bare board each play has mirror images. This holds for one of them at least."""
        plot, board = self.plot, self.plot.survey.board
        bare = plot.survey.clinic == Clinic() and not self.shared.opening.listed and not plot.rules.game.card
        asked = [*self.shared.question.require, *(aim.expression for aim in self.shared.question.objectives)]
        if (
            not bare
            or not plot.free[FIRST_MODULES[0]]
            or any("at" in _WORDS.findall(e.text.lower()) for e in asked)
        ):
            return True
        far = (s for s in board.spaces() if 2 * s.column >= board.columns or 2 * s.row >= board.rows)
        return total(plot.built(lambda kind: kind.name == FIRST_MODULES[0], space, 0) for space in far) <= 0

    def same_builds(self, value: Callable[[Num], int], staged: bool = False) -> Cond:
        """The condition that the same is built as in a solution and, if `staged`, in the same actions."""
        counts = [n for by in self.plot.so_far.values() for n in (by if staged else by[-1:])]
        counts += [by[0] for by in self.plot.so_far.values()]
        chosen = {n: value(n) for n in counts if not isinstance(n, int)}
        others = total(n for n, times in chosen.items() if not times)
        return all_of([others <= 0, *(equal(n, times) for n, times in chosen.items() if times)])

    @cached_property
    def fuss(self) -> Num:
        """How much a solution does, for choosing the plainest among equals."""
        deeds = self.arrivals.by_schedule(lambda schedule: sum(map(len, schedule.deeds)))
        points = total(flag * sum(ticket.points) for ticket, flag in self.arrivals.tickets.items())
        return self.plot.everywhere(bool) + deeds + points
