import threading
import time
from itertools import combinations

import pytest
from ortools.sat.python import cp_model

from clinic_solver.model.budget import Budget
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.terms import (
    all_of,
    any_of,
    either,
    equal,
    implies,
    not_,
    total,
    variable,
    within,
)
from clinic_solver.solvers.cpsat import sprint
from clinic_solver.solvers.cpsat.lowering import Lowering
from clinic_solver.solvers.cpsat.running import Status, conflict, maximize, run


def ruler(marks=14):
    """A Golomb ruler: easy to find and hard to prove shortest. The best with 14 marks is 127 long."""
    lowering = Lowering()
    places = [variable(f"mark {n}", 0, 400) for n in range(marks)]
    lowering.require(all_of(places[n] < places[n + 1] for n in range(marks - 1)))
    lowering.model.add_all_different([lowering.number(b - a) for a, b in combinations(places, 2)])
    return lowering, places


def test_a_flag_is_its_own_literal():
    lowering = Lowering()
    flag = lowering.model.new_bool_var("flag")
    x = lowering.adopt(flag)
    assert lowering.adopt(flag) is x
    assert {lowering.literal(test).index for test in (equal(x, 1), x > 0, not_(equal(x, 0)))} == {flag.index}
    assert lowering.literal(x < 1).index == (~flag).index
    assert lowering.number(either(x >= 1, 1, 0)).index == flag.index
    assert (len(lowering.model.proto.variables), len(lowering.model.proto.constraints)) == (1, 0)


def test_equal_conditions_share_a_literal():
    lowering, x, y = Lowering(), variable("x", 0, 9), variable("y", 0, 9)
    first = lowering.literal(x + y <= 4)
    assert lowering.literal(2 * y + 2 * x < 10).index == first.index
    assert lowering.literal(within(x + y, 0, 12) > 4).index == (~first).index


def test_an_implication_from_a_flag_needs_no_new_variable():
    lowering, flag, x, y = Lowering(), variable("flag", 0, 1), variable("x", 0, 9), variable("y", 0, 9)
    lowering.require(implies(flag > 0, all_of([x + y <= 4, equal(x, y)])))
    assert (len(lowering.model.proto.variables), len(lowering.model.proto.constraints)) == (3, 2)


def test_requiring_shared_conditions_does_not_multiply_them():
    lowering, x, y = Lowering(), variable("x", 0, 99), variable("y", 0, 99)
    test = x > y
    for n in range(40):
        test = all_of([any_of([equal(x, n), test]), any_of([equal(y, n + 1), test])])
    lowering.require(test)
    assert len(lowering.model.proto.constraints) < 1000
    assert maximize(lowering, [y - x, x], Budget(workers=1)).values == (1, 39)


def test_numbers_beyond_cp_sat_are_the_users_error():
    x = variable("x", 0, 10**9)
    for term in (x * x, x * 10**12, variable("endless", 0)):
        with pytest.raises(ScenarioError, match="too large"):
            Lowering().number(term)


def test_objectives_are_met_in_order_and_leave_the_model_alone():
    lowering, x, y = Lowering(), variable("x", 0, 5), variable("y", 0, 5)
    lowering.require(x + y <= 7)
    best = maximize(lowering, [x + y + 10, 3, -x], Budget())
    assert (best.status, best.values, best.bound) == ("optimal", (17, 3, -2), 17)
    assert (best.value(x * y), best.value(x > y), best.value(variable("free", 4, 6))) == (10, False, 4)
    assert maximize(lowering, [-x - y], Budget()).values == (0,)


@pytest.mark.parametrize(("objectives", "bound"), [([], None), ([4], 4)])
def test_with_nothing_to_improve_any_solution_is_optimal(objectives, bound):
    lowering, x = Lowering(), variable("x", 0, 9)
    lowering.require(equal(x * x, 49))
    best = maximize(lowering, objectives, Budget())
    assert (best.status, best.values, best.bound, best.value(x)) == ("optimal", tuple(objectives), bound, 7)


def test_an_impossible_model_has_no_values():
    lowering, x = Lowering(), variable("x", 0, 9)
    lowering.require(equal(x * x, 50))
    best, result = maximize(lowering, [x], Budget()), run(lowering.model, Budget())
    assert (best.status, result.status) == ("impossible", Status.INFEASIBLE)
    for read in (lambda: best.value(x), lambda: result.value(lowering.number(x))):
        with pytest.raises(LookupError):
            read()
    with pytest.raises(TypeError):
        bool(result.status)


@pytest.mark.parametrize(("cancel", "status"), [(False, Status.OPTIMAL), (True, Status.UNKNOWN)])
def test_presolve_alone_is_not_believed(monkeypatch, cancel, status):
    solve, budget, broken = cp_model.CpSolver.solve, Budget(), cp_model.CpModel()
    broken.add_bool_or([])

    def faulty(solver, model, callback):
        outcome = solve(solver, broken if solver.parameters.cp_model_presolve else model, callback)
        if cancel:
            budget.cancel()
        return outcome

    monkeypatch.setattr(cp_model.CpSolver, "solve", faulty)
    assert run(cp_model.CpModel(), budget).status is status


def test_a_sprint_goes_on_when_its_first_try_runs_out_and_every_try_keeps_the_guard(monkeypatch):
    solve, tries = cp_model.CpSolver.solve, []

    def noting(solver, model, callback):
        tries.append((solver.parameters.cp_model_presolve, solver.parameters.presolve_inclusion_work_limit))
        return solve(solver, model, callback)

    monkeypatch.setattr(cp_model.CpSolver, "solve", noting)
    monkeypatch.setitem(sprint._BARE, "max_deterministic_time", 1e-5)
    lowering, places = ruler(6)
    best = sprint.sprint(lowering, [-places[-1]], Budget())
    assert (best.status, best.values, best.bound) == ("optimal", (-17,), -17)  # the shortest of 6 marks
    assert tries[:2] == [(False, 0), (True, 0)]


def test_no_time_gives_unknown_with_a_true_bound():
    best = maximize(Lowering(), [variable("x", 0, 9) + 1], Budget(0))
    assert (best.status, best.values, best.bound) == ("unknown", (), 10)


def test_cancelling_from_another_thread_keeps_the_best_so_far():
    lowering, places = ruler()
    reports = []

    def cancel_soon(text):
        reports.append(text)
        threading.Timer(0.05, budget.cancel).start()

    budget = Budget(60, workers=1, progress=cancel_soon)
    best = maximize(lowering, [-places[-1], places[1]], budget.share(0.9))
    assert best.status == "feasible"
    assert best.values[0] == -best.value(places[-1]) <= -127 <= best.bound
    assert reports[-1].startswith(f"best so far: {best.values[0]} ")
    assert budget.spent
    assert not budget.interrupted


def test_the_time_limit_covers_every_objective():
    lowering, places = ruler()
    start = time.monotonic()
    assert maximize(lowering, [-place for place in places[::-1]], Budget(0.3)).status != "optimal"
    assert time.monotonic() - start < 3


def test_a_repeatable_search_stops_at_the_same_point():
    lowering, places = ruler(11)
    first, second = (
        maximize(lowering, [-places[-1]], Budget(60, repeatable=True).share(seconds=0.2)) for _ in range(2)
    )
    assert first.status == "feasible"
    assert first.solution == second.solution


def test_a_failing_progress_report_stops_the_search_and_is_raised():
    def closed_pipe(text):
        raise BrokenPipeError

    lowering, places = ruler()
    with pytest.raises(BrokenPipeError):
        maximize(lowering, [-places[-1]], Budget(workers=1, progress=closed_pipe))


def test_a_conflict_names_only_the_guilty():
    lowering, xs = Lowering(), [variable(f"x{n}", 0, 9) for n in range(9)]
    lowering.require(total(xs[2::3]) <= 14)
    named = {x.name: x >= 5 for x in xs}
    assert conflict(lowering, named, Budget()) == ["x2", "x5", "x8"]
    assert conflict(lowering, {"fine": xs[0] > 1, "never": False}, Budget()) == ["never"]
    assert conflict(lowering, {"fine": xs[0] > 1}, Budget()) == []
    assert conflict(lowering, named, Budget(0)) == list(named)


def test_a_share_stops_with_its_parent_but_not_the_other_way():
    whole = Budget(100)
    half, brief = whole.share(0.5), whole.share(seconds=2)
    assert 40 < half.left() <= 50
    assert 0 < brief.left() <= 2
    brief.cancel()
    assert (brief.spent, half.spent, whole.spent) == (True, False, False)
    brief.interrupt()
    assert (half.spent, half.interrupted, whole.interrupted) == (True, True, True)
    assert Budget().share(0.5).seconds is None
