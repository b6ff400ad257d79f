"""Limits that another page gets round: one limits a room's doctors or patients, the other seats more."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from clinic_solver.model.base import BASE
from clinic_solver.model.base.seating import CAPACITY, Sitting, uses
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import ANY, PersonKind, Seat, Site, TileKind
from clinic_solver.model.declarations.points import Modifier
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import Position

from ..bench import pieces, placings
from .amending import amended
from .findings import Finding, Pair
from .lists import family_of
from .replaying import Resolved, told_apart
from .staging import CROWD, joined, stages


def _rooms(rules: Rules, own: Expansion, names: list[str]) -> Iterator[tuple[Position, str, Space]]:
    """Each of these modules, bare and with each of the page's fittings."""
    fittings = [kind for kind in own.all(TileKind) if kind.site is Site.FITTING]
    for position, service, space in stages(rules, names):
        assert isinstance(space, Space)
        yield position, service, space
        for kind in fittings:
            fitted = (clinic for at, clinic in placings(rules, position.clinic, kind) if at == space)
            yield from ((replace(position, clinic=clinic), service, space) for clinic in fitted)


def _finding(
    pair: Pair, position: Position, family: str, kind: str, usual: Sitting, extra: Sitting
) -> Finding | None:
    rules = pair.rules()
    apart = [seat for seat in rules.all(Seat) if seat.name == extra.seat.name and kind in seat.kinds]
    shared = amended(
        rules, without=apart, adding=[replace(s, name=usual.seat.name, limit=None) for s in apart]
    )
    on_top, counted = (
        Resolved(f"{extra.seat.rule.id} holds", rules),
        Resolved(f"{usual.rule.id} holds", shared),
    )
    if not (witness := told_apart(rules, on_top, counted, [(position, ())])):
        return None
    text = f"{usual.rule.id} limits {family}s, and {extra.seat.rule.id} seats the {kind} beyond that limit"
    return Finding(
        "clash", (usual.rule, extra.seat.rule), text, witness, pair.settlement(usual.rule, extra.seat.rule)
    )


def _beyond_the_limit(pair: Pair, own: Expansion, kind: PersonKind, family: str) -> Finding | None:
    rules = pair.rules()
    seats = [seat for seat in rules.all(Seat) if kind.name in seat.kinds]
    everywhere = [seat.room for seat in rules.all(Seat) if seat.room and family in seat.kinds]
    names = list(dict.fromkeys(name for seat in seats for name in ([seat.room] if seat.room else everywhere)))
    for position, service, space in pair.in_time(_rooms(rules, own, names)):
        ordinary, special = pieces(rules, family, service)[0], pieces(rules, kind.name, service)[0]
        for use in uses(rules.survey(position.clinic), space):
            usual, extra = use.sitting(ordinary), use.sitting(special)
            if not (usual and extra and usual.open and extra.open and usual.seat.name != extra.seat.name):
                continue
            if usual.limit < ANY and usual.rule in own.declarations and extra.seat not in own.declarations:
                for n in range(min(extra.limit, CROWD), 0, -1):
                    crowded = joined(position, space, {ordinary: usual.limit, special: n})
                    if finding := _finding(pair, crowded, family, kind.name, usual, extra):
                        return finding
                pair.unread.append(f"the {kind.name} may get round {usual.rule.id}, but no replay shows it")
    return None


def uncounted(pair: Pair) -> None:
    """Clash: can a room hold more doctors, or patients, than one page allows, by the other's sort of them?"""
    for own, other in pair.both_ways:
        limits = bool(own.all(Seat)) or any(m.point is CAPACITY for m in own.all(Modifier))
        seated = {kind for seat in other.all(Seat) for kind in seat.kinds}
        for kind in pair.rules().people.values() if limits and BASE not in (own, other) else ():
            if kind.name in seated and (family := family_of(kind)):
                pair.questions += 1
                pair.findings += filter(None, [_beyond_the_limit(pair, own, kind, family)])
