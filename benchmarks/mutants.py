"""The small faults that mutation testing plants in `model/`, one at a time."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

MODEL = Path(__file__).parents[1] / "model"
_PAIRS = [
    *[(ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.In, ast.NotIn), (ast.Is, ast.IsNot)],
    *[(ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv), (ast.And, ast.Or), (ast.BitAnd, ast.BitOr)],
]
_NAME_PAIRS = [("min", "max"), ("minimum", "maximum"), ("any", "all"), ("any_of", "all_of"), ("low", "high")]
OPERATORS = dict(_PAIRS) | {b: a for a, b in _PAIRS}
NAMES = dict(_NAME_PAIRS) | {b: a for a, b in _NAME_PAIRS}


@dataclass(frozen=True)
class Mutant:
    path: Path
    index: int  # among the mutants of its file
    line: int
    change: str

    def __str__(self) -> str:
        return f"{self.path.relative_to(MODEL.parent)}:{self.line}: {self.change}"

    def tree(self) -> ast.Module:
        tree = ast.parse(self.path.read_text(encoding="utf-8"))
        old, new = list(_changes(tree))[self.index]

        class Swap(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> ast.AST:
                return ast.copy_location(new, old) if node is old else self.generic_visit(node)

        return ast.fix_missing_locations(Swap().visit(tree))


def _altered(node: ast.AST, **fields: object) -> ast.AST:
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def _variant(node: ast.AST) -> ast.AST | None:
    match node:
        case ast.Compare(ops=[first, *rest]):
            return _altered(node, ops=[OPERATORS[type(first)](), *rest])
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in OPERATORS:
            return _altered(node, op=OPERATORS[type(op)]())
        case ast.UnaryOp(op=ast.Not() | ast.USub()):
            return node.operand
        case ast.Constant(value=bool(value)):
            return ast.Constant(not value)
        case ast.Constant(value=int(value)):
            return ast.Constant(value + 1)
        case ast.Name(id=name, ctx=ast.Load()) if name in NAMES:
            return _altered(node, id=NAMES[name])
        case ast.Expr(value=ast.Call()) | ast.Raise():
            return ast.Pass()
    return None


def _changes(node: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
    """Each node with its faulty twin. Annotations, decorators, assertions and messages are spared."""
    if isinstance(node, ast.JoinedStr | ast.Assert):
        return
    if twin := _variant(node):
        yield node, twin
    for name, value in ast.iter_fields(node):
        if name not in ("annotation", "returns", "decorator_list"):
            for child in value if isinstance(value, list) else [value]:
                yield from _changes(child) if isinstance(child, ast.AST) else ()


def all_mutants() -> list[Mutant]:
    return [
        Mutant(
            path, index, getattr(old, "lineno", 0), f"{ast.unparse(old)[:70]}  ->  {ast.unparse(new)[:70]}"
        )
        for path in sorted(MODEL.rglob("*.py"))
        for index, (old, new) in enumerate(_changes(ast.parse(path.read_text(encoding="utf-8"))))
    ]
