"""How far a clinic is from its card, and whether the rest can still be built in time.

A card is lost long before it is missed: to a wrong colour, a spent stock, a second hub or a parked car. So
each clinic's empty spaces are coloured on paper. That only steers the search; the referee judges each build.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple, cast

from clinic_solver.model.base.actions import PER_ROUND, REPEATS
from clinic_solver.model.base.build import BOUGHT, COMPONENTS, ONE_A_ROUND
from clinic_solver.model.base.components import TOP_FLOOR, stock_of
from clinic_solver.model.base.parking import spots
from clinic_solver.model.base.setup import FIRST_MODULES
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space, Street
from clinic_solver.model.state.pieces import Tile
from clinic_solver.model.state.position import Clinic
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.symbolic.measures import card_shapes
from clinic_solver.model.symbolic.probes import price

from ..value.premises import Premises
from ..value.remainder import kerbs

LOST = 10.0  # steps behind, for a card that can no longer be met
_PATIENCE = 250  # branches, after which a colouring counts as impossible
_PER_FLOOR = 0.13  # steps for each floor up, which costs $1 more
_PER_DOLLAR = 0.5  # steps behind for each that the last round lacks
_PER_CAR = 0.5  # steps for each car that the finished clinic could not park
_HEAD_START = 1.5  # components a round: so much sooner than it must, a space may be filled
_SPARE_SPOTS = 1  # since fewer patients may leave than the half that is reckoned with


def kerbs_needed(rules: Rules) -> frozenset[Street]:
    """The streets that the card takes, wherever it is laid."""

    def find() -> frozenset[Street]:
        each = [kerbs(rules, shape) for shape in card_shapes(rules)]
        return frozenset.intersection(*each) if each else frozenset()

    return rules.remember(kerbs_needed, find)


class Colour(NamedTuple):
    """One colour of a colouring. Sets of spaces are bit masks."""

    open: int  # the spaces that could take it
    rivals: Sequence[int]  # for each space, those that could then no longer
    one_each: bool  # whether each such set takes only one, as a floor of a building takes one hub


def _most(colour: Colour, spaces: int) -> int:
    """No more of these spaces can take the colour: a greedy cover by cliques, from the top down."""
    cliques = 0
    while spaces:
        space = spaces.bit_length() - 1
        spaces ^= 1 << space
        if rivals := spaces & colour.rivals[space]:
            spaces ^= rivals if colour.one_each else 1 << rivals.bit_length() - 1
        cliques += 1
    return cliques


def colourable(spaces: int, colours: Sequence[Colour], stock: Sequence[int]) -> bool:
    """Backtracking, with forward checking and a bound on each colour. It may give up and say no."""
    patience = _PATIENCE

    def fill(empty: int, open: list[int], left: list[int]) -> bool:
        nonlocal patience
        if not empty:
            return True
        patience -= 1
        open = [mask & empty if n else 0 for mask, n in zip(open, left, strict=True)]
        once = twice = 0
        for mask in open:
            once, twice = once | mask, twice | once & mask
        room = sum([min(n, _most(c, mask)) for c, mask, n in zip(colours, open, left, strict=True)])
        if patience < 0 or once != empty or room < empty.bit_count():
            return False
        space = (empty & ~twice or empty).bit_length() - 1
        return any(
            fill(
                empty ^ 1 << space,
                [*open[:at], mask & ~colours[at].rivals[space], *open[at + 1 :]],
                [*left[:at], left[at] - 1, *left[at + 1 :]],
            )
            for at, mask in enumerate(open)
            if mask >> space & 1
        )

    return fill(spaces, [colour.open for colour in colours], list(stock))


class Gap:
    """What some storeys leave empty of one way to lay the card."""

    def __init__(self, card: Card, survey: Survey, shape: frozenset[Space]) -> None:
        self.card, self.survey = card, survey
        self.empty = frozenset(s for s in shape if s not in survey.kinds)
        self.steps = len(self.empty) + _PER_FLOOR * sum(space.floor for space in self.empty)
        self.price = sum(card.prices[space.floor] for space in self.empty)
        self.kerbs = kerbs(card.rules, self.empty)
        self._left = [
            sum(max(stock - survey.clinic.count(kind.name), 0) for kind, stock in kinds.items())
            for kinds in card.palette
        ]
        self._colours: list[Colour] | None = None
        self._answers: dict[tuple[int, ...], bool] = {}

    def _paint_box(self) -> list[Colour]:
        """Empty if the card's spaces would join two hubs."""
        card, modules = self.card, self.survey.modules
        finished = Clinic(dict.fromkeys([*modules, *self.empty], Tile(FIRST_MODULES[1])))
        wings = [0] * len(card.bits)  # the same floor of the same building
        for building in Survey(card.rules, finished).buildings:
            floors: dict[int, int] = {}
            for space in building:
                floors[space.floor] = floors.get(space.floor, 0) | 1 << card.bits[space]
            for space in building:
                wings[card.bits[space]] = floors[space.floor]
        hubs = [wings[card.bits[space]] for space, kind in modules.items() if kind.service]
        colours = []
        for first, *_ in card.palette if len(set(hubs)) == len(hubs) else ():
            rivals = card.adjacent if first.module else [0] * len(wings)
            own = [card.bits[space] for space, kind in modules.items() if kind.colour == first.colour]
            if first.service:
                rivals = [near | wing for near, wing in zip(rivals, wings, strict=True)]
            open = -1
            for bit in own:
                open &= ~rivals[bit]
            colours.append(Colour(open, rivals, bool(first.service)))
        return colours

    def fillable(self, purchases: dict[str, int]) -> bool:
        """With so many more of each group that is bought once a round."""
        stock = tuple(
            min(left, purchases.get(group or "", left), len(self.empty))
            for left, group in zip(self._left, self.card.groups, strict=True)
        )
        if stock not in self._answers:
            self._colours = self._paint_box() if self._colours is None else self._colours
            spaces = sum(1 << self.card.bits[space] for space in self.empty)
            self._answers[stock] = bool(self._colours) and colourable(spaces, self._colours, stock)
        return self._answers[stock]


class Lag(NamedTuple):
    steps: float  # still to be taken: about one for each component
    behind: float  # those of them that should have been taken by now


class Card:
    """The card of one search, which ends with round `until`."""

    def __init__(self, rules: Rules, until: int) -> None:
        self.rules, self.until, board, top = rules, until, rules.game.board, rules.ask(TOP_FLOOR)
        self.bits = {s: at for at, s in enumerate(s for f in range(top + 1) for s in board.spaces(f))}
        self.adjacent = [
            sum(1 << self.bits[near] for near in board.adjacent(space) if near in self.bits)
            for space in self.bits
        ]
        self.shapes = [shape for shape in card_shapes(rules) if shape <= self.bits.keys()]
        self.spaces = frozenset(space for shape in self.shapes for space in shape)
        self.needed = self.spaces.intersection(*self.shapes)  # wherever it is laid
        by_colour: dict[str | None, dict[TileKind, int]] = {}
        for kind in rules.tiles.values():
            if kind.site is Site.STOREY and kind.price and (stock := stock_of(rules, kind.name)):
                by_colour.setdefault(kind.colour, {})[kind] = stock
        self.palette = sorted(by_colour.values(), key=lambda kinds: bool(next(iter(kinds)).once_a_round))
        self.groups = [next(iter(kinds)).once_a_round for kinds in self.palette]
        self._actions, self._repeats, self._components, self._purchases = map(
            rules.number, (PER_ROUND, REPEATS, COMPONENTS, ONE_A_ROUND)
        )
        self.prices = [price(rules, rules.tiles[FIRST_MODULES[1]], floor) for floor in range(top + 1)]
        self._gaps: dict[object, Gap] = {}

    def _gaps_of(self, premises: Premises) -> list[tuple[Gap, int]]:
        """The smallest first, each with the streets that would be left to park on."""
        if self not in premises.memo:
            survey, found = premises.survey, []
            storeys = {s: kind for s, kind in survey.kinds.items() if kind.site is Site.STOREY}
            mark, others = frozenset(storeys.items()), survey.kinds.keys() - storeys.keys()
            for shape in filter(others.isdisjoint, self.shapes):
                if (gap := self._gaps.get((mark, shape))) is None:
                    gap = self._gaps[mark, shape] = Gap(self, survey, shape)
                found.append((gap, premises.streets - len(gap.kerbs.intersection(spots(survey)))))
            premises.memo[self] = sorted(found, key=lambda pair: pair[0].steps)
        return cast(list[tuple[Gap, int]], premises.memo[self])

    def _components_left(self, table: Table) -> int:
        """In this round, bonus builds aside."""
        if table.step not in ("setup", "actions") or table.round > self.until:
            return 0
        builds = min(self._actions - len(table.done), self._repeats - table.done.count("build"))
        used = table.action.used if table.action and table.action.name == "build" else None
        return self._components * builds + (
            0 if used is None else max(self._components - used.count("component"), 0)
        )

    def _urgent(self, gap: Gap, table: Table, later: int, now: int) -> float:
        """How many of this round's purchases, a hub and a special module, the card cannot do without."""
        usable = [g for g, bought in BOUGHT.items() if now and known(table[bought]) < self._purchases]
        for many in range(len(usable) + 1):
            for groups in combinations(usable, many):
                if gap.fillable({group: self._purchases * (later + (group in groups)) for group in BOUGHT}):
                    return many
        return LOST

    def _parking(self, gap: Gap, streets: int, table: Table, premises: Premises, later: int) -> Lag:
        """Cars must leave the card's streets before its ground is built on, and none does in Actions."""
        if not later:
            blocking = sum([isinstance(car.spots[0], Street) for car in table.cars]) - streets
            return Lag(0, LOST / 2 + blocking if blocking > 0 else 0)
        room = streets + premises.lots
        if len(table.cars) + _SPARE_SPOTS <= room:
            return Lag(0, 0)
        patients = sum(
            [known(n) for who in table.people.values() for p, n in who.items() if p.kind == "patient"]
        )
        crowding = _PER_CAR * max(len(table.cars) - patients / 2 + _SPARE_SPOTS - room, 0)
        return Lag(crowding, crowding / later**2)

    def _lacking(self, gap: Gap, table: Table, later: int) -> int:
        """Dollars that the last round would lack, with no income before it. Earlier, there is time."""
        if later > 1:
            return 0
        bills = later * (len(table.cars) + len(table.clinic.tiles))  # about $1 for each
        return max(gap.price - max(known(table.accounts["money"]) - bills, 0), 0)

    def due(self, table: Table, premises: Premises, pace: float) -> frozenset[Space]:
        """The spaces worth filling with a module that is of no other use: none while they can wait."""
        later = max(self.until - table.round, 0)
        for gap, _ in self._gaps_of(premises):
            pressed = len(gap.empty) > (pace - _HEAD_START) * later or self._lacking(gap, table, later)
            if not (pressed or self._urgent(gap, table, later, 0)):
                return frozenset()
        return self.spaces

    def lag(self, table: Table, premises: Premises, pace: float) -> Lag:
        """The schedule leaves the card as late as `pace` components a round allow, which saves upkeep."""
        later, now = max(self.until - table.round, 0), self._components_left(table)
        best = Lag(max(map(len, self.shapes), default=1), 2 * LOST)
        for gap, streets in self._gaps_of(premises):
            if not gap.empty:
                return Lag(0, 0)
            if not best.behind and gap.steps >= best.steps:
                break
            parking = self._parking(gap, streets, table, premises, later) if gap.kerbs else Lag(0, 0)
            late = max(len(gap.empty) - pace * later - min(pace, now), 0)
            too_late = max(len(gap.empty) - self._repeats * self._components * later - now, 0)
            unpaid = _PER_DOLLAR * self._lacking(gap, table, later)
            behind = late + too_late + unpaid + parking.behind + self._urgent(gap, table, later, now)
            best = min(best, Lag(gap.steps + parking.steps, behind), key=lambda lag: (lag.behind, lag.steps))
        return best
