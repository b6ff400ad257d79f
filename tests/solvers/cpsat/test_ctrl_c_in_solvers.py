"""A real SIGINT, sent to a process that is inside each solver."""

import signal
import subprocess
import sys
import time

import pytest

CP_SAT = """
from itertools import combinations
from clinic_solver.solvers.cpsat.lowering import Lowering
from clinic_solver.solvers.cpsat.running import maximize
lowering, places = Lowering(), [variable("mark", 0, 400) for _ in range(14)]
lowering.require(all_of(a < b for a, b in zip(places, places[1:])))
lowering.model.add_all_different([lowering.number(b - a) for a, b in combinations(places, 2)])
budget = Budget(60, workers=1, progress=lambda text: print(text, flush=True))
answer = maximize(lowering, [-places[-1]], budget).status
"""
Z3 = """
from clinic_solver.proofs.smt import Prover
x, y, z = (variable(name) for name in "xyz")
budget = Budget(60)
prover, cubes = Prover(budget), equal(x * x * x + y * y * y + z * z * z, 33)
print("starting", flush=True)
answer = prover.check(cubes).value
"""
AROUND = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it ignored
from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.terms import all_of, equal, variable
{}
try:
    signal.raise_signal(signal.SIGINT)
except KeyboardInterrupt:
    print(answer, budget.interrupted, "and Python still hears it")
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to one process")
@pytest.mark.parametrize(("script", "answer"), [(CP_SAT, "feasible"), (Z3, "unknown")], ids=["cp-sat", "z3"])
def test_ctrl_c_gives_what_is_known_so_far(script, answer):
    command = [sys.executable, "-c", AROUND.format(script)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            process.stdout.readline()
            time.sleep(0.2)
            process.send_signal(signal.SIGINT)
            output, errors = process.communicate(timeout=20)
        finally:
            process.kill()
    assert (process.returncode, errors) == (0, "")
    assert output.splitlines()[-1] == f"{answer} True and Python still hears it"
