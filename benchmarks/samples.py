"""Ten times the deals in ten times the time: are all of them played, and in how much memory?"""

from __future__ import annotations

import resource

from measuring import options, table, timed

import clinic_solver

SECONDS_A_DEAL = 1.5
GAME = """
round: 4
step: actions
until: end
clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
entrances: [B1 north]
people: {B1: [yellow doctor, nurse]}
notepad: {psychiatry: [white, orange], cardiology: [yellow]}
university: [red, white]
"""


def main() -> None:
    rows = []
    for deals in (4,) if options(__doc__).quick else (4, 40):
        limit = deals * SECONDS_A_DEAL
        seconds, result = timed(lambda: clinic_solver.solve(GAME, samples=deals, time_limit=limit))  # noqa: B023
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        rows.append((deals, limit, result.samples, f"{seconds:.1f}", peak // 1024))
    table(("Deals", "Limit s", "Played", "Seconds", "Peak MB"), rows)


if __name__ == "__main__":
    main()
