"""Wings as counts. A wing is a hub with the treatment and operating rooms that it serves.

Counts of tiles alone would let every room see three gardens, and any two modules pass for a building.
"""

from __future__ import annotations

from typing import NamedTuple

from clinic_solver.model.base.facts import working
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.expressions.terms import Num, all_of, total

from .counts import Counts
from .ground import CountedGround
from .tiles import SIDES, CountedTiles

ROOM, THEATRE, SUPPLY = "treatment room", "operating room", "supply room"


class GroundFloor(NamedTuple):
    """Only rooms that work are counted."""

    wings: Num
    rooms: Num
    theatres: Num
    supplies: Num  # on any floor
    gardens: Num
    streets: Num  # along its modules
    room_views: Num  # pairs of a room and a garden beside it
    theatre_views: Num


def slack(floor: GroundFloor) -> list[Num]:
    """None is negative in a clinic with a sound start and at most one operating room.

    They are faces of the convex hull of all ground floors: those that lower a base game's bound most.
    A test tries every ground floor.
    """
    wings, rooms, theatres, supplies, gardens, streets, seen, theatre_seen = floor
    return [
        rooms + supplies - seen,
        wings + 3 * rooms + 2 * gardens - 4 - 2 * seen,
        2 * wings + 2 * gardens - 2 - seen - theatre_seen,
        3 * (rooms + theatres) + 2 * gardens - wings - 2 * (seen + theatre_seen),
        streets + 2 * (supplies + gardens - rooms - theatres - seen) - 3 * wings - theatre_seen - 7,
    ]


def sound_start(counts: Counts) -> bool:
    """Whether a treatment room has its hub and its supply room on the ground, and always will."""
    survey = counts.table.survey
    rooms = (room.space for room in survey.working(ROOM) if not room.space.floor)
    undecided = counts.from_setup and any(space.floor for space in survey.modules)
    supplied = any(any(survey.near(room, SUPPLY, same_floor=True)) for room in rooms)
    return supplied and not (undecided or counts.razes)


def limit_wings(counts: Counts, tiles: CountedTiles, ground: CountedGround) -> None:
    """Adds nothing where an expansion lets these rooms treat without a hub."""
    ways = [way for way in counts.rules.treatments.values() if {ROOM, THEATRE} & set(way.rooms)]
    if not (counts.rounds and sound_start(counts) and all(way.where is working for way in ways)):
        return
    floors = [_ground_floor(counts, tiles, ground, now) for now in counts.rounds]
    counts.require(tiles.rooms[0] <= floors[-1].rooms)
    if all(kind.module for kind in tiles.kinds if kind.site is Site.STOREY):
        _limit_buildings(counts, tiles, ground, floors[-1])


def _ground_floor(counts: Counts, tiles: CountedTiles, ground: CountedGround, now: int) -> GroundFloor:
    def below(family: str) -> Num:
        return total(n for kind, n in ground.held[now].items() if kind.family == family)

    def anywhere(family: str) -> Num:
        return tiles.count(now, lambda kind: kind.family == family)

    hubs, rooms, theatres = below("hub"), counts.new(below(ROOM), 1), counts.new(below(THEATRE))
    wings = counts.new(hubs, 1)
    counts.require(wings <= rooms + theatres)
    counts.require(wings <= anywhere(SUPPLY) + theatres)
    counts.require(rooms + theatres <= SIDES * wings)
    counts.require(rooms <= below(SUPPLY) + anywhere(SUPPLY))  # one beside it serves two, one above it one
    # A group of modules takes two streets for each, and two more; a wing a third, the first wing a fourth.
    counts.require(ground.streets[now] >= 2 * total(ground.held[now].values()) + 2 * hubs + wings + 1)
    upstairs, views = list[Num](), list[Num]()
    for family, n in ((ROOM, rooms), (THEATRE, theatres)):
        upstairs.append(higher := counts.new(anywhere(family) - below(family)))
        counts.require(tiles.working(now, family) <= n + higher)
        layers = ground.beside_gardens.get((now, family), [])
        counts.require(all_of(layer <= n for layer in layers[:1]))
        views.append(total(layers))
    counts.require(total(upstairs) <= SIDES * (anywhere("hub") - hubs))
    floor = GroundFloor(
        wings, rooms, theatres, anywhere(SUPPLY), anywhere("garden"), ground.streets[now], *views
    )
    for spare in slack(floor) if counts.most_tiles[THEATRE] <= 1 else ():
        counts.require(spare >= 0)
    return floor


def _limit_buildings(counts: Counts, tiles: CountedTiles, ground: CountedGround, floor: GroundFloor) -> None:
    """A building whose wings are all upstairs stands on two ground modules that serve no other wing."""
    ways = counts.rules.treatments.values()
    elsewhere = {room for way in ways for room in way.rooms} - {ROOM, THEATRE}
    raised = ground.buildings - floor.wings - total(n for k, n in tiles.last.items() if k.family in elsewhere)

    def upstairs(family: str) -> Num:
        return total(n for (kind, at), n in tiles.on.items() if at and kind.family == family)

    counts.require(raised <= upstairs("hub"))
    counts.require(raised <= total(tiles.rooms[1:]) + upstairs(THEATRE))
    counts.require(2 * raised <= tiles.on_floor(0, bool) - floor.wings - floor.rooms - floor.theatres - 1)
