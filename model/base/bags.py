"""The bags of patients and doctors. Unless draws are typed, pieces leave the top and return to the bottom."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Pile
from clinic_solver.model.declarations.points import Fact, Point, Scene
from clinic_solver.model.declarations.sources import Rule, Source, book
from clinic_solver.model.expressions.terms import Num, known
from clinic_solver.model.referee.decisions import Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import COLOURS, Person

from .page import BASE

PIECE: Fact[str] = Fact(
    "piece",
    "white patient",
    words=lambda rules: [str(p) for role in ("patient", "doctor") for p in _pieces(Scene(rules), role)],
)
_SOURCE = book("X2", "Round VII: Setup")
POOL_TABLES = BASE.reading(
    "pool-tables",
    63,
    "add one-table",
    "Round VII's bag table against Greater Demand's or Surgeon's: add both extras, or use the latter.",
    "2nd Extension, Round VII, Surgeon and Greater Demand",
)


def pool_table(
    page: Expansion, prefix: str, source: Source | str, rows: Mapping[str, Sequence[int]]
) -> Callable[[Scene], int]:
    """A printed table of pieces by player count, each cell a setting. Reads the cell for PIECE."""
    cells = {
        (piece, players): page.number(
            f"{prefix}.{piece.replace(' ', '-')}.{players}p",
            n,
            source,
            f"Pieces in the bag: {piece}, {players}p.",
        )
        for piece, row in rows.items()
        for players, n in enumerate(row, 1)
    }
    return lambda x: x[cell] if (cell := cells.get((x[PIECE], x.rules.game.players))) else 0


POOL = Point(
    "pieces in a bag",
    BASE.rule("bag", _SOURCE, "The patient and doctor bags are filled by player count."),
    pool_table(
        BASE,
        "bag",
        _SOURCE,
        {
            "white patient": (9, 18, 26, 34),
            "yellow patient": (6, 12, 18, 24),
            "orange patient": (3, 8, 12, 16),
            "red patient": (1, 2, 4, 6),
            "white doctor": (3, 5, 8, 10),
            "yellow doctor": (2, 3, 4, 6),
            "orange doctor": (1, 2, 3, 4),
        },
    ),
)


def _pieces(x: Scene, sort: str) -> list[Person]:
    kinds = [k for k in x.rules.people.values() if (k.doctor if sort == "doctor" else k.role == sort)]
    return [Person(k.name, c) for k in kinds for c in (range(len(COLOURS)) if k.coloured else [None])]


def _bag(name: str, kind: str, key: str, rule: Rule) -> Pile:
    def contents(x: Scene) -> list[Person]:
        x.rules.cite(rule)
        counts = {piece: known(Scene(x.rules, {PIECE: str(piece)})[POOL]) for piece in _pieces(x, kind)}
        return [piece for piece, n in counts.items() for _ in range(n)]

    return BASE.declare(Pile(name, rule, kind, contents, key))


PATIENTS = _bag("patients", "patient", "bag", POOL.rule)
DOCTORS = _bag("doctors", "doctor", "doctor bag", POOL.rule)
DRAW = BASE.declare(Form("draw|drew {who}", POOL.rule, "any", bare="patient", chance=True))


def draw(table: Table, bag: Pile, purpose: str = "") -> Person | None:
    pieces = table.piles.get(bag.name, ())
    if not pieces:
        return None
    at = table.chooser.draw(table, bag, pieces, purpose)
    table.piles[bag.name] = pieces[:at] + pieces[at + 1 :] if at else pieces[1:]
    # Admin's draws matter only to a later round, and typed ones are no secret.
    table.record("draws", table.step != "admin" and not table.chooser.typed)
    return pieces[at]


def put_back(table: Table, bag: Pile, piece: Person, n: Num = 1) -> None:
    if not table.symbolic:
        bare = Person(piece.kind, piece.colour)
        table.piles[bag.name] = (*table.piles.get(bag.name, ()), *[bare] * known(n))


def pool_from(
    page: Expansion,
    id: str,
    rows: Mapping[str, Sequence[int]],
    source: Source | str = "Setup",
    assumes: Rule | None = None,
) -> Rule:
    """An expansion's own table for some of the pieces, and how we read it."""
    rule = page.rule(id, source, f"{page.title} fills the bag by its own table.")
    cell = pool_table(page, id, source, rows)

    def pieces(x: Scene) -> int:
        x.rules.cite(assumes or rule)
        return cell(x)

    page.sets(POOL, pieces, rule, when=lambda x: x[PIECE] in rows)
    return rule
