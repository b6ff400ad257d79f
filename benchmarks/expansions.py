"""How well the planner plays each expansion: its scores, random sets of them, and their own choices."""

import argparse
import time
from statistics import mean, median

from measuring import table

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import bundled
from clinic_solver.model.expansions.clinic_randomizer import deal, deck

# What only a choice that the expansion brings can meet.
OWN_CHOICES = {
    "amenities": 'count("doctor", at="dormitory") >= 1',
    "beds": 'count("bed") >= 2',
    "ceo": 'count("ceo") >= 1',
    "coffeemaker": 'count("coffeemaker") >= 2',
    "cosmetic surgery": 'count("pop star") + count("pop star", at="vip parking") == 0',
    "fire extinguishers": 'count("fire extinguisher") >= 2',
    "floor 4": 'count("module", floor=4) >= 1',
    "gynecologists": "pills_sold >= 3",
    "hospice": 'count("elder") == 0',
    "icu": 'count("icu") >= 1',
    "inside the clinic": "encounters >= 10",
    "janitors": 'count("janitor") >= 2',
    "medical scanner": 'count("medical scanner") >= 2',
    "morgue": "bodies >= 4",
    "new special modules": 'count("finance") >= 1 and count("radiology") >= 1',
    "obesity institute": 'count("bariatric hub") >= 1 and count("bariatric surgeon") >= 1',
    "pediatrics": "babies_treated >= 3",
    "pharmacy": "white_capsules_used >= 1 and red_capsules_used >= 1",
    "pillars": 'count("pillar") >= 4',
    "satellite tv": 'count("satellite dish") >= 3',
    "secretaries": 'count("secretary") >= 2',
    "stretcher bearers": 'count("stretcher team") >= 2',
    "surgeon": "surgeon_treatments >= 3",
    "urban design": "card_met",
    "workaholic doctors": 'count("workaholic doctor") >= 1',
}
MORE = {
    "icu": {"specials": ["icu", "laboratory"]},
    "new special modules": {"specials": ["finance", "radiology"]},
    "urban design": {"card": "terraces"},
}


def score(expansions: list[str], seed: int, seconds: float) -> int:
    game = {"step": "setup", "until": "end", "seed": seed, "expansions": expansions}
    return clinic_solver.solve(game, time_limit=seconds).values["score"]


def scores(names: list[str], seeds: range, seconds: float) -> None:
    base, rows = mean(score([], seed, seconds) for seed in seeds), []
    for name in names:
        own = [score([name], seed, seconds) for seed in seeds]
        rows.append((name, f"{mean(own):.1f}", f"{mean(own) / base:.0%}", f"{min(own)} to {max(own)}"))
    table(("Expansion", "Mean", "Of the base game", "Range"), [("none", f"{base:.1f}", "100%", ""), *rows])


def sets(many: int, seeds: range, seconds: float) -> None:
    base, rows, shares = {seed: score([], seed, seconds) for seed in seeds}, [], []
    for number in range(many):
        names = [page.name for page in deal(deck(bundled()), 4 + number % 2, number + 1)]
        seed = seeds[number % len(seeds)]
        shares.append(score(names, seed, seconds) / base[seed])
        rows.append((", ".join(names), seed, f"{shares[-1]:.0%}"))
    table(("Expansions", "Seed", "Of the base game"), rows)
    print(f"Median {median(shares):.0%}, least {min(shares):.0%}.")


def first_plan(game: dict, seconds: float) -> tuple[str, float]:
    """The status, and the seconds to the first plan or to the proof."""

    def stop_at_the_first_plan(_: str) -> None:
        found.append(time.perf_counter() - start)
        budget.cancel()

    found: list[float] = []
    start, budget = time.perf_counter(), Budget(seconds, progress=stop_at_the_first_plan)
    status = clinic_solver.solitaire(game, budget=budget).status
    return status, min([*found, time.perf_counter() - start])


def own_choices(names: list[str], seconds: float) -> None:
    rows = []
    for name in (name for name in names if name in OWN_CHOICES):
        game = {"expansions": [name], "seed": 1, "require": [OWN_CHOICES[name]], **MORE.get(name, {})}
        status, took = first_plan(game, seconds)
        rows.append((name, OWN_CHOICES[name], status, f"{took:.1f}"))
    table(("Expansion", "Requirement", "Status", "Seconds"), rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these expansions")
    parser.add_argument("--part", choices=("scores", "sets", "choices"), help="only this one")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=20, help="for each game")
    parser.add_argument("--quick", action="store_true", help="a smoke run")
    asked = parser.parse_args()
    every = [page.name for page in deck(bundled(), adult=True)]
    names = asked.names or (["beds"] if asked.quick else every)
    seeds, seconds = (range(1, 2), 3) if asked.quick else (range(1, asked.seeds + 1), asked.seconds)
    if asked.part in (None, "scores"):
        scores(names, seeds, seconds)
    if asked.part in (None, "sets"):
        sets(1 if asked.quick else 20, seeds, seconds)
    if asked.part in (None, "choices"):
        own_choices(names, 15)
