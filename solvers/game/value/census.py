"""The player's people, counted without regard to which module they stand in."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from clinic_solver.model.base.admin import WORSENING
from clinic_solver.model.base.business import wage_bill
from clinic_solver.model.base.scoring import scored
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import COLOURS, RED, Person
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS, Clinic

from .premises import Atlas
from .wards import Memo

Counts: TypeAlias = tuple[int, ...]
Roll: TypeAlias = frozenset[tuple[tuple[str, Person], int]]  # by zone, which is "" for the modules
_EARLY_DEATH = 7  # points, for a patient who must be treated at once or be lost
_RIPENING = 6  # points: such a rule reaches the notepad too, where the more ill are worth more
_ROLLS_KEPT = 100_000


class Census(NamedTuple):
    """What the features need of the player's people."""

    roll: Roll
    doctors: Counts
    nurses: int
    present: frozenset[Person]  # each sort of person, once, if any is out of the ordinary
    score: int
    threat: float
    rest: Counts
    named: tuple[tuple[str, int], ...]  # kinds and zones, for the features that go by name


class Registry:
    """Takes the census of a table, and remembers it."""

    def __init__(self, atlas: Atlas) -> None:
        self.atlas, self.rules = atlas, atlas.rules
        self._nobody = known(scored(atlas.table(Clinic())).accounts["score"])
        self.worth: Memo[Person, tuple[int, int]] = Memo(self._wage_and_score)
        self.count = lru_cache(_ROLLS_KEPT)(self._count)

    def _wage_and_score(self, person: Person) -> tuple[int, int]:
        table = self.atlas.table(Clinic())
        table.put(person, OUTSIDE)
        staff = self.rules.people[person.kind].role != "patient"
        score = known(scored(table).accounts["score"]) - self._nobody if staff else 0
        return sum(known(due) for _, due, _ in wage_bill(table)), score

    def _count(self, roll: Roll) -> Census:
        doctors, kinds, named = [0] * len(COLOURS), self.rules.people, list[tuple[str, int]]()
        nurses = orderlies = staff = patients = outside = wages = score = 0
        present = set()
        for (zone, person), n in roll:
            kind, role = person.kind, kinds[person.kind].role
            named.append((zone, n))
            if zone and not self.rules.zones[zone].own:
                continue
            present.add(person)
            named.append((f"{kind} {'out' if zone else 'in'}", n))
            wage, worth = self.worth[person]
            wages, score = wages + n * wage, score + n * worth
            outside += n * (zone == OUTSIDE and role == "staff")
            if kind == "doctor":
                doctors[person.level] += n
            elif kind == "nurse":
                nurses += n
            elif kind == "orderly":
                orderlies += n
            elif role != "patient":
                staff += n
            elif kind != "patient":
                patients += n
        rest = (nurses, orderlies, staff, patients, outside, wages)
        unusual = frozenset(present if staff or patients else ())
        return Census(
            roll,
            tuple(doctors),
            nurses,
            unusual,
            score,
            self._threat(roll),
            rest,
            tuple(named),
        )

    def _threat(self, roll: Roll) -> float:
        """A first guess at what the rules that act before Move would cost these patients."""
        if not self.rules.triggers(Moment.BEFORE_MOVE):
            return 0
        table, ill = self.atlas.table(Clinic()), [(who, n) for (_, who), n in roll if who.kind == "patient"]
        for (zone, person), n in roll:
            table.put(person, zone, n * (zone == PRE_ADMISSIONS))
        usual = [known(table.scene(person, PRE_ADMISSIONS)[WORSENING]) for person, _ in ill]
        table.fire(Moment.BEFORE_MOVE)
        now = [known(table.scene(person, PRE_ADMISSIONS)[WORSENING]) for person, _ in ill]
        return -_RIPENING * (now != usual) + sum(
            n
            * (_EARLY_DEATH if person.level + before <= RED < person.level + after else 2 * (after - before))
            for (person, n), before, after in zip(ill, usual, now, strict=True)
        )

    def __call__(self, table: Table) -> Census:
        roll: dict[tuple[str, Person], int] = {}
        for place, crowd in table.people.items():
            zone = "" if isinstance(place, Space) else place
            for person, n in crowd.items():
                roll[zone, person] = roll.get((zone, person), 0) + known(n)
        return self.count(frozenset(roll.items()))
