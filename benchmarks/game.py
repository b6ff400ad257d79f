"""Whole games: how soon each solitaire goal is settled, and how good a base game is at a time limit.

The greedy player takes, in each round, the play that `clinic solve` finds best for that round alone.
"""

from __future__ import annotations

import argparse
import resource
import time
from dataclasses import replace
from statistics import median

from expansions import first_plan
from measuring import table

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import banned_pair, bundled, find_expansion
from clinic_solver.model.expansions.clinic_randomizer import deal, deck
from clinic_solver.questions.solitaire import GoalEntry
from clinic_solver.questions.solve import best_play
from clinic_solver.scenarios.scenario import Scenario


def settle(goal: GoalEntry, seed: int, seconds: float, display: int, added: int) -> tuple[str, float]:
    own = [find_expansion(name) for name in goal.expansions]
    cards = [page for page in deck(bundled()) if page not in own and not banned_pair([page, *own])]
    expansions = [page.name for page in deal(cards, added, seed)]
    rules = {"specials.solo-display": display}
    return first_plan({"goal": goal.id, "seed": seed, "rules": rules, "expansions": expansions}, seconds)


def goals(seeds: range, seconds: float, added: int) -> None:
    playable = [(goal, 2) for goal in clinic_solver.solitaire().goals if goal.supported]
    rows = []
    for goal, display in [*playable, *((goal, 5) for goal, _ in playable if goal.id == "specials")]:
        statuses, times = zip(*(settle(goal, seed, seconds, display, added) for seed in seeds), strict=True)
        plans, proofs = (
            sum(s in wanted for s in statuses) for wanted in (("feasible", "optimal"), ("impossible",))
        )
        open_ = [seed for seed, status in zip(seeds, statuses, strict=True) if status == "unknown"]
        name = goal.id if display == 2 else f"{goal.id}, display of {display}"
        rows.append((name, plans, proofs, open_ or "none", f"{median(times):.1f}", f"{max(times):.1f}"))
    table(("Goal", "Plans", "Proofs", "Seeds unsettled", "Median s to the first", "Slowest s"), rows)


def greedy_score(game: Scenario, seconds: float) -> int:
    position, score = game.position, 0
    while position.step != "end":
        this_round = replace(game, position=position, until=None)
        outcome = best_play(this_round, game.rules(), Budget(seconds)).outcome
        assert outcome is not None, "give the greedy player more time"
        position, score = outcome.position, outcome.quantities.values()["score"]
    return score


def base_games(seeds: range, seconds: float, greedy_seconds: float) -> None:
    rows, shares = [], []
    for seed in seeds:
        game = clinic_solver.load({"step": "setup", "until": "end", "seed": seed})
        start = time.perf_counter()
        result = clinic_solver.solve(game, time_limit=seconds)
        took, score = time.perf_counter() - start, result.values["score"]
        assert result.bound is not None and score <= result.bound
        greedy = greedy_score(game, greedy_seconds)
        assert greedy <= result.bound
        shares.append(score / result.bound)
        rows.append((seed, score, result.bound, f"{shares[-1]:.0%}", greedy, f"{took:.1f}"))
    table(("Seed", "Score", "Bound", "Share", "Greedy", "Seconds"), rows)
    wins = sum(score > greedy for _, score, _, _, greedy, _ in rows)
    print(f"Median share of the bound: {median(shares):.0%}. Beats greedy on {wins} of {len(rows)} seeds.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=("goals", "base"), help="only this one")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=60, help="for each game")
    parser.add_argument(
        "--greedy-seconds", type=float, default=10, help="for each round of the greedy player"
    )
    parser.add_argument("--added", type=int, default=0, help="random expansions added to each goal")
    parser.add_argument("--quick", action="store_true", help="a smoke run")
    asked = parser.parse_args()
    seeds, seconds = (range(1, 2), 3) if asked.quick else (range(1, asked.seeds + 1), asked.seconds)
    if asked.part != "base":
        goals(seeds, seconds, asked.added)
    if asked.part != "goals":
        base_games(seeds, seconds, asked.greedy_seconds)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB.")


if __name__ == "__main__":
    main()
