"""What each decision of a game cost, judged by what its player could know at the time."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

from clinic_solver.model.text.words import counted

from ..answers import Path, Source, answer, blaming, fields_of, load, refused
from ..model.budget import Budget
from ..model.errors import Illegal, ScenarioError
from ..results import Assumption, Result
from ..scenarios.scenario import Scenario
from .advice import Advice, AdvisedResult
from .hints import OTHER_SEATS, hint, offer_of
from .records import seat_named, whereabouts
from .retracing import PastMove, turns

SECONDS_A_DECISION = 1
_WORTH_A_WORD = 1  # the least cost of a mistake
_HOW = (
    "Each move is compared with the best found, on the same sampled deals, without the draws that came later."
    " Where cars park is not judged."
)


@dataclass(frozen=True)
class Reviewed:
    at: int  # how many sentences of the play come before it
    round: int
    where: str  # such as 'round 2, action 3'
    seat: str | None
    played: Advice
    best: Advice
    cost: float  # how far the move played is behind the best, and 0 if it is not
    error: float | None  # the standard error of that
    mistake: bool  # the cost is more than chance could account for


@dataclass(frozen=True, kw_only=True)
class ReviewResult(Result):
    decisions: tuple[Reviewed, ...] = ()  # in the order of play


def _reviewed(turn: PastMove, found: AdvisedResult, own: Advice) -> Reviewed:
    best, state = found.advice[0], turn.before
    cost = max(own.behind or 0.0, 0.0)
    misses_goal = found.played_out and own.reached < best.reached - found.samples // 4
    mistake = misses_goal or (own.worse and cost >= _WORTH_A_WORD)
    where = whereabouts(state)
    return Reviewed(
        turn.at, state.run.table.round, where, found.seat, own, best, cost, own.behind_error, mistake
    )


def _judged(scenario: Scenario, turn: PastMove, seat: str | None) -> bool:
    """Not the engine's own moves, unless asked for, nor an Admin in which only cars leave."""
    name = turn.before.seat or ""
    wanted = name == seat if seat else not (name and scenario.seats[name].engine)
    return wanted and (turn.before.run.stage != "admin" or bool(offer_of(turn.before, turn.after).play))


def review(
    scenario: Source,
    *,
    time_limit: float | None = None,
    rules: Path | None = None,
    budget: Budget | None = None,
    seat: str | None = None,
) -> ReviewResult:
    """Each finished move of the play beside the best one. With no limit, each takes about a second."""
    budget, scenario = budget or Budget(time_limit), load(scenario, rules)
    seat, opening = seat and seat_named(scenario, seat), scenario.opening()
    with blaming(scenario):
        try:
            due = [turn for turn in turns(opening, scenario.record()) if _judged(scenario, turn, seat)]
        except Illegal as fault:
            return ReviewResult(**fields_of(refused(scenario, opening.rules, fault)))
    if not due:
        cause = "the play has no finished move to review"
        raise ScenarioError(cause, "Play some, each ending with 'next'.", file=scenario.file)
    rows, assumed = list[Reviewed](), dict[str, Assumption]()
    with suppress(KeyboardInterrupt):
        for index, turn in enumerate(due):
            if budget.spent:
                break
            budget.report(f"decision {index + 1} of {len(due)}")
            seconds = SECONDS_A_DECISION if budget.seconds is None else budget.left() / (len(due) - index)
            offer = offer_of(turn.before, turn.after)
            found = hint(scenario, turn.before, budget.share(seconds=seconds).quiet(), offer)
            rows += [_reviewed(turn, found, found.yours)] if found.yours else []
            assumed |= {assumption.name: assumption for assumption in found.assumed}
    notes = [_HOW, *[OTHER_SEATS] * (len(scenario.seats) > 1)]
    notes += [f"Only {len(rows)} of {counted(len(due), 'decision')} could be judged in the time."] * (
        len(rows) < len(due)
    )
    result = answer("feasible" if rows else "unknown", scenario, opening.rules, notes)
    assumed = dict(sorted((assumed | {assumption.name: assumption for assumption in result.assumed}).items()))
    result = replace(result, assumptions=tuple(assumed), assumed=tuple(assumed.values()))
    return ReviewResult(**fields_of(result), decisions=tuple(rows))
