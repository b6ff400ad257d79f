"""How well the planner plays each expansion: its scores, random sets of them, and their own choices."""

import argparse
import time
from statistics import mean, median

from measuring import table
from whole_games import add_options, played, solo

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


def scores(names: list[str], seeds: range, asked: argparse.Namespace) -> None:
    sets, rows = [(), *((name,) for name in names)], []
    games = played([solo(seed, *own) for own in sets for seed in seeds], asked)
    each = [[game.score for game in games[at : at + len(seeds)]] for at in range(0, len(games), len(seeds))]
    for name, own in zip(["none", *names], each, strict=True):
        rows.append(
            (name, f"{mean(own):.1f}", f"{mean(own) / mean(each[0]):.0%}", f"{min(own)} to {max(own)}")
        )
    table(("Expansion", "Mean", "Of the base game", "Range"), rows)
    print(f"At most {max(g.seconds for g in games)} s and {max(g.megabytes for g in games)} MB.\n")


def random_sets(many: int, seeds: range, asked: argparse.Namespace) -> None:
    deals = [seeds[number % len(seeds)] for number in range(many)]
    sets = [[page.name for page in deal(deck(bundled()), 4 + n % 2, n + 1)] for n in range(many)]
    base = dict(zip(seeds, played([solo(seed) for seed in seeds], asked), strict=True))
    games = played([solo(seed, *names) for seed, names in zip(deals, sets, strict=True)], asked)
    shares = [game.score / base[seed].score for seed, game in zip(deals, games, strict=True)]
    rows = zip(map(", ".join, sets), deals, (f"{share:.0%}" for share in shares), strict=True)
    table(("Expansions", "Seed", "Of the base game"), rows)
    print(f"Median {median(shares):.0%}, least {min(shares):.0%}.\n")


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
    add_options(parser)
    asked = parser.parse_args()
    every = [page.name for page in deck(bundled(), adult=True)]
    names = asked.names or (["beds"] if asked.quick else every)
    if asked.quick:
        asked.seeds, asked.seconds = 1, 3
    seeds = range(1, asked.seeds + 1)
    if asked.part in (None, "scores"):
        scores(names, seeds, asked)
    if asked.part in (None, "sets"):
        random_sets(1 if asked.quick else 20, seeds, asked)
    if asked.part in (None, "choices"):
        own_choices(names, 15)
