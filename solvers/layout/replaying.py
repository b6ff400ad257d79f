"""The referee's account of a schedule, with the money and the few moves that it needs."""

from __future__ import annotations

from dataclasses import replace
from itertools import accumulate

from clinic_solver.model.base.components import price_rule, stock_of
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome, play_round, play_step, take_up
from clinic_solver.model.referee.script import ROUND, Script
from clinic_solver.model.state.position import Position
from clinic_solver.solvers.round.best import best_round

from ..plan import replay
from .outset import PLENTY
from .schedule import Solution, parked_cars, play

_FEWEST_STEPS = (Objective(parse("time"), -1), Objective(parse("popularity"), -1))


def _with_moves(
    rules: Rules, start: Position, decisions: list[Decision], budget: Budget
) -> list[Decision] | None:
    """A fitting can shrink a room, so that somebody must leave it. None if there is nowhere to go."""
    rounds = Script(decisions, start.round).pending
    table, moved = take_up(rules, start), list[Decision]()
    for number in range(start.round, max(rounds) + 1):
        own = rounds.get(number, [])
        table.chooser = Script(own, number)
        while table.step in ("setup", "actions"):
            play_step(table)
        try:
            play_round(table.copy())
            moves = []
        except Illegal:
            way_out = best_round(rules, table.position(), (), _FEWEST_STEPS, budget)
            if way_out.outcome is None:
                return None
            moves = way_out.outcome.play
        table.chooser = Script(moves, number)
        play_round(table)
        moved += [ROUND(number=number), *own, *moves]
    return moved


def enough_money(start: Position, outcome: Outcome) -> int:
    """The least that pays for every piece and every bill of this play, or what the player has, if more."""
    changes = (entry.amount for entry in outcome.table.ledger if entry.account == "money")
    return min(max(start.money, -min(accumulate(changes), default=0)), PLENTY)


def replayed(solution: Solution, own_money: bool, budget: Budget) -> Outcome | None:
    """From the file's own money, or else from enough. None if people stand where the clinic has no room."""
    outset = solution.model.outset
    start, decisions = replace(outset.position, cars=parked_cars(solution)), list(play(solution))
    rich = replace(start, money=PLENTY)
    for (
        candidate
    ) in solution.model.variables.candidates:  # the answer rests on the terms of what was not bought, too
        if candidate.for_sale and candidate.kind.price:
            for kind in candidate.left:
                outset.book.cite(price_rule(outset.book, kind))
                stock_of(outset.book, kind.name)
    if any(piece.kind.hosts for piece in solution.pieces):
        moving = _with_moves(outset.rules, rich, decisions, budget)
        if moving is None:
            return None
        decisions = moving
    if not own_money:
        start = replace(start, money=enough_money(start, replay(outset.rules, rich, decisions)))
    return replay(outset.book, start, decisions)
