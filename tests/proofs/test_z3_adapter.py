import threading

import pytest

from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.terms import any_of, equal, variable
from clinic_solver.proofs.smt import Prover, Verdict


def three_cubes():
    """Solvable, but the smallest known solution has sixteen digits."""
    x, y, z = (variable(name) for name in "xyz")
    return equal(x * x * x + y * y * y + z * z * z, 33)


def test_added_facts_stay_and_checked_ones_do_not():
    prover, x = Prover(), variable("x", 0)
    prover.add(x < 3)
    assert prover.check(x > 1) is Verdict.SAT
    assert prover.values == {x: 2}
    assert prover.check(x < 1) is Verdict.SAT
    assert prover.check(equal(x * x, 9)) is Verdict.UNSAT  # -3 is below its bound
    with pytest.raises(LookupError):
        _ = prover.values
    with pytest.raises(TypeError):
        bool(Verdict.UNSAT)


def test_variables_with_one_name_are_still_two():
    assert Prover().check(variable("x") < variable("x")) is Verdict.SAT


def test_the_smallest_model_follows_the_order_given():
    x, y, unused = variable("x", 0), variable("y", 0), variable("unused", 3, 8)
    tests = [equal(3 * x + 5 * y, 1001)]
    assert Prover().smallest(tests, [x, y, unused]).values == {x: 2, y: 199, unused: 3}
    assert Prover().smallest(tests, [y, x]).values == {y: 1, x: 332}


@pytest.mark.parametrize(("below", "above", "nearest"), [(-40, 70, -40), (-70, 40, 40), (-5, 5, 5)])
def test_with_no_lower_limit_the_smallest_is_nearest_to_zero(below, above, nearest):
    x = variable("x")
    witness = Prover().smallest([any_of([x <= below, x >= above])], [x])
    assert (witness.values, witness.least) == ({x: nearest}, True)


def test_running_out_of_time_is_unknown():
    assert Prover(Budget(0.2)).smallest([three_cubes()], []).verdict is Verdict.UNKNOWN


def test_cancelling_is_unknown():
    budget = Budget()
    threading.Timer(0.2, budget.cancel).start()
    assert Prover(budget).check(three_cubes()) is Verdict.UNKNOWN
