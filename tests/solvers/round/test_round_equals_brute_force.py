"""The best round from CP-SAT against every play that the referee accepts."""

import random

import pytest
from agreement import forced
from brute_force import TooLarge, every_round
from generating import random_expansions, random_game, random_play, random_position
from support import scenario

from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.question import BEST_SCORE, Objective
from clinic_solver.model.referee.playing import referee
from clinic_solver.solvers.plan import gains
from clinic_solver.solvers.round.best import best_round, round_plans

BATCH = 15
OBJECTIVES = [
    BEST_SCORE,
    BEST_SCORE,
    (Objective(parse("income"), 1), Objective(parse("time"), -1)),
    (Objective(parse("3 * popularity + money - expenses"), 1),),
    (Objective(parse("deaths"), -1), Objective(parse("treated"), 1)),
    (Objective(parse("money"), -1),),
]
CONDITIONS = ["treated >= 1", "deaths == 0", "time <= 6", "money >= 15", "income >= 10 or popularity > 8"]


def small_position(rng, expansions):
    rules = rules_for(random_game(rng, expansions, readings=True))
    while True:
        position = random_position(rules, rng, rng.randint(1, 4), rng.randint(3, 5))
        try:
            return rules, position, every_round(rules, position, most_tries=2000)
        except TooLarge:
            continue


@pytest.mark.parametrize("batch", range(16))
def test_solve_equals_brute_force(batch):
    """240 positions: the first 60 of the base game, the rest under random expansions and readings."""
    for seed in range(batch * BATCH, (batch + 1) * BATCH):
        rng = random.Random(seed)
        rules, position, ends = small_position(rng, () if batch < 4 else random_expansions(rng))
        objectives = rng.choice(OBJECTIVES)
        require = [parse(text) for text in rng.sample(CONDITIONS, rng.choice((0, 0, 1, 2)))]
        wanted = [end for end in ends if all(condition.condition(end) for condition in require)]
        best = max((tuple(objective.gain(end) for objective in objectives) for end in wanted), default=None)
        plan = best_round(rules, position, require, objectives, Budget(workers=1))
        assert plan.status == ("optimal" if wanted else "impossible"), seed
        assert (plan.outcome and gains(plan.outcome, objectives)) == best, seed


@pytest.mark.parametrize("batch", range(4))
def test_the_model_accepts_any_legal_play_at_the_referees_values(batch):
    """Replay cannot catch a model that is too tight, and these positions are too large for brute force."""
    for seed in range(batch * 10, (batch + 1) * 10):
        rng = random.Random(seed)
        rules = rules_for(random_game(rng, random_expansions(rng, rng.choice((4, 8, 99))), readings=True))
        position = random_position(rules, rng, components=10, people=12)
        play = random_play(rules, position, rng, until=position.round)
        assert forced(rules, referee(rules, position, play)) == [], seed


def test_nobody_is_kept_out_of_a_morgue_that_is_already_full():
    game = scenario("""
        expansions: [morgue]
        rules: {morgue-use: optional}
        clinic: {C2: morgue}
        people: {pre-admissions: [red cardiology patient, red psychiatry patient]}
        so far: {bodies: 3}
    """)
    plans = list(round_plans(game.rules(), game.position, (), BEST_SCORE, Budget()))
    # The last space goes to the first, to the second, or to neither.
    assert [plan.status for plan in plans] == ["optimal"] * 3 + ["impossible"]
