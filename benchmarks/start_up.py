"""The whole process of `clinic check` against importing networkx; and ten times the files in one call."""

from __future__ import annotations

import sys
from statistics import median

from measuring import options, process, table

CHECK = [sys.executable, "-m", "clinic_solver", "check", "--json"]
BASELINE = [sys.executable, "-c", "import networkx"]


def main() -> None:
    runs = 2 if options(__doc__).quick else 21
    commands = {
        "import networkx": BASELINE,
        **{f"clinic check, {n} file{'s' * (n > 1)}": [*CHECK, *["two-patients"] * n] for n in (1, 10, 100)},
    }
    for command in commands.values():
        process(command)  # so that every file is compiled, as after an install
    rounds = [[process(command) for command in commands.values()] for _ in range(runs)]
    times = [median(seconds for seconds, _ in column) for column in zip(*rounds, strict=True)]
    table(
        ("Process", "Median s", "Against the import", "Peak MB"),
        [
            (name, f"{seconds:.2f}", f"{seconds / times[0]:.1f}", memory)
            for name, seconds, (_, memory) in zip(commands, times, rounds[0], strict=True)
        ],
    )


if __name__ == "__main__":
    main()
