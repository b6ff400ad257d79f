"""The plain layout model that `layout.py` measures against: solo, base game, from set-up.

It has one Boolean for each tile and space, and a building label for each ground space. It shares no code
with the package, so it checks the answers as well. It makes no schedule.
"""

from itertools import combinations, pairwise, product

from ortools.sat.python import cp_model

COLUMNS, ROWS, FLOORS = 4, 3, 4
SPACES = list(product(range(COLUMNS), range(ROWS), range(FLOORS)))
GROUND = [space for space in SPACES if space[2] == 0]
# Each tile's colour and stock.
TILES = {
    "psychiatry hub": ("hub", 4),
    "cardiology hub": ("hub", 3),
    "treatment room": ("treatment", 16),
    "supply room": ("supply", 4),
    "operating room": ("special", 1),
    "laboratory": ("special", 1),
}
FREE = ("psychiatry hub", "treatment room", "supply room")
LABELS = 4  # at most three buildings can treat; the others share a label
ACTIONS = 12


def adjacent(space):
    return [other for other in SPACES if sum(abs(a - b) for a, b in zip(space, other, strict=True)) == 1]


def beside(space):
    return [other for other in adjacent(space) if other[2] == space[2]]


class PlainModel:
    def __init__(self, card, met, missed):
        model = self.model = cp_model.CpModel()
        self.tile = {(name, space): model.new_bool_var("") for name in TILES for space in SPACES}
        self.construction()
        self.start()
        self.card_met = model.new_bool_var("")
        for space in card:
            model.add(self.card_met <= self.at(space))
        rooms = {space: self.working("treatment room", space) for space in SPACES}
        theatres = {space: self.working("operating room", space) for space in SPACES}
        self.cost = sum((2 + space[2]) * self.at(space) for space in SPACES) - 2 * len(FREE)
        self.score = (
            sum((2 + space[2]) * works for space, works in rooms.items())
            + 8 * (self.treating_buildings(rooms, theatres) - 1)
            + (missed + (met - missed) * self.card_met if card else 0)
        )

    def at(self, space, colour=None):
        return sum(self.tile[name, space] for name, (own, _) in TILES.items() if colour in (None, own))

    def construction(self):
        model = self.model
        for space in SPACES:
            model.add(self.at(space) <= (self.at((*space[:2], space[2] - 1)) if space[2] else 1))
            for other, colour in product(adjacent(space), ("hub", "treatment", "supply", "special")):
                if space < other:
                    model.add(self.at(space, colour) + self.at(other, colour) <= 1)
        for name, (_, stock) in TILES.items():
            model.add(sum(self.tile[name, space] for space in SPACES) <= stock)
        bonuses = sum(self.at(space, "supply") for space in SPACES) - 1
        model.add(sum(map(self.at, SPACES)) - len(FREE) - bonuses <= 2 * ACTIONS)

    def start(self):
        """A working room on the ground with a module on the rim, and a street for the doctor's car."""
        model, starts = self.model, []
        for room in GROUND:
            for hub, supply in product(beside(room), repeat=2):
                if hub != supply:
                    starts.append(model.new_bool_var(""))
                    for name, space in zip(FREE, (hub, room, supply), strict=True):
                        model.add_implication(starts[-1], self.tile[name, space])
        model.add_exactly_one(starts)
        inner = [space for space in GROUND if len(beside(space)) == 4]
        streets = [[space] for space in GROUND if space not in inner] + [inner]
        clear = [model.new_bool_var("") for _ in streets]
        for free, along in zip(clear, streets, strict=True):
            model.add(sum(map(self.at, along)) == 0).only_enforce_if(free)
        model.add_bool_or(clear)

    def working(self, name, space):
        works = self.model.new_bool_var("")
        self.model.add(works <= self.tile[name, space])
        self.model.add(works <= sum(self.at(other, "hub") for other in beside(space)))
        if name == "treatment room":
            self.model.add(works <= sum(self.at(other, "supply") for other in adjacent(space)))
        return works

    def treating_buildings(self, rooms, theatres):
        """A stack has the label of its ground space, and labels that treat come first."""
        model, labels = self.model, range(LABELS)
        label = {(space, n): model.new_bool_var("") for space in GROUND for n in labels}
        for space in GROUND:
            model.add(sum(label[space, n] for n in labels) == self.at(space))
            for other, n in product(beside(space), labels):
                model.add(label[space, n] + self.at(other) - 1 <= label[other, n])

        def labelled(space, n):
            return label[(*space[:2], 0), n]

        for floor, n in product(range(FLOORS), labels):
            for a, b in combinations([space for space in SPACES if space[2] == floor], 2):
                model.add(self.at(a, "hub") + self.at(b, "hub") + labelled(a, n) + labelled(b, n) <= 3)
        treats = [model.new_bool_var("") for _ in labels]
        for n in labels:
            witnesses = [model.new_bool_var("") for _ in SPACES]
            for space, witness in zip(SPACES, witnesses, strict=True):
                model.add(witness <= labelled(space, n))
                model.add(witness <= rooms[space] + theatres[space])
            model.add(treats[n] <= sum(witnesses))
        for earlier, later in pairwise(treats):
            model.add_implication(later, earlier)
        model.add(sum(treats) <= sum(self.at(space, "hub") for space in SPACES))
        return sum(treats)

    def solve(self, workers, seconds):
        """The best value found, and the bound on it."""
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = workers
        solver.parameters.max_time_in_seconds = seconds
        assert solver.solve(self.model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
        return round(solver.objective_value), round(solver.best_objective_bound)


def cheapest(card, workers, seconds):
    plain = PlainModel(card, 0, 0)
    plain.model.add(plain.card_met == 1)
    plain.model.minimize(plain.cost)
    return plain.solve(workers, seconds)


def best_score(card, met, missed, money, workers, seconds):
    plain = PlainModel(card, met, missed)
    plain.model.add(plain.cost <= money)
    plain.model.maximize(plain.score)
    return plain.solve(workers, seconds)
