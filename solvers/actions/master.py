"""The master problem: a round from its actions on, as a relaxation that no legal play beats."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import cast

from clinic_solver.model.base.accounts import spend_time
from clinic_solver.model.base.build import BUILD
from clinic_solver.model.base.notepad import DRAWS, rows
from clinic_solver.model.base.setup import FIRST_MODULES
from clinic_solver.model.base.trips import ONCE
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.procedures import Deed, Moment, Trigger
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.coverage import Coverage, Loosened, named, outside_pages
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.scenes import Uncovered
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
    weighted,
    within,
)
from clinic_solver.model.referee.playing import play_round
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import Clinic
from clinic_solver.model.symbolic import probes
from clinic_solver.model.symbolic.formula import keep_to
from clinic_solver.model.text.words import counted
from clinic_solver.solvers.cpsat.loading import Loader
from clinic_solver.solvers.cpsat.lowering import Lowering
from clinic_solver.solvers.round.detours import LONGEST_DETOUR, rewards_time
from clinic_solver.solvers.round.model import Unknowns

from .admissions import Admissions
from .arrivals import Arrivals, gates, queue_points
from .distances import Distances
from .master_table import Differs, MasterTable, Piles
from .objective import ClinicScore
from .opaque import Fork, TooMany
from .openings import Opening
from .quantities import MasterQuantities
from .schedules import Schedule, Schedules, notepad_piles
from .slot_survey import SlotSurvey, Untold, slots_for
from .subtotals import Subtotals
from .variables import Builds

_MOST_CASES = 200
_FEW_ROWS = 2  # a notepad this small can nearly always be searched in full


@dataclass(frozen=True)
class Question:
    require: Sequence[Expression]
    objectives: Sequence[Objective]

    @property
    def asked(self) -> list[Expression]:
        return [*self.require, *(objective.expression for objective in self.objectives)]

    def reads(self, *names: str) -> bool:
        return any(name in expression.names for expression in self.asked for name in (*names, "goal_met"))


def _pile(name: str, schedule: Schedule) -> Hashable:
    return schedule.table.piles.get(name, ())


class MasterCases:
    """All that the cases of some like openings share. `gaps` says what the relaxation could not take in."""

    def __init__(self, openings: Sequence[Opening], question: Question, budget: Budget) -> None:
        opening = openings[0]
        self.opening, self.question, self.budget = opening, question, budget
        self.gaps: list[str] = [] if opening.whole else ["what set-up does to the tiles that are placed"]
        self.rooms = slots_for(lambda: Builds(opening, budget))
        self.builds = builds = self.rooms.builds
        self.distances, self.clinic_score = Distances(builds), ClinicScore(SlotSurvey(self.rooms))
        most = [int(high(count)) for count in gates(builds)]
        listed = self._schedules(openings, most)
        self.schedules, self.fired = listed.schedules, listed.fired
        self.admissions = self._admissions([known(queue_points(builds, count)) for count in most])
        if not listed.whole or any(known(s.table.accounts["money"]) > builds.money for s in self.schedules):
            self.gaps.append("a hire or admission that depends on the builds")
        rules = builds.rules
        unknown = [t.rule for t in rules.triggers(Moment.AFTER_ACTION) if t.rule is not DRAWS]
        unknown += [
            deed.form.rule for deed in rules.all(Deed) if builds.actions and self._may_be_offered(deed)
        ]
        skipped = [Moment.BUILT, *([Moment.PLACED, Moment.ROUND_START] if opening.free else ())]
        unknown += [t.rule for t in rules.all(Trigger) if t.moment in skipped and probes.outside(t.run)]
        self.gaps += [*(f"the rule {rule.id}" for rule in unknown), *probes.gaps(rules)]

    def _schedules(self, openings: Sequence[Opening], gates: list[int]) -> Schedules:
        """All of them if they can be listed, or else those that do little in each action."""
        listing = partial(Schedules, openings, self.rooms, gates, self.question.reads("build_actions"))
        with suppress(TooMany):
            return listing(self.budget.share(0.5))
        self.gaps.append("most ways to hire, which are too many to list")
        with suppress(TooMany):
            return listing(self.budget.share(0.4), most_deeds=1)
        return listing(self.budget, most_deeds=0)

    def _may_be_offered(self, deed: Deed) -> bool:
        """Whether the Build action could hold something other than builds, however the clinic is fitted."""
        if deed.action != "build" or deed.form is BUILD:
            return False
        if probes.outside(deed.options):
            return True
        table = self.opening.table.copy()
        for kind, spot, _ in self.builds.so_far:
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
        found = listed(0, self.budget)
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
            except (Uncovered, Untold):
                self.gaps.append("a rule that looks at the whole clinic")
            except Illegal:
                continue
        if todo:
            self.gaps.append("some cases, which are too many")


class Master:
    def __init__(self, shared: MasterCases, schedules: Sequence[Schedule], answers: tuple[bool, ...]) -> None:
        self.shared, self.builds = shared, shared.builds
        self.arrivals = Arrivals(shared.opening, shared.rooms, schedules, shared.admissions)
        self.slot_survey = SlotSurvey(shared.rooms, answers)
        self.table = table = self._after_actions(schedules)
        question = shared.question
        if rewards_time(shared.opening.table, question.require, question.objectives):
            spend_time(table, table.formula.number(0, LONGEST_DETOUR), ONCE, "")
        play_round(table)
        self.quantities = MasterQuantities(table)
        asked = named(table.rules, question.asked)
        coverage = Coverage(quantities=asked.quantities, functions=asked.functions)
        scope = Loosened(self.quantities, coverage, shared.opening.table)  # the subproblem settles the rest
        self.wanted = [condition.condition(scope) for condition in question.require]
        self.goals = [objective.gain(scope) for objective in question.objectives]
        self.loosened = bool(scope.gaps)
        self.gaps = [f"the rule {rule.id}" for rule in table.unseen]
        self.gaps += ["how admissions change the draws"] * any(self._guessed.values())
        stated = [test for test, _ in table.formula.constraints]
        for term in (*self.goals, *self.wanted, *table.constraints, *stated):
            keep_to(shared.budget)
            table.subtotals.straighten(term)
        self.goals = [table.formula.define(goal) for goal in self.goals]
        if question.reads("time", "score"):
            shared.distances.tie()
        self._lowering: Lowering | None = None

    def _after_actions(self, schedules: Sequence[Schedule]) -> MasterTable:
        """The table at Move, in terms of the schedule, the party and the builds."""
        shared, arrivals, first = self.shared, self.arrivals, schedules[0].table
        table = MasterTable.__new__(MasterTable)
        vars(table).update(
            vars(shared.opening.table.copy(Unknowns())), step="move", tracks=dict(first.tracks)
        )
        table.slot_survey, table.distances, table.clinic_score = (
            self.slot_survey,
            shared.distances,
            shared.clinic_score,
        )
        table.subtotals, table.fired = Subtotals(arrivals.formula), shared.fired
        table.formula, table.unseen, table.clinic = arrivals.formula, [], self.slot_survey.clinic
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
        savings = table.accounts["money"] - self.builds.cost
        table.accounts["money"] = table.formula.define(savings, min(self.builds.money, 0), self.builds.money)
        table.record("cost", within(self.builds.cost, 0, max(self.builds.money, 0)))
        table.people = {}
        for (place, person), n in arrivals.people().items():
            rooms = [room for room in shared.rooms.all.values() if room.today == place]
            for room in rooms:
                table.put(person, room.slot, n * room.exists)
            if not rooms:
                table.put(person, place, n)
        return table

    def lowered(self, budget: Budget | None = None) -> Lowering:
        """Made once, after every case has added to the formula that they share. Raises `OutOfTime`."""
        if self._lowering is None:
            loader = Loader(budget)
            for _, times in cast(Unknowns, self.table.chooser).variables():
                loader.lowering.variable(times)
            loader.load(self.builds.formula)
            loader.load(self.table.formula)
            loader.require([*self.table.constraints, *self.slot_survey.assumed, *self.wanted])
            self._lowering = loader.lowering
        return self._lowering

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
        builds, board = self.builds, self.builds.survey.board
        bare = (
            builds.survey.clinic == Clinic() and not self.shared.opening.listed and not builds.rules.game.card
        )
        placed = self.quantities.names_a_place or self.loosened or outside_pages(builds.rules)
        if not bare or placed or not builds.free[FIRST_MODULES[0]]:
            return True
        far = (s for s in board.spaces() if 2 * s.column >= board.columns or 2 * s.row >= board.rows)
        return total(builds.built(lambda kind: kind.name == FIRST_MODULES[0], space, 0) for space in far) <= 0

    def same_builds(self, value: Callable[[Num], int], staged: bool = False) -> Cond:
        """The condition that the same is built as in a solution and, if `staged`, in the same actions."""
        counts = [n for by in self.builds.so_far.values() for n in (by if staged else by[-1:])]
        counts += [by[0] for by in self.builds.so_far.values()]
        chosen = {n: value(n) for n in counts if not isinstance(n, int)}
        others = total(n for n, times in chosen.items() if not times)
        return all_of([others <= 0, *(equal(n, times) for n, times in chosen.items() if times)])

    @cached_property
    def fuss(self) -> Num:
        """How much a solution does, for choosing the plainest among equals."""
        deeds = weighted((flag, sum(map(len, s.deeds))) for s, flag in self.arrivals.schedules.items())
        points = total(flag * sum(ticket.points) for ticket, flag in self.arrivals.tickets.items())
        return self.builds.everywhere(bool) + deeds + points
