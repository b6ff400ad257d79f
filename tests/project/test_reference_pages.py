"""The generated pages of the docs."""

from pathlib import Path

import pytest

from clinic_solver import reference
from clinic_solver.model.catalogue import bundled

DOCS = Path(__file__).parents[2] / "docs"
PAGES = reference.documents()


@pytest.mark.parametrize("name", PAGES)
def test_the_page_is_up_to_date(name):
    current = (DOCS / name).read_text("utf-8") == PAGES[name]
    assert current, f"docs/{name} is stale: run {reference.COMMAND}"


def test_the_command_writes_every_page(tmp_path):
    reference.main([str(tmp_path)])
    assert {name: (tmp_path / name).read_text("utf-8") for name in PAGES} == PAGES


def test_nothing_is_left_out():
    assert all(f"\n## {point}. " in PAGES["reference/open-points.md"] for point in range(1, 91))
    assert all(page.title in PAGES["reference/expansions.md"] for page in bundled())
    assert "| `price.helipad` | 5 |" in PAGES["reference/settings.md"]
