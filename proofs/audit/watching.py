"""Holds a page to its `Reach`: the referee runs its opaque procedures on sample positions, and we watch."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import Any

from clinic_solver.model.base.actions import act, allowed, finish_actions
from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.build import BUILD
from clinic_solver.model.base.parking import cars_due, spots
from clinic_solver.model.base.seating import room_for
from clinic_solver.model.base.setup import bonus_options
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Site, Track
from clinic_solver.model.declarations.procedures import Bonus, Deed, Moment, Trigger
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Chooser, Decision
from clinic_solver.model.referee.inspection import limit_faults, position_faults
from clinic_solver.model.referee.playing import play_round, play_step, take_up
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import Position

from ..bench import dealt, furnished, pieces, welcome
from .amending import amended
from .unknown_round import STEP_OF, samples

Opaque = Trigger | Deed | Bonus
SPARE_SPOTS = 3  # left free, for those whom a procedure brings
RICH = 99


def opaque(page: Expansion) -> list[Opaque]:
    """The procedures that cannot run on unknowns."""
    return [*(t for t in page.all(Trigger) if t.moment not in STEP_OF), *page.all(Deed), *page.all(Bonus)]


def name_of(procedure: Opaque) -> str:
    return f"'{procedure.form.template.split()[0]}'" if isinstance(procedure, Deed) else procedure.rule.id


@dataclass
class Observed:
    """What the procedures of one page did while they were watched."""

    ran: set[Opaque] = field(default_factory=set)
    reached: dict[str, str] = field(default_factory=dict)  # each kind of person or tile, and who did it
    broke: dict[str, str] = field(default_factory=dict)  # each rule that a position then broke, likewise


def _changed(before: Table, after: Table) -> Iterator[str]:
    for place, crowd in after.people.items():
        was = before.people.get(place, {})
        if isinstance(place, Space):
            yield from (person.kind for person, n in crowd.items() if known(n) > known(was.get(person, 0)))
    for space in {*before.clinic.tiles, *after.clinic.tiles}:
        old, new = before.clinic.tiles.get(space), after.clinic.tiles.get(space)
        if old and new and old.kind == new.kind:
            had, has = Tally(old.fittings), Tally(new.fittings)
            yield from (had - has) + (has - had)
        else:
            yield from (tile.kind for tile in (old, new) if tile)
    if before.clinic.entrances != after.clinic.entrances:
        yield "entrance"


def _broken(before: Table, after: Table) -> Iterator[str]:
    if (before.people, before.clinic, before.cars) != (after.people, after.clinic, after.cars):
        old = {fault.rule.id for fault in position_faults(before)}
        yield from (fault.rule.id for fault in position_faults(after) if fault.rule.id not in old)
        if len({len(table.cars) - cars_due(table).total() for table in (before, after)}) > 1:
            yield "a-car-each"


def _watched(procedure: Any, seen: Observed) -> object:
    run: Callable[..., None] = procedure.run

    def watched(table: Table, *decision: Decision) -> None:
        before = table.copy()
        run(table, *decision)
        seen.ran.add(procedure)
        seen.reached |= dict.fromkeys(_changed(before, table), name_of(procedure))
        seen.broke |= dict.fromkeys(_broken(before, table), name_of(procedure))

    return replace(procedure, run=watched)


class _AtRandom(Chooser):
    def __init__(self, chance: Random, setting_up: Sequence[Decision] = ()) -> None:
        self.chance, self._setting_up = chance, iter(setting_up)

    def pick(self, table: Table, options: Sequence[Decision]) -> Decision:
        return self.chance.choice(options)

    def next(self, table: Table, step: str) -> Decision | None:
        return next(self._setting_up, None)


def _peopled(rules: Rules, sample: Position, service: str, chance: Random) -> Position:
    """With a crowd that fits the rooms, the waiting areas and the streets."""
    table = take_up(rules, sample)
    everyone = [piece for kind in rules.people for piece in pieces(rules, kind, service)]
    tries: list[tuple[Person, Place]]
    tries = [(p, s) for p in everyone for s in table.survey.modules if welcome(table.survey, s, p)]
    tries += [(p, zone.name) for p in everyone for zone in rules.zones.values() if p.kind in zone.holds]
    room = sum(spots(table.survey).values()) // 2 - SPARE_SPOTS
    for person, place in chance.sample(tries, min(len(tries), max(room, 1))):
        if isinstance(place, str) or room_for(table.survey, place, table.at(place), {}, person, False):
            table.put(person, place)
            if any(limit_faults(table)):
                table.take(person, place)
    return table.position()


def _play(rules: Rules, position: Position, deeds: Sequence[Deed], chance: Random) -> None:
    """One round, with full shared boards, in which each of the deeds is tried."""
    table = take_up(rules, position, _AtRandom(chance))
    table.fire(Moment.BEFORE_NEW_GAME)
    table.fire(Moment.NEW_GAME)
    for deed in deeds:
        options = list(deed.options(table))
        for option in islice(chance.sample(options, len(options)), 3):
            allowed(table, option)
    building = [deed for deed in rules.all(Deed) if deed.form is BUILD and rules.triggers(Moment.BUILT)]
    builds = [option for deed in building for option in deed.options(table)]
    if build := next((d for d in chance.sample(builds, len(builds)) if allowed(table, d)), None):
        act(table, build)
    finish_actions(table)
    table.step = "move"
    play_round(table)


def watch(rules: Rules, page: Expansion, times: int, budget: Budget) -> Observed:
    """Plays set-up with each bonus tile; and, so many `times`, every round and every word of a track."""
    seen, chance = Observed(), Random(page.name)
    procedures = opaque(page)
    rules = amended(rules, without=procedures, adding=[_watched(p, seen) for p in procedures])
    deeds = [deed for deed in rules.pages[0].all(Deed) if any(deed.form is d.form for d in page.all(Deed))]
    start = dealt(rules, Position(step="setup"))
    own = {bonus.name for bonus in page.all(Bonus)}
    for bonus in ((), *((d,) for d in bonus_options(Table(rules, start)) if d.word in own)):
        budget.check()
        with suppress(Illegal):
            play_step(take_up(rules, start, _AtRandom(chance, bonus)))
    fittings = [kind for kind in rules.tiles.values() if kind.site is Site.FITTING and kind.price]
    clinics = [
        (replace(s, clinic=furnished(rules, s.clinic, fittings)), service) for s, service in samples(rules)
    ]
    rounds, words = (
        rules.ask(ROUNDS),
        {track.name: track.words(rules) for own in rules.pages[1:] for track in own.all(Track)},
    )
    for trial in range(times * max([rounds, *map(len, words.values())])):
        budget.check()
        sample, service = chance.choice(clinics)
        tracks = {name: (some[trial % len(some)],) * rounds for name, some in words.items() if some}
        position = replace(sample, round=trial % rounds + 1, step="actions", tracks=tracks)
        position = replace(dealt(rules, _peopled(rules, position, service, chance)), money=RICH)
        with suppress(Illegal):
            _play(rules, position, deeds, chance)
    return seen
