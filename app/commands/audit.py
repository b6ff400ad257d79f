"""clinic audit"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from .running import Json, RulesFile, TimeLimit, respond, searching

if TYPE_CHECKING:
    from ..questions.audit import AuditResult, Finding
    from ..report import Page

FEW = 3  # pairs or findings, up to which everything is printed


def _named(expansions: tuple[str, ...]) -> str:
    return " + ".join(expansions if len(expansions) > 1 else (*expansions, "base game"))


def _finding(page: Page, finding: Finding, in_full: bool) -> None:
    page.heading(f"{_named(finding.expansions)}: {finding.kind}")
    page.paragraph(f"{finding.text}.")
    for outcome in finding.outcomes:
        page.paragraph(f"{outcome.resolution}  ->  {outcome.outcome}", "    ")
    if finding.ruling:
        page.paragraph(f"Settled by our ruling {finding.ruling}.")
    else:
        page.line("  No ruling settles this.", 1)
    if in_full:
        page.line(
            "  Witness, for 'clinic check':" if finding.replayed else "  No position was found to show it."
        )
        for line in finding.scenario.splitlines() if finding.replayed else ():
            page.line(f"    {line}")


def describe(page: Page, result: AuditResult) -> None:
    from ..proofs.audit.pairs import NO_TIME

    in_full = len(result.pairs) <= FEW or len(result.findings) <= FEW
    if result.status == "legal":
        page.paragraph("No finding is left without a ruling. Our rulings are model-labelled, not official.")
    for finding in result.findings:
        _finding(page, finding, in_full)
    shown = [p for p in result.pairs if p.not_analysed or p.status == "banned" or len(result.pairs) <= 40]
    if result.status == "unknown":
        shown = [pair for pair in shown if NO_TIME not in pair.not_analysed]
    if shown:
        page.heading(
            "Pairs" if len(shown) == len(result.pairs) else "Pairs that are banned or not fully analysed"
        )
        page.table(
            (
                pair.status,
                _named(pair.expansions) + "".join(f"; not analysed: {why}" for why in pair.not_analysed),
            )
            for pair in shown
        )
    if not in_full:
        page.line()
        page.paragraph("Name two expansions to see their witnesses; --json lists every pair and witness.")


def command(
    expansions: Annotated[
        list[str] | None, typer.Argument(help="Each pair of these; one against all others; or everything.")
    ] = None,
    time_limit: TimeLimit = None,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """Where do these expansions conflict or leave a gap?"""

    def ask() -> AuditResult:
        from ..questions.audit import audit

        with searching(time_limit) as budget:
            return audit(expansions or (), rules=rules, budget=budget)

    respond([ask], as_json, None, describe)
