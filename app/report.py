"""A result as a player reads it in the terminal."""

from __future__ import annotations

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import TypeVar

from .answers import bound_in_words
from .report_assumptions import ranking, summary
from .results import Result
from .text import printable

R = TypeVar("R", bound=Result)
_STYLES = {0: "bold green", 1: "bold red", 2: "bold red", 3: "bold yellow"}
_ALWAYS = ("money", "popularity", "time", "income", "expenses", "score")
_MEANINGS = {"optimal": "proven best", "feasible": "not proven best", "unknown": "no answer in the time"}


class Page:
    """Lines of plain text. Nothing in them is ever read as markup."""

    def __init__(self) -> None:
        self.lines: list[tuple[str, str]] = []  # each with its style
        self.left_out: set[str] = set()  # "play" and "ledger", where a command tells them its own way
        self.terminal = sys.stdout.isatty()
        self.width = min(shutil.get_terminal_size().columns, 120) if self.terminal else 120

    def line(self, text: str = "", style: str | int | None = None) -> None:
        look = _STYLES[style] if isinstance(style, int) else style or ""
        self.lines.append((printable(text).rstrip(), look))

    def heading(self, text: str) -> None:
        self.line()
        self.line(text, "bold")

    def paragraph(self, text: str, indent: str = "  ", hanging: int = 2) -> None:
        wrapper = textwrap.TextWrapper(
            self.width, indent, " " * (len(indent) + hanging), break_on_hyphens=False
        )
        for line in wrapper.wrap(printable(text)):
            self.line(line)

    def table(self, rows: Iterable[Sequence[object]], right: Sequence[int] = ()) -> None:
        """Aligned columns; the last one wraps."""
        cells = [[str(cell) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for *first, last in cells:
            lead = "".join(
                f"  {cell.rjust(widths[i]) if i in right else cell.ljust(widths[i])}"
                for i, cell in enumerate(first)
            )
            if last and len(lead) < self.width - 30:
                self.paragraph(last, lead + "  ", 0)
            else:
                self.line(f"{lead}  {last}")

    def print(self) -> None:
        if not self.terminal:
            print("\n".join(text for text, _ in self.lines), flush=True)
            return
        from rich.console import Console  # only here, so that a pipe does not wait for it
        from rich.text import Text

        Console().print(Text("\n").join(Text(*line) for line in self.lines), soft_wrap=True)


def _amount(account: str, amount: int) -> str:
    sign = "-" if amount < 0 else "+"
    return f"{sign}${abs(amount)}" if account == "money" else f"{sign}{abs(amount)} {account}"


def _verdict(page: Page, result: Result) -> None:
    if result.title or result.file:
        page.line(" ".join(result.title.split()) or result.file, "bold")
    remarks = [_MEANINGS[result.status]] if result.status in _MEANINGS else []
    if result.status == "unknown" and result.reasons:  # a layout that building alone cannot bring about
        remarks = ["not by building alone"]
    if bound := bound_in_words(result):
        remarks.append(bound)
    page.line(f"{result.status.upper()}{': ' if remarks else ''}{'; '.join(remarks)}", result.exit_code)
    for reason in result.reasons:
        page.paragraph(reason, "  - ", 0)
    if broken := result.violation:
        where = [f"line {broken.line} of {result.file}"] * bool(broken.line) + [f"at {broken.place}"] * bool(
            broken.place
        )
        page.paragraph(f"Where: {', '.join(where) or result.file}")
        page.paragraph(
            f"Rule {broken.rule} ({': '.join(filter(None, (broken.standing, broken.source)))}): {broken.text}"
        )
    if shown := {name: value for name, value in result.values.items() if value or name in _ALWAYS}:
        whose = "".join(f"{seat}: " for seat in list(getattr(result, "seats", ()))[:1])
        figures = ", ".join(f"{name}={str(value).lower()}" for name, value in shown.items())
        page.paragraph(whose + figures, hanging=0)


def _play(page: Page, result: Result) -> None:
    page.heading("Play")
    taken = result._outcome.taken if result._outcome and result.defaults else ()
    defaults = iter(decision.default for decision in taken)
    for text in result.play:
        if text.startswith("round "):
            page.line(f"  {text.capitalize()}", "bold")
        else:
            page.line(f"    {text}{'  (default)' if next(defaults, False) else ''}")


def _ledger(page: Page, result: Result) -> None:
    for (number, final), lines in groupby(result.ledger, lambda line: (line.round, line.step == "end")):
        page.heading("Score if the game ended here" if final else f"Ledger, round {number}")
        rows = [
            (
                _amount(line.account, line.amount).removesuffix(" score"),
                line.text,
                f"{line.rule} [{line.standing}]",
            )
            for line in lines
            if not final or line.account == "score"
        ]
        page.table(rows, right=[0])


def _assumptions(page: Page, result: Result) -> None:
    if result.notes or result.rules_file:
        page.heading("Notes")
    for note in (
        *result.notes,
        *[f"Your box's values come from {result.rules_file}."] * bool(result.rules_file),
    ):
        page.paragraph(note, "  - ", 0)
    if result.matters is not None:
        for heading, paragraphs in ranking(result, result.matters):
            page.heading(heading)
            for text, indent in paragraphs:
                page.paragraph(text, indent, 2 * indent.isspace())
    elif result.assumed:
        page.line()
        for line in summary(result, page.width):
            page.line(line)


def show(result: R, describe: Callable[[Page, R], None] | None = None) -> None:
    page = Page()
    _verdict(page, result)
    if describe:
        describe(page, result)
    if result.play and "play" not in page.left_out:
        _play(page, result)
    if "ledger" not in page.left_out:
        _ledger(page, result)
    _assumptions(page, result)
    page.line()
    page.print()
