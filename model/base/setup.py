"""Set-up: the free starting tiles and people, and the bonus tile."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Site, Track
from clinic_solver.model.declarations.points import Point
from clinic_solver.model.declarations.procedures import Bonus, Moment, Start
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import ASSUMED, Rule, reported
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space, Street
from clinic_solver.model.state.pieces import RED, WHITE, Person
from clinic_solver.model.state.position import OUTSIDE
from clinic_solver.model.state.survey import Survey

from ..errors import Illegal
from .build import put_up, sites
from .components import SOLO_DISPLAY
from .page import BASE
from .parking import arrive, park_unlisted

_MONEY = BASE.number("start.money", 15, reported("HOL"), "Money at the start.")
START_MONEY = Point("starting money", _MONEY, lambda x: x[_MONEY])
FREE_TILES = BASE.rule(
    "start.tiles",
    reported("HOL"),
    "A psychiatry hub, a treatment room, a supply room and an entrance are free.",
)
FIRST_DOCTOR = BASE.rule("start.doctor", reported("PIX"), "A player starts with one white doctor outside.")
SOUND_START = BASE.rule(
    "start.layout",
    ASSUMED,
    "The first treatment room must work, and the entrance touch one of the three modules.",
)
BONUS_TILE = BASE.rule(
    "start.bonus", reported("EMG", "SA2"), "A player may take one bonus tile; by default none."
)
FIRST_MODULES = ("psychiatry hub", "treatment room", "supply room")
BASE.declare(Start(FREE_TILES, (*FIRST_MODULES, "entrance")))
BASE.declare(Start(FIRST_DOCTOR, people=lambda _: [(Person("doctor", WHITE), OUTSIDE)]))

PLACE = BASE.declare(Form("place {thing} at|on {place}", FREE_TILES, "setup"))
TAKE_BONUS = BASE.declare(
    Form(
        "take {word} bonus [at {place}]",
        BONUS_TILE,
        "setup",
        words=lambda rules: [b.name for b in rules.all(Bonus)],
    )
)
ON_OFFER = BASE.declare(
    Track(
        "bonus tiles",
        BASE.rule(
            "start.bonus-offer",
            reported("GG", "PIX", "EMG"),
            "One bonus tile more than there are players is on offer, picked in reverse turn order.",
        ),
        lambda rules: [bonus.name for bonus in rules.all(Bonus)],
    )
)
DRAW_TILE = BASE.declare(
    Form("draw|drew {thing} tile", SOLO_DISPLAY, "setup", also=("draw|drew {thing}",), chance=True)
)


def draw_display(table: Table) -> None:
    """A solo game's special modules, where draws are typed. The display itself is read off the play."""
    left = [kind.name for kind in table.rules.tiles.values() if kind.colour == "special"]
    for _ in range(min(table.rules.number(SOLO_DISPLAY), len(left))):
        drawn = table.chooser.reveal(table, "a special module", {DRAW_TILE(thing=name): 1 for name in left})
        left.remove(str(drawn.thing))


def starting_tiles(rules: Rules) -> list[str]:
    """In an order in which they can be placed, the entrance last."""
    names = [name for start in rules.all(Start) for name in start.tiles]
    return sorted(names, key=lambda name: rules.tiles[name].site is Site.STREET)


def owed(table: Table) -> list[str]:
    names = table.rules.remember(starting_tiles, lambda: Counter(starting_tiles(table.rules)))
    return [name for name, n in names.items() for _ in range(n - table.clinic.count(name))]


def start_faults(survey: Survey) -> Iterator[Illegal]:
    """What is wrong with the starting tiles, as far as those placed so far can tell."""
    first = [space for space, kind in survey.modules.items() if kind.name in FIRST_MODULES]
    if len(first) < len(FIRST_MODULES):
        return
    if not survey.working("treatment room"):
        yield Illegal(
            SOUND_START, "the starting treatment room needs the hub and the supply room beside it", first[0]
        )
    if survey.clinic.entrances and not any(road.space in first for road in survey.clinic.entrances):
        yield Illegal(
            SOUND_START, "the starting entrance touches no starting module", min(survey.clinic.entrances)
        )
    for start in survey.rules.all(Start):
        spaces = [
            space for space, kind in survey.kinds.items() if start.touching and kind.name in start.tiles
        ]
        if spaces and not any(space.touches(module) for space in spaces for module in first):
            yield Illegal(
                start.rule, f"the starting {start.tiles[0]} touches no other starting module", spaces[0]
            )


def place_tile(table: Table, decision: Decision) -> None:
    name, place = str(decision.thing), decision.place
    table.require(name in owed(table), FREE_TILES, f"no free {name} is left to place", place)
    grounded = not isinstance(place, Space) or place.floor == 0
    table.require(grounded, FREE_TILES, "starting tiles go on the ground floor", place)
    put_up(table, table.rules.tiles[name], place)
    table.rules.cite(FREE_TILES)
    table.rules.cite(SOUND_START)
    for fault in start_faults(table.survey):
        raise fault


def starting_sites(table: Table, name: str) -> list[Space | Street]:
    """The places worth trying for a starting tile, less those that `start_faults` would refuse in the end."""
    rules, clinic = table.rules, table.clinic
    places = [p for p in sites(table, rules.tiles[name]) if isinstance(p, Street) or not p.floor]
    kinds = [tile.kind for tile in clinic.tiles.values()]
    if name not in FIRST_MODULES or Counter(kinds) - Counter(starting_tiles(rules)):
        return places

    def steps(one: Space, other: Space) -> int:
        return abs(one.column - other.column) + abs(one.row - other.row)

    def fits(space: Space) -> bool:
        """The room lies between its hub and its supply room, and an entrance touches one of the three."""
        first = {tile.kind: s for s, tile in clinic.tiles.items() if tile.kind in FIRST_MODULES} | {
            name: space
        }
        reach = {kind: 1 if "treatment room" in (kind, name) else 2 for kind in first}
        doors = (steps(space, road.space) for road in clinic.entrances)
        return min(doors, default=0) <= reach[name] and all(steps(space, first[k]) <= reach[k] for k in first)

    return [place for place in places if isinstance(place, Space) and fits(place)]


def placements(table: Table) -> Iterator[tuple[Decision, ...]]:
    """Every legal way to place the starting tiles that are still owed."""
    if not (names := owed(table)):
        yield ()
        return
    for place in starting_sites(table, names[0]):
        trial, decision = table.copy(), PLACE(thing=names[0], place=place)
        try:
            place_tile(trial, decision)
        except Illegal:
            continue
        yield from ((decision, *rest) for rest in placements(trial))


def _move_in(table: Table) -> None:
    """Places what the play left out, then brings in the starting people unless the position lists its own."""
    rest = next(placements(table), None)
    if rest is None:
        raise Illegal(
            FREE_TILES, f"there is no legal place for the starting {', '.join(owed(table))}", "clinic"
        )
    for decision in rest:
        place_tile(table, table.chooser.pick(table, [decision]))
    table.fire(Moment.PLACED)
    listed = bool(table.cars)
    if not table.people:
        for start in table.rules.all(Start):
            for person, place in start.people(table.scene()):
                table.rules.cite(start.rule)
                if listed:
                    table.put(person, place)
                else:
                    arrive(table, person, place)
    park_unlisted(table)


def take_bonus(table: Table, decision: Decision) -> None:
    if offer := list(table.tracks.get(ON_OFFER.name, ())):
        left = ", ".join(filter(None, offer)) or "none"
        reason = f"the {decision.word} bonus is not among those on offer: {left}"
        table.require(decision.word in offer, table.rules.cite(ON_OFFER.rule), reason)
        offer[offer.index(str(decision.word))] = ""  # a gap, since an empty list would offer every tile
        table.tracks[ON_OFFER.name] = tuple(offer)
    else:
        table.note(f"Any bonus tile was allowed. List those on offer under '{ON_OFFER.name}'.")
    bonus = next(bonus for bonus in table.rules.all(Bonus) if bonus.name == decision.word)
    table.rules.cite(bonus.rule)
    bonus.run(table, decision)


def set_up(table: Table) -> None:
    table.fire(Moment.BEFORE_NEW_GAME)
    table.fire(Moment.NEW_GAME)
    open_clinic(table)


def open_clinic(table: Table) -> None:
    """One player's part of set-up."""
    while (decision := table.chooser.next(table, "setup")) and decision.form is PLACE:
        place_tile(table, decision)
    _move_in(table)
    if decision:
        take_bonus(table, decision)
        table.require(
            table.chooser.next(table, "setup") is None, BONUS_TILE, "set-up ends with the one bonus tile"
        )


def bonus_options(table: Table) -> Iterator[Decision]:
    offer = table.tracks.get(ON_OFFER.name)
    for bonus in table.rules.all(Bonus):
        if offer and bonus.name not in offer:
            continue
        places = (
            [s for s in table.game.board.spaces() if s not in table.survey.kinds] if bonus.placed else [None]
        )
        yield from (TAKE_BONUS(word=bonus.name, place=place) for place in places)


def staff_bonus(page: Expansion, kind: str, rule: Rule) -> None:
    page.declare(Bonus(kind, rule, lambda table, _: arrive(table, Person(kind), OUTSIDE)))


def _promote(table: Table, _: Decision) -> None:
    for place, doctor, _n in list(table.everyone("doctor"))[:1]:
        table.take(doctor, place)
        table.put(doctor._replace(colour=min(doctor.level + 1, RED)), place)


_CASH = BASE.number("start.bonus-money", 5, reported("EMG", "SA2"), "What the money bonus tile pays.")
BASE.declare(
    Bonus(
        "money", _CASH, lambda table, _: table.post("money", table.rules.number(_CASH), _CASH, "bonus tile")
    )
)
BASE.declare(Bonus("doctor", BONUS_TILE, _promote))
BASE.declare(
    Bonus("parking", BONUS_TILE, lambda t, d: put_up(t, t.rules.tiles["parking"], d.place), placed=True)
)
staff_bonus(BASE, "nurse", BONUS_TILE)
staff_bonus(
    BASE, "orderly", BASE.rule("start.bonus-orderly", ASSUMED, "The bonus orderly is one of those for hire.")
)
