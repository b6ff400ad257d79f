"""YAML text as parser events, forgiving two common slips and explaining the others."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import Event
from ruamel.yaml.scanner import Scanner, ScannerError
from ruamel.yaml.tokens import ScalarToken

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.syntax import MAX_DEPTH, MAX_LENGTH

_CURLY = (
    "[\u201c\u201d\u201e]([^\u201c\u201d\u201e\n]*)[\u201c\u201d]"
    "|\u2018((?:[^\u2018\u2019\n]|\u2019(?=\\w))*)[\u2018\u2019]"
)
# Only quotes around a whole value are YAML's; others are part of the text.
_CURLY_IN_BLOCK = re.compile(f"(?:{_CURLY})(?= *(?:[\n\0]|:[ \n\0])| +#)")
_CURLY_IN_FLOW = re.compile(f"(?:{_CURLY})(?= *[\n\0,:\\]}}]| +#)")
_PUNCTUATION = re.compile(r"[(),\[\]{}]|:\s|\s#")
_NO_SPACE_AFTER_COLON = re.compile(r"\s*\w[\w .-]*:[^\s:]")


class _Scanner(Scanner):
    """Also reads curly quotes as quotes, and `[f(a, b)]` as one item rather than two."""

    def scan_plain(self) -> object:
        text, start = self.reader.buffer, self.reader.pointer
        if quoted := (_CURLY_IN_FLOW if self.flow_level else _CURLY_IN_BLOCK).match(text, start):
            return self._scalar(quoted[1] or quoted[2] or "", len(quoted[0]), style='"')
        if self.flow_level and (call := _whole_call(text, start)):
            return self._scalar(" ".join(call.split()), len(call), style=None)
        return super().scan_plain()

    def scan_flow_scalar(self, style: object) -> object:
        try:
            return super().scan_flow_scalar(style)
        except (ValueError, OverflowError):  # an escape beyond Unicode, which the library does not check
            mark = self.reader.get_mark()
            raise ScannerError("in a quoted scalar", mark, "impossible escape", mark) from None

    def _scalar(self, value: str, length: int, style: str | None) -> ScalarToken:
        start = self.reader.get_mark()
        self.reader.forward(length)
        return ScalarToken(value, style is None, start, self.reader.get_mark(), style)


def _whole_call(text: str, start: int) -> str | None:
    """The item at `start`, if YAML would cut it at a comma inside brackets that it goes on to close."""
    depth, cut = 0, False
    for mark in _PUNCTUATION.finditer(text, start, start + MAX_LENGTH):
        if mark[0] in "()":
            depth += 1 if mark[0] == "(" else -1
            if not 0 <= depth <= MAX_DEPTH:
                return None
        elif depth and mark[0] == ",":
            cut = True
        else:
            return text[start : mark.start()].rstrip() if cut and not depth else None
    return None


def events(text: str, file: str) -> Iterator[Event]:
    yaml = YAML(typ="base", pure=True)
    yaml.Scanner = _Scanner
    try:
        yield from yaml.parse(text)
    except MarkedYAMLError as error:
        cause, suggestion, index = _explain(error, text.rstrip("\n").split("\n"))
        raise ScenarioError(cause, suggestion, file=file, line=index + 1) from None
    except (YAMLError, ValueError, AssertionError):  # how the library meets an unknown %YAML version
        advice = "Remove any line that starts with %."
        raise ScenarioError("this is not valid YAML", advice, file=file, line=1) from None


def _explain(error: MarkedYAMLError, lines: list[str]) -> tuple[str, str, int]:
    """A cause, a suggestion, and the index of the line to mend."""
    problem, context = str(error.problem), str(error.context)
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    opened = min(error.context_mark.line, at) if error.context_mark else at
    if "found character '\\t'" in problem:
        return "a tab is used for indentation", "Indent with spaces.", at
    if "quoted scalar" in context:
        if "escape" in problem:
            return "a backslash in double quotes is not understood", "Use single quotes.", at
        return "a quotation mark is never closed", "Close it, or remove it.", opened
    if "flow" in context:
        return (
            "a list in [ ] or a mapping in { } cannot be read",
            "Close the bracket, put commas between items, and put an item with punctuation in quotes.",
            opened if "sequence" in context or "mapping" in context else at,
        )
    if "simple key" in context:
        return "this line is not 'key: value'", "Put a colon and a space after the key.", opened
    if "mapping values are not allowed" in problem:
        if at and _NO_SPACE_AFTER_COLON.match(lines[at - 1]):
            return "a colon has no space after it", "Write 'key: value'.", at - 1
        return (
            "a colon stands where no key can",
            "Put text that holds ': ' in quotes, and line up keys that belong together.",
            at,
        )
    if "block mapping" in context or "block collection" in context or "document start" in problem:
        return (
            "this line does not fit the lines above it",
            "Check its indentation; if a value starts with a quotation mark, quote the whole value.",
            at,
        )
    return f"this is not valid YAML ({problem})", "Put a value that starts with punctuation in quotes.", at
