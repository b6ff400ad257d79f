"""The free starting tiles."""

from __future__ import annotations

from collections.abc import Collection

from clinic_solver.model.base.components import SUPPLY_REACH
from clinic_solver.model.base.setup import FIRST_MODULES, SOUND_START
from clinic_solver.model.declarations.procedures import Start
from clinic_solver.model.expressions.measures import ROOM
from clinic_solver.model.state.board import Space, Street

from .logic import Lit, no, tally
from .tiles import Tiles


def _at_start(tiles: Tiles, names: Collection[str]) -> dict[Space | Street, list[Lit]]:
    """Where components of these names are when set-up ends."""
    clinic = tiles.plot.survey.clinic
    found: dict[Space | Street, list[Lit]] = {s: [True] for s, t in clinic.tiles.items() if t.kind in names}
    found |= {road: [True] for road in clinic.entrances if "entrance" in names}
    for name in sorted(names):
        for piece, placed in tiles.free.get(name, {}).items():
            found.setdefault(piece.place, []).append(placed)
    return found


def _some(tiles: Tiles, options: list[tuple[Lit, list[list[Lit]]]], rule: Lit) -> None:
    """One option is there, and has a true literal in each of its lists."""
    logic = tiles.logic
    if any(there is True for there, _ in options):
        logic.clause(no(rule), *(logic.all([there, *map(logic.any, needs)]) for there, needs in options))
        return
    for there, needs in options:  # exactly one is placed, so each must do
        for need in needs:
            logic.clause(no(rule), no(there), *need)


def sound_start(tiles: Tiles) -> None:
    """Each free tile goes on the ground, the first room works, and the entrance touches a first module."""
    logic, plot = tiles.logic, tiles.plot
    if not plot.owed:
        return
    for name, places in tiles.free.items():
        logic.require(tally(places.values()) <= plot.owed[name])
        logic.require(tally(places.values()) >= plot.owed[name], logic.rule(f"set-up places the free {name}"))
    rule = logic.rule("the starting room must work, and the entrance touch a starting module")
    plot.book.cite(SOUND_START)
    first = _at_start(tiles, FIRST_MODULES)
    hubs = _at_start(tiles, [name for name, kind in plot.rules.tiles.items() if kind.service])
    supplies = _at_start(tiles, ["supply room"])
    reach = plot.board.adjacent if plot.rules.reading(SUPPLY_REACH) == "any" else plot.board.beside

    def near(found: dict[Space | Street, list[Lit]], spaces: Collection[Space]) -> list[Lit]:
        return [there for space in spaces for there in found.get(space, ())]

    def spaces(names: Collection[str]) -> list[tuple[Space, Lit]]:
        found = _at_start(tiles, names)
        return [(p if isinstance(p, Space) else p.space, there) for p in found for there in found[p]]

    rooms = [
        (there, [near(hubs, plot.board.beside(s)), near(supplies, reach(s))]) for s, there in spaces([ROOM])
    ]
    _some(tiles, rooms, rule)
    _some(tiles, [(there, [near(first, [space])]) for space, there in spaces(["entrance"])], rule)
    for start in plot.rules.all(Start):
        if start.touching:
            options = [(there, [near(first, plot.board.adjacent(s))]) for s, there in spaces(start.tiles)]
            _some(tiles, options, logic.rule(f"the starting {start.tiles[0]} touches a starting module"))
