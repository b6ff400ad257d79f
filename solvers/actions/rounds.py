"""Several rounds, settled exactly where the rounds before the last can end in only a few ways."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from clinic_solver.model.base.parking import PARK, REMOVE
from clinic_solver.model.budget import Budget, OutOfTime
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Disagreement, Illegal, ScenarioError
from clinic_solver.model.expressions.coverage import named
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome, referee, take_up
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import Position
from clinic_solver.solvers.round.best import RoundSearch, unmet
from clinic_solver.solvers.round.detours import rewards_time

from ..game import best_game
from ..plan import Plan, gains, judged, replay
from .benders import ActionSearch
from .exhaustive import every_play
from .master import Question
from .opaque import TooMany
from .openings import openings, state
from .proposals import NOTHING, DualBound
from .writing import at_move

DEFAULT_SECONDS = 60
_MOST_ENDS = 80
_MOST_PLAYS = 400
_SECONDS_TO_LIST = 3
_SECONDS_FOR_A_PLAN = 4
_FOR_THE_FIRST_ROUND = (0.3, 4)  # of the time, and seconds at most


@dataclass(frozen=True)
class _End:
    """The table after some rounds. Its cars are forgotten, which can only make the rest easier."""

    play: tuple[Decision, ...]
    table: Table

    @property
    def position(self) -> Position:
        return replace(self.table.position(), cars=())


def _round_plays(rules: Rules, position: Position, budget: Budget) -> Iterator[tuple[Decision, ...]]:
    """Every play of one round, each trip by its quickest way."""
    starts: list[tuple[Decision, ...]] = [()]
    if position.step in ("setup", "actions"):
        starts = [
            play
            for opening in openings(rules, position, None, budget)
            for play in every_play(opening, budget)
        ]
    if len(starts) > _MOST_ENDS:
        raise TooMany
    for actions in starts:
        table = at_move(rules, position, actions) if position.step == "actions" else take_up(rules, position)
        search = RoundSearch(table, (), ())
        while (found := search.next(budget)).play is not None:
            yield (*actions, *found.play)
        if found.status != "impossible":
            raise TooMany


def _next_ends(rules: Rules, before: _End, position: Position, budget: Budget) -> Iterator[_End]:
    for count, play in enumerate(_round_plays(rules, position, budget)):
        outcome = referee(rules, position, play)
        unsearched = (t for t in outcome.taken if t.default and t.decision.form not in (PARK, REMOVE))
        if count > _MOST_PLAYS or any(taken.step == "admin" for taken in unsearched):
            raise TooMany
        for name, amount in before.table.tally.items():
            outcome.table.record(name, amount)
        yield _End((*before.play, ROUND(number=position.round), *play), outcome.table)


def _ends(rules: Rules, position: Position, question: Question, until: int, budget: Budget) -> list[_End]:
    """Every different table at the start of the last round. Raises `TooMany` unless all are listed."""
    ends = [_End((), take_up(rules, position))]
    if rewards_time(ends[0].table, question.require, question.objectives):
        raise TooMany
    for number in range(position.round, until):
        found: dict[Hashable, _End] = {}
        for before in ends:
            for end in _next_ends(
                rules, before, position if number == position.round else before.position, budget
            ):
                timeless = end.table.copy()
                time = timeless.accounts.pop("time")  # less is never worse
                mark = state(timeless, ("draws", "hire actions", "admit actions")), timeless.clinic
                if mark not in found or time < found[mark].table.accounts["time"]:
                    found[mark] = end
                if len(found) > _MOST_ENDS:
                    raise TooMany
        ends = list(found.values())
    return ends


def _first_round_alone(
    rules: Rules, position: Position, question: Question, until: int, budget: Budget
) -> Outcome | None:
    """The best first round, and then nothing: a plan to beat where the planner's sense of value misleads it.

    That is with two rounds to go, when a debt may be worth it, or with a count of something as the aim.
    """
    aim = [objective.expression for objective in question.objectives[:1]]
    if position.step != "actions" or not (until == position.round + 1 or named(rules, aim).functions):
        return None
    own = rules_for(rules.game)  # what the search looks up is no assumption of the answer
    share = budget.share(_FOR_THE_FIRST_ROUND[0], seconds=_FOR_THE_FIRST_ROUND[1]).quiet()
    try:
        play = ActionSearch(own, position, question).next(share).play
    except ScenarioError:  # the planner takes any question, and refuses a wrong one itself
        return None
    return None if play is None else judged(own, position, play, (), until)


def best_rounds(
    rules: Rules,
    position: Position,
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    until: int,
    budget: Budget,
) -> Plan:
    """As `best_game`, which gives the first plan and the bound, and has all the time if ends are many."""
    question = Question(require, objectives)
    take_up(rules, position)
    try:
        ends = _ends(rules, position, question, until, budget.share(0.1, seconds=_SECONDS_TO_LIST))
    except (TooMany, OutOfTime, Illegal):
        known = _first_round_alone(rules, position, question, until, budget)
        return best_game(rules, position, require, objectives, until, budget, known)
    budget = budget.share(seconds=DEFAULT_SECONDS) if budget.seconds is None else budget.share(0.95)
    plan = best_game(
        rules, position, require, objectives, until, budget.share(0.3, seconds=_SECONDS_FOR_A_PLAN)
    )
    settled = True
    for end in ends:
        if plan.status in ("optimal", "impossible") or budget.spent:
            return plan
        floor: DualBound = gains(plan.outcome, objectives) if plan.outcome else NOTHING
        found = ActionSearch(rules, end.position, question, end.table.tally, floor).next(budget.share(0.5))
        settled = settled and found.status in ("optimal", "impossible")
        if found.play is not None:
            play = [*end.play, ROUND(number=until), *found.play]
            try:
                plan = Plan(
                    "feasible",
                    replay(rules, position, play, require, objectives, found.gains, until),
                    plan.bound,
                )
            except Disagreement as fault:
                if not isinstance(fault.__cause__, Illegal):
                    raise
                settled = False  # the cars are in the way after all
    if not settled or plan.status in ("optimal", "impossible"):
        return plan
    if plan.outcome is None:
        return Plan("impossible", reasons=unmet([str(condition) for condition in require]))
    return Plan("optimal", plan.outcome, objectives[0].sign * gains(plan.outcome, objectives)[0])
