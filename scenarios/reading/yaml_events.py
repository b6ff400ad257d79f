"""YAML text as parser events, forgiving two common slips and explaining the others.

The slips are curly quotes around a value, and the commas of a call inside brackets: `[max(a, b)]`.
Their punctuation is hidden from the parser behind stand-ins, and put back in the values that it returns.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import CollectionEndEvent, CollectionStartEvent, Event, ScalarEvent
from ruamel.yaml.parser import ParserError

from clinic_solver.model.errors import ScenarioError

_PUNCTUATION = ",:#?[]{}"
_STAND_INS = "".join(chr(0xFDD0 + n) for n in range(len(_PUNCTUATION)))  # reserved for a program's own use
_HIDE, _SHOW = str.maketrans(_PUNCTUATION, _STAND_INS), str.maketrans(_STAND_INS, _PUNCTUATION)

_STRAIGHT = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'"""
_CURLY = (
    "[\u201c\u201d\u201e][^\u201c\u201d\u201e\n]*[\u201c\u201d]"
    "|\u2018(?:[^\u2018\u2019\n]|\u2019(?=\\w))*[\u2018\u2019]"
)
# Only quotes around a whole value are YAML's; others are part of the text.
_TOKEN = re.compile(
    rf"(?:^|(?<=[\[{{,:-])) *(?:{_STRAIGHT}|(?P<curly>{_CURLY})(?= *(?:$|[,:\]}}])| +#))"
    r"|(?P<bracket>[()])|(?P<end>[\[\]{}]|:(?=\s)|(?<!\S)#.*)",
    re.MULTILINE,
)
_TIGHT_COLON = re.compile(r" *:\S")
_NO_SPACE_AFTER_COLON = re.compile(r"\s*\w[\w .-]*:[^\s:]")
_CLOSED_QUOTE = re.compile(_STRAIGHT.replace(r"\n", ""), re.DOTALL)
_BACKSLASH = "a backslash in double quotes is not understood", "Use single quotes."


def _with_stand_ins(text: str) -> str:
    """Of the same length, so that the parser's marks hold for the text as typed."""
    characters, opened = list(text), list[int]()
    for token in _TOKEN.finditer(text):
        if quoted := token["curly"]:
            inner = quoted[1:-1].translate(_HIDE)
            listed = text[max(token.start() - 40, 0) : token.start()].rstrip().endswith(("{", ","))
            as_json = listed and _TIGHT_COLON.match(text, token.end()) and not re.search(r'["\\]', inner)
            hidden = f'"{inner}"' if as_json else quoted[0] + inner + quoted[-1]
            characters[token.start("curly") : token.end()] = hidden
        elif token["end"]:
            opened.clear()
        elif token["bracket"] == "(":
            opened.append(token.start())
        elif token["bracket"] and opened:
            start = opened.pop()
            if not opened:
                call = "".join(characters[start : token.end()])
                characters[start : token.end()] = call.replace(",", ",".translate(_HIDE))
    return "".join(characters)


def events(text: str, file: str) -> Iterator[Event]:
    in_brackets = 0
    try:
        for event in YAML(typ="base", pure=True).parse(_with_stand_ins(text)):
            if isinstance(event, ScalarEvent):
                event.value = event.value.translate(_SHOW)
                if not event.style and re.fullmatch(_CURLY, event.value):
                    event.value, event.style = event.value[1:-1], '"'
            elif isinstance(event, CollectionStartEvent) and event.flow_style:
                in_brackets += 1
            elif isinstance(event, CollectionEndEvent) and in_brackets:
                in_brackets -= 1
            yield event
    except MarkedYAMLError as error:
        cause, suggestion, index = _explain(error, text, in_brackets > 0)
        raise ScenarioError(cause, suggestion, file=file, line=index + 1) from None
    except (YAMLError, ValueError, OverflowError, AssertionError):
        # The library gives no place for an escape beyond Unicode, or for an unknown %YAML version.
        if escape := re.search(r"\\U(?!000|0010)[0-9A-Fa-f]{8}", text):
            raise ScenarioError(
                *_BACKSLASH, file=file, line=text.count("\n", 0, escape.start()) + 1
            ) from None
        advice = "Remove any line that starts with %."
        raise ScenarioError("this is not valid YAML", advice, file=file, line=1) from None


def _explain(error: MarkedYAMLError, text: str, in_brackets: bool) -> tuple[str, str, int]:
    """A cause, a suggestion, and the index of the line to mend, from what stands where the parser stopped."""
    lines = text.rstrip("\n").split("\n")
    stop, start = error.problem_mark or error.context_mark, error.context_mark or error.problem_mark
    at = min(stop.line, len(lines) - 1)
    opened = min(start.line, at)
    found, opener = text[stop.index : stop.index + 1], text[start.index : start.index + 1]
    parsing = isinstance(error, ParserError)
    if found == "\t":
        return "a tab is used for indentation", "Indent with spaces.", at
    if not parsing and opener in ("'", '"'):
        if opener == '"' and "\\" in text[max(start.index, stop.index - 2) : stop.index]:
            return *_BACKSLASH, at
        if not _CLOSED_QUOTE.match(text, start.index, stop.index):
            return "a quotation mark is never closed", "Close it, or remove it.", opened
    if parsing and in_brackets:
        return (
            "a list in [ ] or a mapping in { } cannot be read",
            "Close the bracket, put commas between items, and put an item with punctuation in quotes.",
            opened,
        )
    if parsing:
        return (
            "this line does not fit the lines above it",
            "Check its indentation; if a value starts with a quotation mark, quote the whole value.",
            at,
        )
    if start.line < stop.line or stop.index == len(text):
        return "this line is not 'key: value'", "Put a colon and a space after the key.", opened
    if found == ":":
        if at and _NO_SPACE_AFTER_COLON.match(lines[at - 1]):
            return "a colon has no space after it", "Write 'key: value'.", at - 1
        return (
            "a colon stands where no key can",
            "Put text that holds ': ' in quotes, and line up keys that belong together.",
            at,
        )
    return f"'{opener}' cannot stand here in YAML", "Put a value that starts with punctuation in quotes.", at
