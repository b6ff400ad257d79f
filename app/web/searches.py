"""Searches run one at a time in a thread, so that the page can watch and stop them."""

from __future__ import annotations

import logging
import secrets
import threading
from collections.abc import Callable
from time import monotonic
from typing import Any

from ..model.budget import Budget
from ..model.errors import Disagreement, ScenarioError
from ..results import Result
from .answering import complaint, presented
from .wording import in_words, without_commands

KEPT = 8
Ask = Callable[[Budget], Result]


class Search:
    def __init__(self, ask: Ask, seconds: float, turn: threading.Lock) -> None:
        self.budget = Budget(seconds, progress=self._hear)
        self.progress = ""
        self.stopped = False
        self._started = monotonic()
        self._ending: dict[str, Any] | None = None
        self.thread = threading.Thread(target=self._run, args=(ask, turn), daemon=True)
        self.thread.start()

    def _hear(self, text: str) -> None:
        self.progress = in_words(without_commands(text))

    def _run(self, ask: Ask, turn: threading.Lock) -> None:
        try:
            with turn:
                self._ending = {"answer": presented(ask(self.budget))}
        except (ScenarioError, Disagreement) as error:
            self._ending = {"error": complaint(error)}
        except Exception as bug:  # the page must not wait for ever
            logging.getLogger(__name__).exception("a search failed")
            self._ending = {"error": complaint(Disagreement(repr(bug)))}

    def stop(self) -> None:
        """The search then answers with the best that it has."""
        self.stopped = self.stopped or self._ending is None
        self.budget.cancel()

    def state(self) -> dict[str, Any]:
        ending = self._ending
        return {
            "running": ending is None,
            "stopped": self.stopped,
            "progress": self.progress,
            "elapsed": monotonic() - self._started,
            "limit": self.budget.seconds,
            **(ending or {}),
        }


class Searches:
    def __init__(self) -> None:
        self._kept: dict[str, Search] = {}
        self._turn = threading.Lock()
        self._guard = threading.Lock()

    def start(self, ask: Ask, seconds: float) -> str:
        """A new search stops the one before: each uses every core."""
        name = secrets.token_hex(8)
        with self._guard:
            for search in self._kept.values():
                search.stop()
            self._kept = dict([*self._kept.items(), (name, Search(ask, seconds, self._turn))][-KEPT:])
        return name

    def find(self, name: str) -> Search | None:
        return self._kept.get(name)

    def close(self) -> None:
        """Waits, since a solver that is still running when Python exits would abort the process."""
        for search in self._kept.values():
            search.stop()
        for search in self._kept.values():
            search.thread.join(10)
