"""What a procedure can do for the player, at most. Bounds over several rounds read these.

Prices, fees and seats are declarations that a solver can read. A trigger, a deed or the outcome of
a treatment is Python, so its page says what it may change. Losses need no mention. While any
procedure of a game has no `Effect`, no bound is claimed.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from clinic_solver.model.state.pieces import Person

from .kinds import Counter
from .sources import Setting

if TYPE_CHECKING:
    from .points import Scene

Most: TypeAlias = "int | Setting | Callable[[Scene], int]"


@dataclass(frozen=True, eq=False)
class Effect:
    """The most that one use does. With only `of`, it does the player no good. Several may add up.

    A use is one firing of a trigger, one deed, one treatment, one rescue or one hire.
    """

    of: tuple[object, ...]  # the procedures, or the rules that they cite
    income: Most = 0
    savings: Most = 0  # money that cannot buy popularity
    popularity: Most = 0
    per: tuple[str, ...] = ()  # a trigger is used once a round for each such person or tile
    times: int = 1  # otherwise, a trigger's uses in a round or a deed's in an action
    ever: Most | None = None  # uses in a game, those that `counts` already shows included
    counts: tuple[Counter, ...] = ()  # one of these goes up by 1; if there are four, by the medic's colour
    uses_up: bool = False  # the patient treated, or the medic spent, leaves
    brings: tuple[Person, ...] = ()  # one of these may come, then or later; without a colour, in any
    returns: tuple[str, ...] = ()  # a piece of one of these kinds may go back in the patient bag
    recolours: tuple[str, ...] = ()  # one person of these kinds may take any colour
    removes: tuple[str, ...] = ()  # any people of these kinds may leave
    razes: bool = False  # any tiles may go, with whoever is in them
    stirs: tuple[str, ...] = ()  # bags whose pieces may come out sooner, later or in another order
    score: Most = 0  # points at the end
    time: Most = 0  # saved
