"""clinic layout"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from .layout_report import describe
from .plan_report import Details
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
from .solve import Samples

if TYPE_CHECKING:
    from ..questions.layout_results import LayoutResult

Frontier = Annotated[bool, typer.Option("--frontier", help="Also list the best layout_score at each cost.")]
Top = Annotated[int, typer.Option(min=1, max=99, metavar="N", help="List N layouts that really differ.")]
Worth = Annotated[bool, typer.Option("--worth", help="Compare meeting the card with taking its penalty.")]
Game = Annotated[
    bool, typer.Option("--game", help="Play a whole game that meets the card, with your own money.")
]


def command(
    file: File,
    game: Game = False,
    samples: Samples = None,
    frontier: Frontier = False,
    top: Top = 1,
    worth: Worth = False,
    time_limit: TimeLimit = None,
    save: Save = None,
    repeatable: Repeatable = False,
    seat: SeatName = None,
    what_matters: WhatMatters = False,
    details: Details = False,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """The best clinic for an Urban Design card or other requirements, and when to build each piece."""

    def ask() -> LayoutResult:
        from ..questions.layout import layout

        with searching(time_limit, repeatable) as budget:
            return layout(
                file,
                frontier=frontier,
                top=top,
                worth=worth,
                game=game,
                samples=samples,
                rules=rules,
                what_matters=what_matters,
                budget=budget,
                seat=seat,
            )

    respond([ask], as_json, save, partial(describe, details=details))
