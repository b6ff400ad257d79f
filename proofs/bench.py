"""Small legal clinics in which given modules work, and the people who could be in them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from math import inf

from clinic_solver.model.base.construction import clinic_faults
from clinic_solver.model.base.seating import fits, most, uses
from clinic_solver.model.base.setup import START_MONEY
from clinic_solver.model.declarations.kinds import ANY, Limit, Pile, Service, Site, TileKind
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.terms import Cond, Num, Variable, all_of, known, total, variable
from clinic_solver.model.state.board import Space, street
from clinic_solver.model.state.dealing import shuffled, unseen
from clinic_solver.model.state.pieces import COLOURS, Person, Tile
from clinic_solver.model.state.position import Clinic, Position
from clinic_solver.model.state.survey import Survey

# Three specials fit around the hub, and a second supply room beside the ward.
WARD, HUB, SUPPLY, SECOND_SUPPLY = Space(1, 0), Space(1, 1), Space(2, 0), Space(0, 0)


def legal(rules: Rules, clinic: Clinic) -> bool:
    return next(clinic_faults(rules.survey(clinic)), None) is None


def services(rules: Rules) -> list[str]:
    """One ordinary service, and each that an expansion adds."""
    return [next(iter(rules.services)), *(s.name for page in rules.pages[1:] for s in page.all(Service))]


def wing(rules: Rules, service: str, supplies: int = 1) -> Clinic:
    """A hub with a working ward, on the lowest floor that the hub allows."""
    hub = next(kind for kind in rules.tiles.values() if kind.service == service)
    ward = next(
        (kind.name for kind in rules.tiles.values() if kind.needs.service == service), "treatment room"
    )
    top = hub.lowest_floor
    tiles = {
        column.on(floor): Tile(
            ("supply room", "treatment room")[(column.column + column.row + floor + top) % 2]
        )
        for column in (WARD, HUB, SUPPLY, SECOND_SUPPLY)[: 2 + supplies]
        for floor in range(top + 1)
    }
    tiles |= {HUB.on(top): Tile(hub.name), WARD.on(top): Tile(ward)}
    return Clinic(tiles, frozenset([street(WARD, "north")]))


def placings(rules: Rules, clinic: Clinic, kind: TileKind) -> Iterator[tuple[Space, Clinic]]:
    """Each legal way to add a component so that it works."""
    if kind.site is Site.FITTING:
        tries = [(space, tile.plus(kind.name)) for space, tile in clinic.tiles.items()]
    else:
        free = [*rules.game.board.spaces(), *(space.above for space in clinic.tiles)]
        tries = [(space, Tile(kind.name)) for space in free if space not in clinic.tiles]
    for space, tile in tries if kind.site is not Site.STREET else ():
        larger = clinic.with_tile(space, tile)
        if (not kind.module or rules.survey(larger).rooms[space].works) and legal(rules, larger):
            yield space, larger


def furnished(rules: Rules, clinic: Clinic, kinds: Iterable[TileKind]) -> Clinic:
    """With one of each kind that it lacks, where there is a place. A fitting goes in the ward if it can."""
    for kind in sorted(
        kinds, key=lambda kind: (kind.site is Site.FITTING, kind.needs.hub is None, kind.size)
    ):
        if not clinic.count(kind.name):
            places = placings(rules, clinic, kind)
            if kind.site is Site.FITTING:
                places = iter(sorted(places, key=lambda found: -found[0].floor))
            clinic = next((larger for _, larger in places), clinic)
    return clinic


def pieces(rules: Rules, kind: str, service: str | None) -> list[Person]:
    """The pieces of a kind, in each colour. Only an ordinary patient has a service."""
    colours = range(len(COLOURS)) if rules.people[kind].coloured else [None]
    return [Person(kind, colour, service if kind == "patient" else None) for colour in colours]


def welcome(survey: Survey, space: Space, person: Person) -> bool:
    return any((sitting := use.sitting(person)) and sitting.fit for use in uses(survey, space))


def any_crowd(
    survey: Survey, space: Space, service: str, unlimited: float = inf
) -> tuple[dict[Person, Variable], Cond]:
    """An unknown count of each piece that could be in a module, and the condition that they all fit."""
    everyone = [piece for kind in survey.rules.people for piece in pieces(survey.rules, kind, service)]
    limits = {piece: most(survey, space, piece) for piece in everyone if welcome(survey, space, piece)}
    crowd = {
        piece: variable(f"{piece} at {space}", 0, n if n < ANY else unlimited) for piece, n in limits.items()
    }
    counts: dict[Person, Num] = dict(crowd)
    return crowd, fits(survey, space, counts, {})


def within_limits(rules: Rules, crowds: Iterable[Mapping[Person, Num]]) -> Cond:
    """That these crowds together hold no more of any piece than a player can have."""
    groups = [group for crowd in crowds for group in crowd.items()]
    scene = Scene(rules)
    alike = {limit: [n for who, n in groups if who.answers_to(limit.who)] for limit in rules.all(Limit)}
    return all_of(total(ns) <= limit.most(scene) for limit, ns in alike.items() if ns and not limit.pile)


def dealt(rules: Rules, position: Position) -> Position:
    """With the money and the full bags that a file gets when it names none."""
    bags = {
        bag.name: shuffled(unseen(rules, bag, position), bag.name, rules.game.seed)
        for bag in rules.all(Pile)
        if bag.contents
    }
    piles = {name: pile for name, pile in {**position.piles, **bags}.items() if pile}
    return replace(position, piles=piles, money=known(START_MONEY.start(Scene(rules))))
