"""The falsifier's long run. Each seed is one random game, so a run can be split up or resumed."""

from __future__ import annotations

import argparse
import json
import sys
from dataclasses import asdict
from pathlib import Path

from measuring import table

from clinic_solver.falsifier import FAULTS, SOLVERS, Findings, Trial, trials

VERDICTS = ("confirmed", "undecided", "refused", *FAULTS)


def read(logs: list[Path]) -> dict[int, list[Trial]]:
    lines = (json.loads(line) for log in logs if log.exists() for line in log.read_text().splitlines())
    return {seed: [Trial(**trial) for trial in found] for seed, found in lines}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--witnesses", type=int, default=20_000, help="stop once there are so many")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--solver", action="append", choices=SOLVERS, help="ask only these")
    parser.add_argument("--slow", type=float, default=0.1, help="share of games for each slow solver")
    parser.add_argument("--log", type=Path, nargs="*", default=[], help="all are read; the first is added to")
    given = parser.parse_args()
    games, findings, seed = read(given.log), Findings(), given.seed
    findings.add(trial for found in games.values() for trial in found)
    while findings.witnesses < given.witnesses:
        if seed not in games:
            games[seed] = list(trials(seed, solvers=given.solver or SOLVERS, slow=given.slow))
            findings.add(games[seed])
            for log in given.log[:1]:
                with log.open("a") as file:
                    print(json.dumps([seed, [asdict(trial) for trial in games[seed]]]), file=file)
        seed += 1
    counts = {s: [findings.verdicts[s, verdict] for verdict in VERDICTS] for s in (*SOLVERS, "referee")}
    table(
        ("Asked", "Witnesses", *map(str.title, VERDICTS)),
        ((s, sum(n), *n) for s, n in counts.items() if any(n)),
    )
    print(f"{len(games)} games. {findings}")
    sys.exit(not findings)


if __name__ == "__main__":
    main()
