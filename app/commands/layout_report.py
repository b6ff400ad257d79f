"""The part of a report that only a layout has: the card, the clinic, the schedule and the comparisons."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from . import advice
from .plan_report import summarise, tell

if TYPE_CHECKING:
    from clinic_solver.model.declarations.rules import Rules
    from clinic_solver.model.referee.playing import Outcome
    from clinic_solver.model.state.position import Position

    from ..questions.layout_advice import LayoutAdvice
    from ..questions.layout_results import LayoutResult, Option
    from ..report import Page

_FOR_A_GAME = "For a whole game that is paid for with your own money, add --game."
_MORE = "--details lists the play that builds it, and the ledger."
_COLUMNS = {
    "score": "score",
    "cost": "cost",
    "layout_score": "layout_score",
    "points": "points",
    "card_met": "card",
    "working_rooms": "rooms",
    "build_actions": "actions",
    "walking": "walking",
}
_DRAWN = 5  # a longer list of options is only tabulated


def _draw(page: Page, heading: str, rules: Rules, position: Position) -> None:
    from ..pictures.terminal import drawing

    page.heading(heading)
    for line in drawing(rules, position):
        page.line(line)


def _schedule(page: Page, result: LayoutResult) -> None:
    page.heading("Schedule")
    rows = []
    for (number, action), builds in groupby(result.schedule, lambda build: (build.round, build.action)):
        when = f"round {number}, Build {action}" if action else "set-up"
        for build in builds:
            remarks = ["bonus build"] * build.bonus
            remarks += [f"keep clear until then: {', '.join(build.keep_clear)}"] * bool(build.keep_clear)
            price = f"${build.price}" if action else "free"
            rows.append((when, price, f"{build.component} at {build.place}", "; ".join(remarks)))
            when = ""
    page.table(rows, right=[1])


def _building(page: Page, result: LayoutResult) -> None:
    """Of a game: each round's builds, beside its cash."""
    page.heading("What to build")
    rows = [("round", "cash", "spend", "")]
    if placed := [f"{build.component} at {build.place}" for build in result.schedule if not build.action]:
        rows.append(("set-up", "", "free", ", ".join(placed)))
    for row in result.cash:
        own = [f"{b.component} at {b.place}" for b in result.schedule if b.action and b.round == row.round]
        rows.append((str(row.round), f"${row.cash}", f"${row.builds}", ", ".join(own) or "nothing"))
    page.table(rows, right=[0, 1, 2])


def _cell(option: Option, name: str) -> str:
    if name not in option.values:
        return "-"
    value = option.values[name]
    return {"cost": f"${value}", "card_met": "met" if value else "missed"}.get(name, str(value))


def _options(page: Page, result: LayoutResult) -> None:
    page.heading(result._heading)
    names = [name for name in _COLUMNS if any(name in option.values for option in result.options)]
    names = [name for name in names if name != "card_met" or result._card]
    rows = [("", *(_COLUMNS[name] for name in names), "")]
    for option in result.options:
        remarks = [
            option.remark,
            "not proven best" if option.status == "feasible" and not option.scores else "",
        ]
        rows.append(
            (option.label, *(_cell(option, name) for name in names), "; ".join(filter(None, remarks)))
        )
    page.table(rows, right=range(1, len(names) + 1))
    page.paragraph(result.verdict, hanging=0)


def _other_clinics(page: Page, result: LayoutResult) -> None:
    for option in result.options if len(result.options) <= _DRAWN else ():
        if option._outcome and option._outcome is not result._outcome:
            heading = "The nearest clinic" if option.label == "nearest" else f"Option: {option.label}"
            _draw(page, heading, option._outcome.table.rules, option._outcome.position)


def _game(page: Page, result: LayoutResult, outcome: Outcome, details: bool) -> None:
    if result.options:
        _options(page, result)
    _draw(page, "The finished clinic", outcome.table.rules, replace(outcome.position, people={}, cars=()))
    _building(page, result)
    summarise(page, result)
    tell(page, result, details)


def _plain(page: Page, result: LayoutResult, details: bool) -> None:
    if result.summary:
        summarise(page, result)
        page.paragraph(_FOR_A_GAME)
    if result.options:
        _options(page, result)
    if result._card:
        page.heading("The card, as read")
        for line in result._card:
            page.line(f"  {line}")
    if result._outcome:
        _draw(page, "The clinic", result._outcome.table.rules, result._outcome.position)
    if result.schedule:
        _schedule(page, result)
    _other_clinics(page, result)
    if result.schedule and not details:  # the play only repeats the schedule, with money that is not there
        page.left_out = {"play", "ledger"}
        page.line()
        page.paragraph(_MORE, "", 0)


def _advice(page: Page, result: LayoutAdvice) -> None:
    if result.options:
        _options(page, result)
    advice.describe(page, result)
    if result._finished:
        scenario, position = result._finished
        _draw(page, "The finished clinic, on one of the deals", scenario.rules(), position)
        _schedule(page, result)


def describe(page: Page, result: LayoutResult, details: bool = False) -> None:
    from ..questions.layout_advice import LayoutAdvice

    if isinstance(result, LayoutAdvice):
        _advice(page, result)
    elif result._outcome and result.rounds:
        _game(page, result, result._outcome, details)
    else:
        _plain(page, result, details)
