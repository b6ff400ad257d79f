"""Why no clinic meets a request: a minimal unsatisfiable set of its conditions and the rules."""

from __future__ import annotations

from typing import NamedTuple

from clinic_solver.model.base.components import TOP_FLOOR
from clinic_solver.model.budget import Budget, OutOfTime
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.points import Modifier
from clinic_solver.model.expressions.terms import Cond
from clinic_solver.model.state.board import Space
from clinic_solver.model.symbolic.clinic import is_storey
from clinic_solver.model.symbolic.construction import stock_left
from clinic_solver.model.symbolic.measures import card_shapes
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import counted
from clinic_solver.solvers.cpsat.loading import lowered
from clinic_solver.solvers.cpsat.running import trimmed_conflict

from .model import MEET_THE_CARD, LayoutModel, requiring
from .outset import Outset
from .request import Request

_NEEDS = "the card needs "
NOT_TRIMMED = (
    "Time ran out before the reasons were trimmed: together they are true, but some may be innocent."
)


class Reasons(NamedTuple):
    words: tuple[str, ...]
    notes: tuple[str, ...] = ()


def _obstacle(outset: Outset, space: Space) -> str | None:
    """What keeps any module or pillar from a space."""
    if space.floor > outset.top:
        return f"{space} is above the top floor, {outset.top},"
    kind = outset.survey.kinds.get(space)
    if kind and kind.site is not Site.STOREY:
        return f"{space} is {'taken by a ' if kind.price or kind.size > 1 else ''}{kind.name}"
    return None


def _too_high(outset: Outset, shapes: list[frozenset[Space]]) -> str | None:
    if (height := min(1 + max((s.floor for s in shape), default=0) for shape in shapes)) <= outset.top + 1:
        return None
    off = Names(outset.rules).switched_off()
    raising = (page.title for page in off if any(m.point is TOP_FLOOR for m in page.all(Modifier)))
    without = "".join(f" without {title}" for title in raising)
    return f"the card is {height} storeys high, and{without} a clinic has {outset.top + 1} at most"


def _too_large(outset: Outset, shapes: list[frozenset[Space]]) -> str | None:
    kinds = (k for k in outset.rules.tiles.values() if is_storey(k) and (k.price or k.name in outset.owed))
    stock = sum(stock_left(outset.survey, kind) * kind.size**2 for kind in kinds)
    if (empty := min(len(shape - outset.survey.kinds.keys()) for shape in shapes)) <= stock:
        return None
    return f"the card has {counted(empty, 'empty space')}, and the whole stock has tiles to fill only {stock}"


def _blocked(outset: Outset, shapes: list[frozenset[Space]]) -> str | None:
    blocked = [next(filter(None, (_obstacle(outset, s) for s in sorted(shape))), None) for shape in shapes]
    if len(blocked) == 1 and blocked[0]:
        return f"{blocked[0]} and the card needs it"
    causes = "; ".join(str(cause).rstrip(",") for cause in dict.fromkeys(blocked))
    return (
        f"wherever the card is laid, it needs a space that cannot be filled: {causes}" * all(blocked) or None
    )


def hopeless_card(outset: Outset) -> str | None:
    """Why no clinic meets the card, if that takes no model to see."""
    if outset.book.game.card is None:
        return "card_met is required, and the file has no card"
    if not (shapes := card_shapes(outset.book)):
        return "the card fits nowhere on the board"
    return _too_high(outset, shapes) or _blocked(outset, shapes) or _too_large(outset, shapes)


def _plain_reason(model: LayoutModel, conditions: dict[str, Cond]) -> str | None:
    """One that needs no search."""
    outset = model.outset
    for pin in model.request.pins:
        if conditions[pin.words] is False:
            taken = outset.survey.kinds.get(pin.place) if isinstance(pin.place, Space) else None
            return f"{pin.words}, {f'where the {taken.name} stands' if taken else 'where none can be built'}"
    return next(
        (f"{words}, which no building can bring about" for words, c in conditions.items() if c is False), None
    )


def _clash(model: LayoutModel, budget: Budget) -> Reasons:
    formula, conditions = model.formula, dict(model.conditions())
    if plain := _plain_reason(model, conditions):
        return Reasons((plain,))
    spaces: dict[str, Cond] = {}
    if len(model.measures.shapes) == 1 and conditions.pop(MEET_THE_CARD, None) is not None:
        # Upper floors are dropped first, so that the ground is blamed where it is at fault.
        ordered = sorted(model.measures.shapes[0], key=lambda space: (-space.floor, space))
        spaces = {f"{_NEEDS}{space}": model.measures.filled(space) > 0 for space in ordered}
    rules = {words: switch > 0 for words, switch in formula.switches.items()}
    found, trimmed = trimmed_conflict(lowered(formula), {**rules, **spaces, **conditions}, budget)
    needed = sorted(words.removeprefix(_NEEDS) for words in found if words in spaces)
    card = [MEET_THE_CARD if len(needed) == len(spaces) > 1 else _NEEDS + ", ".join(needed)] if needed else []
    asked, broken = ([words for words in found if words in group] for group in (conditions, rules))
    return Reasons((*card, *asked, *broken), () if trimmed else (NOT_TRIMMED,))


def reasons(outset: Outset, request: Request, budget: Budget) -> Reasons:
    """For a request that is known to be impossible. If time runs out, the set is larger than it need be."""
    if MEET_THE_CARD in map(requiring, request.require) and (plain := hopeless_card(outset)):
        return Reasons((plain,))
    try:
        for timed in (False, True):
            found = _clash(LayoutModel(outset, request, budget, timed=timed, explaining=True), budget)
            if found.words:
                return found
    except OutOfTime:
        return Reasons(
            (*map(requiring, request.require), *(pin.words for pin in request.pins)), (NOT_TRIMMED,)
        )
    return Reasons(("what already stands on the board leaves no legal clinic",))
