"""Plays a draft before the referee, who has the last word on every part of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from clinic_solver.model.base.actions import act, finish_actions
from clinic_solver.model.base.business import BUY
from clinic_solver.model.base.care import NURSE, TREAT, TREAT_NOBODY
from clinic_solver.model.base.trips import MOVE
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import Counter
from clinic_solver.model.declarations.procedures import Escort
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal, ScenarioError
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.scenes import Uncovered
from clinic_solver.model.expressions.terms import Cond, equal, total
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import play_round
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import PRE_ADMISSIONS

from .agenda import Orders, Round
from .annealing import Annealer, Draft, settled
from .deeds import take_actions
from .openings import Progress
from .problem import Problem
from .sketch import Lore, Sketch
from .staffing import Staffing

Better = Callable[[Progress, Table], Progress | None]  # given a round at Move, and how the sketch ends it
# A sketch can write a sentence that the real table finds illegal, or ambiguous.
_REFUSED = (Illegal, ScenarioError)


def take(progress: Progress, decision: Decision, builds: Sequence[Decision] = ()) -> Progress:
    """One decision of the Actions step. Raises `Illegal`."""
    trial = progress.trial([decision], builds)
    act(trial, trial.chooser.next(trial, "actions") or decision)
    return progress.after(trial)


def _actions(progress: Progress, lore: Lore, intended: Round, builds: list[Decision]) -> Progress:
    sketch, log = Sketch(lore, progress.table), list[Decision]()
    sketch.pinned = frozenset()
    take_actions(sketch, intended, log)
    for decision in log:
        with suppress(*_REFUSED):
            progress = take(progress, decision, builds)
        if decision in builds:
            builds.remove(decision)
    trial = progress.trial((), builds)
    finish_actions(trial)
    trial.step = "move"
    return progress.after(trial)


def _moves(rules: Rules, staffing: Staffing) -> list[Decision]:
    """Whoever does not walk is fetched by a nurse who ends in the same room."""
    moves = [
        MOVE(who=p, origin=start, place=end) for p, start, end in staffing.walks if rules.people[p.kind].walks
    ]
    for bearer, patient, end in staffing.rides:
        form = staffing.plot.estate.bearers[bearer].form
        moves.append(form(who=patient, origin=PRE_ADMISSIONS, place=end, others=(bearer,)))
    for piece, source, end in staffing.walks:
        for escort in (e for e in rules.all(Escort) if e.kind == piece.kind and e.fetched):
            coming = next((m for m in moves if (m.form, m.who, m.place) == (MOVE, NURSE, end)), None)
            moves = [move for move in moves if move is not coming]
            origin = coming.origin if coming else end
            moves.append(escort.form(who=NURSE, origin=origin, place=end, others=(piece,), source=source))
    return moves


def _fewer(moves: list[Decision]) -> Iterator[list[Decision]]:
    yield moves
    for room in dict.fromkeys(move.place for move in moves):
        yield [move for move in moves if move.place != room]
    yield []


def _rest_of_round(
    progress: Progress, lore: Lore, orders: Orders, buy: int, builds: list[Decision]
) -> Progress:
    sketch = Sketch(lore, progress.table)
    staffing = Staffing(sketch.plot, sketch.people, orders)
    cares = [TREAT(who=patient, place=space, others=way.staff) for space, patient, way in staffing.cares]
    spared = [TREAT_NOBODY(place=space) for space in sketch.plot.modules]
    for moves in _fewer(_moves(lore.rules, staffing)):
        for business in ([*cares, *spared], []):
            with suppress(*_REFUSED):
                moved = progress.step(moves, builds)
                return moved.step([*business, BUY(count=buy)], builds).step((), builds)
    raise Illegal(MOVE.rule, "none of the moves that were tried is legal")


def _as_well_off(table: Table, other: Table) -> Iterator[Cond]:
    """The same people wherever they stand, and no less cash, so that a plan can go on unchanged."""
    yield table.accounts["money"] >= other.accounts["money"]
    for person in dict.fromkeys(person for t in (table, other) for _, person, _ in t.everyone()):
        yield equal(*(total(n for _, who, n in t.everyone() if who == person) for t in (table, other)))
    for name in dict.fromkeys(counter.name for counter in table.rules.all(Counter) if not counter.each_round):
        yield table.counters.get(name, 0) >= other.counters.get(name, 0)


def finish_exactly(
    progress: Progress, brief: Problem, budget: Budget, like: Table | None = None
) -> Progress | None:
    """The best way through a round from Move. The last meets the conditions; another may end `like` one."""
    if budget.spent:
        return None
    from clinic_solver.solvers.cpsat.lowering import (
        Lowering,  # slow to import, and a short search ends without it
    )
    from clinic_solver.solvers.cpsat.sprint import sprint
    from clinic_solver.solvers.round.model import Unknowns

    unknowns, lowering = Unknowns(), Lowering()
    table = progress.table.copy(unknowns)
    try:
        play_round(table)
    except (Illegal, TypeError):  # an outside rule may not work on unknowns
        return None
    quantities = Quantities(table)
    for _, times in unknowns.variables():
        lowering.variable(times)
    try:
        gains = [objective.gain(quantities) for objective in brief.objectives]
        due = [c.condition(quantities) for c in brief.require if progress.table.round == brief.until]
    except Uncovered:
        return None
    if like and progress.table.round < brief.until:
        due, gains = list(_as_well_off(table, like)), [*gains[:1], -table.accounts["time"]]
    for rule in (*table.constraints, *due):
        lowering.require(rule)
    if not (best := sprint(lowering, gains, budget.quiet())).found:
        return None
    trial = progress.trial(unknowns.play(best.value), progress.table.chooser.upcoming())
    play_round(trial)
    return progress.after(trial)


def play_out(
    annealer: Annealer,
    draft: Draft,
    origin: Progress,
    builds: list[Decision],
    budget: Budget,
    better: Better | None = None,
) -> list[Progress]:
    """The game at each Move and at the end of each round, or nothing if no legal way on is found."""
    agenda, builds = draft.agenda, list(builds)
    purchases = settled(draft.sketches[-1], agenda.kept)[0].bought
    try:
        stages = [origin.opened(agenda.opening, builds)]
    except Illegal:
        return []
    for intended, (buy, _) in zip(agenda.rounds, purchases, strict=True):
        progress = stages[-1]
        if progress.table.step == "actions":
            stages.append(progress := _actions(progress, annealer.lore, intended, builds))
        if progress.table.round == annealer.brief.until and not agenda.kept:
            buy = 999
        try:
            stages.append(_rest_of_round(progress, annealer.lore, intended.orders, buy, builds))
        except Illegal:
            if not (exact := finish_exactly(progress, annealer.brief, budget.share(0.3, seconds=1))):
                return []
            stages.append(exact)
        if better and (improved := better(progress, stages[-1].table)):
            stages[-1] = improved
    return stages


def builds_of(annealer: Annealer, draft: Draft) -> list[Decision]:
    log: list[Decision] = []
    annealer.draft(draft.agenda, log=log)
    return [decision for decision in log if decision.thing]
