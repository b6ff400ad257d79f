"""Closed lists: a page names doctors or patients, and the other brings a new sort of them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from clinic_solver.model.base import BASE
from clinic_solver.model.base.components import STOCK, stock_of
from clinic_solver.model.base.people import WHO_GOES_WHERE
from clinic_solver.model.base.setup import starting_tiles
from clinic_solver.model.base.trips import trips_for
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import PersonKind, Seat, Site, TileKind, Zone, always
from clinic_solver.model.declarations.points import Modifier
from clinic_solver.model.declarations.procedures import Escort, Moment, Start, Treatment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE, Position

from ..bench import dealt, furnished, pieces
from ..worlds import in_every_world, under
from .amending import amended
from .findings import PLAYERS, Finding, Pair, Witness
from .probing import can_stand
from .replaying import Resolved, Trial, told_apart
from .staging import home, joined, stages

Named = PersonKind | TileKind | Zone | Treatment


def family_of(kind: PersonKind) -> str | None:
    """The base game's piece of which this is a special sort."""
    return "doctor" if kind.doctor else "patient" if kind.role == "patient" else None


def _standing_in(rules: Rules, page: Expansion, place: str, kind: str) -> Iterator[Trial]:
    fittings = [tile for tile in page.all(TileKind) if tile.site is Site.FITTING]
    for position, service, where in stages(rules, [place]):
        for clinic in dict.fromkeys([position.clinic, furnished(rules, position.clinic, fittings)]):
            yield joined(replace(position, clinic=clinic), where, {pieces(rules, kind, service)[0]: 1}), ()


def _unlisted(pair: Pair, own: Expansion, kind: PersonKind) -> None:
    """Gap: a place lists doctors, or patients, and no rule says whether this sort may go there."""
    rules, base = pair.rules(), pair.rules(only=BASE)
    family = family_of(kind) or ""
    widened: dict[str, Seat | Zone] = {zone.name: zone for zone in own.all(Zone) if family in zone.holds}
    for seat in own.all(Seat):
        if seat.room and seat.entry and family in seat.kinds and not can_stand(base, family, seat.room):
            widened.setdefault(seat.room, seat)
    places = [place for place in widened if not can_stand(rules, kind.name, place)]
    pair.questions += bool(widened)
    for place in places:
        if isinstance(found := widened[place], Zone):
            wider = amended(rules, without=[found], adding=[replace(found, holds=(*found.holds, kind.name))])
        else:
            wider = amended(rules, adding=[replace(found, kinds=(kind.name,), when=always)])
        closed, open_ = Resolved("the list is closed", rules), Resolved(f"any {family} may", wider)
        if witness := told_apart(
            rules, closed, open_, pair.in_time(_standing_in(rules, own, place, kind.name))
        ):
            text = f"a {family} has a place in: {', '.join(places)}; no rule there names the {kind.name}"
            pair.findings.append(Finding("gap", (found.rule, kind.rule), text, witness, WHO_GOES_WHERE))
            return


def _escorted(pair: Pair, escort: Escort, kind: PersonKind) -> None:
    """Gap: only a reading decides whether one page's escort serves the other's piece."""
    rules = pair.rules()
    service = next(iter(rules.services))
    person = pieces(rules, kind.name, service)[0]
    origin = home(rules, person)
    pair.questions += 1

    def serves(trial: Rules) -> bool:
        return escort.start(Table(trial, Position()).scene(person, origin))

    (ours, served), *others = in_every_world(rules, serves)
    for world in (world for world, also in others if also != served):
        id = next(id for id in world if world[id] != ours.get(id))
        one, other = (Resolved(f"{id}={w[id]}", under(rules, w)) for w in (ours, world))
        if witness := told_apart(
            rules, one, other, pair.in_time(_journeys(rules if served else other.rules, escort, person))
        ):
            text = f"the books do not say whether a {escort.kind} may go with the {kind.name}"
            pair.findings.append(Finding("gap", (escort.rule, kind.rule), text, witness, rules.used[id]))
            return


def _journeys(rules: Rules, escort: Escort, person: Person) -> Iterator[Trial]:
    """With staff of the patient's own treatment at hand, since some rooms take nobody in without them."""
    for way in (way for way in rules.treatments.values() if person.kind in way.patients):
        for position, _, room in stages(rules, list(way.rooms[:1])):
            position = joined(position, origin := home(rules, person), {person: 1})
            position = joined(position, OUTSIDE, {Person(escort.kind): 1})
            position = joined(position, room, {Person(kind): 1 for kind in way.staff})
            table = Table(rules, position)
            table.fire(Moment.LOAD)
            trips = trips_for(table, person, origin)
            yield from ((position, [trip.decision]) for trip in trips if trip.escort is escort)


def closed_lists(pair: Pair) -> None:
    for own, other in pair.both_ways:
        for kind in other.all(PersonKind) if other is not BASE else ():
            if family_of(kind) and own is not BASE:
                _unlisted(pair, own, kind)
            for escort in own.all(Escort) if kind.role == "patient" else ():
                _escorted(pair, escort, kind)


def _bare(pair: Pair, players: int, *outcomes: tuple[str, str]) -> Witness:
    rules = pair.rules(players)
    return Witness(rules.game, dealt(rules, Position(step="setup")), (), outcomes, replayed=False)


def namesakes(pair: Pair) -> None:
    """Clash: both pages declare a piece of one name, so whichever loads last would win."""
    for sort in (PersonKind, TileKind, Zone, Treatment):
        couples: list[tuple[Named, Named]] = list(product(pair.one.all(sort), pair.other.all(sort)))
        for one, other in (couple for couple in couples if couple[0].name == couple[1].name):
            outcomes = [(f"{found.rule.id} wins", found.rule.text) for found in (one, other)]
            text, ruling = f"both declare the {one.name}", pair.settlement(one.rule, other.rule)
            witness = _bare(pair, PLAYERS[0], *outcomes)
            pair.findings.append(Finding("clash", (one.rule, other.rule), text, witness, ruling))


def starting_stock(pair: Pair) -> None:
    """Invariant: the stock covers the tiles that every player starts with, at each number of players."""
    starts = [(start, name) for start in pair.all(Start) for name in start.tiles]
    changes = [m for m in pair.all(Modifier) if m.point is STOCK]
    for (start, name), players in product(starts, PLAYERS):
        rules = pair.rules(players)
        needed, held = starting_tiles(rules).count(name), stock_of(rules, name)
        alone = [pair.rules(players, page) for page in pair.pages if len(pair.pages) > 1]
        if needed > held and not any(
            name in r.tiles and starting_tiles(r).count(name) > stock_of(r, name) for r in alone
        ):
            limit = next((m.rule for m in changes if m.rule is not start.rule), STOCK.rule)
            outcomes = (
                (f"{start.rule.id} holds", f"{needed} placed"),
                (f"{limit.id} holds", f"{held} in stock"),
            )
            text, ruling = (
                f"the stock cannot give each player the {name} to start with",
                pair.settlement(start.rule, limit),
            )
            pair.findings.append(
                Finding("invariant", (start.rule, limit), text, _bare(pair, players, *outcomes), ruling)
            )
            return
