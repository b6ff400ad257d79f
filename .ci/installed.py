"""Fails unless the installed package holds every file of the source folders, and nothing at the top level."""

import subprocess
import sys
from importlib.metadata import files
from pathlib import Path

FOLDERS = ("app", "model", "proofs", "scenarios", "solvers")

tracked = subprocess.check_output(["git", "-C", sys.argv[1], "ls-files", *FOLDERS], text=True).splitlines()
wanted = {Path("clinic_solver", name.removeprefix("app/")) for name in tracked}
installed = {Path(name) for name in files("clinic-solver")}
if missing := wanted - installed:
    sys.exit(f"not installed: {', '.join(sorted(map(str, missing)))}")
if stray := {path.parts[0] for path in installed} & set(FOLDERS):
    sys.exit(f"installed at the top level: {', '.join(stray)}")
