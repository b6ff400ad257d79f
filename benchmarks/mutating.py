"""Mutation testing of `model/`: does some test fail when a small fault is planted?

The usual tools cannot be used as they are: most of the model is declarations at the top of a module,
and its folders are not named after its packages. Mutants are planted in memory, so no file is changed.
This needs an editable install, and `fork`.
"""

from __future__ import annotations

import argparse
import multiprocessing
import os
import pickle
import signal
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from random import Random
from types import CodeType

import coverage
import pytest
from measuring import table
from mutants import MODEL, Mutant, all_mutants

# Tests that compare generated pages with the code would kill any change to a number, right or wrong.
LEFT_OUT = [
    *("--ignore=tests/app/web", "--ignore=tests/app/pictures", "--ignore=tests/project/test_docs.py"),
    *("--ignore=tests/project/test_reference_pages.py", "-k", "not published_schema"),
]
PYTEST = ["-q", "-p", "no:cacheprovider", "-p", "no:xdist", "--no-header", "--tb=no"]
CONTROLS = 3
SECONDS_OF_TESTS = 15  # for one mutant, quickest first; one that outlasts them counts as a survivor
RULE_TESTS = ("tests/model/", "tests/app/questions/")  # run even past that time


@dataclass
class Survey:
    """Which passing tests run each line, and how long each takes."""

    seconds: dict[str, float] = field(default_factory=dict)
    running: dict[str, dict[int, list[str]]] = field(default_factory=dict)

    def add(self, other: Survey) -> None:
        self.seconds |= other.seconds
        for file, lines in other.running.items():
            for line, tests in lines.items():
                self.running.setdefault(file, {}).setdefault(line, []).extend(tests)

    def tests_for(self, mutant: Mutant) -> dict[str, list[str]]:
        """By file, the likeliest killers first. A line that runs on import could matter to any test."""
        lines = self.running.get(str(mutant.path), {})
        own = {test for test in lines.get(mutant.line, ()) if test in self.seconds}
        near = own or {test for tests in lines.values() for test in tests}
        ranked = sorted(own or self.seconds, key=lambda test: self.seconds[test] / (5 if test in near else 1))
        files, spent = defaultdict(list), 0.0
        for test in ranked:
            spent += self.seconds[test]
            if spent <= SECONDS_OF_TESTS or not files or test.startswith(RULE_TESTS):
                files[test.split("::")[0]].append(test)
        stem = mutant.path.stem
        return dict(sorted(files.items(), key=lambda f: (stem not in f[0], -len(near.intersection(f[1])))))


def _survey(part: int, parts: int) -> Survey:
    measure, survey = coverage.Coverage(data_file=None, source=[str(MODEL)]), Survey()

    class Recorder:
        def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
            items[:] = items[part::parts]

        def pytest_runtest_logstart(self, nodeid: str) -> None:
            measure.switch_context(nodeid)

        def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
            if report.when == "call" and report.passed:
                survey.seconds[report.nodeid] = report.duration / 2  # measuring about doubles it

    import_module("clinic_solver.model.catalogue").bundled()  # so that no test is credited with the imports
    measure.start()
    pytest.main([*PYTEST, *LEFT_OUT], [Recorder()])
    measure.stop()
    assert survey.seconds, "no test ran"
    data = measure.get_data()
    survey.running = {file: dict(data.contexts_by_lineno(file)) for file in data.measured_files()}
    return survey


def _plant(mutant: Mutant) -> None:
    usual = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        planted = Path(loader.path) == mutant.path
        return compile(mutant.tree(), loader.path, "exec") if planted else usual(loader, name)

    SourceFileLoader.get_code = get_code


def _survives(mutant: Mutant | None, files: dict[str, list[str]]) -> bool:
    """In a process of its own, which a mutant may crash or hang."""

    class Only:
        def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
            items[:] = [item for item in items if item.nodeid in files[item.nodeid.split("::")[0]]]

    if not (child := os.fork()):
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_PROF, 10 * SECONDS_OF_TESTS)
        if mutant:
            _plant(mutant)
        passed = (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
        os._exit(any(pytest.main([*PYTEST, "-x", file], [Only()]) not in passed for file in files))
    return os.waitpid(child, 0)[1] == 0


def _judge(case: tuple[Mutant, dict[str, list[str]]]) -> bool:
    if survived := _survives(*case):
        print(f"survived: {case[0]}", flush=True)
    return survived


def run(sample: int, seed: int = 0, under: str = "", saved: Path | None = None) -> None:
    os.chdir(MODEL.parent)
    sys.dont_write_bytecode, sys.pycache_prefix = (
        False,
        os.path.join(tempfile.gettempdir(), "clinic-solver-mutants"),
    )
    for library in ("hypothesis", "networkx", "ortools.sat.python.cp_model", "ruamel.yaml", "typer", "z3"):
        import_module(library)  # once, before forking
    forking = multiprocessing.get_context("fork")
    if saved and saved.exists():
        survey = pickle.loads(saved.read_bytes())
    else:
        survey, cores = Survey(), os.cpu_count() or 1
        with forking.Pool(cores, maxtasksperchild=1) as pool:
            for part in pool.starmap(_survey, [(index, cores) for index in range(cores)], chunksize=1):
                survey.add(part)
        if saved:
            saved.write_bytes(pickle.dumps(survey))
    mutants = [mutant for mutant in all_mutants() if under in str(mutant)]
    chosen = Random(seed).sample(mutants, min(sample, len(mutants)))
    for control in chosen[:CONTROLS]:
        assert _survives(None, survey.tests_for(control)), "tests fail with no fault planted"
    with forking.Pool() as pool:
        killed = len(chosen) - sum(pool.imap_unordered(_judge, ((m, survey.tests_for(m)) for m in chosen)))
    table(
        ("Mutants", "Tried", "Killed", "Share"),
        [(len(mutants), len(chosen), killed, f"{killed / len(chosen):.1%}")],
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sample", type=int, nargs="?", default=250, help="how many mutants to try")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--under", default="", help="only those whose file, line or change holds this text")
    parser.add_argument(
        "--survey", type=Path, help="keeps which tests run each line; delete it after a change"
    )
    given = parser.parse_args()
    run(given.sample, given.seed, given.under, given.survey)
