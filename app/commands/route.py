"""clinic route"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from ..questions.route import RouteResult, route
from .running import File, Json, RulesFile, respond

if TYPE_CHECKING:
    from ..report import Page


def describe(page: Page, result: RouteResult) -> None:
    if result.legs:
        page.heading("Legs")
        page.table([(leg.time, f"{leg.start} -> {leg.end}", leg.how) for leg in result.legs], right=[0])


def command(
    file: File,
    who: Annotated[str, typer.Argument(help="A kind of person, such as patient, nurse or elder.")],
    start: Annotated[str, typer.Argument(metavar="FROM", help="A space, outside, pre-admissions...")],
    end: Annotated[str, typer.Argument(metavar="TO", help="A space, such as B2.1.")],
    stretcher: Annotated[bool, typer.Option("--stretcher", help="Carried by a stretcher team.")] = False,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """The quickest way and its time, leg by leg."""
    respond(
        [partial(route, file, who, start, end, stretcher=stretcher, rules=rules)], as_json, None, describe
    )
