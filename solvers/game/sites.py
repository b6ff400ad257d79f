"""Where a component would do some good. The beam tries nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.state.board import Space, Street

from .agenda import Build
from .plots import Plot

Component = tuple[Build, ...]  # a treatment room may bring its supply room


def open_ground(plot: Plot) -> list[Space]:
    return [space for space in plot.estate.ground if space not in plot.kinds]


def beside_hubs(plot: Plot) -> Iterator[tuple[Space, str]]:
    """Empty spaces on which a room would have a hub, and its service."""
    for hub, kind in plot.modules.items():
        for space in plot.estate.adjacent[hub] if kind.service else ():
            level = space.floor == hub.floor and space not in plot.kinds
            if kind.service and level and (not space.floor or space.below in plot.modules):
                yield space, kind.service


def _around(plot: Plot, space: Space) -> list[Space]:
    """The stacks whose next tile would touch a space."""
    return [other.on(0) for other in plot.estate.adjacent[space] if plot.summit(other.on(0)) == other]


def _doors(plot: Plot) -> list[Street]:
    """One at each module that has none, or else one that takes no parking."""
    doors = {road.space for road in plot.entrances}
    roads = {road.space: road for road in plot.estate.rim if road not in plot.entrances}
    wanted = [road for space, road in roads.items() if space in plot.modules and space not in doors]
    return wanted or [road for road in roads.values() if road not in plot.streets][:1]


def _places(plot: Plot, kind: TileKind) -> Sequence[Space | Street]:
    estate, surgeries = plot.estate, [space for space, _ in plot.surgeries]
    free, stacks = open_ground(plot), [space for space in plot.modules if not space.floor]
    if kind.site is Site.STREET:
        return _doors(plot)
    if kind.site is Site.UPGRADE:
        return [space for space, tile in plot.tiles.items() if tile.kind in kind.hosts][:1]
    if kind.site is Site.FITTING:
        return [*surgeries, *plot.posts]
    if kind.site is Site.ROOF:
        return [space.on(0) for space in surgeries if space.floor]
    if kind.site is Site.GROUND and kind.cars:
        rooms = [*surgeries, *(space for space, _ in beside_hubs(plot))]
        useful = {space for room in rooms for space in (room, *estate.adjacent[room])}
        near = {space for module in stacks for space in estate.adjacent[module]}  # too near for a new wing
        return sorted(free, key=lambda space: (space in useful, space not in near))[:2]
    if kind.site is Site.GROUND:
        return [space for space in free if any(room in surgeries for room in estate.adjacent[space])]
    if kind.service:
        lacking = any(hub.service not in plot.services for hub in estate.hubs)
        return [] if lacking and kind.service in plot.services and len(surgeries) < 2 else free + stacks
    if kind.needs.hub == "beside":
        return [space.on(0) for space, _ in beside_hubs(plot)]
    if kind.name == "supply room":
        idle = [s for s, k in plot.modules.items() if k.needs.supply and s not in surgeries]
        return [stack for room in idle for stack in _around(plot, room)]
    return [stack for room in surgeries for stack in _around(plot, room)]


def components(plot: Plot) -> list[Component]:
    estate, found = plot.estate, list[Component]()
    for kind in estate.for_sale:
        for place in dict.fromkeys(_places(plot, kind) if plot.in_stock(kind) else ()):
            if not (built := estate.build(plot, build := Build(kind.name, place))):
                continue
            space = built.place
            if kind.earns_supply and isinstance(space, Space) and not built.plot.working(space)[0]:
                supplies = (Build("supply room", stack) for stack in _around(built.plot, space))
                found += [(build, supply) for supply in supplies if estate.build(built.plot, supply)]
            else:
                found.append((build,))
    return found
