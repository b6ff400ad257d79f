"""Who may import whom, and what the solvers may know."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import networkx
import pytest

from clinic_solver.model.catalogue import bundled

ROOT = Path(__file__).parents[2]
MAY_IMPORT = {
    "model": {"model"},
    "scenarios": {"model", "scenarios"},
    "solvers": {"model", "solvers"},
    "proofs": {"model", "proofs"},
}
OWN_LIBRARY = {"ortools": "solvers", "z3": "proofs"}


def sources(*folders):
    return sorted(path for folder in folders for path in (ROOT / folder).rglob("*.py"))


def imports(path):
    package = ["clinic_solver", *(part for part in path.relative_to(ROOT).parts[:-1] if part != "app")]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else []
            yield from ([*base, *filter(None, (node.module or "").split(".")), a.name] for a in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_layer_imports_only_the_model_and_its_own_library(folder):
    for path in sources(folder):
        for top, *rest in imports(path):
            assert top != "clinic_solver" or rest[0] in MAY_IMPORT[folder], path
            assert OWN_LIBRARY.get(top, folder) == folder, path


def module_of(path):
    parts = path.relative_to(ROOT).with_suffix("").parts
    return ".".join(["clinic_solver", *(part for part in parts if part not in ("app", "__init__"))])


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions count too. The package's own index is left out: it imports when asked."""
    files = {module_of(path): path for path in sources("app", "scenarios", "solvers")}
    graph = networkx.DiGraph()
    for name, path in files.items():
        for parts in imports(path):
            found = [".".join(parts), ".".join(parts[:-1])]
            graph.add_edges_from([(name, other) for other in found if other in files][:1])
    graph.remove_node("clinic_solver")
    assert [circle for circle in networkx.strongly_connected_components(graph) if len(circle) > 1] == []


def test_every_library_that_is_imported_is_declared():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    declared = {re.sub("[._]", "-", need.split(">=")[0].lower()) for need in needs}
    tops = {parts[0] for path in sources("app", *MAY_IMPORT) for parts in imports(path)}
    homes = packages_distributions()
    for top in tops - sys.stdlib_module_names - {"clinic_solver"}:
        assert declared & {re.sub("[._]", "-", home.lower()) for home in homes[top]}, top


@pytest.mark.parametrize("path", sources("solvers", "proofs"), ids=lambda path: str(path.relative_to(ROOT)))
def test_no_solver_names_an_expansion(path):
    words = re.sub(r"[\s_-]+", " ", path.read_text(encoding="utf-8").lower())
    named = [page.name for page in bundled() if re.search(rf"\b{page.name.removeprefix('the ')}\b", words)]
    assert not named
    assert not any(parts[:3] == ["clinic_solver", "model", "expansions"] for parts in imports(path))


@pytest.mark.parametrize(
    "command", ["check two-patients", "route two-patients nurse B1 A1", "rules virus icu"]
)
def test_the_referees_commands_import_no_solver(command):
    run = [sys.executable, "-X", "importtime", "-m", "clinic_solver", *command.split()]
    done = subprocess.run(run, capture_output=True, encoding="utf-8", check=True)
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "networkx" in loaded
    assert not loaded & {"ortools", "z3", "flask", "rich"}
