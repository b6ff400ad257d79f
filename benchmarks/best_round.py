"""The best round against the plain model, by workers, and with ten times the people; time limits."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from statistics import median

from crowds import crowded, scattered
from measuring import options, process, table, timed
from plain_round import plain_round

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.model.referee.playing import take_up
from clinic_solver.solvers.cpsat.running import maximize
from clinic_solver.solvers.round.model import RoundModel

SCORE = "[score, money, -time]"
PATIENCE = 5  # seconds for one solve, when comparing workers
SOLVE = [sys.executable, "-m", "clinic_solver", "solve", "-"]


def product(text: str) -> tuple[int, int]:
    result = clinic_solver.solve(text)
    assert result.status == "optimal"
    return result.values["income"], result.values["time"]


def side_by_side(name: str, family: Callable[[int], str], seeds: range) -> None:
    ways = {
        "clinic-solver": product,
        "plain model, CP-SAT's default workers": partial(plain_round, workers=0),
        "plain model, 8 workers": partial(plain_round, workers=8),
    }
    runs = [[timed(partial(way, family(seed))) for way in ways.values()] for seed in seeds]
    assert all(len({answer for _, answer in run}) == 1 for run in runs), "the answers differ"
    times = [[seconds for seconds, _ in column] for column in zip(*runs, strict=True)]
    table(
        (f"{name}: most income, then least time", "Median s", "Worst s", "Against ours"),
        [
            (way, f"{median(own):.3f}", f"{max(own):.3f}", f"{median(own) / median(times[0]):.1f}")
            for way, own in zip(ways, times, strict=True)
        ],
    )


def _with_workers(seed: int, workers: int) -> bool:
    scenario = clinic_solver.load(crowded(seed, objective=SCORE))
    model = RoundModel(rules := scenario.rules(), take_up(rules, scenario.position).position())
    gains = [objective.gain(model.quantities) for objective in scenario.objectives]
    return maximize(model.lowering, gains, Budget(PATIENCE), workers=workers).status == "optimal"


def by_workers(seeds: range) -> None:
    ways = {f"{n}, CP-SAT's own settings": partial(_with_workers, workers=n) for n in (1, 2, 8)}
    rows = []
    for name, way in {**ways, "1, with the full LP (ours)": _ours}.items():
        runs = [timed(partial(way, seed)) for seed in seeds]
        rows.append(
            (name, f"{median(s for s, _ in runs):.2f}", f"{sum(ok for _, ok in runs)} of {len(runs)}")
        )
    table(("Workers, for the default objective", "Median s", f"Proven within {PATIENCE} s"), rows)


def _ours(seed: int) -> bool:
    return clinic_solver.solve(crowded(seed, objective=SCORE), time_limit=PATIENCE).status == "optimal"


def more_people(seeds: range) -> None:
    rows = []
    for times in (1, 10):
        seconds = median(timed(partial(product, crowded(seed, times)))[0] for seed in seeds)
        rows.append((32 * times, f"{seconds:.2f}", process(SOLVE, crowded(0, times))[1]))
    table(("People", "Median s", "Peak MB"), rows)


def time_limits() -> None:
    hard = {
        "solve": "step: setup\nuntil: end\n",
        "layout": "players: 4\nmaximize: [layout_score, -walking]\n",
    }
    command = [sys.executable, "-m", "clinic_solver"]
    table(
        ("Command", "Limit s", "Whole process s"),
        [
            (name, limit, f"{process([*command, name, '-', '--time-limit', str(limit)], text)[0]:.1f}")
            for name, text in hard.items()
            for limit in (3, 10)
        ],
    )


def main() -> None:
    quick = options(__doc__).quick
    product(crowded(99))  # imports
    for name, family in (("One tower", crowded), ("Random clinics", scattered)):
        side_by_side(name, family, range(2 if quick else 20))
    by_workers(range(1 if quick else 5))
    more_people(range(1 if quick else 5))
    time_limits()


if __name__ == "__main__":
    main()
