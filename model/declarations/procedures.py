"""Declarations of what happens: triggers, deeds, ways of moving, treatments and goals."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.terms import Cond, Num
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person

from .kinds import Counter, always
from .sources import Rule, Standing

if TYPE_CHECKING:
    from clinic_solver.model.referee.table import Table

    from .points import Scene


class Moment(Enum):
    """When a trigger fires. Within one moment, triggers fire in order of rule id."""

    LOAD = "a position is taken up"
    BEFORE_NEW_GAME = "before the shared boards are filled"
    NEW_GAME = "the shared boards are filled"
    PLACED = "the starting tiles are down"
    ROUND_START = "before the first action"
    BUILT = "a component has been built"
    AFTER_ACTION = "after each action"
    BEFORE_MOVE = "before Move"
    MOVE = "Move"
    AFTER_MOVE = "after Move"
    CARE = "patient care"
    AFTER_CARE = "other income, and running costs beside wages and upkeep"
    EXPENSES = "expenses are paid"
    BUY = "popularity is bought"
    AFTER_BUY = "after popularity is bought"
    BEFORE_BOARDS = "before the shared boards are tidied"
    BOARDS = "the shared boards are tidied"
    AFTER_BOARDS = "after the shared boards are tidied"
    WORSEN = "patients worsen"
    AFTER_WORSEN = "after patients worsen"
    LEVEL = "doctors change level"
    RETURN = "people go back to their places"
    ROUND_END = "the round ends"
    SCORE = "final scoring"


# These touch only bags and shared boards, so they cannot change this round's result.
BOARD_MOMENTS = (Moment.BEFORE_BOARDS, Moment.BOARDS, Moment.AFTER_BOARDS)
MOMENTS = {
    "move": (Moment.BEFORE_MOVE, Moment.MOVE, Moment.AFTER_MOVE),
    "business": (Moment.CARE, Moment.AFTER_CARE, Moment.EXPENSES, Moment.BUY, Moment.AFTER_BUY),
    "admin": (
        *BOARD_MOMENTS,
        *(Moment.WORSEN, Moment.AFTER_WORSEN, Moment.LEVEL, Moment.RETURN, Moment.ROUND_END),
    ),
}


@dataclass(frozen=True, eq=False)
class Trigger:
    """From Move on, `run` must work on unknowns too: that is all the optimiser needs of it."""

    rule: Rule
    moment: Moment
    run: Callable[[Table], None]


@dataclass(frozen=True, eq=False)
class Deed:
    """Something done in set-up or in an action. `options` may offer more than `run` accepts."""

    form: Form
    action: str  # "build", "hire", "admit" or "setup"
    run: Callable[[Table, Decision], None]
    options: Callable[[Table], Iterable[Decision]]
    kinds: tuple[str, ...] = ()  # where deeds share a form: the people whom this one is for


@dataclass(frozen=True, eq=False)
class Hire:
    """A kind of person on offer in the Hire action."""

    rule: Rule
    kind: str
    slot: str  # a Hire action fills two different slots at most
    price: Callable[[Scene], int]
    lack: Callable[[Table], Illegal | str | None]  # why none can be had now; a string blames `rule`
    counter: Counter | None = None  # goes up with each one hired


@dataclass(frozen=True, eq=False)
class Start:
    """Free tiles and people that every player begins with."""

    rule: Rule
    tiles: tuple[str, ...] = ()
    people: Callable[[Scene], Iterable[tuple[Person, str]]] = lambda _: ()
    touching: bool = False  # its tiles must be adjacent to one of the base game's starting modules


@dataclass(frozen=True, eq=False)
class Bonus:
    """A bonus tile that a player may take at set-up."""

    name: str
    rule: Rule
    run: Callable[[Table, Decision], None]
    placed: bool = False  # the sentence names a ground space


@dataclass(frozen=True, eq=False)
class Excuse:
    """Play under this expansion can leave a position that breaks a construction or seating rule."""

    rule: Rule
    excuses: tuple[Rule, ...]
    when: Callable[[Table], bool] = always


@dataclass(frozen=True, eq=False)
class Shortcut:
    """A move at a flat time. Those whom it `serves` can reach its places in no other way."""

    rule: Rule
    to: str  # a zone, or a family of modules
    serves: Callable[[Scene], bool]  # asked of the person
    start: Callable[[Scene], bool]  # asked of the person where they stand
    time: Callable[[Scene], int] = lambda _: 0
    form: Form | None = None
    group: Callable[[Scene], int] = lambda _: 0  # more for each group, which the expansion charges itself


@dataclass(frozen=True, eq=False)
class Escort:
    """A move with a second piece, which ends in the same place."""

    rule: Rule
    form: Form
    kind: str
    start: Callable[[Scene], bool]  # asked of the traveller where they stand
    to: Callable[[Scene], bool] = always
    fetched: bool = False  # picked up on the way; otherwise it comes from outside and sets the pace
    returns: Callable[[Scene], bool] = lambda _: False  # free for another trip in the same Move


@dataclass(frozen=True, eq=False)
class Medic:
    """A piece that can take a doctor's part in a treatment."""

    rule: Rule
    kind: str
    where: Callable[[Scene], bool] = always
    colour: int | None = None  # None: the piece's own
    nurses: int = 0  # needed on top, to handle it
    limit: Callable[[Table, Space, Num], None] | None = None  # given how many are used in the room
    spend: Callable[[Table, Space, Person, Num], None] | None = None


class Care(NamedTuple):
    """One way to treat one patient."""

    treatment: Treatment
    space: Space
    patient: Person
    staff: tuple[Person, ...]
    nurses: int


@dataclass(frozen=True, eq=False)
class Treatment:
    name: str
    rule: Rule
    rooms: tuple[str, ...]
    patients: tuple[str, ...]
    fee: Callable[[Scene], Num]
    nurses: Callable[[Scene], Num]
    outcome: Callable[[Table, Care, Num], None]
    where: Callable[[Scene], bool]  # asked of the room
    who: Callable[[Scene], bool] = always  # asked of the patient
    doctors: int = 1
    staff: tuple[str, ...] = ()  # one of each, beside doctors and nurses
    shared: bool = False  # its staff can see several patients; `limit` says how many
    bonuses: Callable[[Scene], bool] = always  # whether gardens and the like add to the fee
    limit: Callable[[Table, Space, Mapping[Care, Num]], None] | None = None
    special: bool = False  # as in an operating room, a reading decides whether gardens add to the fee
    compulsory: bool = False
    counted: bool = True  # adds to `treated`
    stage: Callable[[Scene], int] = lambda _: 0  # rooms treat in order of stage


@dataclass(frozen=True, eq=False)
class Rescue:
    """Spares some deaths their penalty: given who, where, how many and the cause, says how many."""

    rule: Rule
    run: Callable[[Table, Person, Place, Num, str], Num]


@dataclass(frozen=True, eq=False)
class Quantity:
    """A name that expressions may read."""

    name: str
    text: str
    read: Callable[[Table], Num | Cond]


@dataclass(frozen=True, eq=False)
class Goal:
    """A solitaire goal. One without a `condition` needs rules that we do not have."""

    id: str
    title: str
    rule: Rule
    condition: str | None = None
    expansions: tuple[str, ...] = ()
    specials: tuple[str, ...] = ()

    @property
    def caveat(self) -> str:
        """What a player should know before choosing it."""
        return f"{self.rule.text} That is our reading." if self.rule.standing is Standing.ASSUMED else ""
