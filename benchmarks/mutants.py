"""The small faults that mutation testing plants in `model/`, and the probes that show who reaches them."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

MODEL = Path(__file__).parents[1] / "model"
PROBE = "__reached__"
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
    column: int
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


def _blocks(tree: ast.Module) -> Iterator[tuple[ast.AST, str, str]]:
    """Each lambda's body and each indented block: its owner, its field, and a name that holds its start."""
    for node in list(ast.walk(tree)):
        for field in () if isinstance(node, ast.Module | ast.ClassDef | ast.IfExp) else ("body", "orelse"):
            if code := getattr(node, field, None):
                first = code[0] if isinstance(code, list) else code
                yield node, field, f"{first.lineno}:{first.col_offset}"


def probed(path: Path) -> ast.Module:
    """The file with a call of `PROBE` at the start of each block. It costs far less than tracing does."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node, field, name in _blocks(tree):
        call = ast.Call(ast.Name(PROBE, ast.Load()), [ast.Constant(f"{path.relative_to(MODEL)} {name}")], [])
        if isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.Or(), [call, node.body])
        else:
            documented = isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
            getattr(node, field).insert(documented, ast.Expr(call))
    return ast.fix_missing_locations(tree)


def probes_at(mutant: Mutant) -> tuple[str | None, set[str]]:
    """The probe of the innermost block around a mutant, if there is one, and all the probes of its file."""
    around, names = {}, set()
    for node, field, name in _blocks(ast.parse(mutant.path.read_text(encoding="utf-8"))):
        names.add(name := f"{mutant.path.relative_to(MODEL)} {name}")
        code = [node.body] if isinstance(node, ast.Lambda) else getattr(node, field)
        start, end = (code[0].lineno, code[0].col_offset), (code[-1].end_lineno, code[-1].end_col_offset)
        if start <= (mutant.line, mutant.column) < end:
            around[start] = name
    return around[max(around)] if around else None, names


def all_mutants() -> list[Mutant]:
    return [
        Mutant(
            path, index, old.lineno, old.col_offset, f"{ast.unparse(old)[:70]}  ->  {ast.unparse(new)[:70]}"
        )
        for path in sorted(MODEL.rglob("*.py"))
        for index, (old, new) in enumerate(_changes(ast.parse(path.read_text(encoding="utf-8"))))
    ]
