"""Checks a position for placement, stock, capacity and parking. Not for whether a game could reach it."""

from __future__ import annotations

from collections.abc import Iterator

from clinic_solver.model.base.construction import clinic_faults
from clinic_solver.model.base.parking import car_faults, park_unlisted
from clinic_solver.model.base.people import WHO_GOES_WHERE
from clinic_solver.model.base.seating import fits, overfull, unwelcome, uses
from clinic_solver.model.declarations.kinds import Limit, Service
from clinic_solver.model.declarations.procedures import Excuse, Moment
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.state.board import Space
from clinic_solver.model.text.words import counted

from .table import Table


def _zone_faults(table: Table, name: str) -> Iterator[Illegal]:
    zone, crowd = table.rules.zones[name], table.at(name)
    for person in crowd:
        kind = table.rules.people[person.kind]
        if not (person.kind in zone.holds if zone.holds else kind.role in zone.roles):
            yield Illegal(WHO_GOES_WHERE, f"no {person} can be in {name}", name)
    for service in dict.fromkeys(person.service for person in crowd) if zone.limit else ():
        assert zone.limit is not None
        there = sum(known(n) for person, n in crowd.items() if person.service == service)
        if there > 1 and there > (limit := table.rules.number(zone.limit)):
            yield Illegal(
                zone.limit, f"{name} holds {limit}{f' for {service}' if service else ''}, not {there}", name
            )


def _room_faults(table: Table, space: Space) -> Iterator[Illegal]:
    survey, crowd = table.survey, table.at(space)
    for person in crowd:
        if not any((sitting := use.sitting(person)) and sitting.fit for use in uses(survey, space)):
            yield unwelcome(survey, space, person)
    if space in survey.modules and not fits(survey, space, crowd, {}):
        yield overfull(survey, space, crowd, {})


def limit_faults(table: Table) -> Iterator[Illegal]:
    for limit in table.rules.all(Limit):
        if limit.pile:
            found = sum(
                1 for piece in table.piles.get(limit.pile, ()) if piece and piece.answers_to(limit.who)
            )
        else:
            crowds = table.people.values()
            found = sum(known(n) for crowd in crowds for who, n in crowd.items() if who.answers_to(limit.who))
        if found and found > (most := limit.most(table.scene())):
            where = f"'{limit.pile}' may list" if limit.pile else "a player can have"
            allowed = f"at most {counted(most, str(limit.who))}" if most else f"no {limit.who}"
            yield Illegal(limit.rule, f"{where} {allowed}, not {found}", limit.pile or "people")


def _people_faults(table: Table) -> Iterator[Illegal]:
    closed = {s.name: s for s in table.rules.all(Service) if s.name not in table.rules.services}
    for place in table.people:
        for person in table.at(place):
            if person.service in closed:
                players = counted(table.game.players, "player")
                yield Illegal(
                    closed[person.service].rule, f"{person.service} is not open with {players}", place
                )
        yield from _room_faults(table, place) if isinstance(place, Space) else _zone_faults(table, place)
    yield from limit_faults(table)


def position_faults(table: Table) -> Iterator[Illegal]:
    """Those that no play of this game could have brought about."""
    excused = {rule for excuse in table.rules.all(Excuse) if excuse.when(table) for rule in excuse.excuses}
    survey = table.survey
    parts = {
        "clinic": clinic_faults(survey),
        "people": _people_faults(table),
        "cars": car_faults(survey, table.cars),
    }
    for part, faults in parts.items():
        for fault in faults:
            if fault.rule not in excused:
                fault.about = part
                yield fault


def inspect(table: Table) -> None:
    """Raises the first fault; otherwise parks the cars that the position leaves out."""
    table.fire(Moment.LOAD)
    for fault in position_faults(table):
        table.rules.cite(fault.rule)
        raise fault
    if table.step != "setup":
        park_unlisted(table)
