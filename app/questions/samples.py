"""A real game, draws unknown: one next action, played out on many deals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.alone import alone, is_acting
from clinic_solver.model.referee.playing import referee, take_up
from clinic_solver.model.referee.state import State
from clinic_solver.model.text.sentences import sentence
from clinic_solver.solvers.game.advice.adviser import Adviser, Appraisal
from clinic_solver.solvers.game.advice.last_round import solved_on_deals
from clinic_solver.solvers.game.advice.situation import Play, Situation
from clinic_solver.solvers.game.bound.dual_bound import BoundSearch
from clinic_solver.solvers.game.problem import problem_for

from ..answers import answer, blaming, fields_of, refused, searched
from ..model.base.admin import ROUNDS
from ..model.budget import Budget
from ..model.catalogue import rules_for
from ..model.declarations.sharing import FaceDown
from ..model.errors import Illegal, ScenarioError
from ..model.text.words import counted
from ..results import Result
from ..scenarios.scenario import Scenario
from ..scenarios.writing import scenario_text
from ..solvers.game.best import timed
from ..solvers.round import deals
from ..solvers.round.best import round_plans
from .advice import CLOSE, AdvisedResult, advice_on, is_close, played_out
from .hints import SEES_THE_DRAWS, hint
from .records import seat_named

DEFAULT_SECONDS = 60
MOST_SAMPLES = 1000
_FOR_A_PROOF = (0.2, 3)  # of the time, and seconds at most
DRAWS_THIS_ROUND = "A piece may be drawn in this round. Decide the rest once you have seen it."
UNUSED_PLAY = "The file's play was not used. End it with 'next' to search on from where it stops."
NO_DRAWS = "No draw comes before the end of this round, so the answer holds for every deal."


def _too_few(played: int, samples: int) -> list[str]:
    return [f"There was time for only {played} of the {samples} deals."] * (played < samples)


def _before_admin(appraisal: Appraisal) -> Play:
    return tuple(taken.decision for taken in appraisal.taken if taken.step != "admin")


def _from_a_position(scenario: Scenario, samples: int, budget: Budget) -> Result:
    rules, position = scenario.rules(), scenario.position
    until = scenario.until or (rules.ask(ROUNDS) if scenario.game.goal else position.round)
    start = take_up(rules, position).position()
    exact = position.step == "end" or (until == position.round and position.step not in ("setup", "actions"))
    if exact and not deals.may_draw(rules, start):
        plan = next(round_plans(rules, position, scenario.require, scenario.objectives or BEST_SCORE, budget))
        return searched(scenario, rules, replace(plan, notes=(*plan.notes, NO_DRAWS)))
    if position.step == "admin" and not exact:
        advice = "Play it with 'clinic check --save-position', type in the draws, and ask again."
        raise ScenarioError("Admin draws before the next decision", advice, line=scenario.lines.get("step"))
    problem = problem_for(rules, scenario.require, scenario.objectives or BEST_SCORE, until)
    situation = Situation(take_up(scenario.rules(), start))  # what a search looks up is no assumption
    problem.rank(Quantities(situation.table))
    bounding = BoundSearch(
        scenario.rules(), position, problem.require, problem.objectives, until, budget, True
    )
    dual = bounding.tighten(budget.share(_FOR_A_PROOF[0], seconds=_FOR_A_PROOF[1]))
    if dual.reasons:
        return answer(
            "impossible", scenario, bounding.rules, ["This holds for every deal."], reasons=dual.reasons
        )
    best: Sequence[Appraisal] = (
        solved_on_deals(situation, problem, samples, budget)
        if exact
        else Adviser(situation, problem).advise(budget, samples=samples).best
    )[:2]
    if not best:
        why = f"No play was found that meets the conditions, in {counted(samples, 'deal')} or the time."
        return answer("unknown", scenario, rules, [why])
    if not (exact or played_out(best[0])):  # a glance is no deal played
        best = [appraisal._replace(trials=()) for appraisal in best]
    told = tuple(advice_on(situation, problem, a, best[0], [*map(sentence, _before_admin(a))]) for a in best)
    notes = [DRAWS_THIS_ROUND if exact else SEES_THE_DRAWS, *dual.notes]
    notes += [
        f"Each deal drew the later {stack.track.name} that the file does not list."
        for stack in rules.all(FaceDown)
        if until > position.round
    ]
    notes += [UNUSED_PLAY] * bool(scenario.play)
    notes += [CLOSE] * is_close(told) + _too_few(len(best[0].trials), samples)
    notes += [f"The search ends with round {until}; 'until: end' plays the game out."] * (
        until < rules.ask(ROUNDS)
    )
    referee(rules, start, play := _before_admin(best[0]))
    rules.used.update(bounding.rules.used)  # later play rests on the values that the bound reads
    result = answer(
        "feasible" if told[0].reached else "unknown",
        scenario,
        rules,
        notes,
        play=told[0].play,
        bound=dual.bound,
        reached=told[0].mean,
        _saved=scenario_text(scenario.rules(), start, play, scenario.title),
    )
    return AdvisedResult(
        **fields_of(result),
        samples=len(best[0].trials),
        played_out=True,
        objective=str(problem.objectives[0].expression),
        conditions=tuple(map(str, problem.require)),
        advice=told,
    )


def _from_a_game(scenario: Scenario, state: State, samples: int, budget: Budget) -> Result:
    """A hint whose deals are all played out."""
    found = hint(scenario, state, budget, samples=samples)
    played = found.samples * found.played_out
    return replace(
        found,
        status=found.status if played and found.advice[0].reached else "unknown",
        notes=(*found.notes, *_too_few(played, samples)),
        advice=found.advice[:2],
    )


def in_progress(scenario: Scenario, seat: str | None) -> State | None:
    """The game where its play stops, if it has been played a move at a time and this seat has a move open."""
    if not (scenario.stepped and scenario.play):
        return None
    name = seat_named(scenario, seat)
    try:
        with blaming(scenario):
            state = State(scenario.opening(), scenario.record())
    except Illegal:
        return None
    if state.seat == name or state.odds:
        return state
    return alone(state, name) if is_acting(state, name) else None


def sampled(scenario: Scenario, samples: int, budget: Budget, state: State | None = None) -> Result:
    """From the scenario's position or, for a game in progress, from its `state`."""
    if not 1 <= samples <= MOST_SAMPLES:
        raise ScenarioError(f"{samples} is no number of samples", f"Give 1 to {MOST_SAMPLES}.")
    budget = timed(budget, DEFAULT_SECONDS)
    with blaming(scenario):
        try:
            if state:
                return _from_a_game(scenario, state, samples, budget)
            return _from_a_position(scenario, samples, budget)
        except Illegal as fault:
            return refused(scenario, rules_for(scenario.game), fault)
