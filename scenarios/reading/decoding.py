"""Whatever an editor, a word processor or a shell saved, as plain text with the same line numbers."""

from __future__ import annotations

import codecs
import re

from clinic_solver.model.errors import ScenarioError

MAX_BYTES = 256 * 1024

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_BREAK = re.compile("\r\n?|[\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # what a forum post leaves around a scenario
_SAVE_AS_TEXT = "Save the scenario as plain text, in UTF-8."


def decode(source: bytes | str, file: str) -> str:
    if len(source) > MAX_BYTES:
        raise ScenarioError(
            f"the file is larger than {MAX_BYTES // 1024} KB",
            "Check that it is the right file: a scenario is a page or two of text.",
            file=file,
            line=1,
        )
    text = source if isinstance(source, str) else _characters(source, file)
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", _LINE_BREAK.sub("\n", text)))
    if found := _NOT_TEXT.search(text):
        raise ScenarioError(
            f"the file holds binary data (character {ord(found[0]):#04x}), not text",
            _SAVE_AS_TEXT,
            file=file,
            line=text.count("\n", 0, found.start()) + 1,
        )
    text = _FENCE.sub("", text)
    return "\n".join(_without_harmless_tabs(line) for line in text.split("\n")) if "\t" in text else text


def _characters(data: bytes, file: str) -> str:
    for encoding in _encodings(data):
        try:
            return data.removeprefix(codecs.BOM_UTF8).decode(encoding)
        except UnicodeDecodeError:
            continue
    raise ScenarioError("the file holds binary data, not text", _SAVE_AS_TEXT, file=file, line=1)


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # Keys, spaces and line breaks are ASCII, which in UTF-16 makes every other byte zero.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) * 8 > len(data):
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8", "cp1252"]


def _without_harmless_tabs(line: str) -> str:
    """The YAML library refuses tabs nearly everywhere, but only in indentation are they ambiguous."""
    content = line.lstrip(" \t")
    indentation = line[: len(line) - len(content)]
    if not content or content.startswith("#"):
        indentation = indentation.replace("\t", " ")
    return indentation + content.replace("\t", " ")
