"""The final score: popularity, plus what the clinic and its people are worth."""

from __future__ import annotations

from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.declarations.sources import Rule, reported
from clinic_solver.model.expressions.terms import Num, high
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.text.words import counted

from .business import by_colour
from .page import BASE
from .people import SCORING
from .treatments import treating_buildings

POPULARITY = BASE.rule("score.popularity", reported("HIEW"), "The final score starts from popularity.")
ROOM_SCORE = BASE.number(
    "score.treatment-room", 2, SCORING, "For each working treatment room, plus its floor."
)
BUILDING_SCORE = BASE.number(
    "score.building", 8, SCORING, "For each building after the first that treats patients."
)
TIME_PER_POINT = BASE.number("time-per-popularity", 3, SCORING, "Time that costs 1 at the end.", least=1)


def score_layout(table: Table, amount: Num, rule: Rule, text: str) -> None:
    table.post("score", amount, rule, text)
    table.record("layout score", amount)


@BASE.on(Moment.SCORE, POPULARITY)
def _score_people(table: Table) -> None:
    table.post("score", table.accounts["popularity"], POPULARITY, "popularity")
    groups: dict[Person, Num] = {}
    for _, person, n in table.everyone():
        piece = Person(person.kind, person.colour)
        groups[piece] = groups.get(piece, 0) + n
    for person in sorted(groups, key=str):
        kind = table.rules.people[person.kind]
        if worth := by_colour(kind.score, person):
            each = table.rules.number(worth) * (-1 if kind.role == "patient" else 1)
            text = "" if table.symbolic else counted(groups[person], str(person))
            table.post("score", groups[person] * each, worth, text)


@BASE.on(Moment.SCORE, ROOM_SCORE)
def _score_clinic(table: Table) -> None:
    for room in table.survey.working("treatment room"):
        worth = table.rules.number(ROOM_SCORE) + room.space.floor
        score_layout(table, worth, ROOM_SCORE, f"working treatment room at {room.space}")
    if (buildings := len(treating_buildings(table.survey))) > 1:
        worth = table.rules.number(BUILDING_SCORE) * (buildings - 1)
        score_layout(table, worth, BUILDING_SCORE, f"{buildings} buildings that treat patients")


@BASE.on(Moment.SCORE, TIME_PER_POINT)
def _score_time(table: Table) -> None:
    if high(time := table.accounts["time"]) > 0:
        table.post("score", -(time // table.rules.number(TIME_PER_POINT)), TIME_PER_POINT, "time spent")


def scored(table: Table) -> Table:
    """A copy of the table with the final score worked out, as if the game ended now."""
    final = table.copy(table.chooser)
    final.step, final.ledger, final.accounts["score"] = "end", [], 0
    final.fire(Moment.SCORE)
    return final
