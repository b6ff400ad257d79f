"""A question over several rounds, and what its conditions ask for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.coverage import conditions_due
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.expressions.syntax import Call, Chain, Choice, Prefixed, Syntax
from clinic_solver.model.expressions.terms import known

Rank: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class Problem:
    require: tuple[Expression, ...]
    objectives: tuple[Objective, ...]
    until: int  # the last round to play

    @property
    def expressions(self) -> list[Expression]:
        return [*self.require, *(objective.expression for objective in self.objectives)]

    def rank(self, quantities: Quantities) -> Rank:
        """More is better. It begins with 0 exactly if every condition holds."""
        missed = sum(not condition.condition(quantities) for condition in self.require)
        return (-missed, *(known(objective.gain(quantities)) for objective in self.objectives))


def problem_for(
    rules: Rules, require: Sequence[Expression], objectives: Sequence[Objective], until: int
) -> Problem:
    return Problem(conditions_due(rules, require, until), tuple(objectives), until)


def part(expression: Expression, tree: Syntax) -> Expression:
    return replace(expression, tree=tree)


def subtrees(tree: Syntax) -> Iterator[Syntax]:
    yield tree
    inner: Sequence[Syntax] = ()
    match tree:
        case Call():
            inner = tree.args
        case Prefixed():
            inner = [tree.operand]
        case Chain():
            inner = [tree.first, *(operand for _, operand in tree.rest)]
        case Choice():
            inner = [tree.then, tree.test, tree.otherwise]
    for branch in inner:
        yield from subtrees(branch)
