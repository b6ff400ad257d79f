"""The rest of a last round in which a piece may be drawn: CP-SAT solves it on each deal."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress

from clinic_solver.model.budget import Budget
from clinic_solver.model.referee.script import Taken

from ...round.deals import first_decisions, gains_after
from ..problem import Problem
from .adviser import SHOWN, Appraisal
from .situation import Play, Situation
from .trials import Trial, standing

_FOR_PROPOSALS = 0.4  # of the time
_FOR_A_ROUND = 0.6  # seconds


def _a_moment(budget: Budget, deals: int) -> Budget:
    """An exact search that is given no time finds nothing, and its deal would count as lost."""
    seconds = max(budget.left() / deals, _FOR_A_ROUND)
    return (Budget(seconds, 1, budget.seed, budget.repeatable) if budget.left() < seconds else budget).share(
        seconds=seconds
    )


def solved_on_deals(situation: Situation, problem: Problem, deals: int, budget: Budget) -> list[Appraisal]:
    """The commonest ways in which the deals' best plays begin, each then tried on every deal. Best first."""
    question, early = (problem.require, problem.objectives), budget.share(_FOR_PROPOSALS)
    proposed: Counter[Play] = Counter()
    for deal in range(deals):
        first = first_decisions(situation.deal(deal), *question, _a_moment(early, deals - deal).quiet())
        proposed.update([] if first is None else [tuple(first)])
        if (early if proposed else budget).spent:
            break
    results: dict[Play, list[Trial]] = {play: [] for play, _ in proposed.most_common(SHOWN)}
    with suppress(KeyboardInterrupt):
        for deal in range(deals if results else 0):
            budget.report(f"deal {deal + 1} of {deals}")
            moment = _a_moment(budget, deals - deal).quiet()
            row = list(gains_after(situation.deal(deal), list(results), *question, moment))
            if budget.stopped:
                break
            for trials, gains in zip(results.values(), row, strict=True):
                value = problem.objectives[0].sign * gains[0] if gains else None
                trials.append(Trial((1, gains[0]) if gains else (0, 0), value, finished=True))
            if budget.spent:
                break
    table = situation.table
    return [
        Appraisal(results[play], [Taken(table.round, table.step, d, False) for d in play], table)
        for play in sorted(results, key=lambda play: standing(results[play]), reverse=True)
    ]
