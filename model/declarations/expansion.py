"""An expansion is a page of declarations. The base game is one too."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from clinic_solver.model.expressions.terms import Cond, Num
from clinic_solver.model.state.pieces import COLOURS

from .kinds import ANY, USUAL, Seat, always
from .points import Meeting, Modifier, Point, Resolution, Scene, Verb
from .procedures import Moment, Trigger
from .sources import BOOKS, Reading, Rule, Setting, Source, Standing

if TYPE_CHECKING:
    from clinic_solver.model.referee.table import Table

D = TypeVar("D")
Amount: TypeAlias = int | Setting | Callable[[Scene], Num]
Guard: TypeAlias = Callable[[Scene], Cond]
Procedure: TypeAlias = Callable[["Table"], None]


def _amount(amount: Amount) -> Callable[[Scene], Num]:
    if isinstance(amount, Setting):
        return lambda x: x[amount]
    return (lambda _: amount) if isinstance(amount, int) else amount


def slug(name: str) -> str:
    return name.replace(" ", "-")


class Expansion:
    def __init__(
        self,
        title: str,
        box: str,
        *,
        aliases: Sequence[str] = (),
        bans: Sequence[str] = (),
        adult: bool = False,
    ) -> None:
        self.title = title
        self.name = title.lower()
        self.box = BOOKS.get(box, box)
        self.aliases = tuple(aliases)
        self.bans = tuple(bans)
        self.adult = adult
        self.declarations: list[object] = []
        self._sorted: dict[type, list[Any]] = {}
        self._sorted_from = self.declarations, 0

    def __repr__(self) -> str:
        return f"<{self.title}>"

    def declare(self, declaration: D) -> D:
        self.declarations.append(declaration)
        return declaration

    def all(self, sort: type[D]) -> list[D]:
        source, size = self._sorted_from
        if source is not self.declarations or size != len(source):  # it has grown, or is an amended copy
            self._sorted, self._sorted_from = {}, (self.declarations, len(self.declarations))
        if sort not in self._sorted:
            self._sorted[sort] = [found for found in self.declarations if isinstance(found, sort)]
        return self._sorted[sort].copy()

    def _source(self, source: Source | str) -> Source:
        """A plain string is a section of this expansion's own rulebook page."""
        if isinstance(source, Source):
            return source
        return Source(Standing.BOOK, f"{self.box}, {self.title}: {source}")

    def rule(self, id: str, source: Source | str, text: str, point: int | None = None) -> Rule:
        return self.declare(Rule(id, text, self._source(source), point))

    def number(
        self, id: str, default: int, source: Source | str, text: str, least: int = 0, most: int = 999
    ) -> Setting:
        return self.declare(Setting(id, text, self._source(source), default=default, least=least, most=most))

    def by_colour(
        self, id: str, defaults: Sequence[int], source: Source | str, text: str
    ) -> tuple[Setting, ...]:
        """One setting for each colour; `{}` in the id and text stands for it."""
        pairs = zip(COLOURS, defaults, strict=False)
        return tuple(self.number(id.format(c), n, source, text.format(c)) for c, n in pairs)

    def reading(
        self, id: str, point: int | None, options: str, text: str, cite: str = "", varied: bool = True
    ) -> Reading:
        """An open point. `options` are separated by spaces, our default first."""
        source = Source(Standing.ASSUMED, cite or f"{self.box}, {self.title}")
        return self.declare(Reading(id, text, source, point, options=tuple(options.split()), varied=varied))

    def sets(self, point: Point, amount: Amount, rule: Rule, when: Guard = always) -> None:
        self.declare(Modifier(rule, point, Verb.SET, _amount(amount), when))

    def adds(self, point: Point, amount: Amount, rule: Rule, when: Guard = always) -> None:
        self.declare(Modifier(rule, point, Verb.ADD, _amount(amount), when))

    def caps(self, point: Point, amount: Amount, rule: Rule, when: Guard = always) -> None:
        self.declare(Modifier(rule, point, Verb.CAP, _amount(amount), when))

    def scales(
        self, point: Point, by: Amount, over: Amount, rule: Rule, when: Guard = always, up: bool = False
    ) -> None:
        self.declare(Modifier(rule, point, Verb.SCALE, _amount(by), when, _amount(over), up))

    def orders(self, point: Point, first: str, second: str, rule: Rule, *resolutions: Resolution) -> None:
        self.declare(Meeting(rule, point, first, second, resolutions or (Resolution.IN_ORDER,)))

    def on(self, moment: Moment, rule: Rule) -> Callable[[Procedure], Procedure]:
        def declare(run: Procedure) -> Procedure:
            self.declare(Trigger(rule, moment, run))
            return run

        return declare

    def holds(
        self,
        room: str,
        limits: Mapping[str, int],
        source: Source | str,
        use: str = USUAL,
        when: Mapping[str, Callable[[Scene], bool]] | None = None,
    ) -> None:
        """Seats named after the kinds that sit in them, each limit a setting."""
        for kind, most in limits.items():
            id = ".".join(map(slug, ["capacity", room, *([] if use == USUAL else [use]), kind]))
            text = f"Places for the {kind} piece in each {room}{'' if use == USUAL else f' ({use} use)'}."
            limit = self.number(id, most, source, text) if most < ANY else ANY
            rule = limit if isinstance(limit, Setting) else self.rule(id, source, f"{text[:-1]}: any number.")
            self.declare(Seat(rule, room, kind, (kind,), limit, use, when=(when or {}).get(kind, always)))
