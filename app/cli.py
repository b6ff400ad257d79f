"""The `clinic` command. Only the module of the command asked for is imported, so each starts quickly."""

from __future__ import annotations

import gc
import sys
from importlib import import_module

import typer

from . import _LOADED
from .output import guard_output

COMMANDS = (
    *("demo", "new", "check", "play", "review", "route", "solve", "layout", "solitaire", "puzzle"),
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
    guard_output()
    gc.disable()  # imports make no garbage, and collecting during them takes a fifth of a check
    command = typer.main.get_command(application(sys.argv[1] if sys.argv[1:] else None))
    gc.freeze()
    gc.enable()
    from .commands import running

    running.process_start = _LOADED
    try:
        command(prog_name="clinic")
    finally:
        sys.stdout.flush()
        gc.freeze()  # or the interpreter walks all that a search has left behind before it exits
