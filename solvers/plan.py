"""What a search finds, and the replay that every plan passes before anyone sees it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Disagreement, Illegal
from clinic_solver.model.expressions.coverage import gap_notes, weakened
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome, referee
from clinic_solver.model.state.position import Position


@dataclass(frozen=True)
class Plan:
    status: str  # optimal, feasible, impossible or unknown
    outcome: Outcome | None = None
    bound: int | None = None  # on the first objective, in its own direction
    reasons: tuple[str, ...] = ()  # why it is impossible
    notes: tuple[str, ...] = ()

    def hedged(self, model: str, gaps: Sequence[str]) -> Plan:
        """What is left of it if the model that made it has these gaps: its play, and no proof or bound."""
        if not gaps:
            return self
        notes = (*self.notes, *gap_notes(model, gaps))
        return replace(self, status=weakened(self.status, gaps), bound=None, reasons=(), notes=notes)


def gains(outcome: Outcome, objectives: Sequence[Objective]) -> tuple[int, ...]:
    return tuple(known(objective.gain(outcome.quantities)) for objective in objectives)


def replay(
    rules: Rules,
    position: Position,
    play: Iterable[Decision],
    require: Sequence[Expression] = (),
    objectives: Sequence[Objective] = (),
    promised: Sequence[int] = (),
    until: int = 0,
) -> Outcome:
    """The referee's account of a plan. It must be legal, meet `require`, and gain what the solver said."""
    try:
        outcome = referee(rules, position, play, until)
    except Illegal as fault:
        raise Disagreement(
            f"the referee refuses the solver's plan: {fault.reason} [{fault.rule.id}]"
        ) from fault
    for condition in require:
        if not condition.condition(outcome.quantities):
            raise Disagreement(f"the solver's plan does not meet '{condition}' on replay")
    if promised and gains(outcome, objectives) != tuple(promised):
        raise Disagreement(
            f"the solver promised {tuple(promised)}, the referee finds {gains(outcome, objectives)}"
        )
    return outcome


def judged(
    rules: Rules, position: Position, play: Iterable[Decision], require: Sequence[Expression], until: int = 0
) -> Outcome | None:
    """As `replay`, for a model with gaps: None if the play is illegal, or does not meet `require`."""
    try:
        outcome = referee(rules, position, play, until)
    except Illegal:
        return None
    return outcome if all(condition.condition(outcome.quantities) for condition in require) else None
