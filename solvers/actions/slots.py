"""The rooms that the clinic could have once this round's builds are done.

A room is told apart only by what the rules ask of it: its kind, whether it works and for which
service, and its traits. Each such combination is a variant. Every room of today, and every room that
could be added, gets a slot for each of its variants, with unknowns for whether it exists and where.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Any, NamedTuple, NoReturn

from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.points import Fact
from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
    all_of,
    equal,
    high,
    implies,
    low,
    not_,
    total,
    weighted,
)
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Tile
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.symbolic import probes
from clinic_solver.model.symbolic.clinic import of_kind
from clinic_solver.model.symbolic.formula import (
    one,
)

from .opaque import Opaque
from .variables import Builds


class Slot(Space):
    """The name of a room whose place is not known. A rule that asks for its place is refused."""

    def __str__(self) -> str:
        return f"room {self[0]}"

    def _hidden(self) -> NoReturn:
        raise Opaque

    def touches(self, other: Space) -> bool:
        raise Opaque

    column = row = floor = property(_hidden)
    in_line_with = touches


class Trait(NamedTuple):
    """Something that a rule asks of one kind of room: a fitting in it, or how many of a family are near."""

    kind: TileKind
    works: bool
    name: str
    near: bool = False
    same_floor: bool = False


class Variant(NamedTuple):
    kind: TileKind
    works: bool
    service: str | None
    fittings: tuple[str, ...]  # those that it has today
    traits: tuple[tuple[Trait, int], ...]


@dataclass(frozen=True, eq=False)
class Prospect:
    slot: Slot
    variant: Variant
    exists: Num
    at: dict[Space, Num]
    today: Space | None  # where it stands, if it is built already


class Slots:
    def __init__(self, builds: Builds, traits: list[Trait]) -> None:
        self.builds, self.formula, self.traits = builds, builds.formula, traits
        self.board, self.clinic = builds.survey.board, builds.clinic
        self.all: dict[Space, Prospect] = {}
        self.variants: dict[Space, dict[Variant, Num]] = {}
        self._counted: dict[tuple[Fact[Any], Prospect | Space | None], Num] = {}
        self._largest_share: dict[Fact[Any], int] = {}
        new: dict[Variant, dict[Space, Num]] = {}
        for space in builds.spaces:
            there = builds.survey.modules.get(space)
            kinds = [there] if there else [p.kind for p in builds.new.get(space, ()) if p.kind.module]
            self.variants[space] = {f: flag for kind in kinds for f, flag in self._variants(kind, space)}
            for variant, flag in self.variants[space].items():
                if there:
                    self._add(variant, flag, {space: flag}, space)
                else:
                    new.setdefault(variant, {})[space] = flag
        for variant, places in new.items():
            self._add_copies(variant, places)
        self._add_up()

    def _add_up(self) -> None:
        """New rooms are as many as are built, and each needs its hub. Both follow, but only by search."""
        builds = self.builds
        for kind in (kind for kind in builds.kinds if kind.module):
            rooms = (
                room.exists for room in self.all.values() if room.variant.kind is kind and not room.today
            )
            self.formula.require(equal(total(rooms), builds.counts[kind][-1]))
        for room in self.all.values():
            if room.variant.works and room.variant.kind.needs.hub == "beside":
                service = room.variant.service
                hubs = sum(kind.service == service for kind in builds.survey.modules.values())
                self.formula.require(room.exists <= hubs + builds.everywhere(lambda k: k.service == service))  # noqa: B023

    def _add(self, variant: Variant, exists: Num, at: dict[Space, Num], today: Space | None = None) -> None:
        slot = Slot(100 + len(self.all), 0, 0)
        self.all[slot] = Prospect(slot, variant, exists, at, today)

    def _add_copies(self, variant: Variant, places: dict[Space, Num]) -> None:
        """Each new room of this variant takes one slot, in the order of the spaces."""
        count, formula = min(self.builds.most(variant.kind), len(places)), self.formula
        copies = (
            [places] if count == 1 else [{s: formula.flag() for s in list(places)[n:]} for n in range(count)]
        )
        for space, flag in places.items() if count > 1 else ():
            formula.require(equal(total(at.get(space, 0) for at in copies), flag))
        rank = {space: len(places) - index for index, space in enumerate(places)}
        exist = [formula.define(total(at.values()), 0, 1) for at in copies]
        for (first, there), (second, more) in pairwise(zip(copies, exist, strict=True)):
            ranks = [total(rank[space] * flag for space, flag in at.items()) for at in (first, second)]
            formula.require((more <= there) & (ranks[1] + more <= ranks[0]))
        for at, exists in zip(copies, exist, strict=True):
            self._add(variant, exists, at)

    def _near(self, space: Space, family: str, same_floor: bool) -> Num:
        around = self.board.beside(space) if same_floor else self.board.adjacent(space)
        return total(self.clinic.at(other, lambda kind: kind.family == family) for other in around)

    def _states(self, kind: TileKind, space: Space) -> Iterator[tuple[bool, str | None, Cond]]:
        """Whether the module works, for which service, and when that is so."""
        builds, rooms = self.builds, self.builds.measures.rooms
        if (room := builds.survey.rooms.get(space)) and room.works:  # no build stops a room from working
            yield True, room.service, True
            return
        services = [kind.service]
        if kind.needs.hub == "beside":
            hubs = (hub.service for hub in builds.rules.tiles.values() if hub.service)
            services = [service for service in hubs if kind.needs.service in (None, service)]
        ready = {service: rooms.ready(kind, space, service) > 0 for service in services}
        yield from ((True, service, holds) for service, holds in ready.items())
        yield False, None, all_of(map(not_, ready.values()))

    def _values(self, trait: Trait, space: Space) -> list[tuple[int, Cond]]:
        if not trait.near:
            there = self.clinic.fitted(space, trait.name) > 0
            return [(0, not_(there)), (1, there)]
        count = self._near(space, trait.name, trait.same_floor)
        most = min(
            high(count), low(count) + high(self.builds.everywhere(lambda kind: kind.family == trait.name))
        )
        return [(n, equal(count, n)) for n in range(int(low(count)), int(most) + 1)]

    def _variants(self, kind: TileKind, space: Space) -> Iterator[tuple[Variant, Num]]:
        stands = self.clinic.at(space, of_kind(kind))
        tile, flags = self.builds.survey.clinic.tiles.get(space), []
        for works, service, state in self._states(kind, space):
            traits = [trait for trait in self.traits if trait[:2] == (kind, works)]
            for values in product(*(self._values(trait, space) for trait in traits)):
                if (holds := all_of([stands > 0, state, *(test for _, test in values)])) is not False:
                    own = tuple((trait, n) for trait, (n, _) in zip(traits, values, strict=True))
                    flags.append(self.formula.define(one(holds)))
                    yield Variant(kind, works, service, tile.fittings if tile else (), own), flags[-1]
        self.formula.require(
            equal(total(flags), stands)
        )  # follows from the above, but tightens the relaxation

    def value(self, room: Prospect, by_space: dict[Space, Num]) -> Num:
        """What holds at the room's place."""
        if len(room.at) == 1:
            return by_space[next(iter(room.at))]
        values = [by_space[space] for space in room.at]
        found = self.formula.number(min(map(low, values)), max(map(high, values)))
        for space, flag in room.at.items():
            self.formula.require(implies(flag > 0, equal(found, by_space[space])))
        self.formula.require(implies(room.exists <= 0, found <= int(low(found))))
        return found

    def counted(self, fact: Fact[Any], room: Prospect | None) -> Num:
        """A fact that counts tiles: today's value, plus what each new tile would add on its own."""
        if (fact, room) not in self._counted:
            if room is None:
                self._counted[fact, room] = self._counted_at(fact, None)
            else:
                found = self.value(room, {space: self._counted_at(fact, space) for space in room.at})
                now = max(int(self.builds.survey.scene(None, space)[fact]) for space in room.at)
                new = self.builds.everywhere(lambda kind: kind.name == fact.counts)
                self.formula.require(found <= now + self._largest_share[fact] * new)
                self._counted[fact, room] = found
        return self._counted[fact, room]

    def _counted_at(self, fact: Fact[Any], space: Space | None) -> Num:
        if (fact, space) not in self._counted:
            builds = self.builds
            now = int(builds.survey.scene(None, space)[fact])
            shares = [
                (by[-1], int(self._with_one(kind, spot).scene(None, space)[fact]) - now)
                for (kind, spot, _), by in builds.so_far.items()
                if kind.name == fact.counts and isinstance(spot, Space)
            ]
            largest = max((share for _, share in shares), default=0)
            self._largest_share[fact] = max(self._largest_share.get(fact, 0), largest)
            most = min(fact.hi, now + largest * builds.most(builds.rules.tiles[str(fact.counts)]))
            self._counted[fact, space] = self.formula.define(now + weighted(shares), 0, most)
        return self._counted[fact, space]

    def _with_one(self, kind: TileKind, space: Space) -> Survey:
        clinic = self.builds.survey.clinic
        tile = Tile(kind.name)
        if kind.site is Site.FITTING:
            tile = clinic.tiles.get(space, Tile("supply room")).plus(kind.name)
        return self.builds.rules.survey(clinic.with_tile(space, tile))

    def could_fit(self, kind: TileKind, name: str) -> bool:
        """Whether a fitting could be added to a module of this kind."""
        fitting = self.builds.rules.tiles.get(name)
        if fitting is None or fitting.site is not Site.FITTING or not self.builds.most(fitting):
            return False
        return probes.hosts(fitting, kind)
