"""From a file to a `Scenario`."""

from __future__ import annotations

import re
from collections.abc import Mapping

from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.declarations.sources import Settings
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.language import Expression, parse
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import key, plain
from clinic_solver.scenarios.scenario import Scenario

from .decoding import text_of
from .document import Document, Node, parse_document
from .game import read_game, with_display
from .keys import FORMAT, all_keys, declared_keys
from .play import read_play
from .position import PositionReader
from .seats import read_seats, read_sold, typed_draws, with_players


def _check_format(root: Node) -> None:
    for name, value in root.pairs():
        if key(name.text()) == "format" and (version := value.integer(1)) > FORMAT:
            cause = f"this file is in format {version}, and this release reads format {FORMAT}"
            raise value.error(cause, "Upgrade clinic-solver.")


def _title(document: Document, notes: list[str]) -> str:
    """YAML takes ' #3' for a comment. In a title it is kept; anywhere else, a note says that it was not."""
    title, cut = "", dict(document.cut)
    for name, value in document.root.pairs():
        if key(name.text()) != "title":
            continue
        title, comment = "" if value.is_empty else value.text(), document.comments.get(value.last_line, "")
        if value.kind == "bare" and value.last_line in cut:
            title = f"{title} {re.split(' +# ', cut.pop(value.last_line))[0]}".strip()
        elif value.kind == "bare" and re.match(r"#\S", comment):
            cut[value.last_line] = comment
    notes += [
        f"Line {line}: '{comment[:40]}' was taken as a comment. To keep it, put the value in quotes."
        for line, comment in cut.items()
    ]
    return title


def _expectations(node: Node) -> list[Expression]:
    if node.is_list:
        return [expression for item in node.items() for expression in _expectations(item)]
    if not node.is_mapping:
        return node.expressions()
    expected = []
    for name, value in node.pairs():
        typed = {"yes": "true", "no": "false"}.get(value.text().lower(), value.text())
        quantity = plain(name.text())
        quantity = quantity.replace("-", "_") if quantity.replace("-", "").isalpha() else quantity
        expected.append(parse(f"{quantity} == {typed}", value.line, value.file))
    return expected


def _objectives(nodes: Mapping[str, Node]) -> tuple[Objective, ...]:
    """With both keys, the one that comes first in the file has priority."""
    signs = {"maximize": 1, "minimize": -1}
    return tuple(
        Objective(e, signs[name]) for name, node in nodes.items() if name in signs for e in node.expressions()
    )


def _until(node: Node | None, first: int, last: int) -> int | None:
    if node is None:
        return None
    return last if key(node.text()) == "end" else node.round(min(first, last), last)


def _check_expansion_keys(names: Names, nodes: Mapping[str, Node]) -> None:
    on = {name for page in names.rules.pages for name in declared_keys(page)}
    for page in names.switched_off():
        for name in set(declared_keys(page)) & set(nodes) - on:
            with nodes[name].blame():
                raise names.off(f"the key '{name}'", page)


def read_scenario(source: bytes | str, file: str, box: Settings | None = None) -> Scenario:
    """`box` holds the values from the user's own box; the file's `rules:` wins over them."""
    document = parse_document(source, file)
    root = document.mapping()
    _check_format(root)
    nodes = {name: node for name, node in root.fields(all_keys()).items() if not node.is_empty}
    notes: list[str] = []
    title = _title(document, notes)
    try:
        game = read_game(with_players(nodes), box or {}, notes)
        names = Names(rules_for(game))
        _check_expansion_keys(names, nodes)
        reader = PositionReader(names, nodes, notes)
        seats = read_seats(reader, _expectations)
        position = next(iter(seats.values())).position if seats else reader.position()
        typed = typed_draws(names, nodes)
        said = read_play(names, nodes["play"], seats, typed) if "play" in nodes else ()
        play, sold = tuple(sentence.decision for sentence in said), read_sold(names, nodes)
    except ScenarioError as error:
        error.file = error.file or file
        raise
    return Scenario(
        with_display(names.rules, position.clinic, play, notes),
        position,
        title=title,
        file=file,
        play=play,
        expect=tuple(_expectations(nodes["expect"])) if "expect" in nodes else (),
        require=tuple(nodes["require"].expressions()) if "require" in nodes else (),
        objectives=_objectives(nodes),
        until=_until(nodes.get("until"), position.round, names.rules.ask(ROUNDS)),
        nodes=nodes,
        lines={name: node.line for name, node in nodes.items()} | reader.lines,
        notes=tuple(notes),
        text=text_of(source, file),
        typed=typed,
        seats=seats,
        said=said,
        sold=sold,
    )
