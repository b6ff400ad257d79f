"""What a card costs in a whole game: each bundled card and site against the base game, on the same seeds."""

import argparse
from statistics import mean

import yaml
from measuring import table
from whole_games import add_options, played, solo

import clinic_solver
from clinic_solver.scenarios.library import bundled

TARGETS = {"easy": 0.97, "medium": 0.92, "hard": 0.82}  # of the base game's score


def with_card(name: str, seed: int) -> dict:
    return {**yaml.safe_load(bundled()[name].read_text(encoding="utf-8")), "seed": seed}


def grade(name: str) -> str:
    return next((word for word in TARGETS if f"{word} card" in clinic_solver.load(name).title), "site")


def main(names: list[str], seeds: range, asked: argparse.Namespace) -> None:
    base = mean(game.score for game in played([solo(seed) for seed in seeds], asked))
    games = iter(played([with_card(name, seed) for name in names for seed in seeds], asked))
    rows, shares = [("none", "", f"{base:.1f}", "100%", "")], dict[str, list[float]]()
    for name in names:
        results = [next(games) for _ in seeds]
        score = mean(result.score for result in results)
        settled = sum(result.status != "unknown" for result in results)
        shares.setdefault(grade(name), []).append(score / base)
        rows.append((name, grade(name), f"{score:.1f}", f"{score / base:.0%}", f"{settled} of {len(seeds)}"))
    table(("Card", "Kind", "Mean", "Of the base game", "A game or a proof"), rows)
    reached = [
        (kind, f"{TARGETS[kind]:.0%}", f"{mean(shares[kind]):.0%}") for kind in TARGETS if kind in shares
    ]
    table(("Cards", "Target", "Reached"), reached)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these cards and sites")
    add_options(parser)
    asked = parser.parse_args()
    if asked.quick:
        asked.names, asked.seeds, asked.seconds = asked.names or ["chimney"], 1, 4
    main(asked.names or [*bundled("cards"), *bundled("sites")], range(1, asked.seeds + 1), asked)
