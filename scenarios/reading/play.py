"""Reads `play`: a list of sentences, or the same as it was pasted from a forum."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.record import SOLO, Said
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.sentences import read_sentences, sentence
from clinic_solver.model.text.words import BULLET, key, plain, roman, suggest

from .document import Node

_FORUM_LIST = re.compile(r"\[/?(?:list|[ou]l)(?:=\w+)?\]", re.IGNORECASE)


def written_play(node: Node, seats: Collection[str] = ()) -> Iterator[tuple[str, Node]]:
    """Each sentence, and where it stands. Rounds are named by a sentence, or as keys over their own lists."""
    if node.is_mapping:
        for name, sentences in node.pairs():
            heading = plain(name.text())
            if key(heading) in map(key, seats):
                yield from ((f"{heading}: {text}", place) for text, place in written_play(sentences))
            elif key(heading) == "action":
                yield f"action {sentences.text()}", name
            else:
                yield f"round {heading}" if heading.isdecimal() or roman(heading) else heading, name
                yield from written_play(sentences, seats)
    elif node.is_list or node.is_empty:
        for item in node.items():
            yield from written_play(item, seats)
    else:
        for offset, line in enumerate(node.text().splitlines()):
            place = (
                replace(node, line=min(node.line + offset + 1, node.last_line))
                if "\n" in node.text()
                else node
            )
            yield from ((part, place) for part in parts_of(_FORUM_LIST.sub("", line), seats))


def _speaker(text: str, seats: Collection[str]) -> tuple[str | None, str]:
    """The seat that a sentence names, if any, and the rest of it."""
    name, colon, rest = text.partition(":")
    named = [seat for seat in seats if colon and key(seat) == key(BULLET.sub("", plain(name)))]
    return (named[0], rest.strip()) if named else (None, text.strip())


def parts_of(line: str, seats: Collection[str]) -> Iterator[str]:
    """The sentences of one line. A seat's name holds until another is given."""
    seat = None
    for part in line.split(";"):
        named, words = _speaker(part, seats)
        seat = named or seat
        if words:
            yield f"{seat}: {words}" if seat else words


def read_said(
    names: Names,
    text: str,
    seats: Collection[str],
    typed: bool,
    line: int | None = None,
    turn: str | None = None,
) -> list[Said]:
    """At a table, a sentence without a name is that of the seat whose `turn` it is, if that is known."""
    seat, words = _speaker(text, seats)
    if seats and not seat and ":" in words.rstrip(": "):
        name = words.partition(":")[0].strip()
        raise ScenarioError(f"no seat is called '{name[:40]}'", suggest(name, seats), line=line)
    decisions = read_sentences(names, words, line)
    form = decisions[0].form
    if form.chance and not typed:
        raise ScenarioError("the draws of this game are made for you", "Add 'draws: typed'.", line=line)
    if form.chance or not seats or (form is ROUND and not seat):
        seat = SOLO
    elif not (seat := seat or turn):
        advice = f"Write '{next(iter(seats))}: {plain(words)}'."
        raise ScenarioError(f"'{plain(words)}' names no seat", advice, line=line)
    return [Said(seat, d, plain(words) if len(decisions) == 1 else _printed(d)) for d in decisions]


def _printed(decision: Decision) -> str:
    """One part of 'treat white and red patient', which may leave out the room."""
    return re.sub(r" in (?= with|$)", "", sentence(decision))


def read_play(names: Names, node: Node, seats: Collection[str] = (), typed: bool = False) -> tuple[Said, ...]:
    play = []
    for text, place in written_play(node, seats):
        with place.blame():
            play += read_said(names, text, seats, typed, place.line)
    return tuple(play)
