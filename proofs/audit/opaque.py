"""Procedures that cannot run on unknowns: deeds, and triggers before Move or on the shared boards.

The audit cannot see inside them. A page may say what they reach, and is held to that. Wherever they
could matter to the other page, the pair is not analysed.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from clinic_solver.model.base import BASE
from clinic_solver.model.base.seating import CAPACITY, SEAT
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import PersonKind, Seat, TileKind, Zone, always
from clinic_solver.model.declarations.points import Modifier
from clinic_solver.model.declarations.procedures import Bonus, Deed, Moment, Rescue, Treatment, Trigger
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.expressions.coverage import outside_pages

from .findings import Pair
from .probing import every_scene
from .unknown_round import STEP_OF
from .watching import Observed, name_of, opaque, watch

TIMES_ALONE = 5  # how often each round is watched with one page; with two, twice
_ON_THE_TABLE = (Seat, PersonKind, TileKind, Zone, Trigger, Deed, Bonus, Treatment, Rescue)


def _concerns(pair: Pair, page: Expansion, kinds: set[str]) -> bool:
    """Whether the page has a say in where these kinds may be."""
    capacities = [modifier for modifier in page.all(Modifier) if modifier.point is CAPACITY]
    rules = pair.rules()
    seats = {seat.name for seat in rules.all(Seat) if kinds & set(seat.kinds)}
    for modifier in capacities:
        for x, applies in pair.in_time(every_scene(rules, modifier.when)):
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


def _has_pieces(page: Expansion) -> bool:
    """Otherwise it only changes numbers, about which no procedure raises one of the audit's questions."""
    return any(map(page.all, _ON_THE_TABLE)) or any(m.point is CAPACITY for m in page.all(Modifier))


def _alone(pair: Pair, page: Expansion) -> Observed:
    if page not in pair.learnt:
        pair.learnt[page] = watch(pair.rules(only=page), page, TIMES_ALONE, pair.budget)
    seen: Observed = pair.learnt[page]
    return seen


def _out_of_sight(pair: Pair, own: Expansion, other: Expansion) -> Iterator[str]:
    names = ", ".join(dict.fromkeys(map(name_of, opaque(own))))
    if not own.all(Reach):
        yield f"what {names} of {own.title} does, since the page declares no Reach"
        return
    reach = {kind for found in own.all(Reach) for kind in found.kinds}
    if other is not BASE and _concerns(pair, other, reach):
        yield f"what {names} of {own.title} does to the rooms of {other.title}"
        return
    seen = alone = _alone(pair, own)
    if other is not BASE and outside_pages(pair.rules()):  # it may treat the other's pieces in its own way
        seen = watch(pair.rules(), own, 2, pair.budget)
    for kind, name in sorted({**alone.reached, **seen.reached}.items()):
        if kind not in reach:
            yield f"{name} of {own.title} was seen to reach a {kind}, which its Reach leaves out"
    for rule, name in sorted(seen.broke.items()):
        if other is BASE or rule not in alone.broke:
            yield f"{name} of {own.title} was seen to leave a position that breaks the rule '{rule}'"
    for procedure in opaque(own):
        if procedure not in alone.ran | seen.ran:
            yield f"{name_of(procedure)} of {own.title}, which no sample position let the audit watch"


def opaque_procedures(pair: Pair) -> None:
    for one, other in product(pair.one.all(Trigger), pair.other.all(Trigger)):
        early = one.moment is other.moment and one.moment not in (*STEP_OF, Moment.LOAD)  # LOAD is not play
        if early and BASE not in (pair.one, pair.other):
            pair.unread.append(f"the order of {one.rule.id} and {other.rule.id} at '{one.moment.value}'")
    for own, other_page in pair.both_ways:
        if own is not BASE and opaque(own) and _has_pieces(other_page):
            pair.unread += _out_of_sight(pair, own, other_page)
