"""Every benchmark, one after another. `--quick` makes each a smoke run."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from measuring import options

BENCHMARKS = (
    "start_up",
    "best_round",
    "actions",
    "layout",
    "audit",
    "samples",
    "asking",
    "game",
    "expansions",
    "cards",
    "playing",
    "hints",
    "spiel",
)


def main() -> None:
    flags = ["--quick"] * options(__doc__).quick
    for name in BENCHMARKS:
        print(f"## {name}\n", flush=True)
        subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py"), *flags], check=True)


if __name__ == "__main__":
    main()
