"""Reads `play`: a list of sentences, or the same as it was pasted from a forum."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.sentences import read_sentences
from clinic_solver.model.text.words import key, plain, roman

from .document import Node


def written_play(node: Node) -> Iterator[tuple[str, Node]]:
    """Each sentence, and where it stands. Rounds are named by a sentence, or as keys over their own lists."""
    if node.is_mapping:
        for name, sentences in node.pairs():
            heading = plain(name.text())
            if key(heading) == "action":
                yield f"action {sentences.text()}", name
            else:
                yield f"round {heading}" if heading.isdecimal() or roman(heading) else heading, name
                yield from written_play(sentences)
    elif node.is_list or node.is_empty:
        for item in node.items():
            yield from written_play(item)
    else:
        for offset, line in enumerate(node.text().splitlines()):
            place = (
                replace(node, line=min(node.line + offset + 1, node.last_line))
                if "\n" in node.text()
                else node
            )
            yield from ((part.strip(), place) for part in line.split(";") if part.strip())


def read_play(names: Names, node: Node) -> tuple[Decision, ...]:
    play = []
    for text, place in written_play(node):
        with place.blame():
            play += read_sentences(names, text, place.line)
    return tuple(play)
