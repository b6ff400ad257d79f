"""clinic prove"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from ..model.errors import ScenarioError
from .running import Files, Json, RulesFile, TimeLimit, complain, respond, searching

if TYPE_CHECKING:
    from ..model.budget import Budget
    from ..questions.prove import ProofResult
    from ..report import Page


def describe(page: Page, result: ProofResult) -> None:
    from ..questions.prove import listed

    if result.counterexample is not None:
        first = next((verdict.rules for verdict in result.readings if verdict.status == "refuted"), {})
        page.heading(f"Counterexample, confirmed by the referee{f' (with {listed(first)})' if first else ''}")
        page.paragraph(listed(result.counterexample) or "The claim is false as it stands.")
        for call, value in result.calls.items():
            page.paragraph(f"{call} = {str(value).lower()}", "    ")
    if result.scope:
        page.heading("Scope")
        for line in result.scope:
            page.paragraph(line)
    if result.readings:
        page.heading("Under each reading")
        page.table(
            (
                v.status,
                listed(v.rules)
                + (
                    f": fails at {listed(v.counterexample)}"
                    if v.counterexample and v.counterexample != result.counterexample
                    else ""
                ),
            )
            for v in result.readings
        )


def command(
    files: Files,
    time_limit: TimeLimit = None,
    save: Annotated[
        str | None, typer.Option(metavar="OUT.yaml", help="Write the counterexample as a scenario.")
    ] = None,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """Does this claim always hold? If not, the smallest counterexample."""
    if save and len(files) > 1:
        raise typer.Exit(
            complain(ScenarioError("--save writes one counterexample", "Give one file."), as_json)
        )
    earlier: list[Budget] = []

    def ask(file: str) -> ProofResult:
        from ..questions.prove import prove

        with searching(time_limit) as budget:
            if earlier and earlier[-1].interrupted:  # one Ctrl-C stops the files that follow too
                budget.interrupt()
            earlier.append(budget)
            try:
                return prove(file, rules=rules, budget=budget)
            except KeyboardInterrupt:
                budget.interrupt()
                raise

    respond([partial(ask, file) for file in files], as_json, save, describe)
