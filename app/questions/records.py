"""The answer for a game in progress or a whole table."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from clinic_solver.model.referee.record import SOLO, Opening, Said, by_seat
from clinic_solver.model.referee.state import State, checked
from clinic_solver.model.text.sentences import sentence
from clinic_solver.model.text.words import key, suggest

from ..answers import answer, blaming, fields_of, played, refused, unmet, whose
from ..model.errors import Illegal, ScenarioError
from ..results import LedgerLine, Result
from ..scenarios.records import record_text
from ..scenarios.scenario import Scenario


@dataclass(frozen=True)
class SeatLine(LedgerLine):
    seat: str


@dataclass(frozen=True, kw_only=True)
class TableResult(Result):
    """At a table, `values` are those of the seat that the file lists first."""

    seats: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    order: tuple[str, ...] = ()  # the turn order when play stops
    winner: str | None = None
    _state: State | None = field(default=None, repr=False, compare=False)


def common(result: Result) -> dict[str, Any]:
    """The fields that every result has."""
    return {f.name: getattr(result, f.name) for f in fields(Result)}


def whereabouts(state: State, seat: str | None = None) -> str:
    """Such as 'round 2, action 3 (Hire)', for the seat whose turn it is or the one named."""
    run, table = state.run, state.run.seats.tables.get(seat or state.seat or SOLO, state.run.table)
    if state.over or table.step == "setup":
        return "the end of the game" if state.over else "set-up"
    if table.step != "actions":
        return f"round {table.round}, {table.step.title()}"
    number = len(state.began.table.done) + (run.stage == "choose")
    doing = f" ({table.action.name.title()})" if table.action and run.stage == "deeds" else ""
    return f"round {table.round}, {'after ' * (run.stage == 'appointments')}action {number}{doing}"


def _stop_notes(state: State) -> list[str]:
    if state.stop is None:
        return []
    due = f", where {state.stop.what} is to be drawn" if state.stop.odds else ""
    notes = [f"Play stops at {whereabouts(state)}{due}."]
    if not (state.resting or state.stop.odds) and state.run.stage != "deeds":
        ends = "'next' would leave them" if state.stop.closable else "Move began, since it cannot end yet"
        notes.append(f"The figures are as {ends}.")
    if waiting := state.run.unplayed():
        notes.append(f"'{waiting[0]}' and what follows it have not been played yet.")
    return notes


def _solo(scenario: Scenario, state: State) -> Result:
    outcome = state.outcome()
    defaults = tuple(sentence(taken.decision) for taken in outcome.taken if taken.default)
    return played("legal", scenario, state.opening.rules, outcome, _stop_notes(state), defaults=defaults)


def _table(scenario: Scenario, state: State) -> TableResult:
    outcomes = {seat: state.outcome(seat) for seat in scenario.seats}
    values = {seat: outcome.quantities.values() for seat, outcome in outcomes.items()}
    first, winner = next(iter(outcomes)), state.winner
    failed = [
        f"{seat}: {line}"
        for seat, outcome in outcomes.items()
        for expect in (scenario.seats[seat].expect, scenario.expect * (seat == first))
        for line in unmet(expect, outcome.quantities, values[seat])
    ]
    ledger = [
        SeatLine(
            *(e.round, e.step, e.account, e.amount, f"{seat}: {e.text}"),
            *(e.rule.id, *whose(e.rule, state.opening.rules), seat),
        )
        for seat, outcome in outcomes.items()
        for e in outcome.ledger
    ]
    notes = by_seat({seat: outcome.table.notes for seat, outcome in outcomes.items()})
    if any(outcome.table.tally.get("draws") for outcome in outcomes.values()):
        known = "the file's deal" if "deal" in scenario.nodes else f"seed {scenario.game.seed}"
        notes.append(f"The draws come from {known}.")
    result = answer(
        "mismatch" if failed else "legal",
        scenario,
        state.opening.rules,
        [*_stop_notes(state), *notes],
        values=values[first],
        play=tuple(map(str, state.record)),
        defaults=tuple(str(Said(s, t.decision)) for s, o in outcomes.items() for t in o.taken if t.default),
        ledger=tuple(sorted(ledger, key=lambda line: (line.step == "end", line.round))),
        reasons=tuple(failed),
    )
    return TableResult(**fields_of(result), seats=values, order=state.order, winner=winner, _state=state)


def result_at(scenario: Scenario, state: State) -> Result:
    """The figures where the game stands, with nothing played on by default."""
    return _table(scenario, state) if scenario.seats else _solo(scenario, state)


def check_record(scenario: Scenario) -> Result:
    opening = scenario.opening()
    with blaming(scenario):
        try:
            state = checked(opening, scenario.record())
        except Illegal as fault:
            refusal = refused(scenario, opening.rules, fault)
            return TableResult(**fields_of(refusal)) if scenario.seats else refusal
        result = result_at(scenario, state)
    return replace(result, _saved=record_text(scenario.opening(), state.record, scenario.title))


def must_rest(scenario: Scenario, state: State) -> None:
    if not state.resting:
        due = "Type what is drawn." if state.odds else "End the play with 'next'."
        cause = f"the play stops inside {whereabouts(state)}, and a position lies between actions or steps"
        raise ScenarioError(cause, due, file=scenario.file)


def position_text(scenario: Scenario, state: State) -> str:
    """The position at which a game stands, as a file with no play."""
    must_rest(scenario, state)
    begun = scenario.opening()
    positions = {seat: table.position() for seat, table in state.tables.items()}
    opening = Opening(begun.rules, positions, begun.typed, False, begun.cards, state.sold)
    engine = [name for name, seat in scenario.seats.items() if seat.engine]
    return record_text(opening, (), scenario.title, {"engine": engine})


def seat_named(scenario: Scenario, name: str | None) -> str:
    if name is not None and not scenario.seats:
        raise ScenarioError("the file has no 'seats'", "Leave out --seat.", file=scenario.file)
    found = [seat for seat in scenario.seats if name is not None and key(seat) == key(name)]
    if scenario.seats and not found:
        cause = "the file is a whole table" if name is None else f"no seat is called '{name[:40]}'"
        raise ScenarioError(
            cause, f"Name a seat with --seat. {suggest(name or '', scenario.seats)}", file=scenario.file
        )
    return found[0] if found else SOLO
