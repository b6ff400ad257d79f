"""The best play from inside an action. What has been done in it stands."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import islice

from clinic_solver.model.base.actions import ACTION, PER_ROUND, allowed, candidates, close_action
from clinic_solver.model.base.parking import A_CAR_EACH
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.model.referee.record import SOLO
from clinic_solver.model.referee.state import State
from clinic_solver.model.referee.table import Table
from clinic_solver.model.text.sentences import sentence
from clinic_solver.solvers.actions.benders import ActionSearch
from clinic_solver.solvers.actions.master import Question
from clinic_solver.solvers.actions.openings import state as likeness
from clinic_solver.solvers.actions.proposals import NOTHING
from clinic_solver.solvers.game.advice.continuing import Continuation
from clinic_solver.solvers.game.advice.situation import Play, beyond
from clinic_solver.solvers.game.best import timed
from clinic_solver.solvers.game.problem import Problem, problem_for
from clinic_solver.solvers.round.best import unmet

from ..answers import searched
from ..model.budget import Budget
from ..model.errors import Illegal
from ..results import Result
from ..scenarios.scenario import Scenario
from ..solvers.plan import Plan, gains, judged
from .plans import followable

DEFAULT_SECONDS = 60
_FEW_ENDINGS = 40  # with more, or with actions to come, time may run out: the planner goes first
_FOR_A_FIRST_PLAN = (0.2, 2)  # of the time, and seconds at most
_NOT_FOUND = "No play was found in the time, and none was ruled out. A longer --time-limit may settle it."


def _endings(table: Table) -> Iterator[tuple[Play, Table]]:
    """Every way to finish the open action, but for where its cars park, the shortest first."""
    todo: list[tuple[Play, Table]] = [((), table)]
    seen: set[Hashable] = set()
    for play, before in todo:
        yield play, before
        for deed in candidates(before):
            if deed.form is not ACTION and (after := allowed(before, deed)):
                assert after.action is not None
                room = (
                    deed.thing and after.rules.tiles[deed.thing].earns_supply
                )  # which earns a further build
                mark = likeness(after), after.clinic, tuple(sorted(after.action.used)), room and deed
                if mark not in seen:
                    seen.add(mark)
                    after.cars = table.cars
                    todo.append(((*play, deed), after))


def _made(state: State) -> Play:
    return tuple(taken.decision for taken in state.run.readers[SOLO].taken)


def _settled(rules: Rules, state: State, problem: Problem, best: Outcome | None, budget: Budget) -> Plan:
    """Solves the rest of the round exactly after each ending, for as long as there is time."""
    question, proved = Question(problem.require, problem.objectives), True
    for ending, open_table in _endings(state.run.table.copy()):
        if budget.spent:
            proved = False
            break
        close_action(table := open_table.copy())
        floor = gains(best, problem.objectives) if best else NOTHING
        try:
            search = ActionSearch(rules, table.position(), question, table.tally, floor)
        except Illegal as fault:
            proved &= fault.rule is A_CAR_EACH  # more have come than can park
            continue
        found = search.next(budget.share(0.5).quiet())
        proved &= found.status in ("optimal", "impossible")
        if found.play is not None:
            whole = (*_made(state), *ending, *found.play)
            outcome = judged(rules, state.run.starts[SOLO], whole, problem.require)
            if outcome and gains(outcome, problem.objectives) == found.gains:
                best = outcome
            else:  # the new cars are in the way after all
                proved = False
    if best is None:
        reasons = unmet([str(condition) for condition in problem.require])
        return Plan("impossible", reasons=reasons) if proved else Plan("unknown", notes=(_NOT_FOUND,))
    bound = problem.objectives[0].sign * gains(best, problem.objectives)[0]
    return Plan("optimal", best, bound) if proved else Plan("feasible", best)


def from_open_action(scenario: Scenario, state: State, budget: Budget) -> Result:
    """`state` is the seat's game alone, and `scenario` starts where that does."""
    rules, now, table = scenario.rules(), scenario.position.round, state.run.table.copy()
    problem = Problem(
        scenario.require, tuple(scenario.objectives or BEST_SCORE), max(scenario.until or 0, now)
    )
    if not (one_round := problem.until == now):
        problem = problem_for(rules, problem.require, problem.objectives, problem.until)
    problem.rank(Quantities(table))  # a misspelt name is refused before any search
    budget = timed(budget, DEFAULT_SECONDS)
    best, last_action = None, len(table.done) == rules.number(PER_ROUND)
    if not (one_round and last_action) or next(islice(_endings(table), _FEW_ENDINGS, None), None):
        share = budget.share(_FOR_A_FIRST_PLAN[0], seconds=_FOR_A_FIRST_PLAN[1]) if one_round else budget
        first = Continuation(state, problem, budget.seed).finished(share, any_will_do=False)
        best = judged(rules, first.start, first.play, problem.require, problem.until)
    if one_round:
        plan = _settled(rules, state, problem, best, budget)
    else:
        plan = Plan("feasible", best) if best else Plan("unknown", notes=(_NOT_FOUND,))
    result = (searched if one_round else followable)(scenario, rules, plan)
    rest = beyond(plan.outcome.play if plan.outcome else (), _made(state))
    return replace(result, play=tuple(map(sentence, rest)))
