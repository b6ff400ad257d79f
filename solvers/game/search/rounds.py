"""The rest of a round from Move: a few standing orders, and small random changes to them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, partial

from clinic_solver.model.base.actions import start_round
from clinic_solver.model.base.scoring import scored
from clinic_solver.model.declarations.procedures import Moment, Shortcut
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import next_round, play_step
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.state.board import Place
from clinic_solver.model.state.pieces import RED, Person
from clinic_solver.model.state.position import PRE_ADMISSIONS

from .context import Context
from .nodes import Node, Steering
from .staffing import Orders, Post, Staffing

_ORDINARY = ("patient", "doctor", "nurse")
_EVERYONE = 9
_WORK_OF_A_ROUND = 5  # against that of an action


def take_stock(context: Context, node: Node) -> Node:
    """Asks the referee for the final score, as if the game ended here."""
    table = node.table
    if context.over(node):
        node.worth = node.banked = known(scored(table).accounts["score"])
        node.row = repr((node.worth, node.savings, sorted(table.tally.items()), table.counters)).encode()
    elif context.rules.game.expansions:
        patients = table.everyone("patient")
        trial = table.copy()
        for place, person, n in patients:
            trial.take(person, place, n)
        trial.accounts["time"] = 0
        seen = context.observe(node).points(context.atlas[table.clinic])
        node.unseen = (
            known(scored(trial).accounts["score"])
            - known(table.accounts["time"]) / context.features.pace
            - seen
        )
    return node


def round_starts(node: Node) -> Iterator[Node]:
    """What happens before the first action: by default, and with each other pick."""
    usual = Steering(node.purchases)
    start_round(table := node.trial(usual))
    yield node.child(table)
    for other in usual.others:
        start_round(table := node.trial(Steering(node.purchases, [other])))
        yield node.child(table)


class Rest:
    """The ways to finish one round."""

    def __init__(self, context: Context, node: Node) -> None:
        self.context, self.node, self.table = context, node, node.table
        self.premises = context.atlas[node.table.clinic]
        kinds = context.rules.people
        self.people = [person for _, person, n in self.table.everyone() for _ in range(known(n))]
        self.patients = [person for person in self.people if kinds[person.kind].role == "patient"]
        self._tried: set[object] = set()

    @cached_property
    def _posts(self) -> list[tuple[Person, Place]]:
        """Places that do something for those who are there, and seats for people out of the ordinary."""
        table, premises, found = self.table, self.premises, list[tuple[Person, Place]]()
        for person in dict.fromkeys(self.people):
            for space, ward in premises.wards.items():
                plain = person.kind in _ORDINARY and premises.survey.modules[space].colour in (
                    "hub",
                    "treatment",
                )
                if not plain and ward.admits[person] and not (ward.seats and person.kind in _ORDINARY):
                    found.append((person, space))
            zones = (way for way in table.rules.all(Shortcut) if way.to in table.rules.zones)
            found += [(person, way.to) for way in zones if way.serves(table.scene(person))]
        return found

    @cached_property
    def _favourites(self) -> list[str]:
        """Treatments and staff out of the ordinary, where those at hand could give some."""
        present = set(self.people)
        wards = self.premises.surgeries.values()
        ways = [
            w
            for ward in wards
            for p in dict.fromkeys(self.patients)
            for w in ward.ways[p]
            if present >= set(w.party)
        ]
        names = [way.care.treatment.name for way in ways if way.care.treatment.name != "treatment room"]
        names += [person.kind for way in ways for person in way.care.staff if person.kind != "doctor"]
        return list(dict.fromkeys(names))

    def standing_orders(self) -> Iterator[Orders]:
        ripening = tuple(p for p in self.patients if p.kind == "patient" and p.level < RED)
        last = self.table.round == self.context.until
        if not last:
            yield Orders(ripening)
            yield Orders(tuple(patient for patient in ripening if patient.level < RED - 1))
            yield self._changed(Orders(ripening), [])
            if self.context.rules.triggers(Moment.BEFORE_MOVE):  # which may look at who is waiting
                yield Orders(ripening, bedded=_EVERYONE)
        yield Orders()
        if last:
            yield Orders(thrift=12)
        yield from (
            Orders(() if last else ripening, favourite=name, choosy=choosy)
            for name in self._favourites
            if name in self.context.wanted
            for choosy in (False, True)
        )
        for first in (False, True) if self.context.seeking and self._posts else ():
            posts = [
                Post(who, place, first) for who, place in self._posts for _ in range(self.people.count(who))
            ]
            self.context.chance.shuffle(posts)
            yield Orders(() if last else ripening, posts=tuple(posts))

    def _changed(self, orders: Orders, others: list[Decision]) -> Orders:
        chance, held = self.context.chance, list(orders.held)
        treated = list(self.patients)
        for patient in held:
            treated.remove(patient)
        waiting = bool(self.table.people.get(PRE_ADMISSIONS))
        weights = {
            "release": 3 * bool(held),
            "hold": bool(treated),
            "swap": bool(held and treated),
            "post": min(len(self._posts), 3) + len(self._posts) // 4,
            "recall": bool(orders.posts),
            "bed": 1.5 * waiting,
            "thrift": 1,
            "favourite": 0.7 * min(len(self._favourites), 3),
            "study": 0.3 * any(ward.teaches for ward in self.premises.wards.values()),
            "eager": 0.2,
            "deviate": min(len(others), 3),
        }
        match chance.choices(list(weights), list(weights.values()))[0]:
            case "release":
                held.pop(chance.randrange(len(held)))
            case "hold":
                held.append(chance.choice(treated))
            case "swap":
                held[chance.randrange(len(held))] = chance.choice(treated)
            case "post":
                return orders._replace(posts=(*orders.posts, *self._posting()))
            case "recall":
                return orders._replace(posts=tuple(chance.sample(orders.posts, len(orders.posts) - 1)))
            case "bed":
                return orders._replace(
                    bedded=chance.choice([n for n in (0, 1, 2, 3, _EVERYONE) if n != orders.bedded])
                )
            case "thrift":
                return orders._replace(thrift=chance.choice([n for n in (0, 1, 4, 12) if n != orders.thrift]))
            case "favourite":
                return orders._replace(favourite=chance.choice(self._favourites))
            case "study":
                return orders._replace(study=not orders.study)
            case "eager":
                return orders._replace(eager=not orders.eager)
            case _:
                kept = [d for d in orders.deviations if chance.random() < 0.8]
                return orders._replace(deviations=(*kept, chance.choice(others)))
        return orders._replace(held=tuple(held))

    def _posting(self) -> list[Post]:
        """One person for a place, or everyone whom it will take."""
        chance = self.context.chance
        person, place = chance.choice(self._posts)
        if chance.random() < 0.65:
            return [Post(person, place, chance.random() < 0.6)]
        able, first = {who for who, end in self._posts if end == place}, chance.random() < 0.25
        crowd = [who for who in self.people if who in able]
        return [Post(who, place, first) for who in chance.sample(crowd, len(crowd))]

    def varied(self, orders: Orders, others: list[Decision]) -> Node | None:
        for _ in range(3):
            if node := self.played(self._changed(orders, others)):
                return node
        return None

    def staffing(self, orders: Orders) -> Staffing:
        return Staffing(self.table, self.premises, orders)

    def steering(self, orders: Orders | None) -> Steering:
        steering = Steering(self.node.purchases, orders.deviations if orders else ())
        if orders and self.table.step in ("actions", "move"):
            staffing = self.staffing(orders)
            steering.moves, steering.cares = staffing.moves(), None if orders.eager else staffing.cares
        return steering

    def played(self, orders: Orders | None) -> Node | None:
        """The start of the next round, unless the orders are illegal or add nothing. None is all defaults."""
        context, node, steering = self.context, self.node, self.steering(orders)
        plan = [
            None if part is None else frozenset(part.items()) for part in (steering.moves, steering.cares)
        ]
        if (mark := (*plan, tuple(steering.deviations))) in self._tried:
            return None
        self._tried.add(mark)
        context.work += _WORK_OF_A_ROUND
        table = node.trial(steering)
        table.step = "move" if table.step == "actions" else table.step
        try:
            while table.step != "end":
                play_step(table)
            next_round(table)
            if table.step != "end" and table.round <= context.until:
                steering.taken.append(ROUND(number=table.round))
                start_round(table)
        except Illegal:
            return None
        child = take_stock(context, node.child(table))
        child.vary = partial(self.varied, orders or Orders(), steering.others)
        return child

    def children(self) -> list[Node]:
        found = list(filter(None, map(self.played, self.standing_orders())))
        return found or list(filter(None, [self.played(None) or self.varied(Orders(), [])]))
