"""A scenario as the page's editor needs it: what is on the board, and what could be put there."""

from __future__ import annotations

from dataclasses import asdict, replace

from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.measures import MEASURES
from clinic_solver.model.referee.seats import Seats
from clinic_solver.model.state.board import Board, Space
from clinic_solver.model.state.card import Card
from clinic_solver.model.state.pieces import COLOURS, Person
from clinic_solver.scenarios.reading.card import card_data
from clinic_solver.scenarios.reading.game import read_settings
from clinic_solver.scenarios.reading.keys import keys_of
from clinic_solver.scenarios.reading.layout import read_layout_keys

from ..model.base.admin import ROUNDS
from ..model.base.components import display
from ..model.base.notepad import rows
from ..model.errors import Illegal
from ..pictures import art
from ..pictures.frames import still
from ..scenarios.scenario import Scenario
from ..scenarios.writing import position_data
from .clinics import Data, clinic
from .edits import seat_of
from .wording import in_words

_OF_LAYOUTS = {"card_met", "layout_score", "build_actions", *MEASURES}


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


def _card(card: Card, board: Board) -> Data:
    """`floors` says which floors each column fills: with an overhang, that is not all below its height."""
    floors: dict[str, list[int]] = {}
    for space in sorted(card.spaces):
        floors.setdefault(str(Space(space.column, space.row)), []).append(space.floor)
    heights = {name: filled[-1] + 1 for name, filled in floors.items()}
    return {
        "heights": heights,
        "floors": floors,
        "met": card.met,
        "missed": card.missed,
        "written": card_data(card, board),
    }


def _dealt(scenario: Scenario) -> list[Data]:
    if "dealt cards" not in scenario.nodes:
        return []
    cards = read_layout_keys(replace(scenario, seats={})).cards
    return [{"name": name, **_card(card, scenario.game.board)} for name, card in cards.items()]


def about_layout(scenario: Scenario) -> bool:
    asked = (*scenario.require, *(objective.expression for objective in scenario.objectives))
    names = {name for expression in asked for name in expression.names}
    return bool(names & _OF_LAYOUTS or set(scenario.nodes) & set(keys_of("layout")))


def _question(scenario: Scenario) -> Data:
    nodes = scenario.nodes
    return {
        **{
            name: [item.text() for item in nodes[name].items()] if name in nodes else []
            for name in ("maximize", "minimize", "require")
        },
        "required": [in_words(str(condition)) for condition in scenario.require],
        "until": scenario.until,
        "about_layout": about_layout(scenario),
        "claim": "claim" in nodes,
        "play": len(scenario.play),
        "stepped": scenario.stepped,
    }


def view(scenario: Scenario, seat: str = "") -> Data:
    """The position that the play starts from. Of a whole table, one seat's."""
    seat = seat_of(scenario, seat)
    rules = Seats(scenario.opening()).at(seat).rules if seat else scenario.rules()
    position = scenario.seats[seat].position if seat else scenario.position
    game, frame, data = rules.game, still(rules, position), position_data(rules, position)
    notepad = data.get("notepad", {})
    assert isinstance(notepad, dict)
    return {
        "title": scenario.title,
        "seats": list(scenario.seats),
        "seat": seat,
        **{
            name: data.get(name, 0)
            for name in ("players", "board", "round", "step", "money", "popularity", "time")
        },
        **{name: data.get(name, []) for name in ("expansions", "cars", "university")},
        **{name: data.get(name, {}) for name in ("clinic", "people")},
        "notepad": {service: notepad.get(service, []) for service in rows(rules)},
        "specials": display(rules),
        "rules": read_settings(scenario.nodes["rules"]) if "rules" in scenario.nodes else {},
        "rounds": rules.ask(ROUNDS),
        **clinic(replace(frame, position=replace(frame.position, people=position.people))),
        "rim": [str(road) for road in game.board.rim()],
        "pieces": _people(rules),
        "services": list(rules.services),
        "faults": [_fault(fault) for fault in frame.faults],
        "card": _card(game.card, game.board) if game.card else None,
        "dealt": _dealt(scenario),
        "question": _question(scenario),
    }
