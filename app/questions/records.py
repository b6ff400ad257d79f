"""The answer for a game in progress or a whole table, and one seat of it as a scenario of its own."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from clinic_solver.model.expressions.quantities import TALLIES, identifier
from clinic_solver.model.referee.record import SOLO, Opening, Said
from clinic_solver.model.referee.seats import Seats
from clinic_solver.model.referee.state import State, checked, stops_early
from clinic_solver.model.text.sentences import sentence
from clinic_solver.model.text.words import key, suggest

from ..answers import answer, blaming, fields_of, played, refused, unmet, whose
from ..model.catalogue import rules_for
from ..model.errors import Illegal, ScenarioError
from ..results import LedgerLine, Result
from ..scenarios.reading.keys import keys_of
from ..scenarios.records import record_text
from ..scenarios.scenario import Scenario

FROM_THE_SEED = "Draws still to come were taken from the seed; 'clinic play --hint' assumes none."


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


def whereabouts(state: State) -> str:
    """Such as 'round 2, action 3 (hire)'."""
    run, table = state.run, state.run.seats.tables.get(state.seat or SOLO, state.run.table)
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
    notes = [f"{seat}: {note}" for seat, outcome in outcomes.items() for note in outcome.table.notes]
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


def check_record(scenario: Scenario) -> Result:
    opening = scenario.opening()
    with blaming(scenario):
        try:
            state = checked(opening, scenario.record())
        except Illegal as fault:
            refusal = refused(scenario, opening.rules, fault)
            return TableResult(**fields_of(refusal)) if scenario.seats else refusal
        result = _table(scenario, state) if scenario.seats else _solo(scenario, state)
    return replace(result, _saved=record_text(scenario.opening(), state.record, scenario.title))


def _must_rest(scenario: Scenario, state: State) -> None:
    if not state.resting:
        due = "Type what is drawn." if state.odds else "End the play with 'next'."
        cause = f"the play stops inside {whereabouts(state)}, and a position lies between actions or steps"
        raise ScenarioError(cause, due, file=scenario.file)


def position_text(scenario: Scenario, state: State) -> str:
    """The position at which a game stands, as a file with no play."""
    _must_rest(scenario, state)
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


def _resumed(scenario: Scenario, notes: list[str]) -> Seats:
    """The table from which a search starts: where a game in progress stands, or else the file's position."""
    opening = scenario.opening()
    if not stops_early(scenario.play) and not any(decision.form.chance for decision in scenario.play):
        State(opening)  # every clinic must pass inspection
        notes += ["The file's play was not used: the search starts afresh."] * bool(scenario.play)
        return Seats(opening)
    state = State(opening, scenario.record())
    if state.run.stage in ("deeds", "appointments"):
        _must_rest(scenario, state)
    begins = "" if state.resting else "the start of "
    notes.append(f"The search starts from {begins}{whereabouts(state)}, where the play stops.")
    return state.began.copy().seats


def one_seat(scenario: Scenario, name: str | None) -> Scenario:
    """One clinic of a game in progress or a whole table, with the others as `rivals`. May raise `Illegal`."""
    seat, notes = seat_named(scenario, name), list(scenario.notes)
    with blaming(scenario):
        seats = _resumed(scenario, notes)
    if scenario.typed:
        notes.append(FROM_THE_SEED)
    if len(scenario.seats) > 1:
        notes.append(f"This is for {seat}. The other seats were taken to do nothing more.")
    if seats.sold:
        notes.append(f"Sold this round, and so taken as sold out: {', '.join(seats.sold)}.")
    table, own = seats.at(seat), scenario.seats.get(seat)
    asked = {
        name for e in (*scenario.require, *(o.expression for o in scenario.objectives)) for name in e.names
    }
    notes += [
        f"'{identifier(name)}' counts from here on, without the {n} of the play so far."
        for name, n in table.tally.items()
        if n and name in TALLIES and identifier(name) in asked
    ]
    shared = {name: node for name, node in scenario.nodes.items() if name not in keys_of("table")}
    return replace(
        scenario,
        game=table.game,
        position=table.position(),
        expect=own.expect if own else scenario.expect,
        notes=tuple(notes),
        nodes=shared | dict(own.nodes if own else {}),
        lines={**scenario.lines, **{k.removeprefix(f"{seat} "): n for k, n in scenario.lines.items()}},
        play=(),
        said=(),
        seats={},
        sold=(),
        typed=False,
        text="",
    )


def seated(scenario: Scenario, name: str | None) -> Scenario | Result:
    """What `solve` and `layout` search from; or the answer, if the file is illegal already."""
    try:
        return one_seat(scenario, name)
    except Illegal as fault:
        return refused(scenario, rules_for(scenario.game), fault)
