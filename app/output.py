"""Standard output that cannot be written ends the command, with an exit code that is no verdict."""

from __future__ import annotations

import io
import os
import sys
from typing import Any, NoReturn, TextIO

CANNOT_WRITE = 2
READER_LEFT = 141  # what a shell reports for a program that its pipe's reader has left


class _Guarded:
    """A stream that deals with its own failure, before the command line library can call it exit 1."""

    def __init__(self, stream: TextIO, vital: bool) -> None:
        self._stream = stream
        self._vital = vital

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            self._failed(error)
            return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._failed(error)

    def _failed(self, error: OSError) -> None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())  # for what is still in its buffer
        if self._vital and isinstance(error, BrokenPipeError):
            sys.exit(READER_LEFT)
        if self._vital:
            _give_up(str(error.strerror or error).lower())


def _give_up(cause: str) -> NoReturn:
    print(f"error: the answer cannot be written: {cause}.", file=sys.stderr)
    sys.exit(CANNOT_WRITE)


def guard_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a title must not fail on a narrow code page
    # Python leaves a closed stream as None.
    sys.stderr = _Guarded(sys.stderr or io.StringIO(), vital=False)
    if sys.stdout is None:
        _give_up("standard output is closed")
    sys.stdout = _Guarded(sys.stdout, vital=True)
