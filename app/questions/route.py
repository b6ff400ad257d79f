"""The quickest way from one place to another."""

from __future__ import annotations

from dataclasses import dataclass

from clinic_solver.model.declarations.procedures import Escort, Shortcut
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS
from clinic_solver.model.text.names import Names

from ..answers import Path, Source, answer, blaming, fields_of, load, refused, whose
from ..model.base.movement import Node, Route, cite_route, find_route
from ..model.base.seating import most
from ..model.errors import Illegal, ScenarioError
from ..results import LedgerLine, Result


@dataclass(frozen=True)
class RouteLeg:
    start: str
    end: str
    how: str  # "to entrance", "entrance", "helipad", "step", "conveyor" or "shortcut"
    time: int


@dataclass(frozen=True, kw_only=True)
class RouteResult(Result):
    legs: tuple[RouteLeg, ...] = ()


def _node(names: Names, text: str) -> Node:
    """A place, or the street of an entrance."""
    try:
        return names.place(text)
    except ScenarioError as not_a_place:
        try:
            return names.street(text)
        except ScenarioError:
            raise not_a_place from None


def _bearer(names: Names, table: Table, person: Person, start: Node) -> str:
    """The kind of piece that carries this person, if any may."""
    team, _ = names.people("stretcher")
    escort = next(escort for escort in table.rules.all(Escort) if escort.kind == team.kind)
    under_way = person.kind == "patient" and (start == OUTSIDE or _is_gate(table, start))
    origin = start if isinstance(start, Space | str) and not under_way else PRE_ADMISSIONS
    allowed = escort.start(table.scene(person, origin))
    table.require(allowed, escort.rule, f"no {team} carries the {person} from {start}", start)
    return team.kind


def _is_gate(table: Table, node: Node) -> bool:
    if isinstance(node, Space):
        return node in table.survey.kinds and table.survey.kinds[node].gate
    return node in table.clinic.entrances


def _shortcut(table: Table, person: Person, start: Node, end: Node) -> Shortcut | None:
    """The flat-rate move that this person must use to end there, if there is one."""
    modules = table.survey.modules
    to = modules[end].family if isinstance(end, Space) and end in modules else end
    ways = (way for way in table.rules.all(Shortcut) if way.to == to and start != end)
    return next((way for way in ways if way.serves(table.scene(person))), None)


def _find(
    table: Table, person: Person, start: Node, end: Node, bearer: str | None
) -> tuple[Route, tuple[RouteLeg, ...]] | None:
    kind = table.rules.people[person.kind]
    table.require(kind.walks, kind.rule, f"a {person} does not move alone")
    if way := _shortcut(table, person, start, end):
        if not (isinstance(start, Space | str) and way.start(x := table.scene(person, start))):
            table.rules.cite(way.rule)
            return None
        flat = Route((), ((way.rule, way.time(x) + way.group(x)),))
        return flat, (RouteLeg(str(start), str(end), "shortcut", flat.time),)
    if found := find_route(table.survey, person.kind, [start, end], bearer):
        cite_route(table.survey, found)
        return found, tuple(RouteLeg(str(leg.start), str(leg.end), leg.how, leg.time) for leg in found.legs)
    return None


def _passing_only(table: Table, person: Person, end: Node) -> list[str]:
    if not isinstance(end, Space):
        return []
    served = person.kind == "patient" and not person.service and end in table.survey.rooms
    piece = person._replace(service=table.survey.rooms[end].service or "psychiatry") if served else person
    return [] if most(table.survey, end, piece, entering=True) else [f"No {person} can end a move at {end}."]


def route(
    scenario: Source, who: str, start: str, end: str, *, stretcher: bool = False, rules: Path | None = None
) -> RouteResult:
    """`who` need not be in the position. The clinic is taken as it stands, before any `play`."""
    scenario = load(scenario, rules)
    book = scenario.rules()
    names = Names(book)
    with blaming(scenario):
        person, _ = names.people(who)
        origin, goal = _node(names, start), _node(names, end)
        try:
            table = take_up(book, scenario.position)
            bearer = _bearer(names, table, person, origin) if stretcher else None
            found = _find(table, person, origin, goal, bearer)
        except Illegal as fault:
            return RouteResult(**fields_of(refused(scenario, book, fault)))
    if found is None:
        reason = f"the {person} has no way from {origin} to {goal}"
        return RouteResult(**fields_of(answer("impossible", scenario, book, reasons=(reason,))))
    way, legs = found
    text = f"{person} from {origin} to {goal}"
    ledger = tuple(
        LedgerLine(table.round, "move", "time", time, text, rule.id, *whose(rule, table.rules))
        for rule, time in way.parts
        if book.cite(rule) and time
    )
    notes = _passing_only(table, person, goal)
    result = answer("optimal", scenario, book, notes, values={"time": way.time}, ledger=ledger)
    return RouteResult(**fields_of(result), legs=legs)
