"""Small random changes to an agenda."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from clinic_solver.model.base.setup import PLACE
from clinic_solver.model.board import Space, Street
from clinic_solver.model.kinds import Site, TileKind
from clinic_solver.model.table import Table

from .agenda import EVERYONE, Action, Agenda, Build, Graduate, Orders, Round, Shift, Step, Take
from .judging import Judge
from .openings import random_opening, with_bonus
from .plots import Plot
from .sketch import Lore

T = TypeVar("T")
_NAMES = ("build", "hire", "admit")
_LONGEST_QUEUE = 8


def _put(items: Sequence[T], index: int, *new: T) -> tuple[T, ...]:
    return (*items[:index], *new, *items[index + 1 :])


class Changes:
    """Each change is given an agenda, one of its rounds, and the clinic as each round begins."""

    def __init__(self, lore: Lore, judge: Judge, table: Table, first: int, chance: Random) -> None:
        self.lore, self.judge, self.table, self.first, self.chance = lore, judge, table, first, chance
        self.estate = lore.estate
        self.ground, self.rim = list(self.estate.board.spaces()), self.estate.board.rim()
        self.plots: Sequence[Plot] = ()
        self._gates_round = 0
        sale = self.estate.for_sale
        self.hubs = [kind for kind in sale if kind.service]
        self.wards = [kind for kind in sale if kind.needs.hub] + [
            kind for kind in sale if kind.earns_supply
        ] * 2
        self.storeys = [kind for kind in sale if kind.site is Site.STOREY]
        self.wished = wished = [kind for wish in judge.wishes for kind in sale if kind.name in wish.kinds]
        self.wards += [kind for kind in wished if kind.needs.service] * 3
        self.stock = sale + wished + [kind for kind in sale if kind.site is Site.GROUND and not kind.cars]
        self.stock += [kind for kind in sale if kind.linked or kind.earns_supply]
        asked = judge.brief.expressions[: len(judge.brief.require) + 1]
        self.read = {name for expression in asked for name in expression.names}
        weights: dict[Callable[[Agenda, int], Agenda], float] = {
            self._new_action: 6,
            self._swap_actions: 6,
            self._edit_hire: 7,
            self._edit_admit: 14,
            self._edit_orders: 20,
            self._add_build: 14,
            self._drop_build: 4,
            self._move_build: 9,
            self._reschedule_build: 6,
            self._add_wing: 5,
            self._add_storey: 6 * bool(self.estate.shapes or any(wish.floor for wish in judge.wishes)),
            self._reopen: 1.0 * (table.step in ("setup", "business")),
            self._keep_money: 4 * ("money" in self.read) or 0.2,
        }
        self._changes, self._weights = list(weights), list(weights.values())

    def plain(self, rounds: int) -> Agenda:
        """Builds nothing yet. It hires, admits, and lets patients worsen until the last rounds."""
        opening = random_opening(self.table, self.estate, self.chance)
        names = [_NAMES[index % 3] for index in range(self.lore.actions)]
        self._gates_round = self.chance.randrange(3) if self.judge.people else 0
        found = []
        for index in range(rounds):
            ripening = (
                min(index + 1, self.chance.choice((2, 3))) * (rounds - index > 1 + (c < 1)) for c in range(3)
            )
            found.append(Round(tuple(self._fresh(name, index) for name in names), Orders((*ripening, 0))))
        return Agenda(opening, tuple(found))

    def furnished(self, agenda: Agenda, index: int, plots: Sequence[Plot]) -> Agenda:
        """With the builds of a typical good game: entrances early, and a wing early and late."""
        self.plots = plots
        gate = self.lore.rules.tiles["entrance"]
        agenda = (
            self._add_wing(agenda, index, 0)
            if index in (0, 1 if self.wished else 0, len(agenda.rounds) - 2)
            else self._add_build(agenda, index, 0)
        )
        if index == self._gates_round and len(agenda.rounds) > 2:
            agenda = self._set(agenda, index, at := int(index == 0), Action("build"))
            for _ in range(2):
                steps = agenda.rounds[index].actions[at].steps
                if site := self._site(self._plot_after(agenda, index, at, steps), gate):
                    agenda = self._set(agenda, index, at, Action("build", (*steps, site)))
        return agenda

    def changed(self, agenda: Agenda, plots: Sequence[Plot]) -> Agenda:
        self.plots = plots
        index = self.chance.randrange(len(agenda.rounds))
        for change in self.chance.choices(self._changes, self._weights, k=1 + (self.chance.random() < 0.25)):
            agenda = change(agenda, index)
        return agenda

    def _fresh(self, name: str, index: int) -> Action:
        if name == "hire":
            offers = self._offers(index, name, 3)
            first = self.chance.randrange(2) if self.judge.people else 0
            return Action(name, (*offers[:first], Graduate(self._space()), *offers[first:]))
        if name == "admit":
            return Action(name, tuple(self._offers(index, name, self.chance.randrange(2))), EVERYONE)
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
        return agenda.with_round(index, Round(_put(now.actions, at, action), now.orders))

    def _new_action(self, agenda: Agenda, index: int) -> Agenda:
        at, name = self.chance.randrange(self.lore.actions), self.chance.choice(_NAMES)
        agenda = self._set(agenda, index, at, self._fresh(name, index))
        change = self.chance.choice((self._add_wing, self._add_build))
        return change(agenda, index, at) if name == "build" else agenda

    def _swap_actions(self, agenda: Agenda, index: int) -> Agenda:
        other = min(index + self.chance.randrange(2), len(agenda.rounds) - 1)
        at, to = (self.chance.randrange(self.lore.actions) for _ in range(2))
        one, two = agenda.rounds[index].actions[at], agenda.rounds[other].actions[to]
        return self._set(self._set(agenda, index, at, two), other, to, one)

    def _edit_hire(self, agenda: Agenda, index: int) -> Agenda:
        at, action = self._slot(agenda, index, "hire")
        steps, roll = action.steps, self.chance.random()
        if steps and roll < 0.3:
            steps = _put(steps, self.chance.randrange(len(steps)))
        else:
            new = [Graduate(self._space())] if roll < 0.6 else self._offers(index, "hire", 1)
            steps = tuple(dict.fromkeys([*new, *steps]))[:3]
        return self._set(agenda, index, at, Action("hire", steps))

    def _edit_admit(self, agenda: Agenda, index: int) -> Agenda:
        chance, rows = self.chance, len(self.lore.rows)
        at, action = self._slot(agenda, index, "admit")
        where, roll = chance.randint(0, len(action.steps)), chance.random()
        new: list[Step] = []
        if roll < 0.25:
            action = action._replace(more=chance.choice((0, 1, 2, 3, EVERYONE, EVERYONE)))
        elif roll < 0.45:
            new = [Shift(chance.randrange(rows), chance.choice((0, 0, 0, 1, 1, 2)), chance.randint(-1, 1))]
        elif roll < 0.75:
            new = [Take(chance.randrange(rows))] * chance.choice((1, 1, 2, 3))
        elif roll < 0.85:
            new = self._offers(index, "admit", 1)
        else:
            action = action._replace(steps=())
        steps = (
            *action.steps[:where],
            *new,
            *action.steps[where + (roll > 0.25 and chance.random() < 0.5) :],
        )
        return self._set(agenda, index, at, action._replace(steps=steps[:_LONGEST_QUEUE]))

    def _edit_orders(self, agenda: Agenda, index: int) -> Agenda:
        chance, orders = self.chance, agenda.rounds[index].orders
        roll = chance.random()
        if roll < 0.55:
            colour = chance.choices(
                range(4), (4, 4, 4, 0.5 + 3 * ("deaths" in self.read or bool(self.judge.wanted)))
            )[0]
            n = max(orders.ripening[colour] + chance.choice((-9, -1, -1, 1, 1, 2)), 0)
            orders = orders._replace(ripening=_put(orders.ripening, colour, n))
        elif roll < 0.75 and self.plots[index + 1].posts:
            kept = [post for post in orders.posts if chance.random() < 0.6]
            new = [(chance.randrange(4), chance.randrange(2)) for _ in range(chance.choice((0, 1, 1, 1, 3)))]
            orders = orders._replace(posts=(*new, *kept)[:5])
        elif roll < 0.85:
            orders = orders._replace(bedded=chance.choice((0, 0, 1, 2, 4)))
        else:
            thrift, eager = chance.choice((-1, 0, 2, 4, 12)), chance.random() < 0.8
            orders = orders._replace(thrift=thrift, eager=eager, mild_first=chance.random() < 0.2)
        return agenda.with_round(index, agenda.rounds[index]._replace(orders=orders))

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
        at, action = self._slot(agenda, index, "build") if at is None else (at, Action("build"))
        steps = action.steps
        if len(steps) >= self.lore.components and self.chance.random() < 0.85:
            steps = _put(steps, self.chance.randrange(len(steps)))
        new = choose(self._plot_after(agenda, index, at, steps))
        return self._set(agenda, index, at, Action("build", (*steps, *new))) if new else agenda

    def _add_build(self, agenda: Agenda, index: int, at: int | None = None) -> Agenda:
        kind = self.chance.choice(self.stock)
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
            agenda, index, at, Action("build", _put(agenda.rounds[index].actions[at].steps, place))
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
        return self._set(agenda, index, at, Action("build", _put(steps, place, new))) if new else agenda

    def _reschedule_build(self, agenda: Agenda, target: int) -> Agenda:
        """To another Build action, perhaps in exchange for one of its components."""
        if not (found := self._some_build(agenda)):
            return agenda
        index, at, place = found
        to, other = self._slot(agenda, target, "build")
        steps = agenda.rounds[index].actions[at].steps
        if (index, at) == (target, to):
            return self._set(agenda, index, at, Action("build", (steps[place], *_put(steps, place))))
        swap = self.chance.randrange(len(other.steps)) if other.steps[1:] else len(other.steps)
        agenda = self._set(
            agenda, index, at, Action("build", _put(steps, place, *other.steps[swap : swap + 1]))
        )
        return self._set(agenda, target, to, Action("build", _put(other.steps, swap, steps[place])))

    def _reopen(self, agenda: Agenda, _: int) -> Agenda:
        chance, opening, roll = self.chance, agenda.opening, self.chance.random()
        if self.table.step != "setup" or roll < 0.1:
            return agenda._replace(opening=random_opening(self.table, self.estate, chance))
        if roll < 0.5:
            return agenda._replace(opening=with_bonus(self.table, opening, chance))
        placed = {d.place for d in opening if d.form is PLACE}
        roads = [road for road in self.rim if road.space in placed] or self.rim
        moved = (
            replace(d, place=chance.choice(roads)) if isinstance(d.place, Street) else d for d in opening
        )
        return agenda._replace(opening=tuple(moved))

    def _keep_money(self, agenda: Agenda, _: int) -> Agenda:
        return agenda._replace(kept=max(agenda.kept + self.chance.choice((-20, -3, -1, 1, 3, 20, 200)), 0))
