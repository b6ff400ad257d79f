"""Last touches to a plan: CP-SAT solves its rounds from Move, and steps that change nothing are dropped."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from clinic_solver.model.base.admit import SHIFTS
from clinic_solver.model.base.build import BUILD
from clinic_solver.model.base.parking import REMOVE
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import Counter, Site
from clinic_solver.model.errors import Illegal, ScenarioError
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.terms import Cond, equal, total
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome, play_round, play_step
from clinic_solver.model.referee.script import ROUND, Script, Taken
from clinic_solver.model.referee.table import Table

from ..problem import Problem

_BEFORE_MOVE = ("setup", "actions")


def _as_well_off(table: Table, other: Table) -> Iterator[Cond]:
    """The same people wherever they stand, and no less cash, so that the plan can go on unchanged."""
    yield table.accounts["money"] >= other.accounts["money"]
    yield equal(table.tally.get("cars gone", 0), other.tally.get("cars gone", 0))
    for person in dict.fromkeys(person for t in (table, other) for _, person, _ in t.everyone()):
        yield equal(*(total(n for _, who, n in t.everyone() if who == person) for t in (table, other)))
    for counter in table.rules.all(Counter):
        if not (counter.each_round or counter.on_boards):
            yield table[counter] >= other[counter]


def best_rest(
    start: Table, problem: Problem, budget: Budget, like: Table | None = None
) -> list[Decision] | None:
    """The best way through a round from Move. The last meets the conditions; another ends `like` a table."""
    from clinic_solver.solvers.cpsat.lowering import Lowering  # slow, and a short search ends without it
    from clinic_solver.solvers.cpsat.sprint import sprint
    from clinic_solver.solvers.round.model import Unknowns

    unknowns, lowering = Unknowns(), Lowering()
    table = start.copy(unknowns)
    play_round(table)
    quantities = Quantities(table)
    for _, times in unknowns.variables():
        lowering.variable(times)
    gains = [objective.gain(quantities) for objective in problem.objectives]
    if start.round == problem.until:
        due = [condition.condition(quantities) for condition in problem.require]
    else:
        due, gains = list(_as_well_off(table, like) if like else ()), [*gains[:1], -table.accounts["time"]]
    for rule in (*table.constraints, *due):
        lowering.require(rule)
    best = sprint(lowering, gains, budget.quiet())
    return unknowns.play(best.value) if best.found else None


def solved_from(outcome: Outcome, first: int, problem: Problem, budget: Budget) -> list[Decision] | None:
    """The same actions, with each round from `first` on solved exactly. None if that cannot be done."""
    table, play = Table(outcome.table.rules, outcome.start), list[Decision]()
    planned = table.copy()
    try:
        for number in range(outcome.start.round, outcome.last_round + 1):
            taken = [t for t in outcome.taken if t.round == number]
            early = [t.decision for t in taken if t.step in _BEFORE_MOVE]
            late = [t.decision for t in taken if t.step not in _BEFORE_MOVE]
            planned.chooser, table.chooser = Script(early + late, number), Script(early, number)
            play_round(planned)
            while table.step in _BEFORE_MOVE:
                play_step(table)
            if number >= first:
                if budget.spent or (solved := best_rest(table, problem, budget, planned)) is None:
                    return None
                late = solved + [d for d in late if d.form is REMOVE and number < outcome.last_round]
            table.chooser = Script(late, number)
            play_round(table)
            play += [ROUND(number=number), *early, *late]
    except (Illegal, ScenarioError):  # a question that CP-SAT cannot be asked is one of these too
        return None
    return play


def needless(outcome: Outcome) -> Iterator[Sequence[Taken]]:
    """Steps that the plan may do as well without, the likeliest first."""
    tiles, taken = outcome.table.rules.tiles, outcome.taken
    builds = [t for t in reversed(taken) if t.decision.form is BUILD]
    shifts = [t for t in reversed(taken) if t.decision.form in SHIFTS.values()]
    builds.sort(key=lambda t: tiles[str(t.decision.thing)].site is not Site.FITTING)
    stops = [t for t in builds if tiles[str(t.decision.thing)].linked]
    yield from [stops] * bool(stops)  # one goes nowhere, and two may go where nobody does
    running = [pair for pair in pairwise(reversed(taken)) if all(t in shifts for t in pair)]
    yield from running
    yield from ([step] for step in (*shifts, *builds))
    yield from (p for p in combinations(shifts, 2) if p[0].round == p[1].round and p not in running)
