"""Set-ups worth a look: random starting clinics, each with a bonus tile."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from clinic_solver.model.base.actions import start_round
from clinic_solver.model.base.build import put_up, sites
from clinic_solver.model.base.parking import spots
from clinic_solver.model.base.setup import FIRST_MODULES, PLACE, bonus_options, owed, start_faults
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import play_step
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space, Street

from .context import Context
from .nodes import Node, Steering
from .rounds import take_stock

_TRIES = 6  # for each set-up that is wanted
_OFF_THE_CARD = 0.5  # a module's doubt, against the luck of 0 to 1 that each place gets


def _placed(context: Context, table: Table, name: str) -> tuple[Decision, Table] | None:
    kind, modules, chance = table.rules.tiles[name], table.survey.modules, context.chance
    rooms = [room.space for room in table.survey.working("treatment room")]
    near = kind.module and (name in FIRST_MODULES or chance.random() < 0.6)

    def doubt(place: Space | Street) -> float:
        if isinstance(place, Street):
            return 2 * (place.space not in modules) + 0.6 * (place.space not in rooms) + chance.random()
        off_the_card = _OFF_THE_CARD * (kind.module != (place in context.card.spaces)) if context.card else 0
        return (near and not any(map(place.touches, modules))) + off_the_card + chance.random()

    for place in sorted((p for p in sites(table, kind) if isinstance(p, Street) or not p.floor), key=doubt):
        trial = table.copy()
        try:
            put_up(trial, kind, place)
        except Illegal:
            continue
        if not any(start_faults(trial.survey)):
            return PLACE(thing=name, place=place), trial
    return None


def layout(context: Context, table: Table) -> tuple[Decision, ...] | None:
    """A random way to place the starting tiles, if this try finds one."""
    placed = []
    for name in owed(table):
        if not (found := _placed(context, table, name)):
            return None
        decision, table = found
        placed.append(decision)
    return tuple(placed)


def opened(
    context: Context, root: Node, placed: Sequence[Decision], deviations: Sequence[Decision] = ()
) -> Node | None:
    """With a random bonus tile."""
    chance, bonuses = context.chance, dict[str | None, list[Decision]]()
    for option in bonus_options(root.table):
        bonuses.setdefault(option.word, []).append(option)
    bonus = [chance.choice(chance.choice(list(bonuses.values())))] if bonuses else []
    steering = Steering((), deviations, sentences=[*placed, *bonus])
    table = root.trial(steering)
    try:
        play_step(table)
        streets = spots(table.survey)
        start_round(table)
    except Illegal:
        return None
    node = take_stock(context, root.child(table))
    node.pinned |= spots(table.survey).keys() - streets.keys()
    others = [d for d in steering.others if d.form is not PLACE]
    node.vary = lambda: opened(
        context, root, placed, chance.sample(others, 1) if others and chance.random() < 0.4 else deviations
    )
    return node


def openings(context: Context, root: Node, many: int) -> Iterator[Node]:
    seen: set[frozenset[Decision]] = set()
    for placed in map(partial(layout, context), [root.table] * many * _TRIES):
        if placed is not None and frozenset(placed) not in seen and (node := opened(context, root, placed)):
            seen.add(frozenset(placed))
            yield node
            if len(seen) == many:
                return
    if not seen and (node := opened(context, root, ())):
        yield node
