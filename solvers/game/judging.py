"""How good a sketch is: the question's own expressions, and how far it is from meeting them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.kinds import Counter, Site
from clinic_solver.model.declarations.procedures import Goal, Medic
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.language import Expression, Value, parse
from clinic_solver.model.expressions.quantities import (
    TALLIES,
    Quantities,
    components_called,
    count_arguments,
    identifier,
    off_the_board,
)
from clinic_solver.model.expressions.syntax import COMPARISONS, Call, Chain, Name, Syntax
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.text.names import Names

from .plots import Plot
from .problem import Problem, part, subtrees
from .sketch import Sketch

_PER_UNIT_MISSED = 30.0  # in points of score
_FINE_GRAINED = {"money", "popularity", "time", "score", "income", "expenses", "cost", "layout_score"}
_TIE_BREAK = 0.05


class Wish(NamedTuple):
    """Components that the question counts."""

    kinds: tuple[str, ...]
    floor: int | None


class Verdict(NamedTuple):
    merit: float  # what the search climbs
    rank: tuple[int, ...]  # as `Problem.rank`


class Judge:
    """Also the scope in which expressions read a sketch."""

    def __init__(self, table: Table, brief: Problem) -> None:
        self.rules, self.brief = table.rules, brief
        self.at_first = Quantities(table)  # stands in for whatever a sketch does not follow
        goals = [parse(str(g.condition)) for g in self.rules.all(Goal) if g.id == table.game.goal]
        self.goal = goals[0] if goals else None
        expressions = brief.expressions
        expressions += goals if any("goal_met" in e.names for e in expressions) else []
        counters = [counter for counter in self.rules.all(Counter) if not counter.each_round]
        self.tallies = {identifier(name): name for name in (*TALLIES, *(c.name for c in counters))}
        read = {name for expression in expressions for name in expression.names}
        self.wanted = frozenset(c.name for c in counters if identifier(c.name) in read)
        self.wishes: list[Wish] = []
        self.people, self.rooms = _prerequisites(self.rules, self.wanted)
        self.wishes += [Wish((room,), None) for room in self.rooms]
        self._counts: dict[object, Callable[[Sketch], int]] = {}
        self._shortfalls = [self._shortfall(condition, condition.tree) for condition in brief.require]
        self._calls = [part(e, t) for e in expressions for t in subtrees(e.tree) if isinstance(t, Call)]
        self.scored = any(o.sign > 0 and "score" in o.expression.names for o in brief.objectives[:1])
        self.sketch: Sketch

    def meet(self, sketch: Sketch) -> None:
        """Reads every `count` once, which fills in `wishes`."""
        self.sketch = sketch
        for call in self._calls:
            call.value(self)

    def name(self, name: str) -> Value:
        sketch = self.sketch
        if name in ("money", "popularity", "time"):
            return int(getattr(sketch, name))
        if name in self.tallies:
            return sketch.tally.get(self.tallies[name], 0)
        if name == "score":
            return sketch.score()
        if name == "layout_score":
            return sketch.plot.score
        if name == "working_rooms":
            return len(sketch.plot.rooms)
        if name == "card_met":
            return not sketch.plot.unfilled
        return self.goal.condition(self) if self.goal and name == "goal_met" else self.at_first.name(name)

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        if name != "count":
            return self.at_first.call(name, args, keywords)
        asked = count_arguments(args, keywords)
        if off_the_board(self.rules, asked[0], asked[2]):
            return self.at_first.count(*asked)
        if asked not in self._counts:
            self._counts[asked] = self._counter(*asked)
        return self._counts[asked](self.sketch)

    def _counter(self, what: str, floor: int | None, at: str | None) -> Callable[[Sketch], int]:
        names = Names(self.rules)
        where, kinds = None if at is None else names.place(at), components_called(names, what)

        def there(place: object) -> bool:
            return floor in (None, place.floor if isinstance(place, Space) else -1) and where in (None, place)

        if kinds is None:
            asked, _ = names.people(what)
            self.people.append(asked)
            return lambda s: sum(person.answers_to(asked) and there(place) for place, person in s.people)
        self.wishes.append(Wish(tuple(sorted(kinds)), where.floor if isinstance(where, Space) else floor))
        return lambda s: (
            sum(there(road.space) for road in s.plot.entrances if "entrance" in kinds)
            + sum(
                there(space)
                for space, tile in s.plot.tiles.items()
                for n in (tile.kind, *tile.fittings)
                if n in kinds
            )
        )

    def _shortfall(self, condition: Expression, tree: Syntax) -> Callable[[], float]:
        """0 if it holds, and more the further it is from holding."""
        whole = part(condition, tree)
        if tree == Name("card_met"):
            return lambda: self.sketch.plot.unfilled / 2
        if isinstance(tree, Chain) and tree.rest[0][0] in ("and", "or"):
            parts = [self._shortfall(condition, t) for t in (tree.first, *(t for _, t in tree.rest))]
            join = sum if tree.rest[0][0] == "and" else min
            return lambda: join([shortfall() for shortfall in parts])
        if isinstance(tree, Chain) and tree.rest[0][0] in COMPARISONS:
            sides = [part(condition, t) for t in (tree.first, *(t for _, t in tree.rest))]
            fine = any(isinstance(t, Name) and t.name in _FINE_GRAINED for t in subtrees(tree))

            def distance() -> float:
                values = (side.value(self) for side in sides)
                gap = sum(
                    abs(a - b) for a, b in pairwise(values) if isinstance(a, int) and isinstance(b, int)
                )
                return 0.3 + gap / (20 if fine else 1)

            return lambda: 0 if whole.condition(self) else distance()
        return lambda: 0 if whole.condition(self) else 1

    def readiness(self, sketch: Sketch) -> float:
        """Before Move: how much of what the question needs is at hand, or near the top of its bag."""
        ready = 2.0 * any(ward.useful for _, ward in sketch.plot.surgeries) if self.wanted else 0.0
        for wanted in self.people:
            if any(person.answers_to(wanted) for _, person in sketch.people):
                ready += 1
            else:
                bags = (bag for bag in (sketch.doctors, sketch.bag) if wanted in bag)
                ready -= min(
                    ((1 + bag.index(wanted)) / (1.5 if bag is sketch.doctors else 5) for bag in bags),
                    default=0,
                )
        return ready

    def _to_climb(self, plot: Plot, wish: Wish) -> float:
        """Storeys still needed under a component that is wanted on a given floor."""
        floor, kinds = wish.floor, [self.rules.tiles[name] for name in wish.kinds]
        if not floor or any(s.floor == floor and kind in kinds for s, kind in plot.kinds.items()):
            return 0
        tops = [plot.summit(space) for space in plot.estate.board.spaces()]
        bearing = [t for t in tops if 0 < t.floor <= floor and plot.kinds[t.below].site is Site.STOREY]
        climbs = [
            floor - top.floor if top.floor < floor else 2 * (plot.kinds[top.below].colour == kinds[0].colour)
            for top in bearing
        ]
        sold_out = all(plot.counts.get(kind.name, 0) >= plot.estate.stock[kind.name] for kind in kinds)
        return min(climbs, default=floor) + 3 * sold_out

    def verdict(self, sketch: Sketch) -> Verdict:
        self.sketch = sketch
        gains = [known(objective.gain(self)) for objective in self.brief.objectives]
        merit = sum(gain * (_TIE_BREAK if index else 1) for index, gain in enumerate(gains))
        if not self.scored:  # a clinic that thrives can do more of whatever is asked
            merit += _TIE_BREAK / 4 * sketch.score()
        missed = [gap for shortfall in self._shortfalls if (gap := shortfall())]
        if missed:  # the conditions come first, and a little of the objective keeps the clinic solvent
            climb = sum(self._to_climb(sketch.plot, wish) for wish in self.wishes)
            merit = merit / 4 - _PER_UNIT_MISSED * (3 + sum(missed) + 0.3 * climb - 0.05 * sketch.readiness)
        return Verdict(merit, (-len(missed), *gains))


def _prerequisites(rules: Rules, wanted: frozenset[str]) -> tuple[list[Person], list[str]]:
    """The people and the rooms of the treatments that raise these counters."""
    people, rooms = [], []
    for effect in rules.all(Effect):
        for colour, counter in enumerate(effect.counts):
            if counter.name not in wanted:
                continue
            for way in (way for way in rules.treatments.values() if way.outcome in effect.of):
                people += [Person(kind) for kind in (*way.patients, *way.staff, "nurse")]
                rooms += [room for room in way.rooms if room in rules.tiles]
            for medic in (medic for medic in rules.all(Medic) if medic.spend in effect.of):
                people.append(Person(medic.kind, colour if len(effect.counts) > 1 else None))
    return people, rooms
