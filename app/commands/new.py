"""clinic new"""

from __future__ import annotations

import json
import os
from typing import Annotated

import typer

from ..model.errors import ScenarioError
from ..scenarios.library import bundled
from ..scenarios.saving import write_atomically
from ..scenarios.schema import schema
from ..text import printable
from .running import complain


def command(
    file: Annotated[str, typer.Argument(help="Where to write it; - or nothing prints it.")] = "-",
    as_schema: Annotated[
        bool, typer.Option("--schema", help="Write the JSON Schema for editors instead.")
    ] = False,
) -> None:
    """Write a commented starter file."""
    starter = bundled("examples")["starter"].read_text(encoding="utf-8")
    text = json.dumps(schema(), indent=1) + "\n" if as_schema else starter
    if file == "-":
        print(text, end="")
        return
    try:
        if os.path.lexists(file):
            raise ScenarioError("this file already exists", "Choose another name.", file=file)
        write_atomically(file, text)
    except ScenarioError as error:
        raise typer.Exit(complain(error, as_json=False)) from None
    print(
        printable(
            f"Wrote {file}.{'' if as_schema else ' Edit it, then run clinic check or clinic solve on it.'}"
        )
    )
