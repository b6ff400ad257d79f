"""Writing scenarios: tidy YAML, and files that are never left half written."""

from __future__ import annotations

import errno
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from clinic_solver.model.errors import ScenarioError

WIDTH = 100
_LONGEST_SIMPLE_KEY = 1000  # YAML looks only 1024 characters ahead for the colon

_SAFE_START = re.compile(r"-?[A-Za-z]|[0-9$(]")
# Whatever any version of YAML would read as something other than text.
_NOT_TEXT = re.compile(r"(?i)true|false|null|yes|no|on|off|y|n|0[xob].*|[0-9][0-9_.:+\- etz]*")
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def dump(data: Mapping[str, object]) -> str:
    """YAML for mappings, lists, text, whole numbers, truth values and None."""
    return "".join(line + "\n" for line in _block(data, "")) or "{}\n"


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Writes beside the file and then renames, so a failure leaves the old file as it was."""
    try:
        _replace(Path(path), text.encode("utf-8", "replace"))
    except (OSError, ValueError) as error:
        cause, suggestion = str(getattr(error, "strerror", None) or error).lower(), "Save it somewhere else."
        if isinstance(error, FileNotFoundError | NotADirectoryError):
            cause, suggestion = "its folder does not exist", "Create the folder, or save it somewhere else."
        elif isinstance(error, IsADirectoryError):
            cause, suggestion = "it is a folder", "Give the name of a file."
        raise ScenarioError(f"cannot write the file: {cause}", suggestion, file=os.fspath(path)) from None


def _replace(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():  # a device or a pipe must be written to, not replaced
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):  # renaming would get round its protection
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".clinic-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _block(data: Mapping[Any, object] | list[object] | tuple[object, ...], indent: str) -> Iterator[str]:
    if not isinstance(data, Mapping):
        for item in data:
            yield from _entry(f"{indent}-", item, indent)
        return
    for name, value in data.items():
        label = _scalar(name)
        if len(label) > _LONGEST_SIMPLE_KEY:
            label = f"? {label}\n{indent}"
        yield from _entry(f"{indent}{label}:", value, indent, one_a_line=name == "play")


def _entry(lead: str, value: object, indent: str, one_a_line: bool = False) -> Iterator[str]:
    deeper = indent + "  "
    if isinstance(value, Mapping | list | tuple):
        flow = _flow(value)
        if flow and (not value or (not one_a_line and len(lead) + len(flow) < WIDTH)):
            yield f"{lead} {flow}"
        else:
            yield lead
            yield from _block(value, deeper)
    elif isinstance(value, str) and _suits_literal_block(value):
        yield f"{lead} |" if value.endswith("\n") else f"{lead} |-"
        yield from (deeper + line if line else "" for line in value.removesuffix("\n").split("\n"))
    else:
        yield f"{lead} {_scalar(value)}"


def _flow(data: Mapping[Any, object] | list[object] | tuple[object, ...]) -> str | None:
    """One line, for a list of scalars or a mapping to numbers."""
    if isinstance(data, Mapping):
        if not all(isinstance(value, int) for value in data.values()):
            return None
        return "{" + ", ".join(f"{_scalar(k, flow=True)}: {_scalar(v)}" for k, v in data.items()) + "}"
    if any(isinstance(item, Mapping | list | tuple) or "\n" in str(item) for item in data):
        return None
    return "[" + ", ".join(_scalar(item, flow=True) for item in data) + "]"


def _suits_literal_block(text: str) -> bool:
    lines = text.removesuffix("\n").split("\n")
    return (
        "\n" in text
        and text[0] not in " \n"
        and bool(lines[-1])
        and all(line.isprintable() and not line.isspace() for line in lines)
    )


def _scalar(value: object, flow: bool = False) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return str(int(value))
    if not isinstance(value, str):
        raise TypeError(f"a scenario cannot hold a {type(value).__name__}")
    if value.isprintable():
        unsafe = re.search(r"[,\[\]{}():?#]| $" if flow else r": | #|[: ]$", value)
        if _SAFE_START.match(value) and not unsafe and not _NOT_TEXT.fullmatch(value):
            return value
        if '"' in value and "'" not in value:
            return f"'{value}'"
    return '"' + "".join(_escaped(char) for char in value) + '"'


def _escaped(char: str) -> str:
    if char in _ESCAPES or char.isprintable():
        return _ESCAPES.get(char, char)
    return f"\\u{ord(char):04x}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08x}"
