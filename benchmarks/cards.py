"""What a card costs in a whole game: each bundled card and site against the base game, on the same seeds."""

import argparse
from statistics import mean

from measuring import table

import clinic_solver
from clinic_solver.scenarios.library import bundled

TARGETS = {"easy": 0.97, "medium": 0.92, "hard": 0.82}  # of the base game's score


def with_card(name: str, seed: int, seconds: float) -> clinic_solver.Result:
    return clinic_solver.layout(f"{bundled()[name].read_text()}seed: {seed}\n", game=True, time_limit=seconds)


def grade(name: str) -> str:
    return next((word for word in TARGETS if f"{word} card" in clinic_solver.load(name).title), "site")


def main(names: list[str], seeds: range, seconds: float) -> None:
    games = ({"step": "setup", "until": "end", "seed": seed} for seed in seeds)
    base = mean(clinic_solver.solve(game, time_limit=seconds).values["score"] for game in games)
    rows, shares = [("none", "", f"{base:.1f}", "100%", "")], dict[str, list[float]]()
    for name in names:
        results = [with_card(name, seed, seconds) for seed in seeds]
        score = mean(result.values.get("score", 0) for result in results)  # no game counts as 0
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
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=20, help="for each game")
    parser.add_argument("--quick", action="store_true", help="a smoke run")
    asked = parser.parse_args()
    if asked.quick:
        main(asked.names or ["chimney"], range(1, 2), 4)
    else:
        main(asked.names or [*bundled("cards"), *bundled("sites")], range(1, asked.seeds + 1), asked.seconds)
