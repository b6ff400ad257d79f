"""Each legal sentence as clicks: the piece to take up, the spaces to light, and what it costs.

The referee lists the sentences and works out the costs. This only says where they are on the screen.
"""

from __future__ import annotations

import re
from dataclasses import asdict, replace

from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.reader import OpenChoice
from clinic_solver.model.referee.record import Said
from clinic_solver.model.referee.state import State
from clinic_solver.model.referee.table import Table
from clinic_solver.model.text.sentences import sentence

from ..model.base.actions import ACTION, NEXT, allowed, deed_for
from ..model.base.admit import ADMIT, SHIFTS
from ..model.base.hire import HIRE, UNIVERSITY
from ..model.base.move import Moves
from ..model.base.notepad import row, rows
from ..model.base.parking import PARK, REMOVE
from ..model.errors import Illegal
from ..pictures import art
from .boards import slot
from .clinics import Data, token

ACCOUNTS = ("money", "popularity", "time")
_CARS = {PARK: "park the car elsewhere", REMOVE: "choose the car that leaves"}
_WAYS = {form: way for way, form in SHIFTS.items()}


def open_move(state: State) -> OpenChoice | None:
    """The Move that the player is in the middle of."""
    choices = state.run.readers[state.seat].choices if state.seat is not None else ()
    return next((asked for asked in choices if isinstance(asked.choice.options, Moves)), None)


def _change(before: Table, after: Table) -> dict[str, int]:
    return {name: known(after.accounts[name]) - known(before.accounts[name]) for name in ACCOUNTS}


def _shifted_to(table: Table, shift: Decision) -> str:
    """Rows of different lengths line up on the right."""
    way, service, order = _WAYS[shift.form], str(shift.word), rows(table.rules)
    other = order[order.index(service) + (way == "down") - (way == "up")]
    longer = len(row(table, other)) - len(row(table, service))
    return slot(other, (shift.number or 0) + (way == "right") - (way == "left") + longer)


def _at_the_head(table: Table, admit: Decision) -> str | None:
    for service in rows(table.rules):
        for number, piece in [pair for pair in enumerate(row(table, service), 1) if pair[1]][-1:]:
            if piece and admit.who in (piece, piece._replace(service=service)):
                return slot(service, number)
    return None


def _clicks(table: Table, decision: Decision) -> Data:
    """A sentence with a `piece` takes two clicks: the piece or its `source`, and then a target."""
    form, place = decision.form, decision.place
    if form in _CARS:
        return {"piece": _CARS[form], "targets": [str(spot) for spot in decision.spots], "group": "cars"}
    if form in _WAYS:
        source = slot(str(decision.word), decision.number or 0)
        return {"source": source, "targets": [_shifted_to(table, decision)], "group": None}
    if form is ADMIT:
        return {"source": _at_the_head(table, decision)}
    if form is HIRE and decision.number:
        return {"source": slot(UNIVERSITY.name, decision.number), "label": str(decision.who)}
    if place and decision.who and decision.origin:
        piece = f"{decision.who}, {decision.origin}"
        return {"piece": piece, "source": piece, "targets": [str(place)], "label": piece}
    if place and form.step != "business" and sentence(decision).endswith(str(place)):
        piece = re.sub(r" (at|to|in|on|for)$", "", sentence(replace(decision, place=None)).strip())
        return {"piece": piece, "targets": [str(place)]}
    return {}


def _cost(state: State, said: Said) -> Data:
    decision, table = said.decision, state.run.seats.tables[said.seat]
    if (asked := open_move(state)) and isinstance(moves := asked.choice.options, Moves) and decision in moves:
        return {"cost": {"time": moves.trip(decision).time}}
    if decision.form.step == "actions" and not decision.form.follows:
        try:
            action = deed_for(table.rules, decision).action
        except Illegal:  # it answers an event, and is no deed
            return {}
        trial = allowed(table, decision)
        return {"action": action, "cost": {"money": _change(table, trial)["money"]} if trial else {}}
    if decision.form.step == "business":
        after = state.after(said)
        if (after.run.stage, after.seat) == (state.run.stage, state.seat):
            return {"cost": _change(table, after.run.seats.tables[said.seat])}
    return {}


def _option(state: State, said: Said) -> Data:
    decision, table = said.decision, state.run.seats.tables[state.seat or state.run.seats.last]
    words, rules = sentence(decision), table.rules
    verb, _, rest = words.partition(" ")
    found: Data = {
        "say": str(said),
        "words": words,
        "token": decision.who and token(rules, decision.who),
        "look": decision.thing and asdict(art.look(rules.tiles[decision.thing])),
    }
    if decision.form.chance:
        return {**found, "sort": "draw", "label": rest, "odds": state.odds[said]}
    if decision.form in (NEXT, ACTION):
        return {**found, "sort": verb, "action": decision.word}
    return {**found, "sort": "deed", "group": verb, **_clicks(table, decision), **_cost(state, said)}


def options(state: State) -> list[Data]:
    return [_option(state, said) for said in state.options]
