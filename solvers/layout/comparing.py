"""Questions with several answers: the frontier of cost and score, different layouts, and a card's worth."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from clinic_solver.model.base.business import POPULARITY_PRICE
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.model.state.board import Board, Space

from ..plan import Plan
from .any_play import layout_plan
from .best import best_layout
from .outset import Outset
from .request import Request, Unlike

CHEAPEST_THEN_BEST = (Objective(parse("cost"), -1), Objective(parse("layout_score")))
LEAST_CHANGE = 2  # tiles; and at least a quarter of them


def _requiring(request: Request, *conditions: str) -> Request:
    return replace(request, require=(*request.require, *map(parse, conditions)))


def frontier(outset: Outset, request: Request, budget: Budget) -> Iterator[Plan]:
    """Each cheapest way to beat the score before. The last plan has no outcome, and says why it ends."""
    request = step = replace(request, objectives=CHEAPEST_THEN_BEST)
    while True:
        plan = best_layout(outset, step, budget.share(0.5))
        yield plan
        if plan.outcome is None:
            return
        values = plan.outcome.quantities.values()
        budget.report(f"frontier: {values['layout_score']} for ${values['cost']}")
        step = _requiring(request, f"layout_score > {values['layout_score']}")


def _images(tiles: dict[Space, str | None], board: Board) -> Iterator[frozenset[tuple[Space, str | None]]]:
    """The same tiles shifted, turned or mirrored, wherever they fit."""
    for swap, east, south in product((False, True), (1, -1), (1, -1)):
        turned = {Space(east * s[swap], south * s[not swap], s.floor): c for s, c in tiles.items()}
        west, north = min(s.column for s in turned), min(s.row for s in turned)
        for corner in board.spaces():
            across, down = corner.column - west, corner.row - north
            moved = {Space(s.column + across, s.row + down, s.floor): c for s, c in turned.items()}
            if all(map(board.holds, moved)):
                yield frozenset(moved.items())


def _unlike(outset: Outset, outcome: Outcome) -> list[Unlike]:
    """Rules out this layout, its near copies, and anything that only adds to it."""
    kinds = outcome.table.survey.kinds
    added = {
        s: kind.colour
        for s, kind in kinds.items()
        if kind.site is Site.STOREY and s not in outset.survey.kinds
    }
    most = max(len(added) - max(LEAST_CHANGE, len(added) // 4), 0)
    if not added:
        return [Unlike(frozenset(), -1)]
    # Among modules that already stand, a mirror image is another clinic.
    images = {frozenset(added.items())} if outset.survey.modules else set(_images(added, outset.board))
    return [Unlike(image, most) for image in sorted(images, key=lambda image: sorted(s for s, _ in image))]


def runners_up(
    outset: Outset, request: Request, first: Outcome, count: int, budget: Budget
) -> Iterator[Plan]:
    """Each is the best that differs from all before it. A plan with no outcome ends the list early."""
    last: Outcome | None = first
    for left in range(count, 0, -1):
        if last is None:
            return
        request = replace(request, unlike=(*request.unlike, *_unlike(outset, last)))
        plan = best_layout(outset, request, budget.share(min(2 / (left + 1), 1)))
        yield plan
        last = plan.outcome


def popularity_price(outset: Outset) -> int:
    return outset.book.ask(POPULARITY_PRICE)


def apart_from_the_card(request: Request) -> Request:
    return replace(request, require=tuple(c for c in request.require if "card_met" not in c.names))


def meeting_the_card(outset: Outset, request: Request, budget: Budget) -> Plan:
    return layout_plan(outset, _requiring(apart_from_the_card(request), "card_met"), budget)


def missing_the_card(outset: Outset, request: Request, money: int, budget: Budget) -> Plan:
    """The most that the same money earns with the card missed: built with, or spent on popularity."""
    worth = Objective(parse(f"{popularity_price(outset)} * layout_score - cost"))
    request = _requiring(apart_from_the_card(request), "not card_met", f"cost <= {money}")
    return best_layout(outset, replace(request, objectives=(worth,)), budget)
