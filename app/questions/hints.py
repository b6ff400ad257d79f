"""A hint: the best few plays for the seat whose turn it is, by what that seat can know."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from clinic_solver.model.base.actions import ACTION, NEXT, PASS
from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.bags import DRAW
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.record import Said
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.referee.state import State
from clinic_solver.model.state.position import STEPS
from clinic_solver.solvers.game.advice.adviser import Adviser, Appraisal
from clinic_solver.solvers.game.advice.situation import Offer, Situation, beyond, situation_of
from clinic_solver.solvers.game.best import timed
from clinic_solver.solvers.game.problem import Problem, problem_for
from clinic_solver.solvers.game.search.nodes import without_cars

from ..answers import HINT_SECONDS, answer, blaming, fields_of
from ..model.budget import Budget
from ..model.catalogue import rules_for
from ..model.errors import Illegal, ScenarioError
from ..scenarios.scenario import Scenario
from .advice import CLOSE, Advice, AdvisedResult, advice_on, is_close, played_out

SEES_THE_DRAWS = (
    "Only this play is the same in every deal. Later play in each deal sees the draws, which a player"
    " cannot; and each deal had only a short search. Compare the figures, and do not count on them."
)
OTHER_SEATS = "The other seats were taken to do nothing more."
_FOR_THE_SENTENCES = 0.06  # of the time


def _draws(state: State) -> int:
    return sum(len(reader.drawn) for reader in state.run.readers.values())


def turn_is_over(start: State, state: State) -> bool:
    """Whether the seat that was to decide has lost the turn, or seen a draw or the others' actions."""
    revealed = bool(start.seat) and start.run.stage == "choose" != state.run.stage
    return state.seat != start.seat or _draws(state) != _draws(start) or revealed


def _steps(step: str) -> tuple[str, ...]:
    """Those that one hint may cover, from this one on."""
    return STEPS[STEPS.index(step) : -1] if step in ("move", "business", "admin") else (step,)


def _script(situation: Situation, appraisal: Appraisal) -> Iterator[tuple[str, Decision]]:
    """What there is to say, with the step in which to say it. Admin follows draws, and gets its own hint."""
    said = list(situation.decided)
    for step in ("move", "business") if situation.step == "move" else (situation.step,):
        decisions = [taken.decision for taken in appraisal.taken if taken.step == step]
        yield from ((step, d) for d in (*beyond(decisions, said), NEXT()) if d != ACTION(word=PASS))
        said = list(beyond(said, decisions))


def _sentences(start: State, situation: Situation, appraisal: Appraisal) -> list[str]:
    """As much of the play as can be said now; nothing, if it clashes with a car that has been named."""
    state, seat = start, start.seat or ""
    try:
        for step, decision in _script(situation, appraisal):
            if turn_is_over(start, state) or state.run.table.step != step:
                break
            state = state.after(Said(seat, decision))
    except Illegal as fault:
        if fault.rule is not DRAW.rule:  # a draw may have to come first
            return []
    return [str(said) for said in state.record[len(start.record) :] or start.options[-1:]]


def offer_of(start: State, ahead: State) -> Offer:
    """The sentences that lead from one state to the other, as a move of the seat's own."""
    seat, step = start.seat or "", start.run.table.step
    covered, within = _steps(step), True
    for said in ahead.record[len(start.record) :]:
        form = said.decision.form
        if form.step in STEPS and not form.follows:
            step = max(step, form.step, key=STEPS.index)
        within &= step in covered and said.seat == seat and form is not ROUND and not form.chance
        step = STEPS[STEPS.index(step) + 1] if form is NEXT and within else step
    before, after = (
        [t.decision for t in state.run.readers[seat].taken if not t.default] for state in (start, ahead)
    )
    play = without_cars(beyond(after, before))
    if not within or sum(d.form is ACTION for d in play) > (start.run.stage == "choose"):
        raise ScenarioError(
            "that is more than one move", "Offer a set-up, one action, or the rest of a round from Move."
        )
    return Offer(play, step)


def _problem(scenario: Scenario, situation: Situation) -> Problem:
    rules, until = situation.table.rules, scenario.until or 0
    if until < situation.table.round:
        until = rules.ask(ROUNDS)
    return problem_for(rules, scenario.require, scenario.objectives or BEST_SCORE, until)


def _why_not(state: State) -> str:
    return f"{state.stop.what} is to be drawn first" if state.stop else "the game is over"


def nothing_to_decide(scenario: Scenario, state: State) -> AdvisedResult:
    note = f"There is nothing to decide: {_why_not(state)}."
    return AdvisedResult(
        **fields_of(answer("legal", replace(scenario, notes=()), rules_for(scenario.game), [note]))
    )


def hint(
    scenario: Scenario, state: State, budget: Budget, offer: Offer | None = None, samples: int | None = None
) -> AdvisedResult:
    """For the game at `state`. With `samples`, so many deals are played out."""
    if state.seat is None:
        raise ScenarioError(f"there is nothing to decide: {_why_not(state)}")
    situation = situation_of(state, state.seat)
    with blaming(scenario):
        problem = _problem(scenario, situation)
        share = timed(budget, HINT_SECONDS, reserve=0).share(1 - _FOR_THE_SENTENCES)
        best, own = Adviser(situation, problem).advise(share, offer, samples)
    rules = situation.table.rules
    said = {id(found): _sentences(state, situation, found) for found in (*best, *filter(None, [own]))}
    best = [found for found in best if said[id(found)]]
    if not best:
        why = "No way was found to finish this step. The sentence given is legal, and no more than that."
        found = answer("unknown", scenario, rules, [why], play=(str(state.options[-1]),))
        return AdvisedResult(**fields_of(found), seat=state.seat or None)

    def told(appraisal: Appraisal) -> Advice:
        return advice_on(situation, problem, appraisal, best[0], said[id(appraisal)])

    advice, finished = tuple(map(told, best)), played_out(best[0])
    notes = [SEES_THE_DRAWS, *[OTHER_SEATS] * (len(scenario.seats) > 1), *[CLOSE] * is_close(advice)]
    notes += ["No way was found to finish your move."] * (offer is not None and own is None)
    return AdvisedResult(
        **fields_of(answer("feasible", scenario, rules, notes, play=advice[0].play)),
        samples=len(best[0].trials),
        played_out=finished,
        objective=str(problem.objectives[0].expression) if finished else "score",
        conditions=tuple(map(str, problem.require)),
        advice=advice,
        yours=own and told(own),
        seat=state.seat or None,
    )
