"""The best clinic for a request.

The order of building seldom decides which clinic is best, so the search first only counts the
actions. If the clinic that it finds has a timetable, that clinic is the answer. If not, it starts
again with the timetable in the model; or, when time is short, keeps the best part of that clinic
which can be built.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from clinic_solver.model.budget import Budget
from clinic_solver.model.errors import Disagreement
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.solvers.cpsat.running import Best, maximize

from ..plan import Plan, gains
from . import savings
from .model import LayoutModel
from .plot import Plot
from .replaying import replayed
from .request import Request
from .schedule import Solution, timed

_SHARE_OF_SEARCH = 0.85  # of the time left; the rest is for the timetable
_LAST_SECONDS = 1.0  # the best clinic so far gets its timetable even after Ctrl-C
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


def _for_timetable(budget: Budget) -> Budget:
    return Budget(_LAST_SECONDS) if budget.left() < _LAST_SECONDS else budget.share(0.5)


def _search(model: LayoutModel, budget: Budget, ceiling: int | None = None) -> Best:
    objectives = model.demand()
    if objectives and ceiling is not None:
        model.logic.lowering.require(objectives[0] <= ceiling)
    return maximize(
        model.logic.lowering,
        objectives,
        budget.share(_SHARE_OF_SEARCH),
        workers=budget.workers or 2,
        **TUNING,
    )


def _check(model: LayoutModel, best: Best, outcome: Outcome) -> None:
    """The referee finds what the model promised, or better where the search was cut short."""
    request = model.request
    found = gains(outcome, request.objectives)
    kept = found == best.values if best.status == "optimal" else found >= best.values
    if not kept or not all(condition.condition(outcome.quantities) for condition in request.require):
        raise Disagreement(f"the layout model promised {best.values}, and the referee finds {found}")


def _unsettled(model: LayoutModel, outcome: Outcome | None) -> list[str]:
    """What the request reads that play may change in ways the model cannot see, such as a patient's fate."""
    plot, names = model.plot, []
    for name, read in model.leanings.of_play.items():
        ends = [Quantities(plot.idle_game[-1]), *([outcome.quantities] if outcome else [])]
        names += [name] * any(read(end) != read(plot.idle) for end in ends)
    return names + [
        name for name in savings.NAMES if model.leanings.names(name) and not savings.predictable(plot)
    ]


def _without_proof(request: Request, outcome: Outcome | None, names: list[str]) -> Plan:
    note = f"Nothing is proven: the search cannot foresee how play changes {', '.join(names)}."
    if outcome and all(condition.condition(outcome.quantities) for condition in request.require):
        return Plan("feasible", outcome, notes=(note,))
    return Plan("unknown", notes=(note,))


def _scheduled(model: LayoutModel, best: Best, budget: Budget) -> Solution | None:
    """The clinic found, with a timetable. None if it has none, or if none was found."""
    if not best.found:
        return None
    return timed(model, best, _for_timetable(budget)) or (
        Solution(model, best.run) if model.timetable else None
    )


def _replay(model: LayoutModel, solution: Solution) -> Outcome | None:
    own_money = model.leanings.names("money")
    try:
        return replayed(solution, own_money)
    except Disagreement:
        if own_money and not savings.predictable(model.plot):  # the money ran out sooner than foreseen
            return None
        raise


def best_layout(plot: Plot, request: Request, budget: Budget) -> Plan:
    """The plan's outcome starts with enough money to pay for it. An impossible plan has no reasons yet."""
    model = LayoutModel(plot, request)
    best = _search(model, budget)
    bound, solution = best.bound, _scheduled(model, best, budget)
    untimed = Solution(model, best.run) if best.found and solution is None else None
    if untimed and best.status == "optimal":
        model = LayoutModel(plot, request, timed=True)
        best = _search(model, budget, bound)
        bound = min((b for b in (bound, best.bound) if b is not None), default=None)
        solution = _scheduled(model, best, budget)
    if untimed and solution is None and best.status != "impossible":
        model = LayoutModel(plot, request, timed=True, only=untimed.offers())
        best = _search(model, Budget(_LAST_SECONDS) if budget.left() < _LAST_SECONDS else budget)
        best = replace(best, status="feasible" if best.found else "unknown")
        solution = Solution(model, best.run) if best.found else None
    outcome = _replay(model, solution) if solution else None
    if solution and outcome is None:
        return Plan("unknown", notes=("The best clinic found cannot be built with nothing else played.",))
    if request.lenient:
        return Plan(best.status, outcome)
    if names := _unsettled(model, outcome):
        return _without_proof(request, outcome, names)
    if outcome:
        _check(model, best, outcome)
    if bound is None or best.status == "impossible":
        return Plan(best.status, outcome)
    return Plan(best.status, outcome, request.objectives[0].sign * bound)
