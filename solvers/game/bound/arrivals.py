"""Who can come to the clinic, and how soon: from the notepad, the university and other offers."""

from __future__ import annotations

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, reduce
from itertools import pairwise, product

from clinic_solver.model.base.admit import GATES, QUEUE_POINTS
from clinic_solver.model.base.bags import DOCTORS, PATIENTS
from clinic_solver.model.base.facts import LISTED, PERSON, SERVICE
from clinic_solver.model.base.hire import (
    HIRE_PRICE,
    NURSES,
    ORDERLIES,
    SLOTS,
    SLOTS_USED,
    STUDY,
    space_price,
    university,
)
from clinic_solver.model.base.notepad import RETURNS, STANDS_STILL, pile_name, row_length, rows
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Hire
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.coverage import ENDLESS
from clinic_solver.model.expressions.scenes import cases
from clinic_solver.model.expressions.terms import Num, high, implies, low, maximum, total, variable
from clinic_solver.model.state.pieces import COLOURS, RED, Person

from .counts import Counts
from .covered import amount
from .intervals import MOST, greatest, least, listed_price
from .tiles import CountedTiles

Crowd = dict[Person, Num]  # by kind and colour alone
_MOST_HIRES = 99
_PLANES = 4
_FEW_PRICES = 30


def colours_of(rules: Rules, piece: Person) -> list[Person]:
    """The piece or, if it lacks the colour that its kind has, each that it could be."""
    if piece.colour is None and rules.people[piece.kind].coloured:
        return [Person(piece.kind, colour) for colour in range(len(COLOURS))]
    return [Person(piece.kind, piece.colour)]


class CountedArrivals:
    def __init__(self, counts: Counts, tiles: CountedTiles) -> None:
        self.counts, self.rules, self.tiles = counts, counts.rules, tiles
        self.come: dict[int, Crowd] = {now: defaultdict(int) for now in counts.rounds}
        self.admitted: dict[int, Num] = {}
        self.paid: dict[int, Num] = dict.fromkeys(counts.rounds, 0)
        self._slots: dict[int, dict[str, Num]] = {now: defaultdict(int) for now in counts.rounds}
        self._terms = cache(self._hiring_terms)
        self._admit()
        self._graduates()
        self._other_staff()
        self._brought()
        for now, slots in self._slots.items():
            actions = counts.actions[now]["hire"]
            counts.require(total(slots.values()) <= self.rules.number(SLOTS) * actions)
            for taken in slots.values():
                counts.require(taken <= actions)

    def _pile(self, name: str) -> list[Person]:
        return [Person(p.kind, p.colour) for p in self.counts.table.piles.get(name, ()) if p]

    def _admit(self) -> None:
        """A patient costs a queue point, and must have been drawn before the round's last action."""
        counts, rules = self.counts, self.rules
        waiting, bag = (
            [p for name in rows(rules) for p in self._pile(pile_name(name))],
            self._pile(PATIENTS.name),
        )
        waiting_at_first = len(waiting)
        if counts.any_deal and counts.from_setup:  # the first appointments are as open as the rest
            first = Counter(waiting) - Counter(
                p for n in rows(rules) for p in counts.typed.get(pile_name(n), ()) if p
            )
            bag, waiting = [*bag, *first.elements()], list((Counter(waiting) - first).elements())
        back = {
            p for u in counts.usages for kind in u.effect.returns for p in colours_of(rules, Person(kind))
        }
        pieces = sorted({*waiting, *bag, *back}, key=str)
        spaces = sum(row_length(rules, name) for name in rows(rules))
        everyone = MOST if back else len(waiting) + len(bag)
        so_far: Crowd = dict.fromkeys(pieces, 0)
        for now in counts.rounds:
            taken = {piece: counts.new(len(waiting) + len(bag) + 9 * len(back)) for piece in pieces}
            self.admitted[now] = total(taken.values())
            counts.require(self.admitted[now] <= self._points(now, spaces))
            self._share_points(now, min(waiting_at_first + self._appointments(now), everyone), spaces)
            for piece, n in taken.items():
                self.come[now][piece] += n
                so_far[piece] += n
            drawn, again = (
                self._drawn(now, bag, total(so_far.values())),
                self._drawn_again(now, sorted(back, key=str)),
            )
            counts.require(
                implies(total(again.values()) > 0, counts.shuffled(PATIENTS.name) or total(drawn) >= len(bag))
            )
            for piece in pieces:
                first_time = total(n for other, n in zip(bag, drawn, strict=True) if other == piece)
                counts.require(so_far[piece] <= waiting.count(piece) + first_time + again.get(piece, 0))

    def _appointments(self, now: int) -> int:
        """How many more the notepad can have offered by a round's last action.

        A row draws after each action. One that returns nobody in Admin has missed the last draw.
        """
        counts, rules = self.counts, self.rules
        own_rows = any(rules.services[name].takes for name in rows(rules))
        if own_rows or greatest(rules, STANDS_STILL, {}) or counts.stirred(PATIENTS.name):
            return MOST
        return sum(
            max(counts.actions_left(then) - (then == now or least(rules, RETURNS, {SERVICE: name}) > 0), 0)
            for name in rows(rules)
            for then in range(counts.rounds[0], now + 1)
        )

    def _share_points(self, now: int, supply: int, most: int) -> None:
        """All admissions so far are at most actions times points, and at most the `supply`.

        An LP would pair a sliver of an action with all the gates, so it gets planes that lie over both.
        """
        counts, points = self.counts, self._points_each(now)
        admitted, sure = total(self.admitted.values()), int(min(max(low(points), 0), most))
        actions = total(counts.actions[then]["admit"] for then in self.admitted)
        counts.require(admitted <= supply)
        for each in range(sure, min(sure + _PLANES, most)) if supply < MOST and not counts.razes else ():
            corners = product(range(sure + 1, most + 1), range(int(high(actions)) + 1))
            slope = max(Fraction(min(supply, p * n) - each * n, p - sure) for p, n in corners)
            counts.require(
                slope.denominator * (admitted - each * actions) <= slope.numerator * maximum(points - sure, 0)
            )

    def _points_each(self, now: int) -> Num:
        gates = self.tiles.count(now, lambda kind: kind.gate and kind.site is not Site.FITTING)
        return reduce(maximum, cases(self.rules, lambda x: x[QUEUE_POINTS], {GATES: gates}, ENDLESS))

    def _points(self, now: int, most: int) -> Num:
        """Queue points of the Admit actions taken. The `sure` ones are kept apart, for a tighter LP."""
        counts, points = self.counts, self._points_each(now)
        sure, actions = int(min(max(low(points), 0), most)), counts.actions[now]["admit"]
        more = [counts.new((most - sure) * taken) for taken in counts.switches(actions, int(high(actions)))]
        for n in more:
            counts.require(n <= maximum(points - sure, 0))
        return sure * actions + total(more)

    def _drawn(self, now: int, bag: list[Person], admitted: Num) -> list[Num]:
        """Whether each piece is out by then. A row draws once an action, and only if it has room."""
        counts, rules = self.counts, self.rules
        services = [rules.services[name] for name in rows(rules)]
        drawing = [service.name for service in services if not service.takes]
        own_row = {service.takes for service in services}
        redrawn = {service.takes for service in services if service.redraw(Scene(rules))}
        actions = sum(counts.actions_left(earlier) for earlier in counts.rounds if earlier <= now)
        if drawing == rows(rules) and not counts.shuffled(PATIENTS.name):
            return [int(index < len(drawing) * (actions - 1)) for index in range(len(bag))]
        drawn = [counts.new(1) for _ in bag]
        first = len(drawing) * (counts.any_deal and counts.from_setup)
        spent = total(n for piece, n in zip(bag, drawn, strict=True) if piece.kind not in redrawn)
        counts.require(spent <= len(drawing) * max(actions - 1, 0) + first)
        if not counts.shuffled(PATIENTS.name):
            for earlier, later in pairwise(drawn):
                counts.require(later <= earlier)
            room = sum(row_length(rules, name) - len(self._pile(pile_name(name))) for name in drawing)
            queued = total(n for piece, n in zip(bag, drawn, strict=True) if piece.kind not in own_row)
            counts.require(queued <= room + admitted + len(drawing) * (now - counts.rounds[0]))
        return drawn

    def _drawn_again(self, now: int, pieces: list[Person]) -> Crowd:
        """Pieces that have been put back in the bag."""
        again = {piece: self.counts.new(_MOST_HIRES) for piece in pieces}
        for kind in sorted({piece.kind for piece in pieces}):
            usages = [usage for usage in self.counts.usages if kind in usage.effect.returns]
            returned = total(n for u in usages for then, n in u.uses.items() if then < now + u.before("move"))
            self.counts.require(total(n for piece, n in again.items() if piece.kind == kind) <= returned)
        return again

    def _hiring_terms(self, kind: str, prices: tuple[int, int]) -> tuple[int, int]:
        """The least price, given the range of the listed one, and the fewest slots taken."""
        listed = range(prices[0], prices[1] + 1) if prices[1] < _FEW_PRICES else [variable("", *prices)]
        price = min(least(self.rules, HIRE_PRICE, {PERSON: kind, LISTED: n}) for n in listed)
        return price, least(self.rules, SLOTS_USED, {PERSON: kind, LISTED: 1})

    def _hire(self, now: int, piece: Person, n: Num, slot: str, prices: tuple[int, int]) -> None:
        self.come[now][piece] += n
        price, takes_slot = self._terms(piece.kind, prices)
        self.paid[now] += n * price
        if takes_slot:
            self._slots[now][slot] += n

    def _graduates(self) -> None:
        """A doctor reaches the university once others make room, and rises a level each round there."""
        counts, rules = self.counts, self.rules
        spaces = university(counts.table)
        there = [Person(p.kind, p.colour) for p in spaces if p and rules.people[p.kind].doctor]
        queue = there + self._pile(DOCTORS.name)
        twins = any(piece.colour is None and queue.count(piece) > 1 for piece in queue)  # one is redrawn
        in_order = not (counts.shuffled(DOCTORS.name) or twins)
        prices = [rules.number(space_price(index)) for index in range(len(spaces))]
        hired: list[Num] = [0] * len(queue)
        came: list[list[Num]] = [[] for _ in queue]  # for each doctor and round: whether they came then
        claims: dict[tuple[int, int], Num] = defaultdict(int)  # hires that rest on a doctor's coming then
        for elapsed, now in enumerate(counts.rounds):
            gone = total(hired)
            for index, piece in enumerate(queue):
                shown = elapsed == 0 and (in_order or not counts.from_setup)
                came[index].append(int(index < len(there)) if shown else counts.new(1 - total(came[index])))
                for since, arrival in enumerate(came[index]):
                    colour = (
                        None
                        if piece.colour is None
                        else min(piece.level + (elapsed - since) * rules.ask(STUDY), RED)
                    )
                    self._hire(
                        now,
                        Person(piece.kind, colour),
                        n := counts.new(int(high(arrival))),
                        "doctor",
                        (min(prices), max(prices)),
                    )
                    hired[index] += n
                    claims[index, since] += n
            present = [total(arrivals) for arrivals in came]
            counts.require(total(present) <= gone + len(spaces))
            for earlier, later in pairwise(present) if in_order else ():
                counts.require(later <= earlier)
        for (index, since), n in claims.items():
            counts.require(n <= came[index][since])

    def _other_staff(self) -> None:
        """Nurses are limited in each round, and others in the game."""
        counts, rules, players = self.counts, self.rules, self.rules.game.players
        for offer in rules.all(Hire):
            each_round = rules.number(NURSES) * players if offer.kind == "nurse" else _MOST_HIRES
            taken = {now: counts.new(each_round * counts.actions[now]["hire"]) for now in counts.rounds}
            for now, n in taken.items():
                counts.require(n <= each_round)
                self._hire(now, Person(offer.kind), n, offer.slot, listed_price(rules, offer))
            stocks = [
                amount(rules, effect.ever) for effect in counts.effects(offer) if effect.ever is not None
            ]
            for stock in stocks + [rules.number(ORDERLIES) * players] * (offer.kind == "orderly"):
                staff = counts.at_start(lambda table, kind=offer.kind: table.count(kind))  # type: ignore[misc]
                counts.require(total(taken.values()) <= maximum(stock - staff, 0))

    def _brought(self) -> None:
        """Each use of a procedure brings at most one person, in that round or a later one."""
        for usage in self.counts.usages:
            spare: Num = 0
            for now, uses in usage.uses.items() if usage.effect.brings else ():
                spare += uses
                for piece in (p for brought in usage.effect.brings for p in colours_of(self.rules, brought)):
                    self.come[now][piece] += (n := self.counts.new(_MOST_HIRES))
                    spare -= n
                self.counts.require(spare >= 0)
