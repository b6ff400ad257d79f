"""What every command shares: its options, its time budget, and how an answer or an error leaves."""

from __future__ import annotations

import glob
import json
import math
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, NoReturn, TypeVar

import typer

from ..model.budget import Budget
from ..model.errors import ScenarioError
from ..results import EXIT_CODES, Result
from ..scenarios.library import bundled
from ..scenarios.saving import check_name
from ..text import printable

if TYPE_CHECKING:
    from ..report import Page

R = TypeVar("R", bound=Result)
LONGEST_SEARCH = 7 * 24 * 3600
process_start: float | None = None  # set when the process is one command, whose time limit counts from it


def _scenario_names(incomplete: str) -> list[str]:
    """For shell completion. With no bundled match it offers nothing, and the shell falls back to paths."""
    names = [name for name in bundled() if incomplete and name.startswith(incomplete)]
    return [*sorted(glob.glob(f"{glob.escape(incomplete)}*")), *names] if names else []


def _seconds(value: float | None) -> float | None:
    if value is not None and math.isnan(value):
        raise typer.BadParameter("nan is not a number of seconds.")
    return None if value is None else min(value, LONGEST_SEARCH)


_WHERE = "A path, - for standard input, or a bundled scenario's name."
File = Annotated[str, typer.Argument(help=_WHERE, autocompletion=_scenario_names)]
Files = Annotated[list[str], typer.Argument(help=_WHERE, autocompletion=_scenario_names)]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object for each answer.")]
RulesFile = Annotated[
    str | None,
    typer.Option("--rules", metavar="FILE", help="Your box's values (default: clinic-rules.yaml)."),
]
TimeLimit = Annotated[
    float | None,
    typer.Option(min=0, metavar="SECONDS", callback=_seconds, help="For the whole command; a week at most."),
]
Save = Annotated[str | None, typer.Option(metavar="OUT.yaml", help="Write the answer as a scenario.")]
SeatName = Annotated[str | None, typer.Option(metavar="NAME", help="At a whole table: whose clinic.")]
WhatMatters = Annotated[
    bool, typer.Option("--what-matters", help="Rank our assumptions by what they do to this answer.")
]
Repeatable = Annotated[bool, typer.Option("--repeatable", help="One worker, so one input gives one answer.")]


@contextmanager
def _progress(started: float) -> Iterator[Callable[[str], None] | None]:
    """One line on a terminal, which is rewritten as the search reports and is gone when it ends."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    console = Console(stderr=True)
    with Live(
        console=console, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
    ) as live:

        def show(text: str) -> None:
            line = printable(f"{time.monotonic() - started:5.1f} s  {text}")
            live.update(Text(line, no_wrap=True, overflow="crop"), refresh=True)

        show("searching; Ctrl-C keeps the best so far")
        yield show


@contextmanager
def searching(time_limit: float | None, repeatable: bool = False) -> Iterator[Budget]:
    """A budget that counts from the start of the process, and shows progress on a terminal."""
    started = process_start or time.monotonic()

    gone = 0 if repeatable else time.monotonic() - started  # no clock may touch a repeatable answer
    seconds = None if time_limit is None else max(time_limit - gone, 0.0)
    with _progress(started) as show:
        yield Budget(seconds, repeatable=repeatable, progress=show)


def complain(error: ScenarioError, as_json: bool) -> int:
    if as_json:
        details = {
            "file": error.file,
            "line": error.line,
            "cause": error.cause,
            "suggestion": error.suggestion,
        }
        empty = Result(status="error", file=error.file or "").to_json()
        print(json.dumps({**empty, **details, "message": str(error)}))
    else:
        print(printable(f"error: {error}"), file=sys.stderr)
    return EXIT_CODES["error"]


def _answer(
    ask: Callable[[], R], as_json: bool, save: str | None, describe: Callable[[Page, R], None] | None
) -> int:
    from ..report import show

    try:
        if save is not None:
            check_name(save)
        result = ask()
    except ScenarioError as error:
        return complain(error, as_json)
    except Exception as bug:  # the other files of the call still deserve their answers
        where = traceback.extract_tb(bug.__traceback__)[-1]
        cause = f"clinic-solver has a bug: {bug!r} in {where.name}"
        return complain(
            ScenarioError(cause, "Your file is not at fault; please report it with the file."), as_json
        )
    except KeyboardInterrupt:
        stopped = Result(status="unknown", notes=("Stopped by Ctrl-C before any answer.",))
        print(json.dumps(stopped.to_json())) if as_json else show(stopped)
        return stopped.exit_code
    unsaved = None
    if save and result._text is not None:
        try:
            result.save(save)
        except ScenarioError as error:
            unsaved = error
    if as_json:  # the answer is printed even if it could not be saved, so that the search is not lost
        failure = {"status": "error", "message": str(unsaved)} if unsaved else {}
        print(json.dumps({**result.to_json(), **failure}), flush=True)
    else:
        show(result, describe)
    if save and result._text is None:
        print(printable(f"Nothing was written to {save}: there is nothing to save."), file=sys.stderr)
    return complain(unsaved, as_json=False) if unsaved else result.exit_code


def respond(
    asks: Iterable[Callable[[], R]],
    as_json: bool,
    save: str | None = None,
    describe: Callable[[Page, R], None] | None = None,
) -> NoReturn:
    """Prints each answer and exits with the gravest code. `describe` adds a command's own part."""
    codes = [_answer(ask, as_json, save, describe) for ask in asks]
    raise typer.Exit(max(codes, key=(0, 3, 1, 2).index, default=0))
