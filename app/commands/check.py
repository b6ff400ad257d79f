"""clinic check"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Annotated

import typer

from ..answers import load
from ..model.errors import ScenarioError
from ..questions.check import check
from ..report import Page
from ..results import Result
from ..scenarios.writing import scenario_text
from .readings import describe
from .running import Files, Json, RulesFile, WhatMatters, complain, respond


def _check(file: str, readings: bool, what_matters: bool, rules: str | None, keep_position: bool) -> Result:
    scenario = load(file, rules)
    result = check(scenario, readings=readings, what_matters=what_matters)
    if keep_position and scenario.stepped and result.status != "illegal":
        from ..model.referee.state import checked
        from ..questions.records import position_text

        return replace(result, _saved=position_text(scenario, checked(scenario.opening(), scenario.record())))
    if keep_position and (outcome := result._outcome):
        if scenario.play and scenario.play[-1].form.step == "actions":
            advice = (
                "The round was played out. To save the position after an action, end the play with 'next'."
            )
            result = replace(result, notes=(*result.notes, advice))
        return replace(result, _saved=scenario_text(scenario.rules(), outcome.position, title=scenario.title))
    return result


def _describe(page: Page, result: Result) -> None:
    if getattr(result, "seats", None):
        from .play_report import describe_table

        describe_table(page, result)


def command(
    files: Files,
    readings: Annotated[bool, typer.Option("--readings", help="Replay under every other reading.")] = False,
    save_position: Annotated[
        str | None, typer.Option(metavar="OUT.yaml", help="Write the position after the play.")
    ] = None,
    what_matters: WhatMatters = False,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """Is this position and play legal, what happens, and does 'expect' hold?"""
    if save_position and len(files) > 1:
        raise typer.Exit(
            complain(ScenarioError("--save-position writes one position", "Give one file."), as_json)
        )
    asks = [partial(_check, file, readings, what_matters, rules, bool(save_position)) for file in files]
    respond(asks, as_json, save_position, describe if readings else _describe)
