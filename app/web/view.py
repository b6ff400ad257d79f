"""A scenario as the page's editor needs it: what is on the board, and what could be put there."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.measures import MEASURES
from clinic_solver.model.state.board import SIDES, Place, Space, street
from clinic_solver.model.state.pieces import COLOURS, Person
from clinic_solver.scenarios.reading.game import read_settings
from clinic_solver.scenarios.reading.keys import keys_of

from ..model.base.admin import ROUNDS
from ..model.base.components import TOP_FLOOR, display
from ..model.base.notepad import rows
from ..model.errors import Illegal
from ..pictures import art
from ..pictures.frames import Frame, still
from ..scenarios.scenario import Scenario
from ..scenarios.writing import position_data

Data = dict[str, Any]
_OF_LAYOUTS = {"card_met", "layout_score", "build_actions", *MEASURES}


def _crowd(frame: Frame, scenario: Scenario, place: Place) -> list[Data]:
    crowd = scenario.position.people.get(place, {})
    return [
        {**asdict(art.token(frame.rules, person)), "name": str(person), "count": n}
        for person, n in sorted(crowd.items(), key=str)
    ]


def _space(frame: Frame, scenario: Scenario, space: Space) -> Data:
    kind, room = frame.survey.kinds.get(space), frame.survey.rooms.get(space)
    tile = scenario.position.clinic.tiles.get(space)
    return {
        "name": str(space),
        **space._asdict(),
        "kind": kind and kind.name,  # also where a large tile covers it
        "tile": tile and tile.kind,
        "label": kind and art.label(kind, room),
        "fittings": tile.fittings if tile else (),
        "service": room and room.service,
        "people": _crowd(frame, scenario, space),
        "streets": {} if space.floor else {side: str(street(space, side)) for side in SIDES},
        "card": space in frame.card,
    }


def _components(rules: Rules) -> list[Data]:
    return [
        {
            "name": kind.name,
            "fitting": kind.site is Site.FITTING,
            "special": kind.colour == "special",
            "parks": kind.cars is not None,
            **asdict(art.look(kind)),
        }
        for kind in rules.tiles.values()
        if kind.site is not Site.STREET and kind.service in (None, *rules.services)
    ]


def _people(rules: Rules) -> list[Data]:
    return [
        {**asdict(art.token(rules, Person(kind.name, colour))), "kind": kind.name, "role": kind.role}
        for kind in rules.people.values()
        for colour in (range(len(COLOURS)) if kind.coloured else [None])
    ]


def _fault(fault: Illegal) -> Data:
    rule = fault.rule
    return {
        "place": fault.place,
        "reason": fault.reason,
        "rule": rule.id,
        "text": rule.text,
        "standing": rule.standing,
    }


def _card(scenario: Scenario) -> Data | None:
    if not (card := scenario.game.card):
        return None
    heights = {str(space.on(0)): space.floor + 1 for space in sorted(card.spaces)}
    return {"heights": heights, "met": card.met, "missed": card.missed}


def _question(scenario: Scenario) -> Data:
    nodes = scenario.nodes
    names = {
        name for e in (*scenario.require, *(o.expression for o in scenario.objectives)) for name in e.names
    }
    return {
        **{
            name: [item.text() for item in nodes[name].items()] if name in nodes else []
            for name in ("maximize", "minimize", "require")
        },
        "until": scenario.until,
        "about_layout": bool(names & _OF_LAYOUTS or set(nodes) & set(keys_of("layout"))),
        "claim": "claim" in nodes,
        "play": len(scenario.play),
    }


def view(scenario: Scenario) -> Data:
    rules, game, position = scenario.rules(), scenario.game, scenario.position
    frame, data = still(rules, position), position_data(rules, position)
    notepad: Any = data.get("notepad", {})
    top = max(rules.ask(TOP_FLOOR), *(min(space.floor, 9) for space in (*frame.spaces, Space(0, 0))))
    return {
        "title": scenario.title,
        **{
            name: data.get(name, 0)
            for name in ("players", "board", "round", "step", "money", "popularity", "time")
        },
        **{name: data.get(name, []) for name in ("expansions", "entrances", "cars", "university")},
        **{name: data.get(name, {}) for name in ("clinic", "people")},
        "notepad": {service: notepad.get(service, []) for service in rows(rules)},
        "specials": display(rules),
        "rules": read_settings(scenario.nodes["rules"]) if "rules" in scenario.nodes else {},
        "columns": game.board.columns,
        "floors": top + 1,
        "rounds": rules.ask(ROUNDS),
        "spaces": [
            _space(frame, scenario, s)
            for floor in range(top + 1)
            for s in sorted(game.board.spaces(floor), key=lambda s: s.row)
        ],
        "zones": [{"name": zone, "people": _crowd(frame, scenario, zone)} for zone in rules.zones],
        "rim": [str(road) for road in game.board.rim()],
        "parked": [str(spot) for car in frame.position.cars for spot in car.spots],
        "components": _components(rules),
        "pieces": _people(rules),
        "services": list(rules.services),
        "faults": [_fault(fault) for fault in frame.faults],
        "card": _card(scenario),
        "question": _question(scenario),
    }
