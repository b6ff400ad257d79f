"""Declarations of what exists: kinds of tile and person, zones, seats, piles and counters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person

from .sources import Reading, Rule, Setting

if TYPE_CHECKING:
    from .points import Scene
    from .rules import Rules

ANY = 999  # a capacity or stock without a limit
USUAL = "usual"  # the use of a room that the base game gives it
EVERY = "every"  # a seat that is there in whichever way the room is used


def always(_: object) -> bool:
    return True


class Site(StrEnum):
    """Where a component goes."""

    STOREY = "storey"  # on the ground or on a tile that bears; it bears in turn
    GROUND = "ground"
    ROOF = "roof"  # on a module, with nothing above
    FITTING = "fitting"  # inside a module
    UPGRADE = "upgrade"  # replaces the tile named in `hosts`
    STREET = "street"


@dataclass(frozen=True)
class Needs:
    """What a module must have near it to work."""

    hub: str | None = None  # "beside" it on its floor, or anywhere in its "building"
    service: str | None = None  # the hub must be of this service
    supply: bool | Reading = False  # an adjacent supply room; a Reading may keep it to the same floor


@dataclass(frozen=True, eq=False)
class TileKind:
    """A component: a tile, a fitting or the entrance. Referee and layout search both read these fields."""

    name: str
    rule: Rule
    site: Site = Site.STOREY
    colour: str | None = None  # only modules have one, and two of one colour are never adjacent
    service: str | None = None  # set on hubs
    needs: Needs = Needs()
    price: Setting | None = None  # None: it cannot be bought
    per_floor: bool = False  # costs $1 more for each floor up
    stock: Callable[[Scene], int] = lambda _: ANY  # what one player could ever hold
    upkeep: Setting | None = None
    size: int = 1  # the side of its square footprint
    lowest_floor: int = 0
    one_per_floor: bool = False
    hosts: tuple[str, ...] = ()  # the families that a fitting goes in; empty for any module
    not_with: tuple[str, ...] = ()  # people who keep it from being built where they stand
    per_action: int = ANY
    once_a_round: str | None = None  # kinds that share this word share one purchase a round
    bonus: str | None = None  # built beyond an action's components: "always" or "once a round"
    earns_supply: bool = False  # lets an adjacent supply room follow as a bonus build
    blocks_streets: bool = False  # as modules do, though it is none
    crossable: bool = True
    cars: Setting | None = None
    gate: bool = False  # people come in by it, and it gives a queue point
    linked: bool = False  # carries people to others of its kind in a straight line
    aliases: tuple[str, ...] = ()
    assumes: tuple[Rule, ...] = ()  # our rulings on where it may go, disclosed when that comes up
    apart: Rule | None = None  # its own rule against a neighbour of its colour, or a twin in one module
    may_touch: Reading | None = None  # read otherwise, it may be built next to a module of its colour
    one_an_action: Reading | None = None  # read otherwise, `per_action` is 1
    optional: Rule | None = None  # the rule that lets a traveller go without this fitting
    joins: Reading | None = None  # read otherwise, it is part of the building that it touches

    @property
    def module(self) -> bool:
        return self.colour is not None

    @property
    def family(self) -> str:
        """The name under which rules address it: all hubs are `hub`."""
        return "hub" if self.service else self.name


@dataclass(frozen=True, eq=False)
class PersonKind:
    name: str
    rule: Rule
    role: str = "staff"  # "staff" must come in from outside; "patient"; or "item", which is carried
    doctor: bool = False  # any sort of doctor
    coloured: bool = False
    wage: Setting | Sequence[Setting] | None = None  # one for each colour if a sequence
    score: Setting | Sequence[Setting] | None = None  # a patient's counts against the player
    spots: int = 1  # parking spots that their car takes
    walks: bool = True
    helipad: bool = True
    slow: bool = False
    aliases: tuple[str, ...] = ()
    helipad_ban: Rule | None = None  # the rule behind `helipad=False`, if not `rule`


@dataclass(frozen=True, eq=False)
class Limit:
    """The most pieces like `who` that a position may show: among a player's people, or in one pile."""

    rule: Rule
    who: Person
    most: Callable[[Scene], int]
    pile: str | None = None


@dataclass(frozen=True, eq=False)
class Bar:
    """Names the rule that keeps a move from being offered, where it is not the one behind such moves.

    `applies` is given the person where they stand, the zone or family of modules that they are sent to,
    and the kind of their escort, if any.
    """

    rule: Rule
    reason: str
    applies: Callable[[Scene, str, str | None], bool]


@dataclass(frozen=True, eq=False)
class Mark:
    """An adjective for a piece, such as one that has already been sold a pill."""

    name: str


@dataclass(frozen=True, eq=False)
class Service:
    name: str
    rule: Rule
    order: int  # its row on the notepad, from the top
    players: int = 1  # open from this many players
    row: bool = True
    takes: str | None = None  # a row for this kind only, whose patients go straight outside
    redraw: Callable[[Scene], bool] = lambda _: False  # a row that draws one of them draws again
    full_rows_draw: Callable[[Scene], bool] = lambda _: False  # other rows draw even when they have no room
    no_shifts: Rule | None = None  # the rule that keeps shifts out of such a row, if not `rule`


@dataclass(frozen=True, eq=False)
class Zone:
    """A place off the board where people wait."""

    name: str
    rule: Rule
    holds: tuple[str, ...] = ()  # the kinds; if none are named, anyone in `roles`
    roles: tuple[str, ...] = ("staff", "patient")
    limit: Setting | None = None  # for each service
    gateway: bool = False  # people walk in from here, by an entrance or helipad
    own: bool = True  # those here count as the player's, with a car
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Seat:
    """Room for some kinds of people in a family of modules, in one of its alternative uses.

    Seats of one name share one limit, which the one that gives a `limit` declares.
    """

    rule: Rule
    room: str | None  # None: every module
    name: str
    kinds: tuple[str, ...]
    limit: Setting | int | None = None
    use: str = USUAL
    who: Callable[[Scene], bool] = always  # whether this person and room have the seat at all
    when: Callable[[Scene], bool] = always  # whether the room is fit to take them in
    entry: bool = True  # False: only for those who are already there
    least: int = 0  # this use needs so many of them
    moving_only: bool = False  # this use is open only in Move, not to later transfers


@dataclass(frozen=True, eq=False)
class Pile:
    """A row of pieces on a shared board, or with `contents` a bag that is drawn from the top."""

    name: str
    rule: Rule
    kind: str  # what a bare colour means here
    contents: Callable[[Scene], Sequence[Person]] | None = None
    key: str | None = None  # the file key that gives a bag by counts
    gaps: bool = False
    also: tuple[str, ...] = ()  # kinds of another sort that may lie here


@dataclass(frozen=True, eq=False)
class Track:
    """A list of words, such as the services with a virus or, `by_round`, the events."""

    name: str
    rule: Rule
    words: Callable[[Rules], Sequence[str]]
    by_round: bool = False


@dataclass(frozen=True, eq=False)
class Counter:
    """A number that the position remembers. Expressions may read it; files give it under `so far`."""

    name: str
    text: str
    each_round: bool = False  # back to 0 when a round ends
    on_boards: bool = False  # changes with the bags and shared boards, which a search of one round skips


@dataclass(frozen=True, eq=False)
class Rival:
    """A number that some rule reads from the other players."""

    name: str
    text: str


@dataclass(frozen=True, eq=False)
class Target:
    """Brings the game's card into play: storeys must fill one of its `shapes`."""

    rule: Rule
    shapes: Callable[[Rules], Sequence[frozenset[Space]]]
