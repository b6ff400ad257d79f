"""The rules of a table of several players: who goes when, what they share, and who wins."""

from __future__ import annotations

from collections.abc import Mapping

from clinic_solver.model.declarations.procedures import BOARD_MOMENTS, Hire, Moment
from clinic_solver.model.declarations.sharing import Own, Seen, Victory
from clinic_solver.model.declarations.sources import ASSUMED, book, reported
from clinic_solver.model.expressions.terms import Num, known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.survey import Survey

from .actions import NAMES, PASS
from .construction import held
from .hire import ORDERLIES_GONE
from .page import BASE
from .scoring import scored
from .setup import starting_tiles

TOGETHER = BASE.rule(
    "table.reveal",
    reported("HIEW", "DIAG"),
    "All choose each action in secret and reveal together; those who chose the same go in turn order.",
)
ACTION_ORDER = BASE.rule("table.action-order", ASSUMED, "Builds are done first, then Hires, then Admits.")
ONE_SOLD = BASE.rule(
    "table.one-sold",
    reported("GG", "HOL"),
    "One hub of each service, and one special module of each type, is sold to the whole table in a round.",
)
TURN_ORDER = BASE.rule(
    "table.turn-order", book("X1", "Obstetrics"), "The least popular player is first in turn order."
)
REORDERING = BASE.rule(
    "table.reordering", ASSUMED, "Turn order is set at the end of Admin, and a tie keeps its order."
)
WINNER = BASE.rule(
    "table.winner",
    book("XP", "Inside the Clinic: End of the Game"),
    "The best final score wins; in a tie, whoever reached it first.",
)
TIE = BASE.rule(
    "table.tie",
    ASSUMED,
    "Final scores are counted in reverse turn order, so of equal scores the later player's is reached first.",
)

SHARED_MOMENTS = (Moment.BEFORE_NEW_GAME, Moment.NEW_GAME, Moment.AFTER_ACTION, *BOARD_MOMENTS)


def acting_order(tables: Mapping[str, Table]) -> list[str]:
    """The seats, given in turn order, as they carry out the actions that they have revealed."""
    chosen = {seat: table.action.name for seat, table in tables.items() if table.action}
    rules = next(iter(tables.values())).rules
    if len(tables) > 1:
        rules.cite(TOGETHER)
    if len(set(chosen.values()) - {PASS}) > 1:
        rules.cite(ACTION_ORDER)
    return sorted(chosen, key=lambda seat: (*NAMES, PASS).index(chosen[seat]))


def by_popularity(tables: Mapping[str, Table]) -> tuple[str, ...]:
    """The least popular first. Equals stay in the order given."""
    return tuple(sorted(tables, key=lambda seat: known(tables[seat].accounts["popularity"])))


def winner(tables: Mapping[str, Table]) -> str:
    """Of the seats, given in turn order, once the game is over."""

    def standing(table: Table) -> tuple[int, ...]:
        tracks = (victory.read(table) for victory in table.rules.all(Victory))
        return (*map(known, tracks), known(scored(table).accounts["score"]))

    standings = {seat: standing(table) for seat, table in tables.items()}
    best = [seat for seat in tables if standings[seat] == max(standings.values())]
    rules = tables[best[0]].rules
    for rule in (WINNER, *(victory.rule for victory in rules.all(Victory)), *[TIE] * (len(best) > 1)):
        rules.cite(rule)
    return best[-1]


def _bought(survey: Survey) -> dict[str, int]:
    """Tiles from the shared stock. A stock already leaves out those that each player starts with."""
    rules = survey.rules
    free, own = starting_tiles(rules), {name for found in rules.all(Own) for name in found.names}
    counts = {name: held(survey, name) - free.count(name) for name in rules.tiles if name not in own}
    return {f"tiles {name}": n for name, n in counts.items() if n > 0}


def _taken(table: Table) -> dict[str, Num]:
    hired = {
        f"hired {offer.kind}": table[offer.counter] if offer.counter else table.count(offer.kind)
        for offer in table.rules.all(Hire)
    }
    hired["hired orderly"] += table[ORDERLIES_GONE]
    return hired | table.survey.remember("bought", lambda: _bought(table.survey))


BASE.declare(Seen(_taken))
