"""Claims over every legal clinic on a board."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import permutations
from typing import TypeAlias

from clinic_solver.model.base.components import TOP_FLOOR, display
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.errors import Disagreement, Illegal, ScenarioError
from clinic_solver.model.expressions.claim import Claim, Domain, Sort
from clinic_solver.model.expressions.clinic_functions import (
    CLINIC_FUNCTIONS,
    NO_WAY,
    call_on_clinic,
    clinic_arguments,
)
from clinic_solver.model.expressions.language import Value
from clinic_solver.model.expressions.quantities import Quantities, components_called, count_arguments
from clinic_solver.model.expressions.terms import Cond, Num, Variable, any_of, either, equal, total, variable
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.position import OUTSIDE, Position
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import counted

from .any_clinic import AnyClinic, tally
from .any_route import AnyMap, Edge, Ways
from .statement import Example, Statement, Subject, judged

Where: TypeAlias = Space | Variable  # a space, or a variable that ranges over the spaces
FUNCTIONS = ("count", *CLINIC_FUNCTIONS)


class OnAnyClinic:
    """The functions of `OnClinic`, on unknowns."""

    functions: Sequence[str] = FUNCTIONS
    names: Sequence[str] = ("working_rooms",)

    def __init__(self, clinic: AnyClinic, variables: Sequence[Variable]) -> None:
        self.clinic, self.variables = clinic, variables
        self.lemmas: list[tuple[Cond, Cond]] = []
        self._ways: dict[tuple[object, ...], Ways] = {}
        self._timed: dict[object, list[Ways]] = {}

    def name(self, name: str) -> Value:
        return tally(self.clinic.working(space, "treatment room") for space in self.clinic.spaces)

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        if name == "count":
            return self._count(args, keywords)
        run: Callable[..., Value] = getattr(self, name)
        return run(**clinic_arguments(self.clinic.rules, name, args, keywords, self.variables))

    def _choices(self, where: Where) -> dict[Space, Cond]:
        """Each space that it may be, and the condition that it is."""
        if isinstance(where, Space):
            return {where: True} if where in self.clinic.tiles else {}
        return {space: equal(where, index) for index, space in enumerate(self.clinic.spaces)}

    def _count(self, args: Sequence[Value], keywords: Mapping[str, Value]) -> Num:
        anywhere = any(keywords.get("at") is unknown for unknown in self.variables)
        known = {word: value for word, value in keywords.items() if not (anywhere and word == "at")}
        what, floor, at = count_arguments(args, known)
        names = Names(self.clinic.rules)
        if (kinds := components_called(names, what)) is None:
            raise ScenarioError(
                "a claim over clinics counts components, not people", "Use 'crowd in' for people."
            )
        where = keywords["at"] if anywhere else None if at is None else names.space(at)
        assert where is None or isinstance(where, Space | Variable)
        spaces = dict.fromkeys(self.clinic.spaces, True) if where is None else self._choices(where)
        return total(
            either(there, self.clinic.count(kinds, space))
            for space, there in spaces.items()
            if floor in (None, space.floor)
        )

    def works(self, space: Where) -> Cond:
        return any_of(there & self.clinic.working(s) for s, there in self._choices(space).items())

    def floor_of(self, space: Where) -> Num:
        if isinstance(space, Space):
            return space.floor
        return total(either(there, s.floor) for s, there in self._choices(space).items())

    def adjacent(self, one: Where, other: Where) -> Cond:
        ones, others = ({w: True} if isinstance(w, Space) else self._choices(w) for w in (one, other))
        return any_of(here & there for a, here in ones.items() for b, there in others.items() if a.touches(b))

    def _from(
        self, start: Place | Variable, person: str, adding: str | None = None, at: Where | None = None
    ) -> Ways:
        key = (_identity(start), person, adding, _identity(at))
        if key not in self._ways:
            spaces = self._choices(at) if at is not None else {}
            added = {(s, adding or ""): there & self.clinic.module[s] for s, there in spaces.items()}
            map = AnyMap(self.clinic, person, added)
            if isinstance(start, str):
                first = list(map.ways_in(start))
            else:
                first = [
                    Edge(None, s, there & map.holds(s), "start") for s, there in self._choices(start).items()
                ]
            self._ways[key] = Ways(map, first, start if isinstance(start, str) else None)
        return self._ways[key]

    def can_reach(self, end: Where, start: Place | Variable = OUTSIDE, person: str = "patient") -> Cond:
        reached = self._from(start, person).reached
        return any_of(there & reached[space] for space, there in self._choices(end).items())

    def travel_time(
        self,
        start: Place | Variable,
        end: Where,
        person: str = "patient",
        adding: str | None = None,
        at: Where | None = None,
    ) -> Num:
        ways, rivals = self._from(start, person, adding, at), self._timed.setdefault(_identity(start), [])
        if ways not in rivals:
            self.lemmas += [a.no_slower_than(b) for rival in rivals for a, b in permutations([ways, rival])]
            rivals.append(ways)
        time: Num = NO_WAY
        for space, there in self._choices(end).items():
            time = either(there & ways.reached[space], ways.trip(ways.times[space]), time)
        return time


def _identity(where: object) -> object:
    return id(where) if isinstance(where, Variable) else where


class OnTable:
    """The referee's own answers, on a table that it has inspected."""

    names: Sequence[str] = ("working_rooms",)

    def __init__(self, table: Table, functions: Sequence[str]) -> None:
        self.table, self.functions = table, functions

    def name(self, name: str) -> Value:
        return Quantities(self.table).name(name)

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        if name == "count":
            return Quantities(self.table).call(name, args, keywords)
        return call_on_clinic(self.table.survey, name, args, keywords)


def inspected(rules: Rules, position: Position, excused: Rule | None = None) -> Position:
    try:
        return take_up(rules, position).position()
    except Illegal as fault:
        if fault.rule is excused:
            return position
        raise Disagreement(f"the referee refuses z3's counterexample: {fault.reason}") from fault


def on_table(rules: Rules, position: Position) -> OnTable:
    return OnTable(Table(rules, position), FUNCTIONS)


def still_refutes(rules: Rules, claim: Claim, example: Example) -> bool:
    """Whether a clinic that broke the claim under other readings does so under these: far quicker than z3."""
    try:
        take_up(rules, example.position)
    except Illegal:
        return False
    return judged(rules, claim, example.values, example.position, on_table(rules, example.position))[1]


class ClinicStatement(Statement):
    def __init__(self, rules: Rules, claim: Claim) -> None:
        self.clinic = AnyClinic(rules)
        super().__init__(rules, claim)
        self.facts, self.size = self.clinic.facts, self.clinic.size
        self._spaces = [d.name for d in claim.domains if d.sort is Sort.SPACE]
        self._subject = OnAnyClinic(self.clinic, [self.unknowns[name] for name in self._spaces])
        self.lemmas = self._subject.lemmas

    def unknown(self, domain: Domain) -> Variable:
        if domain.sort is Sort.SPACE:
            return variable(domain.name, 0, len(self.clinic.spaces) - 1)
        return super().unknown(domain)

    def subject(self) -> Subject:
        return self._subject

    def replay(self, model: Mapping[Variable, int]) -> tuple[Example, bool]:
        position = Position(clinic=self.clinic.clinic(model))
        inspected(self.rules, position)
        values = self.shown(model) | {
            name: str(self.clinic.spaces[model[self.unknowns[name]]]) for name in self._spaces
        }
        tiles = sorted(position.clinic.tiles.items(), key=lambda item: (item[0].floor, item[0]))
        parts = [
            *(f"{s}: {tile}" for s, tile in tiles),
            *(f"entrance at {r}" for r in sorted(position.clinic.entrances)),
        ]
        return judged(
            self.rules,
            self.claim,
            values,
            position,
            on_table(self.rules, position),
            "; ".join(parts) or "empty",
        )

    def reach(self, domain: Domain) -> str:
        game, top = self.rules.game, self.rules.ask(TOP_FLOOR)
        if domain.sort is Sort.SPACE:
            return f"every space of floors 0 to {top}"
        if domain.sort is not Sort.CLINIC:
            return super().reach(domain)
        pages = ", ".join(page.title for page in game.expansions) or "no expansion"
        return (
            f"every clinic that 'check' accepts on the {game.board} board, floors 0 to {top}, with {pages}; "
            f"stock for {counted(game.players, 'player')}; specials: {', '.join(display(self.rules))}"
        )
