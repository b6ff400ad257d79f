"""A game in progress as the page shows it: the clinics, the shared boards, the turn and the score pad."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from clinic_solver.model.declarations.kinds import Target
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.state import State
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place
from clinic_solver.model.state.pieces import Person

from ..answers import answer
from ..model.base.admin import ROUNDS
from ..model.base.admit import QUEUE_POINTS, points_spent
from ..model.base.components import display
from ..model.base.move import Moves
from ..model.base.scoring import scored
from ..model.base.setup import owed
from ..pictures.frames import Frame
from ..questions.play import Game, IllegalPlay
from ..questions.records import whereabouts
from ..results import plain_data
from .boards import shared_boards
from .clinics import Crowds, Data, clinic, progress
from .move_list import by_default, happened, move_list
from .options import ACCOUNTS, open_move, options


def _table(state: State, seat: str) -> Table:
    """What lies on the table. The referee's own has also done whatever `next` would do by default."""
    run, deciding = state.run.copy(), seat == state.seat
    placing = run.readers[seat].placing
    if deciding and placing and owed(placing):
        return placing
    return (state.began.copy() if deciding and run.stage == "business" else run).seats.at(seat)


def _mid_move(moves: Moves, written: Mapping[Decision, int]) -> tuple[Table, Crowds]:
    """The table with those who have yet to move, and where the others have arrived."""
    table = moves.table.copy()
    leaving, arriving = moves.flows(written)
    for place, crowd in leaving.items():
        for person, n in crowd.items():
            table.take(person, place, n)
    table.accounts["time"] += sum(n * moves.trip(move).time for move, n in written.items())
    arrived: dict[Place, dict[Person, int]] = {
        place: {person: known(n) for person, n in crowd.items()} for place, crowd in arriving.items()
    }
    return table, arrived


def _seat(game: Game, seat: str) -> Data:
    state, asked, arrived = game.state, open_move(game.state), None
    table = _table(state, seat)
    if seat == state.seat and asked and isinstance(asked.choice.options, Moves):
        table, arrived = _mid_move(asked.choice.options, asked.written)
    rules, position = table.rules, table.position()
    return {
        "name": seat,
        "engine": bool(seat) and game.scenario.seats[seat].engine,
        **{name: getattr(position, name) for name in ACCOUNTS},
        **progress(table),
        "lacks_card": bool(rules.all(Target)) and table.game.card is None,
        **clinic(Frame(rules, position), arrived),
    }


def _if_closed(game: Game) -> Data:
    """What closing the action or step would do, or why it cannot be closed."""
    state = game.state
    assert state.stop is not None and state.seat is not None
    if not state.stop.closable:
        try:
            game.after("next")
        except IllegalPlay as refusal:
            return {"obstacle": refusal.cause}
    reader = state.run.readers[state.seat]
    since = max(reader.firm, len(state.began.readers[state.seat].taken))
    ledger = happened(state.began, state.run) if state.run.stage in ("business", "admin") else ()
    return {
        "defaults": by_default(reader.taken[since:]),
        "ledger": [line for line in ledger if line["seat"] == state.seat],
    }


def _turn(game: Game) -> Data | None:
    turn, state = game.turn, game.state
    if turn is None:
        return None
    found = {"kind": turn.kind, "seat": turn.seat or "", "what": turn.what, "engine": game.engine_to_move}
    if turn.kind == "draw":
        return {**found, "options": options(state)}
    table = state.run.seats.tables[turn.seat or ""]
    action = table.action.name if table.action and state.run.stage == "deeds" else None
    return {
        **found,
        "action": action,
        "queue_points": known(table.scene()[QUEUE_POINTS]),
        "points_spent": points_spent(table) if action == "admit" else 0,
        "options": options(state),
        **_if_closed(game),
    }


def _score_pad(state: State) -> Data:
    """A line for each rule that scores, named as the ledger names it."""
    lines: dict[str, Data] = {}
    totals: dict[str, Data] = {}
    for seat, table in state.tables.items():
        final = scored(table)
        for entry in final.ledger:
            if entry.account == "score":
                line = lines.setdefault(entry.rule.id, {"rule": entry.rule.id, "seats": {}})
                cell = line["seats"].setdefault(seat, {"points": 0, "for": []})
                cell["points"] += entry.amount
                cell["for"].append(entry.text)
        values = Quantities(table).values()
        totals[seat] = {name: values[name] for name in ("score", "victory") if name in values}
    return {"lines": list(lines.values()), "totals": totals, "winner": state.winner}


def game_view(line: Game, game: Game) -> Data:
    """`game` is the position on the board: `line`, or some sentences before its end."""
    state, scenario = game.state, game.scenario
    shared = state.run.copy().seats.at(state.run.seats.last)
    dealing = state.run.stage == "boards" and state.opening.draws_display
    found = {
        "title": scenario.title,
        "line": [str(said) for said in line.state.record],
        "at": len(state.record),
        "typed": scenario.typed,
        "blank": shared.step != "setup" and not (line.state.record or scenario.position.clinic.tiles),
        "where": whereabouts(state),
        "stage": state.run.stage,
        "round": shared.round,
        "last_round": shared.rules.ask(ROUNDS),
        "expansions": [page.title for page in scenario.game.expansions],
        "order": state.order,
        "seats": [_seat(game, seat) for seat in state.opening.positions],
        "boards": {**shared_boards(shared), "specials": [] if dealing else display(shared.rules)},
        "turn": _turn(game),
        "pad": _score_pad(state),
        **move_list(line.state),
    }
    used = answer("legal", replace(scenario, notes=()), state.opening.rules)
    return {**found, "assumed": plain_data(used.assumed)}
