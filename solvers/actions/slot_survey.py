"""A survey of the rooms that could be, on which the referee's own seating, care and Admin can run.

It shows each room's kind, service and traits. A rule that looks any further is refused with
`Opaque`, so the model never silently answers for a clinic that it does not know.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import product
from math import prod
from typing import Any, Generic, NoReturn, TypeVar, cast

from clinic_solver.model.base.business import upkeep_bill
from clinic_solver.model.base.facts import FLOOR
from clinic_solver.model.base.seating import uses
from clinic_solver.model.base.treatments import FEE, offered
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.expressions.evaluation import evaluate, variables
from clinic_solver.model.expressions.scenes import Uncovered
from clinic_solver.model.expressions.terms import Cond, Num, high, low, not_, total, weighted, within
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import COLOURS, Person
from clinic_solver.model.state.survey import Room, Survey
from clinic_solver.model.symbolic import probes

from .opaque import Fork, Hidden, Opaque
from .slots import Prospect, Slots, Trait
from .variables import Builds

T = TypeVar("T")
_MOST_TRIED = 100
_MOST_SPACES = 99  # caps a fact about the clinic that declares no limit


class Untold(Exception):
    """A rule asks for a trait that the rooms are not yet told apart by."""

    def __init__(self, trait: Trait) -> None:
        self.trait = trait


class _Fittings(Hidden):
    def __init__(self, rooms: Slots, room: Prospect) -> None:
        self._rooms, self._room = rooms, room

    def __contains__(self, name: str) -> bool:
        variant = self._room.variant
        if name in variant.fittings:
            return True
        return self._rooms.could_fit(variant.kind, name) and bool(_trait(self._room, name))


def _trait(room: Prospect, name: str, near: bool = False, same_floor: bool = False) -> int:
    trait = Trait(room.variant.kind, room.variant.works, name, near, same_floor)
    if trait not in (known := dict(room.variant.traits)):
        raise Untold(trait)
    return known[trait]


class _OnlySlots(Hidden, Generic[T]):
    """Answers about one slot. It lists none, since a slot is only a room that could be."""

    def __init__(self, by_slot: Mapping[Space, T]) -> None:
        self._by_slot = by_slot

    def __contains__(self, space: Space) -> bool:
        if space not in self._by_slot:
            raise Opaque
        return True

    def __getitem__(self, space: Space) -> T:
        assert space in self
        return self._by_slot[space]

    def get(self, space: Space) -> T:
        return self[space]


class _Entrances(Hidden):
    def __init__(self, survey: SlotSurvey) -> None:
        self._survey = survey

    def __bool__(self) -> bool:
        return self._survey.settle(self._survey.count("entrance") > 0)


class _Clinic(Hidden):
    def __init__(self, survey: SlotSurvey) -> None:
        self._survey, self.entrances = survey, _Entrances(survey)

    def count(self, name: str) -> int:
        count = self._survey.count(name)
        return next(
            n for n in range(int(low(count)), int(high(count)) + 1) if self._survey.settle(count <= n)
        )


class SlotScene(Scene):
    def fact(self, fact: Fact[T]) -> T:
        if not fact.counts or fact in self.given:
            with suppress(Opaque), cast(SlotSurvey, self.survey).guarding(fact.read):
                return super().fact(fact)
        self.given[fact] = cast(SlotSurvey, self.survey).estimate(fact, self.place, self.person)
        return cast(T, self.given[fact])

    def explain(self, point: Point) -> list[tuple[Rule, Num]]:
        parts = super().explain(point)
        return [(point.rule, _straightened(total(part for _, part in parts)))] if point is FEE else parts


def _straightened(value: Num) -> Num:
    """The same value as a plain sum of its few unknowns, if it is one."""
    unknowns = variables(value)
    if not unknowns or prod(v.hi - v.lo + 1 for v in unknowns) > _MOST_TRIED:
        return value
    least = {v: int(v.lo) for v in unknowns}
    start = evaluate(value, least)
    plain = start + weighted(
        (v - least[v], evaluate(value, {**least, v: least[v] + 1}) - start) for v in unknowns
    )
    every = (
        dict(zip(unknowns, ns, strict=True))
        for ns in product(*(range(least[v], int(v.hi) + 1) for v in unknowns))
    )
    return plain if all(evaluate(value, ns) == evaluate(plain, ns) for ns in every) else value


class SlotSurvey(Survey):
    """`answers` settle, in the order in which they are asked, the questions that a rule cannot leave open."""

    def __init__(self, rooms: Slots, answers: tuple[bool, ...] = ()) -> None:
        self.prospects, self.builds, self.formula = rooms, rooms.builds, rooms.formula
        self.rules, self.board = rooms.builds.rules, rooms.builds.survey.board
        self.modules = {slot: room.variant.kind for slot, room in rooms.all.items()}
        self.kinds = cast(Any, _OnlySlots(self.modules))
        self.clinic = cast(Any, _Clinic(self))
        self.rooms = {
            slot: Room(slot, room.variant.kind, cast(Any, _Fittings(rooms, room)), *room.variant[1:3])
            for slot, room in rooms.all.items()
        }
        self.estimate, self.count, self._exists = (
            cache(self._estimate),
            cache(self._count),
            cache(self._exist),
        )
        self.routes: Callable[..., object] | None = None  # set while Move lists its trips
        self.assumed: list[Cond] = []
        self._answers = list(answers)
        self._memo = {"upkeep": self._upkeep()}

    @contextmanager
    def guarding(self, procedure: Callable[..., object] | None) -> Iterator[None]:
        """While an outside expansion's procedure runs, it can ask about one slot but cannot list them."""
        modules, rooms = self.modules, self.rooms
        if probes.outside(procedure):
            self.modules, self.rooms = cast(Any, _OnlySlots(modules)), cast(Any, _OnlySlots(rooms))
        try:
            yield
        finally:
            self.modules, self.rooms = modules, rooms

    @property
    def buildings(self) -> NoReturn:
        raise Opaque

    def fitted(self, fitting: str) -> NoReturn:
        raise Opaque

    def scene(
        self,
        person: Person | None = None,
        place: Place | None = None,
        given: dict[Fact[Any], object] | None = None,
    ) -> Scene:
        return SlotScene(self.rules, given, survey=self, person=person, place=place)

    def remember(self, key: Hashable, work: Callable[[], T]) -> T:
        if isinstance(key, tuple) and key[0] == "route":
            if self.routes is None:
                raise Opaque
            return cast(T, self.routes(*key[1:]))
        return super().remember(key, work)

    def near(self, space: Space, family: str, same_floor: bool = False) -> Iterator[Space]:
        room = self.prospects.all[space]
        return iter([cast(Space, Hidden())] * _trait(room, family, True, same_floor))

    def working(self, family: str) -> list[Room]:
        return [room for room in super().working(family) if self.exists(room.space)]

    def settle(self, test: Cond) -> bool:
        if isinstance(test, bool):
            return test
        if not self._answers:
            raise Fork(test)
        self.assumed.append(test if self._answers[0] else not_(test))
        return self._answers.pop(0)

    def exists(self, slot: Space) -> bool:
        return self._exists(slot)

    def _exist(self, slot: Space) -> bool:
        room, every = self.prospects.all[slot], list(self.prospects.all.values())
        before = every[every.index(room) - 1]
        copy = before is not room and before.variant == room.variant and not (before.today or room.today)
        return not (copy and not self.exists(before.slot)) and self.settle(room.exists > 0)

    def _count(self, name: str) -> Num:
        builds = self.builds
        gone = builds.everywhere(lambda kind: kind.site is Site.UPGRADE and name in kind.hosts)
        kind = self.rules.tiles[name]
        added = within(builds.everywhere(lambda other: other is kind), builds.free[name], builds.most(kind))
        return builds.survey.clinic.count(name) + added - gone

    def _upkeep(self) -> list[tuple[object, Num, str]]:
        """Each kind's count times its least upkeep, and then what a floor adds."""
        builds, rules = self.builds, self.rules
        bill: list[tuple[object, Num, str]] = [*upkeep_bill(builds.survey)]
        for kind in builds.kinds:
            pieces = [
                (by[-1], piece.space.floor) for piece, by in builds.so_far.items() if piece.kind is kind
            ]
            due = {floor: probes.upkeep_added(rules, kind, floor) for floor in {floor for _, floor in pieces}}
            least = min(due.values())
            extra = weighted((there, due[floor] - least) for there, floor in pieces)
            if any(due.values()):
                bill.append((kind.upkeep or kind.rule, builds.counts[kind][-1] * least + extra, ""))
        return bill

    def _estimate(self, fact: Fact[Any], place: Place | None, person: Person) -> object:
        """A fact about the clinic's layout: exact if it is a count of tiles, and otherwise left free."""
        room = self.prospects.all.get(place) if isinstance(place, Space) else None
        if fact is FLOOR and room:
            return self.prospects.value(room, {space: space.floor for space in room.at})
        if fact.counts:
            value = self.prospects.counted(fact, room)
        elif self.builds.so_far:
            value = self.formula.number(
                fact.lo, 1 if isinstance(fact.default, bool) else min(fact.hi, _MOST_SPACES)
            )
        else:
            try:
                return self.builds.survey.scene(person, room.today if room else place)[fact]
            except AssertionError:  # it needs the table too
                raise Opaque from None
        if isinstance(fact.default, str):
            raise Opaque
        return value > 0 if isinstance(fact.default, bool) else value


def _samples(builds: Builds, room: Prospect) -> Iterator[Person]:
    for kind in builds.rules.people.values():
        for colour in range(len(COLOURS)) if kind.coloured else [None]:
            yield Person(kind.name, colour, room.variant.service if kind.name == "patient" else None)


def slots_for(make: Callable[[], Builds]) -> Slots:
    """The rooms of a fresh builds, told apart by every trait that seats and treatments ask about."""
    traits: list[Trait] = []
    while True:
        rooms, asked = Slots(make(), traits), dict[Trait, None]()
        survey = SlotSurvey(rooms)
        for room in {room.variant: room for room in rooms.all.values()}.values():
            checks: list[Callable[[], object]] = [partial(offered, survey, room.slot)]
            checks += [
                partial(use.sitting, p)
                for use in uses(survey, room.slot)
                for p in _samples(rooms.builds, room)
            ]
            for check in checks:
                try:
                    check()
                except Untold as untold:
                    asked[untold.trait] = None
                except (Fork, Uncovered):
                    continue
        if not asked:
            return rooms
        traits = [*traits, *asked]
