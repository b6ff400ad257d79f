"""clinic show"""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

import typer

from ..answers import load
from ..model.errors import ScenarioError
from ..pictures.showing import Shown, show_play, show_route
from ..pictures.svg import svg
from ..report import Page
from ..scenarios.saving import write_atomically
from .running import File, Json, RulesFile, respond


def _describe(page: Page, shown: Shown) -> None:
    page.line()
    for line in [f"The picture is in {shown.picture}."] if shown.picture else shown.drawing:
        page.line(line, "bold" if line.startswith("==") else None)


def command(
    file: File,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="PICTURE.svg", help="Write an SVG picture.")
    ] = None,
    only: Annotated[int | None, typer.Option("--round", metavar="N", help="Draw only this round.")] = None,
    route: Annotated[
        tuple[str, str, str] | None, typer.Option(metavar="WHO FROM TO", help="Draw the quickest way.")
    ] = None,
    stretcher: Annotated[bool, typer.Option("--stretcher", help="With --route: by stretcher.")] = False,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """Draw a position, and a frame for each round of its play."""

    def ask() -> Shown:
        if output is not None and not output.lower().endswith(".svg"):
            raise ScenarioError("a picture is written as SVG", "End its name with .svg.", file=output)
        if route and only is not None:
            raise ScenarioError("a route is drawn on the position, not on a round", "Leave out --round.")
        if stretcher and not route:
            raise ScenarioError("--stretcher belongs to a route", "Add --route WHO FROM TO.")
        scenario = load(file, rules)
        shown = show_route(scenario, *route, stretcher) if route else show_play(scenario, only)
        if output:
            write_atomically(output, svg(shown._frames, scenario.title))
        shown = replace(shown, picture=output)
        return shown if as_json else replace(shown, play=(), ledger=())  # the frames tell the play

    respond([ask], as_json, describe=_describe)
