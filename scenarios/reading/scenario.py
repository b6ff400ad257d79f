"""From a file to a `Scenario`."""

from __future__ import annotations

from collections.abc import Mapping

from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.language import Expression, parse
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.sentences import read_sentence
from clinic_solver.model.text.words import key, plain
from clinic_solver.scenarios.scenario import Scenario

from .document import Node, read_document
from .game import read_game, with_display
from .keys import FORMAT, all_keys, declared_keys
from .position import PositionReader


def _check_format(root: Node) -> None:
    for name, value in root.pairs():
        if key(name.text()) == "format" and (version := value.integer(1)) > FORMAT:
            cause = f"this file is in format {version}, and this release reads format {FORMAT}"
            raise value.error(cause, "Upgrade clinic-solver.")


def _play(names: Names, node: Node) -> list[Decision]:
    """A list of sentences. Rounds are named by a sentence, or as keys over their own lists."""
    if node.is_mapping:
        play = []
        for name, sentences in node.pairs():
            heading = f"round {name.text()}" if plain(name.text()).isdecimal() else name.text()
            with name.blame():
                if key(heading) == "action":
                    play.append(read_sentence(names, f"action {sentences.text()}", name.line))
                    continue
                play += [read_sentence(names, heading, name.line), *_play(names, sentences)]
        return play
    if node.is_list or node.is_empty:
        return [decision for item in node.items() for decision in _play(names, item)]
    with node.blame():
        return [read_sentence(names, line, node.line) for line in node.text().splitlines() if line.strip()]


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
    return last if key(node.text()) == "end" else node.integer(min(first, last), last)


def _check_expansion_keys(names: Names, nodes: Mapping[str, Node]) -> None:
    on = {name for page in names.rules.pages for name in declared_keys(page)}
    for page in names.switched_off():
        for name in set(declared_keys(page)) & set(nodes) - on:
            with nodes[name].blame():
                raise names.off(f"the key '{name}'", page)


def read_scenario(source: bytes | str, file: str, box: Mapping[str, int | str] | None = None) -> Scenario:
    """`box` holds the values from the user's own box; the file's `rules:` wins over them."""
    root = read_document(source, file)
    _check_format(root)
    nodes = {name: node for name, node in root.fields(all_keys()).items() if not node.is_empty}
    notes: list[str] = []
    try:
        game = read_game(nodes, box or {}, notes)
        names = Names(rules_for(game))
        _check_expansion_keys(names, nodes)
        reader = PositionReader(names, nodes, notes)
        position = reader.position()
        play = tuple(_play(names, nodes["play"])) if "play" in nodes else ()
    except ScenarioError as error:
        error.file = error.file or file
        raise
    return Scenario(
        with_display(names.rules, position.clinic, play, notes),
        position,
        title=nodes["title"].text() if "title" in nodes else "",
        file=file,
        play=play,
        expect=tuple(_expectations(nodes["expect"])) if "expect" in nodes else (),
        require=tuple(nodes["require"].expressions()) if "require" in nodes else (),
        objectives=_objectives(nodes),
        until=_until(nodes.get("until"), position.round, names.rules.ask(ROUNDS)),
        nodes=nodes,
        lines={name: node.line for name, node in nodes.items()} | reader.lines,
        notes=tuple(notes),
    )
