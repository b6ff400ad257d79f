"""The long checks that CI has no time for: the falsifier, agreement, then mutation testing."""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--witnesses", type=int, default=20_000)
    parser.add_argument("--positions", type=int, default=10_000)
    parser.add_argument("--mutants", type=int, default=250)
    parser.add_argument("--seed", type=int, default=0, help="draws the sample of mutants")
    given = parser.parse_args()
    # Each in a process of its own: mutants must be planted before the model is first imported.
    parts = [
        ("falsifying.py", "--witnesses", given.witnesses),
        ("reverting.py",),
        ("agreeing.py", given.positions),
        ("mutating.py", given.mutants, "--seed", given.seed),
    ]
    runs = [
        subprocess.run([sys.executable, Path(__file__).with_name(name), *map(str, rest)])
        for name, *rest in parts
    ]
    sys.exit(max(run.returncode for run in runs))


if __name__ == "__main__":
    main()
