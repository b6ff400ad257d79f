"""Cars stay where they are parked, so their streets stay clear."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations_with_replacement

from clinic_solver.model.base.parking import car_faults, free_spots, spots, streets_taken
from clinic_solver.model.expressions.terms import Num
from clinic_solver.model.state.board import Spot, Street
from clinic_solver.model.state.pieces import Car
from clinic_solver.model.text.words import counted

from .logic import Lit, no, tally, weigh
from .tiles import TILE_SITES, Tiles


class Cars:
    def __init__(self, tiles: Tiles) -> None:
        self.tiles, self.logic, self.plot = tiles, tiles.logic, tiles.plot
        self.takers: dict[Spot, list[Lit]] = defaultdict(list)
        for piece, built in tiles.new.items():
            if isinstance(piece.place, Street):
                self.takers[piece.place].append(built)
            elif piece.kind.site in TILE_SITES:
                for road in streets_taken(piece.kind, piece.place):
                    self.takers[road].append(built)
        self.room = free_spots(self.plot.survey, self.plot.position.cars)
        self.clear = {spot: self.logic.all(map(no, self.takers[spot])) for spot in spots(self.plot.survey)}
        self.wide: list[tuple[Car, Lit]] = []
        self._keep_parked_cars()
        self._park_the_rest()

    def _keep_parked_cars(self) -> None:
        """Nothing is built beside a parked car."""
        for car in self.plot.position.cars:
            rule = self.logic.rule(f"a car is parked at {car}, and nothing is built beside it")
            for spot in car.spots:
                self.logic.clause(no(rule), self.clear[spot])

    def _park_the_rest(self) -> None:
        """The cars that the file does not place have spots that are there from first to last."""
        logic, plot = self.logic, self.plot
        if not plot.unparked:
            return
        if plot.unparked[2]:
            pairs = map(Car, combinations_with_replacement(sorted(self.room, key=str), 2))
            fitting = [car for car in pairs if not any(car_faults(plot.survey, [car]))]
            self.wide = [(car, logic.flag()) for car in fitting for _ in range(self.room[car.spots[0]])]
            for spot, room in self.room.items():
                used = weigh((parked, car.spots.count(spot)) for car, parked in self.wide)
                logic.require(used <= weigh([(self.clear[spot], room)]))
        rule = logic.rule(f"{counted(plot.unparked.total(), 'car')} must stay parked, clear of every module")
        logic.require(tally(parked for _, parked in self.wide) == plot.unparked[2], rule)
        needed = sum(width * cars for width, cars in plot.unparked.items())
        logic.require(weigh((self.clear[spot], room) for spot, room in self.room.items()) >= needed, rule)

    def spots_left(self) -> Num:
        plot = self.plot
        streets = [(clear, 1) for spot, clear in self.clear.items() if isinstance(spot, Street)]
        lots = [
            (there, plot.book.number(kind.cars))
            for parts in self.tiles.parts.values()
            for kind, there in parts
            if kind.cars
        ]
        parked = sum(len(car.spots) for car in plot.position.cars)
        return self.logic.sum([*streets, *lots]) - parked - sum(w * n for w, n in plot.unparked.items())
