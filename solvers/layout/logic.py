"""CP-SAT literals that may already be decided. Tiles that stand, and places ruled out, cost no variable."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TypeAlias, TypeVar

from ortools.sat.python.cp_model import IntVar, LinearExpr
from ortools.sat.python.cp_model_helper import Literal

from clinic_solver.model.expressions.terms import Cond, Num
from clinic_solver.solvers.cpsat.lowering import Lowering

Lit: TypeAlias = bool | Literal
Linear: TypeAlias = int | LinearExpr
N = TypeVar("N", bound=Hashable)


def no(literal: Lit) -> Lit:
    return not literal if isinstance(literal, bool) else ~literal


def tally(literals: Iterable[Lit]) -> Linear:
    """How many are true."""
    return weigh((literal, 1) for literal in literals)


def weigh(parts: Iterable[tuple[Lit, int]]) -> Linear:
    """The sum of the weights of those that are true."""
    parts = list(parts)
    constant = sum(weight for literal, weight in parts if literal is True)
    open_parts = [(literal, weight) for literal, weight in parts if weight and not isinstance(literal, bool)]
    if not open_parts:
        return constant
    return LinearExpr.weighted_sum(*zip(*open_parts, strict=True)) + constant


def _open(literals: Iterable[Lit]) -> list[Literal]:
    return [literal for literal in literals if not isinstance(literal, bool)]


class Logic:
    """With `explaining`, each named rule gets a switch, so that a search can find those to blame."""

    def __init__(self, explaining: bool = False) -> None:
        self.lowering = Lowering()
        self.model = self.lowering.model
        self.explaining = explaining
        self.switches: dict[str, Lit] = {}

    def rule(self, words: str) -> Lit:
        """Whether the rule is in force."""
        if self.explaining and words not in self.switches:
            self.switches[words] = self.flag()
        return self.switches.get(words, True)

    def flag(self) -> IntVar:
        return self.model.new_bool_var("")

    def integer(self, lo: int, hi: int) -> IntVar:
        return self.model.new_int_var(lo, hi, "")

    def clause(self, *literals: Lit) -> None:
        """At least one is true."""
        if not any(literal is True for literal in literals):
            self.model.add_bool_or(_open(literals))

    def require(self, comparison: object, *when: Lit) -> None:
        """A linear comparison holds if all of `when` do."""
        if isinstance(comparison, bool):
            self.clause(comparison, *map(no, when))
        elif not any(literal is False for literal in when):
            self.model.add(comparison).only_enforce_if(_open(when))  # type: ignore[arg-type]

    def at_most_one(self, literals: Sequence[Lit], when: Lit = True) -> None:
        if when is True and not any(literal is True for literal in literals):
            self.model.add_at_most_one(_open(literals))
        else:
            self.require(tally(literals) <= 1, when)

    def any(self, literals: Iterable[Lit]) -> Lit:
        literals = list(literals)
        if any(literal is True for literal in literals):
            return True
        parts = _open(literals)
        if len(parts) <= 1:
            return parts[0] if parts else False
        some = self.flag()
        self.model.add_bool_or([~some, *parts])
        self.model.add_bool_and([~part for part in parts]).only_enforce_if(~some)
        return some

    def all(self, literals: Iterable[Lit]) -> Lit:
        return no(self.any(map(no, literals)))

    def one(self, literals: Iterable[Lit]) -> Lit:
        """`any` of literals that exclude each other. As an equation, it keeps the relaxation tight."""
        literals = list(literals)
        parts = _open(literals)
        if len(parts) <= 1 or any(literal is True for literal in literals):
            return self.any(literals)
        some = self.flag()
        self.model.add_exactly_one([~some, *parts])
        return some

    def spread(self, sources: Mapping[N, Lit], arcs: Iterable[tuple[N, N, Lit]]) -> dict[N, Lit]:
        """Which nodes open arcs lead to from a source. Ranks keep a loop from vouching for itself."""
        reached = {node: True if source is True else self.flag() for node, source in sources.items()}
        rank = {node: self.integer(0, len(sources)) for node in sources}
        ways: dict[N, list[Lit]] = {node: [source] for node, source in sources.items()}
        for start, end, is_open in arcs:
            if is_open is not False and reached[end] is not True:
                taken = self.flag()
                ways[end].append(taken)
                self.clause(~taken, is_open)
                self.clause(~taken, reached[start])
                self.require(rank[start] < rank[end], taken)
                self.clause(no(reached[start]), no(is_open), reached[end])
        for node, source in sources.items():
            self.clause(no(reached[node]), *ways[node])
            self.clause(no(source), reached[node])
        return dict(reached)

    def number(self, value: Linear, lo: int, hi: int) -> Num:
        """A linear expression as a term, for the user's expressions to compute with."""
        if isinstance(value, int):
            return value
        variable = self.integer(lo, hi)
        self.model.add(variable == value)
        return self.lowering.adopt(variable)

    def sum(self, parts: Iterable[tuple[Lit, int]]) -> Num:
        """`weigh`, as a term."""
        parts = [part for part in parts if part[0] is not False]
        lo, hi = (sum(pick(weight, 0) for _, weight in parts) for pick in (min, max))
        return self.number(weigh(parts), lo, hi)

    def linear(self, value: Num) -> Linear:
        """A term as a linear expression."""
        lowered = self.lowering.number(value)
        return lowered if isinstance(lowered, LinearExpr) else int(lowered)

    def condition(self, literal: Lit) -> Cond:
        return literal if isinstance(literal, bool) else self.sum([(literal, 1)]) >= 1
