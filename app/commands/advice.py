"""Advice as a player reads it: for a hint, and for `clinic solve --samples`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinic_solver.model.text.words import counted

if TYPE_CHECKING:
    from ..questions.advice import Advice, AdvisedResult
    from ..report import Page
    from ..results import Result


def give_or_take(value: float, error: float | None) -> str:
    return f"{value:g}" + (f" +/- {error:g}" if error else "")


def _figures(result: AdvisedResult, advice: Advice) -> str:
    deals = counted(result.samples, "deal")
    parts = [f"goal reached in {advice.reached} of {deals}"] * bool(
        result.conditions and result.played_out and result.samples
    )
    if advice.mean is not None:
        parts.append(f"expected {result.objective} {give_or_take(advice.mean, advice.error)}")
    if advice.behind:
        side = "behind" if advice.behind > 0 else "ahead"
        parts.append(f"{give_or_take(abs(advice.behind), advice.behind_error)} {side}")
    return "; ".join(parts) or "not played out"


def describe(page: Page, result: Result) -> None:
    from ..questions.advice import AdvisedResult

    if isinstance(result, AdvisedResult):
        named = dict(zip(("Recommended", "Runner-up", "Third"), result.advice, strict=False))
        named = {
            f"{name}{', and yours' * (advice == result.yours)}": advice for name, advice in named.items()
        }
        named |= {"Yours": result.yours} if result.yours and result.yours not in result.advice else {}
        for heading, advice in named.items():
            page.heading(f"{heading}: {_figures(result, advice)}")
            page.paragraph(advice.summary)
            page.paragraph(advice.why)


def describe_hint(page: Page, result: Result) -> None:
    """All of a hint, short enough to read between two moves."""
    describe(page, result)
    page.heading("'accept' plays")
    page.paragraph("; ".join(result.play))
    page.line()
    rests = f"It rests on {counted(len(result.assumptions), 'assumption')}, which 'clinic play --hint' lists."
    for note in (*result.notes, rests):
        page.paragraph(note, "  - ", 0)
