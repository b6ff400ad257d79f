"""The commands, files and programs in the README and the docs work as printed."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

import clinic_solver
from clinic_solver.cli import application
from clinic_solver.results import EXIT_CODES
from clinic_solver.scenarios.reading.keys import all_keys

ROOT = Path(__file__).parents[2]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE)


def commands(page):
    lines = (
        line.removeprefix("$ ") for block in blocks(page, r"(?:sh|console)") for line in block.splitlines()
    )
    tabled = re.findall(r"^\| `(clinic .*?)` \|", PAGES[page], re.MULTILINE) if page == "README.md" else []
    return [line for line in (*lines, *tabled) if line.startswith("clinic ")]


@pytest.mark.parametrize("page", [page for page in sorted(PAGES) if commands(page)])
def test_every_command_gives_its_status(page, tmp_path, monkeypatch):
    """A command must succeed, unless its comment names in capitals the statuses that it prints.

    They run in order and in one folder, since a line may use the file that an earlier one wrote.
    """
    monkeypatch.chdir(tmp_path)
    for line in commands(page):
        words = shlex.split(line, comments=True)[1:]
        named = [status for status in EXIT_CODES if re.search(rf" # .*\b{status.upper()}\b", line)]
        if words[0] == "serve":
            continue  # it never returns; tests/app/web runs it
        words, output = (words[:-2], words[-1]) if ">" in words else (words, None)
        done = CliRunner().invoke(application(words[0]), words)
        assert isinstance(done.exception, SystemExit | None), line
        assert done.exit_code == max((EXIT_CODES[status] for status in named), default=0), (line, done.output)
        assert all(re.search(rf"^{status.upper()}\b", done.stdout, re.MULTILINE) for status in named), line
        if output:
            Path(output).write_text(done.stdout, encoding="utf-8")


def test_the_file_formats_example_gives_what_it_expects():
    assert clinic_solver.check(blocks("docs/file-format.md", "yaml")[0]).status == "legal"


def test_the_python_example_runs():
    names = {}
    exec(blocks("docs/python.md", "python")[0], names)
    assert names["best"].play


def test_every_key_is_documented():
    everything = "".join(PAGES.values())
    assert [
        name for name in all_keys() if not re.search(rf"`{name}\b|^{name}:", everything, re.MULTILINE)
    ] == []


def links(page):
    """Each link's file, and the heading that it names, if any."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page])
    return [(((ROOT / page).parent / (file or Path(page).name)).resolve(), part) for file, part in found]


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_lead_somewhere(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [(file, part) for file, part in links(page) if part and part not in anchors(file)] == []


def test_the_readme_lists_every_page():
    listed = {file for file, _ in links("README.md")}
    assert [page for page in PAGES if (ROOT / page).resolve() not in listed] == ["README.md"]
