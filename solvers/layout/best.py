"""The best clinic for a request.

The order of building seldom decides which clinic is best, so the search first only counts the
actions. If the clinic that it finds has a timetable, that clinic is the answer. If not, it starts
again with the timetable in the model; or, when time is short, keeps the best part of that clinic
which can be built.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Any

from clinic_solver.model.base.build import GARDEN_ENDS
from clinic_solver.model.budget import Budget, OutOfTime
from clinic_solver.model.declarations.procedures import Moment, Treatment, Trigger
from clinic_solver.model.errors import Disagreement, Illegal
from clinic_solver.model.expressions.coverage import outside_pages
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.model.state.position import OUTSIDE
from clinic_solver.model.symbolic import probes
from clinic_solver.solvers.cpsat.loading import lowered
from clinic_solver.solvers.cpsat.running import Best, maximize

from ..plan import Plan, gains
from . import savings
from .model import LayoutModel
from .outset import Outset
from .polarity import LESS
from .replaying import replayed
from .request import Request
from .schedule import Solution, timed
from .timetable import gardens_hinder

NAME = "The layout search"
_SHARE_OF_SEARCH = 0.85  # of the time left; the rest is for the timetable
_LAST_SECONDS = 0.5  # the best clinic so far gets its timetable even after Ctrl-C
# One worker with a linear relaxation and one without, each the faster on some cards. On a model this
# small, repeated presolve, probing and cuts cost more than they save.
TUNING: dict[str, Any] = {
    "subsolvers": ["default_lp", "no_lp"],  # a lone worker takes the first
    "num_full_subsolvers": 2,
    "max_presolve_iterations": 1,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "cut_level": 0,
}


def search(model: LayoutModel, budget: Budget, bound: int | None = None) -> Best:
    """Raises `OutOfTime` if the model cannot be written within its own budget."""
    objectives = model.demand()
    if objectives and bound is not None:
        model.formula.require(objectives[0] <= bound)
    lowering, share = lowered(model.formula), budget.share(_SHARE_OF_SEARCH)
    return maximize(lowering, objectives, share, workers=budget.workers or 2, **TUNING)


def gaps(model: LayoutModel) -> list[str]:
    """The rules in play that could change what building costs or yields, and that the model does not have."""
    rules = model.outset.rules
    pages = outside_pages(rules)
    unknown = [t.rule for page in pages for t in page.all(Trigger) if t.moment is not Moment.SCORE]
    if model.polarity.names("layout_score"):
        unknown += [treatment.rule for page in pages for treatment in page.all(Treatment)]
    unknown += [GARDEN_ENDS] * gardens_hinder(model.variables)
    return [*model.polarity.gaps, *probes.gaps(rules), *(f"the rule {rule.id}" for rule in unknown)]


def _check(model: LayoutModel, best: Best, outcome: Outcome) -> None:
    """The referee finds what the model promised, or better where the search was cut short."""
    request = model.request
    found = gains(outcome, request.objectives)
    kept = found == best.values if best.status == "optimal" else found >= best.values
    if not kept or not all(condition.condition(outcome.quantities) for condition in request.require):
        raise Disagreement(f"the layout model promised {best.values}, and the referee finds {found}")


def _unsettled(model: LayoutModel, outcome: Outcome | None) -> list[str]:
    """What the request reads that play may change in ways the model cannot see, such as a patient's fate."""
    outset, names = model.outset, []
    low = model.polarity.leans("layout_score", LESS)
    entering = bool(outset.idle.table.at(OUTSIDE))  # where they go, and how soon, depends on the clinic
    for name, read in model.polarity.of_play.items():
        ends = [Quantities(outset.idle_game[-1]), *([outcome.quantities] if outcome else [])]
        moved = entering and (name == "time" or name.startswith("the count") or (name == "score" and low))
        names += [name] * (moved or any(read(end) != read(outset.idle) for end in ends))
    return names + [
        name for name in savings.NAMES if model.polarity.names(name) and not savings.predictable(outset)
    ]


def _if_it_meets(request: Request, outcome: Outcome | None) -> Plan:
    met = outcome and all(condition.condition(outcome.quantities) for condition in request.require)
    return Plan("feasible", outcome) if met else Plan("unknown")


def _scheduled(model: LayoutModel, best: Best, budget: Budget) -> Solution | None:
    """The clinic found, with a timetable. None if it has none, or if none was found."""
    if not best.found:
        return None
    with suppress(OutOfTime):
        if solution := timed(model, best, budget):
            return solution
    return Solution(model, best) if model.timetable else None


def _replay(model: LayoutModel, solution: Solution, budget: Budget) -> Outcome | None:
    own_money = model.polarity.names("money")
    try:
        return replayed(solution, own_money, budget)
    except Illegal:  # a rule about the people in a room, which the model does not have
        return None
    except Disagreement:
        if gaps(model) or (own_money and not savings.predictable(model.outset)):
            return None
        raise


def _best_layout(outset: Outset, request: Request, budget: Budget) -> Plan:
    def to_finish(fraction: float = 1.0) -> Budget:
        return Budget(_LAST_SECONDS, workers=1) if budget.left() < _LAST_SECONDS else budget.share(fraction)

    model = LayoutModel(outset, request, budget)
    best = search(model, budget)
    bound, solution = best.bound, _scheduled(model, best, to_finish(0.5))
    untimed = Solution(model, best) if best.found and solution is None else None
    if untimed and best.status == "optimal":
        with suppress(OutOfTime):
            best = search(model := LayoutModel(outset, request, budget, timed=True), budget, bound)
            bound = min((b for b in (bound, best.bound) if b is not None), default=None)
            solution = _scheduled(model, best, to_finish(0.5))
    if untimed and solution is None and best.status != "impossible":
        model = LayoutModel(outset, request, last := to_finish(), timed=True, only=untimed.candidates())
        best = search(model, last)
        best = replace(best, status="feasible" if best.found else "unknown")
        solution = Solution(model, best) if best.found else None
    outcome = _replay(model, solution, to_finish()) if solution else None
    if solution and outcome is None:
        return Plan("unknown", notes=("The best clinic found cannot be built with nothing else played.",))
    if request.lenient:
        return Plan(best.status, outcome).hedged(NAME, gaps(model))
    if uncovered := gaps(model):
        return _if_it_meets(request, outcome).hedged(NAME, uncovered)
    if names := _unsettled(model, outcome):
        note = f"Nothing is proven: the search cannot foresee how play changes {', '.join(names)}."
        return replace(_if_it_meets(request, outcome), notes=(note,))
    if outcome:
        _check(model, best, outcome)
    if bound is None or best.status == "impossible":
        return Plan(best.status, outcome)
    return Plan(best.status, outcome, request.objectives[0].sign * bound)


def best_layout(outset: Outset, request: Request, budget: Budget) -> Plan:
    """The best of the plays that take nothing but Build actions. An impossible plan has no reasons yet.

    The plan's outcome starts with enough money to pay for it.
    """
    try:
        return _best_layout(outset, request, budget)
    except OutOfTime:
        return Plan("unknown")
