"""From a solution of the model to the sentences of its actions, in an order that the referee accepts."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from clinic_solver.model.base.actions import ACTION, allowed
from clinic_solver.model.base.build import BUILD, put_up
from clinic_solver.model.base.setup import PLACE, start_faults
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import Num
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import play_step, take_up
from clinic_solver.model.referee.script import Script
from clinic_solver.model.referee.table import Action, Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import Position
from clinic_solver.model.symbolic.formula import keep_to

from .master import Master
from .schedules import PASS


def _orders(
    table: Table, stages: Sequence[Sequence[Decision]], budget: Budget
) -> Iterator[list[list[Decision]]]:
    """Every legal order of each action's builds."""
    keep_to(budget)
    if not stages:
        yield []
    elif not stages[0]:
        fresh = table.copy()
        fresh.action = Action("build")
        yield from ([[], *rest] for rest in _orders(fresh, stages[1:], budget))
    for index, build in enumerate(stages[0] if stages else ()):
        if after := allowed(table, build):
            left = [*stages[0][:index], *stages[0][index + 1 :]]
            yield from (
                [[build, *first], *rest] for first, *rest in _orders(after, [left, *stages[1:]], budget)
            )


def _placed(master: Master, tiles: list[Decision]) -> tuple[Table, list[Decision]] | None:
    """The table after set-up, and its sentences."""
    opening = master.shared.opening
    table = opening.table.copy()
    table.cars = ()
    tiles = sorted(tiles, key=lambda tile: opening.free.index(str(tile.thing)))
    play = [replace(tile, form=PLACE) for tile in tiles]
    if opening.bonus:
        play[-1] = replace(opening.bonus, place=tiles[-1].place)
    try:
        for tile in tiles:
            put_up(table, table.rules.tiles[str(tile.thing)], tile.place)
    except Illegal:
        return None
    return None if tiles and any(start_faults(table.survey)) else (table, play)


def written(master: Master, value: Callable[[Num], int], budget: Budget) -> list[Decision] | None:
    """None if the builds have no legal order, whoever comes and wherever they park."""
    builds, rooms = master.builds, master.shared.rooms.all
    stages: list[list[Decision]] = [[] for _ in range(builds.actions + 1)]
    for (kind, spot, _), by in builds.so_far.items():
        if value(by[-1]):
            counts = [0, *map(value, by)]
            for stage, built in enumerate(stages):
                built += [BUILD(thing=kind.name, place=spot)] * (counts[stage + 1] - counts[stage])
    if (start := _placed(master, stages[0])) is None:
        return None
    if (orders := next(_orders(start[0], [[], *stages[1:]], budget), None)) is None:
        return None

    def located(deed: Decision) -> Decision:
        room = rooms.get(deed.place) if isinstance(deed.place, Space) else None
        return replace(deed, place=next(s for s, at in room.at.items() if value(at))) if room else deed

    schedule, admitted = master.arrivals.chosen(value)
    actions = [
        [
            ACTION(word=name),
            *(orders[schedule.stage(index) + 1] if name == "build" else ()),
            *map(located, schedule.deeds[index]),
            *admitted.get(index, ()),
        ]
        for index, name in enumerate(schedule.actions)
        if name != PASS
    ]
    if not master.shared.question.reads("build_actions"):
        last = max((index for index, _ in enumerate(actions) if admitted.get(index)), default=-1)
        actions = [action for index, action in enumerate(actions) if action[1:] or index < last]
    return [*start[1], *schedule.opening.play, *chain(*actions)]


def at_move(
    rules: Rules, position: Position, play: Sequence[Decision], tally: Mapping[str, Num] | None = None
) -> Table:
    """The referee's table once these actions are taken, with cars parked out of the way of the builds."""
    table = take_up(rules, position, Script(play, position.round))
    table.tally.update(tally or {})
    while table.step != "move":
        play_step(table)
    return table
