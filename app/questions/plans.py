"""The answer to a question over several rounds: what the plan does, and then each of its rounds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from clinic_solver.model.base.build import BUILD
from clinic_solver.model.base.hire import HIRE
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.model.text.words import counted
from clinic_solver.scenarios.reading.keys import all_goals

from ..answers import fields_of, searched
from ..results import Result
from ..scenarios.scenario import Scenario
from ..solvers.plan import Plan
from .plan_rounds import PlannedRound, planned_rounds


@dataclass(frozen=True, kw_only=True)
class PlanResult(Result):
    summary: tuple[str, ...] = ()  # a few sentences on what the plan does
    rounds: tuple[PlannedRound, ...] = ()


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(phrases[:-1]), phrases[-1])))


def _many(counts: Counter[str]) -> str:
    return listed([counted(n, name + " tile" * (name == "parking")) for name, n in counts.most_common()])


def _goals(scenario: Scenario, outcome: Outcome) -> Iterator[str]:
    game, values = outcome.table.game, outcome.quantities.values()
    for goal in (goal for goal, _ in all_goals().values() if goal.id == game.goal):
        state = (
            "met" if values.get("goal_met") else "not met" if outcome.table.step == "end" else "not yet met"
        )
        yield f"The goal is {state}: {goal.title}."
    if card := game.card:
        met = values["card_met"]
        yield f"The card is {'met' if met else 'missed'}, for {card.met if met else card.missed:+} points."
    others = [
        str(condition) for condition in scenario.require if str(condition) not in ("goal_met", "card_met")
    ]
    if others:
        yield f"What you require is met: {'; '.join(others)}."


def _deeds(outcome: Outcome) -> Iterator[str]:
    values, built, hired = outcome.quantities.values(), Counter[str](), Counter[str]()
    for decision in outcome.play:
        if decision.form is BUILD:
            built[str(decision.thing)] += decision.count
        elif decision.form is HIRE:
            hired[decision.person.kind] += decision.count
    yield f"It builds {_many(built)}, for ${values['cost']}." if built else "It builds nothing."
    deaths = (
        f"{values['deaths']} {'dies' if values['deaths'] == 1 else 'die'}"
        if values["deaths"]
        else "nobody dies"
    )
    yield (
        f"It hires {_many(hired) if hired else 'nobody'}, and treats "
        f"{counted(values['treated'], 'patient')}. The income is ${values['income']}, and {deaths}."
    )
    when = "The final score is" if outcome.table.step == "end" else "If the game ended there, it would score"
    yield f"{when} {values['score']}, with {values['popularity']} popularity and {values['time']} time."


def rivals_note(scenario: Scenario) -> tuple[str, ...]:
    if (rivals := scenario.game.players - 1) == 0:
        return ()
    return (
        f"The plan takes your {counted(rivals, 'rival')} to do nothing: no rival ever takes "
        "a patient, a doctor or a tile. Real ones will, so expect less than it promises.",
    )


def followable(scenario: Scenario, rules: Rules, plan: Plan) -> PlanResult:
    if (outcome := plan.outcome) is None:
        return PlanResult(**fields_of(searched(scenario, rules, plan)))
    result = searched(scenario, rules, replace(plan, notes=(*rivals_note(scenario), *plan.notes)))
    summary = (*_goals(scenario, outcome), *_deeds(outcome), *rivals_note(scenario))
    return PlanResult(**fields_of(result), summary=summary, rounds=planned_rounds(outcome))
