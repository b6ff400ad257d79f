"""How long it takes to prove the best round from its actions on.

The positions are those of solo base games in which each round is played for its own best score.
Such play spends all it has, which leaves little to choose from, so the games are also played with more money.
The baseline tries every play on the referee, which only a small position allows.
"""

from __future__ import annotations

from dataclasses import replace
from statistics import median

from measuring import options, table, timed

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.playing import play_step, take_up
from clinic_solver.model.state.position import Position
from clinic_solver.scenarios.scenario import Scenario
from clinic_solver.solvers.actions.best import best_actions
from clinic_solver.solvers.actions.exhaustive import every_play
from clinic_solver.solvers.actions.openings import openings
from clinic_solver.solvers.actions.writing import at_move
from clinic_solver.solvers.plan import gains
from clinic_solver.solvers.round.best import RoundSearch

TARGET, LIMIT = 10, 60
START = """
step: setup
clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
entrances: [B1 north]
"""


def games(seeds: range, rounds: int, purse: int) -> None:
    print(f"Savings made up to ${purse} before each round\n")
    runs: dict[int, list[tuple[float, bool]]] = {}
    for seed in seeds:
        game = clinic_solver.load(f"{START}seed: {seed}\n")
        position = at_actions(game)
        for number in range(1, rounds + 1):
            position = replace(position, money=max(position.money, purse))
            seconds, plan = timed(lambda: best_actions(game.rules(), position, (), BEST_SCORE, Budget(LIMIT)))  # noqa: B023
            assert plan.outcome is not None
            runs.setdefault(number, []).append((seconds, plan.status == "optimal"))
            position = plan.outcome.position
    table(
        ("Round", "Positions", f"Proven in {TARGET} s", f"Proven in {LIMIT} s", "Median s", "Longest s"),
        (
            (
                number,
                len(results),
                sum(proven and seconds < TARGET for seconds, proven in results),
                sum(proven for _, proven in results),
                f"{median(seconds for seconds, _ in results):.1f}",
                f"{max(results)[0]:.1f}",
            )
            for number, results in runs.items()
        ),
    )


def at_actions(game: Scenario) -> Position:
    start = take_up(game.rules(), game.position)
    play_step(start)
    return start.position()


def by_every_play(puzzle: Scenario) -> tuple[int, ...]:
    rules = puzzle.rules()
    plays = (play for opening in openings(rules, puzzle.position) for play in every_play(opening, Budget()))
    tables = (at_move(rules, puzzle.position, play) for play in plays)
    return max(RoundSearch(after, (), puzzle.objectives).next(Budget()).gains for after in tables)


def baseline(name: str) -> tuple[str, str, str]:
    puzzle = clinic_solver.load(name)
    ours, plan = timed(lambda: best_actions(puzzle.rules(), puzzle.position, (), puzzle.objectives, Budget()))
    theirs, best = timed(lambda: by_every_play(puzzle))
    assert plan.outcome is not None and plan.status == "optimal"
    assert gains(plan.outcome, puzzle.objectives) == best
    return name, f"{ours:.1f}", f"{theirs:.1f}"


def main() -> None:
    quick = options(__doc__).quick
    for purse in (0,) if quick else (0, 15):
        games(range(1, 2 if quick else 4), 1 if quick else 6, purse)
    table(("Puzzle", "Search s", "Every play s"), [baseline("hard-the-corner-plot")])


if __name__ == "__main__":
    main()
