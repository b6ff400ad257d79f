"""How long `options` and `after` take: along the planner's games, whose clinics are large, and at a table."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable
from random import Random

from measuring import options, table

import clinic_solver
from clinic_solver.model.text.sentences import sentence
from clinic_solver.questions.play import Game

EXPANSIONS = ["stretcher bearers", "pharmacy", "amenities", "ceo", "pillars"]
Times = dict[str, list[float]]


def planned(source: dict[str, object], seconds: float) -> Callable[[Game], str]:
    """Says the planner's sentences, with a `next` wherever a player would."""
    plan = clinic_solver.solve({**source, "until": "end"}, time_limit=seconds)._outcome.taken
    rest = [(taken, sentence(taken.decision)) for taken in plan]

    def choose(game: Game) -> str:
        run = game.state.run
        if rest and (rest[0][0].round, rest[0][0].step) == (run.table.round, run.table.step):
            opens = rest[0][1].startswith("action") and run.stage == "deeds"
            return "next" if opens else rest.pop(0)[1]
        return "next"

    return choose


def measured(source: dict[str, object], choose: Callable[[Game], str], times: Times) -> None:
    game = clinic_solver.play(source)
    gc.collect()
    gc.freeze()  # as the command does, so that a full collection walks the game and not the libraries
    while game.turn:
        run, start = game.state.run, time.process_time()
        part = "set-up" if run.table.step == "setup" else run.table.step.title()
        assert game.turn.options
        times.setdefault(f"options, {part}", []).append(time.process_time() - start)
        said, start = choose(game), time.process_time()
        game = game.after(said)
        times.setdefault("after", []).append(time.process_time() - start)


def main() -> None:
    quick, rows = options(__doc__).quick, []
    for name, source in {
        "base game": {},
        "five expansions": {"expansions": EXPANSIONS},
        "four seats, at random": {"expansions": EXPANSIONS, "seats": ["P1", "P2", "P3", "P4"], "money": 60},
    }.items():
        times: Times = {}
        for seed in range(1 if quick else 3):
            source = {**source, "step": "setup", "seed": seed}
            chance = Random(seed)
            at_random = lambda game, chance=chance: chance.choice(game.turn.options)  # noqa: E731
            measured(source, at_random if "seats" in source else planned(source, 4), times)
        for call, found in sorted(times.items()):
            found.sort()
            shares = (found[int(share * (len(found) - 1))] for share in (0.5, 0.95, 1))
            rows.append((name, call, len(found), *(f"{1000 * seconds:.0f}" for seconds in shares)))
    table(("Game", "Call", "Calls", "Median ms", "95% ms", "Most ms"), rows)


if __name__ == "__main__":
    main()
