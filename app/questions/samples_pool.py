"""Playing many deals side by side, within one budget."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from multiprocessing.pool import Pool, ThreadPool
from types import ModuleType
from typing import NamedTuple, TypeVar

from clinic_solver.model.budget import Budget

J = TypeVar("J")
T = TypeVar("T")
_OVERHEAD = 0.1  # seconds for the referee to play a plan once its search has stopped
_LEAST_WORK = 0.2  # seconds of a repeatable budget for one deal


class Share(NamedTuple):
    """One deal's part of a budget, as plain data."""

    seconds: float
    deadline: float | None  # by the wall clock; a repeatable share has none

    def budget(self, seed: int) -> Budget:
        seconds = self.seconds if self.deadline is None else min(self.seconds, self.deadline - time.time())
        return Budget(max(seconds - _OVERHEAD, 0), workers=1, seed=seed, repeatable=self.deadline is None)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _without_main() -> Iterator[None]:
    """A spawned worker runs the caller's script again, unless there seems to be none."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _pool(workers: int, portable: bool) -> Pool:
    if sys.platform == "linux":  # a forked worker starts at once
        return multiprocessing.get_context("fork").Pool(workers, _ignore_ctrl_c)
    if not portable:
        return ThreadPool(1)
    with _without_main():
        return multiprocessing.get_context("spawn").Pool(workers, _ignore_ctrl_c)


def _run(task: tuple[Callable[[J, Share], T], J, Share]) -> T:
    work, job, share = task
    return work(job, share)


def spread(
    work: Callable[[J, Share], T],
    jobs: Sequence[J],
    budget: Budget,
    portable: bool,
    meanwhile: Callable[[], object] = bool,
) -> list[T]:
    """The results of the first jobs, as many as end in time. One is always waited for.

    `portable` says that a new process could do them: it would know nothing of an outside expansion.
    `meanwhile` runs in this process, and ends the work if it gives anything.
    """
    seconds = budget.left()
    workers = min(budget.workers or _cores(), len(jobs)) if portable or sys.platform == "linux" else 1
    if budget.repeatable:  # the same work on any number of cores
        jobs = jobs[: max(int(seconds / _LEAST_WORK), 1)]
        share = Share(0.9 * seconds / len(jobs), None)
    else:
        share = Share(0.9 * seconds / ceil(len(jobs) / workers), time.time() + seconds)
    done: list[T] = []
    with _pool(workers, portable) as pool:
        results = pool.imap(_run, [(work, job, share) for job in jobs])
        try:
            if meanwhile():
                return []
            while len(done) < len(jobs) and not budget.stopped:
                if done and not budget.repeatable and budget.spent:
                    break
                try:
                    done.append(results.next(0.05))
                except multiprocessing.TimeoutError:
                    budget.report(f"deal {len(done) + 1} of {len(jobs)}")
        except KeyboardInterrupt:
            budget.interrupt()
    budget.charge(budget.left())
    return done
