"""Every sentence that could come next. Each is tried on the referee, which alone knows the rules."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from clinic_solver.model.base.actions import ACTION, NAMES, NEXT, act, allowed, candidates
from clinic_solver.model.base.build import BUILD, COMPONENTS, ONE_A_ROUND
from clinic_solver.model.base.components import STOCK
from clinic_solver.model.base.move import Moves
from clinic_solver.model.base.setup import (
    FIRST_MODULES,
    PLACE,
    bonus_options,
    owed,
    place_tile,
    starting_sites,
    take_bonus,
)
from clinic_solver.model.errors import Illegal
from clinic_solver.model.state.board import Space, Street
from clinic_solver.model.state.position import Clinic

from .completing import Completions
from .decisions import Decision
from .reader import OpenChoice, Stop
from .record import Said
from .run import Run
from .table import Table


def decisions(began: Run, stopped: Run, stop: Stop) -> list[Decision]:
    """For the seat that is to decide. `began` is the game as the stage began."""
    reader, table = stopped.readers[stop.seat], stopped.seats.tables[stop.seat]
    found: list[Decision] = []
    for asked in reader.choices:
        if isinstance(asked.choice.options, Moves):
            found += Completions(asked).next_moves()
        else:
            found += _additions(began, stopped, stop.seat, asked)
    if reader.placing:
        found += _placements(reader.placing)
        found += [bonus for bonus in bonus_options(table) if _can_take(table, bonus)]
    firsts = {options[0].form: options for options in reversed(reader.picks)}  # later ones depend on these
    if not (reader.placing and owed(reader.placing)):
        found += [option for options in reversed(firsts.values()) for option in options]
    if stopped.stage == "deeds":
        found += _deeds(table)
    elif stopped.stage == "choose":
        opened = {name: trial for name in NAMES if (trial := allowed(table, ACTION(word=name)))}
        found += [ACTION(word=name) for name in opened]
        if len(stopped.seats.order) == 1:  # at a table, all choose before anyone acts
            found += [deed for trial in opened.values() for deed in _deeds(trial)]
    return list(dict.fromkeys([*found, *[NEXT()] * stop.closable]))


def _deeds(table: Table) -> list[Decision]:
    found, gone = [], set[str]()
    for deed in candidates(table):
        if deed.form is not ACTION and deed.thing not in gone:
            try:
                with table.rules.trying():
                    act(table.copy(), deed)
                found.append(deed)
            except Illegal as fault:
                spent = fault.rule is COMPONENTS and deed.thing != "supply room"  # which may come on top
                if deed.form is BUILD and (spent or fault.rule in (STOCK.rule, ONE_A_ROUND)):
                    gone.add(str(deed.thing))  # refused wherever it would go
    return found


def _passes(began: Run, stopped: Run, seat: str, decision: Decision) -> bool:
    """Whether the stage, played again with one more sentence, takes it and finds no fault."""
    trial = began.copy()
    if all(len(reader.drawn) == len(began.readers[name].drawn) for name, reader in stopped.readers.items()):
        trial.only = (seat,)
    trial.add([Said(seat, decision)])
    try:
        trial.advance()
    except Stop:
        pass
    except Illegal:
        return False
    return not trial.readers[seat].unplayed()


def _additions(began: Run, stopped: Run, seat: str, asked: OpenChoice) -> Iterator[Decision]:
    for option, most in asked.choice.options.items():
        counts = [replace(option, count=n) for n in range(1, most - asked.written.get(option, 0) + 1)]
        while counts and not _passes(began, stopped, seat, counts[-1]):
            counts.pop()
        while len(counts) > 1 and not _passes(began, stopped, seat, counts[0]):
            del counts[0]
        yield from counts  # every count between two legal ones is legal
    if asked.declinable and (decline := asked.choice.decline) and _passes(began, stopped, seat, decline):
        yield decline


def _can_take(table: Table, bonus: Decision) -> bool:
    try:
        take_bonus(table.copy(), bonus)
    except Illegal:
        return False
    return True


def _placements(table: Table) -> list[Decision]:
    """The starting tiles that leave a place for the others. One way to finish vouches for all its tiles."""
    sound: set[Decision] = set()
    hopeless: set[Clinic] = set()

    def finish(before: Table, decision: Decision) -> bool:
        trial = before.copy()
        try:
            place_tile(trial, decision)
        except Illegal:
            return False
        if trial.clinic in hopeless:
            return False
        names = owed(trial)
        rest = sorted(_likeliest(trial, names), key=sound.__contains__) if names else ()
        if names and not any(finish(trial, d) for d in rest):
            hopeless.add(trial.clinic)
            return False
        sound.add(decision)
        return True

    tried = [
        PLACE(thing=name, place=place)
        for name in dict.fromkeys(owed(table))
        for place in starting_sites(table, name)
    ]
    for decision in tried:
        if decision not in sound:
            with table.rules.trying():
                finish(table, decision)
    return [decision for decision in tried if decision in sound]


def _likeliest(table: Table, names: list[str]) -> list[Decision]:
    """The places for the tile that is hardest to fit, the nearest first."""
    tiles = table.rules.tiles
    name = min(
        names, key=lambda name: (name not in FIRST_MODULES, -tiles[name].size, not tiles[name].one_per_floor)
    )
    taken = [*table.clinic.tiles, *(road.space for road in table.clinic.entrances)]

    def distance(place: Space | Street) -> int:
        space = place.space if isinstance(place, Street) else place
        return min(abs(space.column - s.column) + abs(space.row - s.row) for s in taken)

    return [PLACE(thing=name, place=p) for p in sorted(starting_sites(table, name), key=distance)]
