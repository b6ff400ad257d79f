"""Every way through the actions, tried on the referee. It needs no model, but few positions allow it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator

from clinic_solver.model.base.actions import act, candidates, finish_actions
from clinic_solver.model.base.parking import cars_due, spots
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space

from .opaque import TooMany
from .openings import Opening, state

_MOST_STATES = 30_000


class _Begun(Table):
    """A table whose round has had its start."""

    def fire(self, moment: Moment) -> None:
        if moment is not Moment.ROUND_START:
            super().fire(moment)


def _open_action(table: Table) -> Hashable:
    action = table.action
    if action is None:
        return None
    last = action.decisions[-1] if action.decisions else None
    leads = last and last.thing and table.rules.tiles[last.thing].earns_supply
    return frozenset(Counter(action.used).items()), last if leads else bool(last)


def every_play(opening: Opening, budget: Budget) -> Iterator[tuple[Decision, ...]]:
    """The actions of each play, but for where cars park. Raises `TooMany` if there are.

    Plays that come to the same are given once, unless their cars came at different times between lots.
    """
    if opening.free:
        raise TooMany
    start = _Begun.__new__(_Begun)
    vars(start).update(vars(opening.table.copy()), cars=opening.listed)
    todo: list[tuple[Table, tuple[Decision, ...], tuple[int, ...]]] = [(start, opening.play, ())]
    seen: set[Hashable] = set()
    ends: set[Hashable] = set()
    for table, play, waves in todo:
        if len(todo) > _MOST_STATES or budget.spent:
            raise TooMany
        finish_actions(done := table.copy())
        if (end := (state(done, ("hire actions", "admit actions", "draws")), done.clinic, waves)) not in ends:
            ends.add(end)
            yield play
        for decision in candidates(table):
            if budget.spent:
                raise TooMany
            after = table.copy()
            try:
                act(after, decision)
            except Illegal:
                continue
            after.cars = opening.listed
            later = (*waves, cars_due(after).total(), _lots(after)) if _lots(after) != _lots(table) else waves
            mark = (
                state(after),
                after.clinic,
                tuple(sorted(after.done)),
                after.done[-1],
                _open_action(after),
                later,
            )
            if mark not in seen:
                seen.add(mark)
                todo.append((after, (*play, decision), later))


def _lots(table: Table) -> int:
    return sum(room for spot, room in spots(table.survey).items() if isinstance(spot, Space))
