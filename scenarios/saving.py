"""Writing scenarios: tidy YAML, and files that are never left half written."""

from __future__ import annotations

import errno
import io
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString, SingleQuotedScalarString

from clinic_solver.model.errors import ScenarioError

WIDTH = 80  # of a list on one line
# Text that some version of YAML, or our forgiving reader, would take for something else without quotes.
_NEEDS_QUOTES = re.compile(
    r"(?i)true|false|null|yes|no|on|off|y|n|~|0[xob].*|[0-9][0-9_.:+\- etz]*|.*[\u2018-\u201e].*"
)


def dump(data: Mapping[str, object] | Sequence[object]) -> str:
    """YAML for mappings, lists, text, whole numbers, truth values and None."""
    yaml, stream = YAML(typ="rt", pure=True), io.StringIO()
    yaml.width, yaml.preserve_quotes = sys.maxsize, True
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(_styled(data, one_a_line=True), stream)
    return stream.getvalue() if isinstance(data, Mapping) else textwrap.dedent(stream.getvalue())


def check_name(path: str | os.PathLike[str]) -> None:
    if not os.fspath(path).strip():
        raise ScenarioError("the name of the file to write is empty", "Give one, such as answer.yaml.")


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Writes beside the file and then renames, so a failure leaves the old file as it was."""
    check_name(path)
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


def _styled(value: object, one_a_line: bool = False, in_brackets: bool = False) -> object:
    """Plain data, marked with how to write it. Short lists, and mappings to numbers, take one line."""
    styled: CommentedMap | CommentedSeq
    if isinstance(value, Mapping):
        flow = all(isinstance(item, int) for item in value.values()) and _is_short(value, one_a_line)
        styled = CommentedMap(
            {_styled(k, in_brackets=flow): _styled(v, k == "play") for k, v in value.items()}
        )
    elif isinstance(value, list | tuple):
        flow = all(isinstance(item, int | str) and "\n" not in str(item) for item in value)
        flow = flow and _is_short(value, one_a_line)
        styled = CommentedSeq(_styled(item, in_brackets=flow) for item in value)
    else:
        return _scalar(value, in_brackets)
    if flow:
        styled.fa.set_flow_style()
    return styled


def _is_short(value: Collection[object], one_a_line: bool) -> bool:
    return not value or (not one_a_line and sum(len(str(item)) + 2 for item in value) < WIDTH)


def _scalar(value: object, in_brackets: bool) -> object:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return int(value)
    if not isinstance(value, str):
        raise TypeError(f"a scenario cannot hold a {type(value).__name__}")
    lines = value.removesuffix("\n").split("\n")
    if "\n" in value and not in_brackets and all(line.isprintable() and line[:1].strip() for line in lines):
        return LiteralScalarString(value)
    if not value.isprintable() or _NEEDS_QUOTES.fullmatch(value):
        return DoubleQuotedScalarString(value)
    return SingleQuotedScalarString(value) if in_brackets and re.search("[():?]", value) else str(value)
