"""A scenario file as a tree that remembers its lines, so that every complaint can point at one.

A scalar stays text until it is asked for as something else: `no` is never false, nor `1:30` ninety.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from ruamel.yaml import events as yaml

from clinic_solver.model.catalogue import lacking
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.language import Expression, parse
from clinic_solver.model.expressions.syntax import MAX_DIGITS
from clinic_solver.model.text.words import key, plain, roman, suggest

from .decoding import decode
from .yaml_events import events

MAX_NESTING = 20
MAX_NODES = 10_000

_INTEGER = re.compile(r"(?:([-+]?)\$?|\$([-+]))([0-9]+)")
_PART_OF_A_VALUE = re.compile(r"# ?[0-9]+(?![^ ]| [a-z])|#[0-9]|#[#. /]*$")  # a number, or a card's drawing
_EXAMPLE = "A scenario is lines of 'key: value', such as 'money: 15'."


@dataclass(frozen=True)
class Node:
    file: str
    line: int
    kind: Literal["bare", "quoted", "list", "mapping"]
    scalar: str = ""
    children: tuple[Node, ...] = ()  # in a mapping, keys and values by turns
    last_line: int = 0
    in_brackets: bool = False

    @property
    def is_empty(self) -> bool:
        return self.kind == "bare" and self.scalar in ("", "~", "null", "Null", "NULL")

    @property
    def is_mapping(self) -> bool:
        return self.kind == "mapping"

    @property
    def is_list(self) -> bool:
        return self.kind == "list"

    @property
    def raw(self) -> object:
        """Plain data. Only null, true, false and whole numbers are anything but text."""
        if self.is_mapping:
            return {name.raw: value.raw for name, value in self._entries()}
        if self.is_list:
            return [child.raw for child in self.children]
        if self.is_empty:
            return None
        if self.kind == "bare" and self.scalar.lower() in ("true", "false"):
            return self.scalar.lower() == "true"
        if self.kind == "bare" and re.fullmatch(r"0|-?[1-9][0-9]{0,99}", self.scalar):
            return int(self.scalar)
        return self.scalar

    def text(self) -> str:
        if self.is_mapping:
            raise self._unexpected("one value", "If the colon is part of the text, put the text in quotes.")
        if self.is_list:
            raise self._unexpected("one value", "Give one value, without brackets or dashes.")
        return self.scalar

    def integer(self, lo: int | None = None, hi: int | None = None) -> int:
        if lo is not None and hi is not None:
            advice = f"Use a whole number from {lo} to {hi}."
        elif lo is not None or hi is not None:
            advice = f"Use a whole number, {f'at least {lo}' if hi is None else f'at most {hi}'}."
        else:
            advice = "Use a whole number, such as 3."
        found = _INTEGER.fullmatch(plain(self.scalar))
        if found is None or any(char.isdigit() and not char.isdecimal() for char in self.scalar):
            raise self._unexpected("a whole number", advice)
        if len(found[3]) > (digits := max(MAX_DIGITS, len(str(hi or 0)))):
            raise self.error(f"this number has more than {digits} digits", advice)
        number = int((found[1] or found[2] or "") + found[3])
        if (lo is not None and number < lo) or (hi is not None and number > hi):
            raise self.error(f"{number} is out of range", advice)
        return number

    def round(self, lo: int | None = None, hi: int | None = None) -> int:
        """A round's number, in digits or in Roman numerals."""
        typed = plain(self.scalar).lower().removeprefix("round ")
        return (replace(self, scalar=str(roman(typed))) if roman(typed) else self).integer(lo, hi)

    def items(self) -> list[Node]:
        """The items of a list. A lone value is a list of one, and null is empty."""
        if self.is_mapping:
            raise self._unexpected("a list", "Write [a, b], or start each line with '- '.")
        return list(self.children) if self.is_list or self.is_empty else [self]

    def pairs(self) -> list[tuple[Node, Node]]:
        """The keys and values of a mapping, in order. Null is empty."""
        if not (self.is_mapping or self.is_empty):
            raise self._unexpected("'key: value' pairs", "Write {key: value}, with a space after the colon.")
        first: dict[str, Node] = {}
        for name, _ in self._entries():
            if (earlier := first.setdefault(key(name.scalar), name)) is not name:
                raise name.error(
                    f"{_shown(name.scalar)} is given twice, on line {earlier.line} and line {name.line}",
                    "Keep one, or merge the two.",
                )
        return self._entries()

    def fields(self, known: Iterable[str]) -> dict[str, Node]:
        """The values of a mapping whose keys must be among `known`, under those spellings."""
        spellings = {key(name): name for name in known}
        found = {}
        for name, value in self.pairs():
            if key(name.scalar) not in spellings:
                if refusal := lacking(name.scalar):
                    raise name.error(refusal.cause, refusal.suggestion)
                advice = suggest(name.scalar, spellings.values()) or "Remove it."
                raise name.error(
                    f"unknown key {_shown(name.scalar)}",
                    "Put a space after the colon." if ":" in name.scalar else advice,
                )
            found[spellings[key(name.scalar)]] = value
        return found

    def expressions(self) -> list[Expression]:
        """One expression or a list of them."""
        return [parse(item.text(), item.line, item.file) for item in self.items()]

    def error(self, cause: str, suggestion: str = "") -> ScenarioError:
        return ScenarioError(cause, suggestion, file=self.file, line=self.line)

    @contextmanager
    def blame(self) -> Iterator[None]:
        """Gives this place to any `ScenarioError` raised inside that has none yet."""
        try:
            yield
        except ScenarioError as error:
            error.file, error.line = error.file or self.file, error.line or self.line
            raise

    def _entries(self) -> list[tuple[Node, Node]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def _unexpected(self, wanted: str, suggestion: str) -> ScenarioError:
        found = {"list": "a list", "mapping": "'key: value' pairs"}.get(self.kind, _shown(self.scalar))
        return self.error(f"expected {wanted}, but found {'nothing' if self.is_empty else found}", suggestion)


@dataclass(frozen=True)
class Document:
    root: Node  # a mapping, or empty if the file holds only comments
    comments: Mapping[int, str]  # by line
    cut: Mapping[int, str]  # those of them that may have been meant as the end of the value before them

    def mapping(self) -> Node:
        if self.root.is_empty:
            raise self.root.error("the file is empty", _EXAMPLE)
        return self.root


def read_document(source: bytes | str, file: str) -> Node:
    """The mapping at the top of a YAML or JSON file."""
    return parse_document(source, file).mapping()


def parse_document(source: bytes | str, file: str) -> Document:
    text, scalars = decode(source, file), list[yaml.ScalarEvent]()
    roots = [node for node in _roots(text, file, scalars) if not node.is_empty]
    if len(roots) > 1:
        raise roots[1].error("a second document starts here", "Remove the '---', or use two files.")
    if roots and not roots[0].is_mapping:
        found = "a list" if roots[0].is_list else "plain text"
        raise roots[0].error(f"the file holds {found}, not keys with values", _EXAMPLE)
    return Document(roots[0] if roots else Node(file, 1, "bare"), *_comments(text, scalars))


def _comments(text: str, scalars: Iterable[yaml.ScalarEvent]) -> tuple[dict[int, str], dict[int, str]]:
    """The parser drops comments. They are what follows a '#' outside every value that it found."""
    characters = list(text if "#" in text else "")
    for event in scalars if characters else ():
        start, end = event.start_mark.index, event.end_mark.index
        if event.style in ("|", ">"):  # its first line holds none of the value
            start = min((text.find("\n", start) + 1) or end, end)
        characters[start:end] = re.sub(".", '"' if event.style else "x", text[start:end])
    comments, cut = {}, {}
    for number, line in enumerate("".join(characters).split("\n"), 1):
        before, mark, rest = line.partition("#")
        if mark:
            comments[number] = (mark + rest).rstrip()
            if before.endswith(("x ", ": ", "- ")) and _PART_OF_A_VALUE.match(comments[number]):
                cut[number] = comments[number]
    return comments, cut


def _roots(text: str, file: str, scalars: list[yaml.ScalarEvent]) -> list[Node]:
    # From events rather than a loader, so that each limit stops the reading as soon as it is passed.
    opened: list[Node] = []
    gathered: list[list[Node]] = [[]]
    count = 0
    for event in events(text, file):
        if isinstance(event, yaml.CollectionEndEvent):
            children = tuple(gathered.pop())
            last = event.start_mark.line + 1 if opened[-1].in_brackets else 0
            last = max([last, *(child.last_line for child in children[-1:])])
            gathered[-1].append(replace(opened.pop(), children=children, last_line=last))
        if not isinstance(event, yaml.NodeEvent):
            continue
        node = _node(event, file)
        count += 1
        if count > MAX_NODES:
            raise node.error(f"the file has more than {MAX_NODES} values", "Check that it is the right file.")
        in_mapping = bool(opened) and opened[-1].is_mapping
        is_key = in_mapping and len(gathered[-1]) % 2 == 0
        if isinstance(event, yaml.ScalarEvent):
            if in_mapping and not is_key and node.is_empty:  # the parser places it at whatever comes next
                node = replace(node, line=gathered[-1][-1].line, last_line=gathered[-1][-1].last_line)
            scalars.append(event)
            gathered[-1].append(node)
        elif is_key:
            raise node.error("a list or a mapping is used as a key", "Give each key a line of its own.")
        elif len(opened) == MAX_NESTING:
            raise node.error(f"values are nested more than {MAX_NESTING} deep", "Remove the extra brackets.")
        else:
            opened.append(node)
            gathered.append([])
    return gathered[0]


def _node(event: yaml.NodeEvent, file: str) -> Node:
    line = event.start_mark.line + 1
    if event.anchor is not None:
        cause = "YAML anchors and aliases (& and *) are not allowed"
        raise ScenarioError(cause, "Write the value out in full, or put it in quotes.", file=file, line=line)
    if getattr(event, "ctag", None) is not None:
        cause = "YAML tags (a value that starts with !) are not allowed"
        raise ScenarioError(cause, "Remove the tag; in a condition, write 'not'.", file=file, line=line)
    if not isinstance(event, yaml.ScalarEvent):
        in_brackets = bool(getattr(event, "flow_style", False))
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        return Node(file, line, "mapping" if is_mapping else "list", in_brackets=in_brackets)
    # JSON escapes an emoji as two surrogates, which could not be printed apart.
    text = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    last = max(line, event.end_mark.line + bool(event.end_mark.column))
    return Node(file, line, "quoted" if event.style else "bare", text, last_line=last)


def _shown(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:57] + "...")
