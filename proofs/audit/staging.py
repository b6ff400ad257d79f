"""From the facts of a scene to positions that have them.

No fact is known by name. Each is read off the table as the referee would read it, after each small
change that the declarations allow: a tile, a person, a counter or a word on a track.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, product
from typing import Any

from clinic_solver.model.base.business import BUY
from clinic_solver.model.base.facts import COLOUR, PERSON, ROOM
from clinic_solver.model.base.seating import SEAT, most
from clinic_solver.model.base.treatments import CARE
from clinic_solver.model.base.trips import trips_for
from clinic_solver.model.declarations.kinds import Counter, Seat, Track
from clinic_solver.model.declarations.points import Fact
from clinic_solver.model.declarations.procedures import Start
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Setting
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import RED, Person
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS, Position

from ..bench import WARD, furnished, pieces, placings, services, welcome, wing
from .probing import Facts, piece_in
from .replaying import Trial

VARIANTS = 4  # ways to meet one fact that are worth trying
CROWD = 3  # the most of one piece that a change adds


def joined(position: Position, place: Place, people: Mapping[Person, int]) -> Position:
    crowd = dict(position.people.get(place, {}))
    crowd |= {person: crowd.get(person, 0) + n for person, n in people.items() if n}
    return replace(position, people={**position.people, place: crowd}) if crowd else position


def home(rules: Rules, person: Person) -> str:
    """Where such a piece waits before it comes in."""
    own = (zone.name for zone in rules.zones.values() if zone.gateway and person.kind in zone.holds)
    usual = person.service or rules.people[person.kind].spots > 1
    return next(own, PRE_ADMISSIONS if usual else OUTSIDE)


def _crowds(rules: Rules, position: Position, space: Space) -> Iterator[Position]:
    survey = rules.survey(position.clinic)
    for kind in rules.people:
        piece = pieces(rules, kind, survey.rooms[space].service or next(iter(rules.services)))[0]
        if welcome(survey, space, piece):
            for n in range(1, min(most(survey, space, piece), CROWD) + 1):
                yield joined(position, space, {piece: n})


def _changes(rules: Rules, position: Position, fact: Fact[Any]) -> Iterator[Position]:
    for track in rules.all(Track):
        yield from (
            replace(position, tracks={**position.tracks, track.name: (w,)}) for w in track.words(rules)
        )
    for page in rules.pages[1:]:  # a counter is likeliest to hold one of its own page's numbers
        numbers = sorted({s.default for s in page.all(Setting) if 0 < s.default <= fact.hi} or {1})
        for counter, n in product(page.all(Counter), numbers):
            yield replace(position, counters={**position.counters, counter.name: n})
    for space in rules.survey(position.clinic).modules:
        yield from _crowds(rules, position, space)
    for kind in reversed(rules.tiles.values()):
        for space, clinic in islice(placings(rules, position.clinic, kind), 1 if kind.module else None):
            yield replace(position, clinic=clinic)
            yield from _crowds(rules, replace(position, clinic=clinic), space) if kind.module else ()


def _meeting(
    rules: Rules, position: Position, facts: Facts, person: Person, place: Place
) -> Iterator[Position]:
    """Changed so that the facts hold for the person at the place. Of a number, only that it is not 0."""

    def unmet(trial: Position) -> list[Fact[Any]]:
        scene = Table(rules, trial).scene(person, place)
        wanted = {f: v for f, v in facts.items() if f.read and f not in (PERSON, ROOM, COLOUR) and v}
        return [f for f, v in wanted.items() if (scene[f] != v if isinstance(v, str) else not scene[f])]

    if not (missing := unmet(position)):
        yield position
        return
    closer = (
        trial for trial in _changes(rules, position, missing[0]) if set(unmet(trial)) <= set(missing[1:])
    )
    for trial in islice(closer, VARIANTS):
        yield from _meeting(rules, trial, facts, person, place)


def _team(rules: Rules, care: str, colour: int) -> dict[Person, int]:
    way = rules.treatments[care]
    nurses = int(not way.doctors and not way.shared)
    return {Person("doctor", colour): way.doctors, Person("nurse"): nurses} | {
        Person(k): 1 for k in way.staff
    }


def _trials(rules: Rules, position: Position, facts: Facts, person: Person, place: Place) -> Iterator[Trial]:
    """Something for the rule to act on: a stay, a treatment, a trip or a purchase."""
    there = joined(position, place, {person: 1})
    if CARE in facts:
        team = _team(rules, str(facts[CARE]), person.level)
        yield joined(there, place, team), ()
        yield joined(there, place, team | {Person("nurse"): 0}), ()
    if not {PERSON, ROOM, CARE, SEAT} & set(facts):
        yield position, ()
        yield replace(position, step="end"), ()
    yield there, ()
    yield from ((joined(there, place, {person: n}), ()) for n in range(1, CROWD) if SEAT in facts)
    waiting = joined(position, origin := home(rules, person), {person: 1})
    trips = trips_for(Table(rules, waiting), person, origin)
    yield from ((waiting, [trip.decision]) for trip in trips if trip.end == place)
    cured = {Person("patient", RED, rules.survey(position.clinic).rooms[WARD].service): 1}
    yield joined(position, WARD, cured | _team(rules, "treatment room", RED)), [BUY()]


def _people(rules: Rules, facts: Facts) -> list[str]:
    if PERSON in facts:
        return [str(facts[PERSON])]
    if CARE in facts:
        return [kind for kind in rules.treatments[str(facts[CARE])].patients if kind in rules.people]
    seated = [kind for seat in rules.all(Seat) if seat.name == facts.get(SEAT) for kind in seat.kinds]
    return list(dict.fromkeys(kind for kind in reversed(seated) if kind in rules.people)) or [
        "patient",
        "doctor",
    ]


def stages(
    rules: Rules, rooms: list[str], service: str | None = None
) -> Iterator[tuple[Position, str, Place]]:
    """Empty clinics with one of these rooms or zones, each with its service and that place."""
    started = [rules.tiles[name] for page in rules.pages[1:] for s in page.all(Start) for name in s.tiles]
    for own, supplies, room in product([service] if service else services(rules), (1, 2), rooms):
        wanted = [kind for kind in rules.tiles.values() if kind.name == room]
        clinic = furnished(rules, wing(rules, own, supplies), [*wanted, *(k for k in started if k.module)])
        spaces: list[Place] = [found.space for found in rules.survey(clinic).working(room)]
        for place in [room] if room in rules.zones else spaces[-1:]:
            yield Position(clinic=clinic), own, place


def staged(rules: Rules, facts: Facts) -> Iterator[Trial]:
    """Positions and plays in which a rule might be asked about these facts, the plainest first."""
    care = rules.treatments.get(str(facts.get(CARE)))
    rooms = [str(facts[ROOM])] if ROOM in facts else list(care.rooms) if care else ["treatment room", "hub"]
    colour = facts.get(COLOUR, 1)
    piece = piece_in(rules, facts)
    clinics = stages(rules, rooms, piece.service if piece else None)
    for (empty, service, place), kind in product(clinics, _people(rules, facts)):
        options = pieces(rules, kind, service)
        person = piece or next((option for option in options if option.colour == colour), options[0])
        for position in _meeting(rules, empty, facts, person, place):
            yield from _trials(rules, position, facts, person, place)
