"""The best play for the rest of a round, from Move on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from clinic_solver.model.base.move import Moves
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.coverage import gap_notes, outside_pages
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.terms import Cond, Num, equal, implies, not_, total, variable
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import Position
from clinic_solver.solvers.cpsat.running import Best, conflict, maximize
from clinic_solver.solvers.cpsat.sprint import sprint
from clinic_solver.solvers.plan import Plan, gains, judged, replay

from .detours import LONGEST_DETOUR, rewards_time, rises, with_detour
from .model import RoundModel

_DETOURS_TRIED = 12
_PLAYS_JUDGED = 20
DETOURS = "The question rewards spending time, and not every detour was tried."
ENDLESS = "A longer trip is always better here, so there is no best play and no bound. Put a limit on time."


@dataclass(frozen=True)
class Found:
    """A play that has not been replayed yet. `gains` and `bound` are turned so that more is better."""

    status: str
    play: tuple[Decision, ...] | None = None
    gains: tuple[int, ...] = ()
    bound: int | None = None
    notes: tuple[str, ...] = ()

    def plan(
        self, rules: Rules, start: Position, require: Sequence[Expression], objectives: Sequence[Objective]
    ) -> Plan:
        bound = None if self.bound is None else objectives[0].sign * self.bound
        if self.play is None:
            return Plan(self.status, bound=bound, notes=self.notes)
        outcome = replay(rules, start, self.play, require, objectives, self.gains)
        return Plan(self.status, outcome, bound, notes=self.notes)


class RoundSearch:
    """The plays from a table at Move or later, best first. Two plays differ in more than their order."""

    def __init__(
        self,
        table: Table,
        require: Sequence[Expression],
        objectives: Sequence[Objective],
    ) -> None:
        """Raises `Illegal` if no play at all is legal."""
        self.table, self.require, self.objectives = table, require, objectives
        dawdles = table.step == "move" and rewards_time(table, require, objectives)
        if table.step == "move" and not dawdles and outside_pages(table.rules):
            conditions = self._model(dawdles=True)  # an outside rule may reward time too
            dawdles = rises([*conditions, *self.goals, *self.model.table.constraints])
        for condition in self._model(dawdles):
            self.model.lowering.require(condition)
        model = self.model
        if dawdles:
            trips = Moves(table).trips
            walks = total(n for move, n in model.unknowns.variables() if move in trips and trips[move].route)
            model.lowering.require(implies(self.detour > 0, walks > 0))
        self._given: Best | None = None  # ruled out only if another play is asked for, which is rare
        self._untried: Found | None = None  # the best that a detour which we failed to find would give

    def _model(self, dawdles: bool) -> list[Cond]:
        """Builds the model and its goals, and gives the question's conditions in it."""
        table = self.table
        self.detour: Num = variable("time", 0, LONGEST_DETOUR) if dawdles else 0
        self.model = model = RoundModel(table.rules, table.position(), table.tally, self.detour)
        self.goals = [objective.gain(model.quantities) for objective in self.objectives]
        return [condition.condition(model.quantities) for condition in self.require]

    def next(self, budget: Budget) -> Found:
        """The best play that has not been given yet."""
        return self._next_judged(budget) if self.model.gaps else self._next(budget)

    def _next_judged(self, budget: Budget) -> Found:
        """The model has gaps, so it only proposes plays, and the referee says what each is worth."""
        notes = gap_notes("The model of a round", self.model.gaps)
        for _ in range(_PLAYS_JUDGED):
            if (play := self._next(budget).play) is None:
                break
            if outcome := judged(self.table.rules, self.table.position(), play, ()):
                for name, amount in self.table.tally.items():
                    outcome.table.record(name, amount)
                if all(condition.condition(outcome.quantities) for condition in self.require):
                    return Found("feasible", play, gains(outcome, self.objectives), notes=notes)
        return Found("unknown", notes=notes)

    def _next(self, budget: Budget) -> Found:
        if self._given:
            self.model.lowering.require(not_(self.model.spells(self._given.value)))
            self._given = None
        for attempt in range(_DETOURS_TRIED + 1):
            if attempt == _DETOURS_TRIED:
                self.model.lowering.require(equal(self.detour, 0))
            best = sprint(self.model.lowering, self.goals, budget)
            if not best.found:
                return self._qualified(Found(best.status, bound=best.bound))
            extra = best.value(self.detour)
            if (play := self._play(best, extra, budget)) is not None:
                self._given = best
                return self._qualified(Found(best.status, tuple(play), best.values, best.bound))
            spelt, endless = self.model.spells(best.value), extra > LONGEST_DETOUR // 2
            self._untried = self._untried or Found(
                best.status, None, best.values, None if endless else best.bound
            )
            self.model.lowering.require(
                equal(self.detour, 0) if endless else not_(spelt & equal(self.detour, extra))
            )
        raise AssertionError("a play without a detour can always be written")

    def _play(self, best: Best, extra: int, budget: Budget) -> list[Decision] | None:
        play = self.model.unknowns.play(best.value)
        return next(with_detour(self.table, play, extra, budget), None) if extra else play

    def _qualified(self, found: Found) -> Found:
        """No proof, if a detour that could not be written might have done better."""
        missed = self._untried
        if missed is None or (
            found.play is not None and missed.status == "optimal" and found.gains >= missed.gains
        ):
            return found
        status = "unknown" if found.play is None else "feasible"
        return replace(
            found, status=status, bound=missed.bound, notes=(ENDLESS if missed.bound is None else DETOURS,)
        )


def _reasons(rules: Rules, start: Position, require: Sequence[Expression], budget: Budget) -> tuple[str, ...]:
    model = RoundModel(
        rules, start, detour=variable("detour", 0, LONGEST_DETOUR) if start.step == "move" else 0
    )
    clash = conflict(model.lowering, {str(c): c.condition(model.quantities) for c in require}, budget)
    if clash or (require and maximize(model.lowering, [], budget).status != "impossible"):
        return unmet(clash or [str(condition) for condition in require])
    return ("no way of moving leaves every room within its capacity",)


def unmet(conditions: Sequence[str]) -> tuple[str, ...]:
    together = " together with the other conditions listed" if len(conditions) > 1 else ""
    return tuple(f"no legal play gives {condition}{together}" for condition in conditions)


def round_plans(
    rules: Rules,
    position: Position,
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    budget: Budget,
) -> Iterator[Plan]:
    """The plays, best first, and then one plan without a play: `impossible` if there are no more."""
    start = take_up(rules, position).position()
    try:
        search = RoundSearch(Table(rules, start), require, objectives)
    except Illegal as fault:
        yield Plan("impossible", reasons=(fault.reason,))
        return
    found = search.next(budget)
    if found.status == "impossible":
        yield Plan(found.status, reasons=_reasons(rules, start, require, budget))
        return
    while found.play is not None:
        yield found.plan(rules, start, require, objectives)
        found = search.next(budget)
    yield found.plan(rules, start, require, objectives)


def best_round(
    rules: Rules,
    position: Position,
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    budget: Budget,
) -> Plan:
    """Raises `Illegal` if the position is."""
    return next(round_plans(rules, position, require, objectives, budget))
