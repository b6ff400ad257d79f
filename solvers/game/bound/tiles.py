"""The clinic as counts: of each component in each round, and on each floor at the end."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from clinic_solver.model.base.build import COMPONENTS, ONE_A_ROUND
from clinic_solver.model.base.components import PRICE, TILE, TOP_FLOOR, UPKEEPS
from clinic_solver.model.base.facts import FLOOR
from clinic_solver.model.base.scoring import BUILDING_SCORE, SCORES
from clinic_solver.model.declarations.kinds import Site, Target, TileKind
from clinic_solver.model.declarations.tariffs import Tariff
from clinic_solver.model.expressions.terms import (
    Num,
    all_of,
    any_of,
    either,
    equal,
    high,
    implies,
    known,
    low,
    maximum,
    total,
)
from clinic_solver.model.referee.table import Table

from .counts import Counts
from .intervals import least

Which = Callable[[TileKind], object]
SIDES = 4
_SHARING = 2  # rooms beside one supply room are in one building, so all are beside its one hub


class CountedTiles:
    def __init__(self, counts: Counts) -> None:
        self.counts, self.rules = counts, counts.rules
        self.kinds = [kind for name, kind in self.rules.tiles.items() if counts.most_tiles[name]]
        self.floors = range(self.rules.ask(TOP_FLOOR) + 1)
        self.prices = {
            k: [least(self.rules, PRICE, {TILE: k.name, FLOOR: f}) for f in self.floors] for k in self.kinds
        }
        self.last = {kind: counts.at_start(lambda t, k=kind: t.clinic.count(k.name)) for kind in self.kinds}  # type: ignore[misc]
        self.held: dict[int, dict[TileKind, Num]] = {}
        self.cost: dict[int, Num] = {}
        for now in counts.rounds:
            self._build(now)
        self.on: dict[tuple[TileKind, int], Num] = {}
        self._stack()
        self.rooms = [self._working_rooms(floor) for floor in self.floors]
        self.card_met = self._card()
        self.working = cache(self._working)

    def count(self, now: int, which: Which) -> Num:
        return total(n for kind, n in self.held[now].items() if which(kind))

    def on_floor(self, floor: int, which: Which) -> Num:
        return total(n for (kind, at), n in self.on.items() if at == floor and which(kind))

    def _build(self, now: int) -> None:
        """Build actions, components and bonus builds limit what is added; the stock, what is held."""
        counts, actions = self.counts, self.counts.actions[now]["build"]
        built = {
            k: counts.new(min(counts.most_tiles[k.name], k.per_action) * actions)
            for k in self.kinds
            if k.price
        }
        for group in sorted({kind.once_a_round for kind in built if kind.once_a_round}):
            counts.require(
                total(n for k, n in built.items() if k.once_a_round == group)
                <= self.rules.number(ONE_A_ROUND)
            )
        supply = counts.new(total(n for kind, n in built.items() if kind.earns_supply))
        counts.require(supply <= built.get(self.rules.tiles["supply room"], 0))
        bonus = counts.new(total(n for kind, n in built.items() if kind.bonus == "once a round"))
        counts.require(bonus <= 1)
        components = total(n for kind, n in built.items() if kind.bonus != "always") - supply - bonus
        counts.require(components <= self.rules.number(COMPONENTS) * actions)
        for kind, before in self.last.items():
            if kind in built or counts.razes:
                self.last[kind] = counts.new(
                    counts.most_tiles[kind.name], 0 if counts.razes else int(low(before))
                )
            after = self.last[kind]
            gap = before + built.get(kind, 0) - after
            counts.require(gap >= 0 if counts.razes else equal(gap, 0))
        self.held[now] = dict(self.last)
        self.cost[now] = total(n * min(self.prices[kind]) for kind, n in built.items())

    def _stack(self) -> None:
        """Each tile is on some floor, held up by a storey of another colour."""
        counts, premium = self.counts, list[Num]()
        for kind in (kind for kind in self.kinds if kind.site in (Site.STOREY, Site.ROOF)):
            for floor in self.floors:

                def there(table: Table, kind: TileKind = kind, floor: int = floor) -> int:
                    return sum(
                        t.kind == kind.name and s.floor == floor for s, t in table.clinic.tiles.items()
                    )

                fits = floor >= max(kind.lowest_floor, kind.site is Site.ROOF)
                most = fits * (1 if kind.one_per_floor else counts.most_tiles[kind.name])
                self.on[kind, floor] = n = counts.new(most, 0 if counts.razes else there(counts.table))
                if not counts.razes:
                    counts.require(n >= (old := counts.at_start(there)))
                    premium.append((n - old) * (self.prices[kind][floor] - min(self.prices[kind])))
            counts.require(equal(total(self.on[kind, floor] for floor in self.floors), self.last[kind]))
        self._pay_for_height(total(premium))
        board = self.rules.game.board
        ground = total(n * kind.size**2 for kind, n in self.last.items() if kind.site is Site.GROUND)
        counts.require(ground + self.on_floor(0, bool) <= board.columns * board.rows)
        for floor in () if counts.razes else self.floors[1:]:
            below = self.on_floor(floor - 1, lambda kind: kind.site is Site.STOREY)
            counts.require(self.on_floor(floor, bool) <= below)
            for colour in sorted({kind.colour for kind in self.kinds if kind.colour}):
                alike = (
                    n for (k, at), n in self.on.items() if k.colour == colour and at in (floor - 1, floor)
                )
                counts.require(total(alike) <= below)

    def _pay_for_height(self, premium: Num) -> None:
        """In any rounds. Paying late is not always easiest, since expenses may take the money first."""
        counts, paid = self.counts, list[Num]()
        for now in counts.rounds if high(premium) > 0 else ():
            paid.append(counts.new(int(high(premium)) * bool(counts.actions_left(now))))
            self.cost[now] += paid[-1]
        counts.require(equal(total(paid), premium) if paid else True)

    def _working_rooms(self, floor: int) -> Num:
        """A treatment room works with a hub beside it and a supply room adjacent."""
        counts = self.counts
        rooms = counts.new(self.on_floor(floor, lambda kind: kind.name == "treatment room"))
        beside, below, above = (
            self.on_floor(floor + up, lambda k: k.name == "supply room") for up in (0, -1, 1)
        )
        counts.require(rooms <= SIDES * self.on_floor(floor, lambda kind: kind.service))
        counts.require(rooms <= _SHARING * beside + below + above)
        return rooms

    def _working(self, now: int, family: str) -> Num:
        """At most so many modules of a family work in a round."""
        counts, found = self.counts, list[Num]()
        for kind in (kind for kind in self.kinds if kind.family == family):
            found.append(n := counts.new(self.held[now][kind]))
            hubs = total(
                h for k, h in self.held[now].items() if k.service and kind.needs.service in (None, k.service)
            )
            if kind.needs.hub == "beside":
                counts.require(n <= SIDES * hubs)
            if kind.needs.supply:
                most = 2 + (_SHARING if kind.needs.hub == "beside" else SIDES)
                counts.require(n <= most * self.count(now, lambda k: k.name == "supply room"))
        return total(found)

    def _card(self) -> Num:
        """A card is met only with as many storeys on each floor as one of its shapes has."""
        shapes = [shape for target in self.rules.all(Target) for shape in target.shapes(self.rules)]
        profiles = {
            tuple(sum(s.floor == f for s in shape) for f in range(max(s.floor for s in shape) + 1))
            if shape
            else ()
            for shape in shapes
        }
        met = self.counts.new(int(bool(shapes)))
        filled = (
            all_of(
                self.on_floor(floor, lambda k: k.site is Site.STOREY) >= n for floor, n in enumerate(profile)
            )
            for profile in profiles
        )
        self.counts.require(implies(met > 0, any_of(filled)))
        return met

    def _by_floor(self, tariff: Tariff, kind: TileKind) -> list[int]:
        """A component's value on each floor that it could be on."""
        grounded = kind.site in (Site.GROUND, Site.UPGRADE, Site.STREET)
        return [known(tariff.of(self.rules, kind, floor)) for floor in ((0,) if grounded else self.floors)]

    def upkeep(self, now: int) -> Num:
        """Floors are known only at the end, and the counts keep a tile that an upgrade has replaced."""
        replaced = {host for kind in self.kinds if kind.site is Site.UPGRADE for host in kind.hosts}
        due = list[Num]()
        for kind, n in self.held[now].items():
            each = self._by_floor(UPKEEPS, kind)
            lowest, most = min(each) * (kind.name not in replaced), max(each)
            if (
                lowest < most
                and (kind, 0) in self.on
                and now == self.counts.rounds[-1]
                and not self.counts.razes
            ):
                due += [self.on[kind, floor] * each[floor] for floor in self.floors]
            else:
                due += [n * lowest, self.counts.new(n * (most - lowest))]
        return total(due)

    def _component_score(self, kind: TileKind) -> Num:
        """As if all but treatment rooms worked, and each fitting were on its best floor."""
        each = self._by_floor(SCORES, kind)
        if (kind, 0) not in self.on:
            return self.last[kind] * max(each)
        counted = self.rooms if kind.name == "treatment room" else [self.on[kind, f] for f in self.floors]
        return total(n * worth for n, worth in zip(counted, each, strict=True))

    def score(self, buildings: Num) -> Num:
        rules, card = self.rules, self.rules.game.card
        return (
            total(map(self._component_score, self.kinds))
            + rules.number(BUILDING_SCORE) * maximum(buildings - 1, 0)
            + (either(self.card_met > 0, card.met, card.missed) if card and rules.all(Target) else 0)
        )
