"""Random legal positions, of which some will turn out to be puzzles."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from clinic_solver.model.base import BASE
from clinic_solver.model.base.build import put_up, sites
from clinic_solver.model.base.hire import UNIVERSITY
from clinic_solver.model.base.notepad import pile_name
from clinic_solver.model.base.setup import starting_tiles
from clinic_solver.model.declarations.kinds import PersonKind, Pile, TileKind
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.dealing import shuffled, unseen
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS, Clinic, Position

_USUAL = ("treatment room",) * 4 + (
    "supply room",
    "cardiology hub",
    "garden",
    "conveyor",
    "conveyor",
    "entrance",
)
_DONE = (("build", "build"), ("build", "build"), ("hire", "admit"))
_DOCTORS = (0, 0, 0, 0, 1, 1, 2)
_PATIENTS = (0, 1, 1, 1, 2, 2, 2, 3)
_COLOURS = (0, 0, 1, 1, 1, 2, 2, 3)


def _added(table: Table, kind: TileKind, rng: Random) -> Table:
    """The table with one more component, next to the others and working if it can be."""
    places, found = sites(table, kind), []
    for place in rng.sample(places, len(places)):
        try:
            put_up(trial := table.copy(), kind, place)
        except Illegal:
            continue
        space = place if isinstance(place, Space) else place.space
        near = any(space.touches(other) or space == other for other in table.survey.modules)
        works = place not in trial.survey.rooms or trial.survey.rooms[space].works
        found.append((works, near, trial))
    return max(found, key=lambda option: option[:2])[2] if found else table


def _clinic(rules: Rules, rng: Random, size: int) -> Clinic:
    table = Table(rules, Position())
    own = [kind.name for kind in rules.tiles.values() if kind.price and kind not in BASE.all(TileKind)]
    extras = [
        rng.choice(own if own and rng.random() < 0.3 else (*_USUAL, "operating room", "laboratory"))
        for _ in range(size)
    ]
    for name in (*starting_tiles(rules), *extras):
        table = _added(table, rules.tiles[name], rng)
    return table.clinic


def _joined(rules: Rules, position: Position, person: Person, places: list[Place], rng: Random) -> Position:
    for place in rng.sample(places, len(places)):
        crowd = dict(position.people.get(place, {}))
        crowd[person] = crowd.get(person, 0) + 1
        trial = replace(position, people={**position.people, place: crowd})
        try:
            take_up(rules, trial)
        except Illegal:
            continue
        return trial
    return position


def _peopled(rules: Rules, position: Position, rng: Random, size: int) -> Position:
    survey = rules.survey(position.clinic)
    services = sorted(
        {room.service for room in survey.working("treatment room") if room.service} or {"psychiatry"}
    )
    inside: list[Place] = [*survey.modules, OUTSIDE]
    staff = [Person("doctor", rng.choice(_DOCTORS)) for _ in range(rng.randint(size - 1, size))]
    for person in (*staff, *[Person("nurse")] * rng.randint(size - 1, size)):
        position = _joined(rules, position, person, inside, rng)
    for _ in range(rng.randint(size, size + 2) if position.step == "move" else rng.randint(0, size)):
        patient = Person("patient", rng.choice(_PATIENTS), rng.choice(services))
        position = _joined(rules, position, patient, [PRE_ADMISSIONS], rng)
    guests = [kind for kind in rules.people.values() if kind not in BASE.all(PersonKind)]
    for kind in rng.sample(guests, min(len(guests), 2)):
        person = Person(kind.name, rng.choice(_COLOURS) if kind.coloured else None)
        homes: list[Place] = [zone.name for zone in rules.zones.values() if kind.name in zone.holds]
        usual: list[Place] = list(survey.modules) if kind.role == "item" else [OUTSIDE]
        position = _joined(rules, position, person, homes or usual, rng)
    return position


def draft(rules: Rules, rng: Random, step: str) -> Position:
    """A position at Move, or with one action left. Raises `Illegal` if it has come out wrong."""
    clinic = _clinic(rules, rng, rng.randint(2, 6))
    position = Position(rng.randint(2, 5), step, rng.randint(2, 7), rng.randint(0, 9), clinic=clinic)
    position = _peopled(rules, position, rng, 3 if step == "move" else 2)
    piles: dict[str, tuple[Person | None, ...]] = {}
    if step == "actions":
        position = replace(position, done=rng.choice(_DONE))
        for service in ("psychiatry", "cardiology"):
            piles[pile_name(service)] = tuple(Person("patient", rng.choice(_COLOURS[:-1])) for _ in range(3))
        levels = sorted((rng.choice(_COLOURS) for _ in range(2)), reverse=True)
        piles[UNIVERSITY.name] = tuple(Person("doctor", level) for level in levels)
    position = replace(position, piles=piles)
    bags = {
        p.name: shuffled(unseen(rules, p, position), p.name, rules.game.seed)
        for p in rules.all(Pile)
        if p.contents
    }
    position = replace(position, piles={**piles, **{name: bag for name, bag in bags.items() if bag}})
    take_up(rules, position)
    return position
