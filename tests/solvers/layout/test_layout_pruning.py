"""Zones, mirror images, counts by floor and the ban on idle storeys lose no best answer."""

from random import Random

import pytest
from support import scenario

from clinic_solver.model.budget import Budget
from clinic_solver.model.state.board import Board
from clinic_solver.solvers.layout.best import best_layout, search
from clinic_solver.solvers.layout.model import LayoutModel
from clinic_solver.solvers.layout.outset import Outset
from clinic_solver.solvers.layout.polarity import Polarity
from clinic_solver.solvers.layout.presolve import candidates
from clinic_solver.solvers.layout.request import Request
from clinic_solver.solvers.layout.zones import zonings
from clinic_solver.solvers.plan import gains

EXPANSIONS = (
    "pillars",
    "medical scanner",
    "new special modules",
    "pediatrics",
    "cosmetic surgery",
    "inside the clinic",
)
OBJECTIVES = (
    "[layout_score, -cost]",
    "[working_rooms, -cost]",
    "[2 * layout_score - cost]",
    "[-cost, layout_score]",
    "[layout_score, 'count(\"hub\")']",
    "[layout_score + fee_bonus]",
)


def random_question(rng):
    columns, rows = rng.choice(((4, 1), (3, 2), (4, 2)))
    heights = " / ".join("".join(rng.choice("....12") for _ in range(columns)) for _ in range(rows))
    card = (
        f'card: {{heights: "{heights}", met: {rng.randint(0, 9)}, missed: -2}}' if rng.random() < 0.5 else ""
    )
    return f"""
        board: {columns}x{rows}
        players: {rng.choice((1, 1, 2))}
        expansions: [{", ".join(["urban design", *rng.sample(EXPANSIONS, rng.randint(0, 2))])}]
        rules:
          top-floor: {rng.randint(1, 3 - rows // 2)}
          card-placement: {rng.choice(("fixed", "shifted", "turned"))}
        step: setup
        {card}
        require: [cost <= {rng.randint(4, 16)}, layout_score >= {rng.randint(0, 8)}]
        maximize: {rng.choice(OBJECTIVES)}
        """


@pytest.mark.parametrize("seed", range(12))
def test_the_best_answer_is_that_of_the_unpruned_model(seed):
    game = scenario(random_question(Random(seed)))
    outset, request = Outset(game.rules(), game.position), Request(game.require, game.objectives)
    whole = LayoutModel(outset, request, only=candidates(outset, request, Polarity(outset, request), False))
    best = search(whole, Budget(workers=1))
    plan = best_layout(outset, request, Budget(workers=1))
    assert (plan.status, gains(plan.outcome, game.objectives) if plan.outcome else ()) == (
        best.status,
        best.values,
    )


def test_a_row_of_four_has_three_zonings():
    # All in one; or a gap at the second or the third space. A gap at an end would touch only one zone.
    board = Board(4, 1)
    found = zonings(board, tuple(board.spaces()))
    assert sorted([len(zone) for zone in zoning] for zoning in found) == [[1, 2], [2, 1], [4]]
