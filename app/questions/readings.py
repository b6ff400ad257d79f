"""Would another reading of the rules change this result?"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, islice
from typing import TypeAlias

from clinic_solver.model.declarations.sources import Rule, Settings, alternatives
from clinic_solver.model.referee.playing import Outcome, referee
from clinic_solver.model.referee.record import SOLO, Opening
from clinic_solver.model.referee.state import checked
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import counted
from clinic_solver.scenarios.reading.position import PositionReader
from clinic_solver.scenarios.reading.scenario import read_scenario

from ..answers import fields_of
from ..model.base.notepad import pile_name, rows
from ..model.catalogue import rules_for
from ..model.errors import Illegal, ScenarioError
from ..results import Result
from ..scenarios.scenario import Scenario

Readings: TypeAlias = Settings
PAIR_ROUNDS = 300  # rounds that may be replayed in the search for two readings that only matter together


@dataclass(frozen=True)
class Variant:
    """The result under other readings."""

    readings: Readings
    status: str  # legal or illegal; error if a sentence of the play no longer has one meaning
    values: Mapping[str, int]
    changes: tuple[str, ...]  # how it differs from the default, in words


@dataclass(frozen=True, kw_only=True)
class ReadingsResult(Result):
    default_status: str
    readings: tuple[Variant, ...]  # only those that change the result
    _tried: int = field(default=0, repr=False, compare=False)


@dataclass(frozen=True)
class Replay:
    outcomes: Mapping[str, Outcome]  # by seat; none if it is refused
    fault: Illegal | ScenarioError | None
    touched: tuple[Rule, ...]  # the open rules that it used and that nobody has fixed
    assumed: tuple[Rule, ...]

    @property
    def outcome(self) -> Outcome | None:
        return next(iter(self.outcomes.values()), None)

    @property
    def status(self) -> str:
        return "legal" if self.outcome else "illegal" if isinstance(self.fault, Illegal) else "error"

    @property
    def reason(self) -> str:
        return (
            self.fault.reason if isinstance(self.fault, Illegal) else self.fault.cause if self.fault else ""
        )


def under(scenario: Scenario, readings: Readings) -> Scenario:
    """A reading may change what the file itself means: the bags are filled as it is read."""

    def read(version: Scenario) -> Scenario:
        return replace(version, position=PositionReader(Names(version.rules()), version.nodes, []).position())

    other = replace(scenario, game=replace(scenario.game, settings={**scenario.game.settings, **readings}))
    if readings and scenario.seats and scenario.text:
        again = read_scenario(scenario.text, scenario.file, other.game.settings)
        return replace(other, position=again.position, seats=again.seats)
    as_read = readings and scenario.nodes and "seats" not in scenario.nodes
    return read(other) if as_read and read(scenario).position == scenario.position else other


def _outcomes(scenario: Scenario, opening: Opening) -> dict[str, Outcome]:
    if (
        scenario.nodes and "seats" not in scenario.nodes
    ):  # only to learn which readings the file's reading uses
        PositionReader(Names(opening.rules), scenario.nodes, []).position()
    if not scenario.stepped:
        return {SOLO: referee(opening.rules, scenario.position, scenario.play)}
    state = checked(opening, scenario.record())
    return {seat: state.outcome(seat) for seat in opening.positions}


def replay(scenario: Scenario, readings: Readings) -> Replay:
    rules, outcomes = rules_for(scenario.game), {}
    fault: Illegal | ScenarioError | None = None
    try:
        scenario = under(scenario, readings)
        opening = scenario.opening()
        rules = opening.rules
        outcomes = _outcomes(scenario, opening)
        for outcome in outcomes.values():
            outcome.quantities.values()  # final scoring has readings too
    except (Illegal, ScenarioError) as refusal:
        fault = refusal
    free = (rule for id, rule in sorted(rules.used.items()) if id not in scenario.game.settings)
    return Replay(
        outcomes, fault, tuple(rule for rule in free if alternatives(rule)), tuple(rules.assumptions())
    )


def _on_the_table(outcome: Outcome) -> dict[str, str]:
    """What a player would see afterwards. A mark that only the referee keeps is no difference."""
    position, rules = outcome.position, outcome.table.rules
    seen = {f"the tile at {space}": str(tile) for space, tile in position.clinic.tiles.items()}
    for place, crowd in position.people.items():
        pieces: Counter[str] = Counter()
        for person, n in crowd.items():
            pieces[str(person._replace(mark=None))] += n
        seen[str(place)] = ", ".join(counted(n, name) for name, n in sorted(pieces.items()) if n)
    for name in map(pile_name, rows(rules)):
        seen[name] = ", ".join(str(piece or "a gap") for piece in position.piles.get(name, ()))
    return seen


def changes(default: Replay, other: Replay) -> tuple[str, ...]:
    """Two refusals are one result, whatever their reasons."""
    if default.status != other.status:
        return (f"{other.status}: {other.reason}" if other.fault else "legal",)
    return tuple(
        f"{seat}: {change}" if seat else change
        for seat, outcome in other.outcomes.items()
        for change in _differences(default.outcomes[seat], outcome)
    )


def _differences(default: Outcome, other: Outcome) -> tuple[str, ...]:
    before, after = default.quantities.values(), other.quantities.values()
    numbers = [
        f"{name} {after[name]}, not {was}".lower() for name, was in before.items() if after[name] != was
    ]
    old, new = _on_the_table(default), _on_the_table(other)
    pieces = [
        f"{place}: {new.get(place) or 'nothing'}, not {old.get(place) or 'nothing'}"
        for place in sorted({*old, *new})
        if old.get(place, "") != new.get(place, "")
    ]
    return (*numbers, *pieces)


def others(rules: Sequence[Rule]) -> Iterator[Readings]:
    return ({rule.id: option} for rule in rules for option in alternatives(rule)[1:])


def _pairs(harmless: Sequence[tuple[Readings, Replay]], default: Replay) -> Iterator[Readings]:
    """Two harmless readings together, the second perhaps one that only the first brings into play."""
    for reading, played in harmless:
        yield from (
            {**reading, **new} for new in others([r for r in played.touched if r not in default.touched])
        )
    for (one, _), (other, _) in combinations(harmless, 2):
        if one.keys() != other.keys():
            yield {**one, **other}


def under_each_reading(scenario: Scenario, result: Result) -> ReadingsResult:
    """Tries each other reading alone, then pairs of those that changed nothing alone."""
    default = replay(scenario, {})
    singles = [(reading, replay(scenario, reading)) for reading in others(default.touched)]
    pairs = _pairs(
        [(reading, played) for reading, played in singles if not changes(default, played)], default
    )
    rounds = default.outcome.last_round - scenario.position.round + 1 if default.outcome else 3
    doubles = [(readings, replay(scenario, readings)) for readings in islice(pairs, PAIR_ROUNDS // rounds)]
    variants = tuple(
        Variant(readings, played.status, played.outcome.quantities.values() if played.outcome else {}, found)
        for readings, played in (*singles, *doubles)
        if (found := changes(default, played))
    )
    cut = ["Every reading was tried alone, but not every pair of them."] if next(pairs, None) else []
    fixed = [
        f"Open point {rule.point} is played in one way only, so no other was tried: {rule.text}"
        for rule in default.assumed
        if rule.point and not alternatives(rule)
    ]
    result = replace(result, notes=(*result.notes, *cut, *fixed))
    return ReadingsResult(
        **{**fields_of(result), "status": "depends" if variants else result.status},
        default_status=result.status,
        readings=variants,
        _tried=len(singles),
    )
