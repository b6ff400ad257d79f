"""What the relaxation proves: a dual bound, or that no game meets the conditions and why."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from clinic_solver.model.base.components import SOLO_DISPLAY, display
from clinic_solver.model.budget import Budget, OutOfTime
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.coverage import ENDLESS, conditions_due, gap_notes
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.quantities import components_called
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.scenes import Uncovered
from clinic_solver.model.expressions.syntax import Call, Chain, Constant
from clinic_solver.model.expressions.terms import Num, high
from clinic_solver.model.state.position import Position
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import counted, key

from .relaxation import Relaxation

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
_CRUDE = "The bound says little: no real limit was found. It leaves out detours."
_SECONDS_TO_SOLVE = 4  # a small question is settled within this
_ROUNDS_TO_SOLVE = 4
_BETWEEN_CHECKS = 10
_SECONDS_TO_BUILD = 0.5
_SECONDS_TO_START = 0.6  # loading CP-SAT and lowering the model


@dataclass(frozen=True)
class DualBound:
    bound: int | None = None  # on the first objective, in its own direction
    best: tuple[int, ...] | None = None  # the relaxation's optimum on every objective, if it was proven
    reasons: tuple[str, ...] = ()  # if there are any, no game meets the conditions
    notes: tuple[str, ...] = ()


class BoundSearch:
    """Building it reads the rules, so their assumptions are on record before any thread starts."""

    def __init__(
        self,
        rules: Rules,
        position: Position,
        require: Sequence[Expression],
        objectives: Sequence[Objective],
        until: int,
        budget: Budget,
        any_deal: bool = False,
    ) -> None:
        """With `any_deal`, what it finds holds in whatever order the bags are drawn."""
        self.rules, self.objectives, self.until = rules, objectives, until
        self.require = conditions_due(rules, require, until)
        self.found = DualBound()
        self.model: Relaxation | None = None
        self.lowering: Lowering | None = None
        # A first bound costs little, so it is worth a moment even if the time is up.
        building = Budget(max(budget.left() / 2, _SECONDS_TO_BUILD), repeatable=budget.repeatable)
        try:
            model = Relaxation(rules, position, until, any_deal, building)
        except Uncovered as gap:
            self.found = DualBound(notes=(f"No bound is given, since it would not cover {gap.what}.",))
            return
        except OutOfTime:
            self.found = DualBound(notes=("There was no time to work out a bound.",))
            return
        self.conditions = {str(c): c.condition(model.scope) for c in self.require}
        self.gains = [objective.gain(model.scope) for objective in objectives]
        self.model = model
        self._record(int(high(self.gains[0])) if self.gains else None)
        hopeless = [condition for condition in self.require if self.conditions[str(condition)] is False]
        if hopeless:
            self.found = DualBound(reasons=self._reasons(hopeless[:1], None))

    def _record(self, gain: int | None, best: tuple[int, ...] | None = None) -> None:
        if gain is not None:
            sign, old = self.objectives[0].sign, self.found.bound
            gain = gain if old is None else min(gain, sign * old)
            real = best is not None and max(best) < ENDLESS / 2
            gaps = self.model.scope.gaps if self.model else []
            notes = gap_notes("The bound", gaps) or (_CRUDE,) * (gain > ENDLESS / 2)
            self.found = DualBound(sign * gain, best if real else None, notes=notes)

    def load(self, budget: Budget) -> Lowering | None:
        """The CP-SAT model, if there is time. Loading it beside a busy thread takes many times longer."""
        if (
            self.lowering is None
            and self.model
            and not self.found.reasons
            and budget.left() > _SECONDS_TO_START
        ):
            from clinic_solver.solvers.cpsat.lowering import Lowering

            lowering, rules = Lowering(), self.model.counts.constraints
            for start in range(0, len(rules), _BETWEEN_CHECKS):
                if budget.spent:
                    return None
                for rule in rules[start : start + _BETWEEN_CHECKS]:
                    lowering.require(rule)
            self.lowering = lowering
        return self.lowering

    def tighten(self, budget: Budget) -> DualBound:
        if (lowering := self.load(budget)) is None or budget.spent:
            return self.found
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
            self._record(best.bound)
            tree: dict[str, Any] = {**ONE_WORKER, **_TREE}
            best = maximize(lowering, self.gains[:1], budget, workers=_WORKERS, **tree)
        if best.status == "impossible":
            self.found = DualBound(reasons=self._reasons(self.require, None))
            lowering.model = unconditional
            clash = conflict(lowering, self.conditions, budget.share(0.5, seconds=5))
            named = [condition for condition in self.require if str(condition) in clash]
            self.found = DualBound(reasons=self._reasons(named or self.require, budget.share(seconds=3)))
        else:
            proven = best.status == "optimal" and len(best.values) == len(self.gains)
            self._record(best.bound, best.values if proven else None)
        return self.found

    @property
    def never_closes(self) -> bool:
        """The bound on a long game's score stays far above any plan, however long it is worked on."""
        scored = any("score" in objective.expression.names for objective in self.objectives[:1])
        return scored and self.model is not None and len(self.model.counts.rounds) > _ROUNDS_TO_SOLVE

    def _to_settle(self, budget: Budget) -> float:
        """Seconds in which to try for the relaxation's optimum."""
        if self.conditions:
            return max(budget.left() / 4, _SECONDS_TO_SOLVE)
        return 0 if self.never_closes else max(budget.left() / 16, _SECONDS_TO_SOLVE)

    def _reasons(self, clash: Sequence[Expression], budget: Budget | None) -> tuple[str, ...]:
        when = f"by the end of round {self.until}"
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
        wanted: Num = replace(condition, tree=tree.first).number(self.model.scope)
        most = high(wanted)
        if budget and self.lowering:
            from clinic_solver.solvers.cpsat.running import maximize

            found = maximize(self.lowering, [wanted], budget, workers=_WORKERS, linearization_level=2).bound
            most = most if found is None else found
        what = condition.text.split(tree.rest[0][0])[0].strip()
        because = "with the actions, money, pieces and draws that are left"
        lines = [f"{what} can be at most {int(most)}, {because}"] if most < ENDLESS / 2 else []
        match tree.first:
            case Call("count", (Constant(str(name)),)) if key(name) != "car" and (
                kinds := components_called(Names(self.rules), name)
            ):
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
) -> DualBound:
    """What no play can beat. With `any_deal`, in whatever order the bags are drawn."""
    return BoundSearch(rules, position, require, objectives, until, budget, any_deal).tighten(budget)
