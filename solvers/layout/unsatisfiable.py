"""Why no clinic meets a request: a minimal unsatisfiable set of its conditions and the rules."""

from __future__ import annotations

from clinic_solver.model.budget import Budget, OutOfTime
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.expressions.terms import Cond
from clinic_solver.model.state.board import Space
from clinic_solver.solvers.cpsat.loading import lowered
from clinic_solver.solvers.cpsat.running import conflict

from .model import MEET_THE_CARD, LayoutModel, requiring
from .outset import Outset
from .request import Request

_NEEDS = "the card needs "


def _obstacle(outset: Outset, space: Space) -> str | None:
    """What keeps any module or pillar from a space."""
    if space.floor > outset.top:
        return f"{space} is above the top floor, {outset.top},"
    kind = outset.survey.kinds.get(space)
    if kind and kind.site is not Site.STOREY:
        return f"{space} is {'taken by a ' if kind.price or kind.size > 1 else ''}{kind.name}"
    return None


def _plain_reason(model: LayoutModel, conditions: dict[str, Cond]) -> str | None:
    """One that needs no search."""
    outset = model.outset
    if MEET_THE_CARD in conditions:
        if outset.book.game.card is None:
            return "card_met is required, and the file has no card"
        blocked = [
            next(filter(None, (_obstacle(outset, space) for space in sorted(shape))), None)
            for shape in model.measures.shapes
        ]
        if len(blocked) == 1 and blocked[0]:
            return f"{blocked[0]} and the card needs it"
        if all(blocked):
            causes = "; ".join(str(cause).rstrip(",") for cause in dict.fromkeys(blocked))
            return f"wherever the card is laid, it needs a space that cannot be filled: {causes}"
    for pin in model.request.pins:
        if conditions[pin.words] is False:
            taken = outset.survey.kinds.get(pin.place) if isinstance(pin.place, Space) else None
            return f"{pin.words}, {f'where the {taken.name} stands' if taken else 'where none can be built'}"
    return next(
        (f"{words}, which no building can bring about" for words, c in conditions.items() if c is False), None
    )


def _clash(model: LayoutModel, budget: Budget) -> list[str]:
    formula, conditions = model.formula, dict(model.conditions())
    if plain := _plain_reason(model, conditions):
        return [plain]
    spaces: dict[str, Cond] = {}
    if len(model.measures.shapes) == 1 and conditions.pop(MEET_THE_CARD, None) is not None:
        # Upper floors are dropped first, so that the ground is blamed where it is at fault.
        ordered = sorted(model.measures.shapes[0], key=lambda space: (-space.floor, space))
        spaces = {f"{_NEEDS}{space}": model.measures.filled(space) > 0 for space in ordered}
    rules = {words: switch > 0 for words, switch in formula.switches.items()}
    found = conflict(lowered(formula), {**rules, **spaces, **conditions}, budget)
    needed = sorted(words.removeprefix(_NEEDS) for words in found if words in spaces)
    card = [MEET_THE_CARD if len(needed) == len(spaces) > 1 else _NEEDS + ", ".join(needed)] if needed else []
    return [
        *card,
        *(words for words in found if words in conditions),
        *(words for words in found if words in rules),
    ]


def reasons(outset: Outset, request: Request, budget: Budget) -> tuple[str, ...]:
    """For a request that is known to be impossible. If time runs out, the set is larger than it need be."""
    try:
        for timed in (False, True):
            if found := _clash(LayoutModel(outset, request, budget, timed=timed, explaining=True), budget):
                return tuple(found)
    except OutOfTime:
        return (*map(requiring, request.require), *(pin.words for pin in request.pins))
    return ("what already stands on the board leaves no legal clinic",)
