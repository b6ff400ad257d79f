"""What binds a layout beyond the construction rules: set-up, the cars, and the user's pins."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations_with_replacement

from clinic_solver.model.base.parking import car_faults, free_spots
from clinic_solver.model.expressions.terms import equal, total, weighted
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Car
from clinic_solver.model.state.survey import footprint
from clinic_solver.model.symbolic.construction import coloured, sound_start, stock_words
from clinic_solver.model.symbolic.formula import Flag, no
from clinic_solver.model.symbolic.parking import Parking
from clinic_solver.model.text.words import counted

from .outset import Outset
from .request import Pin, Unlike
from .variables import Variables


def set_up(variables: Variables) -> None:
    """Each free tile is in stock and is placed, and together they make a sound start."""
    formula, owed = variables.formula, variables.outset.owed
    for candidate in variables.candidates:
        if any(left < owed[kind.name] for kind, left in candidate.left.items()):
            formula.clause(no(formula.switch(stock_words(variables.rules, list(candidate.left)))))
    for name, places in variables.free.items():
        formula.require(total(places.values()) <= owed[name])
        formula.require(
            total(places.values()) >= owed[name], formula.switch(f"set-up places the free {name}")
        )
    if owed:
        sound_start(variables.after_set_up(), owed)


def cars_stay(parking: Parking, outset: Outset) -> list[tuple[Car, Flag]]:
    """Listed cars stay where they are, and the others get lasting spots. Gives the places of wide ones."""
    formula, unparked, wide = parking.formula, outset.unparked, list[tuple[Car, Flag]]()
    parking.keep_clear_of(outset.position.cars)
    if not unparked:
        return wide
    free = free_spots(outset.survey, outset.position.cars)
    if unparked[2]:
        pairs = map(Car, combinations_with_replacement(sorted(free, key=str), 2))
        fitting = [car for car in pairs if not any(car_faults(outset.survey, [car]))]
        wide = [(car, formula.flag()) for car in fitting for _ in range(free[car.spots[0]])]
        for spot, room in free.items():
            used = weighted((parked, car.spots.count(spot)) for car, parked in wide)
            formula.require(used <= parking.clear[spot] * room)
    rule = formula.switch(f"{counted(unparked.total(), 'car')} must stay parked, clear of every module")
    formula.require(equal(total(parked for _, parked in wide), unparked[2]), rule)
    needed = sum(width * cars for width, cars in unparked.items())
    formula.require(weighted((parking.clear[spot], room) for spot, room in free.items()) >= needed, rule)
    return wide


def pinned(variables: Variables, pin: Pin) -> Flag:
    """Whether the clinic honours one of the user's pins or bans."""
    if pin.wanted:
        covering = variables.covers.get(pin.place, ()) if isinstance(pin.place, Space) else ()
        large = [there for kind, there in covering if kind.size > 1 and kind.name in pin.kinds]
        return variables.formula.any([*variables.holding(pin.place, lambda k: k.name in pin.kinds), *large])
    return variables.formula.all(
        no(built)
        for piece, built in variables.of(lambda kind: kind.name in pin.kinds).items()
        if pin.place
        in (footprint(piece.kind, piece.place) if isinstance(piece.place, Space) else [piece.place])
    )


def different(variables: Variables, earlier: Iterable[Unlike]) -> None:
    """The clinic shares few enough tiles with each earlier answer."""
    for unlike in earlier:
        shared = total(variables.at(space, coloured(colour)) for space, colour in unlike.tiles)
        variables.formula.require(shared <= unlike.most)
