"""Cars, street by street."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

import networkx as nx

from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.declarations.points import Point
from clinic_solver.model.declarations.sources import ASSUMED, book
from clinic_solver.model.expressions.terms import Num, known
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space, Spot, Street, sides
from clinic_solver.model.state.pieces import Car, Person
from clinic_solver.model.state.survey import Survey, footprint
from clinic_solver.model.text.words import counted

from ..errors import Illegal
from .page import BASE

A_CAR_EACH = BASE.rule(
    "a-car-each", book("X2", "Stretcher Bearers: Hire"), "Whoever comes needs a spot for a car."
)
STREETS = BASE.rule(
    "streets",
    ASSUMED,
    "Each side of a ground space, rim included, holds one car, unless a module or an entrance is on it.",
)
ANY_CAR = BASE.rule("any-car-leaves", ASSUMED, "When someone leaves, the player removes any one car.")
PARK = BASE.declare(Form("park [car] at|on|in {spots}", STREETS, "actions", follows=True))
REMOVE = BASE.declare(Form("remove [car] from|at {spots}", ANY_CAR, "any"))
CARS_LEFT_BEHIND = Point("cars left behind", A_CAR_EACH, lambda _: 0, least=None)


@cache
def streets_taken(kind: TileKind, corner: Space) -> tuple[Street, ...]:
    """The streets that a tile leaves no room to park on."""
    if corner.floor:
        return ()
    around = Counter(road for space in footprint(kind, corner) for road in sides(space))
    return tuple(road for road, times in around.items() if kind.module or kind.blocks_streets or times > 1)


def spots(survey: Survey) -> dict[Spot, int]:
    """Every place to park, with how many cars it holds."""

    def find() -> dict[Spot, int]:
        kinds = {space: survey.rules.tiles[tile.kind] for space, tile in survey.clinic.tiles.items()}
        taken = {road for space, kind in kinds.items() for road in streets_taken(kind, space)}
        lots = ((space, survey.rules.number(kind.cars)) for space, kind in sorted(kinds.items()) if kind.cars)
        found: dict[Spot, int] = {space: room for space, room in lots if room}
        taken |= survey.clinic.entrances
        return found | {road: 1 for road in survey.board.streets() if road not in taken}

    return survey.remember("spots", find)


def free_spots(survey: Survey, cars: Sequence[Car]) -> dict[Spot, int]:
    free = spots(survey).copy()
    for car in cars:
        for spot in car.spots:
            if free.get(spot, 0) > 1:
                free[spot] -= 1
            else:
                free.pop(spot, None)
    return free


@cache
def _together(one: Spot, other: Spot) -> bool:
    """Whether one wide car can take both: in one lot, or on two streets at a corner of a space."""
    if isinstance(one, Space) or isinstance(other, Space):
        return one == other
    across = {"north": "south", "west": "east"}
    if across.get(one.side, one.side) == across.get(other.side, other.side):
        return False
    return any(other in sides(space) for space in (one.space, one.space.toward(one.side)))


def car_faults(survey: Survey, cars: Sequence[Car]) -> Iterator[Illegal]:
    rooms = spots(survey)
    for spot, parked in Counter([spot for car in cars for spot in car.spots]).items():
        if parked > (room := rooms.get(spot, 0)):
            yield Illegal(STREETS, f"{spot} has room for {counted(room, 'car')}, not {parked}", spot)
    for car in cars:
        if len(car.spots) > 1 and not _together(*car.spots):
            yield Illegal(STREETS, f"one car cannot take {car}: they do not meet at a corner", car.spots[0])


def _needed(table: Table) -> dict[Spot, int]:
    """The spots that coming builds and cars will take: the sooner, the higher."""
    coming = table.chooser.upcoming()
    needed: dict[Spot, int] = {}
    for urgency, decision in enumerate(reversed(coming), 1):
        if decision.thing and isinstance(decision.place, Street):
            needed[decision.place] = 100 * urgency
        elif decision.thing and isinstance(decision.place, Space):
            for road in streets_taken(table.rules.tiles[decision.thing], decision.place):
                needed[road] = 100 * urgency
        elif decision.form is PARK:
            for spot in decision.spots:
                needed[spot] = 100 * urgency
    return needed


def _in_the_way(survey: Survey) -> dict[Spot, int]:
    """How much a car on each spot hinders likely builds, the least first."""

    def plot(space: Space) -> int:
        prime = not survey.modules.keys().isdisjoint(survey.board.beside(space))
        return 0 if space in survey.kinds else 2 + 5 * prime

    def rank() -> dict[Spot, int]:
        found = {
            spot: 0 if isinstance(spot, Space) else 1 + sum(map(plot, survey.board.along(spot)))
            for spot in spots(survey)
        }
        return {spot: found[spot] for spot in sorted(found, key=lambda spot: (found[spot], _named(spot)))}

    return survey.remember("in the way", rank)


def _nuisance(table: Table) -> dict[Spot, int]:
    """How much a car on each spot is in the way, the least first: of coming builds, then of likely ones."""
    likely = _in_the_way(table.survey)
    if not (needed := _needed(table)):
        return likely
    found = {spot: nuisance + needed.get(spot, 0) for spot, nuisance in likely.items()}
    return {spot: found[spot] for spot in sorted(found, key=found.__getitem__)}


@cache
def _named(piece: Spot | Car) -> str:
    return str(piece)


@cache
def _car(*taken: Spot) -> Car:
    return Car(taken)


@cache
def _saying(form: Form, car: Car) -> Decision:
    return form(spots=car.spots)


def _places(table: Table, width: int) -> list[Car]:
    """Where a car of this width could go, the least in the way first."""
    free = free_spots(table.survey, table.cars)
    nuisance = _nuisance(table)
    ranked = [spot for spot in nuisance if spot in free]
    if width == 1:
        return list(map(_car, ranked))
    pairs = [(a, b) for a in ranked for b in ranked if _named(a) < _named(b) or (a == b and free[a] > 1)]
    return sorted(
        (_car(*pair) for pair in pairs if _together(*pair)), key=lambda c: sum(nuisance[s] for s in c.spots)
    )


def can_park(table: Table, width: int = 1) -> bool:
    return bool(_places(table, width))


def arrive(table: Table, person: Person, place: Place) -> None:
    """Someone comes to the clinic, and parks."""
    table.rules.cite(table.rules.people[person.kind].rule)
    if isinstance(place, str):
        table.rules.cite(table.rules.zones[place].rule)
    if width := table.rules.people[person.kind].spots:
        places = _places(table, width)
        table.require(bool(places), A_CAR_EACH, f"there is nowhere to park the car of the {person}")
        table.rules.cite(STREETS)
        chosen = table.chooser.pick(table, [_saying(PARK, car) for car in places])
        table.cars = (*table.cars, Car(chosen.spots))
    table.put(person, place)


def drive_off(table: Table, person: Person, n: Num) -> None:
    width = table.rules.people[person.kind].spots
    table.record("cars gone", n if width else 0)
    for _ in range(0 if table.symbolic or not width else known(n)):
        nuisance = _nuisance(table)
        cars = sorted({car for car in table.cars if len(car.spots) == width}, key=_named)
        cars.sort(key=lambda car: -sum([nuisance.get(spot, 0) for spot in car.spots]))
        table.rules.cite(ANY_CAR)
        chosen = table.chooser.pick(table, [_saying(REMOVE, car) for car in cars])
        at = table.cars.index(Car(chosen.spots))
        table.cars = table.cars[:at] + table.cars[at + 1 :]


def depart(table: Table, person: Person, place: Place, n: Num) -> None:
    """People leave the game, each with a car."""
    table.take(person, place, n)
    drive_off(table, person, n)


def cars_due(table: Table) -> Counter[int]:
    """How many cars of each width belong to this clinic."""
    due = Counter({1: known(table.scene()[CARS_LEFT_BEHIND])})
    for _, person, n in table.everyone():
        due[table.rules.people[person.kind].spots] += known(n)
    del due[0]
    return due


def _wide_places(table: Table) -> list[Car]:
    """As many wide cars as fit at once, best first. Taken one by one they could block each other."""
    places = _places(table, 2)
    free = free_spots(table.survey, table.cars)
    graph: nx.Graph[Spot] = nx.Graph()
    for rank, car in enumerate(places):
        if len(set(car.spots)) > 1:
            graph.add_edge(car.spots[0], car.spots[1], weight=len(places) - rank)
    matched = {frozenset(pair) for pair in nx.max_weight_matching(graph, maxcardinality=True)}
    lots = [car for car in places if len(set(car.spots)) == 1 for _ in range(free[car.spots[0]] // 2)]
    return lots + [car for car in places if frozenset(car.spots) in matched]


def park_unlisted(table: Table) -> None:
    """Parks the cars that the position does not place."""
    missing = cars_due(table) - Counter(len(car.spots) for car in table.cars)
    before = len(table.cars)
    if before >= cars_due(table).total():
        return
    for width in sorted(missing, reverse=True):
        for _ in range(missing[width]):
            places = _wide_places(table) if width > 1 else _places(table, 1)
            room = sum(spots(table.survey).values())
            reason = (
                f"{counted(cars_due(table).total(), 'car')} cannot all be parked on {counted(room, 'spot')}"
            )
            table.require(bool(places), A_CAR_EACH, reason, "people")
            table.cars = (*table.cars, places[0])
    if parked := table.cars[before:]:
        table.rules.cite(STREETS)
        table.note(f"Cars not listed were parked at {', '.join(map(str, parked))}.")
