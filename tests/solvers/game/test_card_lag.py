"""The planner's view of a card: what is still to be filled, and whether it can be."""

from itertools import product
from random import Random

import pytest
from support import scenario

from clinic_solver.model.referee.playing import take_up
from clinic_solver.solvers.game.search.card import LOST, Card, Colour, colourable
from clinic_solver.solvers.game.value.premises import Atlas

WARD = "A1: psychiatry hub, B1: treatment room, C1: supply room"


def lag(heights, more="", rest="round: 1"):
    asked = scenario(
        f"expansions: [urban design]\ncard: {{heights: '{heights}', met: 6, missed: -3}}\n"
        f"clinic: {{{WARD}, {more}}}\nentrances: [A1 west]\nstep: actions\nmoney: 40\n{rest}\n"
    )
    table = take_up(rules := asked.rules(), asked.position)
    return Card(rules, 6).lag(table, Atlas(rules)[table.clinic], 3)


@pytest.mark.parametrize("seed", range(40))
def test_a_colouring_is_found_exactly_if_there_is_one(seed):
    chance, spaces = Random(seed), range(6)
    edges = {(a, b) for a in spaces for b in spaces if a < b and chance.random() < 0.4}
    near = [sum(1 << b for b in spaces if (a, b) in edges or (b, a) in edges) for a in spaces]
    masks, stock = (
        [chance.randrange(64) | chance.randrange(64) for _ in range(3)],
        chance.choices((1, 2, 3, 6), k=3),
    )
    possible = any(
        all(masks[c] >> s & 1 and paint.count(c) <= stock[c] for s, c in enumerate(paint))
        and all(paint[a] != paint[b] for a, b in edges)
        for paint in product(range(3), repeat=6)
    )
    assert colourable(63, [Colour(mask, near, False) for mask in masks], stock) == possible


def test_a_card_that_is_met_asks_nothing_and_one_in_good_time_is_not_behind():
    assert lag("111") == (0, 0)
    assert lag("1111") == (1, 0)


def test_a_garden_on_the_card_loses_it():
    assert lag("1111", "D1: garden").behind >= LOST


def test_a_space_that_would_join_two_hubs_loses_the_card():
    assert lag("1/1", "A3: cardiology hub").behind >= LOST
    assert lag("1/1", "A3: treatment room").behind == 0


def test_a_space_that_only_a_special_can_fill_is_urgent_in_the_last_round():
    # B2 touches a treatment room and a supply room, and its floor has a hub.
    assert lag("../.1", "B3: supply room", "round: 5").behind == 0
    assert lag("../.1", "B3: supply room", "round: 6").behind == 1
    assert lag("../.1", "B3: supply room", "round: 6\ndone: [build, build]").behind >= LOST
