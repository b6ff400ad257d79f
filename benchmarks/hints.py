"""Whole games by following hints, draws hidden: alone, under expansions, and against a greedy seat."""

from __future__ import annotations

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import mean, stdev

from measuring import table

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import bundled
from clinic_solver.model.expansions.clinic_randomizer import deal, deck
from clinic_solver.questions.hints import hint
from clinic_solver.results import Result

GREEDY = "Greedy"  # plays each round for the best score at its end


def followed(asked: argparse.Namespace, source: dict[str, object]) -> Result:
    game = clinic_solver.play({"step": "setup", **source})
    while game.turn:
        until = game.state.run.table.round if game.turn.seat == GREEDY else None
        budget = Budget(asked.seconds, repeatable=asked.repeatable)
        game = game.after(*hint(replace(game.scenario, until=until), game.state, budget).play)
    return game.result()


def alone(asked: argparse.Namespace, seed: int) -> tuple[int, int]:
    return seed, followed(asked, {"seed": seed}).values["score"]


def expanded(asked: argparse.Namespace, seed: int) -> tuple[int, str, int, int]:
    names = [page.name for page in deal(deck(bundled()), 3, seed)]
    source = {"step": "setup", "seed": seed, "expansions": names}
    budget = Budget(asked.plan_seconds, repeatable=asked.repeatable)
    plan = clinic_solver.solve({**source, "until": "end"}, budget=budget)
    return seed, ", ".join(names), followed(asked, source).values["score"], plan.values["score"]


def duel(asked: argparse.Namespace, seed: int) -> tuple[int, int, int, str]:
    end = followed(asked, {"seed": seed, "seats": ["Engine", GREEDY][:: 1 if seed % 2 else -1]})
    return seed, end.seats["Engine"]["score"], end.seats[GREEDY]["score"], end.winner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=("base", "expansions", "table"), help="only this one")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=3, help="for each hint")
    parser.add_argument("--plan-seconds", type=float, default=20, help="for the plan that knows the draws")
    parser.add_argument("--workers", type=int, default=1, help="games at once; a hint uses one core")
    parser.add_argument("--repeatable", action="store_true", help="count work and not the clock")
    parser.add_argument("--quick", action="store_true", help="a smoke run")
    asked = parser.parse_args()
    if asked.quick:
        asked.seeds, asked.seconds, asked.plan_seconds = 1, 0, 1
    seeds = range(1, asked.seeds + 1)
    with ProcessPoolExecutor(asked.workers) as pool:
        if asked.part in (None, "base"):
            table(("Seed", "Score"), rows := list(pool.map(partial(alone, asked), seeds)))
            scores = [score for _, score in rows]
            error = stdev(scores) / len(scores) ** 0.5 if scores[1:] else 0
            print(f"Mean {mean(scores):.1f}, standard error {error:.1f}.\n")
        if asked.part in (None, "expansions"):
            rows = list(pool.map(partial(expanded, asked), seeds))
            table(("Seed", "Expansions", "By hints", "Knowing the draws"), rows)
            print(f"The hints score {sum(r[2] for r in rows) / sum(r[3] for r in rows):.0%} of the plans.\n")
        if asked.part in (None, "table"):
            table(("Seed", "Engine", GREEDY, "Winner"), rows := list(pool.map(partial(duel, asked), seeds)))
            print(f"The engine wins {sum(row[3] == 'Engine' for row in rows)} of {len(rows)} games.\n")


if __name__ == "__main__":
    main()
