"""Whatever an editor, a word processor or a shell saved, as plain text with the same line numbers."""

from __future__ import annotations

import re
from math import inf

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.text.words import BULLET

MAX_BYTES = 256 * 1024
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
LINE_BREAK = re.compile("\r\n?|[\n\x85\u2028\u2029]")

_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # what a forum post leaves around a scenario
# 'play:' on a line of its own, and the lines up to the next key.
_PLAY = re.compile(r"(?im)^(play *: *(?:#.*)?)((?:\n(?!(?!round +\w|action *:)[a-z][\w -]*:|---|\.\.\.).*)*)")
_SAVE_AS_TEXT = "Save the scenario as plain text, in UTF-8."


def text_of(source: bytes | str, file: str) -> str:
    """The characters of a file, as they were typed."""
    if len(source) > MAX_BYTES:
        raise ScenarioError(
            f"the file is larger than {MAX_BYTES // 1024} KB",
            "Check that it is the right file: a scenario is a page or two of text.",
            file=file,
            line=1,
        )
    if isinstance(source, str):
        return source
    from charset_normalizer import from_bytes

    # The library's own ranking is for prose, and takes a short file with accents for Chinese.
    matches = from_bytes(source, cp_isolation=ENCODINGS, preemptive_behaviour=False, threshold=inf)
    texts = [str(one) for match in matches for one in (match, *match.submatch)] or ["\0"]
    return min(texts, key=lambda text: ("\0" in text, not re.search("[:\n ]", text), len(text)))


def decode(source: bytes | str, file: str) -> str:
    """The text with ordinary spaces and line breaks."""
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", LINE_BREAK.sub("\n", text_of(source, file))))
    if found := _NOT_TEXT.search(text):
        raise ScenarioError(
            f"the file holds binary data (character {ord(found[0]):#04x}), not text",
            _SAVE_AS_TEXT,
            file=file,
            line=text.count("\n", 0, found.start()) + 1,
        )
    text = "\n".join(map(_without_harmless_tabs, _FENCE.sub("", text).split("\n")))
    return _PLAY.sub(_as_a_list, text)


def _as_a_list(play: re.Match[str]) -> str:
    """A play that was pasted with a forum's bullets or numbers, as a YAML list."""
    lines = [line.strip() for line in play[2].split("\n")]
    if not any(BULLET.match(line) and not line.startswith("- ") for line in lines):
        return play[0]
    return play[1] + "\n".join(
        line if line[:1] in ("", "#") else f"  - {BULLET.sub('', line)}" for line in lines
    )


def _without_harmless_tabs(line: str) -> str:
    """The YAML library refuses tabs nearly everywhere, but only in indentation are they ambiguous."""
    content = line.lstrip(" \t")
    indentation = line[: len(line) - len(content)]
    if not content or content.startswith("#"):
        indentation = indentation.replace("\t", " ")
    return indentation + content.replace("\t", " ")
