"""Procedures that cannot run on unknowns: deeds, and triggers before Move or on the shared boards.

The audit cannot see inside them. It can tell from their code whether they put or move anything, and
where that could matter to the other page, the pair is not analysed.
"""

from __future__ import annotations

import dis
from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from types import CodeType, FunctionType

from clinic_solver.model.base import BASE
from clinic_solver.model.base.seating import CAPACITY, SEAT
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Seat, TileKind, always
from clinic_solver.model.declarations.points import Modifier
from clinic_solver.model.declarations.procedures import Bonus, Deed, Moment, Trigger
from clinic_solver.model.declarations.reach import Reach

from .findings import Pair
from .probing import every_scene
from .unknown_round import STEP_OF

_MOVING = {"put", "take", "people", "depart", "transfer", "die", "cure"}
_BASE = BASE.__module__.rpartition(".")[0] + ".base"


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        yield from _instructions(constant) if isinstance(constant, CodeType) else ()


def _functions(value: object) -> list[FunctionType]:
    if isinstance(value, partial):
        return _functions([value.func, *value.args])
    if isinstance(value, dict | list | tuple):
        return [
            f for item in (value.values() if isinstance(value, dict) else value) for f in _functions(item)
        ]
    return [value] if isinstance(value, FunctionType) and not value.__module__.startswith(_BASE) else []


@cache
def changes_rooms(run: object) -> bool:
    """Whether it, or a function that it calls, moves people or changes the clinic.

    The base game's own functions are not followed: those for arriving and building enforce the rules.
    """
    todo, seen = _functions(run), set()
    if not todo:
        return not isinstance(run, FunctionType)
    while todo:
        if (function := todo.pop()) in seen:
            continue
        seen.add(function)
        todo += _functions([cell.cell_contents for cell in function.__closure__ or ()])
        before = None
        for step in _instructions(function.__code__):
            name = step.argval if isinstance(step.argval, str) and step.opname != "LOAD_CONST" else None
            if (name in _MOVING and before != "rules") or (
                step.opname == "STORE_ATTR" and name in ("clinic", "cars")
            ):
                return True
            todo += _functions(function.__globals__.get(name or "")) if step.opname == "LOAD_GLOBAL" else []
            before = name
    return False


def _opaque(page: Expansion) -> list[tuple[str, object]]:
    triggers = [(t.rule.id, t.run) for t in page.all(Trigger) if t.moment not in STEP_OF]
    deeds = [(f"'{deed.form.template.split()[0]}'", deed.run) for deed in page.all(Deed)]
    return [*triggers, *deeds, *((bonus.rule.id, bonus.run) for bonus in page.all(Bonus))]


def _concerns(pair: Pair, page: Expansion, kinds: set[str] | None) -> bool:
    """Whether the page has a say in where these kinds, or with None any kinds, may be."""
    capacities = [modifier for modifier in page.all(Modifier) if modifier.point is CAPACITY]
    if kinds is None:
        return bool(capacities or page.all(Seat))
    rules = pair.rules()
    seats = {seat.name for seat in rules.all(Seat) if kinds & set(seat.kinds)}
    for modifier in capacities:
        for x, applies in every_scene(rules, modifier.when):
            seated = seats and x.given.get(SEAT) in (None, *seats)
            if kinds & {fact.name for fact in x.given} or (applies is not False and seated):
                return True
    razes = any(rules.tiles[kind].module for kind in kinds & set(rules.tiles))
    if razes and any(seat.least or (seat.who, seat.when) != (always, always) for seat in page.all(Seat)):
        return True
    named = [
        *(seat.kinds for seat in page.all(Seat)),
        *(tile.hosts + tile.not_with for tile in page.all(TileKind)),
    ]
    return any(kinds & set(names) for names in named)


def opaque_procedures(pair: Pair) -> None:
    if BASE in (pair.one, pair.other):
        return
    for one, other in product(pair.one.all(Trigger), pair.other.all(Trigger)):
        if one.moment is other.moment and one.moment not in (*STEP_OF, Moment.LOAD):  # LOAD is not play
            pair.unread.append(f"the order of {one.rule.id} and {other.rule.id} at '{one.moment.value}'")
    for own, other_page in pair.both_ways:
        reach = {kind for found in own.all(Reach) for kind in found.kinds} if own.all(Reach) else None
        moving = list(dict.fromkeys(name for name, run in _opaque(own) if changes_rooms(run)))
        if moving and _concerns(pair, other_page, reach):
            pair.unread.append(
                f"what {', '.join(moving)} of {own.title} does to the rooms of {other_page.title}"
            )
