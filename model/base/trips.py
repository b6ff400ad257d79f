"""The moves on offer: who could go where, in which way, and how long it would take."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from clinic_solver.model.declarations.kinds import Bar
from clinic_solver.model.declarations.procedures import Escort, Shortcut
from clinic_solver.model.declarations.sources import ASSUMED, book
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision, Declined, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.words import counted

from ..errors import Illegal
from .movement import OPEN_GROUND, Node, Parts, Route, find_route
from .page import BASE
from .seating import most, unwelcome

ONCE = BASE.rule("move.once", ASSUMED, "Each person moves once in a round.")
NO_WAY_OUT = BASE.rule("move.no-leaving", book("X1", "Amenities"), "Nobody who has come in goes out again.")
_REORDERED = ("move {who} to {place} from {origin} [via {via}]", "move {who} in|at {origin} to {place}")
MOVE = BASE.declare(
    Form(
        "move {who} [from {origin}] to|into {place} [via {via}] [without {without}]",
        ONCE,
        "move",
        also=_REORDERED,
    )
)


@dataclass(slots=True, unsafe_hash=True)
class Trip:
    decision: Decision
    parts: Parts
    route: Route | None = None  # None for a shortcut
    escort: Escort | None = None

    @property
    def time(self) -> int:
        return sum(time for _, time in self.parts)

    @property
    def end(self) -> Place:
        assert isinstance(self.decision.place, Space | str)
        return self.decision.place

    def riders(self) -> list[tuple[Person, Place]]:
        """Each piece that the trip takes from where it was."""
        assert self.decision.origin is not None
        others = [(other, self.decision.source or OUTSIDE) for other in self.decision.others]
        return [(self.decision.person, self.decision.origin), *others]


def _without(survey: Survey, declined: Sequence[Declined]) -> Survey:
    """The clinic as a traveller finds it who goes without these fittings."""
    clinic = survey.clinic
    for name, where in declined:
        kind = survey.rules.tiles[name]
        if kind.optional is None:
            raise Illegal(kind.rule, f"no rule lets a traveller go without the {name}", where)
        spaces = [space for space in survey.fitted(name) if where in (None, space)]
        if not spaces:
            raise Illegal(kind.optional, f"{where or 'the clinic'} has no {name}", where)
        survey.rules.cite(kind.optional)
        for space in spaces:
            clinic = clinic.with_tile(space, survey.clinic.tiles[space].minus(name))
    return survey.rules.survey(clinic)


def routed(survey: Survey, decision: Decision, escort: Escort | None = None) -> Trip | None:
    """The trip for a decision that goes through the movement graph."""
    assert decision.origin is not None and decision.place is not None
    fetch = [decision.source] if decision.source and decision.source not in decision.via else []
    stops: list[Node] = [decision.origin, *fetch, *decision.via, decision.place]
    bearer = escort.kind if escort and not escort.fetched else None
    survey = _without(survey, decision.without) if decision.without else survey
    route = find_route(survey, decision.person.kind, stops, bearer)
    return Trip(decision, route.parts, route, escort) if route else None


def _shortcuts(survey: Survey, person: Person) -> dict[str, Shortcut]:
    ways = survey.rules.all(Shortcut)
    return survey.remember(
        ("shortcuts", person), lambda: {way.to: way for way in ways if way.serves(survey.scene(person))}
    )


def _escorted(table: Table, person: Person, origin: Place, ends: Sequence[Space]) -> Iterator[Trip | None]:
    survey = table.survey
    for escort in table.rules.all(Escort) if ends else ():
        pieces = [(place, piece) for place, piece, _ in table.everyone(escort.kind)]
        if not (pieces and escort.start(survey.scene(person, origin))):
            continue
        for end, (place, piece) in product([e for e in ends if escort.to(survey.scene(person, e))], pieces):
            move = {"who": person, "origin": origin, "place": end, "others": (piece,)}
            if escort.fetched and place != end:
                yield routed(survey, escort.form(**move, source=place), escort)
            elif not escort.fetched and place == OUTSIDE:
                yield routed(survey, escort.form(**move), escort)


def trips_for(table: Table, person: Person, origin: Place, only: object = None) -> list[Trip]:
    """To every place or, much sooner, `only` to one."""
    survey = table.survey
    shortcuts = _shortcuts(survey, person)
    ends = [s for s in survey.modules if only in (None, s) and most(survey, s, person, entering=True)]
    trips: list[Trip | None] = []
    for to, way in shortcuts.items():
        places: list[Place] = (
            [to] if to in table.rules.zones else [s for s in ends if survey.modules[s].family == to]
        )
        if places and only in (None, *places) and way.start(x := table.scene(person, origin)):
            moves = [
                (way.form or MOVE)(who=person, origin=origin, place=end) for end in places if end != origin
            ]
            trips += [Trip(move, ((way.rule, way.time(x)),)) for move in moves]
    if table.rules.people[person.kind].walks:
        ends = [end for end in ends if survey.modules[end].family not in shortcuts]
        trips += [routed(survey, MOVE(who=person, origin=origin, place=end)) for end in ends if end != origin]
        trips += _escorted(table, person, origin, ends)
    return [trip for trip in trips if trip]


def no_way(survey: Survey, person: Person, stops: Sequence[Node], reason: str) -> Illegal:
    """Why no route leads through these stops."""
    kind = survey.rules.people[person.kind]
    if not kind.helipad and find_route(
        survey, "patient", [OUTSIDE if isinstance(stops[0], str) else stops[0], *stops[1:]]
    ):
        return Illegal(kind.helipad_ban or kind.rule, f"{reason}, and cannot use a helipad", stops[-1])
    blocked = (tile for space, tile in survey.kinds.items() if space in stops and not tile.crossable)
    return Illegal(next((tile.rule for tile in blocked), OPEN_GROUND), reason, stops[-1])


def refusal(table: Table, written: Decision) -> Illegal:
    """Why a move is not on offer."""
    survey, end = table.survey, written.place
    groups = [(place, person) for place in table.people for person in table.at(place)]
    found = [(p, who) for p, who in groups if who.answers_to(written.person) and written.origin in (None, p)]
    if not found:
        where = f"at {written.origin}" if written.origin else "in this clinic"
        return Illegal(ONCE, f"no {written.person} is {where} when Move begins", written.origin)
    origin, person = found[0]
    to = survey.kinds[end].family if isinstance(end, Space) and end in survey.kinds else str(end)
    escort = next((escort for escort in table.rules.all(Escort) if escort.form is written.form), None)
    for bar in table.rules.all(Bar):
        if bar.applies(table.scene(person, origin), to, escort.kind if escort else None):
            return Illegal(bar.rule, f"the {person} at {origin} {bar.reason}", end)
    ways = [
        way
        for way in table.rules.all(Shortcut)
        if way.form is written.form or (way.to == to and not way.form)
    ]
    if ways and (not isinstance(end, Space) or to in _shortcuts(survey, person)):
        return Illegal(ways[0].rule, f"the {person} at {origin} cannot go that way", end or origin)
    if not isinstance(end, Space):
        return Illegal(NO_WAY_OUT, f"no move ends at {end}", end)
    if not table.rules.people[person.kind].walks:
        return Illegal(table.rules.people[person.kind].rule, f"a {person} does not move alone", origin)
    if not most(survey, end, person, entering=True):
        return unwelcome(survey, end, person, entering=True)
    if find_route(survey, person.kind, [origin, end]) is None:
        return no_way(survey, person, [origin, end], f"the {person} has no way from {origin} to {end}")
    if escort:
        spare = known(table.count(escort.kind, place=None if escort.fetched else OUTSIDE))
        why = f"({counted(spare, escort.kind)} at hand)"
        return Illegal(escort.rule, f"the {person} cannot go from {origin} to {end} that way {why}", end)
    return Illegal(ONCE, f"the {person} is already at {end}", end)
