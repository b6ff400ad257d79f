"""The least time that a game with these counts can have taken."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce

from clinic_solver.model.base.accounts import ROUND_TIME
from clinic_solver.model.base.facts import PERSON
from clinic_solver.model.base.movement import LEG, STEP, TO_ENTRANCE, TRIP, WALK
from clinic_solver.model.base.specials import TRIAGE
from clinic_solver.model.declarations.procedures import Escort, Shortcut
from clinic_solver.model.expressions.terms import Num, known, maximum, minimum, total
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person

from .care import LABORATORY, CountedCare
from .intervals import least


class CountedTime:
    def __init__(self, care: CountedCare) -> None:
        self.care, self.counts, self.tiles, self.rules = care, care.counts, care.tiles, care.rules

    def lower_bound(self, orderlies: Iterable[Num]) -> Num:
        """`orderlies` are those in supply rooms, in each round."""
        care, counts, table = self.care, self.counts, self.counts.table
        doctors = (
            total(n for p, n in given.items() for _, medic in p.team if medic.kind == "doctor")
            + care.posted[now].get(LABORATORY, 0)
            for now, given in care.given.items()
        )
        nurses = (total(n * p.nurses for p, n in given.items()) for given in care.given.values())
        walks = (
            self._walked_in("patient", total(map(care.cured, counts.rounds))) + self._left_the_laboratory()
        )
        for kind, busy in (("doctor", doctors), ("nurse", nurses), ("orderly", orderlies)):
            walks += self._walked_in(kind, reduce(maximum, [0, *busy]))
        saved = total(self.tiles.count(now, lambda kind: kind.name == "triage") for now in counts.rounds)
        saved = minimum(saved * self.rules.number(TRIAGE), walks + known(table[ROUND_TIME]))
        saved += total(counts.gifts(now, "time") for now in counts.rounds)
        return table.accounts["time"] + walks - saved

    def _way_in(self, kind: str) -> int:
        """The least time in which someone from outside reaches a module."""
        rules = self.rules
        paces = [kind, *(escort.kind for escort in rules.all(Escort) if not escort.fetched)]
        return min(
            least(rules, TRIP, {PERSON: pace, WALK: first + least(rules, STEP, {PERSON: pace, LEG: leg})})
            for pace in paces
            for first in [least(rules, TO_ENTRANCE, {PERSON: pace})]
            for leg in ("entrance", "helipad")
        )

    def _walked_in(self, kind: str, needed: Num) -> Num:
        """Whoever was of use has walked in, but for as many as shortcuts could bring."""
        counts = self.counts
        if any(piece.kind == kind for usage in counts.usages for piece in usage.effect.brings):
            return 0
        inside = sum(known(n) for place, _, n in counts.table.everyone(kind) if isinstance(place, Space))
        direct = {shortcut.to for shortcut in self.rules.all(Shortcut)} & counts.families
        rooms = (
            item for held in self.tiles.held.values() for item in held.items() if item[0].family in direct
        )
        spared = total(n * self.care.seats(room.family, kind) for room, n in rooms)
        return self._way_in(kind) * maximum(needed - inside - spared, 0)

    def _left_the_laboratory(self) -> Num:
        """A doctor who has studied makes way for one who has not. That is a step, unless by conveyor."""
        care, counts, rules = self.care, self.counts, self.rules
        doctor = counts.table.scene(Person("doctor", 0))
        if counts.usages or any(way.serves(doctor) for way in rules.all(Shortcut)):
            return 0
        step = least(rules, STEP, {PERSON: "doctor", LEG: "step"})
        seats, left = care.seats(LABORATORY, "doctor"), list[Num]()
        for now in counts.rounds[1:]:
            places = seats * self.tiles.count(now, lambda kind: kind.family == LABORATORY or kind.linked)
            left.append(maximum(care.posted[now - 1].get(LABORATORY, 0) + care.novices[now] - places, 0))
        return least(rules, TRIP, {PERSON: "doctor", WALK: step}) * total(left)
