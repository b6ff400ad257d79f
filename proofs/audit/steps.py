"""Procedures that run on unknowns: whether two triggers commute, and a round keeps the invariants."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from clinic_solver.model.base import BASE
from clinic_solver.model.base.admin import NEXT_LEVEL, WORSENING
from clinic_solver.model.base.parking import A_CAR_EACH
from clinic_solver.model.base.seating import CAPACITY
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import PersonKind, Seat
from clinic_solver.model.declarations.points import Modifier
from clinic_solver.model.declarations.procedures import Medic, Rescue, Treatment, Trigger
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Reading, Rule
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import Cond, all_of, equal, not_, total
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import referee, take_up
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import Position

from ..bench import dealt
from .amending import Swapped, amended
from .findings import Finding, Pair, Witness
from .replaying import Resolved, Trial, told_apart
from .unknown_round import STEP_OF, SharedChoices, UnknownRound, unknown_rounds

PROCEDURES: tuple[type[Trigger | Treatment | Modifier | Rescue], ...] = (Trigger, Treatment, Modifier, Rescue)


def _fewest(pair: Pair, round_: UnknownRound, test: Cond) -> Trial | None:
    """A position with as few people as will make the test hold, and the play that goes with it."""
    if (model := pair.example(test, size=total(round_.unknowns()))) is None:
        return None
    return round_.position(model), round_.choices.play(model)


def _fired(round_: UnknownRound, triggers: Sequence[Trigger]) -> tuple[Table, SharedChoices]:
    choices = round_.choices.fork()
    table = round_.table.copy(choices)
    table.constraints = []
    for trigger in triggers:
        trigger.run(table)
    return table, choices


def _same(one: Table, other: Table) -> Cond:
    books = [(one.accounts, other.accounts), (one.counters, other.counters), (one.tally, other.tally)]
    tests = [equal(a.get(name, 0), b.get(name, 0)) for a, b in books for name in {**a, **b}]
    for place in {**one.people, **other.people}:
        a, b = one.at(place), other.at(place)
        tests += [equal(a.get(person, 0), b.get(person, 0)) for person in {**a, **b}]
    return (one.tracks, one.clinic) == (other.tracks, other.clinic) and all_of(tests)


def _commute(pair: Pair, round_: UnknownRound, one: Trigger, other: Trigger) -> Finding | None:
    """Order: is there a state in which one trigger and then the other differs from the reverse?"""
    one, other = sorted((one, other), key=round_.rules.triggers(one.moment).index)
    runs = [_fired(round_, order) for order in ((one, other), (other, one))]
    first, second = (all_of([*t.constraints, choices.takes_only_what_was_offered()]) for t, choices in runs)
    differ = (first | second) & not_(first & second & _same(runs[0][0], runs[1][0]))
    if (trial := _fewest(pair, round_, differ & all_of(round_.table.constraints))) is None:
        return None
    ours = Resolved(f"{one.rule.id}, then {other.rule.id}", round_.rules)
    swapped = Resolved(f"{other.rule.id}, then {one.rule.id}", Swapped(round_.rules, one, other))
    if not (witness := told_apart(round_.rules, ours, swapped, [(trial[0], ()), trial])):
        pair.unread.append(f"{one.rule.id} and {other.rule.id} may not commute, but no replay shows it")
        return None
    text = f"{one.rule.id} and {other.rule.id} both happen at '{one.moment.value}', and their order matters"
    return Finding("order", (one.rule, other.rule), text, witness, pair.settlement(one.rule, other.rule))


def _next_round(rules: Rules, position: Position, play: Sequence[Decision]) -> str:
    """What the referee says of the position that this round leads to."""
    try:
        end = referee(rules, dealt(rules, position), play).position
    except Illegal as fault:
        return f"not reached: {fault.reason}"
    except IndexError:
        return "broken: a car leaves that is not there"
    try:
        due = len(take_up(rules, replace(end, cars=())).cars)
    except Illegal as fault:
        return f"broken: {fault.reason}"
    return "legal" if due == len(end.cars) else f"broken: {len(end.cars)} cars are parked where {due} are due"


def _invariants(round_: UnknownRound) -> Iterator[tuple[Rule, Cond]]:
    rooms = [place for place in round_.table.people if isinstance(place, Space)]
    yield CAPACITY.rule, all_of(round_.everyone_fits(space) for space in rooms)
    yield A_CAR_EACH, round_.cars_counted()


def _breaks(pair: Pair, round_: UnknownRound) -> Iterator[tuple[Rule, Trial, str]]:
    """Each invariant that a legal round can break, with a trial in which the referee sees it broken."""
    legal = all_of(round_.table.constraints)
    for invariant, holds in _invariants(round_):
        if trial := _fewest(pair, round_, legal & not_(holds)):
            for play in ((), trial[1]):
                if (outcome := _next_round(round_.rules, trial[0], play)).startswith("broken"):
                    yield invariant, (trial[0], play), outcome
                    break
            else:
                pair.unread.append(f"the rule '{invariant.id}' may be broken, but no replay shows it")


def _played(pair: Pair, rules: Rules) -> Iterator[UnknownRound]:
    for round_ in pair.in_time(unknown_rounds(rules)):
        for _ in round_.moments():
            pass
        yield round_


def _culprit(pair: Pair, rules: Rules, trial: Trial) -> tuple[Rule, str]:
    """The expansion's rule without which the round ends well, and how it then ends."""
    for found in pair.in_time(found for sort in PROCEDURES for found in pair.all(sort)):
        without = amended(rules, without=[found])
        if any(_next_round(without, trial[0], play) == "legal" for play in (trial[1], ())):
            return found.rule, "legal"
    return pair.all(Rule)[0], "no one rule is to blame"


def _report(
    pair: Pair, rules: Rules, invariant: Rule, trial: Trial, outcome: str, ruling: Rule | None
) -> None:
    ours, (culprit, otherwise) = pair.rules(), _culprit(pair, rules, trial)
    if ruling:
        resolutions = (f"without {ruling.id}", outcome), (f"with {ruling.id}", _next_round(ours, *trial))
    else:
        resolutions = (f"{culprit.id} holds", outcome), (f"{culprit.id} gives way", otherwise)
    witness = Witness(ours.game, dealt(ours, trial[0]), tuple(trial[1]), resolutions)
    text = f"{culprit.id} can end a legal round in a position that breaks the rule '{invariant.id}'"
    ruling = ruling or pair.settlement(culprit, invariant)
    pair.findings.append(Finding("invariant", (culprit, invariant), text, witness, ruling))


def _moves_people(page: Expansion) -> bool:
    """Whether it can change who is in a room, or what they are, from the end of Move on."""
    recolours = any(m.point in (WORSENING, NEXT_LEVEL) for m in page.all(Modifier))
    triggers = any(t.moment in STEP_OF for t in page.all(Trigger))
    return (
        page is BASE
        or recolours
        or triggers
        or bool(page.all(Treatment) or page.all(Rescue) or page.all(Medic))
    )


def _holds_people(page: Expansion) -> bool:
    capacities = any(m.point is CAPACITY for m in page.all(Modifier))
    return capacities or bool(page.all(Seat) or page.all(PersonKind) or page.all(Rescue))


def _alone_too(pair: Pair, trial: Trial) -> bool:
    """Whether one of the pages breaks that position by itself; it is then reported for that page."""
    pieces = {person.kind for crowd in trial[0].people.values() for person in crowd}
    for rules in [pair.rules(only=page) for page in pair.pages if len(pair.pages) > 1]:
        tiles = {
            space: tile._replace(fittings=tuple(name for name in tile.fittings if name in rules.tiles))
            for space, tile in trial[0].clinic.tiles.items()
            if tile.kind in rules.tiles
        }
        position = replace(trial[0], clinic=replace(trial[0].clinic, tiles=tiles))
        known = pieces <= set(rules.people) and set(position.people) <= {*tiles, *rules.zones}
        if known and _next_round(rules, position, trial[1]).startswith("broken"):
            return True
    return False


def procedures(pair: Pair) -> None:
    couples = [
        (one, other)
        for one, other in product(pair.one.all(Trigger), pair.other.all(Trigger))
        if one.moment is other.moment and one.moment in STEP_OF and BASE not in (pair.one, pair.other)
    ]
    interplay = any(_moves_people(own) and _holds_people(other) for own, other in pair.both_ways)
    if not (couples or interplay):
        return
    pair.questions += 1
    rules, broken = pair.rules(), set[Rule]()
    for round_ in pair.in_time(unknown_rounds(rules)):
        for moment in pair.in_time(round_.moments()):
            for couple in [couple for couple in couples if couple[0].moment is moment]:
                if finding := _commute(pair, round_, *couple):
                    pair.findings.append(finding)
                    couples.remove(couple)
        for invariant, trial, outcome in _breaks(pair, round_) if interplay else ():
            if invariant not in broken and _alone_too(pair, trial):
                pair.unread.append(
                    f"one of them breaks the rule '{invariant.id}' by itself, which may hide more"
                )
            elif invariant not in broken:
                _report(pair, rules, invariant, trial, outcome, None)
            broken.add(invariant)
    if BASE in (pair.one, pair.other):
        _without_our_seats(pair)


def _without_our_seats(pair: Pair) -> None:
    """Invariants that hold only because a reading of ours adds seats."""
    seats = [seat for seat in pair.all(Seat) if isinstance(seat.rule, Reading)]
    for ruling in dict.fromkeys(seat.rule for seat in seats):
        rules = amended(pair.rules(), without=[seat for seat in seats if seat.rule is ruling])
        found = next((found for round_ in _played(pair, rules) for found in _breaks(pair, round_)), None)
        if found:
            _report(pair, rules, *found, ruling)
