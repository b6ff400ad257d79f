"""Plain integers, `evaluate`, CP-SAT and z3 must give every term the same value."""

from itertools import product
from math import inf

from hypothesis import given, settings
from hypothesis import strategies as st
from ortools.sat.python import cp_model

from clinic_solver.model.expressions import terms as t
from clinic_solver.model.expressions.evaluation import evaluate, nodes, variables
from clinic_solver.proofs.smt import Prover, Verdict
from clinic_solver.solvers.cpsat.lowering import Lowering

# Each operation twice: as Python does it on integers, and as a rule would write it.
OPERATIONS = {
    "+": (lambda a, b: a + b,) * 2,
    "-": (lambda a, b: a - b,) * 2,
    "*": (lambda a, b: a * b,) * 2,
    "//": (lambda a, b: a // b if b else 0, t.divide),
    "max": (max, t.maximum),
    "min": (min, t.minimum),
    "abs": (abs, abs),
    "if": (lambda c, a, b: a if c else b, t.either),
    "<": (lambda a, b: a < b,) * 2,
    ">=": (lambda a, b: a >= b,) * 2,
    "==": (lambda a, b: a == b, t.equal),
    "not": (lambda a: not a, t.not_),
    "and": (lambda *parts: all(parts), lambda *parts: t.all_of(parts)),
    "or": (lambda *parts: any(parts), lambda *parts: t.any_of(parts)),
}
RANGES = [(-3, 3), (0, 1), (0, 1), (0, 3), (-4, -1), (-1, 1), (2, 5), (2, 2), (-2, 0)]


def number(rng, depth):
    if depth == 0:
        return rng.choice("xyz") if rng.random() < 0.75 else rng.randint(-4, 4)
    name = rng.choice(["+", "-", "*", "//", "//", "max", "min", "abs", "if", "if"])
    parts = [number(rng, rng.randrange(depth)) for _ in range(1 if name == "abs" else 2)]
    return (name, condition(rng, depth - 1), *parts) if name == "if" else (name, *parts)


def condition(rng, depth):
    name = rng.choice(["<", ">=", "==", *(["not", "and", "or", "or"] if depth else [])])
    if name in ("<", ">=", "=="):
        return name, number(rng, depth), number(rng, depth // 2)
    return name, *(condition(rng, depth - 1) for _ in range(1 if name == "not" else rng.randint(2, 3)))


def work_out(recipe, names, way):
    if isinstance(recipe, tuple):
        return OPERATIONS[recipe[0]][way](*(work_out(part, names, way) for part in recipe[1:]))
    return names.get(recipe, recipe)


class Case:
    """A random term, with Python's own value for it at every point of three small ranges."""

    def __init__(self, rng, kind, ends=lambda lo, hi: (lo, hi)):
        ranges = [rng.choice(RANGES) for _ in "xyz"]
        self.variables = [t.variable(name, *ends(*span)) for name, span in zip("xyz", ranges, strict=True)]
        self.recipe = kind(rng, 3)
        self.term = self.at(self.variables, way=1)
        points = product(*(range(lo, hi + 1) for lo, hi in ranges))
        self.table = {point: self.at(point, way=0) for point in points}

    def at(self, point, way):
        return work_out(self.recipe, dict(zip("xyz", point, strict=True)), way)

    def fixed(self, point):
        return t.all_of(t.equal(v, value) for v, value in zip(self.variables, point, strict=True))


def seeded(examples):
    def decorate(test):
        quick = settings(max_examples=examples, derandomize=True, deadline=None, database=None)
        return quick(given(rng=st.randoms(use_true_random=True))(test))

    return decorate


def solutions(lowering, expressions):
    found = set()

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self):
            found.add(tuple(self.value(expression) for expression in expressions))

    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.parameters.catch_sigint_signal = False
    solver.parameters.cp_model_presolve = False
    assert solver.solve(lowering.model, Collector()) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return found


@seeded(200)
def test_terms_compute_what_python_does_and_stay_in_their_bounds(rng):
    def perhaps_unlimited(lo, hi):
        return rng.choice([lo, lo, -inf]), rng.choice([hi, hi, inf])

    case = Case(rng, rng.choice([number, condition]), perhaps_unlimited)
    for point in rng.choices(list(case.table), k=6):
        values = dict(zip(case.variables, point, strict=True))
        for result in (case.at(point, way=1), evaluate(case.term, values)):
            assert (result, type(result)) == (case.table[point], type(case.table[point]))
        for node in nodes(case.term):
            if isinstance(node, t.Number):
                assert node.lo <= evaluate(node, values) <= node.hi


@seeded(150)
def test_cp_sat_gives_each_point_exactly_its_value(rng):
    kind = rng.choice([number, number, condition])
    case, lowering = Case(rng, kind), Lowering()
    result = lowering.number(case.term) if kind is number else lowering.literal(case.term)
    found = solutions(lowering, [*map(lowering.variable, case.variables), result])
    assert found == {(*point, value) for point, value in case.table.items()}


@seeded(150)
def test_require_keeps_exactly_the_points_where_it_holds(rng):
    case, lowering = Case(rng, condition), Lowering()
    for _ in range(rng.randint(1, 2)):  # the second time takes another path
        lowering.require(case.term)
    found = solutions(lowering, [lowering.variable(variable) for variable in case.variables])
    assert found == {point for point, holds in case.table.items() if holds}


@seeded(60)
def test_z3_gives_a_point_exactly_its_value(rng):
    case, prover = Case(rng, number), Prover()
    points = rng.choices(list(case.table), k=3)
    wrong = [t.all_of([case.fixed(p), t.not_(t.equal(case.term, case.table[p]))]) for p in points]
    assert prover.check(t.any_of(wrong)) is Verdict.UNSAT
    assert prover.check(case.fixed(points[0]), t.equal(case.term, case.table[points[0]])) is Verdict.SAT


@seeded(30)
def test_z3_finds_the_first_point_where_a_condition_holds(rng):
    case = Case(rng, condition)
    witness = Prover().smallest([case.term], case.variables)
    first = min((point for point, holds in case.table.items() if holds), default=())
    assert tuple(witness.values[variable] for variable in case.variables if first) == first
    assert witness.verdict is (Verdict.SAT if first else Verdict.UNSAT)


def test_a_deep_term_that_shares_its_parts_is_walked_once():
    x, y = t.variable("x", 0, 5), t.variable("y", 0, 5)
    term = x
    for _ in range(2000):
        term = t.either(term > y, term, y)
    assert variables(term) == [y, x]
    assert evaluate(term, {x: 2, y: 4}) == 4
    lowering = Lowering()
    lowering.number(term)
    assert len(lowering.model.proto.variables) == 2 + 2 * 2000


def test_a_product_of_many_choices_stays_small():
    x, y = t.variable("x"), t.variable("y")
    term = 1
    for step in range(40):
        term *= t.either(x > step, x, y)
    assert len(list(nodes(term))) < 2000
    assert evaluate(term, {x: 3, y: -1}) == 3**3 * (-1) ** 37
