"""Interval analysis: the least and the most that a rule can give, whatever a count of pieces leaves open."""

from __future__ import annotations

from collections.abc import Callable
from math import isfinite
from typing import Any

from clinic_solver.model.base.facts import LISTED, ROOM
from clinic_solver.model.base.seating import CAPACITY, SEAT, USE
from clinic_solver.model.declarations.kinds import EVERY, USUAL, Seat
from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.procedures import Hire
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Setting
from clinic_solver.model.expressions.scenes import Given, Uncovered, cases
from clinic_solver.model.expressions.terms import Num, high, low

Facts = dict[Fact[Any], object]
MOST = 999  # of anything that a table holds


def interval(rules: Rules, ask: Callable[[Scene], Num], given: Given) -> tuple[float, float]:
    """Either end may be infinite."""
    values = cases(rules, ask, given)
    return min(map(low, values)), max(map(high, values))


def _finite(end: float, point: Point) -> int:
    if not isfinite(end):
        raise Uncovered(f"a rule that leaves the {point.name} without a limit")
    return int(end)


def least(rules: Rules, point: Point, given: Given) -> int:
    return _finite(interval(rules, lambda x: x[point], given)[0], point)


def greatest(rules: Rules, point: Point, given: Given) -> int:
    return _finite(interval(rules, lambda x: x[point], given)[1], point)


def values(rules: Rules, point: Point, given: Given, cap: int) -> range:
    """What a point could be, if anything above `cap` counts as `cap`."""
    lo, hi = interval(rules, lambda x: x[point], given)
    return range(min(_finite(lo, point), cap), int(min(hi, cap)) + 1)


def listed_price(rules: Rules, offer: Hire) -> tuple[int, int]:
    """The least and the most that an offer could ask. One that reads the table may ask anything."""
    try:
        lo, hi = interval(rules, offer.price, {})
    except Uncovered:
        return 0, MOST
    return int(max(lo, 0)), int(min(hi, MOST))


def seats(rules: Rules, family: str, kinds: set[str]) -> int:
    """The most people of these kinds that one module of a family could hold."""
    own = [seat for seat in rules.all(Seat) if seat.room in (None, family)]

    def held(use: str) -> int:
        usable, limits = [seat for seat in own if seat.use in (use, EVERY)], []
        for name in {seat.name for seat in usable if kinds & set(seat.kinds)}:
            limit = next((s.limit for s in usable if s.name == name and s.limit is not None), 0)
            listed = rules.number(limit) if isinstance(limit, Setting) else limit
            facts: Facts = {LISTED: listed, SEAT: name, USE: use, ROOM: family}
            limits.append(values(rules, CAPACITY, facts, MOST)[-1])
        return sum(limits)

    return min(max(map(held, {USUAL, *(seat.use for seat in own)} - {EVERY})), MOST)
