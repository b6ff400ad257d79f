"""clinic solve"""

from __future__ import annotations

from functools import partial
from typing import Annotated

import typer

from ..results import Result
from .plan_report import Details, describe_plan
from .running import (
    File,
    Json,
    Repeatable,
    RulesFile,
    Save,
    SeatName,
    TimeLimit,
    WhatMatters,
    respond,
    searching,
)

Samples = Annotated[
    int | None,
    typer.Option(
        min=1, metavar="N", help="The draws are unknown: recommend one action for N deals, up to 1000."
    ),
]


def command(
    file: File,
    time_limit: TimeLimit = None,
    samples: Samples = None,
    save: Save = None,
    repeatable: Repeatable = False,
    seat: SeatName = None,
    what_matters: WhatMatters = False,
    details: Details = False,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """The best play from this position: one round, a puzzle, or the rest of the game."""

    def ask() -> Result:
        from ..questions.solve import solve

        with searching(time_limit, repeatable) as budget:
            return solve(
                file, rules=rules, samples=samples, what_matters=what_matters, budget=budget, seat=seat
            )

    if samples is None:
        respond([ask], as_json, save, partial(describe_plan, details=details))
    from .advice import describe

    respond([ask], as_json, save, describe)
