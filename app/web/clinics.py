"""One clinic as the page draws it: its spaces, zones, streets and people."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from clinic_solver.model.declarations.kinds import Counter, Site
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import SIDES, Place, Space, street
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.survey import footprint
from clinic_solver.scenarios.reading.keys import all_goals

from ..model.base.components import TOP_FLOOR
from ..pictures import art
from ..pictures.frames import Frame

Data = dict[str, Any]
Crowds = Mapping[Place, Mapping[Person, int]]


def token(rules: Rules, person: Person) -> Data:
    return {**asdict(art.token(rules, person)), "name": str(person), "service": person.service}


def _crowd(frame: Frame, place: Place, arrived: Crowds) -> list[Data]:
    return [
        {**token(frame.rules, person), "count": n, "moved": crowds is arrived}
        for crowds in (frame.position.people, arrived)
        for person, n in sorted(crowds.get(place, {}).items(), key=str)
        if n > 0
    ]


def _space(frame: Frame, space: Space, arrived: Crowds, card: frozenset[Space]) -> Data:
    kind, room = frame.survey.kinds.get(space), frame.survey.rooms.get(space)
    tile = frame.position.clinic.tiles.get(space)
    return {
        "name": str(space),
        **space._asdict(),
        "kind": kind and kind.name,  # also where a large tile covers it
        "tile": tile and tile.kind,
        "label": kind and art.label(kind, room),
        "fittings": tile.fittings if tile else (),
        "service": room and room.service,
        "people": _crowd(frame, space, arrived),
        "streets": {} if space.floor else {side: str(street(space, side)) for side in SIDES},
        "card": space in card,
    }


def _components(rules: Rules) -> list[Data]:
    ground = list(rules.game.board.spaces(0))
    return [
        {
            "name": kind.name,
            "fitting": kind.site is Site.FITTING,
            "special": kind.colour == "special",
            "parks": kind.cars is not None,
            "covers": {
                str(corner): [*map(str, footprint(kind, corner))] for corner in ground if kind.size > 1
            },
            **asdict(art.look(kind)),
        }
        for kind in rules.tiles.values()
        if kind.site is not Site.STREET and kind.service in (None, *rules.services)
    ]


def progress(table: Table) -> Data:
    """Whether the card and the goal are met, and the counts that last, such as the morgue's bodies."""
    game, counts = table.game, table.position().counters
    aims = {"card_met": game.card and "the card", "goal_met": game.goal and all_goals()[game.goal][0].title}
    lasting = (counter.name for counter in table.rules.all(Counter) if not counter.each_round)
    return {
        "aims": {title: Quantities(table).name(name) is True for name, title in aims.items() if title},
        "counters": {name: counts[name] for name in lasting if name in counts},
    }


def clinic(frame: Frame, arrived: Crowds | None = None) -> Data:
    """In a Move, the frame holds those who have not moved, and `arrived` the others."""
    rules, board, card, arrived = frame.rules, frame.rules.game.board, frame.card, arrived or {}
    top = max(rules.ask(TOP_FLOOR), *(min(space.floor, 9) for space in (*frame.spaces, Space(0, 0))))
    return {
        "columns": board.columns,
        "floors": top + 1,
        "spaces": [
            _space(frame, space, arrived, card)
            for floor in range(top + 1)
            for space in sorted(board.spaces(floor), key=lambda space: space.row)
        ],
        "zones": [{"name": zone, "people": _crowd(frame, zone, arrived)} for zone in rules.zones],
        "entrances": [str(road) for road in sorted(frame.position.clinic.entrances)],
        "parked": [str(spot) for car in frame.position.cars for spot in car.spots],
        "components": _components(rules),
    }
