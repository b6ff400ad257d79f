"""What the relaxation proves: a bound, or that no game meets the conditions and why."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from clinic_solver.model.base.components import SOLO_DISPLAY, display
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.quantities import components_called
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.syntax import Call, Chain, Constant
from clinic_solver.model.expressions.terms import Num, high
from clinic_solver.model.state.position import Position
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import counted
from clinic_solver.solvers.game.problem import Brief, brief_for, part

from .intervals import Opaque
from .relaxation import ENDLESS, Relaxation

if TYPE_CHECKING:
    from clinic_solver.solvers.cpsat.lowering import Lowering

_WORKERS = 1
# Cuts and inprocessing cost more nodes than they save.
_TREE = {
    "optimize_with_lb_tree_search": True,
    "save_lp_basis_in_lb_tree_search": True,
    "cut_level": 0,
    "use_sat_inprocessing": False,
}
_CRUDE = "The bound says little: no real limit on the first objective was found. It leaves out detours."
_SECONDS_TO_SOLVE = 4  # a small question is settled within this
_ROUNDS_TO_SOLVE = 4
_SECONDS_TO_START = 0.6  # loading CP-SAT and lowering the model


@dataclass(frozen=True)
class Ceiling:
    bound: int | None = None  # on the first objective, in its own direction
    best: tuple[int, ...] | None = None  # the relaxation's optimum on every objective, if it was proven
    reasons: tuple[str, ...] = ()  # if there are any, no game meets the conditions
    notes: tuple[str, ...] = ()


class Prover:
    """Building it reads the rules, so their assumptions are on record before any thread starts."""

    def __init__(self, rules: Rules, position: Position, brief: Brief, any_deal: bool = False) -> None:
        self.rules, self.brief = rules, brief
        self.ceiling = Ceiling()
        self.model: Relaxation | None = None
        self.lowering: Lowering | None = None
        try:
            model = Relaxation(rules, position, brief.until, any_deal)
            self.conditions = {str(c): c.condition(model) for c in brief.require}
            self.gains = [objective.gain(model) for objective in brief.objectives]
        except Opaque as why:
            self.ceiling = Ceiling(notes=(f"No bound is given: {why}.",))
            return
        self.model = model
        self._tighten(int(high(self.gains[0])) if self.gains else None)
        hopeless = [condition for condition in brief.require if self.conditions[str(condition)] is False]
        if hopeless:
            self.ceiling = Ceiling(reasons=self._reasons(hopeless[:1], None))

    def _tighten(self, gain: int | None, best: tuple[int, ...] | None = None) -> None:
        if gain is not None:
            sign, old = self.brief.objectives[0].sign, self.ceiling.bound
            gain = gain if old is None else min(gain, sign * old)
            real = best is not None and max(best) < ENDLESS / 2
            self.ceiling = Ceiling(
                sign * gain, best if real else None, notes=(_CRUDE,) * (gain > ENDLESS / 2)
            )

    def load(self, budget: Budget) -> Lowering | None:
        """The CP-SAT model, if there is time. Loading it beside a busy thread takes many times longer."""
        if (
            self.lowering is None
            and self.model
            and not self.ceiling.reasons
            and budget.left() > _SECONDS_TO_START
        ):
            from clinic_solver.solvers.cpsat.lowering import Lowering

            self.lowering = Lowering()
            for rule in self.model.counts.constraints:
                self.lowering.require(rule)
        return self.lowering

    def prove(self, budget: Budget) -> Ceiling:
        if (lowering := self.load(budget)) is None or budget.spent:
            return self.ceiling
        from clinic_solver.solvers.cpsat.running import conflict, maximize
        from clinic_solver.solvers.cpsat.sprint import ONE_WORKER

        budget = budget.quiet()  # a solution of the relaxation is no plan
        for condition in self.conditions.values():
            lowering.literal(condition)
        unconditional = lowering.model.clone()
        for condition in self.conditions.values():
            lowering.require(condition)
        first = budget.share(seconds=self._to_settle(budget))
        best = maximize(lowering, self.gains, first, workers=_WORKERS, linearization_level=2)
        if best.status in ("feasible", "unknown"):
            # A search that looks for no solutions at all lowers the bound faster.
            self._tighten(best.bound)
            tree: dict[str, Any] = {**ONE_WORKER, **_TREE}
            best = maximize(lowering, self.gains[:1], budget, workers=_WORKERS, **tree)
        if best.status == "impossible":
            self.ceiling = Ceiling(reasons=self._reasons(self.brief.require, None))
            lowering.model = unconditional
            clash = conflict(lowering, self.conditions, budget.share(0.5, seconds=5))
            named = [condition for condition in self.brief.require if str(condition) in clash]
            self.ceiling = Ceiling(
                reasons=self._reasons(named or self.brief.require, budget.share(seconds=3))
            )
        else:
            proven = best.status == "optimal" and len(best.values) == len(self.gains)
            self._tighten(best.bound, best.values if proven else None)
        return self.ceiling

    def _to_settle(self, budget: Budget) -> float:
        """Seconds in which to try for the relaxation's optimum. A long game's score is out of reach."""
        if self.conditions:
            return max(budget.left() / 4, _SECONDS_TO_SOLVE)
        scored = any("score" in objective.expression.names for objective in self.brief.objectives[:1])
        hopeless = scored and self.model and len(self.model.counts.rounds) > _ROUNDS_TO_SOLVE
        return 0 if hopeless else max(budget.left() / 16, _SECONDS_TO_SOLVE)

    def _reasons(self, clash: Sequence[Expression], budget: Budget | None) -> tuple[str, ...]:
        when = f"by the end of round {self.brief.until}"
        if len(clash) != 1:
            return tuple(
                f"no legal play gives {c} {when}, together with the other conditions listed" for c in clash
            ) or ("no legal play goes on",)
        return (f"no legal play gives {clash[0]} {when}", *self._shortage(clash[0], budget))

    def _shortage(self, condition: Expression, budget: Budget | None) -> list[str]:
        """For `x >= n`: how much of x there could be, and what the stock holds of it."""
        tree = condition.tree
        if not (self.model and isinstance(tree, Chain) and tree.rest[0][0] in (">=", ">", "==")):
            return []
        wanted: Num = part(condition, tree.first).number(self.model)
        most = high(wanted)
        if budget and self.lowering:
            from clinic_solver.solvers.cpsat.running import maximize

            found = maximize(self.lowering, [wanted], budget, workers=_WORKERS, linearization_level=2).bound
            most = most if found is None else found
        what = condition.text.split(tree.rest[0][0])[0].strip()
        because = "with the actions, money, pieces and draws that are left"
        lines = [f"{what} can be at most {int(most)}, {because}"] if most < ENDLESS / 2 else []
        match tree.first:
            case Call("count", (Constant(str(name)),)) if kinds := components_called(Names(self.rules), name):
                stock = [
                    counted(n, kind)
                    for kind, n in self.model.counts.most_tiles.items()
                    if n and kind in kinds
                ]
                lines.append(f"the stock allows {' and '.join(stock) or 'none'}")
                if self.rules.game.players == 1 and any(
                    self.rules.tiles[k].colour == "special" for k in kinds
                ):
                    shown = counted(len(display(self.rules)), "special module")
                    lines.append(f"a solo display holds {shown}; the setting {SOLO_DISPLAY.id} enlarges it")
        return lines


def upper_bound(
    rules: Rules,
    position: Position,
    require: Sequence[Expression],
    objectives: Sequence[Objective],
    until: int,
    budget: Budget,
    any_deal: bool = False,
) -> Ceiling:
    """What no play can beat. With `any_deal`, in whatever order the bags are drawn."""
    return Prover(rules, position, brief_for(rules, require, objectives, until), any_deal).prove(budget)
