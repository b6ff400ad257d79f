"""Changes a user's YAML text. Only the lines of what changed are written again, and no comment is lost."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.text.words import key

from .reading.decoding import LINE_BREAK, decode
from .reading.document import Document, Node, parse_document
from .saving import dump


def edited(text: str, changes: Mapping[str, object], file: str = "<text>") -> str:
    """The text with these keys set, or removed where the value is None.

    A key may be spelled otherwise in the text. Within a list or a mapping, the entries that stay keep
    their lines. Whether the result is still a scenario is for the caller to find out.
    """
    document = parse_document(text, file)
    data = {key(name.scalar): (name.raw, value.raw) for name, value in document.root.pairs()}
    for name, value in changes.items():
        if value is None:
            data.pop(key(name), None)
        else:
            data[key(name)] = data.get(key(name), (name,))[0], value
    entries: list[Any] = list(data.values())
    whole = dump(dict(entries))
    wanted = parse_document(whole, file).root
    newline = "\r\n" if "\r\n" in text else "\n"
    if data and not document.root.in_brackets:
        spliced = newline.join([*_Splicer(text, document).lines_for(wanted.raw), ""])
        with suppress(ScenarioError):
            if parse_document(spliced, file).root.raw == wanted.raw:
                return spliced
    # JSON, or some other layout in which a key has no lines of its own
    return "".join(f"{line}\n" for line in [*document.comments.values(), whole.rstrip()]).replace(
        "\n", newline
    )


class _Splice(NamedTuple):
    start: int  # lines count from 0, and `stop` is not one of them
    stop: int
    lines: list[str]


class _Splicer:
    def __init__(self, text: str, document: Document) -> None:
        self.lines = LINE_BREAK.split(text.rstrip("\r\n")) if text.strip() else []
        self.plain = decode(text, document.root.file).split("\n")
        self.document = document

    def lines_for(self, data: Any) -> list[str]:
        root, lines = self.document.root, list(self.lines)
        if root.is_empty:
            return [*lines, *dump(data).splitlines()]
        splices = sorted(self._mapping(root, data), key=lambda splice: splice[:2])
        for start, stop, new in reversed(splices):
            lines[start:stop] = new
        return lines

    def _indent(self, node: Node) -> int:
        line = self.plain[node.line - 1]
        return len(line) - len(line.lstrip())

    def _replaced(self, first: Node, last: Node, data: Any) -> _Splice:
        """These nodes' lines, written again. The first line keeps its comment, and the others' follow."""
        margin, comments = " " * self._indent(first), self.document.comments
        new = [margin + line for line in dump(data).splitlines()] if data else []
        kept = [n for n in range(first.line, last.last_line + 1) if n in comments]
        if new and kept[:1] == [first.line]:
            comment = comments[kept.pop(0)]
            column = len(self.plain[first.line - 1].rstrip()) - len(comment)
            new[0] = f"{new[0].ljust(column - 1)} {comment}"
        return _Splice(first.line - 1, last.last_line, [*new, *(margin + comments[n] for n in kept)])

    def _added(self, node: Node, index: int, data: Any) -> _Splice:
        return _Splice(index, index, [" " * self._indent(node) + line for line in dump(data).splitlines()])

    def _mapping(self, node: Node, data: Mapping[Any, Any]) -> Iterator[_Splice]:
        old = {name.raw: (name, value) for name, value in node.pairs()}
        for label, (name, value) in old.items():
            new = data.get(label)
            if label not in data:
                yield self._replaced(name, value, None)
            elif value.raw == new and type(value.raw) is type(new):
                continue
            elif value.is_mapping and not value.in_brackets and new and isinstance(new, Mapping):
                yield from self._mapping(value, new)
            elif value.is_list and not value.in_brackets and new and isinstance(new, list):
                yield from self._list(value, new)
            else:
                yield self._replaced(name, value, {label: new})
        if added := {label: value for label, value in data.items() if label not in old}:
            end, deeper = node.last_line, " " * (self._indent(node) + 1)
            while (
                end < len(self.lines)
                and self.plain[end].startswith(deeper)
                and end + 1 in self.document.comments
            ):
                end += 1  # an indented comment belongs to the key above it
            yield self._added(node, end, added)

    def _list(self, node: Node, data: Sequence[object]) -> Iterator[_Splice]:
        items = node.children
        matcher = SequenceMatcher(None, [repr(item.raw) for item in items], list(map(repr, data)), False)
        for change, first, last, start, stop in matcher.get_opcodes():
            if change == "insert":
                yield self._added(
                    node, items[first - 1].last_line if first else node.line - 1, data[start:stop]
                )
            elif change != "equal":
                yield self._replaced(items[first], items[last - 1], data[start:stop])
