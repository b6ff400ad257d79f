"""The best round of a small position, by trying every legal action on the referee."""

from clinic_solver.model.base.actions import allowed, candidates, finish_actions
from clinic_solver.model.budget import Budget
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.playing import take_up
from clinic_solver.solvers.round.best import RoundSearch


class TooLarge(Exception):
    pass


def _mark(table):
    people = frozenset((place, who, n) for place, crowd in table.people.items() for who, n in crowd.items())
    numbers = (frozenset(totals.items()) for totals in (table.accounts, table.counters, table.tally))
    return table.clinic, people, frozenset(table.piles.items()), *numbers


def tables_at_move(rules, position, most):
    """Cars take the referee's default spots, which is no loss while spots are plenty."""
    todo, seen, ends = [take_up(rules, position)], set(), {}
    for table in todo:
        if len(todo) > most:
            raise TooLarge
        finish_actions(done := table.copy())
        done.step = "move"
        ends.setdefault(_mark(done), done)
        for decision in candidates(table):
            if after := allowed(table, decision):
                action = after.action
                mark = _mark(after), after.done, tuple(sorted(action.used)), action.decisions[-1:]
                if mark not in seen:
                    seen.add(mark)
                    todo.append(after)
    return list(ends.values())


def best_gains(rules, position, require, objectives, most=600):
    """None if no play meets the conditions."""
    found = []
    for table in tables_at_move(rules, position, most):
        try:
            best = RoundSearch(table, require, objectives).next(Budget(workers=1))
        except Illegal:
            continue
        assert best.status in ("optimal", "impossible")
        found += [best.gains] * (best.play is not None)
    return max(found, default=None)
