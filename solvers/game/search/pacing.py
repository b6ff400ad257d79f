"""How wide a beam can be, and still finish in its time."""

from __future__ import annotations

from clinic_solver.model.budget import Budget

from .beam import stages_left
from .context import Context
from .nodes import Node

WIDEST = 400  # wider would take more memory than it is worth
_SECONDS_PER_WORK = 0.0004  # what a repeatable budget is charged
_WORK_PER_LOOK = 4  # between two looks at the budget
_MEMORY = 0.85  # of the time that earlier stages took


class Pacer:
    def __init__(self, context: Context) -> None:
        self.context, self.budget = context, Budget(0)
        self._seconds, self._nodes = 0.012, 1.0  # spent on recent stages, and their widths
        self._left, self._width, self._charged, self._calls, self._spent = 0.0, 0, 0, 0, False

    def begin(self, budget: Budget) -> None:
        self.budget, self._width, self._spent = budget, 0, False

    def charge(self) -> None:
        self.budget.charge((self.context.work - self._charged) * _SECONDS_PER_WORK)
        self._charged = self.context.work

    def spent(self) -> bool:
        self._calls += 1
        if not self._spent and self._calls % _WORK_PER_LOOK == 0:
            self.charge()
            self._spent = self.budget.left() <= 0
        return self._spent

    def width(self, stages: int, fixed: int | None = None) -> int:
        """For the next of so many stages."""
        self.charge()
        left = self.budget.left()
        if self._width and left > 0:
            self._seconds = _MEMORY * self._seconds + self._left - left
            self._nodes = _MEMORY * self._nodes + self._width
        affordable = int(left / (stages + 0.5) * self._nodes / max(self._seconds, 1e-6))
        self._left, self._width = left, max(min(affordable, fixed or WIDEST), 1)
        return self._width

    def affords(self, budget: Budget, start: Node, width: int) -> bool:
        return budget.left() > width * stages_left(self.context, start.table) * self._seconds / self._nodes
