"""The time, workers and seed of one command, and the ways in which it can be told to stop."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from math import inf
from time import monotonic
from typing import TypeVar

_T = TypeVar("_T")
_POLL_SECONDS = 0.02
_SECONDS_PER_LOOK = 0.0005


class OutOfTime(Exception):
    """The budget ran out in the middle of work that is of no use unfinished."""


class Budget:
    """The clock starts when the budget is made.

    A repeatable budget is an allowance of work, which no clock touches: `seconds` is about what a slow
    machine would take. Solvers `charge` their work, and each look at `spent` costs a little too, so that
    every loop that checks the budget ends.
    """

    def __init__(
        self,
        seconds: float | None = None,
        workers: int | None = None,
        seed: int = 0,
        repeatable: bool = False,
        progress: Callable[[str], None] | None = None,
    ) -> None:
        self.seconds = seconds
        self.workers = workers
        self.seed = seed
        self.repeatable = repeatable
        self.progress = progress
        self._allowance = inf if seconds is None else seconds
        self._deadline = inf if repeatable else monotonic() + self._allowance
        self._parent: Budget | None = None
        self._cancelled = False
        self._interrupted = False

    def left(self) -> float:
        """Seconds to go: infinite with no limit, and 0 once spent."""
        now = monotonic()
        if self.stopped or any(part._deadline <= now for part in self._lineage()):
            return 0.0
        if self.repeatable:
            return max(0.0, min(part._allowance for part in self._lineage()))
        return min(part._deadline for part in self._lineage()) - now

    @property
    def spent(self) -> bool:
        """Out of time, interrupted or cancelled."""
        self.charge(_SECONDS_PER_LOOK)
        return self.left() <= 0

    def check(self) -> None:
        """Raises `OutOfTime` once it is spent."""
        if self.spent:
            raise OutOfTime

    @property
    def interrupted(self) -> bool:
        """Whether the user pressed Ctrl-C, in this or any other share of the command."""
        return any(part._interrupted for part in self._lineage())

    @property
    def stopped(self) -> bool:
        """Interrupted or cancelled, whatever time is left."""
        return any(part._cancelled or part._interrupted for part in self._lineage())

    def cancel(self) -> None:
        """Stops this budget and its shares. Any thread may call it."""
        self._cancelled = True

    def interrupt(self) -> None:
        """Records a Ctrl-C, which stops the whole command."""
        for part in self._lineage():
            part._interrupted = True

    def share(self, fraction: float = 1.0, *, seconds: float | None = None) -> Budget:
        """A budget for `fraction` of what is left, and at most `seconds`. It stops when this one does."""
        limit = min(self.left() * fraction if fraction else 0.0, inf if seconds is None else seconds)
        part = Budget(
            None if limit == inf else limit, self.workers, self.seed, self.repeatable, self.progress
        )
        part._parent = self
        return part

    def quiet(self) -> Budget:
        """The same budget, for a search whose progress would mean nothing to a player."""
        part = self.share()
        part.progress = None
        return part

    def charge(self, seconds: float) -> None:
        """Counts work done against a repeatable budget."""
        for part in self._lineage():
            part._allowance -= seconds

    def report(self, text: str) -> None:
        if self.progress is not None:
            self.progress(text)

    def supervise(
        self, work: Callable[[], _T], stop: Callable[[], object], enough: Callable[[], bool] = lambda: False
    ) -> _T:
        """Runs a solver in a thread, so that this one can hear Ctrl-C and `stop` it.

        `stop` is repeated until `work` returns, since a solver that has not started ignores it.
        """
        results: list[_T] = []
        failures: list[BaseException] = []
        finished = threading.Event()

        def attempt() -> None:
            try:
                results.append(work())
            except BaseException as failure:
                failures.append(failure)
            finally:
                finished.set()

        thread = threading.Thread(target=attempt, daemon=True)
        started = False
        while not finished.is_set():
            try:
                if not started:
                    started = True
                    thread.start()
                if not finished.wait(_POLL_SECONDS) and (failures or self.left() <= 0 or enough()):
                    stop()
            except KeyboardInterrupt:
                self.interrupt()
                if thread.ident is None and not finished.wait(1) and thread.ident is None:
                    raise  # it came before the thread could start
            except Exception as failure:
                if thread.ident is None:
                    raise
                failures.append(failure)  # raised once the solver has stopped
        if failures:
            raise failures[0]
        return results[0]

    def _lineage(self) -> Iterator[Budget]:
        part: Budget | None = self
        while part is not None:
            yield part
            part = part._parent
