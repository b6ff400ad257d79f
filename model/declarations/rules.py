"""The rules of one game: the base game and its expansions merged, with the user's values."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import combinations
from typing import Any, TypeVar

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.state.position import Clinic, Game
from clinic_solver.model.state.survey import Survey

from .expansion import Expansion
from .kinds import PersonKind, Service, TileKind, Zone
from .points import Meeting, Modifier, Point, Resolution, Scene, Verb
from .procedures import Moment, Treatment, Trigger
from .reach import Settlement
from .sources import ASSUMED, Reading, Rule, Setting, Standing

D = TypeVar("D")
SURVEYS_KEPT = 512
MODIFIER_ORDER = Rule(
    "modifier-order",
    "Where no rule orders two changes to one number: set it, then add, then scale, then cap.",
    ASSUMED,
)


class Rules:
    """Also remembers every rule that it is asked for, so that an answer can list its assumptions."""

    def __init__(self, game: Game, base: Expansion) -> None:
        self.game = game
        self.pages = (base, *sorted(game.expansions, key=lambda page: page.name))
        self.used: dict[str, Rule] = {}
        self._sorted: dict[type, list[Any]] = {}
        self._memo: dict[Hashable, Any] = {}
        self._triggers: dict[Moment, list[Trigger]] = {}
        self._surveys: dict[Clinic, Survey] = {}
        self._modifiers: dict[Point, list[Modifier]] = {}
        for modifier in sorted(self.all(Modifier), key=lambda m: (m.verb, m.rule.id)):
            self._modifiers.setdefault(modifier.point, []).append(modifier)
        self.people = {kind.name: kind for kind in self.all(PersonKind)}
        self.zones = {zone.name: zone for zone in self.all(Zone)}
        self.treatments = {treatment.name: treatment for treatment in self.all(Treatment)}
        self.tiles = {kind.name: kind for kind in self.all(TileKind)}

    def all(self, sort: type[D]) -> list[D]:
        if sort not in self._sorted:
            self._sorted[sort] = [found for page in self.pages for found in page.all(sort)]
        return self._sorted[sort]

    @cached_property
    def services(self) -> dict[str, Service]:
        """Those open at this player count, top row first."""
        ordered = sorted(self.all(Service), key=lambda service: service.order)
        return {service.name: service for service in ordered if service.players <= self.game.players}

    def cite(self, rule: Rule) -> Rule:
        self.used[rule.id] = rule
        return rule

    def number(self, setting: Setting) -> int:
        self.used[setting.id] = setting
        if isinstance(value := self.game.settings.get(setting.id, setting.default), tuple):
            raise ScenarioError(f"{setting.id} is a list by floor, and one number is needed here")
        return int(value)

    def reading(self, reading: Reading) -> str:
        return str(self.game.settings.get(self.cite(reading).id, reading.default))

    def rivals(self, name: str, default: int = 0) -> int:
        return sum(self.game.rivals.get(name, (default,)))

    def assumptions(self, standing: Standing = Standing.ASSUMED) -> list[Rule]:
        """The rules of this standing used so far, less those whose value the user gave."""
        met = (s.rule for s in self.all(Settlement) if self.used.keys() >= set(s.between))
        unsure = {rule for rule in (*self.used.values(), *met) if rule.standing is standing}
        return sorted((rule for rule in unsure if rule.id not in self.game.settings), key=lambda r: r.id)

    def remember(self, key: Hashable, work: Callable[[], D]) -> D:
        """Keeps a result that depends on the game alone."""
        if key not in self._memo:
            self._memo[key] = work()
        found: D = self._memo[key]
        return found

    def ask(self, point: Point) -> int:
        """A point that depends on the game alone, such as the number of rounds."""
        value = self.remember(point, lambda: Scene(self)[point])
        assert isinstance(value, int)
        return value

    def survey(self, clinic: Clinic) -> Survey:
        if (found := self._surveys.get(clinic)) is None:
            if len(self._surveys) >= SURVEYS_KEPT:
                self._surveys.clear()
            found = self._surveys[clinic] = Survey(self, clinic)
        return found

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Forgets the clinics surveyed meanwhile. Kept, they would bring on the collector's long pauses."""
        kept = len(self._surveys)
        try:
            yield
        finally:
            while len(self._surveys) > kept:
                self._surveys.popitem()

    def triggers(self, moment: Moment) -> list[Trigger]:
        if (found := self._triggers.get(moment)) is None:
            due = (t for t in self.all(Trigger) if t.moment is moment)
            found = self._triggers[moment] = sorted(due, key=lambda t: t.rule.id)
        return found

    def modifiers(self, point: Point) -> Sequence[Modifier]:
        return self._modifiers.get(point, ())

    def meeting(self, one: Modifier, other: Modifier) -> Meeting | None:
        ids = {one.rule.id, other.rule.id}
        return next(
            (m for m in self.all(Meeting) if m.point is one.point and {m.first, m.second} == ids), None
        )

    def in_order(self, point: Point, active: Sequence[Modifier]) -> list[tuple[Modifier, bool]]:
        """Modifiers in the order in which they apply, and whether each counts as a difference."""
        if len(active) < 2:
            return [(modifier, False) for modifier in active]
        graph: TopologicalSorter[Modifier] = TopologicalSorter(dict.fromkeys(active, ()))
        differences = set()
        for one, other in combinations(active, 2):
            if meeting := self.meeting(one, other):
                first, second = (one, other) if one.rule.id == meeting.first else (other, one)
                resolution = meeting.resolution(self)
                graph.add(*((first, second) if resolution is Resolution.REVERSED else (second, first)))
                if resolution is Resolution.BOTH:
                    differences.add(second)
            elif one.verb != other.verb or one.verb is Verb.SCALE:
                self.cite(MODIFIER_ORDER)
        graph.prepare()
        ordered: list[Modifier] = []
        ready: list[Modifier] = []
        while ready := sorted([*ready, *graph.get_ready()], key=active.index):
            ordered.append(ready.pop(0))
            graph.done(ordered[-1])
        return [(modifier, modifier in differences) for modifier in ordered]
