"""clinic serve"""

from __future__ import annotations

import sys
import threading
import webbrowser
from typing import Annotated

import typer

from ..model.errors import ScenarioError
from .running import RulesFile, complain

PORT = 8642  # always the same, because a browser keeps the page's work by its address


def command(
    file: Annotated[
        str | None, typer.Argument(help="A path or a bundled scenario's name, to open first.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    rules: RulesFile = None,
) -> None:
    """Click together a clinic and ask about it, in a web page on this computer."""
    from ..web.server import listening, opening

    try:
        served = opening(file, rules)
        server = listening(served, port)
    except ScenarioError as error:
        raise typer.Exit(complain(error, as_json=False)) from None
    address = f"http://{server.host}:{server.port}/"
    print(f"The page is at {address} (Ctrl-C stops it)", flush=True)
    if sys.stdout.isatty() and not no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    try:
        server.serve_forever()
    finally:
        served.searches.close()
