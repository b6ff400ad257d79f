"""Mutation testing of `model/`: does some quick test fail when a small fault is planted?

The usual tools cannot be used as they are: most of the model is declarations at the top of a module,
and its folders are not named after its packages. Mutants are planted in memory, so no file is changed.
This needs an editable install, and `fork`.
"""

from __future__ import annotations

import argparse
import ast
import builtins
import gc
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from random import Random
from types import CodeType
from typing import NamedTuple, NoReturn

import pytest
from measuring import table
from mutants import MODEL, PROBE, Mutant, all_mutants, probed, probes_at

# These would kill any change to a number, right or wrong: they pin what was released, or compare
# generated pages with the code.
PINNING = ("tests/model/declarations/test_released_numbers.py", "tests/scenarios/test_released_files.py")
GENERATED = ("tests/app/web", "tests/app/pictures", "tests/project")
LEFT_OUT = [*(f"--ignore={path}" for path in (*PINNING, *GENERATED)), "-k", "not published_schema"]
PYTEST = ["-q", "-p", "no:cacheprovider", "--no-header", "--tb=no"]
# All three are seconds of processor time.
SLOWEST_TEST = 0.5  # a slower one is broken off in the survey, and never used
SECONDS_OF_TESTS = 20  # for one mutant, likeliest first; one that outlasts them counts as a survivor
HUNG = 10  # for one of those tests


class Surveyed(NamedTuple):
    seconds: float
    probes: frozenset[str]


Survey = dict[str, Surveyed]  # the quick tests that pass
Tests = dict[str, list[str]]  # by file


def tests_for(survey: Survey, mutant: Mutant, seconds: float) -> Tests:
    """The likeliest killers first. A line that runs on import could matter to any test."""
    probe, of_its_file = probes_at(mutant)
    own = [test for test, found in survey.items() if probe in found.probes]
    near = set(own) or {test for test, found in survey.items() if not found.probes.isdisjoint(of_its_file)}
    files = defaultdict(list)
    for test in sorted(own or survey, key=lambda test: survey[test].seconds / (5 if test in near else 1)):
        if (seconds := seconds - survey[test].seconds) >= 0:
            files[test.split("::")[0]].append(test)
    stem = mutant.path.stem
    return dict(sorted(files.items(), key=lambda f: (stem not in f[0], -len(near.intersection(f[1])))))


def _import_as(altered: Callable[[Path], ast.Module | None]) -> None:
    usual = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        tree = altered(Path(loader.path))
        return compile(tree, loader.path, "exec") if tree else usual(loader, name)

    SourceFileLoader.get_code = get_code


def _break_off(*_: object, **__: object) -> NoReturn:
    raise TimeoutError


def _silence() -> None:
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def _survey(part: int, parts: int, slowest: float) -> Survey:
    survey, reached, spent = Survey(), set(), {}

    class Recorder:
        def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
            items[:] = items[part::parts]
            gc.freeze()  # or a quick test is now and then blamed for a long collection

        @pytest.hookimpl(wrapper=True)
        def pytest_runtest_setup(self, item: pytest.Item):
            start = time.process_time()
            signal.setitimer(signal.ITIMER_PROF, slowest, slowest)
            try:
                return (yield)
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
                spent[item.nodeid] = spent.get(item.nodeid, 0) + time.process_time() - start

        pytest_runtest_call = pytest_runtest_setup

        def pytest_runtest_logstart(self) -> None:
            reached.clear()

        def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
            if report.when == "call" and report.passed and spent[report.nodeid] < slowest:
                survey[report.nodeid] = Surveyed(spent[report.nodeid], frozenset(reached))

    _silence()
    setattr(builtins, PROBE, reached.add)
    _import_as(lambda path: probed(path) if path.is_relative_to(MODEL) else None)
    import_module("clinic_solver.model.catalogue").bundled()  # so that no test is credited with the imports
    signal.signal(signal.SIGPROF, _break_off)
    subprocess.Popen.__init__ = _break_off  # another process would not have the mutant
    ended = pytest.main([*PYTEST, *LEFT_OUT], [Recorder()])
    assert ended in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED), f"the survey ended with {ended!r}"
    return survey


def _first_failure(mutant: Mutant | None, files: Tests) -> Tests | None:
    """The tests that ran in the file that failed. It forks, since a mutant may crash or hang."""

    class Only:
        def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
            items[:] = [item for item in items if item.nodeid in files[item.nodeid.split("::")[0]]]

        def pytest_runtest_logstart(self, nodeid: str) -> None:
            print(nodeid, file=started, flush=True)
            signal.setitimer(signal.ITIMER_PROF, HUNG)

    with tempfile.TemporaryFile("w+") as started:
        if not (child := os.fork()):
            _silence()
            _import_as(lambda path: mutant.tree() if mutant and path == mutant.path else None)
            for file in files:
                print(file, file=started, flush=True)
                signal.setitimer(signal.ITIMER_PROF, HUNG)
                if pytest.main([*PYTEST, "-x", file], [Only()]) != pytest.ExitCode.OK:
                    os._exit(1)
            os._exit(0)
        if os.waitpid(child, 0)[1] == 0:
            return None
        started.seek(0)
        names = started.read().splitlines()
    file = names[-1].split("::")[0]
    return {file: names[names.index(file) + 1 :] or files[file][:1]}


def _killed(case: tuple[Mutant, Tests]) -> bool:
    """A failure counts only if the same tests pass with no fault planted."""
    if (failed := _first_failure(*case)) and not _first_failure(None, failed):
        return True
    print(f"survived: {case[0]}", *(f"({file} fails without it too)" for file in failed or ()), flush=True)
    return False


def run(sample: int, seed: int, under: str, saved: Path | None, seconds: float, slowest: float) -> None:
    os.chdir(MODEL.parent)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.dont_write_bytecode = False
    sys.pycache_prefix = os.path.join(tempfile.gettempdir(), "clinic-solver-mutants")
    for library in ("hypothesis", "networkx", "ortools.sat.python.cp_model", "ruamel.yaml", "typer", "z3"):
        import_module(library)  # once, before forking
    forking, cores = multiprocessing.get_context("fork"), os.cpu_count() or 1
    if saved and saved.exists():
        survey = pickle.loads(saved.read_bytes())
    else:
        with forking.Pool(cores, maxtasksperchild=1) as pool:
            parts = pool.starmap(_survey, [(index, cores, slowest) for index in range(cores)], chunksize=1)
        survey = {test: found for part in parts for test, found in part.items()}
        assert survey, "no test ran"
        if saved:
            saved.write_bytes(pickle.dumps(survey))
    mutants = [mutant for mutant in all_mutants() if under in str(mutant)]
    chosen = Random(seed).sample(mutants, min(sample, len(mutants)))
    with forking.Pool(cores) as pool:
        killed = sum(pool.imap_unordered(_killed, ((m, tests_for(survey, m, seconds)) for m in chosen)))
    table(
        ("Quick tests", "Mutants", "Tried", "Killed", "Share"),
        [(len(survey), len(mutants), len(chosen), killed, f"{killed / len(chosen):.1%}")],
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sample", type=int, nargs="?", default=250, help="how many mutants to try")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--under", default="", help="only those whose file, line or change holds this text")
    parser.add_argument("--survey", type=Path, help="keeps what each test reaches; delete it after a change")
    parser.add_argument("--seconds", type=float, default=SECONDS_OF_TESTS, help="of tests for one mutant")
    parser.add_argument("--slowest", type=float, default=SLOWEST_TEST, help="seconds that a test may take")
    given = parser.parse_args()
    saved = given.survey and given.survey.resolve()
    run(given.sample, given.seed, given.under, saved, given.seconds, given.slowest)
