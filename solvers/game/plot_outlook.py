"""The clinic's part of an `Outlook`: its rooms, its walks, and where it could grow."""

from __future__ import annotations

from collections import Counter
from typing import TypeAlias

from clinic_solver.model.declarations.kinds import TileKind
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import OUTSIDE

from .plots import Plot
from .sites import beside_hubs, open_ground

Row: TypeAlias = tuple[float, ...]
SERVICES = ("psychiatry", "cardiology")
_FAR = 6  # a longer walk is no worse for the forecast


def plot_row(plot: Plot) -> Row:
    """It begins with the seats for each service, then the one-seat rooms among them."""
    beside, kinds = plot.estate.beside, plot.kinds
    seats = {space: 1 + plot.modules[space].earns_supply for space, _ in plot.surgeries}
    served = {space: plot.working(space)[1] for space in seats}
    around = Counter(s for room, n in seats.items() if not room.floor for s in beside[room] * n)
    views = sum(n for space, n in around.items() if space in kinds and kinds[space].name == "garden")
    prospects = {space: n for space, n in around.items() if space not in kinds}  # for a garden
    idle = [
        hub for hub, kind in plot.modules.items() if kind.service and seats.keys().isdisjoint(beside[hub])
    ]
    return (
        *(sum(n for space, n in seats.items() if served[space] == service) for service in SERVICES),
        *(sum(n == 1 for space, n in seats.items() if served[space] == service) for service in SERVICES),
        *(service in plot.services for service in SERVICES),
        *(
            plot.counts.get(name, 0)
            for name in ("laboratory", "supply room", "parking", "conveyor", "garden")
        ),
        *(plot.gates, plot.gates > 1, plot.gates > 2, plot.gates > 3),
        *(plot.upkeep, len(plot.streets), plot.lots, len(open_ground(plot)), plot.score),
        *(sum(not hub.floor for hub in idle), sum(hub.floor > 0 for hub in idle)),
        *(
            views,
            views / (sum(seats.values()) or 1),
            *[*sorted(prospects.values(), reverse=True), 0, 0, 0][:3],
        ),
        *_walks(plot, seats),
        *_more_rooms(plot, prospects),
        *_more_wings(plot, prospects),
    )


def _walks(plot: Plot, seats: dict[Space, int]) -> Row:
    """Times in from outside, between two rooms, and to the laboratory."""
    times, many, labs = plot.times, sum(seats.values()) or 1, plot.posts[:1]
    way_in = [min(times[room][OUTSIDE], _FAR) for room in seats for _ in range(seats[room])]
    across = sum(min(times[a][b], _FAR) * seats[a] * seats[b] for a in seats for b in seats)
    study = [min(times[lab][room], _FAR) for lab in labs for room in seats for _ in range(seats[room])]
    return (
        *(sum(way_in) / many, way_in.count(1), across / many**2, sum(study) / many, min(study, default=0)),
        sum(min(times[lab][OUTSIDE], _FAR) for lab in labs),
        sum(room in plot.estate.rim_spaces and times[room][OUTSIDE] > 1 for room in seats),
    )


def _neighbours(plot: Plot, space: Space) -> list[TileKind]:
    return [plot.modules[other] for other in plot.estate.adjacent[space] if other in plot.modules]


def _more_rooms(plot: Plot, prospects: dict[Space, int]) -> Row:
    """Where another room could go, for each service."""
    estate, kinds, found = plot.estate, plot.kinds, list[float]()
    sites = [
        (space, service)
        for space, service in beside_hubs(plot)
        if not any(k.service or k.earns_supply for k in _neighbours(plot, space) if k.service != service)
    ]

    def green(space: Space) -> float:
        return kinds[space].name == "garden" if space in kinds else 0.3 + 0.3 * (space in prospects)

    for service in SERVICES:
        own = [space for space, offered in sites if offered == service]
        ground = [space for space in own if not space.floor]
        found += [bool(ground), max((sum(map(green, estate.beside[space])) for space in ground), default=0)]
        found += [not estate.rim_spaces.isdisjoint(ground), max((space.floor for space in own), default=0)]
    return (*found, any(k.name == "supply room" for space, _ in sites for k in _neighbours(plot, space)))


def _more_wings(plot: Plot, prospects: dict[Space, int]) -> Row:
    """Where a hub and a room could go: apart on the ground, or on the roofs."""
    beside = plot.estate.beside
    apart = {space for space in open_ground(plot) if plot.modules.keys().isdisjoint(beside[space])}
    sites = [space for space in apart if not apart.isdisjoint(beside[space])]
    shared = max((sum(prospects.get(s, 0) for s in beside[site]) for site in sites), default=0)
    roofs = {space.above for space in plot.modules if space.above not in plot.kinds}
    return bool(sites), len(sites), shared, sum(not roofs.isdisjoint(beside[space]) for space in roofs)
