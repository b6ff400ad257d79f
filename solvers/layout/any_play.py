"""A layout's proof speaks of building alone. This checks it against the rest of the game.

Cars leave with cured patients, income pays for pieces, and a bonus tile is free. A second model, a
relaxation, lets all of that happen at will. The proof stands only if it holds there too.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast

from clinic_solver.model.base.build import BUILD
from clinic_solver.model.budget import Budget, OutOfTime
from clinic_solver.model.declarations.procedures import Bonus, Deed, Treatment
from clinic_solver.model.expressions.coverage import outside_pages
from clinic_solver.model.expressions.terms import Cond
from clinic_solver.solvers.cpsat.loading import lowered
from clinic_solver.solvers.cpsat.running import maximize

from ..plan import Plan, gains
from .best import NAME, TUNING, best_layout, gaps
from .model import LayoutModel
from .outset import Outset
from .polarity import Polarity
from .request import Request
from .unsatisfiable import reasons

CARS_LEAVE = "A car leaves with each patient who is cured or dies, and that frees its street"
_WHOLE_GAMES = "'clinic layout --game', or 'clinic solve' with 'until: end', searches whole games."
_SECONDS_FOR_REASONS = 10


def _unmodelled_help(model: LayoutModel) -> list[str]:
    """Choices other than builds that could change the clinic itself."""
    outset, rules = model.outset, model.outset.rules
    pages = outside_pages(rules)
    helps = [deed.form.rule for page in pages for deed in page.all(Deed)]
    helps += [treatment.rule for page in pages for treatment in page.all(Treatment)]
    if any(kind.linked for kind in model.variables.kinds()):  # which such a deed may move
        helps += [d.form.rule for d in rules.all(Deed) if d.action == "build" and d.form is not BUILD]
    wanted = pages or any(candidate.kind.cars for candidate in model.variables.candidates)
    bonuses = [
        bonus for bonus in rules.all(Bonus) if bonus.placed and wanted and outset.table.step == "setup"
    ]
    return [*(f"the rule {rule.id}" for rule in helps), *(f"the {bonus.name} bonus" for bonus in bonuses)]


def _ruled_out(
    outset: Outset,
    loose: Request,
    reached: tuple[int, ...] | None,
    budget: Budget,
    timings: Sequence[bool] = (False, True),
) -> LayoutModel | None:
    """A model that proves that no clinic meets the request, or that none gains more than `reached`."""
    with suppress(OutOfTime):
        for timed in timings:
            model, better = LayoutModel(outset, loose, budget, timed=timed), cast(Cond, reached is None)
            for goal, value in reversed(list(zip(model.demand(), reached or (), strict=False))):
                better = (goal > value) | ((goal >= value) & better)
            model.formula.require(better)
            best = maximize(lowered(model.formula), [], budget, workers=budget.workers or 2, **TUNING)
            if best.status == "impossible":
                return model
    return None


def ruled_out(outset: Outset, request: Request, budget: Budget) -> Plan:
    """`impossible` if no play at all can meet the request. It takes no trouble to find one that can."""
    loose = replace(request, objectives=(), any_play=True)
    if model := _ruled_out(outset, loose, None, budget, timings=(False,)):
        return Plan("impossible").hedged(NAME, [*gaps(model), *_unmodelled_help(model)])
    return Plan("unknown")


def _impossible(outset: Outset, request: Request, budget: Budget) -> Plan:
    loose = replace(request, objectives=(), any_play=True)
    if model := _ruled_out(outset, loose, None, budget.share(0.7)):
        return Plan("impossible").hedged(NAME, _unmodelled_help(model))
    why, notes = reasons(outset, request, budget.share(0.5, seconds=_SECONDS_FOR_REASONS))
    played = ", ".join(Polarity(outset, loose).of_play)
    ways = [f"Play can change {played}."] * bool(played)
    ways += [f"{CARS_LEAVE}."] * (
        outset.cars_can_leave(request) and (not played or "parked" in " ".join(why))
    )
    note = "Building alone cannot do it, for the reasons given, but other play might."
    return Plan("unknown", reasons=why, notes=(" ".join([note, *ways, _WHOLE_GAMES]), *notes))


def _optimal(outset: Outset, request: Request, plan: Plan, budget: Budget) -> Plan:
    """Only a listed car can stand in the way of a better clinic: the others are parked to suit."""
    assert plan.outcome is not None
    if not (request.objectives and outset.position.cars and outset.cars_can_leave(request)):
        return plan
    if _ruled_out(outset, replace(request, cars_leave=True), gains(plan.outcome, request.objectives), budget):
        return plan
    note = f"This is the best while the cars stay where they are. {CARS_LEAVE}, which might allow better."
    return replace(plan, status="feasible", bound=None, notes=(*plan.notes, note))


def layout_plan(outset: Outset, request: Request, budget: Budget) -> Plan:
    """As `best_layout`, but `impossible` only if no play helps, and `optimal` only if no car hinders."""
    plan = best_layout(outset, request, budget)
    if plan.status == "impossible":
        return _impossible(outset, request, budget)
    return _optimal(outset, request, plan, budget) if plan.status == "optimal" else plan
