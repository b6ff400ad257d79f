"""The names that expressions read from a table where play has stopped. They may be unknowns."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from clinic_solver.model.base.notepad import pile_name, rows
from clinic_solver.model.base.scoring import scored
from clinic_solver.model.declarations.kinds import Counter, Pile, Site
from clinic_solver.model.declarations.procedures import Goal, Quantity
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import key, suggest

from .language import Value, as_number, parse
from .measures import MEASURES, NARROWED, narrowed
from .scenes import Uncovered
from .terms import Cond, Num, total

TALLIES = ("income", "expenses", "cost", "treated", "deaths", "build actions")


def identifier(name: str) -> str:
    return name.replace(" ", "_").replace("-", "_")


class Quantities:
    def __init__(self, table: Table) -> None:
        self.table = table

    @cached_property
    def final(self) -> Table:
        return scored(self.table)

    @cached_property
    def _readers(self) -> dict[str, Callable[[], Num | Cond]]:
        table = self.table

        def reader(found: Mapping[str, Num], name: str) -> Callable[[], Num]:
            return lambda: found.get(name, 0)

        def declared(quantity: Quantity) -> Callable[[], Num | Cond]:
            return lambda: quantity.read(table)

        return {
            **{name: reader(table.accounts, name) for name in ("money", "popularity", "time")},
            **{identifier(name): reader(table.tally, name) for name in TALLIES},
            "score": lambda: self.final.accounts["score"],
            "layout_score": lambda: self.final.tally.get("layout score", 0),
            "working_rooms": lambda: len(table.survey.working("treatment room")),
            "card_met": lambda: False,
            **({"goal_met": self._goal_met} if table.game.goal else {}),
            **{
                identifier(c.name): reader(table.counters, c.name)
                for c in table.rules.all(Counter)
                if not c.each_round
            },
            **{identifier(quantity.name): declared(quantity) for quantity in table.rules.all(Quantity)},
        }

    def _goal_met(self) -> Cond:
        goal = next(goal for goal in self.table.rules.all(Goal) if goal.id == self.table.game.goal)
        self.table.rules.cite(goal.rule)
        return parse(str(goal.condition)).condition(self)

    def values(self) -> dict[str, int]:
        """Every named quantity of a table without unknowns."""
        return {name: value for name, read in self._readers.items() if isinstance(value := read(), int)}

    def name(self, name: str) -> Value:
        counters = self.table.rules.all(Counter) if self.table.symbolic else ()
        on_boards = any(counter.on_boards and identifier(counter.name) == name for counter in counters)
        if on_boards or (self.table.symbolic and name == "parking_spots"):  # unknowns move no pile or car
            raise Uncovered(f"the quantity {name}", "Use it under 'expect'.")
        if name in self._readers:
            return self._readers[name]()
        if name in MEASURES:
            return MEASURES[name](self.table)
        names = Names(self.table.rules)
        for page in names.switched_off():
            if name in [
                identifier(n)
                for n in (*(q.name for q in page.all(Quantity)), *(c.name for c in page.all(Counter)))
            ]:
                raise names.off(f"'{name}'", page)
        raise ScenarioError(f"unknown quantity '{name}'", suggest(name, [*self._readers, *MEASURES]))

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        if name in NARROWED:
            return narrowed(self.table, name, args, keywords)
        if name == "count":
            return self.count(*count_arguments(args, keywords))
        from .functions import call_rule  # slow to import, and few scenarios call one

        return call_rule(self.table.rules, name, args, keywords, self.table.note, self.table.survey)

    def _count_off_the_board(self, names: Names, what: str, at: str | None) -> int:
        table = self.table
        if table.symbolic:
            raise Uncovered("a count of cars, bags or rows", "Count them under 'expect'.")
        if key(what) == "car":
            return sum(at is None or names.spot(at) in car.spots for car in table.cars)
        person, _ = names.people(what)
        return sum(
            p.answers_to(person) for name in _piles(table.rules, at) for p in table.piles.get(name, ()) if p
        )

    def count(self, what: str, floor: int | None = None, at: str | None = None) -> Num:
        table, names = self.table, Names(self.table.rules)
        if off_the_board(table.rules, what, at):
            return self._count_off_the_board(names, what, at)
        where = None if at is None else names.place(at)

        def wanted(place: object) -> bool:
            on_floor = floor is None or (isinstance(place, Space) and place.floor == floor)
            return on_floor and where in (None, place)

        kinds = components_called(names, what)
        if kinds is None:
            person, _ = names.people(what)
            places = [
                p
                for p in table.people
                if wanted(p) and (p == where or not isinstance(p, str) or table.rules.zones[p].own)
            ]
            return total(
                n for place in places for who, n in table.at(place).items() if who.answers_to(person)
            )
        streets = [
            road.space
            for road in table.clinic.entrances
            if any(table.rules.tiles[k].site is Site.STREET for k in kinds)
        ]
        tiles = [
            space
            for space, tile in table.clinic.tiles.items()
            for n in (tile.kind, *tile.fittings)
            if n in kinds
        ]
        return sum(map(wanted, streets + tiles))


def _piles(rules: Rules, at: str | None) -> list[str]:
    """The bags and rows of that name, or with that key in a file. The notepad is all its rows."""
    notepad = [pile_name(service) for service in rows(rules)]
    names = [(pile.name, pile.key) for pile in rules.all(Pile)] + [(name, "") for name in notepad]
    asked = key(at or "").removeprefix("the ")
    named = [name for name, alias in names if asked in (key(name), key(alias or name), f"{key(name)} bag")]
    return notepad if asked == "notepad" else named


def off_the_board(rules: Rules, what: str, at: str | None) -> bool:
    """Whether a call to `count` is about cars, a bag or a row."""
    return key(what) == "car" or bool(_piles(rules, at))


def count_arguments(
    args: Sequence[Value], keywords: Mapping[str, Value]
) -> tuple[str, int | None, str | None]:
    """The name, floor and place of a call to `count`."""
    floor = as_number(keywords["floor"]) if "floor" in keywords else None
    at = keywords.get("at")
    if len(args) == 1 and isinstance(args[0], str) and set(keywords) <= {"floor", "at"}:  # noqa: SIM102
        if isinstance(floor, int | None) and isinstance(at, str | None):
            return args[0], floor, at
    raise ScenarioError(
        "count takes a name in quotes", 'Write count("helipad"), with floor=4 or at="B2" if you like.'
    )


def components_called(names: Names, what: str) -> set[str] | None:
    """The kinds of component that a name covers, or None if it names people."""
    tiles = names.rules.tiles.values()
    groups = {
        "module": {kind.name for kind in tiles if kind.module},
        "hub": {kind.name for kind in tiles if kind.service},
        "special": {kind.name for kind in tiles if kind.colour == "special"},
    }
    if (group := key(what).removeprefix("service ").removesuffix(" module")) in groups:
        return groups[group]
    if key(what).endswith(tuple(names.rules.people)) and key(what) not in names.rules.tiles:
        names.people(what)  # looking among the tiles first would be slow to fail
        return None
    try:
        return {names.tile(what).name}
    except ScenarioError as not_a_tile:
        try:
            names.people(what)
        except ScenarioError as not_a_person:
            raise (not_a_person if "is off" in not_a_person.cause else not_a_tile) from None
    return None
