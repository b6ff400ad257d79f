"""A player's decisions, and the three ways in which the rules ask for them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from clinic_solver.model.declarations.kinds import Pile, always
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import Num
from clinic_solver.model.state.board import Place, Space, Spot, Street
from clinic_solver.model.state.pieces import Person

if TYPE_CHECKING:
    from clinic_solver.model.declarations.rules import Rules
    from clinic_solver.model.state.position import Pieces

    from .table import Table


@dataclass(frozen=True, eq=False)
class Form:
    """One kind of play sentence.

    In the template `{field}` is a field of `Decision`, `[...]` may be left out, and `a|b` are
    two spellings of a word, of which the first is printed.
    """

    template: str
    rule: Rule
    step: str
    words: Callable[[Rules], Sequence[str]] | None = None  # what {word} may be
    follows: bool = False  # belongs to the sentence just before it
    implied: tuple[str, ...] = ()  # kinds in {others} that go without saying
    optional: bool = False  # only declines something, so it is harmless where nothing was offered
    also: tuple[str, ...] = ()  # other templates that are read as this one, and never printed
    bare: str | None = None  # the kind that {who} means if it gives only a colour or service
    chance: bool = False  # says what was drawn, and so is no player's decision

    def __call__(self, **fields: object) -> Decision:
        return Decision(self, **fields)  # type: ignore[arg-type]


class Declined(NamedTuple):
    """A fitting that a traveller goes without, in one module or in all."""

    fitting: str
    space: Place | None = None

    def __str__(self) -> str:
        return f"{self.fitting} at {self.space}" if self.space else self.fitting


@dataclass(slots=True, unsafe_hash=True)  # never changed; `frozen` would make each five times as slow
class Decision:
    form: Form
    who: Person | None = None
    origin: Place | None = None
    place: Place | Street | None = None
    source: Place | None = None  # where `others` come from
    others: tuple[Person, ...] = ()
    thing: str | None = None  # a component
    word: str | None = None
    number: int | None = None
    spots: tuple[Spot, ...] = ()
    via: tuple[Spot, ...] = ()
    count: int = 1
    line: int | None = field(default=None, compare=False)
    without: tuple[Declined, ...] = ()

    @property
    def person(self) -> Person:
        assert self.who is not None
        return self.who

    @property
    def space(self) -> Space:
        assert isinstance(self.place, Space)
        return self.place

    def once(self) -> Decision:
        return self if self.count == 1 else replace(self, count=1)

    def as_written(self, written: Decision) -> Decision:
        """This option, with the count, detour and line of the sentence that meant it."""
        return Decision(
            *(self.form, self.who, self.origin, self.place, self.source, self.others, self.thing),
            *(self.word, self.number, self.spots, written.via, written.count, written.line),
            without=written.without,
        )

    def describes(self, option: Decision) -> bool:
        """Whether this sentence, which may leave details out, could mean `option`."""
        if self.form is not option.form or (self.who and not option.person.answers_to(self.who)):
            return False
        if self.spots and (len(self.spots) != len(option.spots) or set(self.spots) != set(option.spots)):
            return False
        for name in ("origin", "place", "source", "thing", "word", "number"):
            if getattr(self, name) not in (None, getattr(option, name)):
                return False
        spare = list(option.others)
        for wanted in sorted(self.others, key=lambda person: person.colour is None):
            found = next((person for person in spare if person.answers_to(wanted)), None)
            if found is None:
                return False
            spare.remove(found)
        return True


Answers: TypeAlias = Mapping[Decision, Num]


@dataclass(slots=True)
class Choice:
    """How often is each option taken? The optimiser answers with unknowns, so the rules that ask
    must state what is legal with `Table.require`."""

    forms: tuple[Form, ...]
    options: Mapping[Decision, int]  # the most times that each could be taken
    covers: Callable[[Decision], bool] = always  # which written sentences of those forms answer it
    default: Callable[[Answers], Answers] | None = None  # what to add to the written answers
    decline: Decision | None = None  # the sentence that turns the default down
    refuse: Callable[[Decision], Illegal] | None = None  # why a written sentence is no option
    narrow: Callable[[Decision], Iterable[Decision]] | None = None  # where listing every option is slow

    def meanings(self, written: Decision) -> list[Decision]:
        """The options that a written sentence could mean."""
        return [o for o in (self.narrow(written) if self.narrow else self.options) if written.describes(o)]


class Chooser:
    """Whoever makes the decisions. This one takes every default; a script or a solver overrides it."""

    symbolic = False  # answers with unknowns, so bags, rows and cars are left alone
    typed = False  # is told what each draw brings, so nothing is dealt in advance

    def choose(self, table: Table, choice: Choice) -> Answers:
        return choice.default({}) if choice.default else {}

    def pick(self, table: Table, options: Sequence[Decision]) -> Decision:
        """Exactly one of the options; the first is the default. Never asked of a symbolic chooser."""
        return options[0]

    def next(self, table: Table, step: str) -> Decision | None:
        """The next decision of set-up or Actions, or None to finish the step."""
        return None

    def draw(self, table: Table, bag: Pile, pieces: Pieces, purpose: str) -> int:
        """Which of a bag's pieces comes out, counting from the top. `purpose` says what for, or is empty."""
        return 0

    def reveal(self, table: Table, what: str, odds: Mapping[Decision, int]) -> Decision:
        """Which of these draws came. Asked only of a chooser that is `typed`."""
        raise NotImplementedError

    def upcoming(self) -> Sequence[Decision]:
        """Decisions known to be coming, so that cars can be parked out of their way."""
        return ()
