"""Serves the page on this computer's loopback address, and on no other."""

from __future__ import annotations

import logging
import os
import socket
from pathlib import Path

from werkzeug.serving import BaseWSGIServer, make_server

from clinic_solver.scenarios.reading.decoding import decode

from ..model.errors import ScenarioError
from ..scenarios.library import box_values, source_of
from ..scenarios.saving import dump
from .guard import LOOPBACK
from .routes import Served, application


def opening(file: str | None, rules: str | None) -> Served:
    """The only files ever read are these two, which the command line names."""
    values, box_file = box_values(rules)
    box = dump(values) if box_file else None
    if file is None:
        return Served(box=box)
    source, name = source_of(file)
    return Served(decode(source, name), "clinic.yaml" if file == "-" else f"{Path(name).stem}.yaml", box)


def listening(served: Served, port: int) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # not a line for each click
    try:  # bound here, since werkzeug would exit with a message of its own
        bound = socket.create_server((LOOPBACK, port))
    except OSError as error:
        why = os.strerror(error.errno).lower() if error.errno else str(error)
        raise ScenarioError(f"cannot listen on port {port}: {why}", "Choose another with --port.") from None
    with bound:
        return make_server(
            LOOPBACK, bound.getsockname()[1], application(served), threaded=True, fd=bound.fileno()
        )
