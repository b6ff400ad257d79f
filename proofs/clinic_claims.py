"""Claims over every legal clinic on a board."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import permutations
from typing import Any, cast

from clinic_solver.model.base.components import TOP_FLOOR, display, stock_of
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.procedures import Excuse
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.errors import Disagreement, Illegal, ScenarioError
from clinic_solver.model.expressions.claim import Claim, Domain, Sort
from clinic_solver.model.expressions.clinic_functions import (
    CLINIC_FUNCTIONS,
    call_on_clinic,
    clinic_arguments,
)
from clinic_solver.model.expressions.language import Value
from clinic_solver.model.expressions.quantities import Quantities, components_called, count_arguments
from clinic_solver.model.expressions.scenes import Uncovered
from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
    Variable,
    all_of,
    equal,
    implies,
    variable,
    weighted,
)
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import Position
from clinic_solver.model.symbolic import probes
from clinic_solver.model.symbolic.buildings import Buildings
from clinic_solver.model.symbolic.clinic import SymbolicClinic, sites
from clinic_solver.model.symbolic.construction import CONSTRUCTION
from clinic_solver.model.symbolic.formula import Flag, Formula, one
from clinic_solver.model.symbolic.measures import Measures
from clinic_solver.model.symbolic.walking import Ways
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import counted

from .statement import Example, Statement, Subject, judged

FUNCTIONS = ("count", *CLINIC_FUNCTIONS)


def any_clinic(rules: Rules) -> Measures:
    """Every clinic that the referee accepts on an empty board."""
    excuses = rules.all(Excuse)
    gaps = [f"the rule {excuse.rule.id}" for excuse in excuses if probes.outside(excuse.when)]
    for gap in (*gaps, *probes.gaps(rules, priced=False)):
        raise Uncovered(gap)
    formula, table = Formula(), Table(rules, Position())
    kinds = [kind for kind in rules.tiles.values() if stock_of(rules, kind.name) > 0]
    added = {piece: formula.flag() for kind in kinds for piece in sites(table.survey, kind)}
    excused = {rule for excuse in excuses if excuse.when(table) for rule in excuse.excuses}
    clinic = SymbolicClinic(formula, table.survey, added, excused=excused)
    for family in CONSTRUCTION:
        family(clinic)
    buildings = Buildings(clinic)
    buildings.one_hub_a_floor()
    return Measures(buildings)


def _no_slower(ours: Ways, theirs: Ways) -> tuple[Cond, Cond]:
    """A premise and what follows from it by induction on paths, which z3 cannot do by itself.

    If every edge that the other traveller can use is open to us and no slower, then no space is further.
    """
    edges = {
        (edge.start, edge.end, edge.how): (edge.open, cost)
        for edge, cost in zip(ours.edges, ours.costs, strict=True)
    }
    better = []
    for (start, end, is_open, how), slow in zip(theirs.edges, theirs.costs, strict=True):
        usable, quick = edges.get((start, end, how), (0, slow))
        better.append(implies(is_open > 0, (usable > 0) & (weighted(quick) <= weighted(slow))))
    sooner = (
        implies(there > 0, (ours.reached.get(s, 0) > 0) & (ours.times.get(s, 0) <= theirs.times[s]))
        for s, there in theirs.reached.items()
    )
    return all_of(better), all_of(sooner)


class OnAnyClinic:
    """The functions of `OnClinic`, where a space may be one of a claim's `variables`."""

    functions: Sequence[str] = FUNCTIONS
    names: Sequence[str] = ("working_rooms",)

    def __init__(self, measures: Measures, variables: Sequence[Variable]) -> None:
        self.measures, self.clinic, self.variables = measures, measures.clinic, variables
        self._spaces = {id(variable): self._flags(variable) for variable in variables}
        self._timed: dict[object, dict[Ways, None]] = {}  # by where they start

    def _flags(self, variable: Variable) -> dict[Space, Flag]:
        return {space: one(equal(variable, index)) for index, space in enumerate(self.clinic.spaces)}

    def name(self, name: str) -> Value:
        return self.measures.working_rooms()

    def call(self, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        if name == "count":
            return self._count(args, keywords)
        read = clinic_arguments(self.clinic.rules, name, args, keywords, self.variables)
        arguments: dict[str, Any] = {word: self._spaces.get(id(value), value) for word, value in read.items()}
        run: Callable[..., Value] = getattr(self.measures, name)
        try:
            value = run(**arguments)
        except Uncovered as gap:
            raise ScenarioError(f"a claim over clinics cannot follow {gap.what}", gap.suggestion) from None
        if name == "travel_time":
            start = id(read["start"]) if isinstance(read["start"], Variable) else read["start"]
            del arguments["end"]
            self._timed.setdefault(start, {})[self.measures.ways(**arguments)] = None
        return value

    def _count(self, args: Sequence[Value], keywords: Mapping[str, Value]) -> Num:
        anywhere = self._spaces.get(id(keywords.get("at")))
        known = {word: value for word, value in keywords.items() if not (anywhere and word == "at")}
        what, floor, at = count_arguments(args, known)
        names = Names(self.clinic.rules)
        if (kinds := components_called(names, what)) is None:
            raise ScenarioError(
                "a claim over clinics counts components, not people", "Use 'crowd in' for people."
            )
        return self.measures.count(kinds, floor, anywhere if at is None else names.space(at))

    def lemmas(self) -> list[tuple[Cond, Cond]]:
        return [_no_slower(*pair) for rivals in self._timed.values() for pair in permutations(rivals, 2)]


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
        measures = any_clinic(rules)
        self.clinic = measures.clinic
        super().__init__(rules, claim)
        self.size = measures.count(rules.tiles)
        self._spaces = [d.name for d in claim.domains if d.sort is Sort.SPACE]
        self._subject = OnAnyClinic(measures, [self.unknowns[name] for name in self._spaces])

    def conditions(self, budget: Budget) -> tuple[Cond, Cond] | None:
        """Reading the claim adds to the formula, so its facts are complete only afterwards."""
        found, lemmas = super().conditions(budget), self._subject.lemmas()
        defined = all_of(self.clinic.formula.definitions())
        self.facts = [defined, *self.clinic.formula.conditions()]
        self.lemmas = [(implies(defined, premise), conclusion) for premise, conclusion in lemmas]
        return found

    def unknown(self, domain: Domain) -> Variable:
        if domain.sort is Sort.SPACE:
            return variable(domain.name, 0, len(self.clinic.spaces) - 1)
        return super().unknown(domain)

    def subject(self) -> Subject:
        return self._subject

    def replay(self, model: Mapping[Variable, int]) -> tuple[Example, bool]:
        position = Position(clinic=self.clinic.solved(lambda flag: model.get(cast(Variable, flag), 0)))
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
