"""The part of the report that `clinic solve --samples` adds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinic_solver.model.text.words import counted

if TYPE_CHECKING:
    from ..report import Page
    from ..results import Result


def describe(page: Page, result: Result) -> None:
    from ..questions.samples import SampledResult

    if isinstance(result, SampledResult):
        for heading, advice in zip(("Recommended", "Runner-up"), result.advice, strict=False):
            mean = "" if advice.mean is None else f"; {result.objective} {advice.mean:g} on average"
            done = "goal reached" if result.conditions else "played out"
            page.heading(f"{heading}: {done} in {advice.reached} of {counted(result.samples, 'deal')}{mean}")
            page.paragraph("; ".join(advice.play) or "take every default")
