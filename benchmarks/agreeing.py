"""Generated positions on which the referee, CP-SAT, z3 and brute force must agree; and which rules fired."""

from __future__ import annotations

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from agreement import forced
from brute_force import TooLarge, every_round
from generating import new_game, random_expansions, random_game, random_play, random_position
from measuring import table

from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import all_rules, rules_for
from clinic_solver.model.question import BEST_SCORE
from clinic_solver.model.referee import referee
from clinic_solver.model.rules import Rules
from clinic_solver.solvers.plan import gains
from clinic_solver.solvers.round import best_round

POSITIONS_PER_GAME = 20
BRUTE_FORCE_TRIES = 1000


def _rules(rng: Random) -> Rules:
    count = rng.choice((1, 2, 3, 4, 6, 10, 99))
    return rules_for(random_game(rng, random_expansions(rng, count), readings=True))


def _position(rules: Rules, rng: Random) -> list[str]:
    small = rng.random() < 0.7
    size = (rng.randint(1, 5), rng.randint(3, 5)) if small else (rng.randint(6, 12), rng.randint(6, 12))
    position = random_position(rules, rng, *size)
    played = referee(rules, position, random_play(rules, position, rng, until=position.round))
    assert not (faults := forced(rules, played)), faults
    plan = best_round(rules, position, (), BEST_SCORE, Budget())
    assert plan.status == "optimal" and plan.outcome, plan.status
    best = gains(plan.outcome, BEST_SCORE)
    assert best >= gains(played, BEST_SCORE), "a random play beats the optimum"
    try:
        ends = every_round(rules, position, BRUTE_FORCE_TRIES if small else 0)
    except TooLarge:
        return ["referee, CP-SAT and z3 agree"]
    assert best == max(tuple(o.gain(end) for o in BEST_SCORE) for end in ends), "brute force differs"
    return ["referee, CP-SAT and z3 agree", "brute force agrees too"]


def _game(rules: Rules, rng: Random) -> list[str]:
    start = new_game(rules, money=rng.choice((15, 80)))
    referee(rules, start, random_play(rules, start, rng)).quantities.values()
    return ["whole games replayed"]


def trial(seed: int) -> tuple[list[str], set[str]]:
    """What was shown, and the ids of the rules that the referee consulted. A negative seed is a whole game."""
    rng = Random(f"agreeing {seed}")
    rules = _rules(rng)
    try:
        shown = (_game if seed < 0 else _position)(rules, rng)
    except Exception:
        print(f"seed {seed}: {traceback.format_exc().splitlines()[-1]}", flush=True)
        shown = ["FAILED"]
    return shown, set(rules.used)


def run(positions: int) -> bool:
    totals: Counter[str] = Counter({"positions": positions, "FAILED": 0})
    fired: set[str] = set()
    with ProcessPoolExecutor() as pool:
        for shown, used in pool.map(trial, range(-positions // POSITIONS_PER_GAME, positions), chunksize=20):
            totals.update(shown)
            fired |= used
    idle = sorted(set(all_rules()) - fired)
    table(("Count", "Total"), [*totals.items(), ("rules that fired", f"{len(fired)} of {len(all_rules())}")])
    print(f"Never fired: {', '.join(idle) or 'none'}\n")
    return not totals["FAILED"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=int, nargs="?", default=10_000)
    sys.exit(not run(parser.parse_args().positions))
