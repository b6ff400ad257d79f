"""Random changes to what an agenda builds. Each picks a legal place, and more often a sensible one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.state.board import Space, Street

from .agenda import EVERYONE, Action, Agenda, Build, Graduate, Round, Step
from .judging import Judge
from .plots import Plot
from .sketch import Lore

T = TypeVar("T")


def put(items: Sequence[T], index: int, *new: T) -> tuple[T, ...]:
    return (*items[:index], *new, *items[index + 1 :])


class BuildChanges:
    def __init__(self, lore: Lore, judge: Judge, first: int, chance: Random) -> None:
        self.lore, self.judge, self.first, self.chance = lore, judge, first, chance
        self.estate = lore.estate
        self.ground, self.rim = self.estate.ground, self.estate.rim
        self.plots: Sequence[Plot] = ()
        sale = self.estate.for_sale
        rooms = [kind for kind in sale if kind.earns_supply]
        self.hubs = self.estate.hubs
        self.storeys = [kind for kind in sale if kind.site is Site.STOREY]
        self.wished = [kind for wish in judge.wishes for kind in sale if kind.name in wish.kinds]
        # A kind that is listed more often is drawn more often.
        self.wards = [kind for kind in sale if kind.needs.hub] + rooms * 2
        self.wards += [kind for kind in self.wished if kind.needs.service] * 3
        self.stock = sale + [kind for kind in sale if kind.site is Site.GROUND and not kind.cars]
        self.stock += [kind for kind in sale if kind.linked or kind.earns_supply]
        self.stock += [kind for kind in sale if kind.site is Site.GROUND and kind.cars] * 3
        self.stock += [kind for kind in sale if kind.site is Site.STREET]
        self.specials = [kind for kind in sale if kind.colour == "special" and not kind.needs.hub]

    def _fresh(self, name: str, index: int) -> Action:
        if name == "hire":
            offers = self._offers(index, name, 3)
            first = self.chance.randrange(2) if self.judge.people else 0
            return Action(name, (*offers[:first], Graduate(self._space()), *offers[first:]))
        if name == "admit":
            offers = self._offers(index, name, self.chance.randrange(2))
            return Action(name, tuple(offers), EVERYONE, self.chance.random() < 2 / len(self.lore.rows))
        return Action(name)

    def _space(self) -> int:
        return self.chance.randrange(self.lore.spaces)

    def _offers(self, index: int, action: str, most: int) -> list[Step]:
        offers = self.lore.markets.get(self.first + index, ({}, 0))[0]
        names: list[Step] = [name for name, offer in offers.items() if offer.action == action]
        self.chance.shuffle(names)
        if self.chance.random() < 0.7:
            names.sort(key=lambda name: offers[str(name)].person not in self.judge.people)
        return names[:most]

    def _slot(self, agenda: Agenda, index: int, name: str) -> tuple[int, Action]:
        """An action of that name; if the round has none, a fresh one in place of another."""
        actions = agenda.rounds[index].actions
        slots = [at for at, action in enumerate(actions) if action.name == name]
        if slots:
            at = self.chance.choice(slots)
            return at, actions[at]
        return self.chance.randrange(len(actions)), self._fresh(name, index)

    def _set(self, agenda: Agenda, index: int, at: int, action: Action) -> Agenda:
        now = agenda.rounds[index]
        return agenda.with_round(index, Round(put(now.actions, at, action), now.orders))

    def _plot_after(self, agenda: Agenda, index: int, at: int, steps: Sequence[Step]) -> Plot:
        plot = self.plots[index]
        for step in (*(s for action in agenda.rounds[index].actions[:at] for s in action.steps), *steps):
            if isinstance(step, Build) and (built := self.estate.build(plot, step)):
                plot = built.plot
        return plot

    def _site(self, plot: Plot, kind: TileKind, near: Space | None = None) -> Build | None:
        """A legal place, more often than not next to a module."""
        places: Sequence[Space | Street] = self.ground
        if kind.site is Site.STREET:
            rooms = [space for space, _ in plot.surgeries] if self.chance.random() < 0.6 else []
            free = [road for road in self.rim if road not in plot.entrances]
            places = (
                [r for r in free if r.space in rooms] or [r for r in free if r.space in plot.modules] or free
            )
        elif kind.site is Site.FITTING:
            places = list(plot.modules)
        elif near:
            stacks = [space.on(0) for space in self.estate.adjacent[near]]
            places = [space for space in stacks if plot.summit(space).touches(near)]
            if kind.needs.hub == "beside":
                places = [s for s in stacks if s != near.on(0) and plot.summit(s).floor == near.floor]
            elif self.chance.random() < 0.5 and plot.landing(kind, near.on(0)) == near.above:
                places = [near.on(0)]
        elif kind.site is Site.GROUND and not kind.cars:
            places = [
                s for room, _ in plot.surgeries if not room.floor for s in self.estate.board.beside(room)
            ]
        elif kind.needs.hub == "beside" and self.chance.random() < 0.9:
            hubs = [space for space, module in plot.modules.items() if module.service]
            beside = [space for hub in hubs for space in self.estate.board.beside(hub)]
            places = [space.on(0) for space in beside if plot.summit(space.on(0)) == space]
        elif kind in self.specials and self.chance.random() < 0.7:  # upstairs, it takes no parking away
            places = [space for space in plot.modules if not space.floor]
        for place in self.chance.sample(places, min(len(places), 6)):
            if plot.landing(kind, place):
                return Build(kind.name, place)
        return None

    def _supplied(self, plot: Plot, build: Build | None) -> list[Build]:
        """With a supply room to follow, if it needs one or now and then."""
        if not (build and (built := self.estate.build(plot, build))):
            return []
        if self.lore.rules.tiles[build.kind].earns_supply and isinstance(built.place, Space):  # noqa: SIM102
            if not built.plot.working(built.place)[0] or self.chance.random() < 0.2:
                supply = self._site(built.plot, self.lore.rules.tiles["supply room"], built.place)
                return [build, supply] if supply else [build]
        return [build]

    def _inserted(
        self, agenda: Agenda, index: int, at: int | None, choose: Callable[[Plot], list[Build]]
    ) -> Agenda:
        at, action = (
            self._slot(agenda, index, "build") if at is None else (at, agenda.rounds[index].actions[at])
        )
        steps = action.steps
        if steps and len(steps) >= self.lore.components and self.chance.random() < 0.85:
            steps = put(steps, self.chance.randrange(len(steps)))
        new = choose(self._plot_after(agenda, index, at, steps))
        return self._set(agenda, index, at, Action("build", (*steps, *new))) if new else agenda

    def _add_build(
        self, agenda: Agenda, index: int, at: int | None = None, kinds: Sequence[TileKind] = ()
    ) -> Agenda:
        usual = self.wished if self.wished and self.chance.random() < 0.3 else self.stock
        kind = self.chance.choice(kinds or usual)
        return self._inserted(agenda, index, at, lambda plot: self._supplied(plot, self._site(plot, kind)))

    def _add_storey(self, agenda: Agenda, index: int) -> Agenda:
        """On the tallest stack, or where the card wants one."""

        def choose(plot: Plot) -> list[Build]:
            stacks = [max(self.ground, key=lambda s: plot.summit(s).floor + 2 * self.chance.random())]
            if self.estate.shapes:
                shape = min(
                    self.estate.shapes, key=lambda s: len(s - plot.kinds.keys()) + self.chance.random()
                )
                stacks = [space.on(0) for space in sorted(shape) if space not in plot.kinds] or stacks
            stack = self.chance.choice(stacks)
            kinds = [kind for kind in self.storeys if plot.landing(kind, stack)]
            due = [k for w in self.judge.wishes if w.floor == plot.summit(stack).floor for k in w.kinds]
            kinds = [k for k in self.estate.for_sale if k.name in due and plot.landing(k, stack)] or kinds
            return self._supplied(plot, Build(self.chance.choice(kinds).name, stack)) if kinds else []

        return self._inserted(agenda, index, None, choose)

    def _add_wing(self, agenda: Agenda, index: int, at: int | None = None) -> Agenda:
        """A whole action for a hub and a room that it serves."""
        at = self._slot(agenda, index, "build")[0] if at is None else at
        if not (self.hubs and self.wards):
            return agenda
        plot, ward = self._plot_after(agenda, index, at, ()), self.chance.choice(self.wards)
        kinds = [hub for hub in self.hubs if ward.needs.service in (None, hub.service)]
        lacking = [hub for hub in kinds if hub.service not in plot.services]
        kinds = lacking if lacking and self.chance.random() < 0.8 else kinds
        for _ in range(5):
            hub = self._site(plot, self.chance.choice(kinds or self.hubs))
            if hub and (built := self.estate.build(plot, hub)) and isinstance(built.place, Space):  # noqa: SIM102
                if rest := self._supplied(built.plot, self._site(built.plot, ward, built.place)):
                    return self._set(agenda, index, at, Action("build", (hub, *rest)))
        return agenda

    def _some_build(self, agenda: Agenda) -> tuple[int, int, int] | None:
        found = [
            (index, at, place)
            for index, now in enumerate(agenda.rounds)
            for at, action in enumerate(now.actions)
            if action.name == "build"
            for place in range(len(action.steps))
        ]
        return self.chance.choice(found) if found else None

    def _drop_build(self, agenda: Agenda, _: int) -> Agenda:
        if not (found := self._some_build(agenda)):
            return agenda
        index, at, place = found
        return self._set(
            agenda, index, at, Action("build", put(agenda.rounds[index].actions[at].steps, place))
        )

    def _move_build(self, agenda: Agenda, _: int) -> Agenda:
        """The same kind in another place, or another kind in the same place."""
        if not (found := self._some_build(agenda)):
            return agenda
        index, at, place = found
        steps = agenda.rounds[index].actions[at].steps
        old = steps[place]
        assert isinstance(old, Build)
        kind = self.lore.rules.tiles[old.kind]
        new = self._site(self._plot_after(agenda, index, at, steps[:place]), kind)
        if self.chance.random() < 0.3 and (alike := [k for k in self.stock if k.site is kind.site]):
            new = Build(self.chance.choice(self.hubs if kind in self.hubs else alike).name, old.place)
        return self._set(agenda, index, at, Action("build", put(steps, place, new))) if new else agenda

    def _reschedule_build(self, agenda: Agenda, target: int) -> Agenda:
        """To another Build action, perhaps in exchange for one of its components."""
        if not (found := self._some_build(agenda)):
            return agenda
        index, at, place = found
        to, other = self._slot(agenda, target, "build")
        steps = agenda.rounds[index].actions[at].steps
        if (index, at) == (target, to):
            return self._set(agenda, index, at, Action("build", (steps[place], *put(steps, place))))
        swap = self.chance.randrange(len(other.steps)) if other.steps[1:] else len(other.steps)
        agenda = self._set(
            agenda, index, at, Action("build", put(steps, place, *other.steps[swap : swap + 1]))
        )
        return self._set(agenda, target, to, Action("build", put(other.steps, swap, steps[place])))
