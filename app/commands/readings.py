"""What `clinic check --readings` adds to a report."""

from __future__ import annotations

from clinic_solver.model.text.words import counted

from ..model.catalogue import all_rules
from ..questions.readings import ReadingsResult
from ..report import Page
from ..results import Result


def describe(page: Page, result: Result) -> None:
    assert isinstance(result, ReadingsResult)
    if not result.readings:
        page.heading("Readings")
        tried = counted(result._tried, "other reading")
        page.paragraph(
            f"The same under the {tried} tried." if result._tried else "It touches no open reading."
        )
        return
    page.heading(f"Readings that change it (by our defaults it is: {result.default_status})")
    rules = all_rules()
    for variant in result.readings:
        page.paragraph(" with ".join(f"{id}: {value}" for id, value in variant.readings.items()))
        for id in variant.readings:
            page.paragraph(rules[id].text, "      ", 0)
        for change in variant.changes:
            page.paragraph(change, "    - ", 0)
