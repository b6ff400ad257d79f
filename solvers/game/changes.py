"""Small random changes to an agenda."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from clinic_solver.model.base.care import NURSE
from clinic_solver.model.base.setup import PLACE
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Street

from .agenda import EVERYONE, Action, Agenda, Graduate, Orders, Round, Shift, Step, Take
from .build_changes import BuildChanges, put
from .judging import Judge
from .openings import random_opening, with_bonus
from .plots import Plot
from .sketch import Lore

_NAMES = ("build", "hire", "admit")
_LONGEST_QUEUE = 8


class Changes(BuildChanges):
    """Each change is given an agenda, one of its rounds, and the clinic as each round begins."""

    def __init__(self, lore: Lore, judge: Judge, table: Table, first: int, chance: Random) -> None:
        super().__init__(lore, judge, first, chance)
        self.table = table
        self._gates_round = self._wing_round = 0
        asked = judge.brief.expressions[: len(judge.brief.require) + 1]
        self.read = {name for expression in asked for name in expression.names}
        weights: dict[Callable[[Agenda, int], Agenda], float] = {
            self._new_action: 6,
            self._swap_actions: 10,
            self._edit_hire: 10,
            self._edit_admit: 20,
            self._edit_orders: 28,
            self._add_build: 18,
            self._drop_build: 4,
            self._move_build: 6,
            self._reschedule_build: 4,
            self._add_wing: 5,
            self._add_storey: 6 * bool(self.estate.shapes or any(wish.floor for wish in judge.wishes)),
            self._reopen: 2 * (table.step in ("setup", "business")),
            self._keep_money: 4 * ("money" in self.read) or 0.2,
        }
        self._changes, self._weights = list(weights), list(weights.values())

    def plain(self, rounds: int) -> Agenda:
        """Builds nothing yet. It hires, admits, and lets patients worsen until the last rounds."""
        opening = random_opening(self.table, self.estate, self.chance)
        names = [_NAMES[index % 3] for index in range(self.lore.actions)]
        self._gates_round = self.chance.randrange(3) if self.judge.people else 0
        self._wing_round = self.chance.randrange(3)
        found = []
        for index in range(rounds):
            ripening = (
                min(index + 1, self.chance.choice((2, 3))) * (rounds - index > 1 + (c < 1)) for c in range(3)
            )
            found.append(Round(tuple(self._usual(name, index) for name in names), Orders((*ripening, 0))))
        return Agenda(opening, tuple(found))

    def _usual(self, name: str, index: int) -> Action:
        """Nurses first, unless the question needs someone else."""
        action = self._fresh(name, index)
        if self.judge.people:
            return action
        steps = sorted(action.steps, key=lambda step: isinstance(step, str) and step != NURSE.kind)
        return action._replace(steps=tuple(steps))

    def furnished(self, agenda: Agenda, index: int, plots: Sequence[Plot]) -> Agenda:
        """With the builds of a typical good game: entrances, a wing and a special early, and a wing late."""
        self.plots = plots
        gate = self.lore.rules.tiles["entrance"]
        wings = (0, 1) if self.wished else (self._wing_round,)
        if index in (*wings, len(agenda.rounds) - 1):
            agenda = self._add_wing(agenda, index, 0)
        else:
            kinds = self.specials if index == 1 + (1 in wings) else ()
            agenda = self._add_build(self._add_build(agenda, index, 0, kinds), index, 0)
        if index == self._gates_round and len(agenda.rounds) > 2:
            agenda = self._set(agenda, index, at := int(index == 0), Action("build"))
            for _ in range(2):
                steps = agenda.rounds[index].actions[at].steps
                if site := self._site(self._plot_after(agenda, index, at, steps), gate):
                    agenda = self._set(agenda, index, at, Action("build", (*steps, site)))
        return agenda

    def changed(self, agenda: Agenda, plots: Sequence[Plot], lateness: float) -> Agenda:
        """At a `lateness` of 0 every round is as likely to change; at 1, mostly the last ones."""
        self.plots = plots
        last = len(agenda.rounds) - 1
        index = min(int((last + 1) * self.chance.random() ** (1 / (1 + lateness))), last)
        for change in self.chance.choices(self._changes, self._weights, k=1 + (self.chance.random() < 0.25)):
            agenda = change(agenda, index)
        return agenda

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
            steps = put(steps, self.chance.randrange(len(steps)))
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
            more = chance.choice((0, 1, 2, 3, EVERYONE, EVERYONE))
            action = action._replace(more=more, anyone=action.anyone != (chance.random() < 0.2))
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
            orders = orders._replace(ripening=put(orders.ripening, colour, n))
        elif roll < 0.75 and self.plots[index + 1].posts:
            kept = [post for post in orders.posts if chance.random() < 0.4]
            new = [(chance.randrange(4), chance.randrange(2)) for _ in range(chance.choice((0, 1, 1, 1, 3)))]
            orders = orders._replace(posts=(*new, *kept)[:5], study=chance.random() < 0.85)
        elif roll < 0.85:
            orders = orders._replace(bedded=chance.choice((0, 0, 1, 2, 4)))
        else:
            thrift, eager = chance.choice((-1, 0, 2, 4, 12)), chance.random() < 0.8
            orders = orders._replace(thrift=thrift, eager=eager, mild_first=chance.random() < 0.2)
        return agenda.with_round(index, agenda.rounds[index]._replace(orders=orders))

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
