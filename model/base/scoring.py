"""The final score: popularity, plus what the clinic and its people are worth."""

from __future__ import annotations

from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Refinement, Rule, reported
from clinic_solver.model.declarations.tariffs import Tariff
from clinic_solver.model.expressions.terms import Num, either, high, maximum, total
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.words import counted

from .business import by_colour
from .page import BASE
from .people import SCORING
from .treatments import offered

POPULARITY = BASE.rule("score.popularity", reported("HIEW"), "The final score starts from popularity.")
ROOM_SCORE = BASE.number(
    "score.treatment-room", 2, SCORING, "For each working treatment room, plus its floor."
)
BUILDING_SCORE = BASE.number(
    "score.building", 8, SCORING, "For each building after the first that treats patients."
)
TIME_PER_POINT = BASE.number("time-per-popularity", 3, SCORING, "Time that costs 1 at the end.", least=1)
TIME_TRACK = BASE.declare(
    Refinement(
        "time-track",
        "The marks of an uneven time track, as a list. Each one reached costs 1, and the last gap repeats.",
        SCORING,
        replaces=TIME_PER_POINT,
    )
)
BUILDING_NEEDS = BASE.reading(
    "building-needs",
    None,
    "any-care treatment-room",
    "What a building needs to score: any module that can treat, or a working treatment room.",
    SCORING.cite,
    varied=False,
)
ROOM = "treatment room"
SCORES = BASE.declare(
    Tariff(
        "score",
        "Final score for each {}. A module counts only if it works.",
        SCORING,
        lambda kind: ROOM_SCORE if kind.name == ROOM else None,
        lambda kind: kind.colour == "treatment",
    )
)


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


def _component_scores(survey: Survey) -> list[tuple[Num, Rule, str]]:
    """A module that needs others near it scores only if it works."""
    rules, lines = survey.rules, []
    for kind, space in survey.components():
        if (rate := SCORES.rate(rules, kind)) and (not kind.module or survey.rooms[space].works):
            text = f"{'working ' * bool(kind.needs.hub)}{kind.name} at {space}"
            lines.append((space, text, rate.on(rules, space.floor), rate.rule))
    return [(worth, rule, text) for _, text, worth, rule in sorted(lines, key=lambda line: line[:2])]


def earns_building(rules: Rules, kind: TileKind) -> bool:
    """Whether such a module, once it can treat, makes its building score."""
    return kind.name == ROOM or rules.reading(BUILDING_NEEDS) == BUILDING_NEEDS.default


def scoring_buildings(survey: Survey) -> list[frozenset[Space]]:
    def scores(building: frozenset[Space]) -> bool:
        kinds = {survey.modules[space] for space in building if offered(survey, space)}
        return any(kind.name == ROOM for kind in kinds) or any(earns_building(survey.rules, k) for k in kinds)

    return list(filter(scores, survey.buildings))


@BASE.on(Moment.SCORE, ROOM_SCORE)
def _score_clinic(table: Table) -> None:
    survey = table.survey
    for line in survey.remember("scores", lambda: _component_scores(survey)):
        score_layout(table, *line)
    if len(survey.buildings) > 1 and (buildings := len(scoring_buildings(survey))) > 1:
        worth = table.rules.number(BUILDING_SCORE) * (buildings - 1)
        score_layout(table, worth, BUILDING_SCORE, f"{buildings} buildings that treat patients")


def _marks(rules: Rules) -> tuple[int, ...]:
    """The time track, from its start at 0. An even one has a single mark, whose gap repeats."""
    if isinstance(marks := rules.game.settings.get(TIME_TRACK.id), tuple):
        rules.cite(TIME_TRACK)
        return (0, *marks)
    return (0, rules.number(TIME_PER_POINT))


def time_penalty(rules: Rules, time: Num) -> Num:
    """The final score that so much time costs: 1 for each mark reached."""
    *marks, last = _marks(rules)
    beyond = (maximum(time - marks[-1], 0) if marks[-1] else time) // (last - marks[-1])
    return total(either(time >= mark, 1) for mark in marks[1:]) + beyond


def time_per_point(rules: Rules) -> float:
    """The average gap between the marks of the time track."""
    marks = _marks(rules)
    return marks[-1] / (len(marks) - 1)


@BASE.on(Moment.SCORE, TIME_PER_POINT)
def _score_time(table: Table) -> None:
    if high(time := table.accounts["time"]) > 0:
        rule = TIME_TRACK if TIME_TRACK.id in table.game.settings else TIME_PER_POINT
        table.post("score", -time_penalty(table.rules, time), rule, "time spent")


def scored(table: Table) -> Table:
    """A copy of the table with the final score worked out, as if the game ended now."""
    final = table.copy(table.chooser)
    final.step, final.ledger, final.accounts["score"] = "end", [], 0
    final.fire(Moment.SCORE)
    return final
