"""Terms know their exact range and fold what is certain, which keeps the solvers' models small."""

from math import inf

import pytest

from clinic_solver.model.expressions.evaluation import evaluate, nodes, variables
from clinic_solver.model.expressions.terms import (
    Either,
    Product,
    all_of,
    any_of,
    divide,
    either,
    equal,
    high,
    known,
    low,
    maximum,
    minimum,
    not_,
    variable,
    within,
)

X, Y, SIGNED = variable("x", 0, 5), variable("y", 2, 3), variable("s", -4, 1)
FREE = variable("free", -inf, inf)


@pytest.mark.parametrize(
    ("term", "least", "most"),
    [
        (lambda: X + Y, 2, 8),
        (lambda: X - Y, -3, 3),
        (lambda: 1 - 2 * X, -9, 1),
        (lambda: (X + Y) + (SIGNED - X), -2, 4),
        (lambda: (X + 1) - 1, 0, 5),
        (lambda: X * Y, 0, 15),
        (lambda: X * SIGNED, -20, 5),
        (lambda: X * variable("n", 0, inf), 0, inf),
        (lambda: abs(SIGNED), 0, 4),
        (lambda: maximum(X, Y), 2, 5),
        (lambda: minimum(X, Y), 0, 3),
        (lambda: X // 2, 0, 2),
        (lambda: X // -2, -3, 0),
        (lambda: variable("n", 0, inf) // -2, -inf, 0),
        (lambda: X // Y, 0, 5),
        (lambda: SIGNED // Y, -4, 4),
        (lambda: X // SIGNED, -5, 5),
        (lambda: either(X > 1, 7, 3), 3, 7),
        (lambda: either(X > 1, Y), 0, 3),
        (lambda: either(X > 1, Y, SIGNED), -4, 3),
        (lambda: within(X, 1, 9), 1, 5),
        (lambda: within(X, -9, 4), 0, 4),
    ],
)
def test_the_range_of_a_term(term, least, most):
    assert (low(term()), high(term())) == (least, most)


@pytest.mark.parametrize(
    ("term", "certain"),
    [
        (lambda: X <= 5, True),
        (lambda: X < 0, False),
        (lambda: X >= 0, True),
        (lambda: X > 5, False),
        (lambda: equal(X, 6), False),
        (lambda: equal(X, -1), False),
        (lambda: equal(X + 1, X + 1), True),
        (lambda: X - X + 4, 4),
        (lambda: Y // 2, 1),
        (lambda: divide(X, 0), 0),
        (lambda: within(X, 5, 9), 5),
        (lambda: all_of([]), True),
        (lambda: any_of([]), False),
        (lambda: all_of([X > 1, False]), False),
    ],
)
def test_what_is_certain_is_no_term(term, certain):
    assert (type(term()), term()) == (type(certain), certain)


def test_what_could_go_either_way_has_no_truth_value():
    for term in (X < 5, X <= 0, X > 0, X >= 5, equal(X, 0), equal(X, 5)):
        with pytest.raises(TypeError, match="no truth value"):
            bool(term)


def test_an_unknown_refuses_what_would_silently_go_wrong():
    with pytest.raises(TypeError, match="equal"):
        _ = X == Y
    with pytest.raises(TypeError, match="known number"):
        known(X)


def test_what_changes_nothing_gives_the_same_term():
    test = X > 1
    assert all(same is X for same in (X + 0, X * 1, X // 1, maximum(X, 0), maximum(0, X), within(X, 0, 5)))
    assert all(same is test for same in (not_(not_(test)), all_of([test, True]), any_of([test, False])))


def test_a_product_with_a_choice_is_a_choice():
    for switch in (either(X > 1, 1), either(X > 1, 7, 3), either(X > 1, 1) + either(X > 2, 1)):
        for product in (switch * Y, Y * switch):
            assert not any(isinstance(node, Product) for node in nodes(product))
            assert evaluate(product, {X: 5, Y: 3}) == 3 * evaluate(switch, {X: 5})
    assert not any(isinstance(node, Either) for node in nodes((X + Y) * FREE))


def test_the_operators_work_from_either_side():
    values = {X: 3, Y: 2}
    assert [evaluate(term, values) for term in (7 - X, 7 // X, 7 * X, 7 + X)] == [4, 2, 21, 10]
    tests = [(X > 2) & (Y > 2), (X > 2) | (Y > 2), True & (Y > 2), False | (X > 2)]
    assert [evaluate(test, values) for test in tests] == [False, True, False, True]


def test_a_variable_is_listed_once_in_the_order_of_appearance():
    assert [found.name for found in variables(Y * X + maximum(X, Y))] == ["y", "x"]
