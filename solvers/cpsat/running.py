"""Running CP-SAT within a budget, and saying no more than it has shown."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from math import isfinite
from typing import Literal, NoReturn, overload

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import CpModel, LinearExprT

from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.evaluation import evaluate, variables
from clinic_solver.model.expressions.terms import Cond, Num, Variable, high

from .lowering import Lowering, too_large

# Fewer workers drop most of CP-SAT's strategies, which costs more than sharing cores does.
DEFAULT_WORKERS = 8
# CP-SAT's deterministic time that a slow machine gets through in a second.
_WORK_PER_SECOND = 0.25
_SECONDS_PER_START = 0.01
# Once it has an answer, an objective leaves the rest of the time to those after it.
_SHARE_OF_OBJECTIVE = 0.9


class Status(Enum):
    OPTIMAL = "optimal"
    FEASIBLE = "feasible"
    INFEASIBLE = "infeasible"
    UNKNOWN = "unknown"

    def __bool__(self) -> NoReturn:
        raise TypeError("a status has no truth value: compare it, or use .found")


@dataclass(frozen=True)
class Run:
    """One solve. `objective` and `bound` are None where the model or the run has none."""

    status: Status
    objective: int | None = None
    bound: int | None = None
    solver: cp_model.CpSolver | None = field(default=None, repr=False)

    @property
    def found(self) -> bool:
        return self.status in (Status.OPTIMAL, Status.FEASIBLE)

    def value(self, expression: LinearExprT) -> int:
        return self._solved().value(expression)

    def solution(self) -> list[int]:
        """The value of every variable, by index."""
        return list(self._solved().response_proto.solution)

    def _solved(self) -> cp_model.CpSolver:
        if self.solver is None or not self.found:  # CP-SAT itself would answer 0
            raise LookupError(f"a run that is {self.status.value} has no values")
        return self.solver


@dataclass(frozen=True)
class Best:
    """The outcome of `maximize`. No solution beats `bound` on the first objective."""

    status: Literal["optimal", "feasible", "impossible", "unknown"]
    values: tuple[int, ...]
    bound: int | None
    lowering: Lowering = field(repr=False)
    run: Run = field(repr=False)
    solution: Sequence[int] = field(default=(), repr=False)

    @property
    def found(self) -> bool:
        return self.run.found

    @overload
    def value(self, term: Cond) -> bool: ...
    @overload
    def value(self, term: Num) -> int: ...
    def value(self, term: Num | Cond) -> int:
        """The value of any term, lowered or not."""
        if not self.found:
            raise LookupError(f"a search that is {self.status} has no values")
        if isinstance(term, Variable):
            return self._assigned(term)
        values = {variable: self._assigned(variable) for variable in variables(term)}
        return evaluate(term, values)

    def _assigned(self, variable: Variable) -> int:
        index = self.lowering.index(variable)
        if index is None or index >= len(self.solution):  # nothing constrained it
            return int(min(max(0, variable.lo), variable.hi))
        return self.solution[index]


def run(model: CpModel, budget: Budget, *, workers: int | None = None, **parameters: object) -> Run:
    """Solves a model whose objective, if any, is whole. `parameters` are CP-SAT's own."""
    return _confirmed(model, budget, _settings(budget, workers, parameters), "best so far")


def maximize(
    lowering: Lowering,
    objectives: Sequence[Num],
    budget: Budget,
    *,
    workers: int | None = None,
    confirm: bool = True,
    **parameters: object,
) -> Best:
    """The best solution by each objective in turn. It works on a copy, so the model can be used again.

    Turn `confirm` off where `impossible` only means that nothing beats a known solution.
    """
    solve = _confirmed if confirm else _solve
    settings = _settings(budget, workers, parameters)
    goals = [lowering.number(objective) for objective in objectives]
    stages: list[int | None] = [rank for rank, goal in enumerate(goals) if not isinstance(goal, int)]
    model = _without_objective(lowering.model)
    bound = int(high(objectives[0])) if objectives and isfinite(high(objectives[0])) else None
    best, values, proven = Run(Status.UNKNOWN), tuple[int, ...](), True
    for rank in stages or [None]:
        if rank is not None:
            model.maximize(goals[rank])
        if best.found:
            _start_from(model, best)
            for goal, reached in zip(goals[:rank], values, strict=False):
                model.add(goal >= reached)
        patience = budget.share(_SHARE_OF_OBJECTIVE) if stages and rank != stages[-1] else None
        result = solve(model, budget, settings, f"tie-break {rank}" if rank else "best so far", patience)
        if rank == 0 and result.bound is not None:
            bound = result.bound if bound is None else min(bound, result.bound)
        proven = proven and result.status is Status.OPTIMAL
        if not result.found:
            if best.found:
                break
            if result.status is Status.INFEASIBLE:
                return Best("impossible", (), None, lowering, result)
            return Best("unknown", (), bound, lowering, result)
        scores = tuple(result.value(goal) for goal in goals)
        if scores >= values:
            best, values = result, scores
    if proven and values:
        bound = values[0]
    return Best("optimal" if proven else "feasible", values, bound, lowering, best, best.solution())


def conflict(lowering: Lowering, named: Mapping[str, Cond], budget: Budget) -> list[str]:
    return trimmed_conflict(lowering, named, budget)[0]


def trimmed_conflict(lowering: Lowering, named: Mapping[str, Cond], budget: Budget) -> tuple[list[str], bool]:
    """Names of conditions that cannot all hold in the model, though any fewer of them can.

    Empty if all of them can hold, or if the model fails without them. A name is dropped only
    on proof, so when time runs out the list is longer than it need be. The flag is then False.
    """
    literals = {name: lowering.literal(test) for name, test in named.items()}

    def attempt(names: Sequence[str]) -> Run:
        if budget.spent:
            return Run(Status.UNKNOWN)
        model = _without_objective(lowering.model)
        model.proto.clear_solution_hint()
        model.add_bool_and([literals[name] for name in names])
        return run(model, budget.share(0.5))

    kept = list(named)
    if not kept or attempt(kept).found:
        return [], True
    doubted = set[str]()
    # Whole blocks go first, since most conditions are innocent.
    for size in [2**power for power in reversed(range(max(1, len(kept).bit_length() - 1)))]:
        start = 0
        while start < len(kept):
            rest = kept[:start] + kept[start + size :]
            if (status := attempt(rest).status) is Status.INFEASIBLE:
                kept = rest
            else:
                doubted.update(kept[start : start + size] if size == 1 and status is Status.UNKNOWN else ())
                start += size
    return kept, not doubted


def _settings(budget: Budget, workers: int | None, parameters: Mapping[str, object]) -> dict[str, object]:
    return {
        "num_workers": 1 if budget.repeatable else workers or budget.workers or DEFAULT_WORKERS,
        "random_seed": budget.seed % 2**31,
        "catch_sigint_signal": False,  # or it swallows Ctrl-C and removes Python's handler
        "presolve_inclusion_work_limit": 0,  # that step has given a false OPTIMAL: google/or-tools#5293
        **parameters,
    }


def _without_objective(model: CpModel) -> CpModel:
    copy = model.clone()
    copy.proto.clear_objective()
    copy.proto.clear_floating_point_objective()
    return copy


def _start_from(model: CpModel, earlier: Run) -> None:
    model.proto.clear_solution_hint()
    solution = earlier.solution()
    model.proto.solution_hint.vars.extend(range(len(solution)))
    model.proto.solution_hint.values.extend(solution)


def _confirmed(
    model: CpModel, budget: Budget, settings: Mapping[str, object], label: str, patience: Budget | None = None
) -> Run:
    result = _solve(model, budget, settings, label, patience)
    if result.status is Status.INFEASIBLE and settings.get("cp_model_presolve", True):
        # Presolve has called feasible models infeasible: google/or-tools#5274.
        return _solve(model, budget, {**settings, "cp_model_presolve": False}, label, patience)
    return result


class _Improvements(cp_model.CpSolverSolutionCallback):
    """Queues each better solution for the waiting thread: an exception on CP-SAT's own would abort."""

    def __init__(self) -> None:
        super().__init__()
        self.found = False
        self.unreported: deque[tuple[float, float]] = deque()

    def on_solution_callback(self) -> None:
        self.found = True
        self.unreported.append((self.objective_value, self.best_objective_bound))


def _solve(
    model: CpModel, budget: Budget, settings: Mapping[str, object], label: str, patience: Budget | None
) -> Run:
    if budget.spent:
        return Run(Status.UNKNOWN)
    solver = cp_model.CpSolver()
    if budget.repeatable:
        solver.parameters.max_deterministic_time = budget.left() * _WORK_PER_SECOND
    else:
        solver.parameters.max_time_in_seconds = budget.left()
    for name, setting in settings.items():
        if isinstance(setting, list | tuple):
            getattr(solver.parameters, name).extend(setting)
        else:
            setattr(solver.parameters, name, setting)
    optimising = model.has_objective()
    improvements = _Improvements()
    bounds: deque[float] = deque(maxlen=1)  # a run with no solution can report 0 as its bound
    if optimising:
        solver.best_bound_callback = bounds.append

    def watch() -> bool:
        while improvements.unreported:
            objective, bound = improvements.unreported.popleft()
            budget.report(f"{label}: {round(objective)} (bound {round(bound)})")
        return improvements.found and patience is not None and patience.left() <= 0

    status = budget.supervise(
        lambda: solver.solve(model, improvements if optimising else None), solver.stop_search, watch
    )
    watch()
    budget.charge(_SECONDS_PER_START + solver.deterministic_time / _WORK_PER_SECOND)
    if status == cp_model.MODEL_INVALID:
        fault = model.validate() or solver.solution_info()
        raise too_large() if "overflow" in fault else RuntimeError(f"invalid CP-SAT model: {fault}")
    if status == cp_model.INFEASIBLE:
        return Run(Status.INFEASIBLE)
    if status == cp_model.UNKNOWN:
        return Run(Status.UNKNOWN, bound=round(bounds[0]) if bounds and isfinite(bounds[0]) else None)
    outcome = Status.OPTIMAL if status == cp_model.OPTIMAL else Status.FEASIBLE
    if not optimising:
        return Run(outcome, solver=solver)
    return Run(outcome, round(solver.objective_value), round(solver.best_objective_bound), solver)
