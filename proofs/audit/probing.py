"""Runs a rule on every scene that it could meet.

Numbers are unknowns. Words and switches are tried one by one, as the rule comes to read them, so
a rule that reads few facts has few cases.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NoReturn, TypeAlias, TypeVar, cast

from clinic_solver.model.base.facts import COLOUR, PERSON, ROOM
from clinic_solver.model.base.seating import SEAT, USE
from clinic_solver.model.base.treatments import CARE, MEDIC
from clinic_solver.model.declarations.kinds import EVERY, Mark, Seat
from clinic_solver.model.declarations.points import Fact, Point
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.expressions.scenes import Detached
from clinic_solver.model.expressions.terms import Num, Variable, variable
from clinic_solver.model.state.pieces import COLOURS, Person

T = TypeVar("T")
Facts: TypeAlias = dict[Fact[Any], object]
# With PERSON and COLOUR, these make up the piece for a rule that looks at `x.person` itself.
OWN_SERVICE: Fact[str] = Fact("patient's service", "psychiatry", words=lambda rules: list(rules.services))
MARK: Fact[str] = Fact("mark", "none", words=lambda rules: ["none", *(mark.name for mark in rules.all(Mark))])


def piece_in(rules: Rules, facts: Mapping[Fact[Any], Any]) -> Person | None:
    """The piece of a scene in which a rule has looked at it."""
    if MARK not in facts:
        return None
    colour = facts[COLOUR] if rules.people[facts[PERSON]].coloured else None
    return Person(
        facts[PERSON], colour, facts.get(OWN_SERVICE), None if facts[MARK] == "none" else facts[MARK]
    )


def can_stand(rules: Rules, kind: str, place: str) -> bool:
    if zone := rules.zones.get(place):
        return kind in zone.holds if zone.holds else rules.people[kind].role in zone.roles
    return any(kind in seat.kinds and seat.room in (None, place) for seat in rules.all(Seat))


def _coherent(rules: Rules, facts: Mapping[Fact[Any], Any]) -> bool:
    """Whether one scene could have these facts, going by the declared seats, treatments and fittings."""
    room, person, care = facts.get(ROOM), facts.get(PERSON), rules.treatments.get(facts.get(CARE, ""))
    if care and (room not in (None, *care.rooms) or person not in (None, *care.patients)):
        return False
    if care and MEDIC in facts and not care.doctors and facts[MEDIC] != MEDIC.default:
        return False
    if room and person and not can_stand(rules, person, room):
        return False
    if (SEAT in facts or USE in facts) and not any(
        facts.get(SEAT, seat.name) == seat.name
        and (seat.use == EVERY or facts.get(USE, seat.use) == seat.use)
        and (None in (room, seat.room) or room == seat.room)
        for seat in rules.all(Seat)
    ):
        return False
    hosts = [
        rules.tiles[f.name].hosts for f, value in facts.items() if value is True and f.name in rules.tiles
    ]
    rooms = {room} if room else set(care.rooms) if care else set()
    return not rooms or all(rooms & set(families) for families in hosts if families)


class _Impossible(Exception):
    """No value of the fact being read goes with those read before."""


class Probe(Detached):
    """A scene that makes its facts up as they are read, and notes the other values that each could take."""

    def __init__(self, rules: Rules, given: Facts) -> None:
        super().__init__(rules, given)
        self.forks: list[Facts] = []
        self.points: set[Point] = set()
        self.words_of = rules

    def __getattr__(self, name: str) -> Any:
        return self._piece() if name == "person" else super().__getattr__(name)

    def _piece(self) -> Person | None:
        kind = self.words_of.people[self.fact(PERSON)]
        if kind.coloured and not isinstance(self.given.get(COLOUR), int):
            self._begin_again(COLOUR, range(len(COLOURS)))
        if kind.role == "patient" and (kind.name == "patient" or kind.spots > 1):  # they come by the notepad
            self.fact(OWN_SERVICE)
        self.fact(MARK)
        return piece_in(self.words_of, self.given)

    def _begin_again(self, fact: Fact[Any], values: Sequence[int]) -> NoReturn:
        self.forks += [{**self.given, fact: value} for value in reversed(values)]
        raise _Impossible

    def under(self, rules: Rules) -> Probe:
        """The same scene, for other rules to judge."""
        twin = Probe(rules, {})
        twin.given, twin.forks, twin.points, twin.words_of = (
            self.given,
            self.forks,
            self.points,
            self.words_of,
        )
        return twin

    def _options(self, fact: Fact[Any]) -> Sequence[object]:
        if fact.words is None:
            return (False, True)
        return sorted(fact.words(self.words_of), key=lambda word: word != fact.default)

    def fact(self, fact: Fact[T]) -> T:
        if fact not in self.given:
            if fact.words or isinstance(fact.default, bool):
                cases = [{**self.given, fact: option} for option in self._options(fact)]
                if not (cases := [case for case in cases if _coherent(self.words_of, case)]):
                    raise _Impossible
                self.forks += reversed(cases[1:])
                self.given[fact] = cases[0][fact]
            else:
                self.given[fact] = variable(fact.name, fact.lo, fact.hi)
        return cast(T, self.given[fact])

    def steps(self, point: Point) -> list[tuple[Rule, Num]]:
        self.points.add(point)
        return super().steps(point)

    @property
    def unknowns(self) -> list[Variable]:
        return [value for value in self.given.values() if isinstance(value, Variable)]

    def settled(self, model: Mapping[Variable, int]) -> Facts:
        return {f: model[value] if isinstance(value, Variable) else value for f, value in self.given.items()}


def every_scene(
    rules: Rules, work: Callable[[Probe], T], given: Facts | None = None
) -> Iterator[tuple[Probe, T]]:
    """The work's result in each case, the plainest first."""
    pending = [dict(given or {})]
    while pending:
        probe = Probe(rules, pending.pop())
        try:
            yield probe, work(probe)
        except _Impossible:
            continue
        finally:
            pending += probe.forks
