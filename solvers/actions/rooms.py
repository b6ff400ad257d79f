"""The rooms that the clinic could have once this round's builds are done.

A room is told apart only by what the rules ask of it: its kind, whether it works and for which
service, and its traits. Each room of today, and each that could be added, gets a `Slot` for every
form that it could take, and unknowns that say whether it exists and where it stands.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from typing import Any, NamedTuple, NoReturn

from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.points import Fact
from clinic_solver.model.declarations.sources import Reading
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

from .draft import Opaque, one
from .plot import SUPPLY, Plot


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


class Form(NamedTuple):
    kind: TileKind
    works: bool
    service: str | None
    fittings: tuple[str, ...]  # those that it has today
    traits: tuple[tuple[Trait, int], ...]


@dataclass(frozen=True, eq=False)
class Prospect:
    slot: Slot
    form: Form
    exists: Num
    at: dict[Space, Num]
    today: Space | None  # where it stands, if it is built already


class Rooms:
    def __init__(self, plot: Plot, traits: list[Trait]) -> None:
        self.plot, self.draft, self.traits = plot, plot.draft, traits
        self.board = plot.survey.board
        self.all: dict[Space, Prospect] = {}
        self.forms: dict[Space, dict[Form, Num]] = {}
        self._counted: dict[tuple[Fact[Any], Prospect | Space | None], Num] = {}
        self._largest_share: dict[Fact[Any], int] = {}
        new: dict[Form, dict[Space, Num]] = {}
        for space in plot.spaces:
            there = plot.survey.modules.get(space)
            kinds = [there] if there else [kind for kind in plot.new.get(space, ()) if kind.module]
            self.forms[space] = {f: flag for kind in kinds for f, flag in self._forms(kind, space)}
            for form, flag in self.forms[space].items():
                if there:
                    self._add(form, flag, {space: flag}, space)
                else:
                    new.setdefault(form, {})[space] = flag
        for form, places in new.items():
            self._add_copies(form, places)
        self._add_up()

    def _add_up(self) -> None:
        """New rooms are as many as are built, and each needs its hub. Both follow, but only by search."""
        plot = self.plot
        for kind in (kind for kind in plot.kinds if kind.module):
            rooms = (room.exists for room in self.all.values() if room.form.kind is kind and not room.today)
            self.draft.require(equal(total(rooms), plot.counts[kind][-1]))
        for room in self.all.values():
            if room.form.works and room.form.kind.needs.hub == "beside":
                service = room.form.service
                hubs = sum(kind.service == service for kind in plot.survey.modules.values())
                self.draft.require(room.exists <= hubs + plot.everywhere(lambda k: k.service == service))  # noqa: B023

    def _add(self, form: Form, exists: Num, at: dict[Space, Num], today: Space | None = None) -> None:
        slot = Slot(100 + len(self.all), 0, 0)
        self.all[slot] = Prospect(slot, form, exists, at, today)

    def _add_copies(self, form: Form, places: dict[Space, Num]) -> None:
        """Each new room of this form takes one slot, in the order of the spaces."""
        count, draft = min(self.plot.most(form.kind), len(places)), self.draft
        copies = (
            [places] if count == 1 else [{s: draft.flag() for s in list(places)[n:]} for n in range(count)]
        )
        for space, flag in places.items() if count > 1 else ():
            draft.require(equal(total(at.get(space, 0) for at in copies), flag))
        rank = {space: len(places) - index for index, space in enumerate(places)}
        exist = [draft.define(total(at.values())) for at in copies]
        for (first, there), (second, more) in pairwise(zip(copies, exist, strict=True)):
            ranks = [total(rank[space] * flag for space, flag in at.items()) for at in (first, second)]
            draft.require((more <= there) & (ranks[1] + more <= ranks[0]))
        for at, exists in zip(copies, exist, strict=True):
            self._add(form, exists, at)

    def _near(self, space: Space, family: str, same_floor: bool) -> Num:
        around = self.board.beside(space) if same_floor else self.board.adjacent(space)
        return total(self.plot.tile(family, other) for other in around)

    def _states(self, kind: TileKind, space: Space) -> Iterator[tuple[bool, str | None, Cond]]:
        """Whether the module works, for which service, and when that is so."""
        plot, needs = self.plot, kind.needs
        if (room := plot.survey.rooms.get(space)) and room.works:  # no build stops a room from working
            yield True, room.service, True
            return
        level = isinstance(needs.supply, Reading) and plot.rules.reading(needs.supply) == "same-floor"
        supplied = not needs.supply or self._near(space, SUPPLY, level) > 0
        served: dict[str | None, Cond] = {kind.service: needs.hub != "building" or self._chains[space] > 0}
        if needs.hub == "beside":
            beside = self.board.beside(space)
            served = {
                hub.service: total(plot.stands(lambda k: k is hub, s) for s in beside) > 0  # noqa: B023
                for hub in plot.rules.tiles.values()
                if hub.service and needs.service in (None, hub.service)
            }
        yield from ((True, service, hub & supplied) for service, hub in served.items())
        yield False, None, all_of(not_(hub & supplied) for hub in served.values())

    def _values(self, trait: Trait, space: Space) -> list[tuple[int, Cond]]:
        if not trait.near:
            there = self.plot.fitted(trait.name, space) > 0
            return [(0, not_(there)), (1, there)]
        count = self._near(space, trait.name, trait.same_floor)
        most = min(
            high(count), low(count) + high(self.plot.everywhere(lambda kind: kind.family == trait.name))
        )
        return [(n, equal(count, n)) for n in range(int(low(count)), int(most) + 1)]

    def _forms(self, kind: TileKind, space: Space) -> Iterator[tuple[Form, Num]]:
        stands = self.plot.stands(lambda other: other is kind, space)
        tile, flags = self.plot.survey.clinic.tiles.get(space), []
        for works, service, state in self._states(kind, space):
            traits = [trait for trait in self.traits if trait[:2] == (kind, works)]
            for values in product(*(self._values(trait, space) for trait in traits)):
                if (holds := all_of([stands > 0, state, *(test for _, test in values)])) is not False:
                    own = tuple((trait, n) for trait, (n, _) in zip(traits, values, strict=True))
                    flags.append(self.draft.define(one(holds)))
                    yield Form(kind, works, service, tile.fittings if tile else (), own), flags[-1]
        self.draft.require(equal(total(flags), stands))  # follows from the above, but tightens the relaxation

    @cached_property
    def _chains(self) -> dict[Space, Num]:
        """A flag that only a module with a chain of modules to a hub can have."""
        plot, draft = self.plot, self.draft
        hubs = {s for b in plot.survey.buildings if any(plot.survey.modules[m].service for m in b) for s in b}
        longest = len(plot.survey.modules) + sum(plot.most(k) for k in plot.rules.tiles.values() if k.module)
        joined = {s: 1 if s in hubs else draft.number(0, high(plot.module(s))) for s in plot.spaces}
        depth = {s: 0 if s in hubs else draft.number(0, longest) for s in plot.spaces}
        for space in (space for space in plot.spaces if space not in hubs):
            links = {s: draft.number(0, high(joined[s])) for s in self.board.adjacent(space) if s in joined}
            for other, link in links.items():
                draft.require(implies(link > 0, (joined[other] > 0) & (depth[other] < depth[space])))
            draft.require(joined[space] <= plot.module(space))
            draft.require(joined[space] <= plot.tile("hub", space) + total(links.values()))
        return joined

    def value(self, room: Prospect, by_space: dict[Space, Num]) -> Num:
        """What holds at the room's place."""
        if len(room.at) == 1:
            return by_space[next(iter(room.at))]
        values = [by_space[space] for space in room.at]
        found = self.draft.number(min(map(low, values)), max(map(high, values)))
        for space, flag in room.at.items():
            self.draft.require(implies(flag > 0, equal(found, by_space[space])))
        self.draft.require(implies(room.exists <= 0, found <= int(low(found))))
        return found

    def counted(self, fact: Fact[Any], room: Prospect | None) -> Num:
        """A fact that counts tiles: today's value, plus what each new tile would add on its own."""
        if (fact, room) not in self._counted:
            if room is None:
                self._counted[fact, room] = self._counted_at(fact, None)
            else:
                found = self.value(room, {space: self._counted_at(fact, space) for space in room.at})
                now = max(int(self.plot.survey.scene(None, space)[fact]) for space in room.at)
                new = self.plot.everywhere(lambda kind: kind.name == fact.counts)
                self.draft.require(found <= now + self._largest_share[fact] * new)
                self._counted[fact, room] = found
        return self._counted[fact, room]

    def _counted_at(self, fact: Fact[Any], space: Space | None) -> Num:
        if (fact, space) not in self._counted:
            plot = self.plot
            now = int(plot.survey.scene(None, space)[fact])
            shares = [
                (by[-1], int(self._with_one(kind, spot).scene(None, space)[fact]) - now)
                for (kind, spot), by in plot.so_far.items()
                if kind.name == fact.counts and isinstance(spot, Space)
            ]
            largest = max((share for _, share in shares), default=0)
            self._largest_share[fact] = max(self._largest_share.get(fact, 0), largest)
            most = min(fact.hi, now + largest * plot.most(plot.rules.tiles[str(fact.counts)]))
            self._counted[fact, space] = self.draft.define(now + weighted(shares), 0, most)
        return self._counted[fact, space]

    def _with_one(self, kind: TileKind, space: Space) -> Survey:
        clinic = self.plot.survey.clinic
        tile = Tile(kind.name)
        if kind.site is Site.FITTING:
            tile = clinic.tiles.get(space, Tile(SUPPLY)).plus(kind.name)
        return self.plot.rules.survey(clinic.with_tile(space, tile))

    def could_fit(self, kind: TileKind, name: str) -> bool:
        """Whether a fitting could be added to a module of this kind."""
        fitting = self.plot.rules.tiles.get(name)
        if fitting is None or fitting.site is not Site.FITTING or not self.plot.most(fitting):
            return False
        return not fitting.hosts or kind.family in fitting.hosts
