"""The `clinic` command. Only the module of the command asked for is imported, so each starts quickly."""

from __future__ import annotations

import gc
import io
import os
import sys
from importlib import import_module

import typer

from . import _LOADED

COMMANDS = (
    *("demo", "new", "check", "route", "solve", "layout", "solitaire", "puzzle"),
    *("prove", "audit", "rules", "randomize", "show", "serve"),
)


def _overview() -> None:
    """An unofficial referee, optimiser and prover for Clinic: Deluxe Edition. Try 'clinic demo'."""


def application(wanted: str | None = None) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_overview)
    for name in [wanted] if wanted in COMMANDS else COMMANDS:
        app.command(name)(import_module(f"{__package__}.commands.{name}").command)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a title must not fail on a narrow code page
    gc.disable()  # imports make no garbage, and collecting during them takes a fifth of a check
    command = typer.main.get_command(application(sys.argv[1] if sys.argv[1:] else None))
    gc.freeze()
    gc.enable()
    from .commands import running

    running.process_start = _LOADED
    try:
        command(prog_name="clinic")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    finally:
        gc.freeze()  # or the interpreter walks all that a search has left behind before it exits
