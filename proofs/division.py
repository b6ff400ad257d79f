"""When an expression would divide by zero. Terms take that as 0, and no proof should rest on it."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from clinic_solver.model.expressions.language import Expression, Scope
from clinic_solver.model.expressions.syntax import Call, Chain, Choice, Constant, Name, Prefixed, Syntax
from clinic_solver.model.expressions.terms import Cond, any_of, not_


def divides_by_zero(expression: Expression, scope: Scope) -> Cond:
    """As in Python, `if`, `and` and `or` shield the parts that they skip."""

    def holds(tree: Syntax) -> Cond:
        return replace(expression, tree=tree).condition(scope)

    def fails(tree: Syntax) -> Cond:
        match tree:
            case Constant() | Name():
                return False
            case Call(_, args, keywords):
                return any_of(fails(part) for part in (*args, *(value for _, value in keywords)))
            case Prefixed(_, operand):
                return fails(operand)
            case Choice(then, test, otherwise):
                taken = holds(test)
                return any_of([fails(test), taken & fails(then), not_(taken) & fails(otherwise)])
            case Chain(first, rest):
                faults, last = [fails(first)], first
                reached: Cond = True
                for operator, part in rest:
                    if operator in ("and", "or"):
                        reached &= holds(last) if operator == "and" else not_(holds(last))
                    faults += [reached & fails(part), operator == "//" and not_(holds(part))]
                    last = part
                return any_of(faults)
            case _:
                assert_never(tree)

    return "//" in expression.text and fails(expression.tree)
