"""The best play over several rounds: the plan search in this thread, and the proofs in another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from time import monotonic

from clinic_solver.model.base.parking import STREETS
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Disagreement
from clinic_solver.model.expressions.coverage import outside_pages
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.referee.playing import Outcome, take_up
from clinic_solver.model.state.position import Position

from ..plan import Plan, replay
from .bound.dual_bound import BoundSearch, DualBound
from .problem import Problem, problem_for
from .search.planner import Planner

DEFAULT_SECONDS = 20
_FOR_THE_REPORT = 0.25  # seconds
_FOR_PROOFS = 0.93  # of a long search; the last of it goes to solving the best plan's rounds exactly
_FOR_AN_OPEN_BOUND = 0.25  # of the search, for a bound that never closes
_REPLAYS_AT_THE_END = 5  # what stopping, replaying and reporting cost, in plays of one game
_WRONG_EFFECT = "No bound is given: this plan gains more than an outside expansion's Effect declares."
_NOT_FOUND = "No plan was found in the time, and none was ruled out. A longer --time-limit may settle it."


def timed(budget: Budget, default: float = DEFAULT_SECONDS, reserve: float = _FOR_THE_REPORT) -> Budget:
    """This search cannot close, so it always has a limit. A little is kept for the replay and the report."""
    seconds = default if budget.seconds is None else budget.left()
    return budget.share(seconds=max(seconds - reserve - seconds / 100, 0))


def _settled(planner: Planner, dual: DualBound) -> bool:
    return bool(dual.reasons) or (planner.rank is not None and planner.rank == (0, *(dual.best or [None])))


def _side_by_side(planner: Planner, bounding: BoundSearch, budget: Budget) -> None:
    """CP-SAT works outside Python's lock, so each has a core. Either may end the search for both."""
    bounding.load(budget)
    planning, proving = budget.share(), budget.share(_FOR_PROOFS if budget.left() > 10 else 1)
    patience = budget.share(_FOR_AN_OPEN_BOUND if bounding.never_closes else 1)

    def settled() -> bool:
        if planner.found and patience.left() <= 0:
            proving.cancel()  # two cores are often one with two threads, and the plan can use it all
        return _settled(planner, bounding.found)

    with ThreadPoolExecutor(1) as pool:
        proof: Future[DualBound] = pool.submit(bounding.tighten, proving)
        try:
            planner.search(planning, settled)
            with suppress(KeyboardInterrupt):
                if not planner.found:
                    proof.exception()
        finally:
            proving.cancel()
    proof.result()


def _plan(rules: Rules, problem: Problem, planner: Planner, dual: DualBound) -> Plan:
    if not planner.found or planner.rank is None or planner.best is None:
        status = "impossible" if dual.reasons else "unknown"
        notes = dual.notes if dual.reasons else (*dual.notes, _NOT_FOUND)
        return Plan(status, None, dual.bound, dual.reasons, notes)
    best, gains = planner.best, planner.rank[1:]
    outcome = replay(rules, best.start, best.play, problem.require, problem.objectives, gains, problem.until)
    if dual.reasons or (dual.bound is not None and gains[0] > problem.objectives[0].sign * dual.bound):
        if outside_pages(rules):
            return Plan("feasible", outcome, notes=(_WRONG_EFFECT,))
        raise Disagreement("the referee accepts a plan that the bound rules out")
    status = "optimal" if _settled(planner, dual) else "feasible"
    if unlisted := list((Counter(best.start.cars) - Counter(planner.position.cars)).elements()):
        rules.cite(STREETS)
        outcome.table.note(f"Cars not listed were parked at {', '.join(map(str, unlisted))}.")
    return Plan(status, outcome, dual.bound, notes=dual.notes)


def best_game(
    rules: Rules,
    position: Position,
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    until: int,
    budget: Budget,
    known: Outcome | None = None,
) -> Plan:
    """The best plan found to the end of round `until`, with a bound. Raises `Illegal` if the position is.

    It is no worse than a plan that is already `known`.
    """
    budget, problem = timed(budget, reserve=0), problem_for(rules, require, objectives, until)
    problem.rank(Quantities(take_up(rules, position)))  # a misspelt name is refused before any search
    own = rules_for(rules.game)  # what the search looks up is no assumption of the answer
    planner = Planner(own, position, problem, budget.seed)
    began = monotonic()
    planner.offer(position, (), budget)
    if not budget.repeatable:  # on a busy machine, everything that is still to come is slower too
        slowness = min(_REPLAYS_AT_THE_END * (monotonic() - began), budget.left() / 8)
        budget = timed(budget, reserve=_FOR_THE_REPORT + slowness)
    if known:
        planner.offer(known.start, known.play, budget)
    bounding = BoundSearch(rules_for(rules.game), position, require, objectives, until, budget)
    try:
        if budget.repeatable:
            bounding.tighten(budget.share(0.3))
            planner.search(budget, lambda: _settled(planner, bounding.found))
        elif not bounding.found.reasons:
            _side_by_side(planner, bounding, budget)
    except KeyboardInterrupt:
        budget.interrupt()
    if bounding.found.reasons or _settled(planner, bounding.found):
        rules.used.update(bounding.rules.used)  # the proof rests on them
    return _plan(rules, problem, planner, bounding.found)
